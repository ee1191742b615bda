//! Which node heartbeats can be left out without changing anything.
//!
//! A node with no room is skipped, and so is a reserved one, whose retries are arithmetic. The others are *open*. Between
//! two changes, the walks for open nodes differ only in the node. The first must run, because it fills Hadoop's caches.
//! If it fails, it leaves a [`FailedWalk`]: the requests that were ready and found the node too small. If those were of
//! 8 GB, the next heartbeat to run is that of the first node with 8 GB free.

use std::sync::Arc;

use super::IndexedScheduler;
use super::offers::{Reached, first_near_enough};
use super::ready_requests::{ReadyRequests, SizeTable};
use super::vetoes::Vetoes;
use super::visits::{OpenNodes, Visits};
use crate::base::sorted_by;
use crate::base::{Amount, AppId, ByPartition, Millis, NodeId, PartitionId, QueueId};
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::offer::{Pass, ReadyRequest};
use crate::sim::scheduler::capacity::rules::passes::Timetable;
use crate::sim::scheduler::heartbeat_index::HeartbeatIndex;
use crate::sim::state::{ClusterState, Moment};

#[derive(Clone)]
pub struct UsefulHeartbeats<const N: usize> {
    /// Every live node is then open, since its offer is of its whole partition.
    is_multi_node: bool,
    has_shared_partitions: bool,
    pub sizes: SizeTable<N>,
    partitions: ByPartition<Partition<N>>,
    /// Counts the changes: anything that may give a walk another answer.
    pub epoch: u64,
    pub vetoes: Vetoes,
    /// What the walk under way has met.
    current: FailedWalk<N>,
    /// The limits that skipped walks would have handed to the leaves have been written up to here.
    applied_up_to: Moment,
    /// The last epoch in which a walk for a labelled node failed after it had handed a leaf a limit.
    limits_contested_in: Option<u64>,
    /// The offers that they would have made have been counted up to here.
    counted_up_to: Moment,
    /// The answer to `next_useful_heartbeat`, while nothing has happened to it.
    next: Option<Moment>,
}

#[derive(Clone)]
struct Partition<const N: usize> {
    open: OpenNodes,
    failed: FailedWalk<N>,
}

/// What a walk met on its way to finding no taker.
#[derive(Clone, Debug, Default)]
struct FailedWalk<const N: usize> {
    /// It holds only in this epoch.
    epoch: Option<u64>,
    was_vetoed: bool,
    /// Whether walks like it may count missed offers that cannot be foreseen.
    counts_misses: bool,
    /// Whether it went by remembered refusals, and so did not list all the leaves that it stands for.
    passed_over_leaves: bool,
    ready: ReadyRequests,
    reached: Vec<Reached<N>>,
    /// What the walk left as each leaf's last limit. Kept only if another partition can overwrite it, and the walk
    /// passed over no leaves.
    limits: Vec<(QueueId, Amount<N>)>,
}

impl<const N: usize> FailedWalk<N> {
    /// Whether it says nothing about the walks of other nodes.
    fn is_inconclusive(&self) -> bool {
        self.was_vetoed || self.counts_misses
    }
}

impl<const N: usize> UsefulHeartbeats<N> {
    pub fn new(state: &ClusterState<N>, rules: &CapacityScheduler<N>) -> Self {
        let interval = rules.site.node_heartbeat;
        let partitions = state.partitions.ids().map(|partition| {
            let nodes = state.nodes.iter().filter(|node| node.partition == partition).count();
            Partition {
                open: OpenNodes::Heartbeats(HeartbeatIndex::new(interval, nodes)),
                failed: FailedWalk::default(),
            }
        });
        Self {
            is_multi_node: rules.multi_node.is_some(),
            has_shared_partitions: rules.has_shared_partitions,
            vetoes: Vetoes::new(rules.offer_interval()),
            sizes: SizeTable::default(),
            partitions: partitions.collect(),
            epoch: 0,
            current: FailedWalk::default(),
            applied_up_to: Moment::FIRST,
            limits_contested_in: None,
            counted_up_to: Moment::FIRST,
            next: None,
        }
    }

    /// Follows any change in a node's room, phase, reservation or life.
    pub fn place(&mut self, state: &ClusterState<N>, id: NodeId, rules: &CapacityScheduler<N>) {
        let node = &state.nodes[id];
        let open = &mut self.partitions[node.partition].open;
        if node.live && (node.reservation.is_none() && rules.has_room_for_any(node) || self.is_multi_node) {
            open.place(id, node);
        } else {
            open.remove(id);
        }
        self.next = None;
    }

    /// Every node must be placed again.
    pub fn follow_timetable(&mut self, timetable: &Arc<Timetable>) {
        self.vetoes.follow_timetable(timetable);
        self.partitions.iter_mut().for_each(|partition| partition.open = OpenNodes::Visits(Visits::of(timetable, [])));
    }

    /// Whether an offer to the partition's open nodes could do anything.
    #[inline]
    pub fn is_offered(&self, state: &ClusterState<N>, partition: PartitionId) -> bool {
        is_wanted(state, partition) || self.is_multi_node && state.has_reservations_in(partition)
    }

    pub fn open(&self, partition: PartitionId) -> &OpenNodes {
        &self.partitions[partition].open
    }

    pub fn first_offer_after(&mut self, partition: PartitionId, moment: Moment) -> Option<Moment> {
        self.partitions[partition].open.any_after(moment)
    }

    /// Follows a change that leaves the failed walks as they are, and may make another heartbeat useful.
    pub fn look_again(&mut self) {
        self.next = None;
    }

    /// What the walk under way has reached.
    pub fn reached(&mut self) -> &mut Vec<Reached<N>> {
        &mut self.current.reached
    }

    /// Whether that walk has counted an offer or a miss for any request that it passed.
    pub fn has_moved_a_counter(&self) -> bool {
        self.current.counts_misses || !self.current.reached.is_empty()
    }

    pub fn note_request(&mut self, request: &ReadyRequest<N>) {
        if request.if_it_fits.is_some() || request.reserves {
            self.current.ready.add(&self.sizes.set_of(request));
        }
    }

    pub fn note_ready(&mut self, ready: &ReadyRequests) {
        self.current.ready.add(ready);
    }

    pub fn ready(&self) -> ReadyRequests {
        self.current.ready
    }

    /// Takes what the walk has met so far, so that what it meets next can be told apart.
    pub fn take_ready(&mut self) -> ReadyRequests {
        std::mem::take(&mut self.current.ready)
    }

    /// Whether skipped walks for different partitions overwrite each other's limits. To make up for that takes a list of all
    /// the leaves that each would enter, so no walk may then pass over any.
    #[inline]
    pub fn has_contested_limits(&self) -> bool {
        self.limits_contested_in == Some(self.epoch)
    }

    pub fn note_passing_over(&mut self) {
        self.current.passed_over_leaves = true;
    }

    pub fn note_limit(&mut self, leaf: QueueId, limit: Amount<N>) {
        if self.partitions.len() > 1 {
            self.current.limits.push((leaf, limit));
        }
    }

    pub fn note_expiry(&mut self, time: Millis) {
        self.current.ready.expires = self.current.ready.expires.min(time);
    }

    pub fn note_miss(&mut self, state: &ClusterState<N>, app: AppId, priority: i32, missed: u32) {
        self.current.counts_misses = true;
        self.vetoes.note_miss(state, app, priority, missed);
    }

    pub fn end_failed_walk(&mut self, partition: PartitionId, now: Moment) {
        if partition != PartitionId::DEFAULT {
            // This walk has made queues forget the refusals that the default partition's went by.
            let default = &mut self.partitions[PartitionId::DEFAULT].failed;
            if default.passed_over_leaves && !default.was_vetoed {
                default.epoch = None;
            }
            if !self.current.limits.is_empty() {
                self.limits_contested_in = Some(self.epoch);
            }
        }
        let failed = &mut self.partitions[partition].failed;
        // After a veto on one node, a failed walk for another says nothing about the rest, until the next change.
        if failed.epoch == Some(self.epoch) && failed.was_vetoed {
            self.current.was_vetoed = true;
            match failed.ready.expires {
                past if past <= now.time => self.vetoes.wait_longer(now.time),
                ahead => self.current.ready.expires = self.current.ready.expires.min(ahead),
            }
        }
        // While offers are being counted, inconclusive walks do not repeat themselves.
        if !self.current.reached.is_empty() {
            self.vetoes.wait_longer(now.time);
        }
        self.current.epoch = Some(self.epoch);
        std::mem::swap(failed, &mut self.current);
        // A veto sets a count of misses back, so a walk that found it at its highest would count again.
        if self.has_shared_partitions && !self.vetoes.is_empty() {
            self.partitions.iter_mut().for_each(|partition| partition.failed.counts_misses = true);
        }
    }

    pub fn end_vetoed_walk(&mut self, partition: PartitionId, now: Moment, (app, priority): (AppId, i32)) {
        self.vetoes.add(app, priority, now.time);
        self.current.was_vetoed = true;
        self.end_failed_walk(partition, now);
    }

    fn has_inconclusive_walk(&self, partition: PartitionId) -> bool {
        let failed = &self.partitions[partition].failed;
        failed.epoch == Some(self.epoch) && failed.is_inconclusive()
    }

    #[cold]
    fn next_under_inconclusive_walks(&mut self, state: &ClusterState<N>, horizon: Moment, next: Moment) -> Moment {
        let is_inconclusive = |&partition: &_| is_wanted(state, partition) && self.has_inconclusive_walk(partition);
        let partitions = Vec::from_iter(state.partitions.ids().filter(is_inconclusive));
        let expiries = partitions.iter().map(|&partition| self.partitions[partition].failed.ready.expiry());
        let next_action = expiries.fold(horizon.min(next), Moment::min);
        let Some(resume) = self.vetoes.resumption(state.clock.frontier(), next_action) else { return next };
        partitions.into_iter().filter_map(|own| self.partitions[own].open.any_after(resume)).fold(next, Moment::min)
    }

    /// The next heartbeat of an open node that could do more than the partition's last failed walk.
    fn next_in(
        &mut self,
        rules: &CapacityScheduler<N>,
        state: &ClusterState<N>,
        partition: PartitionId,
    ) -> Option<Moment> {
        let (Partition { open, failed }, now) = (&mut self.partitions[partition], state.clock.frontier());
        if failed.epoch != Some(self.epoch) {
            return open.any_after(now).inspect(|&found| open.prefetch_after(found, &state.nodes));
        }
        let expires = failed.ready.expiry();
        let first_taken = self.sizes.least_room(state.calculator, &failed.ready).and_then(|need| {
            open.next(now, need, |node| self.sizes.any_takes(rules, &failed.ready, &state.nodes[node]))
        });
        first_taken.into_iter().chain(open.any_after(expires.max(now))).min()
    }
}

impl<const N: usize> IndexedScheduler<N> {
    pub fn begin_walk(&mut self, state: &ClusterState<N>) {
        if self.heartbeats.sizes.is_full()
            && self.heartbeats.partitions.iter().all(|other| other.failed.epoch != Some(self.heartbeats.epoch))
        {
            self.heartbeats.sizes = SizeTable::default();
            state.queues.ids().for_each(|queue| self.queues.forget_refusal(&mut self.rules, queue));
        }
        let current = &mut self.heartbeats.current;
        current.limits.clear();
        current.reached.clear();
        (current.was_vetoed, current.counts_misses, current.passed_over_leaves, current.ready) = Default::default();
    }

    /// Comes before anything that may give a walk another answer.
    pub fn before_change(&mut self, state: &ClusterState<N>) {
        self.apply_skipped_walks(state);
        self.heartbeats.epoch += 1;
        self.heartbeats.vetoes.forget(state.now());
        self.heartbeats.next = None;
    }

    /// Each skipped walk would have handed the leaves their last limits. With several partitions, those of the partition
    /// whose open node beat last are the ones that stand.
    #[inline]
    pub fn apply_skipped_walks(&mut self, state: &ClusterState<N>) {
        let since = std::mem::replace(&mut self.heartbeats.applied_up_to, state.clock.frontier());
        if self.heartbeats.has_contested_limits() {
            self.write_skipped_limits(state, since);
        }
    }

    #[inline(never)]
    fn write_skipped_limits(&mut self, state: &ClusterState<N>, since: Moment) {
        let (heartbeats, now) = (&self.heartbeats, state.clock.frontier());
        let failed = heartbeats.partitions.iter().filter(|partition| partition.failed.epoch == Some(heartbeats.epoch));
        let walks =
            failed.filter(|partition| !partition.failed.is_inconclusive() && !partition.failed.limits.is_empty());
        let walks: Vec<_> =
            walks.filter_map(|partition| Some((partition.open.previous(now)?, &partition.failed))).collect();
        let walks = sorted_by(&walks, |a, b| a.0.cmp(&b.0));
        for &(leaf, limit) in walks.iter().filter(|(moment, _)| *moment > since).flat_map(|(_, failed)| &failed.limits)
        {
            self.rules.tree[leaf].last_limit = limit;
        }
    }

    /// Gives each request that the skipped walks would have reached its offers.
    pub fn count_skipped_walks(&mut self, state: &ClusterState<N>) {
        let (heartbeats, now) = (&mut self.heartbeats, state.clock.frontier());
        let since = std::mem::replace(&mut heartbeats.counted_up_to, now);
        if heartbeats.is_multi_node {
            return self.count_skipped_partition_offers(state, since);
        }
        for Partition { open, failed } in heartbeats.partitions.iter() {
            if failed.epoch == Some(heartbeats.epoch) && !failed.reached.is_empty() && !failed.is_inconclusive() {
                match u32::try_from(open.count_between(since, now)).unwrap_or(u32::MAX) {
                    0 => {}
                    offers => self.queues.count_offers(&mut self.rules, &failed.reached, offers),
                }
            }
        }
    }

    pub fn next_useful_heartbeat(&mut self, state: &ClusterState<N>, horizon: Moment) -> Moment {
        let heartbeats = &mut self.heartbeats;

        if let Some(next) = heartbeats.next {
            return next;
        }
        let (mut next, mut has_inconclusive_walk, mut has_looked_ahead) = (Moment::NEVER, false, false);
        for partition in state.partitions.ids() {
            if !heartbeats.is_offered(state, partition) {
                continue;
            }
            if heartbeats.has_inconclusive_walk(partition) {
                has_inconclusive_walk = true;
            } else {
                next = next.min(heartbeats.next_in(&self.rules, state, partition).unwrap_or(next));
                let Partition { open, failed } = &heartbeats.partitions[partition];
                if !failed.reached.is_empty() && failed.epoch == Some(heartbeats.epoch) {
                    next =
                        first_near_enough(&self.rules, state, open, &failed.reached, next.min(horizon)).unwrap_or(next);
                    has_looked_ahead = true;
                }
            }
        }
        // What is skipped after an inconclusive walk depends on the horizon, which moves without the scheduler's knowing.
        if has_inconclusive_walk {
            return heartbeats.next_under_inconclusive_walks(state, horizon, next);
        }
        // Looking ahead stops at the horizon too.
        heartbeats.next = (!has_looked_ahead || next < horizon).then_some(next);
        next
    }
}

/// Whether any request could go to the partition's nodes.
pub fn is_wanted<const N: usize>(state: &ClusterState<N>, partition: PartitionId) -> bool {
    let has_pending = |is_borrowing| Pass { partition, is_borrowing }.has_pending(state, QueueId::ROOT);
    (has_pending(false) || !state.partitions[partition].exclusive && has_pending(true)) && state.may_grant
}
