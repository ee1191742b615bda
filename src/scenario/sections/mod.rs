//! Reads the sections about the cluster and its schedule into the model.

pub(super) mod changes;
pub(super) mod clock;
pub(super) mod cluster;
pub(super) mod labels;
pub(super) mod outages;
pub mod release;
