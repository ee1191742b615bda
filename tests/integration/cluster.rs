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

/// The workloads whose repeated runs agree within about 5%.
const STEADY: [&str; 2] = ["capacity", "fair"];
/// Those that load their cluster so much that they do not.
const NOISY: [&str; 2] = ["fair-crowded", "held-out"];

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

/// How far the runs of the unchanged cluster are from each other.
fn noise(workload: &Path) -> f64 {
    let repeats =
        folders_in(workload).into_iter().filter(|run| name(run) == "unchanged" || name(run).starts_with("again"));
    let runs = Vec::from_iter(repeats.map(|run| recorded(&run)));
    let pairs =
        runs.iter().flat_map(|one| runs.iter().filter(move |other| *other != one).map(move |other| (one, other)));
    let noise = mean(pairs.flat_map(|(one, other)| errors(one, other)).map(f64::abs));
    println!("{}, another real run: {:.1}%", name(workload), noise * 100.0);
    noise
}

/// Scores a workload's sources, and gives a line for each that is over its limit. On a noisy workload a source may be
/// as far off as another real run.
fn misses(workload: &str) -> Vec<String> {
    let folder = recording(workload);
    let (unchanged, noise) = (folder.join("unchanged"), noise(&folder));
    score(&folder, "guessing no change", |_| recorded(&unchanged));
    let miss = |source: &Source| {
        let (error, line) = score(&folder, source.name, |run| predict(&scenario(source, &unchanged, run), REPLAYS));
        (error > source.limit && !(NOISY.contains(&workload) && error <= noise)).then_some(line)
    };
    SOURCES.iter().filter_map(miss).collect()
}

#[test]
fn the_runs_of_the_steady_workloads_agree() {
    assert!(STEADY.iter().all(|workload| noise(&recording(workload)) < 0.05));
}

#[test]
fn the_sources_predict_the_steady_workloads() {
    assert_eq!(STEADY.map(misses).concat(), [""; 0]);
}

#[test]
fn the_sources_predict_the_noisy_workloads() {
    assert_eq!(NOISY.map(misses).concat(), [""; 0]);
}

#[test]
fn each_source_gives_each_application_once() {
    for unchanged in STEADY.iter().chain(&NOISY).chain(&["tiny"]).map(|workload| recording(workload).join("unchanged"))
    {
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
