//! The applications: each that has finished is stored once, and those that still live are replaced at each poll.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use serde_json::Value;

use super::fields::{self, DIAGNOSES, RESOURCE};
use super::folder::{Folder, Series};
use super::http::Failure;
use super::manager::{Manager, Page};
use super::samples::{self, Live};
use super::state::AppsCursor;
use crate::base::Order;
use crate::trace::pages::{Entry, id_numbers, integer, items, text};

/// Those of `AppInfo` that are stored.
const FIELDS: &str = "id,name,user,queue,state,finalStatus,diagnostics,applicationType,priority,unmanagedApplication,\
    appNodeLabelExpression,amNodeLabelExpression,startedTime,launchTime,finishedTime,elapsedTime,memorySeconds,\
    vcoreSeconds,resourceSecondsMap,entry,key,value,preemptedMemorySeconds,preemptedVcoreSeconds,\
    numNonAMContainerPreempted,numAMContainerPreempted";
/// The further ones that mean something while it lives.
const LIVE_FIELDS: &str = "runningContainers,allocatedMB,allocatedVCores,resourceRequests,numContainers,capability,\
    resourceInfo,resourceUsagesByPartition,amUsed";

const RUNNING: &str = "collected/workload/running.json";
/// An application gets its finish time before it is listed as finished, and its totals grow until its AM exits. So each
/// poll asks again for this many milliseconds before the latest finish that it has.
const OVERLAP: i64 = 60_000;

/// What one poll found.
#[derive(Default)]
pub struct News {
    pub finished: usize,
    pub forgotten: usize,
    /// If the ResourceManager has forgotten some for want of room: how many it holds.
    pub room: Option<usize>,
    pub live: Vec<Live>,
}

/// The applications that have not finished.
pub fn list_live(manager: &mut Manager) -> Result<Vec<Live>, Failure> {
    let page = Page::Api("apps?states=NEW,NEW_SAVING,SUBMITTED,ACCEPTED,RUNNING");
    manager.read(page, |reply| {
        reply.list(&["apps", "app"], |Entry(mut app)| {
            let sample = samples::of_entry(&app);
            // There is a request for each host and rack too, and the one for any node counts them all.
            let requests = items(&app["resourceRequests"]).iter().filter(|request| samples::is_outstanding(request));
            app["resourceRequests"] = requests.cloned().collect();
            let master_link = text(&app["amContainerLogs"]).unwrap_or_default().into();
            Some(Live { sample, master_link, entry: stored(app, &[FIELDS, LIVE_FIELDS, RESOURCE])? })
        })
    })
}

pub fn poll(manager: &mut Manager, folder: &mut Folder) -> Result<News> {
    let mut cursor = folder.state.apps.clone();
    let starts_again = has_gained_access(manager, &mut cursor)?;
    let begin = if starts_again { 0 } else { (cursor.last_finish - OVERLAP).max(0) };
    let lists = Lists::fetch(begin, earlier_running(folder)?, manager)?;
    if cursor.newest.is_none() && !lists.ids.is_empty() && lists.all().all(is_hidden) {
        bail!("this user may view none of the applications; collect as one in yarn.admin.acl, with --user or kinit");
    }

    let has_grown = |app: &&Value| starts_again || cursor.recent.get(id(app)).is_none_or(|&known| used(app) > known);
    let lines = lists.finished.iter().filter(has_grown).chain(&lists.vanished).map(|app| format!("{app}\n"));
    folder.append(Series::Apps, &lines.collect::<String>())?;
    let running: Vec<_> = lists.live.iter().map(|app| app.entry.to_string()).collect();
    folder.write(RUNNING, &format!("{{\"apps\":{{\"app\":[\n{}\n]}}}}\n", running.join(",\n")))?;

    let news = cursor.news_in(&lists, starts_again);
    cursor.pass(&lists, &news);
    folder.state.apps = cursor;
    folder.save_state()?;
    Ok(News { live: lists.live, ..news })
}

/// What the ResourceManager lists in one poll.
struct Lists {
    live: Vec<Live>,
    /// In order of finish.
    finished: Vec<Value>,
    ids: BTreeSet<String>,
    /// The last sight of those that were running, and that it no longer knows. That is all there will be of them.
    vanished: Vec<Value>,
}

impl Lists {
    fn fetch(begin: i64, were_running: Vec<Value>, manager: &mut Manager) -> Result<Self, Failure> {
        // In this order, one that finishes between the two requests is in both lists, and not in neither.
        let mut live = list_live(manager)?;
        let mut finished = list_finished(manager, begin)?;
        let mut ids: BTreeSet<String> = finished.iter().map(|app| id(app).into()).collect();
        live.retain(|app| ids.insert(id(&app.entry).into()));
        let mut vanished = Vec::new();
        for app in were_running.into_iter().filter(|app| !ids.contains(id(app))) {
            match look_up(manager, id(&app))? {
                Some(entry) => finished.extend(Some(entry).filter(|entry| finish(entry) > 0)),
                None => vanished.push(app),
            }
        }
        finished.order_by_key(finish);
        Ok(Self { live, finished, ids, vanished })
    }

    fn all(&self) -> impl Iterator<Item = &Value> {
        self.finished.iter().chain(self.live.iter().map(|app| &app.entry))
    }
}

impl AppsCursor {
    fn news_in(&self, lists: &Lists, starts_again: bool) -> News {
        let is_counted =
            |app: &Value| self.recent.contains_key(id(app)) || (starts_again && finish(app) <= self.last_finish);
        // Hadoop forgets in the order of finishing, so while it still lists one that we have, none after it is lost.
        let has_overflowed = !self.recent.is_empty() && !self.recent.keys().any(|id| lists.ids.contains(id));
        let may_have_lost = has_overflowed || (self.recent.is_empty() && !lists.vanished.is_empty());
        let unseen = if may_have_lost { absent_ids(self.newest.as_deref(), &lists.ids) } else { 0 };
        let era = |id: &String| id_numbers(id).map(|(era, _)| era);
        let has_restarted = lists.ids.iter().all(|id| era(id) != self.newest.as_ref().and_then(era));
        News {
            finished: lists.finished.iter().filter(|app| !is_counted(app)).count(),
            forgotten: lists.vanished.len() + unseen,
            room: (has_overflowed && !has_restarted).then_some(lists.finished.len()),
            live: Vec::new(),
        }
    }

    /// Moves on past what has now been stored.
    fn pass(&mut self, lists: &Lists, news: &News) {
        let finishes = || lists.finished.iter().map(finish).filter(|&time| time > 0);
        self.first_finish = finishes().chain(self.first_finish).min();
        self.last_finish = finishes().fold(self.last_finish, i64::max);
        let recent = lists.finished.iter().filter(|app| is_hidden(app) || finish(app) >= self.last_finish - OVERLAP);
        let most_used = |app| self.recent.get(id(app)).map_or(used(app), |&known| known.max(used(app)));
        self.recent = recent.map(|app| (id(app).into(), most_used(app))).collect();
        let hidden = lists.all().filter(|app| is_hidden(app)).map(id).max_by_key(|id| id_numbers(id));
        self.hidden = hidden.map(String::from).or(self.hidden.take());
        self.newest = lists.ids.iter().chain(&self.newest).max_by_key(|id| id_numbers(id)).cloned();
        self.finished += news.finished;
        self.forgotten += news.forgotten;
        self.running = lists.live.len();
    }
}

fn list_finished(manager: &mut Manager, begin: i64) -> Result<Vec<Value>, Failure> {
    let page = format!("apps?states=FINISHED,FAILED,KILLED&finishedTimeBegin={begin}&deSelects=resourceRequests");
    manager.read(Page::Api(&page), |reply| reply.list(&["apps", "app"], |Entry(app)| stored(app, &[FIELDS])))
}

fn look_up(manager: &mut Manager, id: &str) -> Result<Option<Value>, Failure> {
    let page = format!("apps/{id}");
    let found =
        manager.read_if_served(Page::Api(&page), |reply| reply.list(&["app"], |Entry(app)| stored(app, &[FIELDS])));
    Ok(found?.and_then(|mut apps| apps.pop()))
}

/// Whether what was hidden from an earlier poll can be seen now, so that all is worth asking for again.
fn has_gained_access(manager: &mut Manager, cursor: &mut AppsCursor) -> Result<bool, Failure> {
    let Some(id) = cursor.hidden.take() else { return Ok(false) };
    let app = look_up(manager, &id)?;
    cursor.hidden = app.as_ref().is_some_and(is_hidden).then_some(id);
    Ok(app.is_some() && cursor.hidden.is_none())
}

fn earlier_running(folder: &Folder) -> Result<Vec<Value>> {
    let page: Value = folder.read(RUNNING)?.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
    Ok(items(&page["apps"]["app"]).iter().filter(|app| id_numbers(id(app)).is_some()).cloned().collect())
}

/// How many ids after `newest` are not listed. Each ResourceManager that becomes active counts from 1.
fn absent_ids(newest: Option<&str>, listed: &BTreeSet<String>) -> usize {
    let Some(newest) = newest.and_then(id_numbers) else { return 0 };
    let later: BTreeSet<_> = listed.iter().filter_map(|id| id_numbers(id)).filter(|&id| id > newest).collect();
    let before = [newest].into_iter().chain(later.iter().copied());
    let gaps = before
        .zip(&later)
        .map(|((era, last), &(next_era, next))| next.saturating_sub(if era == next_era { last + 1 } else { 1 }));
    gaps.map(|gap| gap as usize).sum()
}

/// `None` if it has no id.
fn stored(app: Value, fields: &[&str]) -> Option<Value> {
    id_numbers(id(&app)).filter(|_| fields::is_plain(id(&app)))?;
    let mut app = fields::only(app, fields);
    app["diagnostics"] = fields::phrases_in(text(&app["diagnostics"]).unwrap_or_default(), DIAGNOSES).into();
    Some(app)
}

fn id(app: &Value) -> &str {
    text(&app["id"]).unwrap_or_default()
}

fn finish(app: &Value) -> i64 {
    integer(&app["finishedTime"]).unwrap_or_default()
}

fn used(app: &Value) -> i64 {
    integer(&app["memorySeconds"]).unwrap_or_default()
}

fn is_hidden(app: &Value) -> bool {
    integer(&app["startedTime"]) == Some(0)
}
