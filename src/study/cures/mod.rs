//! Finds the smallest change that helps some applications, by replaying the remedies that advice has for them.
//!
//! `run` and `explain` both ask here, in the same way, so they cannot disagree. `run` asks only as far as it can afford.

mod path;
mod score;
mod subject;
mod trials;
mod wording;

pub use super::replays::affordable_replays;
pub use path::Path;
pub use subject::{Question, Subject};
pub use trials::Trial;

use self::trials::Trials;
use super::{Base, Progress};
use crate::advice::remedies_for;
use crate::metrics::{Report, Trail};

/// How many times a suggestion is replayed to tell its gain from noise, unless `explain --runs` says otherwise.
pub const RUNS: u32 = 3;
/// About how many replays follow those of the first remedies: pairs of changes, and runs that measure noise.
const LATER_REPLAYS: usize = 10;

pub struct Cures {
    /// Every change that was replayed.
    pub tried: Vec<Trial>,
    /// Those that help, the best first.
    pub suggestions: Vec<Trial>,
    /// All that the search made.
    pub replays: usize,
    /// Whether it left out a remedy because the scenario names no release.
    pub needs_a_release: bool,
}

impl Cures {
    /// `report` is of `base` as it stands, and `trail` of the subject's culprit. A queue's cures do not depend on that.
    pub fn find(
        base: &Base,
        report: &Report,
        subject: &Subject,
        trail: Option<&Trail>,
        runs: u32,
        progress: Progress,
    ) -> Self {
        let diagnoses = subject.diagnoses(report, trail.filter(|_| !subject.is_queue()));
        let trials = Trials::new(base, report, subject, progress);
        let (tried, suggestions) = trials.run(remedies_for(&diagnoses, &report.scenario), runs);
        let needs_a_release = diagnoses.iter().any(|diagnosis| diagnosis.needs_a_release(&report.scenario));
        Self { tried, suggestions, replays: trials.replays(), needs_a_release }
    }

    /// About how many replays [`Cures::find`] would make.
    pub fn replays_for(report: &Report, subject: &Subject) -> usize {
        let remedies = remedies_for(&subject.diagnoses(report, None), &report.scenario);
        match remedies.iter().map(|remedy| trials::probes(&remedy.steps).len()).sum() {
            0 => 0,
            first => first + LATER_REPLAYS,
        }
    }
}
