//! The answer of `tune` in words.

use super::days::UnseenDays;
use super::nearest::{Kind, Obstacle};
use super::reasons::Shift;
use super::requirement::{Requirement, STARVED_FACTOR};
use super::{Ending, Tuning};
use crate::advice::{Edit, Target};
use crate::model::Queues;
use crate::report::words::{counted, gigabytes, grouped, listed, quantity};
use crate::report::{Conclusion, Unit};

/// How many queues or expectations a sentence names.
const MOST_NAMES: usize = 3;

impl Tuning<'_> {
    pub fn conclusion(&self) -> Conclusion {
        let mut conclusion = self.grid.conclusion(&self.scenario);
        let (answer, has_changes) = (&self.answer, !self.answer.change.0.is_empty());
        conclusion.verdict = match (self.scenario.expect.is_empty(), answer.is_found) {
            (_, false) if answer.obstacles.is_empty() => {
                "Not confirmed: the search ended before its best settings had been tried in every run.".into()
            }
            (_, false) => self.of_nearest(),
            (true, true) => self.of_improvement(),
            (false, true) => self.of_answer(),
        };
        let sentences = [
            self.steadiness(),
            Some(self.price()).filter(|_| has_changes && !self.after.is_empty()),
            self.price_for_the_idle(),
            Some(self.deployment()).filter(|_| has_changes),
        ];
        conclusion.advice = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
        if has_changes || answer.is_found {
            conclusion.options = self.variant().to_string();
        }
        let limits = [self.shortfall(), self.limit_of_schedule(), self.limit_of_range()];
        conclusion.caveats = [self.doubt_of_days(), self.doubt_of_runs()].into_iter().chain(limits).flatten().collect();
        let warnings = Some(listed(&self.new_warnings, MOST_NAMES)).filter(|warnings| !warnings.is_empty());
        conclusion.caveats.extend(warnings.map(|warnings| format!("With these changes, `check` warns of {warnings}.")));
        conclusion.caveats.extend(self.caveats().iter().cloned().chain(self.backtest.clone()));
        conclusion
    }

    /// Each leaf's mean turnaround over the runs, the worst hit first. Nobody would run the answer's nodes with the old
    /// settings, so the answer is set beside `plan`'s if there is one.
    pub(super) fn shifts(&self) -> Vec<Shift> {
        let before = if self.as_planned.is_empty() { &self.before } else { &self.as_planned };
        Shift::all(before, &self.after, before)
    }

    /// What stands in the way of one expectation, in sentences.
    pub(super) fn explain(&self, obstacle: &Obstacle) -> String {
        let names =
            |others: &[Requirement]| listed(others.iter().map(|own| own.name(&self.scenario.expect)), MOST_NAMES);
        match &obstacle.kind {
            Kind::Impossible { with, reason } if with.is_empty() => format!("No setting can meet it: {reason}."),
            Kind::Impossible { with, reason } => format!("No setting can meet it and {}: {reason}.", names(with)),
            Kind::Conflict(others) if others.is_empty() => {
                "Some settings meet everything in the first run, but none did so in all runs.".into()
            }
            Kind::Conflict(others) => {
                let starves = others.iter().any(|other| matches!(other, Requirement::NotStarved(_)));
                let hint = starves.then(|| {
                    format!(
                        " Work may take over {STARVED_FACTOR} times as long only if an expectation on its turnaround allows it."
                    )
                });
                format!(
                    "Some settings meet it, but the best of those give up {}.{}",
                    names(others),
                    hint.unwrap_or_default()
                )
            }
            Kind::Unsteady => "It is met in the first run, but not in every other run or drill.".into(),
            Kind::NotFound => {
                "None of the settings that were tried meets it, which does not prove that none can.".into()
            }
        }
    }

    fn of_answer(&self) -> String {
        let (count, all) = (self.answer.change.0.len(), self.all_expectations());
        let part = if self.is_met() { "" } else { ", for only a part of the work" };
        match self.plan {
            Some(plan) => {
                let (point, goal) = (self.grid.name(self.answer.point), plan.goal_words());
                let changes = if count == 0 { "no change".into() } else { counted(count, "change") };
                format!("Answer{part}: {point} with {changes} of settings, {goal} found for {all}. {}", self.saving())
            }
            None if count == 0 => format!("No change is needed{part}: the settings as they are meet {all}."),
            None => {
                let misses = self.before.iter().take(1).flat_map(|first| first.misses());
                let (written, lost): (Vec<_>, Vec<_>) = misses.partition(|gap| gap.requirement.is_written());
                let now = match (written.len(), lost.is_empty()) {
                    (0, true) => "do not always".into(),
                    (0, false) => "lose work".into(),
                    (missed, true) => format!("miss {missed}"),
                    (missed, false) => format!("miss {missed}, and lose work"),
                };
                let verb = if count == 1 { "meets" } else { "meet" };
                format!("Answer{part}: {} {verb} {all}. The settings as they are {now}.", counted(count, "change"))
            }
        }
    }

    fn saving(&self) -> String {
        let planned = self.plan.and_then(|plan| plan.answer()).zip(self.as_planned.first());
        let Some((point, planned)) = planned else { return "With the settings as they are, no point will do.".into() };
        if point.number == self.answer.point {
            return "The settings as they are need no more, so tuning saves nothing.".into();
        }
        let saved = self.after.first().and_then(|tuned| {
            let share = |saved: f64, of: f64| quantity(saved / of, Unit::Share);
            match planned.cost.zip(tuned.cost).filter(|(planned, tuned)| tuned < planned) {
                Some((planned, tuned)) => Some(format!(
                    "{} of the cost ({})",
                    quantity(planned - tuned, Unit::Money),
                    share(planned - tuned, planned)
                )),
                None => Some(planned.nodes - tuned.nodes).filter(|&nodes| nodes > 0).map(|nodes| {
                    format!("{} ({})", counted(nodes as usize, "node"), share(nodes as f64, planned.nodes as f64))
                }),
            }
        });
        let saved = saved.map(|saved| format!(", so this saves {saved}")).unwrap_or_default();
        format!("With the settings as they are, `plan` answers {}{saved}.", self.grid.name(point.number))
    }

    fn of_nearest(&self) -> String {
        let obstacles = &self.answer.obstacles;
        let place = self.plan.map(|_| format!(" with {}", self.grid.name(self.answer.point))).unwrap_or_default();
        let name = |obstacle: &Obstacle| obstacle.requirement.name(&self.scenario.expect);
        let proof = obstacles.iter().find(|obstacle| matches!(obstacle.kind, Kind::Impossible { .. }));
        let opening = match proof {
            Some(proof @ Obstacle { kind: Kind::Impossible { with, reason }, .. }) => {
                let others = with.iter().map(|other| other.name(&self.scenario.expect));
                let names = listed([name(proof)].into_iter().chain(others), MOST_NAMES);
                let together = if with.is_empty() { "" } else { " together" };
                format!("Impossible{place}: no settings can meet {names}{together}, because {reason}.")
            }
            _ => format!(
                "Not found{place}: none of the settings in {} meets {}, though nothing proves that none can.",
                counted(self.replays, "replay"),
                self.all_expectations()
            ),
        };
        let nearest = match self.answer.change.0.len() {
            0 => "No change comes nearer than the settings as they are, which miss".into(),
            count => format!("The nearest takes {}, and misses", counted(count, "change")),
        };
        format!("{opening} {nearest} {}.", listed(obstacles.iter().map(name), MOST_NAMES))
    }

    fn of_improvement(&self) -> String {
        let count = self.answer.change.0.len();
        if count == 0 {
            return format!(
                "No change was found in {} that helps a queue and hurts none. With --expect, tune weighs one against another.",
                counted(self.replays, "replay")
            );
        }
        let shifts = self.shifts();
        let gains = shifts.iter().rev().filter(|shift| shift.is_plain() && !shift.is_a_cost());
        let gain = match listed(gains.map(Shift::in_words), MOST_NAMES) {
            nobody if nobody.is_empty() => "less work is lost or late".into(),
            leaves => format!("the mean turnaround falls in {leaves}"),
        };
        format!("No expectation is stated, so this hurts nobody: with {}, {gain}.", counted(count, "change"))
    }

    fn all_expectations(&self) -> String {
        match self.scenario.expect.len() {
            1 => "the expectation".into(),
            2 => "both expectations".into(),
            count => format!("all {} expectations", grouped(count as i64)),
        }
    }

    /// Where else the answer holds.
    fn steadiness(&self) -> Option<String> {
        if !self.answer.is_found
            || self.after.is_empty()
            || self.scenario.expect.is_empty() && self.answer.change.0.is_empty()
        {
            return None;
        }
        let days = match &self.unseen_days {
            Some(UnseenDays::Hold(days)) => format!(", and on {days}, which the search did not see"),
            _ => String::new(),
        };
        let drills = self.grid.drills.as_ref().map(|drills| format!(", and despite {drills}")).unwrap_or_default();
        Some(format!("That holds in {0} of {1}{drills}{days}.", self.after.len(), counted(self.after.len(), "run")))
    }

    fn price(&self) -> String {
        let than = match self.plan {
            None => "today",
            Some(_) if self.as_planned.is_empty() => "at that point with the settings as they are",
            Some(_) => "in `plan`'s answer",
        };
        match listed(self.shifts().iter().filter(|shift| shift.is_a_cost()).map(Shift::in_words), MOST_NAMES) {
            nobody if nobody.is_empty() => format!("No queue is noticeably slower than {than}."),
            payers => format!("Who pays, with a longer mean turnaround than {than}: {payers}."),
        }
    }

    fn price_for_the_idle(&self) -> Option<String> {
        let (before, after) = (self.before.first()?, self.after.first()?);
        let losses = before.idle_guarantees.iter().filter_map(|(leaf, &was)| {
            let is = *after.idle_guarantees.get(leaf).filter(|&&is| is < was)?;
            Some(format!("{leaf} ({} → {})", gigabytes(was), gigabytes(is)))
        });
        let losses = Some(listed(losses, MOST_NAMES)).filter(|losses| !losses.is_empty())?;
        Some(format!("The guarantee falls where the replay has no work: {losses}."))
    }

    fn deployment(&self) -> String {
        let edits = self.answer.change.0.iter().filter(|edit| needs_restart(edit));
        match (listed(edits.map(|edit| &edit.target), MOST_NAMES), &self.scenario.queues) {
            (keys, _) if !keys.is_empty() => format!("The ResourceManager must restart, for {keys}."),
            (_, Queues::Capacity(_)) => "No restart is needed: `yarn rmadmin -refreshQueues` is enough.".into(),
            (_, Queues::Fair(_)) => "No restart is needed: the Fair Scheduler reloads its file.".into(),
        }
    }

    fn shortfall(&self) -> Option<String> {
        let replays = counted(self.replays, "replay");
        match self.ending {
            Ending::Done => None,
            Ending::Interrupted => Some(format!("Interrupted after {replays}. This is the best so far.")),
            Ending::OutOfReplays => Some(format!("It stopped after {replays}. With more --replays it may do better.")),
        }
    }

    fn doubt_of_days(&self) -> Option<String> {
        match self.unseen_days.as_ref()? {
            UnseenDays::Hold(_) => None,
            UnseenDays::Miss(days) => Some(format!("It does not hold on {days} alone, which the search did not see.")),
            UnseenDays::Seen(days) => Some(format!(
                "Without {days} the search found nothing that holds on all days, so it took them in. No day is left to test it on."
            )),
        }
    }

    fn doubt_of_runs(&self) -> Option<String> {
        let known = self.after.first()?.misses().count();
        let missing =
            Some(self.further.iter().filter(|run| run.misses().count() > known).count()).filter(|&runs| runs > 0)?;
        let further = counted(self.further.len(), "further run");
        Some(format!("It has little to spare: it fails in {missing} of {further}. More --runs make it firmer."))
    }

    fn limit_of_schedule(&self) -> Option<String> {
        let is_limited = !self.answer.is_found && !self.scenario.changes.is_empty();
        is_limited.then(|| "The scenario's `changes` are not tuned, and what they set overrides the search.".into())
    }

    fn limit_of_range(&self) -> Option<String> {
        self.plan.filter(|_| self.answer.is_found)?;
        Some(match &self.next_point {
            Some((point, Some(proof))) => format!("{} is impossible: {proof}.", self.grid.name(*point)),
            Some((point, None)) => {
                format!("No settings were found for {}, though some may exist.", self.grid.name(*point))
            }
            None => "That is the end of the range, so a wider one may do better.".into(),
        })
    }
}

pub fn needs_restart(edit: &Edit) -> bool {
    matches!(&edit.target, Target::Hadoop(key) if !key.setting.refreshes)
}
