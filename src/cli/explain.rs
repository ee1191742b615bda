//! `queuecast explain`.

use anyhow::{Result, anyhow};
use clap::{ArgGroup, Args};

use super::input::Input;
use super::output::{Menu, Output};
use super::page::Html;
use super::progress::with_open_progress;
use super::{Answer, runs, threads};
use crate::metrics::Extras;
use crate::render::html::Page;
use crate::report::{Conclusion, Table, charts};
use crate::study::cures::{Question, RUNS};
use crate::study::explain::Explanation;
use crate::study::{Variant, expect};

const EXAMPLES: &str = "Examples:
  queuecast explain prod.yaml --app sales_report
  queuecast explain prod.yaml --queue root.adhoc --window 08:00..10:00

Tables: verdict, record, critical_path, app_timeline, causes, findings and
suggestions; on request trials.";

/// Why did it wait, and what is the smallest change that helps?
///
/// Every change that it suggests has been replayed.
#[derive(Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("subject").required(true)))]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    html: Html,
    /// An application, by its name or its id in the trace. The name may hold *, or be one that several share
    #[arg(long, value_name = "NAME", group = "subject")]
    app: Option<String>,
    /// All the applications of a queue, and of the queues below it
    #[arg(long, value_name = "NAME", group = "subject")]
    queue: Option<String>,
    /// Replay each suggestion this many times, with arrivals and heartbeats shifted a little, to tell gain from noise
    #[arg(long, value_name = "N", default_value_t = RUNS, value_parser = runs())]
    runs: u32,
}

impl Explain {
    pub(super) fn execute(self) -> Result<Answer> {
        let base = self.input.base()?;
        let draft = base.with(&Variant::default());
        let scenario = draft.validate()?;
        expect::validate(&scenario)?;
        let question = self.app.map_or_else(|| Question::Queue(self.queue.unwrap_or_default()), Question::App);
        let printed =
            [Conclusion::TABLE, "record", "critical_path", "app_timeline", "causes", "findings", "suggestions"];
        let tables: Vec<_> = printed.map(|name| (name, true)).into_iter().chain([("trials", false)]).collect();
        let sink = self.output.open(&Menu { tables: &tables, main: "suggestions" }, draft.files())?;
        let page = self.html.open(&sink.files)?;

        threads::start(None, [&scenario])?;
        let extras = Extras { timeline: page.is_wanted(), ..Extras::default() };
        let explanation =
            with_open_progress(|progress| Explanation::new(&base, &scenario, question, self.runs, progress, extras));
        let explanation = explanation.map_err(|fault| anyhow!(fault))?;

        sink.tell_the_rest(&scenario.findings, &expect::judge(&explanation.report));
        sink.tell_of_emulation(&scenario);
        let make = |name: &str| match name {
            "record" => explanation.record(),
            "critical_path" => explanation.critical_path(),
            "app_timeline" => explanation.timeline(),
            "causes" => explanation.causes(),
            "suggestions" => explanation.suggestions(),
            "trials" => explanation.trials(),
            // With no findings there is nothing to print, not even that there are none.
            _ => Table::of_any_findings(&explanation.findings()),
        };
        let (conclusion, shown) = (&explanation.conclusion, printed[1..].iter().map(|name| make(name)));
        page.write(|| Page::of(conclusion, shown, charts::of(&[("", &explanation.report)])))?;
        sink.answer(conclusion, make)?;
        Ok(Answer::Yes)
    }
}
