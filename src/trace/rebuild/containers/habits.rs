//! How an application's AM used its containers. An audit log names no framework, and a type does not say whether Tez
//! was set to reuse containers, so it is told from when they came and went.

use std::collections::BTreeMap;

use super::{Run, any_between};
use crate::base::Millis;
use crate::trace::master_start::UsualStart;
use crate::trace::rebuild::life::{Evidence, Life};
use crate::trace::rebuild::pressure::Pressure;
use crate::trace::rebuild::quickest::Quickest;
use crate::trace::rebuild::workers::Workers;
use crate::trace::records::Audit;

/// A MapReduce AM outlives its last task by at least its sleep, and by less than twice that unless it commits slowly.
const MAPREDUCE_SLEEP: Millis = Millis::seconds(5);
/// Containers that are stopped together are heard of within a node's heartbeat.
pub const TOGETHER: Millis = Millis(1500);
/// An AM that takes a container for each task gets the next within two heartbeats of an end.
const HANDOVER: Millis = Millis(2500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    /// A container runs one task.
    Tasks,
    MapReduce,
    Workers(Workers),
}

/// What the applications of a trace show of each other.
pub struct Habits<'a> {
    /// Whether some AM gave back a container, or ended while it still had one. The frameworks do both, and an AM that
    /// only runs one task in each container does neither.
    has_frameworks: bool,
    /// For each queue, when its applications were granted a container other than an AM, in order.
    grants: BTreeMap<Option<&'a str>, Vec<Millis>>,
    /// Until an AM registers.
    pub(super) master_start: UsualStart,
    quickest: Quickest<'a>,
}

impl<'a> Habits<'a> {
    pub fn of<'b>(lives: impl Iterator<Item = &'b Life<'a>>, pressure: &Pressure<'a>) -> Self
    where
        'a: 'b,
    {
        let (mut has_frameworks, mut grants) = (false, BTreeMap::<_, Vec<_>>::new());
        let (mut works, mut starts) = (Vec::new(), Vec::new());
        for life in lives {
            let Evidence::Containers(audit) = life.evidence else { continue };
            let end = life.record.end().map_or(Millis::NEVER, |(time, _)| time).min(last_master_end(audit));
            let outlives = |released| released > end && released != Millis::NEVER;
            has_frameworks |= audit.tasks().any(|task| task.is_returned || outlives(task.released));
            grants.entry(queue(life)).or_default().extend(audit.tasks().map(|task| task.granted));
            starts.extend(audit.registered.filter(|&time| time > life.launched).map(|time| time - life.launched));
            let held = audit.tasks().map(|task| life.span(task)).map(|(granted, released)| released - granted);
            works.push((life, held.sum::<Millis>().as_seconds()));
        }
        grants.values_mut().for_each(|times| times.sort_unstable());
        let master_start = UsualStart::of(starts);
        Self { has_frameworks, grants, master_start, quickest: Quickest::among(works.into_iter(), pressure) }
    }

    /// The mean number of containers with which the quickest applications would have done so many seconds of work.
    pub(super) fn usual_width(&self, life: &Life<'a>, work: f64) -> Option<f64> {
        self.quickest.run(life, work).map(|run| work / run)
    }

    /// Whether any application in its queue was granted a container between these times.
    pub(super) fn was_served(&self, life: &Life<'a>, from: Millis, until: Millis) -> bool {
        self.grants.get(&queue(life)).is_some_and(|times| any_between(times, from, until))
    }

    /// `runs` are in order of grant.
    pub(super) fn of_one(&self, life: &Life, audit: &Audit, runs: &[Run]) -> Habit {
        let Some(last) = runs.iter().map(|run| run.released).max() else { return Habit::Tasks };
        let kind = life.kind();
        let stay = Some(last_master_end(audit)).filter(|&end| end != Millis::NEVER).map(|end| end - last);
        let other_size = runs.iter().find(|run| run.size != runs[0].size);
        // A MapReduce AM asks for its second size only once a map has ended.
        let may_be_mapreduce =
            other_size.map_or(self.has_frameworks, |reduce| runs.iter().any(|map| map.released <= reduce.granted));
        let is_mapreduce = if life.is_mapreduce() {
            stay.is_none_or(|stay| stay >= MAPREDUCE_SLEEP)
        } else {
            let has_slept = stay.is_some_and(|stay| (MAPREDUCE_SLEEP..MAPREDUCE_SLEEP * 2).contains(&stay));
            kind.is_empty() && may_be_mapreduce && has_slept
        };
        if is_mapreduce {
            return Habit::MapReduce;
        }
        if !self.has_frameworks || other_size.is_some() || hands_over(runs) {
            return Habit::Tasks;
        }
        // Spark stops its executors together, but for those that it gave back. Tez's exit by themselves when idle.
        let is_last = |run: &&Run| last - run.released <= TOGETHER;
        let is_like_spark =
            || runs.iter().filter(is_last).count() > 1 && runs.iter().all(|run| run.is_returned || is_last(&run));
        let by_shape = || if is_like_spark() { Workers::Spark } else { Workers::Tez };
        Workers::of_kind(kind).or(kind.is_empty().then(by_shape)).map_or(Habit::Tasks, Habit::Workers)
    }
}

fn queue<'a>(life: &Life<'a>) -> Option<&'a str> {
    life.record.queue().map(|queue| &**queue)
}

/// Never, if the logs do not hold it.
fn last_master_end(audit: &Audit) -> Millis {
    audit.attempts().last().and_then(|(master, _)| master).map_or(Millis::NEVER, |master| master.released)
}

/// Whether most containers were granted just after another had ended. A worker would have taken the task itself.
fn hands_over(runs: &[Run]) -> bool {
    let mut ends: Vec<_> = runs.iter().map(|run| run.released).collect();
    ends.sort_unstable();
    let follows_an_end = |run: &&Run| {
        ends[..ends.partition_point(|&end| end <= run.granted)].last().is_some_and(|&end| run.granted - end <= HANDOVER)
    };
    runs.iter().filter(follows_an_end).count() * 2 >= runs.len()
}
