//! What Hadoop's Capacity Scheduler does. Start at [`allocation`], which tells how a container is placed.
//!
//! Each file names the Hadoop classes that it follows. Some of what they do looks wrong, and is kept because it shows in
//! the results. That includes four caches of Hadoop's own: the user limit ([`limits::users`]), a leaf's last limit
//! ([`limits::am_limit`]), the usage that fair ordering goes by ([`applications::order`]), and the list of containers
//! on borrowed nodes ([`preemption`]).

pub mod allocation;
pub mod applications;
mod events;
mod leaf_retries;
pub mod limits;
mod locality;
pub mod multi_node;
pub mod offer;
pub mod passes;
pub mod preemption;
pub mod queues;
pub mod reservations;
mod view;

use std::sync::Arc;

use self::applications::Attempt;
use self::leaf_retries::Block;
use self::multi_node::NodeLists;
use self::passes::Timetable;
use self::preemption::{Lazy, Monitor};
use self::queues::Tree;
use crate::base::{Amount, AppId, Roster};
use crate::model::capacity::CapacitySettings;
use crate::model::{Calculator, Emulate, Rule, Scenario, Site};
use crate::sim::scheduler::running_apps::RunningApps;
use crate::sim::state::ClusterState;

#[derive(Clone)]
pub struct CapacityScheduler<const N: usize> {
    pub settings: Arc<CapacitySettings>,
    pub site: Site,
    emulate: Emulate,
    pub rounding: Rounding<N>,
    pub tree: Tree<N>,
    pub attempts: Roster<Attempt<N>>,
    /// Whether any partition is not exclusive, so that requests without a label may borrow its nodes.
    pub has_shared_partitions: bool,
    /// No request waits for more offers than this, which is how many nodes there can ever be.
    pub most_offers: u32,
    /// The requests, by attempt and priority, that have let the node of the walk under way go by.
    pub holding_out: Vec<(AppId, i32)>,
    /// Under asynchronous scheduling.
    pub timetable: Option<Arc<Timetable>>,
    /// Under multi-node placement.
    pub multi_node: Option<NodeLists>,
    /// Under multi-node placement, the first that the walk under way has met.
    first_block: Option<Block>,
    pub lazy: Lazy<N>,
    running: RunningApps,
    /// Accepted and not yet ended, in the whole cluster.
    applications: i32,
    /// Whether the application being submitted names no label and had no queue yet to give it one.
    has_queueless_master: bool,
    monitor: Monitor<N>,
}

impl<const N: usize> CapacityScheduler<N> {
    #[cold]
    pub fn new(scenario: &Scenario, settings: &Arc<CapacitySettings>, state: &mut ClusterState<N>) -> Self {
        let mut scheduler = Self {
            settings: Arc::clone(settings),
            site: scenario.site.clone(),
            emulate: scenario.emulate,
            rounding: Rounding { calculator: settings.calculator, minimum: scenario.site.minimum_allocation.resized() },
            tree: Tree::new(&settings.root, scenario.site.release, state),
            attempts: Roster::default(),
            has_shared_partitions: state.partitions.iter().any(|partition| !partition.exclusive),
            most_offers: state.nodes.len() as u32,
            holding_out: Vec::new(),
            timetable: None,
            multi_node: settings.multi_node.map(|sorting| NodeLists::new(sorting, &scenario.cluster, state)),
            first_block: None,
            lazy: Lazy::default(),
            running: RunningApps::default(),
            applications: 0,
            has_queueless_master: false,
            monitor: Monitor::new(scenario.site.release),
        };
        scheduler.add_queue(state, Arc::clone(&settings.root), None);
        for node in state.nodes.ids().filter(|&node| state.nodes[node].live) {
            scheduler.note_node_change(state, node);
        }
        settings.pass_interval.inspect(|&interval| scheduler.draw_up_timetable(interval));
        scheduler.update_twice(state);
        scheduler
    }

    /// Whether the release departs from 3.4.2 in this way.
    #[inline(always)]
    pub fn follows(&self, rule: Rule) -> bool {
        self.site.release.follows(rule)
    }
}

/// The calculator, with the minimum allocation that it rounds to.
#[derive(Clone, Copy, Debug)]
pub struct Rounding<const N: usize> {
    pub calculator: Calculator,
    pub minimum: Amount<N>,
}

impl<const N: usize> Rounding<N> {
    #[inline]
    pub fn up(&self, amount: Amount<N>) -> Amount<N> {
        self.calculator.round_up(amount, self.minimum)
    }

    #[inline]
    pub fn down(&self, amount: Amount<N>) -> Amount<N> {
        self.calculator.round_down(amount, self.minimum)
    }

    pub fn multiply_up(&self, amount: Amount<N>, factor: f32) -> Amount<N> {
        self.calculator.multiply_up(amount, factor.into(), self.minimum)
    }
}
