//! Findings on what a leaf offers: its guarantee, its AMs and its applications.

use std::collections::BTreeMap;

use crate::advice::{Problem, Shortfall};
use crate::base::{Code, Place, QueuePath, Resources, Severity};
use crate::hadoop::settings::capacity::{
    AM_PERCENT, APPLICATIONS, APPLICATIONS_PER_QUEUE, CAPACITY, PARALLEL_APPS, QUEUE_APPLICATIONS, USER_LIMIT_FACTOR,
    USER_PERCENT,
};
use crate::hadoop::settings::fair::MAX_AM_SHARE_DEFAULT;
use crate::model::Rule;
use crate::report::Concerns;
use crate::report::words::{counted, gigabytes, grouped};
use crate::study::check::survey::{Row, Survey};

/// More AMs or applications than these are seldom wanted in one queue at once.
const MANY_MASTERS: i64 = 20;
const MANY_APPLICATIONS: i32 = 1000;

pub fn findings(survey: &Survey, findings: &mut Concerns) {
    let queues = survey.capacity_queues();
    let is_open = |row: &&Row| row.total.memory() > 0 && queues.get(&*row.path).is_none_or(|queue| queue.running);
    for row in survey.leaves().filter(is_open) {
        application_limit(survey, row, findings);
        nothing_runs(survey, row, findings);
        if row.ceiling.memory() > 0 {
            tiny_guarantee(survey, row, findings);
            masters_at_once(survey, row, findings);
        }
    }
    masters_can_fill(survey, findings);
}

fn am_share_place(survey: &Survey, row: &Row) -> Place {
    let keys = [survey.key(AM_PERCENT, row), AM_PERCENT.of(&row.path), AM_PERCENT.key(), MAX_AM_SHARE_DEFAULT.key()];
    survey.place(&row.path, &keys)
}

fn tiny_guarantee(survey: &Survey, row: &Row, findings: &mut Concerns) {
    let site = &survey.scenario.site;
    // The Fair Scheduler's default policy shares out memory alone.
    let types = if survey.is_fair() { 1 } else { survey.calculator().types() };
    let mut short = site.resource_types.names().take(types).enumerate();
    let Some((index, name)) = short.find(|&(index, _)| row.guarantee[index] < site.minimum_allocation[index]) else {
        return;
    };
    if row.guarantee.memory() == 0 || !survey.is_known(row.guarantee) {
        return;
    }
    let [has, needs] = [row.guarantee[index], site.minimum_allocation[index]].map(|amount| match index {
        Resources::MEMORY => gigabytes(amount),
        _ => format!("{} {name}", grouped(amount)),
    });
    let message = format!(
        "{} is guaranteed {has}, less than one container of {needs}, so its first container already \
         puts it over its guarantee",
        row.name()
    );
    let place = survey.place(&row.path, &[survey.key(CAPACITY, row)]);
    let lacking = 1.0 - row.guarantee[index] as f64 / site.minimum_allocation[index] as f64;
    findings.warning(Code::TinyGuarantee, place, message).harming(lacking).because([row.has(Problem::SmallShare)]);
}

fn masters_at_once(survey: &Survey, row: &Row, findings: &mut Concerns) {
    let (Some(idle), Some(busy)) = (row.leaf_limits.idle_am_limit, row.leaf_limits.busy_am_limit) else { return };
    let (count, size) = (survey.masters_within(idle), gigabytes(survey.am_size.memory()));
    let (name, limit) = (row.name(), survey.words(idle));
    let shortfall = |limit: Resources| Shortfall::new(1.0, survey.am_size.memory(), limit.memory() as f64);
    if !survey.is_known(idle) {
        return;
    }
    if count == 0 {
        let message = format!(
            "an AM of {size} never starts in {name}: even on the idle cluster its AM limit is {limit} and {}",
            counted(idle.vcores() as usize, "vcore")
        );
        let diagnosis = row.has(Problem::AmLimit(shortfall(idle)));
        return findings.warning(Code::AmNeverStarts, am_share_place(survey, row), message).because([diagnosis]);
    }
    let lone = row.leaf_limits.lone_user_am_limit.filter(|&lone| survey.masters_within(lone) < count);
    let fewest = survey.masters_within(lone.map_or(busy, |lone| lone.min_each(busy)));
    if !survey.knows_am_size && fewest > 1
        || fewest >= MANY_MASTERS
        || row.running_apps.is_some_and(|most| i64::from(most) <= fewest)
    {
        return;
    }
    let next = |index: usize| survey.am_size[index].saturating_mul(count + 1);
    let bound = if next(0) > idle.memory() {
        format!("{limit}, and one more would make {}", gigabytes(next(0)))
    } else {
        format!(
            "{limit} and {}, and one more would make {}",
            counted(idle.vcores() as usize, "vcore"),
            grouped(next(1))
        )
    };
    let mut message =
        format!("{name} runs {} of {size} at once: its AM limit is {bound}", counted(count as usize, "AM"));
    if survey.masters_within(busy) < count {
        message += &format!(
            ". On a busy cluster the limit falls to {}, enough for {}",
            survey.words(busy),
            survey.masters_within(busy)
        );
    }
    if let Some(lone) = lone {
        let (limit, count) = (survey.words(lone), survey.masters_within(lone));
        message += &format!(". One user's AMs may hold {limit}, enough for {count}, which follows {USER_LIMIT_FACTOR}");
    }
    let problem = match lone.filter(|lone| lone.memory() < busy.memory()) {
        Some(lone) => Problem::UserAmLimit(shortfall(lone)),
        None => Problem::AmLimit(shortfall(busy)),
    };
    findings
        .note(Code::AmLimit, am_share_place(survey, row), message)
        .harming(-fewest as f64)
        .because([row.has(problem)]);
}

fn application_limit(survey: &Survey, row: &Row, findings: &mut Concerns) {
    let (true, (Some(most), Some(per_user))) = (row.label.is_empty(), survey.application_limits(row)) else { return };
    let (path, key) = (&row.path, QUEUE_APPLICATIONS.of(&row.path));
    let is_set = survey.property(&key).is_some();
    let (severity, code, message) = if most == 0 {
        let why = if is_set { "" } else { ", as it follows the capacity" };
        (
            Severity::Warning,
            Code::RejectsEverything,
            format!("{path} rejects every application: its limit on applications is 0{why}"),
        )
    } else if per_user < 0 && survey.scenario.site.release.follows(Rule::NoUnlimitedUserFactor) {
        let (key, release) = (USER_LIMIT_FACTOR.of(path), survey.scenario.site.release);
        let message = format!(
            "{path} rejects every application: Hadoop {release} takes a {USER_LIMIT_FACTOR} of -1 as a plain number; \
             write a large one, such as 100"
        );
        findings.warning(Code::RejectsEverything, survey.place(path, &[key]), message);
        return;
    } else if per_user == 0 {
        let message =
            format!("{path} rejects every application: {most} x {USER_PERCENT} x {USER_LIMIT_FACTOR} leaves a user 0");
        (Severity::Warning, Code::RejectsEverything, message)
    } else if most < MANY_APPLICATIONS && !is_set && survey.property(&APPLICATIONS_PER_QUEUE.key()).is_none() {
        let message = format!(
            "{path} rejects submissions once it holds {}, waiting ones included: its capacity's share of {APPLICATIONS}",
            counted(most as usize, "application")
        );
        (Severity::Note, Code::ApplicationLimit, message)
    } else {
        return;
    };
    let problem = Problem::ApplicationLimit { apps: most.saturating_mul(2).max(MANY_APPLICATIONS) as usize };
    findings
        .add(severity, code, survey.place(path, &[key]), message)
        .harming(-f64::from(most))
        .because([row.has(problem)]);
}

fn nothing_runs(survey: &Survey, row: &Row, findings: &mut Concerns) {
    if row.label.is_empty() && row.running_apps.is_some_and(|most| most <= 0) {
        let key = survey.key(PARALLEL_APPS, row);
        let message = format!("applications in {} wait for ever: {} is 0 there or above it", row.path, key.setting);
        let diagnosis = row.has(Problem::RunningAppsLimit { user: None });
        findings.warning(Code::AmNeverStarts, survey.place(&row.path, &[key]), message).because([diagnosis]);
    }
}

/// AMs that leave no room for a task wait for one another for ever.
fn masters_can_fill(survey: &Survey, findings: &mut Concerns) {
    let smallest = survey.scenario.site.minimum_allocation.memory().max(1);
    // What the AMs under each queue may hold on a busy cluster, apart from those of queues already reported.
    let mut below = BTreeMap::<(&str, &str), i64>::new();
    let mut reported = Vec::new();
    for row in survey.rows.iter().rev() {
        let capped = |held: i64| match row.running_apps.filter(|_| survey.has_cluster) {
            Some(most) => held.min(survey.am_size.memory().saturating_mul(most.into())),
            None => held,
        };
        let held =
            |limit: Option<Resources>| capped(limit.unwrap_or(row.ceiling).memory().min(row.ceiling.memory())).max(0);
        let (most, mut busy) = if row.is_leaf {
            (held(row.leaf_limits.idle_am_limit), held(row.leaf_limits.busy_am_limit))
        } else {
            let sum = held(Some(Resources::new(below.get(&(&row.path, &row.label)).copied().unwrap_or(0), 0)));
            (sum, sum)
        };
        if row.ceiling.memory() > smallest && most > row.ceiling.memory() - smallest {
            reported.push((row, most));
            busy = 0;
        }
        if let Some(QueuePath(parent)) = QueuePath(&row.path).parent() {
            let sum = below.entry((parent, &row.label)).or_default();
            *sum = sum.saturating_add(busy);
        }
    }
    for (row, most) in reported.into_iter().rev() {
        let (most, room) = (survey.words(Resources::new(most, 0)), survey.words(row.ceiling));
        let is_cluster = QueuePath(&row.path).is_root() && row.label.is_empty() && !row.is_leaf;
        let owner = if is_cluster { "the cluster".into() } else { row.name() };
        let message =
            format!("AMs may hold {most} of the {room} of {owner}, leaving no room for a task, which is a deadlock");
        let message = if row.is_leaf {
            message
        } else {
            format!("{message}; that follows from the {} of its leaves", survey.config().own(AM_PERCENT))
        };
        let diagnosis = row.is_leaf.then(|| row.has(Problem::AmsCrowdTasks));
        findings.warning(Code::AmsCanFill, am_share_place(survey, row), message).because(diagnosis);
    }
}
