//! How a container is placed (`CapacityScheduler.allocateContainersToNode`, `AbstractParentQueue` and
//! `AbstractLeafQueue.assignContainers`, `RegularContainerAllocator`).
//!
//! A node's heartbeat offers that node. If it is reserved, only its reservation is tried. Otherwise the scheduler walks
//! down from root. A parent that is below its limit tries its children, the least served first, and hands each a limit
//! of its own. A leaf tries its active attempts in the order of its policy, and passes over those whose user is above
//! the user limit. An attempt tries only its most urgent request. If that is larger than what the leaf may still take,
//! the leaf stops there, and later siblings are kept from the room that it waits for. Otherwise, unless it waits for
//! a nearer node ([`locality`](super::locality)), the request takes the node if it fits, reserves the node if it would
//! fit once containers end, or leaves it to the next attempt. The first taker ends the walk with a proposal. The commit
//! checks the limits again, and may veto it.
//!
//! [`passes`](super::passes) offer nodes apart from their heartbeats, and [`multi_node`](super::multi_node) offers many at once.

use super::CapacityScheduler;
use super::limits::user_limit::Load;
use super::offer::{Action, Allowance, Candidates, Offer, Pass, Proposal, Readiness, ReadyRequest, Response, has_room};
use super::reservations::RetryTest;
use crate::base::{Amount, AppId, NodeId, PartitionId, QueueId};
use crate::model::capacity::PerHeartbeat;
use crate::model::{Locality, Rule};
use crate::sim::state::{Ask, ClusterState, Node, Reservation};

/// A queue's proposal, or else the headroom that it keeps from later siblings.
type Answer<const N: usize> = Result<Proposal, Amount<N>>;

/// The walk.
impl<const N: usize> CapacityScheduler<N> {
    /// By default a heartbeat goes on until the node is full, or one grant is on no host or rack that was asked for.
    pub(super) fn offer(&mut self, state: &mut ClusterState<N>, node: NodeId, limits: PerHeartbeat) {
        let partition = state.nodes[node].partition;
        if self.multi_node.is_some() {
            return self.offer_partition(state, partition, limits);
        }
        if let Some(reservation) = state.nodes[node].reservation {
            self.serve_reservation(state, node, &reservation);
            self.kill_victims(state);
            if !self.goes_on_after_reservation(&state.nodes[node]) {
                return;
            }
        }
        let mut allowance = Allowance::new(limits, self.most_offers);
        while self.has_room_for_any(&state.nodes[node]) && state.may_grant {
            let Some((proposal, was_vetoed)) = self.place_one(state, partition, Candidates::Node(node)) else { return };
            if !allowance.spend(&proposal, was_vetoed) {
                return;
            }
        }
    }

    /// Returns the proposal, if there was one, and whether it was vetoed.
    pub(super) fn place_one(
        &mut self,
        state: &mut ClusterState<N>,
        partition: PartitionId,
        candidates: Candidates,
    ) -> Option<(Proposal, bool)> {
        let found = Pass::of(state, partition).find_map(|pass| {
            let proposal = self.walk(&Offer { state, candidates, pass });
            if let Some(node) = self.reservation_to_drop(proposal.as_ref()) {
                self.cancel_reservation(state, node);
            }
            Some((pass, proposal?))
        });
        self.report_holding_out(state);
        let (pass, proposal) = found?;
        if let Action::Retry(retry) = proposal.action {
            return Some((proposal, !self.commit_retry(state, &proposal, retry)));
        }
        let users = &mut self.tree[state.apps[proposal.app].queue].users;
        let user_limit = users.read_limit(pass.partition, pass.purpose());
        // A vetoed walk is not resumed, so one such proposal can shut every other queue out.
        let is_accepted =
            self.accepts(state, pass, &proposal, user_limit) && is_unreserved(&state.nodes[proposal.node]);
        if is_accepted {
            self.commit(state, &proposal);
            self.kill_victims(state);
        }
        Some((proposal, !is_accepted))
    }

    fn walk(&mut self, offer: &Offer<N>) -> Option<Proposal> {
        if !offer.pass.has_pending(offer.state, QueueId::ROOT) {
            return None;
        }
        self.offer_to_parent(offer, QueueId::ROOT, self.root_limit(offer.pass)).ok()
    }

    fn offer_to_parent(&mut self, offer: &Offer<N>, parent: QueueId, limit: Amount<N>) -> Answer<N> {
        let &Offer { state, pass, .. } = offer;
        let held = |queue| state.account(queue, pass.partition).held();
        if !self.parent_has_room(state, pass, parent, held(parent), limit) {
            return Err(Amount::ZERO);
        }
        let (spare, mut kept) = (self.spare(parent, pass.partition, held(parent), limit), Amount::ZERO);
        for child in self.children_in_order(state, parent, pass) {
            let limit = self.child_limit(child, pass.partition, spare - kept, held(child));
            let answer = match state.queues[child].is_leaf {
                true => self.offer_to_leaf(offer, child, limit),
                false => self.offer_to_parent(offer, child, limit),
            };
            match answer {
                Ok(proposal) => return Ok(proposal),
                Err(headroom) => kept += self.kept_from_siblings(headroom),
            }
        }
        Err(self.kept_by_parent(pass, parent, held(parent), limit, kept))
    }

    fn offer_to_leaf(&mut self, offer: &Offer<N>, leaf: QueueId, limit: Amount<N>) -> Answer<N> {
        let &Offer { state, candidates, pass } = offer;
        if let Some(reserved) = self.reservation_to_retry(state, leaf, pass.partition) {
            return match self.retry_in_leaf(state, pass, reserved) {
                Response::Proposes(proposal) => Ok(proposal),
                Response::Blocked => Err(limit),
                Response::Declined => Err(Amount::ZERO),
            };
        }
        let (held, bound) = (state.account(leaf, pass.partition).held(), self.bound(pass, leaf, limit));
        self.rank_flagged(state, leaf);
        for app in self.attempts_in_order(leaf).into_iter().map(|rank| rank.app) {
            // Whatever the partition, Hadoop looks at the attempt's reservations in the default one here.
            let (user, reserved) = (self.attempts[app].user, self.attempts[app].reserved[PartitionId::DEFAULT]);
            if !(self.tree.comparator.is_below(held, bound) || self.could_unreserve(pass, held, reserved, bound)) {
                break;
            }
            let load = self.enter_leaf(leaf, pass, limit);
            let user_limit = self.tree[leaf].users.limit(pass.partition, &load, pass.purpose());
            let Some(excess) = self.user_excess(leaf, user, pass.partition, user_limit, reserved) else { continue };
            let Some(ask) = self.next_request(state, pass, app, &mut Self::has_retried_enough) else { continue };
            let (limits, retries) = ((bound - held, excess), &mut Self::has_retried_enough);
            let response = match candidates {
                Candidates::Partition => self.offer_nodes(state, pass, (app, ask), limits, retries),
                Candidates::Node(node) => {
                    match self.readiness(state, pass, (app, ask), bound - held, excess, retries) {
                        Readiness::Blocked => Response::Blocked,
                        Readiness::MustWait => Response::Declined,
                        Readiness::Ready(request) => self
                            .propose(state, (app, ask), &request, node)
                            .map_or(Response::Declined, Response::Proposes),
                    }
                }
            };
            match response {
                Response::Proposes(proposal) => return Ok(proposal),
                Response::Blocked => return Err(bound - held),
                Response::Declined => {}
            }
        }
        Err(Amount::ZERO)
    }

    /// Offers one node to a request that every limit lets through.
    pub(super) fn propose(
        &mut self,
        state: &ClusterState<N>,
        (app, ask): (AppId, &Ask<N>),
        request: &ReadyRequest<N>,
        node: NodeId,
    ) -> Option<Proposal> {
        let level = self.offer_for_locality(state, app, ask, node);
        let action = self.action_on(request, &state.nodes[node])?;
        if level.is_none() {
            self.holding_out.push((app, ask.priority));
        }
        Some(Proposal { app, priority: ask.priority, node, action, locality: level? })
    }
}

/// The walk's steps through the queues. What a queue has `held` includes its reservations.
impl<const N: usize> CapacityScheduler<N> {
    #[inline]
    pub fn has_room_for_any(&self, node: &Node<N>) -> bool {
        self.rounding.calculator.fits(self.rounding.minimum, node.free + node.killable)
    }

    #[inline]
    pub fn root_limit(&self, pass: Pass) -> Amount<N> {
        self.tree.totals[pass.wanted()]
    }

    /// The most that a queue may hold, given the limit that its parent hands it (`getCurrentLimitResource`).
    #[inline(always)]
    pub fn bound(&self, pass: Pass, queue: QueueId, limit: Amount<N>) -> Amount<N> {
        if pass.is_borrowing {
            return self.tree.totals[pass.partition];
        }
        self.tree.comparator.min(self.tree.part(queue, pass.partition).effective.maximum, limit)
    }

    /// `canAssignToThisQueue`. No request's size is counted yet.
    #[inline(always)]
    pub fn parent_has_room(
        &self,
        state: &ClusterState<N>,
        pass: Pass,
        parent: QueueId,
        held: Amount<N>,
        limit: Amount<N>,
    ) -> bool {
        let (bound, held) = (self.bound(pass, parent, limit), held - self.lazy.killable(parent, pass.partition));
        self.tree.comparator.is_below(held, bound) || {
            // Hadoop takes this from its metrics, which know only memory and vcores, in the default partition.
            let reserved = state.account(parent, PartitionId::DEFAULT).reserved;
            self.could_unreserve(pass, held, Amount::new(reserved.memory(), reserved.vcores()), bound)
        }
    }

    /// Whether a queue at its bound may go on, because it could give up reservations
    /// (`reservations-continue-look-all-nodes`).
    #[inline(never)]
    pub fn could_unreserve(&self, pass: Pass, held: Amount<N>, reserved: Amount<N>, bound: Amount<N>) -> bool {
        self.continues_looking_in(pass.partition)
            && reserved.memory() > 0
            && self.tree.comparator.is_below(held - reserved, bound)
    }

    /// What a parent that is handed `limit` has left for its children.
    #[inline(always)]
    pub fn spare(&self, parent: QueueId, partition: PartitionId, held: Amount<N>, limit: Amount<N>) -> Amount<N> {
        let limit = match self.follows(Rule::ChildLimitCappedAtChild) {
            true => limit,
            false => self.tree.comparator.min(limit, self.tree.part(parent, partition).effective.maximum),
        };
        limit - held + self.lazy.killable(parent, partition)
    }

    /// A child may keep what it holds, and take all that its parent has to spare (`getResourceLimitsOfChild`).
    #[inline(always)]
    pub fn child_limit(&self, child: QueueId, partition: PartitionId, spare: Amount<N>, held: Amount<N>) -> Amount<N> {
        if self.follows(Rule::ChildLimitCappedAtChild) {
            return self.capped_at_maximum(child, partition, spare + held);
        }
        self.rounding.down(spare + held)
    }

    #[inline(never)]
    fn capped_at_maximum(&self, queue: QueueId, partition: PartitionId, limit: Amount<N>) -> Amount<N> {
        let maximum = self.rounding.down(self.tree.part(queue, partition).effective.maximum);
        self.rounding.down(self.tree.comparator.min(limit, maximum))
    }

    /// If a leaf may take 3 GB more and its next request is for 4 GB, later siblings are kept from those 3 GB.
    #[inline]
    pub fn kept_from_siblings(&self, headroom: Amount<N>) -> Amount<N> {
        self.tree.comparator.max(headroom, Amount::ZERO)
    }

    /// What a parent keeps from its own later siblings, given what its children have `kept`.
    #[inline]
    pub fn kept_by_parent(
        &self,
        pass: Pass,
        parent: QueueId,
        held: Amount<N>,
        limit: Amount<N>,
        kept: Amount<N>,
    ) -> Amount<N> {
        let keeps_all = self.follows(Rule::ParentKeepsAllHeadroom) && !kept.is_zero();
        if keeps_all { self.bound(pass, parent, limit) - held } else { kept }
    }

    /// Working out an attempt's headroom leaves two traces: the leaf remembers its limit, which the AM limit follows,
    /// and the user limit is read.
    #[inline(always)]
    pub fn enter_leaf(&mut self, leaf: QueueId, pass: Pass, limit: Amount<N>) -> Load<N> {
        let leaf = &mut self.tree[leaf];
        leaf.last_limit = limit;
        leaf.users.read(pass.partition, pass.purpose())
    }
}

/// The walk's steps through an attempt.
impl<const N: usize> CapacityScheduler<N> {
    /// The attempt's most urgent request for the partition. An AM never borrows a labelled node.
    #[inline(always)]
    pub fn next_request<'a>(
        &mut self,
        state: &'a ClusterState<N>,
        pass: Pass,
        app: AppId,
        retries: &mut impl RetryTest<N>,
    ) -> Option<&'a Ask<N>> {
        let application = &state.apps[app];
        if pass.is_borrowing && !application.has_master {
            return None;
        }
        let mut asks = application.asks.iter().filter(|ask| ask.partition == pass.wanted());
        asks.find(|ask| self.settings.continue_looking || self.wants_more_nodes(state, app, ask, retries))
    }

    /// Checks a request against its leaf's `headroom`. Its user is over the limit by `excess`. A request that passes a
    /// limit only because its attempt has reservations must give one of them up for a grant.
    #[inline(always)]
    pub fn readiness(
        &mut self,
        state: &ClusterState<N>,
        pass: Pass,
        (app, ask): (AppId, &Ask<N>),
        headroom: Amount<N>,
        excess: Amount<N>,
        retries: &mut impl RetryTest<N>,
    ) -> Readiness<N> {
        let (calculator, keeps_looking) = (self.rounding.calculator, self.settings.continue_looking);
        let has_reservations = !state.apps[app].reservations.is_empty() && self.continues_looking_in(pass.partition);
        let reserved = if has_reservations { self.attempts[app].reserved[pass.partition] } else { Amount::ZERO };
        if !calculator.fits(ask.size, headroom + reserved)
            && !self.passes_by_share(Rule::HeadroomByDominantShare, ask.size, headroom + reserved)
        {
            return Readiness::Blocked;
        }
        if self.has_shared_partitions && !self.has_missed_enough(state, pass, app, ask) {
            return Readiness::MustWait;
        }
        let lack = if calculator.fits(ask.size, headroom) {
            excess
        } else {
            self.tree.comparator.max(ask.size - headroom, excess)
        };
        let is_short = keeps_looking && calculator.any_positive(lack);
        let is_free_to_take = !is_short && (!keeps_looking || self.wants_more_nodes(state, app, ask, retries));
        let if_it_fits = if is_free_to_take || !self.continues_looking_in(pass.partition) {
            Some(Action::Grant)
        } else {
            self.reservation_to_give_up(state, app, ask.priority, if is_short { lack } else { ask.size })
                .map(Action::Swap)
        };
        let may_kill = self.lazy.is_in_use() && self.may_kill(state, app, pass.partition);
        Readiness::Ready(ReadyRequest { size: ask.size, if_it_fits, reserves: is_free_to_take, may_kill })
    }

    /// What a ready request does with a node.
    #[inline]
    pub fn action_on(&self, request: &ReadyRequest<N>, node: &Node<N>) -> Option<Action> {
        let (calculator, size) = (self.rounding.calculator, request.size);
        if has_room(calculator, node, size, request.may_kill) {
            return request.if_it_fits;
        }
        let is_large_enough = || {
            calculator.fits(size, node.total) || self.passes_by_share(Rule::ReservesByDominantShare, size, node.total)
        };
        (request.reserves && is_large_enough()).then_some(Action::Reserve)
    }

    /// Whether a `size` that does not fit in `room` is let through, by a release that compares only dominant shares.
    #[inline(never)]
    fn passes_by_share(&self, rule: Rule, size: Amount<N>, room: Amount<N>) -> bool {
        self.follows(rule) && !self.tree.comparator.is_below(room, size)
    }

    /// Counts an offer to a request without a label. It may borrow once it has missed as many as there are nodes.
    fn has_missed_enough(&mut self, state: &ClusterState<N>, pass: Pass, app: AppId, ask: &Ask<N>) -> bool {
        if ask.partition != PartitionId::DEFAULT {
            return true;
        }
        self.count_misses(app, ask.priority, 1) >= state.live_nodes || !pass.is_borrowing
    }

    /// Returns the new count, which stops where more would make no difference.
    #[inline]
    pub fn count_misses(&mut self, app: AppId, priority: i32, offers: u32) -> u32 {
        let missed = &mut self.attempts[app].counters(priority).missed;
        *missed = missed.saturating_add(offers).min(self.most_offers);
        *missed
    }
}

/// Only multi-node placement can propose a node that is reserved or gone.
pub fn is_unreserved<const N: usize>(node: &Node<N>) -> bool {
    node.live && node.reservation.is_none()
}

/// The commit (`CapacityScheduler.tryCommit`).
impl<const N: usize> CapacityScheduler<N> {
    /// Checks the user limit again, and the queues' maximums with the request's size counted. Even a vetoed proposal
    /// for a node without a label starts the count of missed offers again.
    #[inline(always)]
    pub fn accepts(&mut self, state: &ClusterState<N>, pass: Pass, proposal: &Proposal, user_limit: Amount<N>) -> bool {
        let (calculator, partition) = (self.rounding.calculator, pass.partition);
        if partition == PartitionId::DEFAULT && self.has_shared_partitions {
            self.attempts[proposal.app].counters(proposal.priority).missed = 0;
        }
        if self.resets_offers(proposal) {
            self.attempts[proposal.app].counters(proposal.priority).offers = 0;
        }
        let mut given_up = Amount::ZERO;
        if let Action::Swap(node) = proposal.action {
            self.read_user_limits(state, proposal.app);
            given_up = state.nodes[node].reservation.map_or(Amount::ZERO, |reservation| reservation.size);
        }
        if self.lazy.is_in_use() {
            let Some(victims) = self.victims_of(state, proposal) else { return false };
            given_up += victims.iter().map(|&victim| state.containers[victim].size).sum();
        }
        let (app, user) = (&state.apps[proposal.app], self.attempts[proposal.app].user);
        let users = &self.tree[app.queue].users;
        let (limit, used) = (users.weighted(user, partition, user_limit), users.get(user).holdings[partition].used);
        let growth = app.ask(proposal.priority).map_or(Amount::ZERO, |ask| ask.size) - given_up;
        !self.tree.comparator.is_below(limit, used - given_up)
            && state.lineage(app.queue).all(|queue| {
                let account = state.account(queue, partition);
                let maximum = if pass.is_borrowing { self.tree.totals[partition] } else { account.maximum };
                calculator.fits(account.held() + growth, maximum)
            })
            && (!self.follows(Rule::RoundedGuarantees) || self.fits_rounded_maximums(state, pass, app.queue, growth))
    }

    #[inline(never)]
    fn fits_rounded_maximums(&self, state: &ClusterState<N>, pass: Pass, leaf: QueueId, growth: Amount<N>) -> bool {
        let mut accounts = state.lineage(leaf).map(|queue| state.account(queue, pass.partition));
        pass.is_borrowing
            || accounts.all(|account| {
                self.rounding.calculator.fits(account.held() + growth, self.rounding.down(account.maximum))
            })
    }

    #[inline(always)]
    pub fn commit(&mut self, state: &mut ClusterState<N>, proposal: &Proposal) {
        let &Proposal { app, priority, node, action, locality } = proposal;
        let size = state.apps[app].ask(priority).map_or(Amount::ZERO, |ask| ask.size);
        if self.lazy.is_in_use() {
            self.doom_for(state, proposal);
        }
        match action {
            Action::Reserve => self.reserve(state, app, priority, node),
            Action::Grant => self.grant(state, app, priority, node, locality, None),
            Action::Swap(reserved) => {
                self.grant(state, app, priority, node, locality, None);
                self.cancel_reservation(state, reserved);
            }
            // Its reservation was charged when it was made.
            Action::Retry(_) => return,
        }
        self.charge(state, app, state.nodes[node].partition, size);
    }

    pub fn grant(
        &mut self,
        state: &mut ClusterState<N>,
        app: AppId,
        priority: i32,
        node: NodeId,
        locality: Locality,
        fulfils: Option<&Reservation<N>>,
    ) {
        let container = state.grant(app, priority, node, locality, fulfils);
        if fulfils.is_none() {
            self.monitor.note_container(state, container);
        }
        if state.apps[app].asks.is_empty() {
            self.stop_asking(state, app);
        }
    }
}
