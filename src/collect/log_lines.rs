//! The part of the ResourceManager's log that is stored: the lines and fields that a trace is read from.

use std::collections::HashMap;

use super::fields::{self, DIAGNOSES};

const OPERATIONS: [&str; 5] = [
    "AM Allocated Container",
    "AM Released Container",
    "Submit Application Request",
    "Register App Master",
    "Application Finished",
];
const AUDIT_FIELDS: [&str; 8] =
    ["USER", "OPERATION", "RESULT", "APPID", "CONTAINERID", "RESOURCE", "QUEUENAME", "NODELABEL"];
const SUMMARY_FIELDS: &str = "appId,name,user,queue,state,submitTime,startTime,launchTime,finishTime,finalStatus,\
    memorySeconds,vcoreSeconds,preemptedMemorySeconds,preemptedVcoreSeconds,preemptedAMContainers,\
    preemptedNonAMContainers,applicationType,resourceSeconds,applicationNodeLabel,totalAllocatedContainers";

/// Whole lines of a log become fewer and shorter lines of the same form.
pub fn excerpt(log: &str) -> String {
    // From Hadoop 2.9 on an audit line has the container's size, and the scheduler's own line adds nothing.
    let has_sizes = log.contains("\tRESOURCE=<");
    let mut grants = HashMap::new();
    let kept = log.lines().filter_map(|line| {
        let (stamp, rest) = line.split_once(" INFO ")?;
        let is_stamp = stamp.len() < 40 && stamp.starts_with(|letter: char| letter.is_ascii_digit());
        let (_logger, message) = rest.split_once(": ").filter(|_| is_stamp)?;
        let message = match message.split_once([' ', '='])?.0 {
            "USER" => audit(message)?,
            "appId" => summary(message),
            "Assigned" if !has_sizes && message.starts_with("Assigned container container_") => {
                message.split_inclusive('>').next()?.into()
            }
            "Accepted" if message.starts_with("Accepted application application_") => message.into(),
            "assignedContainer" => locality(message, &mut grants)?,
            _ => return None,
        };
        Some(format!("{stamp} INFO {message}\n"))
    });
    kept.collect()
}

/// The line of a failure holds its diagnostics. The list of applications has the same end.
fn audit(message: &str) -> Option<String> {
    let pairs = || message.split('\t').filter_map(|field| field.split_once('='));
    let is_read = pairs().any(|(key, value)| key == "OPERATION" && OPERATIONS.iter().any(|it| value.starts_with(it)));
    let kept = pairs().filter_map(|(key, value)| match key {
        // That there was a caller shows that the AM gave the container back.
        "IP" => Some("IP=".into()),
        _ => AUDIT_FIELDS.contains(&key).then(|| format!("{key}={value}")),
    });
    (is_read && pairs().any(|pair| pair == ("RESULT", "SUCCESS"))).then(|| Vec::from_iter(kept).join("\t"))
}

/// The Capacity Scheduler's line for a grant. The first few of each level show whether an application names hosts.
fn locality<'a>(message: &'a str, grants: &mut HashMap<[&'a str; 2], u32>) -> Option<String> {
    let word = |key: &str| message.split(' ').find(|word| word.starts_with(key));
    let [attempt, level] = [word("attempt=appattempt_")?, word("type=")?];
    let count = grants.entry([attempt, level]).and_modify(|count| *count += 1).or_insert(1);
    (*count <= 2).then(|| format!("assignedContainer application {attempt} {level}"))
}

fn summary(message: &str) -> String {
    let mut is_escaped = false;
    let fields = message.split(|letter| {
        let is_separator = letter == ',' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_separator
    });
    let kept = fields.filter_map(|field| match field.split_once('=')? {
        ("diagnostics", text) => Some(format!("diagnostics={}", fields::phrases_in(text, DIAGNOSES))),
        // It shows an AM that ran outside YARN.
        ("appMasterHost", "N/A") => Some(field.into()),
        (key, _) => SUMMARY_FIELDS.split(',').any(|name| name == key).then(|| field.into()),
    });
    Vec::from_iter(kept).join(",")
}
