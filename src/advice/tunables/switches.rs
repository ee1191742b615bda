//! The alternatives that are no number: orders, priorities, and what preemption may do.

use super::{Alternative, Bias, Place};
use crate::advice::{Brake, Change, Config, Diagnosis, Problem, Settings};
use crate::base::{Millis, QueuePath};
use crate::hadoop::settings::{Setting, capacity, fair, preemption as monitor};
use crate::model::Queues;
use crate::model::capacity::{AppOrder, CapacitySettings, QueueSettings};
use crate::model::fair::{self as fair_model, FairSettings};

/// In seconds. A queue that has a minimum preempts for it after this long.
const MINIMUM_TIMEOUT: u32 = 30;

pub(super) fn of(config: Config, place: &Place) -> Vec<Alternative> {
    let queue = Queue { config, place };
    let settings = config.settings(&place.queue);
    let mut found = match &settings {
        Settings::Capacity(all, own) => queue.under_capacity(all, own),
        Settings::Fair(all, own) => queue.under_fair(all, own),
    };
    if place.is_leaf {
        let order = if settings.is_fifo() { "fair" } else { "fifo" };
        found.push((Bias::For, queue.set(capacity::ORDERING, order)));
    }
    found.into_iter().map(|(bias, change)| Alternative { queue: place.queue.clone(), bias, change }).collect()
}

/// Those of the whole scheduler.
pub(super) fn of_cluster(config: Config) -> Vec<Alternative> {
    let root = Place { queue: QueuePath::ROOT.0.into(), label: "".into(), is_leaf: false };
    let queue = Queue { config, place: &root };
    let mut changes = queue.remedies([Problem::SlowGrants]);
    if config.scenario.workload.has_locality() {
        changes.extend(queue.remedies([Problem::LocalityDelay]));
    }
    match config.queues {
        Queues::Capacity(all) if all.preemption.enabled && !all.preemption.observe_only => {
            let brakes = [Brake::Slow, Brake::RoundCap, Brake::DeadZone, Brake::StopsAtGuarantee, Brake::ContainerSize];
            changes.extend(queue.releasing(brakes));
            changes.push(Change::of(monitor::ENABLED.key(), false));
            changes.push(Change::of(monitor::INTRA_QUEUE.key(), all.preemption.intra_queue.is_none()));
            changes.extend([5_000, 15_000, 60_000].map(|wait| Change::of(monitor::WAIT_BEFORE_KILL.key(), wait)));
        }
        Queues::Capacity(_) => {
            let on: Change = queue.releasing([Brake::Off, Brake::ObserveOnly]).into_iter().collect();
            let more = [queue.releasing([Brake::Slow]), vec![Change::of(monitor::INTRA_QUEUE.key(), true)]].concat();
            changes.extend(more.into_iter().map(|more| on.clone().and(more)).chain([on.clone()]));
        }
        Queues::Fair(all) if all.preemption.enabled => {
            changes.extend(queue.releasing([Brake::Utilisation(all.preemption.utilisation_threshold.into())]).pop());
            changes.push(Change::of(fair::PREEMPTION.key(), false));
        }
        Queues::Fair(_) => {}
    }
    changes.into_iter().map(|change| Alternative { queue: root.queue.clone(), bias: Bias::For, change }).collect()
}

struct Queue<'a> {
    config: Config<'a>,
    place: &'a Place,
}

impl Queue<'_> {
    fn under_capacity(&self, all: &CapacitySettings, own: &QueueSettings) -> Vec<(Bias, Change)> {
        let mut found = Vec::from_iter(self.ahead_of_siblings(own).map(|change| (Bias::For, change)));
        if let AppOrder::Fair { size_based_weight } = own.app_order {
            found.push((Bias::Against, self.set(capacity::SIZE_BASED_WEIGHT, !size_based_weight)));
        }
        if all.preemption.enabled {
            let bias = if own.preemption_disabled { Bias::Against } else { Bias::For };
            found.push((bias, self.set(capacity::DISABLE_PREEMPTION, !own.preemption_disabled)));
        }
        found
    }

    /// A priority counts only under a parent that orders by it.
    fn ahead_of_siblings(&self, own: &QueueSettings) -> Option<Change> {
        let path = QueuePath(&self.place.queue);
        let QueuePath(parent) = path.parent().filter(|_| self.config.is_declared(path))?;
        let Settings::Capacity(_, parent) = self.config.settings(parent) else { return None };
        let siblings = parent.children.iter().filter(|sibling| sibling.path != own.path);
        let top = siblings.map(|sibling| sibling.priority).max()?;
        let priority = (own.priority <= top).then(|| self.set(capacity::PRIORITY, top.saturating_add(1)));
        let order = (!parent.orders_by_priority)
            .then(|| Change::of(capacity::ORDERING.of(&parent.path), "priority-utilization"));
        Some([order, priority].into_iter().flatten().collect())
    }

    fn under_fair(&self, all: &FairSettings, own: &fair_model::QueueSettings) -> Vec<(Bias, Change)> {
        let mut found = Vec::new();
        if self.place.is_leaf {
            let on: Change = self.releasing([Brake::Off]).into_iter().collect();
            let mut further = self.releasing([Brake::Slow, Brake::Threshold]);
            if own.minimum.memory() > 0 && own.min_share_timeout == Millis::NEVER {
                further.push(self.set(fair::MIN_SHARE_TIMEOUT, MINIMUM_TIMEOUT));
            }
            found.extend(further.into_iter().map(|further| (Bias::For, on.clone().and(further))));
        }
        if all.preemption.enabled {
            let bias = if own.preemptable { Bias::For } else { Bias::Against };
            found.push((bias, self.set(fair::ALLOW_PREEMPTION_FROM, !own.preemptable)));
        }
        found
    }

    fn set(&self, setting: &'static Setting, value: impl ToString) -> Change {
        Change::of(self.config.key(setting, &self.place.queue, &self.place.label, self.place.is_leaf), value)
    }

    fn releasing<const N: usize>(&self, brakes: [Brake; N]) -> Vec<Change> {
        self.remedies(brakes.map(|brake| Problem::Starved { brake, holder: None }))
    }

    /// Every step that would be advised if the queue had these problems.
    fn remedies<const N: usize>(&self, problems: [Problem; N]) -> Vec<Change> {
        let diagnoses = problems.map(|problem| Diagnosis::new(&self.place.queue, &self.place.label, problem));
        let remedies = diagnoses.iter().flat_map(|diagnosis| diagnosis.remedies(self.config.scenario));
        remedies.flat_map(|remedy| remedy.steps).collect()
    }
}
