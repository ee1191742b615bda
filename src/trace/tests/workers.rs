//! Spark's executors and Tez's containers, from their grants and releases.

use super::logs::{audit, late_master, summary};
use super::read;

/// The log of a real framework's AM, which gives a surplus grant back at 8 s.
fn log(at: i64, end: i64, containers: &[(i64, i64)]) -> String {
    let containers: Vec<_> = [(6, 8)].iter().chain(containers).map(|&(from, until)| (from, until, 4096)).collect();
    audit(at, end, &containers)
        .replace(":08,000 INFO RMAuditLogger: USER=ann", ":08,000 INFO RMAuditLogger: USER=ann\tIP=x")
}

/// One that fills the cluster for five minutes, and one whose wait for its AM proves that.
fn busy_cluster() -> String {
    audit(0, 300, &[(5, 299, 65_536)]).replace("_0001", "_0002") + &late_master(20, 300).replace("_0001", "_0003")
}

fn first(files: &[&str]) -> (String, String) {
    let read = read(files);
    let framework = read.trace.apps[0].framework.as_deref().unwrap_or("staged").into();
    (framework, read.apps()[0].split_once("@0 ").unwrap().1.into())
}

#[test]
fn executors_share_their_work_and_one_that_came_late_could_have_come_at_once() {
    // Each takes 4.5 s to start and 0.5 s to be released, so they work for 195 s and 95 s.
    let executors = log(0, 205, &[(5, 205), (105, 205)]);
    assert_eq!(first(&[&executors, &busy_cluster()]), ("spark".into(), "20/2x4096:14500".into()));
    // With room to spare it was the application that asked late.
    assert_eq!(first(&[&executors]), ("spark".into(), "10/1x4096:9550 20/2x4096:9725".into()));
}

#[test]
fn tez_containers_keep_neither_their_start_nor_their_idle_time() {
    // Both work from 8.5 s. One idles from 36.5 s, and the other works until the AM's sleep begins at 59 s.
    assert_eq!(first(&[&log(0, 65, &[(5, 45), (5, 65)])]), ("tez".into(), "2x4096:28000 1x4096:22500".into()));
}

#[test]
fn a_starved_dag_had_a_task_for_each_span_as_long_as_its_shortest_container_worked() {
    // They work for 119.5 s and 29.5 s, which is five tasks. No more than twice as many as it got are believed.
    let typed = summary(134).replace("MAPREDUCE", "TEZ");
    let (framework, stages) = first(&[&log(0, 134, &[(5, 134), (95, 134)]), &typed, &busy_cluster()]);
    assert_eq!((&*framework, &*stages), ("tez", "4x4096:37250"));
}

#[test]
fn the_task_of_a_late_container_is_no_later_vertex() {
    // Two work from 8.5 s to 107.5 s, and the late one from 58.5 s to 157 s. That is 296.5 s, in nine parts.
    let typed = summary(163).replace("MAPREDUCE", "TEZ");
    let (_, stages) = first(&[&log(0, 163, &[(5, 116), (5, 116), (55, 163)]), &typed, &busy_cluster()]);
    assert_eq!(stages, "9/3x4096:32944");
}

#[test]
fn containers_that_follow_one_another_are_tasks_whatever_the_type() {
    let typed = summary(66).replace("MAPREDUCE", "TEZ");
    let (framework, stages) = first(&[&log(0, 66, &[(5, 25), (26, 45), (46, 65)]), &typed]);
    assert_eq!((&*framework, &*stages), ("staged", "1x4096:20000 1x4096:19000 1x4096:19000"));
}

#[test]
fn an_am_that_stays_after_its_maps_is_that_of_mapreduce_and_the_stay_is_no_turnaround() {
    let read = read(&[&log(0, 31, &[(5, 25), (5, 25)])]);
    let app = &read.trace.apps[0];
    assert_eq!((app.framework.as_deref(), app.stages.len()), (Some("mapreduce"), 1));
    assert_eq!(app.recorded.as_ref().unwrap().turnaround.unwrap().as_seconds(), 25.0);
}
