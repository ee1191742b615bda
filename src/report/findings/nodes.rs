//! Nodes that left with running containers, and nodes that ran more vcores than they have.

use std::collections::BTreeMap;

use crate::base::{Code, Place, QueueId, Resources, Severity};
use crate::hadoop::settings::capacity::CALCULATOR;
use crate::metrics::{AppRecord, Killer, Report};
use crate::model::Calculator;
use crate::report::Concerns;
use crate::report::words::{counted, grouped, span};

/// A short peak of vcores is worth a word from this many times those that the nodes have.
const NOTICEABLE_PEAK: i64 = 2;

pub fn add(report: &Report, findings: &mut Concerns) {
    node_losses(report, findings);
    if report.scenario.calculator() == Calculator::Default {
        ignored_vcores(report, findings);
    }
}

fn node_losses(report: &Report, findings: &mut Concerns) {
    let mut victims = BTreeMap::<_, Vec<&AppRecord>>::new();
    for app in report.scored_apps().filter(|app| app.setbacks_by(Killer::NodeLoss).next().is_some()) {
        victims.entry(report.queue_of(app)).or_default().push(app);
    }
    for (queue, apps) in victims {
        let losses = || apps.iter().flat_map(|&app| app.setbacks_by(Killer::NodeLoss).map(move |loss| (app, loss)));
        let containers = losses().map(|(_, loss)| loss.containers as usize).sum();
        let lost = if containers > 0 { counted(containers, "container") } else { "finished work".into() };
        let worst = losses().max_by_key(|(app, loss)| (app.redone(Killer::NodeLoss), loss.to - loss.from));
        let Some((app, loss)) = worst else { continue };
        let message = format!(
            "{} lost {lost} with their nodes. That cost {} up to {}: {}.",
            counted(apps.len(), "application"),
            app.name,
            span(app.redone(Killer::NodeLoss)),
            report.account_of(loss),
        );
        let is_costly = app.redone(Killer::NodeLoss) * 10 >= app.ended - app.submitted;
        let severity = if is_costly { Severity::Warning } else { Severity::Note };
        findings.add(severity, Code::NodeLoss, Place::queue(&queue), message);
    }
}

fn ignored_vcores(report: &Report, findings: &mut Concerns) {
    let roots = || report.usage.ids_of(QueueId::ROOT).map(|root| &report.usage[root].used);
    let (peak, offered) = (roots().map(|used| used.peak.vcores()).sum::<i64>(), report.fleet.size.peak.vcores());
    let used: f64 = roots().map(|used| used.area.seconds(Resources::VCORES)).sum();
    let is_lasting = used > report.fleet.size.area.seconds(Resources::VCORES);
    if is_lasting || peak >= NOTICEABLE_PEAK * offered.max(1) {
        let message = format!(
            "Containers held up to {} vcores, more than the {} that the nodes have, as the default {} counts only \
             memory. Real tasks would compete for the processors, and be slower than here.",
            grouped(peak),
            grouped(offered),
            CALCULATOR.name,
        );
        findings.add(
            if is_lasting { Severity::Warning } else { Severity::Note },
            Code::VcoresIgnored,
            "cluster",
            message,
        );
    }
}
