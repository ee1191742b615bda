//! Which passes of continuous scheduling run: the first after a change, the first after a wait for locality is over, and
//! all while an earmark may wait for locality.
//!
//! Those waits go by the clock there. One moves on only at an offer, so while any is over no heartbeat is skipped either.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::IndexedScheduler;
use crate::base::{IdVec, Millis, NodeId};
use crate::sim::state::{ClusterState, Grid, Moment};

#[derive(Clone)]
pub struct Passes {
    grid: Grid,
    /// The live nodes, in the order of a pass.
    nodes: BTreeMap<Place, NodeId>,
    places: IdVec<NodeId, Option<Place>>,
    joined: u64,
    /// The last pass that ran.
    last: Millis,
}

/// By free memory, then by order of joining.
type Place = (Reverse<i64>, u64);

impl Passes {
    pub fn new(grid: Grid) -> Self {
        Self { grid, nodes: BTreeMap::new(), places: IdVec::default(), joined: 0, last: Millis(-1) }
    }

    /// Follows any change in a node's room or life.
    #[inline(never)]
    pub fn place<const N: usize>(&mut self, state: &ClusterState<N>, id: NodeId) {
        let (node, before) = (&state.nodes[id], *self.places.grow_to(id));
        self.joined += u64::from(before.is_none());
        let place = node.live.then(|| (Reverse(node.free.memory()), before.map_or(self.joined, |(_, joined)| joined)));
        if place != before {
            before.map(|before| self.nodes.remove(&before));
            self.nodes.extend(place.map(|place| (place, id)));
            self.places[id] = place;
        }
    }

    fn in_order(&self, least_memory: i64, with_equals: bool) -> Vec<NodeId> {
        let next = |&(&(room, joined), _): &(&Place, _)| {
            self.nodes.range((room, if with_equals { joined + 1 } else { u64::MAX })..).next()
        };
        let nodes = std::iter::successors(self.nodes.first_key_value(), next);
        nodes.take_while(|((Reverse(room), _), _)| *room >= least_memory).map(|(_, &node)| node).collect()
    }
}

impl<const N: usize> IndexedScheduler<N> {
    pub fn pass(&mut self, state: &mut ClusterState<N>) {
        let Some(passes) = &mut self.passes else { return };
        passes.last = state.now();
        // A reservation that is refused for locality forces its node's next heartbeat, and needs the next pass as much.
        let progress = |this: &Self, state: &ClusterState<N>| {
            (
                state.journal.len(),
                state.forced_heartbeats.len(),
                this.rules.pools.iter().map(|pool| pool.delay_steps).sum::<u64>(),
            )
        };
        let nodes = passes.in_order(self.rules.site.minimum_allocation.memory(), self.rules.offers_equal_nodes());
        let before = progress(self, state);
        for node in nodes {
            if self.rules.has_room_for_any(&state.nodes[node]) {
                self.heartbeat(state, node);
            }
        }
        self.has_changed = progress(self, state) != before;
    }

    /// How many walks the passes after `since` would have made, had they run.
    pub fn walks_in_skipped_passes(&self, state: &ClusterState<N>, since: Moment) -> u32 {
        let Some(passes) = &self.passes else { return 0 };
        let skipped @ 1.. = passes.grid.count_before(state.clock.frontier()) - passes.grid.count_up_to(since) else {
            return 0;
        };
        let nodes = passes.in_order(self.rules.site.minimum_allocation.memory(), self.rules.offers_equal_nodes());
        let nodes = nodes.into_iter().map(|node| &state.nodes[node]);
        let open = nodes.filter(|node| node.reservation.is_none() && self.rules.has_room_for_any(node)).count();
        u32::try_from(skipped.saturating_mul(open as i64)).unwrap_or(u32::MAX)
    }

    /// The next pass that may do anything, or else the next heartbeat that may move a wait on.
    #[inline(never)]
    pub fn next_pass(&mut self, state: &ClusterState<N>) -> Moment {
        let Some(passes) = &self.passes else { return Moment::NEVER };
        let now = state.clock.frontier();
        let has_work = self.pools.iter().any(|pool| pool.has_wants())
            || state.partitions.ids().any(|partition| state.has_reservations_in(partition))
            || self.earmarked.next_heartbeat() != Moment::NEVER;
        // An earmark's request is offered its node whatever its attempt wants, so the end of its wait is not foreseen.
        let may_wait = |node| self.rules.has_room_for_any(&state.nodes[node]);
        let is_due = self.has_changed && has_work || state.has_locality && self.earmarked.nodes().any(may_wait);
        let mut for_pass = if is_due { Millis::ZERO } else { Millis::NEVER };
        let mut for_heartbeat = Millis::NEVER;
        for (index, pool) in self.pools.iter_mut().zip(&self.rules.pools).filter(|_| state.may_grant) {
            index.each_end_of_wait(pool, state, &mut |end| {
                for_heartbeat = for_heartbeat.min(end);
                for_pass = for_pass.min(if end > passes.last { end } else { Millis::NEVER });
            });
        }
        let from = |time| (time != Millis::NEVER).then(|| now.max(Moment::start_of(time)));
        let heartbeat = from(for_heartbeat).and_then(|moment| self.open_nodes.any_after(moment));
        from(for_pass)
            .map(|moment| passes.grid.first_after(moment))
            .into_iter()
            .chain(heartbeat)
            .fold(Moment::NEVER, Moment::min)
    }
}
