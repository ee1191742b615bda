//! Tasks and output that go with a node or an executor, and so have to be done again.

use std::collections::BTreeMap;

use super::{Dag, Task, Vertex};
use crate::base::Millis;
use crate::sim::master::{AllocateRequest, LostNode, Note};

impl Dag {
    /// A running task went with its node. It does not wait again before that is `noticed`.
    pub fn lose(&mut self, task: Task, noticed: Option<Millis>) {
        self.stop(task.stage);
        self.retry_lost(task, noticed);
        self.replace_needed_outputs();
    }

    /// A finished task's output has gone with its executor, so it has to run again. `with` is its node, if that went too.
    pub fn redo(&mut self, task: Task, with: Option<LostNode>) {
        self.undo(task, with);
        self.replace_needed_outputs();
    }

    /// Counts a stage as complete whose lost output nobody needs any more. None of its tasks may be running.
    pub fn forgo(&mut self, stage: usize) {
        let tasks = self.stage(stage).tasks;
        let vertex = &mut self.vertices[stage];
        self.finished += u64::from(tasks - vertex.finished);
        (vertex.finished, vertex.retries, vertex.urgent) = (tasks, Vec::new(), 0);
        self.unnoticed.retain(|task| task.stage != stage);
        self.recount(stage);
        self.set_complete(stage, true, self.clock);
    }

    pub fn pass_on_notes(&mut self, request: &mut AllocateRequest) {
        request.notes.append(&mut self.notes);
    }

    /// The output on these nodes is gone. Each task that wrote any runs again, when and if another needs it.
    pub fn lose_outputs(&mut self, nodes: &[LostNode], now: Millis) {
        if nodes.is_empty() {
            return;
        }
        self.clock = now;
        let lost: BTreeMap<_, _> = nodes.iter().map(|&lost| (lost.node, lost)).collect();
        for Vertex { outputs, lost_outputs, .. } in &mut self.vertices {
            for (index, output) in (0..).zip(outputs) {
                if let Some(node) = output.take_if(|node| lost.contains_key(node)) {
                    lost_outputs.push((index, lost[&node]));
                    self.has_lost_output = true;
                }
            }
        }
        self.replace_needed_outputs();
    }

    pub(super) fn retry_lost(&mut self, task: Task, noticed: Option<Millis>) {
        match noticed {
            Some(noticed) => self.unnoticed.add(task, noticed),
            None if self.is_mapreduce() => {
                self.vertices[task.stage].retries.push(task.index);
                self.vertices[task.stage].urgent += 1;
                self.recount(task.stage);
            }
            None => self.retry(task),
        }
    }

    fn undo(&mut self, task: Task, with: Option<LostNode>) {
        let noticed = with.and_then(|lost| lost.noticed).filter(|&time| time > self.clock);
        let rerun = Some(self.duration(task));
        self.notes.extend(with.map(|lost| Note::NodeLoss { node: lost.node, noticed, rerun }));
        let vertex = &mut self.vertices[task.stage];
        vertex.outputs[task.index as usize] = None;
        vertex.finished -= 1;
        self.finished -= 1;
        self.retry_lost(task, noticed);
        self.set_complete(task.stage, false, self.clock);
    }

    /// It goes from the last stage to the first, since a task that runs again needs its own input again.
    pub(super) fn replace_needed_outputs(&mut self) {
        if !self.has_lost_output {
            return;
        }
        for stage in (0..self.len()).rev() {
            let vertex = &self.vertices[stage];
            if !vertex.lost_outputs.is_empty() && vertex.consumers.iter().any(|&consumer| self.must_fetch(consumer)) {
                for (index, lost) in std::mem::take(&mut self.vertices[stage].lost_outputs) {
                    self.undo(Task { stage, index }, Some(lost));
                }
            }
        }
    }

    /// Whether a stage has a task that still needs its input. Tez and Spark find out when a fetch fails, and a task that
    /// is at work has fetched all. MapReduce runs maps again while any reduce is unfinished (`JobImpl.actOnUnusableNode`).
    fn must_fetch(&self, stage: usize) -> bool {
        let at_work = if self.is_mapreduce() || !self.is_fed(stage) { 0 } else { self.running(stage) };
        self.finished(stage) + at_work < self.stage(stage).tasks
    }
}
