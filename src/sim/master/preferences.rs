//! The hosts that an AM's waiting tasks prefer at one priority, counted as `AMRMClient` counts them.

use rustc_hash::FxHashMap;

use super::{AllocateRequest, LocalRequest};
use crate::base::NodeId;
use crate::model::{Location, Topology};

/// Each task that is asked for counts once for each of its hosts, and once for each of their racks.
#[derive(Clone, Debug, Default)]
pub struct Preferences {
    places: FxHashMap<Location, u32>,
    locations: Vec<Wanted>,
    /// The places in `locations` whose counts have been touched since they were last sent.
    unsent: Vec<u32>,
    /// By task number.
    tasks: Vec<Task>,
    links: Vec<Link>,
}

#[derive(Clone, Copy, Debug)]
struct Wanted {
    location: Location,
    count: u32,
    is_unsent: bool,
    /// The ends of a list in `links` of the tasks that prefer it, the lowest first. A task that has been withdrawn
    /// stays in the list until a search comes to it.
    first: u32,
    last: u32,
}

/// A task's links are next to each other.
#[derive(Clone, Copy, Debug, Default)]
struct Task {
    first_link: u32,
    links: u16,
    is_asked: bool,
}

/// One task's wish for one location.
#[derive(Clone, Copy, Debug)]
struct Link {
    task: u32,
    place: u32,
    next: u32,
}

const END: u32 = u32::MAX;

impl Preferences {
    /// Asks for a task that is not asked for yet. Each time that it is asked for, it must name the same `hosts`.
    pub fn add(&mut self, task: u32, hosts: &[NodeId], topology: &Topology) {
        let first_link = self.links.len();
        for (index, &host) in hosts.iter().enumerate() {
            self.link(task, Location::Host(host));
            let rack = topology.rack(host);
            if hosts[..index].iter().all(|&other| topology.rack(other) != rack) {
                self.link(task, Location::Rack(rack));
            }
        }
        if self.tasks.len() <= task as usize {
            self.tasks.resize(task as usize + 1, Task::default());
        }
        let links = (self.links.len() - first_link) as u16;
        self.tasks[task as usize] = Task { first_link: first_link as u32, links, is_asked: true };
    }

    /// Stops asking for a task, because it has started or is no longer wanted. It need not have been asked for.
    pub fn withdraw(&mut self, task: u32) {
        let Some(task) = self.tasks.get_mut(task as usize).filter(|task| task.is_asked) else { return };
        task.is_asked = false;
        for link in &self.links[task.first_link as usize..][..task.links.into()] {
            let wanted = &mut self.locations[link.place as usize];
            wanted.count -= 1;
            if !std::mem::replace(&mut wanted.is_unsent, true) {
                self.unsent.push(link.place);
            }
        }
    }

    pub fn is_asked(&self, task: u32) -> bool {
        self.tasks.get(task as usize).is_some_and(|task| task.is_asked)
    }

    /// The lowest task asked for that prefers this host or rack.
    pub fn task_for(&mut self, location: Location) -> Option<u32> {
        let wanted = &mut self.locations[*self.places.get(&location)? as usize];
        while wanted.count > 0 {
            let link = self.links[wanted.first as usize];
            if self.tasks[link.task as usize].is_asked {
                return Some(link.task);
            }
            wanted.first = link.next;
        }
        None
    }

    /// Sends every count that has been touched since the last call, even one that is now 0.
    pub fn send(&mut self, priority: i32, request: &mut AllocateRequest) {
        request.local_requests.extend(self.unsent.drain(..).map(|place| {
            let wanted = &mut self.locations[place as usize];
            wanted.is_unsent = false;
            LocalRequest { priority, location: wanted.location, count: wanted.count }
        }));
    }

    #[inline(always)]
    fn link(&mut self, task: u32, location: Location) {
        let place = *self.places.entry(location).or_insert_with(|| {
            self.locations.push(Wanted { location, count: 0, is_unsent: false, first: END, last: END });
            self.locations.len() as u32 - 1
        });
        let (wanted, new) = (&mut self.locations[place as usize], self.links.len() as u32);
        let mut next = END;
        if wanted.count == 0 {
            (wanted.first, wanted.last) = (new, new);
        } else if self.links[wanted.last as usize].task <= task {
            self.links[wanted.last as usize].next = new;
            wanted.last = new;
        } else if self.links[wanted.first as usize].task > task {
            next = std::mem::replace(&mut wanted.first, new);
        } else {
            let mut before = wanted.first as usize;
            while self.links[self.links[before].next as usize].task <= task {
                before = self.links[before].next as usize;
            }
            next = std::mem::replace(&mut self.links[before].next, new);
        }
        self.links.push(Link { task, place, next });
        wanted.count += 1;
        if !std::mem::replace(&mut wanted.is_unsent, true) {
            self.unsent.push(place);
        }
    }
}
