//! `--html`, and names that must stay text wherever they are written.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::reports::scenario;
use crate::support::{Folder, project_path, rows};

const MARKUP: &str = "<script>x()</script>\"'&";
const FORMULA: &str = "=cmd()";
const CONTROL: &str = "a\u{1b}[2J\u{7}\u{9b}\u{202e}z";

/// The command lines that write a page, with its name.
const PAGES: [(&str, &[&str]); 5] = [
    ("run.html", &["run", "s.yaml"]),
    ("diff.html", &["diff", "s.yaml", "--set", "cluster.nodes=2", "--runs", "2"]),
    ("sweep.html", &["sweep", "s.yaml", "--vary", "cluster.nodes=1..3", "--expect", "root.turnaround_p95 <= 1h"]),
    ("drill.html", &["drill", "s.yaml", "--lose", "1", "--every", "1h"]),
    (
        "budget.html",
        &["budget", "s.yaml", "--grow=jobs=9%", "--step=12", "--runs=1", "--no-tune", "--expect=failed==0"],
    ),
];

/// A scenario with a queue, a user and an application of each name. Each application waits, so findings name it.
fn named(names: &[String]) -> Folder {
    let escaped = |letter: char| format!("\\u{:04x}", u32::from(letter));
    let quoted = |name: &String| format!("\"{}\"", name.chars().map(escaped).collect::<String>());
    let queue = |name| format!("{name}: {{capacity: 1w}}");
    let app = |name| format!("{{name: {name}, queue: {name}, user: {name}, stages: [{{tasks: 6, duration: 20s}}]}}");
    let list = |item: &dyn Fn(String) -> String| names.iter().map(quoted).map(item).collect::<Vec<_>>().join(", ");
    Folder::with(&[("s.yaml", &format!("name: {}\n{}", quoted(&names[0]), scenario(&list(&queue), &list(&app))))])
}

fn hostile() -> Folder {
    named(&[MARKUP, FORMULA, CONTROL].map(String::from))
}

fn crowded(queues: usize) -> Folder {
    let folder = named(&(0..queues).map(|number| format!("department_of_long_names_{number}")).collect::<Vec<_>>());
    folder.write("s.yaml", folder.read("s.yaml").replace("memory: 8GB, vcores: 8", "memory: 512GB, vcores: 512"));
    folder
}

fn pages(folder: &Folder) -> [String; 5] {
    PAGES.map(|(name, arguments)| {
        folder.run(&[arguments, &["--html", name]].concat()).exits(0);
        folder.read(name)
    })
}

fn sections(page: &str) -> Vec<&str> {
    page.split("<section id=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[track_caller]
fn assert_steers_nothing(text: &str) {
    assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n' || letter == '\u{202e}'), "{text:?}");
}

#[test]
fn hostile_names_stay_text_in_pages_spreadsheets_xml_and_terminals() {
    let folder = hostile();
    for page in pages(&folder) {
        assert_steers_nothing(&page);
        assert!(page.contains("&lt;script&gt;x()&lt;/script&gt;&quot;&#39;&amp;") && !page.contains("<script"));
    }
    let others: [&[&str]; 3] =
        [&["check", "s.yaml"], &["run", "s.yaml", "--by", "user", "--events"], &["run", "s.yaml", "--report", "apps"]];
    for arguments in PAGES.map(|(_, arguments)| arguments).into_iter().chain(others) {
        let output = folder.run(&[arguments, &["--out", "tables"]].concat()).exits(0);
        assert_steers_nothing(&(output.stdout + &output.stderr));
        for file in fs::read_dir(folder.path("tables")).unwrap() {
            let text = fs::read_to_string(file.unwrap().path()).unwrap();
            assert_steers_nothing(&text);
            assert!(rows(&text).iter().flat_map(|row| row.values()).all(|cell| !cell.starts_with('=')), "{text}");
        }
    }
    assert!(folder.rows("tables/apps.csv").iter().any(|row| row["user"] == "'=cmd()"));

    let json = folder.run(&["run", "s.yaml", "--report", "apps", "--format", "json"]).exits(0).stdout;
    assert_steers_nothing(&json);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["apps"][2]["user"], CONTROL);

    // XML cannot hold a control character, and a file without it would name another queue.
    let refusal = folder.run(&["export", "s.yaml"]).exits(2);
    assert_eq!(refusal.stdout, "");
    assert_steers_nothing(&refusal.stderr);
    let xml =
        named(&[MARKUP, FORMULA, "a\u{9b}\u{202e}z"].map(String::from)).run(&["export", "s.yaml"]).exits(0).stdout;
    assert_steers_nothing(&xml);
    let document = roxmltree::Document::parse(&xml).unwrap();
    assert!(document.descendants().all(|node| !node.has_tag_name("script")));
    assert!(document.descendants().filter_map(|node| node.text()).any(|text| text.contains(MARKUP)));
}

#[test]
fn the_answer_comes_first_and_the_same_input_gives_the_same_page() {
    let folder = crowded(2);
    let [run, diff, sweep, drill, budget] = pages(&folder);
    assert_eq!(sections(&run)[..4], ["usage", "am-share", "causes", "findings"]);
    assert_eq!(sections(&diff)[..3], ["changes", "winners", "usage"]);
    assert_eq!(sections(&sweep)[..2], ["curves", "points"]);
    assert_eq!(sections(&drill)[..2], ["moments", "drill"]);
    assert_eq!(sections(&budget)[..2], ["growth", "budget"]);
    let opening = |page: &str| page.split("<section").next().unwrap().to_owned();
    assert!(opening(&run).contains("Both applications finished") && opening(&run).contains("Hadoop 3.4.2"), "{run}");
    assert!(sweep.contains("target 1h") && opening(&sweep).contains("3 points meet"), "{sweep}");
    assert!([run, diff, sweep, drill, budget] == pages(&folder));
}

#[test]
fn the_charts_have_the_figures_of_the_replay() {
    // The AM holds 1 GB for 16 s, and each task 2 GB for 10 s: 16 of 56 GB-seconds.
    let app = "{name: x, queue: a, stages: [{tasks: 2, memory: 2GB, duration: 10s}]}";
    let queues = "a: {capacity: 75, maximum-capacity: 87.5}, b: {capacity: 25}";
    let folder = Folder::with(&[("s.yaml", &scenario(queues, app))]);
    folder.run(&["run", "s.yaml", "--html", "p.html"]).exits(0);
    let page = folder.read("p.html");
    assert!(
        page.contains("<b>root.a</b> peak 5 GB, guarantee 6 GB, maximum 7 GB") && page.contains(">28.6%; peak 1 GB")
    );

    let preempting = project_path("scenarios/incidents/service-preemption/before.yaml");
    folder.run(&["run", &preempting, "--html", "p.html", "--replays=0"]);
    let page = folder.read("p.html");
    assert!(sections(&page).contains(&"kills") && page.matches(r#"<path class="kills""#).count() > 1);
}

#[test]
fn a_page_of_many_queues_is_bounded_and_says_what_it_leaves_out() {
    let folder = crowded(300);
    folder.run(&["run", "s.yaml", "--html", "p.html", "--replays=0"]).exits(0);
    let page = folder.read("p.html");
    assert!(page.len() < 2_000_000 && page.contains("Not drawn: 180 more queues"));
}

#[test]
fn a_page_never_replaces_a_scenario() {
    let folder = crowded(1);
    let text = folder.read("s.yaml");
    for name in ["a.yaml", "s.html"] {
        folder.write(name, &text);
    }
    assert!(folder.run(&["run", "s.html", "--html", "./s.html"]).exits(2).stderr.contains("is an input"));
    assert!(folder.run(&["diff", "--html", "a.yaml", "s.yaml"]).exits(2).stderr.contains("no name for a page"));
    assert_eq!([folder.read("a.yaml"), folder.read("s.html")], [text.as_str(); 2]);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3);
}

#[test]
#[ignore = "needs Chromium, on PATH or named by CHROMIUM; .ci/run runs it"]
fn a_browser_lays_out_every_page() {
    for folder in [hostile(), crowded(100)] {
        pages(&folder);
        folder.write("inspect.html", include_str!("inspect.html"));
        let mut browser = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
        browser.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]);
        browser.args(["--disable-background-networking", "--disable-component-update"]);
        // Chromium will not start as root with its sandbox.
        browser.args((fs::metadata(folder.path("s.yaml")).unwrap().uid() == 0).then_some("--no-sandbox"));
        browser.arg(format!("--user-data-dir={}", folder.path("profile").display()));
        let output = browser.args(["--allow-file-access-from-files", "--dump-dom"]).arg(folder.path("inspect.html"));
        let found = String::from_utf8(output.output().expect("Chromium starts").stdout).unwrap();
        assert!(found.contains("<output>10 frames, faults: []</output>"), "{found}");
    }
}
