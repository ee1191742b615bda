//! Spark's keys, from its core and its YARN module, with the alternatives that `SparkConf` still takes.

use super::types::{
    Amount, Bytes, CachedStages, Count, Factor, Flag, Interval, Master, Megabytes, Milliseconds, Mode, Optional, Place,
    Positive, Priority, Ratio, Seconds, Share, Stages, Word,
};

super::keys! {
    modelled {
        QUEUE: Place = "spark.yarn.queue" => "";
        PRIORITY: Priority = "spark.yarn.priority" => "0";
        MASTER: Master = "spark.master" => "yarn";
        DEPLOY_MODE: Mode = "spark.submit.deployMode" => "client";
        NETWORK_TIMEOUT: Seconds = "spark.network.timeout" => "120s";
        ATTEMPTS: Optional = "spark.yarn.maxAppAttempts" => "";
        UNMANAGED: Flag = "spark.yarn.unmanagedAM.enabled" => "false";
        CONF_IS_COMPLETE: Flag = "queuecast.spark.conf-is-complete" => "false";
        AM_LABEL: Place = "spark.yarn.am.nodeLabelExpression" => "";

        AM_MEMORY: Megabytes = "spark.yarn.am.memory" => "512m";
        AM_OVERHEAD: Megabytes = "spark.yarn.am.memoryOverhead" => "";
        AM_CORES: Optional = "spark.yarn.am.cores" => "1";
        AM_YARN_RESOURCES: Amount = "spark.yarn.am.resource.*.amount" => "";

        DRIVER_MEMORY: Megabytes = "spark.driver.memory" => "1g";
        DRIVER_OVERHEAD: Megabytes = "spark.driver.memoryOverhead" | "spark.yarn.driver.memoryOverhead" => "";
        DRIVER_OVERHEAD_FACTOR: Factor = "spark.driver.memoryOverheadFactor" => "0.1";
        DRIVER_LEAST_OVERHEAD: Megabytes = "spark.driver.minMemoryOverhead" => "384m";
        DRIVER_CORES: Optional = "spark.driver.cores" => "1";
        DRIVER_RESOURCES: Amount = "spark.driver.resource.*.amount" => "";
        DRIVER_YARN_RESOURCES: Amount = "spark.yarn.driver.resource.*.amount" => "";
        DRIVER_BEFORE: Seconds = "queuecast.spark.driver-before" => "0s";
        DRIVER_AFTER: Seconds = "queuecast.spark.driver-after" => "0s";

        EXECUTOR_MEMORY: Megabytes = "spark.executor.memory" => "1g";
        EXECUTOR_OVERHEAD: Megabytes = "spark.executor.memoryOverhead" | "spark.yarn.executor.memoryOverhead" => "";
        EXECUTOR_OVERHEAD_FACTOR: Factor = "spark.executor.memoryOverheadFactor" | "spark.yarn.executor.memoryOverheadFactor" => "0.1";
        EXECUTOR_LEAST_OVERHEAD: Megabytes = "spark.executor.minMemoryOverhead" => "384m";
        OFF_HEAP: Flag = "spark.memory.offHeap.enabled" | "spark.unsafe.offHeap" => "false";
        OFF_HEAP_SIZE: Bytes = "spark.memory.offHeap.size" => "0";
        IS_PYTHON: Flag = "spark.yarn.isPython" => "false";
        PYTHON_MEMORY: Megabytes = "spark.executor.pyspark.memory" => "";
        EXECUTOR_CORES: Optional = "spark.executor.cores" => "1";
        EXECUTOR_RESOURCES: Amount = "spark.executor.resource.*.amount" => "";
        EXECUTOR_YARN_RESOURCES: Amount = "spark.yarn.executor.resource.*.amount" => "";
        GPU_NAME: Word = "spark.yarn.resourceGpuDeviceName" => "yarn.io/gpu";
        FPGA_NAME: Word = "spark.yarn.resourceFpgaDeviceName" => "yarn.io/fpga";
        EXECUTOR_LABEL: Place = "spark.yarn.executor.nodeLabelExpression" => "";
        TASK_CPUS: Positive = "spark.task.cpus" => "1";
        TASK_RESOURCES: Factor = "spark.task.resource.*.amount" => "";

        INSTANCES: Count = "spark.executor.instances" => "2";
        REGISTERED_RATIO: Share = "spark.scheduler.minRegisteredResourcesRatio" => "0.8";
        REGISTRATION_WAIT: Milliseconds = "spark.scheduler.maxRegisteredResourcesWaitingTime" => "30s";
        EXECUTOR_START: Seconds = "queuecast.spark.executor-start" => "4s";
        HEARTBEAT: Interval = "spark.yarn.scheduler.heartbeat.interval-ms" => "3s";
        EAGER_HEARTBEAT: Interval = "spark.yarn.scheduler.initial-allocation.interval" => "200ms";
        SHUFFLE_SERVICE: Flag = "spark.shuffle.service.enabled" => "false";
        RESULT_STAGES: Stages = "queuecast.spark.result-stages" => "";
        CACHED_STAGES: CachedStages = "queuecast.spark.cached-stages" => "";

        DYNAMIC: Flag = "spark.dynamicAllocation.enabled" => "false";
        MINIMUM: Count = "spark.dynamicAllocation.minExecutors" => "0";
        MAXIMUM: Positive = "spark.dynamicAllocation.maxExecutors" => "2147483647";
        INITIAL: Count = "spark.dynamicAllocation.initialExecutors" => "0";
        BACKLOG_TIMEOUT: Seconds = "spark.dynamicAllocation.schedulerBacklogTimeout" => "1s";
        SUSTAINED_TIMEOUT: Seconds = "spark.dynamicAllocation.sustainedSchedulerBacklogTimeout" => "";
        ALLOCATION_RATIO: Ratio = "spark.dynamicAllocation.executorAllocationRatio" => "1";
        IDLE_TIMEOUT: Seconds = "spark.dynamicAllocation.executorIdleTimeout" => "60s";
        CACHED_TIMEOUT: Seconds = "spark.dynamicAllocation.cachedExecutorIdleTimeout" => "never";
        SHUFFLE_TRACKING: Flag = "spark.dynamicAllocation.shuffleTracking.enabled" => "true";
        SHUFFLE_TIMEOUT: Milliseconds = "spark.dynamicAllocation.shuffleTracking.timeout" => "never";
        COLLECTION_INTERVAL: Seconds = "spark.cleaner.periodicGC.interval" => "30min";
        SHUFFLE_LIFE: Seconds = "queuecast.spark.shuffle-life" => "";
    }
    left_out {
        "no task gets a speculative copy" {
            "spark.speculation" => "false";
        }
        "executors may run on any node of their partition" {
            "spark.yarn.exclude.nodes" => "";
            "spark.excludeOnFailure.enabled" | "spark.blacklist.enabled" => "false";
            "spark.yarn.executor.launch.excludeOnFailure.enabled" | "spark.yarn.blacklist.executor.launch.blacklisting.enabled" => "false";
        }
        "a task takes any free slot at once" {
            "spark.locality.wait" => "3s" unless "0";
        }
        "an application fails only when it has lost too many AMs, however long ago" {
            "spark.yarn.am.attemptFailuresValidityInterval" => "";
            "spark.yarn.am.waitTime" => "100s";
            "spark.executor.maxNumFailures" | "spark.yarn.max.executor.failures" => "";
        }
        "an executor's data goes when the executor does" {
            "spark.decommission.enabled" => "false";
            "spark.shuffle.service.fetch.rdd.enabled" => "false";
        }
        "the number and size of executors follow spark.executor.* and spark.dynamicAllocation.* alone" {
            "spark.streaming.dynamicAllocation.enabled" => "false";
            "spark.dynamicAllocation.preallocateExecutors" => "false";
            "spark.yarn.heterogeneousExecutors.enabled" => "false";
        }
        "the earliest stage gets free task slots first" {
            "spark.scheduler.mode" => "FIFO";
        }
    }
    decide_tasks {
        "spark.default.parallelism" => "";
        "spark.sql.shuffle.partitions" => "200";
    }
}
