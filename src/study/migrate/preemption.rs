//! The Fair Scheduler's preemption becomes the Capacity Scheduler's monitor.
//!
//! One preempts for a queue that has been starved for that queue's timeout. The other marks containers as soon as any
//! queue is below its guarantee, and kills them after a wait that is the same for all.

use super::Source;
use super::adjust::{Adjustments, Switch};
use super::conversion::Conversion;
use super::tree::Queue;
use crate::base::{Millis, QueuePath};
use crate::hadoop::settings::{capacity, fair, preemption};
use crate::model::fair::QueueSettings;
use crate::report::words::span;

pub fn convert(source: &Source, root: &Queue, adjustments: &Adjustments, out: &mut Conversion) {
    let leaves: Vec<_> = root.walk().into_iter().filter(|queue| queue.is_leaf).collect();
    let soonest = leaves.iter().map(|leaf| timeout(&leaf.settings)).min().unwrap_or(Millis::NEVER);
    let is_on = source.fair.preemption.enabled && soonest < Millis::NEVER;
    let enabled = out.set(preemption::ENABLED.key(), is_on);
    if !is_on {
        out.account(fair::PREEMPTION.key(), &root.path, enabled);
        return;
    }
    let wait = soonest + source.fair.preemption.wait_before_kill;
    let balances = adjustments.has(Switch::PreemptsBeyondGuarantees);
    let mut to = vec![
        enabled,
        out.set(preemption::POLICIES.key(), preemption::PROPORTIONAL_POLICY),
        out.set(preemption::WAIT_BEFORE_KILL.key(), wait.0),
        // The Fair Scheduler takes all that a starved queue lacks at once.
        out.set(
            preemption::NATURAL_TERMINATION.key(),
            if adjustments.has(Switch::PreemptsGradually) { 0.2 } else { 1.0 },
        ),
        out.set(preemption::BALANCE.key(), balances),
    ];
    to.extend(balances.then(|| out.set(preemption::BALANCE_WAIT.key(), wait.0)));
    out.account(fair::PREEMPTION.key(), &root.path, to.into_iter().flatten()).approximate(format!(
        "Any queue below its {} now preempts after {}, however full the cluster is. No application preempts another in its own queue.",
        if balances { "share" } else { "guarantee" },
        span(wait),
    ));
    for leaf in leaves.iter().filter(|leaf| timeout(&leaf.settings) > soonest && leaf.creator.is_none()) {
        let before = Some(timeout(&leaf.settings)).filter(|&own| own < Millis::NEVER);
        let before = before.map_or("never preempted".into(), |own| format!("waited {} before it preempted", span(own)));
        out.account(fair::FAIR_SHARE_TIMEOUT.of(&leaf.path), &leaf.path, [])
            .lost(format!("It {before}. All queues now have the shortest timeout, {}.", span(soonest)));
    }
    for queue in root.declared() {
        let is_inherited =
            QueuePath(&queue.path).parent().is_some_and(|parent| !source.fair.queue(parent.0).preemptable);
        if !queue.settings.preemptable && !is_inherited {
            let to = out.set_for(capacity::DISABLE_PREEMPTION, &queue.path, true);
            out.account(fair::ALLOW_PREEMPTION_FROM.of(&queue.path), &queue.path, to);
        }
        let threshold = fair::FAIR_SHARE_THRESHOLD.of(&queue.path);
        if source.states(&threshold) {
            out.account(threshold, &queue.path, []).lost("A queue now preempts until it has all of its guarantee.");
        }
    }
    let masters = &source.fair.preemption;
    let of_leaves = masters.masters_by_leaf.iter().filter(|(_, is_taken)| !**is_taken);
    let of_leaves = of_leaves.map(|(leaf, _)| (fair::LEAF_AM_PREEMPTION.key().naming(leaf), leaf.as_str()));
    for (from, path) in of_leaves.chain((!masters.masters).then(|| (fair::AM_PREEMPTION.key(), root.path.as_str()))) {
        out.account(from, path, [])
            .lost("An AM can now be preempted, though only last and beyond the queue's AM limit.");
    }
}

/// How long the queue is starved before it preempts.
fn timeout(settings: &QueueSettings) -> Millis {
    let for_minimum = if settings.minimum.is_zero() { Millis::NEVER } else { settings.min_share_timeout };
    settings.fair_share_timeout.min(for_minimum)
}
