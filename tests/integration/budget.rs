//! `budget`, with values worked out by hand.

use crate::support::{Folder, Row, words};

/// A node holds one task, and four waves end in time. So the job needs a node for every four tasks.
const WAVES: &str = "
start: 2026-03-02 00:00 UTC
cluster: {nodes: [{count: 5, memory: 4GB, price: 1}]}
queues: {root: {queues: {a: {capacity: 50, user-limit-factor: 2}, b: {capacity: 50, user-limit-factor: 2}}}}
workload:
  apps: [{name: job, queue: a, deadline: 45m, am: {unmanaged: true}, stages: [{tasks: 16, memory: 4GB, duration: 10m}]}]
expect: ['missed_deadlines == 0']
";

/// The folder has the tables in `out`. The text is the verdict and the rest, on one line.
fn budget(scenario: &str, options: &str, code: i32) -> (Folder, String) {
    let folder = Folder::with(&[("s.yaml", scenario)]);
    let said = folder.run(&words(&format!("budget s.yaml --runs 1 --out out {options}"))).exits(code).stdout;
    (folder, said.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn column(folder: &Folder, name: &str) -> Vec<String> {
    folder.rows("out/budget.csv").iter().map(|step: &Row| step[name].clone()).collect()
}

#[test]
fn the_nodes_follow_the_data_and_the_error_gives_their_range() {
    // 16, 23 and 32 tasks. A quarter more makes 20, 28 and 40, and that much less 13, 18 and 26.
    let (folder, said) = budget(WAVES, "--grow data=100% --step 6 --error 25% --no-tune", 0);
    assert_eq!(column(&folder, "nodes"), ["4", "6", "8"]);
    assert_eq!(column(&folder, "nodes_low"), ["4", "5", "7"]);
    assert_eq!(column(&folder, "nodes_high"), ["5", "7", "10"]);
    assert_eq!(column(&folder, "to_buy"), ["0", "1", "3"]);
    assert_eq!(column(&folder, "yearly_cost"), [4, 6, 8].map(|nodes| (nodes * 8760).to_string()));
    // Five nodes do 20 tasks in time. Month 4 has 20, and month 5 has 21.
    let end = &folder.rows("out/runs_out.csv")[0];
    assert_eq!([&end["month"], &end["rule"]], ["5", "missed_deadlines == 0"]);
    assert!(said.starts_with("Buy 3 nodes") && said.contains("in 5 months (Aug 2026)"), "{said}");
}

#[test]
fn growth_compounds_on_the_scenarios_own_and_can_be_that_of_one_queue() {
    let other = "apps: [{name: other, queue: b, at: 2h, deadline: 45m, am: {unmanaged: true}, \
        stages: [{tasks: 4, memory: 4GB, duration: 10m}]}, ";
    let nodes = |options: &str| {
        let options = format!("--months 24 --step 12 --no-tune {options}");
        column(&budget(&WAVES.replace("apps: [", other), &options, 0).0, "nodes")
    };
    assert_eq!(nodes("--grow data=50% --set workload.data-scale=2"), ["8", "12", "18"]);
    // The other job has 4, 12 and then 36 tasks.
    assert_eq!(nodes("--grow root.b.data=200%"), ["4", "4", "9"]);
    assert_eq!(nodes("--grow a.jobs=100%"), ["4", "8", "16"]);
}

#[test]
fn tuning_lifts_the_fence_that_doubles_the_nodes() {
    let fenced = WAVES.replace("a: {capacity: 50,", "a: {capacity: 50, maximum-capacity: 50,");
    let (folder, said) = budget(&fenced, "--grow data=100% --step 12 --replays 150", 0);
    assert_eq!([column(&folder, "nodes"), column(&folder, "tuned_nodes")], [["8", "16"], ["4", "8"]]);
    assert!(said.contains("already misses missed_deadlines") && said.contains("saves 70,080 a year"), "{said}");
    for set in column(&folder, "set").iter().chain(&column(&folder, "tuned_set")) {
        folder.run(&[&["run", "s.yaml"], &words(&set[1..])[..]].concat()).exits(0);
    }
}

#[test]
fn a_size_that_must_survive_a_loss_is_the_one_that_plan_finds() {
    let loss = "--survive 2 --noticed-after 0s --every 10m";
    let (folder, _) = budget(WAVES, &format!("--grow data=0% --months 1 --no-tune {loss}"), 0);
    let nodes = &column(&folder, "nodes")[0];
    let plan = folder.run(&words(&format!("plan s.yaml --vary cluster.nodes=1..20 --runs 1 {loss}"))).exits(0).stdout;
    assert!(plan.contains(&format!("Answer: cluster.nodes={nodes},")) && nodes != "4", "{nodes}: {plan}");
}

#[test]
fn the_error_is_the_backtests() {
    // The job takes 40 minutes and a few seconds, and the record says 50: a fifth too fast. A fifth more is 19 tasks.
    let folder = Folder::with(&[("s.yaml", &format!("{}workload: t.csv", &WAVES[..WAVES.find("workload").unwrap()]))]);
    folder.write(
        "t.csv",
        "name,queue,am_unmanaged,tasks,memory,duration,recorded_turnaround\njob,a,yes,16,4GB,10m,50m\n",
    );
    let options = "--grow data=0% --months 1 --runs 1 --no-tune --expect 'turnaround_p95 <= 45m' --out out";
    let said = folder.run(&words(&format!("budget s.yaml {options}"))).exits(0).stdout;
    assert!(said.contains("the backtest's error of 19."), "{said}");
    assert_eq!([column(&folder, "nodes"), column(&folder, "nodes_high")], [["4", "4"], ["5", "5"]]);
}

#[test]
fn a_goal_that_no_nodes_meet_is_a_no() {
    let (folder, said) = budget(&WAVES.replace("45m", "5m"), "--grow jobs=10% --step 12 --no-tune", 1);
    assert!(said.starts_with("Nodes alone will not do"), "{said}");
    assert_eq!(column(&folder, "nodes"), ["", ""]);
}

#[test]
fn a_mistake_says_what_to_write() {
    let folder = Folder::with(&[("s.yaml", WAVES)]);
    for (options, advice) in [
        ("", "--grow"),
        ("--grow 30%", "like jobs=30%"),
        ("--grow data=1.4", "like jobs=30%"),
        ("--grow data=-100%", "above -100%"),
        ("--grow data=1% --grow root.data=2%", "given twice"),
        ("--grow root.c.jobs=10%", "no application matches"),
        ("--grow jobs=10% --buy nod", "did you mean"),
        ("--grow jobs=10% --set expect=", "needs something to meet"),
    ] {
        let said = folder.run(&words(&format!("budget s.yaml {options}"))).exits(2).stderr;
        assert!(said.contains(advice), "{options}: {said}");
    }
}
