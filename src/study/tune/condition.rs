//! The circumstances under which an answer must hold.

use crate::study::Variant;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Condition {
    pub run: u32,
    pub days: Days,
    /// The setting that makes an outage.
    pub drill: Option<Variant>,
}

/// The setting of a window, if only some days are scored.
pub type Days = Option<Variant>;
