//! The queue that an application goes to (`QueuePlacementPolicy` and its rules).

use crate::model::fair::{Rule, RuleKind, full_path, is_valid_name, trim_name};
use crate::model::{self, Release};
use crate::sim::state::Rejection;

pub struct Applicant<'a> {
    pub queue: &'a str,
    pub user: &'a str,
    /// The primary one first.
    pub groups: &'a [String],
    /// Whether `queue` is where a trace shows that the rules put it, by groups that nobody has given.
    pub keeps_queue: bool,
    pub release: Release,
}

/// A queue that exists.
#[derive(Clone, Copy)]
pub struct Existing {
    pub is_leaf: bool,
    /// Whether it is in the allocation file.
    pub is_declared: bool,
}

type Lookup<'a> = &'a dyn Fn(&str) -> Option<Existing>;

/// The path that the first rule to name one names, and that rule; or why the application is rejected.
pub fn place<'r>(rules: &'r [Rule], applicant: &Applicant, lookup: Lookup) -> Result<(String, &'r Rule), Rejection> {
    for rule in rules {
        if let Some(path) = apply(rule, applicant, lookup)? {
            return Ok((path, rule));
        }
    }
    Err(Rejection::NoRulePlaces)
}

fn apply(rule: &Rule, applicant: &Applicant, lookup: Lookup) -> Result<Option<String>, Rejection> {
    let &Applicant { queue, user, groups, keeps_queue, release } = applicant;
    let is_older = release.follows(model::Rule::FairOlderPlacement);
    if keeps_queue && rule.needs_groups() {
        return Ok(Some(full_path(queue)));
    } else if groups.is_empty() && matches!(rule.kind, RuleKind::PrimaryGroup | RuleKind::SecondaryGroupExistingQueue) {
        return Err(Rejection::RuleNeedsGroups { rule: rule.name().into(), user: user.into() });
    }
    let parent = match &rule.parent {
        None => None,
        Some(inner) => match apply(inner, applicant, lookup)? {
            Some(path) if lookup(&path).is_none_or(|queue| !queue.is_leaf || is_older && !queue.is_declared) => {
                Some(path)
            }
            _ => return Ok(None),
        },
    };
    let named_after = |name: &str| {
        let name = trim_name(name).replace('.', "_dot_");
        parent.as_ref().map_or_else(|| full_path(&name), |parent| format!("{parent}.{name}"))
    };
    let is_declared = |path: &String| lookup(path).is_some_and(|queue| queue.is_declared);
    let path = match &rule.kind {
        RuleKind::Specified if !is_valid_name(queue) => return Err(Rejection::InvalidQueueName(queue.into())),
        RuleKind::Specified => (queue != "default").then(|| full_path(queue)),
        RuleKind::User => Some(named_after(user)),
        RuleKind::PrimaryGroup => groups.first().map(|group| named_after(group)),
        RuleKind::SecondaryGroupExistingQueue => {
            let skipped = release.follows(model::Rule::FairSecondarySkipsPrimary).into();
            groups.iter().skip(skipped).map(|group| named_after(group)).find(is_declared)
        }
        RuleKind::Default(path) => Some(path.clone()),
        RuleKind::Reject => None,
    };
    Ok(path.filter(|path| rule.create || is_declared(path)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(kind: RuleKind, create: bool, parent: Option<RuleKind>) -> Rule {
        Rule { kind, create, parent: parent.map(|kind| Box::new(rule(kind, true, None))) }
    }

    #[test]
    fn each_rule_names_its_queue_or_passes() {
        let lookup = |path: &str| match path {
            "root.ops" => Some(Existing { is_leaf: true, is_declared: true }),
            "root.made" => Some(Existing { is_leaf: true, is_declared: false }),
            _ => None,
        };
        let secondary = RuleKind::SecondaryGroupExistingQueue;
        for (rule, queue, expected) in [
            (rule(RuleKind::Specified, true, None), "a.b", Ok(Some("root.a.b"))),
            (rule(RuleKind::Specified, true, None), "default", Ok(None)),
            (rule(RuleKind::Specified, true, None), "root.default", Ok(Some("root.default"))),
            (rule(RuleKind::Specified, true, None), "a.", Err(())),
            (rule(RuleKind::Specified, false, None), "made", Ok(None)),
            (rule(RuleKind::User, true, None), "", Ok(Some("root.j_dot_doe"))),
            (rule(RuleKind::User, true, Some(RuleKind::PrimaryGroup)), "", Ok(Some("root.eng.j_dot_doe"))),
            (rule(RuleKind::User, true, Some(secondary.clone())), "", Ok(None)),
            (rule(secondary.clone(), true, None), "", Ok(Some("root.ops"))),
        ] {
            let applicant = Applicant {
                queue,
                user: "j.doe",
                groups: &["eng".into(), "ops".into()],
                keeps_queue: false,
                release: Release::default(),
            };
            let placed = apply(&rule, &applicant, &lookup);
            assert_eq!(placed.as_ref().map(Option::as_deref).map_err(|_| ()), expected, "{rule:?} {queue}");
        }
    }
}
