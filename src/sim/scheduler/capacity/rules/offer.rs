//! What a walk of the queue tree starts from, and what it comes back with.

use super::limits::user_limit::Purpose;
use crate::base::{Amount, AppId, NodeId, PartitionId, QueueId};
use crate::model::capacity::PerHeartbeat;
use crate::model::{Calculator, Locality};
use crate::sim::state::{ClusterState, Node};

/// What one walk offers.
pub struct Offer<'a, const N: usize> {
    pub state: &'a ClusterState<N>,
    pub candidates: Candidates,
    pub pass: Pass,
}

/// `CandidateNodeSet`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidates {
    Node(NodeId),
    /// Under multi-node placement.
    Partition,
}

/// What a request makes of the nodes that it is offered.
pub enum Response {
    Proposes(Proposal),
    /// See [`Readiness::Blocked`].
    Blocked,
    Declined,
}

/// A node of a shared partition is offered twice: to requests with its label, then to those with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub partition: PartitionId,
    pub is_borrowing: bool,
}

impl Default for Pass {
    fn default() -> Self {
        Self { partition: PartitionId::DEFAULT, is_borrowing: false }
    }
}

impl Pass {
    pub fn of<const N: usize>(state: &ClusterState<N>, partition: PartitionId) -> impl Iterator<Item = Self> + use<N> {
        let passes = 1 + usize::from(!state.partitions[partition].exclusive);
        [false, true].into_iter().take(passes).map(move |is_borrowing| Self { partition, is_borrowing })
    }

    /// The partition that a request must name.
    pub fn wanted(self) -> PartitionId {
        if self.is_borrowing { PartitionId::DEFAULT } else { self.partition }
    }

    #[inline]
    pub fn has_pending<const N: usize>(self, state: &ClusterState<N>, queue: QueueId) -> bool {
        state.account(queue, self.wanted()).pending.memory() > 0
    }

    pub fn purpose(self) -> Purpose {
        if self.is_borrowing { Purpose::Borrowing } else { Purpose::Scheduling }
    }
}

/// What a walk proposes (`ContainerAllocationProposal`). It may yet be vetoed.
#[derive(Clone, Copy, Debug)]
pub struct Proposal {
    pub app: AppId,
    pub priority: i32,
    pub node: NodeId,
    pub action: Action,
    pub locality: Locality,
}

/// What a heartbeat may still propose (`CapacityScheduler.canAllocateMore`).
pub struct Allowance {
    left: PerHeartbeat,
    most_vetoes: u32,
    /// Since the last proposal that was accepted.
    vetoes: u32,
}

impl Allowance {
    /// With no limit on containers, Hadoop would repeat a vetoed proposal for a wanted host for ever. A replay gives up
    /// once every other request has had `most_offers`, and one more.
    #[inline]
    pub fn new(limits: PerHeartbeat, most_offers: u32) -> Self {
        let most_vetoes = if limits.containers == u32::MAX { most_offers + 2 } else { u32::MAX };
        Self { left: limits, most_vetoes, vetoes: 0 }
    }

    /// Counts a proposal, vetoed or not. Returns whether the heartbeat goes on.
    #[inline]
    pub fn spend(&mut self, proposal: &Proposal, was_vetoed: bool) -> bool {
        self.left.off_switch -= u32::from(proposal.locality == Locality::Any);
        self.left.containers -= 1;
        self.vetoes = if was_vetoed { self.vetoes + 1 } else { 0 };
        self.left.off_switch > 0
            && self.left.containers > 0
            && self.vetoes < self.most_vetoes
            && !matches!(proposal.action, Action::Reserve | Action::Retry(Retry::Renew))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Grant,
    /// A grant in exchange for the attempt's reservation on that other node.
    Swap(NodeId),
    Reserve,
    Retry(Retry),
}

/// What comes of a reservation that [a leaf tries](super::leaf_retries).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    Renew,
    Fulfil,
    /// A grant on another node than the reserved one, which the commit vetoes.
    Misplace,
}

/// How a request stands before any node is looked at.
pub enum Readiness<const N: usize> {
    /// It is larger than what its leaf may still take (`QUEUE_LIMIT`).
    Blocked,
    /// It has no label, and has not yet waited long enough to borrow a labelled node.
    MustWait,
    Ready(ReadyRequest<N>),
}

/// A request that every limit lets through, so that only a node's room is left to decide.
#[derive(Clone, Copy, Debug)]
pub struct ReadyRequest<const N: usize> {
    pub size: Amount<N>,
    /// What it does with a node that has room. `None` if it would have to give up a reservation, and has none to give.
    pub if_it_fits: Option<Action>,
    /// Whether it reserves a node that is large enough but has no room now.
    pub reserves: bool,
    /// Whether it counts on the room of killable containers.
    pub may_kill: bool,
}

#[inline]
pub fn has_room<const N: usize>(calculator: Calculator, node: &Node<N>, size: Amount<N>, may_kill: bool) -> bool {
    calculator.fits(size, node.free)
        || !node.killable.is_zero() && has_room_among_killable(calculator, node, size, may_kill)
}

/// Hadoop looks at killable containers only if the node is short by less than twice the size.
#[cold]
fn has_room_among_killable<const N: usize>(
    calculator: Calculator,
    node: &Node<N>,
    size: Amount<N>,
    may_kill: bool,
) -> bool {
    seems_to_fit(calculator, node, size)
        || may_kill
            && calculator.fits(size, node.free + node.killable)
            && calculator.all::<N>(|index| size[index] == 0 || node.free[index] > -size[index])
}

/// A walk looks only at the resources that are asked for. A node that has given a victim's room away can have less than
/// none of another, and then the commit vetoes the grant.
pub fn seems_to_fit<const N: usize>(calculator: Calculator, node: &Node<N>, size: Amount<N>) -> bool {
    calculator.all::<N>(|index| size[index] == 0 || size[index] <= node.free[index])
}
