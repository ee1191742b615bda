//! The `queuePlacementPolicy` becomes JSON mapping rules.

use serde_json::{Value, json};

use super::Source;
use super::conversion::Conversion;
use super::tree::Queue;
use crate::base::QueuePath;
use crate::hadoop::settings::{capacity, fair};
use crate::model::fair::{FairSettings, Rule, RuleKind};
use crate::report::words::listed;

const ROOT: &str = QueuePath::ROOT.0;

/// The queues that `default` rules would create, and whether each is a parent. A mapping cannot name a missing one.
pub fn named_queues(settings: &FairSettings) -> impl Iterator<Item = (&str, bool)> {
    settings.placement.iter().filter_map(|rule| match rule.parent.as_deref().unwrap_or(rule) {
        Rule { kind: RuleKind::Default(path), create: true, .. } => Some((path.as_str(), rule.parent.is_some())),
        _ => None,
    })
}

/// How many levels of queues the rules can create below the parent at `path`.
pub fn levels_created(settings: &FairSettings, path: &str) -> usize {
    let depth = QueuePath(path).depth();
    let levels = |rule: &Rule| match (&rule.kind, rule.parent.as_deref()) {
        (RuleKind::Specified, _) => 2,
        (RuleKind::User | RuleKind::PrimaryGroup, None) => usize::from(depth == 0),
        (RuleKind::User | RuleKind::PrimaryGroup, Some(parent)) => match &parent.kind {
            RuleKind::Default(named) => usize::from(named == path),
            RuleKind::Specified => 1,
            _ if depth == 0 && creates(parent) => 2,
            _ => usize::from(depth == 1),
        },
        _ => 0,
    };
    settings.placement.iter().filter(|rule| rule.create).map(levels).max().unwrap_or(0)
}

pub fn creates(rule: &Rule) -> bool {
    rule.create && !matches!(rule.kind, RuleKind::SecondaryGroupExistingQueue | RuleKind::Default(_) | RuleKind::Reject)
}

pub fn convert(source: &Source, root: &Queue, out: &mut Conversion) {
    out.set(capacity::MAPPING_FORMAT.key(), "json");
    let mut lines = Vec::new();
    for rule in &source.fair.placement {
        let rules = json_rules(rule, root, out);
        let numbers = listed(lines.len() + 1..=lines.len() + rules.len(), usize::MAX);
        let to = [format!("{} (rule {numbers}, for {})", capacity::MAPPING_JSON, rule.name())];
        if !rules.is_empty() {
            let entry = out.account(fair::PLACEMENT.key(), ROOT, to);
            doubt(rule, root)
                .into_iter()
                .for_each(|doubt| entry.approximate(format!("The rule {} {doubt}.", rule.name())));
        }
        lines.extend(rules.iter().map(|rule| format!("\n      {rule}")));
    }
    out.set(capacity::MAPPING_JSON.key(), format!("{{\"rules\": [{}\n    ]}}", lines.join(",")));
    // As under the Fair Scheduler, the rules then see every application, and `specified` is one of them.
    out.set(capacity::MAPPINGS_OVERRIDE.key(), true);
}

/// None if the rule can never place anything.
fn json_rules(rule: &Rule, root: &Queue, out: &Conversion) -> Vec<Value> {
    // An application may give a path without `root.`, a whole one, or in a nested tree the whole one that it used to give.
    let (relative, whole) = (out.new_path("root.%specified"), "%specified");
    let whole_paths = || [whole].into_iter().chain(out.is_nested.then_some("root.%specified"));
    let to = |target: &str, create: bool| json!({"type": "user", "matches": "*", "policy": "custom", "customPlacement": target, "create": create});
    let reject = json!({"type": "user", "matches": "*", "policy": "reject"});
    let names: &[&str] = match &rule.kind {
        // The first makes `etl` mean root.etl, even if another queue has that name too. It must create nothing until the
        // others have been tried, or it would take the `root` of a whole path for the name of a new parent.
        RuleKind::Specified => {
            let rules = [to(&relative, false)].into_iter().chain(whole_paths().map(|path| to(path, rule.create)));
            return rules.chain(rule.create.then(|| to(&relative, true))).collect();
        }
        RuleKind::Reject => return vec![reject],
        RuleKind::Default(path) => {
            return root
                .find(path)
                .map(|queue| if queue.is_leaf { to(&out.new_path(path), false) } else { reject })
                .into_iter()
                .collect();
        }
        RuleKind::User => &["%user"],
        RuleKind::PrimaryGroup => &["%primary_group"],
        // Despite its name, the Fair Scheduler's rule tries the primary group too.
        RuleKind::SecondaryGroupExistingQueue => &["%primary_group", "%secondary_group"],
    };
    let under_new =
        |parent: &str| names.iter().map(|name| to(&format!("{parent}.{name}"), creates(rule))).collect::<Vec<_>>();
    let under = |parent: &str| under_new(&out.new_path(parent));
    let Some(parent) = rule.parent.as_deref() else { return under(ROOT) };
    match &parent.kind {
        RuleKind::Default(path) if root.find(path).is_some_and(|queue| !queue.is_leaf) => under(path),
        RuleKind::Default(_) | RuleKind::Reject => Vec::new(),
        RuleKind::Specified => whole_paths().flat_map(under_new).collect(),
        RuleKind::PrimaryGroup if !lists_parents(rule) => under("root.%primary_group"),
        RuleKind::User if !lists_parents(rule) => under("root.%user"),
        kind => {
            let subject = if *kind == RuleKind::User { "user" } else { "group" };
            let for_members = |queue: &Queue| {
                let mut rules = under(&queue.path);
                rules
                    .iter_mut()
                    .for_each(|rule| (rule["type"], rule["matches"]) = (subject.into(), queue.name().into()));
                rules
            };
            root.children.iter().filter(|queue| !queue.is_leaf).flat_map(for_members).collect()
        }
    }
}

/// A mapping that may create a leaf may create its parent too. Where the Fair Scheduler's rule may not, each parent that
/// exists gets a mapping of its own.
fn lists_parents(rule: &Rule) -> bool {
    rule.parent.as_deref().is_some_and(|parent| creates(rule) && !creates(parent))
}

fn doubt(rule: &Rule, root: &Queue) -> Option<&'static str> {
    match (&rule.kind, rule.parent.as_deref().map(|parent| &parent.kind)) {
        (RuleKind::Specified, _) if root.children.iter().any(|child| !child.is_leaf) => {
            Some("now also finds a leaf further down by its last name alone")
        }
        (_, Some(RuleKind::PrimaryGroup)) if lists_parents(rule) => {
            Some("now goes by any of the user's groups, and not only the primary one")
        }
        (_, Some(RuleKind::SecondaryGroupExistingQueue)) => {
            Some("now tries the groups in the order of their queues, and not in the user's")
        }
        _ => None,
    }
}
