//! A row and a point for each moment, and the spare nodes for programs.

use std::collections::HashSet;

use super::{Drill, Trial};
use crate::base::Order;
use crate::report::charts::{Chart, Curve, Line, Plot, Point};
use crate::report::words::{counted, span};
use crate::report::{Cell, Layout, Table, Unit};
use crate::study::expect::Verdict;

const BRIEF: usize = 8;
/// A chart of a shorter time is in minutes.
const LEAST_HOURS: f64 = 4.0;

impl Drill<'_> {
    /// `drill`: a row for each moment.
    pub fn table(&self) -> Table {
        let is_worst = |trial: &Trial| std::ptr::eq(trial, self.worst());
        let of_binding = |trial: &Trial, cell: fn(&Verdict) -> Cell| Cell::maybe(trial.binding(), cell);
        let mut table = Table::of("drill", format!("Tried {}", counted(self.trials.len(), "moment")), &self.trials);
        table.column("at_s", |trial| Cell::seconds(trial.outage.at));
        table.for_people(|trial| Cell::text(self.undisturbed.moment(trial.outage.at))).show("At");
        table.column("lost", |trial| Cell::text(&*trial.lost)).show("Lost");
        table.column("meets_expectations", |trial| Cell::Flag(trial.is_met()));
        table.column("is_worst", |trial| Cell::Flag(is_worst(trial)));
        table.column("set", |trial| Cell::text(trial.variant.to_string()));
        let standing = |trial: &Trial| match trial.is_met() {
            _ if is_worst(trial) => "worst",
            _ if trial.verdicts.is_empty() => "",
            true => "meets",
            false => "misses",
        };
        table.for_people(|trial| Cell::text(standing(trial))).show("");
        table.column("nodes", |trial| Cell::count(trial.nodes));
        table.column("missed_deadlines", |trial| Cell::count(trial.missed_deadlines)).show("Late").hide_if_blank();
        table.column("failed", |trial| Cell::count(trial.failed)).show("Failed").hide_if_blank();
        table.column("longest_delay_s", |trial| Cell::seconds(trial.delay())).show("Longest\ndelay");
        let delayed = |trial: &Trial| Cell::maybe(trial.longest_delay.as_ref(), |(name, _)| Cell::shared(name));
        table.column("most_delayed", delayed).show_if_room("Of").hide_if_blank();
        let rule = |verdict: &Verdict| Cell::text(verdict.expectation.to_string());
        let binding = table.column("binding", |trial| of_binding(trial, rule));
        // Without it, nobody could tell which expectation a figure belongs to.
        let rules: HashSet<_> =
            self.trials.iter().filter_map(|trial| Some(trial.binding()?.expectation.to_string())).collect();
        let title = "Tightest expectation";
        if rules.len() > 1 { binding.show(title) } else { binding.show_if_room(title) }.hide_if_blank();
        table
            .column("found", |trial| of_binding(trial, |verdict| Cell::text(verdict.found())))
            .show("Found")
            .hide_if_blank();
        table.column("caveats", |trial| Cell::sentences(&trial.caveats));
        let mut ranked: Vec<_> = self.trials.iter().map(Trial::severity).collect();
        ranked.order_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
        let rank = |trial: &Trial| ranked.partition_point(|other| *other <= trial.severity());
        table.highlight(BRIEF, |trial| (rank(trial) + usize::from(is_worst(trial))) as f64);
        table.note("This repeats the worst under `run` or `explain`:");
        table.note(self.worst().variant.to_string());
        table.finish()
    }

    /// `spares`: one row, if some number of further nodes was found to cover the loss.
    pub fn spares(&self) -> Table {
        let rows = Vec::from_iter(self.spares.iter().filter_map(|spares| Some((spares, spares.count()?))));
        let mut table = Table::of("spares", "Spare nodes", &rows);
        table.column("key", |(spares, _)| Cell::text(spares.today.key())).show("Key");
        table.column("value", |(spares, _)| Cell::count(spares.nodes)).show("Value");
        table.column("spare_nodes", |&(_, count)| Cell::count(count)).show("Spare nodes");
        table.finish_as(if rows.is_empty() { Layout::Prose } else { Layout::Grid })
    }

    pub fn chart(&self) -> Chart {
        let last = self.trials.last().map_or(0.0, |trial| trial.outage.at.as_seconds());
        let (unit, seconds) = if last < LEAST_HOURS * 3600.0 { ("minute", 60.0) } else { ("hour", 3600.0) };
        let time = |trial: &Trial| ((trial.outage.at.as_seconds() / seconds * 100.0).round() / 100.0).to_string();
        let point = |trial: &Trial| Point {
            figure: Cell::Number(trial.delay().as_seconds(), Unit::Seconds),
            misses: !trial.is_met(),
        };
        let curve = Curve {
            title: "Longest delay of an application".into(),
            key: format!("the {unit} of the replay at which the loss begins"),
            values: self.trials.iter().map(time).collect(),
            target: None,
            lines: vec![Line { name: String::new(), points: self.trials.iter().map(point).collect() }],
        };
        let lasts = span(self.drills.failure.lasts);
        let notes = vec![format!("Nodes stay away for {lasts}. A hollow point misses an expectation.")];
        Chart { name: "moments", title: "When the loss hurts", plot: Plot::Curves(vec![curve]), notes }
    }
}
