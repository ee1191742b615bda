//! Reads what clusters record, a file a format, and rebuilds demand from it.
//!
//! `formats` knows a file by its content. Its reader adds to the `records`, which join what several
//! files say of one application. `rebuild` then turns each record into the demand behind it.

mod application;
mod folder;
mod formats;
mod head;
mod history;
mod master_start;
pub mod nodes;
mod options;
pub mod pages;
mod rebuild;
mod records;
pub mod release;
mod resourcemanager;
pub mod scheduler_page;
mod sheet;
mod simulators;
mod source;
mod stream;
mod tally;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use application::{Trace, TracedApp, TracedDemand, TracedStage};
pub use folder::{Listing, files_in};
pub use history::configured_containers;
pub use history::spark::SUBMIT_TIME as SPARK_SUBMIT_TIME;
pub use options::{Options, WrittenStart};
pub use records::{APPLICATION_LIMIT, Containers, Sample};
pub use sheet::write as write_csv;

use crate::base::{Code, Findings, Severity};
use head::Head;
use records::Records;
use source::{Format, Source};

/// Whether the path is a folder, or a file whose content is a trace and not a section's YAML.
pub fn recognises(path: &Path) -> bool {
    path.is_dir() || Head::of(path).is_ok_and(|head| formats::of(&head).is_ok())
}

/// Reads files and folders together, so that what several say of one application is joined.
pub fn read(paths: &[PathBuf], options: &Options, findings: &mut Findings) -> Trace {
    let (findings_before, errors_before) = (findings.iter().len(), findings.errors().count());
    let mut records = Records::default();
    let files = paths.iter().flat_map(|path| traces_at(path, options, findings));
    let files: Vec<(Arc<Path>, _)> = files.map(|(path, format)| (path.into(), format.name)).collect();
    // What is read later replaces what was said before, so the histories come last.
    for format in formats::ALL.iter().rev() {
        let own: Vec<_> = files.iter().filter(|(_, name)| *name == format.name).map(|(path, _)| path.clone()).collect();
        let Some(path) = own.first() else { continue };
        (format.read)(&mut Source { path: path.clone(), options, records: &mut records, findings }, &own);
        if let Err(reason) = records.check_size() {
            if findings.errors().count() == errors_before {
                findings.error(Code::Limit, path.display(), reason);
            }
            return Trace { files, ..Trace::default() };
        }
    }
    if !options.columns.is_empty() && files.iter().all(|(_, format)| *format != sheet::FORMAT.name) {
        findings.warning(Code::UnusedSetting, "workload.columns", "no trace is a CSV file, so this has no effect");
    }
    let hadoop = records.hadoop.take().map(|(_, path, version)| (path, version));
    let mut trace = Trace { files, hadoop, ..rebuild::trace(records, options, findings) };
    let caveats = findings.iter().skip(findings_before).filter(|finding| finding.severity == Severity::Warning);
    let caveats = caveats.filter_map(|finding| match finding.code {
        Code::MissingWork | Code::Skipped => Some((Code::MissingWork, finding.message.clone())),
        Code::Guessed => Some((Code::Guessed, finding.message.clone())),
        _ => None,
    });
    trace.caveats = caveats.collect();
    if let ([], [first, ..]) = (&trace.apps[..], paths)
        && findings.errors().count() == errors_before
    {
        findings.error(Code::EmptyTrace, first.display(), "it holds no application that can be replayed");
    }
    trace
}

/// A file that is named must be a trace, while a folder may hold other things too.
fn traces_at(path: &Path, options: &Options, findings: &mut Findings) -> Vec<(PathBuf, &'static Format)> {
    if !path.is_dir() {
        match Head::of(path).map(|head| formats::of(&head)) {
            Ok(Ok(format)) => return vec![(path.into(), format)],
            Ok(Err(refusal)) => findings.error(Code::UnknownFormat, path.display(), refusal),
            Err(error) => findings.error(Code::Unreadable, path.display(), error.to_string()),
        }
        return Vec::new();
    }
    let Listing { traces, others, unreadable } = Listing::of(path, options);
    if let Some((first, reason)) = unreadable.first() {
        let message = format!("files or folders that cannot be read: {}; of the first, {reason}", unreadable.len());
        findings.warning(Code::MissingWork, first.display(), message);
    }
    if let Some(first) = others.first() {
        let message = format!("files that are not traces: {}, such as {}", others.len(), first.display());
        findings.note(Code::Skipped, path.display(), message);
    }
    traces
}
