//! The MapReduce AM (`RMContainerAllocator`): a container a task, and reduces rationed so that maps can still run.

use std::collections::VecDeque;
use std::sync::Arc;

use super::dag::{Dag, Task};
use super::held::Held;
use super::requests::Requests;
use super::task_hosts::{Input, nearest_first};
use super::{AllocateRequest, AllocateResponse, Granted, Master, Next, Sleep, Start};
use crate::base::{Millis, Order, Resources};
use crate::model::{self, AppSpec, Locality, Timing};
use crate::sim::state::End;

/// Reduces outrank maps, so only the AM's restraint stops them from taking everything.
const REDUCE_PRIORITY: i32 = 10;
const MAP_PRIORITY: i32 = 20;
/// Maps that were lost with a node outrank both (`PRIORITY_FAST_FAIL_MAP`).
const LOST_MAP_PRIORITY: i32 = 5;

#[derive(Clone)]
pub struct MapReduce {
    settings: Arc<model::MapReduce>,
    spec: AppSpec,
    timing: Timing,
    /// From the first heartbeat on.
    job: Option<Job>,
}

#[derive(Clone)]
struct Job {
    dag: Dag,
    maps: Option<usize>,
    reduces: Option<usize>,
    attempts: Held<Attempt>,
    requests: Requests,
    /// It stays so when finished maps are lost.
    is_past_slow_start: bool,
    /// Reduces that it has decided to ask for, and that have no container yet.
    scheduled_reduces: u32,
    /// When the waiting maps were asked for, the oldest first, as a time and a count.
    map_requests: VecDeque<(Millis, u32)>,
    /// The headroom at its last decision, and how it then went to sleep.
    decided: Option<(Resources, Sleep)>,
}

#[derive(Clone)]
struct Attempt {
    task: Task,
    /// When its process is up.
    ready: Millis,
    /// A reduce holds its container, but cannot do its own work before the last map has finished.
    waits_for_maps: bool,
}

/// The job as one heartbeat sees it.
struct Survey {
    headroom: Resources,
    /// How many resource types the scheduler looks at.
    types: usize,
    map: Resources,
    reduce: Resources,
    total_maps: u32,
    finished_maps: u32,
    waiting_maps: u32,
    running_maps: u32,
    waiting_reduces: u32,
    running_reduces: u32,
}

impl MapReduce {
    pub fn new(settings: &Arc<model::MapReduce>, spec: &AppSpec, timing: Timing) -> Self {
        Self { settings: Arc::clone(settings), spec: spec.clone(), timing, job: None }
    }
}

impl Master for MapReduce {
    fn heartbeat(&mut self, response: &AllocateResponse, request: &mut AllocateRequest) -> Next {
        let job = self.job.get_or_insert_with(|| {
            Job::new(Dag::begin(&self.spec, Dag::AT_ONCE, Input::of(response.app, &response.topology), response.now))
        });
        if let Some(sleep) = job.undisturbed_sleep(response) {
            return Next::Sleep(sleep);
        }
        job.collect_ends(response, request);
        if job.dag.is_done() {
            return Next::Finish;
        }
        let ready = response.now + self.settings.container_start.under(self.timing);
        nearest_first(&response.granted, job.dag.names_hosts(), |granted, level| {
            job.assign(granted, level, ready, request)
        });
        let mut sleep = Sleep::every(self.settings.heartbeat.unwrap_or(self.timing.master_heartbeat));
        sleep.wake_by(job.dag.next_timer());
        job.ration_reduces(&self.settings, response, &mut sleep, request);
        job.ask(&self.settings, request);
        job.decided = Some((response.headroom, sleep));
        Next::Sleep(sleep)
    }

    fn lose_attempt(&mut self, _: Millis, _: &mut AllocateRequest) {
        self.job = self.job.take().filter(|_| self.settings.recovers).map(|Job { mut dag, attempts, .. }| {
            attempts.tags().for_each(|tag| dag.kill(attempts[tag].task));
            dag.begin_attempt();
            Job::new(dag)
        });
    }

    fn exit_time(&self) -> Millis {
        model::MapReduce::EXIT
    }

    fn reads_headroom(&self) -> bool {
        self.job.as_ref().is_none_or(|job| job.reduces.is_some())
    }
}

impl Job {
    fn new(dag: Dag) -> Self {
        let mut phases = (0..dag.len()).filter(|&stage| dag.stage(stage).tasks > 0);
        let (maps, reduces) = (phases.next(), phases.next());
        Self {
            dag,
            maps,
            reduces,
            attempts: Held::default(),
            requests: Requests::default(),
            is_past_slow_start: false,
            scheduled_reduces: 0,
            map_requests: VecDeque::new(),
            decided: None,
        }
    }

    /// The last sleep, if nothing that it waited for has happened.
    fn undisturbed_sleep(&self, response: &AllocateResponse) -> Option<Sleep> {
        let (headroom, sleep) = self.decided?;
        let has_changes = !response.ended.is_empty() || !response.granted.is_empty() || !response.lost_nodes.is_empty();
        let is_due = sleep.until.is_some_and(|until| until <= response.now);
        (!has_changes && !is_due && (!sleep.watches_headroom || headroom == response.headroom)).then_some(sleep)
    }

    fn collect_ends(&mut self, response: &AllocateResponse, request: &mut AllocateRequest) {
        let mut completes_stage = false;
        for ended in &response.ended {
            let (node, task) = (self.attempts.grant(ended.tag).node, self.attempts.remove(ended.tag).task);
            match ended.end {
                End::Finish => completes_stage |= self.dag.finish(task, Some(node), response.now),
                End::Lose => self.dag.lose(task, ended.noticed),
                _ => self.dag.kill(task),
            }
        }
        self.dag.run_timers(response.now);
        if completes_stage {
            for tag in self.attempts.tags().collect::<Vec<_>>() {
                let attempt = &mut self.attempts[tag];
                if self.dag.is_fed(attempt.task.stage) && std::mem::take(&mut attempt.waits_for_maps) {
                    let ends = attempt.ready.max(response.now) + self.dag.duration(attempt.task);
                    request.starts.push(Start { lease: self.attempts.grant(tag).lease, ends, tag });
                }
            }
        }
        if completes_stage {
            self.drop_needless_maps(request);
        }
        self.dag.lose_outputs(&response.lost_nodes, response.now);
        self.dag.pass_on_notes(request);
    }

    /// The last reduce ends the job, even while lost maps run again (`mapreduce.job.finish-when-all-reducers-done`).
    fn drop_needless_maps(&mut self, request: &mut AllocateRequest) {
        let (Some(maps), Some(reduces)) = (self.maps, self.reduces) else { return };
        if self.dag.is_complete(reduces) && !self.dag.is_complete(maps) {
            for tag in self.attempts.tags().collect::<Vec<_>>() {
                self.dag.kill(self.attempts.release(tag, request).task);
            }
            self.dag.forgo(maps);
        }
    }

    /// Returns whether the container has been started or given back.
    fn assign(&mut self, granted: Granted, level: Locality, ready: Millis, request: &mut AllocateRequest) -> bool {
        let stage = if granted.priority == REDUCE_PRIORITY { self.reduces } else { self.maps };
        let level = if granted.priority == LOST_MAP_PRIORITY { Locality::Any } else { level };
        let task = stage.and_then(|stage| self.dag.take(stage, granted.node, level));
        if task.is_none() && level != Locality::Any {
            return false;
        }
        self.requests.granted(&granted);
        let Some(task) = task else {
            request.releases.push(granted.lease);
            return true;
        };
        if granted.priority == REDUCE_PRIORITY {
            self.scheduled_reduces = self.scheduled_reduces.saturating_sub(1);
        } else if let Some((_, count)) = self.map_requests.front_mut() {
            *count -= 1;
            self.map_requests.retain(|&(_, count)| count > 0);
        }
        let waits_for_maps = !self.dag.is_fed(task.stage);
        let ends = if waits_for_maps { Millis::NEVER } else { ready + self.dag.duration(task) };
        self.attempts.start(granted, Attempt { task, ready, waits_for_maps }, ends, request);
        true
    }

    /// Decides how many reduces to ask for, or kills some for the maps' sake.
    fn ration_reduces(
        &mut self,
        settings: &model::MapReduce,
        response: &AllocateResponse,
        sleep: &mut Sleep,
        request: &mut AllocateRequest,
    ) {
        let (Some(maps), Some(reduces)) = (self.maps, self.reduces) else { return };
        let survey = self.survey(maps, reduces, response);
        let dated: u32 = self.map_requests.iter().map(|&(_, count)| count).sum();
        if self.dag.waiting(maps) > dated {
            self.map_requests.push_back((response.now, self.dag.waiting(maps) - dated));
        }
        self.is_past_slow_start |=
            survey.finished_maps as f32 >= (settings.slow_start * survey.total_maps as f32).ceil();
        if !self.is_past_slow_start {
            return;
        }
        sleep.watches_headroom = survey.waiting_maps > 0;
        if survey.waiting_maps > 0 && survey.running_maps == 0 {
            let overdue = self.overdue_maps(settings, &survey, response.now, sleep);
            if overdue > 0 {
                self.scheduled_reduces = 0;
                return self.kill_reduces(survey.reduces_to_kill(overdue, settings.preemption_limit), request);
            }
        }
        self.scheduled_reduces = survey.reduces_to_schedule(self.scheduled_reduces, settings.ramp_up_limit);
    }

    fn survey(&self, maps: usize, reduces: usize, response: &AllocateResponse) -> Survey {
        let (total_maps, finished_maps) = (self.dag.stage(maps).tasks, self.dag.finished(maps));
        Survey {
            headroom: response.headroom,
            types: response.scheduled_types,
            map: self.dag.stage(maps).demand.size,
            reduce: self.dag.stage(reduces).demand.size,
            total_maps,
            finished_maps,
            waiting_maps: total_maps - finished_maps - self.dag.running(maps),
            running_maps: self.dag.running(maps),
            waiting_reduces: self.dag.waiting(reduces),
            running_reduces: self.dag.running(reduces),
        }
    }

    /// How many maps have waited too long. The AM is woken when the next one has.
    fn overdue_maps(&self, settings: &model::MapReduce, survey: &Survey, now: Millis, sleep: &mut Sleep) -> u32 {
        let spare = survey.headroom - survey.reduce * self.scheduled_reduces.into();
        let mut delay = settings.unconditional_preemption_delay;
        if survey.containers_in(spare, survey.map) <= 0 {
            delay = delay.min(settings.preemption_delay);
        }
        let mut overdue = 0;
        for &(asked, count) in &self.map_requests {
            if delay > Millis::ZERO && now - asked <= delay {
                sleep.wake_by(asked + delay + Millis(1));
                break;
            }
            overdue += count;
        }
        overdue
    }

    /// Those with the least progress go first, and they are the newest.
    fn kill_reduces(&mut self, count: usize, request: &mut AllocateRequest) {
        let mut tags: Vec<_> = self.attempts.tags().collect();
        tags.order_by_key(|&tag| self.attempts.grant(tag).lease);
        for &tag in tags.iter().rev().take(count) {
            self.dag.kill(self.attempts.release(tag, request).task);
        }
    }

    /// A running-task limit hides the rest of the backlog from the scheduler, although all its hosts are named.
    fn ask(&mut self, settings: &model::MapReduce, request: &mut AllocateRequest) {
        let allowed = |stage: Option<usize>, limit: u32| {
            stage.map_or(0, |stage| self.dag.waiting(stage).min(limit.saturating_sub(self.dag.running(stage))))
        };
        let maps = allowed(self.maps, settings.running_map_limit);
        let lost_maps = self.maps.map_or(0, |stage| self.dag.urgent(stage).min(maps));
        let reduces = allowed(self.reduces, settings.running_reduce_limit).min(self.scheduled_reduces);
        let wanted = [
            (self.maps, LOST_MAP_PRIORITY, lost_maps),
            (self.maps, MAP_PRIORITY, maps - lost_maps),
            (self.reduces, REDUCE_PRIORITY, reduces),
        ];
        let wanted = wanted
            .into_iter()
            .filter_map(|(stage, priority, count)| Some((priority, &self.dag.stage(stage?).demand, count)));
        self.requests.replace(wanted, request);
        self.requests.add_hosts(request, |priority, request| {
            let stage = match priority {
                MAP_PRIORITY => self.maps,
                REDUCE_PRIORITY => self.reduces,
                _ => None,
            };
            stage.into_iter().for_each(|stage| self.dag.send_hosts(stage, priority, request));
        });
    }
}

impl Survey {
    /// What the job's tasks hold or could get.
    fn room(&self) -> Resources {
        self.headroom + self.map * self.running_maps.into() + self.reduce * self.running_reduces.into()
    }

    /// The amounts of `total` and `size` for each type that counts.
    fn counted(&self, total: Resources, size: Resources) -> impl Iterator<Item = (i64, i64)> {
        total.0.into_iter().zip(size.0).take(self.types.min(2)).filter(|&(_, size)| size > 0)
    }

    /// Negative if `room` is.
    fn containers_in(&self, room: Resources, size: Resources) -> i64 {
        self.counted(room, size).map(|(room, size)| room / size).min().unwrap_or(u32::MAX.into())
    }

    /// Reduces get the share of the room that the maps have finished, up to the limit, and whatever the maps cannot
    /// use. With no map waiting they are all asked for, whatever the headroom.
    fn reduces_to_schedule(&self, scheduled: u32, ramp_up_limit: f32) -> u32 {
        if self.waiting_maps == 0 || scheduled >= self.waiting_reduces {
            return self.waiting_reduces;
        }
        let share = (self.finished_maps as f32 / self.total_maps as f32).min(ramp_up_limit);
        let mut budget = self.room().scale(share.into());
        let maps = i64::from(self.waiting_maps + self.running_maps);
        if self.containers_in(self.room() - budget, self.map) >= maps {
            budget = self.room() - self.map * maps;
        }
        let change = self.containers_in(budget - self.reduce * (scheduled + self.running_reduces).into(), self.reduce);
        (i64::from(scheduled) + change).clamp(0, self.waiting_reduces.into()) as u32
    }

    fn reduces_to_kill(&self, overdue_maps: u32, preemption_limit: f32) -> usize {
        let reduces_for = |room| {
            let counts = self.counted(room, self.reduce).map(|(room, size)| (room + size - 1) / size);
            counts.max().unwrap_or(0).max(0) as usize
        };
        let at_a_time = reduces_for(self.map).max(reduces_for(self.room().scale(preemption_limit.into())));
        at_a_time.min(reduces_for(self.map * overdue_maps.into()))
    }
}
