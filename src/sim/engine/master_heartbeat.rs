//! Running AMs: the response to each `allocate` call, and what its request does.

use super::applications::Runner;
use super::{Engine, World};
use crate::base::{AppId, ContainerId, Millis};
use crate::sim::master::{Ended, Granted, Next, Sleep};
use crate::sim::state::{Ask, End, Fate, Grid, InvalidRequest, Moment, Rejection};

impl<const N: usize> Engine<'_, N> {
    pub(super) fn deliver_grant(&mut self, container: ContainerId) {
        let lease = self.state.lease(container);
        if self.state.containers[container].is_master {
            self.state.containers[container].collected = true;
            self.scheduler.master_called(&self.state, lease.app);
            self.run_container_until(container, Millis::NEVER);
            self.runners[lease.app].own = Some(lease);
            self.launch_master(lease.app);
        } else {
            let runner = &mut self.runners[lease.app];
            runner.granted.push(lease);
            if runner.has_one_update() {
                self.wake(lease.app);
            }
        }
    }

    pub(super) fn deliver_end(&mut self, id: ContainerId) {
        let (lease, container, now) = (self.state.lease(id), &self.state.containers[id], self.state.now());
        let Some(end) = container.end else { return };
        self.progress.container_ended(end, container.is_master);
        let noticed = if end == End::Lose { self.miss(lease.app, container.node, container.is_master) } else { None };
        let (container, runner) = (&self.state.containers[id], &mut self.runners[lease.app]);
        if container.is_master {
            runner.missed_until = runner.missed_until.max(noticed.unwrap_or(now));
            // One that is killed for its age has been stopped already.
            if runner.is_running {
                self.stop_master(lease.app);
            }
        } else if runner.is_running && container.collected && end != End::Release {
            runner.ended.push(Ended { lease, tag: container.tag, end, time: now, noticed });
            if runner.has_one_update() {
                self.wake(lease.app);
            }
        }
    }

    #[cold]
    pub(super) fn launch_master(&mut self, app: AppId) {
        let runner = &mut self.runners[app];
        runner.is_running = true;
        runner.timer = self.state.now().max(runner.missed_until) + runner.start;
        self.agenda.set_master(app, runner.timer);
    }

    /// The AM's container has ended, its lifetime is over, or an unmanaged AM has unregistered. The end of its attempt
    /// follows.
    #[cold]
    pub(super) fn stop_master(&mut self, app: AppId) {
        let runner = &mut self.runners[app];
        (runner.is_running, runner.own, runner.timer) = (false, None, Millis::NEVER);
        runner.granted.clear();
        runner.ended.clear();
        self.agenda.set_master(app, Millis::NEVER);
        self.without_master.push(app);
        if !runner.concluded {
            runner.master.lose_attempt(self.state.now(), &mut self.request);
            self.pass_on_notes(app);
        }
    }

    /// Has the AM's next heartbeat run for real. Its first always does.
    pub(super) fn wake(&mut self, app: AppId) {
        let runner = &self.runners[app];
        let is_running = runner.is_running && !runner.concluded;
        if let Some(heartbeats) = self.state.apps[app].master_heartbeats.filter(|_| is_running) {
            let next = heartbeats.first_after(self.state.clock.frontier()).time;
            if next < self.agenda.master(app) {
                self.agenda.set_master(app, next);
            }
        }
    }

    pub(super) fn wake_watcher(&mut self, app: AppId) {
        if self.runners.get_mut(app).is_some_and(|runner| std::mem::take(&mut runner.watches_headroom)) {
            self.wake(app);
        }
    }

    pub(super) fn master_heartbeat(&mut self, app: AppId) {
        self.scheduler.master_called(&self.state, app);
        self.prepare_response(app);
        let next = match &mut self.runners[app] {
            Runner { is_launcher: true, .. } => self.launcher_heartbeat(app),
            Runner { master, .. } => master.heartbeat(&self.response, &mut self.request),
        };
        self.pass_on_notes(app);
        self.count_progress(app);
        let mut request = std::mem::take(&mut self.request);
        for start in request.starts.drain(..) {
            if self.state.live(start.lease).is_some() {
                self.state.containers[start.lease.container].tag = start.tag;
                self.run_container_until(start.lease.container, start.ends.max(self.state.now()));
            }
        }
        self.request = request;
        match next {
            Next::Sleep(sleep) => match self.allocate(app) {
                Ok(()) => self.sleep(app, sleep),
                Err(invalid) => self.unregister(app, Fate::Failed(Rejection::InvalidRequest(invalid).into())),
            },
            Next::Finish => self.unregister(app, Fate::Finished),
            Next::Fail(reason) => self.unregister(app, Fate::Failed(Rejection::MasterGaveUp(reason).into())),
        }
        self.request.releases.clear();
        self.request.requests.clear();
        self.request.local_requests.clear();
        if std::mem::take(&mut self.request.is_free) && !self.runners[app].concluded {
            self.session_freed(app);
        }
    }

    fn count_progress(&mut self, app: AppId) {
        let runner = &mut self.runners[app];
        if runner.master.progress() > runner.progress {
            runner.progress = runner.master.progress();
            self.progress.work_done();
        }
    }

    fn prepare_response(&mut self, app: AppId) {
        let (runner, response) = (&mut self.runners[app], &mut self.response);
        (response.now, response.app) = (self.state.now(), app);
        response.ended.clear();
        response.ended.append(&mut runner.ended);
        response.lost_nodes.clear();
        response.lost_nodes.append(&mut runner.lost_nodes);
        response.granted.clear();
        for lease in runner.granted.drain(..) {
            if let Some(container) = self.state.live(lease) {
                let (priority, node, size) = (container.priority, container.node, container.size);
                response.granted.push(Granted { lease, priority, node, size: size.resized() });
                self.state.containers[lease.container].collected = true;
            }
        }
        if runner.master.reads_headroom() {
            response.headroom = self.scheduler.headroom(&self.state, app, runner.partition).resized();
        }
    }

    /// The AM's second call, made if it has anything to say. One invalid request voids it all.
    fn allocate(&mut self, app: AppId) -> Result<(), InvalidRequest> {
        if self.request.releases.is_empty()
            && self.request.requests.is_empty()
            && self.request.local_requests.is_empty()
        {
            return Ok(());
        }
        let asks = self.request.requests.iter().map(|request| {
            let partition = self.scheduler.validate(&self.state, app, &request.demand)?;
            let size = self.scheduler.normalize(&self.state, self.state.apps[app].queue, request.demand.size.resized());
            Ok(Ask { priority: request.priority, partition, size, count: request.count })
        });
        let asks: Vec<_> = asks.collect::<Result<_, InvalidRequest>>()?;
        for index in 0..self.request.releases.len() {
            let lease = self.request.releases[index];
            if self.state.live(lease).is_some() {
                self.kill(lease.container, End::Release);
            }
        }
        if !self.request.local_requests.is_empty() {
            for same_priority in self.request.local_requests.chunk_by(|a, b| a.priority == b.priority) {
                let counts = same_priority.iter().map(|request| (request.location, request.count));
                self.state.apps[app].locations.set(same_priority[0].priority, counts);
            }
            self.scheduler.locations_changed(&mut self.state, app);
        }
        for ask in asks {
            self.runners[app].partition = ask.partition;
            self.ask(app, ask);
        }
        self.scheduler.master_called(&self.state, app);
        Ok(())
    }

    fn sleep(&mut self, app: AppId, sleep: Sleep) {
        let now = self.state.now();
        let heartbeats = Grid { first: Moment::master_heartbeat(now + sleep.interval, app), interval: sleep.interval };
        self.state.apps[app].master_heartbeats = Some(heartbeats);
        let runner = &mut self.runners[app];
        let until = sleep.until.map_or(Millis::NEVER, |time| heartbeats.first_from(time).time);
        runner.timer = until.min(sleep.alarm.map_or(Millis::NEVER, |time| time.max(now + Millis(1))));
        self.agenda.set_master(app, runner.timer);
        if sleep.watches_headroom && !runner.watches_headroom {
            self.watchers.push(app);
        }
        runner.watches_headroom = sleep.watches_headroom;
        if !self.pace.skips() {
            self.wake(app);
        }
    }

    fn unregister(&mut self, app: AppId, fate: Fate) {
        let exit = if fate == Fate::Finished { self.runners[app].master.exit_time() } else { Millis::ZERO };
        self.conclude(app, fate);
        self.agenda.set_master(app, Millis::NEVER);
        if exit > Millis::ZERO {
            self.state.apps[app].master_heartbeats = None;
        }
        match self.runners[app].own {
            Some(own) => self.run_container_until(own.container, self.state.now() + exit),
            None => self.stop_master(app),
        }
    }

    /// The replay ends at `time` with the application unfinished.
    pub(super) fn interrupt(&mut self, app: AppId, time: Millis) {
        self.runners[app].master.interrupt(time, &mut self.request);
        self.pass_on_notes(app);
    }

    pub(super) fn pass_on_notes(&mut self, app: AppId) {
        for note in self.request.notes.drain(..) {
            self.observer.note(&World { state: &self.state, scheduler: &*self.scheduler }, app, &note);
        }
    }
}
