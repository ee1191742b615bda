//! A queue's limits on applications, AMs, users and containers, its order, and its ACLs.

use super::Source;
use super::adjust::{Adjustments, Switch};
use super::conversion::{Conversion, short};
use super::tree::Queue;
use crate::base::{QueuePath, Resources};
use crate::hadoop::settings::{Key, Setting, capacity, fair, site};
use crate::model::fair::Policy;
use crate::model::{Acl, Scope};

/// The Fair Scheduler rejects no application for their number, and the Capacity Scheduler cannot be told not to.
const NO_APPLICATION_LIMIT: u32 = 1_000_000;
/// So many times its guarantee is more than any but the smallest queue can hold.
const AMPLE_FACTOR: f64 = 100.0;
const LARGEST_FACTOR: f64 = 1000.0;

/// The limits that hold for every queue and user.
pub fn convert_defaults(source: &Source, out: &mut Conversion) {
    for setting in [capacity::APPLICATIONS, capacity::APPLICATIONS_PER_QUEUE] {
        out.set(setting.key(), NO_APPLICATION_LIMIT);
    }
    let (settings, root) = (source.fair, || Scope::queue(&QueuePath::ROOT.0.into()));
    let defaults = [
        (fair::MAX_APPS_DEFAULT, capacity::PARALLEL_APPS, settings.defaults.running_apps),
        (fair::USER_MAX_APPS_DEFAULT, capacity::USER_PARALLEL_APPS, settings.user_running_apps),
    ];
    for (from, to, limit) in defaults.into_iter().filter(|&(.., limit)| limit != i32::MAX) {
        running_apps(from.key(), to.key(), limit, root(), out);
    }
    for (user, &limit) in &settings.running_apps_by_user {
        let [from, to] =
            [fair::USER_MAX_APPS, capacity::ONE_USERS_PARALLEL_APPS].map(|setting| setting.key().naming(user));
        running_apps(from, to, limit, Scope::User(user.as_str().into()), out);
    }
}

/// `guarantee` is the queue's fraction of the cluster.
pub fn convert(source: &Source, queue: &Queue, guarantee: f64, adjustments: &Adjustments, out: &mut Conversion) {
    let (path, settings) = (&queue.path, &queue.settings);
    if settings.running_apps != source.fair.defaults.running_apps {
        let scope = Scope::queue(&queue.owner().into());
        running_apps(
            fair::MAX_RUNNING_APPS.of(path),
            capacity::PARALLEL_APPS.of(&out.new_path(path)),
            settings.running_apps,
            scope,
            out,
        );
    }
    if settings.is_reservable {
        out.account(fair::RESERVATION.of(path), path, [])
            .lost("Reservation plans are not converted. It is a plain leaf.");
    }
    largest_container(source, queue, out);
    acls(queue, out);
    if queue.is_leaf {
        // The Fair Scheduler has no limit on one user's part of a queue.
        let key = capacity::USER_LIMIT_FACTOR.of(&out.new_path(path));
        if adjustments.has(Switch::LoneUserGetsAmLimit) || out.set(key.clone(), -1).is_none() {
            out.set(key, (1.0 / guarantee).ceil().clamp(AMPLE_FACTOR, LARGEST_FACTOR));
        }
        am_share(source, queue, adjustments, out);
        order(source, queue, adjustments, out);
    }
}

fn running_apps(from: Key, to: Key, limit: i32, scope: Scope, out: &mut Conversion) {
    let (to, release) = (out.set(to, limit), out.release);
    let entry = out.account(from, QueuePath::ROOT.0, to);
    entry.scope = scope;
    if entry.to.is_empty() {
        entry.lost(format!(
            "Hadoop {release} has no {}. Only the AM limit holds applications back.",
            capacity::PARALLEL_APPS
        ));
    }
}

/// The element of the queue itself, or else the default at the top of the file.
fn origin(source: &Source, queue: &Queue, own: &'static Setting, default: &'static Setting) -> Key {
    Some(own.of(&queue.path)).filter(|key| source.states(key)).unwrap_or(default.key())
}

fn am_share(source: &Source, queue: &Queue, adjustments: &Adjustments, out: &mut Conversion) {
    let share = queue.settings.am_share.map_or(1.0, f64::from);
    let percent = short((share * adjustments.am_share_of(queue.owner())).min(1.0));
    let to = out.set_for(capacity::AM_PERCENT, &queue.path, percent);
    let base = "It was a part of the queue's fair share. It is now a part of its guarantee, or of more while others leave room";
    let adjusted =
        if percent == short(share) { String::new() } else { format!(". Replays came closer with {percent}") };
    let from = origin(source, queue, fair::MAX_AM_SHARE, fair::MAX_AM_SHARE_DEFAULT);
    out.account(from, queue.owner(), to).approximate(format!("{base}{adjusted}."));
}

fn order(source: &Source, queue: &Queue, adjustments: &Adjustments, out: &mut Conversion) {
    let policy = queue.settings.policy;
    let to = out.set_for(capacity::ORDERING, &queue.path, if policy == Policy::Fifo { "fifo" } else { "fair" });
    let entry = out.account(origin(source, queue, fair::POLICY, fair::POLICY_DEFAULT), queue.owner(), to);
    if policy == Policy::Drf {
        entry.approximate("Within a leaf, applications now take turns by memory alone.");
    }
    if source.fair.size_based_weight && policy != Policy::Fifo {
        let from = fair::SIZE_BASED_WEIGHT.key();
        if adjustments.has(Switch::NoSizeBasedWeight) {
            return out
                .account(from, queue.owner(), [])
                .approximate("Replays came closer without the Capacity Scheduler's kind of it.");
        }
        let to = out.set_for(capacity::SIZE_BASED_WEIGHT, &queue.path, true);
        out.account(from, queue.owner(), to)
            .approximate("The Capacity Scheduler favours large applications by another formula.");
    }
}

/// Each queue states its own, since older releases do not pass it down.
fn largest_container(source: &Source, queue: &Queue, out: &mut Conversion) {
    let (own, site) = (queue.settings.largest_container, source.scenario.site.maximum_allocation);
    let from = fair::MAX_CONTAINER.of(&queue.path);
    if source.states(&from) || (0..Resources::STANDARD_TYPES).any(|index| own[index] < site[index]) {
        let settings = [capacity::MAXIMUM_MB, capacity::MAXIMUM_VCORES].into_iter().enumerate();
        let to: Vec<_> = settings
            .filter_map(|(index, setting)| out.set_for(setting, &queue.path, own[index].min(site[index])))
            .collect();
        if source.states(&from) {
            out.account(from, &queue.path, to);
        }
    }
}

/// Under both schedulers root admits everyone unless it says otherwise, and any other queue nobody beyond its parent's.
fn acls(queue: &Queue, out: &mut Conversion) {
    let (settings, is_root) = (&queue.settings, QueuePath(&queue.path).is_root());
    let lists = [
        (fair::SUBMIT_ACL, capacity::SUBMIT_ACL, &settings.submit_acl),
        (fair::ADMINISTER_ACL, capacity::ADMINISTER_ACL, &settings.administer_acl),
    ];
    for (from, to, acl) in
        lists.into_iter().filter(|(.., acl)| **acl != if is_root { Acl::Everyone } else { Acl::NOBODY })
    {
        let text = match acl {
            Acl::Everyone => "*".into(),
            Acl::Only { users, groups } => format!("{} {}", users.join(","), groups.join(",")),
        };
        let to = out.set_for(to, &queue.path, text);
        out.account(from.of(&queue.path), &queue.path, to);
    }
}

/// The Fair Scheduler checks who may submit whatever the site says.
pub fn enforce_acls(source: &Source, root: &Queue, out: &mut Conversion) {
    let is_open = [&root.settings.submit_acl, &root.settings.administer_acl].contains(&&Acl::Everyone);
    if !is_open && !source.scenario.site.acls_enabled {
        let to = out.set(site::ACLS.key(), true);
        out.account(site::ACLS.key(), &root.path, to)
            .approximate("It is turned on, or the queues would admit everyone. That also restricts who may view and kill applications.");
    }
}
