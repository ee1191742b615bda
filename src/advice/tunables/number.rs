//! One key that holds a number, and the round values that it may take.

use std::sync::Arc;

use super::round;
use crate::advice::{Change, Config, Target};
use crate::base::{QueuePath, Resources};
use crate::hadoop::settings::Key;

const MB_PER_GB: f64 = 1024.0;

#[derive(Clone, Debug)]
pub struct Number {
    pub key: Key,
    pub queue: Arc<str>,
    pub label: Arc<str>,
    /// An amount counts in GB of memory, and no limit at all is infinity.
    pub now: f64,
    pub(super) form: Form,
    /// In order.
    pub(super) values: Vec<f64>,
    /// Whether it is a guarantee that can grow only by what a sibling gives up.
    pub is_shared_out: bool,
    /// What its parent has given to no child, by which such a guarantee can grow too.
    pub(super) unshared: f64,
    /// The partition's, in GB.
    pub(super) whole: f64,
}

/// How a file writes the number.
#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// With this after it, such as the `w` of a weight.
    Plain(&'static str),
    /// In the proportions of these resources.
    Amount(Resources),
}

impl Number {
    pub fn set_to(&self, value: f64, config: Config) -> Change {
        let text = match self.form {
            Form::Plain(suffix) => format!("{}{suffix}", round::tidy(value)),
            Form::Amount(shape) => {
                let memory = (value * MB_PER_GB).round() as i64;
                let mut amount = shape.scale(memory as f64 / shape.memory().max(1) as f64);
                amount[Resources::MEMORY] = memory;
                amount[Resources::VCORES] = amount.vcores().max(shape.vcores().min(1));
                config.amount(amount)
            }
        };
        Change::of(self.key.clone(), text)
    }

    /// What it is once `change` is made.
    pub fn under(&self, change: &Change) -> f64 {
        let edit = change.0.iter().find(|edit| matches!(&edit.target, Target::Hadoop(key) if *key == self.key));
        edit.and_then(|edit| self.read(&edit.value)).unwrap_or(self.now)
    }

    /// The round values between the present one and `value`, beginning beside the present one.
    pub fn short_of(&self, value: f64) -> Vec<f64> {
        let is_between = |own: &f64| (self.now.min(value) < *own) && (*own < self.now.max(value));
        let between = self.values.iter().copied().filter(is_between);
        if value > self.now { between.collect() } else { between.rev().collect() }
    }

    /// The first round value that goes at least as far from `from` as `value` does, or else the furthest.
    pub fn rounded(&self, value: f64, from: f64) -> Option<f64> {
        let values = self.values.iter().copied();
        if value > from {
            values.filter(|&own| own > from).reduce(|nearer, own| if nearer >= value { nearer } else { own })
        } else {
            values.rev().filter(|&own| own < from).reduce(|nearer, own| if nearer <= value { nearer } else { own })
        }
    }

    /// Whether the two divide one parent's share of one partition.
    pub fn shares_with(&self, other: &Self) -> bool {
        let parents = [self, other].map(|number| QueuePath(&number.queue).parent());
        self.is_shared_out
            && other.is_shared_out
            && self.queue != other.queue
            && parents[0] == parents[1]
            && self.label == other.label
            && self.is_amount() == other.is_amount()
    }

    pub(super) fn is_amount(&self) -> bool {
        matches!(self.form, Form::Amount(_))
    }

    /// An amount names its memory first, in every form that advice writes.
    fn read(&self, text: &str) -> Option<f64> {
        if text == "-1" {
            return Some(f64::INFINITY);
        }
        let mut numbers = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
        let number: f64 = numbers.find(|digits| !digits.is_empty())?.parse().ok()?;
        // The Fair Scheduler takes an amount or a percentage for one key.
        Some(match (self.form, text.contains('%')) {
            (Form::Amount(_), false) => number / MB_PER_GB,
            (Form::Amount(_), true) => number / 100.0 * self.whole,
            (Form::Plain("%"), false) => number / MB_PER_GB / self.whole * 100.0,
            (Form::Plain(_), _) => number,
        })
    }
}

pub(super) fn gigabytes(amount: Resources) -> f64 {
    amount.memory() as f64 / MB_PER_GB
}
