//! How Spark reads its properties on YARN (`Client`, `ResourceProfile`, `ResourceRequestHelper`).

use std::sync::Arc;

use super::keys::spark::*;
use super::keys::types::{Amount, Megabytes};
use super::keys::{DeployMode, Key, Support};
use super::{Chosen, Conf, Container, Profile, Setting};
use crate::base::Millis;
use crate::model::{DynamicAllocation, Framework, ShuffleCleanup, Spark};

const EXECUTOR_LIMIT: u32 = 1_000_000;

pub fn read(conf: &mut Conf) -> Profile {
    if conf.get(CONF_IS_COMPLETE) {
        conf.drop_files(|row| {
            ROWS.contains(&row)
                && *row != MASTER.0
                && matches!(row.support, Support::Modelled { is_placement: false, .. })
        });
    }
    conf.drop_defeated(is_preferred_name, "as Spark takes the current name first");
    let is_old_cluster_mode = conf.get(MASTER) == "yarn-cluster";
    let cluster_mode = conf.given(DEPLOY_MODE).map_or(is_old_cluster_mode, |mode| mode == DeployMode::Cluster);
    let executor = executor(conf);
    let (executors, dynamic) = allocation(conf);
    let settings = Spark {
        cluster_mode,
        executor_timeout: conf.get(NETWORK_TIMEOUT),
        attempts: conf.get(ATTEMPTS),
        slots: slots(conf, &executor),
        executors,
        registered_ratio: conf.get(REGISTERED_RATIO),
        registration_wait: conf.get(REGISTRATION_WAIT),
        heartbeat: conf.get(HEARTBEAT),
        eager_heartbeat: conf.get(EAGER_HEARTBEAT),
        executor_start: conf.delay(EXECUTOR_START),
        // Spark allows dynamic allocation without tracking only where something else keeps the shuffle output.
        shuffle_service: conf.get(SHUFFLE_SERVICE) || dynamic.is_some() && !conf.get(SHUFFLE_TRACKING),
        result_stages: conf.get(RESULT_STAGES),
        cached_stages: conf.get(CACHED_STAGES),
        driver_before: if cluster_mode { conf.get(DRIVER_BEFORE).min(Millis::LONGEST) } else { Millis::ZERO },
        driver_after: if cluster_mode { conf.get(DRIVER_AFTER).min(Millis::LONGEST) } else { Millis::ZERO },
        dynamic,
    };
    Profile {
        queue: conf.choose(|conf| conf.get(QUEUE)),
        priority: conf.choose(|conf| conf.get(PRIORITY)),
        is_unmanaged: !cluster_mode && conf.get(UNMANAGED),
        ..Profile::new(Framework::Spark(Arc::new(settings)), master(conf, cluster_mode), executor)
    }
}

/// Spark merges its defaults with the job's properties, and only then looks for a deprecated name
/// (`SparkConf.getOption`). The older name of the overhead's factor is EMR's own, and Spark has no such rule for it.
fn is_preferred_name(current: &Setting, older: &Setting) -> bool {
    current.row.is_some_and(|row| {
        ROWS.contains(&row) && *row != EXECUTOR_OVERHEAD_FACTOR.0 && current.key == row.name && older.key != row.name
    })
}

/// In cluster mode the AM is the driver. In client mode the driver is outside YARN, and the AM's overhead is fixed.
fn master(conf: &mut Conf, cluster_mode: bool) -> Container {
    let memory_mb = conf.choose(|conf| match cluster_mode {
        true => with_overhead(conf, [DRIVER_MEMORY, DRIVER_OVERHEAD], |conf| {
            (conf.get(DRIVER_OVERHEAD_FACTOR), conf.get(DRIVER_LEAST_OVERHEAD))
        }),
        false => with_overhead(conf, [AM_MEMORY, AM_OVERHEAD], |_| (0.1, 384)),
    });
    let (cores, yarn_resources, unused, mode) = match cluster_mode {
        true => (DRIVER_CORES, DRIVER_YARN_RESOURCES, "spark.yarn.am.", "cluster"),
        false => (AM_CORES, AM_YARN_RESOURCES, "spark.driver.", "client"),
    };
    let master = Container {
        memory_mb,
        vcores: conf.choose(|conf| conf.get(cores).unwrap_or(1).into()),
        resources: resources(conf, DRIVER_RESOURCES, yarn_resources),
        label: conf.choose(|conf| conf.get(AM_LABEL)),
    };
    conf.ignore_typed(unused, &format!("for an application whose {DEPLOY_MODE} is {mode}"));
    master
}

fn executor(conf: &mut Conf) -> Container {
    let (is_python, is_off_heap) = (conf.choose(|conf| conf.get(IS_PYTHON)), conf.choose(|conf| conf.get(OFF_HEAP)));
    let memory_mb = conf.choose(|conf| {
        let jvm = with_overhead(conf, [EXECUTOR_MEMORY, EXECUTOR_OVERHEAD], |conf| {
            (conf.get(EXECUTOR_OVERHEAD_FACTOR), conf.get(EXECUTOR_LEAST_OVERHEAD))
        });
        let python = if is_python.value { conf.get(PYTHON_MEMORY) } else { 0 };
        jvm + python + if is_off_heap.value { conf.get(OFF_HEAP_SIZE) } else { 0 }
    });
    if !is_python.value {
        conf.ignore(PYTHON_MEMORY, &format!("unless {IS_PYTHON} is true, as spark-submit makes it for Python"));
    }
    conf.ignore_typed(OFF_HEAP_SIZE.0.name, &format!("unless {OFF_HEAP} is true"));
    conf.ignore_typed(EXECUTOR_OVERHEAD_FACTOR.0.name, &format!("where {EXECUTOR_OVERHEAD} is set"));
    Container {
        memory_mb: Chosen { layer: memory_mb.layer.max(is_python.layer).max(is_off_heap.layer), ..memory_mb },
        vcores: conf.choose(|conf| conf.get(EXECUTOR_CORES).unwrap_or(1).into()),
        resources: resources(conf, EXECUTOR_RESOURCES, EXECUTOR_YARN_RESOURCES),
        label: conf.choose(|conf| conf.get(EXECUTOR_LABEL)),
    }
}

/// Unless it is set, the overhead is a factor of the heap with a floor: a heap of 8g asks for 8,192 + 819 MB.
fn with_overhead(
    conf: &mut Conf,
    [heap, overhead]: [&Key<Megabytes>; 2],
    factor_and_floor: impl FnOnce(&mut Conf) -> (f64, i64),
) -> i64 {
    let heap = conf.get(heap);
    heap + conf.given(overhead).unwrap_or_else(|| {
        let (factor, floor) = factor_and_floor(conf);
        ((heap as f64 * factor) as i64).max(floor)
    })
}

/// Of its own resources Spark asks YARN only for GPUs and FPGAs. Any other needs a `spark.yarn.` key too.
fn resources(conf: &mut Conf, own: &Key<Amount>, of_yarn: &Key<Amount>) -> Vec<(usize, Chosen<i64>)> {
    let mut asked = conf.each(of_yarn);
    for (name, amount) in conf.each(own) {
        match &*name {
            "gpu" => asked.push((conf.get(GPU_NAME), amount)),
            "fpga" => asked.push((conf.get(FPGA_NAME), amount)),
            _ => {}
        }
    }
    conf.declared(asked)
}

/// An executor runs as many tasks as its scarcest resource allows. With 8 cores, 1 GPU and 0.25 GPU a task, that is 4.
fn slots(conf: &mut Conf, executor: &Container) -> u32 {
    let (cores, per_task) = (executor.vcores.value as u32, conf.get(TASK_CPUS).max(1));
    if per_task > cores {
        conf.refuse(TASK_CPUS, format!("{TASK_CPUS} is {per_task}, but {EXECUTOR_CORES} is only {cores}"));
    }
    let held = conf.each(EXECUTOR_RESOURCES);
    let by_resource = conf.each(TASK_RESOURCES).into_iter().filter_map(|(name, Chosen { value: needed, .. })| {
        let held = held.iter().find(|(other, _)| *other == name)?.1.value as f64;
        // Tasks that share a device cannot each use parts of two.
        Some(if needed < 1.0 { held * (1.0 / needed).floor() } else { held / needed } as u32)
    });
    by_resource.fold(cores / per_task, u32::min).max(1)
}

/// The executors to ask for at the start (`Utils.getDynamicAllocationInitialExecutors`), and the rule from then on.
fn allocation(conf: &mut Conf) -> (u32, Option<DynamicAllocation>) {
    let dynamic = conf.get(DYNAMIC).then(|| dynamic_allocation(conf));
    let executors = match dynamic {
        Some(dynamic) => conf.given(INSTANCES).unwrap_or(0).max(conf.get(INITIAL)).max(dynamic.minimum),
        None => conf.get(INSTANCES),
    };
    match dynamic {
        _ if executors > EXECUTOR_LIMIT => {
            conf.refuse(
                INSTANCES,
                format!("it starts with {executors} executors, above the limit of {EXECUTOR_LIMIT}"),
            );
        }
        Some(DynamicAllocation { maximum, .. }) if executors > maximum => {
            conf.refuse(
                MAXIMUM,
                format!("{MAXIMUM} is {maximum}, below the {executors} executors that it starts with"),
            );
        }
        None if executors == 0 => conf.refuse(INSTANCES, format!("{INSTANCES} is 0; raise it, or set {DYNAMIC}")),
        None => {
            let reason = format!("unless {DYNAMIC} is true");
            conf.ignore(MAXIMUM, &reason);
            conf.ignore_typed("spark.dynamicAllocation.", &reason);
        }
        Some(_) => {}
    }
    (executors, dynamic)
}

fn dynamic_allocation(conf: &mut Conf) -> DynamicAllocation {
    // Spark looks at these times only now and then, so zero means as soon as can be.
    let period = |time: Millis| time.clamp(Millis(1), Millis::LONGEST);
    let backlog_timeout = period(conf.get(BACKLOG_TIMEOUT));
    DynamicAllocation {
        minimum: conf.get(MINIMUM),
        maximum: conf.get(MAXIMUM),
        ratio: conf.get(ALLOCATION_RATIO),
        backlog_timeout,
        sustained_backlog_timeout: conf.given(SUSTAINED_TIMEOUT).map_or(backlog_timeout, period),
        idle_timeout: conf.get(IDLE_TIMEOUT),
        cached_idle_timeout: conf.get(CACHED_TIMEOUT),
        shuffle_idle_timeout: conf.get(SHUFFLE_TIMEOUT),
        shuffle_cleanup: match conf.given(SHUFFLE_LIFE) {
            Some(life) if conf.layer(SHUFFLE_LIFE) >= conf.layer(COLLECTION_INTERVAL) => ShuffleCleanup::After(life),
            _ => ShuffleCleanup::Every(period(conf.get(COLLECTION_INTERVAL))),
        },
    }
}
