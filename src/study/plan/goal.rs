//! Which points an operator would rather have.

use crate::advice::{Config, Settings};
use crate::base::{Millis, Order, QueuePath};
use crate::hadoop;
use crate::hadoop::settings::site::{MAXIMUM_ALLOCATION, MINIMUM_ALLOCATION};
use crate::hadoop::settings::{self, capacity, fair};
use crate::model::Scenario;
use crate::study::Variant;
use crate::study::sweep::{Axis, Grid, magnitudes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Least,
    Most,
    Cost,
    Change,
}

impl Goal {
    /// What is usually wanted of these keys.
    pub fn usual(grid: &Grid, has_prices: bool) -> Self {
        let has = |goal| grid.axes.iter().any(|axis| Self::of(axis) == goal);
        let is_mix = |axis: &Axis| Self::of(axis) == Self::Least && axis.key != "cluster.nodes";
        if has(Self::Most) {
            Self::Most
        } else if has_prices && grid.axes.iter().any(is_mix) {
            Self::Cost
        } else if has(Self::Least) {
            Self::Least
        } else {
            Self::Change
        }
    }

    /// Every point, the most welcome first. Cost is known only from a replay, so this order only breaks its ties.
    pub fn order(self, grid: &Grid) -> Vec<usize> {
        // A goal that suits some keys leaves the others to their own.
        let suits = self == Self::Cost || (self != Self::Change && grid.axes.iter().any(|axis| Self::of(axis) == self));
        let goals: Vec<_> = grid.axes.iter().map(|axis| if suits { Self::of(axis) } else { self }).collect();
        let burdens: Vec<_> = grid.axes.iter().zip(&goals).map(|(axis, goal)| goal.burdens(grid, axis)).collect();
        let burden = |point: usize, goal: Self| -> f64 {
            let axes = (0..goals.len()).filter(|&axis| goals[axis] == goal);
            axes.map(|axis| burdens[axis][grid.place(point, axis)]).sum()
        };
        let mut points: Vec<_> = (0..grid.count()).collect();
        points.order_by_cached_key(|&point| {
            [self, Self::Most, Self::Least, Self::Change].map(|goal| (burden(point, goal) * 1e6).round() as i64)
        });
        points
    }

    pub fn words(self, grid: &Grid) -> &'static str {
        let has = |test: fn(&Axis) -> bool| grid.axes.iter().any(test);
        match self {
            Self::Least if has(counts_nodes) => "the fewest nodes",
            Self::Least => "the least",
            Self::Most if has(|axis| Self::of(axis) == Self::Most) => "the most growth",
            Self::Most => "the most",
            Self::Cost => "the lowest cost",
            Self::Change => "the smallest change",
        }
    }

    /// The keys that are to change least, although their present value is not known.
    pub fn blind_keys(self, grid: &Grid) -> impl Iterator<Item = &str> {
        let keys = grid.axes.iter().filter(move |axis| self == Self::Change && axis.values.len() > 1);
        keys.map(|axis| &*axis.key).filter(|key| present_value(grid, key).is_none())
    }

    fn of(axis: &Axis) -> Self {
        if axis.key.starts_with("cluster.") {
            Self::Least
        } else if axis.key.starts_with("workload.")
            && [".scale", ".data-scale", ".count"].iter().any(|end| axis.key.ends_with(end))
        {
            Self::Most
        } else {
            Self::Change
        }
    }

    /// How unwelcome each value is. Nodes count one each, and any other axis counts for less than one from end to end.
    fn burdens(self, grid: &Grid, axis: &Axis) -> Vec<f64> {
        let present = (self == Self::Change).then(|| present_value(grid, &axis.key)).flatten();
        let values = axis.values.iter().map(String::as_str);
        let Some(mut numbers) = magnitudes(values.clone().chain(present.as_deref())).or_else(|| magnitudes(values))
        else {
            let burden = |(place, value)| if Some(value) == present.as_ref() { 0.0 } else { place as f64 + 1.0 };
            return axis
                .values
                .iter()
                .enumerate()
                .map(|value| burden(value) / (axis.values.len() + 1) as f64)
                .collect();
        };
        // -1 lifts a limit, so it lies beyond every other value.
        let beyond = numbers.iter().copied().fold(0.0, f64::max) * 2.0 + 1.0;
        let lifts = |number: &&mut f64| **number == -1.0 && !axis.key.ends_with("priority");
        numbers.iter_mut().filter(lifts).for_each(|number| *number = beyond);
        let present = numbers.split_off(axis.values.len()).pop();
        let [least, most] = [f64::min, f64::max].map(|pick| numbers.iter().copied().fold(numbers[0], pick));
        let span = if counts_nodes(axis) || least == most { 1.0 } else { (most - least) * 1.001 };
        let ideal = if self == Self::Most { most } else { present.unwrap_or(least) };
        numbers.iter().map(|number| (number - ideal).abs() / span).collect()
    }
}

fn counts_nodes(axis: &Axis) -> bool {
    axis.key == "cluster.nodes" || (axis.key.starts_with("cluster.") && axis.key.ends_with(".count"))
}

fn present_value(grid: &Grid, key: &str) -> Option<String> {
    let draft = grid.base.with(&Variant::default());
    draft.value(key).or_else(|| Some(inherited(&draft.validate_queues().ok()?, key)?.to_string()))
}

/// The value of a queue's setting that no file states.
fn inherited(scenario: &Scenario, key: &str) -> Option<f64> {
    let config = Config::at(scenario, Millis::ZERO);
    let full = hadoop::qualify(config.scheduler(), key);
    let setting = settings::find(&full)?;
    let site = &scenario.site;
    for (rows, amount) in [(MINIMUM_ALLOCATION, site.minimum_allocation), (MAXIMUM_ALLOCATION, site.maximum_allocation)]
    {
        if let Some(index) = rows.iter().position(|&row| row == setting) {
            return Some(amount[index] as f64);
        }
    }
    // The key is a queue's path, then any label, and then the setting. Without a path it is the default for all.
    let owner = QueuePath(settings::short(&full)).ancestors().find(|owner| config.is_declared(*owner));
    let queue = config.settings(owner.unwrap_or(QueuePath::ROOT).0);
    let running_apps = queue.running_apps().min(1_000_000) as f32;
    let values = match &queue {
        Settings::Capacity(_, own) => vec![
            (capacity::USER_LIMIT_FACTOR, own.user_limit_factor),
            (capacity::USER_PERCENT, own.minimum_user_limit_percent),
            (capacity::AM_PERCENT, own.am_percent),
            (capacity::MAXIMUM_CAPACITY, 100.0),
            (capacity::PARALLEL_APPS, running_apps),
        ],
        Settings::Fair(_, own) => vec![
            (fair::WEIGHT, own.weight),
            (fair::MAX_AM_SHARE, queue.am_share("")),
            (fair::MAX_RUNNING_APPS, running_apps),
            (fair::FAIR_SHARE_THRESHOLD, own.fair_share_threshold),
        ],
    };
    values.into_iter().find(|&(row, _)| row == setting).map(|(_, value)| value.into())
}
