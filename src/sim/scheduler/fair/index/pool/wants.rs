//! Keeping up to date what each attempt and queue would do with a node, and its place in the order.

use super::PoolIndex;
use super::locality::{manner, may_hold_out};
use crate::base::{AppId, QueueId};
use crate::sim::scheduler::fair::index::sizes::{Manner, Wants};
use crate::sim::scheduler::fair::rules::order::Rank;
use crate::sim::scheduler::fair::rules::pool::{Attempt, Queue, ResourcePool};
use crate::sim::state::{Application, Ask, ClusterState};

impl<const N: usize> PoolIndex<N> {
    /// Reviews an attempt and the queues above it. `moved` is whether those may have changed places.
    #[inline]
    pub fn review(&mut self, pool: &ResourcePool<N>, state: &mut ClusterState<N>, app: AppId, moved: bool) {
        self.review_attempt(pool, state, app);
        self.review_lineage(pool, pool.attempts[app].leaf, moved);
    }

    pub fn review_attempt(&mut self, pool: &ResourcePool<N>, state: &mut ClusterState<N>, app: AppId) {
        let Some((had_master, mut seat)) = self.attempts.get(app).and_then(|own| own.seat) else { return };
        let (attempt, record) = (&pool.attempts[app], &state.apps[app]);
        let (has_master, wants) = (record.has_master, self.wants_of(pool, state, attempt, record));
        let wanted_master = pool.wanted_master(record).map(|ask| (ask.partition, ask.size));
        let own = &mut self.attempts[app];
        if own.wants.take != wants.take {
            self.sizes.hold(own.wants.take, wants.take);
        }
        own.wants = wants;
        if state.has_locality && own.is_choosy != wants.meets(self.sizes.choosy()) {
            own.is_choosy = !own.is_choosy;
            if own.is_choosy { self.choosy.push(app) } else { self.choosy.retain(|&other| other != app) }
        }
        let tournaments = &mut self.queues[attempt.leaf].attempts;
        if has_master != had_master {
            tournaments[usize::from(had_master)].leave(seat);
            seat = tournaments[usize::from(has_master)].enter(app, attempt.seniority.clone());
            own.seat = Some((has_master, seat));
        }
        let rank = || Rank::of(pool.queues[attempt.leaf].settings.policy, &attempt.standing(), &pool.size);
        tournaments[usize::from(has_master)].update(seat, wants, rank);
        if own.wanted_master != wanted_master {
            self.want_master(pool, state, app, wanted_master);
        }
    }

    fn wants_of(
        &mut self,
        pool: &ResourcePool<N>,
        state: &ClusterState<N>,
        attempt: &Attempt<N>,
        record: &Application<N>,
    ) -> Wants {
        if !attempt.has_unmet_demand() {
            return Wants::NONE;
        }
        let is_due = pool.settings.preemption.enabled && attempt.starvation.is_due_a_check(state.now());
        let mut wants = if is_due { Wants::STARVATION_CHECK } else { Wants::NONE };
        for (place, ask) in record.asks.iter().enumerate() {
            let is_shadowed = || {
                let mut earlier = record.asks[..place].iter().filter(|earlier| !may_hold_out(pool, record, earlier));
                earlier.any(|earlier| self.shadows(&pool.queues[attempt.leaf], earlier, ask))
            };
            if pool.serves(ask) && !is_shadowed() {
                let manner = if state.has_locality { manner(pool, attempt, record, ask) } else { Manner::Plain };
                let class = self.sizes.class_for(ask.partition, &ask.size, manner);
                let is_at_limit = record.reservations.len() >= pool.reservation_limit
                    && record.locations.table(ask.priority).is_none();
                let reserves = !is_at_limit && pool.is_reservable(attempt, ask);
                wants |= Wants { take: class, reserve: if reserves { class } else { 0 } };
            }
        }
        wants
    }

    /// Whether `earlier` is usable wherever `later` is, so that `later` never gets its turn.
    fn shadows(&self, leaf: &Queue<N>, earlier: &Ask<N>, later: &Ask<N>) -> bool {
        let is_always_usable = || !leaf.is_confined && earlier.size.fits_in(self.smallest_node);
        earlier.partition == later.partition && (earlier.size.fits_in(later.size) || is_always_usable())
    }

    pub fn review_lineage(&mut self, pool: &ResourcePool<N>, leaf: QueueId, moved: bool) {
        let mut next = Some(leaf);
        while let Some(id) = next {
            let (queue, wants) = (&pool.queues[id], self.allowed_wants(pool, id));
            if !moved && wants == self.queues[id].wants {
                return;
            }
            next = queue.parent;
            self.seat_queue(pool, id, wants);
        }
    }

    pub fn review_queue(&mut self, pool: &ResourcePool<N>, id: QueueId) {
        self.seat_queue(pool, id, self.allowed_wants(pool, id));
    }

    #[inline(always)]
    fn allowed_wants(&self, pool: &ResourcePool<N>, id: QueueId) -> Wants {
        let own = &self.queues[id];
        let wants = if own.is_leaf {
            own.attempts[0].wants() & self.unblocked_masters(own) | own.attempts[1].wants() & Wants::ANY
        } else {
            own.children.wants()
        };
        if !own.has_maximum {
            return wants;
        }
        let headroom = pool.queues[id].maximum - pool.queues[id].used;
        wants & Wants::both(self.sizes.filter(wants.take, |class| class.size.fits_in(headroom)))
    }

    #[inline(always)]
    fn seat_queue(&mut self, pool: &ResourcePool<N>, id: QueueId, wants: Wants) {
        let (own, queue) = (&mut self.queues[id], &pool.queues[id]);
        let (before, seat) = (std::mem::replace(&mut own.wants, wants), own.seat);
        if let Some(parent) = queue.parent.filter(|_| wants | before != Wants::NONE) {
            let rank = || Rank::of(pool.queues[parent].settings.policy, &queue.standing(), &pool.size);
            self.queues[parent].children.update(seat, wants, rank);
        }
    }
}
