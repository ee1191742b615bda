//! `cluster.outages`, and a node group's `interruptions`.

use std::collections::BTreeSet;

use super::clock::Time;
use crate::base::{Code, Findings, Millis, Origin};
use crate::input::node::Node;
use crate::input::{units, yaml};
use crate::model::{Casualty, Failure, Interruptions, NodeGroup, Outage, Scenario, Start};
use crate::scenario::document::field::{Field, Fields, advice};
use crate::scenario::document::keys;

const OUTAGE_LIMIT: usize = 1000;
/// With a shorter one, a replay would do little but replace nodes.
const LEAST_MEAN_LIFE: Millis = Millis::seconds(60);

pub fn read(list: Field<'_>, groups: &[NodeGroup], start: Option<&Start>) -> Vec<Outage> {
    if list.items().count() > OUTAGE_LIMIT {
        list.error(Code::Limit, format!("the cluster has more outages than the limit of {OUTAGE_LIMIT}"));
        return Vec::new();
    }
    list.items().filter_map(|item| outage(item.fields(keys::OUTAGE), groups, start)).collect()
}

fn outage(fields: Fields<'_>, groups: &[NodeGroup], start: Option<&Start>) -> Option<Outage> {
    let at = Time::read(fields.require("at", "2h"), start);
    let is_rolling = fields.get("rolling").flag().unwrap_or_default();
    let failure = Failure {
        of: fields.get("of").text().map(String::from),
        lasts: fields.get("for").positive_duration().unwrap_or(Failure::usual_length(is_rolling)),
        is_rolling,
        noticed_after: fields.get("noticed-after").duration(),
        lose: fields.require("lose", "rack").parse(str::parse)?,
    };
    let am_of = fields.get("am-of").text().map(String::from);
    match check(&failure, groups) {
        Ok(()) => Some(Outage { at: at?.from(Millis::ZERO), failure, am_of }),
        Err(reason) => fields.get("lose").refuse(reason),
    }
}

/// The workload is read after the cluster. A missing application is no error, as a sweep may thin it out.
pub fn report_unknown_apps(scenario: &Scenario, findings: &mut Findings) {
    let names = || scenario.workload.apps.iter().map(|spec| &*spec.name);
    for name in scenario.cluster.outages.iter().filter_map(|outage| outage.am_of.as_deref()) {
        if !scenario.workload.apps.is_empty() && names().all(|known| known != name) {
            let message =
                format!("no application is called `{name}`, so `am-of` does nothing; {}", advice(name, names()));
            findings.warning(Code::NoEffect, "cluster.outages", message);
        }
    }
}

/// Why these groups cannot have this failure, if they cannot.
pub fn check(failure: &Failure, groups: &[NodeGroup]) -> Result<(), String> {
    let named = |name: &str| {
        let names = groups.iter().map(|group| &*group.name);
        let is_known = names.clone().any(|known| known == name);
        is_known.then_some(()).ok_or_else(|| format!("no node group is called `{name}`; {}", advice(name, names)))
    };
    failure.of.as_deref().map_or(Ok(()), named)?;
    let groups = || groups.iter().filter(|group| failure.of.as_ref().is_none_or(|name| *name == group.name));
    let racks = || groups().flat_map(|group| group.racks.names()).collect::<BTreeSet<_>>();
    let nodes: u64 = groups().map(|group| u64::from(group.most_nodes())).sum();
    match &failure.lose {
        Casualty::Rack if racks().len() < 2 => Err("all nodes are on one rack, so nothing would be left; give them \
            `racks`, as with --set 'cluster.*.racks=4', or lose a number of nodes"
            .into()),
        Casualty::NamedRack(name) if !racks().contains(name.as_str()) => {
            Err(format!("no rack is called `{name}`; {}", advice(name, racks().iter().map(|name| &**name))))
        }
        Casualty::NamedRack(name) | Casualty::Group(name) if failure.is_rolling => Err(format!(
            "a rolling restart takes `rack`, a number of nodes or a share at a time, and not `{name}`; `of` keeps it \
             to one group"
        )),
        Casualty::Group(name) if failure.of.is_some() => Err(format!("`{name}` is a whole group; leave out `of`")),
        Casualty::Group(name) => named(name)
            .map_err(|reason| format!("{reason} (or lose `rack`, a number of nodes, or a share such as 10%)")),
        &Casualty::Nodes(count) if u64::from(count) > nodes => {
            Err(format!("{count} nodes are more than the {nodes} that there are"))
        }
        _ => Ok(()),
    }
}

/// The value of `cluster.outages` that reads back as these.
pub fn as_written<'a>(outages: impl IntoIterator<Item = &'a Outage>) -> String {
    let written = |Outage { at, failure, am_of }: &Outage| {
        let name = |name: &str| match name.chars().all(|letter| letter.is_alphanumeric() || "/-_".contains(letter)) {
            true if name != "null" && name.starts_with(|first: char| first.is_alphabetic() || first == '/') => {
                name.into()
            }
            _ => yaml::one_line(&Node::text(name, &Origin::Default)),
        };
        let lose = match &failure.lose {
            Casualty::NamedRack(text) | Casualty::Group(text) => name(text),
            other => other.to_string(),
        };
        let entries = [
            ("at", Some(units::exact_duration(*at))),
            ("for", Some(units::exact_duration(failure.lasts))),
            ("lose", Some(lose)),
            ("of", failure.of.as_deref().map(name)),
            ("am-of", am_of.as_deref().map(name)),
            ("rolling", failure.is_rolling.then(|| "true".into())),
            ("noticed-after", failure.noticed_after.map(units::exact_duration)),
        ];
        let entries = entries.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?)));
        format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
    };
    format!("[{}]", outages.into_iter().map(written).collect::<Vec<_>>().join(", "))
}

/// `scaling_boot` is that of the group's `autoscale`, which holds for its replacements too unless it has its own.
pub fn interruptions(group: Fields<'_>, scaling_boot: Option<Millis>) -> Option<Interruptions> {
    let (rate, boot) = (group.get("interruptions"), group.get("boot"));
    if boot.is_given() && !rate.is_given() {
        boot.warning(Code::NoEffect, "a group's `boot` does nothing without `interruptions`; `autoscale` has its own");
    }
    let boot = scaling_boot.filter(|_| !boot.is_given()).or_else(|| boot.duration());
    Some(Interruptions { mean_life: rate.parse(mean_life)??, boot: boot? })
}

/// Reads a rate such as `5%/h` or `20%/30d`. None for a rate of zero.
fn mean_life(text: &str) -> Result<Option<Millis>, String> {
    let malformed = || format!("`{text}` is not a rate; write the share of the nodes that is lost, like 5%/h or 20%/d");
    if matches!(text, "0" | "0%") {
        return Ok(None);
    }
    let (percent, period) = text.split_once('/').ok_or_else(malformed)?;
    let percent = percent.trim().strip_suffix('%').and_then(|number| number.trim().parse::<f64>().ok());
    let percent = percent.filter(|percent| percent.is_finite() && *percent >= 0.0).ok_or_else(malformed)?;
    let period =
        units::duration(period).or_else(|_| units::duration(&format!("1{period}"))).map_err(|_| malformed())?;
    match Millis((period.0 as f64 * 100.0 / percent) as i64) {
        _ if percent == 0.0 => Ok(None),
        life if life < LEAST_MEAN_LIFE => Err(format!("{text} is above the limit of 100%/m")),
        life => Ok(Some(life.min(Millis::LONGEST))),
    }
}
