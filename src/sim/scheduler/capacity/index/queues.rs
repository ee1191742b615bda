//! What the index keeps for each queue, and how it is told that a queue is about to change.

use std::cell::Cell;
use std::ops::{Index, IndexMut};

use super::attempts_by_user::AttemptsByUser;
use super::child_order::ChildOrder;
use super::refusal_cache::RefusalCache;
use crate::base::{Amount, AppId, ByPartition, IdVec, PartitionId, QueueId};
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::limits::user_limit::{Load, Purpose};
use crate::sim::state::{ClusterState, Moment};

#[derive(Clone, Default)]
pub struct QueueIndexes<const N: usize>(IdVec<QueueId, QueueIndex<N>>);

#[derive(Clone)]
pub struct QueueIndex<const N: usize> {
    pub order: ChildOrder,
    pub refusal: RefusalCache<N>,
    /// The children that a preemption round has to look at, in order, and whether the queue is among its parent's.
    pub busy_children: Vec<QueueId>,
    pub is_busy: bool,

    // The rest is for leaves.
    pub attempts: AttemptsByUser,
    /// The attempts with an unmanaged AM, which sends heartbeats even before it is active.
    pub unmanaged: Vec<AppId>,
    /// Skipped AM heartbeats before this have had their effect.
    pub caught_up_to: Moment,
    user_limits: ByPartition<RecentLimits<N>>,
}

/// The last two user limits that were worked out, each with its load, the latest first. In a full leaf the load goes
/// back and forth between two values, as a container ends and another like it is granted.
type RecentLimits<const N: usize> = [Cell<Option<(Load<N>, Amount<N>)>>; 2];

impl<const N: usize> QueueIndexes<N> {
    /// Comes before a change in a queue's usage, requests or limits, which is a change in its ancestors' too.
    #[inline(always)]
    pub fn outdate(&mut self, rules: &mut CapacityScheduler<N>, state: &ClusterState<N>, queue: QueueId) {
        let Some(parent) = state.queues[queue].parent else { return };
        if parent != QueueId::ROOT {
            self.outdate_ancestor(rules, state, parent);
        }
        self.forget_refusal(rules, queue);
        if !std::mem::replace(&mut self[queue].order.default.is_listed, true) {
            self[parent].order.default.children.push(queue);
        }
        if state.partitions.len() > 1 && !std::mem::replace(&mut self[queue].order.labelled.is_listed, true) {
            self[parent].order.labelled.children.push(queue);
        }
    }

    /// Takes the recursion out of [`Self::outdate`], so that it can be inlined into every grant.
    fn outdate_ancestor(&mut self, rules: &mut CapacityScheduler<N>, state: &ClusterState<N>, queue: QueueId) {
        self.outdate(rules, state, queue);
    }

    /// Comes before the limits of a queue and all below it are worked out again. Some of them may be new.
    #[cold]
    pub fn before_update(&mut self, rules: &mut CapacityScheduler<N>, state: &ClusterState<N>, top: QueueId) {
        self.add_new_queues(state);
        self.outdate(rules, state, top);
        self.review_busy(rules, state, top);
        self.catch_up_on_master_heartbeats(rules, state, top);
        self[top].user_limits.iter_mut().for_each(|recent| *recent = Default::default());
        state.queues[top].children.iter().for_each(|&child| self.before_update(rules, state, child));
    }

    pub fn add_new_queues(&mut self, state: &ClusterState<N>) {
        let partitions = state.partitions.len();
        while self.0.len() < state.queues.len() {
            self.0.push(QueueIndex {
                order: ChildOrder::new(partitions),
                refusal: RefusalCache::default(),
                busy_children: Vec::new(),
                is_busy: false,
                attempts: AttemptsByUser::default(),
                unmanaged: Vec::new(),
                caught_up_to: Moment::FIRST,
                user_limits: ByPartition::filled(Default::default(), partitions),
            });
        }
    }

    /// The limit of a user of weight 1 under this load.
    #[inline]
    pub fn user_limit(
        &self,
        rules: &CapacityScheduler<N>,
        leaf: QueueId,
        partition: PartitionId,
        load: Load<N>,
        purpose: Purpose,
    ) -> Amount<N> {
        match self[leaf].user_limits[partition][0].get() {
            Some((known, limit)) if known == load && purpose == Purpose::Scheduling => limit,
            _ => self.other_user_limit(rules, leaf, partition, load, purpose),
        }
    }

    #[inline(never)]
    fn other_user_limit(
        &self,
        rules: &CapacityScheduler<N>,
        leaf: QueueId,
        partition: PartitionId,
        load: Load<N>,
        purpose: Purpose,
    ) -> Amount<N> {
        let work_out = || rules.tree[leaf].users.limit(partition, &load, purpose);
        if purpose != Purpose::Scheduling {
            return work_out();
        }
        let [latest, earlier] = &self[leaf].user_limits[partition];
        let limit = earlier.get().filter(|(known, _)| *known == load).map_or_else(work_out, |(_, limit)| limit);
        earlier.set(latest.replace(Some((load, limit))));
        limit
    }
}

impl<const N: usize> Index<QueueId> for QueueIndexes<N> {
    type Output = QueueIndex<N>;
    fn index(&self, queue: QueueId) -> &QueueIndex<N> {
        &self.0[queue]
    }
}

impl<const N: usize> IndexMut<QueueId> for QueueIndexes<N> {
    fn index_mut(&mut self, queue: QueueId) -> &mut QueueIndex<N> {
        &mut self.0[queue]
    }
}
