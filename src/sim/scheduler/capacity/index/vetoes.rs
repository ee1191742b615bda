//! Which heartbeats can be left out while a failed walk says nothing about the next, because it ended in a veto or
//! counted a missed offer.
//!
//! Vetoes repeat in every heartbeat interval. So it is enough to run every heartbeat for two intervals after a change, and
//! for two before the next action, which is all that leaves a trace. Only whole intervals are left out, and the same in all
//! partitions, because a veto in one sets back a count of misses that rises in another.

use crate::base::{AppId, Millis};
use crate::sim::scheduler::capacity::rules::passes::Timetable;
use crate::sim::state::{ClusterState, Grid, Moment};

#[derive(Clone)]
pub struct Vetoes {
    /// Between two offers of a node.
    interval: Millis,
    /// After this long the nodes are offered in the same order again. Each pass starts at another node than the last.
    rotation: Millis,
    /// Whether that order could decide if a vetoed request comes to borrow a node. A whole rotation then stands for the
    /// interval, which is slow on many nodes. It takes passes, and misses on half of the cluster between two vetoes.
    order_matters: bool,
    /// The last change, or the last time that a counter came to a new value.
    last_change: Millis,
    /// Since the last change.
    requests: Vec<Vetoed>,
}

#[derive(Clone)]
struct Vetoed {
    app: AppId,
    priority: i32,
    /// Its highest count of misses since its first veto.
    most_missed: u32,
}

impl Vetoes {
    pub fn new(interval: Millis) -> Self {
        Self { interval, rotation: interval, order_matters: false, last_change: Millis::ZERO, requests: Vec::new() }
    }

    pub fn follow_timetable(&mut self, timetable: &Timetable) {
        self.rotation = timetable.interval * (timetable.starts.len() as i64 - 1).max(1);
    }

    pub fn is_empty(&self) -> bool {
        self.requests.is_empty()
    }

    /// Follows anything that may give a walk another answer.
    #[inline]
    pub fn forget(&mut self, now: Millis) {
        self.requests.clear();
        self.order_matters = false;
        self.last_change = now;
    }

    /// Follows a sign that the next interval will not be like the last.
    pub fn wait_longer(&mut self, now: Millis) {
        self.last_change = now;
    }

    pub fn add(&mut self, app: AppId, priority: i32, now: Millis) {
        if self.find(app, priority).is_none() {
            self.requests.push(Vetoed { app, priority, most_missed: 0 });
            self.wait_longer(now);
        }
    }

    /// Follows a rise in a request's count of missed offers. That is a change, unless a veto keeps setting the count back.
    pub fn note_miss<const N: usize>(&mut self, state: &ClusterState<N>, app: AppId, priority: i32, missed: u32) {
        let Some(request) = self.find(app, priority) else { return self.wait_longer(state.now()) };
        if missed > request.most_missed {
            request.most_missed = missed;
            self.wait_longer(state.now());
        }
        // In another order, up to twice as many offers can lie between two vetoes.
        self.order_matters |= 2 * missed >= state.live_nodes;
    }

    /// The moment after which every heartbeat must run again, if there is any.
    pub fn resumption(&self, now: Moment, next_action: Moment) -> Option<Moment> {
        let interval = if self.order_matters { self.rotation } else { self.interval };
        let margin = interval * 2;
        if now.time <= self.last_change + margin {
            return Some(now);
        }
        (next_action != Moment::NEVER).then(|| {
            let intervals = (next_action.time - margin - now.time).0 / interval.0;
            Grid { first: now, interval }.slot(intervals.max(0))
        })
    }

    fn find(&mut self, app: AppId, priority: i32) -> Option<&mut Vetoed> {
        self.requests.iter_mut().find(|request| request.app == app && request.priority == priority)
    }
}
