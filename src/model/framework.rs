//! The kinds of application master, each with its own settings.

use std::sync::Arc;

use super::{Locality, Timing};
use crate::base::Millis;

#[derive(Clone, Debug, PartialEq)]
pub enum Framework {
    /// One container a task, one stage after another.
    Staged,
    /// The first stage with tasks is the maps, and the second the reduces.
    MapReduce(Arc<MapReduce>),
    /// Each stage is a vertex.
    Tez(Arc<Tez>),
    /// All stages with tasks have one demand, which is an executor's.
    Spark(Arc<Spark>),
    /// Each stage is a component, and its tasks are instances.
    Service(Service),
    /// A Tez AM with no stages of its own, which runs the queries of its pool one at a time.
    Session(Arc<Tez>, Arc<Pool>),
    /// A DAG that waits for a session of its pool. YARN never hears of it.
    Query(Arc<Tez>, Arc<Pool>),
}

impl Framework {
    /// The type that its client gives the ResourceManager.
    pub fn application_type(&self) -> &'static str {
        match self {
            Self::Staged => "YARN",
            Self::MapReduce(_) => "MAPREDUCE",
            Self::Tez(_) | Self::Session(..) | Self::Query(..) => "TEZ",
            Self::Spark(_) => "SPARK",
            Self::Service(_) => "yarn-service",
        }
    }

    /// Whether it is submitted when a query needs it, which may be never or many times, and not at its own time.
    pub fn opens_on_demand(&self) -> bool {
        matches!(self, Self::Session(_, pool) if !pool.opens_at_start && pool.opens_before == Millis::ZERO)
    }

    /// Whether one of its containers may run many tasks.
    pub fn reuses_containers(&self) -> bool {
        matches!(self, Self::Tez(_) | Self::Spark(_) | Self::Session(..) | Self::Query(..))
    }

    /// The most AMs that it asks to have in turn. The ResourceManager's own limit holds too.
    pub fn attempts(&self) -> Option<u32> {
        match self {
            Self::Staged => None,
            Self::MapReduce(settings) => settings.attempts,
            Self::Tez(settings) | Self::Session(settings, _) | Self::Query(settings, _) => settings.attempts,
            Self::Spark(settings) => settings.attempts,
            Self::Service(settings) => settings.attempts,
        }
    }

    /// How long its AM waits for word from a container before it gives that up, unless the ResourceManager does first.
    pub fn task_timeout(&self) -> Millis {
        match self {
            Self::Staged | Self::Service(_) => Millis::NEVER,
            Self::MapReduce(settings) => settings.task_timeout,
            Self::Tez(settings) | Self::Session(settings, _) | Self::Query(settings, _) => settings.task_timeout,
            Self::Spark(settings) => settings.executor_timeout,
        }
    }

    /// Whether it may run until the replay ends, and so neither keeps the replay going nor is stuck.
    pub fn is_endless(&self) -> bool {
        match self {
            Self::Service(service) => service.endless,
            Self::Session(_, pool) => pool.size.is_some(),
            _ => false,
        }
    }
}

/// From an AM's collecting a container until that can run a task.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StartUp {
    /// By the application's own property, which comes before the scenario's `container-start`.
    pub stated: Option<Millis>,
    /// Where neither says.
    pub usual: Millis,
}

impl StartUp {
    /// Below zero in a run whose starts are quicker than those that a recorded task's duration holds.
    pub fn under(self, timing: Timing) -> Millis {
        self.stated.or(timing.framework_start).unwrap_or(self.usual) + timing.start_shift
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MapReduce {
    /// Without one, the scenario's `am-heartbeat`.
    pub heartbeat: Option<Millis>,
    pub container_start: StartUp,
    /// The share of maps that must finish before a reduce is asked for.
    pub slow_start: f32,
    /// The largest share of the job's room that reduces get while maps wait.
    pub ramp_up_limit: f32,
    /// The share of the job's room that it takes back from its reduces at a time.
    pub preemption_limit: f32,
    /// How long maps wait before reduces are killed for them, when there is no headroom.
    pub preemption_delay: Millis,
    /// The same, whatever the headroom. May be [`Millis::NEVER`].
    pub unconditional_preemption_delay: Millis,
    pub running_map_limit: u32,
    pub running_reduce_limit: u32,
    /// A task that has been silent for this long is run again. May be [`Millis::NEVER`].
    pub task_timeout: Millis,
    /// Whether a new attempt keeps the finished tasks.
    pub recovers: bool,
    pub attempts: Option<u32>,
}

impl MapReduce {
    /// How long the AM keeps its container after it has unregistered: `MRAppMaster` sleeps for 5 s, and its process
    /// takes another to stop.
    pub const EXIT: Millis = Millis::seconds(6);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tez {
    /// Without one, the scenario's `am-heartbeat`.
    pub heartbeat: Option<Millis>,
    pub container_start: StartUp,
    /// How long an AM that runs one DAG keeps its containers after that, before it unregisters.
    pub exit_sleep: Millis,
    pub reuses_containers: bool,
    /// How far from its input a task may be to run in a container that was another task's.
    pub furthest_reuse: Locality,
    /// How long such a container waits before it looks one level further.
    pub reuse_delay: Millis,
    /// Whether a new container may run a task other than those it was asked for.
    pub reuses_new_containers: bool,
    /// The least and the most time that an idle container is kept. Both may be [`Millis::NEVER`].
    pub idle_timeout: (Millis, Millis),
    /// How many containers outlast that timeout. None do outside a session.
    pub minimum_held: u32,
    /// How long a pooled session waits for a DAG before it exits. May be [`Millis::NEVER`].
    pub submit_timeout: Millis,
    pub slow_start: SlowStart,
    /// The percentage of waiting upstream tasks for which downstream ones are killed at a time.
    pub preemption_percentage: u32,
    pub heartbeats_between_preemptions: u32,
    /// How long upstream tasks wait before that happens whatever the headroom.
    pub preemption_wait: Millis,
    /// A task that has been silent for this long is run again. May be [`Millis::NEVER`].
    pub task_timeout: Millis,
    /// Whether a new attempt keeps the finished tasks.
    pub recovers: bool,
    pub attempts: Option<u32>,
}

/// A stage's first task may start once this share of each input has finished, and its last at that share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlowStart {
    pub first: f32,
    pub last: f32,
}

/// Tez sessions that serve one stream of queries, first come first served.
#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    /// Unique in the workload.
    pub name: Arc<str>,
    /// How many sessions it has in each of its queues. Without a size it is one client's own session.
    pub size: Option<u32>,
    /// The queues that its sessions are in. Without any, they are in the queue of its queries.
    pub queues: Vec<String>,
    /// For a query: whether it takes a session in any of those queues, and not only in its own.
    pub takes_any_session: bool,
    /// Otherwise a session is opened when a query needs it.
    pub opens_at_start: bool,
    /// How long before its first query a client opens its own session.
    pub opens_before: Millis,
    /// How long after its last query a client closes its own session.
    pub stays_after: Millis,
}

impl Pool {
    /// In all its queues together.
    pub fn sessions(&self) -> usize {
        self.size.unwrap_or(1) as usize * self.queues.len().max(1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spark {
    /// Whether the driver is the AM, and so is lost with it.
    pub cluster_mode: bool,
    /// An executor that has been silent for this long is given up.
    pub executor_timeout: Millis,
    pub attempts: Option<u32>,
    /// In cluster mode, from the AM's launch until its program has made a SparkContext and asks for executors.
    pub driver_before: Millis,
    /// In cluster mode, how long the program goes on after it has stopped its executors.
    pub driver_after: Millis,
    /// Tasks that one executor runs at once; at least 1.
    pub slots: u32,
    /// How many are asked for at the start; at least 1 without dynamic allocation.
    pub executors: u32,
    /// The share of those that the first task waits for.
    pub registered_ratio: f64,
    /// The longest that it waits for them.
    pub registration_wait: Millis,
    pub heartbeat: Millis,
    /// While requests are pending, the interval starts at this and doubles up to `heartbeat`.
    pub eager_heartbeat: Millis,
    /// From the launch of an executor to its registration.
    pub executor_start: StartUp,
    /// Whether shuffle output outlives the executor that wrote it.
    pub shuffle_service: bool,
    /// The stages that write no shuffle output although later stages follow them, in rising order.
    pub result_stages: Vec<usize>,
    /// In rising order.
    pub cached_stages: Vec<CachedStage>,
    pub dynamic: Option<DynamicAllocation>,
}

/// A stage whose tasks leave cached blocks in their executors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CachedStage {
    pub stage: usize,
    /// The blocks are unpersisted once this stage is complete. Without it they stay to the end.
    pub dropped_after: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DynamicAllocation {
    pub minimum: u32,
    /// At least 1, and at least `minimum`.
    pub maximum: u32,
    /// Above 0 and at most 1.
    pub ratio: f64,
    /// From the start of a backlog to the first rise of the target.
    pub backlog_timeout: Millis,
    /// Between later rises; above zero.
    pub sustained_backlog_timeout: Millis,
    pub idle_timeout: Millis,
    /// The same for an executor with cached blocks. May be [`Millis::NEVER`].
    pub cached_idle_timeout: Millis,
    /// The same for one with shuffle output that no task needs, and that is not cleaned up yet.
    pub shuffle_idle_timeout: Millis,
    pub shuffle_cleanup: ShuffleCleanup,
}

/// When the driver forgets shuffle output that no task needs. That takes a garbage collection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShuffleCleanup {
    /// At the next of the collections that Spark forces at this interval.
    Every(Millis),
    /// This long after its last reader has finished. May be [`Millis::NEVER`].
    After(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Service {
    /// Whether a component has no duration. Otherwise the service stops after the longest.
    pub endless: bool,
    /// It fails when it has lost this many instances.
    pub fails_on_losing: Option<u32>,
    pub attempts: Option<u32>,
}
