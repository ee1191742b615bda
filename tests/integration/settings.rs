//! What comes from the table of Hadoop's settings, or must agree with it.

use std::fmt::Write;
use std::fs;

use queuecast::base::Findings;
use queuecast::hadoop::settings::vendors::{self, VendorDefault};
use queuecast::hadoop::settings::{self, Home, Kind, Scope, Section, Setting, Support};
use queuecast::hadoop::{self, Properties};
use queuecast::model::{Queues, Site, fair};
use queuecast::scenario::{Draft, Sources, json_schema};

use crate::support::{Folder, project_path, row};

/// Everything in the page after this line is written from the table.
const MARK: &str = "<!-- The rest is written by: QUEUECAST_REWRITE=1 cargo test --test integration settings:: -->\n";

#[test]
fn the_manual_lists_the_table() {
    let path = project_path("docs/settings.md");
    let page = fs::read_to_string(&path).unwrap();
    let (prose, listed) = page.split_once(MARK).unwrap();
    let mut sections: Vec<_> = settings::all().map(|setting| setting.section).collect();
    sections.dedup();
    let tables = sections.into_iter().map(section).collect::<String>() + &vendor_defaults();
    if std::env::var_os("QUEUECAST_REWRITE").is_some() {
        return fs::write(path, [prose, MARK, &tables].concat()).unwrap();
    }
    let stale = tables.lines().zip(listed.lines()).find(|(wanted, found)| wanted != found);
    assert!(tables == listed, "docs/settings.md is stale: {stale:#?}\n{MARK}");
}

fn section(section: &'static Section) -> String {
    let file = match section.home {
        Home::Site => "the site",
        Home::QueueFile => "the queue file",
        Home::Either => "the site or the queue file",
    };
    let has_no_prefix = section.prefix.is_empty() || section == settings::fair::ALLOCATIONS;
    let prefix = if has_no_prefix { String::new() } else { format!(", after `{}`", section.prefix) };
    let mut text = format!("\n## {}\n\nThese are set in {file}{prefix}.\n", section.title);
    let (mut modelled, mut left_out, mut idle) = (String::new(), String::new(), Vec::new());
    for setting in settings::all().filter(|setting| setting.section == section) {
        let (key, help) = (key(setting), setting.help);
        let default = setting.default.map_or(String::new(), |default| format!("`{}`", brief(default)));
        let takes = if setting.refreshes { "refresh" } else { "restart" };
        match setting.support {
            Support::Modelled => {
                writeln!(modelled, "| {key} | {} | {default} | {takes} | {help} |", kind(setting.kind)).unwrap();
            }
            Support::NotModelled(_, instead) => {
                writeln!(left_out, "| {key} | {default} | {help} | {instead} |").unwrap()
            }
            Support::Idle => idle.push(key),
        }
    }
    if !modelled.is_empty() {
        write!(text, "\n| Key | Type | Default | A change needs a | Meaning |\n|---|---|---|---|---|\n{modelled}")
            .unwrap();
    }
    if !left_out.is_empty() {
        write!(text, "\n| Not modelled | Default | Meaning | Instead |\n|---|---|---|---|\n{left_out}").unwrap();
    }
    if !idle.is_empty() {
        writeln!(text, "\nKnown, and with no effect on a replay: {}.", idle.join(", ")).unwrap();
    }
    text
}

fn key(setting: &Setting) -> String {
    let path = match setting.scope {
        Scope::Cluster => "",
        Scope::Queue => "QUEUE.",
        Scope::QueueOrCluster => "[QUEUE.]",
    };
    format!("`{path}{setting}`{}", if setting.is_by_label { ", by label" } else { "" })
}

fn kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Flag => "true, false",
        Kind::Whole => "whole number",
        Kind::Number => "number",
        Kind::Amount => "amount",
        Kind::Choice(_) => "word",
        Kind::Class => "class",
        Kind::Text => "text",
    }
}

/// A class without its package.
fn brief(value: &str) -> String {
    value
        .strip_prefix("org.apache.")
        .and_then(|name| name.rsplit('.').next())
        .map_or(value.into(), |name| format!("….{name}"))
}

fn vendor_defaults() -> String {
    let cited = |source: vendors::Source| source.unwrap_or("Not confirmed");
    let line = |default @ VendorDefault { vendor, releases, source, .. }: &VendorDefault| {
        let end = |word, release, open| if release == open { String::new() } else { format!(" {word} {release}") };
        let releases = end("from", releases.start, vendors::FIRST) + &end("before", releases.end, vendors::LATEST);
        let value = match default.value {
            vendors::Value::Fixed(value) => format!("`{}`", brief(value)),
            vendors::Value::WholeNode(_) => "the largest node's".into(),
        };
        format!("| {vendor}{releases} | `{}` | {value} | {} |\n", settings::short(&default.key()), cited(*source))
    };
    let lines: String = vendors::DEFAULTS.iter().map(line).collect();
    let build = |vendors::Build { vendor, from, hadoop, source }: &_| {
        format!("| {vendor} from {from} | {hadoop} | {} |\n", cited(*source))
    };
    let builds: String = vendors::BUILDS.iter().map(build).collect();
    format!(
        "\n## Vendors' defaults\n\n| Vendor | Key | Value | Source |\n|---|---|---|---|\n{lines}\
         \n## Vendors' releases\n\n| Vendor | Hadoop | Source |\n|---|---|---|\n{builds}"
    )
}

/// The model lies below the table, so the two defaults that it keeps for itself cannot be read from there.
#[test]
fn the_models_own_defaults_are_the_tables() {
    assert_eq!(hadoop::site(&Properties::default(), Default::default(), &mut Findings::default()), Site::default());
    let folder = Folder::with(&[("s.yaml", "queues: {scheduler: fair}")]);
    let draft = Draft::load(&Sources { scenario: Some(folder.path("s.yaml")), ..Sources::default() }).unwrap();
    let Queues::Fair(read) = draft.validate_queues().unwrap().queues else { panic!("the queues are not Fair's") };
    assert_eq!(read.defaults, fair::QueueSettings::default());
}

#[test]
fn the_schema_offers_hadoops_keys_with_their_defaults() {
    let definitions = &json_schema()["definitions"];
    let default = |part: &str, key: &str| definitions[part]["properties"][key]["default"].to_string();
    assert_eq!(default("site", "yarn.scheduler.maximum-allocation-mb"), "8192");
    assert_eq!(default("queues", "maximum-am-resource-percent"), "0.1");
    assert_eq!(default("queue", "weight"), "1");
}

#[test]
fn a_change_of_a_key_that_needs_a_restart_is_named() {
    let scenario =
        "queues: {root: {queues: {a: {capacity: 100}}}}\nchanges: [{at: 1h, set: {yarn.node-labels.enabled: true}}]";
    let folder = Folder::with(&[("s.yaml", scenario)]);
    folder.run(&["check", "s.yaml", "--out", "out"]).exits(0);
    let findings = folder.rows("out/findings.csv");
    assert!(row(&findings, "code", "refresh-incomplete")["message"].contains("keeps the old yarn.node-labels.enabled"));
}
