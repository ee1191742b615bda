//! The scenario file. Its parts are gathered into a [`Draft`], which takes [`Setting`]s and validates into the model.
//!
//! `document::keys` lists every key of the format. A new key needs a line there and a line in the file that reads its section.

mod document;
mod inferred;
mod sections;
#[cfg(test)]
mod tests;
mod tidy;
mod validate;
mod workload;

pub use document::difference::Difference;
pub use document::draft::Draft;
pub use document::load::Sources;
pub use document::schema::json_schema;
pub use document::setting::Setting;
pub use sections::clock::written_start;
pub use sections::cluster::written_group;
pub use sections::labels::UNKNOWN as UNKNOWN_EXCLUSIVITY;
pub use sections::outages::{as_written as written_outages, check as check_failure};

/// The scenario that `yaml` describes, for the tests of any layer. It panics on a mistake.
#[cfg(test)]
#[track_caller]
pub fn from_yaml(yaml: &str) -> crate::model::Scenario {
    Draft::from_yaml(yaml).validate().unwrap_or_else(|mistakes| panic!("{mistakes}"))
}
