//! When applications may have been held back.
//!
//! A trace does not give the limits of its cluster, but usage that is held down runs along a ceiling. An application
//! may have been held back while the cluster, its queue or its user was near the most that it ever used.
//!
//! Every trace has a highest usage, though, even that of one job on an empty cluster. So a ceiling is proven to be a
//! limit only if some application was short of room while usage was near it, or if applications slowed each other down.

mod crowding;
mod usage;

use std::collections::{BTreeMap, BTreeSet};

use self::crowding::Crowding;
use self::usage::{History, NEAR, Usage};
use super::NOTICEABLE;
use super::life::{Evidence, Life};
use super::sizes::MasterSizes;
use crate::base::Millis;
use crate::model::MapReduce;
use crate::trace::records::Record;

/// With room to spare an AM is launched sooner than this.
const SLOW_LAUNCH: Millis = Millis::seconds(5);
const SECOND: Millis = Millis::seconds(1);

pub struct Pressure<'a> {
    /// When the cluster, each queue and each of its users were near their ceilings.
    cluster: History,
    queues: BTreeMap<&'a str, History>,
    users: BTreeMap<(&'a str, &'a str), History>,
    proven: BTreeSet<Limit<'a>>,
    /// When some application waited for room for its AM or its maps, or applications were crowded.
    backlog: History,
    crowding: Option<Crowding>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Limit<'a> {
    Cluster,
    Queue(&'a str),
    /// The one that all users of this queue have.
    User(&'a str),
}

/// Which ceilings count as limits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ceilings {
    All,
    Proven,
}

impl<'a> Pressure<'a> {
    /// `lives` has an entry for each record, which is `None` for an application that never ran.
    pub fn of(records: &'a [Record], lives: &[Option<Life<'a>>], masters: &MasterSizes<'a>) -> Self {
        let mut by_user = BTreeMap::<_, Usage>::new();
        for life in lives.iter().flatten() {
            let own = by_user.entry(scope(life.record)).or_default();
            usage::holdings(life).for_each(|(period, mb)| own.hold(period, mb));
        }
        let (mut cluster, mut by_queue) = (Usage::default(), BTreeMap::<_, (Usage, f64)>::new());
        for (&(queue, _), own) in &by_user {
            // The users of a queue have one limit, which the largest of them shows best.
            let (total, user_ceiling) = by_queue.entry(queue).or_default();
            *user_ceiling = user_ceiling.max(own.ceiling());
            total.add(own);
            cluster.add(own);
        }
        let mut short_of_room = waiting_masters(records, lives);
        let crowding = Crowding::of(lives.iter().flatten(), masters, short_of_room.levels().next().is_none());
        let late_maps = lives.iter().flatten().filter_map(maps_wait);
        crowding.iter().flat_map(Crowding::periods).chain(late_maps).for_each(|period| short_of_room.hold(period, 1.0));
        let mut pressure = Self {
            backlog: short_of_room.near(0.0),
            proven: BTreeSet::new(),
            crowding,
            cluster: cluster.near(cluster.ceiling()),
            users: by_user.iter().map(|(&scope, own)| (scope, own.near(by_queue[scope.0].1))).collect(),
            queues: by_queue.iter().map(|(&queue, (total, _))| (queue, total.near(total.ceiling()))).collect(),
        };
        let shortages = records.iter().zip(lives).flat_map(|(record, life)| {
            shortages(record, life.as_ref()).into_iter().flatten().map(move |period| (record, period))
        });
        let proven = shortages.flat_map(|(record, (from, until))| {
            pressure.ceilings(record).filter(move |(_, spells)| spells.mean(from, until) > 0.0).map(|(limit, _)| limit)
        });
        pressure.proven = proven.chain(pressure.crowding.as_ref().map(|_| Limit::Cluster)).collect();
        pressure
    }

    /// The share of a period in which the application may have been held back.
    pub fn share(&self, life: &Life<'a>, from: Millis, until: Millis, counted: Ceilings) -> f64 {
        let limits =
            self.ceilings(life.record).filter(|(limit, _)| counted == Ceilings::All || self.proven.contains(limit));
        limits.map(|(_, spells)| spells.mean(from, until)).fold(0.0, f64::max)
    }

    /// The share of its run in which others were plainly short of room.
    pub fn backlog(&self, life: &Life) -> f64 {
        self.backlog.mean(life.launched, life.until)
    }

    /// How many times as long it took for the others' sake, if the trace shows that applications slowed each other down.
    pub fn slowdown(&self, life: &Life) -> Option<f64> {
        self.crowding.as_ref().map(|crowding| crowding.slowdown(life))
    }

    pub fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// The ceilings above an application, each with the periods in which usage was near it.
    fn ceilings(&self, record: &'a Record) -> impl Iterator<Item = (Limit<'a>, &History)> {
        let scope @ (queue, _) = scope(record);
        let spells = [Some(&self.cluster), self.queues.get(queue), self.users.get(&scope)];
        let limits = [Limit::Cluster, Limit::Queue(queue), Limit::User(queue)];
        limits.into_iter().zip(spells).filter_map(|(limit, spells)| Some((limit, spells?)))
    }
}

/// The periods in which an application was short of room: it waited for its AM or its maps, it was seen with requests
/// that had not been granted, or it lost containers to preemption.
fn shortages(record: &Record, life: Option<&Life>) -> [Option<(Millis, Millis)>; 4] {
    let summary = record.summary.as_deref();
    let asking = summary.and_then(|summary| summary.seen_asking).map(|time| (time - SECOND, time));
    let was_preempted = summary.is_some_and(|summary| summary.preempted_containers > Some(0));
    let preempted = life.filter(|_| was_preempted).map(|life| (life.launched, life.until));
    [master_wait(record, life), life.and_then(maps_wait), asking, preempted]
}

/// A MapReduce job asks for all its maps at once, and for nothing more before one has ended.
fn maps_wait(life: &Life) -> Option<(Millis, Millis)> {
    let Evidence::Containers(audit) = life.evidence else { return None };
    let spans = || audit.used_tasks().map(|task| life.span(task));
    let first_end = spans().map(|(_, released)| released).min().filter(|_| life.is_mapreduce())?;
    // The AM hears of that end a little before the ResourceManager does.
    let early = || spans().map(|(granted, _)| granted).filter(|&granted| granted + SECOND * 2 < first_end);
    early().min().zip(early().max()).filter(|&(first, last)| last - first >= NOTICEABLE)
}

fn master_wait(record: &Record, life: Option<&Life>) -> Option<(Millis, Millis)> {
    let wait = match life {
        // Without a launch time a wait cannot be seen, so to arrive while others are at a ceiling must do.
        Some(life) if !life.has_launch => return Some((life.submitted - SECOND, life.submitted - SECOND)),
        Some(life) => (life.submitted, life.launched),
        // One that was killed as it waited may never have been able to start, whatever the room.
        None if record.end().is_some() => return None,
        None => (record.submitted()?, record.summary.as_ref()?.until),
    };
    Some(wait).filter(|(from, until)| *until - *from >= SLOW_LAUNCH)
}

/// How many applications waited for room for their AM. Where nearly every wait in a queue ended just as another of its
/// applications did, they were at its AM limit, which holds no running application back.
fn waiting_masters(records: &[Record], lives: &[Option<Life>]) -> Usage {
    let ends: BTreeSet<_> = lives.iter().flatten().map(|life| (scope(life.record).0, life.until)).collect();
    let mut by_queue = BTreeMap::<_, Vec<_>>::new();
    for (record, life) in records.iter().zip(lives) {
        by_queue.entry(scope(record).0).or_default().extend(master_wait(record, life.as_ref()));
    }
    by_queue.retain(|&queue, waits| {
        let follows_an_end =
            |time| ends.range((queue, time - MapReduce::EXIT - SECOND * 2)..=(queue, time)).count() > 0;
        (waits.iter().filter(|&&(_, until)| follows_an_end(until)).count() as f64) < NEAR * waits.len() as f64
    });
    let mut waiting = Usage::default();
    by_queue.into_values().flatten().for_each(|wait| waiting.hold(wait, 1.0));
    waiting
}

/// Its queue and its user.
fn scope(record: &Record) -> (&str, &str) {
    (record.queue().map_or("", |queue| queue), record.user().map_or("", |user| user))
}
