//! Samples of what each running application holds and asks for. Its totals cannot show what it wanted and did not get.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use serde_json::Value;

use super::folder::{Folder, Series};
use super::manager::{Manager, Page};
use crate::base::Order;
use crate::trace::pages::{id_numbers, integer, items, text};
use crate::trace::{Containers, Sample};

/// No more lists of containers than this are fetched for one round of samples.
const MOST_LISTS: usize = 20;
/// A sample is stored if this share of the application's age has passed since its last, so a long life takes few.
const GAP_IF_CHANGED: f64 = 0.02;
const GAP_IF_UNCHANGED: f64 = 0.1;

/// An application on the list of those that live.
pub struct Live {
    /// As it is stored.
    pub entry: Value,
    /// Without the containers that it holds, which are on a page of their own. `None` unless it is running.
    pub sample: Option<Sample>,
    /// The address of its AM's log, which is the only field that names its attempt and its AM's container.
    pub master_link: String,
}

#[derive(Default)]
pub struct Sampler {
    /// Each application that still runs.
    known: HashMap<String, Known>,
}

struct Known {
    /// The last that was stored.
    sample: Sample,
    /// When its containers were last listed, and whether they are still the same.
    listed: i64,
    is_list_current: bool,
}

impl Sampler {
    pub fn take(&mut self, live: Vec<Live>, manager: &mut Manager, folder: &mut Folder) -> Result<()> {
        let mut earlier = std::mem::take(&mut self.known);
        let mut due = Vec::new();
        for Live { entry, sample, master_link } in live {
            let Some(sample) = sample else { continue };
            let last = earlier.remove(&sample.sampled);
            let age =
                sample.time - integer(&entry["launchTime"]).max(integer(&entry["startedTime"])).unwrap_or_default();
            let has_changed = last.as_ref().is_none_or(|Known { sample: last, .. }| {
                (last.containers, last.memory, &last.asked) != (sample.containers, sample.memory, &sample.asked)
            });
            let gap = age as f64 * if has_changed { GAP_IF_CHANGED } else { GAP_IF_UNCHANGED };
            match last {
                Some(last) if ((sample.time - last.sample.time) as f64) < gap => {
                    drop(self.known.insert(sample.sampled, last))
                }
                last => {
                    let (listed, was_current) = last.map_or((0, false), |last| (last.listed, last.is_list_current));
                    due.push((Known { sample, listed, is_list_current: was_current && !has_changed }, master_link));
                }
            }
        }
        due.order_by_key(|(known, _)| known.listed);
        let (mut lines, mut lists) = (String::new(), 0);
        for (mut known, master_link) in due {
            if !known.is_list_current && lists < MOST_LISTS {
                add_containers(&mut known.sample, &master_link, manager)?;
                (known.listed, known.is_list_current, lists) = (known.sample.time, true, lists + 1);
            }
            lines += &(serde_json::to_string(&known.sample)? + "\n");
            self.known.insert(known.sample.sampled.clone(), known);
        }
        folder.append(Series::Samples, &lines)?;
        folder.state.samples += lines.lines().count() as u64;
        Ok(())
    }
}

pub fn is_outstanding(request: &Value) -> bool {
    text(&request["resourceName"]).is_none_or(|name| name == "*") && integer(&request["numContainers"]) > Some(0)
}

/// What an `AppInfo` shows. Its time is by the ResourceManager's clock.
pub fn of_entry(app: &Value) -> Option<Sample> {
    let number = |key: &str| integer(&app[key]).filter(|&number| number >= 0);
    let requests = items(&app["resourceRequests"]);
    let asked = requests.iter().filter(|request| is_outstanding(request)).filter_map(|request| {
        let count = integer(&request["numContainers"])?;
        let is_twin = |other: &&Value| {
            ["priority", "capability", "allocationRequestId"].iter().all(|key| other[key] == request[key])
        };
        let names_host =
            |other: &&Value| text(&other["resourceName"]).is_some_and(|name| !name.starts_with(['*', '/']));
        let on_hosts =
            requests.iter().filter(is_twin).filter(names_host).filter_map(|host| integer(&host["numContainers"]));
        Some(Containers {
            priority: integer(&request["priority"]).or(integer(&request["priority"]["priority"]))?,
            count: count.try_into().ok()?,
            memory: integer(&request["capability"]["memory"])?,
            vcores: integer(&request["capability"]["vCores"])?,
            label: text(&request["nodeLabelExpression"]).map(String::from),
            replicas: Some((on_hosts.map(|count| count as f64).sum::<f64>() / count as f64).round() as u32)
                .filter(|&hosts| hosts > 0),
        })
    });
    Some(Sample {
        sampled: text(&app["id"]).filter(|_| app["state"] == "RUNNING")?.into(),
        time: number("startedTime").filter(|&time| time > 0)?.checked_add(number("elapsedTime")?)?,
        memory_seconds: number("memorySeconds")?,
        containers: number("runningContainers")?.try_into().ok()?,
        memory: number("allocatedMB")?,
        vcores: number("allocatedVCores")?,
        asked: grouped(asked),
        ..Sample::default()
    })
}

/// Adds its AM and its other containers (`ContainerInfo`), if the ResourceManager lists them.
fn add_containers(sample: &mut Sample, master_link: &str, manager: &mut Manager) -> Result<()> {
    let Some((era, number)) = id_numbers(&sample.sampled) else { return Ok(()) };
    let master = master_link.split('/').find(|part| part.starts_with("container_")).unwrap_or_default();
    let attempt: u32 = master.rsplit('_').nth(1).and_then(|attempt| attempt.parse().ok()).unwrap_or(1);
    let page = format!("apps/{}/appattempts/appattempt_{}_{number:04}_{attempt:06}/containers", sample.sampled, era.0);
    let read = |container: Value| {
        let number = |key: &str| integer(&container[key]);
        let (priority, memory, vcores) = (number("priority")?, number("allocatedMB")?, number("allocatedVCores")?);
        Some((
            container["containerId"] == master,
            Containers { priority, count: 1, memory, vcores, ..Containers::default() },
        ))
    };
    let listed = manager.read_if_served(Page::Api(&page), |reply| reply.list(&["containers", "container"], read))?;
    let (masters, others): (Vec<_>, Vec<_>) = listed.into_iter().flatten().partition(|(is_master, _)| *is_master);
    sample.master = masters.into_iter().next().map(|(_, master)| master);
    sample.held = grouped(others.into_iter().map(|(_, container)| container));
    Ok(())
}

/// Counts together those that are alike.
fn grouped(containers: impl Iterator<Item = Containers>) -> Vec<Containers> {
    let mut counts = BTreeMap::<_, u32>::new();
    for each in containers {
        let (more, count) = (each.count, counts.entry(Containers { count: 0, ..each }).or_default());
        *count = count.saturating_add(more);
    }
    counts.into_iter().map(|(kind, count)| Containers { count, ..kind }).collect()
}
