//! Passes each event on to the rules, and keeps the index in step with what they do.

use super::IndexedScheduler;
use crate::base::{Amount, AppId, ContainerId, Millis, NodeId, PartitionId, QueueId, UserId, prefetch};
use crate::model::{AppSpec, Cause, Demand, Queues};
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::limits::user_limit::Purpose;
use crate::sim::scheduler::{
    LeafLimits, Placement, PublishedLimits, Scheduler, UserLimit, View, Waiter, view_of_rules,
};
use crate::sim::state::{Admission, Ask, ClusterState, Container, InvalidRequest, Moment, Rejection, Step};

impl<const N: usize> IndexedScheduler<N> {
    /// Lets the rules take in a change of a node, which updates every queue.
    #[cold]
    fn change_node(
        &mut self,
        state: &mut ClusterState<N>,
        node: NodeId,
        change: fn(&mut CapacityScheduler<N>, &mut ClusterState<N>, NodeId),
    ) {
        let first_event = state.journal.len();
        self.before_change(state);
        self.queues.before_update(&mut self.rules, state, QueueId::ROOT);
        change(&mut self.rules, state, node);
        self.follow_timetable(state);
        self.heartbeats.place(state, node, &self.rules);
        self.list_activated(state, first_event);
    }
}

impl<const N: usize> Scheduler<N> for IndexedScheduler<N> {
    fn node_joined(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        self.change_node(state, node, CapacityScheduler::node_joined);
    }

    fn node_left(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        self.change_node(state, node, CapacityScheduler::node_left);
    }

    fn node_resized(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        self.change_node(state, node, CapacityScheduler::node_resized);
    }

    #[cold]
    fn reconfigure(&mut self, state: &mut ClusterState<N>, queues: &Queues) {
        self.before_change(state);
        // Each queue in turn, so as to reach removed ones, which may come back.
        for queue in state.queues.ids().filter(|&queue| queue == QueueId::ROOT || state.queues[queue].is_leaf) {
            self.queues.before_update(&mut self.rules, state, queue);
        }
        self.rules.reconfigure(state, queues);
        self.list_afresh(state);
    }

    fn submit(&mut self, state: &mut ClusterState<N>, spec: &AppSpec, user: UserId) -> Result<Placement, Rejection> {
        let first_event = state.journal.len();
        self.before_change(state);
        let placement =
            self.rules.accept(state, spec, user, &mut |rules, state, top| self.queues.before_update(rules, state, top));
        self.list_activated(state, first_event);
        placement
    }

    fn attempt_started(&mut self, state: &mut ClusterState<N>, app: AppId) {
        self.change_attempts(state, app, &mut |this, state| this.rules.start_attempt(state, app));
        if state.apps[app].is_unmanaged() {
            self.queues[state.apps[app].queue].unmanaged.push(app);
        }
    }

    fn attempt_ended(&mut self, state: &mut ClusterState<N>, app: AppId) {
        let mut unparked = Vec::new();
        self.change_attempts(state, app, &mut |this, state| {
            if let Some(group) = this.groups.grow_to(app).take() {
                this.queues[state.apps[app].queue].attempts.remove(group, this.rules.attempts[app].rank);
            }
            if state.apps[app].is_unmanaged() {
                this.queues[state.apps[app].queue].unmanaged.retain(|&other| other != app);
            }
            unparked = this.rules.end_attempt(state, app);
        });
        self.retries.attempt_ended(app);
        for app in unparked {
            self.change_attempts(state, app, &mut |this, state| this.rules.unpark(state, app));
        }
    }

    fn application_ended(&mut self, state: &mut ClusterState<N>, app: AppId) {
        self.change_leaf(state, state.apps[app].queue, |rules, state| rules.application_ended(state, app));
    }

    fn validate(&self, state: &ClusterState<N>, app: AppId, demand: &Demand) -> Result<PartitionId, InvalidRequest> {
        self.rules.validate(state, app, demand)
    }

    fn normalize(&self, state: &ClusterState<N>, leaf: QueueId, size: Amount<N>) -> Amount<N> {
        self.rules.normalize(state, leaf, size)
    }

    fn ask_changed(&mut self, state: &mut ClusterState<N>, app: AppId, ask: &Ask<N>, before: Option<&Ask<N>>) {
        let leaf = state.apps[app].queue;
        // Under size-based weight, a request can make a pending attempt active.
        if state.apps[app].admission == Admission::Pending {
            self.queues.catch_up_on_master_heartbeats(&mut self.rules, state, leaf);
        }
        self.change_leaf(state, leaf, |rules, state| rules.ask_changed(state, app, ask, before));
        if ask.count == 0 || before.is_none_or(|before| before.size != ask.size) {
            self.force_reserved_offers(state, app, ask.priority);
        }
        self.regroup(state, app);
    }

    fn locations_changed(&mut self, state: &mut ClusterState<N>, _: AppId) {
        if self.rules.multi_node.is_some() { self.before_change(state) } else { self.heartbeats.look_again() }
    }

    fn count_skipped_offers(&mut self, state: &mut ClusterState<N>) {
        self.count_skipped_walks(state);
    }

    fn master_called(&mut self, state: &ClusterState<N>, app: AppId) {
        self.rules.master_called(state, app);
    }

    fn container_ended(&mut self, state: &mut ClusterState<N>, container: ContainerId) {
        let Container { app, queue, priority, size, collected, .. } = state.containers[container];
        // The request of a container that was never collected is put back, with that container's size.
        if !collected && state.apps[app].ask(priority).is_none_or(|ask| ask.size != size) {
            self.force_reserved_offers(state, app, priority);
        }
        self.change_leaf(state, queue, |rules, state| rules.container_ended(state, container));
        if !collected {
            self.regroup(state, app);
        }
        if self.forced_visits.is_some() {
            self.follow_room(state, state.containers[container].node);
        }
    }

    fn drop_reservation(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        let Some(app) = state.nodes[node].reservation.map(|reservation| reservation.app) else { return };
        self.change_leaf(state, state.apps[app].queue, |rules, state| rules.drop_reservation(state, node));
        self.reservation_dropped(state, app, node);
    }

    fn node_heartbeat(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        match self.rules.timetable.is_some() || self.rules.multi_node.is_some() {
            true => self.report_containers(state, node),
            false => self.offer_node(state, node, self.rules.settings.per_heartbeat),
        }
    }

    fn ceiling_lifted(&mut self, state: &mut ClusterState<N>) {
        self.before_change(state);
    }

    fn next_due(&mut self, state: &ClusterState<N>, horizon: Moment) -> Moment {
        let mut own = self.next_round(state);
        if self.has_rare_actions {
            own = own.min(self.next_rare_action(state));
        }
        own.min(self.next_useful_heartbeat(state, horizon.min(own)))
    }

    fn run_due(&mut self, state: &mut ClusterState<N>, due: Moment, victims: &mut Vec<ContainerId>) {
        match due.step() {
            Step::Pass => self.visit_node(state, due),
            Step::NodeSort => self.sort_nodes(state),
            _ => self.run_round(state, victims),
        }
    }

    fn longest_silence(&self, state: &ClusterState<N>) -> Millis {
        self.rules.longest_silence(state)
    }

    fn prefetch(&self, app: AppId) {
        self.rules.attempts.get(app).map(prefetch);
    }
}

/// The reports ask for the user limit after nearly every change, so that answer is shared with the walks.
impl<const N: usize> View<N> for IndexedScheduler<N> {
    view_of_rules!();

    fn user_limit(
        &self,
        _: &ClusterState<N>,
        leaf: QueueId,
        partition: PartitionId,
        user: UserId,
    ) -> Option<UserLimit<N>> {
        let load = self.rules.tree[leaf].users.load(partition, Purpose::Scheduling);
        let limit = self.queues.user_limit(&self.rules, leaf, partition, load, Purpose::Scheduling);
        self.rules.against_limit(leaf, partition, user, limit)
    }

    fn headroom(&self, state: &ClusterState<N>, app: AppId, partition: PartitionId) -> Amount<N> {
        let app = &state.apps[app];
        self.rules.headroom_within(state, app.queue, partition, self.user_limit(state, app.queue, partition, app.user))
    }
}
