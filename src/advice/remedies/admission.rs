//! Remedies for applications that are turned away.

use super::{Case, Remedy};
use crate::advice::{Change, Settings};
use crate::base::Resources;
use crate::hadoop::settings::{capacity, fair, site};

impl Case<'_> {
    pub(super) fn more_applications(&self, apps: usize) -> Vec<Remedy> {
        let Settings::Capacity(all, _) = &self.settings else { return Vec::new() };
        let of_queue = [apps, apps * 10].map(|limit| Change::of(self.key(capacity::QUEUE_APPLICATIONS), limit));
        let of_cluster =
            [apps.max(20_000), apps.max(100_000)].map(|limit| Change::of(capacity::APPLICATIONS.key(), limit));
        let (of_queue, of_cluster) = (Remedy::new(of_queue.into(), 0), Remedy::new(of_cluster.into(), 0));
        // The cluster's limit holds whatever a queue's own is.
        let exceeds_cluster = i32::try_from(apps).is_ok_and(|apps| apps > all.maximum_applications);
        vec![Remedy::from(of_queue.change().and(of_cluster.change())).only_if(exceeds_cluster), of_queue, of_cluster]
    }

    /// Raises the site's largest container and the queue's own, each as far as it is too small.
    pub(super) fn larger_containers(&self, mut needed: Resources) -> Remedy {
        let scenario = self.config.scenario;
        let (least, most) = (scenario.site.minimum_allocation, scenario.site.maximum_allocation);
        let types = [Resources::MEMORY, Resources::VCORES];
        for index in types {
            let step = least[index].max(1);
            needed[index] = (needed[index] + step - 1) / step * step;
        }
        let is_short = |largest: Resources, index: usize| needed[index] > largest[index];
        // A queue that has the site's maximum follows it.
        let own_is_short = |largest: Resources, index: usize| is_short(largest, index) && largest[index] < most[index];
        let of_site = types.into_iter().filter(|&index| is_short(most, index));
        let of_site: Change =
            of_site.map(|index| Change::of(site::MAXIMUM_ALLOCATION[index].key(), needed[index])).collect();
        let of_queue = match &self.settings {
            Settings::Capacity(_, leaf) => {
                let short = types.into_iter().filter(|&index| own_is_short(leaf.maximum_allocation, index));
                let keys = [capacity::MAXIMUM_MB, capacity::MAXIMUM_VCORES];
                short.map(|index| Change::of(self.key(keys[index]), needed[index])).collect()
            }
            Settings::Fair(_, leaf) if types.into_iter().any(|index| own_is_short(leaf.largest_container, index)) => {
                Change::of(self.key(fair::MAX_CONTAINER), self.config.amount(needed.max_each(leaf.largest_container)))
            }
            Settings::Fair(..) => Change::default(),
        };
        // The ResourceManager also refuses what is larger than every node.
        let groups = &scenario.cluster.groups;
        let fits = groups.is_empty() || groups.iter().any(|group| group.size.memory() >= needed.memory());
        Remedy::from(of_site.and(of_queue)).only_if(fits)
    }
}
