//! Application masters, a file a framework: on each heartbeat, what does it ask for and give back?
//!
//! An AM sees nothing but its [`AllocateResponse`] and changes nothing but its [`AllocateRequest`], so it can be tested,
//! or timed with unlimited room, without a scheduler.

mod dag;
mod held;
mod mapreduce;
mod preferences;
mod requests;
mod service;
mod spark;
mod staged;
mod task_hosts;
mod tez;
mod uncontended_run;
mod unnoticed;

use std::sync::Arc;

use dyn_clone::DynClone;

pub use self::uncontended_run::UncontendedRun;
use crate::base::{AppId, Millis, NodeId, Resources, SpecId};
use crate::model::{AppSpec, Demand, Framework, Location, Service, StartUp, Tez, Timing, Topology};
use crate::sim::state::{End, Lease, Rejection};

/// The AM of an application, with no work done yet. It lives on through all attempts.
pub fn create(spec: &AppSpec, timing: Timing) -> Box<dyn Master> {
    match &spec.plan.framework {
        Framework::Staged => Box::new(staged::Staged::new(spec, timing)),
        Framework::MapReduce(settings) => Box::new(mapreduce::MapReduce::new(settings, spec, timing)),
        Framework::Tez(settings) | Framework::Session(settings, _) | Framework::Query(settings, _) => {
            Box::new(tez::Tez::new(settings, spec, timing))
        }
        Framework::Spark(settings) => Box::new(spark::Spark::new(settings, spec, timing)),
        Framework::Service(settings) => Box::new(service::Service::new(*settings, spec, timing)),
    }
}

/// From submission to finish, if every request were granted at once. Never, if it has no end of its own, as a
/// service or a launcher has not.
pub fn unhindered_turnaround(spec: &AppSpec, timing: Timing) -> Millis {
    match &spec.plan.framework {
        _ if !spec.waits_for.is_empty() => Millis::NEVER,
        Framework::Session(..) | Framework::Service(Service { endless: true, .. }) => Millis::NEVER,
        Framework::Staged => staged::unhindered_turnaround(spec, timing),
        // At best a query finds a session that already holds all the containers it needs.
        Framework::Query(settings, _) => {
            let container_start = StartUp { stated: Some(Millis::ZERO), usual: Millis::ZERO };
            let settings = Tez { heartbeat: Some(Millis(1)), container_start, exit_sleep: Millis::ZERO, ..**settings };
            let master = tez::Tez::new(&Arc::new(settings), spec, timing);
            UncontendedRun::new(Box::new(master)).finish_time(Millis::ZERO)
        }
        _ => UncontendedRun::new(create(spec, timing)).finish_time(timing.master_start),
    }
}

pub trait Master: DynClone + Send {
    /// One heartbeat. It must change nothing if no container was granted or has ended and the last [`Sleep`] is not
    /// over, because the engine usually skips such heartbeats.
    fn heartbeat(&mut self, response: &AllocateResponse, request: &mut AllocateRequest) -> Next;

    /// Its own container is gone, and all others with it, whether or not it has heard of their end.
    /// The next heartbeat, if there is one, is a new attempt's first.
    fn lose_attempt(&mut self, now: Millis, request: &mut AllocateRequest);

    /// The replay ends with the AM still running. It may add its last notes.
    fn interrupt(&mut self, _now: Millis, _orders: &mut AllocateRequest) {}

    /// How long its own container goes on after [`Next::Finish`].
    fn exit_time(&self) -> Millis {
        Millis::ZERO
    }

    /// Whether [`AllocateResponse::headroom`] has to be worked out.
    fn reads_headroom(&self) -> bool {
        false
    }

    /// How many tasks have finished inside containers that go on, which the ResourceManager cannot see.
    fn progress(&self) -> u64 {
        0
    }

    /// Hands a session that [is free](AllocateRequest::is_free) its next query, or tells it that there will be none.
    fn serve(&mut self, _query: Option<(AppId, &AppSpec)>, _now: Millis) {}

    /// A hint that its heartbeat is about to run.
    fn prefetch(&self) {}
}

dyn_clone::clone_trait_object!(Master);

/// What has happened since the AM's last heartbeat.
#[derive(Clone, Debug, Default)]
pub struct AllocateResponse {
    pub now: Millis,
    /// Containers that it had started and did not itself release.
    pub ended: Vec<Ended>,
    /// Those that have left, and with them any output that tasks had left there (`updatedNodes`).
    pub lost_nodes: Vec<LostNode>,
    /// In order of grant. It starts or releases each.
    pub granted: Vec<Granted>,
    pub headroom: Resources,
    /// How many leading resource types the scheduler looks at.
    pub scheduled_types: usize,
    /// The application's own number, which with `topology` says where its data is.
    pub app: AppId,
    pub topology: Arc<Topology>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ended {
    pub lease: Lease,
    pub tag: u32,
    pub end: End,
    pub time: Millis,
    /// If it went silent with its node, when the AM finds that out. Its work does not start again before then.
    pub noticed: Option<Millis>,
}

#[derive(Clone, Copy, Debug)]
pub struct LostNode {
    pub node: NodeId,
    /// As in [`Ended`].
    pub noticed: Option<Millis>,
}

#[derive(Clone, Copy, Debug)]
pub struct Granted {
    pub lease: Lease,
    pub priority: i32,
    pub node: NodeId,
    pub size: Resources,
}

/// What the AM does on one heartbeat.
#[derive(Clone, Debug, Default)]
pub struct AllocateRequest {
    pub starts: Vec<Start>,
    pub releases: Vec<Lease>,
    pub requests: Vec<Request>,
    pub local_requests: Vec<LocalRequest>,
    pub notes: Vec<Note>,
    /// A pooled session has come up or finished its query, and can take the next.
    pub is_free: bool,
}

/// Starts a container on its node, or moves the end of one that has been started and not ended.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub lease: Lease,
    /// When it exits by itself; [`Millis::NEVER`] for one that runs until it is released.
    pub ends: Millis,
    /// Comes back in [`Ended`].
    pub tag: u32,
}

/// Replaces whatever is outstanding at this priority. Each grant lowers the count by one.
#[derive(Clone, Debug)]
pub struct Request {
    /// Above zero; lower numbers are served first.
    pub priority: i32,
    pub demand: Demand,
    pub count: u32,
}

/// Replaces the count for one host or rack, which adds no demand: it says where the [`Request`] of the same priority
/// would like its containers. A `Request` for no container wipes all such counts, even those sent along with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalRequest {
    pub priority: i32,
    pub location: Location,
    pub count: u32,
}

/// Something for the reports that the ResourceManager cannot see.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// A container was held without work.
    Idle { size: Resources, node: NodeId, from: Millis, to: Millis },
    /// A service's running instances from this time on, and how many it has lost so far.
    Strength { time: Millis, running: u32, lost: u32 },
    /// Work has gone with a node, which nobody knows before it is `noticed`. `rerun` is the duration of a task that had
    /// finished there and runs again.
    NodeLoss { node: NodeId, noticed: Option<Millis>, rerun: Option<Millis> },
    /// A query has a number as applications do, but no record in the ResourceManager.
    Query { query: AppId, step: QueryStep, time: Millis },
}

#[derive(Clone, Debug, PartialEq)]
pub enum QueryStep {
    Submitted(SpecId),
    Started { session: AppId },
    Finished,
    Failed(Arc<Rejection>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Sleep(Sleep),
    /// It unregisters, and its container ends. Releases and requests are dropped.
    Finish,
    Fail(String),
}

/// The AM goes on heartbeating, but the engine runs only the heartbeats that bring a grant or an ended container, and
/// those that are asked for here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sleep {
    /// Between heartbeats, from this one on; above zero.
    pub interval: Millis,
    /// Run the first heartbeat at or after this time.
    pub until: Option<Millis>,
    /// Heartbeat at exactly this later time, between the regular ones, unless one of those is run first.
    pub alarm: Option<Millis>,
    /// Run the first heartbeat after any change in the cluster, as headroom may have moved.
    pub watches_headroom: bool,
}

impl Sleep {
    pub fn every(interval: Millis) -> Self {
        Self { interval, until: None, alarm: None, watches_headroom: false }
    }

    /// Has the first heartbeat at or after `time` run, unless that is never or an earlier one runs.
    fn wake_by(&mut self, time: Millis) {
        if time < self.until.unwrap_or(Millis::NEVER) {
            self.until = Some(time);
        }
    }
}
