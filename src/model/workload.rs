//! The applications to replay.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;

use super::{Acl, Framework, Start};
use crate::base::{Distribution, Draw, IdVec, Millis, Resources, SpecId, matches_pattern};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Workload {
    /// In file order, which settles the order of submissions within one millisecond.
    pub apps: IdVec<SpecId, AppSpec>,
    /// Each user's groups, the primary one first.
    pub groups: BTreeMap<String, Vec<String>>,
    /// Whether any of it comes from a trace, which never records groups.
    pub has_trace: bool,
    /// `placement: rerun`, under which the placement rules decide even where a trace says what they once did.
    pub reruns_placement: bool,
    /// `scale`, unless that is 1.
    pub scale: Option<f64>,
    /// `data-scale`, unless that is 1.
    pub data_scale: Option<f64>,
    /// How many applications a rule multiplies, enlarges or drops.
    pub scaled_by_rules: usize,
}

impl Workload {
    /// Whether `scale` or `data-scale` makes it other than it was written or recorded.
    pub fn is_scaled(&self) -> bool {
        self.scale.is_some() || self.data_scale.is_some()
    }

    /// Whether any task prefers hosts.
    pub fn has_locality(&self) -> bool {
        self.apps.iter().flat_map(|app| app.plan.stages.iter()).any(|stage| stage.replicas > 0)
    }

    /// Whether `acl` lets the application in. With a trace, any group will do for a user whose groups are not given.
    pub fn passes(&self, app: &AppSpec, acl: &Acl) -> bool {
        acl.admits(&app.user, self.groups.get(&*app.user).map_or(&[], Vec::as_slice))
            || (acl.names_groups() && self.lacks_groups_for(app))
    }

    /// Whether the queue that the application names is one that the placement rules have already chosen for it.
    pub fn is_placed(&self, app: &AppSpec) -> bool {
        !self.reruns_placement && app.recorded.as_ref().is_some_and(|recorded| recorded.queue.is_some())
    }

    /// Whether a placement rule that needs the user's groups must leave the application in the queue that it names.
    /// Nobody has given those groups, but the record shows where the rules put it.
    pub fn keeps_queue(&self, app: &AppSpec) -> bool {
        self.is_placed(app) && self.lacks_groups_for(app)
    }

    pub fn lacks_groups_for(&self, app: &AppSpec) -> bool {
        self.has_trace && !self.groups.contains_key(&*app.user)
    }
}

/// One application, as it is submitted.
#[derive(Clone, Debug, PartialEq)]
pub struct AppSpec {
    /// Unique in the workload.
    pub name: Arc<str>,
    /// The name as it was written, which the copies of an application and the runs of a daily job share.
    pub job: Arc<str>,
    /// When it is submitted; with `after`, the earliest it may be.
    pub at: Millis,
    /// It is submitted once all of these have finished, and never if one of them does not.
    pub after: Box<[SpecId]>,
    /// The application that submits it, at its first heartbeat.
    pub launcher: Option<SpecId>,
    /// Those that it is the launcher of. It keeps its AM until they have all ended.
    pub waits_for: Box<[SpecId]>,
    /// The latest `at` of its launcher and its predecessors, and of all that they wait for in turn.
    pub not_before: Millis,
    /// The queue it asks for, which placement rules may override.
    pub queue: Arc<str>,
    pub user: Arc<str>,
    pub priority: i32,
    /// The application type, which reports, rules and expectations go by. The schedulers do not.
    pub kind: Arc<str>,
    pub deadline: Option<Deadline>,
    /// What it asks for, which its queue may shorten.
    pub lifetime: Option<Millis>,
    /// False only under `emulate: [protected-apps]`.
    pub preemptable: bool,
    /// The root of its random draws.
    pub draw: Draw,
    pub plan: Arc<Plan>,
    pub recorded: Option<Arc<Recorded>>,
}

impl AppSpec {
    /// Whether it cannot be submitted until another application has started or finished.
    pub fn follows_others(&self) -> bool {
        !self.after.is_empty() || self.launcher.is_some()
    }

    /// When it would be submitted if its predecessors took no time.
    pub fn earliest(&self) -> Millis {
        self.at.max(self.not_before)
    }

    /// Its own name, the name that it shares with its copies or other runs, and its id in the trace.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&*self.name, &*self.job].into_iter().chain(self.recorded.as_ref().and_then(|recorded| recorded.id.as_deref()))
    }

    /// Whether an operator who writes `pattern` means this application: by one of its names, or by name and the date
    /// of its submission, as in `sales@2026-03-02`.
    pub fn answers_to(&self, pattern: &str, start: Option<&Start>) -> bool {
        let is_named = |pattern| self.names().any(|name| matches_pattern(pattern, name));
        is_named(pattern)
            || pattern.rsplit_once('@').zip(start).is_some_and(|((name, date), start)| {
                is_named(name) && date.parse().is_ok_and(|date: Date| date == start.clock(self.at).date())
            })
    }

    /// Its tasks' memory times their duration, in MB-seconds.
    pub fn work(&self) -> f64 {
        let stages = self.plan.stages.iter().enumerate();
        let tasks = stages.flat_map(|(index, stage)| (0..stage.tasks).map(move |task| (index, stage, task)));
        let work = |(index, stage, task): (usize, &Stage, u32)| {
            stage.demand.size.memory() as f64 * self.duration(index, task).as_seconds()
        };
        tasks.map(work).sum()
    }

    /// How long a task runs once its container has started. Stages and tasks count from zero.
    pub fn duration(&self, stage: usize, task: u32) -> Millis {
        self.plan.stages[stage].durations.of(self.draw, stage, task)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    /// Counted from submission.
    Within(Millis),
    /// A clock time, which stays where it is however late the application is submitted.
    By(Millis),
}

impl Deadline {
    /// When an application that was submitted at `submitted` must have finished.
    pub fn due(self, submitted: Millis) -> Millis {
        match self {
            Self::Within(span) => submitted + span,
            Self::By(time) => time,
        }
    }
}

/// The work that an application does. Copies of one application share it.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub framework: Framework,
    pub master: Demand,
    /// Whether its AM runs outside YARN (`unmanagedApplication`). It then takes no container, and `master` is unused.
    pub is_unmanaged: bool,
    pub stages: Vec<Stage>,
}

impl Plan {
    pub fn tasks(&self) -> u64 {
        self.stages.iter().map(|stage| u64::from(stage.tasks)).sum()
    }
}

/// What one container must be, before the scheduler rounds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demand {
    pub size: Resources,
    /// Without one, the queue's default label applies.
    pub label: Option<Arc<str>>,
}

/// Tasks that are alike. A stage of no tasks is a pause that lasts its first duration.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub tasks: u32,
    /// The most tasks that run at once; at least 1.
    pub parallel: u32,
    /// How many hosts each task prefers, because they hold its input. With none it runs as well anywhere.
    pub replicas: u32,
    pub demand: Demand,
    pub durations: Durations,
    /// The earlier stages whose output it reads, counted from zero. Without them it follows the stage before,
    /// and a pause stands between all earlier stages and all later ones.
    pub inputs: Option<Box<[u32]>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Durations {
    /// Task k takes entry k modulo the length. Never empty.
    Cycle(Arc<[Millis]>),
    Drawn(Distribution),
}

impl Durations {
    /// `draw` is the application's.
    #[inline]
    pub fn of(&self, draw: Draw, stage: usize, task: u32) -> Millis {
        match self {
            Self::Cycle(list) => list[task as usize % list.len()],
            Self::Drawn(distribution) => {
                let drawn = distribution.sample(draw.with(stage as u64).with(task.into()));
                Millis(drawn.round() as i64).min(Millis::LONGEST)
            }
        }
    }
}

/// What a trace says really happened. A backtest compares against it, and a replay reads only its queue.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recorded {
    /// YARN's application id.
    pub id: Option<String>,
    /// The queue it ran in.
    pub queue: Option<String>,
    pub progress: Progress,
    /// From submission to the first AM launch.
    pub am_wait: Option<Millis>,
    /// From submission to the finish.
    pub turnaround: Option<Millis>,
    pub used_mb_s: Option<f64>,
    pub used_vcore_s: Option<f64>,
    /// The same for custom resources, by name.
    pub used_resources: Vec<(String, i64)>,
    /// Whether its stages were guessed from totals.
    pub guessed: bool,
    /// Whether its sizes are those that the scheduler granted, after rounding. A job history has those that were asked for.
    pub granted_sizes: bool,
    /// Whether its stages have the labels of the nodes that they ran on, which they may not have asked for.
    pub guessed_labels: bool,
    /// The labels of nodes that ran its containers although those asked for none. Such a label is not exclusive.
    pub borrowed_labels: Vec<String>,
}

/// Whether `name` is this full path or the end of it. Older releases record only the last part of a queue's path.
pub fn is_named(path: &str, name: &str) -> bool {
    path.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// How far an application had got when the trace ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Progress {
    #[default]
    Ended,
    Running,
    /// It had no AM yet.
    Waiting,
    /// It was killed while it waited for an AM, or rejected at a limit on applications.
    Withdrawn,
}

impl Progress {
    pub fn has_run(self) -> bool {
        matches!(self, Self::Ended | Self::Running)
    }
}
