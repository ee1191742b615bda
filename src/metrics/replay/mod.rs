//! What is kept of one replay.

mod accounts;
mod app;
pub(super) mod gauge;
mod latency;
mod loss;
mod setback;

pub use accounts::{AccountId, PerAccount};
pub use app::{AppRecord, AppState, Waits};
pub use gauge::Area;
pub use latency::{Grouping, Latency, Sample};
pub use loss::{Loss, LossTally};
pub use setback::{Killer, Setback};

use std::sync::Arc;

use super::observers::{Masters, Recorder};
use super::{Fleet, IdleLimits, Losses, Obstacle, Timeline, Trail, Usage, Waiting};
use crate::base::{AppId, IdVec, Millis, Order, Place, QueueId, QueuePath, Resources, matches_pattern};
use crate::model::fair::full_path;
use crate::model::{AppSpec, Cause, Framework, Scenario, Scope, Window};
use crate::sim::engine::{self, Ending, Observer, Options, Outcome};

/// Sees everything that the report's own observers do, however many resource types the scenario has.
pub trait Guest: Observer<{ Resources::STANDARD_TYPES }> + Observer<{ Resources::TYPES }> {}

impl<T: Observer<{ Resources::STANDARD_TYPES }> + Observer<{ Resources::TYPES }>> Guest for T {}

/// What a replay does only on request.
#[derive(Default)]
pub struct Extras<'a> {
    /// Without it, the report's timeline has no steps.
    pub timeline: bool,
    pub guests: Vec<&'a mut dyn Guest>,
}

/// All that one replay showed.
pub struct Report {
    pub scenario: Scenario,
    pub ending: Ending,
    /// The part of the replay that is scored: all of it, unless the scenario has a window.
    pub window: Window,
    /// Those that were submitted, in that order, then those that still waited for a predecessor.
    pub apps: Vec<AppRecord>,
    pub queues: IdVec<QueueId, QueueRecord>,
    pub usage: PerAccount<Usage>,
    pub waiting: PerAccount<Waiting>,
    /// What each leaf lost to preemption.
    pub losses: IdVec<QueueId, Losses>,
    pub fleet: Fleet,
    pub timeline: Timeline,
    /// What was still waiting at the end.
    pub standoff: Vec<Obstacle>,
    /// What each queue gets on the idle cluster.
    pub limits: Vec<IdleLimits>,
    pub masters: Masters,
}

#[derive(Clone, Debug)]
pub struct QueueRecord {
    pub path: Arc<str>,
    pub parent: Option<QueueId>,
    pub is_leaf: bool,
}

impl Report {
    /// Replays the scenario.
    pub fn record(scenario: &Scenario, options: Options, Extras { timeline, guests }: Extras) -> Self {
        let guests = guests.into_iter();
        if scenario.site.resource_types.custom.is_empty() {
            let guests = guests.map(|guest| guest as _).collect();
            Self::record_with(
                scenario,
                options,
                Recorder::<{ Resources::STANDARD_TYPES }>::new(scenario, timeline, guests),
            )
        } else {
            let guests = guests.map(|guest| guest as _).collect();
            Self::record_with(scenario, options, Recorder::<{ Resources::TYPES }>::new(scenario, timeline, guests))
        }
    }

    fn record_with<const N: usize>(scenario: &Scenario, options: Options, mut recorder: Recorder<N>) -> Self {
        let ending = engine::replay(scenario, options, &mut recorder);
        recorder.into_report(ending)
    }

    /// Replays the scenario again, to follow one of its applications closely.
    pub fn follow(scenario: &Scenario, app: AppId) -> Trail {
        match scenario.site.resource_types.custom.is_empty() {
            true => Self::follow_with::<{ Resources::STANDARD_TYPES }>(scenario, app),
            false => Self::follow_with::<{ Resources::TYPES }>(scenario, app),
        }
    }

    fn follow_with<const N: usize>(scenario: &Scenario, app: AppId) -> Trail {
        let mut recorder = Recorder::<N>::new(scenario, false, Vec::new());
        recorder.trail = Some(Trail::new(app));
        let ending = engine::replay(scenario, Options::default(), &mut recorder);
        let mut trail = recorder.trail.expect("it was just set");
        trail.close(ending.time);
        trail
    }

    /// The applications that were submitted in the window.
    pub fn scored_apps(&self) -> impl Iterator<Item = &AppRecord> {
        self.apps.iter().filter(|app| app.is_scored)
    }

    /// The applications that lived in the window and whose framework passes a test, with their numbers.
    pub fn running_on(&self, test: impl Fn(&Framework) -> bool) -> impl Iterator<Item = (AppId, &AppRecord)> {
        let lived = |app: &AppRecord| app.is_scored || app.submitted < self.window.to && app.ended > self.window.from;
        (0..).map(AppId).zip(&self.apps).filter(move |(_, app)| lived(app) && test(&self.spec(app).plan.framework))
    }

    /// Whether it only serves queries, which have records of their own.
    pub fn is_pooled_session(&self, app: &AppRecord) -> bool {
        matches!(self.spec(app).plan.framework, Framework::Session(..))
    }

    /// Whether the replay ended with no hope for the applications that had not finished.
    pub fn is_stuck(&self) -> bool {
        matches!(self.ending.outcome, Outcome::Deadlock | Outcome::Livelock)
    }

    pub fn spec(&self, app: &AppRecord) -> &AppSpec {
        &self.scenario.workload.apps[app.spec]
    }

    /// The full path of an application's queue, or of the one that it asked for and that does not exist.
    pub fn queue_of(&self, app: &AppRecord) -> Arc<str> {
        app.queue.map_or_else(|| full_path(&self.spec(app).queue).into(), |queue| Arc::clone(self.path(queue)))
    }

    /// A time in RFC 3339 if the scenario has a clock. The offset tells apart an hour that occurs twice.
    pub fn timestamp(&self, time: Millis) -> Option<String> {
        Some(self.scenario.start.as_ref()?.clock(time).strftime("%Y-%m-%dT%H:%M:%S%:z").to_string())
    }

    /// The length of the window.
    pub fn span(&self) -> Millis {
        self.window.to - self.window.from
    }

    /// Each queue in each partition that it may use or did use, in order of path.
    pub fn accounts(&self) -> Vec<AccountId> {
        let is_listed = |usage: &Usage| usage.is_usable || usage.containers.peak > 0;
        let mut accounts: Vec<_> = self.usage.iter().filter(|(_, usage)| is_listed(usage)).map(|(id, _)| id).collect();
        let names = |id: &AccountId| QueuePath(self.path(id.queue)).names();
        accounts.order_by(|a, b| names(a).cmp(names(b)).then(a.partition.cmp(&b.partition)));
        accounts
    }

    pub fn path(&self, queue: QueueId) -> &Arc<str> {
        &self.queues[queue].path
    }

    pub fn label(&self, account: AccountId) -> &str {
        &self.scenario.cluster.partitions[account.partition].label
    }

    pub fn scope(&self, account: AccountId) -> Scope {
        Scope::Queue(Arc::clone(self.path(account.queue)), self.label(account).into())
    }

    pub fn place(&self, account: AccountId) -> Place {
        Place::queue_in(self.path(account.queue), self.label(account))
    }

    /// Whether an application's figures count towards a scope, which may hold `*`. A parent has its leaves' figures.
    pub fn is_in_scope(&self, app: &AppRecord, scope: &Scope) -> bool {
        let spec = self.spec(app);
        match scope {
            Scope::Summary => true,
            Scope::Queue(pattern, _) => {
                let ancestors = self.lineage(app.queue.unwrap_or(QueueId::ROOT));
                let mut paths = ancestors.map(|queue| Arc::clone(self.path(queue))).chain([self.queue_of(app)]);
                paths.any(|path| matches_pattern(pattern, &path))
            }
            Scope::App(pattern) => {
                matches_pattern(pattern, &app.name) || spec.answers_to(pattern, self.scenario.start.as_ref())
            }
            Scope::User(pattern) => matches_pattern(pattern, &spec.user),
            Scope::Type(pattern) => matches_pattern(pattern, &spec.kind),
        }
    }

    /// The moment that best shows why a leaf's applications waited for this cause. A wait that began as the replay
    /// ended has no other moment than the end.
    pub fn evidence(&self, leaf: QueueId, cause: Cause) -> Option<&Obstacle> {
        let found = self.waiting.ids_of(leaf).filter_map(|account| self.waiting[account].evidence.get(&cause));
        let at_the_end = || self.standoff.iter().find(|last| (last.account.queue, last.cause) == (leaf, cause));
        found.max_by_key(|obstacle| obstacle.weight()).or_else(at_the_end)
    }

    /// How many containers were preempted in the window.
    pub fn kills(&self) -> u64 {
        self.losses.iter().map(|losses| losses.preempted).sum()
    }

    /// A queue, then its ancestors up to root.
    pub fn lineage(&self, queue: QueueId) -> impl Iterator<Item = QueueId> {
        std::iter::successors(Some(queue), |&queue| self.queues[queue].parent)
    }
}
