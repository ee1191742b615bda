//! Lost time, in a few words.

use crate::advice::{Delay, Trouble};
use crate::base::Millis;
use crate::metrics::{Killer, Report, Setback};
use crate::model::Cause;
use crate::report::words::{counted, span};

impl Report {
    /// Such as `7 applications waited 4h in all at the user limit`.
    pub fn clause(&self, trouble: &Trouble) -> String {
        let is_one = trouble.apps == 1 || trouble.is_endless;
        let who = if is_one { trouble.worst.name.to_string() } else { counted(trouble.apps, "application") };
        format!("{who} {}", self.predicate(trouble))
    }

    /// The same without its subject.
    pub fn predicate(&self, trouble: &Trouble) -> String {
        let (time, in_all) = (span(trouble.total), if trouble.apps > 1 { " in all" } else { "" });
        match trouble.delay {
            _ if trouble.is_endless => format!("waits for ever {}", self.reason(trouble)),
            Delay::Wait(_) => format!("waited {time}{in_all} {}", self.reason(trouble)),
            Delay::Redone(_) => format!("spent up to {time}{in_all} {}", self.reason(trouble)),
        }
    }

    /// It follows a span of time.
    pub fn reason(&self, trouble: &Trouble) -> &'static str {
        // A queue that fills the cluster by itself is a few megabytes below its guarantee, and nobody has taken them.
        let is_alone = || trouble.evidence(self, None).is_some_and(|at| at.own.used == at.total - at.free);
        match trouble.delay {
            Delay::Wait(Cause::BelowGuarantee | Cause::ClusterFull) if is_alone() => "for room on a full cluster",
            Delay::Wait(cause) => reason(cause),
            Delay::Redone(Killer::Preemption) => "on work that preemption then killed",
            Delay::Redone(Killer::NodeLoss) => "on work that was lost when nodes left",
        }
    }

    /// Such as `preemption killed 21 containers, and so the work of 6s to 55m was done again`.
    pub fn account_of(&self, setback: &Setback) -> String {
        let containers = counted(setback.containers as usize, "container");
        let master = if setback.has_master { ", its AM included" } else { "" };
        let killer = match setback.killer {
            Killer::Preemption => "preemption killed".into(),
            Killer::NodeLoss => {
                format!("nodes of the group {} left with", self.scenario.cluster.groups[setback.group].name)
            }
        };
        let (from, to) = (self.moment(setback.from), self.moment(setback.to));
        let outputs = format!("the output of {}", counted(setback.outputs as usize, "finished task"));
        let lost = match (setback.containers, setback.outputs) {
            (_, 0) => format!("{containers}{master}"),
            (0, _) => outputs,
            _ => format!("{outputs} and {containers}{master}"),
        };
        let silence = Some(setback.noticed - setback.to).filter(|&silence| silence > Millis::ZERO);
        let silence = silence.map(|silence| format!(", after {} in which nobody knew", span(silence)));
        format!("{killer} {lost}, and so the work of {from} to {to} was done again{}", silence.unwrap_or_default())
    }
}

fn reason(cause: Cause) -> &'static str {
    match cause {
        Cause::SessionPool => "for a session",
        Cause::RunningAppsLimit => "at a limit on running applications",
        Cause::AmLimit => "at the AM limit",
        Cause::UserAmLimit => "at a user's AM limit",
        Cause::Fragmented => "for room in one piece",
        Cause::BelowGuarantee => "for room that the queue is guaranteed",
        Cause::ClusterFull => "for room beyond the queue's guarantee",
        Cause::QueueMaximum => "at a queue's maximum",
        Cause::UserLimit => "at the user limit",
        Cause::SchedulingDelay => "for the scheduler, although there was room",
        Cause::Locality => "for nodes near the data",
        Cause::AllocationRate => "for the ResourceManager, which could grant no faster",
        Cause::QueueOrder => "behind earlier applications in a FIFO queue",
    }
}
