//! Nodes joining and leaving.

use super::Engine;
use crate::base::{Draw, Id, Millis, NodeId, Order};
use crate::model::Scenario;
use crate::sim::state::{ClusterState, End, Event, Moment, Step};

#[derive(Clone, Debug)]
pub struct Membership {
    /// The last one first.
    changes: Vec<Change>,
    interval: Millis,
    nodes: usize,
    shift: Option<Draw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    time: Millis,
    node: NodeId,
    leaves: bool,
}

impl Membership {
    pub fn new(scenario: &Scenario, shift: Option<Draw>) -> Self {
        let (mut changes, mut nodes) = (Vec::new(), 0);
        for (group, ids) in scenario.cluster.numbered_groups() {
            nodes += ids.len();
            for (node, place) in ids.map(NodeId).zip(0..) {
                changes.extend((place < group.count).then_some(Change { time: group.joins, node, leaves: false }));
                changes.extend(group.leaves.map(|time| Change { time, node, leaves: true }));
            }
        }
        changes.order_by(|a, b| b.cmp(a));
        Self { changes, interval: scenario.site.node_heartbeat, nodes, shift }
    }

    /// They join before the scheduler starts, which spares it a refresh for each.
    pub fn join_first_nodes<const N: usize>(&mut self, state: &mut ClusterState<N>) {
        while let Some(change) = self.changes.pop_if(|change| change.time == Millis::ZERO && !change.leaves) {
            state.join_node(change.node, self.offset(change.node));
        }
    }

    pub fn next(&self) -> Moment {
        self.changes.last().map_or(Moment::NEVER, |change| Moment::new(change.time, Step::NodeChange, change.node.0))
    }

    /// From joining to the first heartbeat: the nodes are spread evenly over an interval.
    fn offset(&self, node: NodeId) -> Millis {
        match self.shift {
            None => Millis(node.index() as i64 * self.interval.0 / self.nodes as i64),
            Some(draw) => {
                Millis((draw.with_name("node").with(node.0.into()).fraction() * self.interval.0 as f64) as i64)
            }
        }
    }
}

impl<const N: usize> Engine<'_, N> {
    #[cold]
    pub(super) fn change_node(&mut self) {
        let now = self.state.now();
        let Some(Change { node, leaves, .. }) = self.membership.changes.pop_if(|change| change.time <= now) else {
            return if self.failures.next().time <= now { self.fail_or_recover() } else { self.autoscale() };
        };
        self.progress.last_movement = now;
        if !leaves {
            self.state.journal.push(Event::NodeOrdered(node));
            self.add_node(node);
        } else if self.state.nodes[node].live {
            self.remove_node(node);
        }
    }

    pub(super) fn add_node(&mut self, node: NodeId) {
        self.state.join_node(node, self.state.now() + self.membership.offset(node));
        self.scheduler.node_joined(&mut self.state, node);
        self.plan_next_heartbeat(node);
    }

    pub(super) fn remove_node(&mut self, node: NodeId) {
        self.tell_masters(node);
        self.state.withdraw_node(node);
        for container in self.state.nodes[node].containers.clone() {
            if self.state.containers[container].end.is_none() {
                self.kill(container, End::Lose);
            }
            self.state.free_room(container);
        }
        if self.state.nodes[node].reservation.is_some() {
            self.scheduler.drop_reservation(&mut self.state, node);
        }
        self.stop_node_manager(node);
        self.state.remove_node(node);
        self.scheduler.node_left(&mut self.state, node);
    }
}
