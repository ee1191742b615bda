//! The Fair Scheduler's settings: the elements of its allocation file, and its keys in `yarn-site.xml`
//! (`FairSchedulerConfiguration`). An element's key is its name after the prefix and any queue's path.

use super::Kind::{Amount, Choice, Class, Flag, Number, Text, Whole};
use super::Move::{LowerTo, Multiply, RaiseTo, Restrain, Set, Unlimit};
use super::moves::{MORE_APPS, TURN_ON};
use super::{Home, Kind, Section, Setting};
use crate::hadoop::SchedulerKind;
use crate::model::fixes::*;

pub const PREFIX: &str = "yarn.scheduler.fair.";
pub const ALLOCATIONS: &Section = &Section {
    title: "The Fair Scheduler's allocation file",
    prefix: PREFIX,
    home: Home::QueueFile,
    scheduler: Some(SchedulerKind::Fair),
};
pub const SITE: &Section = &Section { title: "The Fair Scheduler's site keys", home: Home::Site, ..*ALLOCATIONS };
/// The few of its site keys that lack its prefix.
pub const UNPREFIXED: &Section = &Section { title: "The Fair Scheduler's other keys", prefix: "", ..*SITE };

pub const CLASS: &str = "org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler";

const UNLIMITED: &str = "2147483647";
const POLICIES: Kind = Choice(&["fair", "drf", "fifo"]);
const NO_PLANS: &str = "reservation plans are not replayed";

const fn queue(name: &'static str, kind: Kind) -> Setting {
    ALLOCATIONS.queue(name, kind)
}

const fn top(name: &'static str, kind: Kind) -> Setting {
    ALLOCATIONS.cluster(name, kind)
}

const fn site(name: &'static str, kind: Kind) -> Setting {
    SITE.cluster(name, kind)
}

rows! {
    /// The names of the `<queue>` elements inside it.
    QUEUES = queue("queues", Text);
    /// The attribute that makes a queue without children a parent.
    TYPE = queue("type", Choice(&["parent", "leaf"]));
    /// Its share beside its siblings.
    WEIGHT = queue("weight", Number).default("1").tuned_between(0.1, 1000.0)
        .moves(&[Multiply { by: &[1.5, 2.0, 4.0], most: 1e6 }]);
    /// It comes first until it holds this much. Hadoop ignores a percentage.
    MIN_RESOURCES = queue("minResources", Amount);
    /// The most that it may hold. It is raised to `minResources`.
    MAX_RESOURCES = queue("maxResources", Amount)
        .moves(&[Multiply { by: &[1.25, 1.5, 2.0, 4.0], most: f64::INFINITY }, Restrain(&[0.1, 0.25, 0.5])]);
    /// The `maxResources` of children that are created on demand.
    MAX_CHILD_RESOURCES = queue("maxChildResources", Amount);
    /// Its largest container. Without it, the parent's. Hadoop ignores a percentage.
    MAX_CONTAINER = queue("maxContainerAllocation", Amount).since(V3_2);
    /// Further applications wait.
    MAX_RUNNING_APPS = queue("maxRunningApps", Whole).moves(MORE_APPS).tuned_between(1.0, 10_000.0);
    /// The fraction of a leaf's fair share that its AMs may hold; -1 is no limit. It can block even the first AM.
    MAX_AM_SHARE = queue("maxAMShare", Number).tuned_between(0.05, 0.9)
        .moves(&[Multiply { by: &[1.5, 2.0, 4.0, 10.0], most: 1.0 }, Unlimit("-1"), LowerTo(&[0.5, 0.25, 0.1])]);
    /// How it orders its children or applications. Its older name, `schedulingMode`, works too.
    POLICY = queue("schedulingPolicy", POLICIES).moves(&[Set("fair")]);
    /// The seconds below `minResources` after which it preempts. Without it, the parent's.
    MIN_SHARE_TIMEOUT = queue("minSharePreemptionTimeout", Whole);
    /// The seconds below the threshold after which it preempts. Without it, the parent's.
    FAIR_SHARE_TIMEOUT = queue("fairSharePreemptionTimeout", Whole).moves(&[LowerTo(&[30.0, 5.0])]);
    /// That threshold, as a fraction of its fair share. Without it, the parent's.
    FAIR_SHARE_THRESHOLD = queue("fairSharePreemptionThreshold", Number).moves(&[RaiseTo(&[1.0])]);
    /// False protects it and every queue below it.
    ALLOW_PREEMPTION_FROM = queue("allowPreemptionFrom", Flag).default("true").moves(TURN_ON);
    /// Who may submit, even without `yarn.acl.enable`. Root admits everyone unless this is set.
    SUBMIT_ACL = queue("aclSubmitApps", Text);
    /// Who may administer it, and so submit too.
    ADMINISTER_ACL = queue("aclAdministerApps", Text);
    /// Makes it a reservation plan: a parent whose applications run in the child `NAME-default`.
    RESERVATION = queue("reservation", Flag).not_modelled(NO_PLANS);
    /// For a reservation plan.
    PLAN_SUBMIT_ACL = queue("aclSubmitReservations", Text).not_modelled(NO_PLANS);
    /// For a reservation plan.
    PLAN_LIST_ACL = queue("aclListReservations", Text).not_modelled(NO_PLANS);
    /// For a reservation plan.
    PLAN_ADMINISTER_ACL = queue("aclAdministerReservations", Text).not_modelled(NO_PLANS);

    /// The `maxResources` of a queue without one.
    MAX_RESOURCES_DEFAULT = top("queueMaxResourcesDefault", Amount);
    /// The `maxRunningApps` of a queue without one.
    MAX_APPS_DEFAULT = top("queueMaxAppsDefault", Whole).default(UNLIMITED);
    /// The `maxAMShare` of a leaf without one.
    MAX_AM_SHARE_DEFAULT = top("queueMaxAMShareDefault", Number).default("0.5");
    /// The `schedulingPolicy` of a queue without one.
    POLICY_DEFAULT = top("defaultQueueSchedulingPolicy", POLICIES).default("fair");
    /// Root's `minSharePreemptionTimeout`. Without either, nothing is preempted for a minimum.
    MIN_SHARE_TIMEOUT_DEFAULT = top("defaultMinSharePreemptionTimeout", Whole);
    /// Root's `fairSharePreemptionTimeout`. Without either, nothing is preempted for a fair share.
    FAIR_SHARE_TIMEOUT_DEFAULT = top("defaultFairSharePreemptionTimeout", Whole);
    /// The older name for the same.
    OLD_FAIR_SHARE_TIMEOUT_DEFAULT = top("fairSharePreemptionTimeout", Whole);
    /// Root's `fairSharePreemptionThreshold`.
    FAIR_SHARE_THRESHOLD_DEFAULT = top("defaultFairSharePreemptionThreshold", Number).default("0.5");
    /// The applications that any one user may run at once.
    USER_MAX_APPS_DEFAULT = top("userMaxAppsDefault", Whole).default(UNLIMITED).moves(MORE_APPS);
    /// For reservation plans.
    PLANNER = top("reservation-planner", Class).not_modelled(NO_PLANS);
    /// For reservation plans.
    PLAN_AGENT = top("reservation-agent", Class).not_modelled(NO_PLANS);
    /// For reservation plans.
    PLAN_POLICY = top("reservation-policy", Class).not_modelled(NO_PLANS);
    /// The applications that one user may run at once, from `<user name="...">`.
    USER_MAX_APPS = top("user.*.maxRunningApps", Whole).moves(MORE_APPS);
    /// The placement rules.
    PLACEMENT = top("queuePlacementPolicy", Text);

    /// The queue file of a `conf` folder.
    ALLOCATION_FILE = site("allocation.file", Text).default("fair-scheduler.xml").idle();
    /// Whether one heartbeat of a node can grant several containers.
    ASSIGN_MULTIPLE = site("assignmultiple", Flag).default("false").moves(TURN_ON);
    /// It then grants half of the node's free room.
    DYNAMIC_MAX_ASSIGN = site("dynamic.max.assign", Flag).default("true");
    /// Or else this many containers; -1 is no limit.
    MAX_ASSIGN = site("max.assign", Whole).default("-1");
    /// Without placement rules, whether a queue is created on demand.
    ALLOW_UNDECLARED = site("allow-undeclared-pools", Flag).default("true");
    /// Without placement rules, whether an application that names no queue runs in its user's.
    USER_AS_DEFAULT_QUEUE = site("user-as-default-queue", Flag).default("true");
    /// Favours applications that ask for more.
    SIZE_BASED_WEIGHT = site("sizebasedweight", Flag).default("false");
    /// The time between two updates of the fair shares.
    UPDATE_INTERVAL = site("update-interval-ms", Whole).default("500");
    /// The fraction of the nodes that one application may reserve.
    RESERVABLE_NODES = site("reservable-nodes", Number).default("0.05");
    /// Turns preemption on. A queue also needs a timeout.
    PREEMPTION = site("preemption", Flag).default("false").moves(TURN_ON);
    /// Nothing is preempted until this fraction of the cluster is in use.
    UTILISATION_THRESHOLD = site("preemption.cluster-utilization-threshold", Number).default("0.8")
        .moves(&[LowerTo(&[0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.0])]);
    /// From marking a container to killing it, in ms.
    WAIT_BEFORE_KILL = site("waitTimeBeforeKill", Whole).default("15000");
    /// The further time before the same application counts as starved again, in ms.
    WAIT_BEFORE_NEXT_CHECK = site("waitTimeBeforeNextStarvationCheck", Whole).default("10000");
    /// Whether an AM may be preempted.
    AM_PREEMPTION = site("am.preemption", Flag).default("true").since(V3_4);
    /// The same for one leaf, by its full path.
    LEAF_AM_PREEMPTION = site("am.preemption.*", Flag).default("true").since(V3_3);
    /// Offers the nodes in passes, as well as on their heartbeats.
    CONTINUOUS = site("continuous-scheduling-enabled", Flag).default("false");
    /// The time between two passes.
    CONTINUOUS_SLEEP = site("continuous-scheduling-sleep-ms", Whole).default("5");
    /// How many offers a request lets go by before it takes another node on one of its racks, as a fraction of the nodes.
    NODE_THRESHOLD = site("locality.threshold.node", Number).default("-1").moves(&[LowerTo(&[0.1, 0.0])]);
    /// How many more before it takes any node. If either is negative, it waits for neither.
    RACK_THRESHOLD = site("locality.threshold.rack", Number).default("-1").moves(&[LowerTo(&[0.1, 0.0])]);
    /// The wait for its own host under continuous scheduling, which ignores the thresholds.
    NODE_DELAY = site("locality-delay-node-ms", Whole).default("-1");
    /// The further wait for its own rack. If either is negative, it waits for neither.
    RACK_DELAY = site("locality-delay-rack-ms", Whole).default("-1");
    /// Only the `fs2cs` tool reads it.
    NO_TERMINAL_RULE_CHECK = site("no-terminal-rule.check", Flag).default("false").idle().since(V3_3);

    /// Requests are rounded up to a multiple of this much memory.
    INCREMENT_MB = UNPREFIXED.cluster("yarn.scheduler.increment-allocation-mb", Whole).default("1024");
    /// The same for vcores.
    INCREMENT_VCORES = UNPREFIXED.cluster("yarn.scheduler.increment-allocation-vcores", Whole).default("1");
    /// The same for any resource. It replaces the two above.
    RESOURCE_INCREMENT = UNPREFIXED.cluster("yarn.resource-types.*.increment-allocation", Text).since(V3_1);
    /// A request of fewer increments than this reserves no node.
    RESERVATION_THRESHOLD =
        UNPREFIXED.cluster("yarn.scheduler.reservation-threshold.increment-multiple", Number).default("2");
}
