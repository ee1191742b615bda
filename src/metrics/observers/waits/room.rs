//! For each size that is waited for in a partition: whether a node has room for it, and clocks of how long that was so.

use super::rules;
use crate::base::{Amount, ByPartition, Millis, NodeId, PartitionId, Resources};
use crate::sim::state::{ClusterState, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    Room,
    /// No node has room, although a tenth of the partition is free.
    Fragmented,
    /// Memory has run out.
    Full,
    /// A tenth of the memory is free, but vcores or a custom resource have run out.
    OnlyMemory,
}

/// The time spent so far in each state of [`Supply`].
pub type Clocks = [Millis; 4];

pub type SizeId = usize;

pub struct Room<const N: usize> {
    sizes: Vec<Size<N>>,
    /// The sizes that are kept up to date in each partition.
    tracked: ByPartition<Tracked>,
    vacant: Vec<SizeId>,
    /// Sizes for which there is room again.
    pub reopened: Vec<SizeId>,
}

struct Size<const N: usize> {
    size: Amount<N>,
    needs: u32,
    nodes_with_room: u32,
    supply: Supply,
    since: Millis,
    clocks: Clocks,
    watchers: u32,
    /// Whether it has had any since the last look for unwatched sizes.
    was_watched: bool,
}

#[derive(Clone, Default)]
struct Tracked {
    sizes: Vec<SizeId>,
    plentiful: u32,
    /// Since the last look for unwatched sizes.
    updates: usize,
}

impl<const N: usize> Room<N> {
    pub fn new(partitions: usize) -> Self {
        let tracked = ByPartition::filled(Tracked::default(), partitions);
        Self { sizes: Vec::new(), tracked, vacant: Vec::new(), reopened: Vec::new() }
    }

    pub fn supply(&self, size: SizeId) -> Supply {
        self.sizes[size].supply
    }

    pub fn clocks(&self, size: SizeId, now: Millis) -> Clocks {
        self.sizes[size].clocks_at(now)
    }

    /// Every node that has changed must have been updated first.
    pub fn watch(&mut self, state: &ClusterState<N>, partition: PartitionId, size: Amount<N>) -> SizeId {
        let known = self.tracked[partition].sizes.iter().copied().find(|&id| (self.sizes[id].size - size).is_zero());
        let id = known.unwrap_or_else(|| self.track(state, partition, size));
        self.sizes[id].watchers += 1;
        self.sizes[id].was_watched = true;
        id
    }

    pub fn unwatch(&mut self, size: SizeId) {
        self.sizes[size].watchers -= 1;
    }

    #[inline]
    pub fn update(&mut self, state: &ClusterState<N>, node: NodeId, before: Amount<N>) {
        let (after, partition) = (state.nodes[node].offer(), state.nodes[node].partition);
        let (plentiful, tracked) = (rules::plentiful(state, partition), &mut self.tracked[partition]);
        let is_as_plentiful = std::mem::replace(&mut tracked.plentiful, plentiful) == plentiful;
        if is_as_plentiful && before == after {
            return;
        }
        for &id in &tracked.sizes {
            let size = &mut self.sizes[id];
            let [had_room, has_room] = [before, after].map(|offer| state.calculator.fits(size.size, offer));
            if had_room == has_room && is_as_plentiful {
                continue;
            }
            size.nodes_with_room = size.nodes_with_room + u32::from(has_room) - u32::from(had_room);
            if size.review(plentiful, state.now()) == Some(Supply::Room) {
                self.reopened.push(id);
            }
        }
        tracked.updates += 1;
        if tracked.updates > state.nodes.len() {
            self.drop_unwatched(partition);
        }
    }

    /// A size is kept without a watcher until that has cost as much as counting afresh would.
    #[cold]
    fn drop_unwatched(&mut self, partition: PartitionId) {
        let tracked = &mut self.tracked[partition];
        tracked.updates = 0;
        self.vacant.extend(tracked.sizes.extract_if(.., |&mut id| {
            let size = &mut self.sizes[id];
            !std::mem::replace(&mut size.was_watched, size.watchers > 0)
        }));
    }

    fn track(&mut self, state: &ClusterState<N>, partition: PartitionId, size: Amount<N>) -> SizeId {
        let has_room = |node: &&Node<N>| node.partition == partition && state.calculator.fits(size, node.offer());
        let mut entry = Size {
            size,
            needs: rules::needs(state, &size),
            nodes_with_room: state.nodes.iter().filter(has_room).count() as u32,
            supply: Supply::Full,
            since: state.now(),
            clocks: Clocks::default(),
            watchers: 0,
            was_watched: true,
        };
        entry.review(rules::plentiful(state, partition), state.now());
        let id = super::occupy(&mut self.sizes, &mut self.vacant, entry);
        self.tracked[partition].sizes.push(id);
        id
    }
}

impl<const N: usize> Size<N> {
    fn clocks_at(&self, now: Millis) -> Clocks {
        let mut clocks = self.clocks;
        clocks[self.supply as usize] += now - self.since;
        clocks
    }

    /// Returns the new state, if it is new.
    fn review(&mut self, plentiful: u32, now: Millis) -> Option<Supply> {
        let supply = match self.nodes_with_room {
            0 if self.needs & !plentiful == 0 => Supply::Fragmented,
            0 if plentiful & 1 << Resources::MEMORY != 0 => Supply::OnlyMemory,
            0 => Supply::Full,
            _ => Supply::Room,
        };
        (supply != self.supply).then(|| {
            (self.clocks, self.since, self.supply) = (self.clocks_at(now), now, supply);
            supply
        })
    }
}
