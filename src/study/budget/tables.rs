//! The budget's tables and its chart.

use super::Budget;
use super::step::{Size, Step};
use super::verdict::money;
use crate::report::charts::{Chart, Curve, Line, Plot, Point};
use crate::report::words::{counted, grouped};
use crate::report::{Cell, Layout, Table, Unit};

impl Budget<'_> {
    /// `budget`: a row for each step.
    pub fn table(&self) -> Table {
        let (question, today) = (self.question, self.question.nodes.count);
        let to_buy = |size: Option<&Size>| Cell::maybe(size, |size| Cell::count(size.nodes.saturating_sub(today)));
        let set = |size: Option<&Size>| Cell::maybe(size, |size| Cell::text(size.variant.to_string()));

        let mut table = Table::of("budget", format!("Nodes needed{}", question.nodes.place()), &self.steps);
        table.column("month", |step| Cell::count(step.month));
        table.for_people(|step| Cell::text(self.label(step.month))).show("When");
        for growth in &question.growth {
            let factor = |step: &Step| growth.factor(step.month);
            table.column(growth.name(), |step| Cell::Number(factor(step), Unit::Factor));
            let heading = growth.subject().replacen(" in ", " in\n", 1);
            let percent = |step: &Step| ((factor(step) - 1.0) * 100.0).round() / 100.0;
            table
                .for_people(|step| Cell::Change { by: percent(step), unit: Unit::Share, is_noise: false })
                .show_if_room(heading[..1].to_uppercase() + &heading[1..]);
        }
        table.column("nodes", |step| nodes(step.configured.as_ref())).show("Nodes");
        table.column("nodes_low", |step| Cell::maybe(step.low, Cell::count));
        table.column("nodes_high", |step| Cell::maybe(step.high, Cell::count));
        table.for_people(|step| Cell::maybe(step.range(), Cell::text)).show("Within\nthe error").hide_if_blank();
        table.column("to_buy", |step| to_buy(step.configured.as_ref())).show("More than\ntoday");
        table.column("yearly_cost", |step| cost(step.configured.as_ref()));
        table.for_people(|step| whole_cost(step.configured.as_ref())).show("Cost\na year").hide_if_blank();
        table.column("tuned_nodes", |step| nodes(self.tuned(step))).show("Nodes\nif tuned").hide_if_blank();
        table.column("tuned_to_buy", |step| to_buy(self.tuned(step)));
        table.column("tuned_yearly_cost", |step| cost(self.tuned(step)));
        table.for_people(|step| whole_cost(self.tuned(step))).show("Cost a year\nif tuned").hide_if_blank();
        let rule =
            |step: &Step| Cell::maybe(step.binding.as_ref(), |verdict| Cell::text(verdict.expectation.to_string()));
        table.column("binding", rule).show_if_room("Goal that sets the size");
        table.column("set", |step| set(step.configured.as_ref()));
        table.column("tuned_set", |step| set(self.tuned(step)));
        table.column("caveats", |step| Cell::sentences(&step.caveats));
        let price = self.cost.map(|cost| format!(", at {} a year", money(cost))).unwrap_or_default();
        table.note(format!("Today there are {}{}{price}.", counted(today as usize, "node"), question.nodes.place()));
        table.finish()
    }

    /// `runs_out`: one row, if today's cluster misses an expectation within the time.
    pub fn runs_out(&self) -> Table {
        let rows = self.runs_out.as_slice();
        let mut table = Table::of("runs_out", "When today's cluster runs out", rows);
        table.column("month", |&(month, _)| Cell::count(month)).show("Month");
        table.column("rule", |(_, verdict)| Cell::text(verdict.expectation.to_string())).show("Rule");
        table.column("found", |(_, verdict)| Cell::text(verdict.found())).show("Found");
        table.finish()
    }

    /// `tuning`: the settings behind the last step's tuned size, as the table `changes` of `tune`.
    pub fn tuning(&self) -> Table {
        let title = format!("What to tune for the work {}", self.when(self.question.months));
        match &self.last().tuned {
            Some(tuned) => Table { name: "tuning", title, ..tuned.changes.clone() },
            None => Table::of::<()>("tuning", title, &[]).finish_as(Layout::Paragraphs),
        }
    }

    fn tuned<'s>(&self, step: &'s Step) -> Option<&'s Size> {
        step.least().filter(|_| self.question.tuning.is_some())
    }

    pub fn chart(&self) -> Chart {
        let line = |name: &str, figure: &dyn Fn(&Step) -> Cell| {
            let points: Vec<_> = self.steps.iter().map(|step| Point { figure: figure(step), misses: false }).collect();
            points.iter().any(|point| point.figure != Cell::Empty).then(|| Line { name: name.into(), points })
        };
        let saves = self.steps.iter().any(|step| step.tuned.is_some());
        let curve = |title: &str, figure: fn(Option<&Size>) -> Cell, today: Cell, more: Vec<Line>| {
            let lines = [
                line("as configured", &|step| figure(step.configured.as_ref())),
                line("if tuned", &|step| figure(step.least())).filter(|_| saves),
                line("today's cluster", &|_| today.clone()),
            ];
            Curve {
                title: title.into(),
                key: "the months from today".into(),
                values: self.steps.iter().map(|step| step.month.to_string()).collect(),
                target: None,
                lines: lines.into_iter().flatten().chain(more).collect(),
            }
        };
        let range = [
            line("if the work is heavier", &|step| Cell::maybe(step.high, Cell::count)),
            line("if it is lighter", &|step| Cell::maybe(step.low, Cell::count)),
        ];
        let nodes =
            curve("Nodes", nodes, Cell::count(self.question.nodes.count), range.into_iter().flatten().collect());
        let costs =
            self.cost.map(|today| curve("Cost a year", whole_cost, Cell::count(today.round() as i64), Vec::new()));
        let notes = vec!["Each point is the least with which a replay of that month's work meets every goal.".into()];
        Chart {
            name: "growth",
            title: "How the need grows",
            plot: Plot::Curves([nodes].into_iter().chain(costs).collect()),
            notes,
        }
    }
}

impl Step {
    /// Such as `31 to 38`.
    pub(super) fn range(&self) -> Option<String> {
        let low = grouped(self.low?.into());
        Some(match self.high {
            None => format!("{low} to over {}", grouped(self.reach.into())),
            high if high == self.low => low,
            Some(high) => format!("{low} to {}", grouped(high.into())),
        })
    }
}

fn nodes(size: Option<&Size>) -> Cell {
    Cell::maybe(size, |size| Cell::count(size.nodes))
}

fn cost(size: Option<&Size>) -> Cell {
    Cell::maybe(size.and_then(|size| size.yearly_cost), |cost| Cell::Number(cost, Unit::Money))
}

/// People need no cents.
fn whole_cost(size: Option<&Size>) -> Cell {
    Cell::maybe(size.and_then(|size| size.yearly_cost), |cost| Cell::count(cost.round() as i64))
}
