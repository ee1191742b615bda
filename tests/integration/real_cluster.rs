//! Predictions from one run of a real cluster, against what that cluster did after each change.

use queuecast::model::Scenario;
use queuecast::scenario::Sources;

use crate::predictions::{Means, errors, load, mean, means, predict, replayed};
use crate::support::{Folder, project_path, row, rows};

const CHANGES: [&str; 4] = ["unchanged", "new-shares", "more-nodes", "low-am-limit"];
const REPLAYS: u32 = 20;
/// Noise is measured between each two of so many runs.
const RUNS: u32 = 8;

fn path(name: &str) -> String {
    project_path(&format!("tests/cluster/recordings/small/{name}"))
}

fn recorded(change: &str) -> Means {
    let apps = rows(&std::fs::read_to_string(path("truth.csv")).unwrap());
    let apps = apps.into_iter().filter(|app| app["change"] == change);
    means(apps.map(|app| (app["queue"].clone(), app["turnaround_s"].parse().unwrap())))
}

fn scenario(change: &str, workload: &[&str]) -> Scenario {
    let workload = workload.iter().map(|name| path(name).into()).collect();
    load(&Sources { scenario: Some(path(&format!("{change}.yaml")).into()), workload, ..Sources::default() })
}

/// The mean error, and the bias.
fn score(workload: &[&str]) -> (f64, f64) {
    let errors =
        CHANGES.iter().flat_map(|change| errors(&predict(&scenario(change, workload), REPLAYS), &recorded(change)));
    let errors: Vec<_> = errors.collect();
    let (error, bias) = (mean(errors.iter().map(|error| error.abs())), mean(errors));
    println!("{workload:?}: {:.1}% off, with a bias of {:+.1}%", error * 100.0, bias * 100.0);
    (error, bias)
}

#[track_caller]
fn predicts_within(workload: &[&str], most: f64) {
    let (error, bias) = score(workload);
    assert!(error <= most && bias.abs() < 0.08);
}

#[test]
fn from_histories() {
    predicts_within(&["history"], 0.08);
}

#[test]
fn from_histories_and_the_rest_page() {
    predicts_within(&["history", "apps.json.gz"], 0.15);
}

#[test]
fn from_a_workload_written_by_hand() {
    predicts_within(&[], 0.08);
}

#[test]
fn from_the_rest_page() {
    predicts_within(&["apps.json.gz"], 0.15);
}

#[test]
fn from_the_summary_log() {
    predicts_within(&["rm-appsummary.log.gz"], 0.15);
}

#[test]
fn from_the_audit_log() {
    predicts_within(&["rm-audit.log.gz"], 0.15);
}

#[test]
fn from_the_audit_and_summary_logs() {
    predicts_within(&["rm-audit.log.gz", "rm-appsummary.log.gz"], 0.15);
}

/// Two real runs of either configuration differed by 18%.
#[test]
fn runs_differ_about_as_much_as_those_of_the_real_cluster() {
    let noises = [&[][..], &["history"], &["apps.json.gz"]].map(|workload| {
        let differences = ["unchanged", "low-am-limit"].iter().flat_map(|change| {
            let scenario = scenario(change, workload);
            let runs: Vec<_> = (1..=RUNS).map(|run| replayed(&scenario, run)).collect();
            let pairs = runs
                .iter()
                .flat_map(|one| runs.iter().filter(move |other| *other != one).map(move |other| (one, other)));
            pairs.flat_map(|(one, other)| errors(one, other)).collect::<Vec<_>>()
        });
        let noise = mean(differences.map(f64::abs));
        println!("{workload:?}: runs differ by {:.1}%", noise * 100.0);
        noise
    });
    assert!((0.12..0.24).contains(&mean(noises)));
}

#[test]
fn a_mapreduce_am_keeps_its_place_under_the_am_limit_after_its_job() {
    let scenario = "cluster: {nodes: [{memory: 8GB, vcores: 8}]}\n\
                    workload: {apps: [{name: job, count: 2, framework: mapreduce, stages: [{tasks: 1, duration: 10s}]}]}";
    let folder = Folder::with(&[("jobs.yaml", scenario)]);
    folder.run(&["run", "jobs.yaml", "--out", "out"]).exits(0);
    let apps = folder.rows("out/apps.csv");
    let time = |app, column: &str| row(&apps, "app", app)[column].parse::<i64>().unwrap();
    // The node reports the AM's exit at its next heartbeat, and the next AM is granted at that one or the one after.
    assert!((6000..=8000).contains(&(time("job-2", "start_ms") - time("job-1", "finish_ms"))), "{apps:?}");
}
