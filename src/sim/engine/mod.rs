//! The replay: the agenda, heartbeats and lifecycles. This is the only code that advances time.
//!
//! Cost follows the containers that start and end. A node is on the agenda only for a container's
//! end, and an AM only for a grant, an end or a timer; the scheduler names any other heartbeat that matters.

mod agenda;
mod applications;
mod arrivals;
mod autoscaling;
mod failures;
mod launchers;
mod lifetimes;
mod master_heartbeat;
mod membership;
mod node_heartbeat;
mod noise;
mod observer;
mod pools;
mod prefetch;
mod refreshes;
mod stall;

pub use observer::{Ending, Observer, Outcome, World};

use self::agenda::Agenda;
use self::applications::Runner;
use self::arrivals::Arrivals;
use self::autoscaling::Autoscaler;
use self::failures::Failures;
use self::launchers::Launchers;
use self::lifetimes::Lifetimes;
use self::membership::Membership;
use self::pools::Pools;
use self::refreshes::Refreshes;
use self::stall::Progress;
use crate::base::{AppId, ContainerId, Draw, Millis, NodeId, Resources, Roster};
use crate::model::Scenario;
use crate::sim::master::{AllocateRequest, AllocateResponse};
use crate::sim::scheduler::{self, Pace, Scheduler};
use crate::sim::state::{Ceiling, ClusterState, End, Event, Moment, Step};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Runs after the first, which is 0, shift arrivals and heartbeat phases by up to a second, and vary the
    /// starts of processes.
    pub run: u32,
    pub pace: Pace,
}

/// Replays a scenario from start to end.
pub fn replay<const N: usize>(scenario: &Scenario, options: Options, observer: &mut impl Observer<N>) -> Ending {
    let mut simulation = Simulation::new(scenario, options, observer);
    simulation.run_until(Millis::NEVER);
    simulation.finish().0
}

/// The cluster state and the scheduler at time 0, after the first nodes have joined and before any submission.
pub fn idle_cluster(
    scenario: &Scenario,
) -> (ClusterState<{ Resources::TYPES }>, Box<dyn Scheduler<{ Resources::TYPES }>>) {
    open(scenario, &mut Membership::new(scenario, None), Pace::Skipping)
}

fn open<const N: usize>(
    scenario: &Scenario,
    membership: &mut Membership,
    pace: Pace,
) -> (ClusterState<N>, Box<dyn Scheduler<N>>) {
    let mut state = ClusterState::new(scenario);
    membership.join_first_nodes(&mut state);
    let scheduler = scheduler::start(scenario, &mut state, pace);
    state.journal.clear();
    state.forget_changed_nodes();
    (state, scheduler)
}

/// A replay in progress, with its observer. A clone goes on from the same point by itself.
#[derive(Clone)]
pub struct Simulation<'a, const N: usize, O: ?Sized> {
    scenario: &'a Scenario,
    pace: Pace,
    /// The root of what differs in a run after the first.
    shift: Option<Draw>,
    state: ClusterState<N>,
    scheduler: Box<dyn Scheduler<N>>,
    agenda: Agenda,
    membership: Membership,
    failures: Failures,
    autoscaler: Autoscaler,
    refreshes: Refreshes<'a>,
    /// Whether the scenario has refreshes or autoscaling.
    is_changeable: bool,
    /// Whether it has those, nodes that fail, or a ceiling on grants.
    has_rare_timers: bool,
    /// Whether the scheduler has to count the offers that it skips.
    counts_offers: bool,
    /// Whether no application has an end. The replay then goes on until nothing more can happen.
    only_serves: bool,
    arrivals: Arrivals,
    runners: Roster<Runner>,
    pools: Pools,
    launchers: Launchers,
    lifetimes: Lifetimes,
    progress: Progress,
    /// [`Scheduler::longest_silence`], which only a refresh changes.
    longest_silence: Millis,
    /// Applications that have been accepted and not concluded, apart from endless ones.
    unfinished: usize,
    /// Applications whose AM container has ended in the current action.
    without_master: Vec<AppId>,
    /// AMs to wake at the next change in the cluster state.
    watchers: Vec<AppId>,
    /// Whether the observer has heard of anything in the current millisecond.
    eventful: bool,
    // Kept between actions so that the path of a grant allocates nothing.
    ended: Vec<ContainerId>,
    response: AllocateResponse,
    request: AllocateRequest,
    status: Status,
    /// It comes last so that any simulation can be treated as an [`Engine`].
    observer: O,
}

/// A simulation whose observer's type is forgotten, so that the replay is compiled once for all observers.
type Engine<'a, const N: usize> = Simulation<'a, N, dyn Observer<N> + 'a>;

/// How far a simulation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// All before this time has happened, and it can run on.
    Paused(Millis),
    /// Its observer had seen enough after this millisecond.
    Stopped(Millis),
    Over(Outcome, Millis),
}

impl<'a, const N: usize, O: Observer<N> + 'a> Simulation<'a, N, O> {
    /// The first nodes have joined, and nothing has been submitted.
    pub fn new(scenario: &'a Scenario, options: Options, observer: O) -> Self {
        let shift = (options.run > 0).then(|| Draw::new(scenario.seed).with_name("run").with(options.run.into()));
        let mut membership = Membership::new(scenario, shift);
        let (state, scheduler) = open(scenario, &mut membership, options.pace);
        let (autoscaler, specs) = (Autoscaler::new(&scenario.cluster), &scenario.workload.apps);
        let is_changeable = autoscaler.is_in_use() || !scenario.changes.is_empty();
        let failures = Failures::new(scenario, shift);
        let mut simulation = Self {
            scenario,
            pace: options.pace,
            shift,
            longest_silence: scheduler.longest_silence(&state),
            is_changeable,
            has_rare_timers: is_changeable || state.ceiling.is_some() || failures.next() != Moment::NEVER,
            counts_offers: state.has_locality
                || state.partitions.iter().any(|partition| !partition.exclusive)
                || scenario.places_on_many_nodes()
                || scenario.sorts_queues_in_place(),
            response: AllocateResponse {
                scheduled_types: scenario.calculator().types(),
                topology: state.topology.clone(),
                ..AllocateResponse::default()
            },
            state,
            scheduler,
            observer,
            agenda: Agenda::default(),
            membership,
            failures,
            only_serves: !specs.is_empty() && specs.iter().all(|spec| spec.plan.framework.is_endless()),
            autoscaler,
            refreshes: Refreshes::new(&scenario.changes),
            arrivals: Arrivals::new(&scenario.workload, shift),
            runners: Roster::default(),
            pools: Pools::new(&scenario.workload),
            launchers: Launchers::new(),
            lifetimes: Lifetimes::new(),
            progress: Progress::default(),
            unfinished: 0,
            without_master: Vec::new(),
            watchers: Vec::new(),
            eventful: false,
            ended: Vec::new(),
            request: AllocateRequest::default(),
            status: Status::Paused(Millis::ZERO),
        };
        Engine::start(&mut simulation);
        simulation
    }

    /// Runs all that is due before `time`, unless the replay ends or its observer stops it first.
    pub fn run_until(&mut self, time: Millis) -> Status {
        if matches!(self.status, Status::Paused(reached) if reached < time) {
            self.status = Engine::run(self, time);
        }
        self.status
    }

    /// Ends the replay where it stands, tells the observer, and gives that back. One that is not over is cut off.
    pub fn finish(mut self) -> (Ending, O) {
        (Engine::close(&mut self), self.observer)
    }
}

impl<const N: usize> Engine<'_, N> {
    #[cold]
    fn start(&mut self) {
        self.observer.started(&World { state: &self.state, scheduler: &*self.scheduler });
        for node in self.state.nodes.ids() {
            self.plan_next_heartbeat(node);
        }
        self.autoscaler.watch(&self.state);
    }

    #[inline(never)]
    fn run(&mut self, pause: Millis) -> Status {
        loop {
            let mut own = self.membership.next().min(self.arrivals.next());
            if self.has_rare_timers {
                own = own.min(self.refreshes.next()).min(self.autoscaler.next()).min(self.failures.next());
                own = own.min(self.state.ceiling.as_ref().map_or(Moment::NEVER, Ceiling::next_change));
            }
            own = own.min(self.next_on_agenda(own.time));
            if !self.agenda.upcoming.is_empty() {
                self.prefetch();
            }
            let next = own.min(self.scheduler.next_due(&self.state, own));
            if next.time > self.state.now() {
                if std::mem::take(&mut self.eventful) && self.close_millisecond() {
                    return Status::Stopped(self.state.now());
                }
                if let Some(status) = self.status_before(next, pause) {
                    return status;
                }
            }
            self.advance(next);
            self.act(next);
            self.settle();
        }
    }

    /// How the replay ends or pauses, if it does not go on to `next`.
    fn status_before(&mut self, next: Moment, pause: Millis) -> Option<Status> {
        match self.outcome_before(next) {
            Some((outcome, time)) if time <= pause => Some(Status::Over(outcome, time)),
            _ => (next.time >= pause).then_some(Status::Paused(pause)),
        }
    }

    fn next_on_agenda(&mut self, horizon: Millis) -> Moment {
        self.agenda.next(horizon, |node, time| {
            let node = &self.state.nodes[node];
            node.live && node.heartbeats.first_from(time).time == time
        })
    }

    #[inline]
    fn advance(&mut self, moment: Moment) {
        self.state.clock.advance(moment);
        if self.counts_offers {
            self.scheduler.count_skipped_offers(&mut self.state);
        }
    }

    fn act(&mut self, moment: Moment) {
        match moment.step() {
            Step::NodeChange => self.change_node(),
            Step::QueueRefresh => self.refresh_queues(),
            Step::Ceiling => {
                self.state.relax_ceiling();
                self.scheduler.ceiling_lifted(&mut self.state);
            }
            Step::Submission => self.submit_next(),
            Step::NodeHeartbeat => self.node_heartbeat(NodeId(moment.number())),
            Step::MasterHeartbeat => self.master_heartbeat(AppId(moment.number())),
            Step::LifetimeCheck => self.check_lifetimes(),
            Step::Pass => self.run_pass(moment),
            Step::Kill | Step::Round | Step::NodeSort => {
                let mut victims = Vec::new();
                self.scheduler.run_due(&mut self.state, moment, &mut victims);
                for victim in victims {
                    self.kill(victim, End::Preempt);
                }
            }
        }
    }

    /// A pass is one action, so the rest of the ResourceManager hears of its grants only after its last visit.
    #[inline(never)]
    fn run_pass(&mut self, mut visit: Moment) {
        let end = Moment::end_of(visit.time);
        while visit < end {
            self.scheduler.run_due(&mut self.state, visit, &mut Vec::new());
            visit = self.scheduler.next_due(&self.state, end).min(end);
            self.advance(visit);
        }
    }

    /// Works through all that an action has caused inside the ResourceManager, which takes no time.
    fn settle(&mut self) {
        self.read_journal();
        if !self.without_master.is_empty() {
            self.end_attempts();
        }
        while let Some(node) = self.state.forced_heartbeats.pop() {
            self.force_heartbeat(node);
        }
        if self.autoscaler.is_in_use() {
            self.autoscaler.watch(&self.state);
        }
    }

    /// Passes events on to the observer, and acts on those that concern an AM.
    #[inline]
    fn read_journal(&mut self) {
        while !self.state.journal.is_empty() {
            self.pass_on_events();
        }
        while let Some(container) = self.state.spent.pop() {
            self.state.vacate(container);
        }
    }

    /// Delivering an event may add others, which wait for the next call.
    fn pass_on_events(&mut self) {
        let count = self.state.journal.len();
        self.observer.events(&World { state: &self.state, scheduler: &*self.scheduler }, &self.state.journal);
        self.eventful = true;
        for place in 0..count {
            match self.state.journal[place] {
                Event::Granted(container) => self.deliver_grant(container),
                Event::Ended(container) => self.deliver_end(container),
                Event::DemandChanged(_) => {}
                _ => continue,
            }
            self.progress.last_movement = self.state.now();
        }
        if self.state.journal.len() == count {
            self.state.journal.clear();
        } else {
            self.state.journal.drain(..count);
        }
        while let Some(app) = self.watchers.pop() {
            self.wake_watcher(app);
        }
    }

    /// Returns whether the observer has seen enough.
    fn close_millisecond(&mut self) -> bool {
        self.progress.last_event = self.state.now();
        self.observer.millisecond_over(&World { state: &self.state, scheduler: &*self.scheduler });
        self.state.forget_changed_nodes();
        self.observer.has_seen_enough()
    }

    #[cold]
    fn close(&mut self) -> Ending {
        let (outcome, time) = match self.status {
            Status::Over(outcome, time) => (outcome, time),
            Status::Paused(time) | Status::Stopped(time) => (Outcome::CutOff, time),
        };
        let running: Vec<_> = self.runners.iter().map(|(app, _)| app).collect();
        for app in running {
            self.interrupt(app, time);
        }
        let ending = Ending { outcome, time, makespan: self.progress.completed.unwrap_or(time) };
        self.observer.finished(&World { state: &self.state, scheduler: &*self.scheduler }, ending);
        ending
    }
}
