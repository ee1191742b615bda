//! A plan's answer in words.

use super::Plan;
use crate::advice::quoted;
use crate::model::Scenario;
use crate::report::Conclusion;
use crate::report::words::{counted, grouped, listed};
use crate::study::expect::Verdict;
use crate::study::sweep::{Point, refusals};

impl Plan<'_> {
    /// `sample` is the scenario of any point.
    pub fn conclusion(&self, sample: &Scenario) -> Conclusion {
        let mut conclusion = self.grid.conclusion(sample);
        let points = counted(self.grid.count(), "point");
        let none = format!("No answer: none of the {points} meets every expectation{}.", self.despite());
        match (self.answer(), self.best()) {
            (Some(answer), _) => self.support(answer, &mut conclusion),
            (None, Some(nearest)) => {
                let missed: Vec<_> = nearest.missed().map(Verdict::standing).collect();
                let name = self.grid.name(nearest.number);
                conclusion.verdict = format!("{none} The nearest is {name}, which misses {}.", missed.join("; and "));
                conclusion.advice = self.way_on(nearest);
                conclusion.caveats.clone_from(&nearest.caveats);
            }
            (None, None) => conclusion.verdict = none,
        }
        conclusion.caveats.extend(refusals(self.grid, self.tried.values()).into_iter().chain(self.backtest.clone()));
        conclusion
    }

    fn support(&self, answer: &Point, conclusion: &mut Conclusion) {
        let (goal, name, despite) = (self.goal.words(self.grid), self.grid.name(answer.number), self.despite());
        conclusion.verdict = if answer.meets_expectations() {
            format!("Answer: {name}, {goal} that will meet every expectation{despite}.")
        } else {
            format!("Answer, for only a part of the work: {name}, {goal} that will meet the expectations{despite}.")
        };
        let (met, runs) = (self.runs_met(answer), answer.verdicts.len());
        let tightest = self.binding(answer).map(|verdict| format!(" The tightest is {}.", verdict.standing()));
        let worst = if answer.drill.is_some() { " of its worst drill" } else { "" };
        conclusion.advice =
            format!("It meets them in {met} of {}{worst}.{}", counted(runs, "run"), tightest.unwrap_or_default());
        let varies_a_share = self.grid.axes.iter().any(|axis| axis.key.ends_with(".capacity"));
        let rebalance = self.grid.base.rebalance.as_ref().filter(|_| varies_a_share);
        let rebalance = rebalance.map(|queue| format!(" --rebalance {}", quoted(queue)));
        conclusion.options = format!("{}{}", self.grid.variant(answer.number), rebalance.unwrap_or_default());

        let caveats = &mut conclusion.caveats;
        if met < runs {
            caveats.push(match self.firm.map(|firm| self.grid.name(firm)) {
                Some(firm) => format!("That is within the noise. To meet them in every run, take {firm}."),
                None => "That is within the noise, and none of the next few points meets them in every run.".into(),
            });
        }
        caveats.extend(answer.caveats.iter().cloned());
        if !answer.meets_expectations() {
            caveats.push(
                "No point that was tried loses less work. Mend the cause and plan again, or accept the loss with a \
                 rule on `failed`, `rejected`, `unfinished` or `short_services`."
                    .into(),
            );
        }
        caveats.extend(self.goal.blind_keys(self.grid).map(|key| {
            format!("No file sets {key}, so lower or earlier values count as smaller changes; --set can state it.")
        }));
        if !self.is_exhaustive {
            let skipped = grouped((self.grid.count() - self.tried.len()) as i64);
            caveats.push(format!("The search narrowed in on it and passed over {skipped} points; a sweep tries all."));
        }
    }

    fn despite(&self) -> String {
        self.grid.drills.as_ref().map(|drills| format!(" despite {drills}")).unwrap_or_default()
    }

    fn way_on(&self, nearest: &Point) -> String {
        let is_never_met = |verdict: &&Verdict| {
            let misses = |point: &Point| point.missed().any(|missed| missed.expectation == verdict.expectation);
            self.tried.values().all(|point| point.refusal.is_some() || misses(point))
        };
        match &*listed(nearest.missed().filter(is_never_met).map(|verdict| &verdict.expectation), usize::MAX) {
            "" => "Each expectation is met at some point, but never all together.".into(),
            never => format!(
                "No point meets {never}. Before you widen the range, let `queuecast explain` try other settings."
            ),
        }
    }
}
