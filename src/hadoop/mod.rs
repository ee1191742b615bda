//! XML, YAML and `--set` become one map of Hadoop properties, and that becomes typed settings.
//!
//! The steps, in order: [`load`] each file, [`combine`] the site's properties with the queues', apply `--set`
//! (through [`qualify`]) and [`rebalance`], [`expand`] variables, take the result [`as_read_by`] the release, read
//! [`site()`] and [`queues`], and last ask what is [`unread()`].
//!
//! | Folder | Its job |
//! |---|---|
//! | `settings` | The table of the ResourceManager's keys, and the vendors' defaults. |
//! | `files` | Each form of input, and which file a key may come from. |
//! | `properties` | The map, its layers and variables, and which values may be shown. |
//! | `capacity`, `fair`, `frameworks` | The rules that turn properties into the model. |

mod capacity;
mod export;
mod fair;
mod files;
pub mod frameworks;
mod properties;
mod refresh;
mod release;
pub mod settings;
mod site;
mod unread;

use std::sync::Arc;

pub use capacity::{in_brackets, rebalance};
pub use export::{Export, queue_file_xml};
pub use files::{
    HIVE_ONLY, InPlace, Loaded, SiteFile, SiteFiles, XmlFiles, is_rebuilt, lacks_if_rebuilt, load, load_apart,
    load_text, marked_as_rebuilt, recognises, recognises_file, to_xml,
};
use properties::java;
pub use properties::{
    Assumed, Properties, Property, Reader, STOCK_QUEUE, combine, disclosed, disclosed_value, expand, stock_queue,
};
pub use refresh::{check_refresh, check_site_refresh};
pub use release::{as_read_by, is_safe, report_upgrade};
use settings::{Home, short};
pub use site::site;
pub use unread::{report_idle, unread};

use crate::base::{Code, Finding, Findings, QueuePath};
use crate::input::memory;
use crate::model::{Cluster, Queues, Site};

const QUEUE_LIMIT: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SchedulerKind {
    Capacity,
    Fair,
}

impl SchedulerKind {
    pub fn of_class(class: &str) -> Option<Self> {
        [Self::Capacity, Self::Fair].into_iter().find(|kind| java::simple_name(class).contains(&format!("{kind:?}")))
    }

    pub fn queue_file_name(self) -> &'static str {
        match self {
            Self::Capacity => "capacity-scheduler.xml",
            Self::Fair => "fair-scheduler.xml",
        }
    }
}

/// The full name of `root.etl.capacity`, or of a scheduler-wide short name such as `maximum-applications`.
pub fn qualify(kind: SchedulerKind, name: &str) -> String {
    match kind {
        _ if name.starts_with("yarn.") => name.into(),
        SchedulerKind::Capacity => [settings::capacity::PREFIX, name].concat(),
        SchedulerKind::Fair => fair::qualify(name),
    }
}

/// Whether a full name belongs in this scheduler's queue file, and not in the site's.
pub fn is_for_queue_file(kind: SchedulerKind, key: &str) -> bool {
    match kind {
        SchedulerKind::Capacity => key.starts_with(settings::capacity::PREFIX),
        SchedulerKind::Fair => key.strip_prefix(settings::fair::PREFIX).is_some_and(|name| {
            let in_file = |setting: &settings::Setting| setting.section.home == Home::QueueFile;
            QueuePath(name).is_within(QueuePath::ROOT) || settings::find(key).is_some_and(in_file)
        }),
    }
}

/// The scheduler's settings, unless they have an error.
pub fn queues(
    kind: SchedulerKind,
    properties: &Properties,
    site: &Site,
    cluster: &Cluster,
    findings: &mut Findings,
) -> Option<Queues> {
    check_size(properties, findings)?;
    let errors = findings.errors().count();
    let reader = &mut Reader::new(properties, findings);
    site::report_contradictions(reader, kind, cluster);
    let queues = match kind {
        SchedulerKind::Capacity => Queues::Capacity(Arc::new(capacity::settings(reader, site))),
        SchedulerKind::Fair => Queues::Fair(Arc::new(fair::settings(reader, site))),
    };
    if findings.errors().count() == errors {
        return Some(queues);
    }
    // A misspelt key is often what caused the error. Other keys may be unread only because of the error.
    let mut strays = Findings::default();
    unread(&queues, properties, &mut strays);
    findings.extend(strays.into_iter().filter(is_stray));
    None
}

/// Both schedulers list a queue's children under `<path>.queues`.
fn check_size(properties: &Properties, findings: &mut Findings) -> Option<()> {
    const QUEUE_BYTES: usize = 10_000;
    let (mut count, mut budget) = (0, memory::Budget::default());
    let own = [settings::capacity::PREFIX, settings::fair::PREFIX]
        .into_iter()
        .flat_map(|prefix| properties.with_prefix(prefix));
    for (key, list) in own.filter(|(key, _)| QueuePath(key).name() == settings::capacity::QUEUES.name) {
        let children = list.value.split(',').count();
        count += children;
        budget.add(children * (QUEUE_BYTES + 8 * key.len()));
        let outcome = match count {
            ..=QUEUE_LIMIT => budget.check("these queues"),
            _ => Err(format!("there are more queues than the limit of {QUEUE_LIMIT}")),
        };
        outcome.map_err(|reason| findings.error(Code::Limit, &list.origin, reason)).ok()?;
    }
    Some(())
}

/// Whether a finding of [`unread`] is about a key or a queue that does not exist.
pub fn is_stray(finding: &Finding) -> bool {
    matches!(finding.code, Code::UnreadKey | Code::UnknownQueue)
}
