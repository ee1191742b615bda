//! The heartbeats that must run: a node's when a container ends there or its heartbeat is forced, and each AM's next.
//! The ends of lifetimes are here too.
//!
//! A timer is never taken off the calendar. It is passed over if its owner no longer expects it.

mod calendar;

use self::calendar::{Calendar, Timer};
use crate::base::{AppId, ContainerId, Id, IdVec, Millis, NodeId, prefetch};
use crate::sim::state::{Moment, Step};

#[derive(Clone, Debug, Default)]
pub struct Agenda {
    calendar: Calendar,
    ends: IdVec<ContainerId, (Due, NodeId)>,
    masters: IdVec<AppId, Due>,
    expiries: IdVec<AppId, Due>,
    /// What is due in the next moments, so that its records can be fetched ahead.
    pub upcoming: Upcoming,
}

#[derive(Clone, Debug, Default)]
pub struct Upcoming {
    pub ends: Vec<(ContainerId, NodeId)>,
    pub forced: Vec<NodeId>,
    pub masters: Vec<AppId>,
}

impl Upcoming {
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty() && self.forced.is_empty() && self.masters.is_empty()
    }

    pub fn clear(&mut self) {
        self.ends.clear();
        self.forced.clear();
        self.masters.clear();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Due(Millis);

impl Default for Due {
    fn default() -> Self {
        Self(Millis::NEVER)
    }
}

#[derive(Clone, Copy, Debug)]
enum Reason {
    End(NodeId, ContainerId),
    Forced(NodeId),
    Master(AppId),
    Expiry(AppId),
}

/// As a timer's tag, it orders nodes before AMs and those before lifetimes, and then by number.
impl Reason {
    const MASTER: u64 = 1 << 63;
    const EXPIRY: u64 = 3 << 62;

    fn tag(self) -> u64 {
        match self {
            Self::End(node, container) => u64::from(node.0) << 32 | u64::from(container.0),
            Self::Forced(node) => u64::from(node.0) << 32 | u64::from(u32::MAX),
            Self::Master(app) => Self::MASTER | u64::from(app.0),
            Self::Expiry(app) => Self::EXPIRY | u64::from(app.0),
        }
    }

    fn of(timer: Timer) -> Self {
        match ((timer.tag() >> 32) as u32, timer.tag() as u32) {
            (_, app) if timer.tag() >= Self::MASTER => {
                if timer.tag() >= Self::EXPIRY {
                    Self::Expiry(AppId(app))
                } else {
                    Self::Master(AppId(app))
                }
            }
            (node, u32::MAX) => Self::Forced(NodeId(node)),
            (node, container) => Self::End(NodeId(node), ContainerId(container)),
        }
    }
}

impl Agenda {
    /// The first heartbeat. If that is after `horizon`, the answer may be any moment after `horizon`.
    /// A forced heartbeat holds only if the node still `beats_at` that time: an end may have moved its heartbeats since.
    #[inline(always)]
    pub fn next(&mut self, horizon: Millis, beats_at: impl Fn(NodeId, Millis) -> bool) -> Moment {
        loop {
            if self.calendar.is_running_out() {
                self.refill(horizon);
            }
            let Some(timer) = self.calendar.first() else { return Moment::NEVER };
            match (timer.time(), Reason::of(timer)) {
                (time, Reason::End(node, container)) if self.ends[container] == (Due(time), node) => {
                    return Moment::node_heartbeat(time, node);
                }
                (time, Reason::Forced(node)) if beats_at(node, time) => {
                    return Moment::node_heartbeat(time, node);
                }
                (time, Reason::Master(app)) if self.masters[app].0 == time => {
                    return Moment::master_heartbeat(time, app);
                }
                (time, Reason::Expiry(app)) if self.expiries[app].0 == time => {
                    return Moment::new(time, Step::LifetimeCheck, app.0);
                }
                _ => self.calendar.pop(),
            }
        }
    }

    #[cold]
    fn refill(&mut self, horizon: Millis) {
        self.calendar.refill(horizon, |timer| match Reason::of(timer) {
            Reason::End(node, container) => self.upcoming.ends.push((container, node)),
            Reason::Master(app) => self.upcoming.masters.push(app),
            Reason::Forced(node) => self.upcoming.forced.push(node),
            Reason::Expiry(_) => {}
        });
    }

    /// Takes off the agenda all that a node's heartbeat is due for, and adds the containers that end to `ended`.
    #[inline(always)]
    pub fn begin_heartbeat(&mut self, node: NodeId, now: Millis, ended: &mut Vec<ContainerId>) {
        let last = Timer::new(now, Reason::Forced(node).tag());
        while let Some(timer) = self.calendar.first().filter(|&timer| timer <= last) {
            self.calendar.pop();
            if let Reason::End(_, container) = Reason::of(timer)
                && self.ends[container] == (Due(now), node)
            {
                self.ends[container].0 = Due::default();
                ended.push(container);
            }
        }
    }

    /// When a container that has been started ends by itself.
    pub fn end(&self, container: ContainerId) -> Millis {
        self.ends.get(container.index()).map_or(Millis::NEVER, |&(Due(time), _)| time)
    }

    pub fn prefetch(&self, container: ContainerId) {
        self.ends.get(container.index()).map(prefetch);
    }

    pub fn set_end(&mut self, container: ContainerId, node: NodeId, time: Millis) {
        *self.ends.grow_to(container) = (Due(time), node);
        self.set_timer(time, Reason::End(node, container));
    }

    pub fn force_heartbeat(&mut self, node: NodeId, time: Millis) {
        self.set_timer(time, Reason::Forced(node));
    }

    pub fn master(&self, app: AppId) -> Millis {
        self.masters.get(app.index()).copied().unwrap_or_default().0
    }

    /// [`Millis::NEVER`] takes it off the agenda.
    pub fn set_master(&mut self, app: AppId, time: Millis) {
        if std::mem::replace(self.masters.grow_to(app), Due(time)).0 != time {
            self.set_timer(time, Reason::Master(app));
        }
    }

    /// When the application is killed for its age. [`Millis::NEVER`] takes that off the agenda.
    pub fn set_expiry(&mut self, app: AppId, time: Millis) {
        *self.expiries.grow_to(app) = Due(time);
        self.set_timer(time, Reason::Expiry(app));
    }

    fn set_timer(&mut self, time: Millis, reason: Reason) {
        if time != Millis::NEVER {
            self.calendar.push(Timer::new(time, reason.tag()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn within_a_millisecond_nodes_come_before_masters_and_lower_numbers_first() {
        let mut agenda = Agenda::default();
        agenda.set_master(AppId(0), Millis(5));
        agenda.set_end(ContainerId(0), NodeId(7), Millis(5));
        agenda.force_heartbeat(NodeId(2), Millis(5));
        assert_eq!(agenda.next(Millis::NEVER, |_, _| true), Moment::node_heartbeat(Millis(5), NodeId(2)));
    }

    #[test]
    fn an_end_that_has_moved_causes_no_heartbeat_at_its_old_time() {
        let (mut agenda, mut ended) = (Agenda::default(), Vec::new());
        for time in [9000, 5000, 9000] {
            agenda.set_end(ContainerId(3), NodeId(1), Millis(time));
        }
        assert_eq!(agenda.next(Millis::NEVER, |_, _| true), Moment::node_heartbeat(Millis(9000), NodeId(1)));
        agenda.begin_heartbeat(NodeId(1), Millis(9000), &mut ended);
        assert_eq!((ended, agenda.next(Millis::NEVER, |_, _| true)), (vec![ContainerId(3)], Moment::NEVER));
    }
}
