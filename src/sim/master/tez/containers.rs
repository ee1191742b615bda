//! The containers of a Tez AM (`DagAwareYarnTaskScheduler`): each runs one task after another, and is kept a while
//! when there is none.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::sync::Arc;

use crate::base::{Distribution, Draw, Millis, Order};
use crate::model::{Demand, Locality, Tez};
use crate::sim::master::dag::{Dag, Task};
use crate::sim::master::held::Held;
use crate::sim::master::{AllocateRequest, Ended, Granted};

#[derive(Clone)]
pub struct Containers {
    /// The heartbeat in progress, which is when the ResourceManager hears of a release.
    pub heartbeat_at: Millis,
    settings: Arc<Tez>,
    draw: Draw,
    start_delay: Millis,
    held: Held<Container>,
    /// A time and a tag. One that is not its container's `due` has been overtaken.
    timers: BinaryHeap<Reverse<(Millis, u32)>>,
    idle: BTreeSet<u32>,
    /// Those whose task holds its container while it waits for its inputs.
    unfed: BTreeSet<u32>,
    /// When a DAG came in, until its tasks have been offered the idle containers.
    offer: Millis,
    /// Whether containers have come or gone since those to keep were chosen.
    is_choice_stale: bool,
}

#[derive(Clone)]
struct Container {
    label: Option<Arc<str>>,
    /// When its process is up.
    ready: Millis,
    task: Option<Task>,
    /// When it took that task, or finished its last.
    since: Millis,
    /// When its task ends, its idle time is up, or it may look further for a task.
    due: Millis,
    /// How far from its input a task may be, for the container to take it.
    level: Locality,
    /// Whether it is one of the minimum that a session holds.
    is_kept: bool,
}

impl Containers {
    pub fn new(settings: &Arc<Tez>, draw: Draw, start_delay: Millis) -> Self {
        Self {
            heartbeat_at: Millis::ZERO,
            settings: Arc::clone(settings),
            draw: draw.with_name("idle"),
            start_delay,
            held: Held::default(),
            timers: BinaryHeap::new(),
            idle: BTreeSet::new(),
            unfed: BTreeSet::new(),
            offer: Millis::NEVER,
            is_choice_stale: false,
        }
    }

    pub fn offer_tasks_at(&mut self, time: Millis) {
        self.offer = time;
    }

    pub fn next_event(&mut self) -> Millis {
        self.next_timer().map_or(Millis::NEVER, |(time, _)| time).min(self.offer)
    }

    fn next_timer(&mut self) -> Option<(Millis, u32)> {
        while let Some(&Reverse((time, tag))) = self.timers.peek() {
            if self.held.get(tag).is_some_and(|container| container.due == time) {
                return Some((time, tag));
            }
            self.timers.pop();
        }
        None
    }

    /// Does one thing that is due at `now`: a task's end, a wider search, an idle timeout, or the start of new tasks.
    pub fn act(&mut self, now: Millis, dag: Option<&mut Dag>, request: &mut AllocateRequest) {
        let due = self.next_timer().filter(|&(time, _)| time <= now).map(|(_, tag)| (tag, self.held[tag].task));
        match (due, dag) {
            (Some((tag, Some(task))), Some(dag)) => self.finish(tag, task, dag, now, request),
            (Some((tag, _)), _) if self.idle.contains(&tag) => self.expire(tag, now, request),
            (Some((tag, _)), Some(dag)) => {
                let level = &mut self.held[tag].level;
                *level = if *level == Locality::Node { Locality::Rack } else { Locality::Any };
                self.reuse(tag, dag, now, request);
            }
            (Some((tag, _)), None) => self.rest(tag, now),
            (None, dag) => {
                self.offer = Millis::NEVER;
                if let Some(dag) = dag {
                    dag.run_timers(now);
                    self.use_idle(dag, now, request);
                }
            }
        }
    }

    /// A new container takes a task of the stage that asked for it, if one's input is this near. At the last level it
    /// otherwise goes back. Returns whether it has been dealt with.
    pub fn add(
        &mut self,
        granted: Granted,
        level: Locality,
        asked: &Demand,
        dag: &mut Dag,
        request: &mut AllocateRequest,
    ) -> bool {
        let own = dag.stage_at(granted.priority).filter(|&stage| dag.stage(stage).demand == *asked);
        let task = own.and_then(|stage| dag.take(stage, granted.node, level));
        if task.is_none() && level != Locality::Any {
            return false;
        }
        if task.is_none() && !(self.settings.reuses_new_containers && self.settings.reuses_containers) {
            request.releases.push(granted.lease);
            return true;
        }
        let now = self.heartbeat_at;
        let container = Container {
            label: asked.label.clone(),
            ready: now + self.start_delay,
            task: None,
            since: now,
            due: Millis::NEVER,
            level: Locality::Node,
            is_kept: false,
        };
        let tag = self.held.start(granted, container, Millis::NEVER, request);
        self.is_choice_stale = true;
        match task {
            Some(task) => self.assign(tag, task, dag, now, request),
            None => self.reuse(tag, dag, now, request),
        }
        true
    }

    pub fn lose(&mut self, ended: &Ended, dag: Option<&mut Dag>, request: &mut AllocateRequest) {
        if self.held.holds(ended) {
            let task = self.forget(ended.tag, ended.time, request);
            self.held.remove(ended.tag);
            if let (Some(task), Some(dag)) = (task, dag) {
                dag.lose(task, ended.noticed);
                self.use_idle(dag, ended.time, request);
            }
        }
    }

    /// They all go with the AM.
    pub fn abandon(&mut self, now: Millis, mut dag: Option<&mut Dag>, request: &mut AllocateRequest) {
        for tag in self.held.tags().collect::<Vec<_>>() {
            if let (Some(task), Some(dag)) = (self.forget(tag, now, request), &mut dag) {
                dag.kill(task);
            }
            self.held.remove(tag);
        }
    }

    /// The containers whose tasks wait for tasks that have no container, the latest to start first.
    pub fn downstream_of_backlog(&self, dag: &Dag) -> Vec<u32> {
        if self.unfed.is_empty() {
            return Vec::new();
        }
        let behind = dag.behind_backlog();
        let is_behind = |&tag: &u32| self.held[tag].task.is_some_and(|task| behind[task.stage]);
        let mut tags: Vec<_> = self.unfed.iter().copied().filter(is_behind).collect();
        tags.order_by_key(|&tag| Reverse((self.held[tag].since, self.held.grant(tag).lease)));
        tags
    }

    /// Kills tasks and gives back their containers, in order, until that much memory is free.
    pub fn evict(&mut self, tags: &[u32], mut memory: i64, dag: &mut Dag, request: &mut AllocateRequest) {
        for &tag in tags {
            memory -= self.held.grant(tag).size.memory();
            self.release(tag, request).into_iter().for_each(|task| dag.kill(task));
            if memory <= 0 {
                break;
            }
        }
    }

    fn finish(&mut self, tag: u32, task: Task, dag: &mut Dag, now: Millis, request: &mut AllocateRequest) {
        let container = &mut self.held[tag];
        (container.task, container.since, container.due) = (None, now, Millis::NEVER);
        if dag.finish(task, Some(self.held.grant(tag).node), now) {
            for tag in std::mem::take(&mut self.unfed) {
                self.run(tag, dag, now);
            }
        }
        if self.settings.reuses_containers {
            self.reuse(tag, dag, now, request);
            self.use_idle(dag, now, request);
        } else {
            self.release(tag, request);
        }
    }

    fn use_idle(&mut self, dag: &mut Dag, now: Millis, request: &mut AllocateRequest) {
        while dag.backlog().next().is_some()
            && let Some(tag) = self.idle.pop_first()
        {
            self.reuse(tag, dag, now, request);
        }
    }

    /// A free container takes a waiting task, and idles if there is none. If those that wait have their input elsewhere,
    /// it looks further a moment later. It goes back when it may look no further.
    fn reuse(&mut self, tag: u32, dag: &mut Dag, now: Millis, request: &mut AllocateRequest) {
        let Some(first) = dag.backlog().next() else { return self.rest(tag, now) };
        let (&Granted { size, node, .. }, container) = (self.held.grant(tag), &self.held[tag]);
        let take = |dag: &mut Dag, stage: usize| {
            let demand = &dag.stage(stage).demand;
            let mut wanted = demand.size;
            // A scheduler that looks at memory alone grants one vcore, whatever was asked for.
            wanted[1] = wanted[1].min(size.vcores());
            let suits = wanted.fits_in(size) && demand.label == container.label;
            suits.then(|| dag.take(stage, node, container.level)).flatten()
        };
        let task = take(dag, first).or_else(|| {
            let others: Vec<_> = dag.backlog().skip(1).collect();
            let behind = if others.is_empty() { Vec::new() } else { dag.behind_backlog() };
            others.into_iter().filter(|&stage| !behind[stage]).find_map(|stage| take(dag, stage))
        });
        let may_look_further = container.level < self.settings.furthest_reuse;
        match task {
            Some(task) => self.assign(tag, task, dag, now, request),
            None if may_look_further && dag.backlog().any(|stage| dag.prefers_hosts(stage)) => {
                self.set_timer(tag, now + self.settings.reuse_delay);
            }
            None => _ = self.release(tag, request),
        }
    }

    fn assign(&mut self, tag: u32, task: Task, dag: &Dag, now: Millis, request: &mut AllocateRequest) {
        self.held.note_idle(tag, self.held[tag].since, now, request);
        let container = &mut self.held[tag];
        (container.task, container.since, container.due) = (Some(task), now, Millis::NEVER);
        container.level = Locality::Node;
        self.run(tag, dag, now);
    }

    fn run(&mut self, tag: u32, dag: &Dag, now: Millis) {
        let container = &self.held[tag];
        match container.task.filter(|task| dag.is_fed(task.stage)) {
            Some(task) => self.set_timer(tag, container.ready.max(now) + dag.duration(task)),
            None => _ = self.unfed.insert(tag),
        }
    }

    /// Each idle spell has a timeout of its own.
    fn rest(&mut self, tag: u32, now: Millis) {
        self.idle.insert(tag);
        (self.held[tag].due, self.held[tag].level) = (Millis::NEVER, Locality::Node);
        let (least, most) = self.settings.idle_timeout;
        if least != Millis::NEVER {
            let draw = self.draw.with(self.held.grant(tag).lease.number.into()).with(now.0 as u64);
            let timeout = Distribution::Uniform { low: least.0 as f64, high: most.0 as f64 }.sample(draw);
            self.set_timer(tag, now + Millis(timeout as i64));
        }
    }

    fn set_timer(&mut self, tag: u32, time: Millis) {
        self.held[tag].due = time;
        self.timers.push(Reverse((time, tag)));
    }

    fn expire(&mut self, tag: u32, now: Millis, request: &mut AllocateRequest) {
        if self.settings.minimum_held > 0 && self.is_choice_stale {
            self.choose_those_to_keep(now);
        }
        self.held[tag].due = Millis::NEVER;
        if !self.held[tag].is_kept {
            self.release(tag, request);
            self.is_choice_stale = false;
        }
    }

    /// Takes one from each node in turn. Any that was kept and no longer is has overstayed its timeout.
    fn choose_those_to_keep(&mut self, now: Millis) {
        let mut tags: Vec<_> = self.held.tags().collect();
        tags.order_by_key(|&tag| !self.held[tag].is_kept);
        let mut on_node = BTreeMap::new();
        let mut turn = |node| *on_node.entry(node).and_modify(|count| *count += 1).or_insert(0u32);
        let mut turns: Vec<_> = tags.into_iter().map(|tag| (turn(self.held.grant(tag).node), tag)).collect();
        turns.order_by_key(|&(turn, _)| turn);
        for (place, (_, tag)) in (0..).zip(turns) {
            let container = &mut self.held[tag];
            container.is_kept = place < self.settings.minimum_held;
            if !container.is_kept && container.task.is_none() && container.due == Millis::NEVER {
                self.set_timer(tag, now);
            }
        }
        self.is_choice_stale = false;
    }

    fn release(&mut self, tag: u32, request: &mut AllocateRequest) -> Option<Task> {
        self.forget(tag, self.heartbeat_at, request);
        self.held.release(tag, request).task
    }

    /// Closes the record of a container that is going, and returns its task.
    fn forget(&mut self, tag: u32, time: Millis, request: &mut AllocateRequest) -> Option<Task> {
        self.idle.remove(&tag);
        self.unfed.remove(&tag);
        self.is_choice_stale = true;
        let container = &self.held[tag];
        if container.task.is_none() {
            self.held.note_idle(tag, container.since, time, request);
        }
        container.task
    }
}
