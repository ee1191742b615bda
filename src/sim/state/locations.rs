//! The counts that an attempt has sent for hosts and racks (`LocalityAppPlacementAllocator`).

use std::collections::hash_map::Entry;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use crate::base::{Id, IdVec, RackId};
use crate::model::Location;

#[derive(Clone, Debug, Default)]
pub struct Locations {
    /// One for each priority that has named a host or a rack.
    tables: Vec<Table>,
    /// How many nodes the attempt has reserved on each rack.
    reserved: IdVec<RackId, u32>,
}

/// Where the request at one priority would like its containers. It outlives a request that grants have used up.
#[derive(Clone, Debug, Default)]
pub struct Table {
    priority: i32,
    /// A count that the AM has sent as 0 stays. One that grants bring to 0 goes.
    counts: FxHashMap<Location, u32>,
    /// A bit for each location whose count is above 0. Every offer of a node asks that, and few change it.
    wanted: FixedBitSet,
    /// Whether the request has let a node go by to wait for a nearer one, and has not settled for any node since.
    pub is_holding_out: bool,
}

impl Locations {
    /// `None` if the request names no host or rack.
    #[inline]
    pub fn table(&self, priority: i32) -> Option<&Table> {
        self.tables.iter().find(|table| table.priority == priority && !table.counts.is_empty())
    }

    pub fn reserved_on(&self, rack: RackId) -> u32 {
        self.reserved.get(rack.index()).copied().unwrap_or(0)
    }

    /// Each count replaces the one that stood.
    pub fn set(&mut self, priority: i32, counts: impl ExactSizeIterator<Item = (Location, u32)>) {
        let table = self.table_or_new(priority);
        table.counts.reserve(counts.len().saturating_sub(table.counts.len()));
        for (location, count) in counts {
            table.counts.insert(location, count);
            table.follow(location, count);
        }
    }

    /// Adds one to a count that stands, and otherwise sets it to `count`. Returns what it is then.
    pub fn put_back(&mut self, priority: i32, location: Location, count: u32) -> u32 {
        let table = self.table_or_new(priority);
        let count = *table.counts.entry(location).and_modify(|standing| *standing += 1).or_insert(count);
        table.follow(location, count);
        count
    }

    pub(super) fn table_mut(&mut self, priority: i32) -> Option<&mut Table> {
        self.tables.iter_mut().find(|table| table.priority == priority)
    }

    pub(super) fn count_reservation(&mut self, rack: RackId, change: i32) {
        let reserved = self.reserved.grow_to(rack);
        *reserved = reserved.saturating_add_signed(change);
    }

    pub(super) fn clear(&mut self, priority: i32) {
        self.tables.retain(|table| table.priority != priority);
    }

    fn table_or_new(&mut self, priority: i32) -> &mut Table {
        let place = self.tables.iter().position(|table| table.priority == priority).unwrap_or_else(|| {
            self.tables.push(Table { priority, ..Table::default() });
            self.tables.len() - 1
        });
        &mut self.tables[place]
    }
}

impl Table {
    #[inline]
    pub fn wants(&self, location: Location) -> bool {
        self.wanted.contains(location.number())
    }

    /// How many hosts and racks it has a count for, even one of 0.
    pub fn names(&self) -> usize {
        self.counts.len()
    }

    #[inline]
    fn follow(&mut self, location: Location, count: u32) {
        self.wanted.grow(location.number() + 1);
        self.wanted.set(location.number(), count > 0);
    }

    pub(super) fn take_one(&mut self, location: Location) {
        match self.counts.entry(location) {
            Entry::Occupied(count) if *count.get() <= 1 => {
                count.remove();
                self.follow(location, 0);
            }
            Entry::Occupied(mut count) => *count.get_mut() -= 1,
            Entry::Vacant(_) => {}
        }
    }
}
