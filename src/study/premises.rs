//! What every answer rests on: the scenario's assumptions, the command line's changes, and how well a replay matches
//! the record.

use super::backtest::{Accuracy, Backtest, as_recorded, has_record};
use super::replays::Trust;
use super::{Base, Progress, Variant, replay};
use crate::metrics::Report;
use crate::model::Scenario;
use crate::report::Conclusion;
use crate::report::words::listed;
use crate::scenario::Setting;

const MOST_CHANGES: usize = 4;
/// That of `backtest`.
const TOLERANCE: f64 = 0.2;
const SCALE: &str = "workload.scale";
const DATA_SCALE: &str = "workload.data-scale";

impl Base {
    /// As [`Conclusion::about`], with what `--set` changes. The reader of a page has not seen the command line.
    pub fn conclusion(&self, scenario: &Scenario) -> Conclusion {
        let mut conclusion = Conclusion::about(scenario);
        if !self.settings.is_empty() {
            let changes = self.with(&Variant::default()).changes_from(&self.draft).into_iter();
            let changes =
                changes.filter(|change| ![SCALE, DATA_SCALE, "hadoop"].contains(&&*change.key)).map(|change| {
                    let earlier = change.a.map(|value| format!(" in place of {value}")).unwrap_or_default();
                    format!("{}={}{earlier}", change.key, change.b.unwrap_or_default())
                });
            conclusion.assumed.extend(Some(listed(changes, MOST_CHANGES)).filter(|changes| !changes.is_empty()));
        }
        conclusion
    }

    /// How far a replay is from the times that the trace recorded, if it has any.
    pub fn backtest(&self, progress: Progress) -> Option<String> {
        self.trust(progress).map(|trust| trust.sentence.clone())
    }

    /// It is replayed only the first time. That must not use the pool, whose threads may be waiting here.
    pub(super) fn trust(&self, progress: Progress) -> Option<&Trust> {
        let measure = || {
            let report = self.replay_as_recorded(progress)?;
            Some(Trust { sentence: sentence(&report), error: Accuracy::among(&report, |_| true).map(|own| own.error) })
        };
        self.trust.get_or_init(measure).as_ref()
    }

    /// The record is of the cluster as it was, so neither the command line's changes nor any growth applies.
    fn replay_as_recorded(&self, progress: Progress) -> Option<Report> {
        let mut scenario = self.unchanged.as_ref().unwrap_or(&self.draft).validate().ok().filter(has_record)?;
        if scenario.workload.is_scaled() {
            let no_growth = [SCALE, DATA_SCALE].map(|key| Setting::typed(key, "1"));
            let today = self.unchanged.as_ref().unwrap_or(&self.draft).with(&no_growth, None);
            scenario = today.validate().ok()?;
        }
        Some(replay(&as_recorded(scenario), 0, progress))
    }

    /// Whether `scenario`, which is this one as it stands, is meant to be the cluster that the trace recorded.
    pub fn is_unchanged(&self, scenario: &Scenario) -> bool {
        self.settings.is_empty() && self.unchanged.is_none() && !scenario.workload.is_scaled()
    }

    /// The backtest without another replay, if `report` is of the scenario as it happened.
    pub fn backtest_from(&self, report: &Report) -> Option<String> {
        let scenario = &report.scenario;
        let is_as_recorded = || as_recorded(scenario.clone()).workload == scenario.workload;
        (self.is_unchanged(scenario) && has_record(scenario) && is_as_recorded()).then(|| sentence(report))
    }
}

fn sentence(report: &Report) -> String {
    format!("Backtest of the unchanged scenario: {}", Backtest::new(report, TOLERANCE).verdict())
}
