//! `queuecast budget`.

use anyhow::{Result, bail};
use clap::Args;

use super::caveats::Strict;
use super::input::Input;
use super::output::{Format, Menu, Output};
use super::page::Html;
use super::progress::with_news;
use super::survive::Survive;
use super::{Answer, share, threads, tune};
use crate::input::did_you_mean;
use crate::model::Cluster;
use crate::render::html::Page;
use crate::report::{Conclusion, Table};
use crate::study::budget::{self, Growth, Question};
use crate::study::sweep::NodeCount;
use crate::study::{Variant, expect};

const EXAMPLES: &str = "Examples:
  queuecast budget prod.yaml --grow jobs=20% --grow data=40% --html budget.html
  queuecast budget prod.yaml --grow root.ml.jobs=100% --months 24 --step 6 \\
      --buy gpu --survive rack

Tables: verdict, budget and tuning; on request runs_out and findings.";

/// What must we buy next year?
///
/// The nodes and the cost that a growing workload needs at each step, as configured and as tuned, and when today's
/// cluster runs out. It exits with 1 if at some step no number of nodes meets the expectations.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Budget {
    #[command(flatten)]
    input: Input,
    /// Growth in a year, such as jobs=20%, data=40% or, for one queue, root.etl.data=80%. May repeat
    #[arg(long, value_name = "WHAT=RATE", required = true)]
    grow: Vec<Growth>,
    /// How far to look ahead
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=120))]
    months: u32,
    /// The months from one step to the next
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=120))]
    step: u32,
    /// The node group to add to [default: all in proportion, or the largest fixed one if some scale themselves]
    #[arg(long, value_name = "GROUP")]
    buy: Option<String>,
    /// How far the replay may be off, such as 10% [default: the backtest's error]
    #[arg(long, value_name = "PERCENT", value_parser = share)]
    error: Option<f64>,
    /// Do not search for settings that need fewer nodes, which takes most of the time
    #[arg(long, conflicts_with_all = ["keep", "replays"])]
    no_tune: bool,
    #[command(flatten)]
    search: tune::Search,
    #[command(flatten)]
    jobs: threads::Jobs,
    #[command(flatten)]
    strict: Strict,
    #[command(flatten)]
    survive: Survive,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    html: Html,
}

impl Budget {
    pub(super) fn execute(self) -> Result<Answer> {
        let base = self.input.base()?;
        let draft = base.with(&Variant::default());
        let today = draft.validate()?;
        expect::validate(&today)?;
        if today.expect.is_empty() {
            bail!(
                "a budget needs something to meet; add `expect` to the scenario, or --expect 'missed_deadlines == 0'"
            );
        }
        let names: Vec<_> = self.grow.iter().map(Growth::name).collect();
        if let Some((_, name)) = names.iter().enumerate().find(|&(place, name)| names[..place].contains(name)) {
            bail!("--grow {name} is given twice; keep one");
        }
        let tuning = self.search.options(&today)?;
        let question = Question {
            growth: self.grow,
            months: self.months,
            step: self.step,
            nodes: nodes_to_buy(&today.cluster, self.buy.as_deref())?,
            drills: self.survive.drills(std::slice::from_ref(&today))?,
            error: self.error,
            runs: tuning.runs,
            tuning: (!self.no_tune).then_some(tuning),
            base,
            today,
        };
        self.jobs.start(&[question.last_scenario()?])?;
        // A person finds that in the verdict.
        let runs_out = ("runs_out", self.output.format == Format::Json);
        let tables = [(Conclusion::TABLE, true), ("budget", true), ("tuning", true), runs_out, ("findings", false)];
        let sink = self.output.open(&Menu { tables: &tables, main: "budget" }, draft.files())?;
        let page = self.html.open(&sink.files)?;

        let budget = with_news(|progress, show| {
            budget::Budget::new(&question, progress, &|month| show(format!("month {month} of {}", self.months)))
        })?;

        let (conclusion, findings) = (budget.conclusion(), &question.today.findings);
        sink.tell_the_rest(findings, &[]);
        sink.tell_of_emulation(&question.today);
        sink.tell_verdict(&conclusion);
        let make = |name: &str| match name {
            "budget" => budget.table(),
            "tuning" => budget.tuning(),
            "runs_out" => budget.runs_out(),
            _ => Table::of_any_findings(findings),
        };
        page.write(|| Page::of(&conclusion, ["budget", "tuning", "findings"].map(make), vec![budget.chart()]))?;
        sink.answer(&conclusion, make)?;
        Ok(self.strict.answer(budget.is_answered(), budget.caveats()))
    }
}

fn nodes_to_buy(cluster: &Cluster, group: Option<&str>) -> Result<NodeCount> {
    let Some(name) = group else { return Ok(NodeCount::usual(cluster, None)) };
    let names = || cluster.groups.iter().map(|group| &*group.name);
    if names().all(|known| known != name) {
        bail!("--buy {name}: no node group is called that{}", did_you_mean(name, names()));
    }
    if cluster.groups.iter().any(|group| group.name == name && group.autoscale.is_some()) {
        bail!("--buy {name}: that group scales itself; buy for another, or let `plan` vary its autoscale.maximum");
    }
    Ok(NodeCount::of(cluster, group))
}
