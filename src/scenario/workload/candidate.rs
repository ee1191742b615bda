//! An application on its way into the workload, and what it is built against.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::guesses::Guesses;
use super::plan::Planned;
use crate::base::{Draw, Millis, Origin, ResourceTypes, SpecId};
use crate::hadoop::SchedulerKind;
use crate::hadoop::frameworks::Frameworks;
use crate::input::node::Node;
use crate::model::{AppSpec, Deadline, Start};
use crate::scenario::sections::clock::Time;
use crate::trace::TracedApp;

pub const SCALE_LIMIT: f64 = 10_000.0;
pub const DATA_SCALES: RangeInclusive<f64> = 0.001..=SCALE_LIMIT;
/// The memory that an application and its rows in a report take, as measured, without its name.
pub const APPLICATION_BYTES: usize = 900;
/// That of each name in its `after`.
pub const AWAITED_BYTES: usize = size_of::<(Arc<str>, Origin)>();

/// Everything that bears on the workload. While it stays the same, so does the workload.
#[derive(Clone, PartialEq)]
pub struct Context {
    pub section: Node,
    pub rules: Node,
    pub guesses: Guesses,
    pub seed: u64,
    pub start: Option<Start>,
    pub types: ResourceTypes,
    /// The label of each AM that names none.
    pub master_label: Option<Arc<str>>,
    pub scheduler: SchedulerKind,
    pub protected_apps: bool,
    pub frameworks: Frameworks,
}

#[derive(Clone)]
pub struct Candidate {
    pub spec: AppSpec,
    pub origin: Origin,
    /// The names that it waits for, each with where that was asked.
    pub after: Vec<(Arc<str>, Origin)>,
    /// The names under its `waits-for`, which its copies share.
    pub waits_for: Option<Arc<[String]>>,
    /// Whether its `at` was given. If not, the day of its deadline depends on its predecessors.
    pub has_time: bool,
    deadline: Option<Arc<Time>>,
    /// Which copy it is, from zero, and of how many.
    pub series: Option<(u32, u32)>,
    pub is_traced: bool,
    /// How many of it the rules want.
    pub scale: f64,
    /// How many times its data they want.
    pub data_scale: f64,
    /// Its launcher, or the one above that which has none. It is copied or left out together with that one.
    pub first_launcher: Option<SpecId>,
}

impl Candidate {
    pub fn new(app: &TracedApp, Planned { plan, queue, priority }: Planned, context: &Context) -> Self {
        let id = app.recorded.as_ref().and_then(|recorded| recorded.id.as_deref());
        let name: Arc<str> = if app.name.is_empty() { id.unwrap_or("app") } else { &app.name }.into();
        let spec = AppSpec {
            draw: Draw::new(context.seed).with_name(&name),
            job: name.clone(),
            name,
            at: app.at,
            after: Box::default(),
            launcher: None,
            waits_for: Box::default(),
            not_before: Millis::ZERO,
            queue: queue.unwrap_or_else(|| "default".into()),
            user: app.user.clone().unwrap_or_else(|| "user".into()),
            priority,
            kind: app.kind.clone().unwrap_or_else(|| plan.framework.application_type().into()),
            deadline: app.deadline.map(Deadline::Within),
            lifetime: None,
            preemptable: true,
            plan,
            recorded: app.recorded.clone().map(Arc::new),
        };
        let after = app.after.iter().map(|name| (name.as_str().into(), app.origin.clone())).collect();
        Self {
            spec,
            origin: app.origin.clone(),
            after,
            waits_for: None,
            has_time: true,
            deadline: None,
            series: None,
            is_traced: false,
            scale: 1.0,
            data_scale: 1.0,
            first_launcher: None,
        }
    }

    /// A duration counts from submission. A time of day is the first such after it could be submitted.
    pub fn set_deadline(&mut self, time: Option<Arc<Time>>) {
        let Some(time) = time else { return };
        self.spec.deadline = Some(match &*time {
            Time::Elapsed(span) => Deadline::Within(*span),
            clock => Deadline::By(clock.after(self.spec.earliest())),
        });
        self.deadline = Some(time);
    }

    pub fn follow_predecessors(&mut self, not_before: Millis) {
        self.spec.not_before = not_before;
        self.set_deadline(self.deadline.clone().filter(|_| !self.has_time));
    }

    pub fn rename(&mut self, name: String, context: &Context) {
        self.spec.draw = Draw::new(context.seed).with_name(&name);
        self.spec.name = name.into();
    }
}
