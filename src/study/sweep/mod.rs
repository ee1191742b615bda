//! How do the results move with one or more settings?

mod axis;
mod curves;
mod grid;
mod measures;
mod nodes;
mod point;
mod verdict;

use std::collections::HashMap;
use std::sync::Arc;

pub use axis::{Axis, magnitudes};
pub use grid::{Grid, Shard};
pub use nodes::NodeCount;
pub use point::Point;

use self::measures::{BY_LEAF, OF_CLUSTER, OVERALL, look_up};
use super::expect::Verdict;
use crate::base::Findings;
use crate::metrics::table::{latency, summary};
use crate::metrics::{Measure, Metric};
use crate::report::words::{counted, grouped, listed};
use crate::report::{Builder, Cell, Table, Unit};
use crate::sim::engine::Outcome;

const MOST_POINTS: usize = 100_000;
/// How many rows a brief view has at most.
const BRIEF_POINTS: usize = 100;
const BRIEF_QUEUES: usize = 60;
const BRIEF_WARNINGS: usize = 4;
/// What people see of each leaf.
const SHOWN: [&Metric; 4] =
    [latency::AM_WAIT_P95, latency::TURNAROUND_P95, latency::SLOWDOWN_P95, latency::MISSED_DEADLINES];

pub struct Sweep<'a> {
    pub grid: &'a Grid,
    pub points: Vec<Point>,
}

/// A leaf at a point, with its figures. A refused point has one such row, with no leaf.
type Row<'a> = (&'a Point, Option<&'a (Arc<str>, Vec<Cell>)>);

impl Sweep<'_> {
    /// `sweep`: a row for each point and leaf.
    pub fn table(&self) -> Table {
        let rows = self.points.iter().flat_map(|point| {
            let leaves = point.queues.iter().map(Some);
            leaves.chain(point.queues.is_empty().then_some(None)).map(move |leaf| (point, leaf))
        });
        let rows: Vec<Row> = rows.collect();
        let figure =
            |(_, leaf): &Row, measure: &Measure| Cell::maybe(*leaf, |(_, cells)| look_up(&BY_LEAF, cells, measure));
        let mut table = Table::of("sweep", "Each queue at each point", &rows);
        self.grid.add_columns(&mut table, |(point, _)| point.number);
        table.column("meets_expectations", |(point, _)| Cell::Flag(point.meets_expectations()));
        table.column("queue", |(_, leaf)| Cell::maybe(*leaf, |(path, _)| Cell::shared(path))).show("Queue");
        for measure in BY_LEAF.iter() {
            let column = table.column(&*measure.name, |row| figure(row, measure));
            if SHOWN.contains(&measure.metric) {
                column.show_as(measure.metric);
            } else if measure.metric == latency::MAIN_CAUSE {
                column.show_if_room(measure.metric.heading);
            }
        }
        for measure in OVERALL.iter().filter(|measure| OF_CLUSTER.contains(&measure.metric)) {
            // A reader would take a bare `cost` in this row for the leaf's own.
            let name = if measure.metric == summary::COST { "cluster_cost" } else { &measure.name };
            table.column(name, |(point, _)| point.figure(measure));
        }
        add_verdict(&mut table, |(point, _)| point);
        let apps = latency::APPS.measure();
        let is_short = rows.iter().filter(|row| !figure(row, &apps).is_blank()).count() <= BRIEF_QUEUES;
        table.highlight(BRIEF_QUEUES, |row| f64::from(is_short && !figure(row, &apps).is_blank()));
        table.finish()
    }

    /// `points`: a row for each point, with the figure that each expectation tests.
    pub fn overview(&self) -> Table {
        let points = &self.points;
        let rules = points.iter().find_map(Point::stated_verdicts).unwrap_or_default();
        let mut table = Table::of("points", format!("Sweep of {}", counted(points.len(), "point")), points);
        self.grid.add_columns(&mut table, |point| point.number);
        let meets = table.column("meets_expectations", |point| Cell::Flag(point.meets_expectations()));
        meets.show("Meets").hide_if(rules.is_empty());
        let runs = points.iter().map(|point| point.verdicts.len()).max().unwrap_or_default();
        let runs_met = table.for_people(|point| Cell::text(format!("{} of {runs}", point.runs_met())));
        runs_met.show("Runs that\nmeet them").hide_if(runs < 2 || rules.is_empty());
        for measure in OVERALL.iter() {
            let column = table.column(&*measure.name, |point| point.figure(measure));
            let is_all_complete = column.cells.iter().all(|cell| *cell == Cell::text(Outcome::Completed.name()));
            column.show_as(measure.metric);
            column.hide_if(measure.part > 0 || is_all_complete);
        }
        let slowdown = |point: &Point| point.figure(&summary::SLOWDOWN_P95.measure()).number();
        let slowest = points.iter().filter_map(slowdown).fold(1.0, f64::max);
        table.for_people(|point| Cell::maybe(slowdown(point), |found| Cell::Bar(found / slowest))).show_if_room("");
        for (place, Verdict { expectation, .. }) in rules.iter().enumerate() {
            let rule = expectation.to_string();
            let found = |point: &Point| Some(point.verdicts.first()?.get(place)?.worst.as_ref()?.value.clone());
            let column = table.column(&*rule, |point| found(point).unwrap_or(Cell::Empty));
            column.show_if_room(rule.replacen(' ', "\n", 1)).hide_if(expectation.metric == summary::OUTCOME.name);
        }
        add_verdict(&mut table, |point| point);
        table.highlight(BRIEF_POINTS, |_| 1.0);
        table.finish()
    }

    /// How many points have caveats, and those of the one that a reader is most likely to act on.
    pub fn caveats(&self) -> Vec<String> {
        let affected: Vec<_> = self.points.iter().filter(|point| !point.caveats.is_empty()).collect();
        let example = affected.iter().find(|point| point.meets_stated_expectations()).or(affected.first());
        let Some(example) = example else { return Vec::new() };
        if self.points.iter().all(|point| point.refusal.is_some() || point.caveats == example.caveats) {
            return example.caveats.clone();
        }
        let opening = format!(
            "{} of {} come with caveats, which the CSV has in full. With {}:",
            grouped(affected.len() as i64),
            counted(self.points.len(), "point"),
            self.grid.variant(example.number)
        );
        [opening].into_iter().chain(example.caveats.iter().cloned()).collect()
    }
}

/// Adds the warnings that only some points have, up to a few of each kind.
pub fn add_warnings<'a>(findings: &mut Findings, points: impl IntoIterator<Item = &'a Point>) {
    let mut counts = HashMap::<_, usize>::new();
    for warning in points.into_iter().flat_map(|point| &point.warnings) {
        let count = counts.entry(warning.code).or_default();
        if *count < BRIEF_WARNINGS && !findings.iter().any(|known| known == warning) {
            *count += 1;
            findings.extend([warning.clone()]);
        }
    }
}

/// How many points could not be replayed, and why the first could not.
pub fn refusals<'a>(grid: &Grid, points: impl IntoIterator<Item = &'a Point>) -> Option<String> {
    let mut refused = points.into_iter().filter_map(|point| Some((point.number, point.refusal.as_ref()?)));
    let (first, reason) = refused.next()?;
    Some(format!("Refused: {}. With {}: {reason}", counted(refused.count() + 1, "point"), grid.variant(first)))
}

fn add_verdict<Row>(table: &mut Builder<Row>, point: impl Fn(&Row) -> &Point) {
    table.column("runs_met", |row| Cell::Number(point(row).runs_met() as f64, Unit::Count));
    table.column("missed", |row| Cell::text(listed(point(row).missed().map(|missed| &missed.expectation), 5)));
    table.column("refusal", |row| Cell::maybe(point(row).refusal.as_ref(), Cell::shared));
    table.column("caveats", |row| Cell::sentences(&point(row).caveats));
}
