//! Spark's executors and Tez's containers, as workers that share their application's work.
//!
//! As one task each, a worker that is granted late would still run for its whole life, and one that worked long because
//! it was alone would stay long. In both frameworks the workers that are there take whatever tasks wait.

use super::{NOTICEABLE, Work, timing};
use crate::base::Millis;
use crate::hadoop::frameworks::keys::{Key, Type, spark, tez};
use crate::trace::{TracedDemand, TracedStage};

/// The more there are, the more evenly they can be shared, and the longer a replay takes.
const TASKS_A_CORE: u32 = 10;
/// Beyond this many cores a late executor hardly matters, and each has one task.
const MOST_CORES: u32 = 10_000;
/// A task is taken to last this long where no record shows that. With longer ones, a replay that gets fewer workers
/// than it wants would end in a half-empty wave that no record shows.
const TASK_S: f64 = 30.0;
/// Executors may come and go within a stage, so their work is cut as finely as [`TASKS_A_CORE`] and this allow.
const SHORTEST_TASK_S: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workers {
    Spark,
    Tez,
}

impl Workers {
    /// By YARN's application type.
    pub fn of_kind(kind: &str) -> Option<Self> {
        [("SPARK", Self::Spark), ("TEZ", Self::Tez)].into_iter().find(|(own, _)| *own == kind).map(|(_, it)| it)
    }

    /// From a worker's grant to its first task. Half a heartbeat passes before the AM hears of it.
    pub fn start(self) -> Millis {
        let process = if self == Self::Spark { usual(spark::EXECUTOR_START) } else { usual(tez::CONTAINER_START) };
        process + half_a_heartbeat()
    }

    /// How long a worker has had no task when it is given back before its application ends. For Spark that is too
    /// often configured to be guessed, so its idle time counts as work.
    pub fn idle(self) -> Millis {
        let timeout = Millis(usual(tez::LEAST_IDLE).midpoint(usual(tez::MOST_IDLE)));
        if self == Self::Spark { Millis::ZERO } else { timeout + timing().master_heartbeat }
    }

    /// From the end of the last task until the ResourceManager has its last workers back. That waits for a node's
    /// heartbeat, and under Tez for one of the AM's too.
    pub fn exit(self) -> Millis {
        if self == Self::Spark { half_a_heartbeat() } else { usual(tez::EXIT_SLEEP) + timing().master_heartbeat }
    }

    /// A stage in which up to `width` workers share so many seconds of work.
    pub fn share(self, size: &TracedDemand, width: u32, seconds: f64) -> TracedStage {
        self.share_in(if self == Self::Spark { SHORTEST_TASK_S } else { TASK_S }, size, width, seconds)
    }

    /// The same, where a task lasts about `task_s` seconds.
    pub fn share_in(self, task_s: f64, size: &TracedDemand, width: u32, seconds: f64) -> TracedStage {
        let (slots, each) = (width.saturating_mul(self.slots(size)), seconds / f64::from(width));
        let rounds = if slots > MOST_CORES { 1 } else { ((each / task_s).round() as u32).clamp(1, TASKS_A_CORE) };
        let task = Millis((each * 1000.0 / f64::from(rounds)).round().max(1.0) as i64).min(Millis::LONGEST);
        let stage = TracedStage::cycle(slots * rounds, size.clone(), vec![task]);
        TracedStage { parallel: Some(slots).filter(|_| rounds > 1), ..stage }
    }

    /// A stage in which each worker has work of its own, for one of these times.
    pub fn finish(self, size: &TracedDemand, times: &[Millis]) -> TracedStage {
        // Spark deals tasks to its executors in turn, so each gets the same time in all its slots.
        TracedStage::cycle((times.len() as u32).saturating_mul(self.slots(size)), size.clone(), times.to_vec())
    }

    /// The framework that runs such stages, with every setting that their times rest on.
    pub fn work(self, stages: Vec<TracedStage>) -> Work {
        let first = stages.iter().find(|stage| stage.tasks > 0);
        let width = first.map_or(0, |stage| stage.parallel.unwrap_or(stage.tasks) / self.slots(&stage.demand));
        let (framework, conf) = match self {
            // Each stage's `parallel` says how many executors it wants, and they come and go with that.
            Self::Spark => {
                let allocation = [given(spark::DYNAMIC, true), given(spark::INSTANCES, width)];
                let limits = [default(spark::MINIMUM), default(spark::MAXIMUM), default(spark::INITIAL)];
                let release = [given(spark::IDLE_TIMEOUT, "1s"), given(spark::SHUFFLE_SERVICE, true)];
                let tasks =
                    [default(spark::TASK_CPUS), given(spark::REGISTERED_RATIO, 0), default(spark::EXECUTOR_START)];
                ("spark", [&allocation[..], &limits, &release, &tasks].concat())
            }
            // The time that a task spent waiting for its inputs is in the work already.
            Self::Tez => {
                let delays = [default(tez::CONTAINER_START), default(tez::EXIT_SLEEP)];
                let idle = [default(tez::LEAST_IDLE), default(tez::MOST_IDLE)];
                ("tez", [delays, idle, [given(tez::SLOW_START_FIRST, 1), given(tez::SLOW_START_LAST, 1)]].concat())
            }
        };
        Work { framework: Some(framework.into()), conf, stages, ..Work::default() }
    }

    fn slots(self, size: &TracedDemand) -> u32 {
        if self == Self::Spark { size.vcores.unwrap_or(1).clamp(1, MOST_CORES.into()) as u32 } else { 1 }
    }
}

/// The work of a Spark application that asked for `count` executors at its start, and held them for so many seconds in
/// all. Each of the `grants` is a time after that request, and a number.
///
/// Executors that come at different times also idle, which a replay with room would not have them do. The driver runs
/// no task until most of them are up, and at the end each waits for the others' last tasks.
pub fn of_fixed_executors(size: &TracedDemand, count: u32, grants: &[(Millis, f64)], seconds: f64) -> Option<Work> {
    let (start, mut missing) = (Workers::Spark.start(), f64::from(count) * usual(spark::REGISTERED_RATIO));
    let enough = grants.iter().find(|(_, more)| {
        missing -= more;
        missing <= 0.0
    });
    let first_task = enough.map_or(Millis::NEVER, |&(time, _)| time + start).min(usual(spark::REGISTRATION_WAIT));
    let before: f64 = grants.iter().map(|&(time, more)| (first_task - time).max(start).as_seconds() * more).sum();
    let got: f64 = grants.iter().map(|(_, more)| more).sum();
    let busy = seconds - before - got * Workers::Spark.exit().as_seconds();
    let are_out_of_step = grants.last()?.0 - grants[0].0 >= NOTICEABLE;
    let work = busy - if are_out_of_step { (got - 1.0) * TASK_S.min(busy / got) / 2.0 } else { 0.0 };

    let number = [given(spark::DYNAMIC, false), given(spark::INSTANCES, count), default(spark::TASK_CPUS)];
    let delays = [default(spark::REGISTERED_RATIO), default(spark::REGISTRATION_WAIT), default(spark::EXECUTOR_START)];
    (work > 0.0).then(|| Work {
        framework: Some("spark".into()),
        conf: [number, delays].concat(),
        stages: vec![Workers::Spark.share_in(TASK_S, size, count, work)],
        ..Work::default()
    })
}

/// The mean wait for the next heartbeat.
fn half_a_heartbeat() -> Millis {
    Millis(timing().master_heartbeat.0 / 2)
}

fn default<T>(key: &Key<T>) -> (String, String) {
    (key.to_string(), key.0.default.into())
}

fn given<T>(key: &Key<T>, value: impl ToString) -> (String, String) {
    (key.to_string(), value.to_string())
}

fn usual<T: Type>(key: &Key<T>) -> T::Value {
    T::parse(key.0.default).unwrap_or_default()
}
