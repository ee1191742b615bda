//! Proves by arithmetic that no setting can meet an expectation. Whatever it cannot prove is only "not found".

use std::collections::HashMap;

use super::requirement::{Requirement, is_about_deadlines, is_about_turnaround, is_one_of};
use crate::advice::diagnose_refusal;
use crate::base::{Id, Millis, Order, SpecId};
use crate::metrics::table::{app, latency};
use crate::metrics::{AppRecord, AppState, Report, Unit, Waits};
use crate::model::{AppSpec, Comparison, Deadline, Framework, Scenario};
use crate::report::words::{counted, quantity, span};
use crate::sim::master::unhindered_turnaround;
use crate::study::expect::{self, Verdict};

/// The work of only so many applications, the largest, is added up over every span between their times.
const MOST_DUES: usize = 400;

pub struct Proof {
    /// One that is out of reach by itself, or several that cannot be met together.
    pub requirements: Vec<Requirement>,
    /// A clause that says why.
    pub reason: String,
}

/// Work that an expectation needs done between two times.
struct Due {
    from: Millis,
    to: Millis,
    /// In MB-seconds.
    work: f64,
    expectation: usize,
}

/// `report` is of the settings as they are.
pub fn proofs(mut report: Report) -> Vec<Proof> {
    let (before, refused) = (expect::judge(&report), refused_for_good(&report));
    if before.iter().all(|verdict| verdict.is_met) {
        return Vec::new();
    }
    make_ideal(&mut report);
    let ideal = expect::judge(&report);
    let stated = before.iter().zip(&ideal).enumerate().take(report.scenario.expect.len());
    let alone = stated.filter(|(_, (before, ideal))| !before.is_met && is_bound(ideal, &report.scenario));
    let mut proofs: Vec<_> = alone
        .map(|(place, (_, ideal))| {
            let late = ideal.tightest_deadline.as_ref().map(ToString::to_string);
            let found = late.unwrap_or_else(|| format!("the figure is {}", ideal.reason));
            let reason = format!("even if each application had the empty cluster to itself, {found}");
            Proof { requirements: vec![Requirement::Expectation(place)], reason }
        })
        .collect();
    proofs.extend(overload(&report, &before, &proofs));
    proofs.extend(refused.filter(|_| before.iter().any(|verdict| verdict.is_implied)));
    proofs
}

/// Whether a miss in the ideal replay is a miss in every real one.
fn is_bound(ideal: &Verdict, scenario: &Scenario) -> bool {
    let rule = &ideal.expectation;
    let is_timed = is_about_turnaround(rule, scenario) || is_about_deadlines(rule);
    let is_sure = ideal.worst.as_ref().is_some_and(|figure| figure.doubt.is_none() && figure.value.number().is_some());
    !ideal.is_met && is_timed && is_sure && expect::is_ceiling(rule)
}

fn refused_for_good(report: &Report) -> Option<Proof> {
    let has_no_remedy = |app: &&AppRecord| {
        app.is_rejected()
            && diagnose_refusal(report, app).is_none_or(|found| found.remedies(&report.scenario).is_empty())
    };
    let app = report.scored_apps().find(has_no_remedy)?;
    let reason = format!("no setting that tune changes admits {}: {}", app.name, app.state.reason()?);
    Some(Proof { requirements: vec![Requirement::NoLostWork], reason })
}

/// Gives each application the times that it would have with no waiting but for the cluster's size. So it does with one
/// that is rejected or fails, which other settings may let finish.
fn make_ideal(report: &mut Report) {
    let (scenario, mut ends) = (&report.scenario, HashMap::<SpecId, Millis>::new());
    // The applications are in order of submission, so predecessors come first.
    for app in report.apps.iter_mut().filter(|app| app.state != AppState::Serving) {
        let spec = &scenario.workload.apps[app.spec];
        app.submitted = spec.after.iter().filter_map(|earlier| ends.get(earlier).copied()).fold(spec.at, Millis::max);
        app.unhindered = unhindered_turnaround(spec, scenario.timing);
        let end = app.submitted + least_turnaround(spec, scenario);
        app.ended = end.min(scenario.until.unwrap_or(Millis::NEVER)).max(app.submitted);
        (app.started, app.state, app.waits) = (Some(app.submitted), AppState::Finished, Waits::default());
        app.due = spec.deadline.map(|deadline| deadline.due(app.submitted));
        ends.insert(app.spec, app.ended);
    }
}

/// Its tasks must fit into the cluster's memory, and those of the staged AM run one stage after another.
fn least_turnaround(spec: &AppSpec, scenario: &Scenario) -> Millis {
    let memory = scenario.cluster.most_in(None).memory().max(1) as f64;
    let by_work = Millis((sure_work(spec) / memory * 1000.0) as i64);
    if spec.plan.framework != Framework::Staged {
        return by_work.max(longest_task(spec));
    }
    let stages = spec.plan.stages.iter().enumerate().map(|(place, stage)| {
        let durations = || (0..stage.tasks.max(1)).map(|task| spec.duration(place, task));
        let groups = scenario.cluster.groups.iter();
        let slots = groups
            .map(|group| i64::from(group.most_nodes()) * (group.size.memory() / stage.demand.size.memory().max(1)));
        let slots = slots.sum::<i64>().clamp(1, stage.parallel.into());
        let waves = (i64::from(stage.tasks) + slots - 1) / slots;
        let (shortest, longest) = (durations().min().unwrap_or_default(), durations().max().unwrap_or_default());
        Millis(durations().sum::<Millis>().0 / slots).max(shortest * waves).max(longest)
    });
    let unhindered = Some(unhindered_turnaround(spec, scenario.timing)).filter(|&time| time < Millis::NEVER);
    stages.sum::<Millis>().max(unhindered.unwrap_or_default())
}

fn longest_task(spec: &AppSpec) -> Millis {
    let stages = spec.plan.stages.iter().enumerate();
    let tasks = stages.flat_map(|(place, stage)| (0..stage.tasks).map(move |task| spec.duration(place, task)));
    tasks.max().filter(|_| !matches!(spec.plan.framework, Framework::Service(_))).unwrap_or_default()
}

/// Spark's tasks share their containers, and a service's have no end.
fn sure_work(spec: &AppSpec) -> f64 {
    if matches!(spec.plan.framework, Framework::Spark(_) | Framework::Service(_)) { 0.0 } else { spec.work() }
}

/// The span in which the expectations ask for the most work beside what the cluster can do, if that is too much.
fn overload(ideal: &Report, verdicts: &[Verdict], proved: &[Proof]) -> Option<Proof> {
    let is_open = |place: usize| proved.iter().all(|proof| proof.requirements != [Requirement::Expectation(place)]);
    let stated = verdicts.iter().enumerate().filter(|&(place, verdict)| !verdict.is_implied && is_open(place));
    let mut dues: Vec<_> = stated.flat_map(|(place, verdict)| dues_of(ideal, place, verdict)).collect();
    dues.order_by_key(|(app, due)| (app.index(), due.to));
    dues.dedup_by_key(|(app, _)| *app);
    let mut dues: Vec<_> = dues.into_iter().map(|(_, due)| due).collect();
    dues.order_by(|a, b| b.work.total_cmp(&a.work));
    dues.truncate(MOST_DUES);
    dues.order_by_key(|due| due.to);

    let memory = ideal.scenario.cluster.most_in(None).memory() as f64;
    let mut worst: Option<(f64, Millis, Millis)> = None;
    for from in dues.iter().map(|due| due.from) {
        let mut work = 0.0;
        for due in dues.iter().filter(|due| due.from >= from) {
            work += due.work;
            let load = work / (memory * (due.to - from).as_seconds());
            worst = if load > worst.map_or(1.0, |(most, ..)| most) { Some((load, from, due.to)) } else { worst };
        }
    }
    let (load, from, to) = worst?;
    let within: Vec<_> = dues.iter().filter(|due| due.from >= from && due.to <= to).collect();
    let mut requirements: Vec<_> = within.iter().map(|due| Requirement::Expectation(due.expectation)).collect();
    requirements.order_by(Ord::cmp);
    requirements.dedup();
    let reason = format!(
        "{} must run in the {} from {}, and would need {} of the cluster's memory",
        counted(within.len(), "application"),
        span(to - from),
        ideal.moment(from),
        quantity(load, Unit::Share)
    );
    Some(Proof { requirements, reason })
}

/// An expectation sets a time for each application only if it allows no exception, as a percentile or a mean does.
fn dues_of(ideal: &Report, expectation: usize, verdict: &Verdict) -> Vec<(SpecId, Due)> {
    let rule = &verdict.expectation;
    let is_longest = is_one_of(&[app::TURNAROUND, latency::TURNAROUND_MAX], rule, &ideal.scenario);
    let is_upper = matches!(rule.comparison, Comparison::AtMost | Comparison::Below);
    let deadline = |spec: &AppSpec| match verdict.target {
        Some(0.0) if is_about_deadlines(rule) && expect::is_ceiling(rule) => spec.deadline,
        Some(seconds) if is_longest && is_upper => Some(Deadline::Within(Millis((seconds * 1000.0) as i64))),
        _ => None,
    };
    let apps = ideal.scored_apps().filter(|app| app.state == AppState::Finished && ideal.is_in_scope(app, &rule.scope));
    let due = |app: &AppRecord| {
        let spec = ideal.spec(app);
        // A span that counts from the submission moves with it.
        let deadline = deadline(spec).filter(|own| matches!(own, Deadline::By(_)) || !spec.follows_others())?;
        let (from, to) = (app.submitted, deadline.due(app.submitted));
        let is_replayed = to < ideal.scenario.until.unwrap_or(Millis::NEVER);
        (from < to && is_replayed).then(|| (app.spec, Due { from, to, work: sure_work(spec), expectation }))
    };
    apps.filter_map(due).collect()
}
