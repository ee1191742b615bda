//! What each queue answered in the last walk to reach it, so that the next need not go down again.
//!
//! A container changes one leaf, and the rest of the tree answers as before. The first visit that a queue refuses has
//! effects, such as filling Hadoop's cache of the user limit. A second one like it has none, except that it may hand the
//! leaves another limit. That limit is owed, and is handed down when a leaf is next changed or read.
//!
//! Only walks for the default partition are remembered. Any other makes the queues that it enters forget.

use super::offers::Reached;
use super::queues::QueueIndexes;
use super::ready_requests::ReadyRequests;
use super::span::Span;
use crate::base::{Amount, PartitionId, QueueId};
use crate::model::Calculator;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::offer::Pass;

#[derive(Clone, Debug, Default)]
pub struct RefusalCache<const N: usize> {
    /// Good until something at or below the queue changes.
    visit: Option<Visit<N>>,
    /// Whether a later walk had another amount to spare than the leaves below were told of.
    owes_limit: bool,
    /// What the visit reached in or just below the queue, and how many offers each of those is owed.
    pub reached: Vec<Reached<N>>,
    pub owed_offers: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Visit<const N: usize> {
    /// What its parent had to spare.
    pub spare: Amount<N>,
    pub held: Amount<N>,
    pub refusal: Refusal<N>,
    pub ready: ReadyRequests,
}

/// A queue's answer that it has no use for the node.
#[derive(Clone, Copy, Debug)]
pub struct Refusal<const N: usize> {
    /// It would be the same under any of these. They are its own headrooms while the walk is inside the queue, and from
    /// then on what its parent has to spare.
    pub holds_for: Span<N>,
    /// The headroom that it keeps from later siblings, because the first request in line is too large for it.
    pub kept: Amount<N>,
}

impl<const N: usize> Refusal<N> {
    /// One in which no limit had a part.
    pub const REGARDLESS: Self = Self { holds_for: Span::ALL, kept: Amount::ZERO };

    /// One that may be different under any other limit.
    pub fn at_limit(kept: Amount<N>) -> Self {
        Self { holds_for: Span::NONE, kept }
    }
}

impl<const N: usize> RefusalCache<N> {
    /// The last visit, if the answer would be the same. `refuses` says whether its ready requests all refuse the node.
    #[inline(always)]
    pub fn revisit(
        &mut self,
        calculator: Calculator,
        spare: Amount<N>,
        refuses: impl Fn(&ReadyRequests) -> bool,
    ) -> Option<&Visit<N>> {
        let visit = self.visit.as_ref()?;
        if !(visit.refusal.holds_for.contains(calculator, spare) && refuses(&visit.ready)) {
            return None;
        }
        self.note_spare(calculator, spare);
        self.visit.as_ref()
    }

    /// A walk that passed the queue over had this much to spare.
    #[inline(always)]
    fn note_spare(&mut self, calculator: Calculator, spare: Amount<N>) {
        if let Some(visit) = &mut self.visit {
            self.owes_limit |= !calculator.equals(std::mem::replace(&mut visit.spare, spare), spare);
        }
    }

    pub fn remember(&mut self, visit: Visit<N>) {
        self.visit = Some(visit);
    }

    pub fn owe_offers(&mut self, offers: u32) {
        self.owed_offers = self.owed_offers.saturating_add(offers);
    }
}

impl<const N: usize> QueueIndexes<N> {
    /// Comes before a walk goes down into the queue, or anything at or below it is changed or read. Its ancestors must
    /// have forgotten their refusals first, as they may owe it a limit.
    #[inline(always)]
    pub fn forget_refusal(&mut self, rules: &mut CapacityScheduler<N>, queue: QueueId) {
        let cache = &mut self[queue].refusal;
        if cache.owes_limit || !cache.reached.is_empty() { self.hand_down(rules, queue) } else { cache.visit = None }
    }

    #[inline(never)]
    fn hand_down_offers(&mut self, rules: &mut CapacityScheduler<N>, id: QueueId) {
        let cache = &mut self[id].refusal;
        let (mut reached, offers) = (std::mem::take(&mut cache.reached), std::mem::take(&mut cache.owed_offers));
        self.count_offers(rules, &reached, offers);
        reached.clear();
        self[id].refusal.reached = reached;
    }

    /// Takes what is owed one level down. The children of a parent then owe it in their turn.
    #[inline(never)]
    fn hand_down(&mut self, rules: &mut CapacityScheduler<N>, id: QueueId) {
        if !self[id].refusal.reached.is_empty() {
            self.hand_down_offers(rules, id);
        }
        let queue = &mut self[id];
        let owes_limit = std::mem::take(&mut queue.refusal.owes_limit);
        let Some(Visit { spare, held, .. }) = queue.refusal.visit.take().filter(|_| owes_limit) else { return };
        let limit = rules.child_limit(id, PartitionId::DEFAULT, spare, held);
        if queue.attempts.has_any() {
            rules.tree[id].last_limit = limit;
            return;
        }
        let spare = rules.spare(id, PartitionId::DEFAULT, held, limit);
        let children = queue.order.lend(Pass::default());
        for child in &children {
            self[child.queue].refusal.note_spare(rules.rounding.calculator, spare);
        }
        self[id].order.give_back(Pass::default(), children);
    }
}
