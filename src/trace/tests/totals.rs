use super::{START, read, read_with};
use crate::base::Millis;
use crate::model::Durations;
use crate::trace::{TracedApp, TracedDemand, TracedStage};

/// An application whose tasks held `task_mb` for `work` seconds in all.
pub fn entry(number: i64, at: i64, seconds: i64, master_mb: i64, task_mb: i64, work: i64) -> String {
    let start = START + at * 1000;
    format!(
        r#"{{"id":"application_1_{number:04}","name":"job{number}","queue":"etl","applicationType":"YARN","startedTime":{start},
        "launchTime":{start},"finishedTime":{},"memorySeconds":{},"vcoreSeconds":{}}}"#,
        start + seconds * 1000,
        master_mb * seconds + task_mb * work,
        seconds + work
    )
}

pub fn page(entries: &[String]) -> String {
    format!(r#"{{"apps":{{"app":[{}]}}}}"#, entries.join(","))
}

/// The entry with more fields, such as `"state":"KILLED"`.
pub fn with(entry: &str, fields: &str) -> String {
    format!("{},{fields}}}", entry.strip_suffix('}').unwrap())
}

/// The entry of an application that has not finished after `seconds`.
pub fn unfinished(entry: &str, seconds: i64) -> String {
    with(&entry.replace("finishedTime", "unread"), &format!(r#""finishedTime":0,"elapsedTime":{}"#, seconds * 1000))
}

/// The entry of an application that has waited for its AM for `seconds`.
pub fn waiting(number: i64, at: i64, seconds: i64) -> String {
    with(&unfinished(&entry(number, at, 0, 0, 0, 0).replace("launchTime", "unread"), seconds), r#""state":"ACCEPTED""#)
}

/// The seconds for which its tasks hold a resource, times the amount.
fn held(app: &TracedApp, amount: impl Fn(&TracedDemand) -> i64) -> f64 {
    let alone = |stage: &TracedStage| TracedApp { stages: vec![stage.clone()], ..TracedApp::default() };
    let with_tasks = app.stages.iter().filter(|stage| stage.tasks > 0);
    // An executor runs a task on each core.
    let slots = |stage: &TracedStage| stage.demand.vcores.filter(|_| app.framework.as_deref() == Some("spark"));
    let share = |stage: &TracedStage| amount(&stage.demand) as f64 / slots(stage).unwrap_or(1) as f64;
    with_tasks.map(|stage| container_seconds(&alone(stage)) * share(stage)).sum()
}

/// With the half heartbeat that each container waits for its AM.
fn container_seconds(app: &TracedApp) -> f64 {
    let stages = app.stages.iter().flat_map(|stage| {
        let Durations::Cycle(times) = &stage.durations else { unreachable!() };
        times.iter().cycle().take(stage.tasks as usize)
    });
    stages.map(|time| time.as_seconds() + 0.5).sum()
}

#[test]
fn totals_give_the_sizes_and_keep_the_work() {
    let entries: Vec<_> =
        (1..=12).map(|number| entry(number, number * 500, 100, 3072, 5120, 130 + 37 * number)).collect();
    let read = read(&[&page(&entries)]);
    read.says("the containers of 12 of 12 applications are guessed");
    for (number, app) in (1..).zip(&read.trace.apps) {
        assert_eq!((app.master.memory_mb, app.stages[0].demand.memory_mb), (Some(3072), Some(5120)));
        assert!((container_seconds(app) - f64::from(130 + 37 * number)).abs() < 0.1);
    }
}

#[test]
fn only_one_that_was_shown_to_be_held_back_can_run_wider() {
    // Ten at a time for 1,000 s, at the most that the cluster ever gave.
    let busy = entry(1, 0, 1000, 2048, 2048, 10_000);
    let alone = read(&[&page(std::slice::from_ref(&busy))]);
    let stage = &alone.says("keep their recorded pace").trace.apps[0].stages[0];
    assert!(matches!(stage.parallel, Some(10 | 11)), "{stage:?}");

    let asking = with(&unfinished(&busy, 1000), r#""resourceRequests":[{"numContainers":40}]"#);
    for entries in [vec![busy, waiting(2, 500, 500)], vec![asking]] {
        let stage = &read(&[&page(&entries)]).trace.apps[0].stages[0];
        assert!(stage.tasks > 100 && stage.parallel.is_none(), "{stage:?}");
    }
}

#[test]
fn a_session_keeps_its_idle_life_on_a_busy_cluster() {
    let session = entry(1, 0, 900, 2048, 2048, 60).replace("job1", "HIVE-1").replace("YARN", "TEZ");
    let read = read(&[&page(&[session, entry(2, 0, 900, 2048, 2048, 9000), waiting(3, 100, 800)])]);
    // The AM starts in 4 s and hears of its task's end 1 s late.
    assert_eq!(read.apps()[0], "HIVE-1@0 1x2048:59500 pause:835000");
}

#[test]
fn the_tasks_hold_the_totals_of_every_resource() {
    let gpus = |seconds| {
        format!(
            r#""resourceSecondsMap":{{"entry":{{"key":"yarn.io/gpu","value":"{seconds}"}},"entry":{{"key":"vcores","value":"1"}}}}"#
        )
    };
    for (kind, mb_a_vcore, gpu_s, sizes) in [
        ("SPARK", 1280, 0, vec![(5120, 4)]),
        ("SPARK", 512, 0, vec![(1024, 2)]),
        ("MAPREDUCE", 1434, 0, vec![(1024, 1), (2048, 1)]),
        ("SPARK", 2048, 2000, vec![(8192, 4)]),
        ("TEZ", 4096, 16_000, vec![(4096, 1)]),
        ("TEZ", 256, 100, vec![(4096, 16)]),
    ] {
        let entry = with(&entry(1, 0, 500, 2048, mb_a_vcore, 8000).replace("YARN", kind), &gpus(gpu_s));
        let read = read_with(&[page(&[entry]).as_bytes()], &[("am-memory", "2GB")]).imported();
        let app = &read.trace.apps[0];
        let stages = app.stages.iter().filter(|stage| stage.tasks > 0);
        let mut found: Vec<_> =
            stages.map(|stage| (stage.demand.memory_mb.unwrap(), stage.demand.vcores.unwrap())).collect();
        found.dedup();
        assert_eq!(found, sizes);
        let gpus = |size: &TracedDemand| size.resources.iter().map(|(_, amount)| amount).sum();
        let totals =
            [held(app, |size| size.memory_mb.unwrap()), held(app, |size| size.vcores.unwrap()), held(app, gpus)];
        for (total, recorded) in totals.into_iter().zip([mb_a_vcore * 8000, 8000, gpu_s]) {
            assert!((total - recorded as f64).abs() <= 0.01 * recorded as f64, "{total} for {recorded}: {sizes:?}");
        }
    }
}

#[test]
fn an_unmanaged_am_holds_none_of_the_totals() {
    let entry = entry(1, 0, 600, 0, 4096, 1190).replace("1790", "1190").replace("YARN", "SPARK");
    let read = read(&[&page(&[with(&entry, r#""unmanagedApplication":true"#)])]).imported();
    let app = &read.trace.apps[0];
    assert!(app.is_unmanaged && app.master == TracedDemand::default());
    assert_eq!(read.apps(), ["job1@0 20/2x4096:59050"]);
}

#[test]
fn a_restart_erases_no_work() {
    let before = entry(1, 0, 100, 2048, 2048, 400);
    let recovered = |work: i64| {
        let preempted =
            format!(r#""preemptedMemorySeconds":{},"preemptedVcoreSeconds":{}"#, 2048 * (100 + work), 100 + work);
        page(&[with(&entry(1, 0, 100, 2048, 2048, work), &preempted)])
    };
    let (before, shrunk) = (page(&[before]), recovered(380));
    let whole = read(&[&before]).apps();
    for files in [vec![&*recovered(400)], vec![&before, &shrunk], vec![&shrunk, &before]] {
        assert_eq!(read(&files).apps(), whole);
    }
}

#[test]
fn times_in_seconds_are_read_with_a_warning() {
    let in_seconds = entry(1, 0, 100, 2048, 2048, 0).replace("000,", ",");
    assert_eq!(read(&[&page(&[in_seconds])]).says("read as seconds").apps(), ["job1@0 pause:96000"]);
}

#[test]
fn overlapping_polls_count_once_with_the_latest_word() {
    let finished = entry(1, 0, 100, 2048, 2048, 0);
    let running =
        entry(1, 0, 50, 2048, 2048, 0).replace(r#""finishedTime":"#, r#""finishedTime":0,"elapsedTime":50000,"x":"#);
    let polls = page(&[finished]) + "\n" + r#"{"apps":null}"#;
    let running = page(&[running]);
    for files in [[&*polls, &running], [&running, &polls]] {
        assert_eq!(read(&files).apps(), ["job1@0 pause:96000"]);
    }
    assert_eq!(read(&[&running]).says("still running when the trace ends").apps(), ["job1@0 pause:46000"]);
}

#[test]
fn xml_is_read_as_json_is() {
    let xml = format!(
        "<?xml version=\"1.0\"?><!-- saved --><apps><app><id>application_1_0001</id><name>R&amp;D &#233;</name>\
         <startedTime>{START}</startedTime><launchTime>{}</launchTime><finishedTime>{}</finishedTime>\
         <memorySeconds>102400</memorySeconds><vcoreSeconds>100</vcoreSeconds><diagnostics/></app></apps>",
        START + 7000,
        START + 107_000
    );
    let whole = read(&[&xml]);
    assert_eq!(whole.apps(), ["R&D é@0 pause:96000"]);
    assert_eq!(whole.trace.apps[0].master.memory_mb, Some(1024));
    assert_eq!(whole.trace.apps[0].recorded.as_ref().unwrap().am_wait, Some(Millis(7000)));
    assert_eq!(read(&[&xml.replace("</apps>", "<app><id>appl")]).says("cut off").apps().len(), 1);
}

#[test]
fn a_page_that_is_cut_off_keeps_its_whole_entries() {
    let page = page(&[entry(1, 0, 100, 2048, 2048, 0), entry(2, 0, 100, 2048, 2048, 0)]);
    assert_eq!(read(&[&page[..page.len() - 20]]).says("cut off").apps().len(), 1);
}

#[test]
fn a_richer_source_gives_the_work_and_the_page_the_rest() {
    let richer = r#"{"appId":"application_1_0001","submitTime":5,"queue":"default","resourceRequestSpecs":
        [{"numInstances":2,"runtimes":[10,20,30],"resource":{"memoryMB":512,"vcores":1}}]}"#;
    let read = read(&[richer, &page(&[entry(1, 0, 100, 2048, 2048, 500)])]);
    assert_eq!(read.apps(), ["application_1_0001@0 2x512:10,20"]);
    let app = &read.trace.apps[0];
    assert_eq!((app.queue.as_deref(), read.trace.start.unwrap().as_millisecond()), (Some("etl"), START));
    assert_eq!(
        app.recorded.as_ref().map(|recorded| (recorded.turnaround, recorded.guessed)),
        Some((Some(Millis(100_000)), false))
    );
}

#[test]
fn the_executors_of_one_that_was_held_back_share_its_work() {
    // Four executors for the 1,000 s after the AM's start.
    let spark = entry(1, 0, 1005, 2048, 4096, 4000).replace("YARN", "SPARK");
    let read = read(&[&page(&[spark, waiting(2, 500, 500)])]);
    // Each takes 4.5 s to start.
    assert_eq!(read.apps()[0], "job1@0 40/4x4096:99550");
    assert!(read.trace.apps[0].conf.contains(&("spark.executor.instances".into(), "4".into())));
}

#[test]
fn an_application_that_was_killed_as_it_waited_proves_no_limit() {
    let killed = entry(2, 500, 300, 0, 0, 0).replace("launchTime", "unread");
    let busy = entry(1, 0, 1000, 2048, 2048, 10_000);
    let read = read(&[&page(&[busy, with(&killed, r#""state":"KILLED""#)])]);
    assert!(matches!(read.says("keep their recorded pace").trace.apps[0].stages[0].parallel, Some(10 | 11)));
}

#[test]
fn on_a_cluster_that_was_never_calm_the_quickest_applications_give_the_pace() {
    // Nine alike, of which one ran for 300 s and the others for 900 s, while one waited for its AM throughout.
    let job = |number| entry(number, 0, if number == 1 { 305 } else { 905 }, 2048, 2048, 2400);
    let entries: Vec<_> = (1..=9).map(job).chain([waiting(10, 0, 850)]).collect();
    for app in &read(&[&page(&entries)]).trace.apps[..9] {
        let longest = |stage: &TracedStage| {
            if let Durations::Cycle(times) = &stage.durations { times[0].as_seconds() } else { 0.0 }
        };
        // Three quarters of the quickest run, less half a heartbeat for each stage.
        assert!((app.stages.iter().map(longest).sum::<f64>() - 225.0).abs() < 10.0, "{:?}", app.stages);
        assert!((container_seconds(app) - 2400.0).abs() < 1.0);
    }
}

/// With all the room it wants.
fn unhindered_seconds(app: &TracedApp) -> f64 {
    let seconds = |stage: &TracedStage| {
        let Durations::Cycle(times) = &stage.durations else { unreachable!() };
        times[0].as_seconds() * stage.parallel.map_or(1.0, |width| f64::from(stage.tasks.div_ceil(width)))
    };
    app.stages.iter().map(seconds).sum()
}

#[test]
fn applications_that_slowed_each_other_down_were_held_back_although_no_am_waited() {
    // Fourteen take 100 s each, one after another. Seven with the same work take 700 s, so far apart.
    let last_one_needs = |apart: i64| {
        let quick = (1..=14).map(|number| entry(number, number * 200, 105, 2048, 2048, 400));
        let slow = (0..7).map(|place| entry(15 + place, 3000 + place * apart, 705, 2048, 2048, 400));
        unhindered_seconds(&read(&[&page(&Vec::from_iter(quick.chain(slow)))]).trace.apps[20])
    };
    let (together, alone) = (last_one_needs(0), last_one_needs(800));
    assert!((together - 100.0).abs() < 10.0 && (alone - 700.0).abs() < 20.0, "{together} and {alone}");
}

#[test]
fn long_jobs_that_overlap_more_than_short_ones_did_not_slow_each_other_down() {
    // One begins every 300 s, and holds ten containers: first fifteen for 120 s, and then thirty for 1,200 s.
    let job = |number| {
        let seconds = if number <= 15 { 120 } else { 1200 };
        entry(number, number * 300, seconds + 5, 2048, 2048, seconds * 10)
    };
    let needs = unhindered_seconds(&read(&[&page(&Vec::from_iter((1..=45).map(job)))]).trace.apps[30]);
    assert!((needs - 1200.0).abs() < 40.0, "{needs}");
}

#[test]
fn a_long_application_that_was_held_back_does_not_end_in_one_task_of_all_its_time() {
    // Nine had room and took 1,000 s. Three more with the same work ran together, while another waited.
    let calm = (1..=9).map(|number| entry(number, number * 1100, 1005, 2048, 2048, 10_000));
    let held = (10..=12).map(|number| entry(number, 11_000, 1505, 2048, 2048, 10_000));
    let page = page(&Vec::from_iter(calm.chain(held).chain([waiting(13, 11_100, 1400)])));
    let read = read_with(&[page.as_bytes()], &[("task-duration", "10s")]);
    // The last of its 1,000 tasks takes a third of the time. The other 9,667 s of work need 15 at once for the rest.
    let [wide, last] = &read.trace.apps[9].stages[..] else { panic!("{:?}", read.apps()[9]) };
    assert_eq!((wide.tasks, wide.parallel, last.tasks), (999, Some(15), 1));
    assert!(read.apps()[9].ends_with(" 1x2048:332833"), "{}", read.apps()[9]);
}

#[test]
fn executors_with_several_vcores_leave_the_size_of_their_am_plain() {
    // Executors of 3 GB and 2 vcores have no round figure to the vcore.
    let spark = |number| entry(number, number * 500, 200, 1024, 1536, 500 + 170 * number).replace("YARN", "SPARK");
    for app in &read(&[&page(&Vec::from_iter((1..=6).map(spark)))]).trace.apps {
        let size = &app.stages[0].demand;
        assert_eq!((app.master.memory_mb, size.memory_mb, size.vcores), (Some(1024), Some(3072), Some(2)));
    }
}
