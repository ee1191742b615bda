//! The nodes, and the partitions that their labels make.

use std::borrow::Cow;
use std::ops::Range;

use super::{Interruptions, Outage};
use crate::base::{Id, IdVec, Millis, NodeId, PartitionId, Resources};

#[derive(Clone, Debug, PartialEq)]
pub struct Cluster {
    /// Nodes are numbered from 1 through all groups, and named `<group>-<number>`.
    pub groups: Vec<NodeGroup>,
    /// The default partition, then the labels: those on nodes in order of first use, then the rest.
    pub partitions: IdVec<PartitionId, Partition>,
    pub outages: Vec<Outage>,
}

impl Cluster {
    pub fn partition_named(&self, label: &str) -> Option<PartitionId> {
        self.partitions.enumerate().find(|(_, partition)| partition.label == label).map(|(id, _)| id)
    }

    /// The most that a partition can ever have, or without one the whole cluster.
    pub fn most_in(&self, partition: Option<PartitionId>) -> Resources {
        let groups = self.groups.iter().filter(|group| partition.is_none_or(|partition| group.partition == partition));
        groups.fold(Resources::ZERO, |total, group| total + group.size.scale(group.most_nodes().into()))
    }

    /// Each group, with the ids of all the nodes that it can ever have. The first `count` are there at `joins`.
    pub fn numbered_groups(&self) -> impl Iterator<Item = (&NodeGroup, Range<u32>)> {
        self.groups.iter().scan(0, |next, group| {
            let first = std::mem::replace(next, *next + group.most_nodes());
            Some((group, first..*next))
        })
    }
}

/// Nodes that are alike.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeGroup {
    pub name: String,
    pub count: u32,
    pub size: Resources,
    pub partition: PartitionId,
    pub racks: Racks,
    pub joins: Millis,
    /// Later than `joins`.
    pub leaves: Option<Millis>,
    /// What one node costs an hour.
    pub price: Option<f64>,
    /// With this, `count` is only the size at `joins`.
    pub autoscale: Option<Autoscale>,
    pub interruptions: Option<Interruptions>,
}

impl NodeGroup {
    pub fn most_nodes(&self) -> u32 {
        self.autoscale.map_or(self.count, |autoscale| autoscale.maximum)
    }
}

/// The racks that a group's nodes are dealt over, by their numbers in the cluster. Groups share racks of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Racks {
    /// So many, from `/rack-1` on. At least 1.
    Numbered(u32),
    /// Never empty.
    Named(Vec<String>),
}

impl Racks {
    /// Every one, even if the group has too few nodes to reach it.
    pub fn names(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let count = match self {
            Self::Numbered(count) => *count,
            Self::Named(names) => names.len() as u32,
        };
        (0..count).map(|place| self.name_of(NodeId(place)))
    }

    pub fn name_of(&self, node: NodeId) -> Cow<'_, str> {
        match self {
            Self::Numbered(1) => "/rack-1".into(),
            Self::Numbered(count) => format!("/rack-{}", node.0 % count + 1).into(),
            Self::Named(names) => names[node.index() % names.len()].as_str().into(),
        }
    }
}

/// When a group gains and loses nodes, after the automatic scaling rules of Amazon EMR.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Autoscale {
    /// At most the group's `count`.
    pub minimum: u32,
    /// At least the group's `count`. Nodes that are booting count towards it.
    pub maximum: u32,
    /// Holds while free memory is below its share, or at least its number of requests are pending.
    pub grow: Trigger,
    /// Holds while free memory is above its share and at most its number of requests are pending.
    pub shrink: Trigger,
    /// From the decision to grow until the nodes join. They are paid for meanwhile.
    pub boot: Millis,
    /// From the end of one change of size until the next may begin.
    pub cool_down: Millis,
    /// A node that is to go takes no new container, and leaves once it is empty or after this long.
    pub drain_timeout: Millis,
}

/// A condition on the group's partition. At least one of its two tests is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trigger {
    /// A share of the partition's memory, from 0 to 1.
    pub free_memory: Option<f64>,
    /// A number of containers that are asked for and not yet granted.
    pub pending: Option<u32>,
    /// How long it must hold without a break.
    pub period: Millis,
    /// How many nodes come or go; at least 1.
    pub step: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partition {
    /// Empty for the default partition.
    pub label: String,
    /// Whether it refuses to lend idle room to requests without a label. The default partition does.
    pub exclusive: bool,
}
