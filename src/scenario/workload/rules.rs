//! `rules`: edits to whichever applications match, so that they hold for tomorrow's trace too.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::application;
use super::candidate::{AWAITED_BYTES, Candidate, Context, DATA_SCALES, SCALE_LIMIT};
use super::dependencies::ADVISED;
use crate::base::{Code, Origin, QueuePath, matches_pattern};
use crate::input::did_you_mean;
use crate::input::memory::Budget;
use crate::model::{AppSpec, Start};
use crate::scenario::document::field::{Field, Fields};
use crate::scenario::document::keys;
use crate::scenario::sections::clock::Time;

/// Each rule sees what the rules before it did.
pub fn apply(rules: Field<'_>, apps: &mut [Candidate], context: &Context) {
    let (mut budget, mut unmatched) = (Budget::default(), 0);
    for item in rules.items() {
        let fields = item.fields(keys::RULE);
        let (matcher, edit) = (Matcher::read(fields.get("match").fields(keys::MATCH)), edit(fields, context));
        let chosen = apps.iter_mut().filter(|app| matcher.fits(&app.spec, context.start.as_ref()));
        let (mut matched, awaited) = (0, fields.get("after").items().count());
        for app in chosen {
            budget.add(awaited * AWAITED_BYTES);
            if let Err(reason) = budget.check("what `after` adds to these applications") {
                return item.error(Code::Limit, reason);
            }
            edit(app);
            matched += 1;
        }
        let pattern = fields.get("match").node.map(ToString::to_string).unwrap_or_default();
        unmatched += usize::from(matched == 0);
        let hint = if matched == 0 && unmatched <= ADVISED { matcher.suggestion(apps) } else { String::new() };
        if matched == 0 && matches!(item.origin, Origin::Option(_)) {
            item.error(Code::BadSetting, format!("no application matches {pattern}{hint}"));
        } else if matched == 0 {
            item.warning(
                Code::RuleMatchesNothing,
                format!("no application matches {pattern}, so the rule does nothing{hint}"),
            );
        } else if item.node.is_some_and(|rule| rule.entries().iter().all(|(key, _)| &**key == "match")) {
            item.warning(
                Code::NoEffect,
                "this rule changes nothing; add `deadline`, `after`, `queue`, `scale` or `drop`",
            );
        }
    }
}

struct Matcher<'a> {
    names: Vec<&'a str>,
    users: Vec<&'a str>,
    queues: Vec<&'a str>,
    kinds: Vec<String>,
}

impl<'a> Matcher<'a> {
    fn read(fields: Fields<'a>) -> Self {
        Self {
            names: fields.get("name").texts().collect(),
            users: fields.get("user").texts().collect(),
            queues: fields.get("queue").texts().collect(),
            kinds: fields.get("type").texts().map(str::to_lowercase).collect(),
        }
    }

    /// `; did you mean X?` for the first name that no application has.
    fn suggestion(&self, apps: &[Candidate]) -> String {
        let jobs: BTreeSet<_> = apps.iter().map(|app| &*app.spec.job).collect();
        let unknown = self.names.iter().find(|name| !jobs.contains(*name) && !name.contains(['*', '@']));
        unknown.map(|name| did_you_mean(name, &jobs)).unwrap_or_default()
    }

    fn fits(&self, app: &AppSpec, start: Option<&Start>) -> bool {
        any_or_none(&self.names, |pattern| app.answers_to(pattern, start))
            && any_or_none(&self.users, |pattern| matches_pattern(pattern, &app.user))
            && any_or_none(&self.queues, |pattern| is_queue(pattern, &app.queue))
            && any_or_none(&self.kinds, |pattern| matches_pattern(pattern, &app.kind.to_lowercase()))
    }
}

fn any_or_none<T>(patterns: &[T], fits: impl FnMut(&T) -> bool) -> bool {
    patterns.is_empty() || patterns.iter().any(fits)
}

/// An application may ask for a leaf by its full path or by its last part, and a pattern may name it either way.
fn is_queue(pattern: &str, queue: &str) -> bool {
    let [pattern, queue] = [pattern, queue].map(|path| path.strip_prefix("root.").unwrap_or(path));
    let [own_leaf, leaf] = [pattern, queue].map(|path| QueuePath(path).name());
    matches_pattern(pattern, queue) || matches_pattern(pattern, leaf) || own_leaf == queue
}

fn edit<'a>(fields: Fields<'a>, context: &Context) -> impl Fn(&mut Candidate) + use<'a> {
    let [at, deadline] = ["at", "deadline"].map(|key| Time::read(fields.get(key), context.start.as_ref()));
    let deadline = deadline.map(Arc::new);
    let [queue, user] = ["queue", "user"].map(|key| fields.get(key).text().map(Arc::<str>::from));
    let after: Vec<_> = fields.get("after").texts().map(|name| (name.into(), fields.origin().clone())).collect();
    let priority = fields.get("priority").whole(i32::MIN..=i32::MAX);
    let lifetime = application::lifetime(fields.get("lifetime"));
    let preemptable = application::preemptable(fields.get("preemptable"), context);
    let scale = fields.get("scale").number(0.0..=SCALE_LIMIT).unwrap_or(1.0);
    let scale = if fields.get("drop").flag() == Some(true) { 0.0 } else { scale };
    let data_scale = fields.get("data-scale").number(DATA_SCALES).unwrap_or(1.0);
    move |app| {
        let spec = &mut app.spec;
        spec.at = at.as_ref().map_or(spec.at, |time| time.near(spec.at));
        spec.queue = queue.as_ref().unwrap_or(&spec.queue).clone();
        spec.user = user.as_ref().unwrap_or(&spec.user).clone();
        spec.priority = priority.unwrap_or(spec.priority);
        spec.lifetime = lifetime.or(spec.lifetime);
        spec.preemptable = preemptable.unwrap_or(spec.preemptable);
        app.has_time |= at.is_some();
        app.set_deadline(deadline.clone());
        app.after.extend_from_slice(&after);
        app.scale *= scale;
        app.data_scale *= data_scale;
    }
}
