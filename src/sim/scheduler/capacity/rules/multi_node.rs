//! Multi-node placement (`CapacityScheduler.allocateContainersOnMultiNodes`, `MultiNodeSorter`).
//!
//! A heartbeat or a visit then offers its node's whole partition. Every reservation there is tried, and the walk chooses
//! a request as usual. The request goes through the nodes in their order as of the last sort, least used first, and takes
//! the first with room. So between two sorts one node fills up after another. If none has room, it reserves the last.
//!
//! A node that is reserved already is tried like any other, and the commit then vetoes the proposal. Since a vetoed walk
//! is not resumed, one reserved node can hold up the whole partition.

use std::sync::Arc;

use super::CapacityScheduler;
use super::leaf_retries::Block;
use super::offer::{Action, Allowance, Candidates, Pass, Readiness, Response};
use super::reservations::RetryTest;
use crate::base::{Amount, AppId, ByPartition, IdVec, Millis, NodeId, Order, PartitionId, QueueId};
use crate::model::capacity::{NodeSorting, PerHeartbeat};
use crate::model::{Cluster, Rule};
use crate::sim::state::{Ask, ClusterState, Grid, Moment, Step};

/// A node is passed over once it has been silent for longer than this many heartbeat intervals.
const SILENT_INTERVALS: i64 = 2;

#[derive(Clone, Debug)]
pub struct NodeLists {
    sorting: NodeSorting,
    /// Those that have nodes, in the order in which a pass offers them.
    partitions: Vec<PartitionId>,
    /// The live nodes, in order of joining.
    live: ByPartition<Arc<Vec<NodeId>>>,
    sorted: ByPartition<Arc<Vec<NodeId>>>,
    /// Each node's place in the order of their names, which breaks ties.
    name_order: IdVec<NodeId, u32>,
    /// Nodes that have left and are still among the sorted ones, each with the time from which it counts as silent.
    departed: Vec<(NodeId, Millis)>,
}

impl NodeLists {
    pub fn new<const N: usize>(sorting: NodeSorting, cluster: &Cluster, state: &ClusterState<N>) -> Self {
        let names =
            state.nodes.enumerate().map(|(id, node)| (format!("{}-{}", cluster.groups[node.group].name, id.0 + 1), id));
        let (mut names, mut name_order) = (Vec::from_iter(names), IdVec::default());
        names.order_by(Ord::cmp);
        (0..).zip(names).for_each(|(place, (_, node))| *name_order.grow_to(node) = place);
        let empty = ByPartition::filled(Arc::default(), state.partitions.len());
        Self { sorting, partitions: Vec::new(), live: empty.clone(), sorted: empty, name_order, departed: Vec::new() }
    }

    /// Follows a node's joining or leaving. Giving a node its label moves that partition to the end.
    pub fn note_node<const N: usize>(&mut self, state: &ClusterState<N>, id: NodeId) {
        let (node, partition) = (&state.nodes[id], state.nodes[id].partition);
        let live = Arc::make_mut(&mut self.live[partition]);
        self.departed.retain(|&(other, _)| other != id);
        if node.live {
            live.push(id);
        } else {
            live.retain(|&other| other != id);
            let last_heartbeat = node.heartbeats.slot(node.heartbeats.count_before(state.clock.frontier()) - 1);
            let silent = last_heartbeat.time + node.heartbeats.interval * SILENT_INTERVALS + Millis(1);
            self.departed.extend(self.sorted[partition].contains(&id).then_some((id, silent)));
        }
        if live.is_empty() || node.live && (partition != PartitionId::DEFAULT || live.len() == 1) {
            self.partitions.retain(|&other| other != partition);
            self.partitions.extend(node.live.then_some(partition));
        }
    }

    pub fn by_partition(&self) -> impl Iterator<Item = &[NodeId]> {
        self.partitions.iter().map(|&partition| self.live[partition].as_slice())
    }

    pub fn live(&self, partition: PartitionId) -> &[NodeId] {
        &self.live[partition]
    }

    pub fn has_departed_nodes(&self) -> bool {
        !self.departed.is_empty()
    }

    pub fn sorting_interval(&self) -> Millis {
        if let NodeSorting::Every(interval) = self.sorting { interval } else { Millis::ZERO }
    }

    pub fn next_sort<const N: usize>(&self, state: &ClusterState<N>) -> Moment {
        let NodeSorting::Every(interval) = self.sorting else { return Moment::NEVER };
        Grid { first: Moment::new(Millis::ZERO, Step::NodeSort, 0), interval }.first_after(state.clock.frontier())
    }

    /// Returns whether any order has changed. A partition without nodes keeps the order that it had.
    pub fn sort_all<const N: usize>(&mut self, state: &ClusterState<N>) -> bool {
        self.partitions.clone().into_iter().filter(|&partition| self.sort(state, partition)).count() > 0
    }

    fn sort<const N: usize>(&mut self, state: &ClusterState<N>, partition: PartitionId) -> bool {
        let usage = |id: NodeId| ((state.nodes[id].total - state.nodes[id].free).0, self.name_order[id]);
        let (sorted, live) = (&self.sorted[partition], &self.live[partition]);
        let has_same_nodes = sorted.len() == live.len() && sorted.iter().all(|&node| state.nodes[node].live);
        if has_same_nodes && sorted.is_sorted_by_key(|&node| usage(node)) {
            return false;
        }
        // The last order is nearly right, which makes sorting it cheap.
        let mut nodes = Vec::clone(if has_same_nodes { sorted } else { live });
        nodes.sort_by_key(|&node| usage(node));
        self.sorted[partition] = Arc::new(nodes);
        self.departed.retain(|&(node, _)| state.nodes[node].partition != partition);
        true
    }

    /// When the first of the departed nodes counts as silent.
    pub fn first_silence(&self) -> Option<Millis> {
        self.departed.iter().map(|&(_, silent)| silent).min()
    }

    fn drop_silent_nodes<const N: usize>(&mut self, state: &ClusterState<N>) {
        for (node, _) in self.departed.extract_if(.., |&mut (_, silent)| silent <= state.now()) {
            Arc::make_mut(&mut self.sorted[state.nodes[node].partition]).retain(|&other| other != node);
        }
    }
}

impl<const N: usize> CapacityScheduler<N> {
    pub(super) fn offer_partition(
        &mut self,
        state: &mut ClusterState<N>,
        partition: PartitionId,
        limits: PerHeartbeat,
    ) {
        let mut allowance = Allowance::new(limits, self.most_offers);
        loop {
            let goes_to_queues = self.goes_to_queues(state, partition);
            for node in self.retried_nodes(state, partition) {
                let Some(reservation) = state.nodes[node].reservation else { continue };
                self.serve_reservation(state, node, &reservation);
                self.kill_victims(state);
            }
            if !(goes_to_queues && self.prepare_offer(state, partition)) {
                return;
            }
            let Some((proposal, was_vetoed)) = self.place_one(state, partition, Candidates::Partition) else { return };
            if !allowance.spend(&proposal, was_vetoed) {
                return;
            }
        }
    }

    pub fn goes_to_queues(&self, state: &ClusterState<N>, partition: PartitionId) -> bool {
        let stops_when_full = self.follows(Rule::MultiNodeRetriesOnlyWhenFull) || self.retries_in_leaves();
        !(stops_when_full && self.is_full(state, partition))
    }

    /// The reserved nodes that an offer of the partition tries first.
    pub fn retried_nodes(&self, state: &ClusterState<N>, partition: PartitionId) -> Vec<NodeId> {
        let is_put_off = self.retries_in_leaves()
            || self.follows(Rule::MultiNodeRetriesOnlyWhenFull) && !self.is_full(state, partition);
        let has_any = !is_put_off && state.has_reservations_in(partition);
        let live = self.multi_node.iter().filter(|_| has_any).flat_map(|lists| lists.live[partition].iter().copied());
        live.filter(|&node| state.nodes[node].reservation.is_some()).collect()
    }

    /// Reservations count as used.
    fn is_full(&self, state: &ClusterState<N>, partition: PartitionId) -> bool {
        let (root, total) = (state.account(QueueId::ROOT, partition), self.tree.totals[partition]);
        let guarantee = state.calculator.max(total, root.guarantee, self.rounding.minimum);
        state.calculator.divide(total, root.held(), guarantee) >= 1.0
            && self.lazy.killable(QueueId::ROOT, partition).is_zero()
    }

    /// Returns whether the walk runs. For a partition of one node it does so only if it would for that node.
    pub fn prepare_offer(&mut self, state: &ClusterState<N>, partition: PartitionId) -> bool {
        let Some(lists) = self.multi_node.as_mut().filter(|_| state.may_grant) else { return false };
        if let [node] = lists.live[partition][..] {
            return state.nodes[node].reservation.is_none() && self.has_room_for_any(&state.nodes[node]);
        }
        if !self.site.release.follows(Rule::MultiNodeKeepsSilentNodes) {
            lists.drop_silent_nodes(state);
        }
        if lists.sorting == NodeSorting::AtEachUse {
            lists.sort(state, partition);
        }
        true
    }

    /// The nodes that an attempt is offered, in order. Without a policy it gets only the one that joined first.
    pub(super) fn nodes_to_try(&self, state: &ClusterState<N>, app: AppId, partition: PartitionId) -> Arc<Vec<NodeId>> {
        let Some(lists) = &self.multi_node else { return Arc::default() };
        let has_policy = lists.sorting != NodeSorting::Never && self.tree[state.apps[app].queue].settings.sorts_nodes;
        match lists.live[partition][..] {
            [_, _, ..] if has_policy => Arc::clone(&lists.sorted[partition]),
            [first, _, ..] => Arc::new(vec![first]),
            _ => Arc::clone(&lists.live[partition]),
        }
    }

    /// Offers a request the partition's nodes in turn.
    #[inline(never)]
    pub fn offer_nodes(
        &mut self,
        state: &ClusterState<N>,
        pass: Pass,
        (app, ask): (AppId, &Ask<N>),
        (headroom, excess): (Amount<N>, Amount<N>),
        retries: &mut impl RetryTest<N>,
    ) -> Response {
        let nodes = self.nodes_to_try(state, app, pass.partition);
        let [is_one_miss, reserves_first] = [Rule::MultiNodeOfferIsOneMiss, Rule::MultiNodeReservesFirstNode]
            .map(|rule| self.site.release.follows(rule));
        let mut checked = is_one_miss.then(|| self.readiness(state, pass, (app, ask), headroom, excess, retries));
        for (later, &node) in (0..nodes.len()).rev().zip(nodes.iter()) {
            if later > 0 && self.settings.skips_reserved_nodes && state.nodes[node].reservation.is_some() {
                continue;
            }
            if checked.is_none() || self.has_shared_partitions && !is_one_miss {
                checked = Some(self.readiness(state, pass, (app, ask), headroom, excess, retries));
            }
            let proposal = match &checked {
                Some(Readiness::Blocked) => break,
                Some(Readiness::Ready(request)) => self.propose(state, (app, ask), request, node),
                _ => None,
            };
            if let Some(proposal) = proposal.filter(|own| own.action != Action::Reserve || later == 0 || reserves_first)
            {
                return Response::Proposes(proposal);
            }
        }
        if !matches!(checked, Some(Readiness::Blocked)) {
            return Response::Declined;
        }
        self.first_block.get_or_insert(Block::Headroom);
        Response::Blocked
    }
}
