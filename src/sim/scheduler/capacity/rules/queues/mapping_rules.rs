//! Which queue the mapping rules choose (`CSMappingPlacementRule`).

use super::{Tree, Unknown};
use crate::base::QueuePath;
use crate::model::capacity::{Action, Fallback, Matcher, Placement, PlacementRule, QueueKind};
use crate::model::{AppSpec, Workload, is_named};
use crate::sim::state::Rejection;

/// The full path that a rule chose and that rule's description, or `None` if the name given stands.
pub fn place<const N: usize>(
    placement: &Placement,
    tree: &Tree<N>,
    spec: &AppSpec,
    workload: &Workload,
) -> Result<Option<(String, String)>, Rejection> {
    let groups = workload.groups.get(&*spec.user).map_or(&[][..], Vec::as_slice);
    let context = |asked| Context { tree, spec, asked, groups, default: "root.default".into() };
    let follow = |asked| match placement.is_older {
        true => context(asked).follow_older_mappings(placement, workload),
        false => follow_rules(placement, context(asked), workload.keeps_queue(spec)),
    };
    // A trace gives the queue that the rules chose, and nobody may ask by name for one that only a rule can create.
    if workload.is_placed(spec)
        && let Ok(Some((path, rule))) = follow("default")
        && is_named(&path, &spec.queue)
    {
        return Ok(Some((path, rule)));
    }
    let asked = tree.as_submitted(&spec.queue);
    if asked == "default" || placement.overrides || placement.is_older { follow(asked) } else { Ok(None) }
}

fn follow_rules<const N: usize>(
    placement: &Placement,
    mut context: Context<N>,
    keeps_queue: bool,
) -> Result<Option<(String, String)>, Rejection> {
    for rule in placement.rules.iter() {
        if keeps_queue && context.needs_groups(rule) {
            return Ok(context.as_recorded(placement));
        } else if !context.matches(&rule.matcher) {
            continue;
        }
        let fallback = match &rule.action {
            Action::Place { target, create } => match context.leaf(&context.expand(target), *create) {
                Some(path) => return Ok(Some((path, rule.description.clone()))),
                None => rule.fallback,
            },
            Action::Reject => return Err(Rejection::RuleRejects(rule.description.clone())),
            Action::SetDefault(value) => {
                context.default = context.expand(value);
                Fallback::Skip
            }
        };
        let default = (fallback == Fallback::PlaceDefault).then(|| context.leaf(&context.default, false)).flatten();
        match (fallback, default) {
            (Fallback::Skip, _) => {}
            (_, Some(path)) => {
                return Ok(Some((path, format!("{}, falling back to the default queue", rule.description))));
            }
            (_, None) => return Err(Rejection::RuleFindsNoLeaf(rule.description.clone())),
        }
    }
    Ok(None)
}

pub(super) struct Context<'a, const N: usize> {
    pub tree: &'a Tree<N>,
    pub spec: &'a AppSpec,
    /// The queue that the application asks for.
    pub asked: &'a str,
    pub groups: &'a [String],
    default: String,
}

impl<const N: usize> Context<'_, N> {
    pub fn needs_groups(&self, rule: &PlacementRule) -> bool {
        let names_group =
            |target: &str| target.split('.').any(|part| part == "%primary_group" || part == "%secondary_group");
        match (&rule.matcher, &rule.action) {
            (Matcher::Group(_), _) => true,
            (matcher, Action::Place { target, .. } | Action::SetDefault(target)) => {
                names_group(target) && self.matches(matcher)
            }
            (_, Action::Reject) => false,
        }
    }

    /// The full path of the queue that the trace gives. If that is a short name, a rule's target may complete it.
    pub fn as_recorded(&self, placement: &Placement) -> Option<(String, String)> {
        let name = &*self.spec.queue;
        let completed = |rule: &PlacementRule| {
            let Action::Place { target, create } = &rule.action else { return None };
            let parent = target.rsplit_once('.').filter(|(_, last)| last.starts_with('%'));
            let target = parent.map_or(target.clone(), |(parent, _)| format!("{parent}.{name}"));
            self.leaf(&self.expand(&target), *create).filter(|path| is_named(path, name))
        };
        // `migrate` may have put the tree that the trace was recorded on under a new root.
        let nested = || self.tree.find("root.root").ok().and_then(|_| self.leaf(&QueuePath::ROOT.child(name), true));
        let path = self.leaf(name, true).or_else(nested).or_else(|| placement.rules.iter().find_map(completed))?;
        Some((path, "the queue that the trace gives".into()))
    }

    pub fn matches(&self, matcher: &Matcher) -> bool {
        // A pattern may itself be a variable, as in `u:%user:...`.
        let is = |pattern: &str, actual: &str| self.variable(pattern, "").as_deref().unwrap_or(pattern) == actual;
        match matcher {
            Matcher::All => true,
            Matcher::User(name) => name == "%user" || is(name, &self.spec.user),
            Matcher::Group(name) => self.groups.iter().any(|group| is(name, group)),
            Matcher::Application(name) => is(name, &self.spec.name),
        }
    }

    /// Only whole parts of the path are variables.
    fn expand(&self, target: &str) -> String {
        let mut path = String::new();
        for part in target.split('.') {
            let value = self.variable(part, &path);
            path.push_str(value.as_deref().unwrap_or(part));
            path.push('.');
        }
        path.pop();
        path
    }

    /// `prefix` is the path so far, with its final dot. A user without groups has no group variables.
    fn variable(&self, name: &str, prefix: &str) -> Option<String> {
        let undotted = |name: &str| name.replace('.', "_dot_");
        Some(match name {
            "%user" => undotted(&self.spec.user),
            "%application" => self.spec.name.to_string(),
            "%default" => self.default.clone(),
            "%specified" if self.asked == "default" => String::new(),
            "%specified" => self.asked.into(),
            "%primary_group" => undotted(self.groups.first()?),
            "%secondary_group" => {
                let mut others = self.groups.get(1..)?.iter().map(|group| undotted(group));
                others.find(|group| self.tree.find(&format!("{prefix}{group}")).is_ok()).unwrap_or_default()
            }
            _ => return None,
        })
    }

    /// The full path, if it names a leaf, or one that may be created. Its first part may be a short name.
    fn leaf(&self, path: &str, create: bool) -> Option<String> {
        if QueuePath(path).names().any(str::is_empty) {
            return None;
        }
        let (first, rest) = path.split_at(path.find('.').unwrap_or(path.len()));
        let path = format!("{}{rest}", self.tree[self.tree.find(first).ok()?].settings.path);
        let kind_of = |path: &str| self.tree.find(path).map(|queue| self.tree[queue].settings.kind);
        let is_valid = match kind_of(&path) {
            Ok(kind) => kind == QueueKind::Leaf,
            Err(_) if !create => false,
            Err(_) => {
                let parent = QueuePath(&path).parent()?;
                match kind_of(parent.0) {
                    Ok(kind) => matches!(kind, QueueKind::Flexible { .. } | QueueKind::Managed { .. }),
                    Err(Unknown::Missing) => {
                        matches!(kind_of(parent.parent()?.0), Ok(QueueKind::Flexible { .. }))
                    }
                    Err(Unknown::Ambiguous) => false,
                }
            }
        };
        is_valid.then_some(path)
    }
}
