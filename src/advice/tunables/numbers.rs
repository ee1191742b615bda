//! Which numbers each scheduler has for a queue, and what they are now.

use super::number::{Form, Number, gigabytes};
use super::{Place, round};
use crate::advice::{Config, Settings};
use crate::base::{QueuePath, Resources};
use crate::hadoop::is_safe;
use crate::hadoop::settings::{Kind, Setting, capacity, fair};
use crate::model::capacity::{Capacity, Maximum, QueueSettings};
use crate::model::fair::{self as fair_model, Bound};

/// An amount may be as little as this part of the partition.
const LEAST_PART: f64 = 0.02;

pub(super) fn of(config: Config, place: &Place) -> Vec<Number> {
    let queue = Queue { config, place };
    let settings = config.settings(&place.queue);
    let mut numbers = match &settings {
        Settings::Capacity(_, own) => queue.under_capacity(own),
        Settings::Fair(_, own) => queue.under_fair(own),
    };
    if place.is_leaf {
        numbers.push(queue.plain(capacity::AM_PERCENT, settings.am_share(&place.label).into()));
    }
    let is_limited = settings.running_apps() < i32::MAX;
    let apps =
        queue.plain(capacity::PARALLEL_APPS, if is_limited { settings.running_apps().into() } else { f64::INFINITY });
    if is_limited || place.is_leaf && is_safe(config.scenario.site.release, &apps.key, "1") {
        numbers.push(apps);
    }
    numbers
}

/// The guarantees of a queue's siblings, which give way to its own even if they have no work.
pub(super) fn beside(config: Config, place: &Place) -> Vec<Number> {
    let Some(QueuePath(parent)) = QueuePath(&place.queue).parent() else { return Vec::new() };
    let Settings::Capacity(_, parent) = config.settings(parent) else { return Vec::new() };
    let guarantee = |sibling: &QueueSettings| {
        let place = Place { queue: sibling.path.as_str().into(), is_leaf: sibling.is_leaf(), ..place.clone() };
        Queue { config, place: &place }.guarantee(sibling).filter(|number| number.is_shared_out)
    };
    parent.children.iter().filter_map(|sibling| guarantee(sibling)).collect()
}

struct Queue<'a> {
    config: Config<'a>,
    place: &'a Place,
}

impl Queue<'_> {
    fn under_capacity(&self, own: &QueueSettings) -> Vec<Number> {
        let mut numbers = Vec::from_iter(self.guarantee(own));
        numbers.extend(own.share(&self.place.label).map(|share| {
            let (mut maximum, floor) = match (share.maximum, share.capacity) {
                (Maximum::Percent(now), Capacity::Percent(floor)) => {
                    (self.plain(capacity::MAXIMUM_CAPACITY, now.into()), floor.into())
                }
                (Maximum::Percent(now), _) => (self.plain(capacity::MAXIMUM_CAPACITY, now.into()), 0.0),
                (Maximum::Absolute(now), Capacity::Absolute(floor)) => {
                    (self.amount(capacity::MAXIMUM_CAPACITY, now), gigabytes(floor))
                }
                (Maximum::Absolute(now), _) => (self.amount(capacity::MAXIMUM_CAPACITY, now), 0.0),
            };
            maximum.values.retain(|&value| value >= floor);
            maximum
        }));
        if self.place.is_leaf {
            let factor = if own.user_limit_factor < 0.0 { f64::INFINITY } else { own.user_limit_factor.into() };
            numbers.push(self.plain(capacity::USER_LIMIT_FACTOR, factor));
            numbers.push(self.plain(capacity::USER_PERCENT, own.minimum_user_limit_percent.into()));
        }
        numbers
    }

    fn guarantee(&self, own: &QueueSettings) -> Option<Number> {
        let is_shared_out = self.config.is_declared(QueuePath(&self.place.queue));
        Some(match own.share(&self.place.label)?.capacity {
            Capacity::Percent(now) => Number { is_shared_out, ..self.plain(capacity::CAPACITY, now.into()) },
            Capacity::Absolute(now) => {
                Number { is_shared_out, unshared: self.unshared(), ..self.amount(capacity::CAPACITY, now) }
            }
            Capacity::Weight(now) => Number { form: Form::Plain("w"), ..self.plain(capacity::CAPACITY, now.into()) },
        })
    }

    /// Of the parent's amount, in GB.
    fn unshared(&self) -> f64 {
        let Some(parent) = QueuePath(&self.place.queue).parent() else { return 0.0 };
        let Settings::Capacity(_, family) = self.config.settings(parent.0) else { return 0.0 };
        let amount = |queue: &QueueSettings| match queue.share(&self.place.label).map(|share| share.capacity) {
            Some(Capacity::Absolute(amount)) => gigabytes(amount),
            _ => 0.0,
        };
        let all = if parent.is_root() { gigabytes(self.total()) } else { amount(&family) };
        (all - family.children.iter().map(|child| amount(child)).sum::<f64>()).max(0.0)
    }

    fn under_fair(&self, own: &fair_model::QueueSettings) -> Vec<Number> {
        let total = self.total();
        let in_percent = |now: f64| Number {
            form: Form::Plain("%"),
            values: values_of(capacity::MAXIMUM_CAPACITY),
            ..self.plain(fair::MAX_RESOURCES, now)
        };
        let maximum = match own.maximum {
            Bound::Fractions(parts) => in_percent(parts[Resources::MEMORY] * 100.0),
            Bound::Absolute(Bound::UNLIMITED) if self.config.scenario.site.resource_types.custom.is_empty() => {
                in_percent(100.0)
            }
            Bound::Absolute(amount) => self.amount(fair::MAX_RESOURCES, amount.min_each(total)),
        };
        vec![self.plain(fair::WEIGHT, own.weight.into()), maximum, self.amount(fair::MIN_RESOURCES, own.minimum)]
    }

    fn plain(&self, setting: &'static Setting, now: f64) -> Number {
        let Place { queue, label, is_leaf } = self.place.clone();
        Number {
            key: self.config.key(setting, &queue, &label, is_leaf),
            values: values_of(self.config.own(setting)),
            now: round::tidy(now),
            form: Form::Plain(""),
            is_shared_out: false,
            unshared: 0.0,
            whole: gigabytes(self.total()),
            queue,
            label,
        }
    }

    fn amount(&self, setting: &'static Setting, now: Resources) -> Number {
        let total = self.total();
        let least = (gigabytes(total) * LEAST_PART).max(1.0);
        let values = round::between(least, gigabytes(total)).filter(|value| value.fract() == 0.0);
        let mut values: Vec<_> = values.chain([gigabytes(total)]).collect();
        values.dedup();
        let form = Form::Amount(if now.memory() > 0 { now } else { total });
        Number { form, values, now: gigabytes(now), ..self.plain(setting, 0.0) }
    }

    fn total(&self) -> Resources {
        let scenario = self.config.scenario;
        scenario.cluster.most_in(scenario.cluster.partition_named(&self.place.label).filter(|_| scenario.has_labels()))
    }
}

fn values_of(setting: &Setting) -> Vec<f64> {
    let Some((least, most)) = setting.tuned_between else { return Vec::new() };
    // Older releases read a user's percentage as a whole number, and no operator writes half a percent.
    let is_whole = setting.kind == Kind::Whole || least >= 1.0;
    round::between(least, most).filter(|value| !is_whole || value.fract() == 0.0).collect()
}
