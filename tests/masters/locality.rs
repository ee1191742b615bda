//! The hosts that each AM names. Nodes 0 to 2 hold all the data, so a task with three replicas prefers each of them.
//! Node 3 is on their rack, and node 4 on another.

use std::collections::BTreeMap;
use std::sync::Arc;

use queuecast::base::{AppId, ContainerId, Millis, NodeId, Resources, SpecId};
use queuecast::model::{Block, Location, Topology};
use queuecast::sim::master::{AllocateRequest, AllocateResponse, Ended, Granted, Master, Note, create};
use queuecast::sim::state::{End, Lease};

const CLUSTER: &str = "cluster:
  nodes:
    - {name: data, count: 3, racks: [/a]}
    - {name: near, count: 0, racks: [/a], autoscale: {minimum: 0, maximum: 1}}
    - {name: far, count: 0, racks: [/b], autoscale: {minimum: 0, maximum: 1}}
timing: {container-start: 0s}";
const NEAR: u32 = 3;
const FAR: u32 = 4;

struct Am {
    master: Box<dyn Master>,
    response: AllocateResponse,
    request: AllocateRequest,
    /// The tag of each container that it has started, by number.
    tags: BTreeMap<u32, u32>,
    granted: u32,
}

impl Am {
    fn of(app: &str) -> Self {
        let scenario = super::load(&format!("{CLUSTER}\nworkload: {{apps: [{{name: app, {app}}}]}}"));
        let topology = Arc::new(Topology::new(&scenario.cluster));
        Self {
            master: create(&scenario.workload.apps[SpecId(0)], scenario.timing),
            response: AllocateResponse { topology, scheduled_types: 1, ..AllocateResponse::default() },
            request: AllocateRequest::default(),
            tags: BTreeMap::new(),
            granted: 0,
        }
    }

    fn grant(&mut self, priority: i32, nodes: &[u32]) -> &mut Self {
        for &node in nodes {
            let (lease, size) = (lease(self.granted), Resources::new(2048, 1));
            self.response.granted.push(Granted { lease, priority, node: NodeId(node), size });
            self.granted += 1;
        }
        self
    }

    fn end(&mut self, number: u32, end: End, second: i64) -> &mut Self {
        let ended =
            Ended { lease: lease(number), tag: self.tags[&number], end, time: Millis::seconds(second), noticed: None };
        self.response.ended.push(ended);
        self
    }

    /// What it asks for, such as `20: *=4 n0=4 r0=4` for a priority, any node, a node and a rack.
    fn heartbeat(&mut self, second: i64) -> String {
        (self.response.now, self.request) = (Millis::seconds(second), AllocateRequest::default());
        self.master.heartbeat(&self.response, &mut self.request);
        self.response.granted.clear();
        self.response.ended.clear();
        self.tags.extend(self.request.starts.iter().map(|start| (start.lease.number, start.tag)));
        let mut priorities = BTreeMap::<_, BTreeMap<_, _>>::new();
        for request in &self.request.requests {
            priorities.entry(request.priority).or_default().insert("*".to_string(), request.count);
        }
        for request in &self.request.local_requests {
            let name = match request.location {
                Location::Host(node) => format!("n{}", node.0),
                Location::Rack(rack) => format!("r{}", rack.0),
            };
            priorities.entry(request.priority).or_default().insert(name, request.count);
        }
        let line = |(priority, counts): (i32, BTreeMap<String, u32>)| {
            format!("{priority}:{}", counts.iter().map(|(name, count)| format!(" {name}={count}")).collect::<String>())
        };
        priorities.into_iter().map(line).collect::<Vec<_>>().join("; ")
    }

    fn idle_spells(&self) -> Vec<(u32, i64)> {
        let spell = |note: &Note| {
            if let Note::Idle { node, from, to, .. } = *note { Some((node.0, (to - from).0)) } else { None }
        };
        self.request.notes.iter().filter_map(spell).collect()
    }
}

fn lease(number: u32) -> Lease {
    Lease { app: AppId(0), number, container: ContainerId(number) }
}

fn everywhere(priority: i32, any: u32, count: u32) -> String {
    format!("{priority}: *={any} n0={count} n1={count} n2={count} r0={count}")
}

const JOB: &str = "framework: mapreduce, stages: [{tasks: 4, duration: 10s}, {tasks: 1, duration: 5s}]";

#[test]
fn maps_name_their_hosts_and_reduces_do_not() {
    let mut am = Am::of(JOB);
    assert_eq!(am.heartbeat(0), everywhere(20, 4, 4));
    assert_eq!(am.grant(20, &[FAR]).heartbeat(1), everywhere(20, 3, 3));
    assert_eq!(am.grant(20, &[0, 1, NEAR]).heartbeat(2), "20: *=0");
    assert_eq!(am.end(0, End::Finish, 11).heartbeat(11), "10: *=1");
}

#[test]
fn a_killed_map_names_its_hosts_again_and_so_does_a_new_attempt() {
    let mut am = Am::of(JOB);
    am.heartbeat(0);
    assert_eq!(am.grant(20, &[0, 1]).heartbeat(1), everywhere(20, 2, 2));
    assert_eq!(am.end(0, End::Preempt, 2).heartbeat(2), everywhere(20, 3, 3));
    am.master.lose_attempt(Millis::seconds(3), &mut am.request);
    assert_eq!(am.heartbeat(7), everywhere(20, 4, 4));
}

#[test]
fn a_running_limit_caps_only_the_count_for_any_node() {
    let mut am = Am::of(&format!("{JOB}, conf: {{mapreduce.job.running.map.limit: 2}}"));
    assert_eq!(am.heartbeat(0), everywhere(20, 2, 4));
}

#[test]
fn a_stage_without_replicas_names_no_host() {
    assert_eq!(Am::of(&JOB.replace("tasks: 4", "tasks: 4, replicas: 0")).heartbeat(0), "20: *=4");
}

#[test]
fn the_container_on_a_tasks_host_gets_it_although_another_was_granted_first() {
    let mut am = Am::of("framework: mapreduce, stages: [{tasks: 2, replicas: 1, duration: [10s, 20s]}]");
    let mut hosts = Vec::new();
    am.response.topology.place(Block { app: AppId(0), stage: 0, task: 0 }, 1, &mut hosts);
    am.heartbeat(0);
    am.grant(20, &[FAR, hosts[0].0]).heartbeat(1);
    let ends: Vec<_> = am.request.starts.iter().map(|start| (start.lease.number, start.ends.0)).collect();
    assert_eq!(ends, [(1, 11_000), (0, 21_000)]);
}

#[test]
fn only_the_vertices_that_read_input_name_hosts() {
    let conf = "tez.shuffle-vertex-manager.min-src-fraction: 0, tez.shuffle-vertex-manager.max-src-fraction: 0";
    let stages =
        "{tasks: 4, duration: 10s}, {inputs: [], tasks: 2, duration: 10s}, {inputs: [1, 2], tasks: 1, duration: 5s}";
    let asked = Am::of(&format!("framework: tez, conf: {{{conf}}}, stages: [{stages}]")).heartbeat(0);
    assert_eq!(asked, format!("{}; {}; 3: *=1", everywhere(1, 4, 4), everywhere(2, 2, 2)));
}

#[test]
fn a_tez_task_that_runs_again_names_no_host() {
    let mut am = Am::of("framework: tez, stages: [{tasks: 3, duration: 10s}]");
    am.heartbeat(0);
    assert_eq!(am.grant(1, &[0]).heartbeat(1), everywhere(1, 2, 2));
    assert_eq!(am.end(0, End::Preempt, 2).heartbeat(2), "1: *=3");
}

#[test]
fn a_freed_tez_container_looks_on_its_host_then_its_rack_and_then_goes_back() {
    // The three first tasks end at 11 s. One that goes back is idle until the heartbeat at 12 s.
    for (conf, waiting, idle, released) in [
        ("tez.am.container.reuse.enabled: true", 4, vec![(NEAR, 250), (FAR, 1000)], 1),
        ("tez.am.container.reuse.non-local-fallback.enabled: true", 3, vec![(NEAR, 250), (FAR, 500)], 0),
        ("tez.am.container.reuse.rack-fallback.enabled: false", 5, vec![(NEAR, 1000), (FAR, 1000)], 2),
        ("tez.am.container.reuse.locality.delay-allocation-millis: 0", 4, vec![(FAR, 1000)], 1),
    ] {
        let mut am = Am::of(&format!("framework: tez, conf: {{{conf}}}, stages: [{{tasks: 9, duration: 10s}}]"));
        am.heartbeat(0);
        am.grant(1, &[0, NEAR, FAR]).heartbeat(1);
        assert_eq!(am.heartbeat(12), everywhere(1, waiting, waiting), "{conf}");
        assert_eq!((am.idle_spells(), am.request.releases.len()), (idle, released), "{conf}");
    }
}

const DYNAMIC: &str = "framework: spark, conf: {spark.dynamicAllocation.enabled: true}";

#[test]
fn fixed_executors_name_no_host() {
    assert_eq!(Am::of("framework: spark, stages: [{tasks: 12, duration: 1m}]").heartbeat(0), "1: *=2");
}

#[test]
fn dynamic_allocation_names_hosts_for_as_many_executors_as_the_located_tasks_fill() {
    // Three tasks fill an executor on each host, and the other twenty prefer none.
    let stages = "{tasks: 3, duration: 1m}, {inputs: [], tasks: 20, replicas: 0, duration: 1m}";
    let mut am = Am::of(&format!("{DYNAMIC}, stages: [{stages}]"));
    let asked = [0, 1, 2, 3].map(|second| am.heartbeat(second));
    assert_eq!(asked, [String::new(), everywhere(1, 1, 1), everywhere(1, 3, 3), everywhere(1, 7, 3)]);
    // The oldest requests are met first, and with them go the hosts.
    am.grant(1, &[0, 1, 2]);
    assert_eq!(am.heartbeat(3), everywhere(1, 4, 0));
}

#[test]
fn a_host_that_has_its_share_of_executors_is_not_named_again() {
    let mut am = Am::of(&format!("{DYNAMIC}, stages: [{{tasks: 3, duration: 1m}}]"));
    am.heartbeat(0);
    am.heartbeat(1);
    assert_eq!(am.grant(1, &[0]).heartbeat(2), "1: *=2 n0=0 n1=2 n2=2 r0=2");
}
