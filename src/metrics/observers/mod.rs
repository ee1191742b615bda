//! Watches a replay. The cost follows its events: nothing here visits all nodes, queues or waiters in each millisecond.

mod changes;
mod fleet;
mod kills;
mod ledger;
mod limits;
mod masters;
mod timeline;
mod usage;
mod waits;

pub use fleet::Fleet;
pub use kills::Losses;
pub use limits::IdleLimits;
pub use masters::{Masters, Served, Strength};
pub use timeline::{Series, Timeline};
pub use usage::Usage;
pub use waits::{Holding, Obstacle, Spell, Trail, Waiting};

use self::changes::Changes;
use self::kills::Kills;
use self::ledger::Ledger;
use self::usage::Gauges;
use self::waits::Waiters;
use super::{QueueRecord, Report};
use crate::base::{AppId, Id, IdVec, Millis, QueueId, prefetch};
use crate::model::{Scenario, Window};
use crate::sim::engine::{Ending, Observer, World};
use crate::sim::master::Note;
use crate::sim::state::{ClusterState, Event};

/// Passes the replay on to each observer, and gathers what they kept into a [`Report`].
pub struct Recorder<'a, const N: usize> {
    scenario: &'a Scenario,
    guests: Vec<&'a mut dyn Observer<N>>,
    /// Of one application, if that is wanted.
    pub trail: Option<Trail>,
    scoring: Scoring,
    changes: Changes,
    ledger: Ledger<'a>,
    masters: Masters,
    gauges: Gauges<N>,
    waiters: Waiters<N>,
    kills: Kills,
    fleet: Fleet,
    timeline: Timeline,
    queues: IdVec<QueueId, QueueRecord>,
    limits: Vec<IdleLimits>,
}

/// The part of the replay that is scored.
#[derive(Clone, Copy, Debug)]
struct Scoring(Window);

impl Scoring {
    /// A clock that stands still outside the window.
    fn clock(self, time: Millis) -> Millis {
        time.max(self.0.from).min(self.0.to)
    }

    fn covers(self, time: Millis) -> bool {
        (self.0.from..self.0.to).contains(&time)
    }

    fn overlap(self, from: Millis, to: Millis) -> Millis {
        self.clock(to) - self.clock(from)
    }
}

impl<'a, const N: usize> Recorder<'a, N> {
    pub fn new(scenario: &'a Scenario, timeline: bool, guests: Vec<&'a mut dyn Observer<N>>) -> Self {
        let scoring = Scoring(scenario.window.unwrap_or(Window { from: Millis::ZERO, to: Millis::NEVER }));
        let partitions = scenario.cluster.partitions.len();
        Self {
            scenario,
            guests,
            trail: None,
            scoring,
            changes: Changes::new(partitions),
            ledger: Ledger::new(scenario, scoring),
            masters: Masters::default(),
            gauges: Gauges::new(partitions, scoring),
            waiters: Waiters::new(partitions, scoring),
            kills: Kills::new(scenario, scoring),
            fleet: Fleet::new(&scenario.cluster),
            timeline: Timeline::new(scenario, scoring, timeline),
            queues: IdVec::default(),
            limits: Vec::new(),
        }
    }

    pub fn into_report(self, ending: Ending) -> Report {
        let (waiting, standoff) = self.waiters.into_results();
        Report {
            scenario: self.scenario.clone(),
            ending,
            window: Window { from: self.scoring.0.from, to: self.scoring.clock(ending.time) },
            apps: self.ledger.into_records(),
            masters: self.masters,
            queues: self.queues,
            usage: self.gauges.usage.map(Usage::widened),
            waiting,
            losses: self.kills.losses,
            fleet: self.fleet,
            timeline: self.timeline,
            standoff,
            limits: self.limits,
        }
    }

    fn add_queues(&mut self, state: &ClusterState<N>) {
        let count = state.queues.len();
        self.changes.grow(count);
        self.gauges.usage.grow(count);
        self.waiters.grow(count);
        self.kills.grow(count);
    }

    fn update(&mut self, world: &World<N>) {
        self.gauges.update(world, &self.changes);
        self.waiters.update(world, &self.changes, &self.gauges.usage, &mut self.ledger.records);
        for (account, is_starved) in self.gauges.turns.drain(..) {
            self.kills.starvation_turned(account, is_starved, self.waiters.denied(account), world.state.now());
        }
        if let Some(trail) = &mut self.trail {
            trail.update(world, &self.waiters, &self.gauges.usage);
        }
        self.changes.clear();
    }
}

impl<const N: usize> Observer<N> for Recorder<'_, N> {
    fn started(&mut self, world: &World<N>) {
        self.guests.iter_mut().for_each(|guest| guest.started(world));
        let state = world.state;
        self.limits = IdleLimits::all(world);
        self.add_queues(state);
        let nodes = state.nodes.enumerate().filter(|(_, node)| node.live);
        let nodes = nodes.flat_map(|(id, _)| [Event::NodeOrdered(id), Event::NodeJoined(id)]);
        for event in nodes.chain(state.queues.ids().map(Event::QueueCreated)) {
            self.changes.note(state, &event);
            self.fleet.event(state, &event, self.scoring);
        }
        self.update(world);
    }

    fn events(&mut self, world: &World<N>, events: &[Event]) {
        self.guests.iter_mut().for_each(|guest| guest.events(world, events));
        let state = world.state;
        self.timeline.advance(self.scoring.clock(state.now()), &self.gauges.usage);
        if state.queues.len() > self.kills.losses.len() {
            self.add_queues(state);
        }
        if let Some(trail) = &mut self.trail {
            events.iter().for_each(|event| trail.event(state, event));
        }
        for event in events {
            self.changes.note(state, event);
            self.ledger.event(state, event);
            self.gauges.event(state, event);
            self.kills.event(state, event);
            self.fleet.event(state, event, self.scoring);
        }
    }

    fn note(&mut self, world: &World<N>, app: AppId, note: &Note) {
        self.guests.iter_mut().for_each(|guest| guest.note(world, app, note));
        self.ledger.note(world.state, app, note);
        let outstanding = |app| self.waiters.outstanding(app, world.state.now());
        self.masters.note(app, note, &self.scenario.workload, &mut self.ledger.records, outstanding);
        if let Some(trail) = &mut self.trail {
            trail.note(note);
        }
        self.gauges.note(world.state, self.ledger.records.get(app.index()).and_then(|record| record.queue), note);
    }

    fn millisecond_over(&mut self, world: &World<N>) {
        self.guests.iter_mut().for_each(|guest| guest.millisecond_over(world));
        self.update(world);
    }

    fn has_seen_enough(&self) -> bool {
        self.guests.iter().any(|guest| guest.has_seen_enough())
    }

    fn prefetch(&self, app: AppId) {
        prefetch(&self.ledger.records[app].used);
    }

    fn finished(&mut self, world: &World<N>, ending: Ending) {
        self.guests.iter_mut().for_each(|guest| guest.finished(world, ending));
        let (state, end) = (world.state, ending.time);
        self.timeline.close(self.scoring.clock(end), &self.gauges.usage);
        self.gauges.close(world, end);
        self.waiters.close(world, end, &self.gauges.usage, &mut self.ledger.records);
        self.kills.close(end, |account| self.waiters.denied(account));
        self.masters.close(end, &mut self.ledger.records);
        self.ledger.close(state, ending);
        self.masters.pass_on_rent(&self.scenario.workload, self.scoring, &mut self.ledger.records);
        self.fleet.close(end, self.scoring);
        let queues = state.queues.iter();
        self.queues = queues
            .map(|queue| QueueRecord { path: queue.path.clone(), parent: queue.parent, is_leaf: queue.is_leaf })
            .collect();
    }
}
