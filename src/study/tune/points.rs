//! `--vary`: finds the most welcome point at which some settings meet the expectations.
//!
//! A success is cheap and a failure uses all its replays. So the range is halved with little effort, and only the
//! point beside the best so far gets a thorough search. Each search starts from the settings of the last.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::Options;
use super::allowance::Allowance;
use super::condition::Days;
use super::problem::Problem;
use super::search::Effort;
use crate::advice::Change;
use crate::study::sweep::Grid;

/// Of the replays that are left, the parts for the first search, for a quick one and for a thorough one.
const FIRST: f64 = 0.7;
const QUICK: f64 = 0.04;
const THOROUGH: f64 = 0.3;
/// That for a search which is known to fail, and only looks for the nearest.
const HOPELESS: f64 = 0.15;
/// This part of all replays is kept for making the answer small.
const RESERVE: f64 = 0.25;

pub struct Points<'a> {
    pub grid: &'a Grid,
    /// The most welcome first.
    pub order: &'a [usize],
    pub options: &'a Options,
    pub allowance: &'a Allowance<'a>,
    /// By their place in `order`.
    pub opened: BTreeMap<usize, Option<Problem<'a>>>,
}

/// How a search ended at one place in the order.
pub struct Attempt {
    pub place: usize,
    /// The settings that work, or else those that came nearest, the best first.
    pub result: Result<Change, Vec<Change>>,
}

impl<'a> Points<'a> {
    /// `None` if the point is refused.
    pub fn problem(&mut self, place: usize) -> Option<&mut Problem<'a>> {
        match self.opened.entry(place) {
            Entry::Occupied(entry) => entry.into_mut().as_mut(),
            Entry::Vacant(entry) => {
                entry.insert(Problem::new(self.grid, self.order[place], self.options, self.allowance)).as_mut()
            }
        }
    }

    /// It begins at `from`, which is not refused, and goes by those days.
    pub fn least(&mut self, from: usize, start: &Change, days: &Days) -> Attempt {
        let last = (from..self.order.len()).rev().find(|&place| self.is_accepted(place)).unwrap_or(from);
        let mut seeds = [start.clone(), Change::default()];
        let share = if self.order.len() == 1 { FIRST } else { THOROUGH };
        let mut best = self.attempt(from, &mut seeds, days, share, from == last);
        if best.result.is_err() && from != last && self.allowance.left() > 0 {
            best = self.attempt(last, &mut seeds, days, FIRST, true);
        }
        // The places below this one have failed a quick search.
        let mut floor = 0;
        while best.result.is_ok() && best.place > 0 && self.has_replays_to_spare() {
            let is_thorough = floor == best.place;
            let (place, share) = if is_thorough { (floor - 1, THOROUGH) } else { ((floor + best.place) / 2, QUICK) };
            match self.attempt(place, &mut seeds, days, share, false) {
                found if found.result.is_ok() => (best, floor) = (found, if is_thorough { 0 } else { floor }),
                _ if is_thorough => break,
                _ => floor = place + 1,
            }
        }
        best
    }

    fn is_accepted(&self, place: usize) -> bool {
        self.grid.base.scenario(&self.grid.variant(self.order[place])).is_ok()
    }

    fn has_replays_to_spare(&self) -> bool {
        self.allowance.left() as f64 > self.allowance.limit as f64 * RESERVE
    }

    /// The first of `seeds` is the latest success, and the second the nearest of the latest failure.
    fn attempt(&mut self, place: usize, seeds: &mut [Change; 2], days: &Days, share: f64, is_last: bool) -> Attempt {
        let allowance = self.allowance;
        let result = match self.problem(place) {
            Some(problem) if is_last || !problem.is_impossible() => {
                problem.aim_at(days);
                let replays = allowance.share(if problem.is_impossible() { HOPELESS } else { share });
                let starts: Vec<_> =
                    seeds.iter().map(|seed| problem.search.trials.tunables.normal(seed.clone())).collect();
                problem.search.find(&starts, Effort::of(replays))
            }
            _ => Err(Vec::new()),
        };
        match &result {
            Ok(change) => seeds[0] = change.clone(),
            Err(nearest) => seeds[1] = nearest.first().unwrap_or(&seeds[1]).clone(),
        }
        Attempt { place, result }
    }
}
