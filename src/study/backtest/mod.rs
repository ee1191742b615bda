//! How close is a replay of the unchanged cluster to what the trace recorded?

mod accuracy;
mod calibration;
mod limits;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use accuracy::Accuracy;
pub use calibration::Calibration;
pub use limits::Limits;

use crate::base::{Code, Millis, Resources};
use crate::metrics::table::column_name;
use crate::metrics::{AppRecord, Report, Sample};
use crate::model::{Calculator, Framework, Plan, Progress, Recorded, Scenario, is_named};
use crate::report::words::{counted, quantity};
use crate::report::{Cell, Table, Unit, is_caveat};

/// The scope of the figures for all queues together.
const ALL: &str = "root";

pub struct Backtest {
    rows: Vec<Row>,
    tolerance: f64,
    /// Applications with a record, and how many of them were guessed, or did not finish in the replay.
    apps: usize,
    guessed: usize,
    lost: usize,
    /// The applications that ran in another queue than the record gives, each with both queues.
    moved: Vec<(String, Arc<str>)>,
    /// What the trace lacks, if anything.
    missing: Option<String>,
}

struct Row {
    queue: Arc<str>,
    metric: String,
    heading: String,
    apps: usize,
    recorded: f64,
    replayed: f64,
    unit: Unit,
    /// Replayed less recorded, as a share.
    error: f64,
}

type Pair<'a> = (&'a AppRecord, &'a Recorded);

impl Backtest {
    pub fn new(report: &Report, tolerance: f64) -> Self {
        let pairs = report.scored_apps().filter_map(|app| Some((app, report.spec(app).recorded.as_deref()?)));
        let pairs: Vec<Pair> = pairs.filter(|(_, recorded)| is_comparable(recorded)).collect();
        let mut by_queue = BTreeMap::<_, Vec<_>>::new();
        for &pair in &pairs {
            by_queue.entry(report.queue_of(pair.0)).or_default().push(pair);
        }
        let all = (by_queue.len() > 1).then(|| rows(ALL.into(), &pairs, &report.scenario));
        let is_lost = |(app, _): &&Pair| app.is_rejected() || app.is_failed() || app.is_unfinished();
        let moved = pairs.iter().filter(|(app, _)| !app.is_rejected()).filter_map(|(app, recorded)| {
            Some((recorded.queue.clone()?, report.queue_of(app))).filter(|(name, path)| !is_named(path, name))
        });
        let missing = report
            .scenario
            .findings
            .iter()
            .find(|finding| is_caveat(finding) && matches!(finding.code, Code::MissingWork | Code::Skipped));
        Self {
            moved: moved.collect(),
            missing: missing.map(|finding| finding.message.clone()),
            rows: all
                .into_iter()
                .chain(by_queue.into_iter().map(|(queue, pairs)| rows(queue, &pairs, &report.scenario)))
                .flatten()
                .collect(),
            tolerance,
            apps: pairs.len(),
            guessed: pairs.iter().filter(|(_, recorded)| recorded.guessed).count(),
            lost: pairs.iter().filter(is_lost).count(),
        }
    }

    pub fn is_within_tolerance(&self) -> bool {
        let is_same_work = self.lost == 0 && self.moved.is_empty() && self.missing.is_none();
        self.apps > 0 && is_same_work && self.rows.iter().all(|row| self.accepts(row))
    }

    fn accepts(&self, row: &Row) -> bool {
        row.error.abs() <= self.tolerance
    }

    /// `backtest`: a row for each figure of each queue.
    pub fn table(&self) -> Table {
        let mut table = Table::of("backtest", "Recorded against replayed", &self.rows);
        table.column("queue", |row| Cell::shared(&row.queue)).show("Queue");
        table.column("metric", |row| Cell::text(&*row.metric));
        table.for_people(|row| Cell::text(&*row.heading)).show("Figure");
        table.column("apps", |row| Cell::count(row.apps)).show_if_room("Apps");
        table.column("recorded", |row| Cell::Number(row.recorded, row.unit)).show("Recorded");
        table.column("replayed", |row| Cell::Number(row.replayed, row.unit)).show("Replayed");
        table.column("error", |row| Cell::Number(row.error, Unit::Share)).show("Error");
        table.column("within_tolerance", |row| Cell::Flag(self.accepts(row)));
        table.for_people(|row| Cell::text(if self.accepts(row) { "" } else { "beyond" })).show("").hide_if_blank();
        table.highlight(30, |row| if &*row.queue == ALL { f64::MAX } else { 1.0 + row.error.abs() });
        table.note("The error of an AM wait is given as a share of the turnaround.");
        if self.guessed > 0 {
            table.note(format!("The containers of {} are guessed from totals.", counted(self.guessed, "application")));
        }
        table.finish()
    }

    pub fn verdict(&self) -> String {
        let share = |share: f64| quantity(share, Unit::Share);
        let beyond = self.rows.iter().filter(|row| !self.accepts(row)).count();
        let worst = self.rows.iter().max_by(|a, b| a.error.abs().total_cmp(&b.error.abs()));
        let worst = worst.map_or(String::new(), |row| {
            let direction = if row.error < 0.0 { "low" } else { "high" };
            format!(" The worst is {} of {}, {} too {direction}.", row.heading, row.queue, share(row.error.abs()))
        });
        let settings = "Check that the cluster, queues and site are those of the time.";
        let advice = match self.guessed {
            0 => settings.into(),
            _ => format!("{settings} If they are, add the audit log or job histories, so that less is guessed."),
        };
        let (tolerance, apps) = (share(self.tolerance), counted(self.apps, "application"));
        let mismatch = "The replay does not match the record";
        if self.apps == 0 {
            "Nothing was compared: no recorded application lies in the window.".into()
        } else if self.lost > 0 {
            let lost = self.lost;
            format!(
                "{mismatch}: it rejects, fails or never finishes {lost} of {apps}; `queuecast run` says why. {settings}"
            )
        } else if let Some((recorded, replayed)) = self.moved.first() {
            format!(
                "{mismatch}: it runs {} of {apps} in another queue, such as {replayed} for {recorded}. Check the \
                 placement rules, workload.placement and workload.groups.",
                self.moved.len()
            )
        } else if let Some(missing) = &self.missing {
            format!(
                "The replay cannot be trusted, because the trace is incomplete: {missing}. For the {apps} compared, \
                 {beyond} of {} figures are off by more than {tolerance}.{worst}",
                self.rows.len()
            )
        } else if beyond > 0 {
            format!(
                "{mismatch}: {beyond} of {} figures are off by more than {tolerance}.{worst} {advice}",
                self.rows.len()
            )
        } else {
            format!("The replay matches the record: every figure of {apps} is within {tolerance}.{worst}")
        }
    }
}

/// The scenario as it happened. An application that was killed while it waited is demand that another cluster might
/// have met, but on this one it did no work.
pub fn as_recorded(mut scenario: Scenario) -> Scenario {
    for app in Arc::make_mut(&mut scenario.workload).apps.iter_mut() {
        if app.recorded.as_ref().is_some_and(|recorded| recorded.progress == Progress::Withdrawn) {
            app.plan = Arc::new(Plan { framework: Framework::Staged, stages: Vec::new(), ..(*app.plan).clone() });
        }
    }
    scenario
}

/// Whether the trace says anything of how some application fared.
pub fn has_record(scenario: &Scenario) -> bool {
    scenario.workload.apps.iter().any(|app| app.recorded.as_deref().is_some_and(is_comparable))
}

fn is_comparable(recorded: &Recorded) -> bool {
    recorded.am_wait.is_some() || recorded.turnaround.is_some() || recorded.used_mb_s.is_some()
}

/// Each figure is over the applications that have it on both sides.
fn rows(queue: Arc<str>, pairs: &[Pair], scenario: &Scenario) -> Vec<Row> {
    let times = |both: &dyn Fn(&Pair) -> Option<(Millis, Millis)>| -> (Vec<f64>, Vec<f64>) {
        pairs.iter().filter_map(both).map(|(recorded, replayed)| (recorded.as_seconds(), replayed.as_seconds())).unzip()
    };
    let waits = times(&|(app, recorded)| recorded.am_wait.zip(app.am_wait()));
    let turnarounds = times(&|(app, recorded)| recorded.turnaround.zip(app.turnaround()));
    let usage = |index: usize, recorded: &dyn Fn(&Recorded) -> Option<f64>| -> (Vec<f64>, Vec<f64>) {
        pairs.iter().filter_map(|(app, own)| Some((recorded(own)?, app.used.seconds(index)))).unzip()
    };

    let row = |(metric, heading): (&str, &str),
               sides: &(Vec<f64>, Vec<f64>),
               figure: &dyn Fn(&[f64]) -> Option<f64>,
               unit| {
        let (recorded, replayed) = (figure(&sides.0)?, figure(&sides.1)?);
        let turnaround = figure(&turnarounds.0).filter(|_| unit == Unit::Seconds);
        let error = (replayed - recorded) / turnaround.unwrap_or(recorded).max(1.0);
        let (metric, heading) = (metric.into(), heading.into());
        Some(Row { queue: queue.clone(), metric, heading, apps: sides.0.len(), recorded, replayed, unit, error })
    };
    let mut rows = vec![
        row(("am_wait_mean_s", "mean AM wait"), &waits, &mean, Unit::Seconds),
        row(("am_wait_p95_s", "p95 AM wait"), &waits, &p95, Unit::Seconds),
        row(("turnaround_mean_s", "mean turnaround"), &turnarounds, &mean, Unit::Seconds),
        row(("turnaround_p95_s", "p95 turnaround"), &turnarounds, &p95, Unit::Seconds),
        row(("used_mb_s", "memory used"), &usage(Resources::MEMORY, &|own| own.used_mb_s), &sum, Unit::MegabyteSeconds),
    ];
    // The default calculator gives every container one vcore, and never runs short of them.
    if scenario.calculator() != Calculator::Default {
        let vcores = usage(Resources::VCORES, &|own| own.used_vcore_s);
        rows.push(row(("used_vcore_s", "vcores used"), &vcores, &sum, Unit::CountSeconds));
    }
    for (index, name) in scenario.site.resource_types.names().enumerate().skip(Resources::STANDARD_TYPES) {
        let held = usage(index, &|own| Some(own.used_resources.iter().find(|(own, _)| own == name)?.1 as f64));
        rows.push(row(
            (&format!("used_{}_s", column_name(name)), &format!("{name} used")),
            &held,
            &sum,
            Unit::CountSeconds,
        ));
    }
    rows.into_iter().flatten().collect()
}

fn sum(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum())
}

fn mean(seconds: &[f64]) -> Option<f64> {
    Some(Sample::new(seconds.to_vec(), Unit::Seconds).mean().quantity()?.0)
}

fn p95(seconds: &[f64]) -> Option<f64> {
    Some(Sample::new(seconds.to_vec(), Unit::Seconds).percentile(95).quantity()?.0)
}
