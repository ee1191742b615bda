//! From the logs of a Spark application's attempts to its demand.

use super::events::Log;
use super::executors::Executors;
use super::stages::Stages;
use crate::base::Millis;
use crate::hadoop::frameworks::Name;
use crate::hadoop::frameworks::keys::spark::{DRIVER_BEFORE, EXECUTOR_LABEL};
use crate::model::Recorded;
use crate::trace::history::life::written;
use crate::trace::history::{LONGEST_START, master_start, progress};
use crate::trace::records::{Clock, Records};
use crate::trace::tally::STILL_RUNNING;
use crate::trace::{TracedApp, TracedDemand};

/// An attempt that failed by itself would fail again, so it is replayed before the next. One that lost its AM is not.
pub fn describe(mut attempts: Vec<Log>, usual_start: Millis, records: &mut Records) {
    let Some(last) = attempts.pop() else { return };
    let ended = last.ended;
    if ended.is_none() {
        records.tally.note(&last.origin, STILL_RUNNING);
    }
    for lost in attempts.extract_if(.., |log| log.was_cut_short()) {
        records
            .tally
            .note(&lost.origin, "Spark attempts that lost their AM, left out as the next did their work again");
    }
    if let Some(failed) = attempts.first() {
        records.tally.note(&failed.origin, "Spark applications with several attempts, replayed one after another");
    }
    attempts.push(last);

    let first = &attempts[0];
    let mut executors = Executors::of(first, usual_start, &mut records.tally);
    if executors.is_cluster_mode() {
        executors.properties.set(DRIVER_BEFORE, written(first.set_up()));
    }
    // In client mode the driver starts first, and submits the application itself.
    let started = first.started.unwrap_or_default();
    let submitted = first.submitted.filter(|&time| executors.is_cluster_mode() && time <= started);
    let at = submitted.unwrap_or(started);
    let (origin, name, id) = (first.origin.clone(), first.name.trim().into(), first.id.clone());
    let user = records.word(&first.user);
    let label = executors.properties.get(EXECUTOR_LABEL).flatten();
    let mut stages = Stages::new(TracedDemand { label, ..TracedDemand::default() });
    let mut previous_end = None;
    for log in attempts {
        let origin = driver_origin(&log, &executors, previous_end.replace(log.last_seen));
        stages.add_attempt(log, origin, &mut records.tally);
    }
    let stages = stages.finish(&mut executors.properties);
    let (profile, conf) = executors.properties.read_as(Name::Spark, None);
    let app = TracedApp {
        origin,
        name,
        at,
        user,
        priority: profile.priority.value,
        framework: records.word("spark"),
        conf,
        master: TracedDemand { label: profile.master.label.value, ..TracedDemand::default() },
        is_unmanaged: profile.is_unmanaged,
        stages,
        recorded: Some(Recorded {
            id,
            queue: profile.queue.value.as_deref().map(String::from),
            progress: progress(ended),
            am_wait: submitted.map(|submitted| started - submitted),
            turnaround: ended.filter(|&end| end >= at).map(|end| end - at),
            ..Recorded::default()
        }),
        queue: profile.queue.value,
        ..TracedApp::default()
    };
    records.describe(app, Clock::Epoch);
}

/// The moment from which the driver's own time before its first stage counts. Waits for the AM and for the first
/// executors are left out, and so is the start that a replay adds by itself.
fn driver_origin(log: &Log, executors: &Executors, previous_end: Option<Millis>) -> Millis {
    let driver_up = log.started.unwrap_or_default() + log.set_up();
    let longest = master_start() + LONGEST_START;
    let enough = executors.enough_at(&log.executors, driver_up).min(log.first_stage().unwrap_or(log.last_seen));
    match previous_end {
        // There the set-up ran in the AM, and is replayed before any executor is asked for.
        None if executors.is_cluster_mode() => enough,
        None => enough - (log.set_up().min(longest) - master_start()),
        // A replay keeps its AM and its executors from one attempt to the next, so their starts are part of the pause.
        Some(end) => enough - (driver_up - end).clamp(Millis::ZERO, longest) - (enough - driver_up).min(LONGEST_START),
    }
}
