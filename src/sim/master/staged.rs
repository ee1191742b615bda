//! The staged AM: one container a task, one stage after another.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};
use std::sync::Arc;

use super::preferences::Preferences;
use super::unnoticed::Unnoticed;
use super::{AllocateRequest, AllocateResponse, Granted, Master, Next, Request, Sleep, Start};
use crate::base::{Draw, Millis, NodeId, prefetch};
use crate::model::{AppSpec, Block, Durations, Locality, Location, Plan, Timing};
use crate::sim::state::End;

#[derive(Clone)]
pub struct Staged {
    plan: Arc<Plan>,
    draw: Draw,
    timing: Timing,
    /// How many stages have begun, which is also the current one's priority.
    begun: usize,
    stage: Option<Stage>,
    /// For each task that has been started or asked for by its hosts, whether it is running now.
    is_running: Vec<bool>,
    running: u32,
    /// How many tasks of the stage have neither finished nor are running.
    waiting: u32,
    /// The tasks of `is_running` that wait again, such as killed ones, unless they are asked for by their hosts.
    retries: BTreeSet<u32>,
    /// Those that it takes to be running, on nodes that are dead.
    unnoticed: Unnoticed<u32>,
    /// Only in a stage with `replicas`.
    located: Option<Box<Located>>,
    requested: u32,
    pause_ends: Millis,
}

/// What most heartbeats need of the current stage, which in the plan is several trips to memory away.
#[derive(Clone)]
struct Stage {
    parallel: u32,
    durations: Durations,
}

/// The waiting tasks that are asked for by their hosts.
#[derive(Clone, Default)]
struct Located {
    replicas: u32,
    preferences: Preferences,
    /// In order. One that has been withdrawn stays until it is at either end.
    asked: VecDeque<u32>,
    /// How many have not been withdrawn.
    count: u32,
    // Kept between heartbeats so that they allocate nothing.
    hosts: Vec<NodeId>,
    unused: Vec<Granted>,
}

impl Located {
    fn new(replicas: u32) -> Option<Box<Self>> {
        (replicas > 0).then(|| Box::new(Self { replicas, ..Self::default() }))
    }

    fn add(&mut self, task: u32, stage: usize, response: &AllocateResponse) {
        response.topology.place(Block { app: response.app, stage, task }, self.replicas, &mut self.hosts);
        self.preferences.add(task, &self.hosts, &response.topology);
        match self.asked.back() {
            Some(&last) if last > task => self.asked.insert(self.asked.partition_point(|&other| other < task), task),
            _ => self.asked.push_back(task),
        }
        self.count += 1;
    }

    fn withdraw(&mut self, task: u32) {
        self.preferences.withdraw(task);
        self.count -= 1;
        while self.asked.front().is_some_and(|&task| !self.preferences.is_asked(task)) {
            self.asked.pop_front();
        }
        while self.asked.back().is_some_and(|&task| !self.preferences.is_asked(task)) {
            self.asked.pop_back();
        }
    }
}

impl Staged {
    pub fn new(spec: &AppSpec, timing: Timing) -> Self {
        Self {
            plan: Arc::clone(&spec.plan),
            draw: spec.draw,
            timing,
            begun: 0,
            stage: None,
            is_running: Vec::new(),
            running: 0,
            waiting: 0,
            retries: BTreeSet::new(),
            unnoticed: Unnoticed::new(),
            located: None,
            requested: 0,
            pause_ends: Millis::ZERO,
        }
    }

    fn duration(&self, task: u32) -> Millis {
        self.stage.as_ref().map_or(Millis::ZERO, |stage| stage.durations.of(self.draw, self.begun - 1, task))
    }

    fn wanted(&self) -> u32 {
        self.stage.as_ref().map_or(0, |stage| self.waiting.min(stage.parallel - self.running))
    }

    #[inline]
    fn stop(&mut self, task: u32, end: End) {
        self.is_running[task as usize] = false;
        self.running -= 1;
        if end != End::Finish {
            self.retries.insert(task);
            self.waiting += 1;
        }
    }

    fn collect(&mut self, response: &AllocateResponse, request: &mut AllocateRequest) {
        for ended in &response.ended {
            match ended.noticed {
                Some(noticed) => self.unnoticed.add(ended.tag, noticed),
                None => self.stop(ended.tag, ended.end),
            }
        }
        while let Some(task) = self.unnoticed.notice(response.now) {
            self.stop(task, End::Lose);
        }
        self.requested = self.requested.saturating_sub(response.granted.len() as u32);
        if let Some(mut located) = self.located.take() {
            self.collect_by_locality(&mut located, response, request);
            self.located = Some(located);
            return;
        }
        for granted in &response.granted {
            if granted.priority != self.begun as i32 || self.wanted() == 0 {
                request.releases.push(granted.lease);
                continue;
            }
            let task = self.next_task();
            self.start(task, granted, response.now, request);
        }
    }

    /// Goes through the new containers three times, as the frameworks do. Each takes the lowest task that prefers its
    /// host, failing that its rack, and failing that any.
    #[inline(never)]
    fn collect_by_locality(
        &mut self,
        located: &mut Located,
        response: &AllocateResponse,
        request: &mut AllocateRequest,
    ) {
        self.ask_by_hosts(located, response);
        let mut unused = std::mem::take(&mut located.unused);
        unused.extend(&response.granted);
        for level in [Locality::Node, Locality::Rack, Locality::Any] {
            unused.retain(|granted| {
                let task = match level {
                    _ if granted.priority != self.begun as i32 => None,
                    Locality::Node => located.preferences.task_for(Location::Host(granted.node)),
                    Locality::Rack => {
                        located.preferences.task_for(Location::Rack(response.topology.rack(granted.node)))
                    }
                    Locality::Any => located.asked.front().copied(),
                };
                let Some(task) = task else { return true };
                located.withdraw(task);
                self.start(task, granted, response.now, request);
                false
            });
        }
        request.releases.extend(unused.drain(..).map(|granted| granted.lease));
        located.unused = unused;
    }

    /// Asks for the lowest tasks that wait, as many as may run. A killed task so takes the place of a later one.
    fn ask_by_hosts(&mut self, located: &mut Located, response: &AllocateResponse) {
        loop {
            if located.count == self.wanted() {
                match (self.retries.first(), located.asked.back()) {
                    (Some(&killed), Some(&last)) if killed < last => {
                        located.withdraw(last);
                        self.retries.insert(last);
                    }
                    _ => return,
                }
            }
            located.add(self.next_task(), self.begun - 1, response);
        }
    }

    /// The lowest task that waits, and is not asked for by its hosts.
    fn next_task(&mut self) -> u32 {
        self.retries.pop_first().unwrap_or_else(|| {
            self.is_running.push(false);
            self.is_running.len() as u32 - 1
        })
    }

    #[inline]
    fn start(&mut self, task: u32, granted: &Granted, now: Millis, request: &mut AllocateRequest) {
        self.is_running[task as usize] = true;
        self.running += 1;
        self.waiting -= 1;
        let ends = now + self.timing.container_start + self.duration(task);
        request.starts.push(Start { lease: granted.lease, ends, tag: task });
    }
}

impl Master for Staged {
    fn heartbeat(&mut self, response: &AllocateResponse, request: &mut AllocateRequest) -> Next {
        self.collect(response, request);
        while self.running == 0 && self.wanted() == 0 && response.now >= self.pause_ends {
            let Some(next) = self.plan.stages.get(self.begun) else { return Next::Finish };
            self.stage = Some(Stage { parallel: next.parallel, durations: next.durations.clone() });
            self.begun += 1;
            self.waiting = next.tasks;
            self.located = Located::new(next.replicas);
            if next.tasks == 0 {
                self.pause_ends = response.now + self.duration(0);
            }
            self.is_running.clear();
        }
        if let Some(mut located) = self.located.take() {
            self.ask_by_hosts(&mut located, response);
            located.preferences.send(self.begun as i32, request);
            self.located = Some(located);
        }
        if self.wanted() != self.requested || !request.releases.is_empty() || !request.local_requests.is_empty() {
            self.requested = self.wanted();
            let demand = self.plan.stages[self.begun - 1].demand.clone();
            request.requests.push(Request { priority: self.begun as i32, demand, count: self.requested });
        }
        let until = (self.pause_ends > response.now).then_some(self.pause_ends);
        let mut sleep = Sleep { until, ..Sleep::every(self.timing.master_heartbeat) };
        sleep.wake_by(self.unnoticed.next());
        Next::Sleep(sleep)
    }

    fn lose_attempt(&mut self, _: Millis, _: &mut AllocateRequest) {
        for (task, is_running) in (0..).zip(&mut self.is_running) {
            if std::mem::take(is_running) {
                self.retries.insert(task);
            }
        }
        if let Some(located) = self.located.take() {
            self.retries.extend(located.asked.iter().filter(|&&task| located.preferences.is_asked(task)));
            self.located = Located::new(located.replicas);
        }
        self.waiting += std::mem::take(&mut self.running);
        (self.requested, self.unnoticed) = (0, Unnoticed::new());
    }

    fn prefetch(&self) {
        self.is_running.last().map(prefetch);
        if let Some(Stage { durations: Durations::Cycle(list), .. }) = &self.stage {
            prefetch(&list[0]);
        }
    }
}

/// A task costs one AM heartbeat to collect its container, and is heard of at the heartbeat after its end.
pub fn unhindered_turnaround(spec: &AppSpec, timing: Timing) -> Millis {
    let beat = timing.master_heartbeat;
    let beats = |span: Millis| beat * span.0.unsigned_abs().div_ceil(beat.0.unsigned_abs()) as i64;
    let stages = spec.plan.stages.iter().enumerate().map(|(index, stage)| {
        let turn = |task| beat + beats(timing.container_start + spec.duration(index, task)).max(beat);
        if stage.tasks == 0 {
            return beats(spec.duration(index, 0));
        }
        if stage.tasks <= stage.parallel {
            let distinct = if let Durations::Cycle(list) = &stage.durations { list.len() } else { usize::MAX };
            return (0..stage.tasks).take(distinct).map(turn).max().unwrap_or_default();
        }
        let mut lanes: BinaryHeap<_> = (0..stage.parallel).map(|task| Reverse(turn(task))).collect();
        for task in stage.parallel..stage.tasks {
            if let Some(mut first_free) = lanes.peek_mut() {
                first_free.0 += turn(task);
            }
        }
        lanes.into_iter().map(|Reverse(end)| end).max().unwrap_or_default()
    });
    timing.master_start + stages.sum()
}
