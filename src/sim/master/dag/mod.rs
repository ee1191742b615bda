//! Which tasks of an application may start, given those that have finished.

mod losses;

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::task_hosts::{Input, TaskHosts};
use super::unnoticed::Unnoticed;
use super::{AllocateRequest, LostNode, Note};
use crate::base::{Millis, NodeId, Order};
use crate::model::{AppSpec, Framework, Locality, SlowStart, Stage};

#[derive(Clone)]
pub struct Dag {
    spec: AppSpec,
    slow_start: SlowStart,
    /// Only if some task asks for the hosts of its input.
    input: Option<Input>,
    vertices: Vec<Vertex>,
    /// The stages in order of priority.
    ranking: Vec<usize>,
    /// The ranks of the stages that have a task waiting.
    backlog: BTreeSet<usize>,
    pauses: BinaryHeap<Reverse<(Millis, usize)>>,
    /// The latest time that it has been told.
    clock: Millis,
    /// These are neither waiting, running nor finished.
    unnoticed: Unnoticed<Task>,
    /// Of the finished tasks that run again, until they have been passed on.
    notes: Vec<Note>,
    /// Whether a failed node has ever taken any output with it.
    has_lost_output: bool,
    incomplete: usize,
    waiting: u64,
    running: u64,
    finished: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Task {
    pub stage: usize,
    pub index: u32,
}

#[derive(Clone, Default)]
struct Vertex {
    inputs: Vec<usize>,
    consumers: Vec<usize>,
    rank: usize,
    /// How many tasks its inputs allow to have started. For a pause, 1 once it has begun.
    released: u32,
    /// How many have started at least once.
    started: u32,
    /// The last is the first to start.
    retries: Vec<u32>,
    /// How many at the end of `retries` are MapReduce's tasks from a lost node.
    urgent: u32,
    /// The node that holds each finished task's output, if another stage reads it.
    outputs: Vec<Option<NodeId>>,
    /// The finished tasks whose output is gone and has not been needed since.
    lost_outputs: Vec<(u32, LostNode)>,
    hosts: Option<Box<TaskHosts>>,
    waiting: u32,
    running: u32,
    finished: u32,
    is_complete: bool,
}

impl Dag {
    /// No task starts before its inputs are complete.
    pub const AFTER_INPUTS: SlowStart = SlowStart { first: 1.0, last: 1.0 };
    /// Only a pause holds tasks back.
    pub const AT_ONCE: SlowStart = SlowStart { first: 0.0, last: 0.0 };

    /// With an `input`, the tasks of each stage that has `replicas` ask for their hosts.
    pub fn begin(spec: &AppSpec, slow_start: SlowStart, input: Option<Input>, now: Millis) -> Self {
        let (mut vertices, ranking) = link(&spec.plan.stages);
        for (index, stage) in spec.plan.stages.iter().enumerate().filter(|(_, stage)| stage.replicas > 0) {
            vertices[index].hosts = input.clone().map(|input| Box::new(TaskHosts::new(input, index, stage.replicas)));
        }
        let mut dag = Self {
            spec: spec.clone(),
            slow_start,
            input: input.filter(|_| vertices.iter().any(|vertex| vertex.hosts.is_some())),
            incomplete: vertices.len(),
            vertices,
            ranking,
            backlog: BTreeSet::new(),
            pauses: BinaryHeap::new(),
            clock: now,
            unnoticed: Unnoticed::new(),
            notes: Vec::new(),
            has_lost_output: false,
            waiting: 0,
            running: 0,
            finished: 0,
        };
        (0..dag.vertices.len()).for_each(|stage| dag.release(stage, now));
        dag
    }

    /// The same work with none of it done.
    pub fn begin_again(&self, now: Millis) -> Self {
        Self::begin(&self.spec, self.slow_start, self.input.clone(), now)
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn stage(&self, stage: usize) -> &Stage {
        &self.spec.plan.stages[stage]
    }

    pub fn duration(&self, task: Task) -> Millis {
        self.spec.duration(task.stage, task.index)
    }

    /// The stages that have a task waiting, the nearest to the sources first.
    pub fn backlog(&self) -> impl Iterator<Item = usize> {
        self.backlog.iter().map(|&rank| self.ranking[rank])
    }

    /// A stage's place in that order, from 1.
    pub fn priority(&self, stage: usize) -> i32 {
        self.vertices[stage].rank as i32 + 1
    }

    pub fn stage_at(&self, priority: i32) -> Option<usize> {
        self.ranking.get(priority as usize - 1).copied()
    }

    pub fn names_hosts(&self) -> bool {
        self.input.is_some()
    }

    pub fn prefers_hosts(&self, stage: usize) -> bool {
        self.vertices[stage].hosts.is_some()
    }

    /// Sends the counts for a stage's hosts that have changed.
    pub fn send_hosts(&mut self, stage: usize, priority: i32, request: &mut AllocateRequest) {
        self.vertices[stage].hosts.iter_mut().for_each(|hosts| hosts.send(priority, request));
    }

    /// A new AM goes on with it, and has to name every host again.
    pub fn begin_attempt(&mut self) {
        self.vertices.iter_mut().flat_map(|vertex| &mut vertex.hosts).for_each(|hosts| hosts.begin_attempt());
    }

    /// Tasks that would start now if they had a container.
    pub fn waiting(&self, stage: usize) -> u32 {
        self.vertices[stage].waiting
    }

    /// Those of them that MapReduce lost with a node. They start first, and name no host.
    pub fn urgent(&self, stage: usize) -> u32 {
        self.vertices[stage].urgent.min(self.waiting(stage))
    }

    pub fn running(&self, stage: usize) -> u32 {
        self.vertices[stage].running
    }

    pub fn finished(&self, stage: usize) -> u32 {
        self.vertices[stage].finished
    }

    pub fn waiting_or_running(&self) -> u64 {
        self.waiting + self.running
    }

    /// How many tasks have finished and need not run again.
    pub fn progress(&self) -> u64 {
        self.finished
    }

    pub fn is_complete(&self, stage: usize) -> bool {
        self.vertices[stage].is_complete
    }

    pub fn is_done(&self) -> bool {
        self.incomplete == 0
    }

    /// Whether all that a stage reads is there, so that its tasks can get on with their own work.
    pub fn is_fed(&self, stage: usize) -> bool {
        self.vertices[stage].inputs.iter().all(|&input| self.vertices[input].is_complete)
    }

    /// Whether tasks that are not finished read what this stage has written.
    pub fn is_output_needed(&self, stage: usize) -> bool {
        self.vertices[stage].consumers.iter().any(|&consumer| self.finished(consumer) < self.stage(consumer).tasks)
    }

    /// For each stage, whether it descends from one that has a task waiting.
    pub fn behind_backlog(&self) -> Vec<bool> {
        let mut behind = Vec::with_capacity(self.vertices.len());
        for vertex in &self.vertices {
            behind.push(vertex.inputs.iter().any(|&input| behind[input] || self.waiting(input) > 0));
        }
        behind
    }

    /// Starts one of a stage's waiting tasks, those that were killed first, if its input is at least this near to the
    /// node. A task that names no host runs as well anywhere.
    pub fn take(&mut self, stage: usize, node: NodeId, level: Locality) -> Option<Task> {
        // A killed map asks for its hosts again. A Tez task that runs again names none.
        let any_retry_will_do = level == Locality::Any || !self.prefers_hosts(stage) || !self.is_mapreduce();
        let vertex = &mut self.vertices[stage];
        let index = match (vertex.retries.last(), &mut vertex.hosts) {
            _ if vertex.waiting == 0 => return None,
            (Some(&killed), _) if any_retry_will_do => killed,
            (_, Some(hosts)) => hosts.task_for(node, level)?,
            (_, None) => vertex.started,
        };
        vertex.hosts.iter_mut().for_each(|hosts| hosts.withdraw(index));
        match vertex.retries.iter().rposition(|&killed| killed == index) {
            Some(place) => {
                vertex.urgent -= u32::from(place + vertex.urgent as usize >= vertex.retries.len());
                vertex.retries.remove(place);
            }
            None => vertex.started += 1,
        }
        vertex.running += 1;
        self.running += 1;
        self.recount(stage);
        Some(Task { stage, index })
    }

    /// A running task waits again, to restart from zero.
    pub fn kill(&mut self, task: Task) {
        self.stop(task.stage);
        self.retry(task);
        self.replace_needed_outputs();
    }

    /// `output` is the node on whose disks it leaves what later stages read. Returns whether it completed its stage.
    pub fn finish(&mut self, Task { stage, index }: Task, output: Option<NodeId>, now: Millis) -> bool {
        self.clock = now;
        let vertex = &mut self.vertices[stage];
        if !vertex.consumers.is_empty() {
            vertex.outputs.resize(vertex.outputs.len().max(index as usize + 1), None);
            vertex.outputs[index as usize] = output;
        }
        vertex.finished += 1;
        self.finished += 1;
        self.stop(stage);
        let is_complete = self.finished(stage) == self.stage(stage).tasks;
        self.set_complete(stage, is_complete, now);
        is_complete
    }

    /// When a pause ends or a loss is noticed.
    pub fn next_timer(&self) -> Millis {
        self.next_pause_end().min(self.unnoticed.next())
    }

    /// Ends the pauses that are over by `now`, and lets the tasks wait again whose loss has been noticed.
    pub fn run_timers(&mut self, now: Millis) {
        self.clock = now;
        while self.next_pause_end() <= now
            && let Some(Reverse((end, stage))) = self.pauses.pop()
        {
            self.set_complete(stage, true, end);
        }
        while let Some(task) = self.unnoticed.notice(now) {
            self.retry_lost(task, None);
        }
    }

    fn next_pause_end(&self) -> Millis {
        self.pauses.peek().map_or(Millis::NEVER, |&Reverse((end, _))| end)
    }

    fn retry(&mut self, task: Task) {
        let names_hosts = self.is_mapreduce();
        let vertex = &mut self.vertices[task.stage];
        vertex.retries.insert(vertex.retries.len() - vertex.urgent as usize, task.index);
        vertex.hosts.iter_mut().filter(|_| names_hosts).for_each(|hosts| hosts.ask(task.index));
        self.recount(task.stage);
    }

    fn is_mapreduce(&self) -> bool {
        matches!(self.spec.plan.framework, Framework::MapReduce(_))
    }

    fn stop(&mut self, stage: usize) {
        self.vertices[stage].running -= 1;
        self.running -= 1;
        self.recount(stage);
    }

    fn set_complete(&mut self, stage: usize, is_complete: bool, now: Millis) {
        let was_complete = std::mem::replace(&mut self.vertices[stage].is_complete, is_complete);
        self.incomplete = self.incomplete + usize::from(was_complete) - usize::from(is_complete);
        if was_complete != is_complete || self.slow_start != Self::AFTER_INPUTS {
            for place in 0..self.vertices[stage].consumers.len() {
                self.release(self.vertices[stage].consumers[place], now);
            }
        }
    }

    /// Lets a stage start as much as its slowest input allows (Tez's `ShuffleVertexManager`).
    fn release(&mut self, stage: usize, now: Millis) {
        let tasks = self.stage(stage).tasks;
        if tasks > 0 {
            let share = self.vertices[stage].inputs.iter().map(|&input| self.allowance(input)).fold(1.0, f32::min);
            let released = if share < 1.0 { ((tasks as f32 * share).ceil() as u32).min(tasks) } else { tasks };
            self.vertices[stage].released = released;
            self.vertices[stage].hosts.iter_mut().for_each(|hosts| hosts.ask_for_first(released));
            self.recount(stage);
        } else if self.vertices[stage].released == 0 && self.is_fed(stage) {
            self.vertices[stage].released = 1;
            self.pauses.push(Reverse((now + self.spec.duration(stage, 0), stage)));
        }
    }

    /// The share of its consumers' tasks that an input allows to start.
    fn allowance(&self, input: usize) -> f32 {
        let SlowStart { first, last } = self.slow_start;
        match self.stage(input).tasks {
            _ if self.vertices[input].is_complete => 1.0,
            tasks if tasks == 0 || first >= 1.0 => 0.0,
            tasks => match self.finished(input) as f32 / tasks as f32 {
                done if done >= last => 1.0,
                done if done > first => (done - first) / (last - first),
                _ => 0.0,
            },
        }
    }

    fn recount(&mut self, stage: usize) {
        let parallel = self.stage(stage).parallel;
        let vertex = &mut self.vertices[stage];
        let under_way_or_done = vertex.started - vertex.retries.len() as u32;
        let waiting = vertex.released.saturating_sub(under_way_or_done).min(parallel - vertex.running);
        let before = std::mem::replace(&mut vertex.waiting, waiting);
        self.waiting = self.waiting + u64::from(waiting) - u64::from(before);
        match (before, waiting) {
            (0, 1..) => self.backlog.insert(vertex.rank),
            (1.., 0) => self.backlog.remove(&vertex.rank),
            _ => false,
        };
    }
}

/// The edges between stages, and the stages by depth and then by number.
fn link(stages: &[Stage]) -> (Vec<Vertex>, Vec<usize>) {
    let mut vertices: Vec<Vertex> = Vec::with_capacity(stages.len());
    let (mut depths, mut barrier) = (Vec::with_capacity(stages.len()), None);
    for (index, stage) in stages.iter().enumerate() {
        let mut inputs: Vec<usize> = match &stage.inputs {
            Some(inputs) => inputs.iter().map(|&input| input as usize).chain(barrier).collect(),
            None if stage.tasks == 0 => (barrier.replace(index).unwrap_or(0)..index).collect(),
            None => index.checked_sub(1).into_iter().chain(barrier).collect(),
        };
        if stage.tasks > 0 {
            // A pause with `inputs` only delays its consumers, which still read what those inputs wrote.
            let pauses = inputs.iter().map(|&input| &stages[input]).filter(|input| input.tasks == 0);
            let behind_pauses: Vec<_> = pauses.flat_map(|pause| pause.inputs.iter().flatten()).collect();
            inputs.extend(behind_pauses.into_iter().map(|&input| input as usize));
        }
        inputs.iter().for_each(|&input| vertices[input].consumers.push(index));
        depths.push(inputs.iter().map(|&input| depths[input] + 1).max().unwrap_or(0));
        vertices.push(Vertex { inputs, ..Vertex::default() });
    }
    let mut ranking: Vec<_> = (0..stages.len()).collect();
    ranking.order_by_key(|&stage| depths[stage]);
    ranking.iter().enumerate().for_each(|(rank, &stage)| vertices[stage].rank = rank);
    (vertices, ranking)
}
