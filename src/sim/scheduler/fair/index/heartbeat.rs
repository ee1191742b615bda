//! Which node heartbeats run, and keeping the index in step with what they grant and reserve.

use std::collections::BTreeSet;

use super::IndexedScheduler;
use super::sizes::Wants;
use crate::base::{ContainerId, IdVec, NodeId};
use crate::sim::scheduler::fair::rules::FairScheduler;
use crate::sim::scheduler::fair::rules::allocation::{Served, Taker};
use crate::sim::state::{ClusterState, Container, Event, Moment, Reservation};

/// The next heartbeat of each node on which room is earmarked. They are few, so none is skipped.
#[derive(Clone, Default)]
pub struct EarmarkedNodes {
    heartbeats: BTreeSet<Moment>,
    by_node: IdVec<NodeId, Option<Moment>>,
}

impl EarmarkedNodes {
    pub fn next_heartbeat(&self) -> Moment {
        self.heartbeats.first().copied().unwrap_or(Moment::NEVER)
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.heartbeats.iter().map(|heartbeat| NodeId(heartbeat.number()))
    }

    /// Follows a heartbeat of the node, its leaving, or a new earmark on it.
    #[cold]
    pub fn follow<const N: usize>(&mut self, rules: &FairScheduler<N>, state: &ClusterState<N>, node: NodeId) {
        let next = rules
            .preemption
            .has_earmarks(node)
            .then(|| state.nodes[node].heartbeats.first_after(state.clock.frontier()));
        if let Some(before) = std::mem::replace(self.by_node.grow_to(node), next) {
            self.heartbeats.remove(&before);
        }
        self.heartbeats.extend(next);
    }
}

impl<const N: usize> IndexedScheduler<N> {
    /// The steps of [`FairScheduler::heartbeat`].
    pub fn heartbeat(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        let has_earmarks = self.rules.preemption.has_earmarks(node);
        if has_earmarks {
            self.serve_earmarks(state, node);
        }
        let served = state.nodes[node].reservation.map(|reservation| self.serve_reservation(state, node, &reservation));
        if matches!(served, None | Some(Served::Cancelled)) {
            self.assign(state, node);
        }
        for (index, pool) in self.each_pool() {
            pool.refresh_available();
            index.follow_available(pool, state);
        }
        self.place_node(state, node);
        if has_earmarks {
            self.earmarked.follow(&self.rules, state, node);
        }
    }

    #[cold]
    fn serve_earmarks(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        let first_event = state.journal.len();
        self.rules.serve_earmarks(state, node);
        for place in first_event..state.journal.len() {
            match state.journal[place] {
                Event::Granted(container) => self.granted(state, container),
                Event::Reserved { .. } => self.reserved(state, node),
                _ => {}
            }
        }
    }

    fn serve_reservation(&mut self, state: &mut ClusterState<N>, node: NodeId, held: &Reservation<N>) -> Served {
        let is_resized = state.apps[held.app].ask(held.priority).is_some_and(|ask| ask.size != held.size);
        let served = self.rules.serve_reservation(state, node, held);
        match served {
            Served::StillWaiting => {}
            // Each heartbeat is another offer.
            Served::Refused => state.forced_heartbeats.extend(self.rules.pool(held.asked).thresholds.map(|_| node)),
            Served::AtCeiling => state.forced_heartbeats.push(node),
            Served::Cancelled => {
                let (index, pool) = self.pool(held.asked);
                index.count_reservations(pool, state, held.app);
            }
            Served::Granted(container) => {
                self.granted(state, container);
                // Any other grant moves as much into the attempt's usage as it takes from its requests.
                if is_resized {
                    self.pool(held.asked).0.outdate_demand(held.app);
                }
            }
        }
        served
    }

    fn assign(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        let room = state.nodes[node].free;
        for grants in 1.. {
            if !state.may_grant {
                return;
            }
            let taker = self.first_taker(state, node);
            self.rules.note_walks(state, 1, taker);
            let Some(Taker { app, priority, fits, locality }) = taker else { return };
            if !fits {
                state.reserve(app, priority, node);
                return self.reserved(state, node);
            }
            let container = self.rules.grant(state, app, priority, node, locality, None);
            self.granted(state, container);
            if !self.rules.may_assign_more(grants, room, state.nodes[node].free) {
                return;
            }
        }
    }

    fn first_taker(&mut self, state: &mut ClusterState<N>, id: NodeId) -> Option<Taker> {
        self.rules.pools_offered(&state.nodes[id]).find_map(|place| {
            let (index, pool) = (&mut self.pools[place], &self.rules.pools[place]);
            let taker = index.first_taker(pool, state, &state.nodes[id], &|app| self.rules.offer(state, pool, app, id));
            if index.is_counting(pool) {
                index.count_walk(&mut self.rules.pools[place], state, id, taker.map(|taker| taker.app));
            }
            taker
        })
    }

    fn granted(&mut self, state: &mut ClusterState<N>, container: ContainerId) {
        let Container { app, priority, asked, ended_request, .. } = state.containers[container];
        self.need_round(state);
        let (index, pool) = self.pool(asked);
        index.container_granted(pool, state, container);
        if ended_request {
            self.force_reserved_heartbeats(state, app, priority);
        }
    }

    fn reserved(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        if let Some(Reservation { app, asked, size, .. }) = state.nodes[node].reservation {
            let (index, pool) = self.pool(asked);
            index.reserved(pool, state, app, size);
        }
    }

    /// Follows a change in a node, a request or a share.
    #[inline]
    pub fn look_again(&mut self) {
        (self.useful_heartbeat, self.has_changed) = (None, true);
    }

    pub fn place_node(&mut self, state: &ClusterState<N>, id: NodeId) {
        self.look_again();
        if let Some(passes) = &mut self.passes {
            passes.place(state, id);
        }
        let node = &state.nodes[id];
        let is_open = node.live && node.reservation.is_none();
        if state.has_locality {
            self.open_order.place(id, is_open.then_some(node.heartbeats.first));
        }
        if is_open {
            self.open_nodes.place(id, node);
        } else {
            self.open_nodes.remove(id);
        }
    }

    /// The next heartbeat at which an unreserved node may be granted or reserved, as things stand. A failed offer
    /// only counts, so the others need not run.
    pub fn next_useful_heartbeat(&mut self, state: &ClusterState<N>, horizon: Moment) -> Moment {
        if let Some(next) = self.useful_heartbeat {
            return next;
        }
        if !state.may_grant {
            return Moment::NEVER;
        }
        let next = self.pools.iter().filter_map(|pool| {
            let wants = pool.plain_wants();
            let is_useful = |node| pool.wanted_of(state, &state.nodes[node], wants) != Wants::NONE;
            self.open_nodes.next(state.clock.frontier(), pool.least_useful_room(wants)?, is_useful)
        });
        let next = next.min().inspect(|&found| self.open_nodes.prefetch_after(found, &state.nodes));
        let (mut next, mut has_looked_ahead) = (next.unwrap_or(Moment::NEVER), false);
        if state.has_locality {
            let pools = self.pools.iter().zip(&self.rules.pools);
            for (index, pool) in pools.filter(|(index, _)| index.choosy_wants() != Wants::NONE) {
                let found =
                    index.first_near_enough(pool, state, (&mut self.open_nodes, &self.open_order), next.min(horizon));
                (next, has_looked_ahead) = (next.min(found.unwrap_or(next)), true);
            }
        }
        // Looking ahead stops at the horizon, which moves without the scheduler's knowing.
        self.useful_heartbeat = (!has_looked_ahead || next < horizon).then_some(next);
        next
    }
}
