//! The amounts between two bounds.

use crate::base::Amount;
use crate::model::Calculator;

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
