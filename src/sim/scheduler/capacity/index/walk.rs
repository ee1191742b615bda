//! The walk of [`allocation`](super::super::rules::allocation), with the same steps in the same order. It passes over
//! queues that would refuse as they did last time, and over all the attempts of a user who is at the limit.

use super::IndexedScheduler;
use super::attempts_by_user::Group;
use super::offers::Reached;
use super::ready_requests::ReadyRequests;
use super::refusal_cache::{Refusal, Visit};
use super::span::{Span, spare_for};
use crate::base::{Amount, AppId, NodeId, PartitionId, QueueId, Resources};
use crate::model::Locality;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::offer::{Pass, Proposal, Readiness, ReadyRequest, Response};
use crate::sim::scheduler::capacity::rules::queues::order::Standing;
use crate::sim::state::{Ask, ClusterState, Node};

/// One node, since refusals are remembered by what a single node would need. Multi-node placement goes by `pass` alone.
struct Offer<'a, const N: usize> {
    state: &'a ClusterState<N>,
    id: NodeId,
    node: &'a Node<N>,
    pass: Pass,
    /// Whether refusals are looked up and remembered.
    remembers: bool,
    /// Whether the next walks would count the same missed offers, so that those can be added up without running them.
    foresees_misses: bool,
}

/// Each step returns a proposal, or else narrows the [`Refusal`] that it is given, which starts as [`Refusal::REGARDLESS`].
impl<const N: usize> IndexedScheduler<N> {
    #[inline(always)]
    pub fn walk(&mut self, state: &ClusterState<N>, id: NodeId, pass: Pass) -> Option<Proposal> {
        if !pass.has_pending(state, QueueId::ROOT) {
            return None;
        }
        let is_default = pass.partition == PartitionId::DEFAULT;
        let foresees_misses = is_default && (!self.rules.has_shared_partitions || self.heartbeats.vetoes.is_empty());
        let remembers = self.remembers_refusals && foresees_misses && !self.heartbeats.has_contested_limits();
        if remembers {
            self.heartbeats.note_passing_over();
        }
        let offer = Offer { state, id, node: &state.nodes[id], pass, remembers, foresees_misses };
        // Root's own refusal is never remembered, so its span need not be worked out.
        let (held, mut refusal) =
            (state.account(QueueId::ROOT, pass.partition).held(), Refusal::at_limit(Amount::ZERO));
        self.offer_to_parent(&offer, QueueId::ROOT, held, self.rules.root_limit(pass), &mut refusal)
    }

    /// Goes down into a child of a queue that has `spare` left below its own limit, and remembers a refusal.
    #[inline(always)]
    fn visit(
        &mut self,
        offer: &Offer<N>,
        queue: QueueId,
        spare: Amount<N>,
        refusal: &mut Refusal<N>,
    ) -> Option<Proposal> {
        self.queues.forget_refusal(&mut self.rules, queue);
        let (earlier, record) = (self.heartbeats.take_ready(), &offer.state.queues[queue]);
        let (held, reached) = (record.accounts[offer.pass.partition].held(), self.heartbeats.reached().len());
        let limit = self.rules.child_limit(queue, offer.pass.partition, spare, held);
        let proposal = match record.is_leaf {
            true => self.offer_to_leaf(offer, queue, held, limit, refusal),
            false => self.offer_to_parent(offer, queue, held, limit, refusal),
        };
        if proposal.is_none() && offer.remembers {
            refusal.holds_for = spare_for(&self.rules, refusal.holds_for, queue, held, spare);
            if self.heartbeats.reached().len() == reached || self.take_reached(queue, reached) {
                let ready = self.heartbeats.ready();
                self.queues[queue].refusal.remember(Visit { spare, held, refusal: *refusal, ready });
            }
        }
        self.heartbeats.note_ready(&earlier);
        proposal
    }

    /// Lets the queue stand for what the walk has reached in it, which is listed from `first` on. Returns false if a
    /// request is holding out there, because a remembered refusal goes only by sizes.
    #[inline(never)]
    fn take_reached(&mut self, queue: QueueId, first: usize) -> bool {
        let reached = self.heartbeats.reached();
        if reached[first..].iter().any(|reached| matches!(reached, Reached::HoldingOut(..))) {
            return false;
        }
        self.queues[queue].refusal.reached.extend(reached.drain(first..));
        reached.push(Reached::Queue(queue));
        true
    }

    fn offer_to_parent(
        &mut self,
        offer: &Offer<N>,
        queue: QueueId,
        held: Amount<N>,
        limit: Amount<N>,
        refusal: &mut Refusal<N>,
    ) -> Option<Proposal> {
        if !self.rules.parent_has_room(offer.state, offer.pass, queue, held, limit) {
            refusal.holds_for = Span::NONE;
            return None;
        }
        let spare = self.rules.spare(queue, offer.pass.partition, held, limit);
        let children = self.lend_children_in_order(offer.state, queue, offer.pass);
        let proposal = self.offer_to_children(offer, &children, spare, refusal);
        self.queues[queue].order.give_back(offer.pass, children);
        if proposal.is_none() && !refusal.kept.is_zero() {
            *refusal = Refusal::at_limit(self.rules.kept_by_parent(offer.pass, queue, held, limit, refusal.kept));
        }
        proposal
    }

    #[inline(always)]
    fn offer_to_children(
        &mut self,
        offer: &Offer<N>,
        children: &[Standing],
        mut spare: Amount<N>,
        all: &mut Refusal<N>,
    ) -> Option<Proposal> {
        for child in children {
            let mut refusal = Refusal::REGARDLESS;
            if !(offer.remembers && self.revisit(offer, child.queue, spare, &mut refusal))
                && let Some(proposal) = self.visit(offer, child.queue, spare, &mut refusal)
            {
                return Some(proposal);
            }
            if !all.holds_for.is_empty() {
                all.holds_for.narrow(&refusal.holds_for);
            }
            if !refusal.kept.is_zero() {
                let kept = self.rules.kept_from_siblings(refusal.kept);
                all.kept += kept;
                spare -= kept;
            }
        }
        None
    }

    /// Returns whether the queue would refuse as it did last time.
    #[inline(always)]
    fn revisit(&mut self, offer: &Offer<N>, queue: QueueId, spare: Amount<N>, refusal: &mut Refusal<N>) -> bool {
        let cache = &mut self.queues[queue].refusal;
        // Once its requests have all the offers that count, another visit takes them off the list.
        let counts_offers = !cache.reached.is_empty();
        if counts_offers && cache.owed_offers > self.rules.most_offers {
            return false;
        }
        let refuses = |ready: &ReadyRequests| {
            ready.expires > offer.state.now() && !self.heartbeats.sizes.any_takes(&self.rules, ready, offer.node)
        };
        let Some(visit) = cache.revisit(self.rules.rounding.calculator, spare, refuses) else { return false };
        *refusal = visit.refusal;
        self.heartbeats.note_ready(&visit.ready);
        if counts_offers {
            cache.owe_offers(1);
            self.heartbeats.reached().push(Reached::Queue(queue));
        }
        true
    }

    #[inline(never)]
    fn offer_to_leaf(
        &mut self,
        offer: &Offer<N>,
        leaf: QueueId,
        held: Amount<N>,
        limit: Amount<N>,
        refusal: &mut Refusal<N>,
    ) -> Option<Proposal> {
        if let Some(reserved) = self.rules.reservation_to_retry(offer.state, leaf, offer.pass.partition) {
            return conclude(self.retry_in_leaf(offer.state, offer.pass, reserved), limit, refusal);
        }
        while let Some((old, new)) = self.rules.rank_next_flagged(offer.state, leaf) {
            self.rerank(leaf, old, new);
        }
        let (pass, bound) = (offer.pass, self.rules.bound(offer.pass, leaf, limit));
        let has_room = self.rules.tree.comparator.is_below(held, bound);
        let mut user_limit = None;
        self.queues[leaf].attempts.rewind();
        while let Some(turn) = self.queues[leaf].attempts.next_turn() {
            let (app, is_reserving) = (turn.rank.app, turn.group == Group::RESERVING);
            let reserved =
                if is_reserving { self.rules.attempts[app].reserved[PartitionId::DEFAULT] } else { Amount::ZERO };
            if !(has_room || self.rules.could_unreserve(pass, held, reserved, bound)) {
                break;
            }
            let user_limit = *user_limit.get_or_insert_with(|| {
                if !offer.remembers {
                    self.heartbeats.note_limit(leaf, limit);
                }
                let load = self.rules.enter_leaf(leaf, pass, limit);
                self.queues.user_limit(&self.rules, leaf, pass.partition, load, pass.purpose())
            });
            if turn.group == Group::IDLE {
                continue;
            }
            let user = turn.group.user().unwrap_or_else(|| self.rules.attempts[app].user);
            match self.rules.user_excess(leaf, user, pass.partition, user_limit, reserved) {
                Some(excess) => match self.offer_to_attempt(offer, app, bound - held, excess, &mut refusal.holds_for) {
                    Response::Declined => {}
                    response => return conclude(response, bound - held, refusal),
                },
                None if is_reserving => {}
                None => continue,
            }
            self.queues[leaf].attempts.call_next(turn);
        }
        None
    }

    /// Tries the attempt's request, and narrows `same` to the headrooms under which that would go the same way.
    #[inline(always)]
    fn offer_to_attempt(
        &mut self,
        offer: &Offer<N>,
        app: AppId,
        headroom: Amount<N>,
        excess: Amount<N>,
        same: &mut Span<N>,
    ) -> Response {
        if self.rules.multi_node.is_some() {
            return self.offer_nodes(offer.state, offer.pass, app, (headroom, excess));
        }
        let (Self { rules, heartbeats, retries, .. }, &Offer { state, id, node, pass, .. }) = (&mut *self, offer);
        let mut has_retried_enough = |rules: &CapacityScheduler<N>, state: &ClusterState<N>, app, ask: &Ask<N>| {
            retries.wait(rules, state, app, ask).inspect(|moment| heartbeats.note_expiry(moment.time)).is_none()
        };
        let Some(ask) = rules.next_request(state, pass, app, &mut has_retried_enough) else {
            return Response::Declined;
        };
        let missed = |rules: &CapacityScheduler<N>| rules.attempts[app].counted(ask.priority).missed;
        let missed_before = rules.has_shared_partitions.then(|| missed(rules));
        let readiness = rules.readiness(state, pass, (app, ask), headroom, excess, &mut has_retried_enough);
        if missed_before.is_some_and(|before| before != missed(rules)) {
            match offer.foresees_misses {
                true => heartbeats.reached().push(Reached::Missing(app, ask.priority)),
                false => heartbeats.note_miss(state, app, ask.priority, missed(rules)),
            }
        }
        let request = match readiness {
            Readiness::Blocked => return Response::Blocked,
            Readiness::MustWait => return Response::Declined,
            Readiness::Ready(request) => request,
        };
        let action = self.rules.action_on(&request, node);
        let locality = match CapacityScheduler::counts_offers(state, app) {
            true => self.offer_for_locality(state, (app, ask), &request, id, action.is_some()),
            false if action.is_some() => Some(Locality::Any),
            false => {
                self.heartbeats.note_request(&request);
                None
            }
        };
        if let Some((action, locality)) = action.zip(locality) {
            return Response::Proposes(Proposal { app, priority: ask.priority, node: id, action, locality });
        }
        same.narrow(&self.headrooms_alike(app, &request, headroom));
        Response::Declined
    }

    /// The headrooms under which a request would be ready for no more than it is under this one.
    #[inline(always)]
    fn headrooms_alike(&self, app: AppId, request: &ReadyRequest<N>, headroom: Amount<N>) -> Span<N> {
        let (size, calculator) = (request.size, self.rules.rounding.calculator);
        if calculator.fits(size, headroom) {
            return Span { least: size, ..Span::ALL };
        }
        // It can still trade a reservation for a grant, as long as it is short of memory and its reservations cover that.
        let mut span = Span { least: size - self.rules.attempts[app].reserved[PartitionId::DEFAULT], ..Span::ALL };
        span.most[Resources::MEMORY] = size.memory() - 1;
        let trades = self.rules.settings.continue_looking && request.if_it_fits.is_some();
        if trades && span.contains(calculator, headroom) { span } else { Span::NONE }
    }
}

/// Ends a leaf's turn.
#[inline]
fn conclude<const N: usize>(response: Response, headroom: Amount<N>, refusal: &mut Refusal<N>) -> Option<Proposal> {
    match response {
        Response::Proposes(proposal) => return Some(proposal),
        Response::Blocked => *refusal = Refusal::at_limit(headroom),
        Response::Declined => refusal.holds_for = Span::NONE,
    }
    None
}
