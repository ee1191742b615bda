//! On generated scenarios, the two paces give the same events and tables, and every running total equals its recount.
//!
//! `QUEUECAST_SEEDS=1000 cargo test --test integration properties` tries more of them.

mod audit;
mod cures;
mod generator;
mod simulation;

use rayon::prelude::*;
use walkdir::WalkDir;

use queuecast::base::{AppId, Draw, Millis, NodeId};
use queuecast::metrics::{Extras, Grouping, Report};
use queuecast::model::{Locality, Scenario};
use queuecast::report::TABLES;
use queuecast::scenario::{Draft, Sources};

use queuecast::sim::engine::{Observer, Options, Outcome, World};
use queuecast::sim::scheduler::Pace;
use queuecast::sim::state::{End, Event};

use self::audit::audit;
use self::generator::{Features, generate};
use crate::hadoop;
use crate::support::{Folder, project_path};

const CAPACITY: Features = Features {
    fair: false,
    labels: false,
    preemption: false,
    frameworks: false,
    changes: false,
    endings: false,
    locality: false,
    passes: false,
    multi_node: false,
    lazy: false,
    ceiling: false,
    failures: false,
    release: None,
};
const FAIR: Features = Features { fair: true, ..CAPACITY };

#[test]
fn the_capacity_scheduler() {
    check(CAPACITY);
}

#[test]
fn node_labels() {
    check(Features { labels: true, ..CAPACITY });
}

#[test]
fn capacity_preemption() {
    check(Features { preemption: true, ..CAPACITY });
}

#[test]
fn capacity_preemption_with_labels() {
    check(Features { labels: true, preemption: true, ..CAPACITY });
}

#[test]
fn the_fair_scheduler() {
    check(FAIR);
}

#[test]
fn fair_preemption() {
    check(Features { preemption: true, ..FAIR });
}

#[test]
fn frameworks_under_preemption() {
    check(Features { frameworks: true, preemption: true, ..CAPACITY });
    check(Features { frameworks: true, preemption: true, ..FAIR });
}

#[test]
fn refreshes_and_autoscaling() {
    check(Features { changes: true, labels: true, preemption: true, ..CAPACITY });
    check(Features { changes: true, preemption: true, ..FAIR });
}

#[test]
fn outages_and_interruptions() {
    check(Features { failures: true, changes: true, labels: true, preemption: true, ..CAPACITY });
    check(Features { failures: true, changes: true, preemption: true, ..FAIR });
}

#[test]
fn frameworks_on_failing_nodes() {
    check(Features { failures: true, frameworks: true, locality: true, preemption: true, ..CAPACITY });
    check(Features { failures: true, frameworks: true, endings: true, ..FAIR });
}

#[test]
fn lifetimes_and_launchers() {
    check(Features { endings: true, frameworks: true, preemption: true, ..CAPACITY });
    check(Features { endings: true, ..FAIR });
}

#[test]
fn capacity_locality() {
    check(Features { locality: true, ..CAPACITY });
    check(Features { locality: true, labels: true, preemption: true, changes: true, ..CAPACITY });
}

#[test]
fn fair_locality() {
    check(Features { locality: true, ..FAIR });
    check(Features { locality: true, preemption: true, changes: true, ..FAIR });
}

#[test]
fn frameworks_with_locality() {
    check(Features { locality: true, frameworks: true, preemption: true, ..CAPACITY });
    check(Features { locality: true, frameworks: true, preemption: true, ..FAIR });
}

#[test]
fn asynchronous_passes() {
    check(Features { passes: true, locality: true, ..CAPACITY });
    check(Features { passes: true, locality: true, labels: true, preemption: true, changes: true, ..CAPACITY });
}

#[test]
fn multi_node_placement() {
    check(Features { multi_node: true, preemption: true, changes: true, ..CAPACITY });
    check(Features { multi_node: true, passes: true, locality: true, labels: true, ..CAPACITY });
}

#[test]
fn multi_node_placement_with_retries_in_leaves() {
    let features = Features { release: Some("3.2.4"), multi_node: true, ..CAPACITY };
    check_seeds(Features { preemption: true, changes: true, ..features }, 8);
    check_seeds(Features { passes: true, locality: true, labels: true, ..features }, 8);
}

#[test]
fn continuous_passes() {
    check(Features { passes: true, locality: true, preemption: true, changes: true, ..FAIR });
}

#[test]
fn lazy_preemption() {
    check(Features { lazy: true, preemption: true, labels: true, ..CAPACITY });
    check(Features { lazy: true, preemption: true, passes: true, locality: true, ..CAPACITY });
}

#[test]
fn a_ceiling_on_grants() {
    check(Features { ceiling: true, locality: true, preemption: true, ..CAPACITY });
    check(Features { ceiling: true, locality: true, preemption: true, ..FAIR });
    check(Features { ceiling: true, passes: true, ..CAPACITY });
}

#[test]
fn older_releases() {
    for release in ["2.10.2", "3.1.1", "3.2.4", "3.3.6"].map(Some) {
        check_seeds(Features { release, labels: true, preemption: true, changes: true, ..CAPACITY }, 6);
        check_seeds(Features { release, locality: true, ..CAPACITY }, 6);
        check_seeds(Features { release, locality: true, preemption: true, changes: true, ..FAIR }, 6);
        check_seeds(Features { release, ..FAIR }, 6);
    }
}

/// These have what the generator lacks, such as queues that are created and removed, and custom resources. The skipping
/// pace matches Hadoop on them, so this shows that the rules alone do too.
#[test]
fn recorded_cases() {
    let families =
        ["release", "placement", "modes", "rare", "rare-intra", "refresh", "fair-rare", "fair-sizes", "fair-refresh"];
    let of_family = |family: &str| {
        let names =
            hadoop::cases().into_iter().filter(|case| case.rsplit_once('-').is_some_and(|(own, _)| own == family));
        Vec::from_iter(names.take(seeds(2) as usize))
    };
    let cases = families.map(of_family).concat();
    let compared = cases.par_iter().filter_map(|case| {
        let path = project_path(&format!("tests/hadoop/cases/{case}/scenario.yaml"));
        let draft = Draft::load(&Sources { scenario: Some(path.into()), ..Sources::default() }).ok()?;
        Some(compare_paces(&draft.validate().ok()?, case))
    });
    assert!(compared.count() >= families.len(), "most of the cases must be there, and not be refused");
}

/// Otherwise the two paces could share a mistake.
#[test]
fn the_rules_use_nothing_of_the_index() {
    let files = ["capacity", "fair"].map(|name| WalkDir::new(project_path(&format!("src/sim/scheduler/{name}/rules"))));
    for file in files.into_iter().flatten().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let code = std::fs::read_to_string(file.path()).unwrap();
        assert!(!code.contains("index::") && !code.contains("::index"), "{}", file.path().display());
    }
}

fn seeds(usual: u64) -> u64 {
    std::env::var("QUEUECAST_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

/// Features meet here that the other tests keep apart.
#[test]
fn any_mix_of_features() {
    (0..seeds(16)).into_par_iter().for_each(|seed| {
        let has = |name, chance| Draw::new(seed).with_name(name).fraction() < chance;
        let fair = has("fair", 0.3);
        let features = Features {
            fair,
            labels: !fair && has("labels", 0.6),
            preemption: has("preemption", 0.4),
            frameworks: has("frameworks", 0.3),
            changes: has("changes", 0.2),
            endings: has("endings", 0.1),
            locality: has("locality", 0.5),
            passes: has("passes", 0.3),
            multi_node: !fair && has("multi-node", 0.1),
            lazy: !fair && has("lazy", 0.1),
            ceiling: has("ceiling", 0.05),
            failures: has("failures", 0.1),
            release: has("release", 0.3).then_some(["3.2.4", "3.3.6", "3.5.0"][seed as usize % 3]),
        };
        let yaml = generate(features, seed);
        compare_paces(&load(&yaml), &yaml);
    });
}

/// Each is one in thousands. A veto sets back another partition's count, a node falls silent while nothing is asked for,
/// an unmanaged AM beats before it is admitted, or an earmark waits for locality.
#[test]
fn skipped_heartbeats_leave_even_their_rarest_traces() {
    let (labels, older) = (Features { labels: true, ..CAPACITY }, Some("3.2.4"));
    let failing = Features { preemption: true, frameworks: true, changes: true, failures: true, ..labels };
    for (features, seed) in [
        (Features { frameworks: true, release: older, ..labels }, 3378),
        (Features { release: older, ..labels }, 107_566),
        (Features { changes: true, passes: true, release: older, ..labels }, 1330),
        (Features { locality: true, ..labels }, 406_759),
        (Features { multi_node: true, ..failing }, 5534),
        (Features { locality: true, passes: true, ..labels }, 502_283),
        (Features { preemption: true, frameworks: true, locality: true, passes: true, ..FAIR }, 709_028),
    ] {
        let yaml = generate(features, seed);
        compare_paces(&load(&yaml), &yaml);
    }
}

fn check(features: Features) {
    check_seeds(features, 16);
}

fn check_seeds(features: Features, usual: u64) {
    let histories: Vec<_> = (0..seeds(usual))
        .into_par_iter()
        .map(|seed| {
            let yaml = generate(features, seed);
            compare_paces(&load(&yaml), &yaml)
        })
        .collect();
    let count = |end| histories.iter().flatten().filter(|entry| entry.4 == Some(end)).count();
    assert!(count(End::Finish) > 100 && count(End::Lose) > 0, "the scenarios must do something");
    assert_eq!(count(End::Preempt) > 0, features.preemption);
}

fn load(yaml: &str) -> Scenario {
    let folder = Folder::with(&[("s.yaml", yaml)]);
    let draft = Draft::load(&Sources { scenario: Some(folder.path("s.yaml")), ..Sources::default() }).unwrap();
    draft.validate().unwrap()
}

fn compare_paces(scenario: &Scenario, name: &str) -> Vec<Entry> {
    let [(skipping, skipped_history), (plain, history)] = [Pace::Skipping, Pace::Plain].map(|pace| {
        let mut auditor = Auditor { audits: pace == Pace::Skipping, history: Vec::new() };
        let report =
            Report::record(scenario, Options { run: 0, pace }, Extras { timeline: true, guests: vec![&mut auditor] });
        (report, auditor.history)
    });
    for index in 0..history.len().max(skipped_history.len()) {
        assert_eq!(skipped_history.get(index), history.get(index), "event {index} of\n{name}");
    }
    // Visiting every heartbeat shows a deadlock only after a long silence, for which there may be no time.
    if (skipping.ending.outcome, plain.ending.outcome) != (Outcome::Deadlock, Outcome::CutOff) {
        assert_eq!(skipping.findings(), plain.findings(), "the findings of\n{name}");
        for recipe in TABLES {
            let [skipping, plain] = [&skipping, &plain].map(|report| (recipe.make)(report, Grouping::Queue));
            for (skipping, plain) in skipping.columns.iter().zip(&plain.columns) {
                assert_eq!(skipping, plain, "table {} of\n{name}", recipe.name);
            }
            assert_eq!(skipping, plain, "table {} of\n{name}", recipe.name);
        }
    }
    history
}

/// A grant, an end, or with container 0 a reservation.
type Entry = (Millis, AppId, u32, NodeId, Option<End>, Option<Locality>);

#[derive(Clone, Default)]
struct Auditor {
    audits: bool,
    history: Vec<Entry>,
}

impl<const N: usize> Observer<N> for Auditor {
    fn events(&mut self, &World { state, .. }: &World<N>, events: &[Event]) {
        for event in events {
            self.history.extend(match *event {
                Event::Granted(id) | Event::Ended(id) => {
                    let container = &state.containers[id];
                    let end = container.end.filter(|_| matches!(event, Event::Ended(_)));
                    Some((state.now(), container.app, container.number, container.node, end, Some(container.locality)))
                }
                Event::Reserved { app, node, .. } => Some((state.now(), app, 0, node, None, None)),
                _ => None,
            });
        }
    }

    fn millisecond_over(&mut self, world: &World<N>) {
        if self.audits {
            audit(world.state);
        }
    }
}
