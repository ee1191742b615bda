//! Which pending attempts the AM limits let become active (`AbstractLeafQueue.activateApplications`).

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::rank::Rank;
use crate::base::{Amount, AppId, IdVec, PartitionId, QueueId};
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::limits::users::UserSlot;
use crate::sim::state::{Admission, ClusterState};

/// A leaf's pending attempts. Those with the same user, AM size and partition are kept together, because if the first of
/// them does not fit the AM limits, no later one does.
#[derive(Clone, Debug, Default)]
pub struct PendingAttempts<const N: usize>(Vec<(Kind<N>, BTreeSet<Rank>)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Kind<const N: usize> {
    user: UserSlot,
    partition: PartitionId,
    size: Amount<N>,
}

impl<const N: usize> PendingAttempts<N> {
    pub fn ranks(&self) -> impl Iterator<Item = Rank> {
        self.0.iter().flat_map(|(_, ranks)| ranks.iter().copied())
    }

    /// The first of each kind. Among them is each user's attempt of the highest priority.
    pub fn heads(&self) -> impl Iterator<Item = Rank> {
        self.0.iter().filter_map(|(_, ranks)| ranks.first().copied())
    }

    fn of_kind(&mut self, kind: Kind<N>) -> &mut BTreeSet<Rank> {
        let place = self.0.iter().position(|(other, _)| *other == kind).unwrap_or_else(|| {
            self.0.push((kind, BTreeSet::new()));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }
}

impl<const N: usize> CapacityScheduler<N> {
    pub fn make_pending(&mut self, state: &mut ClusterState<N>, app: AppId) {
        let (leaf, kind) = (state.apps[app].queue, self.kind(app));
        state.admit(app, Admission::Pending);
        self.tree[leaf].users.count_attempts(kind.user, 1, 0);
        self.tree[leaf].pending.of_kind(kind).insert(Rank::fifo(app, state.apps[app].priority));
        if self.rounding.calculator.any_positive(self.tree.comparator.base) {
            self.activate(state, leaf);
        }
    }

    pub fn withdraw_pending(&mut self, state: &ClusterState<N>, app: AppId) {
        let kind = self.kind(app);
        self.tree[state.apps[app].queue].pending.of_kind(kind).remove(&Rank::fifo(app, state.apps[app].priority));
    }

    pub fn make_active(&mut self, state: &mut ClusterState<N>, app: AppId) {
        self.tree[state.apps[app].queue].users.count_attempts(self.attempts[app].user, -1, 1);
        self.count_master(state, app, 1);
        state.admit(app, Admission::Active);
        self.add_to_order(state, app);
    }

    /// Adds the attempt's AM to its leaf's and its user's AM usage, or with -1 takes it away.
    pub fn count_master(&mut self, state: &ClusterState<N>, app: AppId, sign: i64) {
        let Kind { user, partition, size } = self.kind(app);
        let leaf = &mut self.tree[state.apps[app].queue];
        leaf.parts[partition].am_used += size * sign;
        leaf.users.add_am(user, partition, size * sign);
    }

    fn kind(&self, app: AppId) -> Kind<N> {
        let attempt = &self.attempts[app];
        Kind { user: attempt.user, partition: attempt.am_partition, size: attempt.am_charge }
    }

    /// Goes through the pending attempts by priority and number, passing over those that do not fit.
    /// A leaf's first AM is let in whatever its size. This runs when an attempt starts or ends and at an update of the
    /// queues, never on a heartbeat.
    pub fn activate(&mut self, state: &mut ClusterState<N>, leaf: QueueId) {
        self.set_am_limits(state, leaf);
        self.tree[leaf].pending.0.retain(|(_, ranks)| !ranks.is_empty());
        let kinds = self.tree[leaf].pending.0.iter().enumerate();
        let mut heads: BinaryHeap<_> =
            kinds.filter_map(|(index, (_, ranks))| Some(Reverse((*ranks.first()?, index)))).collect();
        let mut user_limits = IdVec::<PartitionId, Option<Amount<N>>>::default();
        while let Some(Reverse((rank, index))) = heads.pop() {
            let (queue, calculator) = (&self.tree[leaf], self.rounding.calculator);
            let Kind { user, partition, size } = queue.pending.0[index].0;
            let part = &queue.parts[partition];
            let is_first = queue.active.is_empty() || !calculator.any_positive(part.am_used);
            if !is_first && !self.is_within_am_limit(part.am_used + size, part.am_limit) {
                continue;
            }
            // Hadoop works this out for the first user to get here, and applies it to all.
            let user_limit = *user_limits
                .grow_to(partition)
                .get_or_insert_with(|| self.user_am_limit(leaf, partition, queue.users.get(user).weight));
            if !is_first
                && !self.is_within_am_limit(queue.users.get(user).holdings[partition].am_used + size, user_limit)
            {
                continue;
            }
            let ranks = &mut self.tree[leaf].pending.0[index].1;
            ranks.pop_first();
            heads.extend(ranks.first().map(|&next| Reverse((next, index))));
            self.make_active(state, rank.app);
        }
    }
}
