//! Counting the offers that delay scheduling would have seen, and finding the next node that is near enough.
//!
//! A walk of the index passes over attempts that have no use for the node, and most heartbeats never run. The rules would
//! have counted each as an offer. That matters only until a request's delay is spent, which takes a few heartbeat
//! intervals, so such requests have classes of their own and the tournaments lead straight to them.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::PoolIndex;
use crate::base::{AppId, Millis, NodeId, QueueId};
use crate::model::Locality;
use crate::sim::scheduler::fair::index::heartbeat_order::HeartbeatOrder;
use crate::sim::scheduler::fair::index::sizes::{Manner, Wants};
use crate::sim::scheduler::fair::rules::allocation::{admits, is_large_enough};
use crate::sim::scheduler::fair::rules::order::compare;
use crate::sim::scheduler::fair::rules::pool::{Attempt, ResourcePool};
use crate::sim::scheduler::heartbeat_index::HeartbeatIndex;
use crate::sim::scheduler::patience::Patience;
use crate::sim::state::{Application, Ask, ClusterState, Moment};

pub fn manner<const N: usize>(
    pool: &ResourcePool<N>,
    attempt: &Attempt<N>,
    record: &Application<N>,
    ask: &Ask<N>,
) -> Manner {
    match pool.thresholds_for(record) {
        Some(thresholds) if !attempt.delays.at(ask.priority).is_spent(thresholds) => Manner::Counting,
        _ if record.locations.table(ask.priority).is_some() => Manner::Located,
        _ => Manner::Plain,
    }
}

/// Whether the request may ever leave a node to its attempt's later requests, for want of locality.
pub fn may_hold_out<const N: usize>(pool: &ResourcePool<N>, record: &Application<N>, ask: &Ask<N>) -> bool {
    pool.thresholds.is_some() && record.locations.table(ask.priority).is_some()
}

/// Counting.
impl<const N: usize> PoolIndex<N> {
    #[inline]
    pub fn is_counting(&self, pool: &ResourcePool<N>) -> bool {
        pool.thresholds.is_some() && self.queues[QueueId::ROOT].wants.meets(self.sizes.counting())
    }

    /// Follows a walk. It came to every attempt up to its taker, or to all if there was none.
    #[inline(never)]
    pub fn count_walk(
        &mut self,
        pool: &mut ResourcePool<N>,
        state: &mut ClusterState<N>,
        node: NodeId,
        taker: Option<AppId>,
    ) {
        let mut reached = std::mem::take(&mut self.reached);
        self.list_counting(&mut reached);
        if let Some(taker) = taker {
            let earlier = self.earlier_in_cycles(pool, state, taker);
            reached.retain(|&app| self.comes_before(pool, state, app, taker, &earlier));
            reached.push(taker);
        }
        for app in reached.drain(..) {
            if !pool.count_offer(state, app, node) && Some(app) != taker {
                self.review(pool, state, app, false);
            }
        }
        self.reached = reached;
    }

    /// Makes up for the walks of the `open` nodes that were skipped after `since`. None of them had a taker.
    pub fn count_skipped(
        &mut self,
        pool: &mut ResourcePool<N>,
        state: &mut ClusterState<N>,
        open: &HeartbeatOrder,
        since: Moment,
    ) {
        let Some(thresholds) = pool.thresholds.filter(|own| own.times.is_none() && state.may_grant) else { return };
        let offers @ 1.. = open.count_between(since, state.clock.frontier()) else { return };
        let mut reached = std::mem::take(&mut self.reached);
        self.list_counting(&mut reached);
        for app in reached.drain(..) {
            let record = &state.apps[app];
            let mut usable = record.asks.iter().filter(|ask| pool.fits_under_maximums(record.queue, ask));
            let Some(first) = usable.next() else { continue };
            // Usually every node is offered to the same request of an attempt, and to no other.
            let is_uniform = state.partitions.len() == 1
                && first.size.fits_in(self.smallest_node)
                && (usable.next().is_none() || !may_hold_out(pool, record, first));
            let has_moved = match is_uniform {
                true => pool.attempts[app].delays.count(first.priority, offers, thresholds, state.now()),
                false => count_one_by_one(pool, state, app, open, since),
            };
            if !has_moved {
                self.review(pool, state, app, false);
            }
        }
        self.reached = reached;
    }

    /// Where waits go by the clock: when each ends, of the requests that an offer could come to.
    pub fn each_end_of_wait(&mut self, pool: &ResourcePool<N>, state: &ClusterState<N>, note: &mut dyn FnMut(Millis)) {
        let Some(times) = pool.thresholds.and_then(|thresholds| thresholds.times) else { return };
        let mut reached = std::mem::take(&mut self.reached);
        self.list_counting(&mut reached);
        for app in reached.drain(..) {
            let record = &state.apps[app];
            for ask in record.asks.iter().filter(|ask| pool.fits_under_maximums(record.queue, ask)) {
                let end = pool.attempts[app].delays.at(ask.priority).end(times);
                note(end);
                // A request that takes up every offer keeps them from the attempt's later ones.
                let takes_any = end == Millis::NEVER || !may_hold_out(pool, record, ask);
                if takes_any && state.partitions.len() == 1 && ask.size.fits_in(self.smallest_node) {
                    break;
                }
            }
        }
        self.reached = reached;
    }

    /// Every attempt whose delay an offer may move. Those in the overflow class are not listed as choosy.
    fn list_counting(&self, list: &mut Vec<AppId>) {
        if self.sizes.has_overflowed() {
            return self.list_all(QueueId::ROOT, list);
        }
        list.extend(self.choosy.iter().filter(|&&app| self.attempts[app].wants.meets(self.sizes.counting())));
    }

    fn list_all(&self, id: QueueId, list: &mut Vec<AppId>) {
        let (queue, counting) = (&self.queues[id], self.sizes.counting());
        match queue.is_leaf {
            true => queue.attempts[1].each(counting & queue.wants, &mut |app| list.push(app)),
            false => queue.children.each(counting & queue.wants, &mut |child| self.list_all(child, list)),
        }
    }

    /// Under each parent above the `taker` whose order no tournament can follow, the children that come before its own.
    fn earlier_in_cycles(&self, pool: &ResourcePool<N>, state: &ClusterState<N>, taker: AppId) -> BTreeSet<QueueId> {
        let mut earlier = BTreeSet::new();
        for own in state.lineage(state.apps[taker].queue) {
            if let Some(parent) = pool.queues[own].parent.filter(|&parent| self.queues[parent].is_cyclic) {
                earlier.extend(pool.children_in_order(state, parent).into_iter().take_while(|&child| child != own));
            }
        }
        earlier
    }

    /// Whether a walk comes to an attempt whose delay moves before it comes to the `taker`.
    #[inline]
    fn comes_before(
        &self,
        pool: &ResourcePool<N>,
        state: &ClusterState<N>,
        app: AppId,
        taker: AppId,
        earlier_in_cycles: &BTreeSet<QueueId>,
    ) -> bool {
        let (mut own, mut other) = (state.apps[app].queue, state.apps[taker].queue);
        if own == other {
            let place = |app: AppId| {
                let (has_master, seat) = self.attempts[app].seat?;
                Some(self.queues[own].attempts[usize::from(has_master)].place(seat))
            };
            return place(app).zip(place(taker)).is_some_and(|(own, other)| compare(own, other).is_lt());
        }
        // A parent has a lower number than its children, so this climbs to where the two paths part.
        let parent = loop {
            let [above_own, above_other] = [own, other].map(|id| pool.queues[id].parent.unwrap_or(QueueId::ROOT));
            match above_own.cmp(&above_other) {
                Ordering::Greater => own = above_own,
                Ordering::Less => other = above_other,
                Ordering::Equal => break above_own,
            }
        };
        if !self.queues[own].wants.meets(self.sizes.counting()) {
            false
        } else if self.queues[parent].is_cyclic {
            earlier_in_cycles.contains(&own)
        } else {
            let place = |id: QueueId| self.queues[parent].children.place(self.queues[id].seat);
            compare(place(own), place(other)).is_lt()
        }
    }
}

/// Offers an attempt each skipped heartbeat in turn, until a whole cycle of them has moved nothing. Returns whether the
/// last that it tried moved anything.
#[cold]
fn count_one_by_one<const N: usize>(
    pool: &mut ResourcePool<N>,
    state: &mut ClusterState<N>,
    app: AppId,
    open: &HeartbeatOrder,
    mut since: Moment,
) -> bool {
    loop {
        let until = state.clock.frontier().min(Moment::start_of(since.time + open.interval * 2));
        let moved =
            open.between(since, until).filter(|beat| pool.count_offer(state, app, NodeId(beat.number()))).count();
        if moved == 0 || until == state.clock.frontier() {
            return moved > 0;
        }
        since = until;
    }
}

/// Looking ahead.
impl<const N: usize> PoolIndex<N> {
    #[inline]
    pub fn choosy_wants(&self) -> Wants {
        self.queues[QueueId::ROOT].wants & self.sizes.choosy()
    }

    /// The first heartbeat before `bound` that a choosy request might take or reserve. It looks one interval ahead. If some
    /// request would take more nodes by then, it gives the first heartbeat after that.
    #[inline(never)]
    pub fn first_near_enough(
        &self,
        pool: &ResourcePool<N>,
        state: &ClusterState<N>,
        (open, order): (&mut HeartbeatIndex, &HeartbeatOrder),
        bound: Moment,
    ) -> Option<Moment> {
        let (now, wants) = (state.clock.frontier(), self.choosy_wants());
        let has_room = |node| self.wanted_of(state, &state.nodes[node], wants) != Wants::NONE;
        let end = Moment::start_of(now.time + order.interval + Millis(1));
        let (ahead, mut first, mut is_waiting) = (order.between(now, bound.min(end)), None, false);
        // Nearly any node can be reserved, so a search by room would pass over none.
        let earliest = match wants.reserve {
            0 => open.next(now, self.least_useful_room(wants)?, has_room).filter(|&moment| moment < bound),
            _ => ahead.clone().find(|heartbeat| has_room(NodeId(heartbeat.number()))),
        }?;
        for &app in &self.choosy {
            let (record, own) = (&state.apps[app], self.attempts[app].wants & wants);
            for ask in &record.asks {
                let classes = self.sizes.filter(own.take | own.reserve, |class| class.size == ask.size);
                let reserves = classes & own.reserve != 0;
                if classes != 0 && pool.fits_under_maximums(record.queue, ask) {
                    let patience = pool.patience(app, record, ask.priority, now.time);
                    is_waiting |= patience != Patience::NONE;
                    let heartbeats = ahead.clone().take_while(|&heartbeat| first.is_none_or(|first| heartbeat < first));
                    first = first_for_request(pool, state, (record, ask), patience, reserves, heartbeats).or(first);
                }
            }
            if first.is_some_and(|first| first <= earliest) {
                break;
            }
        }
        first.or_else(|| (is_waiting && end < bound).then(|| open.any_after(end)).flatten())
    }
}

/// The first of `heartbeats` that could do more than count, if each of them is offered to the request.
#[inline]
fn first_for_request<const N: usize>(
    pool: &ResourcePool<N>,
    state: &ClusterState<N>,
    (record, ask): (&Application<N>, &Ask<N>),
    mut patience: Patience,
    reserves: bool,
    mut heartbeats: impl Iterator<Item = Moment>,
) -> Option<Moment> {
    let table = record.locations.table(ask.priority);
    // The first refusal of a node with room is an event.
    let is_holding_out = table.is_some_and(|table| table.is_holding_out);
    heartbeats.find(|heartbeat| {
        let (id, left) = (NodeId(heartbeat.number()), patience);
        patience = left.after(1);
        let node = &state.nodes[id];
        let level = || table.map_or(Some(Locality::Any), |table| left.level(table, &state.topology, id));
        let is_useful = match ask.size.fits_in(node.free) {
            true => !is_holding_out || level().is_some(),
            false => reserves && level().is_some_and(|level| pool.may_reserve_at(state, record, id, level)),
        };
        is_useful && is_large_enough(pool.release, node, ask.size) && admits(state, node, ask.partition, false)
    })
}
