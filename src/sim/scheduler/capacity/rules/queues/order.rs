//! The order in which a parent offers a node to its children (`PriorityUtilizationQueueOrderingPolicy`).
//!
//! Children below their guarantee come before the others. Within each class the higher priority comes first, if the
//! parent's policy is `priority-utilization`, and then the one that holds the smaller part of its guarantee.

use std::cmp::Reverse;

use crate::base::sorted_by;
use crate::base::{PartitionId, QueueId};
use crate::model::Rule;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::offer::Pass;
use crate::sim::state::ClusterState;

/// A child's place in the order. The lowest goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    /// From the highest bit down: it lacks access, it lacks capacity, it has its guarantee, and its priority reversed.
    class: u64,
    utilization: u32,
    configured_minimum: Reverse<(i64, i64)>,
    absolute_capacity: Reverse<u32>,
    place: u32,
    pub queue: QueueId,
}

impl<const N: usize> CapacityScheduler<N> {
    pub fn children_in_order(&self, state: &ClusterState<N>, parent: QueueId, pass: Pass) -> Vec<QueueId> {
        let children = state.queues[parent].children.iter();
        let standings: Vec<_> = children.filter_map(|&child| self.standing(state, parent, child, pass)).collect();
        sorted_by(&standings, Standing::cmp).into_iter().map(|standing| standing.queue).collect()
    }

    /// `None` for a child that has nothing pending, or may not use the partition. A walk passes over it without effect.
    #[inline(always)]
    pub fn standing(&self, state: &ClusterState<N>, parent: QueueId, id: QueueId, pass: Pass) -> Option<Standing> {
        let queue = &self.tree[id];
        let part = &queue.parts[pass.partition];
        let may_take = pass.has_pending(state, id) && (part.is_accessible || pass.is_borrowing);
        if !may_take && self.reservation_to_retry(state, id, pass.partition).is_none() {
            return None;
        }
        let lacks_capacity = part.effective.absolute == 0.0 && !self.follows(Rule::NoGuaranteeKeepsItsTurn);
        let utilization = self.utilization(state, id, pass.partition, lacks_capacity);
        let priority = if self.tree[parent].settings.orders_by_priority { queue.settings.priority } else { 0 };
        let flags =
            u64::from(!part.is_accessible) << 2 | u64::from(lacks_capacity) << 1 | u64::from(utilization >= 1.0);
        let minimum = part.configured_minimum();
        Some(Standing {
            class: flags << 32 | u64::from(priority.abs_diff(i32::MAX)),
            utilization: ordered(utilization),
            configured_minimum: Reverse((minimum.memory(), minimum.vcores())),
            absolute_capacity: Reverse(if minimum.is_zero() { ordered(part.effective.absolute) } else { 0 }),
            place: queue.place?,
            queue: id,
        })
    }

    /// What a queue holds, as a fraction of its guarantee or of the whole partition.
    #[inline(always)]
    pub fn utilization(
        &self,
        state: &ClusterState<N>,
        queue: QueueId,
        partition: PartitionId,
        of_partition: bool,
    ) -> f32 {
        let (calculator, total) = (self.rounding.calculator, self.tree.totals[partition]);
        if !calculator.any_positive(total) {
            return 0.0;
        }
        let whole = if of_partition { total } else { self.tree.part(queue, partition).least_guarantee };
        calculator.divide(total, state.account(queue, partition).held(), whole)
    }
}

/// Bits that order as a non-negative number does, with NaN last as in Java.
fn ordered(number: f32) -> u32 {
    number.abs().to_bits()
}
