//! Node groups that grow and shrink. A group makes one change of size at a time, and then cools down.

mod triggers;

use std::cmp::Reverse;
use std::ops::Range;

use self::triggers::{Alarm, Direction};
use super::Engine;

use crate::base::{AppId, Id, IdVec, Millis, NodeId, Order};
use crate::model::{Autoscale, Cluster};
use crate::sim::state::{ClusterState, Event, Moment, Step};

/// After the joins and leaves that the scenario plans for the same millisecond.
const PLACE: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Autoscaler {
    groups: Vec<Group>,
    /// Empty until a node drains.
    is_draining: IdVec<NodeId, bool>,
    /// For each node, the applications whose containers have ended there since it joined. Some may be over.
    served: IdVec<NodeId, Vec<AppId>>,
    next: Moment,
}

#[derive(Clone, Debug)]
struct Group {
    rule: Autoscale,
    /// Every node that it can have.
    nodes: Range<u32>,
    /// From its `joins` to its `leaves`.
    life: Range<Millis>,
    /// What it has, or will have when the change under way is over.
    size: u32,
    phase: Phase,
    alarm: Alarm,
    due: Millis,
    /// How many times it has changed size since the last grant, end or request, and when that was.
    futile: (u32, Millis),
}

#[derive(Clone, Debug)]
enum Phase {
    Steady { ready: Millis },
    Booting { nodes: Vec<NodeId>, until: Millis },
    Draining { nodes: Vec<NodeId>, until: Millis, has_drained_node: bool },
}

impl Autoscaler {
    pub fn new(cluster: &Cluster) -> Self {
        let groups = cluster.numbered_groups().filter_map(|(group, nodes)| {
            Some(Group {
                rule: group.autoscale?,
                nodes,
                life: group.joins..group.leaves.unwrap_or(Millis::NEVER),
                size: group.count,
                phase: Phase::Steady { ready: group.joins },
                alarm: Alarm::default(),
                due: Millis::NEVER,
                futile: (0, Millis::ZERO),
            })
        });
        let groups = groups.filter(|group| !group.nodes.is_empty()).collect();
        Self { groups, is_draining: IdVec::default(), served: IdVec::default(), next: Moment::NEVER }
    }

    pub fn is_in_use(&self) -> bool {
        !self.groups.is_empty()
    }

    pub fn next(&self) -> Moment {
        self.next
    }

    pub fn is_draining(&self, node: NodeId) -> bool {
        self.is_draining.get(node.index()) == Some(&true)
    }

    /// Remembers that an application has run on a node, which may hold its shuffle output.
    pub fn container_ended<const N: usize>(&mut self, state: &ClusterState<N>, node: NodeId, app: AppId) {
        let served = self.served.grow_to(node);
        if !served.contains(&app) {
            served.retain(|&other| state.apps.get(other).is_some());
            served.push(app);
        }
    }

    /// A node has failed. Returns whether it was draining, in which case it has left a little early.
    pub fn write_off(&mut self, node: NodeId) -> bool {
        self.served.get_mut(node.index()).map(Vec::clear);
        let was_draining = self.is_draining.get_mut(node.index()).is_some_and(std::mem::take);
        for group in self.groups.iter_mut().filter(|group| was_draining && group.nodes.contains(&node.0)) {
            if let Phase::Draining { nodes, has_drained_node, .. } = &mut group.phase {
                nodes.retain(|&other| other != node);
                *has_drained_node = true;
            }
        }
        was_draining
    }

    /// Follows the end of an application, which may be all that a draining node was waiting for.
    pub fn look_for_drained_nodes<const N: usize>(&mut self, state: &ClusterState<N>) {
        for group in &mut self.groups {
            if let Phase::Draining { nodes, has_drained_node, .. } = &mut group.phase {
                *has_drained_node |= nodes.iter().any(|&node| is_drained(state, &self.served, node));
            }
        }
    }

    /// Follows every action.
    pub fn watch<const N: usize>(&mut self, state: &ClusterState<N>) {
        for group in &mut self.groups {
            let partition = &state.partitions[state.nodes[NodeId(group.nodes.start)].partition];
            group.alarm.observe(&group.rule, partition, state.now().max(group.life.start));
            group.due = group.next_step(state.now()).filter(|time| group.life.contains(time)).unwrap_or(Millis::NEVER);
        }
        let due = self.groups.iter().map(|group| group.due).min().filter(|&due| due != Millis::NEVER);
        self.next = due.map_or(Moment::NEVER, |due| Moment::new(due, Step::NodeChange, PLACE));
    }

    /// Whether a change of size is to come that could help a replay that has been stuck since `since`.
    pub fn could_still_help(&self, since: Millis) -> bool {
        self.groups.iter().any(|group| group.due != Millis::NEVER && !group.goes_in_circles(since))
    }

    /// When a change of size that could have helped such a replay last took a step, or else `since`.
    pub fn last_chance(&self, since: Millis) -> Millis {
        let ended = |group: &Group| match group.phase {
            Phase::Steady { ready } if !group.goes_in_circles(since) => ready - group.rule.cool_down,
            _ => since,
        };
        self.groups.iter().map(ended).fold(since, Millis::max)
    }
}

impl Group {
    fn next_step(&self, now: Millis) -> Option<Millis> {
        match self.phase {
            Phase::Steady { ready } => {
                let (time, direction, _) = self.alarm.decision(&self.rule, self.size)?;
                let time = time.max(ready).max(now);
                (direction == Direction::Shrink || time + self.rule.boot < self.life.end).then_some(time)
            }
            Phase::Draining { has_drained_node: true, .. } => Some(now),
            Phase::Booting { until, .. } | Phase::Draining { until, .. } => Some(until),
        }
    }

    /// Whether it has changed size often enough, with nothing else happening, to go from its minimum to its maximum
    /// and back. More changes would only repeat those.
    fn goes_in_circles(&self, since: Millis) -> bool {
        self.futile.1 == since && self.futile.0 > 2 * (self.rule.maximum - self.rule.minimum)
    }
}

impl<const N: usize> Engine<'_, N> {
    #[cold]
    pub(super) fn autoscale(&mut self) {
        let (now, groups) = (self.state.now(), &mut self.autoscaler.groups);
        let Some(index) = groups.iter().position(|group| group.due <= now) else { return };
        // Without any pause, a group could grow and shrink for ever within one millisecond.
        let ready = now + groups[index].rule.cool_down.max(self.scenario.site.node_heartbeat);
        self.autoscaler.groups[index].phase = match std::mem::replace(&mut groups[index].phase, Phase::Steady { ready })
        {
            Phase::Steady { .. } => self.begin_change(index),
            Phase::Booting { nodes, .. } => return nodes.into_iter().for_each(|node| self.add_node(node)),
            Phase::Draining { mut nodes, until, .. } => {
                nodes.retain(|&node| !self.leave_if_drained(node, now >= until));
                if nodes.is_empty() {
                    return;
                }
                Phase::Draining { nodes, until, has_drained_node: false }
            }
        };
    }

    fn begin_change(&mut self, index: usize) -> Phase {
        let (now, group) = (self.state.now(), &mut self.autoscaler.groups[index]);
        let Some((_, direction, step)) = group.alarm.decision(&group.rule, group.size) else {
            return Phase::Steady { ready: now };
        };
        let since = self.progress.last_movement;
        group.futile = (if group.futile.1 == since { group.futile.0 + 1 } else { 1 }, since);
        // A node that has failed still counts towards the size, and can be neither ordered nor drained.
        let sound = group.nodes.clone().map(NodeId).filter(|&node| !self.failures.is_away(node));
        let (mut live, mut absent): (Vec<_>, Vec<_>) = sound.partition(|&node| self.state.nodes[node].live);
        if direction == Direction::Grow {
            absent.truncate(step as usize);
            group.size += absent.len() as u32;
            self.state.journal.extend(absent.iter().map(|&node| Event::NodeOrdered(node)));
            return Phase::Booting { nodes: absent, until: now + group.rule.boot };
        }
        group.size -= step.min(live.len() as u32);
        let until = now + group.rule.drain_timeout;
        sort_by_drain_order(&mut live, &|node| count_containers(&self.state, node));
        live.truncate(step as usize);
        for &node in &live {
            *self.autoscaler.is_draining.grow_to(node) = true;
            if self.state.nodes[node].reservation.is_some() {
                self.scheduler.drop_reservation(&mut self.state, node);
            }
            self.drain(node);
        }
        Phase::Draining { nodes: live, until, has_drained_node: true }
    }

    /// Keeps a draining node as small as what it holds, as the ResourceManager does at each of its heartbeats.
    pub(super) fn drain(&mut self, node: NodeId) {
        if !self.state.nodes[node].free.is_zero() {
            self.state.shrink_node(node);
            self.scheduler.node_resized(&mut self.state, node);
        }
        if is_drained(&self.state, &self.autoscaler.served, node)
            && let Some(group) = self.autoscaler.groups.iter_mut().find(|group| group.nodes.contains(&node.0))
            && let Phase::Draining { has_drained_node, .. } = &mut group.phase
        {
            *has_drained_node = true;
        }
    }

    fn leave_if_drained(&mut self, node: NodeId, has_timed_out: bool) -> bool {
        if !has_timed_out && !is_drained(&self.state, &self.autoscaler.served, node) {
            return false;
        }
        self.progress.count_kills(self.state.nodes[node].containers.len());
        self.autoscaler.served.grow_to(node).clear();
        self.autoscaler.is_draining[node] = false;
        self.remove_node(node);
        true
    }
}

/// A node may leave once it has no container and every application that ran on it has ended, because until then it
/// serves their shuffle output (`DecommissioningNodesWatcher`).
fn is_drained<const N: usize>(state: &ClusterState<N>, served: &IdVec<NodeId, Vec<AppId>>, node: NodeId) -> bool {
    state.nodes[node].containers.is_empty()
        && served.get(node.index()).into_iter().flatten().all(|&app| state.apps.get(app).is_none())
}

/// The nodes with the fewest AMs go first, then those with the fewest containers, then the highest numbers.
fn sort_by_drain_order(nodes: &mut [NodeId], count: &dyn Fn(NodeId) -> (usize, usize)) {
    nodes.order_by_cached_key(|&node| (count(node), Reverse(node)));
}

/// The AMs on a node, and all its containers.
pub(super) fn count_containers<const N: usize>(state: &ClusterState<N>, node: NodeId) -> (usize, usize) {
    let containers = &state.nodes[node].containers;
    let masters = containers.iter().filter(|&&container| state.containers[container].is_master).count();
    (masters, containers.len())
}
