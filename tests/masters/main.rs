//! Each framework's rules, as timelines worked out by hand. The AM's first heartbeat is at 0, a request is granted
//! as soon as there is room, and the AM hears of that at its next heartbeat.

mod locality;
mod lost_nodes;
mod mapreduce;
mod mixed;
mod service;
mod spark;
mod tez;

use std::collections::BTreeSet;

use queuecast::base::{Millis, NodeId};
use queuecast::model::Scenario;
use queuecast::scenario::{Draft, Sources};
use queuecast::sim::master::{LostNode, Next, Note, Sleep, UncontendedRun, create, unhindered_turnaround};
use queuecast::sim::state::End;

/// Something that happens to the application at a whole second, before any heartbeat of that millisecond.
#[derive(Clone, Copy)]
enum Action {
    /// So many MB are free.
    Room(i64),
    /// Preempts a container, by its number from 0.
    Kill(u32),
    /// Nothing more is granted, whatever the headroom says.
    Freeze,
    /// The next attempt's first heartbeat comes 4 s later.
    LoseMaster,
    /// Takes node 0, which has the containers with even numbers. The AM notices so many seconds later.
    LoseNode(i64),
}

#[derive(Debug, Default, PartialEq)]
struct Record {
    lines: Vec<String>,
    notes: Vec<Note>,
    started: BTreeSet<u32>,
    released: Vec<u32>,
}

const NO_SLEEP: &str = "site: {tez.am.sleep.time.before.exit.millis: 0}";

/// A scenario of one application, given as the inside of a YAML map. Containers start at once, or in 2 s under
/// `slow:`, and Tez does not sleep before it exits.
fn scenario(app: &str) -> Scenario {
    let (start, app) = app.strip_prefix("slow:").map_or(("0s", app), |app| ("2s", app));
    let rest = format!("timing: {{container-start: {start}}}\n{NO_SLEEP}\nworkload: {{apps: [{{name: app, {app}}}]}}");
    load(&format!("cluster: {{nodes: [{{memory: 8GB, vcores: 8}}]}}\n{rest}"))
}

fn load(yaml: &str) -> Scenario {
    let file = tempfile::Builder::new().suffix(".yaml").tempfile().unwrap();
    std::fs::write(&file, yaml).unwrap();
    let sources = Sources { scenario: Some(file.path().into()), ..Sources::default() };
    Draft::load(&sources).and_then(|draft| draft.validate()).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

/// Compares what the AM does with a timeline, and checks that running the skipped heartbeats changes nothing.
#[track_caller]
fn check(app: &str, actions: &[(i64, Action)], timeline: &str) -> Record {
    let record = run(app, actions);
    assert_eq!(record.lines.join("; "), timeline);
    record
}

#[track_caller]
fn run(app: &str, actions: &[(i64, Action)]) -> Record {
    let scenario = scenario(app);
    let record = play(&scenario, actions, true);
    assert_eq!(record, play(&scenario, actions, false));
    record
}

fn play(scenario: &Scenario, actions: &[(i64, Action)], skips: bool) -> Record {
    let mut run = UncontendedRun::new(create(&scenario.workload.apps[queuecast::base::SpecId(0)], scenario.timing));
    run.nodes = 2;
    let (mut record, mut actions) = (Record::default(), actions.iter().peekable());
    let (mut next, mut sleep, mut is_frozen) = (Millis::ZERO, None::<Sleep>, false);
    loop {
        while let Some(&(second, action)) = actions.next_if(|&&(second, _)| Millis::seconds(second) <= next) {
            let time = Millis::seconds(second);
            match action {
                Action::Room(room) => run.room = room,
                Action::Kill(number) => run.end(number, End::Preempt, time),
                Action::LoseNode(silence) => {
                    let noticed = (silence > 0).then_some(time + Millis::seconds(silence));
                    record
                        .started
                        .iter()
                        .filter(|&number| number % 2 == 0)
                        .for_each(|&number| run.end(number, End::Lose, time));
                    run.response.ended.iter_mut().for_each(|ended| ended.noticed = noticed);
                    run.response.lost_nodes.push(LostNode { node: NodeId(0), noticed });
                }
                Action::Freeze => is_frozen = true,
                Action::LoseMaster => {
                    run.master.lose_attempt(time, &mut run.request);
                    run = UncontendedRun::new(run.master);
                    record.started.clear();
                    (next, sleep) = (time + Millis::seconds(4), None);
                }
            }
            next = sleep.map_or(next, |sleep| next.min(run.wake_time(Sleep { until: Some(time), ..sleep })));
        }
        if next == Millis::NEVER {
            record.lines.push("asleep".into());
            return record;
        }
        let outcome = run.heartbeat(next);
        record.add(&run, &outcome);
        if !is_frozen {
            run.grant();
        }
        let Next::Sleep(asked) = outcome else { return record };
        sleep = Some(asked);
        next = run.wake_time(asked);
        if !skips && (next != Millis::NEVER || actions.peek().is_some()) {
            next = run.wake_time(Sleep { until: Some(Millis::ZERO), ..asked });
        }
    }
}

impl Record {
    fn add(&mut self, run: &UncontendedRun, outcome: &Next) {
        let request = &run.request;
        let starts = request.starts.iter().filter(|start| self.started.insert(start.lease.number)).count();
        let counts =
            [("start", starts), ("release", request.releases.len())].into_iter().filter(|&(_, count)| count > 0);
        let mut words: Vec<_> = counts.map(|(verb, count)| format!("{verb} {count}")).collect();
        words.extend(request.requests.iter().map(|request| format!("ask {}@{}", request.count, request.priority)));
        match outcome {
            Next::Sleep(_) => {}
            Next::Finish => words = vec!["finish".into()],
            Next::Fail(reason) => words = vec![reason.clone()],
        }
        if !words.is_empty() {
            self.lines.push(format!("{} {}", run.response.now.as_seconds(), words.join(", ")));
        }
        self.notes.extend(request.notes.iter().cloned());
        self.released.extend(request.releases.iter().map(|lease| lease.number));
    }

    fn idle_seconds(&self) -> f64 {
        let spells = self.notes.iter().filter_map(|note| match *note {
            Note::Idle { from, to, .. } => Some(to - from),
            _ => None,
        });
        spells.sum::<Millis>().as_seconds()
    }
}

#[test]
fn unhindered_turnaround_is_the_start_of_the_am_and_its_own_pace() {
    for (app, millis) in [
        // A heartbeat to collect the maps, and the reduce works once they have ended.
        ("framework: mapreduce, stages: [{tasks: 9, duration: [10s, 20s]}, {tasks: 1, duration: 5s}]", 30_000),
        ("framework: tez, stages: [{tasks: 9, duration: 10s}, {tasks: 9, duration: 5s}]", 20_000),
        // Two executors of one slot, however much room there is.
        ("framework: spark, stages: [{tasks: 6, duration: 10s}]", 34_200),
        ("framework: service, stages: [{tasks: 3, duration: 1m}]", 64_000),
        ("session: hive, stages: [{tasks: 9, duration: 10s}]", 10_001),
        ("framework: service, stages: [{tasks: 3}]", i64::MAX),
    ] {
        let scenario = scenario(app);
        assert_eq!(unhindered_turnaround(scenario.workload.apps.first().unwrap(), scenario.timing).0, millis, "{app}");
    }
}

#[test]
fn each_framework_has_delays_of_its_own_unless_the_scenario_or_the_application_gives_them() {
    // The AM starts in 4 s and collects its container a heartbeat later, which in Spark is 0.2 s.
    for (timing, app, millis) in [
        ("", "framework: staged", 15_000),
        ("", "framework: mapreduce", 20_000),
        ("", "framework: spark", 18_200),
        ("", "framework: tez", 23_000),
        ("container-start: 1s", "framework: mapreduce", 16_000),
        ("container-start: 1s", "framework: tez, conf: {queuecast.tez.container-start: 7s}", 27_000),
        ("", "framework: tez, conf: {tez.am.sleep.time.before.exit.millis: 0}", 18_000),
    ] {
        let workload = format!("workload: {{apps: [{{name: app, {app}, stages: [{{tasks: 1, duration: 10s}}]}}]}}");
        let scenario = load(&format!("cluster: {{nodes: [{{memory: 8GB}}]}}\ntiming: {{{timing}}}\n{workload}"));
        assert_eq!(unhindered_turnaround(scenario.workload.apps.first().unwrap(), scenario.timing).0, millis, "{app}");
    }
}
