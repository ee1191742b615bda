//! The one place where a described application, written or traced, becomes the plan that its master follows.

use std::borrow::Cow;
use std::sync::Arc;

use strum::VariantNames;

use super::candidate::Context;
use crate::base::{Code, Findings, Millis, Origin, ResourceTypes, Resources};
use crate::hadoop::frameworks::{Container, Job, Name, keys};
use crate::hadoop::settings::site::RESOURCE_TYPES;
use crate::model::{Demand, Durations, Framework, Plan, Spark, Stage};
use crate::scenario::document::field::advice;
use crate::trace::{TracedApp, TracedDemand};

/// Each is far above real use, and keeps the engine's sums inside 64 bits.
pub const STAGE_TASK_LIMIT: u32 = 100_000_000;
pub const AMOUNT_LIMIT: i64 = i32::MAX as i64;
/// MapReduce keeps no more of a split's hosts (`mapreduce.job.max.split.locations`).
pub const REPLICA_LIMIT: u32 = 15;
/// For one MapReduce, Tez or Spark application, or one stage with `replicas`, whose AM keeps track of each task.
const TRACKED_TASK_LIMIT: u64 = 5_000_000;

/// An application's work, and how it is submitted.
pub struct Planned {
    pub plan: Arc<Plan>,
    pub queue: Option<Arc<str>>,
    pub priority: i32,
}

pub fn build(app: &TracedApp, context: &Context, findings: &mut Findings) -> Planned {
    let name = framework_name(app, findings);
    let job = Job {
        framework: name,
        session: app.session.as_deref(),
        conf: &conf(app, name),
        has_queue: app.queue.is_some(),
        is_recorded: app.recorded.as_ref().is_some_and(|recorded| recorded.id.is_some()),
        origin: &app.origin,
    };
    let profile = context.frameworks.profile(&job, &context.types, findings);
    let mut demand = |demand: &TracedDemand, usual: &Container| Demand {
        size: size_or(usual, demand, &context.types, &app.origin, findings),
        label: usual.label.unless(demand.label.clone().map(Some)),
    };
    let mut master = demand(&app.master, &profile.master);
    if context.master_label.is_some() && master.label.as_deref().is_none_or(str::is_empty) {
        master.label.clone_from(&context.master_label);
    }
    let first = app.stages.iter().position(|stage| stage.tasks > 0);
    let stages = app.stages.iter().enumerate().map(|(index, stage)| Stage {
        tasks: stage.tasks,
        parallel: stage.parallel.unwrap_or(u32::MAX).clamp(1, profile.parallel.unwrap_or(u32::MAX)),
        replicas: stage.replicas.unwrap_or_else(|| context.guesses.replicas(app, name, index)).min(REPLICA_LIMIT),
        demand: match stage.tasks {
            0 => demand(&stage.demand, &Container::default()),
            _ => demand(&stage.demand, if Some(index) == first { &profile.task } else { &profile.later_task }),
        },
        durations: stage.durations.clone(),
        inputs: stage.inputs.clone(),
    });
    let (mut stages, mut framework) = (stages.collect::<Vec<_>>(), profile.framework.clone());
    context.guesses.reshape(app, &mut stages);
    if let Framework::Service(service) = &mut framework {
        let is_endless = |stage: &Stage| matches!(&stage.durations, Durations::Cycle(list) if list[0] == Millis::NEVER);
        service.endless = stages.iter().any(is_endless);
    }
    if let Some(excess) = excess(&framework, &stages) {
        findings.error(Code::Limit, &app.origin, format!("{} has {excess}", app.name));
    }
    if let Some(reason) = misfit(&framework, &stages) {
        findings.error(Code::BadValue, &app.origin, format!("{}: {reason}", app.name));
    }
    Planned {
        plan: Arc::new(Plan { framework, master, is_unmanaged: app.is_unmanaged || profile.is_unmanaged, stages }),
        queue: profile.queue.unless(app.queue.clone().map(Some)),
        priority: profile.priority.unless(Some(app.priority).filter(|&priority| priority != 0)),
    }
}

/// An executor has a slot for each of its cores, so the `vcores` of a Spark stage must reach Spark's own property.
fn conf<'a>(app: &'a TracedApp, framework: Name) -> Cow<'a, [(String, String)]> {
    let cores = app.stages.iter().find(|stage| stage.tasks > 0).and_then(|stage| stage.demand.vcores);
    let cores = cores.filter(|cores| framework == Name::Spark && (1..=AMOUNT_LIMIT).contains(cores));
    let Some(cores) = cores else { return Cow::Borrowed(&app.conf) };
    // Of two values the later holds, so one that `conf` gives still does.
    [(keys::spark::EXECUTOR_CORES.to_string(), cores.to_string())].into_iter().chain(app.conf.iter().cloned()).collect()
}

/// An application with a session is a Tez query.
fn framework_name(app: &TracedApp, findings: &mut Findings) -> Name {
    let usual = if app.session.is_some() { Name::Tez } else { Name::Staged };
    let Some(name) = app.framework.as_deref() else { return usual };
    let message = match name.parse() {
        Ok(known) if app.session.is_none() || known == usual => return known,
        Ok(_) => format!("{} has a `session`, so its framework must be tez and not {name}", app.name),
        Err(_) => format!("framework: `{name}` is unknown; {}", advice(name, Name::VARIANTS.iter().copied())),
    };
    findings.error(Code::BadValue, &app.origin, message);
    usual
}

/// The limit on tasks that these stages pass, if any.
pub fn excess(framework: &Framework, stages: &[Stage]) -> Option<String> {
    let tasks = || stages.iter().map(|stage| u64::from(stage.tasks));
    match (tasks().max()?, tasks().sum::<u64>()) {
        (_, all) if all > TRACKED_TASK_LIMIT && !matches!(framework, Framework::Staged | Framework::Service(_)) => {
            let framework = framework.application_type().to_lowercase();
            Some(format!("{all} tasks, above the limit of {TRACKED_TASK_LIMIT} for one {framework} application"))
        }
        (most, _) if most > STAGE_TASK_LIMIT.into() => {
            Some(format!("a stage of {most} tasks, above the limit of {STAGE_TASK_LIMIT}"))
        }
        _ => {
            let most = stages.iter().filter(|stage| stage.replicas > 0).map(|stage| stage.tasks).max()?;
            (u64::from(most) > TRACKED_TASK_LIMIT).then(|| {
                format!("a stage of {most} tasks, above the limit of {TRACKED_TASK_LIMIT} for one with `replicas`")
            })
        }
    }
}

/// Why a framework cannot run these stages, if it cannot.
fn misfit(framework: &Framework, stages: &[Stage]) -> Option<&'static str> {
    let mut with_tasks = stages.iter().filter(|stage| stage.tasks > 0);
    let looks_ahead = |(index, stage): (u32, &Stage)| stage.inputs.iter().flatten().any(|&input| input >= index);
    let has_inputs = stages.iter().any(|stage| stage.inputs.is_some());
    match framework {
        _ if (0..).zip(stages).any(looks_ahead) => Some("a stage's `inputs` must all be earlier stages"),
        Framework::Staged | Framework::MapReduce(_) | Framework::Service(_) if has_inputs => {
            Some("only tez and spark run a graph of stages; remove `inputs`, or change `framework`")
        }
        Framework::MapReduce(_) if with_tasks.clone().count() > 2 => {
            Some("a MapReduce job has one stage of maps and one of reduces; chain more jobs with `after`")
        }
        Framework::Spark(spark) if names_missing_stage(spark, stages.len()) => {
            Some("queuecast.spark.cached-stages or result-stages names a stage that it does not have")
        }
        Framework::Spark(_) => {
            let executor = &with_tasks.next()?.demand;
            let reason = "all Spark stages run in the same executors, so they must have one size and label; \
                          set spark.executor.memory and spark.executor.cores in `conf` instead";
            with_tasks.any(|stage| stage.demand != *executor).then_some(reason)
        }
        Framework::Service(_) if stages.iter().any(|stage| stage.parallel < stage.tasks) => {
            Some("all of a service's instances run at once; remove `parallel`")
        }
        _ => None,
    }
}

fn names_missing_stage(spark: &Spark, stages: usize) -> bool {
    let cached = spark.cached_stages.iter().flat_map(|cached| [Some(cached.stage), cached.dropped_after]).flatten();
    cached.chain(spark.result_stages.iter().copied()).any(|stage| stage >= stages)
}

pub fn size(demand: &TracedDemand, types: &ResourceTypes, origin: &Origin, findings: &mut Findings) -> Resources {
    size_or(&Container::default(), demand, types, origin, findings)
}

fn size_or(
    usual: &Container,
    demand: &TracedDemand,
    types: &ResourceTypes,
    origin: &Origin,
    findings: &mut Findings,
) -> Resources {
    let mut size = Resources::new(usual.memory_mb.unless(demand.memory_mb), usual.vcores.unless(demand.vcores));
    for (name, amount) in &demand.resources {
        match types.index_of(name) {
            Some(index) => size[index] = *amount,
            None if *amount == 0 => {}
            None => {
                let listed: Vec<_> = types.custom.iter().chain([name]).map(String::as_str).collect();
                let cure = format!("add {RESOURCE_TYPES}: {} to `site`", listed.join(","));
                findings.error(Code::UnknownResource, origin, format!("the resource `{name}` is not declared; {cure}"));
            }
        }
    }
    for (index, amount) in &usual.resources {
        size[*index] = amount.unless(Some(size[*index]).filter(|&stated| stated > 0));
    }
    for (index, name) in types.names().enumerate().filter(|&(index, _)| !(0..=AMOUNT_LIMIT).contains(&size[index])) {
        let message = format!("a container has {} {name}, outside the limits of 0 and {AMOUNT_LIMIT}", size[index]);
        findings.error(Code::Limit, origin, message);
    }
    size
}
