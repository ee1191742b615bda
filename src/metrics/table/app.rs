//! The metrics of one application.

use super::{Kind, Metric, Reading};
use crate::metrics::{AppRecord, Killer, Report, Unit};

metrics! {
    "app_latency" of App;

    /// Where it was placed, or else the queue that it named.
    QUEUE = Metric::new("queue", Kind::Text).input().shown_if_room("Queue"), |app| app.report.queue_of(app.record);
    /// `finished`, `failed`, `rejected`, `unfinished` or `serving`.
    STATE = Metric::new("state", Kind::State).fate().shown("State"), |app| app.record.state.name();
    /// Whether it never started or ended, and counts only up to the end of the replay.
    LOWER_BOUND = Metric::new("lower_bound", Kind::Flag).fate(), App::is_lower_bound;
    /// From submission to the first AM grant.
    AM_WAIT = Metric::seconds("am_wait").latency().shown("AM wait"),
        |app| Reading::at_least_if(app.record.never_started(), app.record.am_wait());
    /// From submission to the end.
    TURNAROUND = Metric::seconds("turnaround").latency().shown("Turnaround"),
        |app| Reading::at_least_if(app.record.is_unfinished(), app.record.turnaround());
    /// Turnaround over the time that it would take with unlimited room.
    SLOWDOWN = Metric::number("slowdown", Unit::Factor).latency().shown("Slowdown"),
        |app| Reading::at_least_if(app.record.is_unfinished(), app.record.slowdown());
    /// 1 if it missed its deadline.
    MISSED_DEADLINES = Metric::count("missed_deadlines").fate().lower().shown("Late").unless_blank(),
        |app| u32::from(app.record.missed_deadline(app.report.is_stuck()));
    /// The containers that it was granted.
    CONTAINERS = Metric::count("containers"), |app| app.record.containers;
    /// Those that preemption killed.
    PREEMPTED = Metric::count("preempted").lower(), |app| app.record.preempted;
    /// What those had used.
    LOST = Metric::new("lost", Kind::AmountOverTime).lower(), |app| app.record.lost;
    /// All that it held.
    USED = Metric::new("used", Kind::AmountOverTime), |app| app.record.used;
    /// The part of that in containers that had no work.
    IDLE_HELD = Metric::new("idle_held", Kind::AmountOverTime).lower(), |app| app.record.idle;
    /// As in `latency`.
    COST = Metric::number("cost", Unit::Money).lower(), |app| app.price.map(|price| app.record.rent * price);
    /// The cause with the most waiting.
    MAIN_CAUSE = Metric::new("main_cause", Kind::Cause).shown("Main cause"), |app| app.record.waits.main_cause();
    /// All its waiting.
    WAIT = Metric::seconds("wait").latency(), |app| app.record.waits.total();
    /// Each cause's part of it.
    WAIT_BY_CAUSE = Metric::new("wait", Kind::TimeByCause).latency(), |app| app.record.waits;
    /// Why it was rejected, failed or was never submitted.
    REASON = Metric::new("reason", Kind::Text).fate(), |app| app.record.state.reason().map(ToString::to_string);
    /// The time in which it did work that preemption then killed, up to all that it was slowed.
    REDONE_PREEMPTED = Metric::seconds("redone_preempted").lower(), |app| app.record.redone(Killer::Preemption);
    /// The same for work that was lost with a node, with the time until that was noticed.
    REDONE_NODE_LOSS = Metric::seconds("redone_node_loss").lower(), |app| app.record.redone(Killer::NodeLoss);
}

pub struct App<'a> {
    report: &'a Report,
    pub record: &'a AppRecord,
    /// Of a unit of rent.
    price: Option<f64>,
}

impl<'a> App<'a> {
    pub fn each(report: &'a Report, records: impl Iterator<Item = &'a AppRecord>) -> Vec<Self> {
        let price = report.price_of_rent();
        records.map(|record| Self { report, record, price }).collect()
    }

    pub fn is_lower_bound(&self) -> bool {
        self.record.is_unfinished() || self.record.never_started()
    }
}
