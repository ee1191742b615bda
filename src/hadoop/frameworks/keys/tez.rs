//! Tez's keys (`TezConfiguration`), and Hive's for its containers and its pool of sessions (`HiveConf`).

use super::types::{
    Count, Flag, Interval, Milliseconds, Optional, Permission, Place, Positive, Priority, Queues, Seconds, Share,
    Timeout, Whole, Word,
};

super::keys! {
    modelled {
        QUEUE: Place = "tez.queue.name" => "";
        PRIORITY: Priority = "tez.am.application.priority" => "0";
        AM_MEMORY: Positive = "tez.am.resource.memory.mb" => "1024";
        AM_VCORES: Optional = "tez.am.resource.cpu.vcores" => "1";
        TASK_MEMORY: Positive = "tez.task.resource.memory.mb" => "1024";
        TASK_VCORES: Optional = "tez.task.resource.cpu.vcores" => "1";
        CONCURRENCY: Optional = "tez.am.vertex.max-task-concurrency" => "-1";

        REUSE: Flag = "tez.am.container.reuse.enabled" => "true";
        REUSE_NEW: Flag = "tez.am.container.reuse.new-containers.enabled" => "false";
        REUSE_IN_RACK: Flag = "tez.am.container.reuse.rack-fallback.enabled" => "true";
        REUSE_ANYWHERE: Flag = "tez.am.container.reuse.non-local-fallback.enabled" => "false";
        REUSE_DELAY: Milliseconds = "tez.am.container.reuse.locality.delay-allocation-millis" => "250";
        CONTAINER_START: Seconds = "queuecast.tez.container-start" => "3s";
        EXIT_SLEEP: Milliseconds = "tez.am.sleep.time.before.exit.millis" => "5000";
        LEAST_IDLE: Whole = "tez.am.container.idle.release-timeout-min.millis" => "5000";
        MOST_IDLE: Whole = "tez.am.container.idle.release-timeout-max.millis" => "10000";
        SESSION_MODE: Flag = "tez.am.mode.session" => "false";
        MINIMUM_HELD: Count = "tez.am.session.min.held-containers" => "0";
        SLOW_START_FIRST: Share = "tez.shuffle-vertex-manager.min-src-fraction" => "0.25";
        SLOW_START_LAST: Share = "tez.shuffle-vertex-manager.max-src-fraction" => "0.75";
        PREEMPTION_PERCENTAGE: Count = "tez.am.preemption.percentage" => "10";
        PREEMPTION_HEARTBEATS: Positive = "tez.am.preemption.heartbeats-between-preemptions" => "3";
        PREEMPTION_WAIT: Milliseconds = "tez.am.preemption.max.wait-time-ms" => "60000";
        HEARTBEAT: Interval = "tez.am.am-rm.heartbeat.interval-ms.max" => "";
        RECOVERY: Flag = "tez.dag.recovery.enabled" => "true";
        TASK_TIMEOUT: Timeout = "tez.task.timeout-ms" => "300000";
        ATTEMPTS: Optional = "tez.am.max.app.attempts" => "";

        SUBMIT_TIMEOUT: Whole = "tez.session.am.dag.submit.timeout.secs" => "300";
        OPENS_BEFORE: Seconds = "queuecast.tez.session-opens-before" => "0s";
        STAYS_AFTER: Seconds = "queuecast.tez.session-stays-after" => "0s";

        HIVE_ENGINE: Word = "hive.execution.engine" => "";
        HIVE_MEMORY: Optional = "hive.tez.container.size" => "-1";
        HIVE_VCORES: Optional = "hive.tez.cpu.vcores" => "-1";
        POOL_SIZE: Count = "hive.server2.tez.sessions.per.default.queue" => "1";
        POOL_QUEUES: Queues = "hive.server2.tez.default.queues" => "";
        POOL_OPENS: Flag = "hive.server2.tez.initialize.default.sessions" => "false";
        IMPERSONATES: Flag = "hive.server2.enable.doAs" => "true";
        CUSTOM_QUEUE: Permission = "hive.server2.tez.sessions.custom.queue.allowed" => "true";
    }
    left_out {
        "no task gets a speculative copy" {
            "tez.am.speculation.enabled" => "false";
        }
        "a session asks for containers only when a query needs them" {
            "hive.prewarm.enabled" => "false";
        }
        "tasks run in containers, and not in LLAP's daemons" {
            "hive.execution.mode" => "container";
            "hive.server2.tez.interactive.queue" => "";
        }
        "a session ends only after its last query or when it has been idle too long" {
            "hive.server2.tez.session.lifetime" => "162h";
            "tez.am.client.heartbeat.timeout.secs" => "-1";
        }
        "the AM follows Tez's default schedulers" {
            "tez.am.yarn.scheduler.class" => "org.apache.tez.dag.app.rm.DagAwareYarnTaskScheduler";
            "tez.am.dag.scheduler.class" => "org.apache.tez.dag.app.dag.impl.DAGSchedulerNaturalOrder";
        }
    }
    decide_tasks {
        "tez.grouping.split-waves" => "1.7";
        "tez.grouping.min-size" => "52428800";
        "tez.grouping.max-size" => "1073741824";
        "hive.exec.reducers.max" => "1009";
        "hive.tez.auto.reducer.parallelism" => "false";
    }
}
