//! A secret in any kind of input reaches no output of any command.
//!
//! The secrets stand under names that do not look secret, since only what queuecast models may be carried.

use std::fs;
use std::path::Path;

use queuecast::trace::files_in;

use crate::collect::collect;
use crate::collect::mock::{LOG, Mock};
use crate::support::{Folder, project_path};

const SECRET: &str = "PLANTED";

const NODES: &str = r#"{"nodes":{"node":[{"id":"a","state":"RUNNING","healthReport":"PLANTED",
    "totalResource":{"memory":65536,"vCores":32}}]}}"#;
const QUEUES: &str = "root: {queues: {etl: {capacity: 100}}}";
const JOBS: &str = "name,queue,tasks,duration,recorded_turnaround,remark\nload,etl,2,10s,15s,PLANTED\n";

/// A file, and the option that takes it.
struct Input {
    option: &'static str,
    /// The first is the one to name. If it lies in a folder, that is named.
    files: Vec<(&'static str, String)>,
    is_valid: bool,
}

fn valid(option: &'static str, name: &'static str, text: impl Into<String>) -> Input {
    Input { option, files: vec![(name, text.into())], is_valid: true }
}

fn broken(option: &'static str, name: &'static str, text: impl Into<String>) -> Input {
    Input { is_valid: false, ..valid(option, name, text) }
}

fn xml(properties: &[(&str, &str)]) -> String {
    let property =
        |(name, value): &(&str, &str)| format!("<property><name>{name}</name><value>{value}</value></property>");
    format!("<configuration>{}</configuration>", properties.iter().map(property).collect::<String>())
}

/// One of the fuzzer's valid files, with `addition` put in after `mark`.
fn seed(name: &str, mark: &str, addition: &str) -> String {
    let text = fs::read_to_string(project_path(&format!("tests/fuzz/seeds/{name}"))).unwrap();
    assert!(text.contains(mark), "{name}");
    text.replace(mark, &format!("{mark}{addition}"))
}

fn settings() -> Vec<Input> {
    const LIST: (&str, &str) = ("yarn.scheduler.capacity.root.queues", "etl");
    const SHARE: (&str, &str) = ("yarn.scheduler.capacity.root.etl.capacity", "100");
    let queues = serde_json::json!({LIST.0: LIST.1, SHARE.0: SHARE.1});
    let site = xml(&[
        ("yarn.resourcemanager.zk-auth", SECRET),
        ("yarn.resourcemanager.zk-auth", "PLANTED again"),
        ("yarn.scheduler.minimum-allocation-bm", SECRET),
        ("yarn.nodemanager.admin-env", "A=${fs.s3a.key},${PLANTED}"),
    ]);
    let mut conf = valid("--queues", "conf/capacity-scheduler.xml", xml(&[LIST, SHARE, ("fs.s3a.key", SECRET)]));
    conf.files.extend([
        ("conf/yarn-site.xml", site.clone()),
        ("conf/core-site.xml", xml(&[("fs.s3a.key", SECRET)])),
        ("conf/mapred-site.xml", xml(&[("mapreduce.map.java.opts", "-Xmx800m -Dword=PLANTED")])),
        ("conf/tez-site.xml", xml(&[("tez.am.launch.env", SECRET)])),
        ("conf/hive-site.xml", xml(&[("javax.jdo.option.ConnectionURL", SECRET), ("hive.ldap.bind", SECRET)])),
        ("conf/spark-defaults.conf", "spark.executor.memory 2g\nspark.executorEnv.A PLANTED\n".into()),
        ("conf/hadoop-env.sh", "export A=PLANTED\n".into()),
        ("conf/accounts.csv", "ann,PLANTED,1\nbo,PLANTED,2\n".into()),
    ]);
    let ambari = serde_json::json!({"configurations": [
        {"capacity-scheduler": {"properties": queues}}, {"hive-site": {"properties": {"hive.a": SECRET}}}]});
    let emr = serde_json::json!([{"Classification": "capacity-scheduler", "Properties": queues},
        {"Classification": "spark-defaults", "Properties": {"spark.a": SECRET}}]);
    let cloudera = serde_json::json!({"cdhVersion": "7.1.9", "services": [{"serviceType": "YARN", "roleConfigGroups": [
        {"roleType": "RESOURCEMANAGER", "configs": [
            {"name": "resourcemanager_capacity_scheduler_configuration", "value": xml(&[LIST, SHARE])},
            {"name": "resourcemanager_config_safety_valve", "value": "<property><name>a</name><value>PLANTED</value></property>"},
            {"name": "resourcemanager_scheduler_word", "value": SECRET}]}]}]});
    let dataproc = format!(
        "config:\n  softwareConfig:\n    properties:\n      capacity-scheduler:{}: etl\n      \
         capacity-scheduler:{}: '100'\n      hive:hive.a: PLANTED\n",
        LIST.0, SHARE.0
    );
    let fair = "<allocations><!-- PLANTED --><queue name=\"etl\"><word>PLANTED</word></queue></allocations>";
    vec![
        conf,
        valid("--queues", "ambari.json", ambari.to_string()),
        valid("--queues", "emr.json", emr.to_string()),
        valid("--queues", "cloudera.json", cloudera.to_string()),
        valid("--queues", "dataproc.yaml", dataproc),
        valid("--queues", "fair-scheduler.xml", fair),
        valid("--site", "yarn-site.xml", site),
        valid(
            "--site",
            "page.json",
            r#"{"properties":[{"key":"yarn.acl.enable","value":"false"},{"key":"a.b","value":"PLANTED"}]}"#,
        ),
        valid("--site", "lines.txt", "yarn.acl.enable=false\nyarn.a=PLANTED\n"),
        valid("--site", "site.yaml", "{yarn.acl.enable: false, fs.s3a.key: PLANTED, spark.a: PLANTED}"),
        broken("--site", "cut.xml", "<configuration><property><name>a</name><value>a&PLANTED;</value></property>"),
        broken("--site", "tag.xml", "<configuration><property><name>a</name><value>a<PLANTED></value></property>"),
        broken("--site", "tag.yaml", "a.b: !!int PLANTED"),
        broken("--site", "rules.yaml", "{a.b: 'a:PLANTED', yarn.scheduler.capacity.queue-mappings: '${a.b}'}"),
        broken("--site", "token", "PLANTED\n"),
        broken("--site", "list.json", r#"{"properties": [{"key": "a", "value": "PLANTED"#),
        broken("--queues", "login.xml", "<html><a href=\"?token=PLANTED\">"),
    ]
}

fn records() -> Vec<Input> {
    let mut history =
        valid("--workload", "done/job_1774699200000_0007.jhist", seed("mapreduce/workload.jhist", "{}", ""));
    let conf = xml(&[("fs.s3a.key", SECRET), ("mapreduce.map.java.opts", "-Xmx800m -Dword=PLANTED")]);
    history.files.push(("done/job_1774699200000_0007_conf.xml", conf));
    let spark = r#""spark.hadoop.a":"PLANTED","spark.executor.extraJavaOptions":"-Dword=PLANTED","#;
    let tez = r#""hive.a":"PLANTED","hive.tez.java.opts":"-Xmx1g -Dword=PLANTED","#;
    let written =
        "apps: [{name: a, queue: etl, framework: spark, conf: {spark.a: PLANTED}, stages: [{tasks: 1, duration: 1s}]}]";
    vec![
        history,
        valid("--workload", "spark", seed("spark/workload.jsonl", r#""spark.master":"yarn","#, spark)),
        valid("--workload", "tez.txt", seed("tez/workload.txt", r#""config":{"#, tez)),
        valid(
            "--workload",
            "rumen.json",
            seed("mapreduce/workload.rumen.json", r#""jobProperties":{"#, r#""a":"PLANTED","#),
        ),
        valid(
            "--workload",
            "apps.json",
            seed("pages/workload.json", r#""user":"ann","#, r#""diagnostics":"PLANTED","applicationTags":"PLANTED","#),
        ),
        valid(
            "--workload",
            "rm.log",
            seed("logs/workload.log", "state=FINISHED,", "trackingUrl=PLANTED,") + "Caused by: PLANTED\n",
        ),
        valid("--workload", "written.yaml", written),
        broken("--workload", "accounts.csv", "ann,PLANTED,1\nbo,PLANTED,2\n"),
        broken("--workload", "text.json", r#"{"apps":{"app":"PLANTED"}}"#),
        broken("--workload", "reply.json", "HTTP/1.1 302 Found\r\nSet-Cookie: a=PLANTED\r\n"),
        broken("--cluster", "text.json", r#"{"nodes":{"node":["PLANTED"]}}"#),
    ]
}

/// Runs every command, with the input in place of the usual one, and gives each output that holds a secret.
fn leaks(input: &Input) -> Vec<String> {
    let folder = Folder::with(&[("nodes.json", NODES), ("queues.yaml", QUEUES), ("jobs.csv", JOBS)]);
    let name = input.files[0].0.split('/').next().unwrap();
    for (side, suffix) in [("a", ""), ("b", "2")] {
        for (file, text) in &input.files {
            folder.write(&format!("{side}/{file}"), text.replace(SECRET, &format!("{SECRET}{suffix}")));
        }
        let usual = [("--cluster", "nodes.json"), ("--queues", "queues.yaml"), ("--workload", "jobs.csv")];
        let sections = usual.into_iter().filter(|(option, _)| *option != input.option);
        let scenario: String = sections.map(|(option, file)| format!("{}: {file}\n", &option[2..])).collect();
        folder.write(&format!("{side}.yaml"), format!("{scenario}{}: {side}/{name}\n", &input.option[2..]));
    }
    let (own, other) = (format!("a/{name}"), format!("b/{name}"));
    let mut leaks = Vec::new();
    for command in [
        "run a.yaml --events --html out/run.html",
        "diff a.yaml b.yaml --html out/diff.html",
        &format!("diff a.yaml {} {other} --set seed=2 --format json", input.option),
        "check a.yaml",
        "explain a.yaml --queue etl",
        "sweep a.yaml --vary cluster.nodes=1,2 --html out/sweep.html",
        "plan a.yaml --vary cluster.nodes=1,2 --expect outcome==completed --runs 1",
        "drill a.yaml --lose 1 --every 1d --html out/drill.html",
        "tune a.yaml --expect outcome==completed --runs 1 --replays 3",
        "budget a.yaml --grow jobs=1% --months 1 --expect outcome==completed --runs 1 --error 0% --replays 1 --html out/budget.html",
        "backtest a.yaml",
        "export a.yaml",
        "migrate a.yaml --replays 0 --runs 1",
        &format!("import {own} nodes.json"),
    ] {
        let words: Vec<_> = command.split(' ').collect();
        let output = folder.run(&[&words[..], &["--out", &format!("out/{}", words[0])]].concat());
        if words[0] == "run" {
            assert_eq!(output.code == 0, input.is_valid, "{name}: {}", output.stderr);
        }
        let lines = output.stdout.lines().chain(output.stderr.lines()).filter(|line| line.contains(SECRET));
        leaks.extend(lines.map(|line| format!("{name}: {command}: {line}")));
    }
    let is_leak = |file: &Path| fs::read_to_string(file).unwrap().contains(SECRET);
    let files = files_in(&folder.path("out")).into_iter().filter(|file| is_leak(file));
    leaks.extend(files.map(|file| format!("{name}: {}", file.display())));
    leaks
}

#[test]
fn no_secret_in_any_input_reaches_any_output() {
    let leaks: Vec<_> = settings().iter().chain(&records()).flat_map(leaks).collect();
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
}

#[test]
fn no_secret_in_any_reply_is_collected() {
    let (folder, mock) = (Folder::with(&[]), Mock::whole());
    let property = "<property><name>fs.s3a.key</name><value>PLANTED</value></property>\
        <property><name>yarn.app.mapreduce.am.command-opts</name><value>-Dword=PLANTED</value></property>";
    let job =
        r#"{"name":"fs.s3a.key","value":"PLANTED"},{"name":"mapreduce.map.java.opts","value":"-Xmx1g -Da=PLANTED"},"#;
    let log = &format!("logs/{LOG}");
    for (page, mark, addition) in [
        ("conf", "<configuration>", property),
        ("info", r#""rmStateStoreName":""#, SECRET),
        ("nodes", r#""healthReport":""#, SECRET),
        ("scheduler", r#""health":{"#, r#""note":"PLANTED","#),
        ("apps", r#""diagnostics":""#, SECRET),
        ("apps", r#""applicationTags":""#, SECRET),
        ("apps-running", r#""trackingUrl":""#, SECRET),
        ("containers-0002", r#""logUrl":""#, SECRET),
        (log, "diagnostics=", r"a\,name=PLANTED"),
        (log, "TARGET=ClientRMService", "\tCALLERCONTEXT=PLANTED"),
        (log, "Storing application with id ", SECRET),
        ("job", r#""diagnostics":""#, SECRET),
        ("job-conf", r#""property":["#, job),
        ("spark-events", r#""Spark Properties":{"#, r#""spark.hadoop.a":"PLANTED","#),
        ("spark-events", r#""Hadoop Properties":{"#, r#""a":"PLANTED","#),
        ("spark-events", r#""Details":""#, SECRET),
        ("spark-events", r#""Stage Info":{"#, r#""Failure Reason":"PLANTED","#),
    ] {
        let text = String::from_utf8(mock.get().pages[page].clone()).unwrap();
        assert!(text.contains(mark), "{page}: {mark}");
        mock.get().pages.insert(page.into(), text.replace(mark, &format!("{mark}{addition}")).into());
    }
    for apps in ["apps-running", "apps"].map(|page| mock.get().pages[page].clone()) {
        mock.get().pages.insert("apps".into(), apps);
        let histories = ["--history", &mock.url, "--history", &format!("{}/spark", mock.url)];
        let output = collect(&folder, &[&[&*mock.url, "--html", "prod/page.html"], &histories[..]].concat()).exits(0);
        assert!(!output.stdout.contains(SECRET) && !output.stderr.contains(SECRET));
        for file in files_in(&folder.path("prod")) {
            let text = std::io::read_to_string(queuecast::input::open_bytes(&file).unwrap()).unwrap();
            assert!(!text.contains(SECRET), "{}", file.display());
        }
    }
    assert!(files_in(&folder.path("prod/collected/workload")).len() >= 6);
}
