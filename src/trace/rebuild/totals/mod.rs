//! Demand guessed from an application's totals.
//!
//! The totals fix the amount of work. What they lack is its pace: how long the application would
//! take with all the room it wants. One that ran while there was room shows that itself. One that
//! may have been held back borrows the pace of those most like it that were not, or, on a cluster
//! that was never calm, of those that were held back the least.

mod stages;
mod tasks;

use std::collections::BTreeMap;

use super::life::{Evidence, Life};
use super::pressure::{Ceilings, Pressure};
use super::quickest::{PEERS, Quickest, nearest};
use super::sizes::{self, MasterSizes};
use super::workers::Workers;
use super::{Doubt, SHORTENED, Work, timing};
use crate::base::{Millis, Order, median};
use crate::trace::{Options, TracedDemand, TracedStage};
use tasks::Tasks;

/// If usage was near a limit for no more than this share of its run, an application was not held back.
const CALM: f64 = 0.1;
/// Totals show usage only roughly, so from this share of its run it may have been held back throughout.
const THROUGHOUT: f64 = 0.4;
/// One that went longer than this with hardly a container was idle, as a session is, and not starved.
const LONGEST_STARVATION_S: f64 = 1800.0;
/// How many times the mean task the longest of a stage lasts.
const SPREAD: f64 = 1.5;
/// Without peers, an application takes this many mean tasks from end to end.
const USUAL_PACE: f64 = 2.0;
/// Without a count of containers or peers, a task lasts this long.
const USUAL_TASK_S: f64 = 60.0;

pub struct Guesser<'a, 'b> {
    masters: &'b MasterSizes<'a>,
    pressure: &'b Pressure<'a>,
    options: &'b Options,
    /// For each type, with and without a count: the work and pace of the calm ones, in order of work.
    peers: BTreeMap<(&'a str, bool), Vec<(f64, f64)>>,
    /// For each type, the median seconds that the calm ones without a count ran.
    typical_runs: BTreeMap<&'a str, f64>,
    quickest: Quickest<'a>,
}

/// What the totals say of an application's tasks.
struct Load {
    tasks: Tasks,
    count: Option<u32>,
    /// From the AM's first heartbeat to its end, in seconds.
    run: f64,
    /// The share of its run in which it may have been held back.
    held: f64,
}

impl Load {
    /// Paces are counted in mean tasks where those are known, and else in seconds.
    fn unit(&self) -> f64 {
        self.count.map_or(1.0, |count| self.tasks.work / f64::from(count))
    }
}

impl<'a, 'b> Guesser<'a, 'b> {
    pub fn new(
        lives: impl Iterator<Item = &'b Life<'a>>,
        masters: &'b MasterSizes<'a>,
        pressure: &'b Pressure<'a>,
        options: &'b Options,
    ) -> Self {
        let (peers, typical_runs, quickest) = Default::default();
        let mut guesser = Self { masters, pressure, options, peers, typical_runs, quickest };
        let mut works = Vec::new();
        for life in lives {
            let Some(load) = guesser.load(life, &masters.of(life)) else { continue };
            if load.held <= CALM {
                let peers = guesser.peers.entry((life.kind(), load.count.is_some())).or_default();
                peers.push((load.tasks.work, load.run / load.unit()));
            }
            works.push((life, load.tasks.work));
        }
        guesser.quickest = Quickest::among(works.into_iter(), pressure);
        guesser.peers.retain(|_, peers| peers.len() >= PEERS);
        let uncounted = guesser.peers.iter().filter(|((_, is_counted), _)| !is_counted);
        guesser.typical_runs = uncounted.map(|(&(kind, _), peers)| (kind, median_pace(peers))).collect();
        guesser.peers.values_mut().for_each(|peers| peers.order_by(|a, b| a.0.total_cmp(&b.0)));
        guesser
    }

    pub fn rebuild(&self, life: &Life<'a>) -> Work {
        let master = self.masters.of(life);
        let run = (life.until - life.launched - timing().master_start).max(Millis::ZERO);
        let Some(mut load) = self.load(life, &master) else {
            return match life.evidence {
                Evidence::Totals(used) => {
                    let master = tasks::lone_master(life, used, master);
                    Work { master, stages: vec![TracedStage::pause(run)], ..Work::default() }
                }
                _ => {
                    let demand = TracedDemand { label: life.record.label().cloned(), ..TracedDemand::default() };
                    Work { master, stages: vec![TracedStage::of(demand, vec![run])], ..Work::default() }
                }
            };
        };
        let has_peers = self.calm_peers(life, &load).is_some();
        let follows_quickest = !has_peers && self.quickest.run(life, load.tasks.work).is_some();
        if follows_quickest {
            // On a cluster that is full throughout, totals show no ceiling, but the waiting applications do.
            load.held = load.held.max(self.pressure.backlog(life));
        }
        let path = self.path(life, &load, load.held);
        let near_any_ceiling = self.pressure.share(life, life.launched, life.until, Ceilings::All);
        let doubt = (self.path(life, &load, near_any_ceiling) < SHORTENED * path).then_some(Doubt::KeptItsPace);
        // Calm peers give a pace that holds all that sharing gains, but none for executors that were not counted.
        let is_held = load.held > CALM;
        let lacks_pace = life.holds_executors() && is_held && load.count.is_none();
        let shares_work = follows_quickest || (!has_peers && !is_held) || lacks_pace;
        let workers = Workers::of_kind(life.kind()).filter(|_| shares_work);
        let shared = workers.and_then(|workers| stages::of_workers(workers, &load, path));
        let work = shared.unwrap_or_else(|| Work {
            stages: stages::of(&load, self.count(life, &load, path), path),
            ..Work::default()
        });
        Work { master, doubt, ..work }
    }

    /// None unless it has totals, and they hold more than its AM.
    fn load(&self, life: &Life<'a>, master: &TracedDemand) -> Option<Load> {
        let (Evidence::Totals(used), Some(summary)) = (life.evidence, life.summary()) else { return None };
        let is_alone = sizes::is_master_alone(life, used, master.vcores.unwrap_or(1));
        if is_alone || sizes::without_master(life, used, master).mb_s < 1.0 {
            return None;
        }
        Some(Load {
            tasks: Tasks::of(life, summary, used, master, self.options),
            count: summary.containers,
            run: life.run(),
            held: self.pressure.share(life, life.launched, life.until, Ceilings::Proven),
        })
    }

    /// The seconds that the application needs with all the room it wants, if it may have been held back for the share
    /// `held` of its run.
    fn path(&self, life: &Life<'a>, load: &Load, held: f64) -> f64 {
        let peers = self.calm_peers(life, load);
        if held <= CALM || (life.holds_executors() && load.count.is_none() && peers.is_some()) {
            return load.run;
        }
        let path = match (peers, load.count, self.options.task_duration, self.quickest.run(life, load.tasks.work)) {
            (Some(peers), ..) => median_pace(nearest(peers, load.tasks.work)) * load.unit(),
            (None, None, Some(task), _) if !life.holds_executors() => USUAL_PACE * task.as_seconds(),
            // Its containers were tasks, so it takes one of them at the least, and seldom more than two.
            (None, Some(_), _, Some(quickest)) if Workers::of_kind(life.kind()).is_none() => {
                quickest.clamp(load.unit(), USUAL_PACE * load.unit())
            }
            // Totals do not tell executors that were too few from a fixed number, which no room would add to.
            (None, _, _, Some(quickest)) if life.holds_executors() => (quickest * load.run).sqrt(),
            (None, _, _, Some(quickest)) => quickest,
            (None, Some(_), _, None) => load.unit() * if life.holds_executors() { SPREAD } else { USUAL_PACE },
            (None, None, _, None) if life.holds_executors() => load.run,
            (None, None, _, None) => USUAL_PACE * USUAL_TASK_S,
        };
        // Other applications' paces miss what is peculiar to this one, and the usual slowdown misses whom the scheduler
        // favoured. So the guess lies between the two.
        let slowdown = self.pressure.slowdown(life).filter(|_| peers.is_none());
        let path = slowdown.map_or(path, |slowdown| (path * load.run / slowdown).sqrt());
        let longest_wait = match life.is_session() {
            // A session that held less than one container on average spent its life waiting for queries.
            true => (load.tasks.work - load.run).max(0.0),
            false => LONGEST_STARVATION_S.max(load.tasks.work / 2.0),
        };
        let most_lost = (load.run * held / THROUGHOUT).min(longest_wait);
        path.max(load.run - most_lost).min(load.run)
    }

    fn calm_peers(&self, life: &Life<'a>, load: &Load) -> Option<&[(f64, f64)]> {
        self.peers.get(&(life.kind(), load.count.is_some())).map(Vec::as_slice)
    }

    fn count(&self, life: &Life<'a>, load: &Load, path: f64) -> u32 {
        let typical = self.typical_runs.get(life.kind()).copied().or_else(|| self.quickest.run(life, load.tasks.work));
        let typical = typical.unwrap_or(USUAL_PACE * USUAL_TASK_S);
        let usual = if life.holds_executors() { path } else { path.min(typical) / USUAL_PACE };
        let task = self.options.task_duration.map_or(usual, Millis::as_seconds).max(1.0);
        load.count.unwrap_or((load.tasks.work / task).round() as u32).max(1)
    }
}

fn median_pace(peers: &[(f64, f64)]) -> f64 {
    median(peers.iter().map(|&(_, pace)| pace)).unwrap_or_default()
}
