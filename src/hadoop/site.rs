//! The settings of `yarn-site.xml` and `resource-types.xml` that both schedulers share (`ResourceUtils`).

use super::settings::site::*;
use super::settings::{Key, Setting};
use super::{Properties, Reader, SchedulerKind, java};
use crate::base::{Code, Findings, Millis, ResourceTypes, Resources};
use crate::model::{Cluster, Release, Site};

/// A day. The engine multiplies it by a node's number.
const HEARTBEAT_LIMIT_MS: i64 = 86_400_000;

/// What is wrong goes to `findings`, and the site then holds a default in its place.
pub fn site(properties: &Properties, release: Release, findings: &mut Findings) -> Site {
    let reader = &mut Reader::new(properties, findings);
    let resource_types = resource_types(reader);
    let node_expiry = reader.value(&NODE_EXPIRY.key());
    Site {
        release,
        minimum_allocation: allocation(reader, &resource_types, MINIMUM_ALLOCATION, RESOURCE_MINIMUM, 0),
        maximum_allocation: allocation(reader, &resource_types, MAXIMUM_ALLOCATION, RESOURCE_MAXIMUM, i64::MAX),
        resource_types,
        node_heartbeat: node_heartbeat(reader, node_expiry),
        node_expiry: Millis(node_expiry.max(0)),
        master_expiry: Millis(reader.value::<i64>(&AM_EXPIRY.key()).max(0)),
        maximum_priority: reader.value(&MAXIMUM_PRIORITY.key()),
        maximum_attempts: maximum_attempts(reader),
        lifetime_check: lifetime_check(reader),
        acls_enabled: reader.flag(&ACLS.key()),
        master_label: master_label(reader).map(|(_, label)| label.into()),
    }
}

/// The queue file chooses the scheduler, and the scenario's nodes have their own labels and sizes, whatever the site says.
pub fn report_contradictions(reader: &mut Reader, kind: SchedulerKind, cluster: &Cluster) {
    let used = format!("{kind:?}Scheduler");
    let class = SCHEDULER_CLASS.key();
    if let Some(chosen) = reader.trimmed(&class).map(java::simple_name).filter(|chosen| *chosen != used) {
        let message =
            format!("the site chooses {chosen}, but the queues are for {used}, which is replayed; change {class}");
        reader.warn(Code::OtherScheduler, &class, message);
    }
    let labels = NODE_LABELS.key();
    if cluster.partitions.len() > 1 && !reader.flag_or(&labels, true) {
        let message = format!("{labels} is false, but the nodes have labels, which are replayed; set it to true");
        reader.overridden(&labels, message);
    }
    if cluster.groups.iter().all(|group| group.autoscale.is_none()) {
        reader.raw(&DECOMMISSION_TIMEOUT.key());
    }
    if cluster.groups.is_empty() {
        return;
    }
    let is_missing = |(_, label): &(Key, &str)| cluster.partitions.iter().all(|partition| partition.label != *label);
    if let Some((key, label)) = master_label(reader).filter(is_missing) {
        let message = format!(
            "{key} sends every AM to the label {label}, which no node has, so here AMs run on any node; give the nodes \
             their labels"
        );
        reader.warn(Code::LabelWithoutNodes, &key, message);
    }
    for (index, setting) in [NODE_MB, NODE_VCORES].into_iter().enumerate() {
        let key = setting.key();
        let stated = reader.raw(&key).and_then(<i64 as java::JavaValue>::parse).filter(|&amount| amount > 0);
        if let Some(stated) = stated.filter(|&stated| cluster.groups.iter().all(|group| group.size[index] != stated)) {
            let message = format!(
                "{key} is {stated}, but the nodes keep the sizes in `cluster`; to resize them, --set {key}={stated}"
            );
            reader.findings.note(Code::ValueOverridden, reader.origin(&key), message);
        }
    }
}

/// `RMAppManager.validateAndCreateResourceRequest` gives it to each AM that names no label.
fn master_label<'a>(reader: &Reader<'a, '_>) -> Option<(Key, &'a str)> {
    let stated = [AM_LABEL, EMR_AM_LABEL].map(|setting| Some((setting.key(), reader.trimmed(&setting.key())?)));
    stated.into_iter().flatten().find(|(_, label)| !label.is_empty())
}

fn resource_types(reader: &mut Reader) -> ResourceTypes {
    let key = RESOURCE_TYPES.key();
    let mut custom: Vec<String> = Vec::new();
    for name in reader.raw(&key).unwrap_or_default().split([',', '\n']).map(java::trim).filter(|name| !name.is_empty())
    {
        if matches!(name, "memory" | "memory-mb" | "vcores") {
            reader.refuse(&key, format!("{key} lists {name}, which is built in; remove it"));
        } else if custom.iter().any(|known| known == name) {
            reader.refuse(&key, format!("{key} lists {name} twice"));
        } else if !is_resource_name(name) {
            reader.refuse(
                &key,
                format!("{name:?} is no name for a resource; write one such as yarn.io/gpu, with commas between"),
            );
        } else if custom.len() == Resources::TYPES - 2 {
            let message = format!("{key} lists more than the limit of {} types; leave out unused ones", custom.len());
            reader.findings.error(Code::Limit, reader.origin(&key), message);
            break;
        } else {
            check_units(reader, name);
            custom.push(name.into());
        }
    }
    ResourceTypes { custom }
}

fn is_resource_name(name: &str) -> bool {
    let (space, name) = name.split_once('/').unwrap_or(("a", name));
    let made_of =
        |text: &str, extra: &str| text.chars().all(|letter| letter.is_ascii_alphanumeric() || extra.contains(letter));
    space.split('.').all(|part| !part.is_empty() && part.trim_matches('-') == part && made_of(part, "-"))
        && name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && made_of(name, "_.-")
}

fn check_units(reader: &mut Reader, name: &str) {
    let [units, kind, tags] = [RESOURCE_UNITS, RESOURCE_KIND, RESOURCE_TAGS].map(|setting| setting.key().naming(name));
    reader.raw(&tags);
    if reader.raw(&kind).is_some_and(|kind| !RESOURCE_KIND.kind.choices().contains(&kind)) {
        reader.refuse(&kind, format!("{kind} can only be COUNTABLE"));
    }
    match reader.raw(&units) {
        None => {}
        Some(_) if matches!(name, "yarn.io/gpu" | "yarn.io/fpga") => {
            reader.refuse(&units, format!("{name} can have no units"))
        }
        Some(unit) if RESOURCE_UNITS.kind.choices().contains(&unit) => {
            let message = format!("every amount of {name} in the scenario and the reports is in {unit}");
            reader.findings.note(Code::ResourceUnits, reader.origin(&units), message);
        }
        Some(unit) => {
            reader.refuse(&units, format!("{units} is {unit:?}; write one of Hadoop's units, such as m, G or Gi"))
        }
    }
}

/// Memory and vcores each have a `plain` key, which the key of their type replaces. `custom` is for other types.
fn allocation(
    reader: &mut Reader,
    types: &ResourceTypes,
    plain: [&'static Setting; 2],
    by_type: &'static Setting,
    custom: i64,
) -> Resources {
    let mut amounts = Resources::ZERO;
    for (index, name) in types.names().enumerate() {
        let typed_key = by_type.key().naming(name);
        let typed = reader.number::<i64>(&typed_key);
        let Some(key) = plain.get(index).map(|setting| setting.key()) else {
            amounts[index] = typed.unwrap_or(custom);
            continue;
        };
        let (plain, typed) = (i64::from(reader.value::<i32>(&key)), typed.filter(|&amount| amount != -1));
        let is_stated = reader.properties.peek(&key).is_some_and(|property| property.assumed.is_none());
        if let Some(typed) = typed.filter(|&typed| is_stated && typed != plain) {
            reader.overridden(&key, format!("{key} is {plain}, but {typed_key} of {typed} replaces it"));
        }
        amounts[index] = typed.unwrap_or(plain);
    }
    amounts
}

fn node_heartbeat(reader: &mut Reader, expiry: i64) -> Millis {
    let (key, usual) = (NODE_HEARTBEAT.key(), NODE_HEARTBEAT.default_value());
    let Some(interval) = reader.number::<i64>(&key) else { return Millis(usual) };
    if interval <= 0 {
        reader.overridden(&key, format!("{key} is {interval}, so Hadoop takes its default of {usual}"));
        return Millis(usual);
    } else if interval > expiry {
        reader.refuse(&key, format!("{key} is {interval}, above {NODE_EXPIRY} of {expiry}; lower it"));
    } else if interval > HEARTBEAT_LIMIT_MS {
        let message = format!("{key} is {interval}, above the limit of {HEARTBEAT_LIMIT_MS}");
        reader.findings.error(Code::Limit, reader.origin(&key), message);
    }
    Millis(interval)
}

fn lifetime_check(reader: &mut Reader) -> Millis {
    let (key, usual) = (LIFETIME_CHECK.key(), LIFETIME_CHECK.default_value());
    let interval: i64 = reader.value(&key);
    if interval <= 0 {
        reader.overridden(&key, format!("{key} is {interval}, so Hadoop takes its default of {usual}"));
        return Millis(usual);
    }
    Millis(interval).min(Millis::LONGEST)
}

fn maximum_attempts(reader: &mut Reader) -> u32 {
    let key = MAXIMUM_ATTEMPTS.key();
    let attempts: i32 = reader.value(&key);
    if attempts <= 0 {
        reader.refuse(&key, format!("{key} is {attempts}; it must be at least 1"));
    }
    attempts.max(1).unsigned_abs()
}
