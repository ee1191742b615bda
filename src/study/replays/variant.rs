//! A scenario with some settings changed, exactly as if they had been added to the command line.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::advice::{Change, as_options};
use crate::base::Findings;
use crate::model::Scenario;
use crate::report::{Cell, Table};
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
    /// No setting bears on the backtest, so all that is derived from one base shares it.
    pub trust: Arc<OnceLock<Option<Trust>>>,
}

/// How far a replay of the unchanged scenario is from the times that its trace recorded.
pub struct Trust {
    pub sentence: String,
    /// In the queues' mean turnarounds, as a share of the record.
    pub error: Option<f64>,
}

/// Keys and their values. It prints as options that can be pasted into a shell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant(pub Vec<(String, String)>);

impl Base {
    pub fn with(&self, variant: &Variant) -> Draft {
        self.draft.with(&self.settings_with(variant), self.rebalance.as_deref())
    }

    /// What the variants of that variant start from.
    pub fn and(&self, variant: &Variant) -> Self {
        Self { settings: self.settings_with(variant), ..self.clone() }
    }

    fn settings_with(&self, variant: &Variant) -> Vec<Setting> {
        self.settings.iter().cloned().chain(variant.0.iter().map(|(key, value)| Setting::typed(key, value))).collect()
    }

    pub fn scenario(&self, variant: &Variant) -> Result<Scenario, Findings> {
        self.with(variant).validate()
    }
}

impl Variant {
    /// `answer`: a row for each key.
    pub fn table(&self, caveats: &[String]) -> Table {
        let mut table = Table::of("answer", "Answer", &self.0);
        table.column("key", |(key, _)| Cell::text(&**key)).show("Key");
        table.column("value", |(_, value)| Cell::text(&**value)).show("Value");
        if !caveats.is_empty() {
            table.column("caveats", |_| Cell::sentences(caveats));
        }
        table.finish()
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
