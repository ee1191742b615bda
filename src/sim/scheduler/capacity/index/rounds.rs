//! Preemption rounds that look only at busy queues, and that stop while they would find nothing.

use std::collections::BTreeSet;

use super::IndexedScheduler;
use super::attempts_by_user::Group;
use super::queues::QueueIndexes;
use crate::base::{AppId, ContainerId, QueueId};
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::applications::rank::Rank;
use crate::sim::scheduler::capacity::rules::preemption::Scope;
use crate::sim::state::{ClusterState, Event, Moment};

#[derive(Clone, Default)]
pub struct Rounds {
    /// The epoch in which a round chose nothing. Until the next change, no round will.
    idle_in: Option<u64>,
    /// Good until it has gone by.
    next: Option<Moment>,
    /// The ranks from before the round under way, of the attempts that it may rank again.
    flagged: Vec<Rank>,
}

impl<const N: usize> IndexedScheduler<N> {
    #[inline]
    pub fn next_round(&mut self, state: &ClusterState<N>) -> Moment {
        if !self.rules.settings.preemption.enabled || self.rounds.idle_in == Some(self.heartbeats.epoch) {
            return Moment::NEVER;
        }
        match self.rounds.next {
            Some(next) if next > state.clock.frontier() => next,
            _ => *self.rounds.next.insert(self.rules.next_round(state)),
        }
    }

    pub fn run_round(&mut self, state: &mut ClusterState<N>, victims: &mut Vec<ContainerId>) {
        let (first_event, marks) = (state.journal.len(), self.rules.lazy.marks);
        self.list_flagged(QueueId::ROOT);
        if !self.rules.run_round(state, &self.queues, victims) {
            self.rounds.idle_in = Some(self.heartbeats.epoch);
        }
        while let Some(old) = self.rounds.flagged.pop() {
            self.rerank(state.apps[old.app].queue, old, self.rules.attempts[old.app].rank);
        }
        if self.rules.lazy.marks != marks {
            self.before_change(state);
            for &container in &state.killable {
                self.heartbeats.place(state, state.containers[container].node, &self.rules);
            }
        }
        for place in first_event..state.journal.len() {
            if let Event::Unreserved { app, node } = state.journal[place] {
                // The round has read the leaf's user limits, so skipped AM heartbeats have nothing to add.
                let leaf = state.apps[app].queue;
                self.queues[leaf].caught_up_to = state.clock.frontier();
                self.before_change(state);
                self.queues.outdate(&mut self.rules, state, leaf);
                self.reservation_dropped(state, app, node);
            }
        }
    }

    fn list_flagged(&mut self, queue: QueueId) {
        self.rounds.flagged.extend(self.rules.tree[queue].flagged.iter().map(|&app| self.rules.attempts[app].rank));
        for place in 0..self.queues[queue].busy_children.len() {
            self.list_flagged(self.queues[queue].busy_children[place]);
        }
    }
}

impl<const N: usize> QueueIndexes<N> {
    /// Follows a change in a queue's attempts, children or kind. A managed parent without children is busy too, because
    /// a round fails on reaching it.
    pub fn review_busy(&mut self, rules: &CapacityScheduler<N>, state: &ClusterState<N>, id: QueueId) {
        let (Some(parent), Some(place)) = (state.queues[id].parent, rules.tree[id].place) else { return };
        let is_taken_for_leaf = !state.queues[id].is_leaf && rules.counts_as_leaf(state, id);
        let is_busy = rules.tree[id].attempts > 0 || !self[id].busy_children.is_empty() || is_taken_for_leaf;
        if std::mem::replace(&mut self[id].is_busy, is_busy) != is_busy {
            let siblings = &mut self[parent].busy_children;
            if is_busy {
                siblings.insert(siblings.partition_point(|&other| rules.tree[other].place < Some(place)), id);
            } else {
                siblings.retain(|&other| other != id);
            }
            self.review_busy(rules, state, parent);
        }
    }
}

impl<const N: usize> Scope<N> for QueueIndexes<N> {
    fn children<'a>(&'a self, _: &'a ClusterState<N>, parent: QueueId) -> &'a [QueueId] {
        &self[parent].busy_children
    }

    fn list_attempts(&self, leaf: QueueId, _: &BTreeSet<AppId>, list: &mut Vec<AppId>) {
        for (_, ranks) in self[leaf].attempts.groups().filter(|&(group, _)| group != Group::IDLE) {
            list.extend(ranks.iter().map(|rank| rank.app));
        }
    }

    fn ranks_every_backlog(&self) -> bool {
        false
    }
}
