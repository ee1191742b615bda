//! Where no settings meet every expectation: the nearest that were found, and what stands in the way of the rest.

use std::collections::BTreeSet;
use std::mem::replace;

use super::outcome::Outcome;
use super::problem::Problem;
use super::requirement::{Aim, Requirement, ranges};
use super::search::{Effort, Search};
use crate::advice::Change;
use crate::base::Order;

/// So many of the nearest by distance are compared, and so many of those that miss the fewest.
const FINALISTS: usize = 4;
/// The answer may be made smaller at this cost to a gap that stays open anyway.
const LEEWAY: f64 = 0.03;
/// So many missed expectations are each searched for by itself, with so many replays.
const MOST_ALONE: usize = 3;
const ALONE_REPLAYS: usize = 64;

pub struct Obstacle {
    pub requirement: Requirement,
    pub kind: Kind,
}

pub enum Kind {
    /// Arithmetic shows it, by itself or together with these others.
    Impossible {
        with: Vec<Requirement>,
        reason: String,
    },
    /// Some settings meet it, and the best of those miss these instead.
    Conflict(Vec<Requirement>),
    /// The first run meets it, and another run or a drill does not.
    Unsteady,
    NotFound,
}

impl Problem<'_> {
    /// `ranked` is what the failed search left. From here on the aim allows what the result misses.
    pub fn nearest(&mut self, ranked: &[Change]) -> Change {
        let change = self.finalist(ranked);
        let conditions = self.search.conditions.clone();
        let active = self.replayed(&change, &conditions[..self.search.active]);
        let gaps = ranges(&self.replayed(&change, &conditions));
        let allowed = |(requirement, (_, worst)): (&Requirement, &(f64, f64))| (requirement.clone(), worst + LEEWAY);
        let missed = active.iter().flat_map(|outcome| self.search.aim.missed(outcome));
        let missed: BTreeSet<_> = missed.map(|gap| gap.requirement.clone()).filter(Requirement::is_stated).collect();
        self.search.aim.0.extend(gaps.iter().filter(|(requirement, _)| missed.contains(requirement)).map(allowed));
        // The others should still hold in every run.
        let effort = Effort { is_quiet: true, ..Effort::of(self.search.trials.allowance.share(0.2)) };
        self.search.find(std::slice::from_ref(&change), effort).unwrap_or_else(|_| {
            // The search may have added drills to the conditions.
            let gaps = ranges(&self.replayed(&change, &self.search.conditions.clone()));
            let stated = gaps.iter().filter(|(requirement, _)| requirement.is_stated());
            self.search.aim.0.extend(stated.map(allowed));
            change
        })
    }

    /// For each requirement that `change` misses under `aim`, which is the one that nothing has relaxed.
    pub fn obstacles(&mut self, change: &Change, aim: &Aim) -> Vec<Obstacle> {
        let outcomes = self.replayed(change, &self.search.conditions.clone());
        let missed_in = |outcome| aim.missed(outcome).map(|gap| gap.requirement.clone());
        let missed: BTreeSet<_> = outcomes.iter().flat_map(|outcome| missed_in(outcome)).collect();
        let mut searches = 0..MOST_ALONE;
        let obstacle = |requirement: Requirement| {
            let proof = self.proofs.iter().find(|proof| proof.requirements.contains(&requirement));
            let kind = match proof {
                Some(proof) => Kind::Impossible {
                    with: proof.requirements.iter().filter(|&other| *other != requirement).cloned().collect(),
                    reason: proof.reason.clone(),
                },
                None if missed_in(&outcomes[0]).all(|other| other != requirement) => Kind::Unsteady,
                None => {
                    if self.search.price_of(&requirement, aim).is_none() && searches.next().is_some() {
                        self.search.for_alone(&requirement, change, aim);
                    }
                    self.search.price_of(&requirement, aim).map_or(Kind::NotFound, Kind::Conflict)
                }
            };
            Obstacle { requirement, kind }
        };
        missed.into_iter().map(obstacle).collect()
    }

    /// The one that misses the fewest expectations and by the least, of those that win at nobody's cost.
    fn finalist(&mut self, ranked: &[Change]) -> Change {
        let standing = |aim: &Aim, outcome: &Outcome| {
            let is_unfair = aim.missed(outcome).any(|gap| !gap.requirement.is_stated());
            let loses_work = aim.missed(outcome).any(|gap| gap.requirement == Requirement::NoLostWork);
            (is_unfair, loses_work, aim.missed(outcome).count(), (aim.distance(outcome) * 1e6) as i64)
        };
        let (search, mut by_count) = (&self.search, ranked.to_vec());
        by_count.order_by_cached_key(|change| {
            let outcome = search.trials.outcome(change, &search.conditions[0]);
            (outcome.is_none(), outcome.map(|outcome| standing(&search.aim, outcome)))
        });
        let finalists = [ranked, &by_count].into_iter().flat_map(|changes| changes.iter().take(FINALISTS).cloned());
        let active = self.search.conditions[..self.search.active].to_vec();
        let judged = [Change::default()].into_iter().chain(finalists).filter_map(|change| {
            let outcomes = self.replayed(&change, &active);
            Some((outcomes.iter().map(|outcome| standing(&self.search.aim, outcome)).max()?, change))
        });
        judged.min_by_key(|(standing, _)| *standing).map(|(_, change)| change).unwrap_or_default()
    }
}

impl Search<'_> {
    /// What the best of the settings that meet `requirement` in the first run miss instead.
    fn price_of(&self, requirement: &Requirement, aim: &Aim) -> Option<Vec<Requirement>> {
        let changes = self.trials.changes(&self.conditions[0]);
        let outcomes = changes.iter().filter_map(|change| self.trials.outcome(change, &self.conditions[0]));
        let meeting = outcomes.filter(|outcome| aim.missed(outcome).all(|gap| gap.requirement != *requirement));
        let best = meeting.min_by(|a, b| aim.distance(a).total_cmp(&aim.distance(b)))?;
        Some(aim.missed(best).map(|gap| gap.requirement.clone()).collect())
    }

    /// Tries settings for one requirement, in the first run and at any cost to the others but lost work.
    fn for_alone(&mut self, requirement: &Requirement, start: &Change, aim: &Aim) {
        let count = self.trials.tunables.config().scenario.expect.len();
        let others = (0..count).map(Requirement::Expectation).filter(|other| other != requirement);
        let lost = aim.0.iter().filter(|(own, _)| matches!(own, Requirement::Done(_) | Requirement::NoLostWork));
        let alone = others.map(|other| (other, f64::INFINITY)).chain(lost.map(|(own, &most)| (own.clone(), most)));
        let first = vec![self.conditions[0].clone()];
        let all = (replace(&mut self.conditions, first), replace(&mut self.active, 1), self.drills.take());
        self.aim = Aim(alone.collect());
        _ = self.find(std::slice::from_ref(start), Effort { is_quiet: true, ..Effort::of(ALONE_REPLAYS) });
        (self.aim, (self.conditions, self.active, self.drills)) = (aim.clone(), all);
    }
}
