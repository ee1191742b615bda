//! The parts of an application's life that its history does not cover, and that the ResourceManager's record does.

use super::{LONGEST_START, master_start};
use crate::base::Millis;
use crate::hadoop::frameworks::keys::spark::{DRIVER_AFTER, DRIVER_BEFORE};
use crate::hadoop::frameworks::keys::tez::{OPENS_BEFORE, STAYS_AFTER, SUBMIT_TIMEOUT};
use crate::hadoop::frameworks::keys::{Key, Type};
use crate::trace::master_start::UsualStart;
use crate::trace::tally::Tally;
use crate::trace::{TracedApp, TracedStage};

/// Extends what a history `described` of one application, or of the queries of one session, to the life that the
/// ResourceManager `observed`. Their times must still be the history's own.
pub fn complete(described: &mut [TracedApp], observed: Option<&TracedApp>, usual: UsualStart, tally: &mut Tally) {
    let start = observed.and_then(|observed| unseen_start(described, observed)).map(|start| usual.needed(start));
    match (described, observed) {
        (queries @ [TracedApp { query: Some(_), .. }, ..], Some(observed)) => complete_session(queries, observed),
        ([app], Some(observed)) if get(app, DRIVER_BEFORE).is_some() => complete_driver(app, observed, start),
        ([app], Some(observed)) => {
            start.into_iter().for_each(|start| start_later(app, start));
            end(observed).into_iter().for_each(|unregistered| linger(app, unregistered));
        }
        ([app, ..], None) => report_gaps(app, tally),
        _ => {}
    }
}

/// From the launch of an application's AM until its history knew of that AM.
pub fn unseen_start(described: &[TracedApp], observed: &TracedApp) -> Option<Millis> {
    let [app @ TracedApp { query: None, .. }] = described else { return None };
    let up = if get(app, DRIVER_BEFORE).is_some() { context_start(app) } else { launch(app)? };
    Some((up - launch(observed)?).max(Millis::ZERO))
}

/// When a trace must begin for this application to be in it. For a query that is the opening of its session, but at
/// most an hour earlier, so that one old session does not stretch the replay.
pub fn opening(app: &TracedApp) -> Millis {
    app.at - get(app, OPENS_BEFORE).unwrap_or_default().min(Millis::seconds(3600))
}

/// About half the time that a replay gives every AM to start passes before the history begins. The rest is a pause.
fn start_later(app: &mut TracedApp, unseen: Millis) {
    let more = unseen - Millis(master_start().0 / 2);
    if more > Millis::ZERO && app.framework.is_some() {
        let inputs = app.stages.iter_mut().flat_map(|stage| stage.inputs.iter_mut().flatten());
        inputs.for_each(|input| *input += 1);
        app.stages.insert(0, TracedStage::pause(more));
    }
}

/// An AM unregisters a little after the end that its history gives.
fn linger(app: &mut TracedApp, unregistered: Millis) {
    if let Some(ended) = end(app).filter(|&ended| ended < unregistered && app.framework.is_some()) {
        app.stages.push(TracedStage::pause((unregistered - ended).min(LONGEST_START)));
    }
}

/// In cluster mode the AM runs the user's whole program, and an event log covers only the SparkContext within it.
fn complete_driver(app: &mut TracedApp, observed: &TracedApp, start: Option<Millis>) {
    // Without the time of the launch, a long delay may as well have been a wait for room.
    let before = start.unwrap_or((context_start(app) - observed.at).min(LONGEST_START));
    let after = end(observed).zip(end(app)).map_or(Millis::ZERO, |(finished, stopped)| finished - stopped);
    for (key, more) in [(DRIVER_BEFORE, before), (DRIVER_AFTER, after)] {
        if more > Millis::ZERO {
            set(app, key, get(app, key).unwrap_or_default() + more);
        }
    }
}

/// A session holds its AM until its client closes it or it times out, and its history has no event for either.
fn complete_session(queries: &mut [TracedApp], observed: &TracedApp) {
    let before = queries.iter().map(|query| query.at - observed.at).min().filter(|&time| time > Millis::ZERO);
    let last_end = queries.iter().map(|query| end(query).unwrap_or(Millis::NEVER)).max().unwrap_or(Millis::NEVER);
    let after = match end(observed) {
        Some(closed) => closed - last_end,
        // It was still open when the record was taken, so nobody is known to have closed it.
        None => Millis::seconds(get(&queries[0], SUBMIT_TIMEOUT).or(usual(SUBMIT_TIMEOUT)).unwrap_or_default()),
    };
    for query in queries {
        before.into_iter().for_each(|before| set(query, OPENS_BEFORE, before));
        set(query, STAYS_AFTER, after.max(Millis::ZERO));
    }
}

fn report_gaps(app: &TracedApp, tally: &mut Tally) {
    let Some(recorded) = app.recorded.as_ref().filter(|recorded| recorded.id.is_some()) else { return };
    if app.query.is_some() && get(app, STAYS_AFTER).is_none() {
        let what = "Tez sessions that close after their last query, although they may have stayed open for minutes \
                    (the ResourceManager's apps page or summary log gives their end)";
        tally.note(&app.origin, what);
    } else if get(app, DRIVER_BEFORE).is_some() {
        let what = if recorded.am_wait.is_some() {
            "Spark applications in cluster mode whose time before their SparkContext is all taken as waiting \
             (the ResourceManager's apps page or summary log gives the driver's own time)"
        } else {
            "Spark applications in cluster mode that arrive when their driver started, and not when they were \
             submitted (the ResourceManager's apps page or summary log gives that, and the driver's own time)"
        };
        tally.note(&app.origin, what);
    }
}

fn launch(app: &TracedApp) -> Option<Millis> {
    Some(app.at + app.recorded.as_ref()?.am_wait?)
}

/// A Spark application whose log does not have its submission arrives then.
fn context_start(app: &TracedApp) -> Millis {
    launch(app).unwrap_or(app.at)
}

fn end(app: &TracedApp) -> Option<Millis> {
    Some(app.at + app.recorded.as_ref()?.turnaround?)
}

fn usual<T: Type>(key: &Key<T>) -> Option<T::Value> {
    T::parse(key.0.default)
}

fn get<T: Type>(app: &TracedApp, key: &Key<T>) -> Option<T::Value> {
    app.conf.iter().rfind(|(name, _)| name == key.0.name).and_then(|(_, value)| T::parse(value))
}

fn set<T>(app: &mut TracedApp, key: &Key<T>, time: Millis) {
    app.conf.retain(|(name, _)| name != key.0.name);
    app.conf.push((key.to_string(), written(time)));
}

/// A time as `conf` holds it.
pub fn written(time: Millis) -> String {
    match time {
        Millis::NEVER => "never".into(),
        Millis(ms) if ms % 1000 == 0 => format!("{}s", ms / 1000),
        Millis(ms) => format!("{ms}ms"),
    }
}
