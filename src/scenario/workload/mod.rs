//! The `workload` section: written and traced applications, edited by rules, scaled, named and linked.

pub(super) mod access;
pub(super) mod application;
pub(super) mod candidate;
mod data_scale;
pub(super) mod dependencies;
pub(super) mod guesses;
pub(super) mod memo;
pub(super) mod plan;
pub(super) mod recorded;
pub(super) mod rules;
pub(super) mod scale;
pub(super) mod sessions;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use self::application::Written;
use self::candidate::{APPLICATION_BYTES, Candidate, Context, DATA_SCALES, SCALE_LIMIT};
use self::memo::Memo;
use crate::base::{Code, Findings, Millis, Origin, SpecId};
use crate::input::memory;
use crate::input::node::Node;
use crate::model::Workload;
use crate::scenario::document::field::Field;
use crate::scenario::document::{keys, properties};
use crate::trace::{self, APPLICATION_LIMIT, Trace, WrittenStart};

const TASK_LIMIT: u32 = 4_000_000_000;

#[derive(Clone, Default)]
pub struct Memos {
    traces: Memo<TraceSource, (Arc<Trace>, Findings)>,
    workloads: Memo<Context, (Arc<Workload>, Findings)>,
}

type TraceSource = (Vec<PathBuf>, Vec<(String, String, Origin)>, WrittenStart);

impl Memos {
    /// All the section's trace files, read together.
    pub fn trace(&self, section: &Node, start: WrittenStart, findings: &mut Findings) -> Arc<Trace> {
        let paths: Vec<_> = section.get_items("trace").iter().filter_map(Node::as_path).collect();
        let mut options = Vec::new();
        for (key, node) in trace::Options::KEYS.iter().filter_map(|key| Some((key, section.get(key)?))) {
            if paths.is_empty() {
                findings.warning(Code::NoEffect, &node.origin, format!("`{key}` does nothing without a trace"));
            }
            properties::flatten(key, node, &mut |key, value, origin| options.push((key.into(), value, origin.clone())));
        }
        if paths.is_empty() {
            return Arc::default();
        }
        let (trace, found) = self.traces.get((paths, options, start), read_trace);
        findings.extend(found);
        trace
    }

    pub fn workload(&self, context: Context, trace: &Trace, findings: &mut Findings) -> Arc<Workload> {
        let (workload, found) = self.workloads.get(context, |context| {
            let findings = RefCell::default();
            (Arc::new(build(context, trace, &findings)), findings.into_inner())
        });
        findings.extend(found);
        workload
    }
}

fn read_trace((paths, settings, start): &TraceSource) -> (Arc<Trace>, Findings) {
    let (mut options, mut findings) = (trace::Options::starting(start.clone()), Findings::default());
    for (key, value, origin) in settings {
        if let Err(reason) = options.set(key, value) {
            findings.error(Code::BadValue, origin, reason);
        }
    }
    let trace = trace::read(paths, &options, &mut findings);
    if paths.len() > 1 {
        report_distant_traces(&trace, &mut findings);
    }
    (Arc::new(trace), findings)
}

/// Traces keep their own dates, so a tenant's trace from another month would never meet the rest.
fn report_distant_traces(trace: &Trace, findings: &mut Findings) {
    const DAY: Millis = Millis::seconds(86_400);
    if let Some([before, after]) = trace.apps.windows(2).find(|pair| pair[1].at - pair[0].at > DAY * 7) {
        let message = format!(
            "this comes {} days after the application before it, at {}; traces keep their dates, so to overlap they \
             must cover the same days",
            (after.at - before.at).0 / DAY.0,
            before.origin
        );
        findings.warning(Code::DistantTraces, &after.origin, message);
    }
}

fn build(context: &Context, trace: &Trace, findings: &RefCell<Findings>) -> Workload {
    let section = Field::new("workload", &context.section, findings);
    let fields = section.fields(keys::WORKLOAD);
    let groups =
        fields.get("groups").entries().map(|user| (user.name.into(), user.texts().map(String::from).collect()));
    let mut workload = Workload { groups: groups.collect(), has_trace: !trace.apps.is_empty(), ..Workload::default() };
    let placement = fields.get("placement").choice(keys::PLACEMENTS);
    workload.reruns_placement = placement == Some("rerun");
    let factor = fields.get("scale").number(0.0..=SCALE_LIMIT).unwrap_or(1.0);
    let data_factor = fields.get("data-scale").number(DATA_SCALES).unwrap_or(1.0);

    let written: Vec<_> = fields.get("apps").items().map(|item| Written::read(item, context)).collect();
    let count = trace.apps.len() as f64 + written.iter().map(|app| f64::from(app.count())).sum::<f64>();
    if is_over(count * factor.max(1.0), "applications", APPLICATION_LIMIT, section)
        || is_over(written.iter().map(Written::tasks).sum(), "tasks", TASK_LIMIT, section)
        || lacks_memory(count, written.iter().map(Written::bytes).sum(), section)
    {
        return workload;
    }
    let mut apps = Vec::with_capacity(count as usize);
    add_traced(trace, fields.get("trace"), placement, context, &mut apps);
    written.into_iter().for_each(|app| app.submit(context, &mut apps));
    make_names_unique(&mut apps, context, &mut findings.borrow_mut());

    rules::apply(Field::new("rules", &context.rules, findings), &mut apps, context);
    dependencies::link(&mut apps, context.start.as_ref(), &mut findings.borrow_mut());
    let count = apps.iter().map(|app| app.scale * factor).sum();
    let copies = apps.iter().filter(|app| app.scale * factor > 1.0);
    let bytes = copies.map(|app| app.scale * factor * copy_bytes(app) as f64).sum();
    if is_over(count, "applications", APPLICATION_LIMIT, section) || lacks_memory(count, bytes, section) {
        return workload;
    }
    workload.scale = Some(factor).filter(|&factor| factor != 1.0);
    workload.data_scale = Some(data_factor).filter(|&factor| factor != 1.0);
    workload.scaled_by_rules = apps.iter().filter(|app| app.scale != 1.0 || app.data_scale != 1.0).count();
    data_scale::apply(&mut apps, data_factor, &mut findings.borrow_mut());
    workload.apps = scale::apply(apps, factor, context.seed);
    let added = sessions::add(&mut workload.apps, context, &mut findings.borrow_mut());
    if let Err(reason) = added {
        section.error(Code::Limit, reason);
    }
    context.frameworks.report_unread(&mut findings.borrow_mut());
    let tasks = workload.apps.iter().flat_map(|app| &app.plan.stages).map(|stage| f64::from(stage.tasks));
    is_over(tasks.sum(), "tasks", TASK_LIMIT, section);
    workload
}

/// Reports it if so.
fn is_over(count: f64, what: &str, limit: u32, section: Field<'_>) -> bool {
    let is_over = count > limit.into();
    if is_over {
        section.error(Code::Limit, format!("the workload has {count:.0} {what}, above the limit of {limit}"));
    }
    is_over
}

/// Reports it if so.
fn lacks_memory(applications: f64, bytes: f64, section: Field<'_>) -> bool {
    let report = |reason| section.error(Code::Limit, format!("the workload's {applications:.0} applications {reason}"));
    memory::require(bytes as u64).map_err(report).is_err()
}

fn copy_bytes(app: &Candidate) -> usize {
    APPLICATION_BYTES + app.spec.name.len() + size_of_val::<[SpecId]>(&app.spec.after)
}

/// Puts the trace on the scenario's clock, and leaves out what came before its start.
fn add_traced(trace: &Trace, field: Field<'_>, placement: Option<&str>, context: &Context, into: &mut Vec<Candidate>) {
    let shift = trace.start.zip(context.start.as_ref());
    let shift = shift.map_or(0, |(traced, start)| traced.as_millisecond() - start.0.timestamp().as_millisecond());
    let mut assumed = 0;
    for app in trace.apps.iter().filter(|app| app.at + Millis(shift) >= Millis::ZERO) {
        let mut candidate = Candidate::new(app, plan::build(app, context, &mut field.findings.borrow_mut()), context);
        candidate.is_traced = true;
        candidate.spec.at += Millis(shift);
        match (placement, app.recorded.as_ref().and_then(|recorded| recorded.queue.as_deref())) {
            (Some("recorded"), Some(queue)) => candidate.spec.queue = queue.into(),
            (Some("rerun"), _) => candidate.spec.queue = "default".into(),
            _ => {}
        }
        assumed += usize::from(context.guesses.assumes_hosts(app, &candidate.spec.plan));
        into.push(candidate);
    }
    guesses::report_assumed_hosts(assumed, &mut field.findings.borrow_mut());
    let early = trace.apps.len() - into.len();
    if let Some(begins) = trace.start.filter(|_| early > 0) {
        let cure = format!("the trace begins at {begins}; move `start`, or use `window` to score only a part");
        if into.is_empty() {
            field.error(Code::BeforeStart, format!("every traced application came before `start`: {cure}"));
        } else {
            field
                .warning(Code::BeforeStart, format!("{early} traced applications before `start` are left out: {cure}"));
        }
    }
}

/// A traced name that comes again gets `#2`, `#3` and so on. Two written ones must differ.
fn make_names_unique(apps: &mut [Candidate], context: &Context, findings: &mut Findings) {
    let mut first_uses = HashMap::with_capacity(apps.len());
    let mut reported = HashSet::new();
    for index in 0..apps.len() {
        let name = apps[index].spec.name.clone();
        let (first, mut uses) = *first_uses.entry(name.clone()).or_insert((index, 1u32));
        if first == index {
            continue;
        }
        let (app, earlier) = (&apps[index], &apps[first]);
        if !app.is_traced && !earlier.is_traced && !name.is_empty() && reported.insert(app.origin.to_string()) {
            let message = format!("the name `{name}` is also used at {}; rename one, or use `count`", earlier.origin);
            findings.error(Code::RepeatedName, &app.origin, message);
        }
        let unique = loop {
            uses += 1;
            let numbered = format!("{name}#{uses}");
            if !first_uses.contains_key(numbered.as_str()) {
                break numbered;
            }
        };
        apps[index].rename(unique, context);
        first_uses.extend([(name, (first, uses)), (apps[index].spec.name.clone(), (index, 1))]);
    }
}
