//! Outages and interruptions: nodes that go without warning, and come back.
//!
//! A node leaves the ResourceManager's books when it dies, since it gets no more work from then on. What its silence
//! costs is that the applications hear of their losses only later.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::autoscaling::count_containers;
use super::{Engine, World};
use crate::base::{AppId, Distribution, Draw, Id, IdVec, Millis, NodeId, Order};
use crate::model::{Casualty, NodeGroup, Outage, Scenario};
use crate::sim::master::{LostNode, Note};
use crate::sim::state::{Event, Moment, Step};

/// After the joins and leaves of the same millisecond, and before autoscaling.
const PLACE: u32 = u32::MAX - 1;
/// Without `until`, interruptions stop this long after the last submission, so that every replay ends.
const LONGEST_TAIL: Millis = Millis::seconds(31 * 86_400);

#[derive(Clone, Debug)]
pub struct Failures {
    planned: BTreeSet<(Millis, Incident)>,
    /// The next interruption of each node that has them, and its draw's number. It comes to nothing if the node is away.
    interruptions: BTreeSet<(Millis, NodeId, u64)>,
    draw: Draw,
    /// No interruption comes at or after this time.
    horizon: Millis,
    /// Empty until a node fails.
    absences: IdVec<NodeId, Option<Absence>>,
}

/// In the order in which those of one millisecond happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Incident {
    Return(NodeId),
    /// By its place in the cluster's list.
    Outage(usize),
    Loss {
        node: NodeId,
        outage: usize,
    },
}

#[derive(Clone, Copy, Debug)]
struct Absence {
    /// When the ResourceManager finds out.
    noticed: Millis,
    back: Millis,
    cure: Cure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cure {
    Repair,
    /// Another machine is booting in its place, and is paid for meanwhile.
    Replacement,
    /// It was draining, and nobody wants it back.
    None,
}

impl Failures {
    /// A run after the first, which has a `shift`, has interruptions of its own.
    pub fn new(scenario: &Scenario, shift: Option<Draw>) -> Self {
        let outages = scenario.cluster.outages.iter().enumerate();
        let mut failures = Self {
            planned: outages.map(|(place, outage)| (outage.at, Incident::Outage(place))).collect(),
            interruptions: BTreeSet::new(),
            draw: shift.unwrap_or(Draw::new(scenario.seed)).with_name("interruptions"),
            horizon: Millis::ZERO,
            absences: IdVec::default(),
        };
        for (group, nodes) in scenario.cluster.numbered_groups().filter(|(group, _)| group.interruptions.is_some()) {
            let last_submission = || scenario.workload.apps.iter().map(|app| app.at).max().unwrap_or_default();
            failures.horizon = scenario.until.unwrap_or(Millis::NEVER).min(last_submission() + LONGEST_TAIL);
            nodes.for_each(|node| failures.plan_interruption(group, NodeId(node), 0, group.joins));
        }
        failures
    }

    pub fn next(&self) -> Moment {
        match self.next_planned().min(self.next_interruption()) {
            Millis::NEVER => Moment::NEVER,
            time => Moment::new(time, Step::NodeChange, PLACE),
        }
    }

    /// Whether an outage is still to begin, or a node to come back.
    pub fn has_plans(&self) -> bool {
        !self.planned.is_empty()
    }

    pub fn is_away(&self, node: NodeId) -> bool {
        self.absence(node).is_some()
    }

    fn is_under_repair(&self, node: NodeId, time: Millis) -> bool {
        self.absence(node).is_some_and(|absence| absence.cure == Cure::Repair && absence.back > time)
    }

    fn absence(&self, node: NodeId) -> Option<Absence> {
        *self.absences.get(node.index())?
    }

    fn next_planned(&self) -> Millis {
        self.planned.first().map_or(Millis::NEVER, |&(time, _)| time)
    }

    fn next_interruption(&self) -> Millis {
        self.interruptions.first().map_or(Millis::NEVER, |&(time, ..)| time)
    }

    /// The times depend on nothing that happens in the replay, so both sides of a diff lose the same nodes.
    fn plan_interruption(&mut self, group: &NodeGroup, node: NodeId, number: u64, after: Millis) {
        let Some(interruptions) = group.interruptions else { return };
        let life = Distribution::Exponential { mean: interruptions.mean_life.0 as f64 };
        let time = after + Millis(life.sample(self.draw.with(node.0.into()).with(number)) as i64 + 1);
        if time < self.horizon.min(group.leaves.unwrap_or(Millis::NEVER)) {
            self.interruptions.insert((time, node, number));
        }
    }
}

impl<'a, const N: usize> Engine<'a, N> {
    /// Does the first thing that is due.
    #[cold]
    pub(super) fn fail_or_recover(&mut self) {
        if self.failures.next_interruption() < self.failures.next_planned() {
            return self.interrupt_node();
        }
        let Some((now, incident)) = self.failures.planned.pop_first() else { return };
        self.progress.last_movement = now;
        let outages = &self.scenario.cluster.outages;
        match incident {
            Incident::Return(node) => self.bring_back(node),
            Incident::Outage(outage) => {
                let failure = &outages[outage].failure;
                for (turn, nodes) in (0..).zip(self.turns(&outages[outage])) {
                    let loss = |node| (now + failure.lasts * turn, Incident::Loss { node, outage });
                    self.failures.planned.extend(nodes.into_iter().map(loss));
                }
            }
            Incident::Loss { node, outage } => {
                let failure = &outages[outage].failure;
                let noticed = now + failure.silence(self.scenario.site.node_expiry);
                self.lose_node(node, Absence { noticed, back: now + failure.lasts, cure: Cure::Repair });
            }
        }
    }

    /// The nodes that go together, in order. Only a rolling restart has more than one turn.
    fn turns(&self, Outage { failure, am_of, .. }: &Outage) -> Vec<Vec<NodeId>> {
        let target = am_of.as_deref().and_then(|name| self.node_of_master(name));
        let is_hit = |nodes: &[NodeId]| target.is_some_and(|target| nodes.contains(&target));
        // A node that is down already stays so until the later of the two outages ends.
        let is_there = |node| self.state.nodes[node].live || self.failures.is_under_repair(node, self.state.now());
        let is_chosen = |&node: &NodeId| {
            let group = self.group_of(node);
            let is_named = match &failure.lose {
                Casualty::NamedRack(name) => group.racks.name_of(node) == **name,
                Casualty::Group(name) => group.name == *name,
                Casualty::Rack | Casualty::Nodes(_) | Casualty::Percent(_) => true,
            };
            is_named && is_there(node) && failure.of.as_ref().is_none_or(|name| *name == group.name)
        };
        let mut nodes: Vec<_> = self.state.nodes.ids().filter(is_chosen).collect();
        let mut turns = match failure.lose.count_among(nodes.len()) {
            Some(count) => {
                if !failure.is_rolling {
                    nodes.order_by_cached_key(|&node| Reverse((is_hit(&[node]), self.stake(&[node]).1)));
                }
                nodes.chunks(count).map(Vec::from).collect()
            }
            None if failure.lose == Casualty::Rack => {
                let mut racks = BTreeMap::<_, Vec<_>>::new();
                nodes.into_iter().for_each(|node| racks.entry(self.state.topology.rack(node)).or_default().push(node));
                let mut racks: Vec<_> = racks.into_values().collect();
                if !failure.is_rolling {
                    racks.order_by_cached_key(|nodes| Reverse((is_hit(nodes), self.stake(nodes))));
                }
                racks
            }
            None => vec![nodes],
        };
        turns.truncate(if failure.is_rolling { usize::MAX } else { 1 });
        turns
    }

    fn node_of_master(&self, name: &str) -> Option<NodeId> {
        let (_, runner) = self.runners.iter().find(|&(app, _)| *self.state.spec(app).name == *name)?;
        Some(self.state.live(runner.own?)?.node)
    }

    /// The memory of those that are up, and how busy they are: their AMs, their containers, and how many are up.
    fn stake(&self, nodes: &[NodeId]) -> (i64, [usize; 3]) {
        let live = nodes.iter().filter(|&&node| self.state.nodes[node].live);
        live.fold((0, [0; 3]), |(memory, [all_masters, all_containers, up]), &node| {
            let (masters, containers) = count_containers(&self.state, node);
            (
                memory + self.state.nodes[node].total.memory(),
                [all_masters + masters, all_containers + containers, up + 1],
            )
        })
    }

    /// The provider gives notice, and the node says goodbye, so the loss is known at once.
    fn interrupt_node(&mut self) {
        let Some((now, node, number)) = self.failures.interruptions.pop_first() else { return };
        let group = self.group_of(node);
        self.failures.plan_interruption(group, node, number + 1, now);
        if let Some(interruptions) = group.interruptions.filter(|_| self.state.nodes[node].live) {
            self.lose_node(node, Absence { noticed: now, back: now + interruptions.boot, cure: Cure::Replacement });
        }
    }

    fn lose_node(&mut self, node: NodeId, mut absence: Absence) {
        let is_prolonged =
            self.failures.is_under_repair(node, self.state.now()) && !self.failures.is_under_repair(node, absence.back);
        if self.state.nodes[node].live {
            if self.autoscaler.write_off(node) {
                (absence.back, absence.cure) = (absence.noticed, Cure::None);
            }
            *self.failures.absences.grow_to(node) = Some(absence);
            self.remove_node(node);
        } else if is_prolonged {
            self.failures.absences[node] = Some(absence);
        } else {
            return;
        }
        // One that was due to leave anyway does not come back.
        if absence.back < self.group_of(node).leaves.unwrap_or(Millis::NEVER) {
            self.failures.planned.insert((absence.back, Incident::Return(node)));
            self.state.journal.extend((absence.cure == Cure::Replacement).then_some(Event::NodeOrdered(node)));
        }
    }

    fn bring_back(&mut self, node: NodeId) {
        let now = self.state.now();
        match self.failures.absences[node].take_if(|absence| absence.back == now).map(|absence| absence.cure) {
            Some(Cure::Repair) => self.state.journal.push(Event::NodeOrdered(node)),
            Some(Cure::Replacement) => {}
            Some(Cure::None) | None => return,
        }
        self.add_node(node);
    }

    /// Any application that has run may have left output on the node, even if it has no container there now.
    pub(super) fn tell_masters(&mut self, node: NodeId) {
        let has_run = self.runners.iter().map(|(app, _)| app).filter(|&app| self.state.apps[app].grants > 0);
        for app in has_run.collect::<Vec<_>>() {
            let noticed = self.noticed(node, self.state.spec(app).plan.framework.task_timeout());
            self.runners[app].lost_nodes.push(LostNode { node, noticed });
            self.wake(app);
        }
    }

    /// When a container is missed that has just been lost, if its node is dead and that is not known at once.
    #[cold]
    pub(super) fn miss(&mut self, app: AppId, node: NodeId, is_master: bool) -> Option<Millis> {
        let framework = &self.state.spec(app).plan.framework;
        let timeout = if is_master { self.scenario.site.master_expiry } else { framework.task_timeout() };
        let noticed = Some(self.noticed(node, timeout)?);
        let world = World { state: &self.state, scheduler: &*self.scheduler };
        self.observer.note(&world, app, &Note::NodeLoss { node, noticed, rerun: None });
        noticed
    }

    /// Whoever waits for word from a node that dies now gives up after its own `timeout`, or else when the
    /// ResourceManager gives up the node. `None` is at once.
    fn noticed(&self, node: NodeId, timeout: Millis) -> Option<Millis> {
        let now = self.state.now();
        Some(self.failures.absence(node)?.noticed.min(now + timeout)).filter(|&time| time > now)
    }

    fn group_of(&self, node: NodeId) -> &'a NodeGroup {
        &self.scenario.cluster.groups[self.state.nodes[node].group]
    }
}
