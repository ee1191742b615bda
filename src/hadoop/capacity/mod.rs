//! The Capacity Scheduler's properties become its settings (`CapacitySchedulerConfiguration`).

mod context;
mod passes;
mod placement;
mod preemption;
mod queue;
mod shares;
mod syntax;
mod templates;
#[cfg(test)]
pub mod tests;
mod tree;
mod unread;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use shares::amounts::in_brackets;
pub use shares::rebalance::rebalance;
pub use unread::explain_unread;

use super::Reader;
use super::settings::{Key, Setting, site};
use crate::base::Resources;
use crate::hadoop::settings::capacity::*;
use crate::input::did_you_mean;
use crate::model::Site;
use crate::model::capacity::{CapacitySettings, LocalityDelays, PerHeartbeat};
use context::Context;

/// What is wrong goes to the reader's findings, and the settings then hold defaults in its place.
pub fn settings(reader: &mut Reader, site: &Site) -> CapacitySettings {
    check_allocations(reader, site);
    let context = Context::read(reader, site);
    let root = tree::read(reader, &context);
    syntax::check(reader, &root);
    CapacitySettings {
        calculator: context.calculator,
        legacy_mode: context.legacy_mode,
        continue_looking: reader.flag(&CONTINUE_LOOKING.key()),
        per_heartbeat: per_heartbeat(reader),
        locality: LocalityDelays {
            node: reader.value(&NODE_LOCALITY_DELAY.key()),
            rack: reader.number(&RACK_LOCALITY_DELAY.key()).filter(|&delay| delay >= 0),
            rack_resets: reader.flag(&RACK_LOCALITY_RESET.key()),
        },
        pass_interval: passes::interval(reader),
        multi_node: passes::multi_node(reader, &root),
        skips_reserved_nodes: reader.flag(&SKIP_RESERVED_NODES.key()),
        maximum_applications: reader.value(&APPLICATIONS.key()),
        global_queue_maximum_applications: reader.number(&APPLICATIONS_PER_QUEUE.key()).filter(|&limit| limit > 0),
        user_parallel_apps: reader.value(&USER_PARALLEL_APPS.key()),
        parallel_apps_by_user: parallel_apps_by_user(reader),
        placement: placement::read(reader, site.release, &root),
        preemption: preemption::read(reader),
        templates: Arc::new(templates::QueueTemplates::new(reader, context, &root)),
        root,
    }
}

fn check_allocations(reader: &mut Reader, site: &Site) {
    for index in [Resources::MEMORY, Resources::VCORES] {
        let (minimum, maximum) = (site.minimum_allocation[index], site.maximum_allocation[index]);
        let [least, most] = [site::MINIMUM_ALLOCATION, site::MAXIMUM_ALLOCATION].map(|settings| settings[index].key());
        if minimum <= 0 {
            reader.refuse(&least, format!("{least} is {minimum}; the Capacity Scheduler needs at least 1"));
        } else if minimum > maximum {
            let blamed = if reader.raw(&least).is_some() { &least } else { &most };
            reader.refuse(blamed, format!("{least} is {minimum}, above {most} of {maximum}; change one of them"));
        }
    }
}

/// The first proposal of a heartbeat is always made.
fn per_heartbeat(reader: &mut Reader) -> PerHeartbeat {
    let mut count = |name: &'static Setting, unlimited: Option<i32>| {
        let key = name.key();
        let count: i32 = reader.value(&key);
        if Some(count) == unlimited {
            return u32::MAX;
        }
        if count < 1 {
            reader.overridden(&key, format!("{name} is {count}, which Hadoop takes as 1"));
        }
        count.max(1).unsigned_abs()
    };
    let off_switch = count(OFFSWITCH_ASSIGNMENTS, None);
    let containers = count(CONTAINER_ASSIGNMENTS, Some(-1));
    let multiple = reader.flag(&MULTIPLE_ASSIGNMENTS.key());
    PerHeartbeat { containers: if multiple { containers } else { 1 }, off_switch }
}

fn parallel_apps_by_user(reader: &mut Reader) -> BTreeMap<String, i32> {
    let pattern = ONE_USERS_PARALLEL_APPS.key();
    let limits = reader.properties.with_prefix(pattern.start()).filter_map(|(key, _)| {
        let user = pattern.name_in(key)?;
        Some((user.to_string(), reader.number(key)?))
    });
    limits.collect()
}

/// Refuses a value that is none of `choices`.
fn refuse_choice(reader: &mut Reader, key: &Key, value: &str, choices: &[&str]) {
    let hint =
        if choices.contains(&value.trim()) { ", with no white space".into() } else { did_you_mean(value, choices) };
    reader.refuse(key, format!("{} is {value:?}; it must be {}{hint}", key.short(), choices.join(" or ")));
}
