//! How much of an AM's recorded start it would need again.

use crate::base::Millis;

/// An AM that takes longer than this to come up has work of its own to do first.
const SLOWEST_PROCESS: Millis = Millis::seconds(15);

/// The median of the times that a trace's AMs took from their grant until they were up.
#[derive(Clone, Copy)]
pub struct UsualStart(Option<Millis>);

impl UsualStart {
    pub fn of(mut starts: Vec<Millis>) -> Self {
        starts.sort_unstable();
        Self(starts.get(starts.len() / 2).copied())
    }

    /// A process starts slowly on a node that is busy, and the replay's nodes are busy at other times. So a short start
    /// counts for no more than the usual one.
    pub fn needed(self, recorded: Millis) -> Millis {
        self.0.filter(|_| recorded <= SLOWEST_PROCESS).map_or(recorded, |usual| usual.min(recorded))
    }
}
