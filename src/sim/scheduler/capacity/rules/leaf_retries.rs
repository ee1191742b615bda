//! How multi-node placement tries reservations before 3.3 (`LeafQueue.allocateFromReservedContainer`).
//!
//! A leaf that has reserved a node of the partition answers a walk with that reservation alone. It tries it on the first
//! node in the order that is large enough, as if that were the reserved one. If that node has no room, the reservation is
//! renewed. If it has room and is another node, the commit vetoes the grant. Both end the walk, so one reservation can
//! hold up every queue behind its leaf.

use super::CapacityScheduler;
use super::offer::{Action, Pass, Proposal, ReadyRequest, Response, Retry};
use crate::base::{NodeId, PartitionId, QueueId};
use crate::model::{Locality, Rule};
use crate::sim::state::{ClusterState, Reservation};

/// Why a leaf has stopped a walk from going through its attempts.
#[derive(Clone, Copy, Debug)]
pub enum Block {
    Headroom,
    /// The request for which this node is reserved has gone.
    UnwantedReservation(NodeId),
}

impl<const N: usize> CapacityScheduler<N> {
    #[inline]
    pub fn retries_in_leaves(&self) -> bool {
        self.follows(Rule::MultiNodeRetriesInLeaf) && self.multi_node.is_some()
    }

    /// The reservation with which the leaf answers a walk, if it does: that of the node that joined first.
    #[inline]
    pub fn reservation_to_retry(
        &self,
        state: &ClusterState<N>,
        leaf: QueueId,
        partition: PartitionId,
    ) -> Option<(NodeId, Reservation<N>)> {
        self.retries_in_leaves().then(|| self.first_reservation(state, leaf, partition)).flatten()
    }

    #[cold]
    fn first_reservation(
        &self,
        state: &ClusterState<N>,
        leaf: QueueId,
        partition: PartitionId,
    ) -> Option<(NodeId, Reservation<N>)> {
        let lists = self.multi_node.as_ref().filter(|_| !state.account(leaf, partition).reserved.is_zero())?;
        let mut reserved =
            lists.live(partition).iter().filter_map(|&node| Some((node, state.nodes[node].reservation?)));
        reserved.find(|(_, reservation)| state.apps[reservation.app].queue == leaf)
    }

    /// The leaf's answer. An unwanted reservation keeps the leaf's whole limit from its siblings, as no headroom is worked out.
    #[cold]
    pub fn retry_in_leaf(
        &mut self,
        state: &ClusterState<N>,
        pass: Pass,
        (reserved, Reservation { app, priority, .. }): (NodeId, Reservation<N>),
    ) -> Response {
        let Some(ask) = state.apps[app].ask(priority) else {
            self.first_block.get_or_insert(Block::UnwantedReservation(reserved));
            return Response::Blocked;
        };
        let may_kill = self.lazy.is_in_use() && self.may_kill(state, app, pass.partition);
        let request = ReadyRequest { size: ask.size, if_it_fits: Some(Action::Grant), reserves: true, may_kill };
        for &tried in self.nodes_to_try(state, app, pass.partition).iter() {
            let (retry, node) = match self.action_on(&request, &state.nodes[tried]) {
                Some(Action::Grant) if tried == reserved => (Some(Retry::Fulfil), reserved),
                Some(Action::Grant) => (Some(Retry::Misplace), tried),
                Some(_) => (Some(Retry::Renew), reserved),
                None => (None, tried),
            };
            let locality = match retry {
                // Serving the reservation will count this offer.
                Some(Retry::Fulfil) => self.level(state, app, ask, tried),
                _ => self.offer_for_locality(state, app, ask, tried),
            };
            if let Some(action) = retry.map(Action::Retry) {
                let locality = locality.unwrap_or(Locality::Any);
                return Response::Proposes(Proposal { app, priority, node, action, locality });
            }
        }
        Response::Declined
    }

    /// Follows each walk. An unwanted reservation is dropped only by a walk that found no taker, and no earlier block.
    #[inline]
    pub fn reservation_to_drop(&mut self, proposal: Option<&Proposal>) -> Option<NodeId> {
        match (self.first_block.take(), proposal) {
            (Some(Block::UnwantedReservation(node)), None) => Some(node),
            _ => None,
        }
    }

    /// Returns whether the commit accepts it.
    #[cold]
    pub fn commit_retry(&mut self, state: &mut ClusterState<N>, proposal: &Proposal, retry: Retry) -> bool {
        match (retry, state.nodes[proposal.node].reservation) {
            (Retry::Renew, _) => {
                self.attempts[proposal.app].counters(proposal.priority).retries += 1;
                true
            }
            (Retry::Fulfil, Some(reservation)) => {
                self.serve_reservation(state, proposal.node, &reservation);
                self.kill_victims(state);
                state.nodes[proposal.node].reservation.is_none()
            }
            _ => false,
        }
    }
}
