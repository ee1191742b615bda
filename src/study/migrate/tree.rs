//! The queues that the new file declares.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::conversion::Conversion;
use super::{Source, placement};
use crate::base::QueuePath;
use crate::hadoop::settings::{capacity, fair};
use crate::model::fair::QueueSettings;

pub struct Queue {
    /// As under the Fair Scheduler. For the queues that a parent creates, it is what their template's keys begin with.
    pub path: String,
    pub settings: Arc<QueueSettings>,
    pub children: Vec<Queue>,
    /// The leaf, and perhaps the parent and that one's leaf, that it creates on demand.
    pub templates: Vec<Queue>,
    /// For a template, the declared queue that has it.
    pub creator: Option<String>,
    pub is_leaf: bool,
}

impl Queue {
    /// Itself, its templates and all below it, each parent before its children.
    pub fn walk(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.templates.iter().chain(&self.children).flat_map(Self::walk)).collect()
    }

    pub fn declared(&self) -> impl Iterator<Item = &Self> {
        self.walk().into_iter().filter(|queue| queue.creator.is_none())
    }

    pub fn find(&self, path: &str) -> Option<&Self> {
        if self.path == path {
            return Some(self);
        }
        self.children.iter().find(|child| QueuePath(path).is_within(QueuePath(&child.path)))?.find(path)
    }

    pub fn name(&self) -> &str {
        QueuePath(&self.path).name()
    }

    /// The queue that a person knows it by.
    pub fn owner(&self) -> &str {
        self.creator.as_deref().unwrap_or(&self.path)
    }
}

/// Those of the allocation file, those that its placement rules name, and the leaves in `more`.
pub fn build(source: &Source, more: &BTreeSet<String>) -> Queue {
    let mut paths = Paths::from([(QueuePath::ROOT.0.into(), true)]);
    // A parent's path sorts before its children's.
    for (path, settings) in &source.fair.declared {
        let has_parent = QueuePath(path).parent().is_some_and(|parent| paths.contains_key(parent.0));
        if has_parent && objection(source, path).is_none() {
            paths.insert(path.clone(), settings.is_parent && !settings.is_reservable);
        }
    }
    let leaves = more.iter().map(|path| (path.as_str(), false));
    placement::named_queues(source.fair).chain(leaves).for_each(|(path, is_parent)| add(&mut paths, path, is_parent));
    if paths.len() == 1 {
        add(&mut paths, crate::hadoop::STOCK_QUEUE.0, false);
    }
    queue(source, &paths, QueuePath::ROOT.0, source.has_weights())
}

pub fn account_for_left_out(source: &Source, root: &Queue, out: &mut Conversion) {
    let has_parent = |path: &str| QueuePath(path).parent().is_some_and(|parent| root.find(parent.0).is_some());
    for path in source.fair.declared.keys() {
        if let Some(reason) = objection(source, path).filter(|_| has_parent(path)) {
            out.account(fair::POLICY.of(path), path, [])
                .lost(format!("The Fair Scheduler never creates this queue, as {reason}. It is left out."));
        }
    }
}

/// Why the Fair Scheduler does not create a queue of its file.
fn objection(source: &Source, path: &str) -> Option<&'static str> {
    let (parent, own) = (source.fair.queue(QueuePath(path).parent()?.0), source.fair.queue(path));
    parent.policy.objection(own.policy, own.is_parent)
}

/// Whether each is a parent.
type Paths = BTreeMap<String, bool>;

/// With its missing ancestors, unless a leaf is in the way.
fn add(paths: &mut Paths, path: &str, is_parent: bool) {
    if QueuePath(path).ancestors().all(|ancestor| paths.get(ancestor.0) != Some(&false)) {
        paths.extend(QueuePath(path).ancestors().map(|ancestor| (ancestor.0.into(), true)));
        paths.entry(path.into()).or_insert(is_parent);
    }
}

fn queue(source: &Source, paths: &Paths, path: &str, can_create: bool) -> Queue {
    let prefix = QueuePath(path).child("");
    let below = paths.range(prefix.clone()..).map(|(other, _)| other).take_while(|other| other.starts_with(&prefix));
    let children = below.filter(|other| QueuePath(other).parent() == Some(QueuePath(path)));
    let children: Vec<_> = children.map(|child| queue(source, paths, child, can_create)).collect();
    // Only a queue that creates others can be a parent without children.
    let levels = placement::levels_created(source.fair, path).max(children.is_empty().into());
    let template = |pattern: &str, part: &str, sample: &str| Queue {
        path: format!("{path}{pattern}.{part}"),
        settings: source.fair.queue(&QueuePath(path).child(sample)),
        children: Vec::new(),
        templates: Vec::new(),
        creator: Some(path.into()),
        is_leaf: part == capacity::LEAF_TEMPLATE,
    };
    let mut templates = Vec::new();
    if can_create && paths[path] && levels > 0 {
        templates.push(template("", capacity::LEAF_TEMPLATE, "*"));
        templates.extend((levels > 1).then(|| Queue {
            templates: vec![template(".*", capacity::LEAF_TEMPLATE, "*.*")],
            ..template("", capacity::PARENT_TEMPLATE, "*")
        }));
    }
    let is_leaf = children.is_empty() && templates.is_empty();
    Queue { path: path.into(), settings: source.fair.queue(path), children, templates, creator: None, is_leaf }
}
