//! `queuecast backtest`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::Answer;
use super::input::Input;
use super::output::{Menu, Output};
use super::page::Html;
use super::progress::with_progress;
use crate::render::html::Page;
use crate::report::{Conclusion, Table};
use crate::study::backtest::{Backtest as Comparison, Calibration, Limits, as_recorded, has_record};
use crate::study::{Variant, expect, replay};
use crate::trace::scheduler_page;

const EXAMPLES: &str = "Examples:
  queuecast backtest prod/scenario.yaml
  queuecast backtest prod/scenario.yaml --calibrate
  queuecast backtest prod/scenario.yaml --tolerance 5% \\
      --scheduler scheduler.json

Tables: verdict, backtest, with --calibrate also calibration, and with
--scheduler also scheduler; on request findings.
It exits with 1 if the replay is beyond the tolerance.";

/// How close is a replay of the unchanged cluster to what the trace recorded?
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Backtest {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    html: Html,
    /// Exit with 1 if any figure is further than this from the record. A bare number below 1 is a fraction
    #[arg(long, value_name = "PERCENT", default_value = "20%", value_parser = super::share)]
    tolerance: f64,
    /// Also fit what no file states, such as start-up delays, to the first half of the trace, and check it on the rest
    #[arg(long)]
    calibrate: bool,
    /// Also compare the queues' limits with those on a saved /ws/v1/cluster/scheduler page
    #[arg(long, value_name = "FILE")]
    scheduler: Option<PathBuf>,
}

impl Backtest {
    pub(super) fn execute(self) -> Result<Answer> {
        let page = self.scheduler.as_ref().map(|path| scheduler_page::read(path).context(path.display().to_string()));
        let page = page.transpose()?;
        let base = self.input.base()?;
        let draft = base.with(&Variant::default());
        let scenario =
            if page.is_some() && !draft.has_workload() { draft.validate_queues() } else { draft.validate() }?;
        expect::validate(&scenario)?;
        let scenario = as_recorded(scenario);
        let has_record = has_record(&scenario);
        if !has_record && (page.is_none() || self.calibrate) {
            bail!(
                "the workload records no wait, turnaround or usage to compare with; give a trace that does, \
                 such as the ResourceManager's application list or its logs"
            );
        }
        let tables = [("backtest", has_record), ("calibration", self.calibrate), ("scheduler", page.is_some())];
        let made: Vec<_> = tables.into_iter().filter(|&(_, is_made)| is_made).collect();
        let tables = [&[(Conclusion::TABLE, true)], &made[..], &[("findings", false)]].concat();
        let menu = Menu { tables: &tables, main: made[usize::from(self.calibrate)].0 };
        let sink = self.output.open(&menu, draft.files().iter().chain(&self.scheduler))?;
        let html = self.html.open(&sink.files)?;

        let calibration = self.calibrate.then(|| Calibration::fit(&base, &scenario));
        let calibration = calibration.transpose().map_err(anyhow::Error::msg)?;
        let report = with_progress(1, |progress| replay(&scenario, 0, progress));
        let comparison = Comparison::new(&report, self.tolerance);
        let limits = page.map(|page| Limits::new(page, &report));

        let verdicts = has_record.then(|| comparison.verdict()).into_iter().chain(limits.iter().map(Limits::verdict));
        let conclusion = Conclusion {
            verdict: verdicts.collect::<Vec<_>>().join(" "),
            advice: calibration.as_ref().map(Calibration::advice).unwrap_or_default(),
            options: calibration.as_ref().map(Calibration::options).unwrap_or_default(),
            ..base.conclusion(&scenario)
        };
        sink.tell_the_rest(&scenario.findings, &expect::judge(&report));
        sink.tell_of_emulation(&scenario);
        sink.tell_verdict(&conclusion);
        let make = |name: &str| match (name, &calibration, &limits) {
            ("backtest", ..) => comparison.table(),
            ("calibration", Some(calibration), _) => calibration.table(),
            ("scheduler", _, Some(limits)) => limits.table(),
            _ => Table::of_findings(&report.findings()),
        };
        html.write(|| Page::of(&conclusion, tables[1..].iter().map(|&(name, _)| make(name)), Vec::new()))?;
        sink.answer(&conclusion, make)?;
        Ok(Answer::from(
            (!has_record || comparison.is_within_tolerance())
                && limits.is_none_or(|limits| limits.are_within(self.tolerance)),
        ))
    }
}
