//! Demand from the grant and release of every container.
//!
//! A task lasts as long as its container was held, and a stage begins where all earlier containers
//! have ended. When they were granted is the old schedule, and is dropped unless there was room.
//! Containers that ran one task after another are left to `shared_work`.

mod habits;
mod reduces;
mod room;
mod shared_work;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use self::habits::Habit;
pub use self::habits::Habits;
use self::room::Room;
use super::labels::SharedLabels;
use super::life::Life;
use super::pressure::Pressure;
use super::workers::Workers;
use super::{Doubt, NOTICEABLE, SHORTENED, Work, sizes, timing};
use crate::base::{Millis, Order};
use crate::model::{Durations, MapReduce};
use crate::trace::records::Audit;
use crate::trace::{TracedApp, TracedDemand, TracedStage};

/// No more containers than this, one after another, may be all that a starved application could get.
const TRICKLE: usize = 4;
/// A shorter delay is taken for the application's own choice only if no limit was in sight throughout its life.
const LONG: Millis = Millis::seconds(30);

#[derive(Clone, Copy)]
struct Run<'a> {
    granted: Millis,
    released: Millis,
    is_returned: bool,
    size: &'a TracedDemand,
}

pub fn rebuild<'a>(
    life: &Life<'a>,
    audit: &Audit,
    likely_master: TracedDemand,
    pressure: &Pressure<'a>,
    shared: &SharedLabels,
    habits: &Habits<'a>,
) -> Work {
    let master = audit.attempts().find_map(|(master, _)| master?.size.as_deref().cloned()).unwrap_or(likely_master);
    let tasks: Vec<_> = audit.used_tasks().collect();
    let held: Millis = tasks.iter().map(|task| life.span(task)).map(|(granted, released)| released - granted).sum();
    let likely_task = TracedDemand { label: life.record.label().cloned(), ..sizes::of_tasks_held(life, &master, held) };
    // What was asked for, by the size of each container that only borrowed its node.
    let is_borrowed = |size: &&TracedDemand| size.label.as_ref().is_some_and(|it| shared.is_borrowed(life.record, it));
    let borrowed: BTreeSet<_> = tasks.iter().filter_map(|task| task.size.as_deref()).filter(is_borrowed).collect();
    let asked: BTreeMap<_, _> =
        borrowed.iter().map(|&size| (size, TracedDemand { label: None, ..size.clone() })).collect();
    let runs = tasks.iter().map(|task| {
        let ((granted, released), size) = (life.span(task), task.size.as_deref().unwrap_or(&likely_task));
        Run { granted, released, is_returned: task.is_returned, size: asked.get(size).unwrap_or(size) }
    });
    let mut runs: Vec<_> = runs.collect();
    runs.order_by_key(|run| run.granted);
    drop_preempted(life, &mut runs);

    let usual_start = life.launched + timing().master_start;
    let registered = audit.registered.filter(|&time| time >= life.launched).unwrap_or(usual_start);
    let room = Room::of(life, pressure);
    let slow_start = pause(habits.master_start.needed(registered - life.launched) - timing().master_start);
    let work = match habits.of_one(life, audit, &runs) {
        Habit::Workers(workers) => {
            // Spark may have had all the executors that it asked for, and so it had if its queue went on to serve others.
            let (last_grant, end) = (runs[runs.len() - 1].granted, life.until - NOTICEABLE);
            let had_all = workers == Workers::Spark && habits.was_served(life, last_grant, end);
            let usual_width = habits.usual_width(life, held.as_seconds()).filter(|_| !had_all);
            let stages = shared_work::stages(workers, &runs, registered, usual_width, &room);
            workers.work(slow_start.into_iter().chain(stages).collect())
        }
        habit => of_tasks(habit == Habit::MapReduce, &runs, slow_start, registered, &room),
    };
    let labels: BTreeSet<_> = borrowed.iter().filter_map(|size| size.label.as_deref()).collect();
    Work { master, borrowed_labels: labels.into_iter().map(String::from).collect(), ..work }
}

/// The work of an application that took a container for each task.
fn of_tasks(
    is_mapreduce: bool,
    runs: &[Run],
    slow_start: Option<TracedStage>,
    registered: Millis,
    room: &Room,
) -> Work {
    let life = room.life;
    let both = is_mapreduce.then(|| reduces::maps_and_reduces(runs, room)).flatten();
    let phases = match &both {
        Some(both) => both.iter().map(Vec::as_slice).collect(),
        None => phases(runs, registered, |from, until| until - from >= NOTICEABLE && !room.was_calm(from, until)),
    };
    let mut steps: Vec<_> = slow_start.map(|pause| vec![pause]).into_iter().collect();
    let doubt = add_phases(&mut steps, &phases, registered, room);
    let is_mapreduce = is_mapreduce && phases.len() <= 2 && steps.iter().all(|step| step.len() == 1);
    // The audit log has an application finish when its AM exits, and a summary when that unregisters.
    let exit = if is_mapreduce && life.summary().is_none() { MapReduce::EXIT } else { Millis::ZERO };
    // What follows the last container cannot be a wait for one.
    let last = runs.iter().map(|run| run.released).max();
    let exit = exit.min(life.until - last.unwrap_or(life.until)).max(Millis::ZERO);
    let heard = last.map_or(registered, |last| last + timing().master_heartbeat);
    steps.extend(pause(life.until - heard - exit).map(|pause| vec![pause]));
    let TracedApp { framework, conf, stages, .. } = TracedApp::in_steps(steps);
    let framework = framework.or(is_mapreduce.then(|| "mapreduce".into()));
    Work { framework, conf, stages, exit, doubt, ..Work::default() }
}

/// A step for each phase, and pauses for the delays that the application chose. Returns how a phase was taken that ran
/// near a ceiling which is no proven limit.
fn add_phases(steps: &mut Vec<Vec<TracedStage>>, phases: &[&[Run]], registered: Millis, room: &Room) -> Option<Doubt> {
    let (mut now, mut doubt) = (registered, None);
    for runs in phases {
        let (first, last) = (runs[0].granted, runs[runs.len() - 1].granted);
        let gap = match room.was_calm(now, first) {
            true if first - now >= LONG => first - now,
            // A replay takes a heartbeat to hear of the last end, and another to be granted what it then asks for.
            true if room.is_ample => first - now - timing().master_heartbeat * 2,
            _ => Millis::ZERO,
        };
        steps.extend(pause(gap).map(|pause| vec![pause]));
        now = runs.iter().map(|run| run.released).max().unwrap_or(now);
        // A container with a GPU or a label cannot stand in for one without, so each such kind is a stage of its own.
        let mut kinds = BTreeMap::<_, Vec<Run>>::new();
        runs.iter().for_each(|run| kinds.entry((&run.size.resources, &run.size.label)).or_default().push(*run));
        let mut step: Vec<_> = kinds.values().map(|runs| stage(runs, registered)).collect();
        let length = |step: &[TracedStage]| step.iter().map(unhindered).max().unwrap_or_default();
        let mut idle = Millis::ZERO;
        if last - first >= LONG && room.was_free(first, last) {
            let mut narrow = step.clone();
            narrow.iter_mut().zip(kinds.values()).for_each(|(stage, runs)| keep_width(stage, runs));
            let is_shortened =
                |step: &[TracedStage]| length(step).as_seconds() < SHORTENED * (now - first).as_seconds();
            // A steady width may be the application's own. Gaps in it near a ceiling are more likely waits for room.
            let (was_calm, is_steady) = (room.was_calm(first, last), !is_shortened(&narrow));
            if !was_calm && is_shortened(&step) {
                doubt = Some(if is_steady { Doubt::KeptItsPace } else { Doubt::RunsFaster });
            }
            if was_calm || is_steady {
                (idle, step) = (now - first - length(&narrow), narrow);
            }
        }
        steps.push(step);
        steps.extend(pause(idle).map(|pause| vec![pause]));
    }
    doubt
}

/// The log does not say which containers were preempted, so those nearest their mean life go.
fn drop_preempted(life: &Life, runs: &mut Vec<Run>) {
    let Some(summary) = life.summary() else { return };
    let Some(preempted) = summary.preempted_containers.filter(|&count| count > 0) else { return };
    let count = (preempted as usize).min(runs.len() / 2 + runs.len() / 4);
    let mean = summary.preempted.mb_s / f64::from(preempted);
    let distance = |run: &Run| (run.mb() * run.seconds() - mean).abs();
    runs.order_by(|a, b| distance(a).total_cmp(&distance(b)));
    runs.drain(..count);
    runs.order_by_key(|run| run.granted);
}

/// Splits runs, which are in order of grant, wherever none is left running. A starved application also has such
/// moments, between the few containers that it gets, and those are no barrier.
fn phases<'a>(runs: &'a [Run<'a>], start: Millis, was_starved: impl Fn(Millis, Millis) -> bool) -> Vec<&'a [Run<'a>]> {
    let mut busy_until = Millis(i64::MIN);
    let spells = runs.chunk_by(|run, next| {
        busy_until = busy_until.max(run.released);
        next.granted < busy_until
    });
    let (mut phases, mut done) = (Vec::<std::ops::Range<usize>>::new(), 0);
    let (mut previous, mut previous_starved, mut asked): (&[Run], _, _) = (&[], false, start);
    for spell in spells {
        let is_starved = was_starved(asked, spell[spell.len() - 1].granted);
        let is_trickle =
            previous.len() <= TRICKLE && (previous_starved || (is_starved && spell.len() > previous.len()));
        done += spell.len();
        match phases.last_mut() {
            Some(phase) if is_trickle && previous[0].size == spell[0].size => phase.end = done,
            _ => phases.push(done - spell.len()..done),
        }
        (previous, previous_starved) = (spell, is_starved);
        asked = spell.iter().map(|run| run.released).max().unwrap_or(asked);
    }
    phases.into_iter().map(|phase| &runs[phase]).collect()
}

/// A stage has one size. Other sizes become as many of the main one as hold the same memory, and its vcores are set so
/// that it holds about the same of those too.
fn stage(runs: &[Run], heartbeats: Millis) -> TracedStage {
    let mut usage = BTreeMap::<&TracedDemand, f64>::new();
    for run in runs {
        *usage.entry(run.size).or_default() += run.mb() * run.seconds();
    }
    let mb_s: f64 = usage.values().sum();
    let vcore_s: f64 = usage.iter().map(|(size, mb_s)| mb_s / megabytes(size) * size.vcores.unwrap_or(1) as f64).sum();
    let size = usage.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(runs[0].size, |(size, _)| size);
    let (mut durations, mut owed) = (Vec::with_capacity(runs.len()), 0.0);
    for run in runs {
        // The task began at the AM's next heartbeat, and a replay adds that wait again.
        let wait = Millis((heartbeats - run.granted).0.rem_euclid(timing().master_heartbeat.0));
        owed += (run.mb() / megabytes(size)).min(64.0);
        let copies = (owed + 0.5).floor();
        durations.extend(std::iter::repeat_n((run.released - run.granted - wait).max(Millis(1)), copies as usize));
        owed -= copies;
    }
    let vcores = size
        .vcores
        .map(|own| if mb_s > 0.0 { (vcore_s / mb_s * megabytes(size)).round().max(1.0) as i64 } else { own });
    TracedStage::of(TracedDemand { vcores, ..size.clone() }, durations)
}

/// Keeps a stage that took its containers slowly by choice from running any wider.
fn keep_width(stage: &mut TracedStage, runs: &[Run]) {
    let most_mb = peak(runs.iter().map(|run| (run.granted, run.released, run.mb())));
    let width = ((most_mb / megabytes(&stage.demand)).round() as u32).clamp(1, stage.tasks);
    stage.parallel = Some(width).filter(|&width| width < stage.tasks);
}

/// The most that was held at once, of amounts that are each held from one time until another.
fn peak(held: impl Iterator<Item = (Millis, Millis, f64)>) -> f64 {
    let mut changes: Vec<_> = held.flat_map(|(from, until, amount)| [(from, amount), (until, -amount)]).collect();
    changes.order_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let levels = changes.iter().scan(0.0, |level, (_, change)| {
        *level += change;
        Some(*level)
    });
    levels.fold(0.0, f64::max)
}

/// How long a stage takes with all the room it wants, if each task waits for two heartbeats.
fn unhindered(stage: &TracedStage) -> Millis {
    let Durations::Cycle(durations) = &stage.durations else { return Millis::NEVER };
    let Some(width) = stage.parallel else {
        return durations.iter().max().copied().unwrap_or_default() + timing().master_heartbeat * 2;
    };
    let mut free: BinaryHeap<_> = (0..width).map(|_| Reverse(Millis::ZERO)).collect();
    for &duration in durations.iter().cycle().take(stage.tasks as usize) {
        if let Some(mut slot) = free.peek_mut() {
            slot.0 += duration + timing().master_heartbeat * 2;
        }
    }
    free.into_iter().map(|slot| slot.0).max().unwrap_or_default()
}

/// Whether any of the times, which are in order, lies strictly between these two.
fn any_between(times: &[Millis], from: Millis, until: Millis) -> bool {
    times.get(times.partition_point(|&time| time <= from)).is_some_and(|&time| time < until)
}

/// None if it is shorter than a heartbeat.
fn pause(length: Millis) -> Option<TracedStage> {
    (length >= timing().master_heartbeat).then(|| TracedStage::pause(length))
}

impl Run<'_> {
    fn seconds(&self) -> f64 {
        (self.released - self.granted).as_seconds()
    }

    fn mb(&self) -> f64 {
        megabytes(self.size)
    }
}

fn megabytes(size: &TracedDemand) -> f64 {
    size.memory_mb.unwrap_or(1024).max(1) as f64
}
