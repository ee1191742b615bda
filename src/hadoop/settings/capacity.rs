//! The settings in `capacity-scheduler.xml` (`CapacitySchedulerConfiguration`).

use super::Kind::{Amount, Choice, Class, Flag, Number, Text, Whole};
use super::Move::{LowerTo, Multiply, RaiseTo, Restrain, Set, TakeFromSibling, Unlimit};
use super::moves::{MORE_APPS, TURN_OFF};
use super::{Home, Kind, Section, Setting, fair};
use crate::hadoop::SchedulerKind;
use crate::model::Version;
use crate::model::fixes::*;

pub const PREFIX: &str = "yarn.scheduler.capacity.";
pub const SECTION: &Section = &Section {
    title: "The Capacity Scheduler",
    prefix: PREFIX,
    home: Home::QueueFile,
    scheduler: Some(SchedulerKind::Capacity),
};
/// The few of its keys that lack its prefix.
pub const UNPREFIXED: &Section =
    &Section { title: "The Capacity Scheduler's other keys", prefix: "", home: Home::Either, ..*SECTION };

/// What stands between a parent's path and a setting, to give that setting to the queues that the parent creates.
pub const MANAGED_TEMPLATE: &str = "leaf-queue-template";
pub const LEAF_TEMPLATE: &str = "auto-queue-creation-v2.leaf-template";
pub const PARENT_TEMPLATE: &str = "auto-queue-creation-v2.parent-template";
pub const COMMON_TEMPLATE: &str = "auto-queue-creation-v2.template";
pub const TEMPLATES: [&str; 4] = [LEAF_TEMPLATE, PARENT_TEMPLATE, COMMON_TEMPLATE, MANAGED_TEMPLATE];

pub const CLASS: &str = "org.apache.hadoop.yarn.server.resourcemanager.scheduler.capacity.CapacityScheduler";
pub const DEFAULT_CALCULATOR: &str = "org.apache.hadoop.yarn.util.resource.DefaultResourceCalculator";
pub const DOMINANT_CALCULATOR: &str = "org.apache.hadoop.yarn.util.resource.DominantResourceCalculator";
pub const USAGE_SORTING: &str =
    "org.apache.hadoop.yarn.server.resourcemanager.scheduler.placement.ResourceUsageMultiNodeLookupPolicy";

const UNLIMITED: &str = "2147483647";
const PARALLEL_APPS_FIX: &[Version] = &[Version(3, 3, 1)];
const ORDERINGS: &[&str] =
    &["fifo", "fair", "utilization", "priority-utilization", "fifo-with-partitions", "fifo-for-pending-apps"];

const fn cluster(name: &'static str, kind: Kind) -> Setting {
    SECTION.cluster(name, kind)
}

const fn queue(name: &'static str, kind: Kind) -> Setting {
    SECTION.queue(name, kind)
}

rows! {
    /// The names of its children.
    QUEUES = queue("queues", Text).in_fair(fair::QUEUES);
    /// Its guarantee: a percentage of its parent, a weight such as `2w`, or `[memory=4096,vcores=4]`.
    CAPACITY = queue("capacity", Amount).by_label().default("0").in_fair(fair::WEIGHT).tuned_between(1.0, 100.0)
        .moves(&[TakeFromSibling(&[0.125, 0.25, 0.5]), Multiply { by: &[1.5, 2.0, 4.0], most: 10_000.0 }]);
    /// The most that it may hold: a percentage of its parent's maximum, or an amount.
    MAXIMUM_CAPACITY = queue("maximum-capacity", Amount).by_label().default("100").in_fair(fair::MAX_RESOURCES)
        .mistaken_names(&["max-capacity"]).tuned_between(1.0, 100.0)
        .moves(&[Multiply { by: &[1.25, 1.5, 2.0, 100.0], most: 100.0 }, Restrain(&[0.25, 0.5, 1.0])]);
    /// The fraction of a leaf that its AMs may hold.
    AM_PERCENT = queue("maximum-am-resource-percent", Number).or_cluster().by_label().default("0.1")
        .in_fair(fair::MAX_AM_SHARE).tuned_between(0.05, 0.9)
        .moves(&[Multiply { by: &[1.5, 2.0, 4.0, 10.0], most: 1.0 }, LowerTo(&[0.5, 0.25, 0.1])]);
    /// One user may hold this multiple of a leaf's guarantee; -1 is no limit.
    USER_LIMIT_FACTOR = queue("user-limit-factor", Number).or_cluster().default("1").tuned_between(0.2, 100.0)
        .moves(&[Multiply { by: &[1.5, 2.0, 4.0], most: 1000.0 }, Unlimit("-1")]).for_cluster_since(V3_4);
    /// The least share of a leaf that each active user may claim.
    USER_PERCENT = queue("minimum-user-limit-percent", Number).or_cluster().default("100").tuned_between(5.0, 100.0)
        .moves(&[Multiply { by: &[2.0, 100.0], most: 100.0 }]).for_cluster_since(V3_4);
    /// Multiplies one user's limit.
    USER_WEIGHT = queue("user-settings.*.weight", Number).default("1");
    /// A leaf rejects applications beyond this. Without it, the leaf has its share of the cluster's limit.
    QUEUE_APPLICATIONS = queue("maximum-applications", Whole);
    /// Further applications wait.
    PARALLEL_APPS = queue("max-parallel-apps", Whole).or_cluster().default(UNLIMITED).in_fair(fair::MAX_RUNNING_APPS)
        .moves(MORE_APPS).tuned_between(1.0, 10_000.0).since(PARALLEL_APPS_FIX);
    /// A stopped queue rejects applications. Without it, the parent's.
    STATE = queue("state", Choice(&["RUNNING", "STOPPED"]));
    /// Its rank under a parent that orders by `priority-utilization`.
    PRIORITY = queue("priority", Whole).default("0");
    /// `fifo` or `fair` in a leaf; `utilization` or `priority-utilization` in a parent.
    ORDERING = queue("ordering-policy", Choice(ORDERINGS)).in_fair(fair::POLICY).moves(&[Set("fair")]);
    /// Under `fair`, favours applications that ask for more.
    SIZE_BASED_WEIGHT = queue("ordering-policy.fair.enable-size-based-weight", Flag).default("false").moves(TURN_OFF);
    /// The labels that it may use, or `*`. Without it, the parent's.
    LABELS = queue("accessible-node-labels", Text);
    /// The label of requests that name none.
    DEFAULT_LABEL = queue("default-node-label-expression", Text);
    /// Its largest container, such as `memory-mb=4096,vcores=2`.
    MAXIMUM_ALLOCATION = queue("maximum-allocation", Amount).in_fair(fair::MAX_CONTAINER).since(V3_3);
    /// The older way to give its memory.
    MAXIMUM_MB = queue("maximum-allocation-mb", Whole);
    /// The older way to give its vcores.
    MAXIMUM_VCORES = queue("maximum-allocation-vcores", Whole);
    /// Who may submit: users, a space, then groups. Root admits everyone unless this is set.
    SUBMIT_ACL = queue("acl_submit_applications", Text).in_fair(fair::SUBMIT_ACL).mistaken_names(&["acl_submit_jobs"]);
    /// Who may administer it, and so submit too.
    ADMINISTER_ACL = queue("acl_administer_queue", Text).in_fair(fair::ADMINISTER_ACL)
        .mistaken_names(&["acl_administer_jobs", "acl_administer_queues"]);
    /// Protects its containers from preemption. Without it, the parent's.
    DISABLE_PREEMPTION = queue("disable_preemption", Flag).moves(TURN_OFF);
    /// The same for preemption within the queue.
    DISABLE_INTRA_QUEUE = queue("intra-queue-preemption.disable_preemption", Flag);
    /// Lets its children's percentages total 0.
    ALLOW_ZERO_SUM = queue("allow-zero-capacity-sum", Flag).default("false").since(V3_4);
    /// Creates leaves on demand, from `leaf-queue-template.*`.
    MANAGED = queue("auto-create-child-queue.enabled", Flag).default("false").since(V3_1);
    /// The most leaves that it creates.
    MANAGED_QUEUES = queue("auto-create-child-queue.max-queues", Whole).default("1000").since(V3_1);
    /// Creates no leaf whose guarantee would not fit.
    MANAGED_MUST_FIT = queue("auto-create-child-queue.fail-on-exceeding-parent-capacity", Flag).default("false").since(V3_1);
    /// Creates queues on demand, from `auto-queue-creation-v2.template.*`, `.leaf-template.*` and `.parent-template.*`.
    FLEXIBLE = queue("auto-queue-creation-v2.enabled", Flag).default("false").since(V3_4);
    /// The most children that it may have.
    FLEXIBLE_QUEUES = queue("auto-queue-creation-v2.max-queues", Whole).default("1000").since(V3_4);
    /// The most levels that it creates.
    FLEXIBLE_DEPTH = queue("auto-queue-creation-v2.maximum-queue-depth", Whole).or_cluster().default("2").since(V3_4);
    /// The priority of applications that name none.
    DEFAULT_PRIORITY = queue("default-application-priority", Whole).default("0")
        .not_modelled("an application without a priority replays at 0; give it one in the workload");
    /// The highest priority that each user may ask for.
    PRIORITY_ACL = queue("acl_application_max_priority", Text).default("*")
        .not_modelled("no priority is capped by user");
    /// In seconds from submission. An application that is older is killed. 0 is no limit, and -1 is the parent's.
    MAXIMUM_LIFETIME = queue("maximum-application-lifetime", Whole).default("-1");
    /// The same for applications that ask for no lifetime. Only a queue with a maximum inherits it.
    DEFAULT_LIFETIME = queue("default-application-lifetime", Whole).default("-1");
    /// Makes a leaf a reservation plan.
    RESERVABLE = queue("reservable", Flag).default("false")
        .not_modelled("Hadoop runs its other applications in a child whose AM limit is 0, so one at a time");
    /// For a reservation plan.
    PLAN = queue("reservation-*", Text).idle();
    /// For a reservation plan.
    PLAN_ACL = queue("acl_*_reservations", Text).idle();
    /// For a reservation plan.
    PLAN_AVERAGE = queue("average-capacity", Number).idle();
    /// For a reservation plan.
    PLAN_PEAK = queue("instantaneous-max-capacity", Number).idle();
    /// For a reservation plan.
    PLAN_SHOWN = queue("show-reservations-as-queues", Flag).idle();
    /// For `fifo-with-partitions`.
    ORDERED_PARTITIONS = queue("ordering-policy.exclusive-enforced-partitions", Text).idle();
    /// How a parent shares its capacity among the leaves that it created.
    MANAGEMENT_POLICY = queue("auto-create-child-queue.management-policy", Class).idle().since(V3_1);
    /// Whether a created queue is removed when it is idle.
    AUTO_REMOVAL = queue("auto-queue-creation-v2.queue-auto-removal.enable", Flag).default("true").idle().since(V3_4);
    /// The policy by which multi-node placement tries nodes for a leaf. Without one, it tries only the first node.
    NODE_SORTING = queue("multi-node-sorting.policy", Text).or_cluster().since(V3_2);

    /// Compares memory alone, or the dominant resource.
    CALCULATOR = cluster("resource-calculator", Class).default(DEFAULT_CALCULATOR).refreshes(false);
    /// When false, siblings may mix percentages, weights and amounts.
    LEGACY_MODE = cluster("legacy-queue-mode.enabled", Flag).default("true").since(V3_4);
    /// The cluster rejects applications beyond this.
    APPLICATIONS = cluster("maximum-applications", Whole).default("10000");
    /// Each leaf's limit on applications, in place of its share of the cluster's.
    APPLICATIONS_PER_QUEUE = cluster("global-queue-max-application", Whole);
    /// The applications that any one user may run at once.
    USER_PARALLEL_APPS = cluster("user.max-parallel-apps", Whole).default(UNLIMITED).in_fair(fair::USER_MAX_APPS_DEFAULT)
        .moves(MORE_APPS).since(PARALLEL_APPS_FIX);
    /// The same for one user.
    ONE_USERS_PARALLEL_APPS = cluster("user.*.max-parallel-apps", Whole).in_fair(fair::USER_MAX_APPS).moves(MORE_APPS).since(PARALLEL_APPS_FIX);
    /// Lets an application swap a reservation for room on another node.
    CONTINUE_LOOKING = cluster("reservations-continue-look-all-nodes", Flag).default("true");
    /// Whether one heartbeat of a node can grant several containers.
    MULTIPLE_ASSIGNMENTS = cluster("per-node-heartbeat.multiple-assignments-enabled", Flag).default("true")
        .in_fair(fair::ASSIGN_MULTIPLE);
    /// The most that it can grant; -1 is no limit.
    CONTAINER_ASSIGNMENTS = cluster("per-node-heartbeat.maximum-container-assignments", Whole).default("100")
        .in_fair(fair::MAX_ASSIGN);
    /// The most of those that are neither on a host nor on a rack that was asked for.
    OFFSWITCH_ASSIGNMENTS = cluster("per-node-heartbeat.maximum-offswitch-assignments", Whole).default("1")
        .moves(&[RaiseTo(&[4.0, 16.0])]);
    /// Which of the keys below holds the placement rules.
    MAPPING_FORMAT = cluster("mapping-rule-format", Choice(&["legacy", "json"])).default("legacy").since(V3_4);
    /// Rules such as `u:ann:etl,g:eng:adhoc`.
    MAPPINGS = cluster("queue-mappings", Text).in_fair(fair::PLACEMENT);
    /// The rules as JSON.
    MAPPING_JSON = cluster("mapping-rule-json", Text).since(V3_4);
    /// A file of JSON rules. One of that name beside the queue file stands in for it.
    MAPPING_FILE = cluster("mapping-rule-json-file", Text).since(V3_4);
    /// Whether the rules also move an application that names a queue.
    MAPPINGS_OVERRIDE = cluster("queue-mappings-override.enable", Flag).default("false");
    /// Lets a queue of higher priority preempt for a reserved container.
    PRIORITY_PREEMPTION = cluster("ordering-policy.priority-utilization.underutilized-preemption.enabled", Flag)
        .default("false");
    /// How long that container waits first.
    PRIORITY_PREEMPTION_DELAY =
        cluster("ordering-policy.priority-utilization.underutilized-preemption.reserved-container-delay-ms", Whole)
        .default("60000");
    /// Lets that preemption move the reservation.
    MOVE_RESERVATION = cluster("ordering-policy.priority-utilization.underutilized-preemption.allow-move-reservation", Flag)
        .default("false").not_modelled("the replay never moves a reservation");
    /// How many offers a request lets go by before it takes another node on one of its racks.
    NODE_LOCALITY_DELAY = cluster("node-locality-delay", Whole).default("40").moves(&[LowerTo(&[5.0, 0.0])]);
    /// How many more before it takes any node. At -1 that wait follows from the size of the request.
    RACK_LOCALITY_DELAY = cluster("rack-locality-additional-delay", Whole).default("-1")
        .moves(&[LowerTo(&[5.0, 0.0])]);
    /// Whether a grant on the rack starts that count again, as one on the host does.
    RACK_LOCALITY_RESET = cluster("rack-locality-full-reset", Flag).default("true");
    /// Grants in passes over the nodes, and not on their heartbeats.
    ASYNCHRONOUS = cluster("schedule-asynchronously.enable", Flag).default("false").default_from(Version(3, 5, 0), "true")
        .refreshes(false);
    /// A replay has one, whose passes take no time. `timing.allocations-per-second` stands for their speed.
    ASYNCHRONOUS_THREADS = cluster("schedule-asynchronously.maximum-threads", Whole).default("1").idle();
    /// A replay commits each proposal at once.
    ASYNCHRONOUS_BACKLOG = cluster("schedule-asynchronously.maximum-pending-backlogs", Whole).default("100").idle().since(V3_1);
    /// The time between two passes.
    ASYNCHRONOUS_INTERVAL = cluster("schedule-asynchronously.scheduling-interval-ms", Whole).default("5").refreshes(false);
    /// Chooses the application first, and then a node from the whole partition.
    MULTI_NODE = cluster("multi-node-placement-enabled", Flag).default("false").since(V3_2)
        .refreshes(false);
    /// The policies for which nodes are kept sorted.
    SORTING_POLICIES = cluster("multi-node-sorting.policy.names", Text).refreshes(false).since(V3_2);
    /// A policy's class. Hadoop's own, `ResourceUsageMultiNodeLookupPolicy`, puts the least used node first.
    SORTING_CLASS = cluster("multi-node-sorting.policy.*.class", Class).refreshes(false).since(V3_2);
    /// The time between two sorts. With 0 the nodes are sorted at each use.
    SORTING_INTERVAL = cluster("multi-node-sorting.policy.*.sorting-interval.ms", Whole).default("1000").refreshes(false)
        .since(V3_2);
    /// Has multi-node placement pass over reserved nodes, unless one is the last.
    SKIP_RESERVED_NODES = cluster("skip-allocate-on-nodes-with-reserved-containers", Flag).default("false").since(V3_4);
    /// Kills a victim of preemption only when a request is placed in its room.
    LAZY_PREEMPTION = cluster("lazy-preemption-enabled", Flag).default("false");
    /// Priorities by workflow, as `WORKFLOW:QUEUE:PRIORITY`.
    WORKFLOW_PRIORITIES = cluster("workflow-priority-mappings", Text)
        .not_modelled("applications keep the priorities that the workload gives them");
    /// Whether those replace an application's own.
    WORKFLOW_OVERRIDE = cluster("workflow-priority-mappings-override.enable", Flag).default("false").idle();
    /// In seconds. A created queue that is idle for this long is removed.
    QUEUE_EXPIRY = cluster("auto-queue-creation-v2.queue-expiration-time", Whole).default("300")
        .not_modelled("created queues are never removed").since(V3_4);
    /// How often a monitor looks for a changed queue file.
    AUTO_REFRESH = cluster("queue.auto.refresh.monitoring-interval", Whole).idle().since(V3_4);
    /// For recovery after a restart.
    FAIL_FAST = cluster("application.fail-fast", Flag).default("false").idle().since(V3_1);
    /// For the ResourceManager's metrics.
    USER_METRICS = cluster("user-metrics.enable", Flag).default("false").idle();

    /// Unless this is empty or has `user-group` or `app-name`, no mapping applies.
    PLACEMENT_CLASSES = UNPREFIXED.cluster("yarn.scheduler.queue-placement-rules", Text);
    /// Rules by an application's name, such as `nightly:etl`.
    NAME_MAPPINGS = UNPREFIXED.cluster("yarn.scheduler.queue-placement-rules.app-name", Text).since(&[Version(3, 1, 4), Version(3, 2, 0)]);
    /// How often a monitor moves guarantees among created leaves.
    MANAGEMENT_INTERVAL =
        UNPREFIXED.cluster("yarn.resourcemanager.monitor.capacity.queue-management.monitoring-interval", Whole).idle().since(V3_1);
}
