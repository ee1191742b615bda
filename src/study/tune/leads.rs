//! What advice has to say about the applications behind one gap.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::advice::{Delay, Diagnosis, Problem, Trouble, diagnose, diagnose_wait, troubles};
use crate::base::{Millis, Order};
use crate::metrics::{AppRecord, Report};
use crate::model::Cause;

/// Of the leaves that one expectation covers, those that lost the most time are diagnosed.
const MOST_LEAVES: usize = 6;

#[derive(Default)]
pub struct Leads {
    /// For each leaf, the worst hit first.
    pub diagnoses: Vec<Vec<Diagnosis>>,
    /// Those in which the applications ran.
    pub leaves: Vec<Arc<str>>,
    pub time_lost: Millis,
    /// A clause on why one of them was lost, or else on where they lost the most time.
    pub cause: Option<String>,
}

impl Leads {
    pub fn of(report: &Report, apps: &[&AppRecord]) -> Self {
        let mut leaves = BTreeMap::<_, Vec<_>>::new();
        apps.iter().for_each(|&app| leaves.entry(report.queue_of(app)).or_default().push(app));
        let mut leaves = Vec::from_iter(leaves);
        leaves.order_by_cached_key(|(_, apps)| Reverse(apps.iter().map(|app| app.time_lost()).sum::<Millis>()));
        leaves.truncate(MOST_LEAVES);
        let lost = apps.iter().find_map(|app| Some(format!("{}: {}", app.name, app.state.reason()?)));
        let waited = |main: &Trouble| format!("{} {}", report.path(main.leaf), report.predicate(main));
        Self {
            diagnoses: leaves.iter().map(|(_, apps)| diagnoses(report, apps)).collect(),
            leaves: leaves.into_iter().map(|(leaf, _)| leaf).collect(),
            time_lost: apps.iter().map(|app| app.time_lost()).sum(),
            cause: lost.or_else(|| troubles(report, apps).first().map(waited)),
        }
    }

    /// The leaves that held the room which the applications waited for.
    pub fn rivals(&self) -> impl Iterator<Item = &Arc<str>> {
        self.diagnoses.iter().flatten().flat_map(|diagnosis| match &diagnosis.problem {
            Problem::NoRoom(contention) => &contention.rivals[..],
            _ => &[],
        })
    }
}

/// A limit on admission is followed up even where tasks wait far longer, as an expectation may be about the AM's wait.
fn diagnoses(report: &Report, apps: &[&AppRecord]) -> Vec<Diagnosis> {
    let mut found = diagnose(report, apps, None, None);
    for trouble in troubles(report, apps).iter().filter(|trouble| trouble.delay <= Delay::Wait(Cause::UserAmLimit)) {
        let more = trouble.evidence(report, None).map(|obstacle| diagnose_wait(report, obstacle, None));
        let more: Vec<_> = more.into_iter().flatten().filter(|diagnosis| !found.contains(diagnosis)).collect();
        found.extend(more);
    }
    found
}
