//! Pairs the two sides' applications, and through them their queues.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use crate::base::{Order, QueuePath};
use crate::metrics::{AppRecord, AppState, Figure, Grouping, Report};
use crate::model::{AppSpec, Scenario, Scope};

/// An application that is scored on at least one side.
#[derive(Clone, Copy)]
pub enum Pair<'a> {
    Both(&'a AppRecord, &'a AppRecord),
    OnlyA(&'a AppRecord),
    OnlyB(&'a AppRecord),
}

/// For a leaf that only A has, the one that only B has and to which most of its applications went. See also [`nested`].
pub type Renames = BTreeMap<Arc<str>, Arc<str>>;

/// What is kept of a pair of runs to measure noise.
pub struct Digest {
    pub a: Vec<Figure>,
    pub b: Vec<Figure>,
    /// The change in each paired application's turnaround, in seconds.
    pub apps: HashMap<Arc<str>, f64>,
    /// By queue, and by the grouping that was asked for.
    pub groups: BTreeMap<Scope, Shift>,
}

/// How the paired applications of one group fared in B.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shift {
    /// How many more of them did not finish.
    pub undone: f64,
    pub mean_turnaround: f64,
}

impl Digest {
    pub fn new(a: &Report, b: &Report, grouping: Grouping) -> Self {
        let pairs = pairs(a, b);
        let apps = pairs.iter().filter_map(|pair| Some((Arc::clone(&pair.latest().name), pair.delay()?))).collect();
        let shift = |members: &[Pair]| {
            let delays: Vec<_> = members.iter().filter_map(Pair::delay).collect();
            let mean_turnaround = delays.iter().sum::<f64>() / delays.len().max(1) as f64;
            Shift { undone: members.iter().map(|pair| f64::from(pair.setback())).sum(), mean_turnaround }
        };
        let shifts = |by: Grouping| {
            groups(a, b, &pairs, by).into_iter().map(move |(name, members)| (by.scope(&name), shift(&members)))
        };
        let groups = [Grouping::Queue, grouping].into_iter().flat_map(shifts).collect();
        Self { a: a.all_figures(grouping), b: b.all_figures(grouping), apps, groups }
    }
}

impl<'a> Pair<'a> {
    pub fn both(&self) -> Option<(&'a AppRecord, &'a AppRecord)> {
        match *self {
            Self::Both(a, b) => Some((a, b)),
            Self::OnlyA(_) | Self::OnlyB(_) => None,
        }
    }

    pub fn latest(&self) -> &'a AppRecord {
        let (Self::Both(_, app) | Self::OnlyA(app) | Self::OnlyB(app)) = *self;
        app
    }

    /// How many seconds longer it took in B. One that failed has not been quick.
    pub fn delay(&self) -> Option<f64> {
        let (a, b) = self.both().filter(|(a, b)| !a.is_failed() && !b.is_failed())?;
        Some((b.turnaround()? - a.turnaround()?).as_seconds())
    }

    /// 1 if only A got it done, and -1 if only B did.
    pub fn setback(&self) -> i32 {
        let is_done = |app: &AppRecord| i32::from(matches!(app.state, AppState::Finished | AppState::Serving));
        self.both().map_or(0, |(a, b)| is_done(a) - is_done(b))
    }
}

/// Whether the direction of a change holds, although one side's figure may be only a lower bound.
pub fn is_certain(change: f64, a_is_bound: bool, b_is_bound: bool) -> bool {
    !(change > 0.0 && a_is_bound || change < 0.0 && b_is_bound)
}

/// In B's order, then those that only A has.
pub fn pairs<'a>(a: &'a Report, b: &'a Report) -> Vec<Pair<'a>> {
    let mut unpaired: HashMap<&str, &AppRecord> = a.apps.iter().map(|app| (&*app.name, app)).collect();
    let renumbered = renumbered(a, b);
    unpaired.retain(|name, _| !renumbered.contains_key(name));
    let mut renumbered: HashMap<_, _> = renumbered.into_values().map(|(old, new)| (&*new.name, old)).collect();
    let mut pairs = Vec::new();
    for new in &b.apps {
        match renumbered.remove(&*new.name).or_else(|| unpaired.remove(&*new.name)) {
            Some(old) if old.is_scored || new.is_scored => pairs.push(Pair::Both(old, new)),
            None if new.is_scored => pairs.push(Pair::OnlyB(new)),
            _ => {}
        }
    }
    pairs.extend(a.scored_apps().filter(|old| unpaired.contains_key(&*old.name)).map(Pair::OnlyA));
    pairs
}

/// The runs of a traced job are numbered in order, so one more in B renames all that follow it. These are A's runs,
/// by name, that B has under another number.
fn renumbered<'a>(a: &'a Report, b: &'a Report) -> HashMap<&'a str, (&'a AppRecord, &'a AppRecord)> {
    let runs = |report: &'a Report| {
        let (mut runs, mut counts) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, usize>::new());
        for app in report.apps.iter().filter(|_| report.scenario.workload.has_trace) {
            let run = Run::of(&report.scenario, report.spec(app));
            *counts.entry(run.job).or_default() += 1;
            runs.entry(run).or_default().push(app);
        }
        (runs, counts)
    };
    let ((old_runs, old_counts), (new_runs, new_counts)) = (runs(a), runs(b));
    // Where the counts agree, a run at another's time has been moved there. Runs that tie are told apart by name alone.
    let is_recounted = |run: &Run| old_counts.get(run.job) != new_counts.get(run.job);
    let twins = old_runs.iter().filter(|(run, _)| is_recounted(run)).filter_map(|(run, old)| {
        let (&[old], &[new]) = (&old[..], &new_runs.get(run)?[..]) else { return None };
        (old.name != new.name).then_some((&*old.name, (old, new)))
    });
    twins.collect()
}

/// What tells one run of a job from the others, whatever else the workload holds.
#[derive(PartialEq, Eq, Hash)]
pub struct Run<'a> {
    job: &'a str,
    user: &'a str,
    id: Option<&'a str>,
    clock: i64,
}

impl<'a> Run<'a> {
    pub fn of(scenario: &Scenario, app: &'a AppSpec) -> Self {
        let start = scenario.start.as_ref().map_or(0, |start| start.0.timestamp().as_millisecond());
        let id = app.recorded.as_ref().and_then(|recorded| recorded.id.as_deref());
        Self { job: &app.job, user: &app.user, id, clock: start + app.at.0 }
    }
}

/// An application goes by its group in B, unless B turned it away.
pub fn groups<'a>(a: &Report, b: &Report, pairs: &[Pair<'a>], grouping: Grouping) -> BTreeMap<Arc<str>, Vec<Pair<'a>>> {
    let renames = renames(a, b);
    let in_a = |app| {
        let name = a.group_of(app, grouping);
        renames.get(&name).filter(|_| grouping == Grouping::Queue).cloned().unwrap_or(name)
    };
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &pair in pairs {
        let name = match pair {
            Pair::Both(old, new) if new.is_rejected() => in_a(old),
            Pair::OnlyA(old) => in_a(old),
            Pair::Both(_, new) | Pair::OnlyB(new) => b.group_of(new, grouping),
        };
        groups.entry(name).or_default().push(pair);
    }
    groups
}

/// A scope of A under B's name for its queue.
pub fn renamed(scope: &Scope, renames: &Renames) -> Scope {
    match scope {
        Scope::Queue(path, label) => Scope::Queue(renames.get(path).unwrap_or(path).clone(), label.clone()),
        other => other.clone(),
    }
}

/// If B has A's tree under one new parent, as `migrate` may write it, that parent stands for A's root and each queue for
/// its namesake.
pub fn nested(in_a: &HashSet<Arc<str>>, in_b: &HashSet<Arc<str>>) -> Renames {
    let mut tops = in_b.iter().filter(|path| QueuePath(path).depth() == 1);
    let (Some(top), None) = (tops.next(), tops.next()) else { return Renames::new() };
    let namesake = |old: &Arc<str>| in_b.get(&*old.replacen(QueuePath::ROOT.0, top, 1)).cloned();
    let renames: Renames = in_a.iter().filter_map(|old| Some((Arc::clone(old), namesake(old)?))).collect();
    // A path can be in both by chance, as `root.root` is if A has a queue called root. Both counts include root itself.
    let is_nested = renames.len() > 1 && renames.len() >= in_a.intersection(in_b).count();
    if is_nested { renames } else { Renames::new() }
}

/// Whether the scope is B's root above a [`nested`] tree, which stands for nothing in A.
pub fn is_new_root(scope: &Scope, renames: &Renames) -> bool {
    matches!(scope, Scope::Queue(path, _) if QueuePath(path).is_root() && renames.contains_key(path))
}

pub fn renames(a: &Report, b: &Report) -> Renames {
    let paths = |report: &Report| report.queues.iter().map(|queue| Arc::clone(&queue.path)).collect::<HashSet<_>>();
    let (in_a, in_b) = (paths(a), paths(b));
    let mut flows: BTreeMap<_, usize> = BTreeMap::new();
    for (old, new) in pairs(a, b).iter().filter_map(Pair::both) {
        let (from, to) = (a.queue_of(old), b.queue_of(new));
        if !old.is_rejected() && !new.is_rejected() && !in_b.contains(&from) && !in_a.contains(&to) {
            *flows.entry((from, to)).or_default() += 1;
        }
    }
    let mut flows: Vec<_> = flows.into_iter().collect();
    flows.order_by_key(|&(_, count)| std::cmp::Reverse(count));
    let mut renames = nested(&in_a, &in_b);
    let mut taken: HashSet<_> = renames.values().cloned().collect();
    for ((from, to), _) in flows {
        if !renames.contains_key(&from) && taken.insert(Arc::clone(&to)) {
            renames.insert(from, to);
        }
    }
    renames
}
