//! One point to be tuned: its search, and what is known of it before any change.

use std::sync::Arc;

use super::Options;
use super::allowance::Allowance;
use super::condition::{Condition, Days};
use super::outcome::Outcome;
use super::reach::{Proof, proofs};
use super::requirement::{Aim, Requirement};
use super::search::Search;
use super::trials::Trials;
use crate::advice::Change;
use crate::study::replay;
use crate::study::sweep::Grid;

pub struct Problem<'a> {
    pub search: Search<'a>,
    pub proofs: Vec<Proof>,
    pub has_expectations: bool,
    runs: u32,
}

impl<'a> Problem<'a> {
    /// `None` if the point is refused.
    pub fn new(grid: &'a Grid, point: usize, options: &'a Options, allowance: &'a Allowance<'a>) -> Option<Self> {
        let report = replay(&grid.scenario(point).ok()?, 0, allowance.watch.progress);
        allowance.spend(1);
        let trials = Trials::new(allowance, grid.base.with(&grid.variant(point)), &report);
        Some(Self {
            search: Search::new(trials, grid.drills.as_ref(), &options.keep, grid.name(point)),
            has_expectations: !report.scenario.expect.is_empty(),
            runs: options.runs,
            proofs: proofs(report),
        })
    }

    /// Each run of the whole scenario, or of some days.
    pub fn runs(&self, days: &Days) -> Vec<Condition> {
        (0..self.runs).map(|run| Condition { run, days: days.clone(), drill: None }).collect()
    }

    /// Those runs with the settings as they are, as far as the allowance goes.
    pub fn before(&mut self, days: &Days) -> Vec<Arc<Outcome>> {
        self.replayed(&Change::default(), &self.runs(days))
    }

    pub fn replayed(&mut self, change: &Change, conditions: &[Condition]) -> Vec<Arc<Outcome>> {
        let trials = &mut self.search.trials;
        trials.make(&conditions.iter().map(|condition| (change.clone(), condition.clone())).collect::<Vec<_>>());
        conditions.iter().map_while(|condition| trials.outcome(change, condition).cloned()).collect()
    }

    /// Sets the search to the expectations in those runs, or without any to making nobody worse off.
    pub fn aim_at(&mut self, days: &Days) {
        let (before, conditions) = (self.before(days), self.runs(days));
        let mut aim = if self.has_expectations { Aim::expectations(&before) } else { Aim::nobody_worse(&before) };
        if self.loses_work_anyway() {
            aim.0.insert(Requirement::NoLostWork, f64::INFINITY);
        }
        self.search.aim_at(aim, conditions);
    }

    /// Whether the change holds in each of those runs. The search then aims at them.
    pub fn holds_in(&mut self, days: &Days, change: &Change) -> bool {
        self.aim_at(days);
        self.search.holds(change) == Some(true)
    }

    /// Whether some application is rejected whatever the settings are. No leaf may still lose more than it does.
    pub fn loses_work_anyway(&self) -> bool {
        self.proofs.iter().any(|proof| proof.requirements == [Requirement::NoLostWork])
    }

    /// Whether arithmetic shows that no settings meet the stated expectations.
    pub fn is_impossible(&self) -> bool {
        self.proofs.len() > usize::from(self.loses_work_anyway())
    }
}
