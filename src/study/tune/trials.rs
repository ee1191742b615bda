//! Replays changes of one point's settings, each only once.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::allowance::{Allowance, Watch};
use super::condition::{Condition, Days};
use super::outcome::Outcome;
use crate::advice::{Change, Place, Tunables};
use crate::metrics::{Extras, Report};
use crate::scenario::{Draft, Setting};
use crate::study::drill::Drills;
use crate::study::replays::{GrantLimit, pool};
use crate::study::{Variant, replay_with};

pub type Trial = (Change, Condition);

pub struct Trials<'a> {
    pub allowance: &'a Allowance<'a>,
    /// The point with its settings as they are.
    pub draft: Draft,
    pub tunables: Tunables,
    limit: GrantLimit,
    /// `None` if Hadoop would refuse the change, or its replay was given up.
    outcomes: HashMap<Trial, Option<Arc<Outcome>>>,
    /// Those that spare cores have replayed. The search learns of one only when it asks for it, so that the answer is
    /// the same with any number of cores.
    ahead: HashMap<Trial, Option<Arc<Outcome>>>,
    drills: HashMap<Trial, Vec<Variant>>,
}

impl<'a> Trials<'a> {
    /// `report` is of `draft`'s first run.
    pub fn new(allowance: &'a Allowance<'a>, draft: Draft, report: &Report) -> Self {
        let first = Some(Arc::new(Outcome::of(report, &Condition::default())));
        Self {
            allowance,
            draft,
            tunables: Tunables::new(report.scenario.clone(), Place::all_in(report)),
            limit: GrantLimit::beside(report),
            outcomes: HashMap::from([((Change::default(), Condition::default()), first)]),
            ahead: HashMap::new(),
            drills: HashMap::new(),
        }
    }

    /// Makes as many of the trials as the allowance allows, and says whether that was all of them.
    pub fn make(&mut self, trials: &[Trial]) -> bool {
        self.make_with(trials, &[])
    }

    /// The same, while cores that would be idle start on those that are likely to come next.
    pub fn make_with(&mut self, trials: &[Trial], next: &[Trial]) -> bool {
        let mut wanted: Vec<&Trial> = Vec::new();
        for trial in trials.iter().filter(|trial| !self.outcomes.contains_key(trial)) {
            wanted.extend(Some(trial).filter(|trial| !wanted.contains(trial)));
        }
        wanted.truncate(self.allowance.left());
        let is_new = |trial: &&Trial| !self.ahead.contains_key(trial) && !self.outcomes.contains_key(trial);
        let mut fresh: Vec<_> = wanted.iter().copied().filter(is_new).collect();
        let idle = if fresh.is_empty() { 0 } else { pool::width().saturating_sub(fresh.len()) };
        fresh.extend(next.iter().filter(is_new).take(idle));

        let (draft, limit, watch) = (&self.draft, self.limit, self.allowance.watch);
        let outcomes = pool::map(&fresh, |trial| replay(draft, trial, limit, watch));
        if watch.is_stopped() {
            return trials.iter().all(|trial| self.outcomes.contains_key(trial));
        }
        self.ahead.extend(fresh.into_iter().cloned().zip(outcomes));
        self.allowance.spend(wanted.len());
        self.outcomes.extend(wanted.into_iter().filter_map(|trial| self.ahead.remove_entry(trial)));
        trials.iter().all(|trial| self.outcomes.contains_key(trial))
    }

    /// The drills that `queuecast drill` would make with the change. To find their moments takes a replay.
    pub fn drills(&mut self, drills: &Drills, change: &Change, days: &Days) -> Option<Vec<Condition>> {
        let calm = (change.clone(), Condition { days: days.clone(), ..Condition::default() });
        if !self.drills.contains_key(&calm) {
            let scenario = with(&self.draft, change, &calm.1).validate().ok().filter(|_| self.allowance.left() > 0)?;
            self.allowance.spend(1);
            self.drills.insert(calm.clone(), drills.variants(&scenario, self.allowance.watch.progress));
        }
        Some(
            self.drills[&calm].iter().map(|drill| Condition { drill: Some(drill.clone()), ..calm.1.clone() }).collect(),
        )
    }

    pub fn outcome(&self, change: &Change, condition: &Condition) -> Option<&Arc<Outcome>> {
        self.outcomes.get(&(change.clone(), condition.clone()))?.as_ref()
    }

    pub fn is_made(&self, trial: &Trial) -> bool {
        self.outcomes.contains_key(trial)
    }

    /// Each change that has been replayed under `condition`, in an order that depends on nothing else.
    pub fn changes(&self, condition: &Condition) -> Vec<Change> {
        let made = self.outcomes.iter().filter(|((_, own), outcome)| own == condition && outcome.is_some());
        let named: HashMap<_, _> = made.map(|((change, _), _)| (change.settings(), change)).collect();
        named.keys().collect::<BTreeSet<_>>().into_iter().map(|settings| named[settings].clone()).collect()
    }

    pub fn draft_with(&self, change: &Change) -> Draft {
        with(&self.draft, change, &Condition::default())
    }
}

/// `--rebalance` does not apply, as a change keeps its own totals.
fn with(draft: &Draft, change: &Change, condition: &Condition) -> Draft {
    let more = condition.days.iter().chain(&condition.drill).flat_map(|variant| variant.0.clone());
    let settings = change.settings().into_iter().chain(more);
    draft.with(&settings.map(|(key, value)| Setting::typed(&key, &value)).collect::<Vec<_>>(), None)
}

fn replay(draft: &Draft, (change, condition): &Trial, mut limit: GrantLimit, mut watch: Watch) -> Option<Arc<Outcome>> {
    let (scenario, progress) = (with(draft, change, condition).validate().ok()?, watch.progress);
    let extras = Extras { timeline: false, guests: vec![&mut limit, &mut watch] };
    let report = replay_with(&scenario, condition.run, progress, extras);
    (!limit.is_reached() && !watch.is_stopped()).then(|| Arc::new(Outcome::of(&report, condition)))
}
