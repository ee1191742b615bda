//! The files beside the queue file. Each stays apart, because a daemon or a client reads only its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Loaded;
use crate::base::{Code, Findings, Order, Origin, Resources, Severity};
use crate::hadoop::properties::Assumed;
use crate::hadoop::settings::vendors::{Value, defaults_of};
use crate::hadoop::settings::{self, Home, Support, short, site};
use crate::hadoop::{Properties, Property, SchedulerKind, frameworks};
use crate::model::Distribution;

/// Goes before a key of Tez or MapReduce that is set in one of Hive's files, where only Hive's sessions see it.
pub const HIVE_ONLY: &str = "hive-site:";

/// In the order in which they are loaded, so that of two files the later wins. MapReduce's client loads
/// `yarn-site.xml` after its own file (`ConfigUtil.loadResources`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SiteFile {
    /// A map in the scenario, a saved page, or a file of another name. It may hold any key.
    Unnamed,
    Core,
    Mapred,
    Yarn,
    ResourceTypes,
    Tez,
    Hive,
    HiveServer,
    Spark,
}

impl SiteFile {
    pub const NAMES: [(Self, &'static str); 8] = [
        (Self::Core, "core-site.xml"),
        (Self::Mapred, "mapred-site.xml"),
        (Self::Yarn, "yarn-site.xml"),
        (Self::ResourceTypes, "resource-types.xml"),
        (Self::Tez, "tez-site.xml"),
        (Self::Hive, "hive-site.xml"),
        (Self::HiveServer, "hiveserver2-site.xml"),
        (Self::Spark, "spark-defaults.conf"),
    ];

    /// The file that Ambari and EMR call `name`, such as `yarn-site`.
    pub fn called(name: &str) -> Option<Self> {
        Self::find(|stem| stem == name)
    }

    /// People add to the names of their copies, as in `prod-yarn-site.xml.gz`.
    pub fn at(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy();
        Self::find(|stem| name.contains(stem))
    }

    fn find(has_stem: impl Fn(&str) -> bool) -> Option<Self> {
        let has_name = |name: &str| name.split_once('.').is_some_and(|(stem, _)| has_stem(stem));
        Self::NAMES.into_iter().find(|(_, name)| has_name(name)).map(|(file, _)| file)
    }

    pub fn is_resource_managers(self) -> bool {
        matches!(self, Self::Unnamed | Self::Core | Self::Yarn | Self::ResourceTypes)
    }

    /// The framework's own file for a key, which is where it is looked for last.
    pub fn of_framework_key(key: &str) -> Option<Self> {
        let families = [
            ("mapreduce.", Self::Mapred),
            ("mapred.", Self::Mapred),
            ("yarn.app.mapreduce.", Self::Mapred),
            ("tez.", Self::Tez),
            ("hive.", Self::Hive),
            ("spark.", Self::Spark),
        ];
        families.into_iter().find(|(start, _)| key.starts_with(start)).map(|(_, file)| file)
    }

    fn audience(self, key: &str) -> Audience {
        let is_hives = matches!(self, Self::Hive | Self::HiveServer);
        let is_hadoops = self.is_resource_managers() || self == Self::Mapred;
        match Self::of_framework_key(key) {
            _ if self == Self::Unnamed => Audience::All,
            Some(Self::Spark) if self != Self::Spark => Audience::Nobody,
            Some(Self::Mapred | Self::Tez) if is_hives => Audience::Hive,
            Some(own) if own == self || is_hadoops || is_hives => Audience::All,
            Some(_) => Audience::Nobody,
            None if self.is_resource_managers() => Audience::All,
            None if settings::find(key).is_some() => Audience::Nobody,
            None => Audience::Variables,
        }
    }
}

/// Who takes a key from a file.
enum Audience {
    /// Whoever reads the key.
    All,
    Hive,
    /// Only the `${variables}` of a client, so it must not replace the ResourceManager's value.
    Variables,
    Nobody,
}

#[derive(Clone, Debug, Default)]
pub struct SiteFiles {
    files: Vec<(SiteFile, Arc<Properties>)>,
    /// Where those that are XML lie.
    pub xml_files: Vec<(SiteFile, PathBuf)>,
    /// Those that are as they lie on the cluster, and so already have whatever the vendor wrote in them.
    installed: Vec<SiteFile>,
    /// The vendor whose defaults lie under the files, and the line that shows it.
    pub distribution: Option<(Distribution, Origin)>,
}

impl SiteFiles {
    pub fn of(file: SiteFile, properties: Properties) -> Self {
        Self { files: vec![(file, Arc::new(properties))], ..Self::default() }
    }

    pub fn read(file: SiteFile, loaded: Loaded) -> Self {
        let xml_files = loaded.xml_file.map(|path| (file, path)).into_iter().collect();
        Self { xml_files, ..Self::of(file, loaded.properties) }
    }

    /// Says that each of these files is as it lies on the cluster.
    pub fn mark_installed(&mut self) {
        self.installed = self.files.iter().map(|(file, _)| *file).collect();
    }

    /// Lays `later` over these, key by key.
    pub fn extend(&mut self, later: &Self) {
        self.files.extend_from_slice(&later.files);
        self.xml_files.extend_from_slice(&later.xml_files);
        self.installed.extend_from_slice(&later.installed);
        self.distribution = later.distribution.clone().or(self.distribution.take());
    }

    /// Each file of `newer` takes the place of the file of that name. A vendor's description of a whole cluster leaves
    /// out the files in which nothing differs, so it replaces them all.
    pub fn replace(&mut self, newer: &Self) {
        if newer.distribution.as_ref().is_some_and(|(distribution, _)| distribution.release.is_some()) {
            return self.clone_from(newer);
        }
        self.files.retain(|(file, _)| !newer.has(*file));
        self.files.extend_from_slice(&newer.files);
        self.installed.extend_from_slice(&newer.installed);
        self.files.order_by_key(|(file, _)| *file);
        self.xml_files.retain(|(file, _)| !newer.has(*file));
        self.xml_files.extend_from_slice(&newer.xml_files);
        self.distribution = self.distribution.take().or(newer.distribution.clone());
    }

    pub fn has(&self, file: SiteFile) -> bool {
        self.files.iter().any(|(own, _)| *own == file)
    }

    /// As if every file had been edited. An empty value unsets the key.
    pub fn set(&mut self, key: &str, value: &str, origin: &Origin) {
        self.remove(key);
        if !matches!(self.files.last(), Some((SiteFile::Unnamed, _))) {
            self.files.push((SiteFile::Unnamed, Arc::default()));
        }
        if let Some((_, properties)) = self.files.last_mut() {
            let mut property = Property::new(value, origin.clone());
            property.is_in_scenario = true;
            Arc::make_mut(properties).insert(key.into(), property);
        }
    }

    pub fn remove(&mut self, key: &str) {
        for (_, properties) in self.files.iter_mut().filter(|(_, properties)| properties.peek(key).is_some()) {
            Arc::make_mut(properties).remove(key);
        }
    }

    /// Every property of every file, whether or not it counts.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Property)> {
        self.files.iter().flat_map(|(_, properties)| properties.iter())
    }

    pub fn defines(&self, key: &str) -> bool {
        self.files.iter().any(|(_, properties)| properties.peek(key).is_some())
    }

    /// The class that the ResourceManager's files name as its scheduler.
    pub fn scheduler_class(&self) -> Option<&Property> {
        let own = self.files.iter().filter(|(file, _)| file.is_resource_managers());
        own.filter_map(|(_, properties)| properties.peek(site::SCHEDULER_CLASS.name)).next_back()
    }

    /// The scheduler that the site or else its vendor names, if that is one of the two.
    pub fn scheduler(&self) -> Option<SchedulerKind> {
        match self.scheduler_class() {
            Some(class) => SchedulerKind::of_class(&class.value),
            None => SchedulerKind::of_class(&self.defaults(Home::Site, None).peek(site::SCHEDULER_CLASS.name)?.value),
        }
    }

    /// The vendor's defaults for the site or for the queue file.
    pub fn defaults(&self, home: Home, largest_node: Option<Resources>) -> Properties {
        let mut properties = Properties::default();
        let Some((distribution, origin)) = &self.distribution else { return properties };
        for row in defaults_of(*distribution) {
            let key = row.key();
            let value = match row.value {
                Value::Fixed(text) => Some(text.to_string()),
                Value::WholeNode(index) => largest_node.map(|size| size[index].min(i32::MAX.into()).to_string()),
            };
            let file = SiteFile::of_framework_key(&key).unwrap_or(SiteFile::Yarn);
            let counts = match settings::find(&key).map(|setting| setting.section.home) {
                // The site lies under every queue file.
                _ if row.is_built_in() => home == Home::Site,
                Some(Home::QueueFile) => home == Home::QueueFile,
                _ => home == Home::Site && !self.installed.contains(&file),
            };
            if let Some(value) = value.filter(|_| counts) {
                let why = Assumed::Default { of: *distribution, is_confirmed: row.source.is_some() };
                properties.insert(key, Property::assumed(value, origin.clone(), why));
            }
        }
        properties
    }

    /// For each key, the value that the daemon or client which reads it would see.
    pub fn merged(&self, largest_node: Option<Resources>, findings: &mut Findings) -> Properties {
        let mut all = self.defaults(Home::Site, largest_node);
        let mut sources = BTreeMap::new();
        let mut ignored = Vec::new();
        for &(file, ref properties) in &self.files {
            for (key, property) in properties.iter() {
                match file.audience(key) {
                    Audience::All if file == SiteFile::Unnamed => drop(all.remove(&[HIVE_ONLY, key].concat())),
                    Audience::All if sources.get(key).is_some_and(|&earlier| outranks(earlier, file)) => continue,
                    Audience::All => {}
                    Audience::Variables if all.peek(key).is_none() => {}
                    Audience::Variables => continue,
                    Audience::Hive => {
                        all.insert([HIVE_ONLY, key].concat(), property.clone());
                        continue;
                    }
                    Audience::Nobody => {
                        ignored.push((key, property));
                        continue;
                    }
                }
                if matches!(file.audience(key), Audience::All) {
                    sources.insert(key, (file, property.is_final));
                }
                all.insert(key.into(), property.clone());
            }
        }
        ignored.into_iter().for_each(|(key, property)| report_ignored(key, property, &all, findings));
        all
    }
}

/// Whether a value from one file stays when `later` has the key too. A second copy of the same file always wins.
fn outranks((earlier, is_final): (SiteFile, bool), later: SiteFile) -> bool {
    earlier != SiteFile::Unnamed && (earlier > later || is_final && earlier != later)
}

/// A stray copy matters only if it says something other than the value that counts.
fn report_ignored(key: &str, stray: &Property, all: &Properties, findings: &mut Findings) {
    let setting = settings::find(key);
    let counted = all.peek(key).map(|property| &*property.value).or(setting.and_then(|setting| setting.default));
    if counted.map(str::trim) == Some(stray.value.trim()) {
        return;
    }
    let (severity, reason) = match setting {
        Some(setting) if setting.support == Support::Idle => return,
        Some(_) => (Severity::Warning, "the ResourceManager does not read this file"),
        None if frameworks::is_read(key) => (Severity::Note, "the framework's own client does not read this file"),
        None => return,
    };
    findings.add(severity, Code::WrongFile, &stray.origin, format!("{} is ignored here: {reason}", short(key)));
}
