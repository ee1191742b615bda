//! `weight` and `minResources` become `capacity`.
//!
//! The Capacity Scheduler has one figure for both. A queue keeps its weight if its part of the parent covers its minimum,
//! and otherwise gets the least weight that does.

use super::adjust::Adjustments;
use super::conversion::{Conversion, short};
use super::maximum::{self, Ceiling, Maximum};
use super::tree::Queue;
use super::{Source, limits};
use crate::base::{QueuePath, Resources};
use crate::hadoop::settings::{capacity, fair};
use crate::model::fair::Policy;
use crate::report::Cell;

/// Hadoop refuses a larger one.
const HEAVIEST: f64 = 10_000.0;
/// What a weight of 0 becomes, as a fraction of the lightest sibling's. With no guarantee at all, one AM runs at a time.
const NEARLY_NOTHING: f64 = 0.01;
/// How much of a parent is still shared by weight when the minimums would take all of it.
const LEFT_FOR_WEIGHTS: f64 = 0.05;

/// Writes all that lies below `parent`, which is guaranteed the fraction `share` of the cluster.
pub fn convert(
    source: &Source,
    parent: &Queue,
    share: f64,
    ceiling: &Ceiling,
    adjustments: &Adjustments,
    out: &mut Conversion,
) {
    let lightest = parent
        .children
        .iter()
        .map(|child| f64::from(child.settings.weight))
        .filter(|&weight| weight > 0.0)
        .fold(1.0, f64::min);
    let given = |child: &Queue| {
        f64::from(child.settings.weight).max(NEARLY_NOTHING * lightest) * adjustments.weight_of(&child.path)
    };
    let claims: Vec<_> = parent.children.iter().map(|child| (given(child), minimum(source, parent, child))).collect();
    // Each queue that is created on demand has a weight of 1.
    let created = source.created_leaves().filter(|path| QueuePath(path).parent() == Some(QueuePath(&parent.path)));
    let created = created.filter(|path| parent.find(path).is_none()).count() as f64;
    let per_weight = share_per_weight(&claims, created, share);
    let weights: Vec<_> = claims.iter().map(|&(weight, minimum)| weight.max(minimum / per_weight)).collect();
    let (sum, heaviest) = (weights.iter().sum::<f64>() + created, weights.iter().copied().fold(1.0, f64::max));
    let scale = (HEAVIEST / heaviest).min(1.0);

    let maximums: Vec<_> =
        parent.children.iter().map(|child| maximum::convert(source, child, parent, ceiling, out)).collect();
    let has_weights = source.has_weights();
    let parts = if has_weights {
        weights.iter().map(|weight| weight / sum).collect()
    } else {
        parts_within(&weights, &maximums)
    };
    for (index, child) in parent.children.iter().enumerate() {
        let value =
            if has_weights { weight_text(weights[index] * scale) } else { short(100.0 * parts[index]).to_string() };
        let to = out.set_for(capacity::CAPACITY, &child.path, value);
        let guarantee = (share * parts[index]).min(maximums[index].ceiling.fraction(source));
        account_for_weight(child, adjustments.weight_of(&child.path), to.clone(), out);
        account_for_minimum(source, child, claims[index], weights[index], guarantee, to, out);
        limits::convert(source, child, guarantee, adjustments, out);
        convert(source, child, guarantee, &maximums[index].ceiling, adjustments, out);
    }
    for template in &parent.templates {
        out.set_for(capacity::CAPACITY, &template.path, weight_text(scale));
        let Maximum { ceiling, .. } = maximum::convert(source, template, parent, ceiling, out);
        limits::convert(source, template, 0.0, adjustments, out);
        convert(source, template, 0.0, &ceiling, adjustments, out);
    }
    if parent.creator.is_none() && !parent.templates.is_empty() {
        out.set_for(capacity::FLEXIBLE, &parent.path, true);
    }
    list_children(parent, if has_weights { 0.0 } else { 1.0 - parts.iter().sum::<f64>() }, out);
}

fn weight_text(weight: f64) -> String {
    format!("{}w", short(weight).max(1e-4))
}

/// As a fraction of the cluster. Only `drf` counts vcores.
fn minimum(source: &Source, parent: &Queue, child: &Queue) -> f64 {
    let types = if parent.settings.policy == Policy::Drf { Resources::STANDARD_TYPES } else { 1 };
    let parts = source
        .total
        .iter()
        .flat_map(|total| (0..types).map(|index| child.settings.minimum[index] as f64 / total[index].max(1) as f64));
    parts.fold(0.0, f64::max)
}

/// What one unit of weight is worth when each claim, a weight and a minimum, takes the more of the two and `share` is used up.
fn share_per_weight(claims: &[(f64, f64)], other_weights: f64, share: f64) -> f64 {
    let all_weights = claims.iter().map(|(weight, _)| weight).sum::<f64>() + other_weights;
    let mut worth = share / all_weights;
    // Each round finds more minimums that bind, or none and then changes nothing.
    for _ in claims {
        let bound = claims.iter().filter(|&&(weight, minimum)| minimum > weight * worth);
        let (weights, minimums) = bound.fold((0.0, 0.0), |sums, claim| (sums.0 + claim.0, sums.1 + claim.1));
        let next = ((share - minimums) / (all_weights - weights).max(f64::MIN_POSITIVE))
            .clamp(LEFT_FOR_WEIGHTS * share / all_weights, worth);
        if std::mem::replace(&mut worth, next) == next {
            break;
        }
    }
    worth.max(f64::MIN_POSITIVE)
}

/// Fractions in proportion to the weights. A release without weights refuses one that is above its queue's maximum, so
/// any excess goes to the others.
fn parts_within(weights: &[f64], maximums: &[Maximum]) -> Vec<f64> {
    let mut order: Vec<_> = (0..weights.len()).collect();
    order.sort_by(|&a, &b| (maximums[a].relative / weights[a]).total_cmp(&(maximums[b].relative / weights[b])));
    let (mut parts, mut left, mut weight_left) = (vec![0.0; weights.len()], 1.0, weights.iter().sum::<f64>());
    for index in order {
        parts[index] =
            (short(100.0 * left * weights[index] / weight_left) / 100.0).clamp(0.0, maximums[index].relative);
        left -= parts[index];
        weight_left -= weights[index];
    }
    parts
}

/// Percentages must total 100. What the children's maximums leave `unused` goes to a queue that takes no work.
fn list_children(parent: &Queue, unused: f64, out: &mut Conversion) {
    let mut names: Vec<_> = parent.children.iter().map(|child| child.name().to_string()).collect();
    if !names.is_empty() && unused > 1e-5 {
        let name = format!("{}-unused", parent.path.replace('.', "-"));
        let path = QueuePath(&parent.path).child(&name);
        let to = [
            out.set_for(capacity::CAPACITY, &path, short(100.0 * unused)),
            out.set_for(capacity::STATE, &path, "STOPPED"),
        ];
        out.account(fair::QUEUES.of(&parent.path), &parent.path, to.into_iter().flatten())
            .approximate(format!("Their maximums total less than 100%, so the stopped queue {path} has the rest."));
        names.push(name);
    }
    out.set_for(capacity::QUEUES, &parent.path, names.join(","));
}

fn account_for_weight(queue: &Queue, factor: f64, to: Option<String>, out: &mut Conversion) {
    let written = to.clone().unwrap_or_default();
    let entry = out.account(fair::WEIGHT.of(&queue.path), &queue.path, to);
    if queue.settings.weight <= 0.0 {
        entry.approximate(format!(
            "A queue with no guarantee runs one application at a time, so it has a slight one: {written}."
        ));
    } else if factor != 1.0 {
        entry.approximate(format!("Replays came closer with {} times the weight: {written}.", short(factor)));
    }
}

fn account_for_minimum(
    source: &Source,
    queue: &Queue,
    (given, minimum): (f64, f64),
    weight: f64,
    guarantee: f64,
    to: Option<String>,
    out: &mut Conversion,
) {
    if queue.settings.minimum.is_zero() {
        return;
    }
    let from = fair::MIN_RESOURCES.of(&queue.path);
    let Some(total) = source.total else {
        return out
            .account(from, &queue.path, [])
            .lost("A guarantee is a share of the cluster. Give --cluster, and the weight will cover it.");
    };
    let amount = Cell::megabytes(total.scale(guarantee).memory());
    out.account(from, &queue.path, to).approximate(match guarantee < 0.999 * minimum {
        true => format!("Its parent has too little for all the minimums in it, so it is guaranteed {amount}."),
        false if weight > given => format!("Its weight is raised to {}, which guarantees it {amount} of a cluster of this size.", short(weight)),
        false => format!("Its weight guarantees it {amount} of a cluster of this size, but it no longer comes first below its minimum."),
    });
}
