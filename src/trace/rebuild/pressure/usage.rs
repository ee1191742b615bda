//! Usage over time, its ceiling, and the spells in which it was near that.

use std::collections::BTreeMap;

use crate::base::{Millis, Order};
use crate::trace::rebuild::life::{Evidence, Life};

/// The share of a ceiling from which a request may no longer fit.
pub const NEAR: f64 = 0.8;
/// The share of busy time that may lie above a ceiling, because rebuilt usage is rough.
const OVERSHOOT: f64 = 0.02;

/// An amount that is held, such as MB or applications, as its change in each second that has one.
#[derive(Default)]
pub struct Usage(BTreeMap<i64, f64>);

/// A time of steady usage, in seconds.
#[derive(Clone, Copy)]
pub struct Level {
    pub from: i64,
    pub until: i64,
    pub amount: f64,
}

impl Level {
    fn sum_before(self, second: i64) -> f64 {
        (self.until.min(second) - self.from) as f64 * self.amount
    }
}

impl Usage {
    pub fn hold(&mut self, (from, until): (Millis, Millis), amount: f64) {
        *self.0.entry(second(from)).or_default() += amount;
        *self.0.entry(second(until)).or_default() -= amount;
    }

    pub fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|(&second, change)| *self.0.entry(second).or_default() += change);
    }

    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.0.iter().zip(self.0.keys().skip(1)).scan(0.0, |amount, ((&from, change), &until)| {
            *amount += change;
            Some(Level { from, until, amount: *amount })
        })
    }

    pub fn ceiling(&self) -> f64 {
        let mut busy: Vec<_> = self.levels().filter(|level| level.amount > 0.0).collect();
        busy.order_by(|a, b| b.amount.total_cmp(&a.amount));
        let mut allowed = OVERSHOOT * busy.iter().map(|level| level.until - level.from).sum::<i64>() as f64;
        let highest = busy.iter().find(|level| {
            allowed -= (level.until - level.from) as f64;
            allowed < 0.0
        });
        highest.map_or(0.0, |level| level.amount)
    }

    pub fn history(&self) -> History {
        History::of(self.levels())
    }

    /// It is 1 while usage was near the ceiling, so its mean is the share of a period in which that was so.
    pub fn near(&self, ceiling: f64) -> History {
        let near = self.levels().filter(|level| level.amount > 0.0 && level.amount >= NEAR * ceiling);
        History::of(near.map(|level| Level { amount: 1.0, ..level }))
    }
}

/// Each period in which the application held some memory, with its MB.
pub fn holdings<'a>(life: &'a Life) -> impl Iterator<Item = ((Millis, Millis), f64)> + 'a {
    let (containers, mean_mb) = match life.evidence {
        Evidence::Containers(audit) => (&audit.containers[..], None),
        Evidence::Totals(used) => (&[][..], Some((used.mb_s / life.seconds().max(1.0)).round())),
        Evidence::Times => (&[][..], None),
    };
    let each = containers.iter().map(|container| {
        (life.span(container), container.size.as_ref().and_then(|size| size.memory_mb).unwrap_or(1024) as f64)
    });
    each.chain(mean_mb.map(|mb| ((life.launched, life.until), mb)))
}

/// Levels in order, each with the sum over all earlier seconds. Between them the amount is zero.
pub struct History(Vec<(Level, f64)>);

impl History {
    fn of(levels: impl Iterator<Item = Level>) -> Self {
        let mut history: Vec<(Level, f64)> = Vec::new();
        for level in levels {
            match history.last_mut() {
                Some((last, _)) if (last.until, last.amount) == (level.from, level.amount) => last.until = level.until,
                last => {
                    let earlier = last.map_or(0.0, |(last, earlier)| *earlier + last.sum_before(last.until));
                    history.push((level, earlier));
                }
            }
        }
        Self(history)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn mean(&self, from: Millis, until: Millis) -> f64 {
        let (from, until) = (second(from), second(until).max(second(from) + 1));
        (self.sum_before(until) - self.sum_before(from)) / (until - from) as f64
    }

    fn sum_before(&self, second: i64) -> f64 {
        let begun = &self.0[..self.0.partition_point(|(level, _)| level.from < second)];
        begun.last().map_or(0.0, |(level, earlier)| earlier + level.sum_before(second))
    }
}

fn second(time: Millis) -> i64 {
    time.0.div_euclid(1000)
}
