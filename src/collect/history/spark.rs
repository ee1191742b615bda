//! An application's event logs from Spark's history server, cut down to what a trace is read from.

use std::io::{self, Read, Seek};

use anyhow::Result;
use jiff::Timestamp;
use serde_json::{Map, Value};
use zip::ZipArchive;

use crate::collect::fields;
use crate::collect::folder::Folder;
use crate::collect::http::{Address, Client, Failure, Kind, LARGEST_GB, Request};
use crate::hadoop::frameworks;
use crate::input;
use crate::trace::SPARK_SUBMIT_TIME;
use crate::trace::pages::{integer, items, text};

const APPLICATIONS: &str = "/api/v1/applications";
/// The others are mostly SQL plans and metrics.
const EVENTS: &str = "LogStart,ApplicationStart,ApplicationEnd,EnvironmentUpdate,BlockManagerAdded,ExecutorAdded,\
    ExecutorRemoved,JobStart,UnpersistRDD,StageSubmitted,StageCompleted,TaskStart,TaskEnd";
const FIELDS: &str = "Spark Version,Timestamp,App ID,App Attempt ID,App Name,User,Block Manager ID,Executor ID,\
    Executor Info,Total Cores,Removed Reason,Stage Info,Stage Infos,Stage ID,Stage Attempt ID,Parent IDs,\
    Submission Time,Completion Time,Resource Profile Id,Number of Tasks,Failure Reason,RDD Info,RDD ID,Storage Level,\
    Use Memory,Use Disk,Task Type,Task End Reason,Reason,Task Info,Task ID,Index,Partition ID,Locality,Launch Time,\
    Finish Time";
const PROPERTIES: &str = "Spark Properties";
/// All that is kept of why an executor went or a stage failed.
const REASONS: &[&str] = &["killed by driver", "scale down", "was shut down"];

pub fn list(client: &mut Client, server: &Address, begin: i64) -> Result<Vec<(i64, String)>, Failure> {
    let date = Timestamp::from_millisecond(begin).unwrap_or_default().strftime("%Y-%m-%dT%H:%M:%S.000GMT");
    let reply = client.get(server, &Request::json(format!("{APPLICATIONS}?status=completed&minEndDate={date}")))?;
    reply.list(&[], |app: Value| {
        let end = items(&app["attempts"]).iter().filter_map(|attempt| integer(&attempt["endTimeEpoch"])).max()?;
        // The server may also hold applications that did not run on YARN.
        Some((end, text(&app["id"]).filter(|id| id.starts_with("application_"))?.into()))
    })
}

/// The reply is a zip file with the log of each attempt, in whatever codec the application chose.
pub fn fetch(client: &mut Client, server: &Address, id: &str, folder: &mut Folder) -> Result<()> {
    let reply = client.get(server, &Request::any(format!("{APPLICATIONS}/{id}/logs")))?;
    let unreadable = |error: io::Error| Failure::of_content(&reply.place, &io::Error::other(error));
    let mut archive = ZipArchive::new(&reply.body).map_err(|error| unreadable(error.into()))?;
    if archive.decompressed_size().is_some_and(|size| size > u128::from(LARGEST_GB << 30)) {
        let message = format!("unzipped, its reply passes the limit of {LARGEST_GB} GB");
        return Err(Failure::new(Kind::Unavailable, &reply.place, message).into());
    }
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| unreadable(error.into()))?;
        let Some(name) =
            entry.enclosed_name().filter(|_| entry.is_file()).and_then(|path| stored_name(path.file_name()?.to_str()?))
        else {
            continue;
        };
        let mut packed = tempfile::tempfile()?;
        io::copy(&mut entry.take(LARGEST_GB << 30), &mut packed).and_then(|_| packed.rewind()).map_err(unreadable)?;
        folder.add_event_log(&name, input::unpacked(packed).map_err(unreadable)?, excerpt)?;
    }
    Ok(())
}

/// The parts of a rolling log are known by their names, and a part that has lost jobs by `.compact`.
fn stored_name(name: &str) -> Option<String> {
    let stem = name.split('.').next().filter(|stem| fields::is_plain(stem) && !stem.starts_with("appstatus_"))?;
    Some(format!("{stem}.gz{}", if name.ends_with(".compact") { ".compact" } else { "" }))
}

fn excerpt(line: &[u8]) -> Option<String> {
    // Spark writes an event's name first, and so does this.
    let name = line.split(|&byte| byte == b'"').nth(3)?.strip_prefix(b"SparkListener")?;
    EVENTS.split(',').find(|known| known.as_bytes() == name)?;
    let mut event: Value = serde_json::from_slice(line).ok()?;
    let (name, properties) = (event.as_object_mut()?.remove("Event")?, event.get_mut(PROPERTIES).map(Value::take));
    let mut event = fields::only(event, &[FIELDS]);
    shorten_reasons(&mut event);
    if let Some(Value::Object(properties)) = properties {
        let carried = |(key, value): (String, Value)| {
            let kept = match value.as_str()? {
                time if key == SPARK_SUBMIT_TIME => time.parse::<i64>().ok()?.to_string(),
                other => frameworks::carried(&key, other)?,
            };
            Some((key, kept.into()))
        };
        event[PROPERTIES] = Map::from_iter(properties.into_iter().filter_map(carried)).into();
    }
    let rest = event.to_string();
    Some(format!("{{\"Event\":{name}{}{}", if rest == "{}" { "" } else { "," }, &rest[1..]))
}

fn shorten_reasons(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(shorten_reasons),
        Value::Object(all) => {
            for (key, field) in all {
                match field {
                    Value::String(reason) if key.ends_with(" Reason") => *reason = fields::phrases_in(reason, REASONS),
                    _ => shorten_reasons(field),
                }
            }
        }
        _ => {}
    }
}
