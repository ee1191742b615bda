//! The replays of both sides. They get the same draws, and each pair of runs the same shifts.

use std::collections::HashSet;

use super::pairing::{self, Digest, Pair, Renames, Run};
use super::relative::{self, Relative};
use crate::base::{Code, Finding, Millis, QueuePath, Severity};
use crate::metrics::{Extras, Grouping, Report};
use crate::model::{Scenario, Scope};
use crate::report::words::span;
use crate::report::{Cell, Layout, Table};
use crate::study::expect::Verdict;
use crate::study::replays::pool;
use crate::study::{Progress, replay_with};

pub struct Replays {
    /// Of the first run.
    pub a: Report,
    pub b: Report,
    /// B's, for each run.
    pub verdicts: Vec<Vec<Verdict>>,
    /// For each run.
    pub(super) digests: Vec<Digest>,
    pub(super) renames: Renames,
    pub(super) grouping: Grouping,
}

/// A trace supplies the start, so an earlier one in B moves whatever is timed from there against the rest.
pub fn moved_start(a: &Scenario, b: &Scenario) -> Option<Finding> {
    let shift = Some(a.start.as_ref()?.time(&b.start.as_ref()?.0)).filter(|&shift| shift != Millis::ZERO)?;
    let runs: HashSet<_> = a.workload.apps.iter().map(|app| Run::of(a, app)).collect();
    let message = format!(
        "B starts {} {} A, so times that are written as durations fall elsewhere in the trace, and totals cover \
         another span; give both the same `start`",
        span(Millis(shift.0.abs())),
        if shift < Millis::ZERO { "before" } else { "after" }
    );
    let shares_a_trace = b.workload.apps.iter().any(|app| runs.contains(&Run::of(b, app)));
    shares_a_trace.then(|| Finding {
        severity: Severity::Warning,
        code: Code::StartMoved,
        place: "start".into(),
        message,
    })
}

impl Replays {
    pub(super) fn new(
        sides: [&Scenario; 2],
        rules: &[Relative],
        runs: u32,
        grouping: Grouping,
        progress: Progress,
    ) -> Self {
        let outcomes = pool::map(&Vec::from_iter(0..runs), |&run| {
            let extras = || Extras { timeline: run == 0, guests: Vec::new() };
            let reports = pool::map(&sides, |side| replay_with(side, run, progress, extras()));
            let (a, b) = (&reports[0], &reports[1]);
            let verdicts = relative::judge(rules, a, b, &pairing::renames(a, b));
            // Only the first run's replays are kept whole.
            (verdicts, Digest::new(a, b, grouping), if run == 0 { reports } else { Vec::new() })
        });
        let (verdicts, digests, reports): (_, _, Vec<_>) = outcomes.into_iter().collect();
        let mut first = reports.into_iter().flatten();
        let (a, b) = first.next().zip(first.next()).expect("there is a first run");
        Self { renames: pairing::renames(&a, &b), a, b, verdicts, digests, grouping }
    }

    /// The summary of each side, as a column of sentences.
    pub fn sides(&self) -> Table {
        let sentences = |report: &Report| {
            let summary = report.summary();
            Cell::text([summary.title].into_iter().chain(summary.notes).collect::<Vec<_>>().join(". "))
        };
        let rows = [("A", &self.a), ("B", &self.b)];
        let mut table = Table::of("sides", "Each side", &rows);
        table.column("side", |&(side, _)| Cell::text(side)).show("Side");
        table.column("message", |(_, report)| sentences(report)).show("Summary");
        table.finish_as(Layout::Paragraphs)
    }

    pub fn emulations(&self) -> impl Iterator<Item = String> {
        let sides = [("A", &self.a), ("B", &self.b)].into_iter();
        sides.filter_map(|(side, report)| Some(format!("{side}: {}", report.emulation()?)))
    }

    /// Each side's caveats, with those that both have said once.
    pub fn caveats(&self) -> Vec<String> {
        let (a, b) = (self.a.caveats(), self.b.caveats());
        let only_a = a.iter().filter(|caveat| !b.contains(caveat)).map(|caveat| format!("A: {caveat}"));
        let in_b = b.iter().map(|caveat| format!("{}: {caveat}", if a.contains(caveat) { "A and B" } else { "B" }));
        only_a.chain(in_b).collect()
    }

    pub(super) fn pairs(&self) -> Vec<Pair<'_>> {
        pairing::pairs(&self.a, &self.b)
    }

    /// How many more of the scope's applications B leaves undone than A does, in the first run.
    pub(super) fn undone(&self, scope: &Scope) -> f64 {
        let is_within = |group: &Scope| match (group, scope) {
            (Scope::Queue(leaf, _), Scope::Queue(path, _)) => QueuePath(leaf).is_within(QueuePath(path)),
            (Scope::Queue(..), Scope::Summary) => true,
            _ => group == scope,
        };
        let groups = self.digests[0].groups.iter();
        groups.filter(|(group, shift)| shift.undone != 0.0 && is_within(group)).map(|(_, shift)| shift.undone).sum()
    }

    pub(super) fn noise_note(&self) -> String {
        match self.digests.len() {
            1 => "One run, so noise is not measured.".into(),
            runs => format!("Noise is the spread of a change over {runs} paired runs; ~ marks one within it."),
        }
    }
}
