//! The amounts between two bounds, such as those under which a queue gives the same answer.

use crate::base::{Amount, PartitionId, QueueId};
use crate::model::Calculator;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;

/// Both bounds are included, and each resource type has its own.
#[derive(Clone, Copy, Debug)]
pub struct Span<const N: usize> {
    pub least: Amount<N>,
    pub most: Amount<N>,
}

impl<const N: usize> Span<N> {
    const PLENTY: Amount<N> = Amount([i64::MAX / 2; N]);
    pub const ALL: Self = Self { least: Amount::ANYTHING, most: Self::PLENTY };
    pub const NONE: Self = Self { least: Self::PLENTY, most: Amount::ANYTHING };

    pub fn only(amount: Amount<N>) -> Self {
        Self { least: amount, most: amount }
    }

    /// It looks only at memory, which every calculator counts.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.least.memory() > self.most.memory()
    }

    #[inline]
    pub fn contains(&self, calculator: Calculator, amount: Amount<N>) -> bool {
        calculator.all::<N>(|index| self.least[index] <= amount[index] && amount[index] <= self.most[index])
    }

    /// Keeps only the amounts that are in both.
    #[inline]
    pub fn narrow(&mut self, other: &Self) {
        (self.least, self.most) = (self.least.max_each(other.least), self.most.min_each(other.most));
    }
}

/// The amounts that a queue's parent may have to spare, such that the queue is below its limit and its own headroom is
/// `within` a span. If the present amount is not among them, the answer is that amount alone.
#[inline(always)]
pub fn spare_for<const N: usize>(
    rules: &CapacityScheduler<N>,
    within: Span<N>,
    queue: QueueId,
    held: Amount<N>,
    spare: Amount<N>,
) -> Span<N> {
    let (calculator, step) = (rules.rounding.calculator, rules.rounding.minimum);
    if within.is_empty() {
        return Span::only(spare);
    }
    let below_maximum = rules.tree.part(queue, PartitionId::DEFAULT).effective.maximum - held;
    let margin = rules.tree.comparator.margin_in(spare.min_each(below_maximum), held).unwrap_or(step);
    let least = rules.rounding.up(within.least.max_each(margin) + held) - held;
    // The headroom comes from the maximum or from the limit, each perhaps rounded down. Unless the maximum would do as
    // well, the limit has to stay below it.
    let maximum_would_do = Span { least: least + step, ..within }.contains(calculator, below_maximum);
    let most = if maximum_would_do { within.most } else { within.most.min_each(below_maximum - step) };
    let span = Span { least, most };
    if span.contains(calculator, spare) { span } else { Span::only(spare) }
}
