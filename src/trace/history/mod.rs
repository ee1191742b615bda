//! The frameworks' own histories, which know every task: Spark event logs, MapReduce job histories and Tez DAGs.
//!
//! A reader collects the `attempts` of each stage. What they took, without their waiting, is the demand, and
//! `graph` puts the stages in order with the time that the driver or AM spent between them. `life` adds what lies
//! before and after a history, from the ResourceManager's record.

mod attempts;
mod graph;
mod life;
pub mod mapreduce;
pub mod spark;
#[cfg(test)]
mod tests;
pub mod tez;

use std::io;
use std::path::Path;

pub use self::life::{complete, opening, unseen_start};
use super::source::Source;
use super::tally::Tally;
use super::{TracedApp, TracedDemand, stream};
use crate::base::{Millis, Origin};
use crate::hadoop::frameworks::{Container, JobProperties};
use crate::model::{Progress, Timing};

/// A history cannot tell a slow start from a wait for room. Up to this much is a start, and the rest was waiting.
const LONGEST_START: Millis = Millis::seconds(10);

/// Whether a file is one that lies beside a history and belongs to it.
pub fn is_companion(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with("appstatus_") || (name.starts_with("job_") && name.contains("_conf.xml"))
}

/// The containers that an application's own properties ask for. A Spark event log states its sizes in no other way.
pub fn configured_containers(app: &TracedApp) -> Vec<TracedDemand> {
    let Some(framework) = app.framework.as_deref().and_then(|name| name.parse().ok()) else { return Vec::new() };
    let mut properties = JobProperties::default();
    properties.extend(app.conf.iter().map(|(key, value)| (key, value)));
    let (profile, _) = properties.read_as(framework, app.session.as_deref());
    let demand = |container: Container| TracedDemand {
        memory_mb: container.memory_mb.given(),
        vcores: container.vcores.given(),
        ..TracedDemand::default()
    };
    [profile.master, profile.task, profile.later_task].map(demand).into()
}

/// The time that a replay gives every AM to start, which must come off what was recorded.
fn master_start() -> Millis {
    Timing::default().master_start
}

/// How far an application had got, given the end that its history has.
fn progress(end: Option<Millis>) -> Progress {
    if end.is_some() { Progress::Ended } else { Progress::Running }
}

/// Counts the keys whose values could not be used. It never shows those values.
fn report_unreadable(properties: &JobProperties, origin: &Origin, tally: &mut Tally) {
    for key in &properties.unreadable {
        tally.guess(origin, &format!("histories whose {key} cannot be read, replayed as if it were not set"), 1);
    }
}

/// Calls `parse` with each line that is not blank. Lines that it fails on are counted.
fn events(source: &mut Source, mut parse: impl FnMut(&[u8]) -> serde_json::Result<()>) -> io::Result<()> {
    let mut cut_off = None;
    stream::lines(&source.path.clone(), |number, line| {
        if !line.trim_ascii().is_empty() && parse(line.trim_ascii()).is_err() {
            match line.ends_with(b"\n") {
                true => source.records.tally.miss(&source.origin(Some(number)), "history events that cannot be read"),
                false => cut_off = Some(number),
            }
        }
        Ok(())
    })?;
    cut_off.map_or(Ok(()), |line| Err(io::Error::new(io::ErrorKind::UnexpectedEof, format!("within line {line}"))))
}
