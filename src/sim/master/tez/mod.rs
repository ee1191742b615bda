//! The Tez AM: one DAG of its own, or in a pool one query after another.

mod containers;

use std::sync::Arc;

use self::containers::Containers;
use super::dag::Dag;
use super::requests::Requests;
use super::task_hosts::{Input, nearest_first};
use super::{AllocateRequest, AllocateResponse, Master, Next, Note, QueryStep, Sleep};
use crate::base::{AppId, Millis};
use crate::model::{self, AppSpec, Framework, Timing, Topology};

#[derive(Clone)]
pub struct Tez {
    settings: Arc<model::Tez>,
    heartbeat: Millis,
    /// Its own work. A pooled session has none.
    own: Option<AppSpec>,
    query: Option<AppId>,
    dag: Option<Dag>,
    /// When its own work was done.
    done: Option<Millis>,
    /// From its first heartbeat on, for a session's queries.
    topology: Option<Arc<Topology>>,
    /// The tasks of the queries that it has finished.
    earlier_progress: u64,
    containers: Containers,
    requests: Requests,
    /// Since when a pooled session has had no query. Unset until its first heartbeat.
    free_since: Option<Millis>,
    /// Whether its client has no more queries, and how long that client then leaves it open.
    is_dismissed: bool,
    stays_after: Millis,
    /// The waiting stage of the highest priority, and since when it has been that and gone without a container.
    starved: Option<(usize, Millis)>,
    /// The earliest time at which it may kill its own tasks again.
    next_preemption: Millis,
}

impl Tez {
    pub fn new(settings: &Arc<model::Tez>, spec: &AppSpec, timing: Timing) -> Self {
        let pool = if let Framework::Session(_, pool) = &spec.plan.framework { Some(pool) } else { None };
        Self {
            settings: Arc::clone(settings),
            heartbeat: settings.heartbeat.unwrap_or(timing.master_heartbeat),
            own: pool.is_none().then(|| spec.clone()),
            query: None,
            dag: None,
            done: None,
            topology: None,
            earlier_progress: 0,
            containers: Containers::new(settings, spec.draw, settings.container_start.under(timing).max(Millis::ZERO)),
            requests: Requests::default(),
            free_since: None,
            is_dismissed: false,
            stays_after: pool.map_or(Millis::ZERO, |pool| pool.stays_after),
            starved: None,
            next_preemption: Millis::ZERO,
        }
    }

    /// Works through all that happened inside the AM and its containers up to `until`.
    fn catch_up(&mut self, until: Millis, request: &mut AllocateRequest) {
        while let time = self.next_event()
            && time <= until
        {
            self.containers.act(time, self.dag.as_mut(), request);
            self.report_if_done(time, request);
        }
    }

    fn next_event(&mut self) -> Millis {
        self.containers.next_event().min(self.dag.as_ref().map_or(Millis::NEVER, Dag::next_timer))
    }

    fn report_if_done(&mut self, time: Millis, request: &mut AllocateRequest) {
        if !self.dag.as_ref().is_some_and(Dag::is_done) {
            return;
        }
        if self.own.is_some() {
            self.done.get_or_insert(time);
        } else if let Some(query) = self.query.take() {
            self.earlier_progress += self.dag.take().map_or(0, |dag| dag.progress());
            request.notes.push(Note::Query { query, step: QueryStep::Finished, time });
        }
    }

    fn take_grants(&mut self, response: &AllocateResponse, request: &mut AllocateRequest) {
        for granted in &response.granted {
            self.requests.granted(granted);
            self.starved = None;
        }
        nearest_first(&response.granted, self.dag.as_ref().is_some_and(Dag::names_hosts), |granted, level| {
            let (Some(dag), Some(asked)) = (&mut self.dag, self.requests.demand(granted.priority)) else {
                request.releases.push(granted.lease);
                return true;
            };
            self.containers.add(granted, level, asked, dag, request)
        });
    }

    /// Kills downstream tasks when the upstream ones that they wait for can get no container (`maybePreempt`).
    fn preempt(&mut self, response: &AllocateResponse, sleep: &mut Sleep, request: &mut AllocateRequest) {
        let first = self.dag.as_ref().and_then(|dag| dag.backlog().next());
        self.starved =
            first.map(|first| self.starved.filter(|&(stage, _)| stage == first).unwrap_or((first, response.now)));
        let (Some(dag), Some((stage, since))) = (&mut self.dag, self.starved) else { return };
        let victims = self.containers.downstream_of_backlog(dag);
        if victims.is_empty() || self.settings.preemption_percentage == 0 {
            return;
        }
        let size = dag.stage(stage).demand.size;
        let fits = (0..response.scheduled_types.min(2)).all(|index| size[index] <= response.headroom[index]);
        let due = self.next_preemption.max(if fits { since + self.settings.preemption_wait } else { response.now });
        if due <= response.now {
            let tasks = (u64::from(dag.waiting(stage)) * u64::from(self.settings.preemption_percentage)).div_ceil(100);
            self.containers.evict(&victims, size.memory() * tasks as i64, dag, request);
            self.next_preemption = response.now + self.heartbeat * self.settings.heartbeats_between_preemptions.into();
        }
        sleep.watches_headroom = fits;
        sleep.wake_by(due.max(self.next_preemption));
    }

    /// When it will unregister, if its own work is done or it is a pooled session that is free.
    fn finish_time(&mut self, now: Millis, request: &mut AllocateRequest) -> Millis {
        if self.own.is_some() || self.dag.is_some() {
            return self.done.map_or(Millis::NEVER, |done| done + self.settings.exit_sleep);
        }
        if self.free_since.is_none() {
            self.free_since = Some(now);
            request.is_free = true;
        }
        let timeout = if self.is_dismissed { self.stays_after } else { self.settings.submit_timeout };
        self.free_since.unwrap_or(now) + timeout
    }
}

impl Master for Tez {
    fn heartbeat(&mut self, response: &AllocateResponse, request: &mut AllocateRequest) -> Next {
        self.containers.heartbeat_at = response.now;
        let topology = self.topology.get_or_insert_with(|| Arc::clone(&response.topology));
        if let (None, Some(spec)) = (&self.dag, &self.own) {
            self.dag =
                Some(Dag::begin(spec, self.settings.slow_start, Input::of(response.app, topology), response.now));
            self.report_if_done(response.now, request);
        }
        for ended in &response.ended {
            self.catch_up(ended.time, request);
            self.containers.lose(ended, self.dag.as_mut(), request);
        }
        self.catch_up(response.now, request);
        if let Some(dag) = self.dag.as_mut().filter(|_| !response.lost_nodes.is_empty()) {
            dag.lose_outputs(&response.lost_nodes, response.now);
            self.containers.act(response.now, Some(dag), request);
        }
        self.dag.iter_mut().for_each(|dag| dag.pass_on_notes(request));
        self.take_grants(response, request);
        let exit = self.finish_time(response.now, request);
        if exit <= response.now {
            self.containers.abandon(response.now, self.dag.as_mut(), request);
            return Next::Finish;
        }
        let mut sleep = Sleep::every(self.heartbeat);
        self.preempt(response, &mut sleep, request);
        let wanted = self.dag.iter().flat_map(|dag| {
            dag.backlog().map(move |stage| (dag.priority(stage), &dag.stage(stage).demand, dag.waiting(stage)))
        });
        self.requests.replace(wanted, request);
        if let Some(dag) = self.dag.as_mut().filter(|dag| dag.names_hosts()) {
            self.requests.add_hosts(request, |priority, request| {
                dag.stage_at(priority).into_iter().for_each(|stage| dag.send_hosts(stage, priority, request));
            });
        }
        sleep.wake_by(self.next_event().min(exit));
        Next::Sleep(sleep)
    }

    fn lose_attempt(&mut self, now: Millis, request: &mut AllocateRequest) {
        self.containers.abandon(now, self.dag.as_mut(), request);
        (self.requests, self.free_since, self.starved) = Default::default();
        match &mut self.dag {
            Some(dag) if self.settings.recovers || dag.is_done() => dag.begin_attempt(),
            dag => *dag = dag.as_ref().map(|dag| dag.begin_again(now)),
        }
    }

    fn interrupt(&mut self, now: Millis, request: &mut AllocateRequest) {
        self.containers.abandon(now, self.dag.as_mut(), request);
    }

    fn reads_headroom(&self) -> bool {
        self.dag.is_some()
    }

    fn progress(&self) -> u64 {
        self.earlier_progress + self.dag.as_ref().map_or(0, Dag::progress)
    }

    fn serve(&mut self, query: Option<(AppId, &AppSpec)>, now: Millis) {
        let Some((query, spec)) = query else { return self.is_dismissed = true };
        let Framework::Query(settings, _) = &spec.plan.framework else { return };
        let input = self.topology.as_ref().and_then(|topology| Input::of(query, topology));
        self.dag = Some(Dag::begin(spec, settings.slow_start, input, now));
        self.containers.offer_tasks_at(now);
        (self.query, self.free_since) = (Some(query), None);
    }
}
