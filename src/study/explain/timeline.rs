//! `app_timeline`: one application's life, in a few rows.

use super::Explanation;
use crate::base::{Millis, Order};
use crate::metrics::{AppRecord, AppState, Killer, Spell, Waits};
use crate::model::Cause;
use crate::report::words::{counted, span};
use crate::report::{Cell, Table};

/// A spell that is shorter than this part of the life shares a row with its short neighbours.
const PARTS: i64 = 12;

struct Stretch {
    from: Millis,
    to: Millis,
    doing: Doing,
    waits: Waits,
    is_mixed: bool,
}

/// Of short spells that share a row, the first of these names it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doing {
    Starting,
    Asking,
    InVain(Killer),
    Unaware,
    Running,
}

impl Explanation {
    pub fn timeline(&self) -> Table {
        let (report, app) = (&self.report, self.app(self.subject.culprit));
        let mut spells = self.trail.spells.clone();
        if app.waits[Cause::SessionPool] > Millis::ZERO {
            let to = app.submitted + app.waits[Cause::SessionPool];
            spells.insert(0, Spell { from: app.submitted, to, cause: Cause::SessionPool, is_for_master: true });
        }
        let rows = stretches(&spells, app);
        let among = match self.subject.count() {
            _ if self.subject.culprit != self.subject.focus => ", which lost the most time on that path".into(),
            1 => String::new(),
            count => format!(", which fared worst of the {} of {}", counted(count, "application"), self.subject.name()),
        };
        let mut table = Table::of("app_timeline", format!("{}{among}", app.name), &rows);
        table.column("app", |_| Cell::shared(&app.name));
        table.column("from_s", |row| Cell::seconds(row.from));
        table.column("to_s", |row| Cell::seconds(row.to));
        table.for_people(|row| Cell::text(report.moment(row.from))).show("From");
        table.for_people(|row| Cell::seconds(row.to - row.from)).show("For");
        let state = |row: &Stretch| match row.doing {
            Doing::Starting => "waits to start",
            Doing::Asking => "waits for containers",
            Doing::InVain(Killer::Preemption) => "does work that preemption then kills",
            Doing::InVain(Killer::NodeLoss) => "does work that is lost with its nodes",
            Doing::Unaware => "waits for word from dead nodes",
            Doing::Running => "has all it asks for",
        };
        table.column("state", |row| Cell::text(state(row))).show("It");
        table.column("main_cause", |row| Cell::maybe(row.waits.main_cause(), |cause| Cell::text(cause.name())));
        table.column("wait_s", |row| Cell::seconds(row.waits.total()));
        table.for_people(|row| Cell::text(row.causes())).show("Because of").hide_if_blank();
        table.note(self.life());
        [self.launcher(), self.child()].into_iter().flatten().for_each(|sentence| table.note(sentence));
        table.finish()
    }

    fn life(&self) -> String {
        let (report, app) = (&self.report, self.app(self.subject.culprit));
        let (submitted, ended) = (report.moment(app.submitted), report.moment(app.ended));
        let took = span(app.ended - app.submitted);
        let fate = match &app.state {
            AppState::Unsubmitted => return "It was never submitted.".into(),
            AppState::Stranded(reason) => return format!("It was never submitted: {reason}."),
            AppState::Rejected(reason) => format!("Hadoop rejected it: {reason}"),
            AppState::Failed(reason) => format!("It failed at {ended}: {reason}"),
            AppState::Finished if app.unhindered == Millis::NEVER => format!("It took {took}"),
            AppState::Finished => {
                format!("It took {took}, and would take {} with unlimited room", span(app.unhindered))
            }
            AppState::Serving => format!("It was still serving when the replay ended at {ended}"),
            AppState::Unfinished => {
                format!("It was unfinished when the replay ended at {ended} ({})", report.ending.outcome.name())
            }
        };
        format!("{} submitted it to {} at {submitted}. {fate}.", report.spec(app).user, report.queue_of(app))
    }

    /// The one that never submitted it.
    fn launcher(&self) -> Option<String> {
        let app = self.app(self.subject.culprit);
        let launcher = &self.report.scenario.workload.apps[self.report.spec(app).launcher?].name;
        let is_to_blame = !app.was_submitted() && self.report.spec(app).after.is_empty();
        is_to_blame.then(|| format!("Its launcher never ran; for the reason, ask about --app {launcher}."))
    }

    /// The one for which a launcher kept its AM longest.
    fn child(&self) -> Option<String> {
        let app = self.app(self.subject.culprit);
        let children = self.report.apps.iter().filter(|other| self.report.spec(other).launcher == Some(app.spec));
        let last = children.filter(|child| child.was_submitted()).max_by_key(|child| child.ended)?;
        let until = match last.state {
            AppState::Finished => format!("finished at {}", self.report.moment(last.ended)),
            AppState::Unfinished => "is unfinished".into(),
            _ => "did not finish".into(),
        };
        Some(format!("As a launcher it kept its AM for {0}, which {until}; ask about --app {0}.", last.name))
    }
}

impl Stretch {
    fn causes(&self) -> String {
        let mut waits: Vec<_> = self.waits.iter().collect();
        waits.order_by_key(|&(_, waited)| std::cmp::Reverse(waited));
        if waits.len() == 1 && self.waits.total() == self.to - self.from {
            return waits[0].0.name().into();
        }
        let parts = waits.iter().take(2).map(|&(cause, waited)| format!("{} {}", cause.name(), span(waited)));
        parts.collect::<Vec<_>>().join(", ")
    }
}

fn stretches(spells: &[Spell], app: &AppRecord) -> Vec<Stretch> {
    let short = Millis((app.ended - app.submitted).0 / PARTS);
    let mut rows: Vec<Stretch> = Vec::new();
    let mut add = |from: Millis, to: Millis, doing: Doing, cause: Option<Cause>| {
        let (mut waits, is_mixed) = (Waits::default(), to - from < short && doing != Doing::Unaware);
        cause.inspect(|&cause| waits[cause] = to - from);
        match rows.last_mut() {
            _ if to <= from => {}
            Some(last)
                if last.is_mixed && is_mixed && (last.doing == Doing::Starting) == (doing == Doing::Starting) =>
            {
                (last.to, last.doing) = (to, last.doing.min(doing));
                last.waits += &waits;
            }
            _ => rows.push(Stretch { from, to, doing, waits, is_mixed }),
        }
    };
    let end = Spell { from: app.ended, to: app.ended, cause: Cause::SchedulingDelay, is_for_master: false };
    let mut reached = app.submitted;
    for spell in spells.iter().chain([&end]) {
        for setback in app.setbacks.iter().filter(|setback| setback.from < spell.from) {
            let in_vain = (setback.from, setback.to, Doing::InVain(setback.killer));
            for (from, to, doing) in [in_vain, (setback.to, setback.noticed, Doing::Unaware)] {
                let (from, to) = (from.max(reached), to.min(spell.from));
                if from < to {
                    add(reached, from, Doing::Running, None);
                    add(from, to, doing, None);
                    reached = to;
                }
            }
        }
        add(reached, spell.from, Doing::Running, None);
        add(spell.from, spell.to, if spell.is_for_master { Doing::Starting } else { Doing::Asking }, Some(spell.cause));
        reached = spell.to;
    }
    rows
}
