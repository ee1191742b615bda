//! Each parent's children, kept in order from one walk to the next. Only those that have changed are placed again.

use super::IndexedScheduler;
use super::sorted::replace_in_order;
use crate::base::{ByPartition, PartitionId, QueueId};
use crate::sim::scheduler::capacity::rules::offer::Pass;
use crate::sim::scheduler::capacity::rules::queues::order::Standing;
use crate::sim::state::ClusterState;

#[derive(Clone, Debug)]
pub struct ChildOrder {
    /// For each pass, the children in order.
    children: ByPartition<[Vec<Standing>; 2]>,
    /// The children whose standing may have changed. The orders for labels are kept apart, as most are seldom needed.
    pub default: Changed,
    pub labelled: Changed,
}

#[derive(Clone, Debug, Default)]
pub struct Changed {
    pub children: Vec<QueueId>,
    /// Whether the queue itself is in its parent's list.
    pub is_listed: bool,
}

impl ChildOrder {
    pub fn new(partitions: usize) -> Self {
        let children = ByPartition::filled(Default::default(), partitions);
        Self { children, default: Changed::default(), labelled: Changed::default() }
    }

    /// The children as they were last put in order, which must be given back.
    #[inline]
    pub fn lend(&mut self, pass: Pass) -> Vec<Standing> {
        std::mem::take(self.list(pass))
    }

    #[inline]
    pub fn give_back(&mut self, pass: Pass, children: Vec<Standing>) {
        *self.list(pass) = children;
    }

    #[inline]
    fn list(&mut self, pass: Pass) -> &mut Vec<Standing> {
        &mut self.children[pass.partition][usize::from(pass.is_borrowing)]
    }
}

impl<const N: usize> IndexedScheduler<N> {
    #[inline(always)]
    pub fn lend_children_in_order(&mut self, state: &ClusterState<N>, parent: QueueId, pass: Pass) -> Vec<Standing> {
        if pass.partition != PartitionId::DEFAULT {
            self.reorder_for_labels(state, parent);
            return self.queues[parent].order.lend(pass);
        }
        let order = &mut self.queues[parent].order;
        let mut children = order.lend(Pass::default());
        match (&*order.default.children, &*children) {
            ([], _) => {}
            // One that is alone in line is first, whatever its standing.
            (&[changed], [listed])
                if listed.queue == changed
                    && Pass::default().has_pending(state, changed)
                    && self.rules.tree[changed].place.is_some() => {}
            _ => self.reorder(state, parent, &mut children),
        }
        children
    }

    #[inline(never)]
    fn reorder(&mut self, state: &ClusterState<N>, parent: QueueId, children: &mut Vec<Standing>) {
        while let Some(child) = self.queues[parent].order.default.children.pop() {
            self.queues[child].order.default.is_listed = false;
            place_again(children, child, self.rules.standing(state, parent, child, Pass::default()));
        }
    }

    #[inline(never)]
    fn reorder_for_labels(&mut self, state: &ClusterState<N>, parent: QueueId) {
        while let Some(child) = self.queues[parent].order.labelled.children.pop() {
            self.queues[child].order.labelled.is_listed = false;
            for &pass in &self.labelled_passes {
                let standing = self.rules.standing(state, parent, child, pass);
                place_again(self.queues[parent].order.list(pass), child, standing);
            }
        }
    }
}

#[inline(always)]
fn place_again(children: &mut Vec<Standing>, child: QueueId, standing: Option<Standing>) {
    let place = children.iter().position(|other| other.queue == child);
    replace_in_order(children, place, standing);
}
