//! When a replay is over: completed, cut off, or going nowhere.

use super::{Engine, Outcome};
use crate::base::Millis;
use crate::sim::state::{End, Moment};

/// Kills without any work done before a livelock is suspected, on top of one for each running container.
const SUSPICIOUS_KILLS: usize = 200;
/// A livelock is replayed up to `until`, unless that is further off than this. It has events all the way, so a
/// replay to an `until` of 100 years would never end.
const LONGEST_LIVELOCK: Millis = Millis::seconds(31 * 86_400);

#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub last_event: Millis,
    /// The last grant, end, request or planned node change. Refreshes and autoscaling may go on without any.
    pub last_movement: Millis,
    /// When the last application ended.
    pub completed: Option<Millis>,
    /// The last event before work was last done.
    last_work: Millis,
    /// Since work was last done, or the last look for a livelock.
    kills: usize,
    /// The last look, unless work has been done since.
    suspected_since: Option<Millis>,
    is_livelock: bool,
}

impl Progress {
    pub fn work_done(&mut self) {
        (self.last_work, self.kills, self.suspected_since, self.is_livelock) = (self.last_event, 0, None, false);
    }

    pub fn count_kills(&mut self, kills: usize) {
        self.kills += kills;
    }

    pub fn container_ended(&mut self, end: End, is_master: bool) {
        match end {
            End::Finish if !is_master => self.work_done(),
            // An AM that kills its own tasks can go round in circles too.
            End::Preempt | End::Release => self.kills += 1,
            _ => {}
        }
    }
}

impl<const N: usize> Engine<'_, N> {
    /// How the replay ends, and when, if it does not go on to `next`. Called between milliseconds.
    pub(super) fn outcome_before(&mut self, next: Moment) -> Option<(Outcome, Millis)> {
        let last_event = self.progress.last_event;
        if self.arrivals.next() == Moment::NEVER {
            if self.unfinished == 0 && (!self.only_serves || self.progress.completed.is_some() || self.is_stuck(next)) {
                self.progress.completed.get_or_insert(last_event);
                let end = self.end_of_priced_window().max(last_event);
                return (next.time >= end).then_some((Outcome::Completed, end));
            }
            if self.is_stuck(next) {
                return Some((Outcome::Deadlock, last_event));
            }
            self.look_for_livelock();
        }
        match (self.scenario.until, self.progress.is_livelock) {
            (None, true) => Some((Outcome::Livelock, last_event)),
            (Some(until), true) if until > last_event + LONGEST_LIVELOCK => Some((Outcome::Livelock, last_event)),
            (Some(until), true) if next.time >= until => Some((Outcome::Livelock, until)),
            (Some(until), false) if next.time >= until => Some((Outcome::CutOff, until)),
            _ => None,
        }
    }

    /// Idle nodes cost money too, so a window with prices is replayed to its end. Zero if there is none.
    fn end_of_priced_window(&self) -> Millis {
        let has_prices = self.scenario.cluster.groups.iter().any(|group| group.price.is_some());
        let end = self.scenario.window.map(|window| window.to).filter(|&to| has_prices && to != Millis::NEVER);
        end.map_or(Millis::ZERO, |end| end.min(self.scenario.until.unwrap_or(end)))
    }

    /// Whether only heartbeats and rounds are left, and those have been idle for too long to matter.
    fn is_stuck(&mut self, next: Moment) -> bool {
        if next == Moment::NEVER {
            return true;
        }
        let quiet_since = if self.is_changeable { self.progress.last_movement } else { self.progress.last_event };
        if next.time <= quiet_since + self.longest_silence {
            return false;
        }
        let is_idle = if self.pace.skips() {
            self.next_on_agenda(Millis::NEVER) == Moment::NEVER
        } else {
            self.state.node_managers.running().all(|container| self.agenda.end(container) == Millis::NEVER)
                && self.runners.iter().all(|(_, runner)| runner.timer == Millis::NEVER)
        };
        is_idle
            && self.state.may_grant
            && self.lifetimes.is_empty()
            && !self.awaits_node_change()
            && !self.autoscaler.could_still_help(quiet_since)
            && next.time > self.refreshes.last_chance(self.autoscaler.last_chance(quiet_since)) + self.longest_silence
    }

    /// Interruptions never stop coming and free nothing that is stuck, so they count only where they are all that
    /// is left to see: among services.
    fn awaits_node_change(&self) -> bool {
        self.membership.next() != Moment::NEVER
            || self.failures.has_plans()
            || self.only_serves && self.failures.next() != Moment::NEVER
    }

    /// Many kills with no work done raise the suspicion. After as many again, it is a livelock unless some task has
    /// lived through that whole second spell, since such a task will finish some day.
    fn look_for_livelock(&mut self) {
        if self.progress.kills < SUSPICIOUS_KILLS + self.state.containers.len()
            || self.awaits_node_change()
            || !self.lifetimes.is_empty()
            || self.refreshes.last_chance(self.progress.last_work) > self.state.now()
        {
            return;
        }
        self.progress.kills = 0;
        let Some(since) = self.progress.suspected_since.replace(self.state.now()) else { return };
        let has_survivor = self.state.node_managers.running().any(|container| {
            let (ends, container) = (self.agenda.end(container), &self.state.containers[container]);
            let Some(runner) = self.runners.get(container.app) else { return false };
            // An AM that runs tasks inside its containers, or pauses, has a timer for their end.
            let is_timed = runner.timer != Millis::NEVER
                && (!container.is_master || self.state.apps[container.app].asks.is_empty());
            container.granted <= since && (ends != Millis::NEVER || is_timed)
        });
        self.progress.is_livelock = !has_survivor;
    }
}
