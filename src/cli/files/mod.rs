//! Output files. Each is written beside its place, and all are moved there once all are whole.
//!
//! No command destroys what it did not write. An input is never replaced, and any other file only if it is known to be
//! queuecast's own, or once a copy of it has been kept.

mod in_place;
mod record;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail};

pub use self::in_place::rewrite;
use self::record::Record;
use super::tell;
use crate::input;
use crate::report::words::listed;

/// The unfinished files. The list is global so that Ctrl-C can remove them.
static DRAFTS: Mutex<Vec<Draft>> = Mutex::new(Vec::new());

/// The output of one command. Dropping it removes whatever has not been committed.
pub struct Files {
    inputs: Vec<PathBuf>,
    folder: Option<OutFolder>,
}

/// The folder that `--out` names.
struct OutFolder {
    path: PathBuf,
    record: Record,
    /// The name of the main file, if this command's files replace all that was once written together with that file.
    set: Option<String>,
}

/// A file that has been opened for writing.
pub struct Staged {
    place: PathBuf,
    file: File,
}

#[derive(Clone)]
struct Draft {
    path: PathBuf,
    place: PathBuf,
    earlier: Earlier,
}

/// What happens to a file that is in the way, if the folder's record does not show that queuecast wrote it as it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Earlier {
    /// The command fails, and nothing is written.
    Refuse,
    /// As `Refuse`, unless the file is the same table from another run, as its header shows.
    ReplaceSameTable,
    /// It is renamed to `NAME.1.bak`, or the next number that is free.
    KeepCopy,
    /// The same, whatever the record says: an earlier command may have carried an operator's edits into the file.
    AlwaysKeepCopy,
    /// The caller knows that nothing is lost.
    Replace,
}

impl Files {
    /// Output that must spare `inputs`.
    pub fn sparing<'a>(inputs: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        Self { inputs: inputs.into_iter().filter_map(|input| input.canonicalize().ok()).collect(), folder: None }
    }

    /// Keeps a record in `folder` of the files that go there. With a `set`, which is the name of the main file, the
    /// files of the same command's earlier run are removed if this run has none to replace them.
    pub fn recorded_in(mut self, folder: &Path, set: Option<&str>) -> Self {
        self.folder = Some(OutFolder { path: folder.into(), record: Record::of(folder), set: set.map(Into::into) });
        self
    }

    /// Call it before the long work, so that a bad path fails at once.
    pub fn stage(&self, place: &Path, earlier: Earlier) -> Result<Staged> {
        self.spare(place)?;
        if place.starts_with("-") {
            bail!("`-` is no name for a file or a folder; --format chooses what goes to standard output");
        }
        if place.exists() && !place.is_file() {
            bail!("cannot write {}: something that is not a file has that name", place.display());
        }
        let folder = folder_of(place);
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        super::interrupt::handle(abandon);
        let mut drafts = drafts();
        let draft = tempfile::Builder::new().prefix(".queuecast-").make_in(folder, |path| File::create_new(path));
        let (file, path) = draft.and_then(|draft| Ok(draft.keep()?)).with_context(|| cannot_write(place))?;
        drafts.push(Draft { path, place: place.into(), earlier });
        if let Ok(earlier) = place.metadata() {
            file.set_permissions(earlier.permissions()).with_context(|| cannot_write(place))?;
        }
        Ok(Staged { place: place.into(), file })
    }

    /// It also spares the files that only the work came upon, such as those that a point of a sweep includes.
    pub fn commit(mut self) -> Result<()> {
        if !drafts().is_empty() {
            self.inputs.extend(input::opened().iter().filter_map(|input| input.canonicalize().ok()));
        }
        self.commit_update()
    }

    /// For a command that has read its own earlier output in order to replace it.
    pub fn commit_update(mut self) -> Result<()> {
        let written = drafts().clone();
        written.iter().try_for_each(|draft| self.spare(&draft.place))?;
        let in_the_way: Vec<_> = written.iter().filter(|draft| !self.may_replace(draft)).collect();
        let (copied, refused): (Vec<_>, Vec<_>) = in_the_way
            .into_iter()
            .partition(|draft| matches!(draft.earlier, Earlier::KeepCopy | Earlier::AlwaysKeepCopy));
        if !refused.is_empty() {
            bail!(
                "nothing was written, because it would replace what queuecast did not write or what has been edited \
                 since: {}. Move that, or choose another place",
                listed(refused.iter().map(|draft| draft.place.display()), 3)
            );
        }
        let stale = self.update_record(&written)?;

        // The lock keeps Ctrl-C from leaving some of the files new and the others old.
        let drafts = drafts();
        copied.iter().try_for_each(|draft| keep_copy(&draft.place))?;
        for Draft { path, place, .. } in drafts.iter() {
            fs::rename(path, place).with_context(|| cannot_write(place))?;
        }
        stale.iter().try_for_each(|file| fs::remove_file(file).with_context(|| cannot_write(file)))?;
        self.tell_of_other_tables(&written);
        Ok(())
    }

    fn is_input(&self, place: &Path) -> bool {
        place.canonicalize().is_ok_and(|place| self.inputs.contains(&place))
    }

    fn spare(&self, place: &Path) -> Result<()> {
        if self.is_input(place) {
            bail!("{} is an input of this command and would be overwritten; choose another place", place.display());
        }
        Ok(())
    }

    fn may_replace(&self, Draft { path, place, earlier }: &Draft) -> bool {
        let is_recorded = || self.folder.as_ref().is_some_and(|folder| folder.record.has_unchanged(place));
        *earlier == Earlier::Replace
            || !place.metadata().is_ok_and(|file| file.len() > 0)
            || *earlier == Earlier::ReplaceSameTable && record::is_same_table(path, place)
            || *earlier != Earlier::AlwaysKeepCopy && is_recorded()
            || record::have_same_content(path, place)
    }

    /// Stages the folder's new record, and gives the files that an earlier run left and this one does not replace.
    fn update_record(&mut self, written: &[Draft]) -> Result<Vec<PathBuf>> {
        let Some(OutFolder { path, record, set }) = &mut self.folder else { return Ok(Vec::new()) };
        let mut stale = set.as_deref().map(|set| record.remove_set(set)).unwrap_or_default();
        for draft in written.iter().filter(|draft| draft.place.parent() == Some(path)) {
            record.add(&draft.place, &draft.path, set.clone()).with_context(|| cannot_write(&draft.place))?;
        }
        let (place, text) = (record.place(), record.to_json());
        self.stage(&place, Earlier::Replace)?.write(|out| out.write_all(text.as_bytes()))?;
        stale.retain(|file| written.iter().all(|draft| draft.place != *file) && !self.is_input(file));
        Ok(stale)
    }

    /// Another command's tables may be wanted there, so they stay. But nobody should take them for this command's.
    fn tell_of_other_tables(&self, written: &[Draft]) {
        let wrote_tables = written.iter().any(|draft| draft.earlier == Earlier::ReplaceSameTable);
        let Some(folder) = self.folder.as_ref().filter(|_| wrote_tables) else { return };
        let files = fs::read_dir(&folder.path).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_other = |file: &PathBuf| written.iter().all(|draft| draft.place != *file) && !self.is_input(file);
        let mut others: Vec<_> =
            files.filter(|file| file.extension().is_some_and(|kind| kind == "csv")).filter(is_other).collect();
        others.sort();
        if !others.is_empty() {
            let names = listed(others.iter().map(|file| file.display()), 20);
            tell(&format!("note: these are not from this command, and were left as they are: {names}"));
        }
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        discard(&mut drafts());
    }
}

impl Staged {
    /// Fills the file, and names it in any error.
    pub fn write<T>(self, fill: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
        let mut out = BufWriter::new(self.file);
        fill(&mut out).and_then(|value| out.flush().map(|()| value)).with_context(|| cannot_write(&self.place))
    }
}

/// Whether it is a result and no input: a file that the record of its folder lists, or a copy that was kept of one.
pub fn is_output(file: &Path) -> bool {
    let record = Record::of(folder_of(file));
    let numbered = file.to_str().and_then(|name| name.strip_suffix(".bak")?.rsplit_once('.'));
    let original = numbered.filter(|(_, number)| number.parse::<u32>().is_ok()).map(|(name, _)| Path::new(name));
    record.lists(file) || original.is_some_and(|original| record.lists(original) || original.ends_with("scenario.yaml"))
}

/// `.` for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The way from the folder to a file near it, or else the file's whole path.
pub fn relative(path: &Path, folder: &Path) -> Result<PathBuf> {
    const MOST_STEPS_UP: usize = 2;
    let whole = |path: &Path| path.canonicalize().with_context(|| format!("cannot find {}", path.display()));
    let (path, folder) = (whole(path)?, whole(folder)?);
    let near = folder.ancestors().take(MOST_STEPS_UP + 1).filter(|above| above.parent().is_some()).enumerate();
    let mut ways = near.filter_map(|(steps, above)| {
        let up = std::iter::once(Component::CurDir)
            .filter(|_| path == folder)
            .chain(std::iter::repeat_n(Component::ParentDir, steps));
        Some(up.chain(path.strip_prefix(above).ok()?.components()).collect())
    });
    Ok(ways.next().unwrap_or(path.clone()))
}

fn keep_copy(place: &Path) -> Result<()> {
    let mut names = (1_u32..).map(|number| PathBuf::from(format!("{}.{number}.bak", place.display())));
    let copy = names.find(|name| name.symlink_metadata().is_err()).expect("some number is free");
    fs::rename(place, &copy).with_context(|| cannot_write(&copy))?;
    tell(&format!("note: kept the earlier {} as {}", place.display(), copy.display()));
    Ok(())
}

/// Ends the program as Ctrl-C does, without the files that are not finished.
pub fn abandon() -> ! {
    // The lock is kept, so nothing is staged or committed from here on.
    let mut drafts = drafts();
    discard(&mut drafts);
    std::process::exit(130)
}

fn discard(drafts: &mut Vec<Draft>) {
    for draft in drafts.drain(..) {
        // One that was committed has gone already.
        let _ = fs::remove_file(draft.path);
    }
}

fn drafts() -> MutexGuard<'static, Vec<Draft>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn cannot_write(place: &Path) -> String {
    format!("cannot write {}", place.display())
}
