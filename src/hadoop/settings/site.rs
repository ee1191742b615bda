//! The settings in `yarn-site.xml` and `resource-types.xml` that hold under both schedulers (`YarnConfiguration`).

use super::Kind::{Choice, Class, Flag, Number, Text, Whole};
use super::{Home, Kind, Section, Setting, capacity};
use crate::model::fixes::*;

pub const SECTION: &Section = &Section { title: "The site", prefix: "", home: Home::Site, scheduler: None };

const fn site(name: &'static str, kind: Kind) -> Setting {
    SECTION.cluster(name, kind)
}

/// For memory and for vcores, in the order of [`Resources`](crate::base::Resources).
pub const MINIMUM_ALLOCATION: [&Setting; 2] = [MINIMUM_MB, MINIMUM_VCORES];
pub const MAXIMUM_ALLOCATION: [&Setting; 2] = [MAXIMUM_MB, MAXIMUM_VCORES];

const UNITS: &[&str] = &["p", "n", "u", "m", "k", "M", "G", "T", "P", "Ki", "Mi", "Gi", "Ti", "Pi"];

rows! {
    /// Chooses the queue file in a `conf` folder or a vendor's description.
    SCHEDULER_CLASS = site("yarn.resourcemanager.scheduler.class", Class).default(capacity::CLASS);
    /// The least memory of a container. The Capacity Scheduler rounds requests up to a multiple of it.
    MINIMUM_MB = site("yarn.scheduler.minimum-allocation-mb", Whole).default("1024");
    /// The fewest vcores of a container.
    MINIMUM_VCORES = site("yarn.scheduler.minimum-allocation-vcores", Whole).default("1");
    /// The most memory of a container. A larger request is rejected. Hadoop can raise it in a refresh; `changes` cannot.
    MAXIMUM_MB = site("yarn.scheduler.maximum-allocation-mb", Whole).default("8192");
    /// The most vcores of a container.
    MAXIMUM_VCORES = site("yarn.scheduler.maximum-allocation-vcores", Whole).default("4");
    /// The resources beside memory and vcores, such as `yarn.io/gpu`.
    RESOURCE_TYPES = site("yarn.resource-types", Text);
    /// Every amount of the resource, in the scenario and the reports, is in this unit.
    RESOURCE_UNITS = site("yarn.resource-types.*.units", Choice(UNITS));
    /// The least of the resource in a container.
    RESOURCE_MINIMUM = site("yarn.resource-types.*.minimum-allocation", Whole);
    /// The most of the resource in a container.
    RESOURCE_MAXIMUM = site("yarn.resource-types.*.maximum-allocation", Whole);
    /// Hadoop has only this one.
    RESOURCE_KIND = site("yarn.resource-types.*.type", Choice(&["COUNTABLE"])).idle();
    /// For a device plug-in.
    RESOURCE_TAGS = site("yarn.resource-types.*.tags", Text).idle().since(V3_3);
    /// With `--set`, every node gets this much memory. In a file it yields to the scenario's `cluster`.
    NODE_MB = site("yarn.nodemanager.resource.memory-mb", Whole);
    /// The same for vcores.
    NODE_VCORES = site("yarn.nodemanager.resource.cpu-vcores", Whole)
        .mistaken_names(&["yarn.nodemanager.resource.cpu-cores"]);
    /// The same for another resource.
    NODE_RESOURCE = site("yarn.nodemanager.resource-type.*", Whole);
    /// The time between two heartbeats of a node.
    NODE_HEARTBEAT = site("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", Whole).default("1000")
        .mistaken_names(&["yarn.nodemanager.heartbeat.interval-ms"]);
    /// A node that an outage kills is given up after this long. Hadoop refuses a heartbeat interval above it.
    NODE_EXPIRY = site("yarn.nm.liveness-monitor.expiry-interval-ms", Whole).default("600000");
    /// An AM on such a node is given up after this long, unless its node is first.
    AM_EXPIRY = site("yarn.am.liveness-monitor.expiry-interval-ms", Whole).default("600000");
    /// A higher priority of an application is lowered to this.
    MAXIMUM_PRIORITY = site("yarn.cluster.max-application-priority", Whole).default("0");
    /// An application fails when it has lost this many AMs.
    MAXIMUM_ATTEMPTS = site("yarn.resourcemanager.am.max-attempts", Whole).default("2")
        .mistaken_names(&["yarn.resourcemanager.am.max-retries"]);
    /// The time between two looks for applications that have outlived their lifetime.
    LIFETIME_CHECK = site("yarn.resourcemanager.application-timeouts.monitor.interval-ms", Whole).default("3000");
    /// Whether the Capacity Scheduler checks the queues' ACLs.
    ACLS = site("yarn.acl.enable", Flag).default("false");
    /// Who may manage applications. It has no part in whether one is accepted.
    ADMINISTRATORS = site("yarn.admin.acl", Text).default("*").idle();
    /// Nodes with labels turn it on for the replay, and `export` writes it.
    NODE_LABELS = site("yarn.node-labels.enabled", Flag).default("false");
    /// The label of every AM that asks for none. It comes before the queue's default label.
    AM_LABEL = site("yarn.resourcemanager.node-labels.am.default-node-label-expression", Text).since(V3_4);
    /// Amazon EMR's name for the same.
    EMR_AM_LABEL = site("yarn.node-labels.am.default-node-label-expression", Text);
    /// Lets an AM without a label run in a partition that is not exclusive.
    AMS_MAY_BORROW = site("yarn.resourcemanager.node-labels.am.allow-non-exclusive-allocation", Flag).default("false")
        .not_modelled("an AM runs only in the partition that it asks for").since(V3_4);
    /// Partitions that take all of an application's containers or none.
    ENFORCED_PARTITIONS = site("yarn.node-labels.exclusive-enforced-partitions", Text)
        .not_modelled("requests keep the labels that the workload gives them");
    /// The most attempts that an application may ask for.
    GLOBAL_MAXIMUM_ATTEMPTS = site("yarn.resourcemanager.am.global.max-attempts", Whole).default("2")
        .not_modelled("only yarn.resourcemanager.am.max-attempts is replayed");
    /// How long a graceful decommission waits.
    DECOMMISSION_TIMEOUT = site("yarn.resourcemanager.nodemanager-graceful-decommission-timeout-secs", Whole)
        .default("3600").noted("a node drains for the `drain-timeout` of its group's `autoscale`");
    /// Lets busy nodes heartbeat less often.
    HEARTBEAT_SCALING = site("yarn.resourcemanager.nodemanagers.heartbeat-interval-scaling-enable", Flag)
        .default("false").not_modelled("nodes heartbeat at one fixed interval");
    /// Lets users book capacity ahead.
    RESERVATION_SYSTEM = site("yarn.resourcemanager.reservation-system.enable", Flag).default("false")
        .not_modelled("reservation plans are not replayed");
    /// Lets containers queue on the nodes.
    OPPORTUNISTIC = site("yarn.resourcemanager.opportunistic-container-allocation.enabled", Flag).default("false")
        .not_modelled("every container replays as a guaranteed one");
    /// Lets the nodes grant such containers themselves.
    DISTRIBUTED_SCHEDULING = site("yarn.nodemanager.distributed-scheduling.enabled", Flag).default("false")
        .not_modelled("the ResourceManager grants every container");
    /// Handles affinity and anti-affinity.
    PLACEMENT_CONSTRAINTS = site(
        "yarn.resourcemanager.placement-constraints.handler",
        Choice(&["disabled", "placement-processor", "scheduler"]),
    ).default("disabled").not_modelled("requests replay without constraints").since(V3_1);
    /// Chooses the nodes that a request may go to.
    PLACEMENT_ALLOCATOR = site("yarn.scheduler.app-placement-allocator.class", Class)
        .not_modelled("a request may go to any node of its partition").since(V3_4);
    /// Plug-ins that may rewrite an AM's requests.
    REQUEST_PROCESSORS = site("yarn.resourcemanager.application-master-service.processors", Class)
        .not_modelled("requests reach the scheduler as the AM makes them");
    /// Lets a request name a profile in place of a size.
    RESOURCE_PROFILES = site("yarn.resourcemanager.resource-profiles.enabled", Flag).default("false")
        .noted("containers have the sizes that the workload gives them").since(V3_1);
    /// Lets a tag name the user by whom an application is placed.
    TAG_PLACEMENT = site("yarn.resourcemanager.application-tag-based-placement.enable", Flag).default("false")
        .not_modelled("applications are placed by the user that the workload names").since(V3_3);
    /// Sets an application's queue and label by the host that submits it.
    SUBMISSION_PREPROCESSOR = site("yarn.resourcemanager.submission-preprocessor.enabled", Flag).default("false")
        .not_modelled("applications keep the queues and labels that the workload gives them");
    /// Hands the queues' ACLs to a plug-in such as Ranger's.
    AUTHORIZER = site("yarn.authorization-provider", Class)
        .default("org.apache.hadoop.yarn.security.ConfiguredYarnAuthorizer")
        .not_modelled("the ACLs in the queue file decide who may submit");
    /// Fixed groups for some users.
    STATIC_GROUPS = site("hadoop.user.group.static.mapping.overrides", Text).default("dr.who=;")
        .noted("users' groups come from `workload.groups`");
    /// Joins several clusters.
    FEDERATION = site("yarn.federation.enabled", Flag).default("false").not_modelled("one cluster is replayed alone");
    /// Where the live queues are kept. Unless that is `file`, a note says that the file may be stale.
    QUEUE_STORE = site("yarn.scheduler.configuration.store.class", Choice(&["file", "memory", "leveldb", "zk", "fs"]))
        .default("file").idle();
    /// For several NodeManagers on one host.
    PORT_IN_NODE_NAME = site("yarn.scheduler.include-port-in-node-name", Flag).default("false").idle();
    /// Asynchronous scheduling skips a node that has missed this many heartbeats.
    SKIP_NODE_MULTIPLIER = site("yarn.scheduler.skip.node.multiplier", Number).default("2").idle().since(V3_4);
}
