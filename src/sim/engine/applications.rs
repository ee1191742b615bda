//! An application's life: submission, attempts and the end.

use std::sync::Arc;

use super::arrivals::Arrival;
use super::{Engine, noise};
use crate::base::{Amount, AppId, Millis, PartitionId, SpecId};
use crate::sim::master::{self, Ended, LostNode, Master};
use crate::sim::state::{Ask, End, Event, Fate, Lease, Rejection};

/// An application's AM, and what waits for its next heartbeat.
#[derive(Clone)]
pub struct Runner {
    pub master: Box<dyn Master>,
    pub is_launcher: bool,
    /// From the AM's launch to its first heartbeat.
    pub start: Millis,
    /// From the AM's launch to the end of its attempt.
    pub is_running: bool,
    /// The AM's own container while it runs, unless it is unmanaged.
    pub own: Option<Lease>,
    pub granted: Vec<Lease>,
    pub ended: Vec<Ended>,
    /// They outlast an attempt, since the next may recover tasks whose output was there.
    pub lost_nodes: Vec<LostNode>,
    /// An AM that died with its node has no successor before the ResourceManager has noticed.
    pub missed_until: Millis,
    /// The partition of its latest request, for which it is told the headroom.
    pub partition: PartitionId,
    /// When it needs to run even if nothing is granted and nothing ends.
    pub timer: Millis,
    pub watches_headroom: bool,
    pub concluded: bool,
    /// The most that its AM has reported. Work that is lost and done again is no progress.
    pub progress: u64,
}

impl Runner {
    /// Only the first grant or end since its last heartbeat has to wake it.
    pub fn has_one_update(&self) -> bool {
        self.granted.len() + self.ended.len() == 1
    }
}

impl<const N: usize> Engine<'_, N> {
    #[cold]
    pub(super) fn submit_next(&mut self) {
        let Some(arrival) = self.arrivals.pop() else { return };
        if self.submit_query(&arrival) {
            return;
        }
        let Arrival { app, spec, stranded } = arrival;
        let event = if let Some(reason) = stranded {
            self.session_closed(spec, Some(&reason));
            Event::Stranded { app, spec, reason }
        } else {
            let Err(reason) = self.submit(app, spec).map_err(Arc::new) else { return };
            self.session_closed(spec, Some(&reason));
            Event::Rejected { app, spec, reason }
        };
        self.state.journal.push(event);
        self.release_others(spec, false);
    }

    /// Lets those go on that waited for this application, which is over.
    pub(super) fn release_others(&mut self, spec: SpecId, finished: bool) {
        let name = &self.scenario.workload.apps[spec].name;
        let reason = (!finished).then(|| Arc::new(Rejection::PredecessorUnfinished(Arc::clone(name))));
        self.arrivals.concluded(spec, reason.as_ref(), self.state.now());
        self.tell_family(spec, finished);
    }

    fn submit(&mut self, app: AppId, id: SpecId) -> Result<(), Rejection> {
        let spec = &self.scenario.workload.apps[id];
        let user = self.state.user_id(&spec.user);
        let placement = self.scheduler.submit(&mut self.state, spec, user)?;
        // Rounding turns an unmanaged AM's size of zero into the minimum allocation, as `FiCaSchedulerApp` has it.
        let (size, count) =
            if spec.plan.is_unmanaged { (Amount::ZERO, 0) } else { (spec.plan.master.size.resized(), 1) };
        let size = self.scheduler.normalize(&self.state, placement.queue, size);
        let master_ask = Ask { priority: 0, partition: placement.master_partition, size, count };
        let priority = spec.priority.min(self.scenario.site.maximum_priority);
        self.state.accept(app, id, placement.queue, user, priority, master_ask);
        let timing = noise::timing(self.scenario.timing, self.shift, spec);
        let runner = Runner {
            is_launcher: !spec.waits_for.is_empty(),
            master: master::create(spec, timing),
            start: timing.master_start,
            is_running: false,
            own: None,
            granted: Vec::new(),
            ended: Vec::new(),
            lost_nodes: Vec::new(),
            missed_until: Millis::ZERO,
            partition: placement.master_partition,
            timer: Millis::NEVER,
            watches_headroom: false,
            concluded: false,
            progress: 0,
        };
        self.runners.insert(app, Box::new(runner));
        self.unfinished += usize::from(!spec.plan.framework.is_endless());
        if let Some(lifetime) = placement.lifetime {
            self.begin_lifetime(app, lifetime);
        }
        self.start_attempts(&[app]);
        Ok(())
    }

    /// All are admitted before any asks for its AM, as the ResourceManager's events interleave.
    fn start_attempts(&mut self, apps: &[AppId]) {
        for &app in apps {
            self.state.start_attempt(app);
            self.scheduler.attempt_started(&mut self.state, app);
        }
        for &app in apps {
            let size =
                self.scheduler.normalize(&self.state, self.state.apps[app].queue, self.state.apps[app].master_ask.size);
            self.state.apps[app].master_ask.size = size;
            self.ask(app, self.state.apps[app].master_ask);
            // An unmanaged AM does not wait for admission, although its requests do.
            if self.state.apps[app].is_unmanaged() {
                self.launch_master(app);
            }
        }
    }

    pub(super) fn ask(&mut self, app: AppId, ask: Ask<N>) {
        let before = self.state.set_ask(app, ask);
        self.scheduler.ask_changed(&mut self.state, app, &ask, before.as_ref());
    }

    pub(super) fn conclude(&mut self, app: AppId, fate: Fate) {
        self.runners[app].concluded = true;
        self.unfinished -= usize::from(!self.state.spec(app).plan.framework.is_endless());
        self.end_lifetime(app);
        self.release_others(self.state.apps[app].spec, fate == Fate::Finished);
        self.progress.work_done();
        let failure = if let Fate::Failed(reason) = &fate { Some(reason) } else { None };
        self.session_closed(self.state.apps[app].spec, failure);
        self.state.journal.push(Event::Concluded(app, fate));
    }

    /// Ends the attempts whose AM container has gone, and starts the next where the work is not over.
    /// Hadoop does not count an AM that is preempted, or lost with its node, against `am.max-attempts`. It still
    /// gives up if that setting is 1.
    #[cold]
    pub(super) fn end_attempts(&mut self) {
        let apps = std::mem::take(&mut self.without_master);
        for &app in &apps {
            self.end_attempt(app);
            let is_last =
                self.scenario.site.maximum_attempts <= 1 || self.state.spec(app).plan.framework.attempts() == Some(1);
            if !self.runners[app].concluded && is_last {
                self.conclude(app, Fate::Failed(Rejection::NoAttemptLeft.into()));
            }
        }
        self.read_journal();
        let (over, unfinished): (Vec<_>, Vec<_>) = apps.into_iter().partition(|&app| self.runners[app].concluded);
        over.into_iter().for_each(|app| self.remove_application(app));
        self.start_attempts(&unfinished);
        self.read_journal();
    }

    fn end_attempt(&mut self, app: AppId) {
        for container in self.state.apps[app].containers.oldest_first() {
            self.kill(container, End::Lose);
        }
        while let Some(&node) = self.state.apps[app].reservations.first() {
            self.scheduler.drop_reservation(&mut self.state, node);
        }
        while let Some(&ask) = self.state.apps[app].asks.last() {
            self.state.set_ask(app, Ask { count: 0, ..ask });
        }
        self.scheduler.attempt_ended(&mut self.state, app);
        self.state.apps[app].master_heartbeats = None;
        self.state.journal.push(Event::DemandChanged(app));
    }

    fn remove_application(&mut self, app: AppId) {
        self.scheduler.application_ended(&mut self.state, app);
        self.read_journal();
        self.runners.remove(app);
        self.state.apps.remove(app);
        self.autoscaler.look_for_drained_nodes(&self.state);
    }
}
