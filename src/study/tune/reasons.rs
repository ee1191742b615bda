//! Why each edit of an answer is needed, and who pays for it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::condition::Condition;
use super::outcome::{Gap, Outcome};
use super::requirement::Requirement;
use super::search::Search;
use crate::advice::{Change, Edit, Target};
use crate::model::Expectation;
use crate::report::Unit;
use crate::report::words::quantity;

/// A leaf pays or gains if its mean turnaround moves by this share and these seconds, and by more than between runs.
const LEAST_SHARE: f64 = 0.05;
const LEAST_SECONDS: f64 = 2.0;

pub struct Reason {
    pub edit: Edit,
    pub before: Option<String>,
    /// A clause that follows "without it". `None` if the allowance ended before the edit was taken back.
    pub need: Option<String>,
    /// The worst hit first.
    pub payers: Vec<Shift>,
}

/// A leaf's mean turnaround in seconds, without a change and with it.
#[derive(Clone, Debug)]
pub struct Shift {
    pub leaf: Arc<str>,
    pub before: f64,
    pub after: f64,
    /// How far apart the unchanged runs lie.
    pub noise: f64,
}

impl Shift {
    /// From the mean of some runs to that of others. `runs` are those that show the noise.
    pub fn all(before: &[Arc<Outcome>], after: &[Arc<Outcome>], runs: &[Arc<Outcome>]) -> Vec<Self> {
        let [before, after, runs] = [before, after, runs].map(|outcomes| {
            let mut paces = BTreeMap::<_, Vec<f64>>::new();
            let all = outcomes.iter().flat_map(|outcome| outcome.paces());
            all.for_each(|(leaf, pace)| paces.entry(Arc::clone(leaf)).or_default().push(pace));
            paces
        });
        let mean = |paces: &[f64]| paces.iter().sum::<f64>() / paces.len() as f64;
        let width = |paces: &Vec<f64>| paces.iter().flat_map(|a| paces.iter().map(move |b| a - b)).fold(0.0, f64::max);
        let shifts = before.into_iter().filter_map(|(leaf, paces)| {
            let (after, noise) = (mean(after.get(&leaf)?), runs.get(&leaf).map_or(0.0, width));
            Some(Self { leaf, before: mean(&paces), after, noise })
        });
        let mut shifts: Vec<_> = shifts.collect();
        shifts.sort_by(|a, b| b.share().total_cmp(&a.share()));
        shifts
    }

    pub fn share(&self) -> f64 {
        (self.after - self.before) / self.before.max(1.0)
    }

    pub fn is_plain(&self) -> bool {
        (self.after - self.before).abs() > (self.before * LEAST_SHARE).max(LEAST_SECONDS).max(self.noise)
    }

    pub fn is_a_cost(&self) -> bool {
        self.is_plain() && self.after > self.before
    }

    /// Such as `root.etl (4m → 6m)`.
    pub fn in_words(&self) -> String {
        let [before, after] = [self.before, self.after].map(|seconds| quantity(seconds, Unit::Seconds));
        format!("{} ({before} → {after})", self.leaf)
    }
}

impl Search<'_> {
    /// From the replays that `simplify` has made. `runs` are those of the change.
    pub fn reasons(&self, change: &Change, runs: &[Arc<Outcome>]) -> Vec<Reason> {
        change.0.iter().map(|edit| self.reason(change, edit, runs)).collect()
    }

    fn reason(&self, change: &Change, edit: &Edit, runs: &[Arc<Outcome>]) -> Reason {
        let (trials, first) = (&self.trials, &self.conditions[0]);
        let gives_way =
            trials.tunables.number(edit).is_some_and(|own| own.is_shared_out && own.under(change) < own.now);
        let without = trials.tunables.without(change, edit).into_iter().next();
        let need = without.as_ref().filter(|_| !gives_way).and_then(|without| {
            let mut conditions = self.conditions.iter().filter(|&own| trials.is_made(&(without.clone(), own.clone())));
            conditions.find_map(|condition| match trials.outcome(without, condition) {
                Some(outcome) => self.need(outcome, condition),
                None => Some("the other changes are refused, or tasks kill each other without end".into()),
            })
        });
        let outcome = |change: &Change| Vec::from_iter(trials.outcome(change, first).cloned());
        let mut payers = Shift::all(&without.as_ref().map(outcome).unwrap_or_default(), &outcome(change), runs);
        payers.retain(|shift| shift.is_a_cost() && !gives_way);
        Reason {
            edit: edit.clone(),
            before: self.value_before(edit),
            need: need.or((gives_way || without.is_none()).then(|| "the siblings' guarantees do not add up".into())),
            payers,
        }
    }

    fn need(&self, outcome: &Outcome, condition: &Condition) -> Option<String> {
        let gap = self.aim.missed(outcome).max_by(|a, b| self.aim.excess(a).total_cmp(&self.aim.excess(b)))?;
        let what = match &gap.requirement {
            Requirement::Expectation(place) => {
                let verdict = &outcome.verdicts[*place];
                format!("{} is missed ({})", verdict.expectation, verdict.reason)
            }
            Requirement::NoLostWork => "work is lost".into(),
            Requirement::Done(leaf) => format!("{leaf} loses more work"),
            Requirement::OnTime(leaf) => format!("{leaf} misses more deadlines"),
            Requirement::Pace(leaf) => format!("the mean turnaround of {leaf} is {}", pace(gap)),
            Requirement::NotStarved(leaf) => {
                format!("work in {leaf} with no expectation takes {} on average", pace(gap))
            }
            Requirement::UserPace(leaf, user) => format!("the mean turnaround of {user} in {leaf} is {}", pace(gap)),
        };
        let when = match condition {
            Condition { drill: Some(_), .. } => " in a drill".into(),
            Condition { run: 0, .. } => String::new(),
            Condition { run, .. } => format!(" in run {}", run + 1),
        };
        let cause = gap.leads.cause.as_ref().map(|cause| format!(": {cause}"));
        Some(format!("{what}{when}{}", cause.unwrap_or_default()))
    }

    /// As a file has it, or else as it is inherited.
    fn value_before(&self, edit: &Edit) -> Option<String> {
        let tunables = &self.trials.tunables;
        let number = tunables.number(edit).filter(|number| number.now.is_finite());
        let inherited = || number?.set_to(number?.now, tunables.config()).0.pop().map(|edit| edit.value);
        let order = || tunables.order_before(edit).map(Into::into);
        let default = || if let Target::Hadoop(key) = &edit.target { key.setting.default } else { None };
        self.trials
            .draft
            .value(&edit.target.to_string())
            .or_else(inherited)
            .or_else(order)
            .or_else(|| default().map(Into::into))
    }
}

impl Requirement {
    /// As an item of a list.
    pub fn name(&self, rules: &[Expectation]) -> String {
        match self {
            Self::Expectation(place) => rules[*place].to_string(),
            Self::NoLostWork => "losing no work".into(),
            Self::Done(leaf) => format!("losing no more work in {leaf}"),
            Self::OnTime(leaf) => format!("keeping the deadlines of {leaf}"),
            Self::Pace(leaf) | Self::UserPace(leaf, _) => format!("not slowing {leaf}"),
            Self::NotStarved(leaf) => format!("not starving the work in {leaf} that has no expectation"),
        }
    }
}

fn pace(gap: &Gap) -> String {
    quantity(Gap::pace(gap.size), Unit::Seconds)
}
