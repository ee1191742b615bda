//! Adjusts the settings that have no exact counterpart, by replay, until each queue fares as it did.
//!
//! It never touches a maximum, a limit on applications, an ACL or an exemption from preemption, and a minimum stays covered.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::Source;
use super::conversion::Conversion;
use super::tree::{self, Queue};
use crate::base::{Millis, QueuePath};
use crate::metrics::{AppRecord, Report};
use crate::model::Cause;
use crate::study::replays::pool;
use crate::study::{Progress, replay};

/// A queue whose mean turnaround is within this fraction of what it was is left alone.
const CLOSE: f64 = 0.05;
/// A step must take this fraction off the gap. A smaller gain is likely to be chance, and not worth another difference
/// from the operator's own figures.
const WORTHWHILE: f64 = 0.03;
/// No weight or AM share moves further than this factor, either way.
const FURTHEST: f64 = 4.0;
/// How many steps are replayed before the best is taken.
const BATCH: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Adjustments {
    /// Leaves that the Fair Scheduler created on demand, and that the new file declares.
    pub declared: BTreeSet<String>,
    /// Factors, by queue. Root's AM share stands for every queue's, and another parent's for the leaves that it creates.
    weights: BTreeMap<String, f64>,
    am_shares: BTreeMap<String, f64>,
    switches: BTreeSet<Switch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Switch {
    /// A large `user-limit-factor` in place of -1, under which one user's AMs are held to a part of the guarantee.
    LoneUserGetsAmLimit,
    NoSizeBasedWeight,
    PreemptsBeyondGuarantees,
    PreemptsGradually,
}

#[derive(Clone, PartialEq)]
enum Step {
    Flip(Switch),
    Weight(String, f64),
    AmShare(String, f64),
}

/// How far a replay is from the Fair Scheduler's.
struct Gap {
    /// Applications that only the Fair Scheduler gets done.
    lost: usize,
    /// By the Fair Scheduler's leaves, the furthest off first.
    leaves: Vec<LeafGap>,
    /// The leaves that it created for applications which now go elsewhere.
    missed: BTreeSet<String>,
}

struct LeafGap {
    path: Arc<str>,
    /// The logarithm of the ratio of the mean turnarounds. Above zero it is slower now.
    slowdown: f64,
    /// Whether its applications waited for an AM limit: before, and now.
    am_waits: [bool; 2],
}

/// Makes at most `budget` replays, and says how many.
pub fn search(
    source: &Source,
    fair: &Report,
    mut best: Adjustments,
    budget: usize,
    progress: Progress,
) -> (Adjustments, usize) {
    let measure = |adjustments: &Adjustments| {
        let conversion = source.convert(adjustments);
        let scenario = source.migrated(source.draft, &conversion).validate().ok()?;
        Some(Gap::between(fair, &replay(&scenario, 0, progress), &conversion))
    };
    let Some(mut gap) = (budget > 0).then(|| measure(&best)).flatten() else { return (best, 0) };
    let mut replays = 1;
    if !gap.missed.is_subset(&best.declared) && replays < budget {
        let fuller = Adjustments { declared: &best.declared | &gap.missed, ..best.clone() };
        replays += 1;
        if let Some(outcome) = measure(&fuller) {
            (best, gap) = (fuller, outcome);
        }
    }
    let root = tree::build(source, &best.declared);
    let (mut tried, mut has_gained) = (Vec::new(), false);
    while replays < budget && !gap.is_close() {
        let steps = gap.steps(source, &root).into_iter().filter(|step| !tried.contains(step));
        let batch = steps.filter_map(|step| Some((best.after(&step)?, step))).take(BATCH.min(budget - replays));
        let (candidates, steps): (Vec<_>, Vec<_>) = batch.unzip();
        if steps.is_empty() {
            // A step that did not help may do so after others have.
            if !std::mem::take(&mut has_gained) {
                break;
            }
            tried.clear();
        }
        replays += steps.len();
        let (outcomes, to_beat) = (pool::map(&candidates, measure), (gap.lost, gap.size() * (1.0 - WORTHWHILE)));
        let mut gains = Vec::new();
        for ((candidate, step), outcome) in candidates.into_iter().zip(steps).zip(outcomes) {
            match outcome.filter(|outcome| outcome.rank() < to_beat) {
                Some(outcome) => gains.push((candidate, outcome)),
                None => tried.push(step),
            }
        }
        let winner = gains.into_iter().reduce(|one, other| if other.1.rank() < one.1.rank() { other } else { one });
        has_gained |= winner.is_some();
        (best, gap) = winner.unwrap_or((best, gap));
    }
    (best, replays)
}

impl Adjustments {
    pub fn declaring(declared: BTreeSet<String>) -> Self {
        Self { declared, ..Self::default() }
    }

    pub fn has(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    pub fn weight_of(&self, path: &str) -> f64 {
        self.weights.get(path).copied().unwrap_or(1.0)
    }

    pub fn am_share_of(&self, path: &str) -> f64 {
        let factor = self.am_shares.get(path).or(self.am_shares.get(QueuePath::ROOT.0));
        factor.copied().unwrap_or(1.0)
    }

    /// `None` if the step goes too far, or has been taken.
    fn after(&self, step: &Step) -> Option<Self> {
        let mut next = self.clone();
        let (factors, path, factor) = match step {
            Step::Flip(switch) => return next.switches.insert(*switch).then_some(next),
            Step::Weight(path, by) => (&mut next.weights, path, self.weight_of(path) * by),
            Step::AmShare(path, by) => (&mut next.am_shares, path, self.am_share_of(path) * by),
        };
        factors.insert(path.clone(), factor);
        (1.0 / FURTHEST..=FURTHEST).contains(&factor).then_some(next)
    }
}

impl Gap {
    fn between(fair: &Report, capacity: &Report, conversion: &Conversion) -> Self {
        let [lost_before, lost_now] =
            [fair, capacity].map(|side| side.lost_apps().map(|(_, app)| &app.name).collect::<HashSet<_>>());
        let twins: HashMap<_, _> = capacity.apps.iter().map(|app| (&app.name, app)).collect();
        let (mut totals, mut missed) = (BTreeMap::<_, [[Millis; 2]; 2]>::new(), BTreeSet::new());
        let done = fair.scored_apps().filter(|app| !lost_before.contains(&app.name));
        for (old, &new) in done.filter_map(|old| Some((old, twins.get(&old.name)?))) {
            let path = fair.queue_of(old);
            if old.was_submitted() && (new.is_rejected() || *capacity.queue_of(new) != *conversion.new_path(&path)) {
                missed.insert(path.to_string());
            }
            if let Some((before, now)) = old.turnaround().zip(new.turnaround()).filter(|_| !new.is_failed()) {
                let am_wait = |app: &AppRecord| app.waits[Cause::AmLimit] + app.waits[Cause::UserAmLimit];
                for (sums, (time, app)) in totals.entry(path).or_default().iter_mut().zip([(before, old), (now, new)]) {
                    *sums = [sums[0] + time, sums[1] + am_wait(app)];
                }
            }
        }
        let leaf = |(path, [before, now]): (_, [[Millis; 2]; 2])| LeafGap {
            path,
            slowdown: (now[0].0.max(1) as f64 / before[0].0.max(1) as f64).ln(),
            am_waits: [before, now].map(|[time, waited]| waited.0 as f64 > CLOSE * time.0 as f64),
        };
        let mut leaves: Vec<_> = totals.into_iter().map(leaf).collect();
        leaves.sort_by(|one, other| other.slowdown.abs().total_cmp(&one.slowdown.abs()));
        Self { lost: lost_now.difference(&lost_before).count(), leaves, missed }
    }

    fn size(&self) -> f64 {
        self.leaves.iter().map(|leaf| leaf.slowdown.abs()).sum()
    }

    /// The lower is the closer.
    fn rank(&self) -> (usize, f64) {
        (self.lost, self.size())
    }

    fn is_close(&self) -> bool {
        self.lost == 0 && self.leaves.iter().all(|leaf| leaf.slowdown.abs() <= CLOSE)
    }

    /// What might narrow it, the most promising first.
    fn steps(&self, source: &Source, root: &Queue) -> Vec<Step> {
        let waits_for_ams = self.leaves.iter().any(|leaf| leaf.am_waits[1]);
        let switches = [
            (Switch::LoneUserGetsAmLimit, waits_for_ams),
            (Switch::NoSizeBasedWeight, source.fair.size_based_weight),
            (Switch::PreemptsBeyondGuarantees, source.fair.preemption.enabled),
            (Switch::PreemptsGradually, source.fair.preemption.enabled),
        ];
        let mut steps: Vec<_> =
            switches.into_iter().filter(|&(_, matters)| matters).map(|(switch, _)| Step::Flip(switch)).collect();
        // AMs that fill the cluster leave everyone slow or stuck, and no one queue waiting for its limit.
        steps.push(Step::AmShare(QueuePath::ROOT.0.into(), 0.5));
        for size in [2.0, 1.25, FURTHEST] {
            for leaf in self.leaves.iter().filter(|leaf| leaf.slowdown.abs() > CLOSE) {
                let factor = if leaf.slowdown > 0.0 { size } else { 1.0 / size };
                let mut declared = QueuePath(&leaf.path).lineage().filter(|queue| root.find(queue.0).is_some());
                let owner = declared.clone().next().unwrap_or(QueuePath::ROOT);
                if leaf.am_waits[usize::from(leaf.slowdown > 0.0)] {
                    steps.push(Step::AmShare(owner.0.into(), factor));
                } else if leaf.slowdown > 0.0 {
                    // Its own AMs may be crowding out its tasks.
                    steps.push(Step::AmShare(owner.0.into(), 1.0 / size));
                }
                declared.next_back();
                steps.extend(declared.map(|queue| Step::Weight(queue.0.into(), factor)));
            }
        }
        let mut distinct = Vec::new();
        for step in steps {
            if !distinct.contains(&step) {
                distinct.push(step);
            }
        }
        distinct
    }
}
