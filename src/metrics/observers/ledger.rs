//! Keeps a record of each application.

use std::collections::HashMap;

use super::Scoring;
use crate::base::{AppId, Id, IdVec, Millis, QueueId, SpecId};
use crate::metrics::{AppRecord, AppState, Area, Killer, Setback};
use crate::model::{Cause, Framework, Scenario};
use crate::sim::engine::{Ending, Outcome};
use crate::sim::master::{self, Note, QueryStep};
use crate::sim::state::{ClusterState, Container, End, Event, Fate};

const HOUR_MS: f64 = 3_600_000.0;

pub struct Ledger<'a> {
    pub records: IdVec<AppId, AppRecord>,
    scenario: &'a Scenario,
    scoring: Scoring,
    has_prices: bool,
}

impl<'a> Ledger<'a> {
    pub fn new(scenario: &'a Scenario, scoring: Scoring) -> Self {
        let records = Vec::with_capacity(scenario.workload.apps.len()).into();
        Self {
            records,
            scenario,
            scoring,
            has_prices: scenario.cluster.groups.iter().any(|group| group.price.is_some()),
        }
    }

    #[inline]
    pub fn event<const N: usize>(&mut self, state: &ClusterState<N>, event: &Event) {
        match *event {
            Event::Granted(id) => {
                let record = &mut self.records[state.containers[id].app];
                record.started.get_or_insert(state.now());
                record.containers += 1;
            }
            Event::Ended(id) => {
                let container = &state.containers[id];
                self.charge(state, container, state.now());
                match container.end {
                    Some(End::Preempt | End::Lose) => self.note_kill(state, container),
                    Some(End::Finish) => self.records[container.app].preempted_in_a_row = 0,
                    _ => {}
                }
            }
            _ => self.follow_life(state, event),
        }
    }

    #[inline(never)]
    fn follow_life<const N: usize>(&mut self, state: &ClusterState<N>, event: &Event) {
        match event {
            &Event::Accepted(app) => self.accept(state, app),
            Event::Rejected { app, spec, reason } => {
                self.open(*app, *spec, AppState::Rejected(reason.clone()), state.now());
            }
            Event::Stranded { app, spec, reason } => {
                self.open(*app, *spec, AppState::Stranded(reason.clone()), state.now());
            }
            Event::Concluded(app, fate) => {
                let record = &mut self.records[*app];
                record.ended = state.now();
                record.state = match fate {
                    Fate::Finished => AppState::Finished,
                    Fate::Failed(reason) => AppState::Failed(reason.clone()),
                };
            }
            _ => {}
        }
    }

    pub fn note<const N: usize>(&mut self, state: &ClusterState<N>, app: AppId, note: &Note) {
        match *note {
            Note::Idle { size, from, to, .. } => {
                self.records[app].idle += Area::of(size, to - from);
            }
            Note::Query { query, ref step, time } => self.follow_query(query, step, time),
            Note::NodeLoss { node, noticed, rerun } if !self.is_service(app) => {
                let (record, now) = (&mut self.records[app], state.now());
                record.set_back(Setback {
                    killer: Killer::NodeLoss,
                    from: (now - rerun.unwrap_or_default()).max(record.submitted),
                    to: now,
                    noticed: noticed.unwrap_or(now).max(now),
                    containers: 0,
                    outputs: rerun.is_some().into(),
                    has_master: false,
                    group: state.nodes[node].group,
                });
            }
            Note::NodeLoss { .. } | Note::Strength { .. } => {}
        }
    }

    pub fn close<const N: usize>(&mut self, state: &ClusterState<N>, ending: Ending) {
        for container in state.apps.iter().flat_map(|(_, app)| app.containers.iter()) {
            self.charge(state, &state.containers[container], ending.time);
        }
        for record in self.records.iter_mut() {
            let framework = &self.scenario.workload.apps[record.spec].plan.framework;
            if record.state == AppState::Unfinished {
                record.ended = ending.time;
                if framework.is_endless() {
                    record.state = AppState::Serving;
                }
            }
            if matches!(framework, Framework::Query(..)) {
                record.waits[Cause::SessionPool] = record.am_wait().unwrap_or_default();
            }
        }
        self.add_unsubmitted(ending);
        self.find_named_queues(state);
    }

    pub fn into_records(self) -> Vec<AppRecord> {
        self.records.into()
    }

    /// A query starts when it gets a session, and is in that session's queue.
    fn follow_query(&mut self, query: AppId, step: &QueryStep, time: Millis) {
        let state = match *step {
            QueryStep::Submitted(spec) => return self.admit(query, spec, time),
            QueryStep::Started { session } => {
                self.records[query].queue = self.records[session].queue;
                self.records[query].started = Some(time);
                return;
            }
            QueryStep::Finished => AppState::Finished,
            QueryStep::Failed(ref reason) => AppState::Failed(reason.clone()),
        };
        (self.records[query].state, self.records[query].ended) = (state, time);
    }

    fn accept<const N: usize>(&mut self, state: &ClusterState<N>, id: AppId) {
        let app = &state.apps[id];
        self.admit(id, app.spec, state.now());
        self.records[id].queue = Some(app.queue);
        self.records[id].started = app.is_unmanaged().then_some(state.now());
        self.records[id].master_partition = app.master_ask.partition;
    }

    fn admit(&mut self, id: AppId, spec: SpecId, now: Millis) {
        let unhindered = master::unhindered_turnaround(&self.scenario.workload.apps[spec], self.scenario.timing);
        self.open(id, spec, AppState::Unfinished, now).unhindered = unhindered;
    }

    fn open(&mut self, id: AppId, spec: SpecId, state: AppState, now: Millis) -> &mut AppRecord {
        let app = &self.scenario.workload.apps[spec];
        let record = AppRecord::new(spec, app, state, now);
        // Otherwise a setting would look better for delaying its predecessors beyond the window.
        let was_held_out = app.follows_others() && app.earliest() < self.scoring.0.to && now >= self.scoring.0.to;
        // A query can be announced ahead of an earlier submission, which then takes the place kept for it.
        while self.records.len() <= id.index() {
            self.records.push(record.clone());
        }
        self.records[id] = AppRecord { is_scored: self.scoring.covers(now) || was_held_out, ..record };
        &mut self.records[id]
    }

    fn charge<const N: usize>(&mut self, state: &ClusterState<N>, container: &Container<N>, until: Millis) {
        let record = &mut self.records[container.app];
        let held = Area::of(container.size, until - container.granted);
        record.used += held;
        if container.end == Some(End::Preempt) {
            record.preempted += 1;
            record.preempted_in_a_row += 1;
            record.lost += held;
        }
        if self.has_prices {
            let group = &self.scenario.cluster.groups[state.nodes[container.node].group];
            let share = container.size.memory() as f64 / group.size.memory() as f64;
            record.rent +=
                share * group.price.unwrap_or(0.0) * self.scoring.overlap(container.granted, until).0 as f64 / HOUR_MS;
        }
    }

    /// A service has no work to do again. Its own table counts its lost instances.
    fn is_service(&self, app: AppId) -> bool {
        matches!(self.scenario.workload.apps[self.records[app].spec].plan.framework, Framework::Service(_))
    }

    #[cold]
    fn note_kill<const N: usize>(&mut self, state: &ClusterState<N>, container: &Container<N>) {
        if self.is_service(container.app) {
            return;
        }
        let (record, node, now) = (&mut self.records[container.app], &state.nodes[container.node], state.now());
        let spec = &self.scenario.workload.apps[record.spec];
        let (killer, group) = match record.setbacks.last() {
            _ if container.end == Some(End::Preempt) => (Killer::Preemption, node.group),
            _ if !node.live => (Killer::NodeLoss, node.group),
            // It goes down with its AM.
            Some(last) if last.has_master && last.to == now => (last.killer, last.group),
            _ => return,
        };
        // A container that runs one task after another loses only the latest.
        let from = if spec.plan.framework.reuses_containers() && !container.is_master {
            let tasks = (0..spec.plan.stages.len()).map(|stage| spec.duration(stage, 0));
            container.granted.max(now - tasks.max().unwrap_or_default())
        } else {
            container.granted
        };
        let has_master = container.is_master;
        record.set_back(Setback { killer, from, to: now, noticed: now, containers: 1, outputs: 0, has_master, group });
    }

    /// Those whose time had come, or would have, had their predecessors finished.
    fn add_unsubmitted(&mut self, ending: Ending) {
        let specs = &self.scenario.workload.apps;
        let mut was_submitted: IdVec<SpecId, bool> = vec![false; specs.len()].into();
        self.records.iter().for_each(|record| was_submitted[record.spec] = true);
        for (id, spec) in specs.enumerate().filter(|&(id, spec)| !was_submitted[id] && spec.follows_others()) {
            if spec.earliest() < ending.time || ending.outcome != Outcome::CutOff {
                let is_scored = spec.earliest() < self.scoring.0.to;
                self.open(AppId::from_index(self.records.len()), id, AppState::Unsubmitted, ending.time).is_scored =
                    is_scored;
            }
        }
    }

    /// So that an application that never reached a queue still counts against the one that it was meant for.
    fn find_named_queues<const N: usize>(&mut self, state: &ClusterState<N>) {
        let mut leaves: HashMap<&str, Option<QueueId>> = HashMap::new();
        for (id, queue) in state.queues.enumerate().filter(|(_, queue)| queue.is_leaf) {
            leaves.insert(&queue.path, Some(id));
            let name = queue.path.rsplit('.').next().unwrap_or_default();
            leaves.entry(name).and_modify(|ambiguous| *ambiguous = None).or_insert(Some(id));
        }
        for record in self.records.iter_mut().filter(|record| record.queue.is_none()) {
            let name = &*self.scenario.workload.apps[record.spec].queue;
            record.queue = leaves.get(&*format!("root.{name}")).or(leaves.get(name)).copied().flatten();
        }
    }
}
