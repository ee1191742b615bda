//! Keeps some days of a long workload from the search, to show whether its answer was fitted to chance.

use super::condition::Days;
use super::problem::Problem;
use crate::advice::Change;
use crate::base::Millis;
use crate::report::words::counted;
use crate::study::Variant;

const DAY: i64 = 86_400;
/// One in so many days is kept back.
const KEPT_BACK: i64 = 3;

/// Two windows that together score the whole workload.
pub struct Split {
    pub seen: Days,
    pub unseen: Days,
    /// Such as `the last 2 days`.
    pub name: String,
}

/// What became of the days that were kept from the search.
pub enum UnseenDays {
    Hold(String),
    /// The whole scenario holds, and these days by themselves do not.
    Miss(String),
    /// The search had to take them in.
    Seen(String),
}

impl Problem<'_> {
    /// `None` if the allowance ends, or those days have no work that the expectations are about.
    pub fn on_unseen_days(&mut self, days: Split, change: &Change) -> Option<UnseenDays> {
        self.aim_at(&days.unseen);
        let holds = self.search.holds(change)?;
        let first = self.replayed(change, &self.runs(&days.unseen)[..1]).pop()?;
        let verdict = if holds { UnseenDays::Hold(days.name) } else { UnseenDays::Miss(days.name) };
        Some(verdict).filter(|_| first.has_figures() || !self.has_expectations)
    }

    /// The days at one end are kept back, so that the search sees those that miss the most. `None` if applications
    /// arrive for less than a day and a half.
    pub fn split_days(&mut self) -> Option<Split> {
        let scenario = self.search.trials.tunables.config().scenario;
        let (from, to) = scenario.window.map_or((Millis::ZERO, Millis::NEVER), |window| (window.from, window.to));
        let to = to.min(scenario.until.unwrap_or(Millis::NEVER));
        let last = scenario.workload.apps.iter().map(|app| app.at).filter(|at| (from..to).contains(at)).max()?;
        let days = Some(((last - from).as_seconds() / DAY as f64).round() as i64).filter(|&days| days >= 2)?;
        let count = (days / KEPT_BACK).max(1);
        let window = |from: Millis, to: Millis| {
            let to = if to == Millis::NEVER { String::new() } else { format!("{}ms", to.0) };
            Some(Variant(vec![("window".into(), format!("{}ms..{to}", from.0))]))
        };
        let name =
            |end: &str| format!("the {end} {}", if count == 1 { "day".into() } else { counted(count as usize, "day") });
        let [early, late] = [count, days - count].map(|days| from + Millis::seconds(days * DAY));
        let ways = [
            Split { seen: window(from, late), unseen: window(late, to), name: name("last") },
            Split { seen: window(early, to), unseen: window(from, early), name: name("first") },
        ];
        let firsts = ways.each_ref().map(|days| self.runs(&days.seen).remove(0));
        let missed = self.replayed(&Change::default(), &firsts);
        let missed: Vec<f64> = missed.iter().map(|outcome| outcome.misses().map(|gap| gap.size).sum()).collect();
        ways.into_iter().nth(usize::from(missed.get(1)? > &missed[0]))
    }
}
