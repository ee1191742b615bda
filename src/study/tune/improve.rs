//! With no expectations: looks for changes that help some leaf and leave nobody worse off.
//!
//! It sets the search one goal after another, each a little beyond what a leaf has, until one is not met.

use std::sync::Arc;

use super::condition::Days;
use super::outcome::{Gap, Outcome};
use super::problem::Problem;
use super::requirement::{Requirement, ranges};
use super::search::Effort;
use crate::advice::Change;
use crate::base::Order;

const MOST_LEAVES: usize = 8;
/// By about which share of its turnaround a leaf must gain in every run, at the first goal and at each later one.
const GAINS: [f64; 4] = [0.05, 0.15, 0.15, 0.15];
const REPLAYS_FOR_A_GOAL: usize = 40;
/// A smaller change is preferred as long as it keeps this part of each gain.
const KEPT: f64 = 0.8;

impl Problem<'_> {
    pub fn improve(&mut self, days: &Days) -> Change {
        self.aim_at(days);
        let (before, mut change) = (self.before(days), Change::default());
        for (requirement, today) in wishes(&before) {
            let (mut reached, mut allowed) = (today, self.search.aim.0[&requirement]);
            for gain in GAINS {
                let replays = REPLAYS_FOR_A_GOAL.min(self.search.trials.allowance.share(0.2));
                self.search.aim.0.insert(requirement.clone(), (reached - gain).max(0.0));
                let effort = Effort { is_quiet: true, ..Effort::of(replays) };
                let Ok(better) = self.search.find(std::slice::from_ref(&change), effort) else { break };
                reached = ranges(&self.replayed(&better, &self.runs(days))).get(&requirement).map_or(0.0, |own| own.1);
                (change, allowed) = (better, today - KEPT * (today - reached));
                self.search.announce(&change, 0);
            }
            self.search.aim.0.insert(requirement, allowed);
        }
        change
    }
}

/// What could be better, with its gap in the best of the runs. Lost and late work comes first, then the slowest leaves.
fn wishes(before: &[Arc<Outcome>]) -> Vec<(Requirement, f64)> {
    let (ranges, gaps) = (ranges(before), before.iter().take(1).flat_map(|first| &first.gaps));
    let mut gaps: Vec<&Gap> = gaps.filter(|gap| !gap.leads.leaves.is_empty()).collect();
    gaps.order_by_key(|gap| (matches!(gap.requirement, Requirement::Pace(_)), -gap.leads.time_lost.0));
    let wishes = gaps.into_iter().map(|gap| (gap.requirement.clone(), ranges[&gap.requirement].0));
    wishes.filter(|&(_, today)| today > 0.0).take(MOST_LEAVES).collect()
}
