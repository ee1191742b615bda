//! Output files are whole or absent, and never take the place of an input or of what somebody else wrote.

use std::fs;

use crate::output::folder;
use crate::support::Folder;

fn names_in(folder: &Folder, name: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(name)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_failed_run_leaves_earlier_files_whole_and_nothing_else() {
    let folder = folder("x");
    folder.write("out/summary.csv", "earlier");
    fs::create_dir(folder.path("out/events.csv")).unwrap();
    assert!(folder.run(&["run", "s.yaml", "--out", "out", "--events"]).exits(2).stderr.contains("events.csv"));
    assert_eq!((folder.read("out/summary.csv").as_str(), names_in(&folder, "out").len()), ("earlier", 2));
}

#[test]
fn an_output_never_replaces_an_input() {
    let folder = folder("x");
    let text = folder.read("s.yaml");
    folder.write("out/apps.csv", &text);
    assert!(folder.run(&["run", "out/apps.csv", "--out", "out/../out"]).exits(2).stderr.contains("is an input"));
    assert_eq!((folder.read("out/apps.csv"), names_in(&folder, "out").len()), (text, 1));
}

#[test]
fn a_file_that_queuecast_did_not_write_is_never_replaced() {
    for (name, command) in [
        ("out/summary.csv", &["run", "s.yaml", "--out", "out"][..]),
        ("out/yarn-site.xml", &["export", "s.yaml", "--out", "out"]),
        ("out/capacity-scheduler.xml", &["export", "s.yaml", "--out", "out"]),
        ("out/index.html", &["run", "s.yaml", "--html", "out/index.html"]),
    ] {
        let folder = folder("x");
        folder.write(name, "mine");
        assert!(folder.run(command).exits(2).stderr.contains(name));
        assert_eq!((folder.read(name).as_str(), names_in(&folder, "out").len()), ("mine", 1));

        fs::remove_file(folder.path(name)).unwrap();
        folder.run(command).exits(0);
        folder.run(&[command, &["--set", "root.a.user-limit-factor=3"]].concat()).exits(0);
    }
}

#[test]
fn an_exported_file_that_has_been_edited_stays() {
    let folder = folder("x");
    folder.run(&["export", "s.yaml", "--out", "out"]).exits(0);
    let merged = folder.read("out/yarn-site.xml") + "<!-- and the cluster's own -->";
    folder.write("out/yarn-site.xml", &merged);
    folder.run(&["export", "s.yaml", "--out", "out"]).exits(2);
    assert_eq!(folder.read("out/yarn-site.xml"), merged);
}

#[test]
fn a_folder_holds_the_tables_of_one_run_and_others_are_named() {
    let folder = folder("x");
    folder.run(&["run", "s.yaml", "--out", "out", "--events"]).exits(0);
    assert_eq!(folder.run(&["run", "s.yaml", "--out", "out", "--by", "user"]).exits(0).stderr, "");
    assert!(!folder.path("out/events.csv").exists());

    let said = folder.run(&["diff", "s.yaml", "--set", "cluster.nodes=9", "--out", "out"]).exits(0).stderr;
    assert!(said.contains("not from this command") && said.contains("out/latency.csv"), "{said}");
    assert!(folder.path("out/latency.csv").exists());
}

#[test]
fn tables_that_were_copied_without_the_record_are_known_by_their_headers() {
    let folder = folder("x");
    folder.run(&["run", "s.yaml", "--out", "out"]).exits(0);
    fs::remove_file(folder.path("out/.queuecast")).unwrap();
    let header = folder.read("out/expectations.csv");
    folder.write("out/expectations.csv", header.rsplit_once(',').unwrap().0);
    folder.run(&["run", "s.yaml", "--set", "cluster.nodes=9", "--out", "out"]).exits(0);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = folder("x");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_queuecast"));
    let output =
        command.arg("run").arg(folder.path("s.yaml")).args(["--format", "csv"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn nor_one_that_is_reached_only_through_another() {
    let folder = folder("x");
    let including = |href| {
        format!(
            r#"<configuration xmlns:xi="http://www.w3.org/2001/XInclude"><xi:include href="{href}"/></configuration>"#
        )
    };
    folder.write("outer.xml", including("out/yarn-site.xml"));
    folder.write("out/yarn-site.xml", including("../inner.xml"));
    folder.write("inner.xml", "<configuration><property><name>a</name><value>1</value></property></configuration>");
    folder.write("out/sweep.csv", "name,queue,at,tasks,duration\nx,a,0,1,10\n");
    folder.write("out/findings.csv", "<configuration><broken");
    folder.write("one.yaml", "apps: [{name: x, queue: a, stages: [{tasks: 1, duration: 1s}]}]");
    folder.write("other.yaml", "trace: out/sweep.csv");
    for command in [
        &["export", "s.yaml", "--site", "outer.xml"][..],
        &["sweep", "s.yaml", "--vary", "workload=one.yaml,other.yaml"],
        &["check", "--queues", "out/findings.csv"],
    ] {
        let errors = folder.run(&[command, &["--out", "out"]].concat()).exits(2).stderr;
        assert!(errors.contains("is an input"), "{errors}");
        assert_eq!(names_in(&folder, "out").len(), 3);
    }
}

#[cfg(target_os = "linux")]
mod signals {
    use std::process::{Child, Command, Stdio};

    use super::*;
    use crate::support::project_path;

    /// Runs the program in a shell, after a command that changes its surroundings.
    fn start(folder: &Folder, preparation: &str, scenario: &str) -> Child {
        let script = format!(r#"{preparation}; exec "$0" run "$1" --out out --events"#);
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_queuecast"), scenario]).current_dir(folder.path(""));
        shell.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    }

    #[test]
    fn a_limit_on_file_size_is_an_error_that_leaves_nothing() {
        let folder = folder("x");
        let output = start(&folder, "ulimit -f 1", "s.yaml").wait_with_output().unwrap();
        assert_eq!((output.status.code(), names_in(&folder, "out").len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).starts_with("error: cannot write out/"));
    }

    #[test]
    fn ctrl_c_leaves_nothing() {
        let folder = folder("x");
        let mut child = start(&folder, "mkdir out", &project_path("scenarios/mixed-day.yaml"));
        while !folder.path("out").exists() || names_in(&folder, "out").is_empty() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len(), names_in(&folder, "out").len()), (Some(130), 0, 0));
    }
}

#[test]
fn a_trace_is_found_however_deep_in_its_folder() {
    let trace = |name| format!("name,submit,queue,user,tasks,memory,duration\n{name},0,default,ann,1,1GB,1s\n");
    let deep = format!("traces/{}b.csv", "d/".repeat(20));
    let cluster = "cluster: {nodes: {count: 1, memory: 8GB}}\nworkload: traces";
    let folder = Folder::with(&[("s.yaml", cluster), ("traces/a.csv", &trace("a")), (&deep, &trace("b"))]);
    folder.run(&["run", "s.yaml", "--out", "out"]).exits(0);
    assert_eq!(folder.rows("out/apps.csv").len(), 2);
}
