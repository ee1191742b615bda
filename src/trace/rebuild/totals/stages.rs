//! Lays an amount of work out as stages that take a given time.

use super::{CALM, Load, SPREAD, THROUGHOUT, USUAL_TASK_S};
use crate::base::Millis;
use crate::trace::rebuild::workers::Workers;
use crate::trace::rebuild::{Work, timing};
use crate::trace::{TracedDemand, TracedStage};

const SHORTEST_TASK_S: f64 = 5.0;
/// The share of a DAG's time that its last, narrow vertex is taken to need.
const LAST_VERTEX: f64 = 1.0 / 3.0;
/// An application that needs the time of so many tasks is not taken to have run them all at once.
const MANY_WAVES: f64 = 6.0;
/// So much of a worker is put down to error in the totals.
const STRAY: f64 = 0.15;
const MOST_WORKERS: f64 = 1e5;

/// Stages of `count` tasks that hold all the work, and take `path` seconds when nothing holds them back. Where the
/// tasks have two sizes, each runs for its share of that time.
pub fn of(load: &Load, count: u32, path: f64) -> Vec<TracedStage> {
    let part = |(size, share): &(TracedDemand, f64)| {
        let work = load.tasks.work * share;
        // A small share takes fewer tasks, so that none is shorter than the heartbeats around it.
        let most = if *share < 1.0 { (work / SHORTEST_TASK_S).ceil().max(1.0) as u32 } else { count };
        of_one_size(size, work, count.min(most), path * share, load.held)
    };
    load.tasks.sizes.iter().flat_map(part).collect()
}

/// As many workers as do all the work in `path` seconds. None unless they have one size, and one is busy throughout.
pub fn of_workers(workers: Workers, load: &Load, path: f64) -> Option<Work> {
    let [(size, _)] = &load.tasks.sizes[..] else { return None };
    let is_busy = load.tasks.work >= (1.0 - STRAY) * path && path >= 4.0 * workers.start().as_seconds();
    let stages = if workers == Workers::Spark { executors } else { vertices };
    (is_busy && size.resources.is_empty()).then(|| workers.work(stages(size, load, path)))
}

/// One stage. An application that had room spends the rest of its recorded time in the driver.
fn executors(size: &TracedDemand, load: &Load, path: f64) -> Vec<TracedStage> {
    let (work, had_room) = (load.tasks.work, load.held <= CALM);
    let width = if had_room { (work / path - STRAY).ceil() } else { (work / path).round() };
    let width = width.min(load.count.map_or(MOST_WORKERS, f64::from)).clamp(1.0, MOST_WORKERS);
    let shared = (work - width * Workers::Spark.start().as_seconds()).max(width);
    let driver = Some(duration(path - work / width)).filter(|time| had_room && time.0 >= 1000);
    [Workers::Spark.share(size, width as u32, shared)].into_iter().chain(driver.map(TracedStage::pause)).collect()
}

/// A wide vertex, and then one task, as a reducer follows maps. The totals also hold each container's start, and the
/// time that it idled, both of which a replay adds by itself.
fn vertices(size: &TracedDemand, load: &Load, path: f64) -> Vec<TracedStage> {
    let tez = Workers::Tez;
    let [start, idle, exit] = [tez.start(), tez.idle(), tez.exit()].map(Millis::as_seconds);
    let (work, busy) = (load.tasks.work, path - start - exit);
    let last = (busy * LAST_VERTEX).min(work / 2.0);
    let width = ((work - last) / (busy - last + start + idle)).round().clamp(1.0, MOST_WORKERS);
    let held = work - exit - width * start - (width - 1.0) * idle.min(last + exit);
    // The width is a whole number, so for one that had room the last task makes up the recorded time.
    let last = if load.held <= CALM && width > 1.0 { (busy * width - held) / (width - 1.0) } else { last };
    let last = last.min(held / 2.0).max(1.0);
    // The pace that totals are given is already a quick one, and shorter tasks would quicken it further.
    vec![tez.share_in(USUAL_TASK_S, size, width as u32, (held - last).max(width)), tez.finish(size, &[duration(last)])]
}

fn of_one_size(size: &TracedDemand, work: f64, count: u32, path: f64, held: f64) -> Vec<TracedStage> {
    let tasks = f64::from(count);
    let mean = work / tasks;
    let stage = |count, mean, longest| spread(size, count, mean, longest);
    if work <= path || count == 1 {
        // Never more than one container at a time, and then only the AM.
        let idle = duration(path - work - 2.0 * (tasks - 1.0));
        let serial = TracedStage { parallel: Some(1).filter(|_| count > 1), ..stage(count, mean, mean) };
        return [serial].into_iter().chain((idle.0 >= 1000).then(|| TracedStage::pause(idle))).collect();
    }
    let waves = (path / mean).floor();
    if waves >= 4.0 && work > 2.0 * path && held < THROUGHOUT {
        // It chose to run in waves.
        return vec![TracedStage { parallel: Some((tasks / waves).ceil() as u32), ..stage(count, mean, mean) }];
    }
    if count < 4 || path <= SPREAD * work / (tasks - 1.0) + 1.0 {
        return vec![stage(count, mean, path.clamp(mean, 1.9 * mean))];
    }
    if waves >= MANY_WAVES && work > 2.0 * path {
        // After one wave the last task would take nearly all the time, and add that to any wait for the wave's room.
        let last = path * LAST_VERTEX;
        let (count, mean) = (count - 1, (work - last) / (tasks - 1.0));
        let waves = (path - last) / mean - (SPREAD - 1.0);
        let parallel = Some((f64::from(count) / waves.max(1.0)).ceil() as u32);
        return vec![TracedStage { parallel, ..stage(count, mean, SPREAD * mean) }, stage(1, last, last)];
    }
    // A wave, and one task after it, as a reduce follows maps. Each task of the wave has a second of work or more.
    let wave = (count - 1).min((work - path) as u32).max(3);
    let first = (work - path) / (f64::from(wave) - SPREAD);
    let last = path - SPREAD * first;
    vec![stage(wave, first, SPREAD * first), stage(1, last, last)]
}

/// Tasks of this mean, evenly spread from the longest down.
fn spread(size: &TracedDemand, count: u32, mean: f64, longest: f64) -> TracedStage {
    const LENGTHS: u32 = 5;
    let lengths = count.min(LENGTHS);
    let offset = |index: u32| if lengths == 1 { 0.0 } else { 1.0 - 2.0 * f64::from(index) / f64::from(lengths - 1) };
    // A last round that is not whole has only the longer ones.
    let surplus: f64 = (0..count % lengths).map(offset).sum::<f64>() * (longest - mean) / f64::from(count);
    // Half a heartbeat of each container's life passed before its task began, and will again.
    let pickup = timing().master_heartbeat.as_seconds() / 2.0;
    let length = |index| duration(mean + offset(index) * (longest - mean) - surplus - pickup);
    TracedStage::cycle(count, size.clone(), (0..lengths).map(length).collect())
}

fn duration(seconds: f64) -> Millis {
    const CENTURY_S: f64 = 3.2e9;
    Millis(((seconds.min(CENTURY_S) * 1000.0).round() as i64).max(1))
}
