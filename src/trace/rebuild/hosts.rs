//! Whether tasks asked for hosts, where the record of their work does not say.
//!
//! A JobHistory server's pages have no splits, and a sample shows only the requests that still wait. The Fair Scheduler
//! above all treats requests for hosts otherwise, so the usual three replicas would be a poor guess on an object store.

use crate::hadoop::frameworks::Name;
use crate::trace::records::Record;
use crate::trace::tally::Tally;
use crate::trace::{TracedApp, TracedStage};

/// Spark is not among them, as its requests for executors say little of what its tasks prefer.
const ASK_FOR_EACH_TASK: [Name; 2] = [Name::MapReduce, Name::Tez];
/// Fewer applications than this, or a smaller share of their framework's, may all have been ones that read nothing.
const QUORUM: usize = 3;
const QUORUM_SHARE: f64 = 0.25;

/// How many hosts the tasks of its first stage were seen to ask for.
pub fn asked_for(record: &Record) -> Option<u32> {
    let asked = || record.samples.iter().flat_map(|sample| &sample.asked);
    let all = || asked().chain(record.samples.iter().flat_map(|sample| &sample.held));
    // Maps have a priority of their own. In a DAG, the first vertex has the lowest number.
    let first = match record.summary.as_ref()?.kind.as_deref()?.parse() {
        Ok(Name::MapReduce) => all().find(|each| each.are_maps()),
        _ => all().min_by_key(|each| each.priority),
    };
    let priority = first?.priority;
    asked().filter(|request| request.priority == priority).map(|request| request.replicas.unwrap_or(0)).max()
}

/// Gives the first stage these hosts, unless it has its own.
pub fn fill_in(app: &mut TracedApp, replicas: u32) {
    if ASK_FOR_EACH_TASK.into_iter().any(|name| is_of(app, name))
        && let Some(stage) = first_stage(app)
    {
        stage.replicas.get_or_insert(replicas);
    }
}

/// Where no application of a framework was seen to ask for a host and many to ask for none, the others asked for none.
pub fn follow_peers(apps: &mut [&mut TracedApp], tally: &mut Tally) {
    for name in ASK_FOR_EACH_TASK {
        let all = Vec::from_iter(apps.iter_mut().filter(|app| is_of(app, name)).filter_map(|app| first_stage(app)));
        let seen = Vec::from_iter(all.iter().filter_map(|stage| stage.replicas));
        let has_quorum = seen.len() >= QUORUM && seen.len() as f64 >= QUORUM_SHARE * all.len() as f64;
        if !has_quorum || seen.iter().any(|&replicas| replicas > 0) {
            continue;
        }
        for app in apps.iter_mut().filter(|app| is_of(app, name)) {
            if let Some(stage) = first_stage(app).filter(|stage| stage.replicas.is_none()) {
                stage.replicas = Some(0);
                tally.note(&app.origin, "applications taken to prefer no host, as none of their type was seen to");
            }
        }
    }
}

/// Totals give the type of an application whose own AM is not replayed.
fn is_of(app: &TracedApp, name: Name) -> bool {
    app.framework.as_deref().or(app.kind.as_deref()).is_some_and(|own| own.parse() == Ok(name))
}

fn first_stage(app: &mut TracedApp) -> Option<&mut TracedStage> {
    app.stages.iter_mut().find(|stage| stage.tasks > 0)
}
