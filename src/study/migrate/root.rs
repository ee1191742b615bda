//! A maximum on root, from `queueMaxResourcesDefault` or from root's own `maxResources`.
//!
//! The Capacity Scheduler's root always has the whole cluster. So where the maximum matters, the whole tree is nested under
//! a new root, and the old one becomes `root.root`. No other name would do: a placement rule can put text before the name
//! that an application gives, but cannot replace a part of it, and `root.etl` must still lead to its queue.

use super::Source;
use super::conversion::Conversion;
use super::maximum::{self, Ceiling};
use super::tree::Queue;
use crate::base::{QueuePath, Resources};
use crate::hadoop::settings::{capacity, fair};

const ROOT: &str = QueuePath::ROOT.0;
/// A cluster so small that only percentages limit a queue, and one so large that any amount is less than a percentage.
const ANY_SIZE: [f64; 2] = [1.0, 1e15];

/// Only the JSON rules, which came with weights, can send an old path to a new one.
pub fn needs_nesting(source: &Source, root: &Queue) -> bool {
    source.has_weights() && binds(source, root)
}

/// Returns what lies above root's children. Root's other limits must have been written.
pub fn convert(source: &Source, root: &Queue, out: &mut Conversion) -> Ceiling {
    let whole = Ceiling::whole(source);
    if out.is_nested {
        nest(root, out);
        return maximum::convert(source, root, root, &whole, out).ceiling;
    }
    let is_capped = |index| ANY_SIZE.iter().any(|&total| maximum::allowed(source, root, index, total) < total);
    if types(source).any(is_capped) {
        let to = root.children.iter().map(|child| capacity::MAXIMUM_CAPACITY.of(&child.path).short().into());
        let entry = out.account(maximum::origin(source, root, root), ROOT, to);
        if binds(source, root) {
            entry.lost(format!(
                "Hadoop {} cannot cap root. Each of its children has this maximum, but together they may hold more. --to 3.4 keeps it.",
                source.target
            ));
        } else if types(source).any(|index| binds_on(source, root, index, ANY_SIZE)) {
            entry.approximate("Root cannot have a maximum, so each of its children has this one. On a cluster of another size they could pass it together.");
        }
    }
    whole
}

/// Writes the new root.
fn nest(root: &Queue, out: &mut Conversion) {
    let inner = out.new_path(ROOT);
    let to = [
        out.set(capacity::QUEUES.of(ROOT), ROOT),
        out.set_for(capacity::CAPACITY, ROOT, "1w"),
        // In legacy mode the guarantees would be shares of the cluster, and so total more than the maximum.
        out.set(capacity::LEGACY_MODE.key(), false),
    ];
    // Left to its defaults, the new root would admit everyone, and run no more applications than any other queue.
    for setting in [capacity::SUBMIT_ACL, capacity::ADMINISTER_ACL, capacity::PARALLEL_APPS] {
        if let Some(value) = out.queues.peek(&setting.of(&inner)).map(|property| property.value.to_string()) {
            out.set(setting.of(ROOT), value);
        }
    }
    let old = root.children.first().map_or(ROOT, |child| &child.path);
    let message = format!(
        "{old} is now {}, and so on. Dashboards, Ranger policies and commands such as `yarn queue` need the new paths. \
         To keep the old paths and give up root's maximum, add `--set {}=100%`.",
        out.new_path(old),
        fair::MAX_RESOURCES.of(ROOT).short()
    );
    out.account(fair::QUEUES.of(ROOT), ROOT, to.into_iter().flatten()).approximate(message);
}

/// Whether root's maximum holds its children back, with the nodes at the start or with all that the scenario can have.
fn binds(source: &Source, root: &Queue) -> bool {
    let groups = source.scenario.cluster.groups.iter();
    let most: Resources = groups.map(|group| group.size * group.most_nodes().into()).sum();
    types(source).any(|index| {
        binds_on(source, root, index, source.total.map_or(ANY_SIZE, |first| [first, most].map(|all| all[index] as f64)))
    })
}

fn binds_on(source: &Source, root: &Queue, index: usize, totals: [f64; 2]) -> bool {
    totals.into_iter().any(|total| {
        let allowed = |queue: &Queue| maximum::allowed(source, queue, index, total);
        let cap = allowed(root);
        // Percentages that total the maximum may seem to pass it by a rounding error.
        cap < total && reach_below(root, &|queue| allowed(queue).min(cap)) > cap * (1.0 + 1e-9)
    })
}

/// What the maximums below a queue let it hold.
fn reach_below(queue: &Queue, allowed: &dyn Fn(&Queue) -> f64) -> f64 {
    if queue.is_leaf || !queue.templates.is_empty() {
        return f64::INFINITY;
    }
    queue.children.iter().map(|child| allowed(child).min(reach_below(child, allowed))).sum()
}

fn types(source: &Source) -> std::ops::Range<usize> {
    0..source.scenario.site.resource_types.count()
}
