//! Which settings of the scheduler meet every expectation?
//!
//! `search` finds some, `simplify` makes them few and mild, and `reasons` says what each is for. With `--vary`,
//! `points` does so for ever fewer nodes. If none are found, `reach` and `nearest` say why.

mod allowance;
mod condition;
mod days;
mod improve;
mod keep;
mod leads;
mod nearest;
mod outcome;
mod points;
mod problem;
mod reach;
mod reasons;
mod requirement;
mod search;
mod simplify;
mod steps;
mod tables;
mod trials;
mod verdict;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use allowance::{Milestone, Watch};
pub use keep::Keep;

use self::allowance::Allowance;
use self::condition::{Condition, Days};
use self::days::UnseenDays;
use self::nearest::Obstacle;
use self::outcome::Outcome;
use self::points::{Attempt, Points};
use self::problem::Problem;
use self::reasons::Reason;
use super::Variant;
use super::check;
use super::plan::Plan;
use super::sweep::Grid;
use crate::advice::Change;
use crate::base::Code;
use crate::model::Scenario;
use crate::scenario::Draft;

#[derive(Clone, Debug)]
pub struct Options {
    /// The answer must hold in each.
    pub runs: u32,
    /// Without it, the size of the workload decides.
    pub replays: Option<usize>,
    pub keep: Keep,
}

pub struct Tuning<'a> {
    grid: &'a Grid,
    /// The same question with the settings as they are, if anything is varied.
    plan: Option<&'a Plan<'a>>,
    /// That of the answer's point, before the change.
    scenario: Scenario,
    answer: Answer,
    /// The runs of the whole scenario at that point, before and after the change, and further ones that the search
    /// did not see. There are fewer if the allowance ended.
    before: Vec<Arc<Outcome>>,
    after: Vec<Arc<Outcome>>,
    further: Vec<Arc<Outcome>>,
    unseen_days: Option<UnseenDays>,
    /// The runs at `plan`'s point, if it has one.
    as_planned: Vec<Arc<Outcome>>,
    /// The point that would be the next more welcome, and the proof that it cannot do, if there is one.
    next_point: Option<(usize, Option<String>)>,
    new_warnings: Vec<Code>,
    milestones: Vec<Milestone>,
    replays: usize,
    ending: Ending,
    backtest: Option<String>,
}

/// The settings that meet the expectations, or else the nearest.
struct Answer {
    /// In the order of the points.
    place: usize,
    point: usize,
    change: Change,
    is_found: bool,
    reasons: Vec<Reason>,
    obstacles: Vec<Obstacle>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Done,
    OutOfReplays,
    Interrupted,
}

impl<'a> Tuning<'a> {
    /// `sample` is the scenario of any point. A grid without axes has one point and needs no plan. `None` if Hadoop
    /// refuses every point.
    pub fn new(
        grid: &'a Grid,
        plan: Option<&'a Plan<'a>>,
        sample: &Scenario,
        options: &Options,
        watch: Watch,
    ) -> Option<Self> {
        let allowance = Allowance::new(options.replays, options.runs, sample, watch);
        let order = plan.map_or(&[0][..], Plan::order);
        let mut points = Points { grid, order, options, allowance: &allowance, opened: BTreeMap::new() };
        let planned = plan.and_then(Plan::answer).and_then(|answer| order.iter().position(|&own| own == answer.number));
        let from = planned.into_iter().chain((0..order.len()).rev()).find(|&place| points.problem(place).is_some())?;
        let as_planned = planned.and_then(|place| Some(points.problem(place)?.before(&None))).unwrap_or_default();

        let (answer, unseen_days) = points.answer(from)?;
        let ending = match allowance.left() {
            _ if watch.is_stopped() => Ending::Interrupted,
            0 => Ending::OutOfReplays,
            _ => Ending::Done,
        };
        let next_point = answer.place.checked_sub(1).filter(|_| answer.is_found).map(|place| {
            let problem = points.opened.get(&place).and_then(Option::as_ref).filter(|problem| problem.is_impossible());
            (order[place], problem.map(|problem| problem.proofs[0].reason.clone()))
        });
        let (problem, whole) = (points.problem(answer.place)?, None);
        let is_chosen = answer.is_found && options.runs > 1 && !sample.expect.is_empty();
        let further = (options.runs..2 * options.runs).filter(|_| is_chosen);
        let further: Vec<_> = further.map(|run| Condition { run, ..Condition::default() }).collect();
        let [before, after, further] = allowance.with_reserve(|| {
            let (before, after) = (problem.before(&whole), problem.replayed(&answer.change, &problem.runs(&whole)));
            [before, after, problem.replayed(&answer.change, &further)]
        });
        let trials = &problem.search.trials;
        Some(Self {
            scenario: trials.tunables.config().scenario.clone(),
            new_warnings: check::new_warnings(&warnings(&trials.draft), &warnings(&trials.draft_with(&answer.change))),
            milestones: allowance.milestones.take(),
            replays: allowance.used(),
            backtest: if watch.is_stopped() { None } else { grid.base.backtest(watch.progress) },
            grid,
            plan,
            answer,
            before,
            after,
            further,
            unseen_days,
            as_planned,
            next_point,
            ending,
        })
    }

    /// Whether it meets every expectation and loses no work. With no expectations, whether it looked to the end.
    pub fn is_met(&self) -> bool {
        self.answer.is_found && self.after.first().is_none_or(|first| first.misses().next().is_none())
    }

    /// Of the first run with the change.
    pub fn caveats(&self) -> &[String] {
        self.after.first().map_or(&[], |first| &first.caveats)
    }

    /// The varied values and the changed settings, if they meet the expectations.
    pub fn settings(&self) -> Option<Variant> {
        self.answer.is_found.then(|| self.variant())
    }

    /// The answer's number in the grid.
    pub fn point(&self) -> usize {
        self.answer.point
    }

    fn variant(&self) -> Variant {
        Variant([self.grid.variant(self.answer.point).0, self.answer.change.settings()].concat())
    }
}

fn warnings(draft: &Draft) -> Vec<Code> {
    draft.validate().map(|scenario| check::warnings(draft, &scenario)).unwrap_or_default()
}

impl Points<'_> {
    /// Searches on some days first, if there are several, and on all only if that answer does not hold on all.
    fn answer(&mut self, from: usize) -> Option<(Answer, Option<UnseenDays>)> {
        let (whole, is_varied) = (None, self.order.len() > 1);
        let problem = self.problem(from)?;
        let is_idle = !is_varied && problem.has_expectations && problem.holds_in(&whole, &Change::default());
        let Some(days) = (!is_idle && !problem.is_impossible()).then(|| problem.split_days()).flatten() else {
            let attempt = self.attempt_from(from, &Change::default(), &whole)?;
            return Some((self.finish(attempt)?, None));
        };
        let (attempt, allowance) = (self.attempt_from(from, &Change::default(), &days.seen)?, self.allowance);
        let start = match attempt.result {
            Err(nearest) if allowance.left() > 0 => nearest.into_iter().next().unwrap_or_default(),
            _ => {
                let answer = self.finish(attempt)?;
                let problem = self.problem(answer.place)?;
                if allowance.with_reserve(|| problem.holds_in(&whole, &answer.change)) {
                    let unseen = allowance.with_reserve(|| problem.on_unseen_days(days, &answer.change));
                    return Some((Answer { is_found: true, obstacles: Vec::new(), ..answer }, unseen));
                } else if allowance.left() == 0 {
                    return Some((Answer { is_found: false, ..answer }, None));
                }
                answer.change
            }
        };
        let attempt = self.attempt_from(from, &start, &whole)?;
        let answer = self.finish(attempt)?;
        let unseen = answer.is_found.then_some(UnseenDays::Seen(days.name));
        Some((answer, unseen))
    }

    fn attempt_from(&mut self, from: usize, start: &Change, days: &Days) -> Option<Attempt> {
        let problem = self.problem(from)?;
        Some(if problem.has_expectations {
            self.least(from, start, days)
        } else {
            Attempt { place: from, result: Ok(problem.improve(days)) }
        })
    }

    fn finish(&mut self, Attempt { place, result }: Attempt) -> Option<Answer> {
        let point = self.order[place];
        let problem: &mut Problem = self.problem(place)?;
        let (aim, is_found) = (problem.search.aim.clone(), result.is_ok());
        let change = result.unwrap_or_else(|ranked| problem.nearest(&ranked));
        let change = problem.search.simplify(change);
        let runs = problem.replayed(&change, &problem.runs(&problem.search.conditions[0].days));
        let reasons = problem.search.reasons(&change, &runs);
        let obstacles = if is_found { Vec::new() } else { problem.obstacles(&change, &aim) };
        // A smaller change may happen to meet what the larger one missed.
        let is_found = is_found || obstacles.is_empty() && problem.search.holds(&change) == Some(true);
        Some(Answer { place, point, change, is_found, reasons, obstacles })
    }
}
