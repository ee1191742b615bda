//! `maxResources` becomes `maximum-capacity`.
//!
//! The Fair Scheduler's percentage is of the cluster, and the Capacity Scheduler's is of the parent's maximum. An amount,
//! or a percentage for each resource, can stand beside a weight only with legacy queue mode off, which came with 3.4.

use super::Source;
use super::conversion::{Conversion, short};
use super::tree::Queue;
use crate::base::{QueuePath, Resources};
use crate::hadoop::settings::{Key, capacity, fair};
use crate::model::fair::Bound;

/// The most that a queue may hold of each resource type.
#[derive(Clone)]
pub struct Ceiling(Vec<Limit>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Limit {
    Amount(i64),
    /// Of the cluster, or of the parent's maximum once it is to be written.
    Fraction(f64),
}

const WHOLE: Limit = Limit::Fraction(1.0);

/// A queue's maximum as it has been written.
pub struct Maximum {
    pub ceiling: Ceiling,
    /// Its fraction of the parent's maximum, if that is how it is written, and else 1.
    pub relative: f64,
}

impl Ceiling {
    pub fn whole(source: &Source) -> Self {
        Self(vec![WHOLE; source.scenario.site.resource_types.count()])
    }

    /// Its fraction of the cluster's memory, as far as that is known.
    pub fn fraction(&self, source: &Source) -> f64 {
        fraction(self.0[Resources::MEMORY], Resources::MEMORY, source).unwrap_or(1.0).min(1.0)
    }
}

/// Whether the queue's maximum is an amount, which a release without capacity vectors can only take as a percentage.
pub fn has_amount(source: &Source, queue: &Queue) -> bool {
    own_limits(source, queue).iter().any(|limit| matches!(limit, Limit::Amount(1..)))
}

/// Unless the tree is nested, root's maximum goes to each of its children.
pub fn convert(source: &Source, queue: &Queue, parent: &Queue, above: &Ceiling, out: &mut Conversion) -> Maximum {
    let mut own = own_limits(source, queue);
    let (from, key) = (origin(source, queue, parent), capacity::MAXIMUM_CAPACITY.of(&out.new_path(&queue.path)));
    let unchanged = Maximum { ceiling: above.clone(), relative: 1.0 };
    if own[..Resources::STANDARD_TYPES].iter().any(|&limit| is_nothing(limit)) {
        let to = out.set_for(capacity::STATE, &queue.path, "STOPPED");
        out.account(from, queue.owner(), to).approximate("No container fits in it, so the queue is stopped.");
        return unchanged;
    }
    let lacks_custom_type = own.iter().any(|&limit| is_nothing(limit));
    own.iter_mut().filter(|limit| is_nothing(**limit)).for_each(|limit| *limit = WHOLE);
    let is_own = own.iter().any(|&limit| limit != WHOLE);
    if QueuePath(&parent.path).is_root() && !out.is_nested {
        let of_root = own_limits(source, parent).into_iter().enumerate().filter(|&(_, limit)| !is_nothing(limit));
        of_root.for_each(|(index, limit)| own[index] = lower(own[index], limit, index, source));
    }
    if own.iter().all(|&limit| limit == WHOLE) {
        return unchanged;
    }
    let mut doubt = None;
    if !source.has_weights() && (own.iter().any(|&limit| limit != own[0]) || matches!(own[0], Limit::Amount(_))) {
        own = vec![Limit::Fraction(one_fraction(&own, source)); own.len()];
        doubt = Some(format!(
            "Hadoop {} takes one percentage for all resources, so it follows the size of the cluster.",
            out.release
        ));
    }
    let (mut written, mut ceiling) = (Vec::new(), Vec::new());
    for (index, (&own, &above)) in own.iter().zip(&above.0).enumerate() {
        let (text, limit) = match (own, above) {
            _ if own == WHOLE => (WHOLE, above),
            (Limit::Fraction(own), Limit::Fraction(above)) => {
                (Limit::Fraction((own / above).min(1.0)), Limit::Fraction(own.min(above)))
            }
            (Limit::Amount(own), Limit::Amount(above)) => {
                (Limit::Amount(own.min(above)), Limit::Amount(own.min(above)))
            }
            (Limit::Amount(_), Limit::Fraction(_)) => (own, own),
            (Limit::Fraction(own), Limit::Amount(above)) => {
                doubt = Some(match source.total {
                    Some(_) => "Its parent's maximum is an amount, so this one is too, and no longer follows the size of the cluster.".into(),
                    None => "It is now a percentage of its parent's maximum. Give --cluster to keep it one of the cluster.".into(),
                });
                let amount = source.total.map_or(above, |total| total[index]) as f64 * own;
                (Limit::Amount((amount as i64).clamp(1, above)), Limit::Amount((amount as i64).clamp(1, above)))
            }
        };
        written.push(text);
        ceiling.push(limit);
    }
    let (to, relative) = match written[0] {
        Limit::Fraction(part) if written.iter().all(|&other| other == written[0]) => {
            (out.set(key, short(100.0 * part)), short(100.0 * part) / 100.0)
        }
        _ => {
            out.set(capacity::LEGACY_MODE.key(), false);
            (out.set(key, vector(&written, source)), 1.0)
        }
    };
    if is_own {
        let entry = out.account(from, queue.owner(), to);
        let custom = lacks_custom_type
            .then(|| "It allows none of a custom resource, which the Capacity Scheduler takes as no limit.".into());
        custom.or(doubt).into_iter().for_each(|doubt: String| entry.approximate(doubt));
    }
    Maximum { ceiling: Ceiling(ceiling), relative }
}

/// The most that the queue's own maximum allows of one resource type, on a cluster that has `total` of it.
pub fn allowed(source: &Source, queue: &Queue, index: usize, total: f64) -> f64 {
    match own_limits(source, queue)[index] {
        // The Capacity Scheduler cannot be told to allow none of a custom type.
        limit if is_nothing(limit) && index >= Resources::STANDARD_TYPES => total,
        Limit::Amount(amount) => total.min(amount as f64),
        Limit::Fraction(part) => total * part,
    }
}

/// The element that gives the queue its maximum.
pub fn origin(source: &Source, queue: &Queue, parent: &Queue) -> Key {
    let of_children =
        Some(fair::MAX_CHILD_RESOURCES.of(&parent.path)).filter(|_| !source.fair.declared.contains_key(&queue.path));
    let mut keys = [fair::MAX_RESOURCES.of(&queue.path)].into_iter().chain(of_children);
    keys.find(|key| source.states(key)).unwrap_or(fair::MAX_RESOURCES_DEFAULT.key())
}

/// The Fair Scheduler raises a maximum to the minimum.
fn own_limits(source: &Source, queue: &Queue) -> Vec<Limit> {
    let settings = &queue.settings;
    let limit = |index: usize| match (settings.maximum, settings.minimum[index]) {
        (Bound::Absolute(amounts), _) if amounts[index] >= i32::MAX.into() => WHOLE,
        (Bound::Absolute(amounts), minimum) => Limit::Amount(amounts[index].max(minimum)),
        (bound, minimum) if source.total.is_some_and(|total| bound.of(total)[index] < minimum) => {
            Limit::Amount(minimum)
        }
        (Bound::Fractions(parts), _) => Limit::Fraction(parts[index].min(1.0)),
    };
    (0..source.scenario.site.resource_types.count()).map(limit).collect()
}

fn is_nothing(limit: Limit) -> bool {
    matches!(limit, Limit::Amount(..=0) | Limit::Fraction(..=0.0))
}

fn fraction(limit: Limit, index: usize, source: &Source) -> Option<f64> {
    match limit {
        Limit::Amount(amount) => Some(amount as f64 / source.total?[index].max(1) as f64),
        Limit::Fraction(part) => Some(part),
    }
}

/// Without a cluster, an amount is taken to be lower than a percentage.
fn lower(one: Limit, other: Limit, index: usize, source: &Source) -> Limit {
    match (one, other) {
        (Limit::Amount(one), Limit::Amount(other)) => Limit::Amount(one.min(other)),
        _ if one == WHOLE => other,
        _ if other == WHOLE || fraction(one, index, source) <= fraction(other, index, source) => one,
        _ => other,
    }
}

/// That of the scarcer of memory and vcores. But each keeps room for an AM and a task of the largest size if it had that,
/// or a queue of few vcores would have too little memory to run anything.
fn one_fraction(limits: &[Limit], source: &Source) -> f64 {
    let parts = [Resources::MEMORY, Resources::VCORES].map(|index| {
        // The half keeps Hadoop's single precision from cutting off the last container.
        let margin = source
            .total
            .filter(|_| matches!(limits[index], Limit::Amount(_)))
            .map_or(0.0, |total| 0.5 / total.memory() as f64);
        let own = fraction(limits[index], index, source).unwrap_or(1.0) + margin;
        let room = fraction(Limit::Amount(2 * source.scenario.site.maximum_allocation[index]), index, source);
        (own, own.min(room.unwrap_or(0.0)))
    });
    parts[0].0.min(parts[1].0).max(parts[0].1).max(parts[1].1).min(1.0)
}

/// Such as `[memory=4096,vcores=50%]`.
fn vector(limits: &[Limit], source: &Source) -> String {
    let names = ["memory"].into_iter().chain(source.scenario.site.resource_types.names().skip(1));
    let pairs = names.zip(limits).map(|(name, limit)| match limit {
        Limit::Amount(amount) => format!("{name}={amount}"),
        Limit::Fraction(part) => format!("{name}={}%", short(100.0 * part)),
    });
    format!("[{}]", pairs.collect::<Vec<_>>().join(","))
}
