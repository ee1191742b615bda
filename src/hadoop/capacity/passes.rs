//! The settings of asynchronous scheduling and multi-node placement.

use crate::base::{Code, Millis};
use crate::hadoop::settings::Key;
use crate::hadoop::settings::capacity::*;
use crate::hadoop::{Reader, java};
use crate::model::capacity::{NodeSorting, QueueSettings};

/// The one name among [`SORTING_POLICIES`] that needs no class.
const DEFAULT_POLICY: &str = "default";

pub fn interval(reader: &mut Reader) -> Option<Millis> {
    let interval = reader.pause(&ASYNCHRONOUS_INTERVAL.key());
    reader.flag(&ASYNCHRONOUS.key()).then_some(interval)
}

/// Hadoop keeps one sorter for each class, so the last policy that is listed decides.
pub fn multi_node(reader: &mut Reader, root: &QueueSettings) -> Option<NodeSorting> {
    let (switch, list) = (MULTI_NODE.key(), SORTING_POLICIES.key());
    if !reader.flag(&switch) {
        reader.properties.with_prefix(SORTING_CLASS.key().start()).for_each(|(key, _)| _ = reader.raw(key));
        return None;
    }
    let mut sorting = NodeSorting::Never;
    for name in java::list(reader.text(&list)) {
        if name != DEFAULT_POLICY || reader.raw(&SORTING_CLASS.key().naming(name)).is_some() {
            check_class(reader, &list, name);
        }
        let key = SORTING_INTERVAL.key().naming(name);
        match reader.value(&key) {
            0 => sorting = NodeSorting::AtEachUse,
            interval @ 1.. => sorting = NodeSorting::Every(Millis(interval).min(Millis::LONGEST)),
            interval => reader.refuse(&key, format!("{} is {interval}; it must be 0 or more", key.short())),
        }
    }
    let mut leaves = root.walk().filter(|queue| queue.is_leaf());
    let unsorted = leaves.find(|leaf| !leaf.sorts_nodes || sorting == NodeSorting::Never);
    if let Some(leaf) = unsorted {
        let [names, class] = [list, SORTING_CLASS.key().naming(DEFAULT_POLICY)];
        let message = format!(
            "{MULTI_NODE} is on, but no policy sorts the nodes for {}, so it runs on one node of each partition; set \
             {NODE_SORTING}={DEFAULT_POLICY}, {}={DEFAULT_POLICY} and {}={USAGE_SORTING}",
            leaf.path,
            names.short(),
            class.short(),
        );
        reader.warn(Code::UnsortedNodes, &switch, message);
    }
    Some(sorting)
}

/// Whether the queue names a policy. It does not inherit its parent's.
pub fn sorts_nodes(reader: &mut Reader, path: &str) -> bool {
    let keys = [NODE_SORTING.of(path), NODE_SORTING.key()];
    let stated = keys.iter().find_map(|key| Some((key, reader.raw(key)?))).filter(|(_, name)| !name.is_empty());
    stated.inspect(|(key, name)| check_class(reader, key, java::trim(name))).is_some()
}

fn check_class(reader: &mut Reader, named_by: &Key, name: &str) {
    let key = SORTING_CLASS.key().naming(name);
    match reader.trimmed(&key).unwrap_or_default() {
        USAGE_SORTING => {}
        "" => reader.refuse(named_by, format!("the policy {name} has no class; set {}={USAGE_SORTING}", key.short())),
        _ => {
            let message =
                format!("{} is not Hadoop's own class; the replay tries the least used node first", key.short());
            reader.warn(Code::NotModelled, &key, message);
        }
    }
}
