//! Outages, interruptions and `data-scale`, with values worked out by hand.

use crate::support::{Folder, Row, row};

/// The AM is on node-1 from 0 s on. Its one task fits only on another node.
const ONE_TASK: &str = "
cluster: {nodes: [{name: core, count: 4, racks: 2, memory: 4GB}]}
workload: {apps: [{name: job, stages: [{tasks: 1, memory: 4GB, duration: 1h}]}]}
queues: {root: {queues: {default: {capacity: 100, maximum-am-resource-percent: 1}}}}
";

fn run(scenario: &str, settings: &[&str]) -> Folder {
    let folder = Folder::with(&[("s.yaml", scenario)]);
    let settings: Vec<_> = settings.iter().flat_map(|&setting| ["--set", setting]).collect();
    folder.run(&[&["run", "s.yaml", "--out", "out", "--events", "--replays=0"], &settings[..]].concat()).exits(0);
    folder
}

fn job(folder: &Folder) -> Row {
    row(&folder.rows("out/app_latency.csv"), "app", "job").clone()
}

fn summary(folder: &Folder, metric: &str) -> f64 {
    row(&folder.rows("out/summary.csv"), "metric", metric)["value"].parse().unwrap()
}

/// A start of the AM and a few heartbeats come on top.
#[track_caller]
fn assert_seconds(job: &Row, column: &str, least: f64) {
    let found: f64 = job[column].parse().unwrap();
    assert!((least..least + 10.0).contains(&found), "{column} is {found}, not {least}");
}

#[test]
fn a_dead_am_is_replaced_only_when_it_or_its_node_is_given_up() {
    let outage = |more| format!("cluster.outages=[{{at: 30m, lose: 1, am-of: job{more}}}]");
    for (outage, setting, silence) in [
        (outage(""), "seed=0", 600.0),
        (outage(""), "yarn.nm.liveness-monitor.expiry-interval-ms=120000", 120.0),
        (outage(""), "yarn.am.liveness-monitor.expiry-interval-ms=60000", 60.0),
        (outage(", for: 3m"), "seed=0", 180.0),
        (outage(", noticed-after: 0s"), "seed=0", 0.0),
    ] {
        let job = job(&run(ONE_TASK, &[&outage, setting]));
        assert_seconds(&job, "turnaround_s", 1800.0 + silence + 3600.0);
        assert_seconds(&job, "redone_node_loss_s", 1799.0 + silence);
    }
}

#[test]
fn a_job_with_one_attempt_fails_with_its_am() {
    let settings = ["cluster.outages=[{at: 30m, lose: rack, am-of: job}]", "yarn.resourcemanager.am.max-attempts=1"];
    assert_eq!(job(&run(ONE_TASK, &settings))["state"], "failed");
}

/// Only the worker has room for a task. The spare joins later, and takes over.
const WORKER: &str = "
cluster:
  nodes:
    - {name: master, memory: 2GB, label: am}
    - {name: worker, memory: 8GB, vcores: 8}
    - {name: spare, memory: 8GB, vcores: 8, joins: 20m}
timing: {container-start: 0s}
site: {tez.am.sleep.time.before.exit.millis: 0}
queues: {root: {accessible-node-labels.am.capacity: 100, queues: {default: {capacity: 100, accessible-node-labels.am.capacity: 100}}}}
workload:
  apps: [{name: job, am: {label: am}, stages: [{tasks: 1, duration: 10m}, {tasks: 1, duration: 1h}]}]
";

#[test]
fn each_framework_gives_up_a_silent_task_after_its_own_timeout_and_makes_its_input_again() {
    for (framework, silence, again) in
        [("staged", 600.0, 3600.0), ("mapreduce", 600.0, 4200.0), ("tez", 300.0, 4200.0), ("spark", 120.0, 4200.0)]
    {
        let framework = format!("workload.job.framework={framework}");
        let job = job(&run(WORKER, &["cluster.outages=[{at: 30m, lose: worker}]", &framework]));
        assert_seconds(&job, "turnaround_s", 1800.0 + silence + again);
    }
}

#[test]
fn a_node_that_leaves_as_planned_takes_its_map_output_too() {
    let job = job(&run(WORKER, &["cluster.worker.leaves=30m", "workload.job.framework=mapreduce"]));
    assert_seconds(&job, "turnaround_s", 1800.0 + 4200.0);
}

#[test]
fn explain_names_the_silence_and_the_outage() {
    let folder = Folder::with(&[("s.yaml", ONE_TASK)]);
    let explain = |outage| folder.run(&["explain", "s.yaml", "--app", "job", "--set", outage]).exits(0).stdout;
    let words = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = words(explain("cluster.outages=[{at: 30m, lose: 1, am-of: job}]"));
    assert!(
        text.contains("after 10m in which nobody knew") && text.contains("waits for word from dead nodes"),
        "{text}"
    );
    let text = words(explain("cluster.outages=[{at: 0s, lose: 3}]"));
    assert!(text.contains("nodes with 12 GB were away in the outage that began at 0s"), "{text}");
}

#[test]
fn nodes_are_away_for_as_long_as_the_outage_says() {
    let hours = |outage: &str| {
        let outages = format!("cluster.outages=[{{at: 1h, {outage}}}]");
        summary(&run(ONE_TASK, &[&outages, "workload.job.duration=20h", "until=10h"]), "node_hours")
    };
    let outages = ["lose: rack", "lose: core, for: 1h", "lose: 30%", "lose: 1, rolling: true, for: 30m"];
    assert_eq!(outages.map(hours), [40.0 - 2.0 * 2.0, 40.0 - 4.0, 40.0 - 2.0 * 2.0, 40.0 - 4.0 * 0.5]);
}

#[test]
fn interruptions_come_at_their_rate() {
    // Each of 100 nodes has a container all the time. In 20 hours at 5% an hour 100 go, give or take 10.
    let scenario = "
cluster: {nodes: [{name: master, memory: 1GB}, {name: spot, count: 100, memory: 2GB, interruptions: 5%/h, boot: 10s}]}
until: 20h
workload: {apps: [{name: job, framework: service, stages: [{tasks: 100, memory: 2GB}]}]}
";
    let lost: u32 = run(scenario, &[]).rows("out/services.csv")[0]["instances_lost"].parse().unwrap();
    assert!((70..=130).contains(&lost), "{lost}");
}

#[test]
fn more_data_makes_more_tasks_and_the_rounding_goes_into_their_length() {
    let grown = |setting| run(ONE_TASK, &[setting]);
    assert_eq!(summary(&grown("workload.data-scale=3"), "containers"), 1.0 + 3.0);
    assert_seconds(&job(&grown("workload.data-scale=1.4")), "turnaround_s", 1.4 * 3600.0);
    assert_eq!(summary(&grown("workload.root.default.data-scale=2"), "containers"), 1.0 + 2.0);
}

#[test]
fn a_mistake_says_what_to_write() {
    let folder = Folder::with(&[("s.yaml", ONE_TASK)]);
    for (setting, advice) in [
        ("cluster.outages=[{at: 1h, lose: cor}]", "did you mean `core`"),
        ("cluster.outages=[{at: 1h, lose: /rack-3}]", "no rack is called `/rack-3`"),
        ("cluster.outages=[{at: 1h, lose: 5}]", "5 nodes are more than the 4"),
        ("cluster.outages=[{at: 1h, lose: 0.5}]", "write a share like 10%"),
        ("cluster.core.interruptions=5", "like 5%/h"),
    ] {
        let said = folder.run(&["run", "s.yaml", "--set", setting]).exits(2).stderr;
        assert!(said.contains(advice), "{setting}: {said}");
    }
}
