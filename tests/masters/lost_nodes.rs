//! What a lost node costs each framework. Of the first two tasks, the one on node 0 is the one that is lost.

use super::Action::LoseNode;
use super::check;

/// The first task ends after 10 s and the second after 30 s, and a third reads from both for 20 s.
const STAGES: &str = "stages: [{tasks: 2, duration: [10s, 30s]}, {tasks: 1, duration: 20s}]";
/// The same with the third on node 1.
const ODD_READER: &str = "stages: [{tasks: 3, duration: 10s}, {tasks: 1, duration: 20s}]";
const LATE_REDUCES: &str = "framework: mapreduce, conf: {mapreduce.job.reduce.slowstart.completedmaps: 1}";
const LATE_VERTICES: &str = "framework: tez, conf: {tez.am.container.reuse.enabled: false, \
    tez.shuffle-vertex-manager.min-src-fraction: 1, tez.shuffle-vertex-manager.max-src-fraction: 1}";

#[test]
fn a_finished_map_runs_again_ahead_of_all_else_once_its_loss_is_noticed() {
    let (job, start) = (format!("{LATE_REDUCES}, {STAGES}"), "0 ask 2@20; 1 start 2");
    check(&job, &[(15, LoseNode(0))], &format!("{start}; 15 ask 1@5; 16 start 1; 31 ask 1@10; 32 start 1; 52 finish"));
    check(
        &job,
        &[(15, LoseNode(60))],
        &format!("{start}; 75 ask 1@5; 76 start 1; 86 ask 1@10; 87 start 1; 107 finish"),
    );
}

#[test]
fn the_last_reduce_ends_a_job_whose_lost_maps_are_still_running() {
    let (job, start) = (format!("{LATE_REDUCES}, {ODD_READER}"), "0 ask 3@20; 1 start 3; 11 ask 1@10; 12 start 1");
    check(&job, &[(25, LoseNode(0))], &format!("{start}; 25 ask 2@5; 26 start 2; 32 finish"));
    check(&job, &[(25, LoseNode(600))], &format!("{start}; 32 finish"));
}

#[test]
fn the_output_of_a_job_without_reduces_is_safe() {
    let job = "framework: mapreduce, stages: [{tasks: 2, duration: [10s, 30s]}]";
    check(job, &[(15, LoseNode(0))], "0 ask 2@20; 1 start 2; 31 finish");
}

#[test]
fn tez_runs_a_task_again_only_for_a_reader_that_has_yet_to_fetch() {
    check(
        &format!("{LATE_VERTICES}, {STAGES}"),
        &[(15, LoseNode(60))],
        "0 ask 2@1; 1 start 2; 11 release 1; 31 release 1; 75 ask 1@1; 76 start 1; 86 release 1, ask 1@2; 87 start 1; \
         107 finish",
    );
    check(
        &format!("{LATE_VERTICES}, {ODD_READER}"),
        &[(25, LoseNode(0))],
        "0 ask 3@1; 1 start 3; 11 release 3, ask 1@2; 12 start 1; 32 finish",
    );
}

#[test]
fn spark_loses_shuffle_output_with_a_node_even_with_the_shuffle_service() {
    // The executor is missed at 75 s. The other one is idle then, and runs the lost task and then the reader.
    for service in [true, false] {
        check(
            &format!("framework: spark, conf: {{spark.shuffle.service.enabled: {service}}}, {STAGES}"),
            &[(15, LoseNode(60))],
            "0 ask 2@1; 0.2 start 2; 75 ask 1@1; 75.2 start 1; 105 finish",
        );
    }
}

#[test]
fn a_lost_reader_needs_lost_output_again_all_the_way_back() {
    // One executor, on node 0, runs three stages in a row. It is lost in the third, so its successor runs all three.
    let stages = "stages: [{tasks: 1, duration: 10s}, {tasks: 1, duration: 10s}, {tasks: 1, duration: 10s}]";
    check(
        &format!(
            "framework: spark, conf: {{spark.executor.instances: 1, spark.shuffle.service.enabled: true}}, {stages}"
        ),
        &[(24, LoseNode(6))],
        "0 ask 1@1; 0.2 start 1; 30 ask 1@1; 30.2 start 1; 60.2 finish",
    );
}
