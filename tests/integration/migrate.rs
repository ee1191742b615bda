//! `migrate`, against figures worked out by hand. `tests/hadoop/migration` holds it to Hadoop's own ResourceManager.

use std::collections::BTreeMap;

use crate::reports::has;
use crate::support::{Folder, project_path, row};

/// 100 GB and 100 vcores.
const CLUSTER: &str = "cluster: {nodes: {count: 4, memory: 25GB, vcores: 25}}";

fn fair(queues: &str, rest: &str) -> Folder {
    Folder::with(&[("s.yaml", &format!("{CLUSTER}\nqueues: {{scheduler: fair, {queues}}}\n{rest}"))])
}

/// The keys of both new files, without the scheduler's prefix.
#[track_caller]
fn migrate(folder: &Folder, options: &[&str]) -> BTreeMap<String, String> {
    folder.run(&[&["migrate", "s.yaml", "--out=new", "--runs=1"], options].concat()).exits(0);
    let text = folder.read("new/capacity-scheduler.xml") + &folder.read("new/yarn-site.xml");
    let pair = |property: &str| {
        let (name, rest) = property.split_once("</name>")?;
        let value = rest.split_once("<value>")?.1.split_once("</value>")?.0;
        Some((name.trim_start_matches("yarn.scheduler.capacity.").into(), value.into()))
    };
    text.split("<name>").filter_map(pair).collect()
}

fn fidelity(folder: &Folder, from: &str) -> String {
    let rows = folder.rows("new/conversion.csv");
    rows.iter().find(|row| row["from"].starts_with(from)).unwrap_or_else(|| panic!("{from}: {rows:?}"))["fidelity"]
        .clone()
}

#[test]
fn a_weight_stays_unless_a_minimum_needs_more() {
    // a has its 50 GB, and b and c share the other 50 as 3 to 1, so a unit of weight is worth 12.5 GB.
    let folder = fair(
        "root: {queues: {a: {minResources: '51200 mb, 1 vcores'}, b: {weight: 3, minResources: '1024 mb, 1 vcores'}, c: {}}}",
        "",
    );
    has(&migrate(&folder, &[]), "root.a.capacity=4w root.b.capacity=3w root.c.capacity=1w root.c.user-limit-factor=-1");
    has(&migrate(&folder, &["--to=3.3"]), "root.a.capacity=50 root.b.capacity=37.5 root.c.capacity=12.5");
    assert!(folder.read("new/verdict.csv").contains("Converted for Hadoop 3.3.6"));
}

#[test]
fn every_maximum_is_kept_on_every_release() {
    let queues = "root: {queues: {
        a: {maxResources: 50%, queues: {aa: {maxResources: 25%}, ab: {maxResources: 80%}}},
        b: {maxResources: '30720 mb, 30 vcores', queues: {ba: {maxResources: 10%}, bb: {maxResources: '99999 mb, 99 vcores'}}}}}";
    let folder = fair(queues, "");
    for release in ["2.10", "3.1", "3.3", "3.4", "3.5"] {
        migrate(&folder, &["--to", release]);
        folder.run(&["check", "new/scenario.yaml", "--out=check"]).exits(0);
        assert!(!folder.read("check/findings.csv").contains("not-in-release"), "{release}");
        let limits = folder.rows("check/limits.csv");
        for (queue, gigabytes) in [("a", 50), ("a.aa", 25), ("a.ab", 50), ("b", 30), ("b.ba", 10), ("b.bb", 30)] {
            let maximum: i64 = row(&limits, "queue", &format!("root.{queue}"))["maximum_mb"].parse().unwrap();
            assert!((maximum - gigabytes * 1024).abs() <= 1, "{release} {queue} {maximum}");
        }
    }
}

#[test]
fn a_maximum_on_root_holds_for_all_queues_together() {
    let workload = "workload: {apps: [
        {name: x, queue: a, stages: {tasks: 99, duration: 1m}}, {name: y, queue: root.b, stages: {tasks: 99, duration: 1m}}]}
expect: [root.a.rejected == 0, 'root.*.turnaround_mean <= A * 2']";
    let tree = "aclSubmitApps: user, aclAdministerApps: bo, maxRunningApps: 9, queues: {a: {}, b: {}}";
    for queues in [
        format!("queueMaxResourcesDefault: '40960 mb, 40 vcores', root: {{{tree}}}"),
        format!("root: {{maxResources: 40%, {tree}}}"),
    ] {
        let folder = fair(&format!("queueMaxAppsDefault: 1, {queues}"), workload);
        let keys = migrate(&folder, &["--replays=0"]);
        has(&keys, "root.queues=root root.root.queues=a,b root.max-parallel-apps=9");
        assert_eq!(keys["root.acl_submit_applications"], "user ");
        assert!(folder.read("new/verdict.csv").contains("to keep that maximum every path now begins with root.root"));
        assert!(folder.read("new/scenario.yaml").contains("root.root.a.rejected == 0"));
        let by_new_name = "{name: z, queue: root.root.b, user: bo, at: 1h, stages: {tasks: 0, duration: 1s}}";
        let alone = format!("extends: scenario.yaml\nadd-workload: {{apps: [{by_new_name}]}}\nexpect: [rejected == 0]");
        folder.write("new/alone.yaml", &alone);
        folder.run(&["run", "new/alone.yaml", "--out=run", "--replays=0"]).exits(0);
        let apps = folder.rows("run/apps.csv");
        assert!(apps.iter().map(|app| &app["queue"]).eq(["root.root.a", "root.root.b", "root.root.b"]), "{apps:?}");
        has(row(&folder.rows("run/capacity.csv"), "queue", "root"), "peak_used_mb=40960");

        assert!(folder.read("new/conversion.csv").contains("`--set root.maxResources=100%`"));
        has(&migrate(&folder, &["--set=root.maxResources=100%", "--replays=0"]), "root.queues=a,b");

        migrate(&folder, &["--to=3.3", "--replays=0"]);
        assert!(folder.read("new/conversion.csv").contains("lost,\"Hadoop 3.3.6 cannot cap root"));
    }
}

#[test]
fn a_trace_is_replayed_on_the_new_queues_and_stays_in_its_recorded_ones() {
    let by_user = "{name: primaryGroup, create: false}, {name: nestedUserQueue, rule: {name: default, queue: users}}";
    let trace = "name,at,user,queue,recorded_queue,tasks,duration
x,0s,ann,root.eng,root.eng,20,1m
y,1h,bo,root.users.bo,root.users.bo,1,1m";
    for rules in ["specified, primaryGroup", "primaryGroup", by_user] {
        for (cap, top) in [("100%", "root"), ("50%", "root.root")] {
            let tree = "queues: {eng: {maxResources: '11264 mb, 11 vcores'}, users: {type: parent}}";
            let queues = format!("root: {{maxResources: {cap}, {tree}}}, queuePlacementPolicy: [{rules}]");
            let folder = fair(&queues, "workload: day.csv");
            folder.write("day.csv", trace);
            migrate(&folder, &["--replays=2"]);
            assert!(folder.rows("new/moved.csv").is_empty(), "{cap} {rules}");
            // The maximum has room for the AM and at most ten tasks, so they take two minutes at least.
            let winners = folder.rows("new/winners.csv");
            let seconds = &row(&winners, "queue", &format!("{top}.eng"))["b_turnaround_mean_s"];
            assert!(seconds.parse::<f64>().unwrap() > 120.0, "{cap} {rules}: {seconds}");
        }
    }
}

#[test]
fn paths_stay_if_the_maximum_on_root_holds_nobody_back() {
    let declared = "queuePlacementPolicy: [{name: specified, create: false}, reject]";
    for (cap, children, expected) in [
        ("50%", "a: {maxResources: 20%}, b: {maxResources: 30%}", "exact"),
        ("50%", "a: {}", "exact"),
        ("204800 mb, 200 vcores", "a: {}, b: {}", "approximate"),
    ] {
        let folder = fair(&format!("{declared}, root: {{maxResources: '{cap}', queues: {{{children}}}}}"), "");
        assert!(migrate(&folder, &[])["root.queues"].starts_with('a'), "{children}");
        assert_eq!(fidelity(&folder, "root.maxResources"), expected, "{children}");
    }
}

#[test]
fn limits_policies_acls_and_preemption_carry_over() {
    let queues = "preemption: true, userMaxAppsDefault: 7, user: {ann: {maxRunningApps: 2}}, root: {
        aclSubmitApps: ' ', aclAdministerApps: ops, queues: {
          a: {maxRunningApps: 3, maxAMShare: 0.25, schedulingPolicy: fifo, aclSubmitApps: 'ann eng', fairSharePreemptionTimeout: 30},
          b: {maxAMShare: -1, allowPreemptionFrom: false, maxContainerAllocation: '4096 mb, 9 vcores'}}}";
    let folder = fair(queues, "");
    let keys = migrate(&folder, &[]);
    has(&keys, "user.max-parallel-apps=7 user.ann.max-parallel-apps=2 root.a.max-parallel-apps=3");
    has(&keys, "root.a.ordering-policy=fifo root.b.ordering-policy=fair root.b.disable_preemption=true");
    has(&keys, "root.a.maximum-am-resource-percent=0.25 root.b.maximum-am-resource-percent=1");
    has(&keys, "root.b.maximum-allocation-mb=4096 root.b.maximum-allocation-vcores=4 yarn.acl.enable=true");
    has(&keys, "yarn.resourcemanager.monitor.capacity.preemption.max_wait_before_kill=45000");
    assert_eq!(["root", "root.a"].map(|queue| &keys[&format!("{queue}.acl_submit_applications")]), [" ", "ann eng"]);
    let fidelities = ["root.a.maxRunningApps", "root.a.maxAMShare", "root.b.fairSharePreemptionTimeout"];
    assert_eq!(fidelities.map(|from| fidelity(&folder, from)), ["exact", "approximate", "lost"]);
}

#[test]
fn a_heartbeat_without_a_limit_gets_that_of_a_full_node() {
    let folder = fair("assignmultiple: true, dynamic.max.assign: false", "");
    has(&migrate(&folder, &[]), "per-node-heartbeat.maximum-offswitch-assignments=25 root.queues=default");
}

#[test]
fn each_application_lands_where_it_did() {
    let tree =
        "root: {queues: {etl: {}, ops: {}, users: {type: parent, maxChildResources: 20%}, eng: {queues: {etl2: {}}}}}";
    let apps = ["default", "etl", "root.etl", "eng.etl2", "root.eng.new", "fresh"].map(|queue| {
        ["ann", "bo", "j.doe"]
            .map(|user| {
                format!("{{name: {user}-{queue}, user: {user}, queue: {queue}, stages: {{tasks: 0, duration: 1s}}}}")
            })
            .join(", ")
    });
    let workload =
        format!("workload: {{groups: {{ann: [eng], bo: [web, ops], j.doe: [ops]}}, apps: [{}]}}", apps.join(", "));
    let policies = [
        "specified, user",
        "{name: specified, create: false}, {name: nestedUserQueue, rule: {name: default, queue: users}}",
        "{name: specified, create: false}, secondaryGroupExistingQueue, {name: default, queue: spare}",
        "{name: nestedUserQueue, rule: {name: primaryGroup, create: false}}, specified, primaryGroup",
        "{name: primaryGroup, create: false}, {name: specified, create: false}, reject",
    ];
    for (rules, cap) in policies.iter().flat_map(|rules| ["", "queueMaxResourcesDefault: 50%,"].map(|cap| (rules, cap)))
    {
        let folder = fair(&format!("{cap} {tree}, queuePlacementPolicy: [{rules}]"), &workload);
        migrate(&folder, &["--replays=0"]);
        // One that the Fair Scheduler rejects may now go on to the next rule.
        let moved = folder.rows("new/moved.csv");
        assert!(moved.iter().all(|app| app["a_queue"].is_empty()), "{cap} {rules}: {moved:?}");
    }
    let folder = fair(tree, &workload.replace("eng.etl2", "root.eng.etl2").replace("etl2-", "x"));
    assert!(
        migrate(&folder, &["--to=3.3", "--replays=0"])["queue-mappings"]
            .starts_with("u:ann:ann,u:bo:bo,u:j.doe:j_dot_doe")
    );
    assert_eq!(fidelity(&folder, "queuePlacementPolicy"), "lost");
}

#[test]
fn a_replay_finds_that_a_lone_user_needs_more_ams() {
    // Alone on the cluster, a has all of it as its fair share, and so room for 50 AMs. Of its guarantee, half is 5.
    let workload = "workload: {apps: {name: x, queue: a, count: 20, stages: {tasks: 0, duration: 5m}}}";
    let folder = fair("root: {queues: {a: {}, b: {weight: 9}}}", workload);
    let slowdown = |options: &[&str]| {
        migrate(&folder, options);
        let winners = &folder.rows("new/winners.csv")[0];
        winners["b_turnaround_mean_s"].parse::<f64>().unwrap() / winners["a_turnaround_mean_s"].parse::<f64>().unwrap()
    };
    assert!(slowdown(&["--replays=0"]) > 2.0);
    assert!((slowdown(&[]) - 1.0).abs() < 0.05);
}

#[test]
fn the_new_scenario_stands_alone_and_replays_as_was_reported() {
    let site = "site: {db.password: MADEUP, spark.executor.memory: 3g, yarn.scheduler.increment-allocation-mb: 512}";
    let apps =
        "add-workload: {apps: {name: s, queue: a, type: SPARK, framework: spark, stages: {tasks: 9, duration: 20s}}}";
    let folder = fair("root: {queues: {a: {}}}", &format!("{site}\nworkload: day.csv\n{apps}"));
    folder.write("day.csv", "name,at,queue,tasks,memory,duration\nx,0s,a,200,1500,1m");
    has(&migrate(&folder, &["--set=cluster.nodes=2", "--html=page.html"]), "yarn.scheduler.minimum-allocation-mb=512");
    let scenario = folder.read("new/scenario.yaml");
    assert!(scenario.contains("../day.csv") && scenario.contains("3g") && !scenario.contains("MADEUP"), "{scenario}");
    std::fs::remove_file(folder.path("s.yaml")).unwrap();
    folder.run(&["run", "new/scenario.yaml", "--out=run"]).exits(0);
    let replayed = &row(&folder.rows("run/latency.csv"), "queue", "root.a")["turnaround_mean_s"].clone();
    assert_eq!(&folder.rows("new/winners.csv")[0]["b_turnaround_mean_s"], replayed);
    assert!(folder.read("page.html").contains("Converted for Hadoop 3.4.2"));
}

#[test]
fn what_cannot_be_converted_is_refused_and_nothing_is_written() {
    let capped = "<allocations><queue name='a'><maxResources>4096 mb, 2 vcores</maxResources></queue></allocations>";
    let folder = Folder::with(&[("q.xml", capped), ("taken/yarn-site.xml", "<configuration/>")]);
    for (arguments, expected) in [
        (&["--queues=q.xml", "--to=3.3", "--out=new"][..], "give the nodes with --cluster"),
        (&[&project_path("scenarios/starter.yaml"), "--out=new"], "are the Capacity Scheduler's already"),
        (&["--queues=q.xml", "--out=taken"], "nothing was written"),
    ] {
        assert!(folder.run(&[&["migrate"], arguments].concat()).exits(2).stderr.contains(expected), "{expected}");
        assert!(["new", "taken"].iter().all(|out| !folder.path(out).join("capacity-scheduler.xml").exists()));
    }
    folder.run(&["migrate", "--queues=q.xml", "--out=new"]).exits(0);
    assert!(folder.read("new/capacity-scheduler.xml").contains("[memory=4096,vcores=2]"));
}
