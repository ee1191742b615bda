//! Lazy preemption (`PreemptionManager`, and the killable containers of `RegularContainerAllocator`).
//!
//! A container whose wait is over is not killed but marked as killable, for good. Its node and its queue's ancestors then
//! count its room as free. It dies only when a leaf below its guarantee places a request there, or when a grant takes an
//! ancestor beyond its maximum. The grant does not wait for the room, so for a moment the node holds more than it has.

use std::collections::{BTreeMap, VecDeque};

use super::choice::{Candidate, YarnId};
use crate::base::{Amount, AppId, ContainerId, Id, IdVec, NodeId, PartitionId, QueueId};
use crate::model::Rule;
use crate::sim::scheduler::Scheduler;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::offer::{Action, Proposal, seems_to_fit};
use crate::sim::state::{ClusterState, End};

#[derive(Clone, Debug, Default)]
pub struct Lazy<const N: usize> {
    /// How many times a container has been marked.
    pub marks: u64,
    /// The killable containers that the queues know of.
    listed: BTreeMap<YarnId, Candidate<N>>,
    /// Their sum at and below each queue. One that is marked twice is added twice and taken away once, as in Hadoop.
    totals: IdVec<QueueId, IdVec<PartitionId, Amount<N>>>,
    /// Those that the last commit has chosen, and that are yet to be killed.
    doomed: VecDeque<ContainerId>,
}

impl<const N: usize> Lazy<N> {
    #[inline]
    pub fn is_in_use(&self) -> bool {
        self.marks > 0
    }

    #[inline]
    pub fn killable(&self, queue: QueueId, partition: PartitionId) -> Amount<N> {
        self.totals.get(queue.index()).and_then(|totals| totals.get(partition.index())).copied().unwrap_or_default()
    }

    pub(super) fn lists(&self, candidate: &Candidate<N>) -> bool {
        self.listed.contains_key(&candidate.id)
    }

    #[cold]
    pub fn container_ended(&mut self, state: &ClusterState<N>, container: ContainerId) {
        self.unlist(state, Candidate::container(state, container));
    }

    /// Comes before the reservation is dropped.
    #[cold]
    pub fn reservation_dropped(&mut self, state: &ClusterState<N>, node: NodeId) {
        if let Some(candidate) = Candidate::reservation(state, node) {
            self.unlist(state, candidate);
        }
    }

    fn unlist(&mut self, state: &ClusterState<N>, candidate: Candidate<N>) {
        if let Some(listed) = self.listed.remove(&candidate.id) {
            state.lineage(listed.leaf).for_each(|queue| self.totals[queue][listed.partition] -= listed.size);
        }
    }

    /// Kills the next container that the last commit has chosen. The caller tells the scheduler of its end.
    #[inline]
    pub fn kill_next(&mut self, state: &mut ClusterState<N>) -> Option<ContainerId> {
        let victim = self.doomed.pop_front()?;
        state.containers[victim].made_room = true;
        state.kill(victim, End::Preempt);
        state.forced_heartbeats.push(state.containers[victim].node);
        Some(victim)
    }
}

impl<const N: usize> CapacityScheduler<N> {
    /// Hadoop keeps no totals for a queue that was created since the last refresh.
    pub(super) fn mark_killable(&mut self, state: &mut ClusterState<N>, candidate: Candidate<N>) {
        self.lazy.marks += 1;
        let on_node = Candidate::containers_on(state, candidate.node).into_iter().find(|own| own.id == candidate.id);
        if let Some(container) = on_node.and_then(|own| own.container) {
            state.mark_killable(container);
        }
        if state.apps.get(candidate.id.app).is_some() && self.tree[candidate.leaf].has_acls_in_force {
            self.lazy.listed.insert(candidate.id, on_node.unwrap_or(candidate));
            for queue in state.lineage(candidate.leaf) {
                *self.lazy.totals.grow_to(queue).grow_to(candidate.partition) += candidate.size;
            }
        }
    }

    /// Whether the attempt's requests may count on killable room (`setPreemptionAllowed`).
    #[cold]
    pub fn may_kill(&self, state: &ClusterState<N>, app: AppId, partition: PartitionId) -> bool {
        let (leaf, total) = (state.apps[app].queue, self.tree.totals[partition]);
        let account = state.account(leaf, partition);
        if account.guarantee.is_zero() || self.follows(Rule::PreemptionByFractions) {
            return state.calculator.divide(total, account.held(), total)
                < self.tree.part(leaf, partition).effective.absolute;
        }
        self.tree.comparator.is_below(account.held(), account.guarantee)
    }

    /// The killable containers that a grant of this size needs the room of, in order of marking. `None` if one of them has
    /// been killed already, or the request only [seems to fit](seems_to_fit), which vetoes the grant.
    #[cold]
    pub fn victims(&self, state: &ClusterState<N>, node: NodeId, size: Amount<N>) -> Option<Vec<ContainerId>> {
        let (mut room, mut victims) = (state.nodes[node].free, Vec::new());
        if seems_to_fit(state.calculator, &state.nodes[node], size) {
            return state.calculator.fits(size, room).then_some(victims);
        }
        for &container in state.killable.iter().filter(|&&container| state.containers[container].node == node) {
            if state.calculator.fits(size, room) {
                break;
            }
            room += state.containers[container].size;
            victims.push(container);
        }
        victims.iter().all(|&victim| state.containers[victim].end.is_none()).then_some(victims)
    }

    #[cold]
    pub fn victims_of(&self, state: &ClusterState<N>, proposal: &Proposal) -> Option<Vec<ContainerId>> {
        let ask = state.apps[proposal.app].ask(proposal.priority).filter(|_| proposal.action != Action::Reserve);
        ask.map_or(Some(Vec::new()), |ask| self.victims(state, proposal.node, ask.size))
    }

    /// Hadoop leaves a victim in the taker's own leaf alive, although it has given its room away.
    pub fn doom(&mut self, state: &ClusterState<N>, taker: AppId, victims: Vec<ContainerId>) {
        let leaf = state.apps[taker].queue;
        self.lazy.doomed.extend(victims.into_iter().filter(|&victim| state.containers[victim].queue != leaf));
    }

    /// Comes before a commit. Chooses its victims on the node, and then those that
    /// bring each ancestor back to its maximum (`killContainersToEnforceMaxQueueCapacity`).
    #[cold]
    pub fn doom_for(&mut self, state: &ClusterState<N>, proposal: &Proposal) {
        let mut growth = state.apps[proposal.app].ask(proposal.priority).map_or(Amount::ZERO, |ask| ask.size);
        if let Action::Swap(node) = proposal.action {
            growth -= state.nodes[node].reservation.map_or(Amount::ZERO, |reservation| reservation.size);
        }
        self.doom(state, proposal.app, self.victims_of(state, proposal).unwrap_or_default());
        let (partition, Lazy { listed, doomed, .. }) = (state.nodes[proposal.node].partition, &mut self.lazy);
        for parent in state.lineage(state.apps[proposal.app].queue).skip(1) {
            let is_below = |leaf| state.lineage(leaf).any(|queue| queue == parent);
            let going = doomed.iter().map(|&victim| &state.containers[victim]).filter(|victim| is_below(victim.queue));
            let account = state.account(parent, partition);
            let mut held = account.held() + growth - going.map(|victim| victim.size).sum();
            if !self.tree.comparator.is_below(account.maximum, held) {
                continue;
            }
            for candidate in listed.values().filter(|own| own.partition == partition && is_below(own.leaf)) {
                let is_live = |&id: &ContainerId| {
                    state.containers[id].end.is_none() && Candidate::container(state, id).id == candidate.id
                };
                let Some(victim) = candidate.container.filter(|id| is_live(id) && !doomed.contains(id)) else {
                    continue;
                };
                if state.calculator.compare(self.tree.totals[partition], held, account.maximum).is_le() {
                    break;
                }
                doomed.push_back(victim);
                held -= candidate.size;
            }
        }
    }

    /// Follows each commit.
    pub(in crate::sim::scheduler::capacity::rules) fn kill_victims(&mut self, state: &mut ClusterState<N>) {
        while let Some(victim) = self.lazy.kill_next(state) {
            self.container_ended(state, victim);
        }
    }
}
