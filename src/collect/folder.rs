//! The folder that `collect` fills. `docs/collect.md` describes it, and every later release must open it.
//!
//! A file is never changed where it lies. A whole new one takes its place, so a replay that runs meanwhile, or after a
//! kill, finds nothing cut off.

use std::fs::{self, File};
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use jiff::Timestamp;
use strum::VariantArray;

use super::state::{FORMAT, State};

pub const SCENARIO: &str = "scenario.yaml";
pub const CONF: &str = "conf";
pub const WORKLOAD: &str = "collected/workload";
const OWN: &str = "collected";
const STATE: &str = "collected/state.json";
/// For each file that the operator may edit, this has what `collect` last made of the cluster.
const ORIGINALS: &str = "collected/originals";
/// The lock keeps other writers out, so one name will do, and a kill leaves no growing litter.
const DRAFT: &str = "collected/.draft";
const LOCK: &str = "collected/.lock";

/// To add to a file is to copy it, so one of this size is followed by another.
const PART_BYTES: u64 = 1 << 20;
/// Only SQL plans come near it, and those are not kept.
const EVENT_LIMIT_MB: u64 = 32;

/// What is added to a file for each hour.
#[derive(Clone, Copy, strum::Display, VariantArray)]
pub enum Series {
    #[strum(to_string = "apps.json")]
    Apps,
    #[strum(to_string = "samples.json")]
    Samples,
    #[strum(to_string = "resourcemanager.log")]
    Log,
    #[strum(to_string = "mapreduce.json")]
    MapReduce,
}

pub struct Folder {
    root: PathBuf,
    pub state: State,
    lock: Option<Lock>,
}

impl Folder {
    /// It writes nothing, so a mistyped address leaves no folder behind.
    pub fn at(root: &Path) -> Result<Self> {
        if root.join(SCENARIO).exists() && !root.join(OWN).is_dir() {
            bail!("{} was not written by `collect`; choose another folder", root.join(SCENARIO).display());
        }
        let mut folder = Self { root: root.into(), state: State::default(), lock: None };
        if root.join(OWN).is_dir() {
            folder.claim()?;
        }
        Ok(folder)
    }

    /// Keeps any other `collect` out until this process ends, and reads how far the last one came.
    pub fn claim(&mut self) -> Result<()> {
        if self.lock.is_some() {
            return Ok(());
        }
        let cannot = || format!("cannot write to the folder {}", self.root.display());
        let file = fs::create_dir_all(self.path(WORKLOAD))
            .and_then(|()| File::create(self.path(LOCK)))
            .with_context(cannot)?;
        let busy = || format!("another `collect` is writing to {}; let it finish, or stop it", self.root.display());
        self.lock = Some(lock(file).with_context(busy)?);
        let Some(text) = self.read(STATE)? else { return Ok(()) };
        let place = self.path(STATE);
        let format = serde_json::from_str(&text).ok().and_then(|state: serde_json::Value| state["format"].as_u64());
        if format > Some(FORMAT.into()) {
            bail!("{} was written by a later queuecast; add to it with that one", place.display());
        }
        let damaged = || format!("{} is damaged; remove it, which loses nothing that was collected", place.display());
        self.state = serde_json::from_str(&text).with_context(damaged)?;
        Ok(())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub fn save_state(&mut self) -> Result<()> {
        self.state.format = FORMAT;
        self.write(STATE, &serde_json::to_string(&self.state)?)
    }

    /// `None` if there is no such file.
    pub fn read(&self, name: &str) -> Result<Option<String>> {
        match fs::read(self.path(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => {
                let bytes = bytes.with_context(|| format!("cannot read {}", self.path(name).display()))?;
                Ok(Some(String::from_utf8_lossy(&bytes).into()))
            }
        }
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        if self.read(name)?.as_deref() == Some(text) {
            return Ok(());
        }
        self.replace(name, |out| out.write_all(text.as_bytes()))
    }

    /// The name of the unedited copy of one of the operator's files.
    pub fn original(name: &str) -> String {
        format!("{ORIGINALS}/{name}")
    }

    /// Updates a file that the operator may edit, and says whether they have. Their version stays.
    pub fn offer(&self, name: &str, text: &str) -> Result<bool> {
        let (theirs, original) = (self.read(name)?, self.read(&Self::original(name))?);
        let is_link = self.path(name).is_symlink();
        let is_edited = is_link || theirs.is_some_and(|theirs| theirs != text && Some(theirs) != original);
        if !is_edited {
            self.write(name, text)?;
        }
        self.write(&Self::original(name), text)?;
        Ok(is_edited)
    }

    /// Adds to this hour's file. gzip allows one stream after another.
    pub fn append(&mut self, series: Series, text: &str) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.turn_hour();
        let has_room = |name: &String| !self.path(name).metadata().is_ok_and(|file| file.len() >= PART_BYTES);
        let name = self.parts_of(series).find(has_room).expect("some part is new");
        self.replace(&name, |out| {
            if self.path(&name).exists() {
                io::copy(&mut File::open(self.path(&name))?, out)?;
            }
            compress(out, |out| out.write_all(text.as_bytes()))
        })
    }

    /// Stores a Spark event log beside today's other files, with what `keep` makes of each line.
    pub fn add_event_log(&mut self, name: &str, log: impl BufRead, keep: fn(&[u8]) -> Option<String>) -> Result<()> {
        self.turn_hour();
        let day = self.state.hour.split('/').next().unwrap_or_default();
        // A driver that was killed leaves its log cut off, and what comes before the cut is of use.
        let mut lines = lines_of(log).filter_map(|line| keep(&line));
        self.replace(&format!("{WORKLOAD}/{day}/spark/{name}"), |out| {
            compress(out, |out| lines.try_for_each(|line| writeln!(out, "{line}")))
        })
    }

    /// The names that this hour's files of a series have or may get.
    fn parts_of(&self, series: Series) -> impl Iterator<Item = String> {
        let numbers = [String::new()].into_iter().chain((2_u32..).map(|number| format!(".{number}")));
        numbers.map(move |number| format!("{WORKLOAD}/{}{number}-{series}.gz", self.state.hour))
    }

    /// Many short streams pack badly, so those of an hour that is over become one.
    fn turn_hour(&mut self) {
        let hour = Timestamp::now().strftime("%Y-%m-%d/%H").to_string();
        if hour != self.state.hour {
            let open = |name: String| Some((File::open(self.path(&name)).ok()?, name));
            for (file, name) in Series::VARIANTS.iter().flat_map(|&series| self.parts_of(series).map_while(open)) {
                // If the file cannot be read, it stays as it is for a replay to report.
                _ = self
                    .replace(&name, |out| compress(out, |out| io::copy(&mut MultiGzDecoder::new(file), out).map(drop)));
            }
            self.state.hour = hour;
        }
    }

    fn replace(&self, name: &str, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let (draft, place) = (self.path(DRAFT), self.path(name));
        let write = || {
            fs::create_dir_all(place.parent().unwrap_or(&self.root))?;
            let mut out = BufWriter::new(File::create(&draft)?);
            fill(&mut out)?;
            let file = out.into_inner()?;
            if let Ok(earlier) = place.metadata() {
                file.set_permissions(earlier.permissions())?;
            }
            file.sync_all()?;
            fs::rename(&draft, &place)
        };
        write()
            .inspect_err(|_| drop(fs::remove_file(&draft)))
            .with_context(|| format!("cannot write {}", place.display()))
    }
}

/// The lines up to any damage, each cut at the limit.
fn lines_of(mut log: impl BufRead) -> impl Iterator<Item = Vec<u8>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        log.by_ref().take(EVENT_LIMIT_MB << 20).read_until(b'\n', &mut line).ok()?;
        if *line.last()? != b'\n' {
            log.skip_until(b'\n').ok()?;
        }
        Some(line)
    })
}

fn compress(out: &mut dyn Write, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut packed = BufWriter::new(GzEncoder::new(out, Compression::default()));
    fill(&mut packed)?;
    packed.into_inner().map_err(io::IntoInnerError::into_error)?.finish().map(drop)
}

#[cfg(unix)]
type Lock = nix::fcntl::Flock<File>;
#[cfg(not(unix))]
type Lock = File;

#[cfg(unix)]
fn lock(file: File) -> Option<Lock> {
    Lock::lock(file, nix::fcntl::FlockArg::LockExclusiveNonblock).ok()
}

#[cfg(not(unix))]
fn lock(file: File) -> Option<Lock> {
    Some(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_that_is_over_is_packed_as_one_stream() {
        let root = tempfile::tempdir().unwrap();
        let mut folder = Folder::at(root.path()).unwrap();
        folder.claim().unwrap();
        (0..100).for_each(|_| folder.append(Series::Samples, "the same line\n").unwrap());
        let written = folder.path(&folder.parts_of(Series::Samples).next().unwrap());
        folder.state.hour = "then".into();
        let earlier = folder.path(&folder.parts_of(Series::Samples).next().unwrap());
        fs::rename(written, &earlier).unwrap();
        let text = crate::input::read_text(&earlier).unwrap();

        folder.append(Series::Samples, "a later line\n").unwrap();
        assert_eq!(crate::input::read_text(&earlier).unwrap(), text);
        assert!(earlier.metadata().unwrap().len() < 100);
    }
}
