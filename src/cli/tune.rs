//! `queuecast tune`.

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;

use super::caveats::Strict;
use super::input::Input;
use super::output::{Format, Menu, Output};
use super::page::Html;
use super::progress::{with_news, with_open_progress};
use super::survive::Survive;
use super::{Answer, files, interrupt, plan, runs, threads};
use crate::model::Scenario;
use crate::render::html::Page;
use crate::report::words::counted;
use crate::report::{Conclusion, Table};
use crate::study::plan::{Goal, Plan};
use crate::study::replay;
use crate::study::sweep::{Axis, Grid};
use crate::study::tune::{Keep, Milestone, Options, Tuning, Watch};

const EXAMPLES: &str = "Examples:
  queuecast tune prod.yaml --expect 'root.*.am_wait_p95 <= 2m'
  queuecast tune prod.yaml --vary cluster.nodes=20..40 --keep root.finance
  queuecast tune prod.yaml --survive rack

Tables: verdict, obstacles, changes, expectations and queues; on request
answer, search and findings.";

/// Which settings of the scheduler meet every expectation?
///
/// It searches shares, maximums, user and AM limits, ordering, priorities and preemption, and keeps only the changes
/// that are needed. With no expectations it looks for changes that help a queue and hurt none. Ctrl-C prints the best
/// so far. It exits with 1 if no settings were found that meet them.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Tune {
    #[command(flatten)]
    input: Input,
    /// Also find the least of this for which some settings do, as in cluster.nodes=20..40. May repeat
    #[arg(long, value_name = "KEY=VALUES")]
    vary: Vec<Axis>,
    /// What to look for with --vary [default: what suits the varied keys]
    #[arg(long, value_enum, requires = "vary")]
    goal: Option<Goal>,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    survive: Survive,
    #[command(flatten)]
    jobs: threads::Jobs,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    html: Html,
    #[command(flatten)]
    strict: Strict,
}

// `budget` takes these too.
#[derive(Args)]
pub struct Search {
    /// Leave a key, a setting or a queue as it is, such as root.etl, user-limit-factor or 'root.*.capacity'. May repeat
    #[arg(long, value_name = "PATTERN")]
    keep: Vec<String>,
    /// The most replays that one search for settings may make [default: 400 to 3,000, by the size of the workload]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    replays: Option<u32>,
    /// The answer must hold in this many runs, with arrivals and heartbeats shifted a little
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = runs())]
    runs: u32,
}

impl Search {
    pub fn options(self, sample: &Scenario) -> Result<Options> {
        let keep = Keep(self.keep);
        if !keep.0.is_empty() {
            keep.validate(&replay(sample, 0, None)).map_err(|mistake| anyhow!(mistake))?;
        }
        Ok(Options { runs: self.runs, replays: self.replays.map(|most| most as usize), keep })
    }
}

impl Tune {
    pub(super) fn execute(self) -> Result<Answer> {
        let grid = Grid::new(self.input.base()?, self.vary)?;
        self.jobs.start(&grid.ends())?;
        let sample = grid.probe()?;
        let drills = self.survive.drills(&grid.ends())?;
        if sample.expect.is_empty() && (drills.is_some() || !grid.axes.is_empty()) {
            let option = if drills.is_some() { "--survive" } else { "--vary" };
            bail!("{option} needs something to meet; add `expect` to the scenario, or --expect 'slowdown_p95 <= 2'");
        }
        let grid = grid.surviving(drills);
        let goal = (!grid.axes.is_empty()).then(|| plan::goal(self.goal, &grid, &sample)).transpose()?;
        let options = self.search.options(&sample)?;
        let is_json = self.output.format == Format::Json;
        let tables = [
            (Conclusion::TABLE, true),
            ("obstacles", true),
            ("changes", true),
            ("expectations", !sample.expect.is_empty()),
            ("queues", true),
            ("answer", is_json),
            ("search", false),
            ("findings", false),
        ];
        let sink = self.output.open(&Menu { tables: &tables, main: "answer" }, &grid.files())?;
        let page = self.html.open(&sink.files)?;

        let plan = goal.map(|goal| with_open_progress(|progress| Plan::new(&grid, goal, options.runs, progress)));
        let tuning = with_news(|progress, show| {
            let news = |milestone: &Milestone| show(in_words(milestone));
            let watch = Watch { progress, news: Some(&news), stop: Some(interrupt::as_flag(files::abandon)) };
            Tuning::new(&grid, plan.as_ref(), &sample, &options, watch)
        });
        let tuning = tuning.context("Hadoop refuses every point")?;

        let conclusion = tuning.conclusion();
        sink.tell_the_rest(&sample.findings, &[]);
        sink.tell_of_emulation(&sample);
        sink.tell_verdict(&conclusion);
        let make = |name: &str| match name {
            "obstacles" => tuning.obstacles(),
            "changes" => tuning.changes(),
            "expectations" => tuning.expectations(),
            "queues" => tuning.queues(),
            "answer" => tuning.answer(),
            "search" => tuning.search(),
            _ => Table::of_any_findings(&sample.findings),
        };
        let shown = ["obstacles", "changes", "expectations", "queues", "findings"];
        page.write(|| Page::of(&conclusion, shown.map(make), Vec::new()))?;
        sink.answer(&conclusion, make)?;
        Ok(self.strict.answer(tuning.is_met(), tuning.caveats()))
    }
}

fn in_words(Milestone { point, changes, missed, .. }: &Milestone) -> String {
    let point = if point.is_empty() { String::new() } else { format!("{point}, ") };
    format!("{point}{}, {missed} missed", counted(*changes, "change"))
}
