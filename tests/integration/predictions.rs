//! What the tests against real clusters share: predictions of each queue's mean turnaround.

use std::collections::BTreeMap;
use std::sync::Arc;

use queuecast::base::Millis;
use queuecast::model::Scenario;
use queuecast::scenario::{Draft, Sources};
use queuecast::study::replay;

/// Each queue's mean turnaround, in seconds.
pub type Means = BTreeMap<String, f64>;

pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn means(turnarounds: impl Iterator<Item = (String, f64)>) -> Means {
    let mut queues = BTreeMap::<_, Vec<_>>::new();
    turnarounds.for_each(|(queue, seconds)| queues.entry(queue).or_default().push(seconds));
    queues.into_iter().map(|(queue, all)| (queue, mean(all))).collect()
}

/// For each queue. A positive one is too slow.
pub fn errors(guess: &Means, truth: &Means) -> Vec<f64> {
    truth.iter().map(|(queue, seconds)| guess[queue] / seconds - 1.0).collect()
}

pub fn load(sources: &Sources) -> Scenario {
    Draft::load(sources).and_then(|draft| draft.validate()).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

pub fn replayed(scenario: &Scenario, run: u32) -> Means {
    let report = replay(scenario, run, None);
    means(report.scored_apps().map(|app| (report.queue_of(app).to_string(), app.turnaround().unwrap().as_seconds())))
}

/// On a small cluster the order of two grants can decide much, so a prediction is the mean of several replays, in
/// which each arrival is up to a second later.
pub fn predict(scenario: &Scenario, replays: u32) -> Means {
    means((0..replays).flat_map(|seed| {
        let mut shaken = scenario.clone();
        for app in Arc::make_mut(&mut shaken.workload).apps.iter_mut() {
            app.at += Millis((app.draw.with(seed.into()).fraction() * 1000.0) as i64);
        }
        replayed(&shaken, 0)
    }))
}
