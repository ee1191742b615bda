//! The validated cluster, queues and workload.

mod acl;
mod calculator;
pub mod capacity;
mod cause;
mod cluster;
mod expectation;
pub mod fair;
mod framework;
mod lifetime;
mod outage;
mod release;
mod scenario;
mod share_comparator;
mod site;
mod topology;
mod vendor;
mod workload;

pub use acl::Acl;
pub use calculator::{Calculator, ceiling};
pub use cause::Cause;
pub use cluster::{Autoscale, Cluster, NodeGroup, Partition, Racks, Trigger};
pub use expectation::{Comparison, Expectation, Scope};
pub use framework::{
    CachedStage, DynamicAllocation, Framework, MapReduce, Pool, Service, ShuffleCleanup, SlowStart, Spark, StartUp, Tez,
};
pub use lifetime::{Lifetime, LifetimeSource, Lifetimes};
pub use outage::{Casualty, Failure, Interruptions, Outage};
pub use release::{Release, Rule, Version, fixes};
pub use scenario::{Change, Emulate, FairLabels, Queues, Scenario, Start, Timing, Window};
pub use share_comparator::ShareComparator;
pub use site::Site;
pub use topology::{Block, Locality, Location, Topology, USUAL_REPLICAS};
pub use vendor::{Distribution, Vendor, VendorRelease};
pub use workload::{AppSpec, Deadline, Demand, Durations, Plan, Progress, Recorded, Stage, Workload, is_named};
