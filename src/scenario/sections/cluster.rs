//! The `cluster` section.

use super::clock::Time;
use super::{labels, outages};
use crate::base::{Code, IdVec, Millis, Order, Origin, PartitionId, Resources};
use crate::hadoop::settings::site::{MINIMUM_ALLOCATION, RESOURCE_TYPES};
use crate::input::node::Node;
use crate::model::{Autoscale, Cluster, NodeGroup, Partition, Racks, Site, Start, Trigger};
use crate::scenario::document::field::{Field, Fields};
use crate::scenario::document::keys;
use crate::scenario::workload::{application, plan};
use crate::trace::nodes::TracedNodes;

const NODE_LIMIT: u32 = 1_000_000;
const LABEL_LIMIT: usize = 1000;
const PRICE_LIMIT: f64 = 1e12;

pub fn read(section: Field<'_>, site: &Site, start: Option<&Start>) -> Cluster {
    let fields = section.fields(keys::CLUSTER);
    let mut partitions = IdVec::from(vec![Partition { label: String::new(), exclusive: true }]);
    let groups = fields.get("nodes").items().map(|item| group(item, &mut partitions, site, start));
    let groups: Vec<_> = groups.collect();
    for label in fields.get("labels").entries() {
        let id = partition(label, label.name, &mut partitions);
        if id != PartitionId::DEFAULT {
            let flag = label.fields(keys::LABEL).get("exclusive");
            partitions[id].exclusive = flag.text() == Some(labels::UNKNOWN) || flag.flag().unwrap_or(true);
        }
    }
    let most = |group: &NodeGroup| u64::from(group.most_nodes());
    let nodes: u64 = groups.iter().map(most).sum();
    if nodes > NODE_LIMIT.into() {
        section.error(Code::Limit, format!("the cluster has {nodes} nodes, above the limit of {NODE_LIMIT}"));
    }
    Cluster { outages: outages::read(fields.get("outages"), &groups, start), groups, partitions }
}

fn partition(field: Field<'_>, label: &str, partitions: &mut IdVec<PartitionId, Partition>) -> PartitionId {
    if let Some((id, _)) = partitions.enumerate().find(|(_, partition)| partition.label == label) {
        return id;
    }
    if partitions.len() > LABEL_LIMIT {
        field.error(Code::Limit, format!("the cluster has more labels than the limit of {LABEL_LIMIT}"));
        return PartitionId::DEFAULT;
    }
    partitions.push(Partition { label: label.into(), exclusive: true })
}

fn group(
    item: Field<'_>,
    partitions: &mut IdVec<PartitionId, Partition>,
    site: &Site,
    start: Option<&Start>,
) -> NodeGroup {
    let fields = item.fields(keys::NODE_GROUP);
    let count = fields.get("count").whole(0..=NODE_LIMIT);
    let joins = Time::read(fields.get("joins"), start).map_or(Millis::ZERO, |time| time.from(Millis::ZERO));
    let leaves = Time::read(fields.get("leaves"), start).map(|time| time.after(joins));
    if leaves.is_some_and(|leaves| leaves <= joins) {
        let [leaves, joins] = ["leaves", "joins"].map(|key| fields.get(key).text().unwrap_or_default());
        fields.get("leaves").refuse::<()>(format!("{leaves} is not later than `joins`, {joins}"));
    }
    let mut demand = application::demand(fields, None);
    for (name, _) in demand.resources.extract_if(.., |(name, _)| site.resource_types.index_of(name).is_none()) {
        let message = format!("the nodes' `{name}` is not scheduled; to count it, list it in {RESOURCE_TYPES}");
        fields.get("resources").warning(Code::UnknownResource, message);
    }
    let size = plan::size(&demand, &site.resource_types, fields.origin(), &mut item.findings.borrow_mut());
    for (key, index) in [("memory", Resources::MEMORY), ("vcores", Resources::VCORES)] {
        let (amount, least, setting) = (size[index], site.minimum_allocation[index], MINIMUM_ALLOCATION[index]);
        let is_unreadable = fields.get(key).is_given() && [demand.memory_mb, demand.vcores][index].is_none();
        if amount < least && !is_unreadable {
            fields.get(key).refuse::<()>(format!(
                "{amount} is below {setting}, {least}, so the ResourceManager \
                 would turn these nodes away; raise the one or lower the other"
            ));
        }
    }
    let autoscale = fields.get("autoscale").given().and_then(|field| autoscale(field, count));
    NodeGroup {
        name: fields.get("name").text().unwrap_or_default().into(),
        count: count.unwrap_or(1),
        size,
        partition: partition(item, demand.label.as_deref().unwrap_or_default(), partitions),
        racks: racks(fields.get("racks")).unwrap_or(Racks::Numbered(1)),
        joins,
        leaves,
        price: fields.get("price").number(0.0..=PRICE_LIMIT),
        autoscale,
        interruptions: outages::interruptions(fields, autoscale.map(|rule| rule.boot)),
    }
}

/// A number of racks, or their names. As in Hadoop, a rack's name is a path.
fn racks(field: Field<'_>) -> Option<Racks> {
    let items: Vec<_> = field.given()?.items().collect();
    let name = |text: &str| match text.starts_with('/') {
        true => Ok(text.to_string()),
        false => Err(format!("`{text}` is not a rack; write a number of racks, or names such as /rack-1")),
    };
    match items[..] {
        [] => field.refuse("the list is empty"),
        [only] if only.text()?.parse::<f64>().is_ok() => only.whole(1..=NODE_LIMIT).map(Racks::Numbered),
        _ => items.iter().map(|item| item.parse(name)).collect::<Option<_>>().map(Racks::Named),
    }
}

/// The defaults are those of the rules that Amazon EMR's console proposes.
fn autoscale(field: Field<'_>, count: Option<u32>) -> Option<Autoscale> {
    let fields = field.fields(keys::AUTOSCALE);
    let minimum = fields.get("minimum").whole(0..=NODE_LIMIT);
    let maximum = fields.require("maximum", "40").whole(0..=NODE_LIMIT);
    let step = fields.get("step").whole(1..=NODE_LIMIT).unwrap_or(1);
    let [grow, shrink] = [("grow", 0.15), ("shrink", 0.75)]
        .map(|(key, share)| trigger(fields.get(key).fields(keys::TRIGGER), share, step));
    let [boot, cool_down, drain_timeout] = ["boot", "cool-down", "drain-timeout"].map(|key| fields.get(key).duration());
    let (count, minimum, maximum) = (count?, minimum?, maximum?);
    if !(minimum..=maximum).contains(&count) {
        return field
            .refuse(format!("the group's count, {count}, must lie from minimum {minimum} to maximum {maximum}"));
    }
    if let Some((low, high)) = grow.free_memory.zip(shrink.free_memory).filter(|(low, high)| low > high) {
        let [low, high] = [low, high].map(|share| (share * 100.0) as f32);
        return field
            .refuse(format!("it would grow below {low}% free memory and shrink above {high}%; lower the first"));
    }
    if grow.pending == Some(0) {
        return field.refuse("`grow` with pending: 0 always holds; make it 1 or more");
    }
    Some(Autoscale {
        minimum,
        maximum,
        grow,
        shrink,
        boot: boot?,
        cool_down: cool_down?,
        drain_timeout: drain_timeout?,
    })
}

fn trigger(fields: Fields<'_>, usual_share: f64, step: u32) -> Trigger {
    let pending = fields.get("pending").whole(0..=u32::MAX);
    let free_memory =
        fields.get("free-memory").parse(|text| match text.strip_suffix('%').map(|number| number.trim().parse()) {
            Some(Ok(percent @ 0.0..=100.0)) => Ok(percent / 100.0),
            _ => Err(format!("`{text}` is not a share from 0% to 100%; write it like 15%")),
        });
    Trigger {
        free_memory: free_memory.or(pending.is_none().then_some(usual_share)),
        pending,
        period: fields.get("for").duration().unwrap_or_default(),
        step: fields.get("step").whole(1..=NODE_LIMIT).unwrap_or(step),
    }
}

/// A node list as the `cluster` that a person would have written, so that `extends` and `--set` work on it.
pub fn as_written(groups: &[TracedNodes], origin: &Origin) -> Node {
    let mut cluster = Node::map([("nodes", Node::list(groups.iter().map(written_group).collect(), origin))], origin);
    for (group, label) in groups.iter().filter_map(|group| Some((group, group.size.label.as_deref()?))) {
        let flag = group.exclusivity().map_or(labels::UNKNOWN.into(), |(_, is_exclusive)| is_exclusive.to_string());
        cluster.entry("labels", origin).entry(label, origin).insert("exclusive", Node::text(flag, origin));
    }
    cluster
}

pub fn written_group(TracedNodes { origin, name, count, size, racks, .. }: &TracedNodes) -> Node {
    let racks = racks.as_ref().map(|racks| match racks {
        Racks::Numbered(count) => Node::text(count, origin),
        Racks::Named(names) => Node::list(names.iter().map(|name| Node::text(name, origin)).collect(), origin),
    });
    let resources = size.resources.iter().map(|(name, amount)| (name.as_str(), Node::text(amount, origin)));
    let entries = [
        ("name", Some(Node::text(name, origin))),
        ("count", Some(Node::text(count, origin))),
        ("memory", size.memory_mb.map(|memory| Node::text(memory, origin))),
        ("vcores", size.vcores.map(|vcores| Node::text(vcores, origin))),
        ("resources", (!size.resources.is_empty()).then(|| Node::map(resources, origin))),
        ("label", size.label.as_ref().map(|label| Node::text(label, origin))),
        ("racks", racks),
    ];
    Node::map(entries.into_iter().filter_map(|(key, node)| Some((key, node?))), origin)
}

pub fn written_count(group: &Node) -> u64 {
    group.get_text("count").and_then(|count| count.parse::<u32>().ok()).unwrap_or(1).into()
}

/// Gives the groups `total` nodes together, in the same mix. The largest remainders get the odd nodes.
pub fn resize(groups: &mut [&mut Node], total: &Node) -> Result<(), String> {
    let wanted =
        total.to_string().parse::<f64>().ok().filter(|n| n.fract() == 0.0 && (0.0..=NODE_LIMIT.into()).contains(n));
    let wanted =
        wanted.ok_or(format!("`{total}` is not a whole number of nodes up to the limit of {NODE_LIMIT}"))? as u64;
    let mut weights: Vec<_> = groups.iter().map(|group| written_count(group)).collect();
    if weights.iter().all(|&weight| weight == 0) {
        weights.fill(1);
    }
    let sum: u64 = weights.iter().sum();
    let mut counts: Vec<_> = weights.iter().map(|weight| weight * wanted / sum).collect();
    let mut by_remainder: Vec<_> = (0..groups.len()).collect();
    by_remainder.order_by_key(|&index| std::cmp::Reverse(weights[index] * wanted % sum));
    for &index in &by_remainder[..(wanted - counts.iter().sum::<u64>()) as usize] {
        counts[index] += 1;
    }
    for (group, count) in groups.iter_mut().zip(counts) {
        group.insert("count", Node::text(count, &total.origin));
    }
    Ok(())
}
