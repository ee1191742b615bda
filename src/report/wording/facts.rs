//! An obstacle's arithmetic, in words.

use crate::base::{QueueId, Resources};
use crate::metrics::{AccountId, Obstacle, Report};
use crate::model::{Cause, Outage};
use crate::report::words::{counted, gigabytes, listed};

impl Report {
    /// The figures that held it back, as a clause.
    pub fn fact(&self, obstacle: &Obstacle) -> String {
        let Obstacle { account, user, size, held, limit, free, total, own, .. } = obstacle;
        let index = match obstacle.cause {
            Cause::Fragmented | Cause::BelowGuarantee | Cause::ClusterFull => self.tightest(*size, *free),
            Cause::UserLimit => self.tightest(*held, *limit),
            Cause::SchedulingDelay | Cause::QueueOrder | Cause::Locality | Cause::AllocationRate => Resources::MEMORY,
            _ => self.tightest(*held + *size, *limit),
        };
        let is_guaranteed = limit[index] > 0 || index == Resources::MEMORY;
        let [size, held, limit, free, total] = [size, held, limit, free, total].map(|&it| self.amount(it, index));
        let place = self.partition_name(*account);
        let masters = counted(own.masters as usize, "AM");
        // The Capacity Scheduler counts an AM against the limits from its admission, which may be long before it runs.
        let holders =
            if own.masters_mb < obstacle.held.memory() || own.masters == 0 { "admitted AMs" } else { &masters };
        let fact = match obstacle.cause {
            Cause::SessionPool => "every session of the pool was busy".into(),
            Cause::RunningAppsLimit => format!("{user} could start no more, with {masters} running in the queue"),
            Cause::AmLimit if obstacle.held.is_zero() => {
                format!("the first AM needed {size}, and the AM limit was {limit}")
            }
            Cause::AmLimit => format!("{holders} held {held} of the AM limit of {limit}, and the next needed {size}"),
            Cause::UserAmLimit => format!(
                "{user} was at the AM limit for one user, although the queue's {holders} held only {held} of its AM \
                 limit of {limit}"
            ),
            Cause::QueueMaximum => format!(
                "{} held {held} of its maximum of {limit}, and the next container needed {size}, while {place} had \
                 {free} free",
                self.path(obstacle.bound)
            ),
            Cause::UserLimit => {
                format!(
                    "{user} held {held} against a user limit of {limit}, while {free} of {place}'s {total} was free"
                )
            }
            Cause::Fragmented => format!("{free} of {place}'s {total} was free, but no unreserved node had {size}"),
            Cause::BelowGuarantee | Cause::ClusterFull if !is_guaranteed => format!(
                "no node had {size}, with {free} of {place}'s {total} free; the queue held {held}, and its guarantee \
                 is only of memory"
            ),
            Cause::BelowGuarantee | Cause::ClusterFull => format!(
                "no node had {size}, with {free} of {place}'s {total} free; the queue held {held} and was guaranteed \
                 {limit}{}",
                self.rivals(obstacle, index)
            ),
            Cause::Locality => format!(
                "it let nodes with room for {size} go by to wait for its hosts, with {free} of {place}'s {total} free"
            ),
            Cause::AllocationRate => format!(
                "a node had room for {size}, but the ResourceManager was at its ceiling of {} a second \
                 (timing.allocations-per-second)",
                counted(self.scenario.timing.allocations_per_second.unwrap_or_default() as usize, "grant")
            ),
            Cause::QueueOrder => {
                format!("a node had room for {size}, but an earlier application was waiting for it too")
            }
            Cause::SchedulingDelay => {
                format!("a node had room for {size} and no limit bound, with {free} of {place}'s {total} free")
            }
        };
        fact + &self.outage(obstacle).unwrap_or_default()
    }

    /// Room and limits both shrink with the cluster, so an outage may lie behind any cause.
    fn outage(&self, &Obstacle { account, time, total, .. }: &Obstacle) -> Option<String> {
        let is_on = |outage: &&Outage| {
            outage.at <= time && (outage.failure.is_rolling || time < outage.at + outage.failure.lasts)
        };
        let began = self.scenario.cluster.outages.iter().filter(is_on).map(|outage| outage.at).max()?;
        let whole = self.usage[AccountId { queue: QueueId::ROOT, ..account }].guarantee.peak;
        let away = Some(whole.memory() - total.memory()).filter(|&away| away > 0)?;
        Some(format!("; nodes with {} were away in the outage that began at {}", gigabytes(away), self.moment(began)))
    }

    fn rivals(&self, obstacle: &Obstacle, index: usize) -> String {
        let others =
            obstacle.rivals.iter().filter(|rival| rival.queue != obstacle.account.queue).take(2).map(|rival| {
                let [used, guarantee] = [rival.used, rival.guarantee].map(|amount| self.amount(amount, index));
                format!("{} held {used} on a guarantee of {guarantee}", self.path(rival.queue))
            });
        Some(listed(others, 2))
            .filter(|others| !others.is_empty())
            .map(|others| format!("; {others}"))
            .unwrap_or_default()
    }
}
