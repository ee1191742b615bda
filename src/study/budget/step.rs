//! The nodes that one month's workload needs: as configured, within the error, and as tuned.

use super::Question;
use crate::base::Findings;
use crate::report::Table;
use crate::study::expect::Verdict;
use crate::study::plan::{Goal, Plan};
use crate::study::sweep::{NodeCount, Point};
use crate::study::tune::{Tuning, Watch};
use crate::study::{Progress, Variant};

/// The search goes up to this many times today's nodes, times all the growth, and at least up to `LEAST_REACH`.
const REACH: f64 = 8.0;
const LEAST_REACH: f64 = 64.0;
const MOST_REACH: f64 = 100_000.0;

pub struct Step {
    pub month: u32,
    /// The most nodes that were tried.
    pub reach: u32,
    /// With the settings as they are.
    pub configured: Option<Size>,
    /// What the next smaller size misses, or else the size that came nearest.
    pub binding: Option<Verdict>,
    /// The nodes needed if the work is lighter and if it is heavier by the error.
    pub low: Option<u32>,
    pub high: Option<u32>,
    /// Only if it needs fewer nodes.
    pub tuned: Option<Tuned>,
    pub caveats: Vec<String>,
    /// Whether the configured size meets the stated expectations only, and loses work.
    pub loses_work: bool,
}

pub struct Size {
    pub nodes: u32,
    pub yearly_cost: Option<f64>,
    /// The growth, the nodes and any changed settings.
    pub variant: Variant,
}

pub struct Tuned {
    pub size: Size,
    /// As `tune` gives them: a row for each setting, and who pays.
    pub changes: Table,
}

impl Step {
    pub fn new(question: &Question, month: u32, error: Option<f64>, watch: Watch) -> Result<Self, Findings> {
        let growth: f64 = question.growth.iter().map(|growth| growth.factor(month).max(1.0)).product();
        let reach = (f64::from(question.nodes.count) * growth * REACH).clamp(LEAST_REACH, MOST_REACH) as u32;
        let (counts, workload, progress) = (NodeCount::steps(1, reach), question.grown(month, 1.0), watch.progress);
        let size = |nodes: u32, settings: Variant| {
            let variant = Variant([workload.0.clone(), settings.0].concat());
            Size { nodes, yearly_cost: question.yearly_cost(&variant, progress), variant }
        };

        let grid = question.grid(&workload, vec![question.nodes.axis(&counts)])?;
        let (sample, plan) = (grid.probe()?, Plan::new(&grid, Goal::Least, question.runs, progress));
        let (answer, shown) = (plan.firm_answer(), plan.firm_answer().or(plan.best()));
        let nodes = answer.map(|point| counts[point.number]);

        let tuning =
            question.tuning.as_ref().and_then(|options| Tuning::new(&grid, Some(&plan), &sample, options, watch));
        let tuned = tuning.filter(Tuning::is_met).and_then(|tuning| {
            let fewer = Some(counts[tuning.point()]).filter(|&fewer| nodes.is_none_or(|nodes| fewer < nodes))?;
            Some(Tuned { size: size(fewer, tuning.settings()?), changes: tuning.changes() })
        });

        let within = |heavier: f64| needed(question, &question.grown(month, heavier), &counts, progress);
        let (nodes_and_error, lighter) = (nodes.zip(error), |error: f64| 1.0 / (1.0 + error));
        Ok(Self {
            month,
            reach,
            configured: nodes.map(|nodes| size(nodes, question.nodes.variant(nodes))),
            binding: plan
                .just_short()
                .or(shown)
                .and_then(|point| Verdict::tightest(point.verdicts.iter().flatten()))
                .cloned(),
            // A scheduler is not monotonic, and a range must hold its own middle.
            low: nodes_and_error.and_then(|(nodes, error)| Some(within(lighter(error))?.min(nodes))),
            high: nodes_and_error.and_then(|(nodes, error)| Some(within(1.0 + error)?.max(nodes))),
            tuned,
            caveats: shown.map(|point| point.caveats.clone()).unwrap_or_default(),
            loses_work: !answer.is_none_or(Point::meets_expectations),
        })
    }

    pub fn is_answered(&self) -> bool {
        self.tuned.is_some() || self.configured.is_some() && !self.loses_work
    }

    /// The tuned size, or the configured one where tuning saves nothing.
    pub fn least(&self) -> Option<&Size> {
        self.tuned.as_ref().map(|tuned| &tuned.size).or(self.configured.as_ref())
    }
}

fn needed(question: &Question, workload: &Variant, counts: &[u32], progress: Progress) -> Option<u32> {
    let grid = question.grid(workload, vec![question.nodes.axis(counts)]).ok()?;
    Some(counts[Plan::new(&grid, Goal::Least, question.runs, progress).firm_answer()?.number])
}
