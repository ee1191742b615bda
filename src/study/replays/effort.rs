//! What replays cost, by counted work. The clock never decides, so every machine gives the same answer.

use crate::metrics::Report;
use crate::model::Scenario;
use crate::sim::engine::{Observer, World};
use crate::sim::state::Event;

/// What `run` spends on cures unasked, in containers: under a second of one core.
const BUDGET: u64 = 400_000;
/// What reading and reporting each of these costs, in containers.
const APPLICATION: u64 = 5;
const NODE: u64 = 5;
const QUEUE: u64 = 30;
/// A change that takes this many times the work, and at least so many containers, only makes tasks kill each other.
const RUNAWAY_FACTOR: u64 = 4;
const RUNAWAY_LEAST: u64 = 20_000;

/// How many more replays of this size `run` makes unasked.
pub fn affordable_replays(report: &Report) -> usize {
    (BUDGET / work(report).max(1)) as usize
}

/// About what one replay will take, before any has been made.
pub fn planned_work(scenario: &Scenario) -> u64 {
    scenario.workload.apps.iter().map(|spec| spec.plan.tasks() + APPLICATION).sum()
}

/// Tasks count even if they never ran, as a cure may let them.
fn work(report: &Report) -> u64 {
    let containers = report.apps.iter().map(|app| report.spec(app).plan.tasks().max(app.containers.into()));
    containers.map(|count| count + APPLICATION).sum::<u64>()
        + NODE * report.fleet.nodes.peak as u64
        + QUEUE * report.queues.len() as u64
}

/// Stops a replay that grants far more containers than the unchanged one did.
#[derive(Clone, Copy)]
pub struct GrantLimit {
    left: u64,
}

impl GrantLimit {
    pub fn beside(report: &Report) -> Self {
        Self { left: (work(report) * RUNAWAY_FACTOR).max(RUNAWAY_LEAST) }
    }

    pub fn is_reached(&self) -> bool {
        self.left == 0
    }
}

impl<const N: usize> Observer<N> for GrantLimit {
    fn events(&mut self, _: &World<N>, events: &[Event]) {
        let grants = events.iter().filter(|event| matches!(event, Event::Granted(_))).count();
        self.left = self.left.saturating_sub(grants as u64);
    }

    fn has_seen_enough(&self) -> bool {
        self.is_reached()
    }
}
