//! What makes the Fair Scheduler fast. Nothing here decides anything: every grant and share comes from the [`rules`].
//!
//! Each queue keeps its children or attempts in a [`tournament`], with the [`sizes`] that they have a use for. So a walk
//! goes straight to the first that may take the node, and a [`heartbeat`] runs only if its node has room for some size
//! that is wanted. An update round runs only after a change or at a timeout ([`rounds`]), and visits only what has changed
//! ([`pool`]).
//!
//! [`rules`]: super::rules

mod events;
mod heartbeat;
mod heartbeat_order;
mod passes;
mod pool;
mod rounds;
mod sizes;
mod tournament;

use self::heartbeat::EarmarkedNodes;
use self::heartbeat_order::HeartbeatOrder;
use self::passes::Passes;
use self::pool::PoolIndex;
use self::rounds::Rounds;
use super::rules::FairScheduler;
use super::rules::pool::ResourcePool;
use crate::base::{AppId, PartitionId};
use crate::sim::scheduler::heartbeat_index::HeartbeatIndex;
use crate::sim::state::{ClusterState, Event, Moment};

#[derive(Clone)]
pub struct IndexedScheduler<const N: usize> {
    rules: FairScheduler<N>,
    /// One for each of the rules' pools.
    pools: Vec<PoolIndex<N>>,
    /// The live nodes that are not reserved.
    open_nodes: HeartbeatIndex,
    /// The same, if any request may name hosts.
    open_order: HeartbeatOrder,
    /// The answer to `next_useful_heartbeat`, until a node, a request or a share changes.
    useful_heartbeat: Option<Moment>,
    /// The offers that skipped heartbeats would have made have been counted up to here.
    counted_up_to: Moment,
    earmarked: EarmarkedNodes,
    rounds: Rounds,
    /// Under continuous scheduling.
    passes: Option<Passes>,
    /// Whether anything has changed since the last pass began.
    has_changed: bool,
}

impl<const N: usize> IndexedScheduler<N> {
    #[cold]
    pub fn new(rules: FairScheduler<N>, state: &mut ClusterState<N>) -> Self {
        let mut scheduler = Self {
            pools: vec![PoolIndex::new(state, rules.site.release); rules.pools.len()],
            open_nodes: HeartbeatIndex::new(rules.site.node_heartbeat, state.nodes.len()),
            open_order: HeartbeatOrder::new(rules.site.node_heartbeat),
            useful_heartbeat: None,
            counted_up_to: Moment::FIRST,
            earmarked: EarmarkedNodes::default(),
            rounds: Rounds::restarted(rules.rounds),
            passes: rules.passes().map(Passes::new),
            has_changed: true,
            rules,
        };
        state.nodes.ids().for_each(|node| scheduler.place_node(state, node));
        scheduler.reset_pools(state);
        scheduler
    }

    /// The pool that serves requests for a partition, and its index.
    #[inline]
    fn pool(&mut self, asked: PartitionId) -> (&mut PoolIndex<N>, &mut ResourcePool<N>) {
        let place = self.rules.pool_index(asked);
        (&mut self.pools[place], &mut self.rules.pools[place])
    }

    fn each_pool(&mut self) -> impl Iterator<Item = (&mut PoolIndex<N>, &mut ResourcePool<N>)> {
        self.pools.iter_mut().zip(&mut self.rules.pools)
    }

    fn reset_pools(&mut self, state: &mut ClusterState<N>) {
        self.each_pool().for_each(|(index, pool)| index.reset(pool, state));
    }

    /// Takes in the attempts that the journal shows the rules to have made runnable, or to have put a request back for.
    #[cold]
    fn follow_demands(&mut self, state: &mut ClusterState<N>, first_event: usize) {
        for place in first_event..state.journal.len() {
            if let Event::DemandChanged(app) = state.journal[place] {
                self.need_round(state);
                self.each_pool().for_each(|(index, pool)| index.follow_attempt(pool, state, app));
                for place in 0..state.apps[app].asks.len() {
                    self.force_reserved_heartbeats(state, app, state.apps[app].asks[place].priority);
                }
            }
        }
    }

    /// Has the next heartbeat of each node that is reserved for a request run, because the request has gone or changed size.
    fn force_reserved_heartbeats(&mut self, state: &mut ClusterState<N>, app: AppId, priority: i32) {
        let record = &state.apps[app];
        if record.reservations.is_empty() {
            return;
        }
        let reserved = record.reservations.iter().copied();
        state.forced_heartbeats.extend(
            reserved.filter(|&node| state.nodes[node].reservation.is_some_and(|held| held.priority == priority)),
        );
        if let Some(&ask) = record.ask(priority) {
            let (index, pool) = self.pool(ask.partition);
            index.reserved(pool, state, app, ask.size);
        }
    }
}
