//! Work that went with a dead node. Nobody asks for it again until the node's silence has been noticed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::Millis;

#[derive(Clone)]
pub struct Unnoticed<Work>(BinaryHeap<Reverse<(Millis, Work)>>);

impl<Work: Ord> Unnoticed<Work> {
    pub fn new() -> Self {
        Self(BinaryHeap::new())
    }

    pub fn add(&mut self, work: Work, noticed: Millis) {
        self.0.push(Reverse((noticed, work)));
    }

    /// When the first is noticed.
    pub fn next(&self) -> Millis {
        self.0.peek().map_or(Millis::NEVER, |&Reverse((time, _))| time)
    }

    /// Takes out one that has been noticed by `now`.
    pub fn notice(&mut self, now: Millis) -> Option<Work> {
        (self.next() <= now).then(|| self.0.pop())?.map(|Reverse((_, work))| work)
    }

    pub fn retain(&mut self, keeps: impl Fn(&Work) -> bool) {
        self.0.retain(|Reverse((_, work))| keeps(work));
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Work> {
        self.0.iter().map(|Reverse((_, work))| work)
    }
}
