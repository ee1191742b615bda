//! `tune`, on problems whose answers can be worked out by hand. `tests/tune` scores it on generated ones.

use crate::reports::scenario;
use crate::support::{Folder, Row, row, words};
use crate::verdicts::{includes, said};

const QUARTER: &str = "a: {capacity: 75}, b: {capacity: 25}";
/// One user of `b` stops at its guarantee of 2 GB, so its tasks run two at a time and take six minutes.
const SCAN: &str = "{name: scan, queue: b, stages: {tasks: 12, duration: 1m}}";
/// That needs four tasks at a time.
const QUICK_SCAN: &str = "--expect 'root.b.turnaround_max <= 200s'";

fn folder(queues: &str, apps: &str) -> Folder {
    Folder::with(&[("s.yaml", &scenario(queues, apps))])
}

/// Leaves its tables in `out`, and returns the rows of `changes`.
#[track_caller]
fn tune(folder: &Folder, options: &str, code: i32) -> Vec<Row> {
    folder.run(&words(&format!("tune s.yaml --out out --runs 2 {options}"))).exits(code);
    folder.rows("out/changes.csv")
}

fn keys(changes: &[Row]) -> Vec<&str> {
    changes.iter().map(|change| &*change["key"]).collect()
}

fn meets(folder: &Folder, options: &str, answer: &[Row]) -> bool {
    let sets: Vec<_> = answer.iter().map(|row| format!("--set={}={}", row["key"], row["value"])).collect();
    let command = format!("run s.yaml --replays 0 {options}");
    folder.run(&[words(&command), sets.iter().map(String::as_str).collect()].concat()).code == 0
}

#[test]
fn the_answer_pastes_back_and_each_change_is_needed_round_and_explained() {
    let folder = folder("a: {capacity: 75}, b: {capacity: 25, maximum-capacity: 25}", SCAN);
    let changes = tune(&folder, &format!("{QUICK_SCAN} --keep capacity"), 0);
    assert_eq!(keys(&changes), ["root.b.maximum-capacity", "root.b.user-limit-factor"]);
    let answer = folder.rows("out/answer.csv");
    assert!(meets(&folder, QUICK_SCAN, &answer));
    assert!(answer.iter().all(|one| !meets(&folder, QUICK_SCAN, std::slice::from_ref(one))));
    for (change, cause) in changes.iter().zip(["at a queue's maximum", "at the user limit"]) {
        includes(&change["message"], &["Without it, root.b.turnaround_max <= 200s is missed", cause]);
        assert_eq!((change["after"].parse::<f64>().unwrap() * 2.0).fract(), 0.0);
        assert_eq!(change["needs_restart"], "false");
    }
    includes(
        &said(&folder, &format!("tune s.yaml --runs 2 {QUICK_SCAN}"))["advice"],
        &["2 of 2 runs", "refreshQueues"],
    );
}

#[test]
fn settings_that_meet_the_expectations_are_left_alone() {
    assert_eq!(tune(&folder(QUARTER, SCAN), "--expect 'root.b.turnaround_max <= 7m'", 0), []);
}

#[test]
fn the_answer_is_the_same_on_any_number_of_cores() {
    let apps = format!("{SCAN}, {{name: q, queue: a, count: 9, every: 20s, stages: {{tasks: 3, duration: 30s}}}}");
    let folder = folder("a: {capacity: 75, maximum-am-resource-percent: 0.1}, b: {capacity: 25}", &apps);
    let [one, three] = [1, 3].map(|jobs| {
        let goals = "--expect 'root.b.turnaround_max <= 5m' --expect 'root.a.turnaround_mean <= 80s'";
        let command = format!("tune s.yaml {goals} --runs 2 --replays 80 --jobs {jobs} --report changes,search");
        folder.run(&words(&command)).stdout
    });
    assert_eq!(one, three);
    includes(&one, &["root.a.maximum-am-resource-percent", "The search, of"]);
}

#[test]
fn kept_keys_stay_and_a_slip_in_a_pattern_is_an_error() {
    let folder = folder(QUARTER, SCAN);
    let changes = tune(&folder, &format!("{QUICK_SCAN} --keep user-limit-factor"), 0);
    assert_eq!(keys(&changes), ["root.a.capacity", "root.b.capacity"]);
    assert_eq!(tune(&folder, &format!("{QUICK_SCAN} --keep root.b --replays 40"), 1), []);
    assert_eq!(folder.rows("out/obstacles.csv")[0]["kind"], "not-found");
    assert_eq!(folder.rows("out/answer.csv"), []);
    let error = folder.run(&["tune", "s.yaml", "--keep", "user-limit-facter"]).exits(2).stderr;
    includes(&error, &["matches no queue and no setting", "user-limit-factor"]);
}

#[test]
fn a_goal_that_an_empty_cluster_misses_is_impossible_and_the_others_are_still_met() {
    let folder =
        folder(QUARTER, &format!("{SCAN}, {{name: long, queue: a, at: 1h, stages: {{tasks: 1, duration: 10m}}}}"));
    let changes = tune(&folder, &format!("{QUICK_SCAN} --expect 'root.a.turnaround_max <= 5m' --replays 100"), 1);
    assert_eq!(keys(&changes), ["root.b.user-limit-factor"]);
    let obstacles = folder.rows("out/obstacles.csv");
    assert_eq!((obstacles.len(), &*obstacles[0]["kind"]), (1, "impossible"));
    includes(&obstacles[0]["message"], &["had the empty cluster to itself"]);
}

/// Each has 12 GB-minutes of tasks, and the cluster does 8 in a minute.
const RIVALS: &str = "{name: x, queue: a, stages: {tasks: 12, duration: 1m}}, \
                      {name: y, queue: b, stages: {tasks: 12, duration: 1m}}";

#[test]
fn goals_that_need_more_than_the_cluster_are_impossible_together() {
    let goals = "--expect 'root.a.turnaround_max <= 150s' --expect 'root.b.turnaround_max <= 150s' --replays 100";
    let verdict = &said(&folder(QUARTER, RIVALS), &format!("tune s.yaml --runs 2 {goals}"))["verdict"];
    includes(verdict, &["Impossible", "together", "would need 120% of the cluster's memory"]);
}

#[test]
fn goals_that_each_can_be_met_are_named_as_a_conflict() {
    // The work would fit in 190 s if AMs took no room, so arithmetic proves nothing.
    let folder = folder(QUARTER, RIVALS);
    tune(&folder, "--expect 'root.a.turnaround_max <= 190s' --expect 'root.b.turnaround_max <= 190s' --replays 200", 1);
    let obstacles = folder.rows("out/obstacles.csv");
    assert_eq!((obstacles.len(), &*obstacles[0]["kind"]), (1, "conflict"));
    includes(&obstacles[0]["message"], &["give up root."]);
}

#[test]
fn a_queue_without_an_expectation_is_not_starved() {
    // The scan needs seven tasks at a time from its start to its end, so the other would wait for all ten minutes.
    let apps = "{name: scan, queue: b, stages: {tasks: 70, duration: 1m}}, \
                {name: small, queue: a, at: 10s, stages: {tasks: 1, duration: 1m}}";
    let goal = "--expect 'root.b.turnaround_max <= 630s' --expect 'missed_deadlines == 0'";
    // Another application's deadline says nothing of the small one.
    for more in ["", ", {name: due, queue: a, at: 1h, deadline: 1h, stages: {tasks: 1, duration: 1s}}"] {
        let folder = folder(QUARTER, &format!("{apps}{more}"));
        let changes = tune(&folder, &format!("{goal} --replays 100"), 1);
        let nearest: Vec<_> = changes.iter().map(|row| format!("--set={}={}", row["key"], row["after"])).collect();
        assert!(meets(&folder, &format!("--expect 'app:small.turnaround <= 160s' {}", nearest.join(" ")), &[]));
    }
}

#[test]
fn with_no_expectations_it_helps_somebody_and_hurts_nobody() {
    assert_eq!(keys(&tune(&folder(QUARTER, SCAN), "--replays 200", 0)), ["root.b.user-limit-factor"]);
    // Here the cluster is full to the end, so one queue gains only what the other loses.
    let even = "a: {capacity: 50, user-limit-factor: 2}, b: {capacity: 50, user-limit-factor: 2}";
    let folder = folder(even, RIVALS);
    tune(&folder, "--replays 100", 0);
    let is_no_slower =
        |row: &Row| row["after_s"].parse::<f64>().unwrap() <= row["before_s"].parse::<f64>().unwrap() * 1.03;
    assert!(folder.rows("out/queues.csv").iter().all(is_no_slower));
}

#[test]
fn vary_finds_the_fewest_nodes_and_the_saving_against_plan() {
    // As configured, b has a quarter of the nodes, and twelve tasks at once need six of them. Tuned, they need two.
    let folder = folder(QUARTER, SCAN);
    let options = "--vary cluster.nodes=1..8 --expect 'root.b.turnaround_max <= 90s' --replays 200";
    tune(&folder, options, 0);
    assert_eq!(row(&folder.rows("out/answer.csv"), "key", "cluster.nodes")["value"], "2");
    let parts = said(&folder, &format!("tune s.yaml --runs 2 {options}"));
    includes(&parts["verdict"], &["`plan` answers cluster.nodes=6", "saves 4 nodes"]);
    includes(&parts["caveat"], &["cluster.nodes=1 is impossible"]);
}

#[test]
fn fair_preemption_needs_a_restart() {
    let text = "cluster: {nodes: [{memory: 8GB, vcores: 8}]}\nqueues: fair-scheduler.xml\nworkload: {apps: [\
        {name: hog, queue: a, stages: {tasks: 7, duration: 1h}}, \
        {name: late, queue: b, at: 1m, stages: {tasks: 1, duration: 1m}}]}\n";
    let queues = r#"<allocations><queue name="a"/><queue name="b"/></allocations>"#;
    let folder = Folder::with(&[("s.yaml", text), ("fair-scheduler.xml", queues)]);
    let changes = tune(&folder, "--expect 'root.b.turnaround_max <= 5m' --keep maxResources", 0);
    assert_eq!(row(&changes, "key", "yarn.scheduler.fair.preemption")["needs_restart"], "true");
    includes(&folder.run(&["tune", "s.yaml", "--keep", "maximum-capacity"]).exits(2).stderr, &["of this scheduler"]);
}

#[test]
fn a_labels_shares_are_searched() {
    let text = "cluster: {nodes: [{memory: 8GB, vcores: 8}, {name: gpu, memory: 8GB, vcores: 8, label: gpu}]}\n\
        queues: {maximum-am-resource-percent: 0.5, root: {queues: {\
        a: {capacity: 50, accessible-node-labels.gpu.capacity: 75}, \
        b: {capacity: 50, accessible-node-labels.gpu.capacity: 25}}}}\n\
        workload: {apps: [{name: scan, queue: b, label: gpu, stages: {tasks: 12, duration: 1m}}]}\n";
    let changes = tune(&Folder::with(&[("s.yaml", text)]), &format!("{QUICK_SCAN} --keep user-limit-factor"), 0);
    assert_eq!(keys(&changes), ["a", "b"].map(|name| format!("root.{name}.accessible-node-labels.gpu.capacity")));
}

#[test]
fn some_days_are_kept_from_the_search() {
    let folder = folder(QUARTER, &SCAN.replace("queue: b", "queue: b, count: 4, every: 1d"));
    let advice = &said(&folder, &format!("tune s.yaml --runs 2 {QUICK_SCAN}"))["advice"];
    includes(advice, &["day, which the search did not see"]);
    // On the last day only another queue has work, which shows nothing either way.
    folder.write(
        "s.yaml",
        scenario(QUARTER, &format!("{SCAN}, {}", SCAN.replace("scan, queue: b", "x, queue: a, at: 2d"))),
    );
    let parts = said(&folder, &format!("tune s.yaml --runs 2 {QUICK_SCAN}"));
    assert!(parts["verdict"].starts_with("Answer") && !format!("{parts:?}").contains("did not see"), "{parts:?}");
}

#[test]
fn an_answer_that_must_survive_a_loss_passes_the_drill() {
    // On four nodes b's guarantee is 8 GB, and two waves do. On three it is 6 GB, which takes three waves.
    let text = scenario(QUARTER, &SCAN.replace("12", "16")).replace("memory: 8GB", "count: 4, memory: 8GB");
    let folder = Folder::with(&[("s.yaml", &text)]);
    let (goal, loss) = ("--expect 'root.b.turnaround_max <= 170s'", "1 --noticed-after 0s --every 1m");
    let drill = |sets: &str| folder.run(&words(&format!("drill s.yaml {goal} --lose {loss} {sets}"))).code;
    assert_eq!((tune(&folder, goal, 0).len(), drill("")), (0, 1));
    let changes = tune(&folder, &format!("{goal} --survive {loss}"), 0);
    includes(&changes[0]["message"], &["in a drill"]);
    let sets: Vec<_> = changes.iter().map(|row| format!("--set={}={}", row["key"], row["after"])).collect();
    assert_eq!(drill(&sets.join(" ")), 0);
}

#[test]
fn a_search_that_no_drill_lets_pass_ends() {
    let text = scenario(QUARTER, SCAN).replace("memory: 8GB", "count: 2, memory: 8GB");
    let options = "--expect 'root.b.turnaround_max <= 50s' --survive 1 --every 2m --replays 150";
    tune(&Folder::with(&[("s.yaml", &text)]), options, 1);
}

#[test]
fn a_deadline_after_the_end_of_the_replay_proves_nothing() {
    let never_due = "{name: big, queue: a, at: 4m, deadline: 2m, stages: {tasks: 100, duration: 1m}}";
    let text = scenario(QUARTER, &format!("{}, {never_due}", SCAN.replace("queue: b", "queue: b, deadline: 200s")));
    let folder = Folder::with(&[("s.yaml", &format!("{text}until: 5m\n"))]);
    tune(&folder, "--expect 'missed_deadlines == 0' --vary cluster.nodes=1..3 --replays 150", 0);
    assert_eq!(row(&folder.rows("out/answer.csv"), "key", "cluster.nodes")["value"], "1");
}

#[test]
fn a_deadline_that_is_missed_for_a_refused_container_is_within_reach() {
    let apps = "{name: big, queue: a, deadline: 10m, stages: {tasks: 2, memory: 16GB, duration: 1m}}";
    let folder = Folder::with(&[("s.yaml", &scenario(QUARTER, apps).replace("memory: 8GB", "memory: 32GB"))]);
    let changes = tune(&folder, "--expect 'missed_deadlines == 0' --vary cluster.nodes=1..3 --replays 100", 0);
    assert_eq!(keys(&changes), ["yarn.scheduler.maximum-allocation-mb"]);
    assert_eq!(row(&folder.rows("out/answer.csv"), "key", "cluster.nodes")["value"], "1");
}

#[test]
fn a_queue_with_no_work_keeps_half_of_its_capacity_and_is_named() {
    let folder = folder(QUARTER, SCAN);
    let options = "--keep user-limit-factor --replays 60";
    includes(
        &said(&folder, &format!("tune s.yaml --runs 2 {QUICK_SCAN} {options}"))["advice"],
        &["no work: root.a (6 GB →"],
    );
    // Six tasks at once need three quarters of the cluster.
    let changes = tune(&folder, &format!("--expect 'root.b.turnaround_max <= 140s' {options}"), 1);
    assert!(changes.iter().all(|row| row["key"] != "root.a.capacity" || row["after"].parse::<f64>().unwrap() >= 37.5));
}

#[test]
fn an_amount_grows_into_room_that_no_queue_has() {
    let queues = ["a", "b"].map(|name| format!("{name}: {{capacity: '[memory=2048,vcores=2]'}}")).join(", ");
    let changes = tune(&folder(&queues, SCAN), &format!("{QUICK_SCAN} --keep user-limit-factor"), 0);
    assert_eq!(keys(&changes), ["root.b.capacity"]);
}

#[test]
fn the_search_makes_no_more_replays_than_it_may() {
    let folder = folder(QUARTER, RIVALS);
    tune(&folder, "--expect 'root.*.turnaround_max <= 190s' --replays 25", 1);
    assert!(folder.rows("out/search.csv")[0]["all_replays"].parse::<u32>().unwrap() <= 25);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    use std::process::{Command, Stdio};

    let folder = folder(QUARTER, &RIVALS.replace("12", "1200"));
    let options = words("tune s.yaml --expect 'root.*.turnaround_max <= 310m' --replays 1000000 --runs 50");
    let interrupted_after = |millis| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_queuecast"));
        let child = command.args(&options).current_dir(folder.path("")).stdout(Stdio::piped()).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(millis));
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        child.wait_with_output().unwrap()
    };
    // Before the search has begun, the signal just ends the program.
    let output = [300, 3_000, 30_000].into_iter().map(interrupted_after).find(|output| output.status.code() == Some(1));
    includes(&String::from_utf8(output.unwrap().stdout).unwrap(), &["Interrupted after", "best so far"]);
}
