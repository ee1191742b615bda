//! `--set KEY=VALUE`: which part of a draft a key names, and how it is changed and read back.

use std::str::FromStr;

use super::field::{advice, names};
use super::keys::{self, Key, Shape};
use super::path::{self, split};
use super::properties;
use crate::base::{Code, Findings, Origin, matches_pattern};
use crate::hadoop::settings::site::{NODE_MB, NODE_RESOURCE, NODE_VCORES};
use crate::input::node::{Node, Value};
use crate::input::yaml;
use crate::scenario::Draft;
use crate::scenario::sections::cluster;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub key: String,
    value: Node,
}

impl Setting {
    pub fn new(key: impl Into<String>, value: &str, origin: Origin) -> Self {
        Self { key: key.into(), value: Node::text(value, &origin) }
    }

    /// As if it had been typed after `--set`.
    pub fn typed(key: &str, value: &str) -> Self {
        Self::new(key, value, Origin::Option(format!("--set {key}={value}").into()))
    }

    /// The entries of a `set` map.
    pub(in crate::scenario) fn all_in(map: &Node) -> Vec<Self> {
        map.entries().iter().map(|(key, value)| Self { key: key.to_string(), value: value.clone() }).collect()
    }

    /// Its value, unless that is a list or a map in a file.
    pub(in crate::scenario) fn text(&self) -> Option<&str> {
        self.value.as_text()
    }

    /// Whether it sets a Hadoop property, and not a key of the scenario file.
    pub fn is_property(&self) -> bool {
        scenario_key(&self.key).is_none()
    }

    /// The value as a file's `set` must have it, to mean the same.
    pub fn as_yaml(&self) -> Result<String, Findings> {
        let mut findings = Findings::default();
        let value = if self.is_property() { Some(self.value.clone()) } else { self.tree(&mut findings) };
        value.map(|value| yaml::one_line(&value)).ok_or(findings)
    }

    /// The full key of the property that a setting's key names. `None` for a key of the scenario file.
    pub(in crate::scenario) fn property_of(draft: &Draft, key: &str) -> Option<String> {
        scenario_key(key).is_none().then(|| draft.hadoop.full_name(&property_name(key)))
    }

    /// The field of a node group that a NodeManager's setting stands for, such as `memory`.
    pub(in crate::scenario) fn node_field(&self) -> Option<String> {
        node_field(&property_name(&self.key))
    }

    pub(in crate::scenario) fn origin(&self) -> &Origin {
        &self.value.origin
    }

    /// Such a setting goes first, or it would undo those before it.
    pub fn replaces_section(&self) -> bool {
        matches!(&*self.key, "cluster" | "site" | "queues" | "workload" | "workload.trace")
            && self.value.as_text().is_some_and(|text| !text.starts_with('{'))
    }

    /// The value for a scenario key: brackets make it YAML, and nothing at all restores the default.
    fn tree(&self, findings: &mut Findings) -> Option<Node> {
        match self.value.as_text() {
            Some("") => Some(Node { value: Value::Null, origin: self.origin().clone() }),
            Some(text) if text.starts_with(['[', '{']) && matches!(self.origin(), Origin::Option(_)) => {
                yaml::parse(text, self.origin(), findings)
            }
            _ => Some(self.value.clone()),
        }
    }
}

impl FromStr for Setting {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('=') {
            Some((key, value)) if !key.trim().is_empty() => Ok(Self::typed(key.trim(), value.trim())),
            _ => Err("write it as KEY=VALUE, such as root.etl.capacity=60".into()),
        }
    }
}

pub fn apply(draft: &mut Draft, settings: &[Setting], rebalance: Option<&str>) {
    let mut changed = Vec::new();
    let (files, others): (Vec<_>, Vec<_>) = settings.iter().partition(|setting| setting.replaces_section());
    let names_release = settings.iter().any(|setting| &*setting.key == "hadoop");
    for setting in files.into_iter().chain(others) {
        if &*setting.key == "distribution" && !names_release {
            draft.yield_release_to(&setting.value);
        }
        if let Some((key, path)) = scenario_key(&setting.key) {
            let Some(value) = setting.tree(&mut draft.findings) else { continue };
            if let Err(reason) = set_scenario_key(draft, key, path, &value) {
                draft.findings.error(Code::BadSetting, setting.origin(), reason);
            }
        } else if let Some(likely) = misspelt_scenario_key(draft, &setting.key) {
            let message = format!("`{}` is not a key; did you mean `{likely}`?", setting.key);
            draft.findings.error(Code::BadSetting, setting.origin(), message);
        } else {
            properties::flatten(&property_name(&setting.key), &setting.value, &mut |name, value, origin| {
                let key = draft.hadoop.full_name(name);
                draft.hadoop.set(&key, &value, origin);
                if let Some(field) = node_field(&key).filter(|_| !value.is_empty()) {
                    resize_nodes(draft, &field, &Node::text(&value, origin));
                }
                changed.push(key);
            });
        }
    }
    if let Some(target) = rebalance {
        draft.hadoop.rebalance(&changed, target, &mut draft.findings);
    }
    draft.set_keys.extend(changed);
}

fn node_field(key: &str) -> Option<String> {
    let plain = [(NODE_MB, "memory"), (NODE_VCORES, "vcores")].into_iter().find(|(setting, _)| setting.name == key);
    plain.map(|(_, field)| field.into()).or_else(|| Some(format!("resources.{}", NODE_RESOURCE.key().name_in(key)?)))
}

/// Operators resize their nodes by a key of the NodeManager's. Here the sizes are in `cluster`, so that is edited too.
fn resize_nodes(draft: &mut Draft, field: &str, value: &Node) {
    if draft.has_cluster() {
        for group in draft.document.entry("cluster", &value.origin).entry("nodes", &value.origin).items_mut() {
            match field.strip_prefix("resources.") {
                Some(name) => group.entry("resources", &value.origin).insert(name, value.clone()),
                None => group.insert(field, value.clone()),
            }
        }
    }
}

pub fn value(draft: &Draft, name: &str) -> Option<String> {
    let Some((key, path)) = scenario_key(name) else {
        let key = draft.hadoop.full_name(&property_name(name));
        return draft.properties().get(&key).map(|property| property.value.trim().into());
    };
    let nothing = Node::default();
    let section = draft.document.get(key.name).unwrap_or(&nothing);
    let Some((list, pattern, rest)) = members(section, key.name, path) else {
        return path::read(&draft.document, Shape::Map(keys::SCENARIO), name);
    };
    let mut chosen = section.get_items(list.key).iter().filter(|item| list.is_named(item, pattern));
    match (list.key, rest) {
        ("nodes", "count") => Some(chosen.map(cluster::written_count).sum::<u64>().to_string()),
        _ => path::read(chosen.next()?, Shape::Map(list.keys), &list.full_path(rest)),
    }
}

/// The top-level key that a setting falls under, and the path below it. `None` is a Hadoop property.
fn scenario_key(name: &str) -> Option<(&'static Key, &str)> {
    let (first, rest) = split(name);
    let is_property = matches!(first, "site" | "queues" | "hadoop") && !rest.is_empty();
    Some((keys::find(keys::SCENARIO, first).filter(|_| !is_property)?, rest))
}

/// Any other word would pass for a short name of the scheduler's, and only be reported as unread.
fn misspelt_scenario_key(draft: &Draft, key: &str) -> Option<String> {
    let first = split(key).0;
    let likely = crate::input::likely(first, names(keys::SCENARIO)).filter(|likely| *likely != first)?;
    (!draft.hadoop.is_full_name(key)).then(|| key.replacen(first, likely, 1))
}

/// A path through the file, such as `queues.root.queues.etl.capacity`, names the property that stands there.
fn property_name(key: &str) -> String {
    match key.strip_prefix("queues.") {
        Some(path) => path.replace(".queues.", "."),
        None => key.strip_prefix("site.").unwrap_or(key).into(),
    }
}

fn set_scenario_key(draft: &mut Draft, key: &'static Key, path: &str, value: &Node) -> Result<(), String> {
    if matches!(key.name, "extends" | "set" | "rebalance") {
        return Err(format!("`{}` cannot be set; write it in the scenario file", key.name));
    }
    if path.is_empty() {
        draft.lay_key(key.name, value);
        return Ok(());
    }
    if (key.name, path) == ("workload", "trace") {
        draft.lay_key(key.name, &Node::map([(path, value.clone())], &value.origin));
        return Ok(());
    }
    if key.name == "add-workload" {
        return Err("added applications are a part of `workload`; set workload.<app>.<field>".into());
    }
    if let Some((queue, growth)) = queue_growth(path).filter(|_| key.name == "workload") {
        let patterns = [queue.into(), format!("{queue}.*")].map(|pattern| Node::text(pattern, &value.origin));
        add_rule(draft, ("queue", Node::list(patterns.into(), &value.origin)), growth, value);
        return Ok(());
    }
    let section = draft.document.entry(key.name, &value.origin);
    let list_of_nodes = path == "nodes" && value.as_text().is_none();
    match members(section, key.name, path).filter(|_| !list_of_nodes) {
        Some((list, pattern, rest)) if list.key == "nodes" => set_nodes(section, list, pattern, rest, value),
        Some((list, pattern, rest)) => set_applications(draft, list, pattern, rest, value),
        None => {
            let shape = if key.name == "workload" { key.shape.innermost() } else { key.shape };
            path::write(section, shape, path, value)?;
            draft.load_refreshes();
            Ok(())
        }
    }
}

/// The queue and the key of a path such as `root.etl.data-scale`.
fn queue_growth(path: &str) -> Option<(&str, &str)> {
    path.rsplit_once('.').filter(|(queue, key)| queue.starts_with("root.") && matches!(*key, "scale" | "data-scale"))
}

fn add_rule(draft: &mut Draft, matching: (&str, Node), key: &str, value: &Node) {
    let rule = Node::map([("match", Node::map([matching], &value.origin)), (key, value.clone())], &value.origin);
    draft.set_rules.push(rule.clone());
    draft.document.entry("rules", &value.origin).items_mut().push(rule);
}

/// A list whose items a setting picks by name.
#[derive(Clone, Copy)]
struct Members {
    key: &'static str,
    keys: &'static [Key],
}

impl Members {
    fn name(self, item: &Node) -> &str {
        item.get_text("name").or(keys::find(self.keys, "name").map(|key| key.default)).unwrap_or_default()
    }

    fn is_named(self, item: &Node, pattern: &str) -> bool {
        matches_pattern(pattern, self.name(item))
    }

    /// A key that only stages have means that key of every stage.
    fn full_path(self, path: &str) -> String {
        let has = |keys| keys::find(keys, split(path).0).is_some();
        if self.key == "apps" && !has(self.keys) && has(keys::STAGE) { format!("stages.*.{path}") } else { path.into() }
    }
}

/// Where the path names node groups or applications: their list, the pattern for their names, and the rest.
fn members<'a>(section: &Node, key: &str, path: &'a str) -> Option<(Members, &'a str, &'a str)> {
    let (own_keys, list) = match key {
        "cluster" => (keys::CLUSTER, Members { key: "nodes", keys: keys::NODE_GROUP }),
        "workload" => (keys::WORKLOAD, Members { key: "apps", keys: keys::APPLICATION }),
        _ => return None,
    };
    // A name may hold dots, so the longest that is there wins.
    let known = section.get_items(list.key).iter().map(|item| list.name(item));
    let longest =
        known.filter(|name| path.strip_prefix(name).is_some_and(|rest| rest.starts_with('.'))).map(str::len).max();
    match (longest, split(path)) {
        (Some(length), _) => Some((list, &path[..length], &path[length + 1..])),
        (_, ("nodes", rest)) if list.key == "nodes" && !rest.starts_with(|c: char| c.is_ascii_digit()) => {
            Some((list, "*", if rest.is_empty() { "count" } else { rest }))
        }
        (_, (first, rest)) if rest.is_empty() || keys::find(own_keys, first).is_some() => None,
        (_, (first, rest)) => match path.rsplit_once('.') {
            Some((name, last))
                if keys::find(list.keys, split(rest).0).is_none() && keys::find(keys::RULE, last).is_some() =>
            {
                Some((list, name, last))
            }
            _ => Some((list, first, rest)),
        },
    }
}

fn set_nodes(cluster: &mut Node, list: Members, pattern: &str, path: &str, value: &Node) -> Result<(), String> {
    let groups = cluster.entry(list.key, &value.origin).items_mut();
    if groups.is_empty() {
        return Err("the scenario has no nodes to change; give a `cluster` or --cluster".into());
    }
    if !groups.iter().any(|group| list.is_named(group, pattern)) {
        let advice = advice(pattern, groups.iter().map(|group| list.name(group)));
        return Err(format!("no node group is called `{pattern}`; {advice}"));
    }
    let mut chosen: Vec<_> = groups.iter_mut().filter(|group| list.is_named(group, pattern)).collect();
    if path == "count" {
        return cluster::resize(&mut chosen, value);
    }
    chosen.into_iter().try_for_each(|group| path::write(group, Shape::Map(list.keys), path, value))
}

/// Edits the applications that the file describes. For a traced one, or one copy, the setting becomes a rule.
fn set_applications(draft: &mut Draft, list: Members, pattern: &str, path: &str, value: &Node) -> Result<(), String> {
    let workload = draft.document.entry("workload", &value.origin);
    let is_written = workload.get_items(list.key).iter().any(|app| list.is_named(app, pattern));
    let is_rule = keys::find(keys::RULE, path).is_some();
    let is_traced = workload.get("trace").is_some() && pattern.contains('*');
    if is_rule && (!is_written || is_traced || keys::find(list.keys, path).is_none()) {
        add_rule(draft, ("name", Node::text(pattern, &value.origin)), path, value);
        return Ok(());
    }
    if !is_written && workload.get("trace").is_some() {
        let settable: Vec<_> = names(keys::RULE).skip(1).collect();
        return Err(format!("only these can be set for a traced application: {}", settable.join(", ")));
    }
    if !is_written {
        let advice = advice(pattern, workload.get_items(list.key).iter().map(|app| list.name(app)));
        return Err(format!("no application is called `{pattern}`; {advice}"));
    }
    let apps = workload.entry(list.key, &value.origin).items_mut().iter_mut();
    let path = list.full_path(path);
    apps.filter(|app| list.is_named(app, pattern))
        .try_for_each(|app| path::write(app, Shape::Map(list.keys), &path, value))
}
