//! The remedies for each problem. The sizes of a change come from the moves in the table of Hadoop's settings.

mod admission;
mod limits;
mod locality;
mod nodes;
mod preemption;
mod shares;
mod steps;

use std::sync::Arc;

pub use steps::Remedy;

use super::{Change, Config, Contention, Diagnosis, Problem, Settings};
use crate::hadoop::settings::{Key, Setting, capacity};
use crate::model::{Release, Scenario};

/// A diagnosis, with the settings that it was made under.
struct Case<'a> {
    config: Config<'a>,
    diagnosis: &'a Diagnosis,
    /// Of the diagnosed queue.
    settings: Settings<'a>,
}

/// The remedies of each diagnosis in turn, each once.
pub fn remedies_for(diagnoses: &[Diagnosis], scenario: &Scenario) -> Vec<Remedy> {
    let mut distinct = Vec::new();
    for remedy in diagnoses.iter().flat_map(|diagnosis| diagnosis.remedies(scenario)) {
        if !distinct.contains(&remedy) {
            distinct.push(remedy);
        }
    }
    distinct
}

impl Diagnosis {
    /// The most promising first. Every step is safe on the scenario's release, and on all if it states none.
    pub fn remedies(&self, scenario: &Scenario) -> Vec<Remedy> {
        self.remedies_on(scenario.site.release, scenario)
    }

    /// Whether a remedy is left out only because the scenario does not say which release it runs.
    pub fn needs_a_release(&self, scenario: &Scenario) -> bool {
        let release = scenario.site.release;
        release.stated().is_none()
            && self.remedies_on(Release::new(release.modelled()), scenario).len() > self.remedies(scenario).len()
    }

    fn remedies_on(&self, release: Release, scenario: &Scenario) -> Vec<Remedy> {
        let config = Config::at(scenario, self.time);
        let case = Case { config, diagnosis: self, settings: config.settings(&self.queue) };
        let mut remedies = match &self.problem {
            Problem::SmallPool { sessions } => vec![limits::more_sessions(*sessions)],
            Problem::RunningAppsLimit { user } => case.more_running_apps(user.as_deref()),
            Problem::AmLimit(shortfall) => case.more_ams(*shortfall),
            Problem::UserAmLimit(shortfall) => case.more_ams_for_one_user(*shortfall),
            Problem::UserFactor { needs, maximum_too } => case.more_for_one_user(*needs, *maximum_too),
            Problem::UserShare => vec![case.larger_user_share()],
            Problem::QueueMaximum { queue, limit, total, needs, factor_too } => {
                case.more_for_the_queue(queue, limit.min_each(*total), *total, *needs, *factor_too)
            }
            Problem::NoRoom(contention) => case.more_room(contention),
            Problem::ScaledToZero { group } => vec![case.keep_a_node(group)],
            Problem::LocalityDelay => vec![case.shorter_delays()],
            Problem::SlowGrants => vec![case.faster_grants()],
            Problem::BehindInLine { app } => case.get_ahead(app.as_deref()),
            Problem::AmsCrowdTasks => case.fewer_ams(),
            Problem::SmallShare => case.larger_shares(&[]),
            Problem::Starved { brake, holder } => vec![case.release(*brake, holder.as_deref())],
            Problem::Preempted { total } => vec![case.lower_maximum(&self.queue, *total), case.protect()],
            Problem::ServicePreempted => [vec![case.protect()], case.larger_shares(&[])].concat(),
            Problem::ApplicationLimit { apps } => case.more_applications(*apps),
            Problem::ContainerTooLarge { needed } => vec![case.larger_containers(*needed)],
            Problem::VcoresIgnored => {
                vec![Change::of(capacity::CALCULATOR.key(), capacity::DOMINANT_CALCULATOR).into()]
            }
        };
        remedies.iter_mut().for_each(|remedy| remedy.keep(|step| step.is_safe(release)));
        remedies.retain(|remedy| !remedy.steps.is_empty());
        remedies
    }
}

impl Case<'_> {
    /// A queue that lacks its guarantee should get it back from whoever took it. One that has it needs a larger one.
    /// Where its own applications hold the room, only nodes add any.
    fn more_room(&self, contention: &Contention) -> Vec<Remedy> {
        let Contention { rivals, held_by_others, total, .. } = contention;
        let shares = if rivals.is_empty() && *held_by_others < 0.1 { Vec::new() } else { self.larger_shares(rivals) };
        let restraint = Vec::from_iter(rivals.first().map(|rival| self.restrain(rival, *total)));
        let (preemption, nodes) = (self.more_preemption(contention), vec![self.more_nodes()]);
        let order = match (rivals.is_empty(), contention.is_below_guarantee) {
            (false, true) => [restraint, preemption, shares, nodes],
            (false, false) => [shares, restraint, preemption, nodes],
            (true, _) if *held_by_others > 0.5 => [shares, nodes, restraint, preemption],
            (true, _) => [nodes, shares, restraint, preemption],
        };
        order.concat()
    }

    fn leaf(&self) -> &str {
        &self.diagnosis.queue
    }

    fn label(&self) -> &str {
        &self.diagnosis.label
    }

    /// The diagnosed queue's key for `setting`, or for its counterpart in this scheduler.
    fn key(&self, setting: &'static Setting) -> Key {
        self.key_of(setting, self.leaf())
    }

    /// Another queue's. Those that hold room are leaves, and the others that advice touches are their ancestors.
    fn key_of(&self, setting: &'static Setting, path: &str) -> Key {
        let holders: &[Arc<str>] = match &self.diagnosis.problem {
            Problem::NoRoom(contention) => &contention.rivals,
            Problem::Starved { holder, .. } => holder.as_slice(),
            _ => &[],
        };
        let is_leaf = path == self.leaf() || holders.iter().any(|holder| **holder == *path);
        self.config.key(setting, path, self.label(), is_leaf)
    }
}
