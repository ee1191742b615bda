//! Looks for settings that reach an aim, always going on from the most promising candidate so far.
//!
//! A candidate is first replayed under one condition. Only one that passes meets the others, and a condition that
//! then fails it is from there on put to every promising candidate.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::condition::Condition;
use super::keep::Keep;
use super::outcome::Outcome;
use super::requirement::Aim;
use super::steps::{self, Ranked};
use super::trials::{Trial, Trials};
use crate::advice::Change;
use crate::base::Order;
use crate::study::drill::Drills;
use crate::study::replays::pool;

/// How many steps from one candidate, or conditions for one, are replayed before the search looks at the results.
const BATCH: usize = 8;
/// A candidate's distance counts for this much more with each batch of steps that has been taken from it, and with
/// each of its edits.
const PER_BATCH: f64 = 0.12;
const PER_EDIT: f64 = 0.02;
/// A step that does not help starts as if so many more batches had been taken from it than from where it came.
const SETBACK: u32 = 2;
/// A step helps if it leaves at most this part of the distance.
const HELPS: f64 = 0.98;
/// What a step's rank grows by each time that it does not help.
const DISAPPOINTMENT: f64 = 0.8;

pub struct Search<'a> {
    pub trials: Trials<'a>,
    pub aim: Aim,
    /// Those that have failed some candidate come first, and `active` counts them. The very first always counts.
    pub conditions: Vec<Condition>,
    pub active: usize,
    /// Each candidate has its own moments for these. One joins the conditions only when it has failed a candidate.
    pub drills: Option<&'a Drills>,
    keep: &'a Keep,
    /// The name of the point, for the progress.
    point: String,
    disappointments: HashMap<Change, u32>,
}

/// How far a search may go.
#[derive(Clone, Copy)]
pub struct Effort {
    pub replays: usize,
    pub most_edits: usize,
    /// Whether its aim is not the operator's, so that its progress would mean nothing to them.
    pub is_quiet: bool,
}

struct Candidate {
    change: Change,
    /// The largest that it has shown, and under which condition.
    distance: f64,
    worst: Condition,
    /// How many of the active conditions it has met.
    tested: usize,
    batches: u32,
}

impl Effort {
    pub fn of(replays: usize) -> Self {
        Self { replays, most_edits: usize::MAX, is_quiet: false }
    }
}

impl Candidate {
    fn promise(&self) -> f64 {
        let edits = self.change.0.len() as f64;
        (self.distance + 0.01) * (1.0 + PER_BATCH * f64::from(self.batches)) * (1.0 + PER_EDIT * edits)
    }
}

impl<'a> Search<'a> {
    pub fn new(trials: Trials<'a>, drills: Option<&'a Drills>, keep: &'a Keep, point: String) -> Self {
        let (aim, conditions) = (Aim::default(), vec![Condition::default()]);
        Self { trials, aim, conditions, active: 1, drills, keep, point, disappointments: HashMap::new() }
    }

    /// It still knows which of the conditions are active, if they are the same ones.
    pub fn aim_at(&mut self, aim: Aim, conditions: Vec<Condition>) {
        self.aim = aim;
        let runs = |all: &[Condition]| all.iter().filter(|own| own.drill.is_none()).cloned().collect::<HashSet<_>>();
        if runs(&conditions) != runs(&self.conditions) {
            (self.conditions, self.active) = (conditions, 1);
        }
    }

    /// Whether the change reaches the aim under every condition. `None` if the allowance ends first.
    pub fn holds(&mut self, change: &Change) -> Option<bool> {
        let active: Vec<_> = self.conditions[..self.active].iter().map(|own| (change.clone(), own.clone())).collect();
        self.trials.make(&active).then_some(())?;
        if active.iter().all(|(_, own)| self.distance(change, own) == 0.0) { self.confirm(change) } else { Some(false) }
    }

    /// A change that reaches the aim under every condition, or else those that came nearest, the best first.
    pub fn find(&mut self, starts: &[Change], effort: Effort) -> Result<Change, Vec<Change>> {
        let (allowance, first) = (self.trials.allowance, self.conditions[0].clone());
        let end = allowance.used().saturating_add(effort.replays);
        let mut seen = HashSet::new();
        let starts: Vec<_> = starts.iter().filter(|&start| seen.insert(start.clone())).cloned().collect();
        self.trials.make(&under(&starts, &first));
        let mut open: Vec<_> = starts.into_iter().filter_map(|start| self.candidate(start, &first, 0)).collect();
        let (mut closed, mut record) = (Vec::new(), f64::INFINITY);
        while let Some(mut best) = take_best(&mut open) {
            let can_go_on = if best.tested < self.active {
                self.examine(&mut best)
            } else if best.distance == 0.0 {
                match self.confirm(&best.change) {
                    Some(true) => {
                        if !effort.is_quiet {
                            self.announce(&best.change, 0);
                        }
                        return Ok(best.change);
                    }
                    known => known.is_some(),
                }
            } else {
                if best.distance < record * HELPS && !effort.is_quiet {
                    record = best.distance;
                    let outcome = self.trials.outcome(&best.change, &best.worst);
                    self.announce(&best.change, outcome.map_or(0, |outcome| self.aim.missed(outcome).count()));
                }
                let has_effort = allowance.used() < end && allowance.left() > 0;
                match has_effort.then(|| self.expand(&mut best, &mut seen, effort.most_edits)) {
                    Some(Some(found)) => open.extend(found),
                    Some(None) => {
                        closed.push(best);
                        continue;
                    }
                    None => {}
                }
                has_effort
            };
            open.push(best);
            if !can_go_on {
                break;
            }
        }
        closed.extend(open);
        closed.order_by(|a, b| a.distance.total_cmp(&b.distance));
        Err(closed.into_iter().map(|candidate| candidate.change).collect())
    }

    /// Whether a change that passes the active conditions passes the others too. One that fails it becomes active.
    /// `None` if the allowance ends first.
    pub fn confirm(&mut self, change: &Change) -> Option<bool> {
        let others = self.conditions[self.active..].to_vec();
        let mut failed = self.one_that_fails(change, &others)?;
        if let (None, Some(drills)) = (&failed, self.drills) {
            let own = self.trials.drills(drills, change, &self.conditions[0].days)?;
            failed = self.one_that_fails(change, &own)?;
        }
        let Some(failed) = failed else { return Some(true) };
        if !self.conditions[..self.active].contains(&failed) {
            let others = others.into_iter().filter(|other| *other != failed);
            self.conditions.splice(self.active.., [failed.clone()].into_iter().chain(others));
            self.active += 1;
        }
        Some(false)
    }

    /// The worst of the first batch that has a failure. The outer `None` means that the allowance ended.
    fn one_that_fails(&mut self, change: &Change, conditions: &[Condition]) -> Option<Option<Condition>> {
        let trials: Vec<_> = conditions.iter().map(|own| (change.clone(), own.clone())).collect();
        for from in (0..trials.len()).step_by(BATCH) {
            let (batch, next) = trials[from..].split_at(BATCH.min(trials.len() - from));
            self.trials.make_with(batch, next).then_some(())?;
            let distances = batch.iter().map(|(_, condition)| (self.distance(change, condition), condition));
            let (distance, worst) = distances.reduce(|worst, other| if other.0 > worst.0 { other } else { worst })?;
            if distance > 0.0 {
                return Some(Some(worst.clone()));
            }
        }
        Some(None)
    }

    /// It is infinite for a change that is refused or has not been replayed.
    pub fn distance(&self, change: &Change, condition: &Condition) -> f64 {
        self.trials.outcome(change, condition).map_or(f64::INFINITY, |outcome| self.aim.distance(outcome))
    }

    fn candidate(&self, change: Change, condition: &Condition, batches: u32) -> Option<Candidate> {
        let distance = Some(self.distance(&change, condition)).filter(|distance| distance.is_finite())?;
        Some(Candidate { change, distance, worst: condition.clone(), tested: 0, batches })
    }

    /// Replays it under the active conditions, and says whether the allowance allowed that.
    fn examine(&mut self, candidate: &mut Candidate) -> bool {
        let conditions = &self.conditions[candidate.tested..self.active];
        let trials: Vec<_> = conditions.iter().map(|own| (candidate.change.clone(), own.clone())).collect();
        if !self.trials.make(&trials) {
            return false;
        }
        for (change, condition) in trials {
            let distance = self.distance(&change, &condition);
            if distance > candidate.distance {
                (candidate.distance, candidate.worst) = (distance, condition);
            }
        }
        candidate.tested = self.active;
        true
    }

    /// Takes the next batch of steps from a candidate, and then those that help together. `None` if none is left.
    fn expand(&mut self, from: &mut Candidate, seen: &mut HashSet<Change>, most: usize) -> Option<Vec<Candidate>> {
        let outcome = Arc::clone(self.trials.outcome(&from.change, &from.worst)?);
        let (mut steps, mut trials) = (Vec::new(), Vec::new());
        for (_, step) in self.ranked(&from.change, &outcome) {
            let change = self.trials.tunables.normal(from.change.clone().and(step.clone()));
            let trial = (change, from.worst.clone());
            if self.is_allowed(&trial.0, most) && !seen.contains(&trial.0) && !trials.contains(&trial) {
                steps.push(step);
                trials.push(trial);
            }
            if trials.len() == BATCH + pool::width() {
                break;
            }
        }
        let (batch, next) = trials.split_at(trials.len().min(BATCH));
        batch.first()?;
        self.trials.make_with(batch, next);
        from.batches += 1;

        let distances = batch.iter().map(|(change, condition)| self.distance(change, condition));
        let (mut helpful, others): (Vec<_>, Vec<_>) =
            distances.zip(steps).partition(|&(distance, _)| distance <= from.distance * HELPS);
        others.into_iter().for_each(|(_, step)| *self.disappointments.entry(step).or_default() += 1);
        helpful.order_by(|a, b| a.0.total_cmp(&b.0));
        let is_solved = helpful.first().is_some_and(|&(distance, _)| distance == 0.0);
        let helpful: Vec<_> = helpful.into_iter().map(|(_, step)| step).filter(|_| !is_solved).collect();
        let joined = [2, helpful.len()].into_iter().filter_map(|count| helpful.get(..count)).map(|steps| {
            self.trials.tunables.normal(from.change.clone().and(steps::together(&self.trials.tunables, steps)))
        });
        let joined: Vec<_> = joined.filter(|change| self.is_allowed(change, most) && !seen.contains(change)).collect();
        self.trials.make(&under(&joined, &from.worst));

        let changes = batch.iter().map(|(change, _)| change.clone()).chain(joined);
        let found = changes.filter(|change| seen.insert(change.clone())).filter_map(|change| {
            let mut found = self.candidate(change, &from.worst, 0)?;
            found.batches = if found.distance <= from.distance * HELPS { 0 } else { from.batches + SETBACK };
            // A step with no effect leads to nothing that its start does not.
            Some(found).filter(|found| found.distance != from.distance)
        });
        Some(found.collect())
    }

    fn ranked(&self, change: &Change, outcome: &Outcome) -> Vec<Ranked> {
        let Ok(scenario) = self.trials.draft_with(change).validate() else { return Vec::new() };
        let mut gaps: Vec<_> = self.aim.missed(outcome).collect();
        gaps.order_by(|a, b| self.aim.excess(b).total_cmp(&self.aim.excess(a)));
        let mut steps = steps::from(&self.trials.tunables.under(scenario), &gaps);
        for (rank, step) in &mut steps {
            step.0.retain(|edit| !self.keep.protects(edit, &self.trials.tunables));
            *rank += DISAPPOINTMENT * f64::from(self.disappointments.get(step).copied().unwrap_or_default());
        }
        steps.order_by(|a, b| a.0.total_cmp(&b.0));
        steps
    }

    fn is_allowed(&self, change: &Change, most_edits: usize) -> bool {
        change.0.len() <= most_edits && self.trials.tunables.is_sound(change)
    }

    pub fn announce(&self, change: &Change, missed: usize) {
        self.trials.allowance.reach(&self.point, change.0.len(), missed);
    }
}

pub fn under(changes: &[Change], condition: &Condition) -> Vec<Trial> {
    changes.iter().map(|change| (change.clone(), condition.clone())).collect()
}

/// Of equals, the one that came first.
fn take_best(open: &mut Vec<Candidate>) -> Option<Candidate> {
    let place = (0..open.len()).min_by(|&a, &b| open[a].promise().total_cmp(&open[b].promise()))?;
    Some(open.remove(place))
}
