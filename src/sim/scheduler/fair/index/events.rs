//! Passes each event on to the rules, and keeps the index in step with what they do.

use super::IndexedScheduler;
use super::rounds::Rounds;
use crate::base::{Amount, AppId, ContainerId, Millis, NodeId, PartitionId, QueueId, UserId, prefetch};
use crate::model::{AppSpec, Cause, Demand, Queues};
use crate::sim::scheduler::{
    LeafLimits, Placement, PublishedLimits, Scheduler, UserLimit, View, Waiter, view_of_rules,
};
use crate::sim::state::{Ask, ClusterState, Container, End, InvalidRequest, Moment, Rejection, Step};

impl<const N: usize> IndexedScheduler<N> {
    #[cold]
    fn change_node(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        self.pass_skipped_rounds(state);
        self.rules.change_node(state, node);
        self.rounds = Rounds::restarted(self.rules.rounds);
        self.place_node(state, node);
        self.earmarked.follow(&self.rules, state, node);
        self.reset_pools(state);
    }

    #[inline(never)]
    fn note_skipped_walks(&mut self, state: &ClusterState<N>, since: Moment) {
        let on_heartbeats = self.open_nodes.count_between(since, state.clock.frontier());
        if let walks @ 1.. = on_heartbeats.saturating_add(self.walks_in_skipped_passes(state, since)) {
            self.rules.note_walks(state, walks, None);
        }
    }
}

impl<const N: usize> Scheduler<N> for IndexedScheduler<N> {
    fn node_joined(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        self.change_node(state, node);
    }

    fn node_left(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        self.change_node(state, node);
    }

    fn node_resized(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        self.need_round(state);
        self.rules.reset_pools(state);
        self.place_node(state, node);
        self.pools.iter_mut().for_each(|index| index.node_shrank(&state.nodes[node]));
        self.reset_pools(state);
    }

    fn reconfigure(&mut self, state: &mut ClusterState<N>, queues: &Queues) {
        let (Queues::Fair(file), first_event) = (queues, state.journal.len()) else { return };
        self.need_round(state);
        self.rules.reload(state, file);
        self.reset_pools(state);
        self.follow_demands(state, first_event);
        self.each_pool().for_each(|(index, pool)| index.outdate_attempt_shares(pool));
    }

    fn submit(&mut self, state: &mut ClusterState<N>, spec: &AppSpec, user: UserId) -> Result<Placement, Rejection> {
        self.need_round(state);
        if self.rules.convert_emptied_queues(state) {
            self.reset_pools(state);
        }
        let placement = self.rules.accept(state, spec, user);
        self.each_pool().for_each(|(index, pool)| index.add_new_queues(pool, state));
        placement
    }

    fn attempt_started(&mut self, state: &mut ClusterState<N>, app: AppId) {
        self.rules.attempt_started(state, app);
    }

    fn attempt_ended(&mut self, state: &mut ClusterState<N>, app: AppId) {
        self.need_round(state);
        self.each_pool().for_each(|(index, pool)| index.remove_attempt(pool, state, app));
        let (leaf, first_event) = (state.apps[app].queue, state.journal.len());
        self.rules.end_attempt(state, app);
        self.each_pool().for_each(|(index, pool)| index.attempt_removed(pool, state, leaf));
        self.follow_demands(state, first_event);
    }

    fn application_ended(&mut self, _: &mut ClusterState<N>, _: AppId) {}

    fn validate(&self, state: &ClusterState<N>, app: AppId, demand: &Demand) -> Result<PartitionId, InvalidRequest> {
        self.rules.validate(state, app, demand)
    }

    fn normalize(&self, state: &ClusterState<N>, leaf: QueueId, size: Amount<N>) -> Amount<N> {
        self.rules.normalize(state, leaf, size)
    }

    fn ask_changed(&mut self, state: &mut ClusterState<N>, app: AppId, ask: &Ask<N>, before: Option<&Ask<N>>) {
        self.need_round(state);
        self.rules.note_ask(state, app, ask);
        if let Some(before) = before.filter(|before| before.partition != ask.partition) {
            let (index, pool) = self.pool(before.partition);
            index.follow_attempt(pool, state, app);
        }
        let (index, pool) = self.pool(ask.partition);
        index.follow_attempt(pool, state, app);
        if ask.count == 0 || before.is_none_or(|before| before.size != ask.size) {
            self.force_reserved_heartbeats(state, app, ask.priority);
        }
    }

    fn locations_changed(&mut self, state: &mut ClusterState<N>, app: AppId) {
        self.look_again();
        self.each_pool().for_each(|(index, pool)| index.follow_locations(pool, state, app));
    }

    fn count_skipped_offers(&mut self, state: &mut ClusterState<N>) {
        let since = std::mem::replace(&mut self.counted_up_to, state.clock.frontier());
        if self.rules.pools[0].keeps_orders && state.may_grant {
            self.note_skipped_walks(state, since);
        }
        for (index, pool) in self.pools.iter_mut().zip(&mut self.rules.pools) {
            if index.is_counting(pool) {
                index.count_skipped(pool, state, &self.open_order, since);
            }
        }
    }

    fn master_called(&mut self, _: &ClusterState<N>, _: AppId) {}

    fn container_ended(&mut self, state: &mut ClusterState<N>, id: ContainerId) {
        let Container { app, asked, node, end, .. } = state.containers[id];
        let first_event = state.journal.len();
        self.need_round(state);
        self.rules.release(state, id);
        if state.journal.len() > first_event {
            self.follow_demands(state, first_event);
        }
        let (index, pool) = self.pool(asked);
        index.container_ended(pool, state, app);
        // One that finishes is reported by a heartbeat, which will do this.
        if end != Some(End::Finish) {
            self.place_node(state, node);
        }
    }

    fn drop_reservation(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        let held = state.unreserve(node);
        let (index, pool) = self.pool(held.asked);
        index.count_reservations(pool, state, held.app);
        self.place_node(state, node);
    }

    fn node_heartbeat(&mut self, state: &mut ClusterState<N>, node: NodeId) {
        self.heartbeat(state, node);
    }

    fn ceiling_lifted(&mut self, _: &mut ClusterState<N>) {
        self.look_again();
    }

    fn next_due(&mut self, state: &ClusterState<N>, horizon: Moment) -> Moment {
        let own = self.rounds.due.min(self.rules.preemption.next_kill());
        let mut own = own.min(self.earmarked.next_heartbeat());
        if self.passes.is_some() {
            own = own.min(self.next_pass(state));
        }
        own.min(self.next_useful_heartbeat(state, horizon.min(own)))
    }

    fn run_due(&mut self, state: &mut ClusterState<N>, due: Moment, victims: &mut Vec<ContainerId>) {
        match due.step() {
            Step::Kill => {}
            Step::Pass => return self.pass(state),
            _ => return self.round(state),
        }
        let first_event = state.journal.len();
        self.rules.kill(state, victims);
        self.follow_demands(state, first_event);
    }

    fn longest_silence(&self, state: &ClusterState<N>) -> Millis {
        self.rules.longest_silence(state)
    }

    fn prefetch(&self, app: AppId) {
        for (index, pool) in self.pools.iter().zip(&self.rules.pools) {
            index.prefetch(app);
            pool.attempts.get(app).map(prefetch);
        }
    }
}

impl<const N: usize> View<N> for IndexedScheduler<N> {
    view_of_rules!();

    fn user_limit(
        &self,
        state: &ClusterState<N>,
        leaf: QueueId,
        partition: PartitionId,
        user: UserId,
    ) -> Option<UserLimit<N>> {
        self.rules.user_limit(state, leaf, partition, user)
    }

    fn headroom(&self, state: &ClusterState<N>, app: AppId, partition: PartitionId) -> Amount<N> {
        self.rules.headroom(state, app, partition)
    }
}
