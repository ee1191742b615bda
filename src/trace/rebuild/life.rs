//! When an application lived, and the best evidence of what it did, from its summary and its log lines.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Work, timing};
use crate::base::Millis;
use crate::model::{Progress, Recorded};
use crate::trace::records::{Audit, Container, Outcome, Record, Summary, Usage};
use crate::trace::tally::{STILL_RUNNING, Tally};
use crate::trace::{TracedApp, TracedDemand};

/// An application's end is logged within this time of its last release.
const END_FOLLOWS_RELEASE: Millis = Millis::seconds(10);

/// What the logs as a whole say.
#[derive(Clone, Copy)]
pub struct Logs {
    /// Their first and last time stamps.
    pub span: Option<(Millis, Millis)>,
    /// Whether they have "Application Finished" lines, which a search for container lines leaves out.
    pub have_ends: bool,
}

pub struct Life<'a> {
    pub record: &'a Record,
    pub submitted: Millis,
    /// The grant of its first AM, or the nearest thing that is known.
    pub launched: Millis,
    /// Its end, or that of the trace.
    pub until: Millis,
    /// Whether the trace holds its submission, and whether its end.
    has_start: bool,
    has_end: bool,
    /// Whether `launched` was recorded.
    pub has_launch: bool,
    pub evidence: Evidence<'a>,
}

#[derive(Clone, Copy)]
pub enum Evidence<'a> {
    Containers(&'a Audit),
    /// Without what was preempted, which a replay makes anew.
    Totals(Usage),
    Times,
}

impl<'a> Life<'a> {
    /// None for an application that the ResourceManager's files do not mention, or that never ran.
    pub fn of(record: &'a Record, logs: Logs) -> Option<Self> {
        let summary = record.summary.as_deref().filter(|summary| summary.has_run());
        let Some(audit) = record.audit.as_deref() else { return Some(Self::summarised(record, summary?)) };
        // The containers are better evidence than the totals, unless the logs hold only some of them.
        let has_all = |summary: &Summary| {
            audit.has_start() && (summary.outcome.is_none() || audit.end.is_some() || audit.last_release().is_some())
        };
        match summary {
            Some(summary) if audit.containers.is_empty() || (summary.used.is_some() && !has_all(summary)) => {
                Some(Self::summarised(record, summary))
            }
            _ if audit.containers.is_empty() => Self::timed(record, audit, logs),
            _ => Self::audited(record, audit, logs),
        }
    }

    fn summarised(record: &'a Record, summary: &'a Summary) -> Self {
        // One that was recovered after a restart may have lost its totals.
        let used = summary.used.filter(|used| used.mb_s > 0.0 || record.is_unmanaged());
        // An AM takes a vcore, so an old record without a launch time ran no longer than its vcore-seconds.
        let longest =
            used.filter(|_| !record.is_unmanaged()).map(|used| Millis(((used.vcore_s + 1.0) * 1000.0) as i64));
        let launched = summary.launched.or(longest.map(|longest| summary.until - longest));
        let launched = launched.unwrap_or_default().max(summary.submitted);
        let kept = |used: Usage| Usage {
            mb_s: (used.mb_s - summary.preempted.mb_s).max(0.0),
            vcore_s: (used.vcore_s - summary.preempted.vcore_s).max(0.0),
        };
        Self {
            record,
            submitted: summary.submitted,
            launched,
            until: summary.until.max(launched),
            has_start: !summary.is_trimmed,
            has_end: summary.outcome.is_some(),
            has_launch: summary.launched.is_some(),
            evidence: used.map(kept).map_or(Evidence::Times, Evidence::Totals),
        }
    }

    fn audited(record: &'a Record, audit: &'a Audit, logs: Logs) -> Option<Self> {
        let first_grant = audit.containers.iter().map(|container| container.granted).min()?;
        let (log_start, log_end) = logs.span.unwrap_or((first_grant, first_grant));
        let launched = match audit.registered {
            Some(registered) if audit.is_unmanaged() => registered,
            _ if audit.has_start() => first_grant,
            _ => log_start.min(first_grant),
        };
        // With no end in a log that would show one, an application without containers waits for its next attempt.
        let last_release = audit.last_release().filter(|_| audit.has_start() && !audit.is_unmanaged());
        let would_show_end =
            |last| logs.have_ends || (audit.submitted.is_some() && log_end - last > END_FOLLOWS_RELEASE);
        let finished = record.end().map(|(time, _)| time).filter(|&time| time >= launched);
        let finished = finished.or(last_release.filter(|&last| !would_show_end(last)));
        let last_seen = record.summary.as_ref().map_or(log_end, |summary| summary.until.max(log_end));
        Some(Self {
            record,
            submitted: record.submitted().unwrap_or(launched).min(launched),
            launched,
            until: finished.or(last_release).unwrap_or(last_seen).max(launched),
            has_start: record.submitted().is_some()
                && record.summary.as_ref().is_none_or(|summary| !summary.is_trimmed),
            has_end: finished.is_some(),
            has_launch: true,
            evidence: Evidence::Containers(audit),
        })
    }

    /// For an application that the logs show to have run, although they have none of its containers.
    fn timed(record: &'a Record, audit: &'a Audit, logs: Logs) -> Option<Self> {
        let submitted = record.submitted()?;
        let launched = audit.registered.or(matches!(audit.end, Some((_, Outcome::Finished))).then_some(submitted))?;
        Some(Self {
            record,
            submitted,
            launched: launched.max(submitted),
            until: record.end().map(|(time, _)| time).or(logs.span.map(|(_, end)| end))?.max(launched).max(submitted),
            has_start: true,
            has_end: record.end().is_some(),
            has_launch: false,
            evidence: Evidence::Times,
        })
    }

    pub fn summary(&self) -> Option<&'a Summary> {
        self.record.summary.as_deref()
    }

    /// The application type, or nothing.
    pub fn kind(&self) -> &'a str {
        self.summary().and_then(|summary| summary.kind.as_deref()).unwrap_or("")
    }

    pub fn is_mapreduce(&self) -> bool {
        self.kind() == "MAPREDUCE"
    }

    /// Whether its containers last as long as it does, where others take one a task.
    pub fn holds_executors(&self) -> bool {
        !["MAPREDUCE", "TEZ", "YARN", ""].iter().any(|kind| self.kind().eq_ignore_ascii_case(kind))
    }

    /// Whether it is a Tez session, which keeps its AM between queries. Hive names each `HIVE-` and the session's id.
    pub fn is_session(&self) -> bool {
        let name = self.summary().and_then(|summary| summary.name.as_deref()).unwrap_or("");
        self.kind().eq_ignore_ascii_case("TEZ")
            && (name.starts_with("HIVE-") || name.to_lowercase().contains("session"))
    }

    pub fn seconds(&self) -> f64 {
        (self.until - self.launched).as_seconds()
    }

    /// The seconds from its AM's first heartbeat until it had done its work; at least 1.
    pub fn run(&self) -> f64 {
        (self.seconds() - (timing().master_start + timing().master_heartbeat).as_seconds()).max(1.0)
    }

    /// When a container was held, with the ends that the logs lack filled in.
    pub fn span(&self, container: &Container) -> (Millis, Millis) {
        let granted = if container.granted == Millis::NEVER { self.launched } else { container.granted };
        let released = if container.released == Millis::NEVER { self.until } else { container.released };
        (granted, released.max(granted))
    }

    /// The application with its work, and what was recorded of it.
    pub fn application(&self, work: Work, tally: &mut Tally) -> TracedApp {
        let (record, summary) = (self.record, self.summary());
        let id = record.id.as_deref().unwrap_or_default();
        let logged = self.logged_usage(|_| true);
        if record.described.is_empty() {
            self.count(logged.is_some(), tally);
        }
        let guessed = logged.is_none() && !work.is_sampled;
        // A poll that was taken while it ran has less than a log that goes on.
        let summarised = summary.filter(|summary| summary.outcome.is_some() || logged.is_none());
        let summarised = summarised.and_then(|summary| Some((summary.used?, summary.used_resources.clone())));
        let (used, used_resources) = summarised.filter(|(used, _)| used.mb_s > 0.0).or(logged).unzip();
        // Surplus grants did no work, and a replay makes none.
        let surplus = self.logged_usage(Container::is_surplus).unwrap_or_default().0;
        let is_unasked = |label: &Arc<str>| record.label() != Some(label);
        let recorded = Recorded {
            id: Some(id.into()),
            queue: record.queue().map(|queue| queue.to_string()),
            progress: if self.has_end { Progress::Ended } else { Progress::Running },
            am_wait: (self.has_launch && self.has_start).then(|| self.launched - self.submitted),
            turnaround: (self.has_start && self.has_end).then(|| self.until - work.exit - self.submitted),
            used_mb_s: used.map(|used| (used.mb_s - surplus.mb_s).max(0.0).round()),
            used_vcore_s: used.map(|used| (used.vcore_s - surplus.vcore_s).max(0.0).round()),
            used_resources: used_resources
                .into_iter()
                .flatten()
                .map(|(name, sum)| (name, sum.round() as i64))
                .collect(),
            guessed,
            granted_sizes: !guessed,
            guessed_labels: work.stages.iter().filter_map(|stage| stage.demand.label.as_ref()).any(is_unasked),
            borrowed_labels: work.borrowed_labels,
        };
        TracedApp {
            origin: record.origin.clone(),
            name: summary.and_then(|summary| summary.name.clone()).unwrap_or_else(|| id.into()),
            at: self.submitted,
            queue: record.queue().cloned(),
            user: record.user().cloned(),
            priority: summary.and_then(|summary| summary.priority).unwrap_or(0),
            kind: summary.and_then(|summary| summary.kind.clone()),
            framework: work.framework,
            conf: work.conf,
            master: if record.is_unmanaged() { TracedDemand::default() } else { work.master },
            is_unmanaged: record.is_unmanaged(),
            stages: work.stages,
            recorded: Some(recorded),
            ..TracedApp::default()
        }
    }

    /// What some of its containers held, and the same for custom resources, if the logs give the size of every one.
    fn logged_usage(&self, is_counted: fn(&Container) -> bool) -> Option<(Usage, Vec<(String, f64)>)> {
        let Evidence::Containers(audit) = self.evidence else { return None };
        let (mut used, mut resources) = (Usage::default(), BTreeMap::<&str, f64>::new());
        for container in audit.containers.iter().filter(|container| is_counted(container)) {
            let ((granted, released), size) = (self.span(container), container.size.as_deref()?);
            let held = |amount: i64| amount as f64 * (released - granted).as_seconds();
            used.mb_s += held(size.memory_mb?);
            used.vcore_s += held(size.vcores.unwrap_or(1));
            size.resources.iter().for_each(|(name, amount)| *resources.entry(name).or_default() += held(*amount));
        }
        Some((used, resources.into_iter().map(|(name, sum)| (name.into(), sum)).collect()))
    }

    /// Counts each way in which its replay must depart from its record.
    fn count(&self, has_sizes: bool, tally: &mut Tally) {
        let origin = &self.record.origin;
        if !self.has_start {
            tally.note(origin, "applications submitted before the trace begins, replayed from there");
        }
        if !self.has_end {
            tally.note(origin, STILL_RUNNING);
        }
        if !self.has_launch {
            tally.note(origin, "applications without a launch time, whose wait for an AM may count as work");
        }
        let has_usage = self.summary().is_some_and(|summary| summary.used.is_some());
        let what = match self.evidence {
            Evidence::Times => "applications with no `memorySeconds`, taken as an AM and one container",
            Evidence::Containers(_) if !has_sizes && !has_usage => {
                "applications whose log lines give no container size"
            }
            _ => return,
        };
        let what = format!("{what} (workload.task-memory and workload.am-memory give the sizes)");
        tally.guess(origin, &what, 1);
    }
}
