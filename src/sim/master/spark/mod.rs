//! Spark on YARN: the driver runs tasks in the slots of executors, and YARN sees only the executors.

mod executors;
mod hosts;
mod target;

use std::sync::Arc;

use self::executors::Executors;
use self::hosts::Hosts;
use self::target::Target;
use super::dag::Dag;
use super::requests::Requests;
use super::{AllocateRequest, AllocateResponse, Master, Next, Sleep};
use crate::base::Millis;
use crate::model::{self, AppSpec, Demand, Timing};

const EXECUTOR_PRIORITY: i32 = 1;

#[derive(Clone)]
pub struct Spark {
    settings: Arc<model::Spark>,
    spec: AppSpec,
    executor: Option<Demand>,
    timing: Timing,
    /// When the driver's program makes its SparkContext. Unset until the first heartbeat.
    context_starts: Option<Millis>,
    /// When the program ends. Set once it has stopped its SparkContext.
    program_ends: Option<Millis>,
    /// From the start of the SparkContext on.
    driver: Option<Driver>,
    requests: Requests,
    hosts: Hosts,
    /// The next heartbeat of the allocator's own, and the interval that leads to it.
    allocation: (Millis, Millis),
}

#[derive(Clone)]
struct Driver {
    /// Unset until enough executors have registered.
    dag: Option<Dag>,
    /// When it stops waiting for them.
    impatient_at: Millis,
    /// How far it has been worked out. A timeout that had to wait for something else acts no earlier.
    clock: Millis,
    executors: Executors,
    target: Target,
}

impl Spark {
    pub fn new(settings: &Arc<model::Spark>, spec: &AppSpec, timing: Timing) -> Self {
        Self {
            settings: Arc::clone(settings),
            spec: spec.clone(),
            executor: spec.plan.stages.iter().find(|stage| stage.tasks > 0).map(|stage| stage.demand.clone()),
            timing,
            context_starts: None,
            program_ends: None,
            driver: None,
            requests: Requests::default(),
            hosts: Hosts::default(),
            allocation: Default::default(),
        }
    }

    fn sleep_until(&self, time: Millis) -> Next {
        Next::Sleep(Sleep { alarm: Some(time), ..Sleep::every(self.settings.heartbeat) })
    }

    /// While requests are pending, the interval starts short and doubles (`ApplicationMaster`'s reporter thread).
    /// Once it is back at its longest, heartbeats that bring nothing can be skipped.
    fn back_off(&mut self, now: Millis, is_hurried: bool) -> Sleep {
        let (longest, (due, interval)) = (self.settings.heartbeat, self.allocation);
        let interval = match self.requests.count(EXECUTOR_PRIORITY) {
            0 => longest,
            _ if is_hurried => self.settings.eager_heartbeat.min(longest),
            _ if now >= due => (interval * 2).min(longest),
            _ => return Sleep { alarm: (interval < longest).then_some(due), ..Sleep::every(longest) },
        };
        self.allocation = (now + interval, interval);
        Sleep { alarm: (interval < longest).then_some(now + interval), ..Sleep::every(longest) }
    }
}

impl Master for Spark {
    fn heartbeat(&mut self, response: &AllocateResponse, request: &mut AllocateRequest) -> Next {
        // The start that every AM has is a part of the driver's own.
        let set_up = self.settings.driver_before - self.timing.master_start;
        let context_starts = *self.context_starts.get_or_insert(response.now + set_up);
        if response.now < context_starts {
            return self.sleep_until(context_starts);
        }
        if let Some(end) = self.program_ends {
            request.releases.extend(response.granted.iter().map(|granted| granted.lease));
            return if response.now < end { self.sleep_until(end) } else { Next::Finish };
        }
        let driver =
            self.driver.get_or_insert_with(|| Driver::new(&self.settings, self.executor.is_some(), response.now));
        let target_before = driver.target.executors();
        driver.executors.heartbeat_at = response.now;
        for ended in &response.ended {
            driver.catch_up(ended.time, &self.settings, &self.spec, request);
            driver.executors.lose(ended, driver.dag.as_mut(), request);
            driver.settle(ended.time, &self.settings, &self.spec, request);
        }
        driver.catch_up(response.now, &self.settings, &self.spec, request);
        if let Some(dag) = driver.dag.as_mut().filter(|_| !response.lost_nodes.is_empty()) {
            dag.lose_outputs(&response.lost_nodes, response.now);
            driver.settle(response.now, &self.settings, &self.spec, request);
        }
        driver.dag.iter_mut().for_each(|dag| dag.pass_on_notes(request));
        for granted in &response.granted {
            self.requests.granted(granted);
            if driver.executors.len() < driver.target.executors() {
                let start = self.settings.executor_start.under(self.timing).max(Millis::ZERO);
                driver.executors.launch(*granted, response.now + start, request);
            } else {
                request.releases.push(granted.lease);
            }
        }
        driver.catch_up(response.now, &self.settings, &self.spec, request);
        if driver.dag.as_ref().is_some_and(Dag::is_done) {
            if self.settings.driver_after == Millis::ZERO {
                driver.executors.abandon(response.now, None, request);
                return Next::Finish;
            }
            driver.executors.release_all(request);
            self.requests.replace(std::iter::empty(), request);
            let end = *self.program_ends.insert(response.now + self.settings.driver_after);
            return self.sleep_until(end);
        }
        let missing = driver.target.executors().saturating_sub(driver.executors.len());
        let asked = self.requests.count(EXECUTOR_PRIORITY);
        let is_hurried = driver.target.executors() != target_before || missing > asked;
        self.hosts.remove(response.granted.len() as u32 + asked.saturating_sub(missing));
        match &driver.dag {
            _ if missing == 0 => self.hosts.clear(),
            // Only dynamic allocation tells the allocator where the tasks' input is.
            Some(dag) if missing > asked && self.settings.dynamic.is_some() => {
                self.hosts.ask(missing, dag, self.settings.slots, driver.executors.nodes(), response);
            }
            _ => {}
        }
        self.requests.replace(self.executor.iter().map(|demand| (EXECUTOR_PRIORITY, demand, missing)), request);
        self.requests.add_hosts(request, |priority, request| self.hosts.send(priority, request));
        // The driver acts at once, but while tasks wait for executors it must not hear of grants any sooner.
        let next_event = driver.next_event();
        let has_backlog = driver.dag.as_ref().is_some_and(|dag| dag.backlog().next().is_some());
        let alarm = if missing == 0 || !has_backlog { next_event } else { driver.target.next_rise() };
        let mut sleep = self.back_off(response.now, is_hurried);
        sleep.wake_by(next_event);
        sleep.alarm = Some(alarm.min(sleep.alarm.unwrap_or(Millis::NEVER))).filter(|&time| time != Millis::NEVER);
        Next::Sleep(sleep)
    }

    fn lose_attempt(&mut self, now: Millis, request: &mut AllocateRequest) {
        self.interrupt(now, request);
        (self.requests, self.hosts) = Default::default();
        if self.settings.cluster_mode {
            (self.driver, self.context_starts, self.program_ends) = Default::default();
        }
    }

    fn interrupt(&mut self, now: Millis, request: &mut AllocateRequest) {
        if let Some(driver) = &mut self.driver {
            driver.executors.abandon(now, driver.dag.as_mut(), request);
            driver.target.follow(driver.dag.as_ref(), 0, now);
            driver.clock = now;
        }
    }

    fn progress(&self) -> u64 {
        self.driver.as_ref().and_then(|driver| driver.dag.as_ref()).map_or(0, Dag::progress)
    }
}

impl Driver {
    fn new(settings: &Arc<model::Spark>, has_tasks: bool, now: Millis) -> Self {
        let waits = has_tasks && settings.executors > 0 && settings.registered_ratio > 0.0;
        Self {
            dag: None,
            clock: now,
            impatient_at: if waits { now + settings.registration_wait } else { now },
            executors: Executors::new(settings, now),
            target: Target::new(settings),
        }
    }

    fn next_event(&self) -> Millis {
        let own = self.dag.as_ref().map_or(self.impatient_at, Dag::next_timer);
        own.min(self.executors.next_event(self.target.executors())).min(self.target.next_rise()).max(self.clock)
    }

    /// Works through all that happened in the driver and its executors up to `until`.
    fn catch_up(&mut self, until: Millis, settings: &model::Spark, spec: &AppSpec, request: &mut AllocateRequest) {
        while let time = self.next_event()
            && time <= until
        {
            self.executors.act(time, self.dag.as_mut());
            self.settle(time, settings, spec, request);
        }
    }

    /// Starts the tasks that can start, and brings the number of executors into line with them.
    fn settle(&mut self, now: Millis, settings: &model::Spark, spec: &AppSpec, request: &mut AllocateRequest) {
        self.clock = now;
        let has_enough =
            || f64::from(self.executors.registered()) >= f64::from(settings.executors) * settings.registered_ratio;
        if self.dag.is_none() && (now >= self.impatient_at || has_enough()) {
            self.dag = Some(Dag::begin(spec, Dag::AFTER_INPUTS, None, now));
        }
        if let Some(dag) = &mut self.dag {
            dag.run_timers(now);
            self.executors.start_tasks(dag, now, request);
        }
        self.target.follow(self.dag.as_ref(), self.executors.registered(), now);
        self.executors.remove_idle(self.target.executors(), now, request);
    }
}
