//! Remedies between queues: guarantees, weights and maximums.

use std::sync::Arc;

use super::steps::{decimal, whole};
use super::{Case, Remedy};
use crate::advice::{Change, Settings, Target};
use crate::base::{Order, QueuePath, Resources};
use crate::hadoop::settings::{capacity, fair};
use crate::model::capacity::{Capacity, Maximum, Share};

impl Case<'_> {
    /// For the leaf and each ancestor. A queue's share counts only against its siblings, so the level at which the leaf's
    /// branch meets a rival's comes first: to get ahead of `root.etl`, `root.analytics.bi` needs more for `root.analytics`.
    pub(super) fn larger_shares(&self, rivals: &[Arc<str>]) -> Vec<Remedy> {
        let mut levels: Vec<_> =
            QueuePath(self.leaf()).lineage().filter_map(|queue| Some((queue, queue.parent()?))).collect();
        levels.order_by_key(|&(queue, parent)| {
            let meets = |rival: &Arc<str>| QueuePath(rival).is_within(parent) && !QueuePath(rival).is_within(queue);
            rivals.iter().position(meets).unwrap_or(usize::MAX)
        });
        levels.into_iter().map(|(queue, parent)| self.larger_share(queue.0, parent.0).unwrap_or_default()).collect()
    }

    /// `limit` is what the maximum of `queue` comes to.
    pub(super) fn more_for_the_queue(
        &self,
        queue: &str,
        limit: Resources,
        total: Resources,
        needs: f64,
        factor_too: bool,
    ) -> Vec<Remedy> {
        let maximum = match self.settings {
            Settings::Capacity(..) => self.higher_capacity_maximum(queue, needs),
            Settings::Fair(..) => self.larger_amounts(queue, limit, Some(total), needs),
        };
        let both = maximum.change().and(self.higher_user_factor(needs).change());
        vec![Remedy::from(both).only_if(factor_too && !maximum.steps.is_empty()), maximum]
    }

    /// A percentage is of the parent's maximum, so a queue at 100 has its limit from an ancestor.
    pub(super) fn higher_capacity_maximum(&self, queue: &str, needs: f64) -> Remedy {
        let raise = |QueuePath(path)| match self.share(path)?.maximum {
            Maximum::Percent(percent) => {
                let key = self.key_of(capacity::MAXIMUM_CAPACITY, path);
                Some(Remedy::raising(key, f64::from(percent).max(1.0), &[needs], whole))
            }
            Maximum::Absolute(amount) => Some(self.larger_amounts(path, amount, None, needs)),
        };
        QueuePath(queue).lineage().filter_map(raise).find(|remedy| !remedy.steps.is_empty()).unwrap_or_default()
    }

    /// Holds back the leaf that is furthest above its guarantee.
    pub(super) fn restrain(&self, rival: &str, total: Resources) -> Remedy {
        if matches!(self.settings, Settings::Fair(..)) {
            return self.lower_maximum(rival, total);
        }
        let cluster = &self.config.scenario.cluster;
        if cluster.partition_named(self.label()).is_some_and(|partition| !cluster.partitions[partition].exclusive) {
            // A borrower ignores its maximum.
            return Change::of(Target::Exclusive(self.label().into()), true).into();
        }
        // A limit on the rival alone would let its siblings take the room, so limit its whole branch.
        let branch = QueuePath(rival).lineage().take_while(|&queue| !QueuePath(self.leaf()).is_within(queue)).last();
        branch.map(|branch| self.lower_maximum(branch.0, total)).unwrap_or_default()
    }

    /// In steps down to its guarantee, or under the Fair Scheduler to a part of the partition's `total`.
    pub(super) fn lower_maximum(&self, queue: &str, total: Resources) -> Remedy {
        let key = self.key_of(capacity::MAXIMUM_CAPACITY, queue);
        let parts = key.setting.parts().iter();
        match (self.config.settings(queue), self.share(queue)) {
            (Settings::Fair(_, own), _) => {
                let lower = parts.map(|part| total.scale(1.0 - part));
                let now = own.maximum_in(total).memory();
                Remedy::values(key, lower.filter(|cap| cap.memory() < now).map(|cap| self.config.amount(cap)))
            }
            (_, Some(Share { capacity, maximum: Maximum::Percent(now), .. })) => {
                let floor = if let Capacity::Percent(percent) = capacity { percent.max(1.0) } else { now / 4.0 };
                let values = parts.map(|&part| (now - (now - floor) * part as f32).ceil());
                Remedy::values(key, values.filter(|&value| value < now))
            }
            _ => Remedy::default(),
        }
    }

    /// Under the Capacity Scheduler, percentages and amounts must keep their total, so the largest sibling gives way.
    fn larger_share(&self, queue: &str, parent: &str) -> Option<Remedy> {
        let key = self.key_of(capacity::CAPACITY, queue);
        // No multiple of a weight of 0 is any larger.
        let heavier =
            |now: f32, write| Remedy::raising(key.clone(), if now > 0.0 { now.into() } else { 0.5 }, &[2.0], write);
        let family = match self.config.settings(parent) {
            Settings::Capacity(_, family) => family,
            Settings::Fair(all, _) => return Some(heavier(all.queue(queue).weight, decimal)),
        };
        let siblings = family.children.iter().filter(|sibling| sibling.path != queue);
        let claims = siblings.filter_map(|sibling| Some((&sibling.path, sibling.share(self.label())?.capacity)));
        let (donor, spare) = claims.max_by(|a, b| size(a.1).total_cmp(&size(b.1)))?;
        let own = self.share(queue)?;
        let exchange = |more: String, less: String| {
            Change::of(key.clone(), more).and(Change::of(capacity::CAPACITY.in_partition(donor, self.label()), less))
        };
        let parts = capacity::CAPACITY.parts().iter();
        let steps = match (own.capacity, spare) {
            (Capacity::Weight(now), _) => return Some(heavier(now, |weight| format!("{weight}w"))),
            (Capacity::Percent(now), Capacity::Percent(spare)) => {
                let percent = |value: f32| ((value * 1000.0).round() / 1000.0).to_string();
                let moved = parts.map(|&part| (spare * part as f32).floor()).filter(|&moved| moved > 0.0);
                let step = |moved: f32| {
                    // A guarantee above the queue's own maximum could not be used.
                    let is_capped = matches!(own.maximum, Maximum::Percent(maximum) if maximum < now + moved);
                    let maximum = Change::of(self.key_of(capacity::MAXIMUM_CAPACITY, queue), percent(now + moved));
                    exchange(percent(now + moved), percent(spare - moved)).and(if is_capped {
                        maximum
                    } else {
                        Change::default()
                    })
                };
                moved.map(step).collect()
            }
            (Capacity::Absolute(now), Capacity::Absolute(spare)) => {
                let moved = parts.map(|&part| spare.scale(part));
                moved
                    .map(|moved| exchange(self.config.amount(now + moved), self.config.amount(spare - moved)))
                    .collect()
            }
            _ => return None,
        };
        Some(Remedy::new(steps, 1))
    }

    /// For a maximum that is an amount.
    fn larger_amounts(&self, queue: &str, now: Resources, total: Option<Resources>, needs: f64) -> Remedy {
        let mut factors = [fair::MAX_RESOURCES.growth().0, &[needs]].concat();
        factors.order_by(f64::total_cmp);
        let step = |&factor: &f64| {
            let larger = total.map_or(now.scale(factor), |total| now.scale(factor).min_each(total));
            Change::of(self.key_of(capacity::MAXIMUM_CAPACITY, queue), self.config.amount(larger))
        };
        Remedy::new(factors.iter().map(step).collect(), factors.partition_point(|&factor| factor < needs))
    }

    /// A queue's claim on the partition, under the Capacity Scheduler.
    fn share(&self, queue: &str) -> Option<Share> {
        let Settings::Capacity(_, settings) = self.config.settings(queue) else { return None };
        settings.share(self.label()).cloned()
    }
}

fn size(capacity: Capacity) -> f64 {
    match capacity {
        Capacity::Percent(amount) | Capacity::Weight(amount) => amount.into(),
        Capacity::Absolute(amount) => amount.memory() as f64,
    }
}
