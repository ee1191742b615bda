//! `winners`: how the same applications fared on each side, by queue, user or type.

use std::sync::Arc;

use super::pairing::{self, Pair, Shift};
use super::{Replays, SLIGHT};
use crate::base::QueuePath;
use crate::metrics::{Grouping, Latency};
use crate::report::{Cell, Table, Unit};
use crate::study::Spread;

const BRIEF: usize = 20;

pub struct Outcome {
    pub name: Arc<str>,
    a: Latency,
    b: Latency,
    /// How many applications the two means are over.
    compared: usize,
    pub fate: Fate,
    pub shift: Shift,
    pub noise: Option<Spread>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    Wins,
    Loses,
    Same,
    Noise,
    /// None of its applications ended.
    Unknown,
    New,
    Gone,
}

impl Fate {
    pub fn is_change(self) -> bool {
        !matches!(self, Self::Same | Self::Noise | Self::Unknown)
    }
}

impl Outcome {
    fn apps(&self) -> usize {
        self.a.apps.max(self.b.apps)
    }

    /// The mean turnaround in A, in seconds.
    pub fn mean_before(&self) -> f64 {
        self.a.turnaround.mean().number().unwrap_or_default()
    }

    pub fn relative_change(&self) -> f64 {
        self.shift.mean_turnaround / self.mean_before().max(f64::MIN_POSITIVE)
    }

    /// Such as `(mean 6m 2s → 4m 23s)`.
    pub fn means(&self) -> String {
        format!("(mean {} → {})", self.a.turnaround.mean(), self.b.turnaround.mean())
    }
}

impl Replays {
    pub(super) fn outcomes(&self, grouping: Grouping) -> Vec<Outcome> {
        let groups = pairing::groups(&self.a, &self.b, &self.pairs(), grouping);
        groups.into_iter().map(|(name, members)| self.outcome(name, grouping, &members)).collect()
    }

    pub fn winners(&self) -> Table {
        let rows = self.outcomes(self.grouping);
        let is_all_done = rows.iter().all(|row| row.a.not_done() + row.b.not_done() == 0);

        let mut table = Table::of("winners", "Who wins and who loses", &rows);
        table.column(self.grouping.name(), |row| Cell::shared(&row.name)).show(self.grouping.heading());
        table.column("result", |row| Cell::text(<&str>::from(row.fate))).show("In B");
        let is_all_compared = rows.iter().all(|row| row.compared == row.apps());
        table.column("apps", |row| Cell::count(row.apps())).show_if_room("Apps");
        table.column("a_not_done", |row| Cell::count(row.a.not_done())).show("Not done\nA").hide_if(is_all_done);
        table.column("b_not_done", |row| Cell::count(row.b.not_done())).show("B").hide_if(is_all_done);
        table.for_people(|row| Cell::count(row.compared)).show("Apps in\nthe mean").hide_if(is_all_compared);
        table.column("a_turnaround_mean_s", |row| row.a.turnaround.mean()).show("Mean time\nA");
        table.column("b_turnaround_mean_s", |row| row.b.turnaround.mean()).show("B");
        let change = |row: &Outcome| {
            let (a, b, by) = (&row.a.turnaround, &row.b.turnaround, row.shift.mean_turnaround);
            let change = a.mean().number().and(b.mean().number()).map(|_| by);
            change.filter(|_| pairing::is_certain(by, a.is_lower_bound, b.is_lower_bound))
        };
        table
            .column("change_s", |row| Cell::maybe(change(row), |by| Spread::change(row.noise, by, Unit::Seconds)))
            .show("Change");
        table.column("noise_s", |row| Spread::cell(row.noise, Unit::Seconds));
        table.column("a_main_cause", |row| Cell::maybe(row.a.waits.main_cause(), |cause| Cell::text(cause.name())));
        table
            .column("b_main_cause", |row| Cell::maybe(row.b.waits.main_cause(), |cause| Cell::text(cause.name())))
            .show_if_room("Waits in B for");
        table.column("apps_in_mean", |row| Cell::count(row.compared));
        table.highlight(BRIEF, |row| match row.fate.is_change() {
            false => f64::MIN_POSITIVE,
            true => 1.0 + row.shift.mean_turnaround.abs() + row.shift.undone.abs() * 1e6,
        });
        let top = self.renames.get(QueuePath::ROOT.0);
        if let Some(top) = top {
            table.note(format!("{top} and the queues in it are compared with root and its queues in A."));
        }
        let is_namesake = |from: &str, to: &str| top.is_some_and(|top| from.replacen(QueuePath::ROOT.0, top, 1) == to);
        for (from, to) in self.renames.iter().filter(|(from, to)| !is_namesake(from, to)).take(BRIEF) {
            table.note(format!("{to} is compared with {from} in A."));
        }
        table.finish()
    }

    /// Where a group has paired applications, only those are compared, so that added work does not hide what it does
    /// to the rest.
    fn outcome(&self, name: Arc<str>, grouping: Grouping, members: &[Pair]) -> Outcome {
        let (mut old, mut new): (Vec<_>, Vec<_>) = members.iter().filter_map(Pair::both).unzip();
        let is_paired = !new.is_empty();
        for pair in members.iter().filter(|_| !is_paired) {
            if matches!(pair, Pair::OnlyA(_)) { &mut old } else { &mut new }.push(pair.latest());
        }
        let shifts = || self.digests.iter().filter_map(|digest| digest.groups.get(&grouping.scope(&name)));
        let shift = shifts().next().copied().unwrap_or_default();
        let noise = Spread::of(shifts().map(|shift| shift.mean_turnaround));
        let is_settled =
            shift.undone != 0.0 && !Spread::hides(Spread::of(shifts().map(|shift| shift.undone)), shift.undone);
        let harm = if is_settled { shift.undone } else { shift.mean_turnaround };
        let (mut a, mut b) = (self.a.latency_of(&old), self.b.latency_of(&new));
        let mut compared = old.iter().chain(&new).filter(|app| app.turnaround().is_some() && !app.is_failed()).count();
        if is_paired {
            let timed = members.iter().filter(|pair| pair.delay().is_some());
            let (old, new): (Vec<_>, Vec<_>) = timed.filter_map(Pair::both).unzip();
            compared = new.len();
            (a.turnaround, b.turnaround) = (self.a.latency_of(&old).turnaround, self.b.latency_of(&new).turnaround);
        }
        let fate = match harm {
            _ if !is_paired && new.is_empty() => Fate::Gone,
            _ if !is_paired => Fate::New,
            _ if !is_settled && old.iter().chain(&new).all(|app| app.is_unfinished()) => Fate::Unknown,
            _ if !is_settled && harm.abs() <= SLIGHT * a.turnaround.mean().number().unwrap_or_default() => Fate::Same,
            _ if !is_settled && Spread::hides(noise, harm) => Fate::Noise,
            ..0.0 => Fate::Wins,
            _ => Fate::Loses,
        };
        Outcome { a, b, compared, name, fate, shift, noise }
    }
}
