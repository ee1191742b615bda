//! An AM run alone, against a ResourceManager that grants at once all that there is room for.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::{AllocateRequest, AllocateResponse, Ended, Granted, Master, Next, Sleep};
use crate::base::{AppId, ContainerId, Millis, NodeId, Resources};
use crate::sim::state::{End, Lease};

/// More memory than any application asks for, and little enough to multiply.
const UNLIMITED_MB: i64 = 1 << 50;

/// More than any cluster runs at once. It bounds the memory that such a run takes.
const MOST_CONTAINERS: u32 = 1_000_000;

pub struct UncontendedRun {
    pub master: Box<dyn Master>,
    /// The memory that is free.
    pub room: i64,
    /// Containers go to each node in turn.
    pub nodes: u32,
    /// For the next heartbeat, but with the time of the last.
    pub response: AllocateResponse,
    /// What the AM did on the last heartbeat.
    pub request: AllocateRequest,
    /// The size and the count at each priority.
    outstanding: BTreeMap<i32, (Resources, u32)>,
    /// The memory and the tag of each container by number, until it ends.
    containers: Vec<Option<(i64, u32)>>,
    live: u32,
    ends: BinaryHeap<Reverse<(Millis, u32)>>,
}

impl UncontendedRun {
    pub fn new(master: Box<dyn Master>) -> Self {
        Self {
            master,
            room: UNLIMITED_MB,
            nodes: u32::MAX,
            response: AllocateResponse { scheduled_types: 1, ..AllocateResponse::default() },
            request: AllocateRequest::default(),
            outstanding: BTreeMap::new(),
            containers: Vec::new(),
            live: 0,
            ends: BinaryHeap::new(),
        }
    }

    /// When the AM finishes, if its first heartbeat is at `start`.
    pub fn finish_time(mut self, start: Millis) -> Millis {
        let mut now = start;
        while now != Millis::NEVER
            && let Next::Sleep(sleep) = self.heartbeat(now)
        {
            self.grant();
            now = self.wake_time(sleep);
        }
        now
    }

    pub fn heartbeat(&mut self, now: Millis) -> Next {
        while let Some(&Reverse((time, number))) = self.ends.peek().filter(|&&Reverse((time, _))| time <= now) {
            self.ends.pop();
            self.end(number, End::Finish, time);
        }
        (self.response.now, self.response.headroom) = (now, Resources::new(self.room, 0));
        self.request.starts.clear();
        self.request.releases.clear();
        self.request.requests.clear();
        self.request.local_requests.clear();
        self.request.notes.clear();
        let next = self.master.heartbeat(&self.response, &mut self.request);
        self.response.ended.clear();
        self.response.granted.clear();
        self.response.lost_nodes.clear();
        self.apply_request();
        next
    }

    /// The first heartbeat that brings a grant or an ended container, or that the AM asked for.
    pub fn wake_time(&self, sleep: Sleep) -> Millis {
        let now = self.response.now;
        let first_end = self.ends.peek().map_or(Millis::NEVER, |&Reverse((time, _))| time);
        let due =
            if self.response.granted.is_empty() { first_end.min(sleep.until.unwrap_or(Millis::NEVER)) } else { now };
        let beats = ((due - now).0 - 1).max(0) / sleep.interval.0 + 1;
        let on_grid = if due == Millis::NEVER { due } else { now + sleep.interval * beats };
        on_grid.min(sleep.alarm.map_or(Millis::NEVER, |alarm| alarm.max(now + Millis(1))))
    }

    /// Ends a container, unless it has ended.
    pub fn end(&mut self, number: u32, end: End, time: Millis) {
        if let Some((memory, tag)) = self.containers[number as usize].take() {
            self.room += memory;
            self.live -= 1;
            let ended = Ended { lease: lease(number), tag, end, time, noticed: None };
            self.response.ended.extend((end != End::Release).then_some(ended));
        }
    }

    fn apply_request(&mut self) {
        for start in &self.request.starts {
            self.containers[start.lease.number as usize].iter_mut().for_each(|(_, tag)| *tag = start.tag);
            self.ends.extend((start.ends != Millis::NEVER).then_some(Reverse((start.ends, start.lease.number))));
        }
        for place in 0..self.request.releases.len() {
            self.end(self.request.releases[place].number, End::Release, self.response.now);
        }
        let requests = self.request.requests.iter();
        self.outstanding.extend(requests.map(|request| (request.priority, (request.demand.size, request.count))));
    }

    pub fn grant(&mut self) {
        self.outstanding.retain(|&priority, &mut (size, ref mut count)| {
            while *count > 0 && size.memory() <= self.room && self.live < MOST_CONTAINERS {
                let number = self.containers.len() as u32;
                let node = NodeId(number % self.nodes);
                self.response.granted.push(Granted { lease: lease(number), priority, node, size });
                self.containers.push(Some((size.memory(), 0)));
                self.room -= size.memory();
                self.live += 1;
                *count -= 1;
            }
            *count > 0
        });
    }
}

fn lease(number: u32) -> Lease {
    Lease { app: AppId(0), number, container: ContainerId(number) }
}
