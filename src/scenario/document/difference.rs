//! What differs between the inputs of two drafts.

use std::collections::{BTreeMap, BTreeSet};

use super::keys;
use crate::hadoop;
use crate::input::node::Node;
use crate::scenario::sections::cluster;
use crate::scenario::{Draft, Setting};

/// A key as `--set` would name it, and its value on each side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub key: String,
    pub a: Option<String>,
    pub b: Option<String>,
}

type Values = BTreeMap<String, String>;

impl Draft {
    /// What this draft, as B, changes from `a`, in order of key. An application or a node group that only one side has
    /// is one row, and a group's price and autoscaling follow it.
    pub fn changes_from(&self, a: &Self) -> Vec<Difference> {
        let (mut left, mut right) = (a.settable_values(), self.settable_values());
        for (section, list) in [("cluster", "nodes"), ("workload", "apps")] {
            let (ours, theirs) = (a.members(section, list), self.members(section, list));
            for (own, other, values) in [(&ours, &theirs, &mut left), (&theirs, &ours, &mut right)] {
                for (key, member) in own {
                    match other.get(key) {
                        Some(twin) if twin == member => {}
                        Some(_) => flatten(key, &self.disclosed(member), values),
                        None => {
                            values.insert(key.clone(), outline(member));
                            for (name, node) in ["price", "autoscale", "interruptions"]
                                .iter()
                                .filter_map(|name| Some((name, member.get(name)?)))
                            {
                                flatten(&format!("{key}.{name}"), node, values);
                            }
                        }
                    }
                }
            }
        }
        let keys: BTreeSet<_> = left.keys().chain(right.keys()).collect();
        let side =
            |draft: &Self, values: &Values, key: &str| values.get(key).cloned().or_else(|| draft.default_of(key));
        let rows = keys.into_iter().map(|key| Difference {
            key: key.clone(),
            a: side(a, &left, key),
            b: side(self, &right, key),
        });
        let is_resized = self.is_resized_from(a);
        let is_idle = |key: &str| match key.strip_prefix("cluster.") {
            Some("nodes") => !is_resized,
            Some(rest) => is_resized && rest.ends_with(".count"),
            None => key == "workload.trace" && self.trace_sizes() == a.trace_sizes(),
        };
        rows.filter(|row| !are_alike(row.a.as_deref(), row.b.as_deref()) && !is_idle(&row.key)).collect()
    }

    /// Whether `cluster.nodes` says all that happened to the number of nodes, and not just one group of several grew.
    fn is_resized_from(&self, a: &Self) -> bool {
        let counts = |draft: &Self| -> Vec<_> {
            draft
                .members("cluster", "nodes")
                .into_iter()
                .map(|(key, group)| (key, cluster::written_count(group)))
                .collect()
        };
        let total = Setting::typed("cluster.nodes", &self.value("cluster.nodes").unwrap_or_default());
        let (before, after) = (counts(a), counts(self));
        let changed = before.iter().zip(&after).filter(|(before, after)| before != after).count();
        (after.len() == 1 || changed > 1) && after == counts(&a.with(&[total], None))
    }

    /// Each trace's name as it is written, and its length. Two checkouts of one repository have the same ones.
    fn trace_sizes(&self) -> Vec<(String, Vec<u64>)> {
        let traces = self.document.get("workload").map_or(&[][..], |workload| workload.get_items("trace"));
        let sizes = |path: std::path::PathBuf| {
            let files = if path.is_dir() { crate::trace::files_in(&path) } else { vec![path] };
            files.iter().filter_map(|file| Some(file.metadata().ok()?.len())).collect()
        };
        traces.iter().map(|name| (name.to_string(), name.as_path().map(sizes).unwrap_or_default())).collect()
    }

    fn default_of(&self, key: &str) -> Option<String> {
        // A group that does not scale itself has no defaults for it.
        if let Some((group, _)) = key.split_once(".autoscale.") {
            self.value(&format!("{group}.autoscale"))?;
        }
        keys::find(keys::SCENARIO, key.split('.').next()?).and_then(|_| self.value(key))
    }

    /// Everything that bears on a replay, but for the node groups and the applications.
    fn settable_values(&self) -> Values {
        let mut values = Values::new();
        let prefix = hadoop::qualify(self.scheduler(), "");
        for (key, property) in hadoop::disclosed(&self.properties()).iter() {
            values.insert(key.strip_prefix(&prefix).unwrap_or(key).into(), property.value.trim().into());
        }
        values.insert("queues.scheduler".into(), format!("{:?}", self.scheduler()).to_lowercase());
        values.extend(self.value("cluster.nodes").map(|count| ("cluster.nodes".into(), count)));
        for (key, node) in self.document.entries() {
            match &**key {
                "name" | "description" | "expect" => {}
                "rules" | "changes" => {
                    values.extend(
                        node.items()
                            .iter()
                            .zip(1..)
                            .map(|(item, n)| (format!("{key}.{n}"), self.disclosed(item).to_string())),
                    );
                }
                "cluster" | "workload" => {
                    for (name, node) in node.entries().iter().filter(|(name, _)| !matches!(&**name, "nodes" | "apps")) {
                        flatten(&format!("{key}.{name}"), &self.disclosed(node), &mut values);
                    }
                }
                _ => flatten(key, node, &mut values),
            }
        }
        let traces = self.document.get("workload").map_or(&[][..], |workload| workload.get_items("trace"));
        let traces: Vec<_> = traces.iter().filter_map(|name| Some(plain(name.as_path()?))).collect();
        values.extend((!traces.is_empty()).then(|| ("workload.trace".into(), traces.join(", "))));
        values
    }

    /// The node groups or the applications, by key. Groups that share a name are numbered from the second.
    fn members(&self, section: &str, list: &str) -> BTreeMap<String, &Node> {
        let mut uses = BTreeMap::new();
        let items = self.document.get(section).map_or(&[][..], |section| section.get_items(list));
        let keyed = items.iter().map(|item| {
            let name = item.get_text("name").unwrap_or("node");
            match *uses.entry(name).and_modify(|count| *count += 1).or_insert(1) {
                1 => (format!("{section}.{name}"), item),
                number => (format!("{section}.{name}#{number}"), item),
            }
        });
        keyed.collect()
    }
}

/// One spelling for a file, however the scenario reached it.
fn plain(path: std::path::PathBuf) -> String {
    let path = path.canonicalize().unwrap_or(path);
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(&path).display().to_string()
}

fn flatten(key: &str, node: &Node, values: &mut Values) {
    if node.is_map() {
        node.entries().iter().for_each(|(name, inner)| flatten(&format!("{key}.{name}"), inner, values));
    } else if key.ends_with(".stages") {
        node.items().iter().zip(1..).for_each(|(stage, number)| flatten(&format!("{key}.{number}"), stage, values));
    } else if !node.is_null() {
        values.insert(key.into(), node.to_string());
    }
}

/// A node group or an application in a few words.
fn outline(member: &Node) -> String {
    let place = member.get("queue").map(|queue| format!(" in {queue}"));
    let size = member.get("memory").map(|memory| format!(" of {memory}"));
    let count = member.get_text("count").unwrap_or("1");
    format!("{count}{}", place.or(size).unwrap_or_default())
}

/// `50` and `50.0` are the same setting, and so are `48GB` and `49152`.
fn are_alike(a: Option<&str>, b: Option<&str>) -> bool {
    let Some((a, b)) = a.zip(b) else { return a == b };
    let has_bytes = [a, b].iter().any(|text| text.ends_with('B'));
    a == b
        || a.parse::<f64>().is_ok_and(|number| b.parse() == Ok(number))
        || has_bytes
            && crate::input::units::memory_mb(a).is_ok_and(|size| crate::input::units::memory_mb(b) == Ok(size))
}
