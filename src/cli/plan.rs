//! `queuecast plan`.

use anyhow::{Result, bail};
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::caveats::Strict;
use super::output::{Format, Menu, Output};
use super::page::Html;
use super::progress::with_open_progress;
use super::survive::Survive;
use super::sweep::Space;
use super::{Answer, runs};
use crate::model::Scenario;
use crate::render::html::Page;
use crate::report::{Conclusion, Table};
use crate::study::plan::{self, Goal};
use crate::study::sweep::Grid;
use crate::study::{expect, sweep};

const EXAMPLES: &str = "Examples:
  queuecast plan prod.yaml --vary cluster.nodes=40..120 \\
      --expect 'root.etl.slowdown_p95 <= 2'
  queuecast plan prod.yaml --vary workload.scale=1..3 \\
      --expect 'missed_deadlines == 0'
  queuecast plan prod.yaml --vary cluster.nodes=40..120 --survive rack
  queuecast plan prod.yaml --vary root.etl.capacity=30..90 \\
      --rebalance root.adhoc --expect 'root.*.am_wait_p95 <= 2m'

Tables: verdict and plan; on request answer, expectations and findings.";

/// What is the least that meets every expectation?
///
/// The fewest nodes, the lowest cost, the most growth, or the smallest change of a setting. It exits with 1 if no
/// point meets them, or if applications are rejected, fail or never finish at the answer.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Plan {
    #[command(flatten)]
    space: Space,
    #[command(flatten)]
    survive: Survive,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    html: Html,
    /// What to look for [default: what suits the varied keys]
    #[arg(long, value_enum)]
    goal: Option<Goal>,
    /// Replay the answer and its neighbours this many times, with arrivals and heartbeats shifted a little
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = runs())]
    runs: u32,
    #[command(flatten)]
    strict: Strict,
}

impl Plan {
    pub(super) fn execute(self) -> Result<Answer> {
        let grid = self.space.grid()?;
        let sample = grid.probe()?;
        let drills = self.survive.drills(&grid.ends())?;
        let grid = grid.surviving(drills);
        if sample.expect.is_empty() {
            bail!("a plan needs something to meet; add `expect` to the scenario, or --expect 'slowdown_p95 <= 2'");
        }
        let goal = goal(self.goal, &grid, &sample)?;
        // A person finds the answer in the verdict.
        let answer = ("answer", self.output.format == Format::Json);
        let tables = [(Conclusion::TABLE, true), ("plan", true), answer, ("expectations", false), ("findings", false)];
        let sink = self.output.open(&Menu { tables: &tables, main: "plan" }, &grid.files())?;
        let page = self.html.open(&sink.files)?;

        let plan = with_open_progress(|progress| plan::Plan::new(&grid, goal, self.runs, progress));

        let (conclusion, mut findings) = (plan.conclusion(&sample), sample.findings.clone());
        sweep::add_warnings(&mut findings, plan.best());
        sink.tell_the_rest(&findings, &[]);
        sink.tell_of_emulation(&sample);
        sink.tell_verdict(&conclusion);
        let caveats = plan.best().map_or(&[][..], |best| &best.caveats);
        let make = |name: &str| match name {
            "plan" => plan.table(),
            "answer" => plan.settings(),
            "expectations" => expect::table(plan.best().map_or(&[Vec::new()][..], |best| &best.verdicts), caveats),
            _ => Table::of_any_findings(&findings),
        };
        let shown = ["expectations", "plan", "findings"];
        page.write(|| Page::of(&conclusion, shown.map(make), plan.curves().into_iter().collect()))?;
        sink.answer(&conclusion, make)?;
        Ok(self.strict.answer(plan.answer().is_some_and(sweep::Point::meets_expectations), caveats))
    }
}

/// The one that was asked for, or else the usual one.
pub(super) fn goal(asked: Option<Goal>, grid: &Grid, sample: &Scenario) -> Result<Goal> {
    let has_prices = sample.cluster.groups.iter().any(|group| group.price.is_some());
    let goal = asked.unwrap_or_else(|| Goal::usual(grid, has_prices));
    if goal == Goal::Cost && !has_prices {
        bail!("--goal cost needs prices; give each node group a `price`");
    }
    Ok(goal)
}

impl ValueEnum for Goal {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Least, Self::Most, Self::Cost, Self::Change]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Least => {
                PossibleValue::new("least").alias("nodes").help("The lowest values, such as the fewest nodes")
            }
            Self::Most => {
                PossibleValue::new("most").alias("growth").help("The highest values, such as the most growth")
            }
            Self::Cost => PossibleValue::new("cost").help("The lowest cost at the nodes' prices"),
            Self::Change => PossibleValue::new("change").help("The values that are nearest to the present ones"),
        })
    }
}
