//! Which offers of a whole partition can be left out.
//!
//! Under multi-node placement it does not matter which node's heartbeat or visit brings an offer. So when one has changed
//! nothing but the retries of reservations, all do the same until the next change. Only their number is needed.
//! That holds too when the only change is that counters go round in a [`Cycle`].

use super::IndexedScheduler;
use super::cycle::{Counts, Cycle, Outcome};
use super::retries::retries_needed;
use crate::base::{Amount, AppId, ByPartition, Millis, NodeId, PartitionId};
use crate::model::Rule;
use crate::model::capacity::PerHeartbeat;
use crate::sim::scheduler::Scheduler;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::allocation::is_unreserved;
use crate::sim::scheduler::capacity::rules::offer::{Action, Allowance, Pass, Proposal, Response, Retry};
use crate::sim::state::{Ask, ClusterState, Moment, Reservation};

#[derive(Clone)]
pub struct PartitionOffers {
    /// How often the partition's last offer tried each reservation. A heartbeat does so before each of its walks.
    retries_each: ByPartition<i64>,
    /// Where leaves try reservations, the only one that offers have renewed since the last change.
    renewed: ByPartition<Option<NodeId>>,
    /// The requests that offers have come to since `epoch` began, with their counts before the offer under way.
    reached: Vec<Counts>,
    cycle: Cycle,
    /// `reached` and `cycle` hold until the next change other than of counters.
    epoch: u64,
    /// The epoch in which the nodes were last sorted.
    sorted_in: Option<u64>,
}

impl PartitionOffers {
    pub fn new(partitions: usize) -> Self {
        Self {
            retries_each: ByPartition::filled(0, partitions),
            renewed: ByPartition::filled(None, partitions),
            reached: Vec::new(),
            cycle: Cycle::default(),
            epoch: 0,
            sorted_in: None,
        }
    }
}

impl<const N: usize> IndexedScheduler<N> {
    /// The steps of the rules' `offer_partition`.
    pub fn offer_partition(&mut self, state: &mut ClusterState<N>, node: NodeId, limits: PerHeartbeat) {
        self.apply_skipped_walks(state);
        let (partition, epoch) = (state.nodes[node].partition, self.heartbeats.epoch);
        let mut allowance = Allowance::new(limits, self.rules.most_offers);
        if std::mem::replace(&mut self.partition_offers.epoch, epoch) != epoch {
            self.partition_offers.reached.clear();
            self.partition_offers.cycle = Cycle::default();
        }
        self.note_reached_counts();
        self.begin_walk(state);
        self.partition_offers.retries_each[partition] = 0;
        loop {
            let goes_to_queues = self.rules.goes_to_queues(state, partition);
            if !self.rules.retries_in_leaves() {
                self.retry_reservations(state, partition);
            }
            if !(goes_to_queues && self.rules.prepare_offer(state, partition)) {
                break;
            }
            let found = Pass::of(state, partition).find_map(|pass| {
                let proposal = self.walk(state, node, pass);
                if let Some(reserved) = self.rules.reservation_to_drop(proposal.as_ref()) {
                    self.drop_reservation(state, reserved);
                }
                Some((pass, proposal?))
            });
            self.rules.report_holding_out(state);
            let Some((pass, proposal)) = found else { break };
            let is_accepted = self.try_commit(state, pass, &proposal);
            if !allowance.spend(&proposal, !is_accepted) {
                break;
            }
        }
        if self.rules.multi_node.as_ref().is_some_and(|lists| lists.has_departed_nodes()) {
            self.heartbeats.note_expiry(state.now());
        }
        if self.heartbeats.epoch == epoch && self.is_foreseeable(state, partition) {
            self.heartbeats.end_failed_walk(partition, state.clock.frontier());
        }
        self.heartbeats.place(state, node, &self.rules);
    }

    fn try_commit(&mut self, state: &mut ClusterState<N>, pass: Pass, proposal: &Proposal) -> bool {
        match (proposal.action, state.nodes[proposal.node].reservation) {
            (Action::Retry(Retry::Fulfil), Some(reservation)) => {
                self.serve_reservation(state, proposal.node, &reservation);
                state.nodes[proposal.node].reservation.is_none()
            }
            (Action::Retry(retry), _) => {
                if retry == Retry::Renew {
                    self.partition_offers.retries_each[pass.partition] = 1;
                    self.partition_offers.renewed[pass.partition] = Some(proposal.node);
                }
                self.rules.commit_retry(state, proposal, retry)
            }
            _ => {
                let is_accepted = self.accepts(state, pass, proposal) && is_unreserved(&state.nodes[proposal.node]);
                if is_accepted {
                    self.commit(state, proposal);
                }
                is_accepted
            }
        }
    }

    /// Follows an offer that has changed nothing but counters. Returns whether the next ones need not run.
    fn is_foreseeable(&mut self, state: &ClusterState<N>, partition: PartitionId) -> bool {
        if !self.note_reached_counts() {
            self.partition_offers.cycle = Cycle::default();
            return true;
        }
        // Another partition's offers may go by the same counters.
        self.before_change(state);
        let is_alone =
            state.partitions.ids().all(|other| other == partition || !self.heartbeats.is_offered(state, other));
        if !is_alone || self.heartbeats.ready().expires != Millis::NEVER {
            return false;
        }
        let PartitionOffers { retries_each, reached, cycle, epoch, .. } = &mut self.partition_offers;
        *epoch = self.heartbeats.epoch;
        cycle.add(Outcome { counts: reached.clone(), retries: retries_each[partition] })
    }

    /// Brings the counts in `reached` up to date, and returns whether any was not.
    fn note_reached_counts(&mut self) -> bool {
        let mut has_moved = false;
        for (app, priority, known) in &mut self.partition_offers.reached {
            has_moved |= std::mem::replace(known, counts(&self.rules, *app, *priority)) != *known;
        }
        has_moved
    }

    fn retry_reservations(&mut self, state: &mut ClusterState<N>, partition: PartitionId) {
        self.partition_offers.retries_each[partition] += 1;
        for node in self.rules.retried_nodes(state, partition) {
            let Some(reservation) = state.nodes[node].reservation else { continue };
            let ask = state.apps[reservation.app].ask(reservation.priority);
            if ask.is_some_and(|ask| !(self.rules.would_fit(state, node, &reservation, ask) && state.may_grant)) {
                self.note_counts(state, reservation.app, reservation.priority);
                self.rules.serve_reservation(state, node, &reservation);
            } else {
                self.serve_reservation(state, node, &reservation);
            }
        }
    }

    #[cold]
    pub fn retry_in_leaf(
        &mut self,
        state: &ClusterState<N>,
        pass: Pass,
        (node, reservation): (NodeId, Reservation<N>),
    ) -> Response {
        self.note_counts(state, reservation.app, reservation.priority);
        self.rules.retry_in_leaf(state, pass, (node, reservation))
    }

    /// The last step of a walk: what the attempt makes of the partition, or of its only node.
    #[inline(never)]
    pub fn offer_nodes(
        &mut self,
        state: &ClusterState<N>,
        pass: Pass,
        app: AppId,
        limits: (Amount<N>, Amount<N>),
    ) -> Response {
        state.apps[app].asks.iter().for_each(|ask| self.note_counts(state, app, ask.priority));
        let Self { rules, heartbeats, .. } = self;
        // While a request waits for retries that will come, every offer runs.
        let mut has_retried_enough = |rules: &CapacityScheduler<N>, state: &ClusterState<N>, app, ask: &Ask<N>| {
            let is_enough = rules.has_retried_enough(state, app, ask);
            let reservations = rules.attempts[app].counted(ask.priority).reservations;
            if !is_enough && retries_needed(reservations, ask.count, rules.eagerness(state, app, ask)).is_some() {
                heartbeats.note_expiry(state.now());
            }
            is_enough
        };
        let ask = rules.next_request(state, pass, app, &mut has_retried_enough);
        ask.map_or(Response::Declined, |ask| {
            rules.offer_nodes(state, pass, (app, ask), limits, &mut has_retried_enough)
        })
    }

    fn note_counts(&mut self, state: &ClusterState<N>, app: AppId, priority: i32) {
        let reached = &mut self.partition_offers.reached;
        if (state.has_locality || self.rules.has_shared_partitions)
            && !reached.iter().rev().any(|other| (other.0, other.1) == (app, priority))
        {
            reached.push((app, priority, counts(&self.rules, app, priority)));
        }
    }

    /// Moves the counters as the offers that have been skipped since `since` would have.
    #[inline(never)]
    pub fn count_skipped_partition_offers(&mut self, state: &ClusterState<N>, since: Moment) {
        for partition in state.partitions.ids().filter(|&partition| self.heartbeats.is_offered(state, partition)) {
            let offers @ 1.. = self.heartbeats.open(partition).count_between(since, state.clock.frontier()) else {
                continue;
            };
            let PartitionOffers { retries_each, renewed, cycle, .. } = &mut self.partition_offers;
            let (retries, counts) = cycle.skip(offers).unwrap_or((offers * retries_each[partition], &[]));
            for &(app, priority, [missed, offers]) in counts {
                let counters = self.rules.attempts[app].counters(priority);
                (counters.missed, counters.offers) = (missed, offers);
            }
            let nodes = self.rules.retried_nodes(state, partition).into_iter().chain(renewed[partition]);
            for reservation in nodes.filter_map(|node| state.nodes[node].reservation) {
                self.rules.attempts[reservation.app].counters(reservation.priority).retries += retries;
            }
        }
    }

    /// The next offer that would take a silent node off the sorted ones. It does that even if nothing is asked for.
    pub fn next_offer_after_silence(&mut self, state: &ClusterState<N>) -> Option<Moment> {
        let lists = self.rules.multi_node.as_ref().filter(|_| !self.rules.follows(Rule::MultiNodeKeepsSilentNodes))?;
        let after = Moment::start_of(lists.first_silence()?).max(state.clock.frontier());
        let partitions = state.partitions.ids().filter(|&partition| lists.live(partition).len() > 1 && state.may_grant);
        partitions.filter_map(|partition| self.heartbeats.first_offer_after(partition, after)).min()
    }

    /// Only a change can alter the order.
    pub fn next_sort(&self, state: &ClusterState<N>) -> Moment {
        let lists =
            self.rules.multi_node.as_ref().filter(|_| self.partition_offers.sorted_in != Some(self.heartbeats.epoch));
        lists.map_or(Moment::NEVER, |lists| lists.next_sort(state))
    }

    pub fn sort_nodes(&mut self, state: &ClusterState<N>) {
        if self.rules.multi_node.as_mut().is_some_and(|lists| lists.sort_all(state)) {
            self.before_change(state);
        }
        self.partition_offers.sorted_in = Some(self.heartbeats.epoch);
    }
}

fn counts<const N: usize>(rules: &CapacityScheduler<N>, app: AppId, priority: i32) -> [u32; 2] {
    let counters = rules.attempts[app].counted(priority);
    [counters.missed, counters.offers]
}
