//! The settings that are in force at one time, and the keys that would change them.

use std::sync::Arc;

use crate::base::{Millis, QueuePath, Resources};
use crate::hadoop::settings::{Key, Setting, capacity as capacity_keys, fair as fair_keys};
use crate::hadoop::{SchedulerKind, in_brackets};
use crate::model::capacity::{self, CapacitySettings, QueueKind};
use crate::model::fair::{self, FairSettings};
use crate::model::{Queues, Scenario};

#[derive(Clone, Copy)]
pub struct Config<'a> {
    pub scenario: &'a Scenario,
    /// After the refreshes up to that time.
    pub queues: &'a Queues,
}

/// A scheduler's settings and one queue's.
pub enum Settings<'a> {
    Capacity(&'a CapacitySettings, Arc<capacity::QueueSettings>),
    Fair(&'a FairSettings, Arc<fair::QueueSettings>),
}

impl<'a> Config<'a> {
    pub fn at(scenario: &'a Scenario, time: Millis) -> Self {
        let refresh = scenario.changes.iter().rev().find(|change| change.at <= time);
        Self { scenario, queues: refresh.map_or(&scenario.queues, |change| &change.queues) }
    }

    pub fn scheduler(self) -> SchedulerKind {
        match self.queues {
            Queues::Capacity(_) => SchedulerKind::Capacity,
            Queues::Fair(_) => SchedulerKind::Fair,
        }
    }

    /// The row of this scheduler that does the job of `setting`, or else `setting` itself.
    pub fn own(self, setting: &'static Setting) -> &'static Setting {
        setting.under(self.scheduler()).unwrap_or(setting)
    }

    /// A queue that is created on demand has its template's. One that a refresh removed has its parent's.
    pub fn settings(self, path: &str) -> Settings<'a> {
        match self.queues {
            Queues::Capacity(all) => Settings::Capacity(all, capacity_queue(all, QueuePath(path))),
            Queues::Fair(all) => Settings::Fair(all, all.queue(path)),
        }
    }

    /// The key that decides `setting` for a queue. One that is created on demand has it from a template or a default.
    pub fn key(self, setting: &'static Setting, path: &str, label: &str, is_leaf: bool) -> Key {
        let setting = self.own(setting);
        let nearest = QueuePath(path).lineage().enumerate().find(|&(_, ancestor)| self.is_declared(ancestor));
        let Some((depth @ 1.., QueuePath(creator))) = nearest else { return setting.in_partition(path, label) };
        match self.settings(creator) {
            Settings::Capacity(_, parent) => {
                let owner = match parent.kind {
                    QueueKind::Managed { .. } => QueuePath(creator).child(capacity_keys::MANAGED_TEMPLATE),
                    QueueKind::Flexible { .. } => {
                        let template =
                            if is_leaf { capacity_keys::LEAF_TEMPLATE } else { capacity_keys::PARENT_TEMPLATE };
                        // A `*` stands for each level that is itself created on demand.
                        (1..depth)
                            .map(|_| "*")
                            .chain([template])
                            .fold(creator.into(), |owner: String, name| QueuePath(&owner).child(name))
                    }
                    QueueKind::Leaf | QueueKind::Parent | QueueKind::Plan => path.into(),
                };
                setting.in_partition(&owner, label)
            }
            Settings::Fair(..) => fair_key_of_created(setting, path, creator, depth),
        }
    }

    /// As this scheduler's file writes it. The Fair Scheduler's usual form would give custom resources a maximum of zero.
    pub fn amount(self, amount: Resources) -> String {
        let types = &self.scenario.site.resource_types;
        match self.queues {
            Queues::Capacity(_) => in_brackets(amount, types),
            Queues::Fair(_) if types.custom.is_empty() => format!("{} mb, {} vcores", amount.memory(), amount.vcores()),
            Queues::Fair(_) => types
                .names()
                .zip(amount.0)
                .map(|(name, amount)| format!("{name}={amount}"))
                .collect::<Vec<_>>()
                .join(", "),
        }
    }

    /// Whether a file names the queue, before or after any refresh.
    pub fn is_declared(self, QueuePath(path): QueuePath) -> bool {
        let refreshed = self.scenario.changes.iter().map(|change| &change.queues);
        [&self.scenario.queues].into_iter().chain(refreshed).any(|queues| match queues {
            Queues::Capacity(all) => all.root.find(path).is_some(),
            Queues::Fair(all) => all.declared.contains_key(path),
        })
    }
}

impl Settings<'_> {
    /// Whether nothing may be preempted from the queue.
    pub fn is_exempt(&self) -> bool {
        match self {
            Self::Capacity(_, queue) => queue.preemption_disabled,
            Self::Fair(_, queue) => !queue.preemptable,
        }
    }

    /// Whether the leaf serves its applications strictly in order.
    pub fn is_fifo(&self) -> bool {
        match self {
            Self::Capacity(_, queue) => queue.app_order == capacity::AppOrder::Fifo,
            Self::Fair(_, queue) => queue.policy == fair::Policy::Fifo,
        }
    }

    /// The fraction of the leaf that its AMs may hold in a partition.
    pub fn am_share(&self, label: &str) -> f32 {
        match self {
            Self::Capacity(_, queue) => queue.share(label).map_or(queue.am_percent, |share| share.am_percent),
            Self::Fair(_, queue) => queue.am_share.unwrap_or(1.0),
        }
    }

    /// The queue's own limit on running applications, where `i32::MAX` is none.
    pub fn running_apps(&self) -> i32 {
        match self {
            Self::Capacity(_, queue) => queue.parallel_apps,
            Self::Fair(_, queue) => queue.running_apps,
        }
    }

    /// The same for a user, over all queues.
    pub fn running_apps_of(&self, user: &str) -> i32 {
        match self {
            Self::Capacity(all, _) => all.parallel_apps_by_user.get(user).copied().unwrap_or(all.user_parallel_apps),
            Self::Fair(all, _) => all.running_apps_of(user),
        }
    }
}

fn capacity_queue(all: &CapacitySettings, path: QueuePath) -> Arc<capacity::QueueSettings> {
    path.names().enumerate().skip(1).fold(Arc::clone(&all.root), |parent, (depth, name)| {
        let declared = parent.children.iter().find(|child| child.name() == name).cloned();
        let created = || all.templates.child(&parent, name, depth == path.depth()).ok().map(Arc::new);
        declared.or_else(created).unwrap_or(parent)
    })
}

/// `creator` is the nearest ancestor that the allocation file names, `depth` levels up.
fn fair_key_of_created(setting: &'static Setting, path: &str, creator: &str, depth: usize) -> Key {
    use fair_keys::*;
    let defaults = [
        (MAX_RESOURCES, MAX_RESOURCES_DEFAULT),
        (MAX_RUNNING_APPS, MAX_APPS_DEFAULT),
        (MAX_AM_SHARE, MAX_AM_SHARE_DEFAULT),
        (POLICY, POLICY_DEFAULT),
    ];
    match defaults.into_iter().find(|&(own, _)| own == setting) {
        Some(_) if setting == MAX_RESOURCES && depth == 1 => MAX_CHILD_RESOURCES.of(creator),
        Some((_, default)) => default.key(),
        // Nothing supplies these two, so the change declares the queue.
        None if setting == WEIGHT || setting == MIN_RESOURCES => setting.of(path),
        None => setting.of(creator),
    }
}
