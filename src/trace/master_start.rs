//! How much of an AM's recorded start it would need again.

use crate::base::{Millis, median};

/// An AM that takes longer than this to come up has work of its own to do first.
pub const SLOWEST_PROCESS: Millis = Millis::seconds(15);

/// The median of the times that a trace's AMs took from their grant until they were up.
#[derive(Clone, Copy)]
pub struct UsualStart(Option<Millis>);

impl UsualStart {
    pub fn of(starts: impl IntoIterator<Item = Millis>) -> Self {
        Self(median(starts))
    }

    /// A process starts slowly on a node that is busy, and the replay's nodes are busy at other times. So a short start
    /// counts for no more than the usual one.
    pub fn needed(self, recorded: Millis) -> Millis {
        self.0.filter(|_| recorded <= SLOWEST_PROCESS).map_or(recorded, |usual| usual.min(recorded))
    }
}
