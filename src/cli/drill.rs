//! `queuecast drill`.

use anyhow::Result;
use clap::Args;

use super::caveats::Strict;
use super::input::Input;
use super::output::{Format, Menu, Output};
use super::page::Html;
use super::progress::with_open_progress;
use super::survive::{HEADING, Manner};
use super::{Answer, threads};
use crate::model::Casualty;
use crate::render::html::Page;
use crate::report::{Conclusion, Table};
use crate::study::{Variant, drill, expect};

const EXAMPLES: &str = "Examples:
  queuecast drill prod.yaml --lose rack --expect 'missed_deadlines == 0'
  queuecast drill prod.yaml --lose 10% --rolling --for 15m
  queuecast drill prod.yaml --lose spot --noticed-after 0s --for 30m

Tables: verdict and drill; on request spares, expectations and findings.";

/// What does a loss of nodes do at the worst moment?
///
/// It tries a lost rack, a rolling restart or a reclaimed group at many moments, and finds how many spare nodes cover
/// it. It exits with 1 if an expectation is missed at any of them.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Drill {
    #[command(flatten)]
    input: Input,
    /// rack, a rack's name such as /rack-2, a number of nodes, a share such as 10%, or a group's name
    #[arg(id = "what", long = "lose", value_name = "WHAT", help_heading = HEADING)]
    lose: Casualty,
    #[command(flatten)]
    manner: Manner,
    /// Do not search for the number of spare nodes, which takes most of the time
    #[arg(long)]
    no_spares: bool,
    #[command(flatten)]
    jobs: threads::Jobs,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    html: Html,
    #[command(flatten)]
    strict: Strict,
}

impl Drill {
    pub(super) fn execute(self) -> Result<Answer> {
        let base = self.input.base()?;
        let draft = base.with(&Variant::default());
        let samples @ [scenario] = &[draft.validate()?];
        expect::validate(scenario)?;
        let drills = self.manner.drills("--lose", self.lose, samples)?;
        self.jobs.start(samples)?;
        // A person finds the spare nodes in the verdict.
        let spares = ("spares", self.output.format == Format::Json);
        let tables = [(Conclusion::TABLE, true), ("drill", true), spares, ("expectations", false), ("findings", false)];
        let sink = self.output.open(&Menu { tables: &tables, main: "drill" }, draft.files())?;
        let page = self.html.open(&sink.files)?;

        let drill =
            with_open_progress(|progress| drill::Drill::new(&base, scenario, &drills, !self.no_spares, progress));

        let (conclusion, worst) = (drill.conclusion(), drill.worst());
        sink.tell_the_rest(&scenario.findings, &[]);
        sink.tell_of_emulation(scenario);
        sink.tell_verdict(&conclusion);
        let make = |name: &str| match name {
            "drill" => drill.table(),
            "spares" => drill.spares(),
            "expectations" => Table {
                title: "Expectations at the worst moment".into(),
                ..expect::table(std::slice::from_ref(&worst.verdicts), &worst.caveats)
            },
            _ => Table::of_any_findings(&scenario.findings),
        };
        page.write(|| Page::of(&conclusion, ["expectations", "drill", "findings"].map(make), vec![drill.chart()]))?;
        sink.answer(&conclusion, make)?;
        Ok(self.strict.answer(drill.is_survived(), &worst.caveats))
    }
}
