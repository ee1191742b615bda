//! The container sizes that are being asked for, each with a bit, so that one word says what a whole subtree would
//! do with a node.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::base::{Amount, PartitionId};

/// The sizes that an attempt or a queue has a use for, as sets of the classes in [`Sizes`]. It may hold a size that
/// the rules would refuse, but never lacks one that they would take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wants {
    /// Would be granted where there is room.
    pub take: u64,
    /// Would reserve a node that has none.
    pub reserve: u64,
}

impl Wants {
    pub const NONE: Self = Self::both(0);
    /// Every class.
    pub const ANY: Self = Self::both((1 << (OVERFLOW + 1)) - 1);
    /// No class, but what preemption looks for: a demand that differs from usage, in an attempt that is due a check.
    pub const STARVATION_CHECK: Self = Self { take: 1 << (OVERFLOW + 1), reserve: 0 };

    pub const fn both(classes: u64) -> Self {
        Self { take: classes, reserve: classes }
    }

    pub fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }
}

impl BitAnd for Wants {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self { take: self.take & other.take, reserve: self.reserve & other.reserve }
    }
}

impl BitOr for Wants {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self { take: self.take | other.take, reserve: self.reserve | other.reserve }
    }
}

impl Not for Wants {
    type Output = Self;
    fn not(self) -> Self {
        Self { take: !self.take, reserve: !self.reserve }
    }
}

impl BitOrAssign for Wants {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The class of all the sizes for which no other was free.
const OVERFLOW: usize = 62;

/// Requests of one size are in different classes if locality bears on them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// It treats all nodes of a size alike.
    Plain,
    /// It takes any node with room, but whether it may reserve one depends on where the node is.
    Located,
    /// Each offer still moves its delay. It may let a node with room go by.
    Counting,
}

#[derive(Clone, Debug)]
pub struct Sizes<const N: usize> {
    classes: [Class<N>; OVERFLOW + 1],
    in_use: u64,
    /// The classes that are in use for each [`Manner`], without the overflow class.
    manners: [u64; 3],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Class<const N: usize> {
    /// In the overflow class, no more than any of its sizes.
    pub size: Amount<N>,
    /// `None` in the overflow class.
    pub partition: Option<PartitionId>,
    holders: u32,
}

impl<const N: usize> Default for Sizes<N> {
    fn default() -> Self {
        Self { classes: [Class::default(); OVERFLOW + 1], in_use: 0, manners: [0; 3] }
    }
}

impl<const N: usize> Sizes<N> {
    /// The bit for a size, which stays its own until whoever [`hold`](Self::hold)s it lets go.
    pub fn class_for(&mut self, partition: PartitionId, size: &Amount<N>, manner: Manner) -> u64 {
        if let Some(known) = self.find(partition, size, manner) {
            return known;
        }
        let index = (self.in_use.trailing_ones() as usize).min(OVERFLOW);
        let class = &mut self.classes[index];
        class.size = if self.in_use & 1 << index == 0 { *size } else { class.size.min_each(*size) };
        class.partition = (index < OVERFLOW).then_some(partition);
        self.in_use |= 1 << index;
        self.manners[manner as usize] |= u64::from(index < OVERFLOW) << index;
        1 << index
    }

    /// Every class that a plain request of this size may be in.
    pub fn classes_of(&self, partition: PartitionId, size: &Amount<N>) -> u64 {
        self.find(partition, size, Manner::Plain).unwrap_or(0) | 1 << OVERFLOW
    }

    /// The wants that a node's room alone does not settle. The overflow class is taken to want every node with room.
    #[inline]
    pub fn choosy(&self) -> Wants {
        let [_, located, counting] = self.manners;
        Wants { take: counting, reserve: located | counting }
    }

    /// Every class that a request whose delay still moves may be in.
    pub fn counting(&self) -> Wants {
        Wants { take: self.manners[Manner::Counting as usize] | 1 << OVERFLOW, reserve: 0 }
    }

    pub fn has_overflowed(&self) -> bool {
        self.in_use >> OVERFLOW != 0
    }

    /// Notes that an application's classes have changed.
    pub fn hold(&mut self, before: u64, after: u64) {
        for index in indices(after & !before & Wants::ANY.take) {
            self.classes[index].holders += 1;
        }
        for index in indices(before & !after & Wants::ANY.take) {
            self.classes[index].holders -= 1;
            if self.classes[index].holders == 0 {
                self.in_use &= !(1 << index);
                self.manners = self.manners.map(|classes| classes & self.in_use);
            }
        }
    }

    /// Those of `classes` that pass a test, which a smaller size must pass too.
    #[inline]
    pub fn filter(&self, classes: u64, test: impl Fn(&Class<N>) -> bool) -> u64 {
        indices(classes & self.in_use)
            .filter(|&index| test(&self.classes[index]))
            .fold(0, |bits, index| bits | 1 << index)
    }

    /// The most that all of `classes` need of each type.
    pub fn floor(&self, classes: u64) -> Amount<N> {
        indices(classes).map(|index| self.classes[index].size).reduce(Amount::min_each).unwrap_or_default()
    }

    fn find(&self, partition: PartitionId, size: &Amount<N>, manner: Manner) -> Option<u64> {
        let is_it = |class: &Class<N>| class.size == *size && class.partition == Some(partition);
        indices(self.manners[manner as usize]).find(|&index| is_it(&self.classes[index])).map(|index| 1 << index)
    }
}

fn indices(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Resources;

    #[test]
    fn sizes_beyond_the_last_bit_share_it_until_another_is_let_go() {
        let mut sizes = Sizes::default();
        let add = |sizes: &mut Sizes<8>, memory| {
            let class = sizes.class_for(PartitionId::DEFAULT, &Resources::new(memory, 100 - memory), Manner::Plain);
            sizes.hold(0, class);
            class
        };
        let classes = Vec::from_iter((0..70).map(|memory| add(&mut sizes, memory)));
        assert_eq!([classes[5], classes[62], classes[69]], [1 << 5, 1 << OVERFLOW, 1 << OVERFLOW]);
        assert_eq!(sizes.floor(1 << OVERFLOW), Resources::new(62, 31));
        sizes.hold(classes[5], 0);
        assert_eq!(add(&mut sizes, 80), 1 << 5);
    }
}
