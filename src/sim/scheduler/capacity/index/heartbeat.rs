//! A heartbeat or a visit that does run, and keeping the index in step with what it grants and reserves.

use super::IndexedScheduler;
use super::useful_heartbeats::is_wanted;
use crate::base::{AppId, NodeId};
use crate::model::Locality;
use crate::model::capacity::PerHeartbeat;
use crate::sim::scheduler::Scheduler;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::offer::{Action, Allowance, Pass, Proposal};
use crate::sim::state::{ClusterState, Reservation};

impl<const N: usize> IndexedScheduler<N> {
    #[inline(always)]
    pub fn offer_node(&mut self, state: &mut ClusterState<N>, node: NodeId, limits: PerHeartbeat) {
        self.apply_skipped_walks(state);
        let is_open = state.nodes[node].reservation.is_none_or(|reservation| {
            self.serve_reservation(state, node, &reservation);
            self.rules.goes_on_after_reservation(&state.nodes[node])
        });
        if is_open && is_wanted(state, state.nodes[node].partition) {
            self.offer(state, node, limits);
        }
        self.heartbeats.place(state, node, &self.rules);
    }

    fn offer(&mut self, state: &mut ClusterState<N>, node: NodeId, limits: PerHeartbeat) {
        let (partition, now) = (state.nodes[node].partition, state.clock.frontier());
        let mut allowance = Allowance::new(limits, self.rules.most_offers);
        while self.rules.has_room_for_any(&state.nodes[node]) && state.may_grant {
            self.begin_walk(state);
            let found = Pass::of(state, partition).find_map(|pass| Some((pass, self.walk(state, node, pass)?)));
            self.rules.report_holding_out(state);
            let Some((pass, proposal)) = found else { return self.heartbeats.end_failed_walk(partition, now) };
            let is_accepted = self.accepts(state, pass, &proposal);
            if is_accepted {
                self.commit(state, &proposal);
            } else if self.vetoed(state, &proposal) {
                return;
            }
            if !allowance.spend(&proposal, !is_accepted) {
                return;
            }
        }
    }

    #[inline(always)]
    pub fn accepts(&mut self, state: &ClusterState<N>, pass: Pass, proposal: &Proposal) -> bool {
        let leaf = state.apps[proposal.app].queue;
        let load = self.rules.tree[leaf].users.read(pass.partition, pass.purpose());
        let user_limit = self.queues.user_limit(&self.rules, leaf, pass.partition, load, pass.purpose());
        if self.rules.resets_offers(proposal) {
            self.retries.restart_offers(proposal.app, proposal.priority, state.clock.frontier());
        }
        self.rules.accepts(state, pass, proposal, user_limit)
    }

    /// Returns whether further walks for the node would only repeat this one, and leave no trace.
    #[cold]
    fn vetoed(&mut self, state: &ClusterState<N>, proposal: &Proposal) -> bool {
        let would_repeat = proposal.locality == Locality::Node && !self.heartbeats.has_moved_a_counter();
        // While its own count of offers moves, the next cycle of heartbeats need not be like the last.
        let offers = self.rules.attempts[proposal.app].counted(proposal.priority).offers;
        if CapacityScheduler::counts_offers(state, proposal.app) && offers < self.rules.most_offers {
            self.before_change(state);
        }
        let (partition, now) = (state.nodes[proposal.node].partition, state.clock.frontier());
        self.heartbeats.end_vetoed_walk(partition, now, (proposal.app, proposal.priority));
        would_repeat
    }

    #[inline(always)]
    pub fn commit(&mut self, state: &mut ClusterState<N>, proposal: &Proposal) {
        let &Proposal { app, priority, node, action, .. } = proposal;
        self.change_leaf(state, state.apps[app].queue, |rules, state| rules.commit(state, proposal));
        match action {
            Action::Grant | Action::Retry(_) => {}
            Action::Swap(reserved) => self.reservation_dropped(state, app, reserved),
            Action::Reserve => {
                self.retries.reserved(state, app, priority, node);
                self.regroup(state, app);
            }
        }
        if state.apps[app].ask(priority).is_none() {
            self.force_reserved_offers(state, app, priority);
            self.regroup(state, app);
        }
        self.kill_victims(state);
    }

    #[inline]
    fn kill_victims(&mut self, state: &mut ClusterState<N>) {
        while let Some(victim) = self.rules.lazy.kill_next(state) {
            self.container_ended(state, victim);
            self.follow_room(state, state.containers[victim].node);
        }
    }

    pub fn serve_reservation(&mut self, state: &mut ClusterState<N>, node: NodeId, reservation: &Reservation<N>) {
        let &Reservation { app, priority, .. } = reservation;
        let ask = state.apps[app].ask(priority);
        let is_last = ask.is_some_and(|ask| ask.count == 1);
        // The level matters only to a grant. Looking it up here counts the offers that it depends on.
        let fitting = ask.filter(|ask| self.rules.would_fit(state, node, reservation, ask));
        let is_at_ceiling = fitting.is_some() && !state.may_grant;
        if let Some(ask) = fitting.filter(|_| CapacityScheduler::counts_offers(state, app)) {
            self.level(state, app, ask, node);
        }
        self.count_reserved_offers(state, app, node);
        self.change_leaf(state, state.apps[app].queue, |rules, state| {
            rules.serve_reservation(state, node, reservation)
        });
        if state.nodes[node].reservation.is_some() {
            self.rules.attempts[app].counters(priority).retries += self.retries.take_skipped(state, app, node);
            if is_at_ceiling {
                self.force_offer(state, node);
            }
            return;
        }
        self.retries.unreserved(app, node, state.clock.frontier());
        self.regroup(state, app);
        if is_last {
            self.force_reserved_offers(state, app, priority);
        }
        self.kill_victims(state);
    }

    pub fn reservation_dropped(&mut self, state: &ClusterState<N>, app: AppId, node: NodeId) {
        self.count_reserved_offers(state, app, node);
        self.retries.unreserved(app, node, state.clock.frontier());
        self.regroup(state, app);
        self.heartbeats.place(state, node, &self.rules);
    }

    /// Has the next offer of each node that is reserved for a request run, because the request has gone or changed size.
    pub fn force_reserved_offers(&mut self, state: &mut ClusterState<N>, app: AppId, priority: i32) {
        for place in 0..state.apps[app].reservations.len() {
            let node = state.apps[app].reservations[place];
            if state.nodes[node].reservation.is_some_and(|reservation| reservation.priority == priority) {
                self.force_offer(state, node);
            }
        }
    }
}
