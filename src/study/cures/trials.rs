//! Replays the remedies, and chooses the smallest that help.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use super::score::{Gain, Score, others, payers, worst_hit};
use super::subject::Subject;
use crate::advice::{Change, Remedy, remedies_for};
use crate::base::{Code, Millis, Order};
use crate::metrics::{Extras, Report};
use crate::model::{Expectation, Scenario};
use crate::scenario::Draft;
use crate::study::check;
use crate::study::replays::{GrantLimit, Search, pool};
use crate::study::{Base, Progress, Spread, Variant, expect, replay_with};

/// A smaller change is preferred to a larger one if it is worth this part of it.
const NEARLY: f64 = 0.8;
/// More nodes come before every setting if they are worth this many times as much.
const FAR_BETTER: f64 = 4.0;
/// How many changes of settings are suggested at most, beside one of the cluster.
const MOST_SUGGESTIONS: usize = 4;
/// How many remedies are tried on top of the most promising change.
const MOST_SEQUELS: usize = 4;

#[derive(Clone)]
pub struct Trial {
    pub change: Change,
    pub gain: Gain,
    pub payers: Vec<(Arc<str>, Gain)>,
    /// The application that loses the most time, and how much.
    pub worst_hit: Option<(Arc<str>, Millis)>,
    /// How many more containers are preempted.
    pub more_kills: u64,
    /// How many expectations are missed without it, and with it.
    pub missed: [usize; 2],
    /// The first that it breaks.
    pub newly_missed: Option<Expectation>,
    /// The first warning that `check` gives with it and not without. It is looked for only if the change helps.
    pub new_warning: Option<Code>,
    /// Of the time saved, over paired runs.
    pub noise: Option<Spread>,
    /// Of the replay with the change.
    pub caveats: Vec<String>,
    /// The remedies for the waiting that is left.
    sequels: Vec<Remedy>,
}

pub struct Trials<'a> {
    base: &'a Base,
    before: &'a Report,
    subject: &'a Subject,
    progress: Progress<'a>,
    /// Before any change.
    missed: Vec<Expectation>,
    warnings: OnceLock<Vec<Code>>,
    replays: AtomicUsize,
}

impl<'a> Trials<'a> {
    pub fn new(base: &'a Base, before: &'a Report, subject: &'a Subject, progress: Progress<'a>) -> Self {
        let missed = missed_in(before);
        Self { base, before, subject, progress, missed, warnings: OnceLock::new(), replays: AtomicUsize::new(0) }
    }

    /// How many it has made.
    pub fn replays(&self) -> usize {
        self.replays.load(Ordering::Relaxed)
    }

    /// Every change that was replayed, and those to suggest, the best first.
    pub fn run(&self, remedies: Vec<Remedy>, runs: u32) -> (Vec<Trial>, Vec<Trial>) {
        let evaluate = |change: &Change| self.trial(change);
        let mut search = Search::new(&evaluate);
        let mut ladders = try_steps(&mut search, remedies.into_iter().map(|remedy| remedy.steps).collect());
        let mut chosen: Vec<_> = ladders.iter().filter_map(|steps| smallest(steps)).cloned().collect();
        rank(&mut chosen);
        // One limit often hides the next, which shows only once the first is well out of the way.
        let best = chosen.first().filter(|trial| !trial.buys_nodes());
        let holds_best =
            |steps: &&Vec<Trial>| best.is_none_or(|best| steps.iter().any(|step| step.change == best.change));
        let lead = ladders.iter().filter(holds_best).find_map(|steps| steps.last()).cloned();
        if let Some(lead) = lead {
            let sequels = try_steps(&mut search, lead.next_steps());
            let best_alone = chosen.iter().filter(|trial| !trial.buys_nodes()).map(Trial::worth).fold(0.0, f64::max);
            let pairs = sequels.iter().filter_map(|steps| smallest(steps));
            let best = pairs.reduce(|best, other| if other.worth() * NEARLY > best.worth() { other } else { best });
            chosen.extend(best.filter(|pair| pair.worth() * NEARLY > best_alone).cloned());
            ladders.extend(sequels);
            rank(&mut chosen);
        }
        let (nodes, settings): (Vec<_>, Vec<_>) = chosen.into_iter().partition(Trial::buys_nodes);
        let mut chosen: Vec<_> = settings.into_iter().take(MOST_SUGGESTIONS).collect();
        if let Some(nodes) = nodes.into_iter().next() {
            let gives_way = |setting: &Trial| {
                let factor = if setting.is_harmful() && !nodes.is_harmful() { NEARLY } else { FAR_BETTER };
                setting.worth() * factor < nodes.worth()
            };
            chosen.insert(chosen.iter().rposition(|setting| !gives_way(setting)).map_or(0, |last| last + 1), nodes);
        }
        let mut tried = ladders.concat();
        let mut seen = HashSet::new();
        tried.retain(|trial| seen.insert(trial.change.clone()));
        (tried, self.confirm(chosen, runs))
    }

    /// `None` if Hadoop would refuse the change, or its replay was given up.
    fn trial(&self, change: &Change) -> Option<Trial> {
        let draft = self.base.with(&change.into());
        let after = self.replay(&draft.validate().ok()?, 0)?;
        let missed = missed_in(&after);
        let gain = Gain { before: self.score(self.before), after: self.score(&after) };
        let others = others(self.before, &after, self.subject);
        Some(Trial {
            change: change.clone(),
            new_warning: (gain.worth() > 0.0).then(|| self.new_warning(&draft, &after.scenario)).flatten(),
            gain,
            payers: payers(self.before, &after, &others),
            worst_hit: worst_hit(&others),
            more_kills: after.kills().saturating_sub(self.before.kills()),
            missed: [self.missed.len(), missed.len()],
            newly_missed: missed.into_iter().find(|rule| !self.missed.contains(rule)),
            noise: None,
            caveats: after.caveats(),
            sequels: remedies_for(&self.subject.diagnoses(&after, None), &after.scenario),
        })
    }

    fn new_warning(&self, draft: &Draft, scenario: &Scenario) -> Option<Code> {
        let before =
            self.warnings.get_or_init(|| check::warnings(&self.base.with(&Variant::default()), &self.before.scenario));
        check::new_warnings(before, &check::warnings(draft, scenario)).first().copied()
    }

    fn replay(&self, scenario: &Scenario, run: u32) -> Option<Report> {
        self.replays.fetch_add(1, Ordering::Relaxed);
        let mut limit = GrantLimit::beside(self.before);
        let report = replay_with(scenario, run, self.progress, Extras { timeline: false, guests: vec![&mut limit] });
        (!limit.is_reached()).then_some(report)
    }

    fn score(&self, report: &Report) -> Score {
        Score::of_subject(report, self.subject)
    }

    /// Drops those whose gain in time is no larger than its spread over paired runs.
    fn confirm(&self, mut trials: Vec<Trial>, runs: u32) -> Vec<Trial> {
        if trials.is_empty() {
            return trials;
        }
        let later_runs = |variant: &Variant| -> Vec<Option<Score>> {
            let Ok(scenario) = self.base.scenario(variant) else { return Vec::new() };
            pool::map(&Vec::from_iter(1..runs), |&run| Some(self.score(&self.replay(&scenario, run)?)))
        };
        let before = later_runs(&Variant::default());
        let after = pool::map(&trials, |trial| later_runs(&(&trial.change).into()));
        for (trial, after) in trials.iter_mut().zip(after) {
            let gains =
                before.iter().cloned().zip(after).filter_map(|(old, new)| Some(Gain { before: old?, after: new? }));
            trial.noise = Spread::of(gains.chain([trial.gain.clone()]).filter_map(|gain| gain.seconds()));
        }
        let is_noise = |trial: &Trial| {
            let is_unsure = trial.noise.is_some_and(|noise| noise.least <= 0.0);
            trial.gain.is_only_time()
                && is_unsure
                && Spread::hides(trial.noise, trial.gain.seconds().unwrap_or_default())
        };
        trials.retain(|trial| !is_noise(trial));
        trials
    }
}

impl Trial {
    /// To meet an expectation counts for as much as a missed deadline, but only in a change that helps the subject.
    pub fn worth(&self) -> f64 {
        let (worth, [before, after]) = (self.gain.worth(), self.missed);
        if worth > 0.0 { worth + before.saturating_sub(after) as f64 / before.max(1) as f64 } else { worth }
    }

    pub fn buys_nodes(&self) -> bool {
        self.change.buys_nodes()
    }

    /// Whether others then fail, never finish, miss a deadline or lose more than is gained, or an expectation no longer
    /// holds, or `check` objects.
    fn is_harmful(&self) -> bool {
        self.newly_missed.is_some()
            || self.new_warning.is_some()
            || self.costs_more_than_it_gains()
            || self.payers.iter().any(|(_, Gain { before, after })| {
                after.not_done() > before.not_done() || after.missed_deadlines > before.missed_deadlines
            })
    }

    /// Both in seconds over all applications, and as a share of a queue's own time. Only time is weighed against time.
    fn costs_more_than_it_gains(&self) -> bool {
        let Gain { before, after } = &self.gain;
        let in_all = |gain: &Gain| gain.seconds().unwrap_or_default() * gain.before.apps as f64;
        let lost: f64 = self.payers.iter().map(|(_, gain)| -in_all(gain)).sum();
        let keeps_promises = after.missed_deadlines < before.missed_deadlines || self.missed[1] < self.missed[0];
        self.gain.is_only_time()
            && !keeps_promises
            && lost > in_all(&self.gain)
            && self.payers.first().is_some_and(|(_, worst)| -worst.worth() > self.gain.worth())
    }

    /// The remedies for what it leaves, each on top of this change.
    fn next_steps(&self) -> Vec<Vec<Change>> {
        let is_new = |step: &Change| !step.buys_nodes() && !step.0.iter().any(|edit| self.change.sets(&edit.target));
        let remedies = self.sequels.iter().filter(|remedy| is_new(&remedy.steps[0])).take(MOST_SEQUELS);
        remedies.map(|remedy| remedy.steps.iter().map(|step| self.change.clone().and(step.clone())).collect()).collect()
    }
}

fn missed_in(report: &Report) -> Vec<Expectation> {
    expect::judge(report).into_iter().filter(|verdict| !verdict.is_met).map(|verdict| verdict.expectation).collect()
}

/// The steps of a remedy that are replayed first: the middle one and the largest, which may go too far.
pub fn probes(steps: &[Change]) -> Vec<Change> {
    let mut probes = vec![steps[(steps.len() - 1) / 2].clone(), steps[steps.len() - 1].clone()];
    probes.dedup();
    probes
}

/// Replays the probes of each remedy, and its other steps if either helps. One that Hadoop would refuse is left out.
fn try_steps(search: &mut Search<Change, Option<Trial>>, remedies: Vec<Vec<Change>>) -> Vec<Vec<Trial>> {
    search.try_all(&remedies.iter().flat_map(|steps| probes(steps)).collect::<Vec<_>>());
    let may_help = |step: &Change| search.tried[step].as_ref().is_none_or(|trial| trial.worth() != 0.0);
    let promising = remedies.iter().filter(|steps| probes(steps).iter().any(may_help));
    let rest: Vec<_> = promising.flatten().cloned().collect();
    search.try_all(&rest);
    remedies.iter().map(|steps| steps.iter().filter_map(|step| search.tried.get(step)?.clone()).collect()).collect()
}

/// The first step that is worth nearly as much as any. One that harms others is the last resort.
fn smallest(steps: &[Trial]) -> Option<&Trial> {
    [false, true].into_iter().find_map(|may_harm| {
        let helpful = || steps.iter().filter(move |trial| trial.worth() > 0.0 && (may_harm || !trial.is_harmful()));
        let most = helpful().map(Trial::worth).fold(0.0, f64::max);
        helpful().find(|trial| trial.worth() >= most * NEARLY)
    })
}

/// Settings come before nodes. Of those that are worth nearly the most, the smallest and kindest comes first.
fn rank(trials: &mut Vec<Trial>) {
    let most = trials.iter().filter(|trial| !trial.buys_nodes()).map(Trial::worth).fold(0.0, f64::max);
    trials.order_by_cached_key(|trial| {
        let smallness = (trial.worth() >= most * NEARLY).then_some((trial.change.0.len(), trial.payers.len()));
        (trial.buys_nodes(), trial.is_harmful(), smallness.is_none(), smallness, (trial.worth() * -1e6) as i64)
    });
    let mut seen = HashSet::new();
    trials.retain(|trial| seen.insert(trial.change.clone()));
}
