//! How Tez reads its properties (`TezClientUtils`, `DagAwareYarnTaskScheduler`).

use std::sync::Arc;

use super::keys::tez::*;
use super::{Conf, Container, Layer, Profile, hive};
use crate::base::Millis;
use crate::model::{Framework, Locality, SlowStart, Tez};

pub fn read(conf: &mut Conf) -> Profile {
    let settings = Arc::new(settings(conf));
    let master = Container {
        memory_mb: conf.choose(|conf| conf.get(AM_MEMORY).into()),
        vcores: conf.choose(|conf| conf.get(AM_VCORES).unwrap_or(1).into()),
        ..Container::default()
    };
    let mut profile = Profile {
        queue: conf.choose(|conf| conf.get(QUEUE)),
        priority: conf.choose(|conf| conf.get(PRIORITY)),
        parallel: conf.get(CONCURRENCY),
        ..Profile::new(Framework::Tez(Arc::clone(&settings)), master, hive::task(conf))
    };
    hive::take_mapreduce_defaults(conf, &mut profile);
    if let Some(name) = conf.job.session {
        let pool = hive::pool(conf, name, &mut profile.queue, settings.submit_timeout);
        profile.framework = Framework::Query(settings, Arc::new(pool));
    }
    profile
}

fn settings(conf: &mut Conf) -> Tez {
    let minimum_held = conf.get(MINIMUM_HELD);
    let is_session = conf.get(SESSION_MODE) || conf.job.session.is_some();
    if minimum_held > 0 && !is_session {
        conf.ignore(MINIMUM_HELD, &format!("outside a session; set {SESSION_MODE} to true"));
    }
    let submit_timeout = conf.get(SUBMIT_TIMEOUT);
    let exit_sleep = conf.delay(EXIT_SLEEP);
    Tez {
        heartbeat: conf.given(HEARTBEAT),
        container_start: conf.delay(CONTAINER_START),
        exit_sleep: exit_sleep.stated.unwrap_or(exit_sleep.usual),
        reuses_containers: conf.get(REUSE),
        furthest_reuse: furthest_reuse(conf),
        reuse_delay: conf.get(REUSE_DELAY).min(Millis::LONGEST),
        reuses_new_containers: conf.get(REUSE_NEW),
        idle_timeout: idle_timeout(conf),
        minimum_held: if is_session { minimum_held } else { 0 },
        submit_timeout: if submit_timeout < 0 { Millis::NEVER } else { Millis::seconds(submit_timeout.max(1)) },
        slow_start: slow_start(conf),
        preemption_percentage: conf.get(PREEMPTION_PERCENTAGE).min(100),
        heartbeats_between_preemptions: conf.get(PREEMPTION_HEARTBEATS),
        preemption_wait: conf.get(PREEMPTION_WAIT),
        recovers: conf.get(RECOVERY),
        task_timeout: conf.get(TASK_TIMEOUT),
        attempts: conf.get(ATTEMPTS),
    }
}

fn furthest_reuse(conf: &mut Conf) -> Locality {
    match (conf.get(REUSE_IN_RACK), conf.get(REUSE_ANYWHERE)) {
        (true, true) => Locality::Any,
        (true, false) => Locality::Rack,
        (false, anywhere) => {
            if anywhere {
                conf.refuse(REUSE_ANYWHERE, format!("{REUSE_ANYWHERE} is true, so Tez needs {REUSE_IN_RACK} too"));
            }
            Locality::Node
        }
    }
}

/// A minimum of 0 holds for ever, as -1 does (`DagAwareYarnTaskScheduler.getIdleExpirationTimestamp`).
fn idle_timeout(conf: &mut Conf) -> (Millis, Millis) {
    let (least, most) = (conf.get(LEAST_IDLE), conf.get(MOST_IDLE));
    if most < least.max(0) {
        let figures = format!("{MOST_IDLE} is {most} and {LEAST_IDLE} is {least}");
        conf.refuse(MOST_IDLE, format!("{figures}; Tez needs a maximum of at least 0 and the minimum"));
    }
    if least > 0 { (Millis(least), Millis(most)) } else { (Millis::NEVER, Millis::NEVER) }
}

fn slow_start(conf: &mut Conf) -> SlowStart {
    let (first, mut last) = (conf.get(SLOW_START_FIRST), conf.get(SLOW_START_LAST));
    if conf.layer(SLOW_START_LAST) == Layer::Default {
        last = last.max(first);
    } else if last < first {
        let message = format!("{SLOW_START_LAST} is {last}; it must be at least {SLOW_START_FIRST}, which is {first}");
        conf.refuse(SLOW_START_LAST, message);
    }
    SlowStart { first: first as f32, last: last as f32 }
}
