//! What each queue and user is promised on the idle cluster, where that differs between the sides. It needs no workload.

use std::collections::BTreeMap;

use super::SLIGHT;
use super::pairing::{self, Renames};
use crate::base::{QueuePath, Resources};
use crate::metrics::{Cell, Unit};
use crate::model::{Calculator, Queues, Scope};
use crate::study::check::{Row, Survey};

/// One term that differs. More is better in each, and a side that has no such queue or no such limit has an empty cell.
pub struct Promise {
    pub scope: Scope,
    pub term: Term,
    pub a: Cell,
    pub b: Cell,
    /// Whether both sides have the queue or the user.
    pub is_kept: bool,
    /// False if it only follows the size of the cluster, or only its queue's memory.
    pub is_own_change: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Term {
    Guaranteed,
    Maximum,
    MaximumVcores,
    OneUser,
    BusyAmLimit,
    IdleAmLimit,
    MaxApps,
    MaxAppsPerUser,
    MaxRunningApps,
}

/// One side's figure for a term.
#[derive(Clone)]
struct Figure {
    cell: Cell,
    /// Of its partition, if it is an amount.
    share: Option<f64>,
}

const UNLIMITED: Figure = Figure { cell: Cell::Empty, share: None };

/// In order of scope, under B's name for each queue.
pub fn between(a: &Survey, b: &Survey, renames: &Renames) -> Vec<Promise> {
    let [old, new] = [(a, renames), (b, &Renames::new())].map(|(side, own_renames)| {
        let scope = |row: &Row| pairing::renamed(&Scope::Queue(row.path.clone(), row.label.clone()), own_renames);
        let queues = side.rows.iter().map(|row| (scope(row), of_queue(side, row)));
        let queues = queues.filter(|(scope, _)| !pairing::is_new_root(scope, renames));
        let users = named_users(a).chain(named_users(b)).chain(["*"]);
        let users = users.map(|user| (Scope::User(user.into()), [(Term::MaxRunningApps, of_user(side, user))].into()));
        queues.chain(users).collect::<BTreeMap<Scope, BTreeMap<_, _>>>()
    });
    let mut promises: Vec<Promise> = Vec::new();
    for (scope, terms) in new.iter().chain(&old).collect::<BTreeMap<_, _>>() {
        let is_kept = old.contains_key(scope) && new.contains_key(scope);
        for &term in terms.keys().filter(|&&term| is_kept || term <= Term::Maximum) {
            let [a, b] =
                [&old, &new].map(|side| side.get(scope).and_then(|terms| terms.get(&term)).unwrap_or(&UNLIMITED));
            let is_same_share = a.share.zip(b.share).is_some_and(|(a, b)| is_near(a, b));
            let is_told = |last: &Promise| last.scope == *scope && last.term == Term::Maximum && last.is_own_change;
            let follows_memory = term == Term::MaximumVcores && promises.last().is_some_and(is_told);
            if a.cell != b.cell {
                let is_same_amount = a.cell.number().zip(b.cell.number()).is_some_and(|(a, b)| (a - b).abs() <= 1.0);
                let is_rounding = is_same_amount
                    && matches!(
                        (&a.cell, &b.cell),
                        (Cell::Number(_, Unit::Megabytes), Cell::Number(_, Unit::Megabytes))
                    );
                let is_own_change = !is_same_share && !follows_memory && !is_rounding;
                promises.push(Promise {
                    scope: scope.clone(),
                    term,
                    a: a.cell.clone(),
                    b: b.cell.clone(),
                    is_kept,
                    is_own_change,
                });
            }
        }
    }
    promises
}

/// Hadoop works in single precision, so the same share can come out a little different.
fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-4
}

fn of_queue(survey: &Survey, row: &Row) -> BTreeMap<Term, Figure> {
    let share = |amount: i64, whole: i64| Some(amount as f64 / whole.max(1) as f64);
    let memory =
        |amount: Resources| Figure { cell: survey.figure(amount), share: share(amount.memory(), row.total.memory()) };
    let count = |limit: Option<i32>| Figure { cell: Cell::maybe(limit, Cell::count), share: None };
    let vcores = if survey.calculator() == Calculator::Default { row.total.vcores() } else { row.ceiling.vcores() };
    let vcores_share = share(vcores, row.total.vcores());
    // The stand-in for a missing cluster is so large that only a fixed number of vcores is a slight share of it.
    let vcores = match vcores_share.filter(|&share| !survey.has_cluster && share > SLIGHT / 10.0) {
        Some(share) => Cell::Number((share * 1e5).round() / 1e5, Unit::Share),
        None => Cell::count(vcores),
    };
    let mut terms = BTreeMap::from([
        (Term::Guaranteed, memory(row.guarantee)),
        (Term::Maximum, memory(row.ceiling)),
        (Term::MaximumVcores, Figure { cell: vcores, share: vcores_share }),
        (Term::MaxRunningApps, count(row.running_apps)),
    ]);
    if row.is_leaf {
        // What the Fair Scheduler publishes here is its limit on running applications.
        let (apps, per_user) = if survey.is_fair() { (None, None) } else { survey.application_limits(row) };
        terms.extend([
            (Term::OneUser, memory(row.reach())),
            (Term::BusyAmLimit, row.leaf_limits.busy_am_limit.map_or(UNLIMITED, memory)),
            (Term::IdleAmLimit, row.leaf_limits.idle_am_limit.map_or(UNLIMITED, memory)),
            (Term::MaxApps, count(apps)),
            (Term::MaxAppsPerUser, count(per_user)),
        ]);
    }
    terms
}

/// The limits on running applications: of any user, and of those who have their own.
fn user_limits<'a>(survey: &'a Survey) -> (i32, &'a BTreeMap<String, i32>) {
    match &survey.scenario.queues {
        Queues::Capacity(settings) => (settings.user_parallel_apps, &settings.parallel_apps_by_user),
        Queues::Fair(settings) => (settings.user_running_apps, &settings.running_apps_by_user),
    }
}

fn named_users<'a>(survey: &'a Survey) -> impl Iterator<Item = &'a str> {
    user_limits(survey).1.keys().map(String::as_str)
}

fn of_user(survey: &Survey, user: &str) -> Figure {
    let (usual, own) = user_limits(survey);
    let limit = Some(own.get(user).copied().unwrap_or(usual)).filter(|&limit| limit != i32::MAX);
    Figure { cell: Cell::maybe(limit, Cell::count), share: None }
}

impl Promise {
    /// For programs, with its unit at its end.
    pub fn metric(&self) -> String {
        let mut units = [&self.a, &self.b].into_iter().filter_map(Cell::quantity).map(|(_, unit)| unit);
        let suffix = match units.next().filter(|&first| units.all(|other| other == first)) {
            Some(Unit::Megabytes) => "_mb",
            Some(Unit::Share) => "_share",
            _ => "",
        };
        [self.term.into(), suffix].concat()
    }

    /// Whether the most that a queue may hold has been changed. A replay shows that only if the workload tries it.
    pub fn is_new_maximum(&self) -> bool {
        matches!(self.term, Term::Maximum | Term::MaximumVcores) && self.is_kept && self.is_own_change
    }

    /// The fraction of A's figure that B takes away. Without a cluster, an amount and a share cannot be compared.
    pub fn cut(&self) -> Option<f64> {
        let is_root = matches!(&self.scope, Scope::Queue(path, _) if QueuePath(path).is_root());
        match (self.a.quantity(), self.b.quantity()) {
            (Some((a, unit)), Some((b, other))) if unit == other => Some((a - b) / a),
            (Some((1.0, Unit::Share)), Some(_)) => Some(1.0),
            (Some(_), Some(_)) | (None, None) => None,
            (None, Some(_)) => self.is_kept.then_some(1.0),
            (Some(_), None) => (!self.is_kept && self.term == Term::Maximum && !is_root).then_some(1.0),
        }
        .filter(|&cut| cut > 0.0)
    }

    /// Such as `for root.etl, the maximum goes from 48 GB to 320 GB`.
    pub fn sentence(&self) -> String {
        let name = match self.term {
            Term::Guaranteed => "the guarantee",
            Term::Maximum => "the maximum",
            Term::MaximumVcores => "the maximum of vcores",
            Term::OneUser => "one user's reach",
            Term::BusyAmLimit => "the AM limit on a busy cluster",
            Term::IdleAmLimit => "the AM limit on an idle cluster",
            Term::MaxApps => "the limit on applications",
            Term::MaxAppsPerUser => "the limit on one user's applications",
            Term::MaxRunningApps => "the limit on running applications",
        };
        let [a, b] =
            [&self.a, &self.b].map(|cell| if *cell == Cell::Empty { "no limit".into() } else { cell.to_string() });
        match (self.is_kept, &self.b) {
            (true, _) => format!("for {}, {name} goes from {a} to {b}", self.scope),
            (false, Cell::Empty) => format!("{} is gone", self.scope),
            (false, _) => format!("{} is new", self.scope),
        }
    }
}
