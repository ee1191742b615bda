//! When to lose the nodes: at even steps through the work, and just before the ends that matter most.

use std::cmp::Reverse;

use super::Drills;
use crate::base::{Millis, Order};
use crate::metrics::{AppRecord, AppState, Report};
use crate::model::{Casualty, Framework, Outage};

/// About how many even steps there are. There are more, up to `MOST_STEPS`, if outages would leave gaps between them.
const STEPS: i64 = 24;
const MOST_STEPS: i64 = 96;
/// However small `--every` is.
const STEP_LIMIT: i64 = 10_000;
const ROUND_SECONDS: [i64; 16] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600];
/// How many applications are hit just before they end.
const TARGETS: usize = 8;

impl Drills {
    /// Those that are aimed at an application come first.
    pub(super) fn outages(&self, undisturbed: &Report) -> Vec<Outage> {
        let failure = &self.failure;
        let has_choice = !failure.is_rolling && !matches!(failure.lose, Casualty::NamedRack(_) | Casualty::Group(_));
        let aimed = targets(undisturbed).map(|(app, at)| (at, has_choice.then(|| app.name.to_string())));
        let mut outages = Vec::new();
        for (at, am_of) in aimed.chain(self.steps(undisturbed).map(|at| (at, None))) {
            let outage = Outage { at, failure: failure.clone(), am_of };
            if !outages.iter().take(TARGETS).any(|known| *known == outage) {
                outages.push(outage);
            }
        }
        outages
    }

    /// From the start of the scored work to its end. There is at least one.
    fn steps(&self, report: &Report) -> impl Iterator<Item = Millis> + use<> {
        let from = report.scored_apps().map(|app| app.submitted).min().unwrap_or(report.window.from);
        let length = (report.scored_apps().map(|app| app.ended).max().unwrap_or(from) - from).0;
        let usual = || round_step(length / STEPS).min(self.failure.lasts.0.max(round_step(length / MOST_STEPS)));
        let step = self.every.map_or_else(usual, |every| every.0).max(length / STEP_LIMIT).max(1);
        (from.0 / step..=(from.0 + (length - 1).max(0)) / step).map(move |count| Millis(count * step))
    }
}

/// The next round number of milliseconds.
fn round_step(least: i64) -> i64 {
    let steps = ROUND_SECONDS.map(|seconds| seconds * 1000);
    let longest = steps[steps.len() - 1];
    steps.into_iter().find(|&step| step >= least).unwrap_or((least + longest - 1) / longest * longest)
}

/// An application has most to lose when it is nearly done. First come those that would be latest for their deadlines
/// if they had to start again, and then the longest.
fn targets(report: &Report) -> impl Iterator<Item = (&AppRecord, Millis)> {
    let finished = report.scored_apps().filter(|app| app.state == AppState::Finished);
    let mut apps: Vec<_> = finished.filter_map(|app| Some((app, app.ended - app.started?))).collect();
    apps.order_by_key(|&(app, ran)| Reverse((app.due.map(|due| app.ended + ran - due), ran)));
    apps.into_iter().take(TARGETS).map(|(app, _)| {
        // A Tez AM lingers after its work is done. Any other may have finished up to a heartbeat before it says so.
        let lingers = match &report.spec(app).plan.framework {
            Framework::Tez(settings) => settings.exit_sleep,
            _ => Millis::ZERO,
        };
        let second = (app.ended - lingers - report.scenario.timing.master_heartbeat).0 / 1000 - 1;
        (app, Millis::seconds(second).max(app.submitted))
    })
}
