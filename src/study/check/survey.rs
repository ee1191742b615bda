//! What the real scheduler gives each queue on the idle cluster.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::advice::Config;
use crate::base::{Amount, Millis, PartitionId, QueueId, Resources};
use crate::hadoop::settings::Key;
use crate::hadoop::{Properties, Property};
use crate::model::fair::Bound;
use crate::model::{Calculator, Cluster, NodeGroup, Partition, Queues, Racks, Scenario, capacity};
use crate::report::{Cell, Unit};
use crate::sim::engine;
use crate::sim::scheduler::{LeafLimits, PublishedLimits, Scheduler};
use crate::sim::state::ClusterState;

/// Each partition's memory when no cluster is given: so large that no rounding shows in a share.
const STAND_IN_MB: i64 = 1_000_000_000;
/// MapReduce's default AM of 1,536 MB, as the default minimum allocation rounds it.
const USUAL_AM_MB: i64 = 2048;

pub struct Survey<'a> {
    /// Its cluster is a stand-in unless `has_cluster`.
    pub scenario: Scenario,
    pub has_cluster: bool,
    /// Each parent before its children.
    pub rows: Vec<Row>,
    /// Rounded as the scheduler would.
    pub am_size: Resources,
    /// Whether `am_size` comes from the operator or the workload.
    pub knows_am_size: bool,
    /// Without a cluster, the figures in MB that do not depend on its size.
    fixed: BTreeSet<i64>,
    properties: &'a Properties,
}

/// A queue in one partition that it may use.
pub struct Row {
    pub path: Arc<str>,
    pub label: Arc<str>,
    pub is_leaf: bool,
    /// The partition's nodes.
    pub total: Resources,
    pub guarantee: Resources,
    pub maximum: Resources,
    /// The least of the partition and the maxima of the queue and its ancestors.
    pub ceiling: Resources,
    pub published: PublishedLimits,
    pub leaf_limits: LeafLimits,
    /// The least limit on running applications among the queue and its ancestors.
    pub running_apps: Option<i32>,
}

impl<'a> Survey<'a> {
    pub fn new(mut scenario: Scenario, properties: &'a Properties, am_size: Option<i64>) -> Self {
        let has_cluster = !scenario.cluster.groups.is_empty();
        if !has_cluster {
            scenario.cluster = stand_in(&scenario, STAND_IN_MB);
        } else if scenario.cluster.groups.iter().all(|group| group.joins > Millis::ZERO) {
            scenario.cluster.groups.iter_mut().for_each(|group| group.joins = Millis::ZERO);
        }
        let (state, scheduler) = engine::idle_cluster(&scenario);
        let given = am_size.map(|memory| Resources::new(memory, 1)).or_else(|| commonest_am(&scenario));
        let mut am_size = scheduler.normalize(&state, QueueId::ROOT, given.unwrap_or(Resources::new(USUAL_AM_MB, 1)));
        // One that is too large is rejected, not cut down.
        am_size[Resources::MEMORY] = am_size.memory().max(given.map_or(0, Resources::memory));
        let mut rows = rows(&scenario, &state, &*scheduler);
        if !has_cluster {
            share_by_weight(&scenario, &mut rows);
        }
        let fixed = if has_cluster { BTreeSet::new() } else { fixed_figures(&scenario, &rows) };
        Self { scenario, has_cluster, rows, am_size, knows_am_size: given.is_some(), fixed, properties }
    }

    pub fn calculator(&self) -> Calculator {
        self.scenario.calculator()
    }

    pub fn leaves(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.is_leaf)
    }

    /// The Capacity Scheduler's queues by path; none under the Fair Scheduler.
    pub fn capacity_queues(&self) -> BTreeMap<&str, &capacity::QueueSettings> {
        let Queues::Capacity(settings) = &self.scenario.queues else { return BTreeMap::new() };
        settings.root.walk().map(|queue| (queue.path.as_str(), queue)).collect()
    }

    pub fn config(&self) -> Config<'_> {
        Config { scenario: &self.scenario, queues: &self.scenario.queues }
    }

    pub fn is_fair(&self) -> bool {
        matches!(self.scenario.queues, Queues::Fair(_))
    }

    /// What a file or an option gives the key, if any does.
    pub fn property(&self, key: &Key) -> Option<&'a Property> {
        self.properties.peek(key)
    }

    /// How many AMs fit under `limit`. The Capacity Scheduler admits the first whatever its size.
    pub fn masters_within(&self, limit: Resources) -> i64 {
        let types = 0..self.calculator().types();
        let counts = types.filter_map(|index| limit[index].checked_div(self.am_size[index]));
        counts.min().unwrap_or(0).max((!self.is_fair()).into())
    }

    /// How many applications can run at once under an AM limit, if that is known.
    pub fn masters_at_once(&self, row: &Row, limit: Option<Resources>) -> Option<i64> {
        let room = limit.map_or(row.ceiling, |limit| limit.min_each(row.ceiling));
        let count = if row.ceiling.memory() > 0 { self.masters_within(room) } else { 0 };
        (row.is_leaf && self.is_known(room)).then(|| count.min(row.running_apps.map_or(i64::MAX, Into::into)))
    }

    /// The most applications in a leaf, and for one user. An absolute queue's depend on the size of the cluster.
    pub fn application_limits(&self, row: &Row) -> (Option<i32>, Option<i32>) {
        let is_absolute = !self.has_cluster && self.is_known(row.guarantee) && !row.guarantee.is_zero();
        let known = |limit: Option<i32>| limit.filter(|&limit| limit != i32::MAX && !is_absolute);
        (known(row.published.maximum_applications), known(row.published.maximum_applications_per_user))
    }

    /// Memory in MB. Without a cluster it is a share, unless the configuration fixes the amount.
    pub fn figure(&self, amount: Resources) -> Cell {
        match amount.memory() {
            memory if self.is_known(amount) => Cell::megabytes(memory),
            memory => Cell::Number(share_of(memory, STAND_IN_MB), Unit::Share),
        }
    }

    /// Whether the amount holds on the real cluster.
    pub fn is_known(&self, amount: Resources) -> bool {
        self.has_cluster || self.fixed.contains(&amount.memory())
    }

    /// As [`Survey::figure`], for a sentence.
    pub fn words(&self, amount: Resources) -> String {
        self.figure(amount).to_string()
    }
}

impl Row {
    /// The queue, with its partition unless that is the default one.
    pub fn name(&self) -> String {
        if self.label.is_empty() { self.path.to_string() } else { format!("{} in partition {}", self.path, self.label) }
    }

    /// The most that one user gets when nobody else wants anything.
    pub fn reach(&self) -> Resources {
        self.leaf_limits.lone_user_limit.map_or(self.ceiling, |limit| limit.min_each(self.ceiling))
    }
}

pub fn share_of(amount: i64, whole: i64) -> f64 {
    if whole > 0 { (amount as f64 / whole as f64 * 1e5).round() / 1e5 } else { 0.0 }
}

pub fn rows(
    scenario: &Scenario,
    state: &ClusterState<{ Resources::TYPES }>,
    scheduler: &dyn Scheduler<{ Resources::TYPES }>,
) -> Vec<Row> {
    let capacity_limits: BTreeMap<_, _> = match &scenario.queues {
        Queues::Capacity(settings) => settings.root.walk().map(|queue| (&*queue.path, queue.parallel_apps)).collect(),
        Queues::Fair(_) => BTreeMap::new(),
    };
    let running_apps = |path: &str| match &scenario.queues {
        Queues::Capacity(_) => capacity_limits.get(path).copied().unwrap_or(i32::MAX),
        Queues::Fair(settings) => settings.queue(path).running_apps,
    };
    let mut rows = Vec::new();
    let mut waiting = vec![QueueId::ROOT];
    while let Some(id) = waiting.pop() {
        let queue = &state.queues[id];
        waiting.extend(queue.children.iter().rev());
        let running_apps = state.lineage(id).map(|id| running_apps(&state.queues[id].path)).min();
        for (partition, book) in state.partitions.enumerate().filter(|&(at, _)| scheduler.can_use(state, id, at)) {
            let maxima = state.lineage(id).map(|id| state.account(id, partition).maximum);
            rows.push(Row {
                path: queue.path.clone(),
                label: book.label.clone(),
                is_leaf: queue.is_leaf,
                total: book.total,
                guarantee: queue.accounts[partition].guarantee,
                maximum: queue.accounts[partition].maximum,
                ceiling: maxima.fold(book.total, Resources::min_each),
                published: scheduler.published_limits(state, id, partition),
                leaf_limits: if queue.is_leaf {
                    scheduler.leaf_limits(state, id, partition)
                } else {
                    LeafLimits::default()
                },
                running_apps: running_apps.filter(|&limit| limit != i32::MAX),
            });
        }
    }
    rows
}

/// On the huge stand-in, a maximum in MB would cap each fair share. Whether it does on the real cluster is unknown, so
/// the guarantee is the share that the weights give.
fn share_by_weight(scenario: &Scenario, capped: &mut [Row]) {
    let Queues::Fair(settings) = &scenario.queues else { return };
    let mut settings = (**settings).clone();
    for queue in settings.declared.values_mut().filter(|queue| matches!(queue.maximum, Bound::Absolute(_))) {
        Arc::make_mut(queue).maximum = Bound::Absolute(Bound::UNLIMITED);
    }
    let uncapped = Scenario { queues: Queues::Fair(Arc::new(settings)), ..scenario.clone() };
    let (state, scheduler) = engine::idle_cluster(&uncapped);
    for (row, free) in capped.iter_mut().zip(rows(&uncapped, &state, &*scheduler)) {
        if row.ceiling.memory() > 0 {
            row.guarantee = free.guarantee;
        }
    }
}

/// The figures that stay the same on a stand-in of twice the size.
fn fixed_figures(scenario: &Scenario, small: &[Row]) -> BTreeSet<i64> {
    let doubled = Scenario { cluster: stand_in(scenario, 2 * STAND_IN_MB), ..scenario.clone() };
    let (state, scheduler) = engine::idle_cluster(&doubled);
    let figures = |row: &Row| {
        let LeafLimits { idle_am_limit, busy_am_limit, lone_user_am_limit, .. } = row.leaf_limits;
        let limits = [idle_am_limit, busy_am_limit, lone_user_am_limit].map(Option::unwrap_or_default);
        [row.guarantee, row.maximum, row.ceiling, row.reach()].into_iter().chain(limits).map(Resources::memory)
    };
    let large = rows(&doubled, &state, &*scheduler);
    let pairs = small.iter().flat_map(figures).zip(large.iter().flat_map(figures));
    pairs.filter(|(small, large)| small == large).map(|(figure, _)| figure).collect()
}

/// One huge node in each partition that the queues name.
fn stand_in(scenario: &Scenario, memory: i64) -> Cluster {
    let mut labels = BTreeSet::from([""]);
    if let Queues::Capacity(settings) = &scenario.queues {
        labels.extend(settings.root.shares.iter().map(|share| share.label.as_str()));
    }
    let mut size = Resources::new(memory, 0);
    size.0[1..scenario.site.resource_types.count()].fill(memory / 10);
    let partitions = labels.into_iter().map(|label| Partition { label: label.into(), exclusive: true });
    let mut cluster = Cluster { partitions: partitions.collect(), ..scenario.cluster.clone() };
    let node = |partition: PartitionId| NodeGroup {
        name: "node".into(),
        count: 1,
        size,
        partition,
        racks: Racks::Numbered(1),
        joins: Millis::ZERO,
        leaves: None,
        price: None,
        autoscale: None,
        interruptions: None,
    };
    cluster.groups = cluster.partitions.ids().map(node).collect();
    cluster
}

/// Among equally common ones, the largest.
fn commonest_am(scenario: &Scenario) -> Option<Resources> {
    let mut counts = BTreeMap::<_, usize>::new();
    scenario.workload.apps.iter().for_each(|app| *counts.entry(app.plan.master.size.0).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(size, _)| Amount(size))
}
