//! What must we buy next year?
//!
//! Each step is a `plan` and a `tune` over the number of nodes, for the workload of that month.

mod growth;
mod step;
mod tables;
mod verdict;

pub use growth::Growth;

use self::step::Step;
use super::drill::Drills;
use super::expect::Verdict;
use super::replays::Search;
use super::sweep::{Axis, Grid, NodeCount, Point};
use super::tune::{self, Watch};
use super::{Base, Progress, Variant, replay};
use crate::base::Findings;
use crate::model::Scenario;

const SECONDS_A_YEAR: f64 = 365.0 * 86_400.0;

pub struct Question {
    pub base: Base,
    pub today: Scenario,
    pub growth: Vec<Growth>,
    /// How far ahead it looks, and the months from one step to the next; both at least 1.
    pub months: u32,
    pub step: u32,
    /// The nodes that are bought.
    pub nodes: NodeCount,
    pub drills: Option<Drills>,
    /// In place of the backtest's.
    pub error: Option<f64>,
    /// A size is enough if it meets the expectations in so many runs.
    pub runs: u32,
    /// Without them, no settings are searched.
    pub tuning: Option<tune::Options>,
}

pub struct Budget<'a> {
    question: &'a Question,
    /// From today on; there are at least two.
    steps: Vec<Step>,
    /// The first month in which today's cluster misses an expectation, and the one that it misses by most.
    runs_out: Option<(u32, Verdict)>,
    /// What today's cluster costs in a year.
    cost: Option<f64>,
    error: Option<f64>,
    backtest: Option<String>,
}

impl<'a> Budget<'a> {
    /// `begins` is told of each step's month.
    pub fn new(question: &'a Question, progress: Progress, begins: &dyn Fn(u32)) -> Result<Self, Findings> {
        let error = question.error.or_else(|| question.base.trust(progress)?.error);
        let months = (0..question.months).step_by(question.step as usize).chain([question.months]);
        let watch = Watch { progress, ..Watch::default() };
        let steps = months.inspect(|&month| begins(month)).map(|month| Step::new(question, month, error, watch));
        Ok(Self {
            question,
            steps: steps.collect::<Result<_, _>>()?,
            runs_out: question.runs_out(progress),
            cost: question.yearly_cost(&Variant::default(), progress),
            error,
            backtest: question.base.backtest(progress),
        })
    }

    /// Whether some number of nodes meets every expectation at each step, if only with other settings.
    pub fn is_answered(&self) -> bool {
        self.steps.iter().all(Step::is_answered)
    }

    /// Those of the last step.
    pub fn caveats(&self) -> &[String] {
        &self.last().caveats
    }

    fn last(&self) -> &Step {
        self.steps.last().expect("there is a step for the last month")
    }
}

impl Question {
    /// The mistakes are those of the growth, such as a queue that has no application.
    pub fn last_scenario(&self) -> Result<Scenario, Findings> {
        self.base.scenario(&self.grown(self.months, 1.0))
    }

    fn grown(&self, month: u32, heavier: f64) -> Variant {
        growth::variant(&self.growth, &self.today.workload, month, heavier)
    }

    fn grid(&self, workload: &Variant, axes: Vec<Axis>) -> Result<Grid, Findings> {
        Ok(Grid::new(self.base.and(workload), axes)?.surviving(self.drills.clone()))
    }

    fn runs_out(&self, progress: Progress) -> Option<(u32, Verdict)> {
        let miss = |&month: &u32| {
            let point = Point::new(&self.grid(&self.grown(month, 1.0), Vec::new()).ok()?, 0, self.runs, progress);
            Verdict::tightest(point.verdicts.iter().flatten()).filter(|verdict| !verdict.is_met).cloned()
        };
        let mut search = Search::new(&miss);
        let month = search.scan(&Vec::from_iter(0..=self.months), &Option::is_some)? as u32;
        Some((month, search.tried.remove(&month)??))
    }

    /// As if the scored time were repeated all year. `None` without prices.
    fn yearly_cost(&self, variant: &Variant, progress: Progress) -> Option<f64> {
        self.today.cluster.groups.iter().find_map(|group| group.price)?;
        let report = replay(&self.base.scenario(variant).ok()?, 0, progress);
        Some(report.fleet.cost()? / report.span().as_seconds() * SECONDS_A_YEAR).filter(|cost| cost.is_finite())
    }
}
