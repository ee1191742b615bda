use std::io::Write;

use serde_json::{Value, json};

use super::{APPLICATION, at, conf, read, stages};
use crate::base::Millis;

fn event(name: &str, fields: Value) -> String {
    format!("{{\"Event\":\"SparkListener{name}\",{}\n", &fields.to_string()[1..])
}

/// From the driver's start, to the AM's, to the registration of two executors.
fn opening([start, driver, executors]: [i64; 3], attempt: Option<&str>, properties: Value) -> String {
    let executor = event("ExecutorAdded", json!({"Timestamp": at(executors), "Executor Info": {"Total Cores": 2}}));
    let application = json!({"App ID": APPLICATION, "App Attempt ID": attempt, "App Name": "etl", "User": "ann", "Timestamp": at(start)});
    event("BlockManagerAdded", json!({"Block Manager ID": {"Executor ID": "driver"}, "Timestamp": at(driver)}))
        + &event("EnvironmentUpdate", json!({"Spark Properties": properties}))
        + &event("ApplicationStart", application)
        + &executor.repeat(2)
}

fn stage(id: u32, parents: &[u32], submitted: i64, tasks: &[(i64, i64)]) -> String {
    let ends = tasks.iter().enumerate().map(|(index, &(start, end))| {
        let task = json!({"Index": index, "Launch Time": at(start), "Finish Time": at(end)});
        event("TaskEnd", json!({"Stage ID": id, "Task End Reason": {"Reason": "Success"}, "Task Info": task}))
    });
    let completed = tasks.iter().map(|&(_, end)| at(end)).max();
    let info =
        json!({"Stage ID": id, "Parent IDs": parents, "Submission Time": at(submitted), "Completion Time": completed});
    ends.collect::<String>() + &event("StageCompleted", json!({"Stage Info": info}))
}

fn end(seconds: i64) -> String {
    event("ApplicationEnd", json!({"Timestamp": at(seconds)}))
}

/// Two stages side by side, one that reads both, and after five seconds in the driver one more.
fn parts() -> [String; 3] {
    let properties = json!({"spark.yarn.queue": "etl", "spark.executor.memory": "4g", "spark.hadoop.secret": "x"});
    [
        opening([0, 4, 8], None, properties),
        stage(0, &[], 10, &[(10, 20), (10, 30)]) + &stage(1, &[], 10, &[(10, 15)]),
        stage(2, &[0, 1], 30, &[(30, 33)]) + &stage(4, &[3], 38, &[(38, 40)]) + &end(41),
    ]
}

const STAGES: &str = "pause 2 <; run 10 20; pause 2 <; run 5; run 3 < 1 3; pause 5 < 4; run 2; pause 1";

#[test]
fn a_log_gives_the_graph_the_drivers_time_and_the_executors() {
    let (apps, messages) = read(&[("log", parts().concat())]);
    let [app] = &apps[..] else { panic!("{messages}") };
    assert_eq!((stages(app).as_str(), messages.as_str()), (STAGES, ""));
    let own = ["queuecast.spark.conf-is-complete=true", "queuecast.spark.executor-start=3s"];
    assert_eq!(conf(app), [own, ["spark.executor.cores=2", "spark.executor.memory=4g"]].concat());
    assert_eq!((app.queue.as_deref(), app.user.as_deref(), &*app.name), (Some("etl"), Some("ann"), "etl"));
    let recorded = app.recorded.as_ref().unwrap();
    assert_eq!((recorded.id.as_deref(), recorded.turnaround), (Some(APPLICATION), Some(Millis::seconds(41))));
}

#[test]
fn a_rolling_folder_a_copy_and_lz4_give_the_same() {
    let [first, second, tenth] = parts();
    let folder = [("v2/events_1_app", first), ("v2/events_2_app", second), ("v2/events_10_app", tenth)];
    let (rolled, messages) = read(&[&folder[..], &[("v2/appstatus_app", String::new())]].concat());
    assert_eq!((rolled.len(), stages(&rolled[0]).as_str(), messages.as_str()), (1, STAGES, ""));

    let (copies, _) = read(&[("log", parts().concat()), ("log.inprogress", parts()[..2].concat())]);
    assert_eq!((copies.len(), stages(&copies[0]).as_str()), (1, STAGES));

    let mut compressed = Vec::new();
    lz4_java_wrc::Lz4BlockOutput::new(&mut compressed).write_all(parts().concat().as_bytes()).unwrap();
    assert_eq!(stages(&read(&[("log.lz4", compressed)]).0[0]), STAGES);
}

#[test]
fn keys_may_come_in_any_order() {
    let sorted: Vec<Value> = parts().concat().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(stages(&read(&[("log", super::lines(&sorted, "\r\n"))]).0[0]), STAGES);
}

#[test]
fn waiting_for_the_am_for_executors_and_for_slots_is_not_work() {
    // Ten minutes for the AM, of which the longest start is kept, then five for executors, of which the driver waits 30 s.
    let log = opening([0, 600, 900], None, json!({})) + &stage(0, &[], 631, &[(900, 910), (950, 960)]) + &end(960);
    let (apps, _) = read(&[("log", log)]);
    assert_eq!(stages(&apps[0]), "pause 11 <; run 10 10; pause 0");
    assert!(conf(&apps[0]).contains(&"queuecast.spark.executor-start=10s".into()));
}

#[test]
fn a_delay_while_executors_stand_idle_is_sparks_own() {
    let log = opening([0, 4, 8], None, json!({})) + &stage(0, &[], 8, &[(11, 12)]) + &end(12);
    assert_eq!(stages(&read(&[("log", log)]).0[0]), "pause 3 <; run 1; pause 0");
}

#[test]
fn attempts_follow_one_another_without_the_wait_between_them() {
    let first = opening([0, 4, 8], Some("1"), json!({})) + &stage(0, &[], 8, &[(8, 20)]) + &end(21);
    let second = opening([500, 501, 505], Some("2"), json!({})) + &stage(0, &[], 506, &[(506, 520)]) + &end(520);
    let (apps, messages) = read(&[("b", first), ("a", second)]);
    // 14 s for the new AM, 4 s for its executors and 1 s in the driver.
    assert_eq!((apps.len(), stages(&apps[0]).as_str()), (1, "run 12; pause 1; pause 19 <; run 14; pause 0"));
    assert!(conf(&apps[0]).contains(&"spark.submit.deployMode=cluster".into()));
    assert!(messages.contains("several attempts"));
}

#[test]
fn a_log_that_is_cut_off_keeps_the_rest() {
    let log = parts()[..2].concat() + &parts()[2][..40];
    let (apps, messages) = read(&[("log", log)]);
    assert_eq!(stages(&apps[0]), "pause 2 <; run 10 20; pause 2 <; run 5; pause 0");
    assert!(messages.contains("cut off (within line 11)") && messages.contains("still running"), "{messages}");
    assert_eq!(apps[0].recorded.as_ref().unwrap().turnaround, None);
}

#[test]
fn older_names_become_current_ones_and_a_value_that_is_redacted_is_named() {
    let properties = json!({
        "spark.yarn.executor.memoryOverhead": "900", "spark.dynamicAllocation.enabled": "false",
        "spark.executor.resource.gpu.amount": "1", "spark.executor.memory": "*********(redacted)",
    });
    let (apps, messages) = read(&[("log", opening([0, 4, 5], None, properties) + &end(9))]);
    let expected = [
        "spark.dynamicAllocation.enabled=false",
        "spark.executor.cores=2",
        "spark.executor.memoryOverhead=900",
        "spark.executor.resource.gpu.amount=1",
    ];
    assert_eq!(conf(&apps[0])[2..], expected);
    assert!(messages.contains("spark.executor.memory cannot be read") && !messages.contains("redacted"), "{messages}");
}

/// One attempt of a stage that ends in the RDD of its own number. Each task is its partition, its end and its outcome.
fn attempt([id, number]: [u32; 2], more: Value, from: i64, tasks: &[(Option<u32>, i64, &str)]) -> String {
    let ends = tasks.iter().enumerate().map(|(index, &(partition, end, outcome))| {
        let task = json!({
            "Index": index, "Partition ID": partition, "Executor ID": "1", "Launch Time": at(from), "Finish Time": at(end),
        });
        let kind = if more["Parent IDs"].is_null() { "ShuffleMapTask" } else { "ResultTask" };
        let reason = json!({"Reason": outcome});
        let fields = json!({"Stage ID": id, "Stage Attempt ID": number, "Task Type": kind, "Task End Reason": reason, "Task Info": task});
        event("TaskEnd", fields)
    });
    let mut info = json!({
        "Stage ID": id, "Stage Attempt ID": number, "Number of Tasks": tasks.len(), "RDD Info": [{"RDD ID": id}],
        "Submission Time": at(from), "Completion Time": tasks.iter().map(|&(_, end, _)| at(end)).max(),
    });
    info.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    ends.collect::<String>() + &event("StageCompleted", json!({"Stage Info": info}))
}

#[test]
fn a_stage_that_is_retried_runs_once_with_or_without_partition_numbers() {
    for [zero, one] in [[Some(0), Some(1)], [None; 2]] {
        let (map, reduce) = (json!({}), json!({"Parent IDs": [0]}));
        // The second map's output is lost twice: before the reduces begin, and while they run.
        let log = opening([0, 4, 8], None, json!({}))
            + &attempt([0, 0], map.clone(), 8, &[(zero, 18, "Success"), (one, 28, "Success")])
            + &attempt([0, 1], map.clone(), 28, &[(one, 48, "Success")])
            + &attempt([1, 0], reduce.clone(), 49, &[(zero, 54, "Success"), (one, 52, "FetchFailed")])
            + &attempt([0, 2], map, 55, &[(one, 75, "Success")])
            + &attempt([1, 1], reduce, 75, &[(one, 82, "Success")])
            + &end(82);
        assert_eq!(stages(&read(&[("log", log)]).0[0]), "run 10 20; pause 1 < 0; run 5 7; pause 0");
    }
}

#[test]
fn an_attempt_that_lost_its_am_is_left_out() {
    let first = opening([0, 4, 8], Some("1"), json!({})) + &stage(0, &[], 8, &[(8, 20)]);
    let second = opening([500, 504, 508], Some("2"), json!({})) + &stage(0, &[], 508, &[(508, 520)]) + &end(520);
    let (apps, messages) = read(&[("a.inprogress", first), ("b", second)]);
    assert_eq!(stages(&apps[0]), "run 12; pause 0");
    assert!(messages.contains("lost their AM"), "{messages}");
}

#[test]
fn a_log_tells_what_executors_hold_and_for_how_long() {
    let done = |end| [(Some(0), end, "Success")];
    let cached = json!({"RDD Info": [{"RDD ID": 0, "Storage Level": {"Use Memory": true}}]});
    let skipped = json!({"Stage Infos": [{"Stage ID": 2, "RDD Info": [{"RDD ID": 0}]}]});
    let jobs = opening([0, 4, 8], None, json!({"spark.dynamicAllocation.enabled": "true"}))
        + &attempt([0, 0], cached, 8, &done(10))
        + &attempt([1, 0], json!({"Parent IDs": [0]}), 10, &done(20))
        + &event("UnpersistRDD", json!({"RDD ID": 0}))
        + &event("JobStart", skipped)
        + &attempt([3, 0], json!({"Parent IDs": [2]}), 900, &done(910));
    let removal = json!({"Timestamp": at(1210), "Executor ID": "1", "Removed Reason": "Executor killed by driver."});
    for (rest, life) in [(String::new(), "never"), (event("ExecutorRemoved", removal), "300s")] {
        let (apps, _) = read(&[("log", jobs.clone() + &rest + &end(2000))]);
        assert_eq!(stages(&apps[0]), "pause 4 <; run 2; run 10; pause 880 < 2; run 10 < 1 3; pause 1090");
        let own: Vec<_> =
            conf(&apps[0]).iter().filter_map(|pair| pair.strip_prefix("queuecast.spark.").map(String::from)).collect();
        let life = format!("shuffle-life={life}");
        assert_eq!(own, ["cached-stages=2-3", "conf-is-complete=true", "executor-start=0s", "result-stages=3", &life]);
    }
}

#[test]
fn the_resourcemanager_gives_a_drivers_time_before_and_after_its_log() {
    let log = opening([90, 91, 98], Some("1"), json!({})) + &stage(0, &[], 98, &[(98, 130)]) + &end(132);
    let (_, messages) = read(&[("log", log.clone())]);
    assert!(messages.contains("arrive when their driver started"), "{messages}");
    let (apps, messages) = read(&[("log", log), ("apps.json", super::apps_page(20, 432))]);
    let times = ["queuecast.spark.driver-before=71s".to_string(), "queuecast.spark.driver-after=300s".into()];
    assert!(conf(&apps[0]).ends_with(&times) && !messages.contains("driver"), "{:?} {messages}", conf(&apps[0]));
}

#[test]
fn an_application_whose_first_executor_waited_takes_the_start_of_the_others() {
    let waited = opening([100, 104, 200], None, json!({})).replace("0007", "0008") + &end(300);
    let (apps, _) = read(&[("prompt", parts().concat()), ("waited", waited)]);
    assert_eq!(conf(&apps[1])[0], "queuecast.spark.executor-start=3s");
}

#[test]
fn a_task_that_still_runs_has_run_for_as_long_as_was_seen() {
    let task = |id, start, end: Option<i64>| {
        let info = json!({"Task ID": id, "Index": id, "Launch Time": at(start), "Finish Time": end.map_or(0, at)});
        json!({"Stage ID": 0, "Task End Reason": {"Reason": "Success"}, "Task Info": info})
    };
    let info = json!({"Stage ID": 0, "Number of Tasks": 5, "Submission Time": at(8)});
    let first = opening([0, 4, 8], None, json!({}))
        + &event("StageSubmitted", json!({"Stage Info": info}))
        + &event("TaskStart", task(0, 8, None))
        + &event("TaskStart", task(1, 9, None));
    let second = event("TaskEnd", task(1, 9, Some(609)));
    // The tenth part is read before the second.
    for names in [["v2/events_1_app", "v2/events_2_app"], ["v2/events_2_app", "v2/events_10_app"]] {
        let (apps, messages) = read(&[(names[0], &first), (names[1], &second)]);
        assert_eq!(stages(&apps[0]), "run 601 600; pause 0");
        assert!(messages.contains("tasks that never ran: 3"), "{messages}");
    }
}

#[test]
fn tasks_whose_events_were_dropped_are_missing_work() {
    let two = stage(0, &[], 8, &[(8, 10), (8, 12)]);
    for (count, is_missing) in [(2, false), (3, true)] {
        let stage = two.replace(r#""Parent IDs""#, &format!(r#""Number of Tasks":{count},"Parent IDs""#));
        let (_, messages) = read(&[("log", opening([0, 4, 8], None, json!({})) + &stage + &end(12))]);
        assert_eq!(messages.contains("did not log: 1"), is_missing, "{messages}");
    }
}

#[test]
fn a_logs_properties_give_the_sizes_that_the_cluster_granted() {
    let (apps, _) = read(&[("log", opening([0, 4, 5], None, json!({"spark.executor.memory": "20g"})) + &end(9))]);
    let executor = &crate::trace::configured_containers(&apps[0])[1];
    assert_eq!((executor.memory_mb, executor.vcores), (Some(20480 + 2048), Some(2)));
}

#[test]
fn a_cancelled_stage_is_no_missing_work() {
    let fields = r#""Number of Tasks":9,"Failure Reason":"Job 0 cancelled","Parent IDs""#;
    let cancelled = stage(0, &[], 8, &[(8, 12)]).replace(r#""Parent IDs""#, fields);
    let (_, messages) = read(&[("log", opening([0, 4, 8], None, json!({})) + &cancelled + &end(12))]);
    assert!(messages.contains("as far as they ran: 1") && !messages.contains("skipped"), "{messages}");
}

#[test]
fn a_tasks_locality_shows_whether_a_stage_that_reads_input_named_hosts() {
    for (locality, replicas) in [("RACK_LOCAL", 3), ("PROCESS_LOCAL", 0)] {
        let log = parts().concat().replace("\"Launch Time", &format!("\"Locality\":\"{locality}\",\"Launch Time"));
        let (apps, _) = read(&[("log", log)]);
        assert_eq!([1, 4].map(|stage| apps[0].stages[stage].replicas), [Some(replicas), Some(0)]);
    }
}

#[test]
fn a_driver_in_cluster_mode_arrives_when_it_was_submitted() {
    let log = |attempt| {
        let properties = json!({"spark.app.submitTime": at(-2).to_string()});
        opening([90, 91, 98], attempt, properties) + &stage(0, &[], 98, &[(98, 130)]) + &end(132)
    };
    let times = |files: &[(&str, String)]| {
        let recorded = read(files).0.remove(0).recorded.unwrap();
        [recorded.am_wait, recorded.turnaround].map(|time| time.map(Millis::as_seconds))
    };
    assert_eq!(times(&[("log", log(Some("1")))]), [Some(92.0), Some(134.0)]);
    assert_eq!(times(&[("log", log(None))]), [None, Some(42.0)], "in client mode its own start comes first");
    let (apps, _) = read(&[("log", log(Some("1"))), ("apps.json", super::apps_page(20, 132))]);
    assert!(conf(&apps[0]).contains(&"queuecast.spark.driver-before=71s".into()), "{:?}", conf(&apps[0]));
}

#[test]
fn an_executor_starts_no_more_slowly_than_usual_because_it_may_have_waited() {
    // Each driver asks at 4 s, and a replay takes a second to grant.
    let starts = |registered: [i64; 3]| {
        let log = |(name, time)| (name, opening([0, 4, time], None, json!({})).replace("_0007", name) + &end(90));
        let (apps, _) = read(&Vec::from_iter(["_0001", "_0002", "_0003"].into_iter().zip(registered).map(log)));
        Vec::from_iter(apps.iter().map(|app| conf(app)[0].replace("queuecast.spark.executor-start=", "")))
    };
    assert_eq!(starts([7, 8, 14]), ["2s", "3s", "3s"]);
    assert_eq!(starts([22, 25, 60]), ["17s"; 3], "where all are slow, the quickest is the usual");
    assert_eq!(starts([50, 55, 60]), ["10s"; 3], "unless even that must have waited");
}
