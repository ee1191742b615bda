//! The budget in words, for a reader who does not run the cluster.

use jiff::ToSpan;

use super::Budget;
use super::step::Size;
use crate::report::words::{counted, grouped, listed, quantity};
use crate::report::{Conclusion, Unit};
use crate::study::expect::Verdict;

const MOST_GOALS: usize = 8;

impl Budget<'_> {
    pub fn conclusion(&self) -> Conclusion {
        let question = self.question;
        let mut conclusion = question.base.conclusion(&question.today);
        conclusion.subject += &format!(", budget for {}", counted(question.months as usize, "month"));
        conclusion.verdict = self.need();
        conclusion.advice = [self.uncertainty(), self.saving(), Some(self.end_of_today())]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        let goals = format!("the goals {}", listed(&question.today.expect, MOST_GOALS));
        let despite = question.drills.iter().map(|drills| format!("they must hold despite {drills}"));
        conclusion.assumed.splice(..0, [listed(&question.growth, usize::MAX), goals].into_iter().chain(despite));
        conclusion.assumed.extend(question.drills.iter().map(|drills| drills.assumption(&question.today)));
        conclusion.assumed.extend(self.cost.map(|_| "today's prices, with the replayed time repeated all year".into()));
        conclusion.caveats = self.caveats().iter().cloned().chain(self.backtest.clone()).collect();
        if self.error.is_none() {
            conclusion
                .caveats
                .push("The workload has no recorded times to test the replay on, so its error is not known.".into());
        }
        conclusion
    }

    /// Such as `in 6 months (Sep 2026)`.
    pub(super) fn when(&self, month: u32) -> String {
        let date = self.date(month).map(|date| format!(" ({date})")).unwrap_or_default();
        format!("in {}{date}", counted(month as usize, "month"))
    }

    /// The same for a table.
    pub(super) fn label(&self, month: u32) -> String {
        if month == 0 { "Today".into() } else { self.date(month).unwrap_or_else(|| format!("Month {month}")) }
    }

    /// The months count from the scenario's `start`.
    fn date(&self, month: u32) -> Option<String> {
        let date = self.question.today.start.as_ref()?.0.date().checked_add(i64::from(month).months()).ok()?;
        Some(date.strftime("%b %Y").to_string())
    }

    fn need(&self) -> String {
        let (last, nodes) = (self.last(), &self.question.nodes);
        let (when, place) = (self.when(last.month), nodes.place());
        let more = |size: &Size| size.nodes.saturating_sub(nodes.count) as usize;
        let Some(size) = &last.configured else {
            let miss = last.binding.as_ref().map(|verdict| format!("; the nearest misses {}", finding(verdict)));
            return format!(
                "Nodes alone will not do. With the work {when}, no number up to {}{place} meets every goal{}.",
                grouped(last.reach.into()),
                miss.unwrap_or_default()
            );
        };
        let purchase = match (more(size), last.tuned.as_ref().map(|tuned| more(&tuned.size))) {
            (0, _) => "nothing".into(),
            (count, None) => counted(count, "node"),
            (count, Some(0)) => format!("{}, or none if the scheduler is tuned", counted(count, "node")),
            (count, Some(fewer)) => format!("{}, or {fewer} if the scheduler is tuned", counted(count, "node")),
        };
        let part = if last.loses_work { ", for only a part of it" } else { "" };
        format!(
            "Buy {purchase}. The work {when} needs {}{place}{}{part}.",
            counted(size.nodes as usize, "node"),
            price(size)
        )
    }

    fn end_of_today(&self) -> String {
        match &self.runs_out {
            None => "Today's cluster meets every goal until then.".into(),
            Some((0, verdict)) => format!("Today's cluster already misses {}.", finding(verdict)),
            Some((month, verdict)) => {
                format!(
                    "Today's cluster runs out {}. The first goal to break is {}.",
                    self.when(*month),
                    finding(verdict)
                )
            }
        }
    }

    fn uncertainty(&self) -> Option<String> {
        let whose = if self.question.error.is_some() { "an" } else { "the backtest's" };
        let (error, range) = (quantity(self.error?, Unit::Share), self.last().range()?);
        Some(format!("Within {whose} error of {error}, it needs {range}."))
    }

    fn saving(&self) -> Option<String> {
        let last = self.last();
        self.question.tuning.as_ref()?;
        let Some(tuned) = &last.tuned else {
            return Some("No settings of the scheduler were found that do better.".into());
        };
        let saved = last.configured.as_ref().and_then(|size| Some(size.yearly_cost? - tuned.size.yearly_cost?));
        let saved = saved.filter(|&saved| saved > 0.0).map(|saved| format!(" That saves {} a year.", money(saved)));
        Some(format!(
            "With {} to the scheduler's settings, {} will do{}.{}",
            counted(tuned.changes.row_count(), "change"),
            counted(tuned.size.nodes as usize, "node"),
            price(&tuned.size),
            saved.unwrap_or_default()
        ))
    }
}

fn finding(verdict: &Verdict) -> String {
    format!("{}: found {}", verdict.expectation, verdict.found())
}

fn price(size: &Size) -> String {
    size.yearly_cost.map(|cost| format!(", at {} a year", money(cost))).unwrap_or_default()
}

pub fn money(amount: f64) -> String {
    grouped(amount.round() as i64)
}
