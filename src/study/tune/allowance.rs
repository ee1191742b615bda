//! How many replays the search may make, and what it has achieved with them. The clock never decides.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::model::Scenario;
use crate::sim::engine::{Observer, World};
use crate::sim::state::Event;
use crate::study::Progress;
use crate::study::replays::planned_work;

/// Unasked, the search replays about this many containers in all, which takes a core about a minute.
const CONTAINERS: u64 = 28_000_000;
const FEWEST_REPLAYS: u64 = 400;
const MOST_REPLAYS: u64 = 3000;
/// At the end, each run is replayed on all days and on the unseen ones, before and after, and a further run is made.
const CHECKS: usize = 5;

pub struct Allowance<'a> {
    pub limit: usize,
    used: Cell<usize>,
    /// Those that the search may not touch, so that its result can still be checked.
    reserve: Cell<usize>,
    pub watch: Watch<'a>,
    pub milestones: RefCell<Vec<Milestone>>,
}

/// How the operator follows the search, and ends it.
#[derive(Clone, Copy, Default)]
pub struct Watch<'a> {
    pub progress: Progress<'a>,
    /// Is told of each milestone.
    pub news: Option<&'a (dyn Fn(&Milestone) + Sync)>,
    /// Once it is set, no replay is made or finished.
    pub stop: Option<&'a AtomicBool>,
}

/// A candidate that is better than all before it.
#[derive(Clone, Debug)]
pub struct Milestone {
    pub replays: usize,
    /// The varied values, if there are any.
    pub point: String,
    pub changes: usize,
    /// In the runs that it had been tried on.
    pub missed: usize,
}

impl<'a> Allowance<'a> {
    pub fn new(limit: Option<usize>, runs: u32, sample: &Scenario, watch: Watch<'a>) -> Self {
        let affordable = CONTAINERS / planned_work(sample).max(1);
        let limit = limit.unwrap_or(affordable.clamp(FEWEST_REPLAYS, MOST_REPLAYS) as usize);
        let reserve = Cell::new((CHECKS * runs as usize).min(limit / 2));
        Self { limit, reserve, used: Cell::new(0), watch, milestones: RefCell::default() }
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }

    pub fn left(&self) -> usize {
        if self.watch.is_stopped() { 0 } else { self.limit.saturating_sub(self.used() + self.reserve.get()) }
    }

    /// Does a check, which may use the reserve.
    pub fn with_reserve<T>(&self, check: impl FnOnce() -> T) -> T {
        let reserve = self.reserve.take();
        let result = check();
        self.reserve.set(reserve);
        result
    }

    /// That part of what is left.
    pub fn share(&self, part: f64) -> usize {
        (self.left() as f64 * part) as usize
    }

    pub fn spend(&self, replays: usize) {
        self.used.set(self.used() + replays);
    }

    pub fn reach(&self, point: &str, changes: usize, missed: usize) {
        let milestone = Milestone { replays: self.used(), point: point.into(), changes, missed };
        self.watch.news.inspect(|tell| tell(&milestone));
        self.milestones.borrow_mut().push(milestone);
    }
}

impl Watch<'_> {
    pub fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }
}

impl<const N: usize> Observer<N> for Watch<'_> {
    fn events(&mut self, _: &World<N>, _: &[Event]) {}

    fn has_seen_enough(&self) -> bool {
        self.is_stopped()
    }
}
