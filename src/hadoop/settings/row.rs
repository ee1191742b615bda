//! What a row of the table says, and how one is written.

use std::fmt;

use super::capacity::{COMMON_TEMPLATE, FLEXIBLE, LEAF_TEMPLATE, MANAGED, MANAGED_TEMPLATE, PARENT_TEMPLATE};
use super::{Kind, Move};
use crate::base::Severity;
use crate::hadoop::SchedulerKind;
use crate::hadoop::java::JavaValue;
use crate::model::{Release, Version};

/// One of Hadoop's settings. It prints as its name, such as `user-limit-factor`.
#[derive(Debug)]
pub struct Setting {
    pub section: &'static Section,
    /// What follows the section's prefix and any queue's path. A `*` stands for a user, a resource or a queue.
    pub name: &'static str,
    pub kind: Kind,
    /// Hadoop 3.4.2's, as a file would write it. Other defaults, such as a vendor's, are laid over it as properties.
    pub default: Option<&'static str>,
    /// The default from some release on, where that is not 3.4.2's. Only a key of the whole cluster can have one.
    pub later_default: Option<(Version, &'static str)>,
    /// The releases that first read it (see [`Version::has`]). Empty if every release does.
    pub since: &'static [Version],
    /// The releases that first read it without a queue's path, if that came later.
    pub for_cluster_since: &'static [Version],
    pub scope: Scope,
    /// Whether a queue can also have a value for each label, under `accessible-node-labels.LABEL.`.
    pub is_by_label: bool,
    /// Whether `yarn rmadmin -refreshQueues` takes a new value. If not, the ResourceManager must restart.
    pub refreshes: bool,
    pub support: Support,
    /// For a setting of the Capacity Scheduler, the one that does its job in the Fair Scheduler.
    pub in_fair: Option<&'static Setting>,
    /// Names from older releases, or common slips, which Hadoop does not read.
    pub mistaken_names: &'static [&'static str],
    /// The changes that advice may try, the gentlest first.
    pub moves: &'static [Move],
    /// The least and the most that `tune` may make of it, if it is a number that `tune` changes.
    pub tuned_between: Option<(f64, f64)>,
    pub help: &'static str,
}

/// Settings that share a prefix, a file and a reader.
#[derive(Debug, PartialEq, Eq)]
pub struct Section {
    pub title: &'static str,
    pub prefix: &'static str,
    pub home: Home,
    /// `None` if it holds under both.
    pub scheduler: Option<SchedulerKind>,
}

/// The file from which the ResourceManager takes a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// `yarn-site.xml` and its like. It is read before the queue file is loaded.
    Site,
    /// `capacity-scheduler.xml` or `fair-scheduler.xml`.
    QueueFile,
    /// Usually the site, but the Capacity Scheduler also takes it from its own file.
    Either,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Cluster,
    /// A queue's path comes before the name.
    Queue,
    /// Without a path it is the default for every queue.
    QueueOrCluster,
}

/// What a replay does with a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Modelled,
    /// Any value but the default gets a finding, which says what the replay does instead.
    NotModelled(Severity, &'static str),
    /// Hadoop reads it, but it changes no grant, or only together with a setting that is not modelled.
    Idle,
}

impl Setting {
    /// This setting, or the one that does its job in the other scheduler.
    pub fn under(&'static self, scheduler: SchedulerKind) -> Option<&'static Self> {
        match (self.section.scheduler, scheduler) {
            (_, SchedulerKind::Fair) if self.in_fair.is_some() => self.in_fair,
            (Some(SchedulerKind::Capacity), SchedulerKind::Fair) => None,
            (Some(SchedulerKind::Fair), SchedulerKind::Capacity) => super::all().find(|row| row.in_fair == Some(self)),
            _ => Some(self),
        }
    }

    /// The default as a number or a flag. Only a row that has one of that type may be asked.
    pub fn default_value<T: JavaValue>(&self) -> T {
        self.default.and_then(T::parse).unwrap_or_else(|| panic!("the row of {self} has no default of this type"))
    }

    pub fn default_in(&self, release: Release) -> Option<&'static str> {
        let later = self.later_default.filter(|&(first, _)| release.modelled() >= first);
        later.map(|(_, default)| default).or(self.default)
    }

    /// Whether it counts while `scheduler` runs.
    pub fn is_used_by(&self, scheduler: SchedulerKind) -> bool {
        self.section.scheduler.is_none_or(|own| own == scheduler)
    }

    /// The releases that first read `key`, which is one of this row's.
    pub fn first_read_by(&'static self, key: &str) -> &'static [Version] {
        let is_in = |templates: &[&str]| templates.iter().any(|template| key.contains(template));
        let of_form = match key {
            _ if *key == *self.key() => self.for_cluster_since,
            _ if is_in(&[LEAF_TEMPLATE, PARENT_TEMPLATE, COMMON_TEMPLATE]) => FLEXIBLE.since,
            _ if is_in(&[MANAGED_TEMPLATE]) => MANAGED.since,
            _ => &[],
        };
        if of_form.last() > self.since.last() { of_form } else { self.since }
    }

    pub(super) const fn for_cluster_since(self, for_cluster_since: &'static [Version]) -> Self {
        Self { for_cluster_since, ..self }
    }

    pub(super) const fn since(self, since: &'static [Version]) -> Self {
        Self { since, ..self }
    }

    pub(super) const fn default_from(self, first: Version, default: &'static str) -> Self {
        Self { later_default: Some((first, default)), ..self }
    }

    pub(super) const fn default(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    pub(super) const fn or_cluster(self) -> Self {
        Self { scope: Scope::QueueOrCluster, ..self }
    }

    pub(super) const fn by_label(self) -> Self {
        Self { is_by_label: true, ..self }
    }

    pub(super) const fn refreshes(self, refreshes: bool) -> Self {
        Self { refreshes, ..self }
    }

    pub(super) const fn not_modelled(self, instead: &'static str) -> Self {
        Self { support: Support::NotModelled(Severity::Warning, instead), ..self }
    }

    /// For what nearly every cluster sets, so that a warning would be noise.
    pub(super) const fn noted(self, instead: &'static str) -> Self {
        Self { support: Support::NotModelled(Severity::Note, instead), ..self }
    }

    pub(super) const fn idle(self) -> Self {
        Self { support: Support::Idle, ..self }
    }

    pub(super) const fn in_fair(self, counterpart: &'static Self) -> Self {
        Self { in_fair: Some(counterpart), ..self }
    }

    pub(super) const fn mistaken_names(self, mistaken_names: &'static [&'static str]) -> Self {
        Self { mistaken_names, ..self }
    }

    pub(super) const fn moves(self, moves: &'static [Move]) -> Self {
        Self { moves, ..self }
    }

    pub(super) const fn tuned_between(self, least: f64, most: f64) -> Self {
        Self { tuned_between: Some((least, most)), ..self }
    }
}

impl Section {
    /// A modelled setting of the whole cluster.
    pub(super) const fn cluster(&'static self, name: &'static str, kind: Kind) -> Setting {
        Setting {
            section: self,
            name,
            kind,
            default: None,
            later_default: None,
            since: &[],
            for_cluster_since: &[],
            scope: Scope::Cluster,
            is_by_label: false,
            refreshes: !matches!(self.home, Home::Site),
            support: Support::Modelled,
            in_fair: None,
            mistaken_names: &[],
            moves: &[],
            tuned_between: None,
            help: "",
        }
    }

    /// A modelled setting of each queue.
    pub(super) const fn queue(&'static self, name: &'static str, kind: Kind) -> Setting {
        Setting { scope: Scope::Queue, ..self.cluster(name, kind) }
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.scope, self.section.prefix) == (other.name, other.scope, other.section.prefix)
    }
}

impl Eq for Setting {}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}
