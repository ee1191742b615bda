//! Making up for the AM heartbeats that were skipped.
//!
//! Each of them would have read the user limit, which fills Hadoop's cache and may recount the leaf's waiting users.
//! Only the first read after a change has an effect, so it is enough to know whether any AM has beaten since then.

use super::queues::QueueIndexes;
use crate::base::QueueId;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::limits::user_limit::Purpose;
use crate::sim::state::ClusterState;

impl<const N: usize> QueueIndexes<N> {
    /// Comes before anything that changes the leaf's users without emptying the cache, such as an attempt's start.
    pub fn catch_up_on_master_heartbeats(
        &mut self,
        rules: &mut CapacityScheduler<N>,
        state: &ClusterState<N>,
        leaf: QueueId,
    ) {
        let now = state.clock.frontier();
        let since = std::mem::replace(&mut self[leaf].caught_up_to, now);
        let apps = self[leaf].attempts.ranks().map(|rank| rank.app).chain(self[leaf].unmanaged.iter().copied());
        for app in apps.take_while(|_| since < now) {
            let users = &rules.tree[leaf].users;
            if state.partitions.ids().all(|partition| users.is_cached(partition, Purpose::Scheduling)) {
                break;
            }
            if state.apps[app].master_heartbeats.is_some_and(|heartbeats| heartbeats.first_after(since) < now) {
                rules.read_user_limits(state, app);
            }
        }
    }
}
