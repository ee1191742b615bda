use super::{START, read};
use crate::base::Millis;

const APP: &str = "application_1_0001";

pub fn line(second: i64, operation: &str, rest: &str) -> String {
    let stamp = jiff::Timestamp::from_millisecond(START + second * 1000).unwrap().strftime("%Y-%m-%d %H:%M:%S,000");
    format!(
        "{stamp} INFO RMAuditLogger: USER=ann\tOPERATION={operation}\tTARGET=X\tRESULT=SUCCESS\tAPPID={APP}{rest}\n"
    )
}

/// An application submitted at `at`, with an AM from then until `end`, and containers of (grant, release, MB).
pub fn audit(at: i64, end: i64, tasks: &[(i64, i64, i64)]) -> String {
    let mut lines = vec![
        line(at, "Submit Application Request", "\tQUEUENAME=root.etl"),
        line(at + 4, "Register App Master", ""),
        line(at + end, "Application Finished - Succeeded", ""),
    ];
    for (number, (from, until, mb)) in (1..).zip([(0, end, 2048)].iter().chain(tasks)) {
        let rest = format!(
            "\tCONTAINERID=container_e03_1_0001_01_{number:06}\tRESOURCE=<memory:{mb}, vCores:1>\tQUEUENAME=etl"
        );
        lines.extend([
            line(at + from, "AM Allocated Container", &rest),
            line(at + until, "AM Released Container", &rest),
        ]);
    }
    lines.sort();
    lines.concat()
}

/// An application without tasks, which waits for its AM from `at` until `launched`.
pub fn late_master(at: i64, launched: i64) -> String {
    line(at, "Submit Application Request", "\tQUEUENAME=root.etl") + &audit(launched, 10, &[])
}

pub fn summary(end: i64) -> String {
    format!(
        "appId={APP},name=a\\, b\\=c,user=ann,queue=root.etl,state=FINISHED,startTime={START},launchTime={START},\
         finishTime={},finalStatus=SUCCEEDED,memorySeconds=500000,vcoreSeconds=250,applicationType=MAPREDUCE\n",
        START + end * 1000
    )
}

#[test]
fn a_stage_begins_where_all_earlier_containers_have_ended() {
    let read = read(&[&audit(0, 62, &[(5, 25, 1024), (5, 35, 1024), (36, 61, 4096)])]);
    assert_eq!(read.apps(), [format!("{APP}@0 2x1024:20000,30000 1x4096:25000")]);
    let app = &read.trace.apps[0];
    assert_eq!((app.queue.as_deref(), app.user.as_deref()), (Some("root.etl"), Some("ann")));
    let recorded = app.recorded.as_ref().unwrap();
    assert_eq!(recorded.used_mb_s, Some(f64::from(62 * 2048 + 50 * 1024 + 25 * 4096)));
    assert_eq!((recorded.turnaround, recorded.guessed), (Some(Millis::seconds(62)), false));
}

#[test]
fn waves_may_run_at_once_only_where_a_limit_is_proven() {
    let waves = audit(0, 132, &[(5, 65, 1024), (5, 70, 1024), (66, 126, 1024), (71, 131, 1024)]);
    let alone = read(&[&waves]);
    assert_eq!(alone.says("keep their recorded pace").apps(), [format!("{APP}@0 4/2x1024:60000,65000,60000,60000")]);
    let waiter = late_master(20, 132).replace("_0001", "_0002");
    assert_eq!(read(&[&waves, &waiter]).apps()[0], format!("{APP}@0 4x1024:60000,65000,60000,60000"));
}

#[test]
fn a_map_that_came_late_before_any_had_ended_proves_a_limit() {
    let hog = audit(0, 65, &[(5, 64, 65_536)]).replace("_0001", "_0002");
    let log = |kind| summary(126).replace("MAPREDUCE", kind) + &audit(0, 132, &[(5, 95, 1024), (65, 125, 1024)]);
    let (job, other) = (read(&[&log("MAPREDUCE"), &hog]), read(&[&log("YARN"), &hog]));
    assert_eq!(job.apps()[0], "a, b=c@0 2x1024:90000,60000");
    // Another AM may have asked late, so there it is only a guess.
    assert!(!job.findings.to_string().contains("came unevenly"));
    other.says("came unevenly");
}

#[test]
fn a_gap_with_room_to_spare_is_a_pause() {
    let read = read(&[&audit(0, 200, &[(5, 25, 8192), (125, 145, 8192)])]);
    assert_eq!(read.apps(), [format!("{APP}@0 1x8192:20000 pause:100000 1x8192:20000 pause:54000")]);
}

#[test]
fn a_reduce_that_waited_for_maps_keeps_only_its_own_time() {
    let read = read(&[&summary(90), &audit(0, 96, &[(5, 20, 1024), (5, 60, 1024), (21, 90, 4096)])]);
    assert_eq!(read.apps(), ["a, b=c@0 2x1024:15000,55000 1x4096:30000"]);
    assert_eq!(read.trace.apps[0].framework.as_deref(), Some("mapreduce"));
}

#[test]
fn a_map_that_ran_again_takes_nothing_from_the_reduces() {
    let tasks = [(5, 65, 1024), (5, 65, 1024), (66, 1266, 4096), (1100, 1160, 1024)];
    let read = read(&[&summary(1266), &audit(0, 1272, &tasks)]);
    assert_eq!(read.apps(), ["a, b=c@0 3x1024:60000 1x4096:1200000"]);
}

#[test]
fn samples_show_that_maps_waited_and_the_log_keeps_their_times() {
    let log = summary(305) + &audit(0, 311, &[(5, 305, 1024), (5, 105, 1024), (106, 206, 1024)]);
    let sample = |second: i64| {
        let asked = r#""memorySeconds":1,"asked":[{"priority":20,"count":1,"memory":1024,"vcores":1}]"#;
        format!("{{\"sampled\":\"{APP}\",\"time\":{},{asked}}}\n", START + second * 1000)
    };
    assert_eq!(read(&[&log]).apps(), ["a, b=c@0 3/2x1024:300000,100000,100000"]);
    assert_eq!(read(&[&log, &(sample(30) + &sample(90))]).apps(), ["a, b=c@0 3x1024:300000,100000,100000"]);
}

#[test]
fn a_reduce_of_the_maps_size_is_known_by_its_time_or_by_a_sample() {
    let tasks = |end: i64, more: &str| {
        let log = summary(end) + &audit(0, end + 6, &[(5, 95, 1024), (5, 100, 1024), (96, end, 1024)]);
        let read = read(&[&log, more][..1 + usize::from(!more.is_empty())]);
        Vec::from_iter(read.trace.apps[0].stages.iter().map(|stage| stage.tasks).filter(|&tasks| tasks > 0))
    };
    assert_eq!([tasks(150, ""), tasks(188, ""), tasks(300, "")], [vec![2, 1], vec![3], vec![2, 1]]);
    let reduce = r#""memorySeconds":1,"held":[{"priority":10,"count":1,"memory":1024,"vcores":1}]"#;
    assert_eq!(tasks(188, &format!("{{\"sampled\":\"{APP}\",\"time\":{},{reduce}}}\n", START + 150_000)), [2, 1]);
}

#[test]
fn without_its_type_a_mapreduce_job_is_known_by_its_shape() {
    let framework = |end, reduce| {
        let read = read(&[&audit(0, end, &[(5, 20, 1024), (5, 60, 1024), (reduce, 90, 4096)])]);
        read.trace.apps[0].framework.clone()
    };
    assert_eq!([framework(96, 21), framework(96, 6), framework(91, 21)], [Some("mapreduce".into()), None, None]);
}

#[test]
fn a_short_gap_is_a_pause_where_no_limit_is_in_sight() {
    let read = read(&[&audit(0, 58, &[(5, 25, 8192), (37, 57, 8192)])]);
    assert_eq!(read.apps(), [format!("{APP}@0 1x8192:20000 pause:10000 1x8192:20000")]);
}

#[test]
fn a_summary_sets_the_clock_of_a_log_in_local_time_and_repeated_lines_count_once() {
    let local = audit(-8 * 3600, 26, &[(5, 25, 1024)]);
    let read = read(&[&local, &summary(26), &local]);
    assert_eq!(read.apps(), ["a, b=c@0 1x1024:20000"]);
    assert_eq!(read.trace.start.unwrap().as_millisecond(), START);
    assert_eq!(read.trace.apps[0].recorded.as_ref().unwrap().am_wait, Some(Millis::ZERO));
}

#[test]
fn what_runs_at_either_end_is_kept_and_counted() {
    let log = audit(0, 100, &[(5, 25, 1024), (10, 40, 1024), (20, 99, 1024)]);
    let lines: Vec<_> = log.split_inclusive('\n').collect();
    // From the grant at 10 s to the release at 40 s.
    let read = read(&[&lines[4..8].concat()]);
    assert_eq!(read.apps(), [format!("{APP}@0 3x1024:15000,30000,20000")]);
    read.says("submitted before the trace begins, replayed from there: 1").says("still running when the trace ends");
    assert_eq!(read.trace.apps[0].recorded.as_ref().unwrap().turnaround, None);
}

#[test]
fn a_log_cut_anywhere_keeps_the_rest() {
    let whole = summary(26) + &audit(0, 26, &[(5, 25, 1024)]);
    let more = summary(99).replace(APP, "application_1_0002")
        + &line(30, "AM Allocated Container", "\tCONTAINERID=container_1_0003_01_000001");
    for cut in (1..more.len()).step_by(3) {
        let read = read(&[&format!("{whole}{}", &more[..cut])]);
        assert_eq!(read.apps()[0], "a, b=c@0 1x1024:20000");
        if !more[..cut].ends_with('\n') {
            read.says("cut off");
        }
    }
    let cut = more.find("vcoreSeconds").unwrap() - 3;
    assert_eq!(
        read(&[&format!("{whole}{}", &more[..cut])]).says(":9: skipped the last line, which is cut off").apps().len(),
        1
    );
}

#[test]
fn containers_that_trickle_in_while_another_fills_the_cluster_are_one_stage() {
    let hog = audit(0, 300, &[(5, 299, 65_536)]).replace("_1_0001", "_1_0002");
    let starved = audit(0, 171, &[(50, 70, 1024), (100, 120, 1024), (150, 170, 1024)]);
    assert_eq!(read(&[&hog, &starved]).apps()[0], format!("{APP}@0 3x1024:20000"));
}

#[test]
fn a_carriage_return_alone_may_end_the_lines() {
    let log = summary(26) + &audit(0, 26, &[(5, 25, 1024)]);
    assert_eq!(read(&[&log.replace('\n', "\r")]).apps(), ["a, b=c@0 1x1024:20000"]);
}

#[test]
fn a_collector_may_escape_the_lines() {
    let log = summary(26) + &audit(0, 26, &[(5, 25, 1024)]);
    let json = |wrap: &dyn Fn(&str) -> serde_json::Value| log.lines().map(|line| format!("{}\n", wrap(line))).collect();
    let apart = |line: &str| {
        let (time, message) = line.split_once(" INFO ").unwrap_or(("", line));
        serde_json::json!({"log": {"message": message}, "time": time})
    };
    for wrapped in [
        log.replace('\t', "#011"),
        log.replace('\t', "\\t"),
        json(&|line| serde_json::json!({"host": "rm1", "message": line})),
        json(&apart),
    ] {
        let read = read(&[&wrapped]);
        assert_eq!(read.apps(), ["a, b=c@0 1x1024:20000"], "{wrapped}");
        assert!(read.findings.iter().next().is_none(), "{:?}", read.findings);
    }
}

#[test]
fn a_container_that_the_am_returns_at_once_was_no_task() {
    let log = audit(0, 26, &[(5, 25, 1024), (6, 8, 1024), (7, 9, 1024)]);
    let returned =
        log.replace("00:08,000 INFO RMAuditLogger: USER=ann", "00:08,000 INFO RMAuditLogger: USER=ann\tIP=10.0.0.1");
    let read = read(&[&returned.replace("_000004\tRESOURCE=<memory:1024", "_000004\tRESOURCE=<memory:2048")]);
    assert_eq!(read.apps(), [format!("{APP}@0 3x1024:20000,2000,2000")]);
    assert_eq!(read.trace.apps[0].recorded.as_ref().unwrap().used_mb_s, Some(f64::from(26 * 2048 + 24 * 1024)));
}

#[test]
fn the_diagnostics_of_a_failure_may_span_lines() {
    let log = audit(0, 26, &[(5, 25, 1024)]);
    let success = format!("Succeeded\tTARGET=X\tRESULT=SUCCESS\tAPPID={APP}");
    for diagnostics in [format!("exit 1\nStack:\n. Failing.\tAPPID={APP}"), format!("Application {APP} failed 2 times")]
    {
        let failure = format!("Failed\tTARGET=X\tRESULT=FAILURE\tPERMISSIONS={diagnostics}");
        let read = read(&[&(log.replace(&success, &failure) + &line(500, "Register App Master", ""))]);
        assert_eq!(read.trace.apps[0].recorded.as_ref().unwrap().turnaround, Some(Millis::seconds(26)));
        assert!(read.findings.iter().next().is_none(), "{:?}", read.findings);
    }
}

#[test]
fn one_that_has_lost_its_am_has_not_ended() {
    let lost = audit(0, 26, &[(5, 25, 1024)]).replace("Application Finished", "Nothing");
    let read = read(&[&lost, &audit(0, 600, &[]).replace("_0001", "_0002")]);
    assert_eq!(read.says("still running").apps()[0], format!("{APP}@0 1x1024:20000"));
    assert_eq!(read.trace.apps[0].recorded.as_ref().unwrap().turnaround, None);
}

#[test]
fn an_end_that_is_logged_again_after_a_restart_does_not_move_the_clock() {
    let again = line(7200, "Application Finished - Succeeded", "").replace("_0001", "_0002");
    let files = [&summary(26).replace("_0001", "_0002"), &again, &audit(7300, 26, &[(5, 25, 1024)])];
    assert_eq!(read(&files.map(|file| &**file)).apps()[1], format!("{APP}@7300000 1x1024:20000"));
}

#[test]
fn the_queue_is_the_one_that_the_scheduler_names() {
    let log = audit(0, 26, &[]).replace("QUEUENAME=root.etl", "QUEUENAME=default");
    assert_eq!(read(&[&log]).trace.apps[0].queue.as_deref(), Some("etl"));
}

#[test]
fn an_am_that_registers_before_any_grant_is_unmanaged() {
    let log = audit(0, 26, &[(5, 25, 1024)]);
    let read = read(&[&log.split_inclusive('\n').filter(|line| !line.contains("_000001")).collect::<String>()]);
    assert_eq!(read.apps(), [format!("{APP}@0 1x1024:20000")]);
    assert!(read.trace.apps[0].is_unmanaged);
}

#[test]
fn tasks_on_two_partitions_asked_for_neither() {
    let log = audit(0, 26, &[(5, 25, 1024), (5, 25, 1111)]);
    let spread = read(&[&log.replace("1111, vCores:1>", "1024, vCores:1>\tNODELABEL=spare")]).imported();
    let app = &spread.trace.apps[0];
    assert_eq!((app.stages.len(), &app.stages[0].demand.label), (1, &None));
    assert_eq!(app.recorded.as_ref().unwrap().borrowed_labels, ["spare"]);
}

#[test]
fn containers_with_a_gpu_run_beside_those_without() {
    let log = audit(0, 26, &[(5, 25, 8192), (5, 25, 1024)]).replace("1024, vCores:1", "1024, vCores:4, yarn.io/gpu: 2");
    let read = read(&[&log]).imported();
    let app = &read.trace.apps[0];
    assert_eq!(read.apps(), [format!("{APP}@0 1x8192:20000 1x1024:20000")]);
    assert_eq!(app.stages[1].demand.resources, [("yarn.io/gpu".into(), 2)]);
    assert!(app.stages.iter().all(|stage| stage.inputs.as_deref() == Some(&[])));
    assert_eq!(app.recorded.as_ref().unwrap().used_resources, [("yarn.io/gpu".into(), 40)]);
}

#[test]
fn a_summary_line_gives_custom_resources() {
    let line = summary(100)
        .replace('\n', ",resourceSeconds=500000 MB-seconds\\, 250 vcore-seconds\\, 150 yarn.io/gpu-seconds\n");
    assert_eq!(read(&[&line]).trace.apps[0].stages[0].demand.resources, [("yarn.io/gpu".into(), 1)]);
}

#[test]
fn the_schedulers_lines_show_whether_tasks_named_hosts() {
    let replicas = |levels: &[&str]| {
        let placed =
            |level| format!("INFO X: assignedContainer application attempt=appattempt_1_0001_000001 type={level} \n");
        let log = audit(0, 62, &[(5, 35, 1024), (36, 61, 4096)]) + &levels.iter().map(placed).collect::<String>();
        read(&[&log]).imported().trace.apps[0].stages.iter().map(|stage| stage.replicas).collect::<Vec<_>>()
    };
    assert_eq!(replicas(&[]), [None, None]);
    assert_eq!(replicas(&["OFF_SWITCH"; 3]), [Some(0), Some(0)]);
    assert_eq!(replicas(&["OFF_SWITCH", "RACK_LOCAL", "OFF_SWITCH"]), [Some(3), Some(0)]);
}

#[test]
fn rotated_files_give_the_same_containers_in_any_order() {
    let tasks = Vec::from_iter((0..300).map(|task| (5 + task, 25 + task + task % 7, 1024)));
    let whole = audit(0, 340, &tasks);
    let lines = Vec::from_iter(whole.split_inclusive('\n'));
    let files = Vec::from_iter(lines.chunks(200).rev().map(<[_]>::concat));
    let rotated = read(&Vec::from_iter(files.iter().map(String::as_str)));
    assert_eq!(rotated.apps(), read(&[&whole]).apps());
    assert_eq!(rotated.trace.apps[0].stages[0].tasks, 300);
}
