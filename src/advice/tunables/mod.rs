//! All the scheduler's settings that a search may change, whatever the cause of a wait. None of them edits the
//! workload, admits a user or rejects an application.

mod number;
mod numbers;
mod round;
mod switches;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use number::Number;

use super::{Change, Config, Edit, Target};
use crate::base::{Millis, Order, QueuePath};
use crate::hadoop::settings::{Key, capacity};
use crate::metrics::Report;
use crate::model::Scenario;

/// By how many round values a number goes up or down at once: a little, to about double, and to about fourfold.
const STRIDES: [usize; 3] = [1, 3, 7];
/// The same from no limit at all, counted from the least value.
const FIRST_LIMITS: [usize; 4] = [0, 1, 4, 9];
/// How many of its largest siblings a queue may take a guarantee from.
const MOST_DONORS: usize = 4;
/// A percentage that is a multiple of this is round.
const ROUND_PERCENT: f64 = 5.0;

/// A queue in a partition.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub queue: Arc<str>,
    pub label: Arc<str>,
    pub is_leaf: bool,
}

/// A change that might help, although no diagnosis asks for it.
#[derive(Clone, Debug)]
pub struct Alternative {
    /// Root, for a setting of the whole scheduler.
    pub queue: Arc<str>,
    pub bias: Bias,
    pub change: Change,
}

/// Whether a change is likely to be good for its own queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bias {
    For,
    Against,
}

pub struct Tunables {
    scenario: Scenario,
    places: Arc<[Place]>,
    /// By their full keys. Queues that one template creates share theirs.
    numbers: BTreeMap<String, Number>,
}

impl Place {
    /// The leaves that have applications, and their ancestors below root, in each partition that they may use.
    pub fn all_in(report: &Report) -> Arc<[Self]> {
        let leaves: BTreeSet<_> = report.apps.iter().filter_map(|app| app.queue).collect();
        let used: BTreeSet<_> = leaves.into_iter().flat_map(|leaf| report.lineage(leaf)).collect();
        let accounts = report.accounts().into_iter().filter(|account| used.contains(&account.queue));
        let places = accounts.map(|account| Self {
            queue: Arc::clone(report.path(account.queue)),
            label: report.label(account).into(),
            is_leaf: report.queues[account.queue].is_leaf,
        });
        places.filter(|place| !QueuePath(&place.queue).is_root()).collect()
    }
}

impl Tunables {
    pub fn new(scenario: Scenario, places: Arc<[Place]>) -> Self {
        let config = Config::at(&scenario, Millis::ZERO);
        let (mut numbers, mut families) = (BTreeMap::new(), BTreeSet::new());
        for place in places.iter() {
            let is_first = families.insert((QueuePath(&place.queue).parent().map(|parent| parent.0), &place.label));
            let siblings = if is_first { numbers::beside(config, place) } else { Vec::new() };
            for number in numbers::of(config, place).into_iter().chain(siblings) {
                numbers.entry(number.key.to_string()).or_insert(number);
            }
        }
        Self { scenario, places, numbers }
    }

    /// Those of the same queues under other settings.
    pub fn under(&self, scenario: Scenario) -> Self {
        Self::new(scenario, Arc::clone(&self.places))
    }

    pub fn config(&self) -> Config<'_> {
        Config::at(&self.scenario, Millis::ZERO)
    }

    pub fn number(&self, edit: &Edit) -> Option<&Number> {
        let Target::Hadoop(key) = &edit.target else { return None };
        self.numbers.get(&**key)
    }

    /// The order that a queue has without the edit, if the edit sets that. Its default depends on the kind of queue.
    pub fn order_before(&self, edit: &Edit) -> Option<&'static str> {
        let config = self.config();
        let key = |place: &Place| config.key(capacity::ORDERING, &place.queue, &place.label, place.is_leaf);
        let place = self.places.iter().find(|place| place.is_leaf && edit.target == Target::Hadoop(key(place)))?;
        Some(if config.settings(&place.queue).is_fifo() { "fifo" } else { "fair" })
    }

    /// The keys that `key` stands in for, as a template does for the queues that it creates.
    pub fn decided_by(&self, key: &Key) -> impl Iterator<Item = Key> {
        let decides =
            |place: &&Place| self.config().key(key.setting, &place.queue, &place.label, place.is_leaf) == *key;
        self.places.iter().filter(decides).map(|place| key.setting.in_partition(&place.queue, &place.label))
    }

    pub fn is_shared_out(&self, edit: &Edit) -> bool {
        self.number(edit).is_some_and(|number| number.is_shared_out)
    }

    /// Whether the guarantees that it changes fit their parents, and each queue without work keeps half of its own.
    /// No replay could show what such a queue loses.
    pub fn is_sound(&self, change: &Change) -> bool {
        let shared = change.0.iter().filter_map(|edit| self.number(edit)).filter(|number| number.is_shared_out);
        shared.clone().all(|number| {
            let family = shared.clone().filter(|other| other.key == number.key || other.shares_with(number));
            (-0.01..number.unshared + 0.01).contains(&family.map(|other| other.under(change) - other.now).sum::<f64>())
                && (self.has_work(&number.queue) || number.under(change) * 2.0 >= number.now)
        })
    }

    /// Lets the chosen queues, and any one user in them, take all the room that is free.
    pub fn without_limits(&self, is_chosen: impl Fn(&str) -> bool) -> Change {
        let config = self.config();
        let limits = [capacity::MAXIMUM_CAPACITY, capacity::USER_LIMIT_FACTOR].map(|setting| config.own(setting));
        let numbers = self.numbers.values().filter(|own| limits.contains(&own.key.setting) && is_chosen(&own.queue));
        numbers.filter_map(|number| Some(number.set_to(*number.short_of(f64::INFINITY).last()?, config))).collect()
    }

    /// Whether the queue, or one below it, has applications.
    fn has_work(&self, queue: &str) -> bool {
        self.places.iter().any(|place| *place.queue == *queue)
    }

    /// Every small change, each safe on the scenario's release.
    pub fn alternatives(&self) -> Vec<Alternative> {
        let config = self.config();
        let mut found = switches::of_cluster(config);
        found.extend(self.places.iter().flat_map(|place| switches::of(config, place)));
        for number in self.numbers.values() {
            let changes = if !number.is_shared_out {
                self.strides(number)
            } else if self.has_work(&number.queue) {
                self.larger_guarantees(number).into_iter().map(|change| (Bias::For, change)).collect()
            } else {
                Vec::new()
            };
            let queue = &number.queue;
            found.extend(changes.into_iter().map(|(bias, change)| Alternative { queue: queue.clone(), bias, change }));
        }
        found.retain(|Alternative { change, .. }| !change.0.is_empty() && change.is_safe(self.scenario.site.release));
        found
    }

    /// The same in round values. For a larger guarantee there is one change for each sibling and size.
    pub fn rounded(&self, change: &Change) -> Vec<Change> {
        let numbers = || change.0.iter().filter_map(|edit| self.number(edit));
        if let Some(gainer) = numbers().find(|number| number.is_shared_out && number.under(change) > number.now) {
            return self.larger_guarantees(gainer);
        }
        let round = |edit: &Edit| match self.number(edit) {
            Some(number) => {
                let value = number.rounded(number.under(change), number.now);
                value.map(|value| number.set_to(value, self.config())).unwrap_or_default()
            }
            None => Change(vec![edit.clone()]),
        };
        vec![change.0.iter().map(round).collect()]
    }

    /// The same in order of key, and without the numbers that it leaves as they are.
    pub fn normal(&self, mut change: Change) -> Change {
        let whole = change.clone();
        change.0.retain(|edit| self.number(edit).is_none_or(|number| number.under(&whole) != number.now));
        change.0.order_by_cached_key(|edit| edit.target.to_string());
        change
    }

    /// The ways to take one of its edits back. A guarantee's difference goes to one of the siblings that changed too.
    pub fn without(&self, change: &Change, edit: &Edit) -> Vec<Change> {
        let Some(number) = self.number(edit).filter(|number| number.is_shared_out) else {
            return vec![Change(change.0.iter().filter(|&other| other != edit).cloned().collect())];
        };
        self.with_value(change, number, number.now)
    }

    /// The same change with another value for one number, in each way that keeps its siblings' total.
    pub fn with_value(&self, change: &Change, number: &Number, value: f64) -> Vec<Change> {
        let changed = change.clone().and(number.set_to(value, self.config()));
        if !number.is_shared_out {
            return vec![self.normal(changed)];
        }
        let siblings = change.0.iter().filter_map(|edit| self.number(edit)).filter(|other| other.shares_with(number));
        let balanced = siblings.filter_map(|sibling| {
            let own = round::tidy(sibling.under(change) + number.under(change) - value);
            (own > 0.0 || own == sibling.now).then(|| changed.clone().and(sibling.set_to(own, self.config())))
        });
        let alone = Some(changed.clone()).filter(|alone| number.unshared > 0.0 && self.is_sound(alone));
        balanced.chain(alone).map(|change| self.normal(change)).collect()
    }

    fn strides(&self, number: &Number) -> Vec<(Bias, Change)> {
        let (higher, lower) = (number.short_of(f64::INFINITY), number.short_of(-1.0));
        let mut values: Vec<_> = if number.now == f64::INFINITY {
            FIRST_LIMITS.iter().filter_map(|&place| number.values.get(place).copied()).collect()
        } else {
            [picks(&lower), picks(&higher)].into_iter().flatten().flatten().chain(higher.last().copied()).collect()
        };
        values.dedup();
        // A lower percentage lets more of a leaf's own users in.
        let is_for = |value: f64| value > number.now || number.key.setting == capacity::USER_PERCENT;
        let bias = |value| if is_for(value) { Bias::For } else { Bias::Against };
        values.into_iter().map(|value| (bias(value), number.set_to(value, self.config()))).collect()
    }

    fn larger_guarantees(&self, gainer: &Number) -> Vec<Change> {
        let mut donors: Vec<_> = self.numbers.values().filter(|donor| donor.shares_with(gainer)).collect();
        donors.order_by(|a, b| b.now.total_cmp(&a.now));
        let free = gainer.short_of(gainer.now + gainer.unshared + 0.01);
        let taking = |value| gainer.set_to(value, self.config()).and(self.room_for(gainer, value));
        let mut changes: Vec<_> = picks(&free).into_iter().rev().flatten().map(taking).collect();
        for donor in donors.into_iter().take(MOST_DONORS) {
            for part in capacity::CAPACITY.parts() {
                let wanted = gainer.now + donor.now * part;
                let round = if gainer.is_amount() {
                    gainer.rounded(wanted, gainer.now)
                } else {
                    Some((wanted / ROUND_PERCENT).round() * ROUND_PERCENT)
                };
                let is_possible = |value: &f64| *value > gainer.now && value - gainer.now < donor.now;
                let Some(value) = round.filter(is_possible).or(Some(wanted.ceil()).filter(is_possible)) else {
                    continue;
                };
                let less = donor.set_to(donor.now + gainer.now - value, self.config());
                changes.push(taking(value).and(less));
            }
        }
        changes.dedup();
        changes
    }

    /// A guarantee above the queue's own maximum could not be used.
    fn room_for(&self, guarantee: &Number, value: f64) -> Change {
        let key = capacity::MAXIMUM_CAPACITY.in_partition(&guarantee.queue, &guarantee.label);
        let is_short = |maximum: &&Number| maximum.is_amount() == guarantee.is_amount() && maximum.now < value;
        let raised = |maximum: &Number| Some(maximum.set_to(maximum.rounded(value, maximum.now)?, self.config()));
        self.numbers.get(&*key).filter(is_short).and_then(raised).unwrap_or_default()
    }
}

/// The value at each stride, or else the last.
fn picks(values: &[f64]) -> [Option<f64>; STRIDES.len()] {
    STRIDES.map(|stride| values.get(stride - 1).or(values.last()).copied())
}
