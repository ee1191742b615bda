//! Container sizes that hold an application's totals in every resource: memory, vcores and any custom one.

use crate::model::Site;
use crate::trace::rebuild::life::Life;
use crate::trace::rebuild::sizes::{self, STEP_MB};
use crate::trace::records::{Summary, Usage};
use crate::trace::{Options, TracedDemand};

/// A mean size within this share of a round one is taken to be that size.
const ROUND_ENOUGH: f64 = 0.1;
/// The same where the number of containers is known, since a mix of two sizes would double that number.
const ROUND_ENOUGH_IF_COUNTED: f64 = 0.2;
/// The most vcores that a container is given so that it holds a whole GPU.
const MOST_VCORES_A_DEVICE: f64 = 16.0;

pub struct Tasks {
    /// In container-seconds.
    pub work: f64,
    /// One size or two, each with its share of the work.
    pub sizes: Vec<(TracedDemand, f64)>,
}

impl Tasks {
    pub fn of(life: &Life, summary: &Summary, used: Usage, master: &TracedDemand, options: &Options) -> Self {
        let (tasks, resources) = (sizes::without_master(life, used, master), resource_seconds(life, used, master));
        // What little is left of an application that was mostly its AM takes all the error in the AM's size.
        let is_doubtful = tasks.vcore_s < life.seconds() / 2.0 && !life.record.is_unmanaged();
        // Hadoop's default rounds every container up to 1 GB. An AM of another size shows that this cluster does not.
        let has_usual_step = master.memory_mb.is_some_and(|mb| mb % STEP_MB as i64 == 0);
        let mb_a_vcore = tasks.mb_s / tasks.vcore_s;
        let vcores = [
            summary.task_vcores.map(f64::round),
            // If so many containers could not hold the vcore-seconds with one vcore each, they had more.
            summary.containers.map(|count| (tasks.vcore_s / (f64::from(count) * life.seconds()) - 0.02).ceil()),
            (has_usual_step && !is_doubtful && summary.task_vcores.is_none())
                .then(|| likely_vcores(mb_a_vcore, life.holds_executors())),
            // Less than one GPU to the vcore means several vcores to the container.
            resources.first().map(|(_, sum)| (tasks.vcore_s / sum + ROUND_ENOUGH).floor().min(MOST_VCORES_A_DEVICE)),
        ];
        let vcores = vcores.into_iter().flatten().fold(1.0, f64::max).min(1024.0);
        let mean_mb = mb_a_vcore * vcores;
        let most_mb = if is_doubtful { Site::default().maximum_allocation.memory() } else { i64::MAX };
        let memory_mb = options.task_memory_mb.unwrap_or_else(|| sizes::round_mb(mean_mb).min(most_mb));
        let size = |mb| TracedDemand { label: life.record.label().cloned(), ..TracedDemand::new(mb, vcores as i64) };
        let work = tasks.mb_s / memory_mb.max(1) as f64;

        if let Some(((name, sum), others)) = resources.split_first() {
            let with = |(amount, share)| {
                let mut size = size(memory_mb);
                size.set(name, amount);
                others.iter().for_each(|(name, sum)| size.set(name, (sum / work).round().max(1.0) as i64));
                (size, share)
            };
            return Self { work, sizes: whole_numbers(sum / work, ROUND_ENOUGH).into_iter().map(with).collect() };
        }
        let tolerance = if summary.containers.is_some() { ROUND_ENOUGH_IF_COUNTED } else { ROUND_ENOUGH };
        let steps = whole_numbers(mean_mb / STEP_MB, tolerance);
        if steps.len() == 1 || mean_mb < STEP_MB || is_doubtful || options.task_memory_mb.is_some() {
            return Self { work, sizes: vec![(size(memory_mb), 1.0)] };
        }
        // To round 1.4 GB down to 1 GB and keep the memory would take 40% more vcores. A mix of 1 and 2 GB keeps both.
        let sizes = steps.into_iter().map(|(steps, share)| (size(steps * STEP_MB as i64), share));
        Self { work: tasks.vcore_s / vcores, sizes: sizes.collect() }
    }
}

/// The vcores that give a container a size in whole GB, within Hadoop's default maximum. Half a GB to the vcore is
/// taken as 1 GB with 2 vcores. An application's executors are all alike, so for those 1.25 GB is 5 GB with 4.
fn likely_vcores(mb_a_vcore: f64, are_alike: bool) -> f64 {
    let (most, steps) = (Site::default().maximum_allocation, mb_a_vcore / STEP_MB);
    let fewest = (1.0 / steps - 0.3).ceil().clamp(1.0, most.vcores() as f64);
    let is_round = |&vcores: &f64| {
        let tolerance = if vcores == fewest { ROUND_ENOUGH } else { ROUND_ENOUGH / 3.0 };
        whole_numbers(steps * vcores, tolerance).len() == 1
            && (steps * vcores).round() * STEP_MB <= most.memory() as f64
    };
    (fewest as i64..=most.vcores()).map(|vcores| vcores as f64).find(is_round).filter(|_| are_alike).unwrap_or(fewest)
}

/// An AM that ran alone holds all the vcores and custom resources of the totals.
pub fn lone_master(life: &Life, used: Usage, mut master: TracedDemand) -> TracedDemand {
    let mean = |sum: f64| (sum / life.seconds().max(1.0)).round() as i64;
    if life.summary().is_some_and(|summary| summary.master.is_none() && summary.preempted_masters == 0) {
        master.vcores = Some(mean(used.vcore_s).max(1));
        resource_seconds(life, used, &master).into_iter().for_each(|(name, sum)| master.set(name, mean(sum)));
    }
    master
}

/// The custom resources that the tasks held, without the share that was preempted.
fn resource_seconds<'a>(life: &Life<'a>, kept: Usage, master: &TracedDemand) -> Vec<(&'a str, f64)> {
    let Some(summary) = life.summary() else { return Vec::new() };
    let kept_share = summary.used.map_or(1.0, |all| kept.mb_s / all.mb_s.max(1.0));
    let of_master = |name| master.resources.iter().find(|(own, _)| own == name).map_or(0, |(_, amount)| *amount);
    let left = |(name, sum): &'a (String, f64)| (&**name, sum * kept_share - of_master(name) as f64 * life.seconds());
    summary.used_resources.iter().map(left).filter(|&(_, sum)| sum >= 1.0).collect()
}

/// One whole number or two neighbours, each with a share, whose weighted mean is within `tolerance` of `mean`.
fn whole_numbers(mean: f64, tolerance: f64) -> Vec<(i64, f64)> {
    if (mean.round() / mean - 1.0).abs() <= tolerance {
        return vec![(mean.round() as i64, 1.0)];
    }
    vec![(mean.floor() as i64, 1.0 - mean.fract()), (mean.floor() as i64 + 1, mean.fract())]
}
