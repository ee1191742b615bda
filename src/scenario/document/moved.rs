//! A scenario that is moved onto other files of Hadoop's, and written out so that it needs none of its old ones.

use std::path::Path;

use super::properties::Hadoop;
use crate::base::Origin;
use crate::hadoop::{self, Loaded, Properties, SchedulerKind, SiteFile, SiteFiles, settings};
use crate::input::node::{Node, Value};
use crate::input::yaml::{one_line, scalar};
use crate::model::{Expectation, Scope};
use crate::scenario::Draft;

impl Draft {
    /// The same cluster and workload under a new `yarn-site.xml` and `capacity-scheduler.xml`. The frameworks' properties
    /// stay, and with them whatever they had from a vendor's defaults.
    pub fn with_files(&self, site: &Properties, queues: &Properties) -> Self {
        let mut draft =
            Self { hadoop: Hadoop::default(), refreshes: Vec::new(), findings: Default::default(), ..self.clone() };
        draft.hadoop.add_site(Loaded { site: Some(SiteFiles::of(SiteFile::Yarn, site.clone())), ..Loaded::default() });
        draft.hadoop.merge_site(&self.framework_properties(|_| true), &mut draft.findings);
        draft.hadoop.load_queues(queues.clone().into());
        draft.set_keys.retain(|key| settings::find(key).is_none());
        for key in ["distribution", "installed-files", "name", "description"] {
            draft.document.remove(key);
        }
        draft
    }

    /// Makes each expectation be about `new_scope` of what it was about. One that stays keeps its wording.
    pub fn move_expectations(&mut self, new_scope: impl Fn(&Scope) -> Scope) {
        if !self.has_expectations() {
            return;
        }
        for rule in self.document.entry("expect", &Origin::Default).items_mut() {
            let Some(old) = rule.as_text().and_then(|text| text.parse::<Expectation>().ok()) else { continue };
            let scope = new_scope(&old.scope);
            if scope != old.scope {
                *rule = Node::text(Expectation { scope, ..old }, &rule.origin);
            }
        }
    }

    /// The text of such a draft, for the folder that has the two files. `name_of` says how a trace is reached from there.
    pub fn to_yaml<Error>(&self, name_of: impl Fn(&Path) -> Result<String, Error>) -> Result<String, Error> {
        let text = |words: &str| Node::text(words, &Origin::Default);
        let mut top =
            Node::map(self.document.get("hadoop").map(|release| ("hadoop", release.clone())), &Origin::Default);
        top.insert("queues", text(SchedulerKind::Capacity.queue_file_name()));
        // What a setting gave comes before an application's own `conf`, and what a site gave does not.
        let [set, site] = [true, false]
            .map(|is_set| self.framework_properties(|key| self.set_keys.iter().any(|own| own == key) == is_set));
        let site_file = text("yarn-site.xml");
        top.insert(
            "site",
            if site.entries().is_empty() { site_file } else { Node::list(vec![site_file, site], &Origin::Default) },
        );
        top.insert("set", set);
        top.merge(&self.disclosed(&self.document));
        let traces = top.get("workload").map_or(&[][..], |workload| workload.get_items("trace"));
        let traces = traces.iter().filter_map(Node::as_path).map(|path| Ok(text(&name_of(&path)?)));
        if let traces @ [_, ..] = &traces.collect::<Result<Vec<_>, _>>()?[..] {
            top.entry("workload", &Origin::Default).insert("trace", Node::list(traces.to_vec(), &Origin::Default));
        }
        Ok(block(&top, 0))
    }

    fn framework_properties(&self, is_wanted: impl Fn(&str) -> bool) -> Node {
        let shown = hadoop::disclosed(&self.properties());
        let own = shown.iter().filter(|(key, _)| settings::find(key).is_none() && is_wanted(key));
        Node::map(own.map(|(key, property)| (key, Node::text(&property.value, &property.origin))), &Origin::Default)
    }
}

/// A map with a line for each key, and in its first two levels one for each item of a list.
fn block(map: &Node, depth: usize) -> String {
    let indentation = "  ".repeat(depth);
    let entries = map.entries().iter().map(|(key, node)| {
        let value = match &node.value {
            Value::Null => return String::new(),
            Value::Map(entries) if entries.is_empty() => return String::new(),
            Value::Map(_) if depth == 0 => format!("\n{}", block(node, 1)),
            Value::List(items) if !items.is_empty() => items
                .iter()
                .fold("\n".into(), |lines: String, item| lines + &format!("{indentation}  - {}\n", one_line(item))),
            _ => format!(" {}\n", one_line(node)),
        };
        format!("{indentation}{}:{value}", scalar(key))
    });
    entries.collect()
}
