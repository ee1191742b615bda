//! Keeping the index in step under asynchronous scheduling, where a visit does what a heartbeat otherwise would.

use super::IndexedScheduler;
use super::visits::Visits;
use crate::base::NodeId;
use crate::sim::scheduler::capacity::rules::passes::ONE_PROPOSAL;
use crate::sim::state::{ClusterState, Event, Moment};

impl<const N: usize> IndexedScheduler<N> {
    /// A heartbeat under asynchronous scheduling or multi-node placement. Room that it frees matters to other offers.
    #[inline(never)]
    pub fn report_containers(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        if state.journal.contains(&Event::RoomFreed) {
            self.before_change(state);
        }
        if self.rules.timetable.is_none() {
            return self.offer_partition(state, node, self.rules.settings.per_heartbeat);
        }
        self.apply_skipped_walks(state);
        self.follow_room(state, node);
    }

    /// Follows a container's end, after which the node's next offer must not be skipped.
    pub fn follow_room(&mut self, state: &ClusterState<N>, node: NodeId) {
        self.heartbeats.place(state, node, &self.rules);
        if let Some(forced) = self.forced_visits.as_mut().filter(|_| state.nodes[node].reservation.is_some()) {
            forced.insert(node);
        }
    }

    pub fn visit_node(&mut self, state: &mut ClusterState<N>, visit: Moment) {
        let Some((timetable, forced)) = self.rules.timetable.as_ref().zip(self.forced_visits.as_mut()) else { return };
        let node = timetable.node_at(visit);
        forced.remove(node);
        match self.rules.multi_node {
            Some(_) => self.offer_partition(state, node, ONE_PROPOSAL),
            None => self.offer_node(state, node, ONE_PROPOSAL),
        }
    }

    /// Has the reserved node's next heartbeat or visit run.
    #[inline]
    pub fn force_offer(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        match &mut self.forced_visits {
            Some(forced) => forced.insert(node),
            None => state.forced_heartbeats.push(node),
        }
    }

    /// Follows a node's joining or leaving, which moves every other's visits. Those so far are counted first.
    #[cold]
    pub fn follow_timetable(&mut self, state: &ClusterState<N>) {
        let Some(timetable) = self.rules.timetable.clone() else { return };
        let reserved = || state.nodes.enumerate().filter_map(|(id, node)| Some((id, node.reservation?)));
        for (node, reservation) in reserved() {
            self.count_reserved_offers(state, reservation.app, node);
            let skipped = self.retries.take_skipped(state, reservation.app, node);
            self.rules.attempts[reservation.app].counters(reservation.priority).retries += skipped;
        }
        self.retries.follow(&self.rules);
        self.forced_visits = Some(Visits::of(&timetable, reserved().map(|(node, _)| node)));
        self.heartbeats.follow_timetable(&timetable);
        state.nodes.ids().for_each(|node| self.heartbeats.place(state, node, &self.rules));
    }

    /// What is due beyond rounds and the offers of open nodes: a forced visit, a sort, an offer that drops a silent node, or
    /// that of a reserved node which has room by lazy preemption. That last comes and goes with the usage of the reservation's leaf.
    #[inline(never)]
    pub fn next_rare_action(&mut self, state: &ClusterState<N>) -> Moment {
        let (now, after_silence) = (state.clock.frontier(), self.next_offer_after_silence(state));
        let forced = self.forced_visits.as_ref().and_then(|forced| forced.first_after(now));
        let with_room = state.killable.iter().filter(|_| self.rules.multi_node.is_none()).filter_map(|&container| {
            let node = state.containers[container].node;
            let reservation = state.nodes[node].reservation.as_ref()?;
            let ask = state.apps[reservation.app].ask(reservation.priority)?;
            self.rules.would_fit(state, node, reservation, ask).then(|| match &self.rules.timetable {
                Some(timetable) => Visits::of(timetable, [node]).first_after(now),
                None => Some(state.nodes[node].heartbeats.first_after(now)),
            })?
        });
        with_room.chain(forced).chain(after_silence).fold(self.next_sort(state), Moment::min)
    }
}
