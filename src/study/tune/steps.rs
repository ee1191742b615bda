//! The steps that the search may take from a candidate, each with a rank. The lower is tried first.
//!
//! The remedies for what the candidate misses have ranks below 1. All other alternatives follow, so that the search
//! goes on where the causes of waiting have nothing more to say.

use std::sync::Arc;

use super::outcome::Gap;
use crate::advice::{Alternative, Bias, Change, Remedy, Target, Tunables, remedies_for};
use crate::base::{Draw, QueuePath};

pub type Ranked = (f64, Change);

/// What a remedy's rank grows by for each that comes before it: for the same leaf, and for an earlier leaf or gap.
const NEXT_REMEDY: f64 = 0.15;
const NEXT_LEAF: f64 = 0.03;
/// The same for its largest step, for any step but that and the usual one, and for each further way to round a step.
const LARGEST_STEP: f64 = 0.2;
const OTHER_STEP: f64 = 0.6;
const NEXT_ROUNDING: f64 = 0.12;

/// `gaps` are those that the candidate misses, the widest first, and `tunables` are under its settings.
pub fn from(tunables: &Tunables, gaps: &[&Gap]) -> Vec<Ranked> {
    let leaves: Vec<_> = gaps.iter().flat_map(|gap| &gap.leads.leaves).collect();
    let rivals: Vec<_> = gaps.iter().flat_map(|gap| gap.leads.rivals()).collect();
    let mut steps = guided(tunables, gaps);
    steps.push((0.9, tunables.without_limits(|queue| is_above(queue, &leaves))));
    steps.push((1.2, tunables.without_limits(|_| true)));
    steps.extend(tunables.alternatives().into_iter().map(|Alternative { queue, bias, change }| {
        let (least, spread) = match bias {
            Bias::For if is_above(&queue, &leaves) => (1.0, 1.0),
            Bias::Against if is_above(&queue, &rivals) => (1.0, 1.5),
            Bias::Against => (1.5, 1.5),
            Bias::For => (2.0, 2.0),
        };
        (least + spread * chance(&change), change)
    }));
    steps
}

/// From 0 to 1, and always the same for one change. It mixes the settings and queues that are equally promising.
pub fn chance(change: &Change) -> f64 {
    Draw::new(0).with_name(&change.to_string()).fraction()
}

fn guided(tunables: &Tunables, gaps: &[&Gap]) -> Vec<Ranked> {
    let (mut steps, mut usual, mut largest) = (Vec::new(), Vec::new(), Vec::new());
    for (place, diagnoses) in gaps.iter().flat_map(|gap| &gap.leads.diagnoses).enumerate() {
        let mut remedies = remedies_for(diagnoses, tunables.config().scenario);
        remedies.retain(|remedy| remedy.steps.iter().all(is_of_scheduler));
        for (order, remedy) in remedies.iter().enumerate() {
            let rank = NEXT_LEAF * place as f64 + NEXT_REMEDY * order as f64;
            steps.extend(sizes(tunables, remedy).map(|(more, step)| (rank + more, step)));
        }
        let first = |step: Option<&Change>| tunables.rounded(step?).into_iter().next();
        usual.extend(remedies.first().and_then(|remedy| first(remedy.usual())));
        largest.extend(remedies.first().and_then(|remedy| first(remedy.steps.last())));
    }
    // Most gaps have causes of their own, so one step can close several.
    steps.extend([usual, largest].map(|changes| (-1.0, together(tunables, &changes))));
    steps
}

fn sizes(tunables: &Tunables, remedy: &Remedy) -> impl Iterator<Item = Ranked> {
    remedy.steps.iter().flat_map(move |step| {
        let rank = match Some(step) {
            step if step == remedy.usual() => 0.0,
            step if step == remedy.steps.last() => LARGEST_STEP,
            _ => OTHER_STEP,
        };
        let rounded = tunables.rounded(step).into_iter().enumerate();
        rounded.map(move |(way, step)| (rank + NEXT_ROUNDING * way as f64, step))
    })
}

/// All of the steps but those that touch a key, or a total, that an earlier one has touched.
pub fn together(tunables: &Tunables, steps: &[Change]) -> Change {
    steps.iter().fold(Change::default(), |all, step| {
        let is_taken = step.0.iter().any(|edit| {
            all.0.iter().any(|own| own.target == edit.target && (own != edit || tunables.is_shared_out(edit)))
        });
        if is_taken { all } else { all.and(step.clone()) }
    })
}

/// Other remedies buy nodes or edit the workload.
fn is_of_scheduler(step: &Change) -> bool {
    step.0.iter().all(|edit| matches!(edit.target, Target::Hadoop(_)))
}

/// Whether the queue is one of the leaves, or an ancestor of one.
fn is_above(queue: &str, leaves: &[&Arc<str>]) -> bool {
    leaves.iter().any(|leaf| QueuePath(leaf).is_within(QueuePath(queue)))
}
