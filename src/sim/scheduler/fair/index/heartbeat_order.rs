//! The open nodes in one list, in the order of their heartbeats.
//!
//! Delay scheduling counts or visits the next few heartbeats at nearly every step, whatever room their nodes have. The
//! buckets of a [`HeartbeatIndex`](crate::sim::scheduler::heartbeat_index::HeartbeatIndex) make that slow.

use crate::base::{IdVec, Millis, NodeId};
use crate::sim::state::Moment;

#[derive(Clone, Debug)]
pub struct HeartbeatOrder {
    pub interval: Millis,
    /// Each node's heartbeat, as it would be in the interval that begins at time 0.
    beats: Vec<Moment>,
    by_node: IdVec<NodeId, Option<Moment>>,
}

impl HeartbeatOrder {
    pub fn new(interval: Millis) -> Self {
        Self { interval, beats: Vec::new(), by_node: IdVec::default() }
    }

    /// Takes any one of the node's heartbeats, or `None` if it is not open.
    pub fn place(&mut self, node: NodeId, heartbeat: Option<Moment>) {
        let beat = heartbeat.map(|heartbeat| self.split(heartbeat).1);
        let before = std::mem::replace(self.by_node.grow_to(node), beat);
        if before != beat {
            before.map(|before| self.beats.remove(self.beats.partition_point(|&other| other < before)));
            beat.inspect(|&beat| self.beats.insert(self.beats.partition_point(|&other| other < beat), beat));
        }
    }

    /// Every heartbeat after `moment`, in order and without end.
    #[inline]
    pub fn after(&self, moment: Moment) -> impl Iterator<Item = Moment> + Clone {
        let (cycle, within) = self.split(moment);
        let (mut start, mut next) = (self.interval * cycle, self.beats.partition_point(|&beat| beat <= within));
        std::iter::from_fn(move || {
            if next == self.beats.len() {
                (start, next) = (start + self.interval, 0);
            }
            let mut heartbeat = *self.beats.get(next)?;
            heartbeat.time += start;
            next += 1;
            Some(heartbeat)
        })
    }

    /// How many heartbeats come strictly between two moments, up to `u32::MAX`.
    pub fn count_between(&self, after: Moment, before: Moment) -> u32 {
        let ((first_cycle, after), (last_cycle, before)) = (self.split(after), self.split(before));
        let first = self.beats.partition_point(|&beat| beat <= after) as i64;
        let last = self.beats.partition_point(|&beat| beat < before) as i64;
        let count = (last_cycle - first_cycle).saturating_mul(self.beats.len() as i64).saturating_add(last - first);
        u32::try_from(count.max(0)).unwrap_or(u32::MAX)
    }

    /// The number of the interval that holds the moment, and the same moment in the first interval.
    #[inline]
    fn split(&self, mut moment: Moment) -> (i64, Moment) {
        let cycle = moment.time.0 / self.interval.0;
        moment.time.0 %= self.interval.0;
        (cycle, moment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heartbeats_repeat_in_each_interval_and_follow_their_nodes() {
        let beat = |time, node| Moment::node_heartbeat(Millis(time), NodeId(node));
        let mut order = HeartbeatOrder::new(Millis(100));
        assert_eq!(order.after(beat(0, 0)).next(), None);
        for (time, node) in [(10, 0), (30, 1), (30, 2), (50, 3), (270, 0)] {
            order.place(NodeId(node), Some(beat(time, node)));
        }
        order.place(NodeId(3), None);
        assert!(order.after(beat(330, 1)).take(4).eq([beat(330, 2), beat(370, 0), beat(430, 1), beat(430, 2)]));
        let count_until = |end| order.count_between(beat(330, 1), end);
        assert_eq!([beat(330, 1), beat(370, 0), beat(1330, 2)].map(count_until), [0, 1, 30]);
    }
}
