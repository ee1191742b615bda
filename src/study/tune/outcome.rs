//! The little that the search keeps of a replay.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::condition::Condition;
use super::leads::Leads;
use super::requirement::{Requirement, is_about_deadlines, watched};
use crate::base::{AppId, Id, Order};
use crate::metrics::{AppRecord, Figure, Report, Unit};
use crate::model::Expectation;
use crate::study::cures::Path;
use crate::study::expect::{self, LostWork, Verdict};

/// Lost work outweighs any lateness, since the times of a replay that is stuck say only when it gave up.
const LOSS: f64 = 5.0;
/// The gap of a figure that is no number, or that cannot be taken at its face.
const UNMEASURED: f64 = 1.0;
/// That of a figure which lies on the wrong side of `<` or `!=` by nothing.
const LEAST_GAP: f64 = 0.001;
/// For how many late applications the search also looks at those that held them up.
const MOST_PATHS: usize = 3;

pub struct Outcome {
    /// For the expectations that are missed, and for every leaf.
    pub gaps: Vec<Gap>,
    pub verdicts: Vec<Verdict>,
    pub caveats: Vec<String>,
    /// In MB over all partitions, for each leaf that has no work. No figure of the replay shows what it loses.
    pub idle_guarantees: BTreeMap<Arc<str>, i64>,
    pub nodes: i64,
    pub cost: Option<f64>,
}

pub struct Gap {
    pub requirement: Requirement,
    /// It is a logarithm, so that gaps of seconds and of hours can be added.
    pub size: f64,
    pub leads: Leads,
}

impl Outcome {
    pub fn of(report: &Report, condition: &Condition) -> Self {
        let verdicts = expect::judge(report);
        // Some days alone need not reach a floor such as `finished >= 500`, nor have every application.
        let counts = |verdict: &Verdict| condition.days.is_none() || is_measured_ceiling(verdict);
        let missed = verdicts.iter().enumerate().filter(|(_, own)| !own.is_met && !own.is_implied && counts(own));
        let mut gaps: Vec<_> = missed.map(|(place, verdict)| Gap::of_expectation(report, place, verdict)).collect();
        if verdicts.iter().any(|verdict| verdict.is_implied) {
            let (size, lost) = (Gap::of_loss(LostWork::of(report).count().apps), lost_apps(report));
            gaps.push(Gap { requirement: Requirement::NoLostWork, size, leads: Leads::of(report, &lost) });
        }
        // Lost nodes may slow a queue whatever the settings are.
        if condition.drill.is_none() {
            gaps.extend(of_leaves(report));
        }
        Self {
            gaps,
            verdicts,
            caveats: report.caveats(),
            idle_guarantees: idle_guarantees(report),
            nodes: report.fleet.nodes.peak,
            cost: report.fleet.cost(),
        }
    }

    /// Whether any expectation that the operator wrote has something to measure.
    pub fn has_figures(&self) -> bool {
        self.verdicts.iter().any(|verdict| !verdict.is_implied && is_measured_ceiling(verdict))
    }

    /// Each leaf's mean turnaround in seconds. A leaf that is stuck has none.
    pub fn paces(&self) -> BTreeMap<&Arc<str>, f64> {
        let paces = self.gaps.iter().filter_map(|gap| match &gap.requirement {
            Requirement::Pace(leaf) => Some((leaf, Gap::pace(gap.size))),
            _ => None,
        });
        paces.collect()
    }

    /// The stated requirements that it misses.
    pub fn misses(&self) -> impl Iterator<Item = &Gap> {
        self.gaps.iter().filter(|gap| gap.requirement.is_stated())
    }
}

impl Gap {
    pub fn of_pace(seconds: f64) -> f64 {
        seconds.ln_1p()
    }

    /// The mean turnaround in seconds that a gap of this size stands for.
    pub fn pace(size: f64) -> f64 {
        size.exp_m1()
    }

    fn of_loss(apps: usize) -> f64 {
        LOSS * (apps as f64).ln_1p()
    }

    fn of_expectation(report: &Report, place: usize, verdict: &Verdict) -> Self {
        let (rule, figures) = (&verdict.expectation, expect::failing_figures(report, &verdict.expectation));
        let in_scope = |app: &&AppRecord| match &figures[..] {
            [one] => report.is_in_scope(app, &one.scope),
            many => report.is_in_scope(app, &rule.scope) && many.iter().any(|own| report.is_in_scope(app, &own.scope)),
        };
        let mut apps: Vec<_> = report.scored_apps().filter(in_scope).collect();
        let mut size = figures.iter().map(|figure| shortfall(figure, verdict.target)).sum::<f64>();
        if is_about_deadlines(rule) {
            let (lateness, late) = late_apps(report, rule);
            (size, apps) = (size / 4.0 + lateness, late);
        }
        let size = if figures.is_empty() { UNMEASURED } else { size.max(LEAST_GAP) };
        Self { requirement: Requirement::Expectation(place), size, leads: Leads::of(report, &apps) }
    }
}

fn shortfall(figure: &Figure, target: Option<f64>) -> f64 {
    let Some(((value, unit), target)) = figure.value.quantity().zip(target) else { return UNMEASURED };
    // It keeps a target of zero at a finite distance.
    let least = if unit == Unit::Share { 0.01 } else { 1.0 };
    let ratio = (value.abs() + least) / (target.abs() + least);
    match figure.doubt {
        Some(_) => UNMEASURED + ratio.ln().max(0.0),
        None => ratio.ln().abs(),
    }
}

/// How late they are in all, which falls before their number does; and those applications, with the ones that held
/// the latest up.
fn late_apps<'a>(report: &'a Report, rule: &Expectation) -> (f64, Vec<&'a AppRecord>) {
    let is_late = |app: &AppRecord| app.is_scored && app.missed_deadline(report.is_stuck());
    let apps =
        (0..).map(AppId).zip(&report.apps).filter(|(_, app)| is_late(app) && report.is_in_scope(app, &rule.scope));
    let share = |app: &AppRecord| {
        let due = app.due.unwrap_or(app.ended);
        (app.ended - due).as_seconds().max(0.0) / (due - report.spec(app).earliest()).as_seconds().max(1.0)
    };
    let mut late: Vec<_> = apps.map(|(id, app)| (id, share(app))).collect();
    late.order_by(|a, b| b.1.total_cmp(&a.1));
    let earlier = late.iter().take(MOST_PATHS).flat_map(|&(id, _)| Path::to(report, id).apps);
    let mut ids: Vec<_> = late.iter().map(|&(id, _)| id).chain(earlier).collect();
    ids.sort_unstable();
    ids.dedup();
    let lateness = late.iter().map(|&(_, share)| share).sum::<f64>().ln_1p();
    (lateness, ids.into_iter().map(|id| &report.apps[id.index()]).collect())
}

fn is_measured_ceiling(verdict: &Verdict) -> bool {
    expect::is_ceiling(&verdict.expectation) && verdict.worst.iter().any(|figure| figure.value.number().is_some())
}

fn idle_guarantees(report: &Report) -> BTreeMap<Arc<str>, i64> {
    let (busy, mut idle) = (report.apps.iter().filter_map(|app| app.queue).collect::<BTreeSet<_>>(), BTreeMap::new());
    for (account, usage) in report.usage.iter() {
        if report.queues[account.queue].is_leaf && !busy.contains(&account.queue) {
            *idle.entry(Arc::clone(report.path(account.queue))).or_default() += usage.guarantee.level.memory();
        }
    }
    idle
}

fn lost_apps(report: &Report) -> Vec<&AppRecord> {
    report.lost_apps().map(|(_, app)| app).collect()
}

fn of_leaves<'a>(report: &'a Report) -> Vec<Gap> {
    let mut leaves = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
    for app in report.scored_apps().filter(|app| !report.is_pooled_session(app)) {
        leaves.entry(report.queue_of(app)).or_default().0.push(app);
    }
    lost_apps(report).into_iter().for_each(|app| leaves.entry(report.queue_of(app)).or_default().1.push(app));
    let (mut gaps, is_watched) = (Vec::new(), watched(report));
    for (leaf, (apps, lost)) in leaves {
        let unwatched: Vec<_> = apps.iter().copied().filter(|app| !is_watched(app)).collect();
        let late: Vec<_> = unwatched.iter().copied().filter(|app| app.missed_deadline(report.is_stuck())).collect();
        let mut add = |requirement, size, apps: &[&AppRecord]| {
            gaps.push(Gap { requirement, size, leads: Leads::of(report, apps) });
        };
        add(Requirement::Done(leaf.clone()), Gap::of_loss(lost.len()), &lost);
        add(Requirement::OnTime(leaf.clone()), (late.len() as f64).ln_1p(), &late);
        if report.is_stuck() && !lost.is_empty() {
            continue;
        }
        let slowed = |apps: &[&'a AppRecord]| apps.iter().copied().filter(|app| app.is_slowed()).collect::<Vec<_>>();
        if !report.scenario.expect.is_empty() {
            add(Requirement::Pace(leaf.clone()), pace_of(&apps), &[]);
            add(Requirement::NotStarved(leaf.clone()), pace_of(&unwatched), &slowed(&unwatched));
        } else {
            add(Requirement::Pace(leaf.clone()), pace_of(&apps), &slowed(&apps));
            let mut users = BTreeMap::<_, Vec<_>>::new();
            apps.iter().for_each(|&app| users.entry(&report.spec(app).user).or_default().push(app));
            for (user, apps) in users {
                add(Requirement::UserPace(leaf.clone(), user.clone()), pace_of(&apps), &[]);
            }
        }
    }
    gaps
}

/// A service has no turnaround, so its waiting counts. To fail sooner is no gain.
fn pace_of(apps: &[&AppRecord]) -> f64 {
    let timed = || apps.iter().filter(|app| app.state.reason().is_none());
    let seconds = timed().map(|app| app.turnaround().unwrap_or(app.waits.total()).as_seconds());
    Gap::of_pace(seconds.sum::<f64>() / timed().count().max(1) as f64)
}
