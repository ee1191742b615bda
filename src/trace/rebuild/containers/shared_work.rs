//! The stages of an application whose containers were workers.
//!
//! Tasks wait until the first worker runs out of them. The work up to then is shared, and so goes faster where the
//! workers come sooner. After that no task waited, so each worker's remaining time is its own.

use super::habits::TOGETHER;
use super::{LONG, NOTICEABLE, Room, Run, pause, peak};
use crate::base::Millis;
use crate::trace::rebuild::timing;
use crate::trace::rebuild::workers::Workers;
use crate::trace::{TracedDemand, TracedStage};

/// A busy period is cut into no more parts than this, however often its workers came and went.
const MOST_PARTS: i64 = 50;
/// An application is taken to have wanted no more than so many times the workers that it got. Tez makes 1.7 tasks for
/// each container that there is room for (`tez.grouping.split-waves`).
const MOST_WANTED: usize = 2;
/// A container's first task is taken to have lasted no more than so many times the shortest.
const FIRST_TASK: f64 = 1.25;

/// When a worker had work.
#[derive(Clone, Copy)]
struct Busy {
    granted: Millis,
    from: Millis,
    until: Millis,
}

/// `runs` have one size, and are in order of grant. `usual_width` is the mean number of containers with which other
/// applications did as much work.
pub(super) fn stages(
    workers: Workers,
    runs: &[Run],
    registered: Millis,
    usual_width: Option<f64>,
    room: &Room,
) -> Vec<TracedStage> {
    let life = room.life;
    let busy = runs.iter().map(|run| {
        let idle = if life.until - run.released <= TOGETHER { workers.exit() } else { workers.idle() };
        let from = (run.granted + workers.start()).min(run.released - Millis(1));
        Busy { granted: run.granted, from, until: (run.released - idle).max(from + Millis(1)) }
    });
    let (busy, mut stages, mut now) = (busy.collect::<Vec<_>>(), Vec::new(), registered);
    let mut busy_until = Millis(i64::MIN);
    let periods = busy.chunk_by(|one, next| {
        busy_until = busy_until.max(one.until);
        next.granted < busy_until
    });
    for period in periods {
        stages.extend(pause(own_time(now, period[0].granted, room)));
        let asked = now;
        now = period.iter().map(|worker| worker.until).max().unwrap_or(now);
        let starts = parts(period, now, room);
        for (&from, &until) in starts.iter().zip(starts[1..].iter().chain([&now])) {
            let within = period.iter().filter(|worker| worker.granted < until && worker.until > from);
            let cut = |&worker: &Busy| Busy { from: worker.from.max(from), until: worker.until.min(until), ..worker };
            let within: Vec<_> = within.map(cut).filter(|worker| worker.from < worker.until).collect();
            let asked = if from == period[0].granted { asked } else { from };
            let came_late = |last: &Busy| last.granted - asked >= NOTICEABLE && !room.was_free(asked, last.granted);
            let wanted = within.last().is_some_and(came_late).then(|| usual_width.unwrap_or(0.0));
            add_part(workers, runs[0].size, &within, wanted, &mut stages);
        }
    }
    stages.extend(pause(life.until - now - workers.exit() - timing().master_heartbeat));
    stages
}

/// The part of a time without workers that was no wait for one.
fn own_time(from: Millis, until: Millis, room: &Room) -> Millis {
    if room.was_free(from, until) {
        return until - from - timing().master_heartbeat;
    }
    Some(Millis(((until - from).0 as f64 * (1.0 - room.share(from, until))) as i64))
        .filter(|&calm| calm >= LONG)
        .unwrap_or_default()
}

/// When each part of a busy period begins. A grant shows new work if a worker had run out of tasks before it, or if it
/// came late although there was room.
fn parts(period: &[Busy], end: Millis, room: &Room) -> Vec<Millis> {
    let mut idle_times: Vec<_> = period.iter().map(|worker| worker.until).collect();
    idle_times.sort_unstable();
    let idle_by = |time| idle_times.partition_point(|&idle| idle <= time);
    let shortest = NOTICEABLE.max(Millis((end - period[0].granted).0 / MOST_PARTS));
    let mut starts = vec![period[0].granted];
    for pair in period.windows(2) {
        let (start, before, granted) = (starts[starts.len() - 1], pair[0].granted, pair[1].granted);
        if granted - start >= shortest && (idle_by(granted) > idle_by(start) || room.was_free(before, granted)) {
            starts.push(granted);
        }
    }
    starts
}

/// A stage of shared work, and one for the workers that went on after the others had run out. If they came late for
/// lack of room, `wanted` is the least that the application is taken to have wanted.
fn add_part(workers: Workers, size: &TracedDemand, part: &[Busy], wanted: Option<f64>, stages: &mut Vec<TracedStage>) {
    let mut ends: Vec<_> = part.iter().map(|worker| worker.until).collect();
    ends.sort_unstable();
    let Some(&end) = ends.last() else { return };
    // Those that came late are still at their shared tasks when the first runs out.
    let mut idle = ends[if wanted.is_some() { (ends.len() - 1) / 2 } else { 0 }];
    // Tez asks for a container for each task, and no container was busy for less than a task.
    let task = part.iter().map(|worker| worker.until - worker.from).min().filter(|_| workers == Workers::Tez);
    if let Some(task) = task.filter(|_| wanted.is_some()) {
        // The task that a late container was granted for is one of the shared ones, however late it ends.
        let longest = Millis((task.0 as f64 * FIRST_TASK) as i64);
        idle = part.iter().map(|worker| worker.until.min(worker.from + longest)).fold(idle, Millis::max);
    }
    let shared_until = if end - idle <= TOGETHER { end } else { idle };
    let sharers = || part.iter().filter(|worker| worker.from < shared_until);
    let work = sharers().map(|worker| worker.until.min(shared_until) - worker.from).sum::<Millis>().as_seconds();
    let (got, tasks) = (sharers().count(), task.map_or(0.0, |task| work / task.as_seconds()));
    let width = (wanted.unwrap_or(0.0).max(tasks).round() as usize).clamp(got, got * MOST_WANTED);
    stages.push(workers.share(size, width as u32, work));

    let rest = part.iter().map(|worker| (worker.from.max(shared_until), worker.until));
    let rest: Vec<_> = rest.filter(|(from, until)| from < until).collect();
    if !rest.is_empty() {
        let stage = workers.finish(size, &rest.iter().map(|&(from, until)| until - from).collect::<Vec<_>>());
        let width = peak(rest.iter().map(|&(from, until)| (from, until, 1.0))) as u32;
        let parallel = Some(stage.tasks / rest.len() as u32 * width).filter(|&parallel| parallel < stage.tasks);
        stages.push(TracedStage { parallel, ..stage });
    }
}
