//! What the files say of each application, joined by its YARN id.

mod audit;
mod sample;
mod summary;

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

pub use audit::{Audit, Container};
pub use sample::{Containers, Sample};
pub use summary::{Summary, Usage};

use super::tally::Tally;
use super::{TracedApp, TracedStage};
use crate::base::{Millis, Origin};
use crate::input::memory::Budget;
use crate::model::Version;

/// The end of the year 9998, in milliseconds since 1970. No recorded time or amount is larger, so
/// arithmetic on them is safe.
pub const LATEST: i64 = 253_370_764_800_000;

pub const APPLICATION_LIMIT: u32 = 10_000_000;
/// What one that has been read will yet take on its way into a replay, as measured, without its stages.
pub const APPLICATION_BYTES: usize = 600;
/// What it takes on top of that to rebuild one from the ResourceManager's accounts.
const REBUILDING_BYTES: usize = 800;

#[derive(Default)]
pub struct Records {
    /// In order of first mention.
    pub all: Vec<Record>,
    by_id: HashMap<Arc<str>, usize>,
    /// Where each query stands in `described`, by its session's id and its own.
    by_query: HashMap<(Arc<str>, Arc<str>), usize>,
    words: HashSet<Arc<str>>,
    /// The first and last time stamps of the logs.
    pub logged: Option<(Millis, Millis)>,
    /// The highest version with which a log shows the ResourceManager starting, that log, and the version as written.
    pub hadoop: Option<(Option<Version>, Arc<Path>, String)>,
    pub tally: Tally,
    budget: Budget,
}

/// What an application's `at` counts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clock {
    /// 1970, in UTC.
    #[default]
    Epoch,
    /// The start of the replay.
    Replay,
}

impl Clock {
    /// The clock of a file that may use either. A time before September 2001 counts from the start of the replay.
    pub fn of(time: Millis) -> Self {
        if time.0 < 1_000_000_000_000 { Self::Replay } else { Self::Epoch }
    }
}

impl Records {
    /// A reader asks this as it goes, and stops at the first error.
    pub fn check_size(&self) -> Result<(), String> {
        if self.all.len() > APPLICATION_LIMIT as usize {
            return Err(format!("the trace has more applications than the limit of {APPLICATION_LIMIT}"));
        }
        self.budget.check("the trace")
    }

    /// Adds an application whose stages its source gives. If `recorded.id` is a YARN application
    /// id, it refines what poorer sources say, and replaces an earlier one with that id and `query`.
    pub fn describe(&mut self, app: TracedApp, clock: Clock) {
        self.budget.add(app.name.len() + app.stages.iter().map(TracedStage::bytes).sum::<usize>());
        let id = app.recorded.as_ref().and_then(|recorded| recorded.id.as_deref());
        let index = match id.filter(|id| id.starts_with("application_")) {
            Some(id) => self.find(id, || app.origin.clone(), 0),
            None => self.push(Record { origin: app.origin.clone(), ..Record::default() }),
        };
        let Record { id, described, clock: own_clock, .. } = &mut self.all[index];
        *own_clock = clock;
        let place = match id.clone().zip(app.query.clone()) {
            Some(query) => *self.by_query.entry(query).or_insert(described.len()),
            None => described.iter().position(|earlier| earlier.query.is_none()).unwrap_or(described.len()),
        };
        if let Some(earlier) = described.get_mut(place) {
            *earlier = app;
        } else {
            described.reserve_exact(usize::from(described.is_empty()));
            described.push(app);
        }
    }

    /// Adds the ResourceManager's account of an application to any that is already here.
    pub fn summarise(&mut self, id: &str, origin: Origin, mut summary: Summary) {
        summary.mend_after_recovery();
        let record = self.of(id, || origin);
        if let Some(other) = record.summary.take() {
            summary = summary.join(*other);
        }
        record.summary = Some(Box::new(summary));
    }

    /// A sample is of no use without its application's summary, so samples are read after the lists.
    pub fn add_sample(&mut self, mut sample: Sample) {
        if let Some(&index) = self.by_id.get(&*std::mem::take(&mut sample.sampled)) {
            self.budget.add(size_of::<Sample>() + size_of::<Containers>() * (sample.held.len() + sample.asked.len()));
            self.all[index].samples.push(sample);
        }
    }

    /// The record for what the ResourceManager says of an application.
    pub fn of(&mut self, id: &str, origin: impl FnOnce() -> Origin) -> &mut Record {
        let index = self.find(id, origin, REBUILDING_BYTES);
        &mut self.all[index]
    }

    fn find(&mut self, id: &str, origin: impl FnOnce() -> Origin, bytes_if_new: usize) -> usize {
        if let Some(&index) = self.by_id.get(id) {
            return index;
        }
        self.budget.add(bytes_if_new);
        let id: Arc<str> = id.into();
        self.by_id.insert(id.clone(), self.all.len());
        self.push(Record { id: Some(id), origin: origin(), ..Record::default() })
    }

    /// One shared copy of a name that many applications have, or none if it is blank.
    pub fn word(&mut self, text: &str) -> Option<Arc<str>> {
        let text = text.trim();
        if !text.is_empty() && !self.words.contains(text) {
            self.words.insert(text.into());
        }
        self.words.get(text).cloned()
    }

    fn push(&mut self, record: Record) -> usize {
        self.budget.add(APPLICATION_BYTES);
        self.all.push(record);
        self.all.len() - 1
    }
}

/// All that is known of one application. `described` is the richest source, and `summary` the poorest.
#[derive(Default)]
pub struct Record {
    pub id: Option<Arc<str>>,
    pub origin: Origin,
    pub summary: Option<Box<Summary>>,
    pub audit: Option<Box<Audit>>,
    pub samples: Vec<Sample>,
    /// The MB-seconds that a REST page gave for it while hiding its times from the user who fetched the page.
    pub hidden_mb_s: Option<f64>,
    /// More than one only for the queries of a session.
    pub described: Vec<TracedApp>,
    pub clock: Clock,
}

impl Record {
    /// The queue that the ResourceManager put it in.
    pub fn queue(&self) -> Option<&Arc<str>> {
        self.summary.as_ref().and_then(|summary| summary.queue.as_ref()).or_else(|| self.audit.as_ref()?.queue())
    }

    pub fn user(&self) -> Option<&Arc<str>> {
        self.summary.as_ref().and_then(|summary| summary.user.as_ref()).or_else(|| self.audit.as_ref()?.user.as_ref())
    }

    pub fn submitted(&self) -> Option<Millis> {
        self.summary.as_ref().map(|summary| summary.submitted).or_else(|| self.audit.as_ref()?.submitted)
    }

    /// When and how it ended, if the files say so.
    pub fn end(&self) -> Option<(Millis, Outcome)> {
        let summarised = self.summary.as_ref().and_then(|summary| Some((summary.until, summary.outcome?)));
        summarised.or_else(|| self.audit.as_ref()?.end)
    }

    /// The node label that its submission asked for.
    pub fn label(&self) -> Option<&Arc<str>> {
        self.summary.as_ref().and_then(|summary| summary.label.as_ref()).or_else(|| self.audit.as_ref()?.label.as_ref())
    }

    /// Whether its AM ran outside YARN.
    pub fn is_unmanaged(&self) -> bool {
        self.summary.as_ref().is_some_and(|summary| summary.is_unmanaged)
            || self.audit.as_ref().is_some_and(|audit| audit.is_unmanaged())
    }
}

/// How an application ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Finished,
    Killed,
    Failed,
    /// It was rejected because its queue, its user or the cluster was at `maximum-applications`.
    OverLimit,
}

impl Outcome {
    /// The failure that Hadoop explains with these diagnostics.
    pub fn failure(diagnostics: &str) -> Self {
        if diagnostics.contains("cannot accept submission") { Self::OverLimit } else { Self::Failed }
    }

    /// From the `state` of an application that has a finish time.
    pub fn of(state: &str, diagnostics: &str) -> Self {
        match state {
            "KILLED" => Self::Killed,
            "FAILED" => Self::failure(diagnostics),
            _ => Self::Finished,
        }
    }
}

/// A recorded time. Hadoop writes 0 or -1 for one that it does not have.
pub fn moment(epoch_ms: i64) -> Option<Millis> {
    (1..LATEST).contains(&epoch_ms).then_some(Millis(epoch_ms))
}

/// The two numbers in `application_1772400000000_0042`: when the ResourceManager that gave the id became active, and
/// how many ids it had given by then.
pub fn id_numbers(id: &str) -> Option<(Millis, u32)> {
    let (started, number) = id.strip_prefix("application_")?.split_once('_')?;
    Some((moment(started.parse().ok()?)?, number.parse().ok()?))
}
