//! The settings from `yarn-site.xml` that both schedulers share.

use std::sync::Arc;

use super::Release;
use crate::base::{Millis, ResourceTypes, Resources};

#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    /// The release of Hadoop that the ResourceManager runs.
    pub release: Release,
    pub resource_types: ResourceTypes,
    /// `yarn.scheduler.minimum-allocation-*`.
    pub minimum_allocation: Resources,
    /// `yarn.scheduler.maximum-allocation-*`. A custom type without one holds `i64::MAX`.
    pub maximum_allocation: Resources,
    /// `yarn.resourcemanager.nodemanagers.heartbeat-interval-ms`; above zero.
    pub node_heartbeat: Millis,
    /// `yarn.nm.liveness-monitor.expiry-interval-ms`.
    pub node_expiry: Millis,
    /// `yarn.am.liveness-monitor.expiry-interval-ms`.
    pub master_expiry: Millis,
    /// `yarn.cluster.max-application-priority`.
    pub maximum_priority: i32,
    /// `yarn.resourcemanager.am.max-attempts`.
    pub maximum_attempts: u32,
    /// `yarn.resourcemanager.application-timeouts.monitor.interval-ms`; above zero.
    pub lifetime_check: Millis,
    /// `yarn.acl.enable`.
    pub acls_enabled: bool,
    /// The label of each AM that names none.
    pub master_label: Option<Arc<str>>,
}

/// Hadoop's defaults.
impl Default for Site {
    fn default() -> Self {
        Self {
            release: Release::default(),
            resource_types: ResourceTypes::default(),
            minimum_allocation: Resources::new(1024, 1),
            maximum_allocation: Resources::new(8192, 4),
            node_heartbeat: Millis::seconds(1),
            node_expiry: Millis::seconds(600),
            master_expiry: Millis::seconds(600),
            maximum_priority: 0,
            maximum_attempts: 2,
            lifetime_check: Millis::seconds(3),
            acls_enabled: false,
            master_label: None,
        }
    }
}
