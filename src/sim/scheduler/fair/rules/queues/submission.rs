//! Accepting or rejecting an application, and creating queues (`FairScheduler.addApplication`, `QueueManager`).

use std::sync::Arc;

use super::placement::{Applicant, Existing, place};
use crate::base::{Amount, PartitionId, QueueId, QueuePath, UserId};
use crate::model::fair::{RuleKind, full_path, trim_name};
use crate::model::{AppSpec, Demand, Lifetime, Rule, Workload};
use crate::sim::scheduler::fair::rules::{FairScheduler, Queue};
use crate::sim::scheduler::{Placement, Scheduler, check_size};
use crate::sim::state::{ClusterState, CreationObstacle, InvalidRequest, Rejection, SchedulerKind};

/// The most levels in a queue's path.
const DEEPEST: usize = 200;
const DEFAULT: &str = "root.default";

impl<const N: usize> FairScheduler<N> {
    /// Creates the queues of the allocation file. Hadoop starts without any that it cannot create.
    pub fn create_declared_queues(&mut self, state: &mut ClusterState<N>) {
        self.add_queue(state, "root", None, false);
        let settings = Arc::clone(&self.settings);
        // It is a leaf until the file's leaves have been created, so any that are inside it fail.
        let has_default = self.follows(Rule::FairAlwaysHasDefault);
        if has_default && settings.declared.get(DEFAULT).is_none_or(|queue| !queue.is_parent) {
            self.add_queue(state, DEFAULT, Some(QueueId::ROOT), true);
        }
        let is_inside_default = |path: &str| has_default && path.starts_with("root.default.");
        for path in settings.creation_order.iter().filter(|path| !is_inside_default(path)) {
            self.find_or_create(state, path, !settings.declared[path].is_parent).ok();
        }
    }

    #[cold]
    pub fn accept(
        &mut self,
        state: &mut ClusterState<N>,
        spec: &AppSpec,
        user: UserId,
    ) -> Result<Placement, Rejection> {
        self.running.limit_user(user, self.settings.running_apps_of(&spec.user));
        let (workload, settings) = (Arc::clone(&state.workload), Arc::clone(&self.settings));
        let groups = workload.groups.get(&*spec.user).map_or(&[][..], Vec::as_slice);
        let (keeps_queue, is_older) = (workload.keeps_queue(spec), self.follows(Rule::FairOlderPlacement));
        let applicant =
            Applicant { queue: &spec.queue, user: &spec.user, groups, keeps_queue, release: self.site.release };
        let (path, rule) = place(&settings.placement, &applicant, &|path| {
            let &id = self.queue_ids.get(path)?;
            let is_built_in = path == DEFAULT && self.follows(Rule::FairAlwaysHasDefault) && !is_older;
            Some(Existing {
                is_leaf: state.queues[id].is_leaf,
                is_declared: self.queues[id].is_declared || is_built_in,
            })
        })?;
        // Older releases check the AM before they apply the rules.
        let checked = if is_older { &full_path(&spec.queue) } else { &path };
        let master_partition = if spec.plan.is_unmanaged {
            PartitionId::DEFAULT
        } else {
            self.check_demand(state, self.queue_ids.get(&**checked).copied(), &spec.plan.master)
                .map_err(Rejection::InvalidMaster)?
        };
        // The scheduler checks the ACLs whatever `yarn.acl.enable` says, but only after creating the queue.
        if self.site.acls_enabled && !is_older {
            self.check_access(&workload, &path, spec)?;
        }
        let path = match path.rsplit_once('.') {
            Some((_, name)) if settings.declared.get(&*path).is_some_and(|queue| queue.is_reservable) => {
                format!("{path}.{name}-default")
            }
            _ => path.to_string(),
        };
        let existing = state.queues.len();
        let leaf = self.find_or_create(state, &path, true);
        for created in state.queues.ids().skip(existing) {
            self.pools.iter_mut().for_each(|pool| pool.give_steady_share(state, created));
        }
        let leaf = leaf?;
        self.check_access(&workload, &path, spec)?;
        if !spec.plan.is_unmanaged {
            let size = self.normalize(state, leaf, spec.plan.master.size.resized());
            self.check_maximum(state, leaf, master_partition, size).map_err(Rejection::InvalidMaster)?;
        }
        let rule = (rule.kind != RuleKind::Specified).then(|| rule.name().into());
        Ok(Placement { queue: leaf, rule, master_partition, lifetime: spec.lifetime.map(Lifetime::asked) })
    }

    /// Missing ancestors are created first, and stay even if the queue itself cannot be.
    pub fn find_or_create(
        &mut self,
        state: &mut ClusterState<N>,
        path: &str,
        is_leaf: bool,
    ) -> Result<QueueId, Rejection> {
        if QueuePath(path).names().any(|name| name.is_empty() || trim_name(name) != name) {
            return Err(Rejection::InvalidQueueName(path.into()));
        } else if QueuePath(path).depth() >= DEEPEST {
            return Err(Rejection::NestedTooDeep { limit: DEEPEST });
        }
        let mut queue = QueueId::ROOT;
        for QueuePath(part) in QueuePath(path).lineage().rev().skip(1) {
            let is_parent = part != path || !is_leaf;
            if state.queues[queue].is_leaf {
                return Err(Rejection::BelowLeaf { queue: path.into(), leaf: state.queues[queue].path.clone() });
            }
            queue = match self.queue_ids.get(part) {
                Some(&existing) => existing,
                None => match self.queues[queue].settings.policy.objection(self.settings.queue(part).policy, is_parent)
                {
                    Some(reason) => return Err(Rejection::CannotCreate(part.into(), CreationObstacle::Policy(reason))),
                    None => self.add_queue(state, part, Some(queue), !is_parent),
                },
            };
        }
        if is_leaf && !state.queues[queue].is_leaf {
            Err(Rejection::ParentQueue(path.into(), SchedulerKind::Fair))
        } else {
            Ok(queue)
        }
    }

    fn add_queue(
        &mut self,
        state: &mut ClusterState<N>,
        path: &str,
        parent: Option<QueueId>,
        is_leaf: bool,
    ) -> QueueId {
        let (id, settings) = (state.add_queue(path, parent, is_leaf), self.settings.queue(path));
        self.queue_ids.insert(Arc::clone(&state.queues[id].path), id);
        self.running.limit_queue(id, settings.running_apps);
        self.pools.iter_mut().for_each(|pool| pool.add_queue(state, &settings));
        let is_declared = self.settings.declared.contains_key(path);
        self.queues.push(Queue {
            settings,
            is_declared,
            gives_up_masters: self.settings.preemption.takes_masters_of(path),
        })
    }

    /// Either ACL of the queue or of any ancestor will do.
    fn check_access(&self, workload: &Workload, path: &str, spec: &AppSpec) -> Result<(), Rejection> {
        let mut acls = QueuePath(path)
            .lineage()
            .filter_map(|path| self.settings.declared.get(path.0))
            .flat_map(|queue| [&queue.submit_acl, &queue.administer_acl]);
        if acls.any(|acl| workload.passes(spec, acl)) {
            return Ok(());
        }
        let has_groups = workload.groups.get(&*spec.user).is_some_and(|groups| !groups.is_empty());
        Err(Rejection::FairAcl { queue: path.into(), user: spec.user.clone(), has_groups })
    }

    pub fn largest_container(&self, state: &ClusterState<N>, leaf: Option<QueueId>) -> Amount<N> {
        let largest = state.largest_allocation(self.site.maximum_allocation.resized());
        leaf.map_or(largest, |leaf| largest.min_each(self.queues[leaf].settings.largest_container.resized()))
    }

    /// The size is checked as it was asked for, before rounding.
    pub fn check_demand(
        &self,
        state: &ClusterState<N>,
        leaf: Option<QueueId>,
        demand: &Demand,
    ) -> Result<PartitionId, InvalidRequest> {
        let largest = self.largest_container(state, leaf);
        check_size(&self.site, demand, largest, SchedulerKind::Fair)?;
        match demand.label.as_deref().filter(|label| !label.is_empty()) {
            None => Ok(PartitionId::DEFAULT),
            // With labels on, Hadoop checks one only against a queue that exists already, and then ignores it.
            Some(_) if self.labels.is_none() && leaf.is_none() && state.partitions.len() > 1 => {
                Ok(PartitionId::DEFAULT)
            }
            Some(label) if self.labels.is_none() => Err(InvalidRequest::LabelUnderFair(label.into())),
            Some(label) => state
                .partition_named(label)
                .ok_or_else(|| InvalidRequest::UnknownLabel(label.into(), SchedulerKind::Fair)),
        }
    }

    pub fn check_maximum(
        &self,
        state: &ClusterState<N>,
        leaf: QueueId,
        partition: PartitionId,
        size: Amount<N>,
    ) -> Result<(), InvalidRequest> {
        if self.follows(Rule::FairAcceptsImpossibleRequests) {
            return Ok(());
        }
        let maximum = self.pool(partition).queues[leaf].maximum;
        match self.site.resource_types.names().enumerate().find(|&(index, _)| size[index] > 0 && maximum[index] == 0) {
            Some((_, name)) => {
                Err(InvalidRequest::NoneInMaximum { resource: name.into(), queue: state.queues[leaf].path.clone() })
            }
            None => Ok(()),
        }
    }
}
