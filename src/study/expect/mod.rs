//! Tests a replay against its scenario's expectations.

mod deadline;
mod lost_work;
mod margin;
mod target;

use std::sync::Arc;

pub use deadline::Leeway;
pub use lost_work::{LossCount, LostWork};
pub use target::{resolve, validate};

use crate::input::did_you_mean;
use crate::metrics::{Cell, Figure, Report, Unit};
use crate::model::{Comparison, Expectation, Scope};
use crate::report::{Layout, Table};

/// The ResourceManager's name for the partition without a label.
const DEFAULT_PARTITION: &str = "DEFAULT_PARTITION";

#[derive(Clone, Debug)]
pub struct Verdict {
    pub expectation: Expectation,
    pub is_met: bool,
    /// Nobody wrote the rule: it is one of those against lost work, which appear only where they are missed.
    pub is_implied: bool,
    /// Of the figures in its scope, the furthest on the wrong side of the target, or else the nearest to it.
    pub worst: Option<Figure>,
    /// The number that it compares with, in the figure's unit.
    pub target: Option<f64>,
    /// The finding, in a few words.
    pub reason: String,
    /// For a rule that no deadline be missed, the application in its scope that came nearest to missing one.
    pub tightest_deadline: Option<Leeway>,
}

/// A verdict for each of the scenario's expectations, in order, and then any implied ones.
pub fn judge(report: &Report) -> Vec<Verdict> {
    if report.scenario.expect.is_empty() {
        return Vec::new();
    }
    let lost = LostWork::of(report);
    report
        .scenario
        .expect
        .iter()
        .map(|expectation| verdict(report, expectation, &lost))
        .chain(lost.verdicts())
        .collect()
}

/// The first of `runs` decides, as it is the one that the tables show. The others say how firm that is.
pub fn table(runs: &[Vec<Verdict>], caveats: &[String]) -> Table {
    table_beside(&[], runs, caveats)
}

/// The same, with what was found `before` some change.
pub fn table_beside(before: &[Verdict], runs: &[Vec<Verdict>], caveats: &[String]) -> Table {
    let rows: Vec<_> = runs[0].iter().enumerate().collect();
    let runs_met = |rule: usize| {
        let is_miss = |verdict: &Verdict| !verdict.is_met && verdict.expectation == runs[0][rule].expectation;
        runs.iter().filter(|verdicts| !verdicts.iter().any(is_miss)).count()
    };
    let mut table = Table::of("expectations", "Expectations", &rows);
    table.for_people(|(_, verdict)| Cell::text(if verdict.is_met { "met" } else { "MISSED" })).show("");
    table.column("rule", |(_, verdict)| Cell::text(verdict.expectation.to_string())).show("Rule");
    table.column("met", |(_, verdict)| Cell::Flag(verdict.is_met));
    table.column("scope", |(_, verdict)| {
        Cell::maybe(verdict.worst.as_ref(), |worst| Cell::text(worst.scope.to_string()))
    });
    table.column("value", |(_, verdict)| Cell::maybe(verdict.worst.as_ref(), |worst| worst.value.clone()));
    table.column("target", |(_, verdict)| Cell::maybe(verdict.target, |target| Cell::Number(target, Unit::Share)));
    if !before.is_empty() {
        let earlier = |verdict: &Verdict| before.iter().find(|own| own.expectation == verdict.expectation);
        table.column("met_before", |(_, verdict)| Cell::Flag(earlier(verdict).is_none_or(|own| own.is_met)));
        let found = |verdict: &Verdict| Cell::maybe(earlier(verdict), |own| Cell::text(&*own.reason));
        table.column("reason_before", |(_, verdict)| found(verdict)).show_if_room("Before");
    }
    table.column("reason", |(_, verdict)| Cell::text(&*verdict.reason)).show("Found");
    table.column("runs_met", |&(rule, _)| Cell::count(runs_met(rule)));
    table
        .for_people(|&(rule, _)| Cell::text(format!("{} of {}", runs_met(rule), runs.len())))
        .show("Runs\nthat meet it")
        .hide_if(rows.iter().all(|&(rule, _)| runs_met(rule) % runs.len() == 0));
    table.column("caveats", |_| Cell::sentences(caveats));
    table.highlight(usize::MAX, |(_, verdict)| 1.0 + f64::from(!verdict.is_met));
    table.finish_as(if rows.is_empty() { Layout::Prose } else { Layout::Grid })
}

fn verdict(report: &Report, expectation: &Expectation, lost: &LostWork) -> Verdict {
    let (figures, expected) = tested_figures(report, expectation, lost);
    let target = figures.first().and(expected.number());
    let tested = figures.into_iter().map(|figure| (passes(expectation, &figure, &expected), figure));
    let badness = |(passes, figure): &(bool, Figure)| {
        let excess = figure.value.number().zip(target).map_or(0.0, |(value, target)| value - target);
        let wrong_way = match expectation.comparison {
            Comparison::AtLeast | Comparison::Above => -excess,
            Comparison::Equal => excess.abs(),
            Comparison::AtMost | Comparison::Below | Comparison::Unequal => excess,
        };
        (!passes, wrong_way)
    };
    let worst = tested.reduce(|worst, other| if badness(&other) > badness(&worst) { other } else { worst });
    let (is_met, worst) = worst.map_or((false, None), |(passes, figure)| (passes, Some(figure)));
    let reason =
        worst.as_ref().map_or_else(|| nothing_there(report, &expectation.scope), |worst| found(expectation, worst));
    let tightest_deadline = Leeway::least(report, expectation).filter(|_| target == Some(0.0));
    Verdict { expectation: expectation.clone(), is_met, is_implied: false, worst, target, reason, tightest_deadline }
}

/// Every figure that is on the wrong side of the target, where a verdict has only the worst.
pub fn failing_figures(report: &Report, expectation: &Expectation) -> Vec<Figure> {
    let (mut figures, expected) = tested_figures(report, expectation, &LostWork::of(report));
    figures.retain(|figure| !passes(expectation, figure, &expected));
    figures
}

/// With the value that they are compared with.
fn tested_figures(report: &Report, expectation: &Expectation, lost: &LostWork) -> (Vec<Figure>, Cell) {
    // In a sweep, a point may lack the metric, as one under the Capacity Scheduler has no fair share.
    let (mut figures, expected) = match target::resolve(expectation, &report.scenario) {
        Ok((measure, expected)) => (report.figures(&tested_scope(expectation), &measure), expected),
        Err(_) => (Vec::new(), Cell::Empty),
    };
    for figure in figures.iter_mut().filter(|figure| figure.doubt.is_none() && is_ceiling(expectation)) {
        figure.doubt = lost.doubt(figure);
    }
    // Under a `*`, a queue that had no work is passed over as long as another has a figure.
    let is_idle = |figure: &Figure| figure.value == Cell::Empty && figure.doubt.is_none();
    if !figures.iter().all(is_idle) {
        figures.retain(|figure| !is_idle(figure));
    }
    (figures, expected)
}

/// Whether less is better: `<=`, `<` or `== 0`.
pub fn is_ceiling(expectation: &Expectation) -> bool {
    match expectation.comparison {
        Comparison::AtMost | Comparison::Below => true,
        Comparison::Equal => !expectation.value.contains(|letter| matches!(letter, '1'..='9')),
        Comparison::AtLeast | Comparison::Above | Comparison::Unequal => false,
    }
}

/// A queue as a whole is over a ceiling if it is in any one partition.
fn tested_scope(expectation: &Expectation) -> Scope {
    match &expectation.scope {
        Scope::Queue(path, label) if &**label == DEFAULT_PARTITION => Scope::queue(path),
        Scope::Queue(path, label) if label.is_empty() && is_ceiling(expectation) => {
            Scope::Queue(Arc::clone(path), "*".into())
        }
        scope => scope.clone(),
    }
}

fn passes(expectation: &Expectation, figure: &Figure, target: &Cell) -> bool {
    let order = match (&figure.value, target) {
        (&Cell::Number(value, unit), &Cell::Number(target, _)) => {
            Some(unit.round(value).total_cmp(&unit.round(target)))
        }
        (Cell::Text(text), Cell::Text(target)) => Some(text.cmp(target)),
        (Cell::Flag(flag), Cell::Flag(target)) => Some(flag.cmp(target)),
        _ => None,
    };
    figure.doubt.is_none() && order.is_some_and(|order| expectation.comparison.accepts(order))
}

fn found(expectation: &Expectation, figure: &Figure) -> String {
    let value = if figure.value == Cell::Empty { "no figure".into() } else { figure.value.to_string() };
    let place = if figure.scope == expectation.scope { String::new() } else { format!(" in {}", figure.scope) };
    let doubt = figure.doubt.as_ref().map(|doubt| format!(" ({doubt})")).unwrap_or_default();
    format!("{value}{place}{doubt}")
}

fn nothing_there(report: &Report, scope: &Scope) -> String {
    let names: Vec<&str> = match scope {
        Scope::Queue(..) => report.queues.iter().map(|queue| &*queue.path).collect(),
        Scope::User(_) => report.apps.iter().map(|app| &*report.spec(app).user).collect(),
        Scope::Type(_) => report.apps.iter().map(|app| &*report.spec(app).kind).collect(),
        Scope::App(_) | Scope::Summary => report.scored_apps().map(|app| &*app.name).collect(),
    };
    let name = match scope {
        Scope::Queue(name, _) | Scope::App(name) | Scope::User(name) | Scope::Type(name) => name,
        Scope::Summary => "",
    };
    let hint = if names.contains(&name) { String::new() } else { did_you_mean(name, names) };
    format!("nothing that was scored is {scope} and has this metric{hint}")
}
