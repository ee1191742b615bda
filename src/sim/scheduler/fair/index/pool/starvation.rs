//! Looking for starvation only where there can be any, and only in the rounds that could find some.

use std::collections::{BTreeMap, BTreeSet};

use super::PoolIndex;
use crate::base::{AppId, Millis, QueueId};
use crate::sim::scheduler::fair::index::sizes::Wants;
use crate::sim::scheduler::fair::index::tournament::Finalist;
use crate::sim::scheduler::fair::rules::pool::ResourcePool;
use crate::sim::scheduler::fair::rules::preemption::starvation::Shortage;
use crate::sim::state::ClusterState;

/// What the last round found, which is what each skipped round after it would have found too.
#[derive(Clone, Debug, Default)]
pub struct StarvationWatch {
    /// The leaves that have attempts, or had at the last look. The others demand nothing, and so have their minimum.
    leaves: BTreeSet<QueueId>,
    /// Whether the last round looked for starvation, and when any last did.
    is_looking: bool,
    last_look: Millis,
    satisfied_leaves: Vec<QueueId>,
    satisfied_apps: Vec<AppId>,
    /// When the first timeout that the last round saw running runs out.
    timeout: Option<Millis>,
    /// The attempts that were found starved, by when they may be looked at again. Until then no search meets them.
    checks: BTreeMap<Millis, Vec<AppId>>,
}

impl StarvationWatch {
    /// The leaf has had its minimum at each look that passed it over.
    pub fn add_leaf<const N: usize>(&mut self, pool: &mut ResourcePool<N>, leaf: QueueId) {
        if self.leaves.insert(leaf) {
            pool.queues[leaf].at_minimum = pool.queues[leaf].at_minimum.max(self.last_look);
        }
    }

    fn note<const N: usize>(&mut self, shortage: Shortage<N>, satisfied: impl FnOnce(&mut Self)) {
        match shortage {
            Shortage::None => satisfied(self),
            Shortage::Until(Millis::NEVER) | Shortage::Starved(_) => {}
            Shortage::Until(timeout) => self.timeout = Some(self.timeout.map_or(timeout, |other| other.min(timeout))),
        }
    }
}

impl<const N: usize> PoolIndex<N> {
    /// Gives what [`ResourcePool::find_starved`] would.
    pub fn find_starved(&mut self, pool: &mut ResourcePool<N>, state: &mut ClusterState<N>) -> Vec<AppId> {
        let now = state.now();
        while let Some(due) = self.watch.checks.first_entry().filter(|check| *check.key() <= now) {
            let still_here = due.remove().into_iter().filter(|&app| pool.attempts.get(app).is_some());
            still_here.for_each(|app| self.review(pool, state, app, false));
        }
        let watch = &mut self.watch;
        watch.satisfied_leaves.clear();
        watch.satisfied_apps.clear();
        watch.timeout = None;
        watch.is_looking = pool.is_busy_enough();
        if !watch.is_looking {
            return Vec::new();
        }
        watch.last_look = now;
        let mut leaves = std::mem::take(&mut watch.leaves);
        leaves.retain(|&leaf| {
            self.inspect(pool, state, leaf);
            self.queues[leaf].attempt_count > 0
        });
        self.watch.leaves = leaves;
        let starved = pool.take_starved(now);
        if !starved.is_empty() {
            starved.iter().for_each(|&app| self.review(pool, state, app, false));
            self.watch.checks.entry(pool.next_check(now)).or_default().extend(&starved);
        }
        starved
    }

    /// The first time at which a round could find otherwise than the last, if nothing changes and that found nobody.
    pub fn next_timeout(&self) -> Option<Millis> {
        let check = self.watch.checks.keys().next().copied();
        self.watch.timeout.into_iter().chain(check).min().filter(|_| self.watch.is_looking)
    }

    /// Does what the rounds that were skipped up to `time` would have done: note who still had enough.
    pub fn pass_rounds(&mut self, pool: &mut ResourcePool<N>, time: Millis) {
        if !self.watch.is_looking || time <= self.watch.last_look {
            return;
        }
        self.watch.last_look = time;
        self.watch.satisfied_leaves.iter().for_each(|&leaf| pool.queues[leaf].at_minimum = time);
        self.watch.satisfied_apps.iter().for_each(|&app| pool.attempts[app].starvation.at_fair_share = time);
    }

    fn inspect(&mut self, pool: &mut ResourcePool<N>, state: &mut ClusterState<N>, id: QueueId) {
        let (leaf, now) = (&self.queues[id], state.now());
        let of_minimum = pool.check_minimum(id, now);
        self.watch.note(of_minimum, |watch| watch.satisfied_leaves.push(id));
        let [waiting, running] = leaf.attempts.each_ref().map(|attempts| attempts.first(Wants::STARVATION_CHECK, Some));
        let Some(first) = Finalist::better(waiting, running) else { return };
        // Hadoop stops at the first that is not starved, so mostly there is no need to sort.
        let of_share = pool.check_fair_share(first, now);
        if of_share.amount().is_zero() && of_minimum.amount().is_zero() && leaf.starved_of_minimum == 0 {
            return self.watch.note(of_share, |watch| watch.satisfied_apps.push(first));
        }
        let mut candidates = Vec::new();
        for attempts in &leaf.attempts {
            attempts.each(Wants::STARVATION_CHECK, &mut |app| candidates.push(app));
        }
        let count = |pool: &ResourcePool<N>| {
            candidates.iter().filter(|&&app| !pool.attempts[app].starvation.of_minimum.is_zero()).count()
        };
        let others = leaf.starved_of_minimum - count(pool);
        if let Some((app, shortage)) = pool.list_starved(id, &candidates, of_minimum.amount(), now) {
            self.watch.note(shortage, |watch| watch.satisfied_apps.push(app));
        }
        self.queues[id].starved_of_minimum = others + count(pool);
        candidates.iter().for_each(|&app| self.review(pool, state, app, false));
    }
}
