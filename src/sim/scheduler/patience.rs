//! Delay scheduling, as far as the two schedulers agree on it.
//!
//! A request that names hosts takes one of them at once. It lets other nodes go by for a number of offers, first all of
//! them and then those on other racks. Each scheduler has its own way to count those offers.

use crate::base::NodeId;
use crate::model::{Locality, Location, Topology};
use crate::sim::state::Table;

/// How many more offers a request has to be made before it takes a node at each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patience {
    pub rack: u32,
    /// Under the Capacity Scheduler it can be the lower of the two.
    pub any: u32,
}

impl Patience {
    pub const NONE: Self = Self { rack: 0, any: 0 };

    #[inline]
    pub fn after(self, offers: u32) -> Self {
        Self { rack: self.rack.saturating_sub(offers), any: self.any.saturating_sub(offers) }
    }

    /// The level at which the request would take the node at the next offer, unless it would let the node go by.
    #[inline(always)]
    pub fn level(self, table: &Table, topology: &Topology, node: NodeId) -> Option<Locality> {
        let wants_rack = || table.wants(Location::Rack(topology.rack(node)));
        if table.wants(Location::Host(node)) && wants_rack() {
            Some(Locality::Node)
        } else if self.rack == 0 && wants_rack() {
            Some(Locality::Rack)
        } else {
            (self.any == 0).then_some(Locality::Any)
        }
    }
}
