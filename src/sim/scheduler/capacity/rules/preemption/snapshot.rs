//! The queues in every partition, as a round finds them (`TempQueuePerPartition`).

use std::collections::BTreeSet;

use super::choice::{Candidate, Debts};
use crate::base::sorted_by_key;
use crate::base::{Amount, AppId, Id, IdVec, PartitionId, QueueId};
use crate::model::Rule;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::limits::user_limit::Purpose;
use crate::sim::scheduler::capacity::rules::limits::users::UserSlot;
use crate::sim::scheduler::java;
use crate::sim::state::ClusterState;

/// The queues and attempts that a round looks at.
pub trait Scope<const N: usize> {
    /// A parent's children, in order. Any that has no attempt may be left out, as it neither takes nor gives anything.
    fn children<'a>(&'a self, state: &'a ClusterState<N>, parent: QueueId) -> &'a [QueueId];

    /// Adds a leaf's `active` attempts to `list`. Any that has no request may be left out.
    fn list_attempts(&self, leaf: QueueId, active: &BTreeSet<AppId>, list: &mut Vec<AppId>);

    /// Whether a leaf's backlog is ranked even when no attempt there could have to give anything to another.
    fn ranks_every_backlog(&self) -> bool;
}

/// The scope that leaves nothing out, as in Hadoop.
pub struct Everything;

impl<const N: usize> Scope<N> for Everything {
    fn children<'a>(&'a self, state: &'a ClusterState<N>, parent: QueueId) -> &'a [QueueId] {
        &state.queues[parent].children
    }

    fn list_attempts(&self, _: QueueId, active: &BTreeSet<AppId>, list: &mut Vec<AppId>) {
        list.extend(active);
    }

    fn ranks_every_backlog(&self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Default)]
pub struct Snapshot<const N: usize> {
    /// The labels in the order of a Java hash table, then the default partition.
    pub order: Vec<PartitionId>,
    /// Depth first. A managed parent with no children yet is taken for one.
    pub leaves: Vec<QueueId>,
    /// Each parent with its children, depth first.
    pub families: Vec<(QueueId, Vec<QueueId>)>,
    pub queues: IdVec<PartitionId, IdVec<QueueId, Figures<N>>>,
    /// The queues that came first in line for more, in that order.
    pub underserved: IdVec<PartitionId, Vec<QueueId>>,
    // Working space for one leaf: its attempts, their users, and what each user has pending, gross and net.
    attempts: Vec<AppId>,
    users: Vec<UserSlot>,
    pending_by_user: Vec<Option<(Amount<N>, Amount<N>)>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Figures<const N: usize> {
    /// Reservations included.
    pub used: Amount<N>,
    /// The part of that which lazy preemption has marked.
    pub killable: Amount<N>,
    pub guarantee: Amount<N>,
    pub maximum: Amount<N>,
    pub absolute: f32,
    /// Zero unless its parent orders by priority.
    pub priority: i32,
    pub is_childless: bool,
    /// What active attempts ask for, as far as their users' limits allow.
    pub pending: Amount<N>,
    /// The same, less what they have reserved.
    pub net_pending: Amount<N>,
    /// What it holds beyond its guarantee, and cannot or can be made to give up.
    pub untouchable_extra: Amount<N>,
    pub preemptable_extra: Amount<N>,
    /// Whether a leaf at or below it allows preemption and is beyond the dead zone.
    pub has_victims: bool,
    pub is_underserved: bool,
    pub ideal: Amount<N>,
    /// What a leaf is to give up in this round.
    pub owes: Amount<N>,
}

impl<const N: usize> Snapshot<N> {
    pub fn debts(&self, state: &ClusterState<N>, leaf: QueueId) -> Debts<N> {
        let owed = self.order.iter().map(|&partition| (partition, self.queues[partition][leaf].owes));
        if owed.clone().all(|(_, owes)| owes.is_zero()) {
            return Debts::new();
        }
        owed.filter(|&(_, owes)| state.calculator.compare(state.cluster, owes, Amount::ZERO).is_gt()).collect()
    }

    /// Blanks what the last round wrote, which costs less than new tables would.
    fn wipe(&mut self, state: &ClusterState<N>, keeps_underserved: bool) {
        for partition in state.partitions.ids() {
            let queues = self.queues.grow_to(partition);
            queues.grow_to(QueueId::from_index(state.queues.len() - 1));
            self.families
                .iter()
                .flat_map(|(_, children)| children)
                .for_each(|&child| queues[child] = Figures::default());
            self.underserved.grow_to(partition).retain(|_| keeps_underserved);
        }
        self.families.clear();
        self.leaves.clear();
    }

    /// Credits a leaf with a container that an earlier selector chose.
    pub fn credit(&mut self, state: &ClusterState<N>, chosen: &Candidate<N>) {
        let owes = &mut self.queues[chosen.partition][chosen.leaf].owes;
        *owes = less_if_greater(state, *owes, chosen);
    }
}

/// Hadoop credits a container only against an amount that is strictly greater.
pub fn less_if_greater<const N: usize>(state: &ClusterState<N>, amount: Amount<N>, chosen: &Candidate<N>) -> Amount<N> {
    let is_greater = state.calculator.compare(state.partitions[chosen.partition].total, amount, chosen.size).is_gt();
    if is_greater { amount - chosen.size } else { amount }
}

impl<const N: usize> CapacityScheduler<N> {
    pub fn snapshot(&mut self, state: &ClusterState<N>, scope: &dyn Scope<N>) -> Snapshot<N> {
        let mut snapshot = std::mem::take(&mut self.monitor.last_snapshot);
        if snapshot.order.is_empty() {
            snapshot.order = partitions_in_order(state);
        }
        snapshot.wipe(state, self.follows(Rule::UnderservedForGood));
        self.list_queues(state, scope, QueueId::ROOT, &mut snapshot);
        for partition in state.partitions.ids() {
            self.take_figures(state, scope, QueueId::ROOT, partition, &mut snapshot);
            for &queue in &snapshot.underserved[partition] {
                snapshot.queues[partition][queue].is_underserved = true;
            }
        }
        snapshot
    }

    fn list_queues(&self, state: &ClusterState<N>, scope: &dyn Scope<N>, queue: QueueId, snapshot: &mut Snapshot<N>) {
        if self.counts_as_leaf(state, queue) {
            return snapshot.leaves.push(queue);
        }
        let children = scope.children(state, queue);
        snapshot.families.push((queue, children.to_vec()));
        children.iter().for_each(|&child| self.list_queues(state, scope, child, snapshot));
    }

    fn take_figures(
        &mut self,
        state: &ClusterState<N>,
        scope: &dyn Scope<N>,
        queue: QueueId,
        partition: PartitionId,
        snapshot: &mut Snapshot<N>,
    ) {
        let (calculator, total) = (state.calculator, state.partitions[partition].total);
        let (effective, is_shared) =
            (self.tree.part(queue, partition).effective, !state.partitions[partition].exclusive);
        let has_no_maximum = is_shared && (effective.maximum.is_zero() || self.follows(Rule::PreemptionByFractions));
        let mut own = Figures {
            used: state.account(queue, partition).held(),
            killable: self.lazy.killable(queue, partition),
            guarantee: effective.guarantee,
            maximum: if has_no_maximum { total } else { effective.maximum },
            absolute: effective.absolute,
            is_childless: state.queues[queue].children.is_empty(),
            ..Figures::default()
        };
        if own.is_childless {
            (own.pending, own.net_pending) = self.pending_within_user_limits(state, scope, queue, partition, snapshot);
        } else {
            for &id in scope.children(state, queue) {
                self.take_figures(state, scope, id, partition, snapshot);
                let child = &mut snapshot.queues[partition][id];
                if self.tree[queue].settings.orders_by_priority {
                    child.priority = self.tree[id].settings.priority;
                }
                own.pending += child.pending;
                own.net_pending += child.net_pending;
                own.preemptable_extra += child.preemptable_extra;
                own.has_victims |= child.has_victims;
            }
        }
        let extra = calculator.max(total, own.used - own.guarantee, Amount::ZERO);
        if !own.is_childless {
            if calculator.compare(total, own.preemptable_extra, extra).is_lt() {
                own.untouchable_extra = extra - own.preemptable_extra;
            }
            own.preemptable_extra = calculator.min(total, own.preemptable_extra, extra);
        } else if self.tree[queue].settings.preemption_disabled {
            own.untouchable_extra = extra;
        } else {
            let dead_zone = own.guarantee.scale(1.0 + self.settings.preemption.dead_zone);
            own.preemptable_extra = extra;
            own.has_victims = calculator.compare(state.cluster, own.used, dead_zone).is_gt();
        }
        snapshot.queues[partition][queue] = own;
    }

    /// A leaf's `pending` and `net_pending` (`getTotalPendingResourcesConsideringUserLimit`).
    fn pending_within_user_limits(
        &mut self,
        state: &ClusterState<N>,
        scope: &dyn Scope<N>,
        leaf: QueueId,
        partition: PartitionId,
        snapshot: &mut Snapshot<N>,
    ) -> (Amount<N>, Amount<N>) {
        let (queue, Snapshot { attempts, users, pending_by_user, .. }) = (&mut self.tree[leaf], snapshot);
        let mut sums = (Amount::ZERO, Amount::ZERO);
        if queue.active.is_empty() {
            return sums;
        }
        // The read fills Hadoop's cache even if nothing is pending.
        let load = queue.users.read(partition, Purpose::Scheduling);
        scope.list_attempts(leaf, &queue.active, attempts);
        if attempts.is_empty() {
            return sums;
        }
        for app in attempts.drain(..) {
            let (attempt, pending) = (&self.attempts[app], state.apps[app].pending_in(partition));
            let net = (pending - attempt.reserved[partition]).non_negative();
            if pending_by_user.len() <= attempt.user {
                pending_by_user.resize(attempt.user + 1, None);
            }
            let own = pending_by_user[attempt.user].get_or_insert_with(|| {
                users.push(attempt.user);
                Default::default()
            });
            *own = (own.0 + pending, own.1 + net);
        }
        let limit = queue.users.limit(partition, &load, Purpose::Scheduling);
        for user in users.drain(..) {
            let (pending, net) = pending_by_user[user].take().unwrap_or_default();
            let used = queue.users.get(user).holdings[partition].used;
            let headroom = (queue.users.weighted(user, partition, limit) - used).non_negative();
            sums = (sums.0 + headroom.min_each(pending), sums.1 + headroom.min_each(net));
        }
        sums
    }
}

#[cold]
fn partitions_in_order<const N: usize>(state: &ClusterState<N>) -> Vec<PartitionId> {
    let labelled: Vec<_> = state.partitions.ids().skip(1).collect();
    let table_size = (state.partitions.len() * 4 / 3 + 1).next_power_of_two().max(16) as u64;
    let mut order =
        sorted_by_key(&labelled, |&partition| u64::from(java::hash(&state.partitions[partition].label)) % table_size);
    order.push(PartitionId::DEFAULT);
    order
}
