//! `check`: would Hadoop take these queues, what does each really get, and what looks wrong?

mod cures;
mod limits;
mod rules;
mod submission;
mod survey;
mod verdict;

pub use submission::Submission;
pub use survey::{Row, Survey};

use self::verdict::Status;
use crate::base::{Code, Findings, Severity};
use crate::hadoop;
use crate::model::{Release, Scenario};
use crate::report::{Cell, Conclusion, Table};
use crate::scenario::Draft;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The memory of the AM that "AMs at once" counts in, in MB.
    pub am_size: Option<i64>,
    pub submission: Option<Submission>,
    /// The release that the scenario has without the options, if they may change it.
    pub old_release: Option<Release>,
}

pub struct Check {
    pub conclusion: Conclusion,
    pub tables: Vec<Table>,
    pub findings: Findings,
}

/// What `check` warns of in the queues of `scenario`, which is `draft`'s.
pub fn warnings(draft: &Draft, scenario: &Scenario) -> Vec<Code> {
    let findings = Survey::new(scenario.clone(), &draft.properties(), None).findings();
    findings.into_iter().filter(|finding| finding.severity > Severity::Note).map(|finding| finding.code).collect()
}

/// The warnings that a change makes more of, each once. Their places cannot be compared, as `--set` moves them.
pub fn new_warnings(before: &[Code], after: &[Code]) -> Vec<Code> {
    let count = |codes: &[Code], code: Code| codes.iter().filter(|&&other| other == code).count();
    let firsts = after.iter().enumerate().filter(|&(place, code)| !after[..place].contains(code));
    firsts.map(|(_, &code)| code).filter(|&code| count(after, code) > count(before, code)).collect()
}

/// The error holds the mistakes that keep the question from being answered, such as a missing file.
pub fn check(draft: &Draft, old: Option<&Draft>, options: &Options) -> Result<Check, Findings> {
    let scenario = match draft.validate_queues() {
        Ok(scenario) => scenario,
        Err(findings) => return refusal(findings, Some(draft), options),
    };
    let properties = draft.properties();
    let mut findings = scenario.findings.clone();
    if let Some(old) = old {
        hadoop::check_refresh(
            scenario.site.release,
            &running(old)?.queues,
            &scenario.queues,
            &properties,
            &mut findings,
        );
        hadoop::check_site_refresh(&old.properties(), &properties, &mut findings);
    }
    if let Some(old) = options.old_release {
        hadoop::report_upgrade([old, scenario.site.release], draft.scheduler(), &properties, &mut findings);
    }
    let survey = Survey::new(scenario, &properties, options.am_size);
    let concerns = rules::concerns(&survey);
    let cures = cures::find(draft, &survey, &concerns, options.am_size);
    let mut conclusion = Conclusion::about(&survey.scenario);
    let gravest = concerns.0.iter().enumerate().find(|(_, concern)| concern.finding.severity > Severity::Note);
    let gravest = gravest.map(|(place, concern)| (&concern.finding, cures.get(&place)));
    let mut tables = vec![limits::table(&survey)];
    if let Some(submission) = &options.submission {
        let (table, sentence) = submission.table(&survey);
        conclusion.verdict = sentence + " ";
        tables.push(table);
    }
    // A note on how the queues will behave is of more use than one on how their files were read.
    let (remarks, graver): (Vec<_>, Vec<_>) = findings.into_iter().partition(|found| found.severity == Severity::Note);
    let own = concerns.findings(|place, _| Some(format!("Checked again, this is gone with `{}`", cures.get(&place)?)));
    let mut findings = Findings::default();
    findings.extend(graver.into_iter().chain(own).chain(remarks));
    let status = Status { release: survey.scenario.site.release, is_refresh: old.is_some(), gravest };
    Ok(Check::new(findings, tables, conclusion, status))
}

/// The answer for queues that have errors, if all of those are Hadoop's own. There is no `draft` if it did not load.
pub fn refusal(findings: Findings, draft: Option<&Draft>, options: &Options) -> Result<Check, Findings> {
    if findings.errors().all(|error| [Code::HadoopRefuses, Code::RefreshRefused].contains(&error.code)) {
        let names = ["limits"].into_iter().chain(options.submission.as_ref().map(|_| "submission"));
        let empty = |name| {
            let mut table = Table::of(name, "Hadoop would have no queues", &[(); 0]);
            table.column("queue", |()| Cell::Empty);
            table.finish()
        };
        let (release, distribution) = draft.map(|draft| (draft.release(), draft.distribution())).unwrap_or_default();
        let assumed = vec![Conclusion::release(release, distribution)];
        let conclusion = Conclusion { subject: "Queues".into(), assumed, ..Conclusion::default() };
        let status = Status { release, is_refresh: false, gravest: None };
        Ok(Check::new(findings, names.map(empty).collect(), conclusion, status))
    } else {
        Err(findings)
    }
}

fn running(old: &Draft) -> Result<Scenario, Findings> {
    old.validate_queues().map_err(|mut findings| {
        findings.error(
            Code::BadValue,
            "--from",
            "no ResourceManager can be running these queues; give the ones in use",
        );
        findings
    })
}

impl Survey<'_> {
    /// What looks wrong on the idle cluster.
    pub fn findings(&self) -> Findings {
        rules::concerns(self).findings(|_, _| None)
    }
}

impl Check {
    /// One of `tables`.
    pub fn table(&self, name: &str) -> Table {
        self.tables.iter().find(|table| table.name == name).expect("the menu lists only these tables").clone()
    }

    /// Whether Hadoop accepts the queues and the refresh; and if `is_strict`, whether there is no warning either.
    pub fn passes(&self, is_strict: bool) -> bool {
        let failing = if is_strict { Severity::Warning } else { Severity::Error };
        self.findings.iter().all(|finding| finding.severity < failing)
    }

    fn new(findings: Findings, mut tables: Vec<Table>, mut conclusion: Conclusion, status: Status) -> Self {
        let summary = verdict::conclude(&findings, &status, &mut conclusion);
        tables.extend([Table::of_findings(&findings), summary]);
        Self { conclusion, tables, findings }
    }
}
