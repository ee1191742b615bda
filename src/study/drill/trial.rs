//! The little that is kept of the replay of one drill.

use std::sync::Arc;

use crate::base::{IdVec, Millis, NodeId, SpecId};
use crate::metrics::{Extras, Report};
use crate::model::{Casualty, Outage, Scenario};
use crate::report::words::counted;
use crate::sim::engine::{Observer, World};
use crate::sim::state::Event;
use crate::study::expect::{self, LossCount, LostWork, Verdict};
use crate::study::{Progress, Variant, replay_with};

#[derive(Clone)]
pub struct Trial {
    pub outage: Outage,
    /// The settings that repeat it.
    pub variant: Variant,
    /// Such as `/rack-2` or `3 nodes`.
    pub lost: String,
    /// How many went at its start.
    pub nodes: usize,
    pub verdicts: Vec<Verdict>,
    pub lost_work: LossCount,
    pub caveats: Vec<String>,
    pub missed_deadlines: usize,
    pub failed: usize,
    /// The application that ends latest beside the replay without the loss, and by how much.
    pub longest_delay: Option<(Arc<str>, Millis)>,
}

impl Trial {
    pub(super) fn new(undisturbed: &Report, outage: Outage, progress: Progress) -> Self {
        let scenario = with(&undisturbed.scenario, &outage);
        let mut departures = Departures { at: outage.at, nodes: Vec::new() };
        let report = replay_with(&scenario, 0, progress, Extras { timeline: false, guests: vec![&mut departures] });
        let latency = report.latency_of(&report.scored_apps().collect::<Vec<_>>());
        Self {
            variant: super::variant(&undisturbed.scenario, &outage),
            lost: departures.name(&scenario, &outage),
            nodes: departures.nodes.len(),
            verdicts: expect::judge(&report),
            lost_work: LostWork::of(&report).count(),
            caveats: report.caveats(),
            missed_deadlines: latency.missed_deadlines,
            failed: latency.failed,
            longest_delay: longest_delay(undisturbed, &report),
            outage,
        }
    }

    /// The scenario that it replayed, given the one without the loss.
    pub fn scenario(&self, undisturbed: &Scenario) -> Scenario {
        with(undisturbed, &self.outage)
    }

    pub fn missed(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(|verdict| !verdict.is_met)
    }

    pub fn is_met(&self) -> bool {
        self.missed().next().is_none()
    }

    /// The verdict with the least to spare.
    pub fn binding(&self) -> Option<&Verdict> {
        Verdict::tightest(&self.verdicts)
    }

    pub fn delay(&self) -> Millis {
        self.longest_delay.as_ref().map_or(Millis::ZERO, |&(_, delay)| delay)
    }

    /// Each figure counts only where those before it are equal.
    pub(super) fn severity(&self) -> [f64; 6] {
        [
            self.missed().count() as f64,
            self.missed().map(|verdict| -verdict.slack()).sum(),
            self.binding().map_or(0.0, |verdict| -verdict.slack()),
            self.failed as f64,
            self.missed_deadlines as f64,
            self.delay().as_seconds(),
        ]
    }
}

/// Of equals, the earliest.
pub fn worst(trials: &[Trial]) -> Option<&Trial> {
    let rank = |trial: &Trial| (trial.severity(), -trial.outage.at.0);
    trials.iter().reduce(|worst, trial| if rank(trial) > rank(worst) { trial } else { worst })
}

fn with(scenario: &Scenario, outage: &Outage) -> Scenario {
    let mut scenario = scenario.clone();
    scenario.cluster.outages.push(outage.clone());
    scenario
}

fn longest_delay(undisturbed: &Report, report: &Report) -> Option<(Arc<str>, Millis)> {
    let mut ends: IdVec<SpecId, Option<Millis>> = IdVec::default();
    for app in undisturbed.scored_apps().filter(|app| app.turnaround().is_some() && !undisturbed.is_pooled_session(app))
    {
        *ends.grow_to(app.spec) = Some(app.ended);
    }
    let delays = report.scored_apps().filter_map(|app| Some((app, app.ended - (*ends.grow_to(app.spec))?)));
    let (app, delay) = delays.max_by_key(|&(_, delay)| delay)?;
    (delay > Millis::ZERO).then(|| (Arc::clone(&app.name), delay))
}

/// The nodes that leave at one time, each with its group's place.
struct Departures {
    at: Millis,
    nodes: Vec<(NodeId, usize)>,
}

impl Departures {
    fn name(&self, scenario: &Scenario, outage: &Outage) -> String {
        match (&outage.failure.lose, self.nodes.last()) {
            (Casualty::Rack, _) if outage.failure.is_rolling => "each rack in turn".into(),
            _ if outage.failure.is_rolling => format!("{} at a time", counted(self.nodes.len(), "node")),
            (Casualty::Rack, Some(&(node, group))) => scenario.cluster.groups[group].racks.name_of(node).into(),
            (Casualty::NamedRack(name) | Casualty::Group(name), Some(_)) => name.clone(),
            _ => counted(self.nodes.len(), "node"),
        }
    }
}

impl<const N: usize> Observer<N> for Departures {
    fn events(&mut self, world: &World<N>, events: &[Event]) {
        for event in events.iter().filter(|_| world.state.now() == self.at) {
            if let &Event::NodeLeft(node) = event {
                self.nodes.push((node, world.state.nodes[node].group));
            }
        }
    }
}
