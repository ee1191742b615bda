//! `diff`: every figure that changed, in what the queues are promised and in the replay.

use std::collections::{HashMap, HashSet};

use super::pairing::{self, Digest, Renames, is_certain};
use super::promises::Promise;
use super::{Diff, Replays, SLIGHT};
use crate::base::Order;
use crate::metrics::{Better, Cell, Figure, Measure, Role, Unit};
use crate::model::Scope;
use crate::report::Table;
use crate::study::Spread;

const BRIEF: usize = 16;

/// One row of the table.
struct Line {
    scope: Scope,
    metric: String,
    short_name: String,
    a: Cell,
    b: Cell,
    noise: Option<Spread>,
    judgement: Option<&'static str>,
    /// Its claim to a place in a brief view. An infinite one always has a place.
    weight: f64,
}

/// A figure of a replay on both sides, under B's name for its queue.
struct Row<'a> {
    scope: Scope,
    figure: &'a Figure,
    a: &'a Cell,
    b: &'a Cell,
}

impl Diff {
    pub fn figures(&self) -> Table {
        let mut lines = self.replays.as_ref().map(Replays::lines).unwrap_or_default();
        // A guarantee or a maximum is a figure of the replay too.
        let places: HashMap<_, _> =
            lines.iter().map(|line| (line.scope.clone(), line.metric.clone())).zip(0_usize..).collect();
        let renames = self.replays.iter().flat_map(|replays| &replays.renames);
        let renamed: HashSet<_> = renames.flat_map(|(old, new)| [old, new]).map(Scope::queue).collect();
        for promise in self.promises.iter().filter(|promise| promise.is_kept || !renamed.contains(&promise.scope)) {
            let line = Line::of_promise(promise, self.replays.is_some());
            match places.get(&(line.scope.clone(), line.metric.clone())) {
                Some(&place) if promise.is_new_maximum() => lines[place].weight = line.weight,
                Some(_) => {}
                None => lines.push(line),
            }
        }
        lines.order_by(|one, other| one.scope.cmp(&other.scope));
        let is_unchanged = lines.is_empty();
        lines.extend(self.replays.as_ref().and_then(Replays::caveats_line));

        let title = if self.replays.is_some() { "Figures that changed" } else { "What queues and users are promised" };
        let mut table = Table::of("diff", title, &lines);
        table.column("scope", |line| Cell::text(line.scope.to_string())).show("Scope");
        table.column("metric", |line| Cell::text(&*line.metric));
        table.for_people(|line| Cell::text(&*line.short_name)).show("Metric");
        table.column("a", |line| line.a.clone()).show("A");
        table.column("b", |line| line.b.clone()).show("B");
        table
            .column("change", |line| Cell::maybe(line.change(), |(by, unit)| Spread::change(line.noise, by, unit)))
            .show("Change");
        table
            .for_people(|line| Cell::text(line.judgement.filter(|_| !line.is_noise()).unwrap_or_default()))
            .show_if_room("")
            .hide_if_blank();
        let noise = |line: &Line| Cell::maybe(line.change(), |(_, unit)| Spread::cell(line.noise, unit));
        table.column("noise", noise).show_if_room("Noise").hide_if_blank();
        table.column("within_noise", |line| Cell::maybe(line.noise, |_| Cell::Flag(line.is_noise())));
        let vital = lines.iter().filter(|line| line.weight.is_infinite()).count();
        table.highlight(
            BRIEF + vital,
            |line| if line.is_noise() && line.weight.is_finite() { 0.0 } else { line.weight },
        );
        if let Some(replays) = &self.replays {
            table.note(if is_unchanged { "None.".into() } else { replays.noise_note() });
        }
        table.finish()
    }
}

impl Replays {
    fn lines(&self) -> Vec<Line> {
        let runs: Vec<_> = self.digests.iter().map(|digest| rows(digest, &self.renames)).collect();
        let mut changes: HashMap<_, Vec<f64>> = HashMap::new();
        for row in runs.iter().flatten() {
            changes.entry(row.key()).or_default().extend(row.change());
        }
        let line = |row: &Row| Line {
            scope: row.scope.clone(),
            metric: row.figure.measure.name.to_string(),
            short_name: row.figure.measure.short_name().into(),
            a: row.a.clone(),
            b: row.b.clone(),
            noise: Spread::of(changes[&row.key()].iter().copied()),
            judgement: row.judgement(self),
            weight: row.weight(),
        };
        runs[0].iter().filter(|row| row.has_changed()).map(line).collect()
    }

    /// A script that reads only this table must not take "no change" at its face if both sides lose the same work.
    fn caveats_line(&self) -> Option<Line> {
        let [a, b] = [&self.a, &self.b].map(|side| Cell::sentences(&side.caveats()));
        let (scope, name) = (Scope::Summary, String::from("caveats"));
        let line =
            Line { scope, metric: name.clone(), short_name: name, a, b, noise: None, judgement: None, weight: 0.0 };
        (!line.a.is_blank() || !line.b.is_blank()).then_some(line)
    }
}

impl Line {
    /// Beside a replay, a brief view needs only the maximums.
    fn of_promise(promise: &Promise, has_replay: bool) -> Self {
        let weight = match promise {
            _ if promise.is_new_maximum() => f64::INFINITY,
            _ if has_replay => 0.0,
            _ => f64::from(promise.is_own_change) + 1.0 / f64::from(promise.term as u8 + 1),
        };
        Self {
            scope: promise.scope.clone(),
            metric: promise.metric(),
            short_name: <&str>::from(promise.term).into(),
            a: promise.a.clone(),
            b: promise.b.clone(),
            noise: None,
            judgement: None,
            weight,
        }
    }

    fn change(&self) -> Option<(f64, Unit)> {
        change(&self.a, &self.b)
    }

    fn is_noise(&self) -> bool {
        self.change().is_some_and(|(by, _)| Spread::hides(self.noise, by))
    }
}

fn change(a: &Cell, b: &Cell) -> Option<(f64, Unit)> {
    let ((a, unit), (b, other)) = a.quantity().zip(b.quantity())?;
    (unit == other).then(|| (unit.round(b) - unit.round(a), unit))
}

impl Row<'_> {
    fn key(&self) -> (&Scope, &Measure) {
        (&self.scope, &self.figure.measure)
    }

    /// Whether B is better or worse, for a metric that has a direction. A side that leaves more work undone puts less
    /// load on the cluster, and is no better for that.
    fn judgement(&self, replays: &Replays) -> Option<&'static str> {
        let change = self.change()?;
        let is_lower_bound = |cell: &Cell| matches!(cell, Cell::AtLeast(..));
        let is_better = match self.figure.measure.metric.better {
            Better::Lower => change < 0.0,
            Better::Higher => change > 0.0,
            Better::Neither => return None,
        };
        let word = if is_better { "better" } else { "worse" };
        let undone = if self.figure.measure.metric.role == Role::Load { replays.undone(&self.scope) } else { 0.0 };
        is_certain(change, is_lower_bound(self.a) || undone < 0.0, is_lower_bound(self.b) || undone > 0.0)
            .then_some(word)
    }

    fn change(&self) -> Option<f64> {
        Some(change(self.a, self.b)?.0)
    }

    fn has_changed(&self) -> bool {
        self.change().map_or(self.a != self.b && !(self.a.is_blank() && self.b.is_blank()), |change| change != 0.0)
    }

    /// The summary comes first, and then the largest changes in proportion. A lower bound with nothing beside it says
    /// little.
    fn weight(&self) -> f64 {
        let size = |cell: &Cell| cell.number().unwrap_or_default().abs();
        let proportion = self.change().map_or(0.5, |change| change.abs() / size(self.a).max(size(self.b)));
        let is_vague = matches!((self.a, self.b), (Cell::AtLeast(..), Cell::Empty) | (Cell::Empty, Cell::AtLeast(..)));
        let is_a_moment = matches!(change(self.a, self.b), Some((change, Unit::Seconds)) if change.abs() < 2.0);
        if !self.figure.is_headline() || proportion < SLIGHT || is_vague || is_a_moment {
            return 0.0;
        }
        proportion + f64::from(self.scope == Scope::Summary)
    }
}

fn rows<'a>(digest: &'a Digest, renames: &Renames) -> Vec<Row<'a>> {
    let renamed = |scope| pairing::renamed(scope, renames);
    let mut old: HashMap<_, _> =
        digest.a.iter().map(|figure| ((renamed(&figure.scope), &figure.measure), &figure.value)).collect();
    let mut rows = Vec::new();
    for figure in digest.b.iter().filter(|figure| !pairing::is_new_root(&figure.scope, renames)) {
        let a = old.remove(&(figure.scope.clone(), &figure.measure)).unwrap_or(&Cell::Empty);
        rows.push(Row { scope: figure.scope.clone(), figure, a, b: &figure.value });
    }
    for figure in digest.a.iter().filter(|figure| old.contains_key(&(renamed(&figure.scope), &figure.measure))) {
        rows.push(Row { scope: renamed(&figure.scope), figure, a: &figure.value, b: &Cell::Empty });
    }
    rows
}
