//! Choosing victims for the sake of other applications in the same leaf, by user limit and priority
//! (`IntraQueueCandidatesSelector`, `FifoIntraQueuePreemptionPlugin`).

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::choice::Candidate;
use super::snapshot::less_if_greater;
use super::{Lazy, Round};
use crate::base::{Amount, AppId, PartitionId, QueueId, Resources};
use crate::model::capacity::{AppOrder, IntraQueuePreemption};
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::applications::rank::Rank;
use crate::sim::scheduler::capacity::rules::limits::user_limit::Purpose;
use crate::sim::scheduler::capacity::rules::limits::users::UserSlot;
use crate::sim::scheduler::java::PriorityQueue;
use crate::sim::scheduler::java::tree_set_order;
use crate::sim::state::ClusterState;

/// Who is to give up how much, in one leaf and partition.
struct Plan<'a, const N: usize> {
    state: &'a ClusterState<N>,
    settings: &'a IntraQueuePreemption,
    leaf: QueueId,
    partition: PartitionId,
    /// The least deserving first.
    claims: Vec<Claim<N>>,
    users: BTreeMap<UserSlot, User<N>>,
}

#[derive(Clone, Copy)]
struct Claim<const N: usize> {
    app: AppId,
    user: UserSlot,
    priority: i32,
    rank: Rank,
    used: Amount<N>,
    /// Its AM, once granted.
    master: Amount<N>,
    pending: Amount<N>,
    /// What earlier selectors took from it.
    chosen: Amount<N>,
    ideal: Amount<N>,
    wants: Amount<N>,
    spare: Amount<N>,
    gives: Amount<N>,
}

#[derive(Default)]
struct User<const N: usize> {
    used: Amount<N>,
    /// The AMs of its active attempts, granted or not.
    masters: Amount<N>,
    /// Its limit with every user counted, less `masters`.
    limit: Amount<N>,
    ideal: Amount<N>,
    chosen: Amount<N>,
    has_given_its_excess: bool,
}

impl<const N: usize> User<N> {
    fn net(&self) -> Amount<N> {
        self.used - self.masters
    }
}

impl<const N: usize> CapacityScheduler<N> {
    pub(super) fn choose_within_queues(&mut self, round: &mut Round<N>, settings: &IntraQueuePreemption) {
        let (state, chosen) = (round.state, round.choice.all());
        let mut plans = Vec::new();
        for &partition in &round.snapshot.order {
            for &leaf in round.snapshot.underserved[partition].iter().filter(|&&queue| state.queues[queue].is_leaf) {
                let attempts = self.tree[leaf].active.len() + self.tree[leaf].pending.ranks().take(2).count();
                if attempts > 1 && self.utilization(state, leaf, partition, false) >= settings.minimum_threshold {
                    plans.push(self.plan(round, settings, leaf, partition, &chosen));
                }
            }
        }
        // Every attempt of the leaf is credited with each container, whoever's it was.
        for chosen in &chosen {
            let plan = plans.iter_mut().find(|plan| (plan.leaf, plan.partition) == (chosen.leaf, chosen.partition));
            plan.into_iter()
                .flat_map(|plan| &mut plan.claims)
                .for_each(|claim| claim.gives = less_if_greater(state, claim.gives, chosen));
        }
        for plan in plans.iter().filter(|plan| !self.tree[plan.leaf].settings.intra_queue_preemption_disabled) {
            plan.collect(round, &plans, &self.lazy);
        }
    }

    fn plan<'a>(
        &mut self,
        round: &Round<'a, N>,
        settings: &'a IntraQueuePreemption,
        leaf: QueueId,
        partition: PartitionId,
        chosen: &[Candidate<N>],
    ) -> Plan<'a, N> {
        let (state, figures) = (round.state, &round.snapshot.queues[partition][leaf]);
        let limit = self.tree[leaf].users.read_limit(partition, Purpose::AllUsers);
        let queue = &self.tree[leaf];
        let claims_with = |pending: Vec<Rank>| -> Vec<_> {
            let ranks = pending.into_iter().chain(self.attempts_in_order(leaf));
            ranks.map(|rank| self.claim(state, rank.app, partition)).collect()
        };
        // A pending attempt holds nothing, so the first of each kind are enough to tell whether anyone could give.
        let claims = claims_with(queue.pending.heads().collect());
        let mut users = BTreeMap::new();
        for claim in &claims {
            let holding = &queue.users.get(claim.user).holdings[partition];
            let limit = queue.users.weighted(claim.user, partition, limit) - holding.am_used;
            users.entry(claim.user).or_insert(User {
                used: holding.used,
                masters: holding.am_used,
                limit,
                ..User::default()
            });
        }
        let mut plan = Plan { state, settings, leaf, partition, claims, users };
        if !round.scope.ranks_every_backlog() && !plan.could_have_givers() {
            return plan;
        }
        let mut pending: Vec<_> = queue.pending.ranks().collect();
        pending.sort_unstable();
        plan.claims = claims_with(pending);
        let by_usage = settings.users_first && queue.settings.app_order != AppOrder::Fifo;
        plan.share_out(figures.used - figures.owes - queue.parts[partition].am_used, by_usage, chosen);

        let allowed = figures.guarantee.scale(settings.max_allowable_limit.into());
        let allowed = if plan.compare(allowed, figures.owes).is_gt() { allowed - figures.owes } else { Amount::ZERO };
        plan.find_spare(plan.min(allowed, round.choice.budget), self.rounding.minimum);
        for taker in (0..plan.claims.len()).rev() {
            plan.match_with_givers(taker);
        }
        plan
    }

    fn claim(&self, state: &ClusterState<N>, id: AppId, partition: PartitionId) -> Claim<N> {
        let (app, attempt) = (&state.apps[id], &self.attempts[id]);
        let containers = app.containers.iter().map(|container| &state.containers[container]);
        let used_here =
            || containers.filter(|container| container.partition == partition).map(|container| container.size).sum();
        Claim {
            app: id,
            user: attempt.user,
            priority: app.priority,
            rank: attempt.rank,
            used: if state.partitions.len() == 1 { app.used } else { used_here() },
            master: if app.has_master && attempt.am_partition == partition { attempt.am_charge } else { Amount::ZERO },
            pending: app.pending_in(partition),
            chosen: Amount::ZERO,
            ideal: Amount::ZERO,
            wants: Amount::ZERO,
            spare: Amount::ZERO,
            gives: Amount::ZERO,
        }
    }
}

impl<const N: usize> Plan<'_, N> {
    /// Whether any attempt that holds something is outranked, or its user may have to yield to another.
    fn could_have_givers(&self) -> bool {
        let highest = self.claims.iter().map(|claim| claim.priority).max();
        let mut holders = self.claims.iter().filter(|claim| self.is_positive(claim.used));
        holders.any(|claim| Some(claim.priority) < highest || self.users.len() > 1 && self.yields_to_others(claim.user))
    }

    fn yields_to_others(&self, user: UserSlot) -> bool {
        !self.settings.users_first || self.is_over_limit(user)
    }

    fn is_over_limit(&self, user: UserSlot) -> bool {
        self.compare(self.users[&user].net(), self.users[&user].limit).is_gt()
    }

    /// Hands `pool` to the most deserving first, up to their demand and their users' limits.
    fn share_out(&mut self, mut pool: Amount<N>, by_usage: bool, chosen: &[Candidate<N>]) {
        let order = |&a: &usize, &b: &usize| self.deserving(&self.claims[a], &self.claims[b], by_usage);
        let mut heap = PriorityQueue::default();
        (0..self.claims.len()).for_each(|index| heap.push(index, order));
        let served: Vec<_> = std::iter::from_fn(|| heap.pop(order)).collect();
        let reversed = tree_set_order(served.iter().copied(), |a, b| order(b, a));
        for index in served {
            if !self.is_positive(pool) || (self.settings.conservative_drf && !self.state.calculator.all_positive(pool))
            {
                break;
            }
            let mut claim = self.claims[index];
            let own_chosen =
                chosen.iter().filter(|chosen| chosen.id.app == claim.app && chosen.asked == self.partition);
            claim.chosen = own_chosen.map(|chosen| chosen.size).sum();
            let (own, user) = (claim.used - claim.master - claim.chosen, &self.users[&claim.user]);
            if self.compare(user.ideal, user.limit).is_lt() {
                claim.ideal = self.min(pool, self.min(own + claim.pending, user.limit - user.ideal));
                if self.compare(claim.ideal, own).is_gt() {
                    claim.wants = claim.ideal - own;
                }
                pool = floored_difference(pool, claim.ideal);
            }
            self.claims[index] = claim;
            self.users.entry(claim.user).and_modify(|user| {
                user.chosen += claim.chosen;
                user.ideal += claim.ideal;
            });
        }
        self.claims = reversed.into_iter().map(|index| self.claims[index]).collect();
    }

    /// By priority; or in a fair leaf, by what their users hold. That is not transitive when users tie.
    fn deserving(&self, a: &Claim<N>, b: &Claim<N>, by_usage: bool) -> Ordering {
        let nets = (self.users[&a.user].net(), self.users[&b.user].net());
        if !by_usage {
            Rank::fifo(a.app, a.priority).cmp(&Rank::fifo(b.app, b.priority))
        } else if a.user == b.user {
            a.rank.cmp(&b.rank)
        } else if nets.0 == nets.1 {
            a.app.cmp(&b.app)
        } else {
            self.compare(nets.0, nets.1).then(Ordering::Greater)
        }
    }

    /// What each attempt holds beyond its ideal share, until `allowed` is used up.
    fn find_spare(&mut self, mut allowed: Amount<N>, minimum: Amount<N>) {
        for index in 0..self.claims.len() {
            let Claim { used, ideal, chosen, master, .. } = self.claims[index];
            if self.is_positive(allowed) && self.is_positive(used) {
                let margin = if self.settings.users_first { minimum } else { Amount::ZERO };
                let beyond = [chosen, master, margin].into_iter().fold(used - ideal, floored_difference);
                let spare = self.min(self.state.calculator.max(self.state.cluster, beyond, Amount::ZERO), allowed);
                self.claims[index].spare = spare;
                allowed = floored_difference(allowed, spare);
            }
        }
    }

    fn match_with_givers(&mut self, taker: usize) {
        let Claim { user: taking_user, priority, mut wants, .. } = self.claims[taker];
        if !self.is_positive(wants) {
            return;
        }
        for index in 0..self.claims.len() {
            let giver = &self.claims[index];
            if wants.is_zero() || !self.is_positive(giver.spare) || self.compare(giver.spare, giver.gives).is_le() {
                continue;
            }
            let (user, is_same_user) = (&self.users[&giver.user], giver.user == taking_user);
            let yields = if is_same_user { giver.priority < priority } else { self.yields_to_others(giver.user) };
            if !yields {
                continue;
            }
            let mut available = giver.spare - giver.gives;
            if !is_same_user && giver.priority == priority && self.is_over_limit(giver.user) {
                let excess =
                    if user.has_given_its_excess { Amount::ZERO } else { user.net() - user.chosen - user.limit };
                if self.compare(excess, available).is_lt() {
                    available = excess;
                    self.users.entry(giver.user).and_modify(|user| user.has_given_its_excess = true);
                }
            }
            if self.is_positive(available) {
                let moved = self.min(wants, available);
                wants -= moved;
                self.claims[index].gives += moved;
            }
        }
    }

    /// Chooses the containers. What the attempts are to give is summed into one debt, so the first may pay it all. No AM
    /// is chosen, and under `userlimit_first` no user is taken down to its limit.
    fn collect(&self, round: &mut Round<N>, plans: &[Plan<N>], lazy: &Lazy<N>) {
        let mut debts = vec![(self.partition, self.claims.iter().map(|claim| claim.gives).sum())];
        let mut used = BTreeMap::new();
        for claim in self.claims.iter().filter(|claim| !claim.gives.is_zero()) {
            let used = used.entry(claim.user).or_insert(self.users[&claim.user].used);
            for container in Candidate::containers_of(self.state, claim.app).filter(|container| !container.is_master) {
                if round.choice.has(&container) || lazy.lists(&container) {
                    continue;
                }
                let plan = plans.iter().find(|plan| (plan.leaf, plan.partition) == (self.leaf, container.partition));
                let floor = plan.and_then(|plan| plan.users.get(&claim.user)).map(|user| user.limit + user.masters);
                if self.settings.users_first
                    && floor.is_some_and(|floor| self.compare(*used - container.size, floor).is_le())
                {
                    break;
                }
                if round.choice.try_to_add(self.state, container, &mut debts, self.settings.conservative_drf) {
                    *used -= container.size;
                }
            }
        }
    }

    fn compare(&self, left: Amount<N>, right: Amount<N>) -> Ordering {
        self.state.calculator.compare(self.state.cluster, left, right)
    }

    fn min(&self, left: Amount<N>, right: Amount<N>) -> Amount<N> {
        self.state.calculator.min(self.state.cluster, left, right)
    }

    fn is_positive(&self, amount: Amount<N>) -> bool {
        self.compare(amount, Amount::ZERO).is_gt()
    }
}

/// Subtracts, and stops memory and vcores at zero, but no other type.
fn floored_difference<const N: usize>(left: Amount<N>, right: Amount<N>) -> Amount<N> {
    let mut difference = left - right;
    for index in [Resources::MEMORY, Resources::VCORES] {
        difference[index] = difference[index].max(0);
    }
    difference
}
