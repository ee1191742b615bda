//! Who wins and who loses from a change? It compares the inputs, what each queue is promised and, with a workload, how
//! the same applications fare.

mod apps;
mod figures;
mod findings;
mod pairing;
mod promises;
pub mod regressions;
mod relative;
mod replays;
mod verdict;
mod winners;

use self::findings::Sided;
use self::promises::Promise;
pub use self::replays::Replays;
use super::check::Survey;
use super::expect;
use crate::base::{Findings, Severity};
use crate::hadoop;
use crate::hadoop::settings::{capacity, fair};
use crate::metrics::{Grouping, Report};
use crate::model::Scenario;
use crate::report::{Cell, Table};
use crate::scenario::{Difference, Draft};
use crate::study::Progress;

/// A change of less than this part of a figure is not worth a person's attention.
const SLIGHT: f64 = 0.01;
/// How many changed settings a brief view shows, besides those that it never hides.
const BRIEF: usize = 12;

/// The two sides, validated.
pub struct Sides {
    drafts: [Draft; 2],
    pub a: Scenario,
    pub b: Scenario,
    relative: Vec<relative::Relative>,
    pub has_workload: bool,
}

pub struct Diff {
    a: Scenario,
    b: Scenario,
    differences: Vec<Difference>,
    promises: Vec<Promise>,
    findings: Vec<Sided>,
    /// `None` without a workload.
    pub replays: Option<Replays>,
}

impl Sides {
    /// The error has the mistakes of both. An expectation needs a workload, so it is a mistake to have one without.
    pub fn new(mut drafts: [Draft; 2]) -> Result<Self, Findings> {
        let has_workload = drafts.iter().any(Draft::has_workload) || drafts[1].has_expectations();
        let [_, relative] = drafts.each_mut().map(Draft::take_relative_expectations);
        let (a, mut b) =
            match drafts.each_ref().map(if has_workload { Draft::validate } else { Draft::validate_queues }) {
                [Ok(a), Ok(b)] => (a, b),
                [Err(mistakes), Ok(_)] | [Ok(_), Err(mistakes)] => return Err(mistakes),
                [Err(mut mistakes), Err(more)] => {
                    let fresh: Vec<_> = more.into_iter().filter(|new| !mistakes.iter().any(|old| old == new)).collect();
                    mistakes.extend(fresh);
                    return Err(mistakes);
                }
            };
        expect::validate(&b)?;
        b.findings.extend(replays::moved_start(&a, &b));
        Ok(Self { relative: relative::read(relative, &b)?, drafts, a, b, has_workload })
    }

    /// With a workload there is at least one run.
    pub fn compare(self, runs: u32, grouping: Grouping, progress: Progress) -> Diff {
        let Self { drafts, a, b, relative, has_workload } = self;
        let replays = has_workload.then(|| Replays::new([&a, &b], &relative, runs, grouping, progress));
        let properties = drafts.each_ref().map(Draft::properties);
        let [old, new] =
            [(&a, &properties[0]), (&b, &properties[1])].map(|(side, own)| Survey::new(side.clone(), own, None));
        let mut in_b = all_findings(&new, replays.as_ref().map(|replays| &replays.b));
        hadoop::report_upgrade([a.site.release, b.site.release], drafts[1].scheduler(), &properties[1], &mut in_b);
        let [in_old, in_new] = [&old, &new].map(|side| side.rows.iter().map(|row| row.path.clone()).collect());
        let nested = pairing::nested(&in_old, &in_new);
        let findings = findings::compare(
            all_findings(&old, replays.as_ref().map(|replays| &replays.a)),
            in_b,
            replays.as_ref().map_or(&nested, |replays| &replays.renames),
        );
        let (differences, promises) = (drafts[1].changes_from(&drafts[0]), promises::between(&old, &new, &nested));
        Diff { a, b, differences, promises, findings, replays }
    }
}

/// Those of `run` and the warnings of `check`, since a workload shows only the mistakes that it runs into.
fn all_findings(survey: &Survey, report: Option<&Report>) -> Findings {
    let mut findings = report.map_or_else(|| survey.scenario.findings.clone(), Report::findings);
    findings
        .extend(survey.findings().into_iter().filter(|finding| report.is_none() || finding.severity > Severity::Note));
    findings
}

impl Diff {
    pub fn meets_expectations(&self) -> bool {
        self.replays.iter().flat_map(|replays| &replays.verdicts[0]).all(|verdict| verdict.is_met)
    }

    /// `changes`: what differs in the inputs.
    pub fn changes(&self) -> Table {
        let (a, b) = (&self.a.name, &self.b.name);
        let title = if a == b { "What changed".into() } else { format!("What changed from {a} (A) to {b} (B)") };
        let value = |value: &Option<String>| Cell::maybe(value.as_deref(), Cell::text);
        let mut table = Table::of("changes", title, &self.differences);
        table.column("key", |difference| Cell::text(&*difference.key)).show("Setting");
        table.column("a", |difference| value(&difference.a)).show("A");
        table.column("b", |difference| value(&difference.b)).show("B");
        let vital = self.differences.iter().filter(|difference| is_vital(difference)).count();
        table.highlight(BRIEF + vital, |difference| 1.0 + f64::from(is_vital(difference)));
        if self.differences.is_empty() {
            table.note("No setting differs.");
        }
        table.finish()
    }
}

/// Whether it is a maximum, a price, autoscaling or the release. A replay may show nothing of these until the day that
/// they matter, so a brief view has them all.
fn is_vital(Difference { key, .. }: &Difference) -> bool {
    let maximums =
        [capacity::MAXIMUM_CAPACITY, fair::MAX_RESOURCES, fair::MAX_CHILD_RESOURCES, fair::MAX_RESOURCES_DEFAULT];
    maximums.iter().any(|maximum| key.ends_with(maximum.name))
        || key.starts_with("cluster.") && (key.ends_with(".price") || key.contains(".autoscale."))
        || matches!(&**key, "hadoop" | "distribution")
}
