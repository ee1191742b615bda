//! What the ResourceManager's log lines tell of one application.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Outcome;
use crate::base::{Millis, Order};
use crate::model::is_named;
use crate::trace::TracedDemand;

/// A new container is put in its place at once if no more than so many must make way for it.
const MOST_MOVED: usize = 64;

/// Times are the log's, whose zone may be unknown.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    pub user: Option<Arc<str>>,
    /// The queue on the submission's line. Placement rules may yet send the application elsewhere.
    pub asked_queue: Option<Arc<str>>,
    /// The queue on the scheduler's own lines. The Capacity Scheduler writes only the last part of its path.
    pub scheduled_queue: Option<Arc<str>>,
    /// The node label on the submission's line.
    pub label: Option<Arc<str>>,
    pub submitted: Option<Millis>,
    /// The first heartbeat of its first AM.
    pub registered: Option<Millis>,
    pub end: Option<(Millis, Outcome)>,
    /// What the scheduler's own lines say of its grants' locality.
    pub has_local_grant: bool,
    pub off_switch_grants: u32,
    /// In order of id.
    pub containers: Vec<Container>,
    /// Those of an older file that is read after a newer one, by id, until [`Audit::finish`].
    older: BTreeMap<(u16, u32), Container>,
}

impl Audit {
    /// The queue that it ran in, by its full path where a line gives that.
    pub fn queue(&self) -> Option<&Arc<str>> {
        let (Some(asked), Some(scheduled)) = (&self.asked_queue, &self.scheduled_queue) else {
            return self.scheduled_queue.as_ref().or(self.asked_queue.as_ref());
        };
        Some(if is_named(asked, scheduled) { asked } else { scheduled })
    }

    /// The containers of its tasks, without the grants that it gave back unused.
    pub fn used_tasks(&self) -> impl Iterator<Item = &Container> {
        self.tasks().filter(|task| !task.is_surplus())
    }

    /// Whether its tasks asked for hosts, if the log shows that. The AM's own container never does.
    pub fn names_hosts(&self) -> Option<bool> {
        (self.has_local_grant || self.off_switch_grants > 1).then_some(self.has_local_grant)
    }

    /// An AM inside YARN is granted a container before it registers. One outside registers first.
    pub fn is_unmanaged(&self) -> bool {
        let follows = |registered, container: &Container| {
            container.attempt == 1 && container.granted > registered && container.granted != Millis::NEVER
        };
        self.submitted.is_some()
            && !self.containers.is_empty()
            && self.registered.is_some_and(|time| self.containers.iter().all(|container| follows(time, container)))
    }

    /// Whether the logs hold the grant of every container, from the first on.
    pub fn has_start(&self) -> bool {
        let begins = |first: &Container| self.submitted.is_some() || (first.attempt == 1 && first.is_numbered_first());
        self.containers.first().is_some_and(begins) && self.containers.iter().all(|each| each.granted != Millis::NEVER)
    }

    /// When it gave up its last container, if the logs hold the release of every one.
    pub fn last_release(&self) -> Option<Millis> {
        self.containers.iter().map(|container| container.released).max().filter(|&last| last != Millis::NEVER)
    }

    /// Each attempt's AM, if the logs hold it, and its other containers.
    pub fn attempts(&self) -> impl Iterator<Item = (Option<&Container>, &[Container])> {
        let is_managed = !self.is_unmanaged();
        self.containers.chunk_by(|one, next| one.attempt == next.attempt).map(move |attempt| {
            // Reservations use up numbers, so the first grant is the AM's even if it is not number 1.
            let has_master = is_managed && (self.submitted.is_some() || attempt[0].is_numbered_first());
            (attempt.first().filter(|_| has_master), &attempt[usize::from(has_master)..])
        })
    }

    /// Every container but the AMs'.
    pub fn tasks(&self) -> impl Iterator<Item = &Container> {
        self.attempts().flat_map(|(_, tasks)| tasks)
    }

    /// The container with this id, which is added if it is new.
    pub fn container(&mut self, attempt: u16, number: u32) -> &mut Container {
        let (granted, released) = (Millis::NEVER, Millis::NEVER);
        let new = || Container { attempt, number, granted, released, is_returned: false, size: None };
        match self.containers.binary_search_by_key(&(attempt, number), Container::id) {
            Ok(index) => &mut self.containers[index],
            Err(index) if self.containers.len() - index > MOST_MOVED => {
                self.older.entry((attempt, number)).or_insert_with(new)
            }
            Err(index) => {
                self.containers.insert(index, new());
                &mut self.containers[index]
            }
        }
    }

    /// Completes `containers`, once every log has been read.
    pub fn finish(&mut self) {
        if !self.older.is_empty() {
            self.containers.extend(std::mem::take(&mut self.older).into_values());
            self.containers.order_by_key(Container::id);
        }
    }
}

/// A time that is not in the logs is `NEVER`. A log has millions of these, and an `Option` would make each larger.
#[derive(Clone, Debug)]
pub struct Container {
    pub attempt: u16,
    pub number: u32,
    pub granted: Millis,
    pub released: Millis,
    /// Whether the AM gave it back, as against its process ending on the node.
    pub is_returned: bool,
    /// Its `label` is the partition of the node that it ran on, which it need not have asked for.
    pub size: Option<Arc<TracedDemand>>,
}

impl Container {
    /// Numbers begin again when the ResourceManager restarts, so `number` has the epoch above these bits.
    pub const NUMBER_BITS: u32 = 24;

    fn id(&self) -> (u16, u32) {
        (self.attempt, self.number)
    }

    /// An AM sends its next request before it reads its new grants, so it is granted more containers than it needs. It
    /// returns those within two heartbeats, of 3 s in Spark, which is sooner than any framework gives up one that it has used.
    pub fn is_surplus(&self) -> bool {
        self.is_returned && self.granted != Millis::NEVER && self.released - self.granted < Millis::seconds(7)
    }

    /// The first container of an attempt is its AM's.
    pub fn is_numbered_first(&self) -> bool {
        self.number % (1 << Self::NUMBER_BITS) == 1
    }
}
