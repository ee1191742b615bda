//! `queuecast check`. The figures for the `field` cases are in each case's own comment.

use crate::support::{Folder, Output, Row, project_path, row, rows};

const CLUSTER: &str = "cluster: {nodes: [{count: 10, memory: 10GB, vcores: 10}]}";
const PAIR: &str = "queues: {root: {queues: {a: {capacity: 60}, b: {capacity: 40}}}}";

struct Checked {
    output: Output,
    folder: Folder,
}

fn check(scenario: &str, options: &[&str]) -> Checked {
    let folder = Folder::with(&[
        ("s.yaml", scenario),
        ("old.yaml", "root: {queues: {a: {capacity: 50}, b: {capacity: 25}, c: {capacity: 25}}}"),
    ]);
    Checked { output: folder.run(&[&["check", "s.yaml", "--out", "."], options].concat()), folder }
}

fn case(name: &str, options: &[&str]) -> Checked {
    check(&format!("extends: {}", project_path(&format!("tests/hadoop/cases/{name}/scenario.yaml"))), options)
}

fn pair(settings: &[&str]) -> Checked {
    let options: Vec<_> = settings.iter().flat_map(|setting| ["--set", setting]).collect();
    check(&format!("{CLUSTER}\n{PAIR}"), &options)
}

impl Checked {
    #[track_caller]
    fn says(&self, code: &str, words: &[&str]) -> Row {
        let findings = self.folder.rows("findings.csv");
        let is_it =
            |finding: &&Row| finding["code"] == code && words.iter().all(|word| finding["message"].contains(word));
        findings.iter().find(is_it).unwrap_or_else(|| panic!("no {code} with {words:?} in {findings:#?}")).clone()
    }

    /// Of the queue's first row.
    #[track_caller]
    fn limits<const N: usize>(&self, queue: &str, columns: [&str; N]) -> [String; N] {
        let rows = self.folder.rows("limits.csv");
        columns.map(|column| row(&rows, "queue", queue)[column].clone())
    }
}

#[test]
fn the_am_limit_that_held_a_fifth_session_back() {
    case("field-1", &[]).says("am-limit", &["runs 4 AMs of 2.5 GB", "limit is 11 GB", "12.5 GB"]);
    assert_eq!(case("field-1", &["--am-size", "1GB"]).limits("root.default", ["ams_idle"]), ["11"]);
}

#[test]
fn am_limits_when_idle_when_busy_and_for_one_user() {
    let checked = case("field-2", &[]);
    assert_eq!(checked.limits("root.reports", ["am_limit_mb", "ams_busy", "ams_one_user"]), ["1259520", "18", "9"]);
    checked.says("am-limit", &["root.reports", "1,230 GB", "enough for 18", "enough for 9"]);
}

#[test]
fn the_am_limit_of_a_partition() {
    case("field-4", &[]).says("am-limit", &["root.default in partition core runs 1 AM of 6.63 GB", "12 GB"]);
}

#[test]
fn an_application_limit_that_follows_the_capacity() {
    case("field-6", &[]).says("application-limit", &["root.launchers", "500 applications, waiting ones included"]);
}

#[test]
fn a_maximum_that_one_user_cannot_reach() {
    let finding = case("field-8", &[]).says(
        "maximum-unreachable",
        &["root.main stops within one container of 90 GB", "100 GB", "user-limit-factor=1.12"],
    );
    assert_eq!(finding["severity"], "warning");
    assert!(finding["where"].contains("capacity-scheduler.xml:"));
}

#[test]
fn a_guarantee_that_truncates_to_no_vcore() {
    case("field-13", &[]).says("tiny-guarantee", &["root.low is guaranteed 0 vcores"]);
}

#[test]
fn preemption_that_stops_at_the_guarantee() {
    case("field-14", &[]).says("preemption-stops-at-guarantee", &["root.a holds its 30 GB", "from root.b"]);
}

#[test]
fn fair_preemption_that_passes_the_steady_share() {
    case("field-16", &[]).says("idle-siblings", &["root.heavy.team1 has 80 GB", "steady 8 GB"]);
}

#[test]
fn fair_preemption_without_a_timeout_that_can_run_out() {
    let checked = case("field-17", &[]);
    checked.says("preemption-never-fires", &["root.pipelines", "10m but no minResources"]);
    checked.says("preemption-never-fires", &["root.urgent has a fairSharePreemptionThreshold of 300"]);
    checked.says("preemption-never-fires", &["on but kills nothing"]);
}

#[test]
fn a_shared_label_without_preemption() {
    case("field-21", &[]).says("shared-label-without-preemption", &["all its 40 GB", "root.serving", "32 GB"]);
}

#[test]
fn the_config_cases_are_explained() {
    case("config-2", &[]).says("maximum-below-guarantee", &["stops at its maximum"]);
    case("config-3", &[]).says("ambiguous-name", &["a submission to batch is rejected"]);
    case("config-4", &[]).says("no-room", &["partition gpu, but it has no capacity there"]);
    case("config-13", &[]).says("am-never-starts", &["maxAMShare"]);
}

#[test]
fn each_trap_has_its_finding() {
    let on = "yarn.resourcemanager.scheduler.monitor.enable=true";
    let tune = |setting| format!("yarn.resourcemanager.monitor.capacity.preemption.{setting}");
    let cases: [(&[&str], _, _); 13] = [
        (&["root.a.capacity=99.5", "root.b.capacity=0.5"], "tiny-guarantee", "root.b is guaranteed 0.499 GB"),
        (&["root.a.capacity=100", "root.b.capacity=0"], "rejects-everything", "root.b"),
        (&["root.a.maximum-am-resource-percent=1"], "ams-can-fill", "100 GB of the 100 GB of root.a"),
        (&[on, &tune("observe_only=true")], "preemption-never-fires", "observe_only"),
        (&[on, &tune("total_preemption_per_round=0.005")], "preemption-never-fires", "may take 0.499 GB"),
        (&[on, "root.disable_preemption=true"], "preemption-never-fires", "every leaf"),
        (&[on, "root.a.maximum-capacity=65", "root.b.maximum-capacity=40"], "preemption-never-fires", "of 0.1"),
        (&[&tune("intra-queue-preemption.enabled=true")], "preemption-never-fires", "monitor"),
        (&["yarn.scheduler.minimum-allocation-mb=3072"], "stranded-memory", "10 GB on 10 nodes"),
        (&["yarn.scheduler.minimum-allocation-mb=512"], "vcores-ignored", "10 vcores may run 20 containers"),
        (&["root.a.acl_submit_applications=ann"], "acl-open", "root.acl_submit_applications is * by default"),
        (&["root.a.auto-queue-creation-v2.enabled=true"], "ams-can-fill", "each leaf that root.a creates"),
        (&["root.a.max-parallel-apps=0"], "am-never-starts", "wait for ever"),
    ];
    for (settings, code, words) in cases {
        pair(settings).says(code, &[words]);
    }
}

#[test]
fn the_exit_code_tells_no_from_broken() {
    let refused = pair(&["root.a.capacity=70"]);
    refused.says("hadoop-refuses", &["110%", "--rebalance"]);
    assert!(refused.output.exits(1).stdout.contains("would refuse"));
    check(PAIR, &["--strict"]).output.exits(0);
    check(PAIR, &["--set", "root.user-limit-factor=3"]).output.exits(0);
    check(PAIR, &["--set", "root.a.maximum-capacity=80", "--strict"]).output.exits(1);
    check("queues: missing.xml", &[]).output.exits(2);
    Folder::with(&[("q.xml", "<configuration><property>")]).run(&["check", "--queues", "q.xml"]).exits(1);
}

#[test]
fn without_a_cluster_there_are_shares_and_fixed_amounts() {
    let columns = ["guaranteed_share", "guaranteed_mb", "one_user_share", "busy_am_limit_share", "am_limit_share"];
    assert_eq!(check(PAIR, &[]).limits("root.b", columns), ["0.4", "", "0.4", "0.04", "0.1"]);
    let absolute = check("queues: {root: {queues: {a: {capacity: [memory=4096]}}}}", &[]);
    assert_eq!(absolute.limits("root.a", ["guaranteed_share", "guaranteed_mb", "maximum_share"]), ["", "4096", "1"]);
}

#[test]
fn a_fair_queues_am_limit_follows_its_share() {
    let checked =
        check(&format!("{CLUSTER}\nqueues: {{scheduler: fair, root: {{queues: {{a: {{weight: 3}}, b: {{}}}}}}}}"), &[]);
    let columns = ["guaranteed_mb", "busy_am_limit_mb", "am_limit_mb", "ams_idle"];
    assert_eq!(checked.limits("root.b", columns), ["25600", "12800", "51200", "25"]);
}

#[test]
fn a_submission_lands_by_a_rule_or_is_kept_out() {
    let scenario = "site: {yarn.acl.enable: true}
queues:
  queue-mappings: g:eng:root.teams.%user
  root:
    acl_submit_applications: ' '
    acl_administer_queue: ' '
    queues: {default: {capacity: 1w}, teams: {capacity: 3w, auto-queue-creation-v2.enabled: true, acl_submit_applications: ' eng'}}";
    let ask = |options: &[&str]| {
        rows(&check(scenario, &[options, &["--format", "csv"]].concat()).output.exits(0).stdout).remove(0)
    };
    let member = ask(&["--user", "ann", "--group", "eng"]);
    assert_eq!((&*member["accepted"], &*member["queue"]), ("true", "root.teams.ann"));
    assert!(member["rule"].contains("g:eng:root.teams.%user (s.yaml:3)"));
    let stranger = ask(&["--user", "bo"]);
    assert!(stranger["accepted"] == "false" && stranger["reason"].contains("acl_submit_applications"));
}

#[test]
fn a_refresh_that_removes_a_running_queue_is_refused() {
    let checked = check(PAIR, &["--from", "old.yaml"]);
    checked.says("refresh-refused", &["root.c is removed while it is RUNNING"]);
    checked.output.exits(1);
    check(&format!("{PAIR}\nsite: {{yarn.scheduler.capacity.root.c.state: STOPPED}}"), &["--from", "old.yaml"])
        .output
        .exits(0);
}

#[test]
fn the_scenarios_set_and_changes_do_not_reach_the_old_queues() {
    // Applied to old.yaml too, these shares would add up to 125 there.
    let set = "set: {root.a.capacity: 70, root.b.capacity: 30}";
    for more in [set.into(), format!("changes: [{{at: 1h, {set}}}]")] {
        let checked = check(&format!("{PAIR}\n{more}"), &["--from", "old.yaml"]);
        checked.says("refresh-refused", &["root.c is removed while it is RUNNING"]);
        checked.output.exits(1);
    }
    assert!(check(PAIR, &["--from", "none.xml"]).output.exits(2).stderr.contains("--from none.xml: cannot read it"));
}

#[test]
fn an_am_limit_that_vcores_decide_is_told_in_vcores() {
    // Half of 64 GB and 8 vcores.
    let scenario = "cluster: {nodes: {memory: 64GB, vcores: 8}}\nqueues: {scheduler: fair, root: {queues: {a: {}}}}";
    check(scenario, &["--am-size", "1GB"])
        .says("am-limit", &["runs 4 AMs", "32 GB and 4 vcores, and one more would make 5"]);
}

#[test]
fn the_worst_of_a_repeated_note_is_the_one_that_is_shown() {
    // A tenth of its guarantee gives `a` room for 9 AMs of 1 GB, and `b` for 1.
    let queues = "queues: {root: {queues: {a: {capacity: 90}, b: {capacity: 10}}}}";
    let folder = Folder::with(&[("s.yaml", &format!("cluster: {{nodes: {{memory: 100GB, vcores: 100}}}}\n{queues}"))]);
    let output = folder.run(&["check", "s.yaml", "--am-size=1GB"]).exits(0).stdout;
    assert!(output.contains("root.b runs") && !output.contains("root.a runs"), "{output}");
    assert!(output.contains("one user of root.b") && !output.contains("one user of root.a"), "{output}");
}
