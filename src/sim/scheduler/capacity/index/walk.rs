//! The walk of [`allocation`](super::super::rules::allocation), with the same steps in the same order. It passes over
//! queues that would refuse as they did last time, and over all the attempts of a user who is at the limit.

use super::IndexedScheduler;
use super::attempts_by_user::Group;
use super::offers::Reached;
use super::refusal_cache::{Refusal, Visit};
use crate::base::{Amount, AppId, NodeId, PartitionId, QueueId};
use crate::model::Locality;
use crate::sim::scheduler::capacity::rules::CapacityScheduler;
use crate::sim::scheduler::capacity::rules::offer::{Pass, Proposal, Readiness, Response};
use crate::sim::scheduler::capacity::rules::queues::order::Standing;
use crate::sim::state::{Ask, ClusterState, Node};

type Answer<const N: usize> = Result<Proposal, Refusal<N>>;

/// One node, since refusals are remembered by what a single node would need. Multi-node placement goes by `pass` alone.
struct Offer<'a, const N: usize> {
    state: &'a ClusterState<N>,
    id: NodeId,
    node: &'a Node<N>,
    pass: Pass,
}

impl<const N: usize> IndexedScheduler<N> {
    pub fn walk(&mut self, state: &ClusterState<N>, id: NodeId, pass: Pass) -> Option<Proposal> {
        if !pass.has_pending(state, QueueId::ROOT) {
            return None;
        }
        let offer = Offer { state, id, node: &state.nodes[id], pass };
        let held = state.account(QueueId::ROOT, pass.partition).held();
        self.offer_to_parent(&offer, QueueId::ROOT, held, self.rules.root_limit(pass)).ok()
    }

    /// Goes down into a child of a queue that has `spare` left below its own limit, and remembers a refusal.
    #[inline(never)]
    fn visit(&mut self, offer: &Offer<N>, queue: QueueId, spare: Amount<N>) -> Answer<N> {
        self.queues.forget_refusal(&mut self.rules, queue);
        let (earlier, record) = (self.heartbeats.take_ready(), &offer.state.queues[queue]);
        let (held, reached) = (record.accounts[offer.pass.partition].held(), self.heartbeats.reached().len());
        let limit = self.rules.child_limit(queue, offer.pass.partition, spare, held);
        let answer = if record.is_leaf {
            self.offer_to_leaf(offer, queue, held, limit)
        } else {
            self.offer_to_parent(offer, queue, held, limit)
        };
        let mut refusal = match answer {
            Ok(proposal) => {
                self.heartbeats.note_ready(&earlier);
                return Ok(proposal);
            }
            Err(refusal) => refusal,
        };
        if let Refusal::Regardless(within) = refusal {
            let CapacityScheduler { tree, rounding, .. } = &self.rules;
            let headroom = spare.min_each(tree.part(queue, offer.pass.partition).effective.maximum - held);
            let margin = tree.comparator.margin_in(headroom, held).unwrap_or(rounding.minimum);
            // The limit is rounded down, which takes less than one step from what there is to spare.
            let least = within.max_each(margin) + rounding.minimum;
            let is_ample = rounding.calculator.fits(least, headroom);
            refusal = if is_ample { Refusal::Regardless(least) } else { Refusal::NearLimit };
        }
        if self.remembers_refusals && (self.heartbeats.reached().len() == reached || self.take_reached(queue, reached))
        {
            self.queues[queue].refusal.remember(Visit { spare, held, refusal, ready: self.heartbeats.ready() });
        }
        self.heartbeats.note_ready(&earlier);
        Err(refusal)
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

    /// Here and for a leaf, [`Refusal::Regardless`] gives the headroom that the requests within the queue need.
    fn offer_to_parent(&mut self, offer: &Offer<N>, queue: QueueId, held: Amount<N>, limit: Amount<N>) -> Answer<N> {
        if !self.rules.parent_has_room(offer.state, offer.pass, queue, held, limit) {
            return Err(Refusal::NearLimit);
        }
        self.reorder_children(offer.state, queue);
        let spare = self.rules.spare(queue, offer.pass.partition, held, limit);
        let children = self.queues[queue].order.lend(offer.pass);
        let answer = self.offer_to_children(offer, &children, spare);
        self.queues[queue].order.give_back(offer.pass, children);
        match answer {
            Err(Refusal::Blocked(kept)) => {
                Err(Refusal::Blocked(self.rules.kept_by_parent(offer.pass, queue, held, limit, kept)))
            }
            _ => answer,
        }
    }

    #[inline(always)]
    fn offer_to_children(&mut self, offer: &Offer<N>, children: &[Standing], mut spare: Amount<N>) -> Answer<N> {
        let (calculator, now) = (self.rules.rounding.calculator, offer.state.clock.frontier());
        let (mut least, mut is_near_limit, mut kept) = (Amount::ANYTHING, false, None);
        for child in children {
            let refuses =
                |ready: &_| !self.heartbeats.sizes.any_takes(&self.rules, ready, offer.node) && ready.expires >= now;
            let cache = &mut self.queues[child.queue].refusal;
            // Once its requests have all the offers that count, another visit takes them off the list.
            let (counts_offers, is_spent) = (!cache.reached.is_empty(), cache.owed_offers > self.rules.most_offers);
            let refusal = match cache.revisit(calculator, spare, refuses) {
                Some(visit) if !(counts_offers && is_spent) => {
                    let refusal = visit.refusal;
                    self.heartbeats.note_ready(&visit.ready);
                    if counts_offers {
                        cache.owe_offers(1);
                        self.heartbeats.reached().push(Reached::Queue(child.queue));
                    }
                    refusal
                }
                _ => match self.visit(offer, child.queue, spare) {
                    Ok(proposal) => return Ok(proposal),
                    Err(refusal) => refusal,
                },
            };
            match refusal {
                Refusal::Regardless(needed) => least = least.max_each(needed),
                Refusal::NearLimit => is_near_limit = true,
                Refusal::Blocked(headroom) => {
                    let headroom = self.rules.kept_from_siblings(headroom);
                    *kept.get_or_insert(Amount::ZERO) += headroom;
                    spare -= headroom;
                }
            }
        }
        Err(kept.map_or(if is_near_limit { Refusal::NearLimit } else { Refusal::Regardless(least) }, Refusal::Blocked))
    }

    #[inline(always)]
    fn offer_to_leaf(&mut self, offer: &Offer<N>, leaf: QueueId, held: Amount<N>, limit: Amount<N>) -> Answer<N> {
        if let Some(reserved) = self.rules.reservation_to_retry(offer.state, leaf, offer.pass.partition) {
            return match self.retry_in_leaf(offer.state, offer.pass, reserved) {
                Response::Proposes(proposal) => Ok(proposal),
                Response::Blocked => Err(Refusal::Blocked(limit)),
                Response::Declined => Err(Refusal::NearLimit),
            };
        }
        while let Some((old, new)) = self.rules.rank_next_flagged(offer.state, leaf) {
            self.rerank(leaf, old, new);
        }
        let (pass, bound) = (offer.pass, self.rules.bound(offer.pass, leaf, limit));
        let has_room = self.rules.tree.comparator.is_below(held, bound);
        let (mut user_limit, mut largest) = (None, Amount::ANYTHING);
        self.queues[leaf].attempts.rewind();
        while let Some(turn) = self.queues[leaf].attempts.next_turn() {
            let (app, is_reserving) = (turn.rank.app, turn.group == Group::RESERVING);
            let reserved =
                if is_reserving { self.rules.attempts[app].reserved[PartitionId::DEFAULT] } else { Amount::ZERO };
            if !(has_room || self.rules.could_unreserve(pass, held, reserved, bound)) {
                break;
            }
            let user_limit = *user_limit.get_or_insert_with(|| {
                self.heartbeats.note_limit(leaf, limit);
                let load = self.rules.enter_leaf(leaf, pass, limit);
                self.queues.user_limit(&self.rules, leaf, pass.partition, load, pass.purpose())
            });
            if turn.group == Group::IDLE {
                continue;
            }
            let user = turn.group.user().unwrap_or_else(|| self.rules.attempts[app].user);
            match self.rules.user_excess(leaf, user, pass.partition, user_limit, reserved) {
                Some(excess) => {
                    if let Some(answer) = self.offer_to_attempt(offer, app, bound - held, excess, &mut largest) {
                        return answer;
                    }
                }
                None if is_reserving => {}
                None => continue,
            }
            self.queues[leaf].attempts.call_next(turn);
        }
        Err(Refusal::Regardless(largest))
    }

    /// Tries the attempt's request, and raises `largest` to its size. `None` moves on to the next attempt.
    #[inline(always)]
    fn offer_to_attempt(
        &mut self,
        offer: &Offer<N>,
        app: AppId,
        headroom: Amount<N>,
        excess: Amount<N>,
        largest: &mut Amount<N>,
    ) -> Option<Answer<N>> {
        if self.rules.multi_node.is_some() {
            return match self.offer_nodes(offer.state, offer.pass, app, (headroom, excess)) {
                Response::Proposes(proposal) => Some(Ok(proposal)),
                Response::Blocked => Some(Err(Refusal::Blocked(headroom))),
                Response::Declined => None,
            };
        }
        let (Self { rules, heartbeats, retries, .. }, &Offer { state, id, node, pass }) = (&mut *self, offer);
        let mut has_retried_enough = |rules: &CapacityScheduler<N>, state: &ClusterState<N>, app, ask: &Ask<N>| {
            retries.wait(rules, state, app, ask).inspect(|&moment| heartbeats.note_expiry(moment)).is_none()
        };
        let ask = rules.next_request(state, pass, app, &mut has_retried_enough)?;
        *largest = largest.max_each(ask.size);
        let missed = rules.has_shared_partitions.then(|| rules.attempts[app].counted(ask.priority).missed);
        let readiness = rules.readiness(state, pass, (app, ask), headroom, excess, &mut has_retried_enough);
        if missed.is_some_and(|missed| missed != rules.attempts[app].counted(ask.priority).missed) {
            heartbeats.note_miss(state, app, ask.priority);
        }
        let request = match readiness {
            Readiness::Blocked => return Some(Err(Refusal::Blocked(headroom))),
            Readiness::MustWait => return None,
            Readiness::Ready(request) => request,
        };
        let locality = match CapacityScheduler::counts_offers(state, app) {
            true => self.offer_for_locality(state, (app, ask), &request, id)?,
            false => Locality::Any,
        };
        let Some(action) = self.rules.action_on(&request, node) else {
            self.heartbeats.note_request(&request);
            return None;
        };
        Some(Ok(Proposal { app, priority: ask.priority, node: id, action, locality }))
    }
}
