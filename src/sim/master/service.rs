//! A long-running service: a fixed number of instances, each asked for again as soon as it is lost.

use super::requests::Requests;
use super::unnoticed::Unnoticed;
use super::{AllocateRequest, AllocateResponse, Master, Next, Note, Sleep, Start};
use crate::base::Millis;
use crate::model::{self, AppSpec, Timing};

#[derive(Clone)]
pub struct Service {
    settings: model::Service,
    spec: AppSpec,
    heartbeat: Millis,
    /// Set at its first heartbeat.
    stops: Option<Millis>,
    /// For each component.
    running: Vec<u32>,
    lost: u32,
    /// The component of each lost instance that it does not miss yet.
    unnoticed: Unnoticed<u32>,
    requests: Requests,
}

impl Service {
    pub fn new(settings: model::Service, spec: &AppSpec, timing: Timing) -> Self {
        Self {
            settings,
            spec: spec.clone(),
            heartbeat: timing.master_heartbeat,
            stops: None,
            running: vec![0; spec.plan.stages.len()],
            lost: 0,
            unnoticed: Unnoticed::new(),
            requests: Requests::default(),
        }
    }

    fn note_strength(&self, time: Millis, request: &mut AllocateRequest) {
        request.notes.push(Note::Strength { time, running: self.running.iter().sum(), lost: self.lost });
    }
}

impl Master for Service {
    fn heartbeat(&mut self, response: &AllocateResponse, request: &mut AllocateRequest) -> Next {
        let components = &self.spec.plan.stages;
        let instances = |component: usize| (0..components[component].tasks.max(1)).map(move |task| (component, task));
        let instances = (0..components.len()).flat_map(instances);
        let lifetime = || instances.map(|(component, task)| self.spec.duration(component, task)).max();
        let stops = *self.stops.get_or_insert_with(|| response.now + lifetime().unwrap_or_default());
        for ended in &response.ended {
            self.running[ended.tag as usize] -= 1;
            self.lost += 1;
            self.note_strength(ended.time, request);
            self.unnoticed.add(ended.tag, ended.noticed.unwrap_or(ended.time));
        }
        while self.unnoticed.notice(response.now).is_some() {}
        if let Some(limit) = self.settings.fails_on_losing.filter(|&limit| self.lost >= limit) {
            return Next::Fail(format!("it lost {} instances, and is set to fail on losing {limit}", self.lost));
        }
        if response.now >= stops {
            return Next::Finish;
        }
        for granted in &response.granted {
            self.requests.granted(granted);
            let component = granted.priority as usize - 1;
            if self.running[component] < components[component].tasks {
                self.running[component] += 1;
                request.starts.push(Start { lease: granted.lease, ends: Millis::NEVER, tag: component as u32 });
            } else {
                request.releases.push(granted.lease);
            }
        }
        if !response.granted.is_empty() {
            self.note_strength(response.now, request);
        }
        let mut believed = self.running.clone();
        self.unnoticed.iter().for_each(|&component| believed[component as usize] += 1);
        let wanted = (1..).zip(components).zip(believed);
        let wanted = wanted.map(|((priority, stage), up)| (priority, &stage.demand, stage.tasks.saturating_sub(up)));
        self.requests.replace(wanted, request);
        let mut sleep = Sleep::every(self.heartbeat);
        sleep.wake_by(stops.min(self.unnoticed.next()));
        Next::Sleep(sleep)
    }

    fn lose_attempt(&mut self, now: Millis, request: &mut AllocateRequest) {
        self.lost += self.running.iter_mut().map(std::mem::take).sum::<u32>();
        (self.requests, self.unnoticed) = (Requests::default(), Unnoticed::new());
        self.note_strength(now, request);
    }
}
