//! A MapReduce job, as its history file or a Rumen trace tells it.

pub mod jhist;
pub mod rumen;

use super::attempts::{Attempts, Tasks, feeds};
use super::{master_start, progress, report_unreadable};
use crate::base::{Millis, median};
use crate::hadoop::frameworks::{Container, JobProperties, Name, Profile};
use crate::model::{Recorded, Timing};
use crate::trace::records::Clock;
use crate::trace::source::Source;
use crate::trace::tally::STILL_RUNNING;
use crate::trace::{TracedApp, TracedDemand, TracedStage};

#[derive(Default)]
struct Job {
    id: String,
    name: String,
    user: String,
    queue: String,
    submitted: Option<Millis>,
    /// When each of its AMs started.
    masters: Vec<Millis>,
    /// When the last AM was ready to ask for containers.
    launched: Option<Millis>,
    finished: Option<Millis>,
    /// Whether it failed or was killed.
    has_failed: bool,
    /// Whether its tasks ran inside the AM.
    is_uber: bool,
    maps: Phase,
    reduces: Phase,
    properties: JobProperties,
}

#[derive(Default)]
struct Phase {
    /// How many tasks it was to have.
    total: usize,
    attempts: Attempts,
    /// Its containers, by the job's counters or by Rumen.
    counted: TracedDemand,
    /// For each task whose split is known, how many hosts hold that.
    hosts: Vec<u32>,
}

impl Job {
    fn describe(mut self, source: &mut Source) {
        let Some(at) = self.submitted else {
            return source.records.tally.miss(&source.origin(None), "jobs without a submit time");
        };
        report_unreadable(&self.properties, &source.origin(None), &mut source.records.tally);
        let (profile, conf) = self.properties.read_as(Name::MapReduce, None);
        let stages = self.stages(at, &profile, source);
        let first_master = self.masters.iter().min().filter(|&&start| start >= at);
        if self.finished.is_none() {
            source.note(None, STILL_RUNNING);
        }
        let app = TracedApp {
            origin: source.origin(None),
            at,
            queue: source.records.word(&self.queue).or(profile.queue.value),
            user: source.records.word(&self.user),
            priority: profile.priority.value,
            framework: source.records.word("mapreduce"),
            conf,
            master: TracedDemand { label: profile.master.label.value, ..TracedDemand::default() },
            stages,
            recorded: Some(Recorded {
                id: Some(self.id.replacen("job_", "application_", 1)),
                queue: Some(self.queue).filter(|queue| !queue.trim().is_empty()),
                progress: progress(self.finished),
                am_wait: first_master.map(|&start| start - at),
                turnaround: self.finished.filter(|&end| end >= at).map(|end| end - at),
                ..Recorded::default()
            }),
            name: if self.name.trim().is_empty() { self.id } else { self.name },
            ..TracedApp::default()
        };
        source.records.describe(app, Clock::Epoch);
    }

    /// The AM's set-up, the maps, the reduces, and the commit of the output.
    fn stages(&mut self, submitted: Millis, profile: &Profile, source: &mut Source) -> Vec<TracedStage> {
        let maps = std::mem::take(&mut self.maps.attempts).into_tasks(&[]);
        let reduces = std::mem::take(&mut self.reduces.attempts).into_tasks(&feeds(maps.end, &maps.reruns));
        let master = self.masters.iter().max().copied();
        let launched = self.launched.or(master).unwrap_or(submitted);
        // Neither a task that ran again nor the wait for a second AM is a part of the commit.
        let reruns = maps.reruns.iter().chain(&reduces.reruns).map(|rerun| rerun.end);
        let last_task = reruns.chain(maps.end).chain(reduces.end).fold(launched, Millis::max);
        let pause = |span: Millis| (span > Millis::ZERO).then(|| TracedStage::pause(span));
        let until = |end: Millis| pause(end - master.unwrap_or(launched) - master_start());
        if self.is_uber {
            source.note(None, "uber jobs, whose tasks run inside the AM");
            return until(self.finished.unwrap_or(last_task)).into_iter().collect();
        }
        let ran = maps.durations.len().min(self.maps.total) + reduces.durations.len().min(self.reduces.total);
        match self.maps.total + self.reduces.total - ran {
            // The cluster did not run these either, so the replay lacks nothing.
            1.. if self.has_failed => source.note(None, "jobs that failed or were killed, replayed as far as they ran"),
            absent => source.records.tally.skip_many(&source.origin(None), "tasks that never ran", absent as u64),
        }
        let maps = self.maps.stage(maps, &profile.task);
        let reduces = self.reduces.stage(reduces, &profile.later_task);
        if maps.as_ref().is_some_and(|maps| maps.demand.memory_mb.or(source.options.task_memory_mb).is_none()) {
            let what = "jobs with no recorded container size, given the site's or MapReduce's default \
                        (a job's _conf.xml beside its history, or workload.task-memory, gives it)";
            source.note(None, what);
        }
        let commit = self.finished.and_then(|end| pause(end - last_task));
        // The AM first asks for containers one heartbeat after it is ready.
        let set_up = until(launched + Timing::default().master_heartbeat);
        [set_up, maps, reduces, commit].into_iter().flatten().collect()
    }
}

impl Phase {
    /// An object store gives `localhost` for every split, which is no node.
    fn add_split<'a>(&mut self, hosts: impl Iterator<Item = &'a str>) {
        self.hosts.push(hosts.filter(|host| !matches!(host.trim(), "" | "localhost")).count() as u32);
    }

    /// `configured` is the container that the job's own properties ask for.
    fn stage(&self, tasks: Tasks, configured: &Container) -> Option<TracedStage> {
        tasks.end?;
        let demand = TracedDemand {
            memory_mb: configured.memory_mb.given().or(self.counted.memory_mb),
            vcores: configured.vcores.given().or(self.counted.vcores),
            label: configured.label.value.clone(),
            ..TracedDemand::default()
        };
        let replicas = median(self.hosts.iter().copied());
        Some(TracedStage { replicas, ..TracedStage::of(demand, tasks.durations) })
    }
}
