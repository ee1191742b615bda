//! What the events of one Spark log add up to (`JsonProtocol`).

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::roll::Roll;
use crate::base::{Millis, Origin};
use crate::hadoop::frameworks::JobProperties;
use crate::trace::history::attempts::{Attempts, Outcome};
use crate::trace::records::moment;

/// The property that holds [`Log::submitted`].
pub const SUBMIT_TIME: &str = "spark.app.submitTime";

#[derive(Default)]
pub struct Log {
    pub origin: Origin,
    pub id: Option<String>,
    /// Only an application in cluster mode has attempts.
    pub is_attempt: bool,
    pub name: String,
    pub user: String,
    /// When `spark-submit` began, which older releases do not record.
    pub submitted: Option<Millis>,
    pub started: Option<Millis>,
    /// The driver's block manager comes up once YARN runs the AM.
    pub driver_up: Option<Millis>,
    pub ended: Option<Millis>,
    pub last_seen: Millis,
    pub properties: JobProperties,
    pub executors: Roll,
    /// By id and attempt.
    pub stages: BTreeMap<(i64, i64), Stage>,
    /// The RDD that each stage of a job ends in, whether the stage ran or was skipped.
    pub planned: HashMap<i64, i64>,
    /// When each RDD was unpersisted. The event has no time, so it takes that of the event before it.
    pub unpersisted: HashMap<i64, Vec<Millis>>,
    now: Millis,
    /// By id, the tasks of which one event has been read: their start, or else (`None`) their end.
    unpaired: HashMap<i64, Option<Box<Running>>>,
}

/// A stage's id and attempt, and a task of it.
type Running = ((i64, i64), TaskInfo);

#[derive(Default)]
pub struct Stage {
    pub info: StageInfo,
    pub attempts: Attempts,
    /// Whether its tasks are numbered by partition, as from Spark 3.3 on. Before, each attempt counted its own from 0.
    pub has_partitions: bool,
    /// Whether its tasks gave results to the driver, and so wrote no shuffle output.
    pub is_result: bool,
    /// Whether any task preferred a host, if the log says where they ran.
    pub prefers_hosts: Option<bool>,
}

/// Those that matter, of all kinds of event.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Event {
    #[serde(rename = "Timestamp")]
    timestamp: i64,
    #[serde(rename = "App ID")]
    id: Option<String>,
    #[serde(rename = "App Attempt ID")]
    attempt: Option<String>,
    #[serde(rename = "App Name")]
    name: Option<String>,
    #[serde(rename = "User")]
    user: Option<String>,
    #[serde(rename = "Spark Properties")]
    properties: BTreeMap<String, Option<String>>,
    #[serde(rename = "Block Manager ID")]
    block_manager: Executor,
    #[serde(rename = "Executor Info")]
    executor: Executor,
    #[serde(rename = "Stage Info")]
    stage: StageInfo,
    #[serde(rename = "Stage Infos")]
    job_stages: Vec<StageInfo>,
    #[serde(rename = "RDD ID")]
    rdd: i64,
    #[serde(rename = "Executor ID")]
    executor_id: String,
    #[serde(rename = "Removed Reason")]
    removed_reason: Option<String>,
    #[serde(rename = "Task Type")]
    task_type: String,
    #[serde(rename = "Stage ID")]
    stage_id: i64,
    #[serde(rename = "Stage Attempt ID")]
    stage_attempt: i64,
    #[serde(rename = "Task End Reason")]
    reason: Reason,
    #[serde(rename = "Task Info")]
    task: TaskInfo,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Executor {
    #[serde(rename = "Executor ID")]
    id: String,
    #[serde(rename = "Total Cores")]
    cores: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StageInfo {
    #[serde(rename = "Stage ID")]
    id: i64,
    #[serde(rename = "Stage Attempt ID")]
    attempt: i64,
    #[serde(rename = "Parent IDs")]
    pub parents: Vec<i64>,
    #[serde(rename = "Submission Time")]
    pub submitted: i64,
    #[serde(rename = "Completion Time")]
    pub completed: i64,
    #[serde(rename = "Resource Profile Id")]
    pub profile: i64,
    #[serde(rename = "Number of Tasks")]
    pub tasks: u32,
    #[serde(rename = "RDD Info")]
    rdds: Vec<Rdd>,
    #[serde(rename = "Failure Reason")]
    failure: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Rdd {
    #[serde(rename = "RDD ID")]
    id: i64,
    #[serde(rename = "Storage Level")]
    storage: StorageLevel,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StorageLevel {
    #[serde(rename = "Use Memory")]
    memory: bool,
    #[serde(rename = "Use Disk")]
    disk: bool,
}

impl StageInfo {
    /// The RDD that the stage ends in. Spark numbers an RDD after those that it is made from.
    pub fn last_rdd(&self) -> Option<i64> {
        self.rdds.iter().map(|rdd| rdd.id).max()
    }

    pub fn has_succeeded(&self) -> bool {
        moment(self.completed).is_some() && self.failure.is_none()
    }

    pub fn cached_rdds(&self) -> impl Iterator<Item = i64> {
        self.rdds.iter().filter(|rdd| rdd.storage.memory || rdd.storage.disk).map(|rdd| rdd.id)
    }
}

#[derive(Default, Deserialize)]
struct Reason {
    #[serde(rename = "Reason")]
    name: String,
}

#[derive(Default, Deserialize)]
struct TaskInfo {
    #[serde(rename = "Task ID", default)]
    id: i64,
    #[serde(rename = "Index")]
    index: u32,
    #[serde(rename = "Partition ID")]
    partition: Option<i64>,
    #[serde(rename = "Executor ID", default)]
    executor: String,
    #[serde(rename = "Locality")]
    locality: Option<TaskLocality>,
    #[serde(rename = "Launch Time")]
    launched: i64,
    #[serde(rename = "Finish Time", default)]
    finished: i64,
}

/// A task that prefers nothing, or only the executor that has its cached data, is `PROCESS_LOCAL` or `NO_PREF`.
#[derive(Clone, Copy, Deserialize)]
enum TaskLocality {
    #[serde(rename = "NODE_LOCAL", alias = "RACK_LOCAL", alias = "ANY")]
    ByHost,
    #[serde(other)]
    Other,
}

impl Log {
    pub fn new(origin: Origin) -> Self {
        Self { origin, ..Self::default() }
    }

    /// How long the SparkContext took to come up. In client mode that includes the wait for the AM.
    pub fn set_up(&self) -> Millis {
        self.driver_up.zip(self.started).map_or(Millis::ZERO, |(up, started)| (up - started).max(Millis::ZERO))
    }

    /// When the first stage was submitted.
    pub fn first_stage(&self) -> Option<Millis> {
        self.stages.values().filter_map(|stage| moment(stage.info.submitted)).min()
    }

    /// Whether the driver was stopped from outside, as by preemption. One that fails by itself ends its stages first.
    pub fn was_cut_short(&self) -> bool {
        let was_running = |info: &StageInfo| {
            moment(info.completed).is_none() || info.failure.as_ref().is_some_and(|why| why.contains("was shut down"))
        };
        self.ended.is_none() || self.stages.values().any(|stage| was_running(&stage.info))
    }

    pub fn add(&mut self, line: &[u8]) -> serde_json::Result<()> {
        let add: fn(&mut Self, Event) = match kind(line).unwrap_or_default() {
            b"ApplicationStart" => Self::start,
            b"ApplicationEnd" => |log, event| log.ended = moment(event.timestamp),
            b"EnvironmentUpdate" => Self::configure,
            b"BlockManagerAdded" => Self::add_block_manager,
            b"ExecutorAdded" => |log, event| log.executors.add(moment(event.timestamp), event.executor.cores),
            b"ExecutorRemoved" => Self::remove_executor,
            b"JobStart" => Self::add_job,
            b"UnpersistRDD" => |log, event| log.unpersisted.entry(event.rdd).or_default().push(log.now),
            b"StageSubmitted" | b"StageCompleted" => Self::add_stage,
            b"TaskStart" => Self::start_task,
            b"TaskEnd" => Self::end_task,
            // Much of a log is SQL plans, which are not worth parsing.
            _ if line.starts_with(b"{") && line.ends_with(b"}") => return Ok(()),
            _ => return serde_json::from_slice::<IgnoredAny>(line).map(drop),
        };
        let event: Event = serde_json::from_slice(line)?;
        let Event { stage, task, .. } = &event;
        let times = [event.timestamp, stage.submitted, stage.completed, task.launched, task.finished];
        self.now = times.into_iter().filter_map(moment).max().unwrap_or(self.now);
        self.last_seen = self.last_seen.max(self.now);
        add(self, event);
        Ok(())
    }

    /// Call it once all the log's files are read. If the log has no end, a task without one ran for as long as was seen.
    pub fn finish(&mut self) {
        self.executors.sort();
        for (stage, task) in std::mem::take(&mut self.unpaired).into_values().flatten().map(|running| *running) {
            let is_open = self.stages.get(&stage).is_some_and(|stage| moment(stage.info.completed).is_none());
            if is_open && self.ended.is_none() {
                self.add_task(stage, Outcome::Killed, &TaskInfo { finished: self.last_seen.0, ..task });
            }
        }
    }

    fn start(&mut self, event: Event) {
        (self.id, self.is_attempt, self.started) = (event.id, event.attempt.is_some(), moment(event.timestamp));
        (self.name, self.user) = (event.name.unwrap_or_default(), event.user.unwrap_or_default());
    }

    fn configure(&mut self, event: Event) {
        self.submitted = event.properties.get(SUBMIT_TIME).and_then(|time| moment(time.as_ref()?.parse().ok()?));
        self.properties.extend(event.properties.into_iter().filter_map(|(key, value)| Some((key, value?))));
    }

    fn add_job(&mut self, event: Event) {
        self.planned.extend(event.job_stages.iter().filter_map(|info| Some((info.id, info.last_rdd()?))));
    }

    fn remove_executor(&mut self, Event { timestamp, executor_id, removed_reason, .. }: Event) {
        let was_idle = removed_reason.is_some_and(|why| why.contains("killed by driver") || why.contains("scale down"));
        self.executors.remove(moment(timestamp), was_idle.then_some(executor_id));
    }

    fn add_block_manager(&mut self, event: Event) {
        if matches!(&*event.block_manager.id, "driver" | "<driver>") {
            self.driver_up = self.driver_up.into_iter().chain(moment(event.timestamp)).min();
        }
    }

    fn add_stage(&mut self, Event { stage: info, .. }: Event) {
        let stage = self.stages.entry((info.id, info.attempt)).or_default();
        if info.completed >= stage.info.completed {
            stage.info = info;
        }
    }

    fn start_task(&mut self, Event { stage_id, stage_attempt, task, .. }: Event) {
        self.pair(task.id, Some(Box::new(((stage_id, stage_attempt), task))));
    }

    fn end_task(&mut self, Event { stage_id, stage_attempt, reason, task, task_type, .. }: Event) {
        let outcome = match &*reason.name {
            "Success" => Outcome::Succeeded,
            "ExceptionFailure" => Outcome::Failed,
            _ => Outcome::Killed,
        };
        self.pair(task.id, None);
        self.add_task((stage_id, stage_attempt), outcome, &task).is_result |= task_type == "ResultTask";
        if outcome == Outcome::Succeeded && task_type == "ShuffleMapTask" {
            self.executors.add_shuffle_output(task.executor);
        }
    }

    /// The parts of a rolling log are read in any order, so a task's end may come before its start.
    fn pair(&mut self, id: i64, event: Option<Box<Running>>) {
        if self.unpaired.remove(&id).is_none() {
            self.unpaired.insert(id, event);
        }
    }

    fn add_task(&mut self, stage: (i64, i64), outcome: Outcome, task: &TaskInfo) -> &mut Stage {
        let stage = self.stages.entry(stage).or_default();
        let partition = task.partition.and_then(|partition| partition.try_into().ok());
        stage.has_partitions |= partition.is_some();
        stage.prefers_hosts = stage.prefers_hosts.max(task.locality.map(|it| matches!(it, TaskLocality::ByHost)));
        stage.attempts.add(partition.unwrap_or(task.index), outcome, task.launched, task.finished);
        stage
    }
}

/// Spark writes an event's name first, so it is found at once.
fn kind(line: &[u8]) -> Option<&[u8]> {
    let key = memchr::memmem::find(line, b"\"Event\"")?;
    line[key..].split(|&byte| byte == b'"').nth(3)?.strip_prefix(b"SparkListener")
}
