//! The nodes that queues share out, and where each queue and attempt stands in them (`FSQueue`, `FSAppAttempt`).
//!
//! Hadoop has one such pool, the whole cluster. Only `emulate: [fair-labels-by-queue]` makes more, one for each partition.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::locality::{Delays, Thresholds};
use super::order::{PoolSize, Seniority, Standing};
use super::preemption::starvation::Starvation;
use crate::base::{Amount, AppId, IdVec, Millis, PartitionId, QueueId, Roster};
use crate::model::fair::{Bound, FairSettings, QueueSettings};
use crate::model::{Release, Rule, Site};
use crate::sim::scheduler::java::PriorityQueue;
use crate::sim::state::{Admission, Ask, ClusterState, Container};

#[derive(Clone, Debug)]
pub struct ResourcePool<const N: usize> {
    pub settings: Arc<FairSettings>,
    /// The partition whose requests it serves, or `None` for all.
    pub partition: Option<PartitionId>,
    pub size: PoolSize<N>,
    pub release: Release,
    /// The most reservations that an application may hold (`reservable-nodes`).
    pub reservation_limit: usize,
    /// `None` if no request waits for locality.
    pub thresholds: Option<Thresholds>,
    /// How many offers have moved a request's wait on.
    pub delay_steps: u64,
    pub queues: IdVec<QueueId, Queue<N>>,
    /// Whether some parent's order is cyclic and depends on the last one.
    pub keeps_orders: bool,
    pub attempts: Roster<Attempt<N>>,
    /// The free room, as of the last container's end or the last heartbeat's.
    pub available: Amount<N>,
    /// The attempts that the round under way has found starved (`FSStarvedApps`).
    pub starved: PriorityQueue<AppId>,
    /// Counts the attempts that have become runnable.
    admitted: u64,
}

/// Its demand and share are as of the last update round. The rest is live.
#[derive(Clone, Debug, Default)]
pub struct Queue<const N: usize> {
    pub settings: Arc<QueueSettings>,
    pub parent: Option<QueueId>,
    pub is_removed: bool,
    pub maximum: Amount<N>,
    /// Whether it or an ancestor has a `maxResources`.
    pub is_confined: bool,
    pub used: Amount<N>,
    /// At most its maximum.
    pub demand: Amount<N>,
    pub share: Amount<N>,
    pub steady_share: Amount<N>,
    /// How many attempts in it or below it are runnable.
    pub runnable_count: u32,
    /// A parent's children, in runs that have the same weight, minimum and maximum, as those created on demand do.
    pub alike: Vec<Vec<QueueId>>,
    /// Whether the order of a parent's children can be cyclic.
    pub is_cyclic: bool,
    /// Its children as they were last sorted, under [`Rule::FairSortsInPlace`].
    pub last_order: Vec<QueueId>,

    // The rest is for leaves.
    /// The attempts that `maxRunningApps` lets run: by start, then by when they became runnable.
    runnable: BTreeSet<(Millis, u64, AppId)>,
    /// The fair share of each attempt that has none of its own.
    pub even_share: Amount<N>,
    pub masters_used: Amount<N>,
    /// When a round last found that it had its minimum.
    pub at_minimum: Millis,
}

/// An application's current attempt. Its demand, weight and share are as of the last update round.
#[derive(Clone, Debug)]
pub struct Attempt<const N: usize> {
    pub leaf: QueueId,
    pub seniority: Seniority,
    pub used: Amount<N>,
    pub demand: Amount<N>,
    pub weight: f32,
    /// `None` is its leaf's even share.
    pub share: Option<Amount<N>>,
    /// What its leaf's earlier policy left of its share, in the types that the present one does not divide.
    pub leftover: Amount<N>,
    pub starvation: Starvation<N>,
    pub delays: Delays,
    /// Its place among all that have become runnable.
    admitted: Option<u64>,
    /// What it has added to its leaf's AM usage.
    master: Amount<N>,
}

impl<const N: usize> Queue<N> {
    pub fn runnable(&self) -> impl ExactSizeIterator<Item = AppId> {
        self.runnable.iter().map(|&(.., app)| app)
    }

    pub fn has_maximum(&self) -> bool {
        self.maximum != Bound::UNLIMITED.resized::<N>()
    }

    pub fn claims_the_same_as(&self, other: &Self) -> bool {
        let claim = |queue: &Self| (queue.settings.weight, queue.settings.minimum, queue.settings.maximum);
        claim(self) == claim(other)
    }

    pub fn standing(&self) -> Standing<'_, N> {
        let QueueSettings { minimum, weight, .. } = *self.settings;
        Standing { used: &self.used, demand_mb: self.demand.memory(), minimum: minimum.resized(), weight }
    }
}

impl<const N: usize> Attempt<N> {
    pub fn is_runnable(&self) -> bool {
        self.admitted.is_some()
    }

    /// Hadoop passes over an attempt whose usage equals its demand at the last round, whatever it has asked for since.
    pub fn has_unmet_demand(&self) -> bool {
        self.demand != self.used
    }

    pub fn standing(&self) -> Standing<'_, N> {
        Standing { used: &self.used, demand_mb: self.demand.memory(), minimum: Amount::ZERO, weight: self.weight }
    }
}

impl<const N: usize> ResourcePool<N> {
    pub fn new(settings: &Arc<FairSettings>, site: &Site, partition: Option<PartitionId>) -> Self {
        Self {
            settings: Arc::clone(settings),
            partition,
            size: PoolSize::new(Amount::ZERO, &site.resource_types, site.release),
            release: site.release,
            reservation_limit: 0,
            thresholds: None,
            delay_steps: 0,
            queues: IdVec::default(),
            keeps_orders: false,
            attempts: Roster::default(),
            available: Amount::ZERO,
            starved: PriorityQueue::default(),
            admitted: 0,
        }
    }

    /// Takes in the queue that was last added to the cluster state.
    pub fn add_queue(&mut self, state: &ClusterState<N>, settings: &Arc<QueueSettings>) {
        let parent = state.queues[QueueId(self.queues.len() as u32)].parent;
        let id = self.queues.push(Queue {
            settings: Arc::clone(settings),
            parent,
            at_minimum: state.now(),
            ..Queue::default()
        });
        if let Some(parent) = parent.filter(|_| self.sorts_in_place()) {
            self.queues[parent].last_order.push(id);
        }
        self.apply_settings(id);
    }

    /// The queue is empty. It claims no steady share from the next reset on.
    pub fn remove_queue(&mut self, id: QueueId) {
        (self.queues[id].is_removed, self.queues[id].steady_share) = (true, Amount::ZERO);
        if let Some(parent) = self.queues[id].parent {
            self.queues[parent].last_order.retain(|&child| child != id);
        }
    }

    /// The pools that emulate labels are no part of any release. Under continuous scheduling, whose passes are skipped
    /// without being counted, each walk sorts afresh.
    fn sorts_in_place(&self) -> bool {
        self.release.follows(Rule::FairSortsInPlace) && self.partition.is_none()
    }

    /// Works out again all that follows from the live nodes and from the queues' settings, which `settings_of` gives.
    /// Instantaneous shares follow at the next round.
    #[cold]
    pub fn reset(&mut self, state: &mut ClusterState<N>, settings_of: &dyn Fn(QueueId) -> Arc<QueueSettings>) {
        if self.sorts_in_place() && !self.size.total.is_zero() {
            self.keep_settled_orders(state);
        }
        self.keeps_orders = false;
        self.size.total = self.partition.map_or(state.cluster, |partition| state.partitions[partition].total);
        self.reservation_limit = self.reservable_among(state.live_nodes);
        self.thresholds = Thresholds::new(&self.settings, state);
        self.refresh_available();
        for id in self.queues.ids() {
            self.queues[id].settings = settings_of(id);
            self.apply_settings(id);
        }
        self.divide_steady_shares(state);
    }

    /// How many of so many nodes one attempt may reserve.
    pub fn reservable_among(&self, nodes: u32) -> usize {
        crate::model::ceiling(nodes as f32 * self.settings.reservable_nodes).max(0) as usize
    }

    /// A parent comes before its children, and those in order.
    fn apply_settings(&mut self, id: QueueId) {
        let parent = self.queues[id].parent;
        let parent_is_confined = parent.is_some_and(|parent| self.queues[parent].is_confined);
        let queue = &mut self.queues[id];
        queue.maximum = queue.settings.maximum_in(self.size.total.resized()).resized();
        queue.is_confined = queue.has_maximum() || parent_is_confined;
        queue.alike.clear();
        queue.is_cyclic = false;
        let Some(parent) = parent.filter(|_| !queue.is_removed) else { return };
        if self.upsets_order(parent, id) {
            (self.queues[parent].is_cyclic, self.keeps_orders) = (true, self.sorts_in_place());
        }
        let last = self.queues[parent].alike.last();
        let continues_run = last.is_some_and(|run| self.queues[run[0]].claims_the_same_as(&self.queues[id]));
        let alike = &mut self.queues[parent].alike;
        match alike.last_mut() {
            Some(run) if continues_run => run.push(id),
            _ => alike.push(vec![id]),
        }
    }

    /// An attempt joins a pool with its first request there.
    #[cold]
    pub fn add_attempt(&mut self, state: &ClusterState<N>, app: AppId) {
        let (leaf, started) = (state.apps[app].queue, state.apps[app].attempt_started);
        let attempt = Attempt {
            leaf,
            seniority: Seniority::of_app(app, started),
            used: Amount::ZERO,
            demand: Amount::ZERO,
            weight: self.weight(Amount::ZERO),
            share: Some(Amount::ZERO),
            leftover: Amount::ZERO,
            starvation: Starvation::none_at(started),
            delays: Delays::default(),
            admitted: None,
            master: Amount::ZERO,
        };
        self.attempts.insert(app, Box::new(attempt));
        if state.apps[app].admission == Admission::Active {
            self.make_runnable(state, app);
        }
    }

    pub fn make_runnable(&mut self, state: &ClusterState<N>, app: AppId) {
        let Some(attempt) = self.attempts.get_mut(app) else { return };
        self.admitted += 1;
        attempt.admitted = Some(self.admitted);
        let leaf = attempt.leaf;
        self.queues[leaf].runnable.insert((state.apps[app].attempt_started, self.admitted, app));
        self.for_lineage(leaf, |queue| queue.runnable_count += 1);
    }

    /// The attempt holds nothing and asks for nothing any more. Its AM counts against `maxAMShare` until now.
    pub fn remove_attempt(&mut self, state: &ClusterState<N>, app: AppId) {
        let Some(attempt) = self.attempts.remove(app) else { return };
        let Some(admitted) = attempt.admitted else { return };
        let leaf = &mut self.queues[attempt.leaf];
        leaf.runnable.remove(&(state.apps[app].attempt_started, admitted, app));
        leaf.masters_used -= attempt.master;
        self.for_lineage(attempt.leaf, |queue| queue.runnable_count -= 1);
    }

    #[inline]
    pub fn charge(&mut self, &Container { app, queue: leaf, size, is_master, .. }: &Container<N>) {
        self.attempts[app].used += size;
        self.for_lineage(leaf, |queue| queue.used += size);
        if is_master {
            self.attempts[app].master = size;
            self.queues[leaf].masters_used += size;
        }
    }

    #[inline]
    pub fn release(&mut self, &Container { app, queue: leaf, size, .. }: &Container<N>) {
        self.attempts[app].used -= size;
        self.for_lineage(leaf, |queue| queue.used -= size);
        self.refresh_available();
    }

    /// Borrowing from another pool can take usage beyond the total.
    pub fn free(&self) -> Amount<N> {
        (self.size.total - self.queues[QueueId::ROOT].used).non_negative()
    }

    pub fn serves(&self, ask: &Ask<N>) -> bool {
        self.partition.is_none_or(|partition| partition == ask.partition)
    }

    fn for_lineage(&mut self, leaf: QueueId, mut change: impl FnMut(&mut Queue<N>)) {
        let mut next = Some(leaf);
        while let Some(id) = next {
            change(&mut self.queues[id]);
            next = self.queues[id].parent;
        }
    }
}
