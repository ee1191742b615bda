//! Every key of the scenario format. The readers, `--set` and the JSON Schema all work from these tables.

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    pub shape: Shape,
    /// As a file would write it; empty where there is none.
    pub default: &'static str,
    pub help: &'static str,
}

/// How a key's value is written.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// Text, or a number with or without a unit.
    Scalar,
    Flag,
    Choice(&'static [&'static str]),
    Map(&'static [Key]),
    /// A map whose keys the user chooses.
    Names(&'static Shape),
    /// A list, or its only item.
    List(&'static Shape),
    /// A scalar (such as the name of a file), or that shape.
    ScalarOr(&'static Shape),
    Any,
}

use Shape::{Any, Choice, Flag, List, Map, Names, Scalar, ScalarOr};

const fn key(name: &'static str, shape: Shape, default: &'static str, help: &'static str) -> Key {
    Key { name, shape, default, help }
}

const DRAWN: Shape = ScalarOr(&Map(DISTRIBUTION));
const WORKLOAD_PARTS: Shape = List(&ScalarOr(&Map(WORKLOAD)));

pub const SCENARIO: &[Key] = &[
    key("name", Scalar, "", "What reports call the scenario. Without it, the file's name."),
    key("description", Scalar, "", "For whoever reads the file."),
    key("extends", Scalar, "", "A scenario file to start from. Maps merge, and lists and file names replace."),
    key(
        "hadoop",
        Scalar,
        "",
        "The release of Hadoop whose rules and defaults apply, such as 3.3.6. Without it, 3.4.2.",
    ),
    key(
        "distribution",
        Scalar,
        "",
        "A vendor's release, such as emr-6.15, whose defaults lie under your files. It implies `hadoop`.",
    ),
    key(
        "installed-files",
        Scalar,
        "false",
        "The files are the cluster's own, whole, so the vendor's defaults stand in only for a file that is missing.",
    ),
    key("cluster", ScalarOr(&Map(CLUSTER)), "", "The nodes, or a file that lists them."),
    key("site", List(&ScalarOr(&Names(&Any))), "", "Hadoop, Tez and Spark properties, or files of them. Later wins."),
    key("queues", ScalarOr(&Names(&Any)), "", "The queues in Hadoop's own names, or Hadoop's own file."),
    key("workload", WORKLOAD_PARTS, "", "The applications: in place, in files or in traces."),
    key("add-workload", WORKLOAD_PARTS, "", "More applications, on top of those that are inherited."),
    key("set", Names(&Any), "", "As --set."),
    key("rebalance", Scalar, "", "As --rebalance, for the percentages under `set`."),
    key("seed", Scalar, "1", "Chooses the random draws."),
    key("timing", Map(TIMING), "", "Delays outside the ResourceManager, and its own ceiling."),
    key("start", Scalar, "", "When the replay begins, such as 2026-03-02 00:00 Europe/London."),
    key("until", Scalar, "", "Nothing happens at or after this time."),
    key("window", ScalarOr(&Map(WINDOW)), "", "Replay everything, and score only this part."),
    key("rules", List(&Map(RULE)), "", "Edits to the applications that match."),
    key("changes", List(&Map(CHANGE)), "", "Queue refreshes during the replay."),
    key("emulate", List(&Choice(EMULATIONS)), "", "Behaviour that Hadoop 3.4.2 does not have."),
    key("expect", List(&Scalar), "", "What must hold for exit code 0, such as root.etl.am_wait_p95 <= 2m."),
];

pub const EMULATIONS: &[&str] =
    &["am-limit-bypass", "incremental-guarantee", "protected-apps", "fair-labels-by-queue", "fair-labels-by-app"];

pub const TIMING: &[Key] = &[
    key("am-start", Scalar, "4s", "From the grant of an AM to its first heartbeat."),
    key("am-heartbeat", Scalar, "1s", "Between an AM's heartbeats."),
    key("allocations-per-second", Scalar, "", "The most containers that the ResourceManager can grant in a second."),
    key("container-start", Scalar, "", "From an AM's collecting a container to the start of its task."),
];

pub const WINDOW: &[Key] =
    &[key("from", Scalar, "0s", "When scoring begins."), key("to", Scalar, "", "When scoring ends.")];

pub const CLUSTER: &[Key] = &[
    key("nodes", List(&Map(NODE_GROUP)), "", "Groups of nodes that are alike."),
    key("labels", Names(&Map(LABEL)), "", "The node labels."),
    key("outages", List(&Map(OUTAGE)), "", "Nodes that fail during the replay, and come back."),
];

pub const OUTAGE: &[Key] = &[
    key("at", Scalar, "", "When the nodes go."),
    key("for", Scalar, "", "How long they stay away. Without it 2h, or 10m in a rolling restart."),
    key("lose", Scalar, "", "`rack`, a rack's name, a number of nodes, a share such as 10%, or a group's name."),
    key("of", Scalar, "", "Takes nodes only from the group of this name."),
    key("am-of", Scalar, "", "An application's name. The rack or the node of its AM goes first."),
    key("rolling", Flag, "false", "A rolling restart: as many go again when these are back, until all have gone."),
    key("noticed-after", Scalar, "", "When the ResourceManager finds out. Without it, when the nodes expire."),
];

pub const LABEL: &[Key] = &[key(
    "exclusive",
    Scalar,
    "true",
    "Whether it refuses to lend idle room: true, false, or unknown to let the trace tell.",
)];

pub const NODE_GROUP: &[Key] = &[
    key("name", Scalar, "node", "Its nodes are called <name>-<number>."),
    key("count", Scalar, "1", "How many nodes."),
    key("memory", Scalar, "1GB", "What each node offers to YARN."),
    key("vcores", Scalar, "1", "What each node offers to YARN."),
    key("resources", Names(&Scalar), "", "Custom resources, such as yarn.io/gpu."),
    key("label", Scalar, "", "The partition of its nodes."),
    key("racks", List(&Scalar), "1", "How many racks its nodes are dealt over, or their names."),
    key("joins", Scalar, "0s", "When they join."),
    key("leaves", Scalar, "", "When they leave, killing what runs on them."),
    key("price", Scalar, "", "What one node costs an hour."),
    key("autoscale", Map(AUTOSCALE), "", "When the group gains and loses nodes."),
    key("interruptions", Scalar, "", "The share of its nodes that is lost at random in a time, such as 5%/h."),
    key("boot", Scalar, "5m", "From an interruption until the node's replacement joins."),
];

pub const AUTOSCALE: &[Key] = &[
    key("minimum", Scalar, "0", "The fewest nodes."),
    key("maximum", Scalar, "", "The most nodes."),
    key("step", Scalar, "1", "How many nodes come or go at once."),
    key("grow", Map(TRIGGER), "", "When to add nodes. Without it, below 15% of free memory."),
    key("shrink", Map(TRIGGER), "", "When to remove nodes. Without it, above 75% of free memory."),
    key("boot", Scalar, "5m", "From the decision to grow until the nodes join."),
    key("cool-down", Scalar, "5m", "From the end of one change of size until the next may begin."),
    key("drain-timeout", Scalar, "1h", "How long a node that is to go may finish its containers."),
];

pub const TRIGGER: &[Key] = &[
    key("free-memory", Scalar, "", "Grow below this share of the partition's memory, or shrink above it."),
    key("pending", Scalar, "", "Grow at this many pending containers or more, or shrink at this many or fewer."),
    key("for", Scalar, "5m", "How long the condition must hold."),
    key("step", Scalar, "", "In place of the common step."),
];

pub const WORKLOAD: &[Key] = &[
    key("apps", List(&Map(APPLICATION)), "", "Applications, described by hand."),
    key("groups", Names(&List(&Scalar)), "", "Each user's groups, the primary one first."),
    key("scale", Scalar, "1", "Multiplies the number of applications."),
    key("data-scale", Scalar, "1", "Multiplies the tasks in each application."),
    key("trace", List(&Scalar), "", "Trace files or folders."),
    key("placement", Choice(PLACEMENTS), "asked", "Which queue a traced application asks for."),
    key("columns", Names(&Scalar), "", "For a foreign CSV: our column, and how to get it from theirs."),
    key("time-zone", Scalar, "", "The zone of a trace's clock times that name none."),
    key("dates", Choice(&["day-first", "month-first"]), "", "How a trace writes 01/02/2026."),
    key("am-memory", Scalar, "", "The size of an AM where a trace does not give it."),
    key("task-memory", Scalar, "", "The size of a task where a trace does not give it."),
    key("task-duration", Scalar, "", "The length of a task where a trace does not give it."),
    key("replicas", Scalar, "3", "How many hosts a framework's task that reads input prefers, where nothing says."),
    key("guessed-width", Scalar, "1", "Multiplies the number of tasks guessed from totals, and keeps their work."),
];

pub const PLACEMENTS: &[&str] = &["asked", "recorded", "rerun"];

pub const APPLICATION: &[Key] = &[
    key("name", Scalar, "", "With `count`, the copies are <name>-1, <name>-2 and so on."),
    key("at", Scalar, "0s", "When it is submitted."),
    key("count", Scalar, "1", "How many copies are submitted."),
    key("every", DRAWN, "0s", "The time from one copy to the next."),
    key("after", List(&Scalar), "", "It is submitted when these applications have finished."),
    key("deadline", Scalar, "", "A time after submission, or a clock time."),
    key("lifetime", Scalar, "", "Hadoop kills it this long after submission. Its queue may set a shorter one."),
    key("waits-for", List(&Scalar), "", "Makes it a launcher: it submits these, and keeps its AM until they end."),
    key("queue", Scalar, "default", "The queue that it asks for."),
    key("user", Scalar, "user", "Who submits it."),
    key("priority", Scalar, "0", "Higher goes first in a FIFO queue."),
    key("type", Scalar, "", "The application type, for reports, rules and expectations."),
    key("label", Scalar, "", "The node label of the AM and of every stage."),
    key("preemptable", Flag, "true", "False protects it, under emulate: [protected-apps]."),
    key("framework", Scalar, "staged", "The kind of application master: staged, mapreduce, tez, spark or service."),
    key("session", Scalar, "", "Makes it a query, which this Tez session, or pool of them, runs."),
    key("conf", Names(&Scalar), "", "The framework's own properties; `site` gives the defaults."),
    key("am", Map(MASTER), "", "The container of the application master."),
    key("stages", List(&Map(STAGE)), "", "The work."),
];

const MEMORY: Key = key("memory", Scalar, "1GB", "For each container. A bare figure is MB.");
const VCORES: Key = key("vcores", Scalar, "1", "For each container.");
const RESOURCES: Key = key("resources", Names(&Scalar), "", "Custom resources for each container.");
const OWN_LABEL: Key = key("label", Scalar, "", "In place of the application's label.");

pub const MASTER: &[Key] = &[
    MEMORY,
    VCORES,
    RESOURCES,
    OWN_LABEL,
    key("unmanaged", Flag, "false", "True if the AM runs outside YARN, and so takes no container."),
];

pub const STAGE: &[Key] = &[
    key("tasks", DRAWN, "", "How many tasks. With 0 the stage is a pause, in which only the AM runs."),
    key("duration", List(&DRAWN), "", "How long a task runs. Tasks take the entries of a list in turn."),
    key("name", Scalar, "", "For `inputs` and --set."),
    key(
        "inputs",
        List(&Scalar),
        "",
        "Under tez and spark, the earlier stages that it reads. By default, the one before.",
    ),
    key("parallel", Scalar, "", "The most tasks that run at once."),
    key("replicas", Scalar, "", "How many hosts each task prefers, because they hold its input."),
    MEMORY,
    VCORES,
    RESOURCES,
    OWN_LABEL,
];

pub const DISTRIBUTION: &[Key] = &[
    key("exponential", Scalar, "", "Exponential, with this mean."),
    key("uniform", List(&Scalar), "", "Uniform between two values."),
    key("median", Scalar, "", "Log-normal, together with `p95`."),
    key("p95", Scalar, "", "Log-normal, together with `median`."),
    key("mean", Scalar, "", "Normal and cut off at zero, together with `deviation`."),
    key("deviation", Scalar, "", "The standard deviation, together with `mean`."),
];

pub const RULE: &[Key] = &[
    key("match", Map(MATCH), "", "Which applications. All of its patterns must fit; without it, all do."),
    key("deadline", Scalar, "", "A time after submission, or a clock time."),
    key("after", List(&Scalar), "", "They wait for these applications."),
    key("at", Scalar, "", "Moves their submission. A time of day moves it to the nearest such time."),
    key("queue", Scalar, "", "They ask for this queue."),
    key("user", Scalar, "", "This user submits them."),
    key("priority", Scalar, "", "They get this priority."),
    key("lifetime", Scalar, "", "They ask for this lifetime."),
    key("preemptable", Flag, "", "False protects them, under emulate: [protected-apps]."),
    key("scale", Scalar, "", "Multiplies their number."),
    key("data-scale", Scalar, "", "Multiplies the tasks in each of them."),
    key("drop", Flag, "", "Leaves them out."),
];

pub const MATCH: &[Key] = &[
    key("name", List(&Scalar), "", "A name, an application id, or name@date. * stands for any text."),
    key("user", List(&Scalar), "", "* stands for any text."),
    key("queue", List(&Scalar), "", "With or without `root.`. * stands for any text."),
    key("type", List(&Scalar), "", "In any letter case. * stands for any text."),
];

pub const CHANGE: &[Key] = &[
    key("at", Scalar, "", "When the queues are refreshed."),
    key("every", Scalar, "", "Repeats it. Whole days after a clock time keep that clock time."),
    key("queues", ScalarOr(&Names(&Any)), "", "A file that replaces the queues, or a map that is merged into them."),
    key("set", Names(&Any), "", "Queue properties, as --set."),
    key("rebalance", Scalar, "", "As --rebalance, for the percentages under `set`."),
];

pub fn find(keys: &'static [Key], name: &str) -> Option<&'static Key> {
    keys.iter().find(|key| key.name == name)
}

impl Shape {
    /// The shape of one item, written in full.
    pub fn innermost(self) -> Self {
        match self {
            List(shape) | ScalarOr(shape) => shape.innermost(),
            shape => shape,
        }
    }
}
