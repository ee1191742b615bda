//! Spark's event logs: a JSON event a line, in one file or a rolling folder for each attempt of an application.

mod application;
mod events;
mod executors;
mod roll;
mod stages;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::events::Log;
pub use self::events::SUBMIT_TIME;
use crate::base::Order;
use crate::trace::records::Records;
use crate::trace::source::{Format, Source};

pub const FORMAT: Format = Format {
    name: "Spark event log",
    recognises: |head| head.value_of("Event").is_some_and(|name| name.starts_with('"')),
    read,
};

fn read(source: &mut Source, files: &[Arc<Path>]) {
    let mut logs = BTreeMap::new();
    source.each(files, |source| {
        if source.path.extension().is_some_and(|extension| extension == "compact") {
            source
                .records
                .tally
                .miss(&source.origin(None), "the jobs that Spark's history server has removed from compacted logs");
        }
        let log = logs.entry(log_of(&source.path)).or_insert_with(|| Log::new(source.origin(None)));
        super::events(source, |line| log.add(line))
    });
    describe(logs.into_values(), source.records);
}

/// The parts of a rolling log are named `events_<number>_<application>[.<codec>]`, and may be read in any order.
fn log_of(file: &Path) -> PathBuf {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let part = name.strip_prefix("events_").and_then(|rest| rest.split_once('_'));
    match part.filter(|(number, _)| number.parse::<u64>().is_ok()) {
        Some((_, rest)) => file.with_file_name(format!("events_{}", rest.split('.').next().unwrap_or(rest))),
        None => file.into(),
    }
}

fn describe(logs: impl Iterator<Item = Log>, records: &mut Records) {
    let (mut logs, headless): (Vec<_>, Vec<_>) = logs.partition(|log| log.started.is_some());
    for log in headless {
        records.tally.miss(&log.origin, "Spark event logs that lack their application's start");
    }
    // Of the copies of one log, the one that goes furthest stays.
    logs.order_by_cached_key(|log| (log.id.clone(), log.started, std::cmp::Reverse(log.last_seen)));
    logs.dedup_by(|copy, log| (&copy.id, copy.started) == (&log.id, log.started));
    logs.iter_mut().for_each(Log::finish);
    let usual_start = executors::usual_start(&logs);
    let mut logs = logs.into_iter().peekable();
    while let Some(first) = logs.next() {
        let later: Vec<_> = std::iter::from_fn(|| logs.next_if(|log| log.id == first.id && log.is_attempt)).collect();
        application::describe([first].into_iter().chain(later).collect(), usual_start, records);
    }
}
