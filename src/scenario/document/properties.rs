//! The Hadoop properties of a draft: the site's and the queues', from Hadoop's files, from YAML and from settings.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::field::advice;
use crate::base::{Code, Findings, Origin, QueuePath, Resources};
use crate::hadoop::settings::{Home, capacity, fair};
use crate::hadoop::{self, Assumed, Loaded, Properties, STOCK_QUEUE, SchedulerKind, SiteFile, SiteFiles, XmlFiles};
use crate::input::node::{Node, Value};
use crate::model::Distribution;

/// A `conf` folder or a vendor's description holds both a site and queues. Given as `queues`, its site lies under the
/// scenario's own, and outlives its queues. Given as `site`, its queues count only while there are no others.
#[derive(Clone, Default)]
pub struct Hadoop {
    site: SiteFiles,
    site_of_queues: SiteFiles,
    queues: QueueFile,
    queues_of_site: QueueFile,
    /// The keys that a setting, or YAML among the queues, has given a value or taken it from.
    edited_keys: Arc<BTreeSet<String>>,
    /// The one that the scenario names, which comes before any that its files show.
    distribution: Option<(Distribution, Origin)>,
    /// The scenario says that its files already have whatever the vendor wrote in them, as those of a `conf` folder do.
    pub has_installed_files: bool,
    /// Whether a file of the site could not be read.
    unreadable: bool,
}

#[derive(Clone, Default)]
struct QueueFile {
    scheduler: Option<SchedulerKind>,
    properties: Arc<Properties>,
    xml_file: Option<PathBuf>,
    /// Whether it stands for a whole file, and not just for some keys to lay over one.
    is_whole: bool,
    /// Whether it lay in a `conf` folder, and so already has whatever the vendor wrote there.
    is_installed: bool,
    /// The lines of YAML that gave a property.
    yaml_places: Arc<BTreeSet<String>>,
    /// They are reported only if these queues are the ones that count.
    findings: Findings,
    unreadable: bool,
}

impl From<Loaded> for QueueFile {
    fn from(loaded: Loaded) -> Self {
        Self {
            scheduler: Some(loaded.scheduler.unwrap_or(SchedulerKind::Capacity)),
            is_whole: true,
            is_installed: loaded.is_installed,
            unreadable: loaded.queue_findings.has_errors() && loaded.properties.is_empty(),
            properties: Arc::new(loaded.properties),
            xml_file: loaded.xml_file,
            findings: loaded.queue_findings,
            ..Self::default()
        }
    }
}

impl Hadoop {
    pub fn scheduler(&self) -> SchedulerKind {
        // Only a vendor's defaults need the two parts of the site to be put together.
        let named = || match self.site.scheduler_class().or(self.site_of_queues.scheduler_class()) {
            Some(class) => SchedulerKind::of_class(&class.value),
            None => self.distribution().and_then(|_| self.whole_site().scheduler()),
        };
        let defined = self.queues_of_site.scheduler.filter(|_| self.queues_of_site.is_whole);
        self.queues.scheduler.or(defined).or_else(named).unwrap_or(SchedulerKind::Capacity)
    }

    /// A value that is no distribution is reported with the scenario's other keys.
    pub fn state_distribution(&mut self, name: &Node) {
        self.distribution = name.as_text().and_then(|text| Some((text.parse().ok()?, name.origin.clone())));
    }

    pub fn distribution(&self) -> Option<Distribution> {
        let shown = self.site.distribution.as_ref().or(self.site_of_queues.distribution.as_ref());
        self.distribution.as_ref().or(shown).map(|(distribution, _)| *distribution)
    }

    fn whole_site(&self) -> SiteFiles {
        let mut site = self.site_of_queues.clone();
        site.extend(&self.site);
        // A vendor's description never holds whole files.
        if self.has_installed_files && site.distribution.is_none() {
            site.mark_installed();
        }
        site.distribution = self.distribution.clone().or(site.distribution);
        site
    }

    pub fn has_queues(&self) -> bool {
        self.is_unreadable() || self.queues.scheduler.is_some() || self.queues_of_site.is_whole
    }

    pub fn has_yarn_site(&self) -> bool {
        self.site.has(SiteFile::Yarn) || self.site_of_queues.has(SiteFile::Yarn)
    }

    /// Whether a file could not be read, so that checking the rest would only find false mistakes.
    pub fn is_unreadable(&self) -> bool {
        self.unreadable || self.queue_files().any(|file| file.unreadable)
    }

    pub fn is_written_in_yaml(&self, place: &str) -> bool {
        self.queues.yaml_places.contains(place)
    }

    pub fn mark_site_unreadable(&mut self) {
        self.unreadable = true;
    }

    pub fn mark_queues_unreadable(&mut self) {
        self.queues.unreadable = true;
    }

    /// Those that count, the weaker first.
    fn queue_files(&self) -> impl Iterator<Item = &QueueFile> {
        let is_needed = !self.queues.is_whole && self.queues_of_site.scheduler == Some(self.scheduler());
        is_needed.then_some(&self.queues_of_site).into_iter().chain([&self.queues])
    }

    pub fn combined(&self, largest_node: Option<Resources>, findings: &mut Findings) -> Properties {
        let site = self.whole_site();
        self.queue_files().for_each(|file| findings.extend(file.findings.clone()));
        let queues = self.queue_files().map(|file| file.properties.clone()).reduce(|mut under, over| {
            Arc::make_mut(&mut under).merge(&over);
            under
        });
        let mut queues = queues.unwrap_or_default();
        let is_described = self.site.distribution.is_some() || self.site_of_queues.distribution.is_some();
        let is_installed = |file: &QueueFile| {
            file.is_installed
                || self.has_installed_files && !is_described && file.is_whole && file.yaml_places.is_empty()
        };
        if self.distribution.is_some() && !self.queue_files().any(is_installed) {
            // A vendor's description has brought the defaults of its own release, which give way to these.
            let own = queues.iter().filter(|(_, property)| !matches!(property.assumed, Some(Assumed::Default { .. })));
            let mut layered = site.defaults(Home::QueueFile, None);
            layered.merge(&own.collect());
            queues = Arc::new(layered);
        }
        let mut all = hadoop::combine(&site, &queues, self.scheduler(), largest_node, findings);
        // YAML may hold only settings of the whole scheduler. Hadoop's own file needs its tree.
        let [root, stock] = [QueuePath::ROOT, STOCK_QUEUE].map(|path| format!("{}{path}.", capacity::PREFIX));
        let is_treeless =
            !self.queues.yaml_places.is_empty() && all.with_prefix(&root).all(|(key, _)| key.starts_with(&stock));
        if self.scheduler() == SchedulerKind::Capacity && (!self.has_queues() || is_treeless) {
            for (key, value) in hadoop::stock_queue() {
                if all.peek(&key).is_none() {
                    all.set(key, value, Origin::Default);
                }
            }
        }
        all
    }

    pub fn clear_site(&mut self) {
        (self.site, self.queues_of_site) = Default::default();
    }

    pub fn add_site(&mut self, mut loaded: Loaded) {
        let is_whole = loaded.defines_queues();
        let is_queue_file = loaded.scheduler == Some(SchedulerKind::Fair)
            || is_whole && loaded.properties.iter().all(|(key, _)| key.starts_with(capacity::PREFIX));
        match &loaded.site {
            Some(site) => self.site.extend(site),
            None if is_queue_file => {}
            None => {
                let (properties, xml_file) = (std::mem::take(&mut loaded.properties), loaded.xml_file.take());
                self.site
                    .extend(&SiteFiles::read(SiteFile::Unnamed, Loaded { properties, xml_file, ..Loaded::default() }));
            }
        }
        if !is_whole {
            let stated = loaded.properties.iter().filter(|(_, property)| property.assumed != Some(Assumed::StockQueue));
            loaded.properties = stated.collect();
        }
        let has_content = !loaded.properties.is_empty() || loaded.scheduler == Some(SchedulerKind::Fair);
        if is_whole || has_content && !self.queues_of_site.is_whole {
            self.queues_of_site = QueueFile { is_whole, ..loaded.into() };
        }
    }

    pub fn merge_site(&mut self, map: &Node, findings: &mut Findings) {
        if !map.is_map() {
            findings.error(Code::BadValue, &map.origin, "expected a map of properties, such as {name: value}");
        }
        for (name, node) in map.entries() {
            flatten(name, node, &mut |key, value, origin| self.site.set(key, &value, origin));
        }
    }

    pub fn load_queues(&mut self, mut loaded: Loaded) {
        self.site_of_queues = loaded.site.take().unwrap_or_default();
        self.queues = loaded.into();
    }

    /// An allocation file has no place for the Fair Scheduler's site keys, so any that YAML gave among the queues stay.
    pub fn replace_queues(&mut self, other: &Self) {
        let is_allocation_file = other.queues.yaml_places.is_empty() && !other.site_of_queues.has(SiteFile::Yarn);
        self.take_queues(other, is_allocation_file);
    }

    /// A refresh leaves those site keys as they are, whatever form the new queues have.
    pub fn refresh_queues(&mut self, other: &Self) {
        self.take_queues(other, true);
    }

    /// Takes each file of the site that came with `running`'s queues, unless one came with these too.
    pub fn keep_site_of(&mut self, running: &Self) {
        let own = std::mem::replace(&mut self.site_of_queues, running.site_of_queues.clone());
        self.site_of_queues.replace(&own);
    }

    fn take_queues(&mut self, other: &Self, keeps_site_keys: bool) {
        let is_fair = [&self.queues, &other.queues].iter().all(|file| file.scheduler == Some(SchedulerKind::Fair));
        let earlier = std::mem::replace(&mut self.queues, other.queues.clone());
        if keeps_site_keys && is_fair {
            let site_keys =
                earlier.properties.iter().filter(|(key, _)| !hadoop::is_for_queue_file(SchedulerKind::Fair, key));
            let mut kept: Properties = site_keys.collect();
            kept.merge(&other.queues.properties);
            self.queues.properties = Arc::new(kept);
        }
        self.site_of_queues.replace(&other.site_of_queues);
    }

    /// Lays queues that are written in YAML over those that are there, unless they are for the other scheduler.
    pub fn merge_queues(&mut self, map: &Node, findings: &mut Findings) {
        if !map.is_map() {
            findings.error(
                Code::BadValue,
                &map.origin,
                "expected a map, such as {root: {queues: {etl: {capacity: 100}}}}",
            );
            return self.mark_queues_unreadable();
        }
        let scheduler = match map.get("scheduler").map(|node| (node.to_string(), &node.origin)) {
            None if self.has_queues() => self.scheduler(),
            None => SchedulerKind::Capacity,
            Some((name, _)) if name == "capacity" => SchedulerKind::Capacity,
            Some((name, _)) if name == "fair" => SchedulerKind::Fair,
            Some((name, origin)) => {
                let advice = advice(&name, ["capacity", "fair"].into_iter());
                findings.error(Code::BadValue, origin, format!("scheduler: `{name}` is unknown; {advice}"));
                return self.mark_queues_unreadable();
            }
        };
        if self.queues.scheduler.is_some_and(|earlier| earlier != scheduler) {
            self.queues = QueueFile::default();
        }
        self.queues.scheduler = Some(scheduler);
        for (name, node) in map.entries() {
            match &**name {
                "scheduler" => {}
                "root" => self.add_queue(name, node, findings),
                _ => self.add_queue_property(name, node),
            }
        }
        let root = map.get(QueuePath::ROOT.0);
        if root.is_some_and(|root| root.get(capacity::QUEUES.name).is_some()) {
            self.queues.is_whole = true;
            // These are the queues that a site without a queue file was said to lack.
            let others = self.queues.findings.iter().filter(|finding| finding.code != Code::AssumedQueues).cloned();
            let mut kept = Findings::default();
            kept.extend(others);
            self.queues.findings = kept;
        }
    }

    fn add_queue(&mut self, path: &str, queue: &Node, findings: &mut Findings) {
        if !queue.is_map() && !queue.is_null() {
            let message = format!("{path}: expected the queue's properties, such as {{capacity: 50}}, not `{queue}`");
            findings.error(Code::BadValue, &queue.origin, message);
            self.mark_queues_unreadable();
        }
        for (name, node) in queue.entries() {
            if **name == *capacity::QUEUES.name && node.is_map() {
                self.add_children(QueuePath(path), node, findings);
            } else {
                self.add_queue_property(&format!("{path}.{name}"), node);
            }
        }
    }

    fn add_children(&mut self, parent: QueuePath, children: &Node, findings: &mut Findings) {
        let key = if self.scheduler() == SchedulerKind::Fair { fair::QUEUES } else { capacity::QUEUES }.of(parent.0);
        let listed = self.queues.properties.peek(&key).filter(|property| property.assumed.is_none());
        let listed = listed.map(|property| property.value.clone()).unwrap_or_default();
        let mut names: Vec<_> = listed.split(',').map(str::trim).filter(|name| !name.is_empty()).collect();
        let inherited = names.len();
        for (name, child) in children.entries() {
            if name.contains(['.', ',']) {
                let message = format!("the queue name `{name}` holds a dot or a comma; nest queues under `queues`");
                findings.error(Code::BadValue, &child.origin, message);
            } else if !names[..inherited].contains(&&**name) {
                names.push(name);
            }
            self.add_queue(&parent.child(name), child, findings);
        }
        if names.len() > inherited {
            Arc::make_mut(&mut self.edited_keys).insert(key.to_string());
            Arc::make_mut(&mut self.queues.properties).set(key, names.join(","), children.origin.clone());
        }
    }

    fn add_queue_property(&mut self, name: &str, node: &Node) {
        flatten(name, node, &mut |name, value, origin| {
            let key = hadoop::qualify(self.scheduler(), name);
            Arc::make_mut(&mut self.edited_keys).insert(key.clone());
            Arc::make_mut(&mut self.queues.properties).set(key, value, origin.clone());
            Arc::make_mut(&mut self.queues.yaml_places).insert(origin.to_string());
        });
    }

    /// The property that a setting's key stands for: itself, or the scheduler's property of that short name.
    pub fn full_name(&self, key: &str) -> String {
        if self.is_full_name(key) { key.into() } else { hadoop::qualify(self.scheduler(), key) }
    }

    /// A site or a queue file may define variables of any name.
    pub fn is_full_name(&self, key: &str) -> bool {
        const FAMILIES: [&str; 9] =
            ["yarn", "hadoop", "mapreduce", "mapred", "tez", "hive", "spark", "queuecast", "dfs"];
        key.split_once('.').is_some_and(|(family, _)| FAMILIES.contains(&family))
            || self.site.defines(key)
            || self.site_of_queues.defines(key)
            || self.queue_files().any(|file| file.properties.peek(key).is_some())
                && hadoop::settings::find(&hadoop::qualify(self.scheduler(), key)).is_none()
    }

    /// Puts a property where it belongs, as if every file had been edited: it wins even over a final one.
    pub fn set(&mut self, key: &str, value: &str, origin: &Origin) {
        let is_for_queues = hadoop::is_for_queue_file(self.scheduler(), key);
        Arc::make_mut(&mut self.edited_keys).insert(key.into());
        self.site.remove(key);
        self.site_of_queues.remove(key);
        for file in [&mut self.queues, &mut self.queues_of_site] {
            if file.properties.peek(key).is_some() {
                Arc::make_mut(&mut file.properties).remove(key);
            }
        }
        if is_for_queues {
            Arc::make_mut(&mut self.queues.properties).set(key, value, origin.clone());
        } else {
            self.site.set(key, value, origin);
        }
    }

    /// The files that the properties come from, which may have been included by others.
    pub fn files(&self) -> BTreeSet<&Path> {
        let queues = [&self.queues, &self.queues_of_site].into_iter().flat_map(|file| file.properties.iter());
        let origins =
            self.site.iter().chain(self.site_of_queues.iter()).chain(queues).map(|(_, property)| &property.origin);
        origins.filter_map(|origin| if let Origin::File { path, .. } = origin { Some(&**path) } else { None }).collect()
    }

    pub fn xml_files(&self) -> XmlFiles {
        let queues = self.queue_files().filter_map(|file| file.xml_file.clone()).last();
        XmlFiles { queues, site: [&self.site_of_queues.xml_files[..], &self.site.xml_files].concat() }
    }

    pub fn edited_keys(&self) -> &BTreeSet<String> {
        &self.edited_keys
    }

    pub fn rebalance(&mut self, changed: &[String], target: &str, findings: &mut Findings) {
        let before = self.combined(None, &mut Findings::default());
        let mut after = before.clone();
        hadoop::rebalance(&mut after, changed, target, findings);
        for (key, property) in after.iter() {
            if before.peek(key).is_none_or(|earlier| earlier.value != property.value) {
                self.set(key, &property.value, &property.origin);
            }
        }
    }
}

/// Gives each property in a YAML value. The keys of nested maps join with dots.
pub fn flatten(name: &str, node: &Node, set: &mut impl FnMut(&str, String, &Origin)) {
    match &node.value {
        Value::Map(_) if name.ends_with(capacity::MAPPING_JSON.name) => set(name, json(node).to_string(), &node.origin),
        Value::List(_) if name == fair::PLACEMENT.name => set(name, json(node).to_string(), &node.origin),
        Value::Map(entries) => entries.iter().for_each(|(key, node)| flatten(&format!("{name}.{key}"), node, set)),
        Value::List(items) => {
            let joined = items.iter().map(Node::to_string).collect::<Vec<_>>().join(",");
            // YAML takes the brackets of `capacity: [memory=4096,vcores=4]` for its own.
            set(
                name,
                if name.ends_with(capacity::CAPACITY.name) { format!("[{joined}]") } else { joined },
                &node.origin,
            );
        }
        Value::Null | Value::Text(_) => set(name, node.to_string(), &node.origin),
    }
}

fn json(node: &Node) -> serde_json::Value {
    match &node.value {
        Value::Null => serde_json::Value::Null,
        Value::Text(text) => text.parse::<bool>().map_or_else(|_| text.to_string().into(), Into::into),
        Value::List(items) => items.iter().map(json).collect(),
        Value::Map(entries) => entries.iter().map(|(key, node)| (key.to_string(), json(node))).collect(),
    }
}
