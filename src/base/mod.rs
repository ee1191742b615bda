//! The small types that every other module shares: time, amounts, ids, places and findings.

mod by_partition;
mod cache;
mod code;
mod distribution;
mod figures;
mod finding;
mod ids;
mod origin;
mod pattern;
mod place;
mod queue_path;
mod resources;
mod sorting;
mod text;
mod time;

pub use by_partition::ByPartition;
pub use cache::prefetch;
pub use code::Code;
pub use distribution::{Distribution, Draw, split_mix};
pub use figures::{gigabytes, grouped, in_gigabytes, short_number};
pub use finding::{Finding, Findings, Severity};
pub use ids::{AppId, ContainerId, Id, IdVec, NodeId, PartitionId, QueueId, RackId, Roster, SpecId, UserId};
pub use origin::Origin;
pub use pattern::matches_pattern;
pub use place::Place;
pub use queue_path::QueuePath;
pub use resources::{Amount, ResourceTypes, Resources};
pub use sorting::{Order, median, sorted_by, sorted_by_key};
pub use text::steers;
pub use time::Millis;
