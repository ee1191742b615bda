//! Samples show what an application wanted, so a replay with more room runs it as fast as it would have gone.

use std::fs;

use serde_json::{Value, json};

use super::ERA;
use crate::support::{Folder, Row, project_path, row, rows};

const MASTER_MB: i64 = 1024;
const TASK_MB: i64 = 2048;

/// From second `.0` on it held `.1` containers and asked for `.2` more, at priority `.3`. The last step is its end.
type Steps = [(i64, i64, i64, i64)];

/// Its entry in the list of applications, and a sample every 15 s. Its AM is launched at second 0.
fn recorded(kind: &str, steps: &Steps) -> [String; 2] {
    let (id, end) = (format!("application_{ERA}_0001"), steps[steps.len() - 1].0);
    let at = |second: i64| *steps.iter().rfind(|step| step.0 <= second).unwrap();
    let used = |until: i64| (0..until).map(|second| MASTER_MB + at(second).1 * TASK_MB).sum::<i64>();
    let some = |count: i64, priority: i64| -> Value {
        (count > 0)
            .then(|| json!({"priority": priority, "count": count, "memory": TASK_MB, "vcores": 1}))
            .into_iter()
            .collect()
    };
    let sample = |second: i64| {
        let (_, held, asked, priority) = at(second);
        let sample = json!({"sampled": id, "time": ERA + second * 1000, "memorySeconds": used(second), "containers": held + 1,
            "memory": MASTER_MB + held * TASK_MB, "master": {"count": 1, "memory": MASTER_MB, "vcores": 1},
            "held": some(held, priority), "asked": some(asked, priority)});
        format!("{sample}\n")
    };
    // MapReduce's AM stays for 6 s after the end.
    let mb_s = used(end) + if kind == "MAPREDUCE" { 6 * MASTER_MB } else { 0 };
    let app = json!({"id": id, "name": "job", "user": "ann", "queue": "root.etl", "state": "FINISHED", "applicationType": kind,
        "startedTime": ERA - 500, "launchTime": ERA, "finishedTime": ERA + end * 1000, "memorySeconds": mb_s,
        "vcoreSeconds": (mb_s + end * MASTER_MB) / TASK_MB});
    [app.to_string(), (15..end).step_by(15).map(sample).collect()]
}

/// Requires that it takes about so many seconds on a cluster with room for it all. Heartbeats add or save a few.
#[track_caller]
fn takes(seconds: f64, kind: &str, steps: &Steps) {
    let [app, samples] = recorded(kind, steps);
    let scenario = "cluster: {nodes: [{count: 8, memory: 16GB, vcores: 16}]}\nqueues: {root: {queues: {etl: {capacity: 100}}}}\nworkload: trace";
    let folder =
        Folder::with(&[("scenario.yaml", scenario), ("trace/app.json", &app), ("trace/samples.json", &samples)]);
    let output = folder.run(&["run", "scenario.yaml", "--format", "csv", "--report", "apps"]).exits(0);
    assert!(!output.stderr.contains("guessed from totals"), "{}", output.stderr);
    let time = |column: &str| rows(&output.stdout)[0][column].parse::<f64>().unwrap() / 1000.0;
    let replayed = time("finish_ms") - time("start_ms");
    assert!((replayed - seconds).abs() <= 5.0, "{kind} took {replayed} s, and not {seconds}");
}

#[test]
fn maps_that_ran_two_at_a_time_run_at_once() {
    // Six maps of 60 s, and then a reduce of 40 s.
    let steps = [
        (0, 0, 0, 20),
        (5, 2, 4, 20),
        (65, 2, 2, 20),
        (125, 2, 0, 20),
        (185, 1, 0, 10),
        (225, 0, 0, 10),
        (226, 0, 0, 10),
    ];
    takes(5.0 + 60.0 + 40.0 + 1.0, "MAPREDUCE", &steps);
}

#[test]
fn a_map_that_came_late_is_no_longer_than_the_others() {
    let steps = [(0, 0, 0, 20), (5, 3, 1, 20), (55, 4, 0, 20), (105, 1, 0, 20), (155, 0, 0, 20), (156, 0, 0, 20)];
    takes(5.0 + 100.0 + 1.0, "MAPREDUCE", &steps);
}

#[test]
fn a_request_that_is_listed_again_just_after_its_grant_is_no_task() {
    // Four maps of 60 s. The sample at 30 s has two of them running, and three asked for.
    let steps = [
        (0, 0, 0, 20),
        (5, 0, 4, 20),
        (28, 2, 3, 20),
        (33, 2, 2, 20),
        (88, 2, 0, 20),
        (148, 0, 0, 20),
        (149, 0, 0, 20),
    ];
    takes(5.0 + 60.0 + 1.0, "MAPREDUCE", &steps);
}

#[test]
fn executors_that_were_never_granted_share_the_work() {
    // One of four executors works for 370 s, as the driver first waits 30 s for the others.
    takes(5.0 + 4.0 + 370.0 / 4.0, "SPARK", &[(0, 0, 0, 1), (5, 1, 3, 1), (405, 0, 0, 1)]);
    // One that asks for fewer near its end allocates them dynamically, and so begins with its first, after 4 s.
    takes(5.0 + 4.0 + 396.0 / 4.0, "SPARK", &[(0, 0, 0, 1), (5, 1, 3, 1), (305, 1, 2, 1), (405, 0, 0, 1)]);
}

/// The rows of the trace that `import` makes of these applications, each with its kind and steps.
fn imported(apps: &[(&str, &Steps)]) -> Vec<Row> {
    let folder = Folder::with(&[]);
    for (number, (kind, steps)) in (1..).zip(apps) {
        for (name, text) in ["app", "samples"].into_iter().zip(recorded(kind, steps)) {
            folder.write(&format!("trace/{name}-{number}.json"), text.replace("_0001", &format!("_{number:04}")));
        }
    }
    folder.run(&["import", "trace", "--out", "copy"]).exits(0);
    folder.rows("copy/trace.csv")
}

fn tasks_of_dag(steps: &Steps) -> Vec<String> {
    imported(&[("TEZ", steps)]).iter().map(|row| format!("{} x {}", row["tasks"], row["duration"])).collect()
}

#[test]
fn a_dag_had_a_task_for_each_container_that_it_wanted() {
    // Two containers were held for 191 s. Each took 3.5 s to start, and stayed for the AM's last 6 s.
    assert_eq!(tasks_of_dag(&[(0, 0, 0, 5), (5, 2, 2, 5), (98, 2, 0, 5), (196, 0, 0, 5)]), ["4 x 90750ms"]);
}

#[test]
fn a_container_that_left_before_its_dag_ended_had_been_idle() {
    // They were held for 101 s and 98 s. Both took 3.5 s to start; one idled for 8.5 s, and one for 6 s.
    let steps = [(0, 0, 0, 5), (5, 1, 1, 5), (40, 2, 0, 5), (106, 1, 0, 5), (138, 0, 0, 5)];
    assert_eq!(tasks_of_dag(&steps), ["2 x 88750ms"]);
}

#[test]
fn a_job_that_never_waited_named_no_hosts_if_none_of_the_others_did() {
    let waits: &Steps = &[(0, 0, 0, 20), (5, 1, 1, 20), (65, 1, 0, 20), (125, 0, 0, 20)];
    let calm: &Steps = &[(0, 0, 0, 20), (5, 2, 0, 20), (65, 0, 0, 20)];
    let replicas_of_last = |all: &[&Steps]| {
        let rows = imported(&Vec::from_iter(all.iter().map(|&steps| ("MAPREDUCE", steps))));
        rows.iter().rfind(|row| row["tasks"] != "0").unwrap()["replicas"].clone()
    };
    assert_eq!(replicas_of_last(&[waits, waits, waits, calm]), "0");
    assert_eq!(replicas_of_last(&[waits, waits, calm]), "", "two are too few to go by");
    assert_eq!(replicas_of_last(&[[waits; 3].as_slice(), &[calm; 10]].concat()), "", "so are three of thirteen");
}

#[test]
fn an_application_that_had_all_it_wanted_keeps_its_time_and_its_pauses() {
    takes(300.0, "SPARK", &[(0, 0, 0, 1), (20, 4, 0, 1), (110, 0, 0, 1), (200, 2, 0, 1), (300, 0, 0, 1)]);
    takes(200.0, "TEZ", &[(0, 0, 0, 5), (5, 4, 0, 5), (110, 1, 0, 8), (200, 0, 0, 8)]);
}

/// `tests/cluster/workloads/tiny` has three maps of 4 GB that sleep for 30 s, and a reduce of 3 GB.
#[test]
fn real_samples_give_the_tasks_that_were_submitted() {
    let folder = Folder::with(&[]);
    let stored = project_path("tests/cluster/recordings/tiny/unchanged/collect/collected/workload/2026-12-31");
    for name in ["04-apps.json.gz", "04-samples.json.gz"] {
        folder.write(&format!("trace/{name}"), fs::read(format!("{stored}/{name}")).unwrap());
    }
    folder.run(&["import", "trace", "--out", "copy"]).exits(0);
    let stages = folder.rows("copy/trace.csv").into_iter().filter(|row| row["name"] == "load" && row["tasks"] != "0");
    let stages = Vec::from_iter(stages.map(|row| format!("{} x {}", row["tasks"], row["memory"])));
    assert_eq!(stages, ["3 x 4GB", "1 x 3GB"]);
}

/// A JobHistory server's pages have no splits. The jobs of `tests/cluster` read no file, and so ask for no host.
#[test]
fn samples_give_a_history_its_hosts() {
    let folder = Folder::with(&[]);
    let stored = project_path("tests/cluster/recordings/fair/unchanged/collect/collected/workload");
    folder.run(&["import", &stored, "--out", "copy"]).exits(0);
    let maps =
        folder.rows("copy/trace.csv").into_iter().filter(|row| row["name"].starts_with("load") && row["tasks"] != "0");
    assert_eq!(Vec::from_iter(maps.map(|row| row["replicas"].clone())), ["0"; 9]);
}

/// A job that ends at 900 s, with a sample every 15 s. `held` gives its maps, those that run again, and its reduces of
/// twice that size. Samples after second `listed_until` have no list. The result is its reduces, and the seconds of the longest.
fn reduces_of(held: impl Fn(i64) -> [i64; 3], listed_until: i64) -> (String, i64) {
    let id = format!("application_{ERA}_0001");
    let memory = |second| MASTER_MB + (held(second)[0] + held(second)[1] + 2 * held(second)[2]) * TASK_MB;
    let sample = |second: i64| {
        let kinds = held(second)
            .into_iter()
            .zip([(20, 1), (5, 1), (10, 2)])
            .filter(|(count, _)| *count > 0 && second <= listed_until);
        let kinds = kinds.map(|(count, (priority, size))| json!({"priority": priority, "count": count, "memory": size * TASK_MB, "vcores": 1}));
        let sample = json!({"sampled": id, "time": ERA + second * 1000, "memorySeconds": (0..second).map(memory).sum::<i64>(),
            "memory": memory(second), "master": {"count": 1, "memory": MASTER_MB, "vcores": 1}, "held": Value::from_iter(kinds)});
        format!("{sample}\n")
    };
    let app = json!({"id": id, "name": "job", "queue": "root.etl", "state": "FINISHED", "applicationType": "MAPREDUCE", "startedTime": ERA,
        "launchTime": ERA, "finishedTime": ERA + 900_000, "vcoreSeconds": 6000,
        "memorySeconds": (0..900).map(memory).sum::<i64>() + 6 * MASTER_MB});
    let samples: String = (15..900).step_by(15).map(sample).collect();
    let folder = Folder::with(&[("trace/app.json", &app.to_string()), ("trace/samples.json", &samples)]);
    folder.run(&["import", "trace", "--out", "copy"]).exits(0);
    let rows = folder.rows("copy/trace.csv");
    let reduces = row(&rows, "memory", "4GB");
    let longest: i64 = reduces["duration"].split('|').next().unwrap().trim_end_matches("ms").parse().unwrap();
    (reduces["tasks"].clone(), (longest + 500) / 1000)
}

#[test]
fn reduces_keep_their_time_after_the_maps_whatever_the_later_samples_lack_or_add() {
    // Five reduces begin at 60 s, and have the job to themselves from 120 s.
    let job = |second| [10 * i64::from((5..120).contains(&second)), 0, 5 * i64::from(second >= 60)];
    assert_eq!(reduces_of(job, 900), ("5".into(), 780));
    assert_eq!(reduces_of(job, 105), ("5".into(), 780));
    // Two maps that run again hold as much as a sixth reduce, for 60 s.
    let with_reruns = |second| [job(second)[0], 2 * i64::from((750..810).contains(&second)), job(second)[2]];
    assert_eq!(reduces_of(with_reruns, 900), ("6".into(), 780));
}

#[test]
fn only_the_first_vertex_shows_whether_a_dag_names_hosts() {
    let rows = imported(&[("TEZ", &[(0, 0, 0, 2), (5, 4, 0, 2), (40, 0, 2, 5), (47, 2, 0, 5), (100, 0, 0, 5)])]);
    assert_eq!(rows.iter().find(|row| row["tasks"] != "0").unwrap().get("replicas").map_or("", |cell| cell), "");
}
