//! Container sizes from totals of memory-seconds and vcore-seconds.
//!
//! Containers come in round sizes. Take the right AM from an application's totals, and what is left
//! has a round number of MB to the container. So the AM size of a kind of application is the one that
//! leaves round figures most often.

use std::collections::BTreeMap;

use super::life::{Evidence, Life};
use crate::base::Millis;
use crate::trace::records::Usage;
use crate::trace::{Options, TracedDemand};

/// The default `yarn.scheduler.minimum-allocation-mb`.
pub const STEP_MB: f64 = 1024.0;
/// The AM sizes that are tried, the commonest first.
const CANDIDATES_MB: [i64; 16] =
    [2048, 1024, 4096, 3072, 1536, 512, 2560, 5120, 6144, 7168, 8192, 9216, 10_240, 12_288, 16_384, 20_480];
/// Executors seldom have more. Other containers are taken to have one.
const MOST_EXECUTOR_VCORES: u32 = 5;
/// A queue with fewer applications of a type follows the type as a whole.
const QUORUM: usize = 20;
/// An AM whose size the REST page shows counts as much as this many round figures.
const SHOWN_VOTES: f64 = 3.0;

pub struct MasterSizes<'a> {
    given_mb: Option<i64>,
    /// By type and queue, where no queue stands for all of them.
    votes: BTreeMap<(&'a str, Option<&'a str>), Votes>,
}

#[derive(Default)]
struct Votes {
    apps: usize,
    scores: [f64; CANDIDATES_MB.len()],
}

impl<'a> MasterSizes<'a> {
    pub fn infer<'b>(lives: impl Iterator<Item = &'b Life<'a>>, options: &Options) -> Self
    where
        'a: 'b,
    {
        let mut votes = BTreeMap::<_, Votes>::new();
        for life in lives {
            let Some(summary) = life.summary().filter(|_| !life.record.is_unmanaged()) else { continue };
            let fits = match (&summary.master, summary.used) {
                (Some(shown), _) => CANDIDATES_MB.map(|mb| if shown.memory_mb == Some(mb) { SHOWN_VOTES } else { 0.0 }),
                (None, Some(used)) => CANDIDATES_MB.map(|mb| fit(mb as f64, used, life)),
                (None, None) => continue,
            };
            for queue in [None, Some(queue(life))] {
                let votes = votes.entry((life.kind(), queue)).or_default();
                votes.apps += 1;
                votes.scores.iter_mut().zip(fits).for_each(|(score, fit)| *score += fit);
            }
        }
        Self { given_mb: options.am_memory_mb, votes }
    }

    /// An unmanaged AM has a size of nothing.
    pub fn of(&self, life: &Life<'a>) -> TracedDemand {
        let summary = life.summary();
        let label = summary.and_then(|summary| summary.master_label.as_ref()).or(life.record.label()).cloned();
        let size = match summary.and_then(|summary| summary.master.as_deref()) {
            _ if life.record.is_unmanaged() => TracedDemand::new(0, 0),
            Some(shown) => shown.clone(),
            None => TracedDemand::new(self.given_mb.unwrap_or_else(|| self.memory_mb(life)), 1),
        };
        TracedDemand { label, ..size }
    }

    fn memory_mb(&self, life: &Life<'a>) -> i64 {
        let own = self.votes.get(&(life.kind(), Some(queue(life)))).filter(|votes| votes.apps >= QUORUM);
        let elected = own.or(self.votes.get(&(life.kind(), None))).map_or(CANDIDATES_MB[0], Votes::winner);
        let (Evidence::Totals(used), true) = (life.evidence, life.seconds() >= 1.0) else { return elected };
        // An AM that ran alone shows its size, and none can be larger than the mean of all that was held.
        let mean_mb = used.mb_s / life.seconds();
        if is_master_alone(life, used, 1) {
            round_mb(mean_mb)
        } else if mean_mb < elected as f64 {
            round_mb(mean_mb / 2.0)
        } else {
            elected
        }
    }
}

impl Votes {
    /// A rarer size must do clearly better than a commoner one.
    fn winner(&self) -> i64 {
        let margin = 1.0 + 0.25 * (self.apps as f64).sqrt();
        let scored = CANDIDATES_MB.into_iter().zip(self.scores);
        scored.reduce(|best, next| if next.1 > best.1 + margin { next } else { best }).map_or(0, |(mb, _)| mb)
    }
}

fn queue<'a>(life: &Life<'a>) -> &'a str {
    life.record.queue().map_or("", |queue| queue)
}

/// From 1, if an AM of this size leaves a round figure, down to -2 if it cannot have been.
fn fit(master_mb: f64, used: Usage, life: &Life) -> f64 {
    let seconds = life.seconds();
    let (mb_s, vcore_s) = (used.mb_s - master_mb * seconds, used.vcore_s - seconds);
    if mb_s < -0.05 * used.mb_s {
        return -2.0;
    } else if vcore_s < 0.05 * seconds + 1.0 {
        return f64::from(mb_s.abs() < 0.05 * used.mb_s);
    }
    let roundness = |vcores: u32| {
        let steps = mb_s / vcore_s * f64::from(vcores) / STEP_MB;
        // Hadoop truncates each container's vcore-seconds, which makes the quotient a little too large.
        let error = steps / steps.round().max(1.0) - 1.0;
        // With more vcores the round figures lie closer together, so one must be met more nearly to count.
        (1.0 - (error - 0.005).abs() / 0.03 * f64::from(vcores).sqrt()).max(0.0)
    };
    (1..=if life.holds_executors() { MOST_EXECUTOR_VCORES } else { 1 }).map(roundness).fold(0.0, f64::max)
}

pub fn is_master_alone(life: &Life, used: Usage, master_vcores: i64) -> bool {
    let counted = life.summary().and_then(|summary| summary.containers);
    counted.map_or(used.vcore_s < life.seconds() * master_vcores as f64 * 1.01 + 1.0, |containers| containers == 0)
}

/// What is left of the totals for the tasks.
pub fn without_master(life: &Life, used: Usage, master: &TracedDemand) -> Usage {
    let held = |amount: Option<i64>| amount.unwrap_or(0) as f64 * life.seconds();
    Usage {
        mb_s: (used.mb_s - held(master.memory_mb)).max(0.0),
        vcore_s: (used.vcore_s - held(master.vcores)).max(1.0),
    }
}

/// The mean size of containers that were held so long in all, if the application has totals.
pub fn of_tasks_held(life: &Life, master: &TracedDemand, held: Millis) -> TracedDemand {
    let used = life.summary().and_then(|summary| summary.used).filter(|_| held > Millis::ZERO);
    used.map(|used| without_master(life, used, master)).map_or_else(TracedDemand::default, |used| {
        let vcores = (used.vcore_s / held.as_seconds()).round().max(1.0);
        TracedDemand::new(round_mb(used.mb_s / held.as_seconds()), vcores as i64)
    })
}

/// The nearest size that a scheduler with the usual steps would grant as it is.
pub fn round_mb(mb: f64) -> i64 {
    let step = if mb < 0.7 * STEP_MB { STEP_MB / 4.0 } else { STEP_MB };
    ((mb / step).round().max(1.0) * step) as i64
}
