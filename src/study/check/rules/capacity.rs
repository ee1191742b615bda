//! Findings on the Capacity Scheduler's maxima, user limits, labels and names.

use std::collections::BTreeMap;

use crate::advice::{Diagnosis, Problem};
use crate::base::{Code, QueuePath, Severity};
use crate::hadoop::settings::capacity::{CAPACITY, FLEXIBLE, LABELS, MAXIMUM_CAPACITY, STATE, USER_LIMIT_FACTOR};
use crate::model::Queues;
use crate::model::capacity::{Capacity, CapacitySettings, QueueKind, QueueSettings};
use crate::report::Concerns;
use crate::report::words::listed;
use crate::study::check::survey::{Row, Survey};

/// Stands for any leaf that a parent may create.
const NEW_LEAF: &str = "<new>";

pub fn findings(survey: &Survey, findings: &mut Concerns) {
    let Queues::Capacity(settings) = &survey.scenario.queues else { return };
    let queues = survey.capacity_queues();
    for row in survey.rows.iter().filter(|row| row.total.memory() > 0) {
        let Some(queue) = queues.get(&*row.path) else { continue };
        maximum_below_guarantee(survey, row, findings);
        if row.is_leaf && queue.running {
            unreachable_maximum(survey, row, queue, findings);
            no_room(survey, row, queue, findings);
        } else if row.is_leaf && row.label.is_empty() && !row.guarantee.is_zero() {
            let message = format!(
                "{} is STOPPED but keeps its guarantee of {}, which others can only borrow; give it to a sibling",
                row.path,
                survey.words(row.guarantee)
            );
            findings
                .note(Code::StoppedQueue, survey.place(&row.path, &[STATE.of(&row.path)]), message)
                .harming(row.guarantee.memory() as f64);
        }
    }
    created_leaves(survey, settings, findings);
    absent_labels(survey, &settings.root, findings);
    ambiguous_names(survey, &settings.root, findings);
}

fn maximum_below_guarantee(survey: &Survey, row: &Row, findings: &mut Concerns) {
    let key = survey.key(MAXIMUM_CAPACITY, row);
    if row.maximum.memory() < row.guarantee.memory() && survey.property(&key).is_some() {
        let (name, maximum, guarantee) = (row.name(), survey.words(row.maximum), survey.words(row.guarantee));
        let message = format!("{name} stops at its maximum of {maximum}, short of its guarantee of {guarantee}");
        let needs = row.guarantee.memory() as f64 / row.maximum.memory().max(1) as f64;
        let problem = Problem::QueueMaximum {
            queue: row.path.clone(),
            limit: row.maximum,
            total: row.total,
            needs,
            factor_too: false,
        };
        let place = survey.place(&row.path, &[key]);
        findings.warning(Code::MaximumBelowGuarantee, place, message).harming(needs).because([row.has(problem)]);
    }
}

fn unreachable_maximum(survey: &Survey, row: &Row, queue: &QueueSettings, findings: &mut Concerns) {
    let reach = row.reach();
    // A user may pass the limit by one container.
    if reach.memory() + survey.scenario.site.minimum_allocation.memory() >= row.ceiling.memory()
        || row.guarantee.memory() == 0
    {
        return;
    }
    let (factor, maximum_key) = (queue.user_limit_factor, survey.key(MAXIMUM_CAPACITY, row));
    // Without a cluster, an amount cannot be compared with a share, and only no limit at all is sure to do.
    let needs = if survey.is_known(row.ceiling) == survey.is_known(row.guarantee) {
        row.ceiling.memory() as f64 / (row.guarantee.memory() as f64 * f64::from(factor))
    } else {
        f64::INFINITY
    };
    let message = format!(
        "one user of {} stops within one container of {}, even on an idle cluster, though its maximum is {}: \
         {USER_LIMIT_FACTOR} {factor} x its guarantee of {}",
        row.name(),
        survey.words(reach),
        survey.words(row.ceiling),
        survey.words(row.guarantee)
    );
    // A maximum that was raised beside a factor that was not is the usual slip.
    let severity =
        if factor <= 1.0 && survey.property(&maximum_key).is_some() { Severity::Warning } else { Severity::Note };
    findings
        .add(
            severity,
            Code::MaximumUnreachable,
            survey.place(&row.path, &[USER_LIMIT_FACTOR.of(&row.path), maximum_key]),
            message,
        )
        .harming(needs)
        .because([row.has(Problem::UserFactor { needs, maximum_too: false })]);
}

fn no_room(survey: &Survey, row: &Row, queue: &QueueSettings, findings: &mut Concerns) {
    if row.ceiling.memory() > 0 {
        return;
    }
    let (label, access) = (&*row.label, LABELS.of(&row.path));
    let is_wanted = match (&queue.default_label, &queue.accessible_labels) {
        (Some(default), _) if default == label => true,
        (default, _) if label.is_empty() => default.is_none(),
        (_, listed) => listed.is_some(),
    };
    let is_configured = queue
        .share(label)
        .is_some_and(|share| share.vectors.as_ref().is_none_or(|vectors| !vectors.capacity.is_empty()));
    let (why, key) = if is_configured {
        ("its maximum, or an ancestor's, is 0", survey.key(MAXIMUM_CAPACITY, row))
    } else {
        ("it has no capacity there", survey.key(CAPACITY, row))
    };
    let partition = if label.is_empty() { "the default partition".into() } else { format!("partition {label}") };
    if is_wanted {
        let message = format!(
            "{} may use {partition}, but {why}, so what it submits there never starts; set {}",
            row.path,
            key.short()
        );
        findings.warning(Code::NoRoom, survey.place(&row.path, &[key, access]), message);
    }
}

/// Unlike a listed leaf, one that a flexible parent creates has no AM limit by default.
fn created_leaves(survey: &Survey, settings: &CapacitySettings, findings: &mut Concerns) {
    let is_unlimited = |parent: &&QueueSettings| {
        matches!(parent.kind, QueueKind::Flexible { .. })
            && settings.templates.child(parent, NEW_LEAF, true).is_ok_and(|leaf| leaf.am_percent >= 1.0)
    };
    for QueueSettings { path, .. } in settings.root.walk().filter(is_unlimited) {
        let message = format!("AMs may fill each leaf that {path} creates, leaving no room for a task");
        let diagnosis = Diagnosis::new(&QueuePath(path).child(NEW_LEAF), "", Problem::AmsCrowdTasks);
        findings.note(Code::AmsCanFill, survey.place(path, &[FLEXIBLE.of(path)]), message).because([diagnosis]);
    }
}

fn absent_labels(survey: &Survey, root: &QueueSettings, findings: &mut Concerns) {
    let cluster = &survey.scenario.cluster;
    for share in root.shares.iter().filter(|share| cluster.partition_named(&share.label).is_none()) {
        let has_capacity = |queue: &&QueueSettings| {
            queue.share(&share.label).is_some_and(|own| own.capacity != Capacity::Percent(0.0))
        };
        let Some(owner) = root.walk().skip(1).find(has_capacity) else { continue };
        let key = CAPACITY.in_partition(&owner.path, &share.label);
        let message = format!(
            "no node has the label {}, so the capacities for it give nothing; label nodes or remove them",
            share.label
        );
        findings.note(Code::LabelWithoutNodes, survey.place(&owner.path, &[key]), message);
    }
    for partition in cluster.partitions.iter().filter(|partition| root.share(&partition.label).is_none()) {
        let label = &partition.label;
        let message = format!(
            "no queue has a capacity in partition {label}, so no request for that label is granted; \
             set {LABELS}.{label}.{CAPACITY} on the queues that need it"
        );
        findings.warning(Code::PartitionWithoutQueues, survey.place_of_all(&[]), message);
    }
}

fn ambiguous_names(survey: &Survey, root: &QueueSettings, findings: &mut Concerns) {
    let mut named = BTreeMap::<_, Vec<_>>::new();
    root.walk().skip(1).for_each(|queue| named.entry(queue.name()).or_default().push(queue));
    for (name, queues) in
        named.iter().filter(|(_, queues)| queues.len() > 1 && queues.iter().any(|queue| queue.is_leaf()))
    {
        let paths = listed(queues.iter().map(|queue| &queue.path), 3);
        let message = format!("{paths} share a name, so a submission to {name} is rejected; use full paths");
        findings.note(Code::AmbiguousName, survey.place(&queues[1].path, &[]), message);
    }
}
