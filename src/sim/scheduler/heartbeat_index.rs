//! Nodes in the order of their heartbeats, searchable by free room.
//!
//! A node beats at the same phase of every interval until one of its containers ends: with an interval of 1 s, a node
//! that beats at 7.3 s has the phase 300 ms. The interval is cut into buckets of phases, and a tree bounds the free
//! memory and vcores in each run of buckets. A search skips the runs that have too little.
//!
//! When a node leaves a bucket or loses room, its entry is left as it is. The next search that it misleads mends it.

use crate::base::{Amount, IdVec, Millis, NodeId, prefetch};
use crate::sim::state::{Moment, Node, Step};

/// The nodes of a smaller index stay in the cache anyway.
const LEAST_BUCKETS_TO_FETCH: usize = 512;

#[derive(Clone, Debug)]
pub struct HeartbeatIndex {
    interval: i64,
    /// A bucket spans `1 << shift` milliseconds.
    shift: u32,
    /// Each is sorted. Their number is a power of two.
    buckets: Vec<Vec<Entry>>,
    /// For each, the length at which it is next cleared of entries that no longer count.
    crowded: Vec<usize>,
    /// A binary tree in an array: the root at 1, and bucket b at `buckets.len() + b`.
    most: Vec<Room>,
    current: IdVec<NodeId, Current>,
    /// The bucket whose nodes were last fetched.
    fetched: usize,
}

/// It counts only while the node still has the same phase.
#[derive(Clone, Copy, Debug)]
struct Entry {
    phase: i32,
    node: NodeId,
    /// At least what the node has.
    room: Room,
}

/// A node's phase and free room as they are now.
#[derive(Clone, Copy, Debug)]
struct Current {
    phase: i32,
    room: Room,
}

impl Default for Current {
    fn default() -> Self {
        Self { phase: -1, room: Room::NONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Room {
    memory: i32,
    vcores: i32,
}

impl Room {
    /// Less than any node has, or any search needs.
    const NONE: Self = Self { memory: -1, vcores: -1 };

    /// Clamping keeps the order, so a search may meet more nodes but misses none.
    fn of<const N: usize>(amount: Amount<N>) -> Self {
        let clamp = |amount: i64| amount.clamp(0, i32::MAX.into()) as i32;
        Self { memory: clamp(amount.memory()), vcores: clamp(amount.vcores()) }
    }

    fn covers(self, need: Self) -> bool {
        self.memory >= need.memory && self.vcores >= need.vcores
    }

    fn max(self, other: Self) -> Self {
        Self { memory: self.memory.max(other.memory), vcores: self.vcores.max(other.vcores) }
    }
}

impl HeartbeatIndex {
    /// An empty index, with buckets to suit about `nodes` nodes. The interval is limited to a day, so a phase fits 32 bits.
    pub fn new(interval: Millis, nodes: usize) -> Self {
        let span = interval.0.unsigned_abs().next_power_of_two();
        let buckets = (nodes as u64).next_power_of_two().min(span);
        Self {
            interval: interval.0,
            shift: (span / buckets).trailing_zeros(),
            buckets: vec![Vec::new(); buckets as usize],
            crowded: vec![0; buckets as usize],
            most: vec![Room::NONE; 2 * buckets as usize],
            current: IdVec::default(),
            fetched: 0,
        }
    }

    /// Puts a node in the index, or brings its phase and free room up to date.
    pub fn place<const N: usize>(&mut self, id: NodeId, node: &Node<N>) {
        let current =
            Current { phase: (node.heartbeats.first.time.0 % self.interval) as i32, room: Room::of(node.free) };
        let bucket = (current.phase >> self.shift) as usize;
        let before = std::mem::replace(self.current.grow_to(id), current);
        if before.phase == current.phase && before.room.covers(current.room) {
            return;
        }
        let (entries, crowded) = (&mut self.buckets[bucket], &mut self.crowded[bucket]);
        if entries.len() >= *crowded {
            entries.retain(|entry| self.current[entry.node].phase == entry.phase);
            *crowded = entries.len() * 3 / 2 + 2;
        }
        let entry = Entry { phase: current.phase, node: id, room: current.room };
        match entries.binary_search_by_key(&entry.place(), Entry::place) {
            Ok(position) => entries[position] = entry,
            Err(position) => entries.insert(position, entry),
        }
        let mut index = self.buckets.len() + bucket;
        while index > 0 && !self.most[index].covers(current.room) {
            self.most[index] = self.most[index].max(current.room);
            index /= 2;
        }
    }

    /// Takes a node out of the index, if it is there.
    pub fn remove(&mut self, id: NodeId) {
        *self.current.grow_to(id) = Current::default();
    }

    /// The first heartbeat of any node after `moment`.
    #[inline]
    pub fn any_after(&mut self, moment: Moment) -> Option<Moment> {
        (moment != Moment::NEVER).then(|| self.next(moment, Amount::<2>::ZERO, |_| true)).flatten()
    }

    /// The first heartbeat after `moment` of a node that is `wanted`. Only nodes with at least the
    /// memory and vcores of `need` free are considered.
    pub fn next<const N: usize>(
        &mut self,
        moment: Moment,
        need: Amount<N>,
        mut wanted: impl FnMut(NodeId) -> bool,
    ) -> Option<Moment> {
        let need = Room::of(need);
        if !self.most[1].covers(need) {
            return None;
        }
        let (cycle, cursor) = self.cursor(moment);
        let first = (cursor >> 32 >> self.shift) as usize;
        for (mut from, last, is_this_cycle) in [(first, usize::MAX, true), (0, first, false)] {
            while let Some(bucket) = self.first_bucket(from, need).filter(|&bucket| bucket <= last) {
                let mut entries = &mut self.buckets[bucket][..];
                if bucket == first {
                    let (behind, ahead) =
                        entries.split_at_mut(entries.partition_point(|entry| entry.place() <= cursor));
                    entries = if is_this_cycle { ahead } else { behind };
                }
                for entry in entries.iter_mut().filter(|entry| entry.room.covers(need)) {
                    let current = self.current[entry.node];
                    entry.room = if current.phase == entry.phase { current.room } else { Room::NONE };
                    if entry.room.covers(need) && wanted(entry.node) {
                        return Some(entry.heartbeat(if is_this_cycle { cycle } else { cycle + self.interval }));
                    }
                }
                if bucket != first || !is_this_cycle {
                    self.lower_bound(bucket);
                }
                from = bucket + 1;
            }
        }
        None
    }

    /// A burst of requests takes node after node, so this fetches those that beat a little after `found` into the cache.
    #[inline]
    pub fn prefetch_after<const N: usize>(&mut self, found: Moment, nodes: &IdVec<NodeId, Node<N>>) {
        let mask = self.buckets.len() - 1;
        if self.buckets.len() < LEAST_BUCKETS_TO_FETCH {
            return;
        }
        let bucket = ((self.current[NodeId(found.number())].phase >> self.shift) as usize + 2) & mask;
        if std::mem::replace(&mut self.fetched, bucket) != bucket {
            for entry in &self.buckets[bucket] {
                prefetch(&self.current[entry.node]);
                prefetch(&nodes[entry.node]);
            }
            prefetch(self.buckets[(bucket + 1) & mask].as_slice());
        }
    }

    /// The last heartbeat before `moment`, had every node been where it is for a whole cycle.
    pub fn previous(&self, moment: Moment) -> Option<Moment> {
        if self.most[1] == Room::NONE {
            return None;
        }
        let (cycle, cursor) = self.cursor(moment);
        let (before, after) = self.buckets.split_at((cursor >> 32 >> self.shift) as usize + 1);
        let counts = |entry: &&Entry| self.current[entry.node].phase == entry.phase;
        let this_cycle = || before.iter().flatten().rev().filter(counts);
        match this_cycle().find(|entry| entry.place() < cursor) {
            Some(entry) => Some(entry.heartbeat(cycle)),
            None => after
                .iter()
                .flatten()
                .rev()
                .filter(counts)
                .chain(this_cycle())
                .next()
                .map(|entry| entry.heartbeat(cycle - self.interval)),
        }
    }

    /// Every heartbeat strictly between two moments, in order.
    #[inline]
    pub fn between(&self, after: Moment, before: Moment) -> impl Iterator<Item = Moment> {
        let ((first_cycle, start), (last_cycle, end)) = (self.cursor(after), self.cursor(before));
        let cycles = std::iter::successors(Some(first_cycle), |cycle| Some(cycle + self.interval));
        cycles.take_while(move |&cycle| cycle <= last_cycle).flat_map(move |cycle| {
            let start = if cycle == first_cycle { start } else { 0 };
            let end = if cycle == last_cycle { end } else { (self.interval << 32) - 1 };
            let [first, last] = [start, end].map(|place| (place >> 32 >> self.shift) as usize);
            let counts = move |entry: &&Entry| {
                start < entry.place() && entry.place() < end && self.current[entry.node].phase == entry.phase
            };
            self.buckets[first..=last.max(first)]
                .iter()
                .flatten()
                .filter(counts)
                .map(move |entry| entry.heartbeat(cycle))
        })
    }

    /// How many those are, up to `u32::MAX`.
    pub fn count_between(&self, mut after: Moment, before: Moment) -> u32 {
        let mut count = 0;
        if (before.time - after.time).0 > self.interval {
            let cycles = ((before.time - after.time).0 - 1) / self.interval;
            count = cycles.saturating_mul(self.current.iter().filter(|node| node.phase >= 0).count() as i64);
            after.time += Millis(cycles * self.interval);
        }
        u32::try_from(count.saturating_add(self.between(after, before).count() as i64)).unwrap_or(u32::MAX)
    }

    /// When the cycle that holds `moment` began, and its place among the entries' phases and nodes.
    fn cursor(&self, moment: Moment) -> (i64, i64) {
        let phase = moment.time.0 % self.interval;
        let node = match moment.step().cmp(&Step::NodeHeartbeat) {
            std::cmp::Ordering::Less => 0,
            std::cmp::Ordering::Equal => i64::from(moment.number()) + 1,
            std::cmp::Ordering::Greater => i64::from(i32::MAX),
        };
        (moment.time.0 - phase, phase << 32 | node)
    }

    fn lower_bound(&mut self, bucket: usize) {
        self.buckets[bucket].retain(|entry| entry.room != Room::NONE);
        let mut most = self.buckets[bucket].iter().fold(Room::NONE, |most, entry| most.max(entry.room));
        let mut index = self.buckets.len() + bucket;
        while index > 0 && self.most[index] != most {
            self.most[index] = most;
            most = most.max(self.most[index ^ 1]);
            index /= 2;
        }
    }

    /// The first bucket from `from` on that may hold a node with `need` free.
    fn first_bucket(&self, from: usize, need: Room) -> Option<usize> {
        let leaves = self.buckets.len();
        if from >= leaves {
            return None;
        }
        let mut index = leaves + from;
        loop {
            if !self.most[index].covers(need) {
                // On to the next subtree to the right, climbing out of any that end here.
                index += 1;
                index >>= index.trailing_zeros();
                if index == 1 {
                    return None;
                }
            } else if index >= leaves {
                return Some(index - leaves);
            } else {
                index *= 2;
            }
        }
    }
}

impl Entry {
    /// The phase and the node in one number, which leaves room before the first node of a phase.
    fn place(&self) -> i64 {
        i64::from(self.phase) << 32 | (i64::from(self.node.0) + 1)
    }

    fn heartbeat(&self, cycle: i64) -> Moment {
        Moment::node_heartbeat(Millis(cycle + i64::from(self.phase)), self.node)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Resources;
    use crate::base::{Draw, Id, PartitionId};
    use crate::sim::state::Grid;

    const INTERVAL: Millis = Millis(50);

    fn node(id: NodeId, phase: i64, free: Resources) -> Node<8> {
        let heartbeats = Grid { first: Moment::node_heartbeat(Millis(phase), id), interval: INTERVAL };
        let partition = PartitionId::DEFAULT;
        Node {
            group: 0,
            partition,
            total: free,
            free,
            killable: Resources::ZERO,
            live: true,
            heartbeats,
            starts_reported: 0,
            is_changed: false,
            containers: vec![],
            reservation: None,
        }
    }

    #[test]
    fn searches_agree_with_looking_at_every_node() {
        let mut index = HeartbeatIndex::new(INTERVAL, 40);
        let mut nodes: Vec<Option<Node<8>>> = vec![None; 40];
        for round in 0..3000 {
            let pick = |what, below: i64| (Draw::new(round).with(what).fraction() * below as f64) as i64;
            let id = NodeId(pick(0, 40) as u32);
            nodes[id.index()] = (pick(1, 3) > 0).then(|| node(id, pick(2, 50), Resources::new(pick(3, 9), pick(4, 9))));
            match &nodes[id.index()] {
                Some(node) => index.place(id, node),
                None => index.remove(id),
            }
            let step = [Step::Submission, Step::NodeHeartbeat, Step::Round][pick(5, 3) as usize];
            let moment = Moment::new(Millis(100 + pick(6, 200)), step, pick(7, 40) as u32);
            let need = Resources::new(pick(8, 10), pick(9, 10));
            let placed = || nodes.iter().flatten();
            let next = placed().filter(|node| need.fits_in(node.free)).map(|node| node.heartbeats.first_after(moment));
            assert_eq!(index.next(moment, need, |_| true), next.min());
            let previous = placed().map(|node| node.heartbeats.slot(node.heartbeats.count_before(moment) - 1));
            assert_eq!(index.previous(moment), previous.max());
            let later = Moment::new(moment.time + Millis(1 + pick(8, 130)), step, pick(9, 40) as u32);
            let slots = |grid: Grid| (grid.count_up_to(moment)..grid.count_before(later)).map(move |n| grid.slot(n));
            let between = std::collections::BTreeSet::from_iter(placed().flat_map(|node| slots(node.heartbeats)));
            assert!(index.between(moment, later).eq(between.iter().copied()));
            assert_eq!(index.count_between(moment, later) as usize, between.len());
        }
    }
}
