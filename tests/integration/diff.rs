//! `diff`, against figures worked out by hand.

use crate::reports::{has, scenario};
use crate::support::{Folder, row, rows};

const RAISE: &str = "root.a.maximum-am-resource-percent=0.5";

/// Room for one AM in `a`, so its two applications of 14 s start at 0 and 15 s.
fn folder() -> Folder {
    let queues = "a: {capacity: 50, maximum-am-resource-percent: 0.125}, b: {capacity: 50}";
    let apps = "{name: p, count: 2, queue: a, stages: [{tasks: 0, duration: 10s}]},
                {name: q, at: 1m, queue: b, stages: [{tasks: 0, duration: 10s}]}";
    Folder::with(&[("a.yaml", &scenario(queues, apps))])
}

#[test]
fn a_higher_am_limit_lets_the_second_application_start_at_the_next_heartbeat() {
    let folder = folder();
    folder.run(&["diff", "a.yaml", "--set", RAISE, "--out", "."]).exits(0);
    has(&folder.rows("changes.csv")[0], "key=root.a.maximum-am-resource-percent a=0.125 b=0.5");
    let winners = folder.rows("winners.csv");
    has(row(&winners, "queue", "root.a"), "result=wins a_turnaround_mean_s=21.5 b_turnaround_mean_s=14.5 change_s=-7");
    has(row(&winners, "queue", "root.b"), "result=same");
    has(
        row(&folder.rows("diff.csv"), "metric", "am_wait_max_s"),
        "scope=root.a a=15 b=1 change=-14 within_noise=false",
    );
    has(&folder.rows("app_changes.csv")[0], "app=p-2 a_turnaround_s=29 b_turnaround_s=15 change_s=-14");
    has(row(&folder.rows("findings.csv"), "code", "am-limit"), "side=a");
}

#[test]
fn one_run_has_no_noise_and_the_same_input_no_change() {
    let folder = folder();
    let one = folder.run(&["diff", "a.yaml", "--set", RAISE, "--runs", "1", "--format", "csv"]).exits(0);
    has(row(&rows(&one.stdout), "metric", "peak_ams"), "a=1 b=2 change=1 noise= within_noise=");
    assert!(rows(&folder.run(&["diff", "a.yaml", "a.yaml", "--format", "csv"]).exits(0).stdout).is_empty());
}

#[test]
fn expectations_test_b() {
    let folder = folder();
    folder.run(&["diff", "a.yaml", "--set", RAISE, "--expect", "root.a.peak_ams == 2"]).exits(0);
    folder.run(&["diff", "a.yaml", "--set", RAISE, "--expect", "root.a.peak_ams == 1"]).exits(1);
}

#[test]
fn a_renamed_queue_compares_across_schedulers_and_the_rejected_are_listed() {
    let folder = folder();
    folder.write(
        "fair.xml",
        r#"<allocations><queue name="team"/>
           <queue name="b"><maxContainerAllocation>512 mb, 1 vcores</maxContainerAllocation></queue>
           <queuePlacementPolicy><rule name="specified" create="false"/>
           <rule name="default" queue="team"/></queuePlacementPolicy>
           </allocations>"#,
    );
    folder.run(&["diff", "a.yaml", "--queues", "fair.xml", "--out", "."]).exits(0);
    let winners = folder.rows("winners.csv");
    has(row(&winners, "queue", "root.team"), "result=wins apps=2 a_turnaround_mean_s=21.5");
    has(row(&winners, "queue", "root.b"), "result=loses a_not_done=0 b_not_done=1");
    let times: Vec<_> = folder.rows("diff.csv").into_iter().filter(|row| row["metric"] == "turnaround_max_s").collect();
    has(row(&times, "scope", "root.b"), "a=14 b=");
    has(row(&times, "scope", "root.team"), "a=29");
    let moved = folder.rows("moved.csv");
    assert_eq!(moved.len(), 1);
    has(&moved[0], "app=q a_queue=root.b b_queue=");
}

#[test]
fn a_time_that_was_cut_short_shows_no_change_that_could_be_the_other_way() {
    let folder = folder();
    folder.write("short.yaml", "extends: a.yaml\nuntil: 10s");
    folder.run(&["diff", "short.yaml", "a.yaml", "--runs", "1", "--out", "."]).exits(0);
    has(row(&folder.rows("winners.csv"), "queue", "root.a"), "result=wins a_turnaround_mean_s=10 change_s=");
    has(row(&folder.rows("app_changes.csv"), "app", "p-2"), "a_turnaround_s=10 b_turnaround_s=29 change_s=");
}

#[test]
fn an_added_earlier_run_is_not_taken_for_the_first_one() {
    let trace = |rows: &str| format!("name,at,queue,tasks,duration\n{rows}");
    let folder = Folder::with(&[
        ("a.yaml", "cluster: {nodes: {memory: 8GB, vcores: 8}}\nworkload: day.csv"),
        ("day.csv", &trace("x,2026-03-02 09:00,default,0,10s\nx,2026-03-02 10:00,default,0,20s")),
        ("early.csv", &trace("x,2026-03-02 08:00,default,0,10m")),
    ]);
    folder.run(&["diff", "a.yaml", "--add-workload", "early.csv", "--out", "."]).exits(0);
    has(&folder.rows("winners.csv")[0], "result=same apps=2 a_turnaround_mean_s=19 change_s=0");
    assert!(row(&folder.rows("findings.csv"), "code", "start-moved")["message"].starts_with("B starts 1h before A"));
}

#[test]
fn a_failure_is_no_gain_in_time() {
    let apps = "{name: small, queue: a, stages: [{tasks: 0, duration: 10s}]},
                {name: big, at: 1m, queue: a, stages: [{tasks: 1, memory: 4GB, duration: 30m}]}";
    let folder = Folder::with(&[("a.yaml", &scenario("a: {capacity: 100}", apps))]);
    folder.run(&["diff", "a.yaml", "--set", "yarn.scheduler.maximum-allocation-mb=2048", "--out", "."]).exits(0);
    has(&folder.rows("app_changes.csv")[0], "app=big b_state=failed change_s=");
    has(&folder.rows("winners.csv")[0], "result=loses a_turnaround_mean_s=14 b_turnaround_mean_s=14 change_s=0");
}

#[test]
fn queues_alone_are_compared_with_the_default_one() {
    let folder = Folder::with(&[
        ("a.yaml", "cluster: {nodes: {memory: 8GB, vcores: 8}}\nworkload: {apps: {name: x}}"),
        ("q.yaml", "root: {queues: {default: {capacity: 60}, b: {capacity: 40}}}"),
    ]);
    let capacities = |more: &[&str]| {
        folder.run(&[&["diff", "a.yaml", "--queues", "q.yaml", "--out", "."], more].concat()).exits(0);
        let changes = folder.rows("changes.csv");
        ["a", "b"].map(|side| row(&changes, "key", "root.default.capacity")[side].clone())
    };
    assert_eq!(capacities(&[]), ["100", "60"]);
    assert_eq!(capacities(&["--set", "root.default.capacity=70", "--rebalance", "b"]), ["60", "70"]);
}

#[test]
fn a_run_that_is_moved_or_dropped_is_not_taken_for_another() {
    let folder = Folder::with(&[("a.yaml", "cluster: {nodes: {memory: 32GB, vcores: 32}}\nworkload: day.csv")]);
    for (rows, setting) in [
        ("x,1h,1,0,10s\nx,2h,1,0,100s\nx,3h,1,0,1000s", "workload.x#2.at=3h"),
        ("x,1h,1,0,10s\nx,1h,1,0,1000s", "workload.x#2.drop=true"),
    ] {
        folder.write("day.csv", format!("name,at,stage,tasks,duration\n{rows}"));
        folder.run(&["diff", "a.yaml", "--set", setting, "--runs", "1", "--out", "."]).exits(0);
        has(&folder.rows("winners.csv")[0], "result=same");
    }
}

#[test]
fn a_side_that_deadlocks_is_not_better_for_its_few_node_hours() {
    // In A the two AMs of 4 GB fill the node, so `late` is never submitted.
    let apps = "{name: p, count: 2, queue: a, am: {memory: 4GB}, stages: [{tasks: 1, duration: 1h}]},
                {name: late, after: p-1, queue: a, stages: [{tasks: 0, duration: 10s}]}";
    let folder = Folder::with(&[("a.yaml", &scenario("a: {capacity: 100, maximum-am-resource-percent: 1}", apps))]);
    let output = folder.run(&["diff", "a.yaml", "--set", RAISE, "--runs=1"]).exits(0).stdout;
    let line = |word: &str| output.lines().find(|line| line.contains(word)).unwrap_or_else(|| panic!("{output}"));
    assert!(!line("node_hours").contains("worse") && line(" finished ").contains("better"), "{output}");
    assert!(output.contains("the mean"), "{output}");
    folder.run(&["diff", "a.yaml", "--set", RAISE, "--runs=1", "--out=."]).exits(0);
    has(&folder.rows("winners.csv")[0], "apps=3 a_not_done=3 b_not_done=0 apps_in_mean=2");
}
