//! What makes the Capacity Scheduler fast. Nothing here decides anything: every grant comes from the [`rules`].
//!
//! Two things are saved. A walk passes over most of the tree ([`walk`], [`child_order`], [`refusal_cache`],
//! [`attempts_by_user`]). And most heartbeats and rounds never run ([`useful_heartbeats`], [`ready_requests`],
//! [`vetoes`], [`rounds`]), although whatever they would have left behind is made up for ([`retries`], [`offers`],
//! [`master_heartbeats`]). The same goes for the [`visits`] of [`passes`], and for the offers of [`multi_node`] placement.
//!
//! [`rules`]: super::rules

mod attempts_by_user;
mod child_order;
mod cycle;
mod events;
mod heartbeat;
mod master_heartbeats;
mod multi_node;
mod offers;
mod passes;
mod queues;
mod ready_requests;
mod refusal_cache;
mod retries;
mod rounds;
mod sorted;
mod span;
mod useful_heartbeats;
mod vetoes;
mod visits;
mod walk;

use self::attempts_by_user::{AttemptsByUser, Group};
use self::multi_node::PartitionOffers;
use self::queues::QueueIndexes;
use self::retries::Retries;
use self::rounds::Rounds;
use self::useful_heartbeats::UsefulHeartbeats;
use self::visits::Visits;
use super::rules::CapacityScheduler;
use super::rules::applications::rank::Rank;
use super::rules::offer::Pass;
use crate::base::{AppId, IdVec, QueueId};
use crate::sim::state::{Admission, ClusterState, Event};

#[derive(Clone)]
pub struct IndexedScheduler<const N: usize> {
    rules: CapacityScheduler<N>,
    queues: QueueIndexes<N>,
    /// Where each active attempt is listed in its leaf.
    groups: IdVec<AppId, Option<Group>>,
    /// Those of every partition but the default one.
    labelled_passes: Vec<Pass>,
    heartbeats: UsefulHeartbeats<N>,
    retries: Retries,
    rounds: Rounds,
    /// Only if every walk is for one node, and no container is killable.
    remembers_refusals: bool,
    /// Whether there is asynchronous scheduling, multi-node placement or lazy preemption.
    has_rare_actions: bool,
    /// Under asynchronous scheduling, the reserved nodes whose next visit must run.
    forced_visits: Option<Visits>,
    partition_offers: PartitionOffers,
}

impl<const N: usize> IndexedScheduler<N> {
    #[cold]
    pub fn new(rules: CapacityScheduler<N>, state: &ClusterState<N>) -> Self {
        let mut scheduler = Self {
            queues: QueueIndexes::default(),
            groups: IdVec::default(),
            labelled_passes: state.partitions.ids().skip(1).flat_map(|partition| Pass::of(state, partition)).collect(),
            heartbeats: UsefulHeartbeats::new(state, &rules),
            retries: Retries::default(),
            rounds: Rounds::default(),
            remembers_refusals: false,
            has_rare_actions: false,
            forced_visits: None,
            partition_offers: PartitionOffers::new(state.partitions.len()),
            rules,
        };
        scheduler.retries.follow(&scheduler.rules);
        scheduler.follow_timetable(state);
        state.nodes.ids().for_each(|node| scheduler.heartbeats.place(state, node, &scheduler.rules));
        scheduler.list_afresh(state);
        scheduler
    }

    /// Lets the rules change the requests, containers or reservations of one leaf.
    #[inline(always)]
    fn change_leaf(
        &mut self,
        state: &mut ClusterState<N>,
        leaf: QueueId,
        change: impl FnOnce(&mut CapacityScheduler<N>, &mut ClusterState<N>),
    ) {
        self.before_change(state);
        self.queues.outdate(&mut self.rules, state, leaf);
        // A change that empties Hadoop's cache undoes all that skipped AM heartbeats did, except a recount.
        let users = &self.rules.tree[leaf].users;
        let version = users.version();
        if users.has_uncounted_waiters() {
            self.queues.catch_up_on_master_heartbeats(&mut self.rules, state, leaf);
        }
        change(&mut self.rules, state);
        if self.rules.tree[leaf].users.version() != version {
            self.queues[leaf].caught_up_to = state.clock.frontier();
        }
    }

    /// Lets the rules start, end or unpark an attempt, which may make others in its leaf active.
    fn change_attempts(
        &mut self,
        state: &mut ClusterState<N>,
        app: AppId,
        change: &mut dyn FnMut(&mut Self, &mut ClusterState<N>),
    ) {
        let (leaf, first_event) = (state.apps[app].queue, state.journal.len());
        self.before_change(state);
        self.queues.outdate(&mut self.rules, state, leaf);
        self.queues.catch_up_on_master_heartbeats(&mut self.rules, state, leaf);
        change(self, state);
        self.queues.review_busy(&self.rules, state, leaf);
        self.list_activated(state, first_event);
    }

    /// Lists the attempts that the journal shows to have become active.
    fn list_activated(&mut self, state: &ClusterState<N>, first_event: usize) {
        for event in &state.journal[first_event..] {
            if let &Event::DemandChanged(app) = event {
                self.regroup(state, app);
            }
        }
    }

    /// Follows a refresh, which may have changed any order.
    #[cold]
    fn list_afresh(&mut self, state: &ClusterState<N>) {
        self.queues.add_new_queues(state);
        self.rounds = Rounds::default();
        let CapacityScheduler { settings, lazy, timetable, multi_node, .. } = &self.rules;
        let is_lazy = settings.preemption.is_lazy || lazy.is_in_use();
        self.remembers_refusals = multi_node.is_none() && !is_lazy;
        self.has_rare_actions = timetable.is_some() || multi_node.is_some() || is_lazy;
        for id in state.queues.ids() {
            let queue = &mut self.queues[id];
            (queue.attempts, queue.busy_children, queue.is_busy) = (AttemptsByUser::default(), Vec::new(), false);
        }
        for queue in state.queues.ids() {
            self.queues.outdate(&mut self.rules, state, queue);
            self.queues.review_busy(&self.rules, state, queue);
            for app in Vec::from_iter(self.rules.tree[queue].active.iter().copied()) {
                *self.groups.grow_to(app) = None;
                self.regroup(state, app);
                self.retries.forget_moments(app);
            }
        }
    }

    /// Follows a change in whether an attempt is active, has requests or has reservations.
    fn regroup(&mut self, state: &ClusterState<N>, id: AppId) {
        let (app, attempt) = (&state.apps[id], &self.rules.attempts[id]);
        let new = (app.admission == Admission::Active).then(|| Group::of(app, attempt.user));
        let old = std::mem::replace(self.groups.grow_to(id), new);
        if old != new {
            let attempts = &mut self.queues[app.queue].attempts;
            if let Some(group) = old {
                attempts.remove(group, attempt.rank);
            }
            if let Some(group) = new {
                attempts.insert(group, attempt.rank);
            }
        }
    }

    #[inline]
    fn rerank(&mut self, leaf: QueueId, old: Rank, new: Rank) {
        if let Some(group) = self.groups[old.app] {
            self.queues[leaf].attempts.rerank(group, old, new);
        }
    }
}
