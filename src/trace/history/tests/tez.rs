use serde_json::{Value, json};

use super::{APPLICATION, at, conf, lines, read, stages};
use crate::base::Millis;

fn entity(kind: &str, numbers: &str, event: &str, seconds: i64, info: Value) -> Value {
    json!({
        "entity": format!("{kind}_1700000000000_0007{numbers}"), "entitytype": "TEZ_ENTITY",
        "events": [{"ts": at(seconds), "eventtype": event}], "primaryfilters": {"dagName": "sales"}, "otherinfo": info,
    })
}

/// Its AM is launched after a minute.
fn opening(config: Value) -> Vec<Value> {
    vec![
        entity("tez_application", "", "", 60, json!({"user": "hive", "config": config})),
        entity("tez_appattempt", "_000001", "AM_LAUNCHED", 60, json!({"appSubmitTime": at(0)})),
    ]
}

/// Two maps of 10 and 20 s after 2 s of planning, a reduce that waits for them and then works 5 s, and 1 s to commit.
fn dag(number: u32, from: i64) -> Vec<Value> {
    let attempt = |id: &str, [asked, start, end]: [i64; 3]| {
        let info = json!({
            "creationTime": at(from + asked), "allocationTime": at(from + start - 1), "startTime": at(from + start),
            "endTime": at(from + end), "status": "SUCCEEDED",
        });
        entity("attempt", &format!("_{number}_{id}_0"), "TASK_ATTEMPT_FINISHED", from + end, info)
    };
    let plan = json!({"edges": [{"inputVertexName": "Map 1", "outputVertexName": "Reducer 2"}]});
    vec![
        entity("dag", &format!("_{number}"), "DAG_SUBMITTED", from, json!({"dagPlan": plan, "queueName": "bi"})),
        entity("vertex", &format!("_{number}_00"), "VERTEX_INITIALIZED", from, json!({"vertexName": "Map 1"})),
        entity("vertex", &format!("_{number}_01"), "VERTEX_INITIALIZED", from, json!({"vertexName": "Reducer 2"})),
        attempt("00_000000", [2, 3, 13]),
        attempt("00_000001", [2, 30, 50]),
        attempt("01_000000", [13, 14, 55]),
        entity("dag", &format!("_{number}"), "DAG_FINISHED", from + 56, json!({"endTime": at(from + 56)})),
    ]
}

const START: &str = "queuecast.tez.container-start=1s";
const STAGES: &str = "pause 2 <; run 10 20; run 5; pause 1";

fn session() -> Vec<Value> {
    let config = json!({
        "hive.tez.container.size": "-1", "mapreduce.map.memory.mb": "3072", "hive.server2.tez.sessions.per.default.queue": "1",
    });
    [opening(config), dag(1, 64), dag(2, 200)].concat()
}

#[test]
fn a_task_that_still_runs_lasts_until_the_history_ends() {
    let started =
        |task: &str, seconds| entity("attempt", &format!("_1_00_{task}_0"), "TASK_ATTEMPT_STARTED", seconds, json!({}));
    // The first map ran from 67 s to 77 s. The second starts at 70 s, and the last event is at 670 s.
    let last = entity("vertex", "_1_00", "VERTEX_PARALLELISM_UPDATED", 670, json!({}));
    let running = vec![started("000000", 68), started("000001", 70), last];
    let (apps, _) = read(&[("history.txt", lines(&[&opening(json!({})), &dag(1, 64)[..4], &running].concat(), "\n"))]);
    assert!(stages(&apps[0]).contains("; run 10 600;"), "{}", stages(&apps[0]));
}

#[test]
fn each_dag_is_a_query_of_its_session() {
    let (apps, messages) = read(&[("history.txt", lines(&session(), "\u{1}\n"))]);
    let [first, second] = &apps[..] else { panic!("{messages}") };
    assert_eq!([stages(first), stages(second)], [STAGES; 2]);
    assert!(messages.lines().count() == 1 && messages.contains("close after their last query"), "{messages}");
    assert_eq!((first.at, second.at), (Millis::ZERO, Millis::seconds(200)), "the first waited for the AM");
    assert_eq!(
        (second.session.as_deref(), second.query.as_deref()),
        (Some(APPLICATION), Some("dag_1700000000000_0007_2"))
    );
    assert_eq!((&*second.name, second.queue.as_deref(), second.user.as_deref()), ("sales", Some("bi"), Some("hive")));
    assert_eq!(second.recorded.as_ref().unwrap().turnaround, Some(Millis::seconds(56)));
    assert_eq!(
        (conf(second), second.stages[1].demand.memory_mb),
        (vec!["hive.tez.container.size=-1".into(), "mapreduce.map.memory.mb=3072".into(), START.into()], Some(3072))
    );
}

#[test]
fn the_timeline_servers_pages_give_the_same_in_any_order() {
    let page = |entities: &[Value]| {
        json!({"entities": entities}).to_string().replace("\"ts\"", "\"timestamp\"").replace("\"sales\"", "[\"sales\"]")
    };
    let entities = session();
    let (apps, _) = read(&[("a.json", page(&entities[6..])), ("b.json", page(&entities[..6]))]);
    let found: Vec<_> = apps.iter().map(|app| (app.name.clone(), stages(app))).collect();
    assert_eq!(found, [("sales".into(), STAGES.into()), ("sales".into(), STAGES.into())]);
}

#[test]
fn a_dag_outside_a_session_is_an_application() {
    let log = lines(&[opening(json!({"tez.am.mode.session": "false"})), dag(1, 64)].concat(), "\u{1}\n");
    let (apps, _) = read(&[("history.txt", log)]);
    assert_eq!((apps[0].session.as_deref(), stages(&apps[0]).as_str()), (None, STAGES));
    let recorded = apps[0].recorded.as_ref().unwrap();
    // The DAG ends at 120 s, and its AM then sleeps.
    assert_eq!((recorded.am_wait, recorded.turnaround), (Some(Millis::seconds(60)), Some(Millis::seconds(125))));
    assert!(conf(&apps[0]).contains(&"tez.am.sleep.time.before.exit.millis=5000".into()));
}

#[test]
fn an_attempts_counters_show_whether_its_vertex_named_hosts() {
    let mut entities = dag(1, 0);
    for (place, counter) in [(3, "RACK_LOCAL_TASKS"), (4, "CPU_MILLISECONDS"), (5, "CPU_MILLISECONDS")] {
        entities[place]["otherinfo"]["counters"] = json!({"counterGroups": [{"counters": [{"counterName": counter}]}]});
    }
    let replicas = |entities: &[Value]| {
        let (apps, _) = read(&[("history.txt", lines(entities, "\n"))]);
        [1, 2].map(|stage| apps[0].stages[stage].replicas)
    };
    assert_eq!([replicas(&entities), replicas(&dag(1, 0))], [[Some(3), Some(0)], [None, None]]);
}

#[test]
fn a_dag_in_llap_holds_no_container() {
    let plugin = json!({"servicePlugin": {"taskSchedulerName": "LLAP"}});
    let entities = [dag(1, 0), vec![entity("vertex", "_1_00", "VERTEX_FINISHED", 50, plugin)]].concat();
    let (apps, messages) = read(&[("history.txt", lines(&entities, "\u{1}\n"))]);
    assert!(stages(&apps[0]) == "pause 56" && messages.contains("LLAP"), "{messages}");
}

#[test]
fn a_session_lives_from_its_submission_to_the_end_that_the_resourcemanager_gives() {
    // Its one DAG runs from 500 s to 556 s, so it had outlasted Tez's default timeout of 300 s.
    let log = lines(&[opening(json!({})), dag(1, 500)].concat(), "\u{1}\n");
    let (apps, _) = read(&[("history.txt", log), ("apps.json", super::apps_page(60, 1000))]);
    let expected = [
        START,
        "tez.session.am.dag.submit.timeout.secs=-1",
        "queuecast.tez.session-opens-before=500s",
        "queuecast.tez.session-stays-after=444s",
    ];
    assert_eq!(conf(&apps[0]), expected);
    assert_eq!(apps[0].at, Millis::seconds(500), "the trace begins with the session");
}

#[test]
fn a_map_whose_output_was_lost_runs_once_and_the_reduce_does_not_keep_its_wait() {
    // The reduce ends at 119 s. The first map runs again until 117 s.
    let again = json!({"startTime": at(107), "endTime": at(117), "status": "SUCCEEDED"});
    let lost =
        json!({"startTime": at(67), "endTime": at(106), "status": "FAILED", "taskAttemptErrorEnum": "OUTPUT_LOST"});
    let more =
        [("_1_00_000000_1", again), ("_1_00_000000_0", lost)].map(|(id, info)| entity("attempt", id, "", 0, info));
    let (apps, _) = read(&[("history.txt", lines(&[dag(1, 64), more.into()].concat(), "\u{1}\n"))]);
    assert_eq!(stages(&apps[0]), "pause 2 <; run 10 20; run 2; pause 1");
}

#[test]
fn the_resourcemanager_gives_an_ams_start_before_its_history() {
    // It was launched 20 s before its history says. A replay gives it 2 s of those by itself.
    let log = lines(&[opening(json!({"tez.am.mode.session": "false"})), dag(1, 64)].concat(), "\u{1}\n");
    let (apps, _) = read(&[("history.txt", log), ("apps.json", super::apps_page(40, 125))]);
    assert_eq!(stages(&apps[0]), format!("pause 18; {STAGES}"));
}
