//! What does a loss of nodes do at the worst moment, and how many spare nodes cover it?

mod moments;
mod spares;
mod tables;
mod trial;
mod verdict;

pub use trial::Trial;

use self::spares::Spares;
use super::expect::{self, Verdict};
use super::replays::pool;
use super::{Base, Progress, Variant, replay};
use crate::base::{Millis, Order};
use crate::metrics::Report;
use crate::model::{Failure, Outage, Scenario};
use crate::scenario::{check_failure, written_outages};

/// One failure, to be tried at many moments.
#[derive(Clone, Debug, PartialEq)]
pub struct Drills {
    pub failure: Failure,
    /// The time between the moments that are evenly spaced. Without it, the length of the replay decides.
    pub every: Option<Millis>,
}

impl Drills {
    /// Why this cluster cannot have the failure, if it cannot.
    pub fn check(&self, scenario: &Scenario) -> Result<(), String> {
        check_failure(&self.failure, &scenario.cluster.groups)
    }

    /// The settings that make each drill, those that are likeliest to hurt first.
    ///
    /// It replays the scenario to find the moments, so other nodes or settings have other drills. Only a scenario that
    /// passes its own drills passes `queuecast drill`.
    pub fn variants(&self, scenario: &Scenario, progress: Progress) -> Vec<Variant> {
        self.outages(&replay(scenario, 0, progress)).iter().map(|outage| variant(scenario, outage)).collect()
    }

    /// The first drill that misses a stated expectation, or else the worst. `undisturbed` is the scenario's first run.
    pub fn decisive(&self, undisturbed: &Report, progress: Progress) -> Option<Trial> {
        let mut trials = Vec::new();
        for outage in self.outages(undisturbed) {
            let trial = Trial::new(undisturbed, outage, progress);
            if trial.missed().any(|verdict| !verdict.is_implied) {
                return Some(trial);
            }
            trials.push(trial);
        }
        trial::worst(&trials).cloned()
    }
}

/// The scenario's own outages stay.
fn variant(scenario: &Scenario, outage: &Outage) -> Variant {
    Variant(vec![("cluster.outages".into(), written_outages(scenario.cluster.outages.iter().chain([outage])))])
}

pub struct Drill<'a> {
    base: &'a Base,
    drills: &'a Drills,
    undisturbed: Report,
    /// Of the replay without the loss.
    verdicts: Vec<Verdict>,
    /// In order of time. There is at least one.
    trials: Vec<Trial>,
    /// Only if they are wanted and needed.
    spares: Option<Spares>,
    backtest: Option<String>,
}

impl<'a> Drill<'a> {
    pub fn new(
        base: &'a Base,
        scenario: &Scenario,
        drills: &'a Drills,
        finds_spares: bool,
        progress: Progress,
    ) -> Self {
        let undisturbed = replay(scenario, 0, progress);
        let mut outages = drills.outages(&undisturbed);
        outages.order_by_key(|outage| outage.at);
        let trials = pool::map(&outages, |outage| Trial::new(&undisturbed, outage.clone(), progress));
        let backtest = base.backtest_from(&undisturbed).or_else(|| base.backtest(progress));
        let mut drill =
            Self { base, drills, verdicts: expect::judge(&undisturbed), undisturbed, trials, spares: None, backtest };
        if finds_spares && !drill.is_survived() {
            drill.spares = Spares::find(base, scenario, drills, progress);
        }
        drill
    }

    /// Whether every expectation is met without the loss, and with it at every moment.
    pub fn is_survived(&self) -> bool {
        self.verdicts.iter().all(|verdict| verdict.is_met) && self.worst().is_met()
    }

    pub fn worst(&self) -> &Trial {
        trial::worst(&self.trials).expect("there is at least one moment")
    }
}
