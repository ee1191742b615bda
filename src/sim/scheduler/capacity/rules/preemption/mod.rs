//! The preemption monitor (`ProportionalCapacityPreemptionPolicy`).
//!
//! Each round, selectors choose containers. One that is chosen is marked, and it is killed when it is
//! chosen again after the wait. So if each round chooses other containers, none is ever killed.

mod between_queues;
mod choice;
mod ideal;
mod lazy;
mod queue_priority;
mod reserved_nodes;
mod snapshot;
mod within_queue;

use std::collections::{BTreeMap, HashMap};

use self::between_queues::Aim;
use self::choice::{Candidate, Choice, YarnId};
pub use self::lazy::Lazy;
use self::snapshot::Snapshot;
pub use self::snapshot::{Everything, Scope};
use super::CapacityScheduler;

use crate::base::{ContainerId, Millis, NodeId, PartitionId, QueueId};
use crate::model::capacity::Preemption;
use crate::model::{Release, Rule};
use crate::sim::state::{ClusterState, Grid, Moment, Step};

#[derive(Clone, Debug, Default)]
pub struct Monitor<const N: usize> {
    /// When each chosen container was first chosen.
    marks: HashMap<YarnId, Millis>,
    /// Containers and reservations without a label on labelled nodes, which go first. Hadoop keeps this list apart from
    /// the containers (`ignorePartitionExclusivityRMContainers`), and its slips show in the results.
    borrowed: BTreeMap<(QueueId, PartitionId, YarnId), Candidate<N>>,
    /// The live nodes, in the order they joined.
    pub nodes: Vec<NodeId>,
    /// Whether the last round was cut short, as some of Hadoop's are by an exception.
    last_round_failed: bool,
    /// Each round overwrites it. It is kept so that rounds need not allocate.
    last_snapshot: Snapshot<N>,
    first_round: Millis,
    release: Release,
}

/// What one round has worked out and chosen so far.
struct Round<'a, const N: usize> {
    state: &'a ClusterState<N>,
    scope: &'a dyn Scope<N>,
    settings: &'a Preemption,
    release: Release,
    snapshot: Snapshot<N>,
    choice: Choice<N>,
}

impl<const N: usize> Monitor<N> {
    pub fn new(release: Release) -> Self {
        Self { release, ..Self::default() }
    }

    /// A refresh that turns preemption on starts a new monitor.
    pub fn restart(&mut self, now: Millis) {
        self.marks.clear();
        self.last_snapshot = Snapshot::default();
        self.first_round = now;
    }

    pub fn note_node(&mut self, state: &ClusterState<N>, node: NodeId) {
        if state.nodes[node].live {
            self.nodes.push(node);
        } else {
            self.nodes.retain(|&other| other != node);
            self.borrowed.retain(|_, candidate| candidate.node != node);
        }
    }

    /// A reservation stays listed as one when it becomes a container.
    pub fn note_reservation(&mut self, state: &ClusterState<N>, node: NodeId, is_held: bool) {
        if let Some(candidate) = Candidate::reservation(state, node) {
            self.note(candidate, is_held);
        }
    }

    pub fn note_container(&mut self, state: &ClusterState<N>, container: ContainerId) {
        let held = &state.containers[container];
        // One with the node's own label is listed only if its reservation was.
        if self.is_borrower(held.asked, held.partition) && (held.asked != held.partition || held.end.is_some()) {
            self.note(Candidate::container(state, container), held.end.is_none());
        }
    }

    #[inline]
    fn is_borrower(&self, asked: PartitionId, partition: PartitionId) -> bool {
        partition != PartitionId::DEFAULT
            && (asked != partition || self.release.follows(Rule::LabelledCountAsBorrowers))
    }

    fn note(&mut self, candidate: Candidate<N>, is_held: bool) {
        if !is_held {
            self.borrowed.remove(&candidate.place());
        } else if self.is_borrower(candidate.asked, candidate.partition) {
            self.borrowed.insert(candidate.place(), candidate);
        }
    }
}

impl<const N: usize> CapacityScheduler<N> {
    pub fn next_round(&self, state: &ClusterState<N>) -> Moment {
        let settings = &self.settings.preemption;
        let rounds = Grid { first: Moment::new(self.monitor.first_round, Step::Round, 0), interval: settings.interval };
        if settings.enabled { rounds.first_after(state.clock.frontier()) } else { Moment::NEVER }
    }

    /// The longest that rounds can go on choosing before something is killed.
    pub fn longest_wait_to_kill(&self) -> Millis {
        let settings = &self.settings.preemption;
        let delays = [Some(settings.wait_before_kill), settings.balance_wait, settings.priority_delay];
        (delays.into_iter().flatten().sum::<Millis>() + settings.interval * 2) * 3
    }

    /// Adds the containers to kill to `victims`. Returns whether the next round could act even if nothing else happens.
    pub fn run_round(
        &mut self,
        state: &mut ClusterState<N>,
        scope: &dyn Scope<N>,
        victims: &mut Vec<ContainerId>,
    ) -> bool {
        let all_settings = std::sync::Arc::clone(&self.settings);
        let settings = &all_settings.preemption;
        let (choice, is_complete) = self.choose(state, scope, settings);
        let waits_on_clock = settings.priority_delay.is_some()
            && state.queues[QueueId::ROOT].accounts.iter().any(|account| !account.reserved.is_zero());
        if settings.observe_only {
            return false;
        }
        let now = state.now();
        // Hadoop forgets old marks at the end of each round that does not fail. This does it for the round before.
        if !std::mem::replace(&mut self.monitor.last_round_failed, !is_complete) {
            let last_round = now - settings.interval;
            self.monitor.marks.retain(|_, &mut marked| marked + settings.wait_before_kill * 2 >= last_round);
        }
        let due = if is_complete { self.mark(&choice, now) } else { Vec::new() };
        for &node in &choice.dropped_reservations {
            if state.nodes[node].reservation.is_some() {
                self.cancel_reservation(state, node);
            }
        }
        for candidate in due {
            match candidate.container {
                _ if settings.is_lazy => self.mark_killable(state, candidate),
                Some(container) => victims.extend(state.containers[container].end.is_none().then_some(container)),
                None => self.kill_listed_reservation(state, &candidate),
            }
        }
        waits_on_clock || choice.has_any()
    }

    fn choose(&mut self, state: &ClusterState<N>, scope: &dyn Scope<N>, settings: &Preemption) -> (Choice<N>, bool) {
        let snapshot = self.snapshot(state, scope);
        let budget = state.cluster.scale(settings.round_cap.into());
        let mut round = Round {
            state,
            scope,
            settings,
            release: self.site.release,
            snapshot,
            choice: Choice::new(budget, settings.wait_before_kill),
        };
        let is_complete = self.run_selectors(&mut round);
        self.monitor.last_snapshot = round.snapshot;
        (round.choice, is_complete)
    }

    /// Each sees what the earlier ones chose. Returns false if the round fails.
    fn run_selectors(&mut self, round: &mut Round<N>) -> bool {
        let settings = round.settings;
        if let Some(delay) = settings.priority_delay {
            self.choose_by_queue_priority(round, delay);
        }
        if settings.selects_for_reservations {
            self.choose_on_reserved_nodes(round);
        }
        let aim = if settings.balances_for_reservations { Aim::Reservations } else { Aim::Guarantees };
        if !self.choose_between_queues(round, aim) {
            return false;
        }
        if let Some(wait) = settings.balance_wait {
            round.choice.begin_selector(wait);
            if !self.choose_between_queues(round, Aim::Balance) {
                return false;
            }
        }
        if let Some(within) = &settings.intra_queue {
            round.choice.begin_selector(settings.wait_before_kill);
            self.choose_within_queues(round, within);
        }
        true
    }

    /// Marks what is newly chosen, and returns what has waited long enough.
    fn mark(&mut self, choice: &Choice<N>, now: Millis) -> Vec<Candidate<N>> {
        let marks = &mut self.monitor.marks;
        let mut due = Vec::new();
        for (candidate, wait) in choice.by_selector() {
            match marks.get(&candidate.id) {
                Some(&marked) if marked + wait <= now => {
                    marks.remove(&candidate.id);
                    due.push(candidate);
                }
                Some(_) => {}
                None => _ = marks.insert(candidate.id, now),
            }
        }
        due
    }

    /// Killing what is listed as a reservation drops whichever one the attempt has at that priority on that node.
    /// A container that was granted from it lives on, and the dropped one stays listed in its place.
    fn kill_listed_reservation(&mut self, state: &mut ClusterState<N>, listed: &Candidate<N>) {
        let Some(current) = Candidate::reservation(state, listed.node) else { return };
        if (current.id.app, current.priority) == (listed.id.app, listed.priority) {
            self.cancel_reservation(state, listed.node);
            self.monitor.note(current, true);
            self.monitor.note(*listed, false);
        }
    }
}
