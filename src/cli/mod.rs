//! A file a command: flags, progress and exit codes.

mod backtest;
mod budget;
mod caveats;
mod check;
mod collect;
mod completions;
mod diff;
mod drill;
mod explain;
mod export;
mod files;
mod import;
mod init;
mod input;
mod interrupt;
mod migrate;
mod output;
mod page;
mod plan;
mod progress;
mod run;
mod schema;
#[cfg(unix)]
mod signals;
mod survive;
mod sweep;
mod threads;
mod tune;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValue, RangedI64ValueParser};
use clap::{Parser, Subcommand, ValueEnum};

use crate::base::{Findings, Severity};
use crate::metrics::Grouping;
use crate::report::words::{counted, printable};

const EXAMPLES: &str = "Examples:
  queuecast init && queuecast run scenario.yaml
  queuecast check --queues capacity-scheduler.xml
  queuecast diff prod.yaml --set root.etl.user-limit-factor=2 --html diff.html

Exit codes: 0 yes, 1 no (such as a missed expectation), 2 it could not do its
work. Text wraps at the terminal's width or COLUMNS. NO_COLOR turns colour off.";

/// A what-if capacity planner for Hadoop YARN
///
/// It replays a workload through an exact model of YARN's schedulers, and reports who gets what, who waits and why.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Diff(diff::Diff),
    Check(check::Check),
    Explain(explain::Explain),
    Sweep(sweep::Sweep),
    Plan(plan::Plan),
    Tune(tune::Tune),
    Drill(drill::Drill),
    Budget(budget::Budget),
    Backtest(backtest::Backtest),
    Collect(collect::Collect),
    Import(import::Import),
    Export(export::Export),
    Migrate(migrate::Migrate),
    Init(init::Init),
    Schema(schema::Schema),
    Completions(completions::Completions),
    Man(completions::Manual),
}

/// What a command that did its work has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Yes,
    No,
}

impl From<bool> for Answer {
    fn from(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

pub fn main() -> ExitCode {
    #[cfg(unix)]
    signals::block();
    let answer = match Cli::parse().command {
        Command::Run(command) => command.execute(),
        Command::Diff(command) => command.execute(),
        Command::Explain(command) => command.execute(),
        Command::Sweep(command) => command.execute(),
        Command::Plan(command) => command.execute(),
        Command::Tune(command) => command.execute(),
        Command::Backtest(command) => command.execute(),
        Command::Drill(command) => command.execute(),
        Command::Budget(command) => command.execute(),
        Command::Collect(command) => command.execute(),
        Command::Import(command) => command.execute(),
        Command::Check(command) => command.execute(),
        Command::Export(command) => command.execute(),
        Command::Migrate(command) => command.execute(),
        Command::Init(command) => command.execute(),
        Command::Schema(command) => command.execute(),
        Command::Completions(command) => command.execute(),
        Command::Man(command) => command.execute(),
    };
    match answer {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) => {
            complain(&error);
            ExitCode::from(2)
        }
    }
}

/// Reads the value of `--runs`.
fn runs() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=1000)
}

/// `10%`, `10` and `0.1` are the same.
fn share(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').trim().parse::<f64>().ok().filter(|number| (0.0..1e9).contains(number));
    let number = number.ok_or("write it as a percentage, such as 10%")?;
    Ok(if text.ends_with('%') || number >= 1.0 { number / 100.0 } else { number })
}

impl ValueEnum for Grouping {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

fn complain(error: &anyhow::Error) {
    let Some(findings) = error.downcast_ref::<Findings>() else {
        return tell(&format!("error: {error:#}"));
    };
    // A warning, such as for a misspelt key, is often what explains the errors.
    for severity in [Severity::Warning, Severity::Error] {
        for finding in findings.iter().filter(|finding| finding.severity == severity) {
            tell(&format!("{}: {finding}", severity.name()));
        }
    }
    if let count @ 2.. = findings.errors().count() {
        tell(&counted(count, "error"));
    }
}

/// Writes a line to stderr. If that is closed, there is nobody to tell.
fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
