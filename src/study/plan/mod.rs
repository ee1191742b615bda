//! What is the least that meets every expectation?

mod choice;
mod goal;
mod tables;
mod verdict;

use std::collections::BTreeMap;

pub use goal::Goal;

use self::choice::choose;
use super::Progress;
use super::expect::Verdict;
use super::replays::{SMALL, Search};
use super::sweep::{Grid, Point, Sweep};
use crate::base::Order;
use crate::metrics::table::summary;
use crate::report::charts::Chart;

/// How many points are tried for one that holds in every run, if the answer does not.
const MOST_FALLBACKS: usize = 8;

pub struct Plan<'a> {
    grid: &'a Grid,
    goal: Goal,
    /// Every point, the most welcome first.
    order: Vec<usize>,
    tried: BTreeMap<usize, Point>,
    /// The answer, or else the point that came nearest. `None` if all were refused.
    best: Option<usize>,
    is_found: bool,
    /// Every point that was tried loses work, so only the stated expectations tell them apart.
    loses_anyway: bool,
    /// The first from the answer on that meets the expectations in every run.
    firm: Option<usize>,
    /// Whether every point that would be more welcome than the answer was tried.
    is_exhaustive: bool,
    /// How well a replay of the unchanged scenario matches its trace.
    backtest: Option<String>,
}

impl<'a> Plan<'a> {
    pub fn new(grid: &'a Grid, goal: Goal, runs: u32, progress: Progress) -> Self {
        let once = |&number: &usize| Point::new(grid, number, 1, progress);
        let (mut search, mut order) = (Search::new(&once), goal.order(grid));
        if goal == Goal::Cost {
            search.try_all(&order);
            let cost =
                |point: &usize| search.tried[point].figure(&summary::COST.measure()).number().unwrap_or(f64::MAX);
            order.order_by(|a, b| cost(a).total_cmp(&cost(b)));
        }
        let is_long_slope = matches!(goal, Goal::Least | Goal::Most) && grid.axes.len() == 1 && order.len() > SMALL;
        let (found, bar) = choose(&mut search, &order, is_long_slope);
        let mut tried: BTreeMap<_, _> = search.tried.into_iter().collect();
        let best = found.map(|place| order[place]).or_else(|| nearest(&order, &tried));

        let confirm = |tried: &mut BTreeMap<usize, Point>, mut numbers: Vec<usize>| {
            let mut points = Vec::from_iter(numbers.iter().filter_map(|number| tried.remove(number)));
            numbers.retain(|&number| points.iter().all(|point| point.number != number));
            points.extend(grid.replay(&numbers, 1, progress));
            grid.add_runs(&mut points, runs, progress);
            tried.extend(points.into_iter().map(|point| (point.number, point)));
        };
        confirm(&mut tried, best.into_iter().flat_map(|best| grid.neighbours(best).chain([best])).collect());
        let loses_anyway = tried.values().all(|point| point.refusal.is_some() || point.lost.apps > 0);
        let (better, rest) = order.split_at(found.unwrap_or(order.len()));
        let firm = rest.iter().copied().take(MOST_FALLBACKS).find(|&number| {
            confirm(&mut tried, vec![number]);
            let point = &tried[&number];
            let runs_met = if loses_anyway { point.runs_that_meet_stated() } else { point.runs_met() };
            bar.is_met_by(point) && runs_met == runs as usize
        });
        let is_exhaustive = better.iter().all(|point| tried.contains_key(point));
        Self {
            grid,
            goal,
            order,
            tried,
            best,
            is_found: found.is_some(),
            loses_anyway,
            firm,
            is_exhaustive,
            backtest: grid.base.backtest(progress),
        }
    }

    /// It may lose work, if every point that was tried loses as much.
    pub fn answer(&self) -> Option<&Point> {
        self.best().filter(|_| self.is_found)
    }

    /// The first point from the answer on that holds in every run, or else the answer.
    pub fn firm_answer(&self) -> Option<&Point> {
        self.firm.map(|firm| &self.tried[&firm]).or(self.answer())
    }

    /// The point that would be the next more welcome than that answer. It shows what rules out a better one.
    pub fn just_short(&self) -> Option<&Point> {
        let answer = self.firm_answer()?.number;
        let place = self.order.iter().position(|&point| point == answer)?;
        self.tried.get(&self.order[place.checked_sub(1)?]).filter(|point| point.refusal.is_none())
    }

    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Such as `the fewest nodes`.
    pub fn goal_words(&self) -> &'static str {
        self.goal.words(self.grid)
    }

    pub fn best(&self) -> Option<&Point> {
        self.tried.get(&self.best?)
    }

    /// The figures of the points that were tried.
    pub fn curves(&self) -> Option<Chart> {
        Sweep { grid: self.grid, points: self.tried.values().cloned().collect() }.curves()
    }

    /// The verdict with the least to spare, over all of a point's runs.
    fn binding<'p>(&self, point: &'p Point) -> Option<&'p Verdict> {
        let verdicts = point.verdicts.iter().flatten().filter(|verdict| !(verdict.is_implied && self.loses_anyway));
        Verdict::tightest(verdicts)
    }

    fn runs_met(&self, point: &Point) -> usize {
        if self.loses_anyway { point.runs_that_meet_stated() } else { point.runs_met() }
    }
}

/// The point that misses the fewest expectations, and by the least.
fn nearest(order: &[usize], tried: &BTreeMap<usize, Point>) -> Option<usize> {
    let distance = |point: &Point| (point.missed().count(), point.missed().map(|missed| -missed.slack()).sum::<f64>());
    let replayed = order.iter().map(|point| &tried[point]).filter(|point| point.refusal.is_none());
    Some(replayed.reduce(|best, point| if distance(point) < distance(best) { point } else { best })?.number)
}
