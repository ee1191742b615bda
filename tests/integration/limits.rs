//! Under a cap of 1 GB, what is past a limit is refused by its name, and what is ordinary runs.

use std::fs::File;
use std::process::Command;

use crate::support::{Folder, Output, rows};

const CLUSTER: &str = "cluster: {nodes: {count: 4, memory: 8GB, vcores: 8}}";
const STAGE: &str = "stages: {tasks: 1, duration: 1s}";

fn with_apps(apps: &str, more: &str) -> Folder {
    Folder::with(&[("s.yaml", &format!("{CLUSTER}\nworkload: {{apps: [{apps}]}}\n{more}"))])
}

fn ordinary() -> Folder {
    with_apps(&format!("{{name: a, {STAGE}}}"), "")
}

fn run_capped(folder: &Folder, options: &str) -> Output {
    capped(folder, &format!("run s.yaml {options}"))
}

pub fn capped(folder: &Folder, arguments: &str) -> Output {
    let script = format!("ulimit -v 1048576 && exec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_queuecast")]).current_dir(folder.path(""));
    shell.output().unwrap().into()
}

#[track_caller]
fn assert_refused(folder: &Folder, options: &str, words: &str) {
    let said = run_capped(folder, options).exits(2).stderr;
    assert!(said.split_whitespace().collect::<Vec<_>>().join(" ").contains(words), "`{words}` is not in: {said}");
}

#[test]
fn a_small_scenario_that_stands_for_too_much_is_refused() {
    let drawn = "{tasks: {uniform: [1, 9]}, duration: 1s},".repeat(40);
    let pool = "session: p, conf: {hive.server2.tez.sessions.per.default.queue: 10000}";
    let pools: String = (0..11).map(|queue| format!("{{name: a{queue}, queue: q{queue}, {pool}, {STAGE}}},")).collect();
    let long_after = format!("rules: {{match: {{name: b}}, after: [{}]}}", "a,".repeat(20_000));
    for (apps, more, words) in [
        ("{name: a, count: 1000000000}", "", "the limit of 10000000"),
        ("{name: a, count: 9000000}", "", "memory limit"),
        ("{name: a, count: 1200000}", "", "memory limit"),
        ("{name: a, count: 1000}", "set: {workload.scale: 9000}", "memory limit"),
        (&format!("{{name: a, count: 500000, stages: [{drawn}]}}"), "", "memory limit"),
        (&format!("{{name: {}, count: 500000}}", "a".repeat(100_000)), "", "the limit of 16 GB"),
        ("{name: a, count: 5000}, {name: b}", &long_after, "the limit of 20000000"),
        ("{name: a}, {name: b, count: 5000}", &long_after, "memory limit"),
        (&pools, "", "more sessions than the limit of 100000"),
    ] {
        assert_refused(&with_apps(apps, more), "", words);
    }
}

#[test]
fn a_workload_past_a_limit_is_named_by_its_option() {
    let many = "apps: {name: a, count: 1000, stages: {tasks: 5000000, duration: 1s}}";
    let folder = Folder::with(&[("s.yaml", CLUSTER), ("many.yaml", many)]);
    for option in ["--workload many.yaml", "--add-workload many.yaml"] {
        assert_refused(&folder, option, &format!("{option}: the workload has 5000000000 tasks"));
    }
}

#[test]
fn a_configuration_past_a_limit_is_refused() {
    let many: String = (0..2000).map(|number| format!("<queue name='q{number}'/>")).collect();
    let deep_and_wide = format!("<queue name='{}'>{}</queue>", "q".repeat(500_000), many);
    for (file, words) in [
        (format!("yarn.scheduler.capacity.root.queues={}", "q,".repeat(200_001)), "the limit of 200000"),
        (format!("{{scheduler: fair, root: {{queues: '{}'}}}}", "q,".repeat(200_001)), "the limit of 200000"),
        (format!("yarn.scheduler.capacity.root.queues={}", "q,".repeat(199_000)), "memory limit"),
        (format!("<allocations>{deep_and_wide}</allocations>"), "memory limit"),
        (format!("a.b=1{}c.d=2", "\n".repeat(500_000)), "the limit of 500000"),
        ("<a>".repeat(201), "the limit of 200"),
    ] {
        let folder = ordinary();
        folder.write("queues", file);
        assert_refused(&folder, "--queues queues", words);
    }
}

#[test]
fn a_trace_past_a_limit_is_refused() {
    let stage = r#"{"job.start.ms": 0, "job.count": 500, "job.tasks": [{"count": 999999, "duration.ms": 1}, {"duration.ms": 2}]}"#;
    let request = |instances: u32, memory: i64| {
        let size = format!(r#""numInstances": {instances}, "resource": {{"memoryMB": {memory}, "vcores": 1}}"#);
        format!(r#"{{"appId": "a", "submitTime": 1, "resourceRequestSpecs": [{{{size}, "averageRuntime": 5}}]}}"#)
    };
    for (file, words) in [
        (r#"{"job.start.ms": 0, "job.count": 1000000, "job.tasks": []}"#.into(), "memory limit"),
        (stage.into(), "memory limit"),
        (format!(r#"{{"apps": {{"app": [{{"id": {}"#, "[".repeat(200)), "the limit of 128"),
        (format!("<apps>{}", "<a>".repeat(65)), "the limit of 64"),
        (format!("name,at,duration\na,0,5{}", ",".repeat(20 << 20)), "memory limit"),
        (" ".repeat(1 << 20), "the limit of 128 KB"),
        (request(100_000_001, 1024), "the limit of 100000000"),
        (request(1, i64::MAX), "the limits of 0 and 2147483647"),
        (request(1, -1), "the limits of 0 and 2147483647"),
    ] {
        let folder = ordinary();
        folder.write("trace", file);
        assert_refused(&folder, "--workload trace", words);
    }
}

#[test]
fn a_file_of_gigabytes_is_refused() {
    let folder = ordinary();
    // It is one hole, which takes no room on the disk.
    File::create(folder.path("huge")).unwrap().set_len(4 << 30).unwrap();
    assert_refused(&folder, "--site huge", "the limit of 64 MB");
}

#[test]
fn an_interval_of_zero_is_refused() {
    const MONITOR: &str = "--set yarn.resourcemanager.scheduler.monitor.enable=true \
                           --set yarn.resourcemanager.monitor.capacity.preemption.monitoring_interval=0";
    assert_refused(&ordinary(), "--set timing.am-heartbeat=0s", "at least 1ms");
    assert_refused(&ordinary(), MONITOR, "must be above 0");
    for (framework, key) in [
        ("mapreduce", "yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms"),
        ("tez", "tez.am.am-rm.heartbeat.interval-ms.max"),
        ("spark", "spark.yarn.scheduler.heartbeat.interval-ms"),
    ] {
        let folder = with_apps(&format!("{{name: a, framework: {framework}, conf: {{{key}: 0}}, {STAGE}}}"), "");
        assert_refused(&folder, "", "use 1ms or more");
    }
    let fair = with_apps("{name: a}", "queues: {scheduler: fair}");
    assert_refused(&fair, "--set yarn.scheduler.fair.update-interval-ms=0", "use 1 or more");
    let output = run_capped(&ordinary(), "--set yarn.resourcemanager.nodemanagers.heartbeat-interval-ms=0").exits(0);
    assert!((output.stdout + &output.stderr).contains("is 0, so Hadoop takes"));
}

#[test]
fn an_application_may_come_after_one_that_is_rejected() {
    let folder =
        with_apps(&format!("{{name: a, queue: none, {STAGE}}}, {{name: b, after: a, {STAGE}}}"), "until: 36500d");
    let summary = run_capped(&folder, "--report summary --format csv").exits(0).stdout;
    assert!(["\nrejected,1", "\nunfinished,1"].iter().all(|row| summary.contains(row)), "{summary}");
}

#[test]
fn a_sweep_starts_no_more_replays_than_fit() {
    // Threads race for address space as they start, so one try proves little.
    for _ in 0..20 {
        let points = capped(&ordinary(), "sweep s.yaml --vary cluster.nodes=1..20 --jobs 1000 --format csv").exits(0);
        assert_eq!(rows(&points.stdout).len(), 20);
    }
}
