//! The Capacity Scheduler's settings as they are written, and the account of where each came from.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Display;
use std::path::Path;

use super::Source;
use crate::base::{Order, Origin, QueuePath};
use crate::hadoop::settings::{Home, Key, Setting, fair};
use crate::hadoop::{Properties, SchedulerKind, is_safe};
use crate::model::{Release, Scope};
use crate::report::words::{counted, listed};
use crate::report::{Cell, Layout, Table};

/// How many lost settings a brief view shows.
const BRIEF: usize = 12;
pub const SITE_FILE: &str = "yarn-site.xml";

pub struct Conversion {
    pub release: Release,
    /// For `capacity-scheduler.xml`.
    pub queues: Properties,
    /// For `yarn-site.xml`.
    pub site: Properties,
    pub entries: Vec<Entry>,
    /// Whether the Fair Scheduler's whole tree, its root included, lies under the new root. [`root`](super::root) says why.
    pub is_nested: bool,
}

/// What became of one setting of the Fair Scheduler.
pub struct Entry {
    pub from: Key,
    /// Each as `key=value`. It is empty if nothing stands for the setting.
    pub to: Vec<String>,
    pub fidelity: Fidelity,
    /// Who is affected.
    pub scope: Scope,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Fidelity {
    Lost,
    Approximate,
    Exact,
}

impl Conversion {
    pub fn new(release: Release, is_nested: bool) -> Self {
        Self { release, queues: Properties::default(), site: Properties::default(), entries: Vec::new(), is_nested }
    }

    /// What the new file calls the Fair Scheduler's queue at `path`.
    pub fn new_path(&self, path: &str) -> String {
        if self.is_nested { QueuePath::ROOT.child(path) } else { path.into() }
    }

    /// The same for a scope, in which `*` may stand for any text.
    pub fn new_scope(&self, scope: &Scope) -> Scope {
        match scope {
            Scope::Queue(path, label) if !path.starts_with('*') => {
                Scope::Queue(self.new_path(path).into(), label.clone())
            }
            other => other.clone(),
        }
    }

    /// As [`set`](Self::set), for the queue that the Fair Scheduler has at `path`.
    pub fn set_for(&mut self, setting: &'static Setting, path: &str, value: impl Display) -> Option<String> {
        self.set(setting.of(&self.new_path(path)), value)
    }

    /// Puts the setting in its file and returns it as `key=value`, unless the release would not take it.
    pub fn set(&mut self, key: Key, value: impl Display) -> Option<String> {
        let value = Some(value.to_string()).filter(|value| is_safe(self.release, &key, value))?;
        let written = format!("{}={value}", key.short());
        let (file, name) = match key.setting.section.home {
            Home::QueueFile => (&mut self.queues, SchedulerKind::Capacity.queue_file_name()),
            _ => (&mut self.site, SITE_FILE),
        };
        // Beside a trace, a tree that came from no file would be replaced by a guess.
        file.set(key, value, Origin::File { path: Path::new(name).into(), line: None });
        Some(written)
    }

    /// Begins the account of a setting. `queue` is the one that it bears on, with those below it.
    /// The setting is exact, or lost if nothing was written for it, until the caller says otherwise.
    pub fn account(&mut self, from: Key, queue: &str, to: impl IntoIterator<Item = String>) -> &mut Entry {
        let (to, scope) = (to.into_iter().collect(), Scope::queue(&queue.into()));
        self.entries.push(Entry { from, to, fidelity: Fidelity::Exact, scope, message: String::new() });
        let entry = self.entries.last_mut().expect("it has just been added");
        if entry.to.is_empty() {
            entry.lost(format!("Hadoop {} has nothing in its place.", self.release));
        }
        entry
    }

    /// `conversion`. A brief view has what is lost, and one of each kind of approximation.
    pub fn table(&self, source: &Source) -> Table {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.order_by_key(|entry| entry.fidelity);
        let mut kinds = HashSet::new();
        let is_first = |entry: &Entry| kinds.insert((entry.fidelity, entry.from.setting.name));
        let rows: Vec<_> = entries.iter().copied().zip(entries.iter().copied().map(is_first)).collect();
        let from =
            |entry: &Entry| match source.properties.peek(&entry.from).filter(|_| entry.from.setting != fair::PLACEMENT)
            {
                Some(property) => format!("{}={}", entry.from.short(), property.value.trim()),
                None => entry.from.short().into(),
            };
        let mut table = Table::of("conversion", "What does not carry over exactly", &rows);
        table.for_people(|(entry, _)| Cell::text(<&str>::from(entry.fidelity))).show("Fidelity");
        table.column("from", |(entry, _)| Cell::text(from(entry))).show("From");
        table.column("to", |(entry, _)| Cell::text(entry.to.join(" ")));
        table.column("fidelity", |(entry, _)| Cell::text(<&str>::from(entry.fidelity)));
        let message = |entry: &Entry| match entry.fidelity {
            Fidelity::Exact => format!("It is now {}.", listed(&entry.to, usize::MAX)),
            _ => entry.message.clone(),
        };
        table.column("message", |(entry, _)| Cell::text(message(entry))).show("Message");
        let affected = |entry: &Entry| (entry.fidelity != Fidelity::Exact).then(|| self.affected(&entry.scope, source));
        table.column("affected", |(entry, _)| Cell::maybe(affected(entry), Cell::text));
        table
            .for_people(|(entry, _)| Cell::maybe(affected(entry), |who| Cell::text(format!("({who})"))))
            .show("Affects");
        let lost = rows.iter().filter(|(entry, _)| entry.fidelity == Fidelity::Lost).count();
        let firsts = rows.iter().filter(|(entry, is_first)| *is_first && entry.fidelity != Fidelity::Exact).count();
        table.highlight(firsts + lost.min(BRIEF), |&(entry, is_first)| match entry.fidelity {
            Fidelity::Exact => 0.0,
            _ if is_first => 2.0,
            fidelity => f64::from(fidelity == Fidelity::Lost),
        });
        table.finish_as(Layout::Paragraphs)
    }

    /// The queue or the user, and with a workload those who submit there.
    fn affected(&self, scope: &Scope, source: &Source) -> String {
        let name = if *scope == Scope::queue(&QueuePath::ROOT.0.into()) {
            "every queue".into()
        } else {
            self.new_scope(scope).to_string()
        };
        let Some(report) = &source.replay else { return name };
        let apps: Vec<_> = report.apps.iter().filter(|app| report.is_in_scope(app, scope)).collect();
        let users: BTreeSet<_> = apps.iter().map(|app| &report.spec(app).user).collect();
        match apps.len() {
            0 => format!("{name}, which is idle in this workload"),
            count => format!("{name}: {} of {}", counted(count, "application"), listed(users, 2)),
        }
    }
}

impl Entry {
    pub fn approximate(&mut self, message: impl Into<String>) {
        (self.fidelity, self.message) = (Fidelity::Approximate, message.into());
    }

    pub fn lost(&mut self, message: impl Into<String>) {
        (self.fidelity, self.message) = (Fidelity::Lost, message.into());
    }
}

/// To four decimal places, without trailing zeros.
pub fn short(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}
