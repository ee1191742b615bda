//! Which rack each node is on, and which nodes hold the data that a task reads.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use super::Cluster;
use crate::base::{AppId, Id, IdVec, NodeId, RackId, split_mix};

/// How many copies of a block HDFS keeps by default (`dfs.replication`).
pub const USUAL_REPLICAS: u32 = 3;

/// The default has no nodes, so that no task prefers any.
#[derive(Clone, Debug, Default)]
pub struct Topology {
    racks: IdVec<NodeId, RackId>,
    /// The nodes that hold data, whether or not they are up. Those that autoscaling adds hold none.
    data_nodes: Vec<NodeId>,
    /// For each of those, the next one that is on another rack, if there is another rack.
    next_off_rack: Vec<Option<NodeId>>,
    data_nodes_by_rack: IdVec<RackId, Vec<NodeId>>,
}

/// The data that one task reads. Stages and tasks count from zero.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub app: AppId,
    pub stage: usize,
    pub task: u32,
}

/// A `resourceName` other than `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Location {
    Host(NodeId),
    Rack(RackId),
}

impl Location {
    /// A small number that no other location has.
    #[inline]
    pub fn number(self) -> usize {
        match self {
            Self::Host(node) => 2 * node.index(),
            Self::Rack(rack) => 2 * rack.index() + 1,
        }
    }
}

impl Hash for Location {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_usize(self.number());
    }
}

/// How near to what was asked for a container is (`NodeType`), the nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Locality {
    Node,
    Rack,
    /// `OFF_SWITCH`, which is also what a request that names no host gets.
    Any,
}

impl Locality {
    pub fn name(self) -> &'static str {
        match self {
            Self::Node => "node",
            Self::Rack => "rack",
            Self::Any => "any",
        }
    }
}

impl Topology {
    pub fn new(cluster: &Cluster) -> Self {
        let (mut topology, mut named) = (Self::default(), BTreeMap::new());
        for (group, nodes) in cluster.numbered_groups() {
            for (node, place) in nodes.map(NodeId).zip(0..) {
                let next = RackId::from_index(named.len());
                let rack = *named.entry(group.racks.name_of(node)).or_insert(next);
                topology.racks.push(rack);
                let on_rack = topology.data_nodes_by_rack.grow_to(rack);
                if place < group.count {
                    on_rack.push(node);
                    topology.data_nodes.push(node);
                }
            }
        }
        // Going backwards round the ring twice gives the last nodes their answer too.
        let count = topology.data_nodes.len();
        topology.next_off_rack = vec![None; count];
        for place in (0..count).chain(0..count).rev() {
            let following = (place + 1) % count;
            let (node, next) = (topology.data_nodes[place], topology.data_nodes[following]);
            let is_off_rack = topology.racks[node] != topology.racks[next];
            topology.next_off_rack[place] = if is_off_rack { Some(next) } else { topology.next_off_rack[following] };
        }
        topology
    }

    /// A node that the topology does not know is on the first rack, as Hadoop puts it on `/default-rack`.
    #[inline]
    pub fn rack(&self, node: NodeId) -> RackId {
        self.racks.get(node.index()).copied().unwrap_or(RackId(0))
    }

    pub fn rack_count(&self) -> usize {
        self.data_nodes_by_rack.len()
    }

    /// Fills `hosts` with the nodes that hold the block. As in HDFS, the second replica is on another rack than the
    /// first, and the third is on the second's. `tests/hadoop/README.md` has the formula, which the recorder shares.
    pub fn place(&self, block: Block, replicas: u32, hosts: &mut Vec<NodeId>) {
        let seed =
            ((u64::from(block.app.0) + 1) << 40).wrapping_add(((block.stage as u64 + 1) << 28) + u64::from(block.task));
        let count = self.data_nodes.len() as u64;
        hosts.clear();
        for replica in 1..=count.min(replicas.into()) {
            let place = (split_mix(seed, replica) % count) as usize;
            let start = self.data_nodes[place];
            let suited = match hosts[..] {
                [] => Some(start),
                [first] if self.racks[start] != self.racks[first] => Some(start),
                [_] => self.next_off_rack[place],
                [_, second] => {
                    let on_rack = &self.data_nodes_by_rack[self.racks[second]];
                    first_unused(on_rack, on_rack.partition_point(|&node| node < start), hosts)
                }
                _ => None,
            };
            let host = suited.or_else(|| first_unused(&self.data_nodes, place, hosts));
            hosts.extend(host);
        }
    }
}

/// Goes up from `nodes[from]`, and on from the last to the first.
fn first_unused(nodes: &[NodeId], from: usize, used: &[NodeId]) -> Option<NodeId> {
    let (before, after) = nodes.split_at(from);
    after.iter().chain(before).copied().find(|node| !used.contains(node))
}
