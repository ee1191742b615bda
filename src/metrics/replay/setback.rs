//! Work that an application had to do again, because its containers were killed.

use super::AppRecord;
use crate::base::Millis;

/// What killed them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Killer {
    Preemption,
    /// Their node left the cluster.
    NodeLoss,
}

/// A stretch of time in which some of an application's containers worked in vain.
#[derive(Clone, Debug, PartialEq)]
pub struct Setback {
    pub killer: Killer,
    /// When the earliest of that work began.
    pub from: Millis,
    /// The last kill.
    pub to: Millis,
    /// When the application could go on. That is later than `to` if a node died in silence.
    pub noticed: Millis,
    pub containers: u32,
    /// The finished tasks whose output went with a node, and that ran again.
    pub outputs: u32,
    /// Whether its AM was among them.
    pub has_master: bool,
    /// The node group of the last kill, by its place in the cluster.
    pub group: usize,
}

impl Killer {
    pub const ALL: [Self; 2] = [Self::Preemption, Self::NodeLoss];
}

impl AppRecord {
    /// Stretches that overlap become one, so that no time counts twice.
    pub(in crate::metrics) fn set_back(&mut self, mut setback: Setback) {
        while let Some(last) =
            self.setbacks.pop_if(|last| last.killer == setback.killer && last.noticed >= setback.from)
        {
            setback.from = setback.from.min(last.from);
            // Lost output comes to light later than the kills that it went with.
            if setback.containers == 0 && setback.noticed == setback.to {
                (setback.to, setback.noticed) = (last.to, last.noticed);
            }
            setback.noticed = setback.noticed.max(last.noticed);
            setback.outputs += last.outputs;
            setback.containers += last.containers;
            setback.has_master |= last.has_master;
        }
        self.setbacks.push(setback);
    }

    pub fn setbacks_by(&self, killer: Killer) -> impl Iterator<Item = &Setback> {
        self.setbacks.iter().filter(move |setback| setback.killer == killer)
    }

    /// The time that such kills cost it at most: as long as the lost work took and its loss went unnoticed, but no more
    /// than it was slowed in all.
    pub fn redone(&self, killer: Killer) -> Millis {
        let in_vain: Millis = self.setbacks_by(killer).map(|setback| setback.noticed - setback.from).sum();
        in_vain.min(self.time_lost())
    }
}
