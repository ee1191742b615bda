//! Turns records into demand: what each application wanted, without the waiting that it met.

mod backlog;
mod containers;
mod coverage;
mod hosts;
mod labels;
mod life;
mod pressure;
mod quickest;
mod sampled;
mod sizes;
mod totals;
mod work;
mod workers;
mod zone;

use jiff::Timestamp;

use super::master_start::UsualStart;
use super::records::{Clock, Record, Records};
use super::tally::Tally;
use super::{Options, Trace, TracedApp, history};
use crate::base::{Code, Findings, Millis, Order};
use crate::model::{Progress, Recorded, Timing};
use containers::Habits;
use coverage::Coverage;
use labels::SharedLabels;
use life::{Evidence, Life, Logs};
use pressure::Pressure;
use sampled::Sampled;
use sizes::MasterSizes;
use totals::Guesser;
use work::{Doubt, SHORTENED, Work};

/// A shorter wait for a container is put down to heartbeats.
const NOTICEABLE: Millis = Millis::seconds(10);

pub fn trace(records: Records, options: &Options, findings: &mut Findings) -> Trace {
    let Records { mut all, mut logged, mut tally, .. } = records;
    zone::align(&mut all, &mut logged);
    coverage::report_hidden(&all, findings);
    if let Some(coverage) = Coverage::of(&all, logged) {
        coverage.report(&all, findings);
        coverage.trim(&mut all);
    }
    let observed = observed(&all, logged, options, &mut tally, findings);
    let start = |(record, seen): (&Record, &Option<Box<_>>)| history::unseen_start(&record.described, seen.as_deref()?);
    let usual_start = UsualStart::of(all.iter().zip(&observed).filter_map(start));
    let (mut apps, mut backlog) = (Vec::with_capacity(all.len()), Vec::new());
    for (mut record, observed) in all.into_iter().zip(observed) {
        history::complete(&mut record.described, observed.as_deref(), usual_start, &mut tally);
        let has_run = |app: &TracedApp| app.recorded.as_ref().is_none_or(|recorded| recorded.progress.has_run());
        if record.described.is_empty() && observed.as_deref().is_some_and(|app| !has_run(app)) {
            backlog.push(apps.len());
        }
        // The ResourceManager lists applications in no order, and numbers them as they are submitted.
        let tie = record.id.clone().filter(|_| observed.is_some());
        let clock = if observed.is_some() { Clock::Epoch } else { record.clock };
        let replicas = hosts::asked_for(&record);
        let mut refined = refine(observed.map(|app| *app), record);
        if let ([app], Some(replicas)) = (&mut refined[..], replicas) {
            hosts::fill_in(app, replicas);
        }
        apps.extend(refined.into_iter().map(|app| (clock, tie.clone(), app)));
    }
    let mut all: Vec<_> = apps.iter_mut().map(|(.., app)| app).collect();
    hosts::follow_peers(&mut all, &mut tally);
    backlog::lend_work(&mut all, &backlog, options, findings);
    let start = apps.iter().filter(|(clock, ..)| *clock == Clock::Epoch).map(|(.., app)| history::opening(app)).min();
    for (clock, _, app) in &mut apps {
        app.at = app.at - start.filter(|_| *clock == Clock::Epoch).unwrap_or_default();
        apply_default_sizes(app, options);
    }
    // This sorts the keys alone, where a plain sort would need room for half the applications again.
    apps.order_by_cached_key(|(_, tie, app)| (app.at, tie.clone()));
    let apps: Vec<_> = apps.into_iter().map(|(.., app)| app).collect();
    tally.report(findings);
    report_guesses(&apps, findings);
    Trace { start: start.and_then(|start| Timestamp::from_millisecond(start.0).ok()), apps, ..Trace::default() }
}

/// For each record, the application that the ResourceManager's own accounts give.
fn observed(
    records: &[Record],
    span: Option<(Millis, Millis)>,
    options: &Options,
    tally: &mut Tally,
    findings: &mut Findings,
) -> Vec<Option<Box<TracedApp>>> {
    let have_ends = records.iter().any(|record| record.audit.as_ref().is_some_and(|audit| audit.end.is_some()));
    let lives: Vec<_> = records.iter().map(|record| Life::of(record, Logs { span, have_ends })).collect();
    let known = || lives.iter().flatten();
    let masters = MasterSizes::infer(known(), options);
    let (pressure, shared) = (Pressure::of(records, &lives, &masters), SharedLabels::of(records));
    let guesser = Guesser::new(known(), &masters, &pressure, options);
    let (habits, mut doubts) = (Habits::of(known(), &pressure), Vec::new());
    let sampled_start = UsualStart::of(known().filter_map(|life| Some(Sampled::of(life, &masters)?.start())));
    let application = |(record, life): (&Record, &Option<Life>)| {
        let Some(life) = life else { return backlog::application(record, tally).map(Box::new) };
        let unsampled = || match life.evidence {
            Evidence::Containers(audit) => {
                containers::rebuild(life, audit, masters.of(life), &pressure, &shared, &habits)
            }
            Evidence::Totals(_) | Evidence::Times => guesser.rebuild(life),
        };
        let mut work = match record.described[..] {
            [] => Sampled::of(life, &masters).and_then(|it| it.work(sampled_start)).unwrap_or_else(unsampled),
            _ => Work::default(),
        };
        doubts.extend(work.doubt);
        record.audit.iter().flat_map(|audit| audit.names_hosts()).for_each(|names_hosts| work.locate(names_hosts));
        Some(Box::new(life.application(work, tally)))
    };
    let apps = records.iter().zip(&lives).map(application).collect();
    Doubt::report(&doubts, findings);
    apps
}

/// A richer source knows the work, and the ResourceManager knows best who asked, where and when.
fn refine(observed: Option<TracedApp>, Record { summary, mut described, .. }: Record) -> Vec<TracedApp> {
    let Some(observed) = observed else { return described };
    if described.is_empty() {
        return vec![observed];
    }
    for app in &mut described {
        app.queue = observed.queue.clone().or(app.queue.take());
        if app.query.is_none() {
            app.at = observed.at;
            app.user = observed.user.clone().or(app.user.take());
            app.priority = summary.as_ref().and_then(|summary| summary.priority).unwrap_or(app.priority);
            app.is_unmanaged |= observed.is_unmanaged;
            let (own, seen) = (app.recorded.take().unwrap_or_default(), observed.recorded.clone().unwrap_or_default());
            // The usage in a poll that was taken while it ran is only a part of what a whole history holds.
            let is_seen_whole = seen.progress == Progress::Ended || own.turnaround.is_none();
            let usage = if is_seen_whole && seen.used_mb_s.is_some() { &seen } else { &own };
            app.recorded = Some(Recorded {
                id: seen.id.clone(),
                queue: seen.queue.clone().or(own.queue.clone()),
                progress: if seen.progress == Progress::Ended { Progress::Ended } else { own.progress },
                am_wait: seen.am_wait.or(own.am_wait),
                turnaround: seen.turnaround.or(own.turnaround),
                used_mb_s: usage.used_mb_s,
                used_vcore_s: usage.used_vcore_s,
                used_resources: usage.used_resources.clone(),
                ..own
            });
        }
    }
    described
}

/// The options give only sizes that the source does not, and a history gives some in its `conf`.
fn apply_default_sizes(app: &mut TracedApp, options: &Options) {
    if app.conf.iter().any(|(key, _)| key.starts_with("spark.")) {
        return;
    }
    if !app.is_unmanaged && !app.conf.iter().any(|(key, _)| key.contains(".am.resource.")) {
        app.master.memory_mb = app.master.memory_mb.or(options.am_memory_mb);
    }
    for stage in app.stages.iter_mut().filter(|stage| stage.tasks > 0) {
        stage.demand.memory_mb = stage.demand.memory_mb.or(options.task_memory_mb);
    }
}

fn report_guesses(apps: &[TracedApp], findings: &mut Findings) {
    let records = apps.iter().filter_map(|app| app.recorded.as_ref());
    let guessed = records.filter(|recorded| recorded.guessed && recorded.progress.has_run()).count();
    if guessed > 0 {
        let message = format!(
            "the containers of {guessed} of {} applications are guessed from totals; `queuecast backtest` shows \
             how far to trust them, and the ResourceManager's audit log gives the real ones",
            apps.len()
        );
        findings.warning(Code::GuessedWorkload, "workload", message);
    }
}

/// The delays that a replay adds by itself, which must come off what was recorded.
fn timing() -> Timing {
    Timing::default()
}
