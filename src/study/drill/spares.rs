//! The fewest further nodes with which every drill meets the expectations.

use super::Drills;
use crate::model::{Casualty, Scenario};
use crate::study::replays::{SMALL, Search};
use crate::study::sweep::{Grid, NodeCount, Point};
use crate::study::{Base, Progress};

/// The search goes up to this many times the nodes. A cluster of two racks needs twice as many to keep its size.
const MOST_GROWTH: u32 = 3;

pub struct Spares {
    pub today: NodeCount,
    /// The fewest nodes that are enough, or else the most that were tried.
    pub nodes: u32,
    pub point: Point,
}

impl Spares {
    /// `None` if the scenario cannot have so many nodes.
    pub fn find(base: &Base, scenario: &Scenario, drills: &Drills, progress: Progress) -> Option<Self> {
        let today = match (&drills.failure.lose, &drills.failure.of) {
            // More nodes in a group that is lost as a whole would be lost too.
            (Casualty::Group(name), _) => NodeCount::usual(&scenario.cluster, Some(name)),
            (_, Some(name)) => NodeCount::of(&scenario.cluster, Some(name)),
            _ => NodeCount::usual(&scenario.cluster, None),
        };
        let counts = NodeCount::steps(today.count + 1, today.count.max(1) * MOST_GROWTH);
        let grid = Grid::new(base.clone(), vec![today.axis(&counts)]).ok()?.surviving(Some(drills.clone()));
        let once = |&number: &usize| Point::new(&grid, number, 1, progress);
        let (mut search, order) = (Search::new(&once), Vec::from_iter(0..counts.len()));
        // No number of nodes brings back a lost AM's work, and to try them all would take long.
        let mut place = counts.len() - 1;
        if search.scan(&[place], &Point::meets_expectations).is_some() {
            let find = if order.len() > SMALL { Search::narrow } else { Search::scan };
            place = find(&mut search, &order, &Point::meets_expectations)?;
        }
        let point = search.tried.remove(&place).filter(|point| point.refusal.is_none())?;
        Some(Self { today, nodes: counts[place], point })
    }

    /// How many more than today, if any number is enough.
    pub fn count(&self) -> Option<u32> {
        self.point.meets_expectations().then(|| self.nodes - self.today.count)
    }
}
