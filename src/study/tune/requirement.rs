//! What an answer must do, and how far a replay is from it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::outcome::{Gap, Outcome};
use crate::metrics::table::{app, latency, summary};
use crate::metrics::{AppRecord, Measure, Metric, Report};
use crate::model::{Expectation, Scenario, Scope};

/// Applications without an expectation are starved if their mean turnaround grows beyond this multiple and these seconds.
pub const STARVED_FACTOR: f64 = 2.0;
const STARVED_SECONDS: f64 = 30.0;
/// Any change moves every mean a little, even one that the runs agree on. This is about the share that it moves by.
const LEAF_NOISE: f64 = 0.01;
const USER_NOISE: f64 = 0.05;
/// What a requirement adds to the distance by being missed at all, however narrowly.
const MISS: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Requirement {
    /// By its place in the scenario.
    Expectation(usize),
    /// It is implied by any expectation.
    NoLostWork,
    /// These two are about a leaf: its lost applications, and its mean turnaround.
    Done(Arc<str>),
    Pace(Arc<str>),
    /// These two are about those of a leaf's applications that no expectation watches: how many are late, and their
    /// mean turnaround.
    OnTime(Arc<str>),
    NotStarved(Arc<str>),
    /// The mean turnaround of one user in a leaf.
    UserPace(Arc<str>, Arc<str>),
}

/// The gap that each requirement may have. One that is not listed may have none if it is stated, and otherwise any.
#[derive(Clone, Debug, Default)]
pub struct Aim(pub BTreeMap<Requirement, f64>);

impl Requirement {
    /// Whether the operator asked for it. The others keep the search from winning at somebody's cost.
    pub fn is_stated(&self) -> bool {
        matches!(self, Self::Expectation(_) | Self::NoLostWork)
    }

    pub fn is_written(&self) -> bool {
        matches!(self, Self::Expectation(_))
    }
}

impl Aim {
    /// Every expectation, while no leaf loses more work than in the `unchanged` runs, and no application is starved or
    /// made late unless an expectation of its own allows it.
    pub fn expectations(unchanged: &[Arc<Outcome>]) -> Self {
        let allowed = ranges(unchanged).into_iter().filter_map(|(requirement, (_, worst))| {
            let allowed = match requirement {
                Requirement::Done(_) | Requirement::OnTime(_) => worst,
                Requirement::NotStarved(_) => Gap::of_pace(Gap::pace(worst) * STARVED_FACTOR + STARVED_SECONDS),
                _ => return None,
            };
            Some((requirement, allowed))
        });
        Self(allowed.collect())
    }

    /// No leaf and no user is worse off than in the worst of the `unchanged` runs, but for noise.
    pub fn nobody_worse(unchanged: &[Arc<Outcome>]) -> Self {
        let allowed = ranges(unchanged).into_iter().map(|(requirement, (best, worst))| {
            let noise = match requirement {
                Requirement::Pace(_) => LEAF_NOISE + (worst - best) / 4.0,
                Requirement::UserPace(..) => USER_NOISE + (worst - best),
                _ => 0.0,
            };
            (requirement, worst + noise)
        });
        Self(allowed.collect())
    }

    /// By how much the gap is larger than it may be. It is zero only if the requirement is met.
    pub fn excess(&self, gap: &Gap) -> f64 {
        let usual = if gap.requirement.is_stated() { 0.0 } else { f64::INFINITY };
        let allowed = self.0.get(&gap.requirement).copied().unwrap_or(usual);
        if gap.size > allowed { gap.size - allowed + MISS } else { 0.0 }
    }

    pub fn distance(&self, outcome: &Outcome) -> f64 {
        self.missed(outcome).map(|gap| self.excess(gap)).sum::<f64>().abs()
    }

    pub fn missed<'a>(&self, outcome: &'a Outcome) -> impl Iterator<Item = &'a Gap> {
        outcome.gaps.iter().filter(|gap| self.excess(gap) > 0.0)
    }
}

/// The least and the most gap of each requirement over some runs.
pub fn ranges(runs: &[Arc<Outcome>]) -> BTreeMap<Requirement, (f64, f64)> {
    let mut ranges = BTreeMap::new();
    for gap in runs.iter().flat_map(|run| &run.gaps) {
        let (least, most) = ranges.entry(gap.requirement.clone()).or_insert((gap.size, gap.size));
        (*least, *most) = (gap.size.min(*least), gap.size.max(*most));
    }
    ranges
}

/// Tells whether an expectation says how long an application may take. A time of the whole cluster does not, as a
/// small queue can starve without moving it.
pub fn watched(report: &Report) -> impl Fn(&AppRecord) -> bool {
    let rules = || report.scenario.expect.iter();
    let is_timed = |rule: &&Expectation| rule.scope != Scope::Summary && is_about_turnaround(rule, &report.scenario);
    let timed: Vec<_> = rules().filter(is_timed).collect();
    let deadlines: Vec<_> = rules().filter(|rule| is_about_deadlines(rule)).collect();
    move |app| {
        timed
            .iter()
            .chain(deadlines.iter().filter(|_| app.due.is_some()))
            .any(|rule| report.is_in_scope(app, &rule.scope))
    }
}

pub fn is_about_deadlines(rule: &Expectation) -> bool {
    rule.metric == summary::MISSED_DEADLINES.name
}

pub fn is_about_turnaround(rule: &Expectation, scenario: &Scenario) -> bool {
    let metrics = [
        app::TURNAROUND,
        app::SLOWDOWN,
        latency::TURNAROUND_P50,
        latency::TURNAROUND_P95,
        latency::TURNAROUND_MAX,
        latency::TURNAROUND_MEAN,
        latency::SLOWDOWN_P95,
    ];
    is_one_of(&metrics, rule, scenario)
}

/// By name, since the summary and the queues have metrics that are alike.
pub fn is_one_of(metrics: &[&Metric], rule: &Expectation, scenario: &Scenario) -> bool {
    let measure = Measure::named(&rule.metric, &rule.scope, scenario);
    measure.is_some_and(|measure| metrics.iter().any(|metric| metric.name == measure.metric.name))
}
