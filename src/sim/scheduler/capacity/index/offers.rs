//! The offers that delay scheduling and shared labels count, by arithmetic.
//!
//! Between two changes, the walk for any open node reaches the same requests. So a failed walk lists them, and each gains
//! as many offers as heartbeats are skipped. A queue whose refusal is remembered stands in that list for the requests
//! below it, and hands their offers down when it is next entered. A request that let the node go by for locality is looked
//! at more closely: the next heartbeat to run is the first that it would take, with the offers that it will have by then.

use super::IndexedScheduler;
use super::queues::QueueIndexes;
use super::visits::OpenNodes;
use crate::base::{AppId, Millis, NodeId, PartitionId, QueueId};
use crate::model::{Locality, Location};
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::offer::ReadyRequest;
use crate::sim::state::{Ask, ClusterState, Moment};

/// What a walk has reached whose count of offers is still rising. A request is given by its attempt and priority.
#[derive(Clone, Copy, Debug)]
pub enum Reached<const N: usize> {
    Request(AppId, i32),
    /// A request that had a use for the node, and let it go by.
    HoldingOut(AppId, i32, ReadyRequest<N>),
    /// A request without a label, which may borrow a labelled node once it has missed enough offers.
    Missing(AppId, i32),
    /// All that the queue's remembered visit reached.
    Queue(QueueId),
}

impl<const N: usize> QueueIndexes<N> {
    pub fn count_offers(&mut self, rules: &mut CapacityScheduler<N>, reached: &[Reached<N>], offers: u32) {
        for &reached in reached {
            match reached {
                Reached::Request(app, priority) | Reached::HoldingOut(app, priority, _) => {
                    rules.count_offers(app, priority, offers);
                }
                Reached::Missing(app, priority) => _ = rules.count_misses(app, priority, offers),
                Reached::Queue(queue) => self[queue].refusal.owe_offers(offers),
            }
        }
    }
}

impl<const N: usize> IndexedScheduler<N> {
    /// Counts an offer of the node. Returns the level at which the request takes or reserves it, if it does.
    #[inline(never)]
    pub fn offer_for_locality(
        &mut self,
        state: &ClusterState<N>,
        (app, ask): (AppId, &Ask<N>),
        request: &ReadyRequest<N>,
        node: NodeId,
        has_use: bool,
    ) -> Option<Locality> {
        let level = if has_use { self.level(state, app, ask, node) } else { None };
        let has_risen = self.rules.count_offers(app, ask.priority, 1);
        if level.is_some() {
            return level;
        }
        if has_use {
            self.rules.holding_out.push((app, ask.priority));
        }
        // One that may borrow also counts the nodes of other partitions, so its offers cannot be foreseen.
        if has_use && !(self.rules.has_shared_partitions && ask.partition == PartitionId::DEFAULT) {
            self.heartbeats.reached().push(Reached::HoldingOut(app, ask.priority, *request));
            let gains_visits = self.rules.timetable.is_some() && !state.apps[app].reservations.is_empty();
            let foreseen = if gains_visits { Millis(1) } else { self.rules.site.node_heartbeat };
            self.heartbeats.note_expiry(state.now() + foreseen);
        } else {
            self.heartbeats.reached().extend(has_risen.then_some(Reached::Request(app, ask.priority)));
            self.heartbeats.note_request(request);
        }
        None
    }

    /// As in the rules. The skipped heartbeats of the request's reserved nodes are counted first, if they could matter.
    pub fn level(&mut self, state: &ClusterState<N>, app: AppId, ask: &Ask<N>, node: NodeId) -> Option<Locality> {
        let level = self.rules.level(state, app, ask, node);
        let could_improve = !state.apps[app].reservations.is_empty()
            && level.is_none_or(|level| {
                let table = state.apps[app].locations.table(ask.priority);
                let rack = Location::Rack(state.topology.rack(node));
                level == Locality::Any && table.is_some_and(|table| table.wants(rack))
            });
        if !could_improve {
            return level;
        }
        self.rules.count_offers(app, ask.priority, self.retries.take_offers(state, app, ask.priority));
        self.rules.level(state, app, ask, node)
    }

    /// Comes before a reserved node's heartbeats cease to be counted from the same grid.
    #[inline]
    pub fn count_reserved_offers(&mut self, state: &ClusterState<N>, app: AppId, node: NodeId) {
        if CapacityScheduler::counts_offers(state, app)
            && let Some((priority, offers)) = self.retries.skipped_offers(app, node, state.clock.frontier())
        {
            self.rules.count_offers(app, priority, offers);
        }
    }
}

/// The first heartbeat before `bound` that a request which is holding out might take. The failed walk expires within an
/// interval, in which each of the request's reserved nodes adds at most one offer, or within a pass, in which it may add two.
pub fn first_near_enough<const N: usize>(
    rules: &CapacityScheduler<N>,
    state: &ClusterState<N>,
    open: &OpenNodes,
    reached: &[Reached<N>],
    bound: Moment,
) -> Option<Moment> {
    let (mut first, offers_each) = (None, 1 + u32::from(rules.timetable.is_some()));
    for reached in reached {
        let &Reached::HoldingOut(app, priority, request) = reached else { continue };
        let record = &state.apps[app];
        let Some((ask, table)) = record.ask(priority).zip(record.locations.table(priority)) else { continue };
        let mut patience = rules.patience(state, app, ask, table).after(record.reservations.len() as u32 * offers_each);
        let found = open.find(state.clock.frontier(), first.unwrap_or(bound), |node| {
            let level = patience.level(table, &state.topology, node);
            patience = patience.after(1);
            level.is_some() && rules.action_on(&request, &state.nodes[node]).is_some()
        });
        first = found.or(first);
    }
    first
}
