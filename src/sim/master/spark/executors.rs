//! A Spark application's executors, the tasks in their slots, and the shuffle output and cached blocks that they hold.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::sync::Arc;

use crate::base::{Millis, NodeId};
use crate::model::{CachedStage, Locality, ShuffleCleanup, Spark};
use crate::sim::master::dag::{Dag, Task};
use crate::sim::master::held::Held;
use crate::sim::master::unnoticed::Unnoticed;
use crate::sim::master::{AllocateRequest, Ended, Granted, LostNode};
use crate::sim::state::End;

#[derive(Clone)]
pub struct Executors {
    /// The heartbeat in progress, which is when the ResourceManager hears of a release.
    pub heartbeat_at: Millis,
    settings: Arc<Spark>,
    /// When the SparkContext was made, from which its periodic garbage collections count.
    began: Millis,
    held: Held<Executor>,
    registered: u32,
    /// Those on dead nodes, which are not replaced before they are missed.
    silent: Unnoticed<()>,
    /// When a task ends in an executor, or without a task when the executor registers.
    timers: BinaryHeap<Reverse<(Millis, u32, Option<Task>)>>,
    /// Those with a free slot, by the number of their tasks, so that tasks are spread evenly.
    open: BTreeSet<(usize, u32)>,
    /// Those that could be given back, by the time at which they will have been idle too long.
    spare: BTreeSet<(Millis, u32)>,
}

#[derive(Clone, Default)]
struct Executor {
    is_registered: bool,
    tasks: Vec<Task>,
    idle_since: Millis,
    /// Finished tasks whose output would be lost with it, and is still needed.
    outputs: Vec<Task>,
    /// When the driver forgets the output that it holds and that is no longer needed.
    shuffle_cleaned: Millis,
    /// The stages that it has cached blocks of.
    caches: Vec<CachedStage>,
}

impl Executors {
    pub fn new(settings: &Arc<Spark>, began: Millis) -> Self {
        Self {
            heartbeat_at: Millis::ZERO,
            settings: Arc::clone(settings),
            began,
            held: Held::default(),
            registered: 0,
            silent: Unnoticed::new(),
            timers: BinaryHeap::new(),
            open: BTreeSet::new(),
            spare: BTreeSet::new(),
        }
    }

    /// As far as the driver knows.
    pub fn len(&self) -> u32 {
        self.held.len() + self.silent.iter().len() as u32
    }

    pub fn registered(&self) -> u32 {
        self.registered
    }

    /// The node of each.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.held.tags().map(|tag| self.held.grant(tag).node)
    }

    pub fn launch(&mut self, granted: Granted, ready: Millis, request: &mut AllocateRequest) {
        let executor = Executor { idle_since: ready, ..Executor::default() };
        let tag = self.held.start(granted, executor, Millis::NEVER, request);
        self.timers.push(Reverse((ready, tag, None)));
    }

    pub fn next_event(&self, target: u32) -> Millis {
        let timer = self.timers.peek().map_or(Millis::NEVER, |&Reverse((time, ..))| time);
        timer.min(self.silent.next()).min(self.next_removal(target).map_or(Millis::NEVER, |(time, _)| time))
    }

    /// Registers the executors and finishes the tasks that are due by `now`.
    pub fn act(&mut self, now: Millis, mut dag: Option<&mut Dag>) {
        while self.silent.notice(now).is_some() {}
        while let Some(&Reverse((time, tag, task))) = self.timers.peek()
            && time <= now
        {
            self.timers.pop();
            match (task, &mut dag) {
                (Some(task), Some(dag)) => self.finish(tag, task, dag, now),
                _ => {
                    self.held[tag].is_registered = true;
                    self.registered += 1;
                    self.list(tag);
                }
            }
        }
    }

    pub fn start_tasks(&mut self, dag: &mut Dag, now: Millis, request: &mut AllocateRequest) {
        while let (Some(stage), Some(&(_, tag))) = ({ dag.backlog().min() }, self.open.first())
            && let Some(task) = dag.take(stage, self.held.grant(tag).node, Locality::Any)
        {
            self.end_idle_spell(tag, now, request);
            self.unlist(tag);
            self.held[tag].tasks.push(task);
            self.timers.push(Reverse((now + dag.duration(task), tag, Some(task))));
            self.list(tag);
        }
    }

    /// Under dynamic allocation, gives back those that have been idle too long, down to the target.
    pub fn remove_idle(&mut self, target: u32, now: Millis, request: &mut AllocateRequest) {
        while let Some((_, tag)) = self.next_removal(target).filter(|&(time, _)| time <= now) {
            self.release(tag, request);
        }
    }

    /// The SparkContext has stopped, and its AM goes on.
    pub fn release_all(&mut self, request: &mut AllocateRequest) {
        self.timers.clear();
        for tag in self.held.tags().collect::<Vec<_>>() {
            self.release(tag, request);
        }
    }

    fn release(&mut self, tag: u32, request: &mut AllocateRequest) {
        self.end_idle_spell(tag, self.heartbeat_at, request);
        self.unlist(tag);
        self.registered -= u32::from(self.held.release(tag, request).is_registered);
    }

    pub fn lose(&mut self, ended: &Ended, dag: Option<&mut Dag>, request: &mut AllocateRequest) {
        if self.held.holds(ended) {
            self.timers.retain(|&Reverse((_, tag, _))| tag != ended.tag);
            ended.noticed.into_iter().for_each(|noticed| self.silent.add((), noticed));
            let node = LostNode { node: self.held.grant(ended.tag).node, noticed: ended.noticed };
            self.write_off(ended.tag, ended.time, (ended.end == End::Lose).then_some(node), dag, request);
        }
    }

    /// They all go with the AM.
    pub fn abandon(&mut self, now: Millis, mut dag: Option<&mut Dag>, request: &mut AllocateRequest) {
        self.timers.clear();
        self.silent = Unnoticed::new();
        for tag in self.held.tags().collect::<Vec<_>>() {
            self.write_off(tag, now, None, dag.as_deref_mut(), request);
        }
    }

    /// Its running tasks start again, and so do those whose output it held.
    fn write_off(
        &mut self,
        tag: u32,
        now: Millis,
        with: Option<LostNode>,
        dag: Option<&mut Dag>,
        request: &mut AllocateRequest,
    ) {
        self.end_idle_spell(tag, now, request);
        self.unlist(tag);
        let executor = self.held.remove(tag);
        self.registered -= u32::from(executor.is_registered);
        if let Some(dag) = dag {
            executor.tasks.into_iter().for_each(|task| dag.lose(task, with.and_then(|node| node.noticed)));
            executor.outputs.into_iter().for_each(|task| dag.redo(task, with));
        }
    }

    fn finish(&mut self, tag: u32, task: Task, dag: &mut Dag, now: Millis) {
        self.unlist(tag);
        let node = self.held.grant(tag).node;
        let executor = &mut self.held[tag];
        executor.tasks.retain(|&other| other != task);
        executor.idle_since = now;
        let Spark { shuffle_service, result_stages, cached_stages, .. } = &*self.settings;
        let writes_shuffle = result_stages.binary_search(&task.stage).is_err();
        let completes_stage = dag.finish(task, writes_shuffle.then_some(node), now);
        if !shuffle_service && writes_shuffle && dag.is_output_needed(task.stage) {
            executor.outputs.push(task);
        }
        let first = cached_stages.partition_point(|cached| cached.stage < task.stage);
        for cached in cached_stages[first..].iter().take_while(|cached| cached.stage == task.stage) {
            if !executor.caches.contains(cached) {
                executor.caches.push(*cached);
            }
        }
        let may_hold_data = !shuffle_service || !cached_stages.is_empty();
        self.list(tag);
        if completes_stage && may_hold_data {
            self.drop_unneeded_data(dag, now);
        }
    }

    fn drop_unneeded_data(&mut self, dag: &Dag, now: Millis) {
        let cleaned = match self.settings.dynamic.map(|dynamic| dynamic.shuffle_cleanup) {
            Some(ShuffleCleanup::Every(interval)) => self.began + interval * ((now - self.began).0 / interval.0 + 1),
            Some(ShuffleCleanup::After(life)) => now + life,
            None => now,
        };
        for tag in self.held.tags().collect::<Vec<_>>() {
            self.unlist(tag);
            let executor = &mut self.held[tag];
            let outputs = executor.outputs.len();
            executor.outputs.retain(|output| dag.is_output_needed(output.stage));
            if executor.outputs.len() < outputs {
                executor.shuffle_cleaned = cleaned;
            }
            executor.caches.retain(|cached| !cached.dropped_after.is_some_and(|stage| dag.is_complete(stage)));
            self.list(tag);
        }
    }

    /// When an idle executor may go: after the longest of the timeouts for what it holds (`ExecutorMonitor`).
    fn timeout(&self, executor: &Executor) -> Millis {
        let Some(dynamic) = &self.settings.dynamic else { return Millis::NEVER };
        let for_cache = if executor.caches.is_empty() { Millis::ZERO } else { dynamic.cached_idle_timeout };
        let for_shuffle = executor.shuffle_cleaned.min(executor.idle_since + dynamic.shuffle_idle_timeout);
        for_shuffle.max(executor.idle_since + dynamic.idle_timeout.max(for_cache))
    }

    fn next_removal(&self, target: u32) -> Option<(Millis, u32)> {
        self.spare.first().copied().filter(|_| self.registered > target)
    }

    fn end_idle_spell(&self, tag: u32, now: Millis, request: &mut AllocateRequest) {
        if self.held[tag].tasks.is_empty() {
            self.held.note_idle(tag, self.held[tag].idle_since, now, request);
        }
    }

    fn list(&mut self, tag: u32) {
        let executor = &self.held[tag];
        if executor.is_registered && executor.tasks.len() < self.settings.slots as usize {
            self.open.insert((executor.tasks.len(), tag));
            if executor.tasks.is_empty() && executor.outputs.is_empty() {
                self.spare.insert((self.timeout(executor), tag));
            }
        }
    }

    fn unlist(&mut self, tag: u32) {
        let executor = &self.held[tag];
        self.open.remove(&(executor.tasks.len(), tag));
        self.spare.remove(&(self.timeout(executor), tag));
    }
}
