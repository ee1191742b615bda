//! Before 3.4 the `queuePlacementPolicy` becomes `queue-mappings`.

use std::collections::BTreeMap;

use super::Source;
use super::conversion::Conversion;
use super::placement::creates;
use super::tree::Queue;
use crate::base::QueuePath;
use crate::hadoop::settings::{capacity, fair};
use crate::model::fair::RuleKind;

/// Mappings can create no queue, and apply to an application that names a queue either always or never. So each user whom
/// the replay has placed gets a mapping, and then each rule gets one for each leaf that it could choose.
pub fn convert(source: &Source, root: &Queue, out: &mut Conversion) {
    let leaves: Vec<_> = root.declared().filter(|queue| queue.is_leaf).collect();
    let mut uses = BTreeMap::<_, usize>::new();
    root.declared().for_each(|queue| *uses.entry(queue.name()).or_default() += 1);
    let mut mappings = Vec::<(String, String)>::new();
    let mut map = |subject: String, leaf: &Queue| {
        if mappings.iter().all(|(earlier, _)| *earlier != subject && earlier != "u:%user") {
            mappings.push((subject, if uses[leaf.name()] == 1 { leaf.name() } else { &leaf.path }.into()));
        }
    };
    let mut placed = BTreeMap::new();
    if let Some(report) = &source.replay {
        let by_rule = report.apps.iter().filter(|app| &*report.spec(app).queue == "default" && !app.is_rejected());
        placed.extend(by_rule.filter_map(|app| Some((&report.spec(app).user, root.find(&report.queue_of(app))?))));
    }
    placed.iter().filter(|(_, queue)| queue.is_leaf).for_each(|(user, leaf)| map(format!("u:{user}"), leaf));
    for rule in &source.fair.placement {
        let last = rule.parent.as_deref().unwrap_or(rule);
        let named = if let RuleKind::Default(path) = &last.kind { root.find(path) } else { None };
        let is_candidate = |leaf: &&&Queue| match (&rule.parent, named) {
            (None, _) => QueuePath(&leaf.path).depth() == 1,
            (_, Some(parent)) => QueuePath(&leaf.path).parent() == Some(QueuePath(&parent.path)),
            (_, None) => QueuePath(&leaf.path).depth() == 2 && !matches!(last.kind, RuleKind::Default(_)),
        };
        match (&rule.kind, named.filter(|queue| queue.is_leaf)) {
            (_, Some(leaf)) if rule.parent.is_none() || leaf.settings.is_parent => map("u:%user".into(), leaf),
            (RuleKind::Specified | RuleKind::Default(_) | RuleKind::Reject, _) => {}
            (kind, _) => {
                let subject = if *kind == RuleKind::User { "u" } else { "g" };
                leaves
                    .iter()
                    .filter(is_candidate)
                    .for_each(|leaf| map(format!("{subject}:{}", leaf.name().replace("_dot_", ".")), leaf));
            }
        }
    }
    let text = mappings.iter().map(|(subject, leaf)| format!("{subject}:{leaf}")).collect::<Vec<_>>().join(",");
    let overrides = source.fair.placement.iter().all(|rule| rule.kind != RuleKind::Specified);
    let to = [out.set(capacity::MAPPINGS.key(), text), out.set(capacity::MAPPINGS_OVERRIDE.key(), overrides)];
    let release = out.release;
    let entry = out.account(fair::PLACEMENT.key(), &root.path, to.into_iter().flatten());
    let unknown = "an application that names a missing queue is rejected";
    if source.fair.placement.iter().any(creates) {
        entry.lost(format!("For Hadoop {release} no queue is created on demand. Those that the workload used are declared, and {unknown}."));
    } else {
        entry.approximate(format!("For Hadoop {release} the rules are a list of users and groups, and {unknown}."));
    }
}
