//! A plan's answer for programs, and the points that bear it out.

use super::Plan;
use crate::metrics::Metric;
use crate::metrics::table::summary;
use crate::report::{Cell, Table, Unit};
use crate::study::expect::Verdict;
use crate::study::sweep::Point;

const BRIEF: usize = 12;

impl Plan<'_> {
    /// `answer`: a row for each varied key, or none if nothing meets the expectations.
    pub fn settings(&self) -> Table {
        let variant = self.answer().map(|answer| self.grid.variant(answer.number)).unwrap_or_default();
        variant.table(self.answer().map_or(&[], |answer| &answer.caveats))
    }

    /// `plan`: a row for each point that was tried.
    pub fn table(&self) -> Table {
        let points: Vec<_> = self.tried.values().collect();
        let is_answer = |point: &Point| self.answer().is_some_and(|answer| answer.number == point.number);
        let of_binding = |point: &Point, cell: fn(&Verdict) -> Cell| Cell::maybe(self.binding(point), cell);
        let mut table = Table::of("plan", format!("Tried {} of {}", points.len(), self.grid.count()), &points);
        self.grid.add_columns(&mut table, |point| point.number);
        table.column("meets_expectations", |point| Cell::Flag(point.meets_expectations()));
        table.column("is_answer", |point| Cell::Flag(is_answer(point)));
        table
            .for_people(|point| {
                Cell::text(match point.meets_expectations() {
                    _ if is_answer(point) => "answer",
                    _ if point.refusal.is_some() => "refused",
                    true => "meets",
                    false if point.meets_stated_expectations() => "loses work",
                    false => "misses",
                })
            })
            .show("");
        table.column("runs", |point| Cell::count(point.verdicts.len()));
        table.column("runs_met", |point| Cell::count(point.runs_met()));
        table
            .for_people(|point| Cell::text(format!("{} of {}", self.runs_met(point), point.verdicts.len())))
            .show("Runs that\nmeet them");
        for measure in [summary::COST, summary::NODE_HOURS].map(Metric::measure) {
            table.column(&*measure.name, |point| point.figure(&measure)).show_as(measure.metric);
        }
        table
            .column("binding", |point| of_binding(point, |verdict| Cell::text(verdict.expectation.to_string())))
            .show("Tightest expectation");
        table.column("found", |point| of_binding(point, |verdict| Cell::text(verdict.found()))).show("At worst");
        let share = |verdict: &Verdict| Cell::maybe(verdict.margin(), |margin| Cell::Number(margin, Unit::Share));
        table.column("margin", |point| of_binding(point, share)).show("Margin").hide_if_blank();
        if self.grid.drills.is_some() {
            table.column("drill", |point| {
                Cell::maybe(point.drill.as_ref(), |trial| Cell::text(trial.variant.to_string()))
            });
        }
        table.column("refusal", |point| Cell::maybe(point.refusal.as_ref(), Cell::shared));
        table.column("caveats", |point| Cell::sentences(&point.caveats));
        let nearness = |point: &Point| 1.0 / (2 + point.number.abs_diff(self.best.unwrap_or_default())) as f64;
        table.highlight(BRIEF, |point| point.verdicts.len() as f64 + nearness(point));
        table.finish()
    }
}
