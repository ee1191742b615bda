//! `queuecast sweep`.

use anyhow::Result;
use clap::Args;

use super::input::Input;
use super::output::{Menu, Output};
use super::page::Html;
use super::progress::with_progress;
use super::{Answer, runs, threads};
use crate::base::Code;
use crate::render::html::Page;
use crate::report::{Conclusion, Table};
use crate::study::sweep::{self, Axis, Grid, Shard};

const EXAMPLES: &str = "Examples:
  queuecast sweep prod.yaml --vary cluster.nodes=40..120:10 --html sweep.html
  queuecast sweep prod.yaml --vary root.etl.capacity=50,60,70 \\
      --rebalance root.adhoc --vary workload.scale=1,1.5
  queuecast sweep prod.yaml --vary cluster.nodes=40..400 --shard 2/8 \\
      --format csv

Tables: verdict, points and sweep; on request findings.";

/// How do the results move with one or more settings?
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Sweep {
    #[command(flatten)]
    space: Space,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    html: Html,
    /// Replay only the Kth of N parts. The CSV of all the parts, joined in order, is that of the whole sweep
    #[arg(long, value_name = "K/N", default_value = "1/1", hide_default_value = true)]
    shard: Shard,
    /// Replay each point this many times, with arrivals and heartbeats shifted a little, and count those that meet
    /// the expectations
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = runs())]
    runs: u32,
}

// The points that `sweep` and `plan` choose from.
#[derive(Args)]
pub(super) struct Space {
    #[command(flatten)]
    input: Input,
    /// Any key that --set takes, with a list such as 40,60,80 or a range such as 40..120:10. May repeat
    #[arg(long, value_name = "KEY=VALUES", required = true)]
    vary: Vec<Axis>,
    #[command(flatten)]
    jobs: threads::Jobs,
}

impl Sweep {
    pub(super) fn execute(self) -> Result<Answer> {
        let grid = self.space.grid()?;
        // Points that Hadoop refuses are rows, even if there are no others.
        let (mut findings, sample) = match grid.probe() {
            Ok(sample) => (sample.findings.clone(), Some(sample)),
            Err(mistakes) if mistakes.errors().all(|mistake| mistake.code == Code::HadoopRefuses) => (mistakes, None),
            Err(mistakes) => return Err(mistakes.into()),
        };
        let tables = [(Conclusion::TABLE, true), ("points", true), ("sweep", true), ("findings", false)];
        let menu = Menu { tables: &tables, main: "sweep" };
        let mut sink = self.output.open(&menu, &grid.files())?;
        let page = self.html.open(&sink.files)?;
        sink.has_header = self.shard.is_first();

        let numbers: Vec<_> = self.shard.of(grid.count()).collect();
        let replays = numbers.len() as u64 * u64::from(self.runs);
        let (points, backtest) = with_progress(replays, |progress| {
            let backtest = self.shard.is_first().then(|| grid.base.backtest(None)).flatten();
            (grid.replay(&numbers, self.runs, progress), backtest)
        });
        sweep::add_warnings(&mut findings, &points);
        let sweep = sweep::Sweep { grid: &grid, points };

        sink.tell_the_rest(&findings, &[]);
        let mut conclusion = sweep.conclusion(sample.as_ref());
        conclusion.caveats.extend(backtest);
        sample.iter().for_each(|sample| sink.tell_of_emulation(sample));
        let make = |name: &str| match name {
            "points" => sweep.overview(),
            "sweep" => sweep.table(),
            _ => Table::of_findings(&findings),
        };
        page.write(|| {
            let findings = Table { title: "Findings about the input".into(), notes: Vec::new(), ..make("findings") };
            Page::of(&conclusion, [make("points"), make("sweep"), findings], sweep.curves().into_iter().collect())
        })?;
        sink.answer(&conclusion, make)?;
        Ok(Answer::Yes)
    }
}

impl Space {
    pub(super) fn grid(self) -> Result<Grid> {
        let grid = Grid::new(self.input.base()?, self.vary)?;
        self.jobs.start(&grid.ends())?;
        Ok(grid)
    }
}
