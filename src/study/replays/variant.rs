//! A scenario with some settings changed, exactly as if they had been added to the command line.

use std::fmt;

use crate::advice::{Change, as_options};
use crate::base::Findings;
use crate::model::Scenario;
use crate::scenario::{Draft, Setting};

/// What every variant starts from. The operator's own settings are kept apart, so that `--rebalance` sees them
/// together with a variant's.
#[derive(Clone)]
pub struct Base {
    pub draft: Draft,
    pub settings: Vec<Setting>,
    pub rebalance: Option<String>,
    /// The scenario file by itself, if the command line replaces or adds to a part of it.
    pub unchanged: Option<Draft>,
}

/// Keys and their values. It prints as options that can be pasted into a shell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variant(pub Vec<(String, String)>);

impl Base {
    pub fn with(&self, variant: &Variant) -> Draft {
        let more = variant.0.iter().map(|(key, value)| Setting::typed(key, value));
        self.draft.with(&self.settings.iter().cloned().chain(more).collect::<Vec<_>>(), self.rebalance.as_deref())
    }

    pub fn scenario(&self, variant: &Variant) -> Result<Scenario, Findings> {
        self.with(variant).validate()
    }
}

impl From<&Change> for Variant {
    fn from(change: &Change) -> Self {
        Self(change.settings())
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&as_options(&self.0))
    }
}
