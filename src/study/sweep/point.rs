//! The little that is kept of a point's replays.

use std::collections::HashMap;
use std::sync::Arc;

use super::Grid;
use super::measures::{BY_LEAF, OVERALL, look_up};
use crate::base::{Code, Finding, Severity};
use crate::metrics::Measure;
use crate::metrics::table::{latency, summary};
use crate::metrics::{Grouping, Report};
use crate::model::{Scenario, Scope};
use crate::report::Cell;
use crate::study::drill::Trial;
use crate::study::expect::{self, LossCount, LostWork, Verdict};
use crate::study::replays::pool;
use crate::study::{Progress, TICKS, replay};

#[derive(Clone, Default)]
pub struct Point {
    /// Its number in the grid.
    pub number: usize,
    /// Why it could not be replayed.
    pub refusal: Option<Arc<str>>,
    /// Those about its input that the first point does not have.
    pub warnings: Vec<Finding>,
    /// For each run. A refused point has none.
    pub verdicts: Vec<Vec<Verdict>>,
    /// Of the first run: the work that was lost although no expectation allows for it, and all caveats.
    pub lost: LossCount,
    pub caveats: Vec<String>,
    /// If the grid has drills and the point meets its stated expectations without them, the drill that decides. All of
    /// the above are then of that drill, while the figures are still those without the loss.
    pub drill: Option<Trial>,
    /// Of the first run, in the order of [`OVERALL`] and [`BY_LEAF`].
    overall: Vec<Cell>,
    pub queues: Vec<(Arc<str>, Vec<Cell>)>,
}

impl Grid {
    /// On all cores, each with one replay in memory at a time.
    pub fn replay(&self, points: &[usize], runs: u32, progress: Progress) -> Vec<Point> {
        pool::map(points, |&number| Point::new(self, number, runs, progress))
    }

    /// Adds the runs that each point lacks, until it has so many.
    pub fn add_runs(&self, points: &mut [Point], runs: u32, progress: Progress) {
        let replayed = points.iter().enumerate().filter(|(_, point)| point.refusal.is_none());
        let lacking =
            replayed.flat_map(|(place, point)| (point.verdicts.len() as u32..runs).map(move |run| (place, run)));
        let lacking = Vec::from_iter(lacking);
        let verdicts = pool::map(&lacking, |&(place, run)| {
            let scenario = self.scenario(points[place].number).ok()?;
            Some(points[place].judge_run(&scenario, run, progress))
        });
        for ((place, _), verdicts) in lacking.into_iter().zip(verdicts) {
            points[place].verdicts.extend(verdicts);
        }
    }
}

impl Point {
    pub fn new(grid: &Grid, number: usize, runs: u32, progress: Progress) -> Self {
        let mut point = Self { number, ..Self::default() };
        match grid.scenario(number) {
            Ok(scenario) => {
                let is_own = |finding: &&Finding| finding.severity == Severity::Warning && !grid.is_common(finding);
                point.warnings = scenario.findings.iter().filter(is_own).cloned().collect();
                point.add_first(&replay(&scenario, 0, progress), grid, progress);
                for run in 1..runs {
                    point.verdicts.push(point.judge_run(&scenario, run, progress));
                }
            }
            Err(reason) => {
                point.refusal = Some(reason.into());
                progress.inspect(|tell| tell(TICKS * u64::from(runs)));
            }
        }
        point
    }

    /// The first run decides, as it does in every command.
    pub fn meets_expectations(&self) -> bool {
        self.refusal.is_none() && self.missed().next().is_none()
    }

    /// Whether it meets those that were written down, even if it loses work.
    pub fn meets_stated_expectations(&self) -> bool {
        self.refusal.is_none() && self.missed().all(|verdict| verdict.is_implied)
    }

    pub fn missed(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().take(1).flatten().filter(|verdict| !verdict.is_met)
    }

    pub fn runs_met(&self) -> usize {
        self.verdicts.iter().filter(|verdicts| verdicts.iter().all(|verdict| verdict.is_met)).count()
    }

    pub fn runs_that_meet_stated(&self) -> usize {
        let meets = |verdicts: &&Vec<Verdict>| verdicts.iter().all(|verdict| verdict.is_met || verdict.is_implied);
        self.verdicts.iter().filter(meets).count()
    }

    /// The first run's verdicts on the expectations that were written down, which every point has in the same order.
    pub fn stated_verdicts(&self) -> Option<&[Verdict]> {
        let verdicts = self.verdicts.first()?;
        Some(&verdicts[..verdicts.partition_point(|verdict| !verdict.is_implied)])
    }

    /// One of [`OVERALL`].
    pub fn figure(&self, measure: &Measure) -> Cell {
        if measure.metric == summary::OUTCOME && self.refusal.is_some() {
            return Cell::text("refused");
        }
        look_up(&OVERALL, &self.overall, measure)
    }

    /// A run after the first, which has the drill that decided the first.
    fn judge_run(&self, scenario: &Scenario, run: u32, progress: Progress) -> Vec<Verdict> {
        let drilled = self.drill.as_ref().map(|trial| trial.scenario(scenario));
        expect::judge(&replay(drilled.as_ref().unwrap_or(scenario), run, progress))
    }

    fn add_first(&mut self, report: &Report, grid: &Grid, progress: Progress) {
        self.verdicts.push(expect::judge(report));
        (self.lost, self.caveats) = (LostWork::of(report).count(), report.caveats());
        let drills = grid.drills.as_ref().filter(|_| self.meets_stated_expectations());
        self.drill = drills.and_then(|drills| drills.decisive(report, progress));
        // Work that is lost only without the drill is lost all the same.
        if let Some(trial) = self.drill.as_ref().filter(|trial| self.meets_expectations() || !trial.is_met()) {
            (self.verdicts[0], self.lost, self.caveats) =
                (trial.verdicts.clone(), trial.lost_work, trial.caveats.clone());
        }
        if report.scored_apps().next().is_none() {
            self.warnings.extend(report.findings().into_iter().filter(|finding| finding.code == Code::EmptyWindow));
        }
        let figures = report.all_figures(Grouping::Queue);
        let values: HashMap<_, _> =
            figures.iter().map(|found| ((&found.scope, &found.measure), &found.value)).collect();
        let cells = |scope: Scope, measures: &[Measure]| -> Vec<Cell> {
            measures.iter().map(|measure| Cell::maybe(values.get(&(&scope, measure)), |&cell| cell.clone())).collect()
        };
        self.overall = cells(Scope::Summary, &OVERALL);
        let leaves = figures.iter().filter(|figure| figure.measure.metric == latency::AM_WAIT_P50);
        let paths = leaves.filter_map(|figure| match &figure.scope {
            Scope::Queue(path, _) => Some(path),
            _ => None,
        });
        self.queues = paths.map(|path| (Arc::clone(path), cells(Scope::queue(path), &BY_LEAF))).collect();
    }
}
