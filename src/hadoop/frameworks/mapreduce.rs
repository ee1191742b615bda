//! How MapReduce reads its properties (`YARNRunner`, `TaskAttemptImpl`, `RMContainerAllocator`).

use std::sync::Arc;

use super::keys::Key;
use super::keys::mapreduce::*;
use super::keys::types::{Amount, Heap, Optional, Place, Positive, YarnMemory};
use super::{Conf, Container, Layer, Profile, Setting};
use crate::base::Millis;
use crate::model::{Framework, MapReduce};

pub fn read(conf: &mut Conf) -> Profile {
    // A history has the configuration as its AM saw it.
    if !conf.job.is_recorded {
        let is_final = |site: &Setting, own: &Setting| {
            // One row stands for every custom resource.
            let is_same = site.key == own.key || site.row.is_some_and(|row| !row.name.contains('*'));
            site.is_final && is_same && own.layer == Layer::Own && !is_read_by_client(site)
        };
        conf.drop_defeated(is_final, "and makes it final");
    }
    let unconditional = conf.get(UNCONDITIONAL_DELAY);
    let settings = MapReduce {
        heartbeat: conf.given(HEARTBEAT),
        container_start: conf.delay(CONTAINER_START),
        slow_start: conf.get(SLOW_START) as f32,
        ramp_up_limit: conf.get(RAMP_UP_LIMIT) as f32,
        preemption_limit: conf.get(PREEMPTION_LIMIT) as f32,
        preemption_delay: Millis::seconds(conf.get(PREEMPTION_DELAY)),
        unconditional_preemption_delay: if unconditional < 0 { Millis::NEVER } else { Millis::seconds(unconditional) },
        running_map_limit: conf.get(RUNNING_MAP_LIMIT).unwrap_or(u32::MAX),
        running_reduce_limit: conf.get(RUNNING_REDUCE_LIMIT).unwrap_or(u32::MAX),
        recovers: conf.get(RECOVERY),
        task_timeout: conf.get(TASK_TIMEOUT),
        attempts: conf.get(ATTEMPTS),
    };
    Profile {
        framework: Framework::MapReduce(Arc::new(settings)),
        queue: conf.choose(|conf| conf.get(QUEUE)),
        priority: conf.choose(|conf| conf.get(PRIORITY)),
        master: MASTER.read(conf, AM_MEMORY, |conf| conf.get(AM_MEMORY).into()),
        task: MAP.read(conf, MAP_MEMORY, |conf| task_memory(conf, MAP_MEMORY, MAP_OPTIONS, MAP_ADMIN_OPTIONS)),
        later_task: REDUCE
            .read(conf, REDUCE_MEMORY, |conf| task_memory(conf, REDUCE_MEMORY, REDUCE_OPTIONS, REDUCE_ADMIN_OPTIONS)),
        is_unmanaged: false,
        parallel: None,
    }
}

/// The AM loads the job's configuration after the site's files (`MRAppMaster.main`), so there a `<final>` value of the
/// site stays. The client, which asks for the AM, takes the job's value all the same.
fn is_read_by_client(setting: &Setting) -> bool {
    let rows = [&QUEUE.0, &PRIORITY.0, &JOB_LABEL.0, &AM_LABEL.0, &ATTEMPTS.0];
    setting.key.starts_with("yarn.app.mapreduce.am.resource.") || setting.row.is_some_and(|row| rows.contains(&row))
}

/// The keys that the AM, a map and a reduce each have.
struct ContainerKeys {
    resource_memory: &'static Key<YarnMemory>,
    resource_vcores: &'static Key<Positive>,
    resources: &'static Key<Amount>,
    vcores: &'static Key<Optional>,
    label: &'static Key<Place>,
}

const MASTER: ContainerKeys = ContainerKeys {
    resource_memory: AM_RESOURCE_MEMORY,
    resource_vcores: AM_RESOURCE_VCORES,
    resources: AM_RESOURCES,
    vcores: AM_VCORES,
    label: AM_LABEL,
};
const MAP: ContainerKeys = ContainerKeys {
    resource_memory: MAP_RESOURCE_MEMORY,
    resource_vcores: MAP_RESOURCE_VCORES,
    resources: MAP_RESOURCES,
    vcores: MAP_VCORES,
    label: MAP_LABEL,
};
const REDUCE: ContainerKeys = ContainerKeys {
    resource_memory: REDUCE_RESOURCE_MEMORY,
    resource_vcores: REDUCE_RESOURCE_VCORES,
    resources: REDUCE_RESOURCES,
    vcores: REDUCE_VCORES,
    label: REDUCE_LABEL,
};

impl ContainerKeys {
    /// The `.resource.` keys override the older ways to give memory and vcores.
    fn read<T>(&self, conf: &mut Conf, memory_key: &Key<T>, memory: impl FnOnce(&mut Conf) -> i64) -> Container {
        if conf.given(self.resource_memory).is_some() {
            conf.ignore(memory_key, &format!("while {} is set", self.resource_memory));
        }
        if conf.given(self.resource_vcores).is_some() {
            conf.ignore(self.vcores, &format!("while {} is set", self.resource_vcores));
        }
        let resources = conf.each(self.resources);
        Container {
            memory_mb: conf.choose(|conf| conf.given(self.resource_memory).unwrap_or_else(|| memory(conf))),
            vcores: conf
                .choose(|conf| conf.given(self.resource_vcores).or_else(|| conf.get(self.vcores)).unwrap_or(1).into()),
            resources: conf.declared(resources),
            label: conf.choose(|conf| conf.get(self.label).or_else(|| conf.get(JOB_LABEL))),
        }
    }
}

/// Without a size, the container is made to fit the heap: `-Xmx3276m` over 0.8 is 4,095 MB
/// (`JobConf.getMemoryRequired`). The task's own options replace those for all tasks, and follow the administrator's.
fn task_memory(conf: &mut Conf, size: &Key<Optional>, options: &Key<Heap>, admin_options: &Key<Heap>) -> i64 {
    if let Some(size) = conf.get(size) {
        return size.into();
    }
    let heap = conf.given(options).unwrap_or_else(|| conf.get(TASK_OPTIONS)).or_else(|| conf.get(admin_options));
    heap.map_or(1024, |heap| (heap as f32 / conf.get(HEAP_RATIO).max(0.01) as f32).ceil() as i64)
}
