//! The properties that decide a Spark application's executors, and how long these take to start.

use std::sync::Arc;

use super::events::Log;
use super::roll::Roll;
use crate::base::Millis;
use crate::hadoop::frameworks::keys::spark::{
    CONF_IS_COMPLETE, DEPLOY_MODE, DYNAMIC, EXECUTOR_CORES, EXECUTOR_START, INSTANCES, MASTER, SHUFFLE_LIFE,
};
use crate::hadoop::frameworks::{JobProperties, Name};
use crate::model::{Framework, Spark, Timing};
use crate::trace::history::life::written;
use crate::trace::history::{LONGEST_START, report_unreadable};
use crate::trace::records::moment;
use crate::trace::tally::Tally;

/// If the first executor was slow in each of so many logs, starts are slow there, and it was not that each waited.
const SLOW_LOGS: usize = 3;
/// Even then no start is taken to be longer than this.
const SLOWEST_START: Millis = Millis::seconds(30);

pub struct Executors {
    pub properties: JobProperties,
    settings: Option<Arc<Spark>>,
}

impl Executors {
    /// An executor that took longer than the `usual_start` may have waited for room, so it gets that.
    pub fn of(log: &Log, usual_start: Millis, tally: &mut Tally) -> Self {
        let mut properties = properties(log, tally);
        let settings = settings(&properties);
        if let Some(settings) = &settings {
            if let Some(start) = start_time(log, settings) {
                properties.set(EXECUTOR_START, format!("{}s", start.min(usual_start).as_seconds().round()));
            }
            if settings.dynamic.is_some() && !settings.shuffle_service && log.executors.has_shuffle_output() {
                properties.set(SHUFFLE_LIFE, written(shuffle_life(log)));
            }
        }
        Self { properties, settings }
    }

    pub fn is_cluster_mode(&self) -> bool {
        self.settings.as_ref().is_some_and(|settings| settings.cluster_mode)
    }

    /// When the driver stopped waiting for its first executors (`YarnSchedulerBackend.sufficientResourcesRegistered`).
    pub fn enough_at(&self, roll: &Roll, asked: Millis) -> Millis {
        let Some(settings) = &self.settings else { return asked };
        let wanted = (f64::from(settings.executors) * settings.registered_ratio).ceil() as usize;
        let Some(last) = wanted.checked_sub(1) else { return asked };
        roll.registered(last).map_or(Millis::NEVER, |time| time.max(asked)).min(asked + settings.registration_wait)
    }
}

/// How long an executor takes to start on this cluster: the median over the logs whose first executor did not wait.
pub fn usual_start(logs: &[Log]) -> Millis {
    let start = |log| start_time(log, &*settings(&properties(log, &mut Tally::default()))?);
    let starts: Vec<_> = logs.iter().filter_map(start).collect();
    let prompt = median(starts.iter().copied().filter(|&start| start <= LONGEST_START));
    let quickest = starts.iter().min().filter(|&&start| starts.len() >= SLOW_LOGS && start <= SLOWEST_START);
    prompt.or(quickest.copied()).unwrap_or(LONGEST_START)
}

fn median(times: impl Iterator<Item = Millis>) -> Option<Millis> {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    let (lower, upper) = (times.get(times.len().checked_sub(1)? / 2)?, times[times.len() / 2]);
    Some(Millis(lower.0.midpoint(upper.0)))
}

fn settings(properties: &JobProperties) -> Option<Arc<Spark>> {
    if let Framework::Spark(settings) = properties.read_as(Name::Spark, None).0.framework {
        Some(settings)
    } else {
        None
    }
}

/// The log's properties, with what they leave to the cluster filled in from the events.
fn properties(log: &Log, tally: &mut Tally) -> JobProperties {
    report_unreadable(&log.properties, &log.origin, tally);
    let mut properties = log.properties.clone();
    let master = properties.get(MASTER).unwrap_or(MASTER.0.default.into());
    properties.remove_all(MASTER.0.name);
    // A log lists all that was set, in spark-defaults.conf too. Any other property had Spark's own default.
    if !log.properties.is_empty() {
        properties.set(CONF_IS_COMPLETE, true);
    }
    if properties.get(DEPLOY_MODE).is_none() && (log.is_attempt || master == "yarn-cluster") {
        properties.set(DEPLOY_MODE, "cluster");
    }
    if let Some(cores) = log.executors.cores().filter(|&cores| cores > 1 && properties.get(EXECUTOR_CORES).is_none()) {
        properties.set(EXECUTOR_CORES, cores);
    }
    if !master.starts_with("yarn") {
        tally.note(&log.origin, "Spark applications that did not run on YARN, replayed as if they had");
        if properties.get(DYNAMIC) != Some(true) {
            properties.set(INSTANCES, log.executors.peak().max(1));
        }
    }
    properties
}

/// A log has no event for the garbage collection that frees shuffle output, but shows when executors that held some
/// were given back. This is the median time from the end of the stage before to that, or never if none was.
fn shuffle_life(log: &Log) -> Millis {
    let mut ends: Vec<_> = log.stages.values().filter_map(|stage| moment(stage.info.completed)).collect();
    ends.sort_unstable();
    let since_last_stage = |time| Some(time - *ends[..ends.partition_point(|&end| end <= time)].last()?);
    median(log.executors.shuffle_releases().filter_map(since_last_stage)).unwrap_or(Millis::NEVER)
}

/// From the first request to the first executor's registration, less the heartbeat in which a replay grants it.
fn start_time(log: &Log, settings: &Spark) -> Option<Millis> {
    let asked = match settings.dynamic.filter(|_| settings.executors == 0) {
        Some(dynamic) => log.first_stage()? + dynamic.backlog_timeout,
        None => log.driver_up?,
    };
    let registered = log.executors.registered(0)?;
    Some((registered - asked - Timing::default().master_heartbeat).max(Millis::ZERO))
}
