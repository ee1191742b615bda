//! `drill` and `plan --survive`.

use queuecast::base::Draw;

use crate::support::{Folder, row, rows, words};

/// A node holds one task, and the AM's node none. On five nodes the 16 tasks run in four waves, for 40 minutes.
const WAVES: &str = "
cluster: {nodes: [{name: master, memory: 1GB}, {name: core, count: 4, racks: 2, memory: 4GB}]}
workload: {apps: [{name: job, deadline: 55m, stages: [{tasks: 16, memory: 4GB, duration: 10m}]}]}
expect: ['missed_deadlines == 0']
";
const HALF: [&str; 8] = ["drill", "s.yaml", "--lose", "2", "--of", "core", "--noticed-after", "0s"];

/// A few jobs of each framework, with deadlines that some clusters in `NODES` meet through a lost rack.
fn generated(seed: u64) -> Folder {
    let mut count = 0;
    let mut below = |limit: u64| {
        count += 1;
        (Draw::new(seed).with(count).fraction() * limit as f64) as u64
    };
    let apps = ["mapreduce", "tez", "spark", "staged"].map(|framework| {
        let (at, maps, seconds) = (below(600), 4 + below(8), 100 + below(100));
        format!(
            "{{name: {framework}, framework: {framework}, at: {at}s, deadline: 25m, \
             conf: {{{}}}, stages: [{{tasks: {maps}, memory: 2GB, duration: {seconds}s}}, {{tasks: 2, memory: 2GB, duration: 1m}}]}}",
            if framework == "spark" { "spark.executor.instances: 6" } else { "" }
        )
    });
    let scheduler =
        if seed.is_multiple_of(2) { "{capacity: 100, maximum-am-resource-percent: 0.5}" } else { "{weight: 1}" };
    let kind = if seed.is_multiple_of(2) { "capacity" } else { "fair" };
    let scenario = format!(
        "cluster: {{nodes: [{{count: 4, racks: {}, memory: 8GB, vcores: 8}}]}}\n\
         queues: {{scheduler: {kind}, root: {{queues: {{default: {scheduler}}}}}}}\n\
         workload: {{apps: [{}]}}\nexpect: ['missed_deadlines == 0']",
        2 + below(2),
        apps.join(", ")
    );
    Folder::with(&[("s.yaml", &scenario)])
}

const NODES: std::ops::RangeInclusive<u32> = 2..=9;
const QUICKLY: [&str; 4] = ["--every", "4m", "--format", "csv"];

#[test]
fn the_spare_nodes_are_the_fewest_that_make_up_for_the_loss() {
    // Lost at the start, two nodes leave two for 80 minutes. Four must be left to end in time, with one wave to lose.
    let folder = Folder::with(&[("s.yaml", WAVES)]);
    let said = folder.run(&[&HALF[..], &["--out", "out"]].concat()).exits(1).stdout;
    assert!(said.contains("It does not survive the loss of 2 nodes of the group core for 2h"), "{said}");
    let moments = folder.rows("out/drill.csv");
    let delay: f64 = row(&moments, "is_worst", "true")["longest_delay_s"].parse().unwrap();
    assert!((2400.0..2420.0).contains(&delay), "{delay}");
    let spares = &folder.rows("out/spares.csv")[0];
    let set = format!("{}={}", spares["key"], spares["value"]);
    assert_eq!([&*set, &spares["spare_nodes"]], ["cluster.core.count=6", "2"]);
    folder.run(&[&HALF[..], &["--set", &set]].concat()).exits(0);
}

#[test]
fn the_worst_moment_is_just_before_a_job_that_starts_again_would_have_ended() {
    let scenario = "
cluster: {nodes: [{count: 6, racks: 3, memory: 8GB}]}
workload: {apps: [{name: long, deadline: 2h, stages: [{tasks: 1, duration: 1h}]}]}
expect: ['missed_deadlines == 0']
";
    let folder = Folder::with(&[("s.yaml", scenario)]);
    let output = folder.run(&["drill", "s.yaml", "--lose", "rack", "--format", "csv"]).exits(1);
    assert!(output.stderr.contains("Spare nodes do not cover it"), "{}", output.stderr);
    // The job is late if the hour, ten minutes of silence and the time until the loss come to more than two hours.
    for moment in rows(&output.stdout) {
        let at: f64 = moment["at_s"].parse().unwrap();
        assert_eq!(moment["meets_expectations"] == "false", (3000.0..=3606.0).contains(&at), "{moment:?}");
    }
    let worst: f64 = row(&rows(&output.stdout), "is_worst", "true")["at_s"].parse().unwrap();
    assert!((3600.0..3606.0).contains(&worst), "{worst}");
}

#[test]
fn the_worst_row_repeats_under_run() {
    let losses = ["rack", "2", "30% --rolling --for 3m", "/rack-1 --set 'cluster.outages=[{at: 1m, lose: 1}]'"];
    for (seed, loss) in (0..).zip(losses) {
        let folder = generated(seed);
        let drill = folder.run(&[&["drill", "s.yaml", "--no-spares", "--lose"], &words(loss)[..], &QUICKLY].concat());
        let worst = row(&rows(&drill.stdout), "is_worst", "true").clone();
        let run =
            folder.run(&[&["run", "s.yaml", "--replays=0", "--out", "out"], &words(&worst["set"][1..])[..]].concat());
        assert_eq!((run.code, run.code == 0), (drill.code, worst["meets_expectations"] == "true"), "{loss}");
        assert_eq!(
            row(&folder.rows("out/summary.csv"), "metric", "missed_deadlines")["value"],
            worst["missed_deadlines"]
        );

        let own = &words(loss)[if loss.contains("--set") { 1.. } else { words(loss).len().. }];
        folder.run(&[&["run", "s.yaml", "--replays=0", "--out", "calm"], own].concat());
        let turnaround =
            |out| -> f64 { row(&folder.rows(out), "app", &worst["most_delayed"])["turnaround_s"].parse().unwrap() };
        let delay = turnaround("out/app_latency.csv") - turnaround("calm/app_latency.csv");
        assert!(
            (delay - worst["longest_delay_s"].parse::<f64>().unwrap()).abs() < 0.002,
            "{loss}: {delay} in {worst:?}"
        );
    }
}

#[test]
fn a_plan_that_survives_a_rack_agrees_with_a_drill_of_each_point() {
    let mut answers = Vec::new();
    for seed in 0..4 {
        let folder = generated(seed);
        let survives = |nodes: &u32| {
            let set = format!("cluster.nodes={nodes}");
            folder
                .run(&[&["drill", "s.yaml", "--lose", "rack", "--no-spares", "--set", &set], &QUICKLY[..]].concat())
                .code
                == 0
        };
        let vary = format!("cluster.nodes={}..{}", NODES.start(), NODES.end());
        let plan = ["plan", "s.yaml", "--vary", &vary, "--survive", "rack", "--runs", "1"];
        let points = rows(&folder.run(&[&plan[..], &QUICKLY].concat()).stdout);
        let answer = points
            .iter()
            .find(|point| point["is_answer"] == "true")
            .map(|point| point["cluster.nodes"].parse().unwrap());
        assert_eq!(answer, { NODES }.find(survives), "seed {seed}");
        answers.push(answer);
    }
    assert!(answers.iter().flatten().filter(|&nodes| nodes > NODES.start()).count() >= 2, "{answers:?} prove little");
}

#[test]
fn without_expectations_it_says_what_the_loss_costs() {
    let folder = Folder::with(&[("s.yaml", &WAVES.replace("expect", "#"))]);
    let said = folder.run(&[&HALF[..], &["--format", "csv"]].concat()).exits(0).stderr;
    assert!(said.contains("job ends 40m") && said.contains("with 1 deadline missed"), "{said}");
}

#[test]
fn a_loss_that_the_cluster_cannot_have_is_a_mistake() {
    let folder = Folder::with(&[("s.yaml", WAVES)]);
    for (command, advice) in [
        ("drill s.yaml --lose spot", "no node group is called `spot`"),
        ("drill s.yaml --lose rack --of master", "all nodes are on one rack"),
        ("drill s.yaml --lose 1 --for 0s", "above zero"),
        ("drill s.yaml", "--lose"),
        ("plan s.yaml --vary cluster.core.count=1..4 --survive 9", "9 nodes are more than"),
        ("plan s.yaml --vary cluster.core.count=1..4 --for 1h", "--survive"),
    ] {
        let said = folder.run(&words(command)).exits(2).stderr;
        assert!(said.contains(advice), "{command}: {said}");
    }
}
