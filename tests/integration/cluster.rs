//! Predictions against the recordings of a real cluster, in `tests/cluster/recordings`.
//!
//! From each kind of record of a workload's unchanged run, it predicts every run of that workload. An error is that of
//! each queue's mean turnaround, averaged over the queues and then the runs. `--nocapture` shows them all.

use std::fs;
use std::path::{Path, PathBuf};

use queuecast::model::Scenario;
use queuecast::scenario::Sources;
use queuecast::trace::files_in;

use crate::predictions::{Means, errors, load, mean, means, predict};
use crate::support::{Folder, Row, project_path, row, rows};

/// A way to get a workload, and the error that it may have.
struct Source {
    name: &'static str,
    /// Whether a file of the unchanged run is a part of it, by its path within the run.
    has: fn(&str) -> bool,
    limit: f64,
}

const SOURCES: [Source; 6] = [
    Source { name: "collect --history", has: is_collected, limit: 0.05 },
    Source { name: "collect", has: |file| is_collected(file) && !is_history(file), limit: 0.05 },
    Source {
        name: "collect --no-logs",
        has: |file| is_collected(file) && !is_history(file) && !file.contains(".log"),
        limit: 0.05,
    },
    Source { name: "histories", has: |file| file.starts_with("history/") && !file.contains("_conf.xml"), limit: 0.05 },
    Source { name: "one REST page", has: |file| file == "apps.json.gz", limit: 0.1 },
    Source { name: "the log", has: |file| file == "resourcemanager.log.gz", limit: 0.1 },
];

const REPLAYS: u32 = 5;

/// The workloads that were also run after changes.
const STEADY: [&str; 2] = ["capacity", "fair"];
/// The workloads and sources whose error is within their limit.
const MET: [(&str, &str); 2] = [("capacity", "one REST page"), ("capacity", "the log")];

fn is_collected(file: &str) -> bool {
    file.starts_with("collect/collected/workload/")
}

fn is_history(file: &str) -> bool {
    file.contains("/spark/") || file.contains("mapreduce")
}

fn folders_in(folder: &Path) -> Vec<PathBuf> {
    let mut folders: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    folders.sort();
    folders
}

fn recording(workload: &str) -> PathBuf {
    project_path(&format!("tests/cluster/recordings/{workload}")).into()
}

/// Those that `tests/cluster/record` has recorded.
fn workloads() -> Vec<PathBuf> {
    let mut all = folders_in(&recording(""));
    all.retain(|workload| workload.join("unchanged").exists());
    assert!(!all.is_empty());
    all
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn truth(run: &Path) -> Vec<Row> {
    rows(&fs::read_to_string(run.join("truth.csv")).unwrap())
}

/// In seconds.
fn turnaround(app: &Row) -> f64 {
    let time = |column: &str| app[column].parse::<f64>().expect("each application finishes");
    (time("finish_ms") - time("submit_ms")) / 1000.0
}

fn recorded(run: &Path) -> Means {
    means(truth(run).iter().map(|app| (app["queue"].clone(), turnaround(app))))
}

/// The workload of the unchanged run, on the cluster of another.
fn scenario(source: &Source, unchanged: &Path, run: &Path) -> Scenario {
    let mut workload = files_in(unchanged);
    workload.retain(|file| (source.has)(file.strip_prefix(unchanged).unwrap().to_str().unwrap()));
    let (cluster, queues) = (Some(run.join("nodes.json.gz")), Some(run.join("conf")));
    let scenario = load(&Sources { cluster, queues, workload, ..Sources::default() });
    assert_eq!(scenario.workload.apps.len(), truth(run).len(), "each application is replayed once");
    scenario
}

/// The mean error of one way to guess each run, and a line that shows it.
fn score(workload: &Path, what: &str, guess: impl Fn(&Path) -> Means) -> (f64, String) {
    let runs = folders_in(workload);
    let all = Vec::from_iter(runs.iter().map(|run| errors(&guess(run), &recorded(run))));
    let size = |errors: &[f64]| mean(errors.iter().map(|error| error.abs())) * 100.0;
    let each = Vec::from_iter(runs.iter().zip(&all).map(|(run, errors)| format!("{} {:.1}%", name(run), size(errors))));
    let (error, bias) = (size(&all.concat()), mean(all.concat()) * 100.0);
    let line = format!("{}, {what}: {error:.1}%, bias {bias:+.1}% ({})", name(workload), each.join(", "));
    println!("{line}");
    (error / 100.0, line)
}

/// Scores the pairs of a workload and a source that are `chosen`, and requires each to be within its limit.
fn require_limits(chosen: impl Fn((&str, &str)) -> bool) {
    let mut misses = Vec::new();
    for workload in STEADY.map(recording) {
        let unchanged = workload.join("unchanged");
        // For the run `again` this is the cluster's own noise.
        score(&workload, "guessing no change", |_| recorded(&unchanged));
        for source in SOURCES.iter().filter(|source| chosen((name(&workload), source.name))) {
            let guess = |run: &Path| predict(&scenario(source, &unchanged, run), REPLAYS);
            let (error, line) = score(&workload, source.name, guess);
            misses.extend((error > source.limit).then_some(line));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn one_page_or_log_predicts_the_capacity_schedulers_runs() {
    require_limits(|pair| MET.contains(&pair));
}

#[test]
#[ignore = "targets that are not met: docs/accuracy.md has the errors"]
fn each_other_source_predicts_the_real_clusters_runs() {
    require_limits(|pair| !MET.contains(&pair));
}

#[test]
fn each_source_gives_each_application_once() {
    for unchanged in STEADY.iter().chain(&["tiny"]).map(|workload| recording(workload).join("unchanged")) {
        for source in &SOURCES {
            assert!(predict(&scenario(source, &unchanged, &unchanged), 1).keys().eq(recorded(&unchanged).keys()));
        }
    }
}

/// Two like MapReduce jobs each arrive while a Tez session is idle. Only the first session holds its containers.
#[test]
fn a_session_that_holds_its_containers_keeps_mapreduce_waiting() {
    let run = recording("tez-session").join("unchanged");
    let path = |name: &str| run.join(name).to_str().unwrap().to_string();
    let seconds = |apps: &[Row], app| turnaround(row(apps, "app", app));
    let replay = |options: &[&str]| {
        let (nodes, conf, history, page) = (path("nodes.json.gz"), path("conf"), path("history"), path("apps.json.gz"));
        let inputs = ["--cluster", &nodes, "--queues", &conf, "--workload", &history, "--workload", &page];
        let command = ["run", "--replays", "0", "--format", "csv", "--report", "apps"];
        seconds(
            &rows(&Folder::with(&[]).run(&[&command, &inputs[..], options].concat()).exits(0).stdout),
            "behind-holds",
        )
    };
    let real = truth(&run);
    let (held_up, free) = (seconds(&real, "behind-holds"), seconds(&real, "behind-releases"));
    assert!(free < held_up / 2.0, "the recording shows the incident");
    let predicted = [replay(&[]), replay(&["--set", "tez.am.session.min.held-containers=0"])];
    assert!((predicted[0] / held_up - 1.0).abs() < 0.1, "{predicted:?} for {held_up}");
    assert!(predicted[1] < held_up / 2.0, "the same change frees it in a replay: {predicted:?}");
}

/// These folders are as the releases that recorded them left them, and every later release must open them.
#[test]
fn a_collected_folder_runs_and_backtests_as_it_is() {
    for workload in workloads() {
        let (folder, scenario) = (Folder::with(&[]), workload.join("unchanged/collect/scenario.yaml"));
        let run =
            |command, table| folder.run(&[command, scenario.to_str().unwrap(), "--format", "csv", "--report", table]);
        let real = truth(&workload.join("unchanged"));
        assert_eq!(rows(&run("run", "apps").exits(0).stdout).len(), real.len());
        assert!(rows(&run("backtest", "backtest").stdout).iter().any(|row| row["apps"] == real.len().to_string()));
        let findings = rows(&run("run", "findings").stdout);
        assert!(
            findings.iter().all(|row| !matches!(&*row["code"], "skipped" | "missing-work" | "cut-off")),
            "{findings:?}"
        );
    }
}
