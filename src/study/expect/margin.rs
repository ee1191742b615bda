//! How much a verdict has to spare.

use super::{Leeway, Verdict};
use crate::model::Comparison;
use crate::report::Unit;
use crate::report::words::quantity;

impl Verdict {
    /// The one with the least to spare.
    pub fn tightest<'a>(verdicts: impl IntoIterator<Item = &'a Self>) -> Option<&'a Self> {
        verdicts.into_iter().min_by(|a, b| a.is_met.cmp(&b.is_met).then(a.slack().total_cmp(&b.slack())))
    }

    /// What there is to spare as a share of the target, which is negative for a miss. A target of zero has none, nor has
    /// a word or a figure in doubt. For deadlines it is a share of the time allowed.
    pub fn margin(&self) -> Option<f64> {
        if let Some(share) = self.tightest_deadline.as_ref().map(Leeway::share) {
            return Some(share).filter(|&share| (share >= 0.0) == self.is_met);
        }
        let target = self.target.filter(|&target| target != 0.0)?;
        let excess = self.excess()? / target.abs();
        match self.expectation.comparison {
            Comparison::AtMost | Comparison::Below => Some(-excess),
            Comparison::AtLeast | Comparison::Above => Some(excess),
            Comparison::Equal | Comparison::Unequal => None,
        }
    }

    /// The margin, or a stand-in by which verdicts without one can be ranked.
    pub fn slack(&self) -> f64 {
        self.margin().unwrap_or_else(|| if self.is_met { f64::MAX } else { -self.excess().map_or(1e9, f64::abs) })
    }

    /// Such as `1 (etl ends 5m late)`.
    pub fn found(&self) -> String {
        let deadline = self.tightest_deadline.as_ref().map(|leeway| format!(" ({leeway})"));
        format!("{}{}", self.reason, deadline.unwrap_or_default())
    }

    /// The rule, what was found, and the margin.
    pub fn standing(&self) -> String {
        let margin = self.margin().map(|margin| {
            format!(", {} {}", quantity(margin.abs(), Unit::Share), if self.is_met { "to spare" } else { "off" })
        });
        format!("{}: found {}{}", self.expectation, self.found(), margin.unwrap_or_default())
    }

    /// The figure less the target.
    fn excess(&self) -> Option<f64> {
        Some(self.worst.as_ref().filter(|figure| figure.doubt.is_none())?.value.number()? - self.target?)
    }
}
