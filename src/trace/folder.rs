//! Finds the traces in a folder, among whatever else lies there.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::head::Head;
use super::records::Records;
use super::source::{Format, Source};
use super::{Options, formats, history, sheet};
use crate::base::{Code, Findings};

/// What lies below a folder, in order of name.
#[derive(Default)]
pub struct Listing {
    pub traces: Vec<(PathBuf, &'static Format)>,
    pub others: Vec<PathBuf>,
    /// What may hold work and cannot be read, each with the reason.
    pub unreadable: Vec<(PathBuf, String)>,
}

impl Listing {
    pub fn of(folder: &Path, options: &Options) -> Self {
        let mut listing = Self::default();
        for entry in walk(folder) {
            match entry {
                Ok(file) => listing.add(file, options),
                // A link to nothing, or to a folder above it, hides no file.
                Err(error) if error.io_error().is_none_or(|error| error.kind() == io::ErrorKind::NotFound) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(folder).into();
                    listing.unreadable.push((path, io::Error::from(error).kind().to_string()));
                }
            }
        }
        listing
    }

    fn add(&mut self, file: PathBuf, options: &Options) {
        let is_page = file.extension().is_some_and(|kind| kind == "html" || kind == "htm");
        match Head::of(&file).map(|head| formats::of(&head)) {
            Ok(Ok(format)) if format.name == sheet::FORMAT.name && lacks_columns(&file, options) => {
                self.others.push(file);
            }
            Ok(Ok(format)) => self.traces.push((file, format)),
            Err(error) if !is_page => self.unreadable.push((file, error.to_string())),
            _ => self.others.push(file),
        }
    }
}

/// Every file below a folder that can be reached, in order of name.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    walk(folder).flatten().collect()
}

/// It leaves out hidden files, such as HDFS's checksums, and those that are read together with a history.
fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, walkdir::Error>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let stands_alone = |entry: &DirEntry| entry.file_type().is_file() && !history::is_companion(entry.path());
    let entries = entries.into_iter().filter_entry(is_shown);
    entries.filter(move |entry| entry.as_ref().map_or(true, stands_alone)).map(|entry| entry.map(DirEntry::into_path))
}

/// Any table passes for a CSV trace until its columns are looked at: a list of racks, say, or an earlier result.
fn lacks_columns(file: &Path, options: &Options) -> bool {
    let findings = &mut Findings::default();
    sheet::check_columns(&mut Source { path: file.into(), options, records: &mut Records::default(), findings });
    findings.errors().any(|error| error.code == Code::BadColumns)
}
