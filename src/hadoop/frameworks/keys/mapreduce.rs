//! MapReduce's keys (`MRJobConfig`), with the older names that `ConfigUtil` still takes.

use super::types::{
    Amount, Flag, Heap, Interval, Optional, Place, Positive, Priority, Seconds, Share, Timeout, Whole, YarnMemory,
};

super::keys! {
    modelled {
        QUEUE: Place = "mapreduce.job.queuename" | "mapred.job.queue.name" => "";
        PRIORITY: Priority = "mapreduce.job.priority" | "mapred.job.priority" => "0";
        JOB_LABEL: Place = "mapreduce.job.node-label-expression" => "";

        AM_MEMORY: Positive = "yarn.app.mapreduce.am.resource.mb" => "1536";
        AM_VCORES: Optional = "yarn.app.mapreduce.am.resource.cpu-vcores" => "1";
        AM_RESOURCE_MEMORY: YarnMemory = "yarn.app.mapreduce.am.resource.memory-mb" | "yarn.app.mapreduce.am.resource.memory" => "";
        AM_RESOURCE_VCORES: Positive = "yarn.app.mapreduce.am.resource.vcores" => "";
        AM_RESOURCES: Amount = "yarn.app.mapreduce.am.resource.*" => "";
        AM_LABEL: Place = "mapreduce.job.am.node-label-expression" => "";

        MAP_MEMORY: Optional = "mapreduce.map.memory.mb" | "mapred.job.map.memory.mb" => "-1";
        MAP_VCORES: Optional = "mapreduce.map.cpu.vcores" => "1";
        MAP_RESOURCE_MEMORY: YarnMemory = "mapreduce.map.resource.memory-mb" | "mapreduce.map.resource.memory" => "";
        MAP_RESOURCE_VCORES: Positive = "mapreduce.map.resource.vcores" => "";
        MAP_RESOURCES: Amount = "mapreduce.map.resource.*" => "";
        MAP_LABEL: Place = "mapreduce.map.node-label-expression" => "";
        MAP_OPTIONS: Heap = "mapreduce.map.java.opts" | "mapred.map.child.java.opts" => "";
        MAP_ADMIN_OPTIONS: Heap = "mapreduce.admin.map.child.java.opts" => "";

        REDUCE_MEMORY: Optional = "mapreduce.reduce.memory.mb" | "mapred.job.reduce.memory.mb" => "-1";
        REDUCE_VCORES: Optional = "mapreduce.reduce.cpu.vcores" => "1";
        REDUCE_RESOURCE_MEMORY: YarnMemory = "mapreduce.reduce.resource.memory-mb" | "mapreduce.reduce.resource.memory" => "";
        REDUCE_RESOURCE_VCORES: Positive = "mapreduce.reduce.resource.vcores" => "";
        REDUCE_RESOURCES: Amount = "mapreduce.reduce.resource.*" => "";
        REDUCE_LABEL: Place = "mapreduce.reduce.node-label-expression" => "";
        REDUCE_OPTIONS: Heap = "mapreduce.reduce.java.opts" | "mapred.reduce.child.java.opts" => "";
        REDUCE_ADMIN_OPTIONS: Heap = "mapreduce.admin.reduce.child.java.opts" => "";

        TASK_OPTIONS: Heap = "mapred.child.java.opts" => "";
        HEAP_RATIO: Share = "mapreduce.job.heap.memory-mb.ratio" => "0.8";

        SLOW_START: Share = "mapreduce.job.reduce.slowstart.completedmaps" | "mapred.reduce.slowstart.completed.maps" => "0.05";
        RAMP_UP_LIMIT: Share = "yarn.app.mapreduce.am.job.reduce.rampup.limit" => "0.5";
        PREEMPTION_LIMIT: Share = "yarn.app.mapreduce.am.job.reduce.preemption.limit" => "0.5";
        PREEMPTION_DELAY: Whole = "mapreduce.job.reducer.preempt.delay.sec" => "0";
        UNCONDITIONAL_DELAY: Whole = "mapreduce.job.reducer.unconditional-preempt.delay.sec" => "300";
        RUNNING_MAP_LIMIT: Optional = "mapreduce.job.running.map.limit" => "0";
        RUNNING_REDUCE_LIMIT: Optional = "mapreduce.job.running.reduce.limit" => "0";
        HEARTBEAT: Interval = "yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms" => "";
        CONTAINER_START: Seconds = "queuecast.mapreduce.container-start" => "5s";
        RECOVERY: Flag = "yarn.app.mapreduce.am.job.recovery.enable" => "true";
        TASK_TIMEOUT: Timeout = "mapreduce.task.timeout" => "600000";
        ATTEMPTS: Optional = "mapreduce.am.max-attempts" => "";
    }
    left_out {
        "no task gets a speculative copy" {
            "mapreduce.map.speculative" | "mapred.map.tasks.speculative.execution" => "true" unless "false";
            "mapreduce.reduce.speculative" | "mapred.reduce.tasks.speculative.execution" => "true" unless "false";
        }
        "every container is a guaranteed one, on any node of its partition" {
            "mapreduce.job.am.strict-locality" => "";
            "mapreduce.job.num-opportunistic-maps-percent" => "0";
        }
        "the job runs in its queue, without a reservation" {
            "mapreduce.job.reservation.id" => "";
        }
        "no job is refused for its number of maps" {
            "mapreduce.job.max.map" => "-1";
        }
        "a preempted task starts again from zero" {
            "yarn.app.mapreduce.am.preemption.policy" => "org.apache.hadoop.mapreduce.v2.app.rm.preemption.NoopAMPreemptionPolicy";
        }
    }
    decide_tasks {
        "mapreduce.job.ubertask.enable" => "false";
        "mapreduce.job.maps" | "mapred.map.tasks" => "2";
        "mapreduce.job.reduces" | "mapred.reduce.tasks" => "1";
    }
}
