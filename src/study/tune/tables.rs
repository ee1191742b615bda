//! The tables of `tune`.

use super::Tuning;
use super::nearest::Kind;
use super::reasons::{Reason, Shift};
use super::verdict::needs_restart;
use crate::report::words::{counted, listed};
use crate::report::{Cell, Layout, Table, Unit};
use crate::study::expect;

const BRIEF: usize = 12;
const MOST_PAYERS: usize = 2;

impl Tuning<'_> {
    /// `answer`: a row for each varied key and each changed setting, or none if nothing meets the expectations.
    pub fn answer(&self) -> Table {
        self.settings().unwrap_or_default().table(self.caveats())
    }

    /// `changes`: a row for each setting of the answer, or of the nearest.
    pub fn changes(&self) -> Table {
        let payers = |reason: &Reason| listed(reason.payers.iter().map(Shift::in_words), MOST_PAYERS);
        let mut table = Table::of("changes", "Changes", &self.answer.reasons);
        table.column("key", |reason| Cell::text(reason.edit.target.to_string())).show("");
        table.column("before", |reason| Cell::maybe(reason.before.as_deref(), Cell::text));
        table.column("after", |reason| Cell::text(&*reason.edit.value));
        let step = |reason: &Reason| format!("{} → {}", reason.before.as_deref().unwrap_or("unset"), reason.edit.value);
        table.for_people(|reason| Cell::text(step(reason))).show("");
        table.column("needs_restart", |reason| Cell::Flag(needs_restart(&reason.edit)));
        table.column("payers", |reason| {
            Cell::text(reason.payers.iter().map(|shift| &*shift.leaf).collect::<Vec<_>>().join(" "))
        });
        let message = |reason: &Reason| {
            let need = reason.need.as_ref().map(|need| format!("Without it, {need}."));
            let need = need.unwrap_or_else(|| "The search ended before it had tried to do without it.".into());
            match payers(reason) {
                nobody if nobody.is_empty() => Cell::text(need),
                payers => Cell::text(format!("{need} Who pays: {payers}.")),
            }
        };
        table.column("message", message).show("");
        table.finish_as(Layout::Paragraphs)
    }

    /// `obstacles`: a row for each expectation that the nearest settings miss.
    pub fn obstacles(&self) -> Table {
        let mut table = Table::of("obstacles", "What stands in the way", &self.answer.obstacles);
        let kind = |kind: &Kind| match kind {
            Kind::Impossible { .. } => "impossible",
            Kind::Conflict(_) => "conflict",
            Kind::Unsteady => "unsteady",
            Kind::NotFound => "not-found",
        };
        table.column("kind", |obstacle| Cell::text(kind(&obstacle.kind))).show("");
        table.column("rule", |obstacle| Cell::text(obstacle.requirement.name(&self.scenario.expect))).show("");
        table.column("message", |obstacle| Cell::text(self.explain(obstacle))).show("");
        table.finish_as(Layout::Paragraphs)
    }

    /// `expectations`: as `run` gives it with the change, and what was found without.
    pub fn expectations(&self) -> Table {
        let mut runs: Vec<_> = self.after.iter().map(|run| run.verdicts.clone()).collect();
        runs.resize(runs.len().max(1), Vec::new());
        let before = self.before.first().map_or(&[][..], |first| &first.verdicts);
        expect::table_beside(before, &runs, self.caveats())
    }

    /// `queues`: each leaf's mean turnaround over the runs, without the changes or at `plan`'s answer, and with them.
    pub fn queues(&self) -> Table {
        let (shifts, before) = (self.shifts(), if self.as_planned.is_empty() { "Before" } else { "By plan" });
        let mut table = Table::of("queues", "Mean turnaround", &shifts);
        table.column("queue", |shift| Cell::shared(&shift.leaf)).show("Queue");
        table.column("before_s", |shift| Cell::Number(shift.before, Unit::Seconds)).show(before);
        table.column("after_s", |shift| Cell::Number(shift.after, Unit::Seconds)).show("After");
        let change = |shift: &Shift| Cell::Change { by: shift.share(), unit: Unit::Share, is_noise: !shift.is_plain() };
        table.column("change", change).show("Change");
        table.column("noise_s", |shift| Cell::Number(shift.noise, Unit::Seconds));
        table.highlight(BRIEF, |shift| if shift.is_plain() { shift.share().abs() } else { 0.0 });
        let is_compared = |leaf: &str| shifts.iter().any(|shift| *shift.leaf == *leaf);
        let timed = self.after.first().map(|first| first.paces()).unwrap_or_default();
        let stuck = listed(timed.into_keys().filter(|leaf| !is_compared(leaf)), BRIEF);
        if !stuck.is_empty() {
            table.note(format!("Without the changes, work never ends in {stuck}."));
        }
        table.finish()
    }

    /// `search`: a row for each candidate that was better than all before it, and one for the end.
    pub fn search(&self) -> Table {
        let mut table =
            Table::of("search", format!("The search, of {}", counted(self.replays, "replay")), &self.milestones);
        table.column("replay", |milestone| Cell::count(milestone.replays)).show("Replay");
        table.column("point", |milestone| Cell::text(&*milestone.point)).show("Point").hide_if(self.plan.is_none());
        table.column("changes", |milestone| Cell::count(milestone.changes)).show("Changes");
        table.column("missed", |milestone| Cell::count(milestone.missed)).show("Missed");
        table.column("all_replays", |_| Cell::count(self.replays));
        table.finish()
    }
}
