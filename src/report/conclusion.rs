//! The answer with which every command, and its page, opens.

use super::words::counted;
use super::{Cell, Layout, Table, reminder};
use crate::model::{Distribution, Queues, Release, Scenario};

/// Every format shows its parts in this order, before any table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conclusion {
    /// What was studied, such as `Weekday: Capacity Scheduler`. It is the title of a page.
    pub subject: String,
    /// The answer, in a sentence or two.
    pub verdict: String,
    /// What to do about it, in a sentence. Empty if there is nothing to do.
    pub advice: String,
    /// The options that make the advised change, such as `--set cluster.nodes=8`, or else the command to run next.
    /// They stay on one line, to be pasted.
    pub options: String,
    /// Sentences that limit how far the answer can be trusted: work that was lost, or input that was guessed.
    pub caveats: Vec<String>,
    /// Phrases that complete "Assumed:", such as `1.5 times today's applications`.
    pub assumed: Vec<String>,
}

impl Conclusion {
    /// Its name for `--report`, in JSON, and as a CSV file.
    pub const TABLE: &str = "verdict";

    /// Names the scenario, and says what any answer about it assumes. The caller adds the answer.
    pub fn about(scenario: &Scenario) -> Self {
        let scheduler = match scenario.queues {
            Queues::Capacity(_) => "Capacity Scheduler",
            Queues::Fair(_) => "Fair Scheduler",
        };
        let subject =
            if scenario.name.is_empty() { scheduler.to_string() } else { format!("{}: {scheduler}", scenario.name) };
        let (release, workload) = (scenario.site.release, &scenario.workload);
        let assumed = [
            Some(Self::release(release, scenario.distribution)),
            workload.scale.map(|scale| format!("{scale} times the applications (workload.scale)")),
            workload.data_scale.map(|scale| format!("{scale} times the data (workload.data-scale)")),
            (workload.scaled_by_rules > 0)
                .then(|| format!("rules that multiply or drop {}", counted(workload.scaled_by_rules, "application"))),
            reminder(scenario.emulate),
        ];
        Self { subject, assumed: assumed.into_iter().flatten().collect(), ..Self::default() }
    }

    /// The first thing that every answer assumes.
    pub fn release(release: Release, distribution: Option<Distribution>) -> String {
        let vendor = distribution.map(|distribution| format!(" ({distribution})")).unwrap_or_default();
        let guess = if release.stated().is_some() { "" } else { ", as no release is named" };
        format!("Hadoop {release}{vendor}{guess}")
    }

    /// For programs: a row for each part that has something to say.
    pub fn table(&self) -> Table {
        let next = if self.options.starts_with("--") { "set" } else { "command" };
        let mut rows = vec![("verdict", &self.verdict), ("advice", &self.advice), (next, &self.options)];
        rows.extend(self.caveats.iter().map(|caveat| ("caveat", caveat)));
        rows.extend(self.assumed.iter().map(|assumption| ("assumed", assumption)));
        rows.retain(|(_, message)| !message.is_empty());
        let mut table = Table::of(Self::TABLE, &*self.subject, &rows);
        table.column("part", |&(part, _)| Cell::text(part));
        table.column("message", |&(_, message)| Cell::text(&**message));
        table.finish_as(Layout::Prose)
    }
}
