//! The open nodes in one list, in the order of their heartbeats.
//!
//! Delay scheduling counts or visits the next few heartbeats at nearly every step, whatever room their nodes have. The
//! buckets of a [`HeartbeatIndex`](crate::sim::scheduler::heartbeat_index::HeartbeatIndex) make that slow.

use std::cell::Cell;
use std::cmp::Ordering;

use crate::base::{IdVec, Millis, NodeId};
use crate::sim::state::{Moment, Step};

#[derive(Clone, Debug)]
pub struct HeartbeatOrder {
    pub interval: Millis,
    beats: Vec<Beat>,
    by_node: IdVec<NodeId, Option<Beat>>,
    /// Where the last search ended. The next is nearly always for the same moment.
    last_found: Cell<usize>,
}

/// A node's phase, and below that its number. An interval is at most a day, so the two fit one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Beat(i64);

impl Beat {
    fn in_interval_from(self, start: Millis) -> Moment {
        Moment::node_heartbeat(start + Millis(self.0 >> 32), NodeId(self.0 as u32))
    }
}

impl HeartbeatOrder {
    pub fn new(interval: Millis) -> Self {
        Self { interval, beats: Vec::new(), by_node: IdVec::default(), last_found: Cell::new(0) }
    }

    /// Takes any one of the node's heartbeats, or `None` if it is not open.
    pub fn place(&mut self, node: NodeId, heartbeat: Option<Moment>) {
        let beat = heartbeat.map(|heartbeat| self.split(heartbeat).1);
        let before = std::mem::replace(self.by_node.grow_to(node), beat);
        if before != beat {
            if let Some(before) = before {
                self.beats.remove(self.count_up_to(before) - 1);
            }
            if let Some(beat) = beat {
                self.beats.insert(self.count_up_to(beat), beat);
            }
        }
    }

    /// The heartbeats strictly between two moments, in order.
    #[inline]
    pub fn between(&self, after: Moment, before: Moment) -> impl Iterator<Item = Moment> + Clone {
        let (cycle, within) = self.split(after);
        let mut start = self.interval * cycle;
        let mut rest = self.beats[self.count_up_to(within)..].iter();
        std::iter::from_fn(move || {
            let beat = rest.next().or_else(|| {
                (start, rest) = (start + self.interval, self.beats.iter());
                rest.next()
            })?;
            Some(beat.in_interval_from(start)).filter(|&heartbeat| heartbeat < before)
        })
    }

    /// How many those are, up to `u32::MAX`.
    pub fn count_between(&self, after: Moment, before: Moment) -> u32 {
        let ((first_cycle, first), (last_cycle, last)) = (self.split(after), self.split(before));
        let last = Beat(last.0 - i64::from(before.step() == Step::NodeHeartbeat));
        let (first, last) = (self.count_up_to(first) as i64, self.count_up_to(last) as i64);
        let count = (last_cycle - first_cycle).saturating_mul(self.beats.len() as i64).saturating_add(last - first);
        u32::try_from(count.max(0)).unwrap_or(u32::MAX)
    }

    #[inline]
    fn count_up_to(&self, bound: Beat) -> usize {
        let is_answer = |&count: &usize| {
            count.checked_sub(1).is_none_or(|last| self.beats.get(last).is_some_and(|&beat| beat <= bound))
                && self.beats.get(count).is_none_or(|&beat| beat > bound)
        };
        let known = [self.last_found.get(), self.last_found.get() + 1].into_iter().find(is_answer);
        self.last_found.set(known.unwrap_or_else(|| self.beats.partition_point(|&beat| beat <= bound)));
        self.last_found.get()
    }

    /// The number of the interval that holds the moment, and the last beat that any node could have up to the moment.
    #[inline]
    fn split(&self, moment: Moment) -> (i64, Beat) {
        let node = match moment.step().cmp(&Step::NodeHeartbeat) {
            Ordering::Less => -1,
            Ordering::Equal => moment.number().into(),
            Ordering::Greater => u32::MAX.into(),
        };
        (moment.time.0 / self.interval.0, Beat(((moment.time.0 % self.interval.0) << 32) + node))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heartbeats_repeat_in_each_interval_and_follow_their_nodes() {
        let beat = |time, node| Moment::node_heartbeat(Millis(time), NodeId(node));
        let mut order = HeartbeatOrder::new(Millis(100));
        assert_eq!(order.between(beat(0, 0), Moment::NEVER).next(), None);
        for (time, node) in [(10, 0), (30, 1), (30, 2), (50, 3), (270, 0)] {
            order.place(NodeId(node), Some(beat(time, node)));
        }
        order.place(NodeId(3), None);
        assert!(order.between(beat(330, 1), beat(470, 0)).eq([beat(330, 2), beat(370, 0), beat(430, 1), beat(430, 2)]));
        let count_until = |end| order.count_between(beat(330, 1), end);
        assert_eq!([beat(330, 1), beat(370, 0), beat(1330, 2)].map(count_until), [0, 1, 30]);
    }
}
