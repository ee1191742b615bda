//! The key to vary, for a question about the number of nodes that names none.

use super::Axis;
use crate::model::{Cluster, NodeGroup};
use crate::study::Variant;

#[derive(Clone, Debug)]
pub struct NodeCount {
    /// Without one, all groups grow in proportion.
    pub group: Option<String>,
    /// In the scenario as it stands.
    pub count: u32,
}

impl NodeCount {
    /// All groups, if all have a fixed size and none is called `spared`. Otherwise the largest of those that do and are not.
    pub fn usual(cluster: &Cluster, spared: Option<&str>) -> Self {
        let suits = |group: &&NodeGroup| group.autoscale.is_none() && Some(&*group.name) != spared;
        let largest =
            cluster.groups.iter().filter(suits).max_by_key(|group| group.size.memory() * i64::from(group.count));
        let all_suit = cluster.groups.iter().all(|group| suits(&group));
        Self::of(cluster, largest.filter(|_| !all_suit).map(|group| &*group.name))
    }

    pub fn of(cluster: &Cluster, group: Option<&str>) -> Self {
        let groups = cluster.groups.iter().filter(|own| group.is_none_or(|name| own.name == name));
        Self { group: group.map(String::from), count: groups.map(|own| own.count).sum() }
    }

    /// Both ends and the counts between them: every one up to 200, and from there on in steps of up to 1%.
    pub fn steps(least: u32, most: u32) -> Vec<u32> {
        std::iter::successors(Some(least), |&count| (count < most).then(|| most.min(count + (count / 100).max(1))))
            .collect()
    }

    pub fn key(&self) -> String {
        self.group.as_ref().map_or("cluster.nodes".into(), |name| format!("cluster.{name}.count"))
    }

    pub fn axis(&self, counts: &[u32]) -> Axis {
        Axis { key: self.key(), values: counts.iter().map(u32::to_string).collect() }
    }

    pub fn variant(&self, count: u32) -> Variant {
        Variant(vec![(self.key(), count.to_string())])
    }

    /// Such as ` in the group core`, to follow a number of nodes.
    pub fn place(&self) -> String {
        self.group.as_ref().map(|name| format!(" in the group {name}")).unwrap_or_default()
    }
}
