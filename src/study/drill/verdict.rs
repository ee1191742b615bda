//! A drill's answer, in words.

use std::fmt;

use super::spares::Spares;
use super::{Drill, Drills, Trial};
use crate::base::Millis;
use crate::model::{Casualty, Scenario};
use crate::report::Conclusion;
use crate::report::words::{counted, grouped, listed, span};
use crate::study::expect::Verdict;

const MOST_RULES: usize = 2;

/// Such as `the loss of a rack for 2h`.
impl fmt::Display for Drills {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (failure, lasts) = (&self.failure, span(self.failure.lasts));
        let what = match &failure.lose {
            Casualty::Rack => "a rack".into(),
            Casualty::NamedRack(name) => name.clone(),
            Casualty::Nodes(count) => counted(*count as usize, "node"),
            Casualty::Percent(percent) => format!("{percent}% of the nodes"),
            Casualty::Group(name) => format!("the group {name}"),
        };
        let of = failure.of.as_ref().map(|name| format!(" of the group {name}")).unwrap_or_default();
        if failure.is_rolling {
            write!(out, "a rolling restart of {what}{of} every {lasts}")
        } else {
            write!(out, "the loss of {what}{of} for {lasts}")
        }
    }
}

impl Drills {
    /// A phrase for [`Conclusion::assumed`].
    pub fn assumption(&self, scenario: &Scenario) -> String {
        match self.failure.silence(scenario.site.node_expiry) {
            Millis::ZERO => "the ResourceManager knows at once that nodes have gone".into(),
            silence => format!("nodes die without warning, and the ResourceManager finds out after {}", span(silence)),
        }
    }
}

impl Drill<'_> {
    pub fn conclusion(&self) -> Conclusion {
        let (scenario, worst, drills) = (&self.undisturbed.scenario, self.worst(), self.drills);
        let mut conclusion = self.base.conclusion(scenario);
        conclusion.assumed.push(drills.assumption(scenario));
        let moments = counted(self.trials.len(), "moment");
        let at = format!("{} at {}", worst.lost, self.undisturbed.moment(worst.outage.at));
        let already = misses(&self.verdicts);
        conclusion.verdict = match worst.binding() {
            None => format!("Of {moments} for {drills}, the worst is {at}: {}.", damage(worst)),
            Some(_) if !already.is_empty() => {
                format!("Even without {drills}, it misses {already}. The worst loss is {at}: {}.", damage(worst))
            }
            Some(binding) if worst.is_met() => format!(
                "It survives {drills}, at each of {moments}. The worst is {at}: {}. The tightest is then {}.",
                damage(worst),
                binding.standing()
            ),
            Some(_) => format!(
                "It does not survive {drills}, at {} of {moments}. The worst is {at}, which misses {}.",
                grouped(self.trials.iter().filter(|trial| !trial.is_met()).count() as i64),
                misses(&worst.verdicts)
            ),
        };
        if self.verdicts.is_empty() {
            conclusion.advice =
                "To learn how many spare nodes it takes, say what must hold, as with --expect 'missed_deadlines == 0'."
                    .into();
        }
        self.spares.iter().for_each(|spares| self.advise(spares, &mut conclusion));
        conclusion.caveats.extend(worst.caveats.iter().cloned().chain(self.backtest.clone()));
        conclusion
    }

    fn advise(&self, spares: &Spares, conclusion: &mut Conclusion) {
        let (place, all) = (spares.today.place(), grouped(spares.nodes.into()));
        if let Some(count) = spares.count() {
            let verb = if count == 1 { "covers" } else { "cover" };
            conclusion.advice =
                format!("{}{place} {verb} it, which makes {all}.", counted(count as usize, "spare node"));
            conclusion.options = spares.today.variant(spares.nodes).to_string();
            return;
        }
        let when = spares.point.drill.as_ref().map(|trial| self.undisturbed.moment(trial.outage.at));
        conclusion.advice = format!(
            "Spare nodes do not cover it. With {all} nodes{place}, {} still misses {}. Let `queuecast explain` say \
             where the time goes.",
            when.map_or("it".into(), |when| format!("a loss at {when}")),
            misses(spares.point.missed()),
        );
    }
}

fn misses<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>) -> String {
    listed(verdicts.into_iter().filter(|verdict| !verdict.is_met).map(Verdict::standing), MOST_RULES)
}

fn damage(trial: &Trial) -> String {
    let parts = [
        trial.longest_delay.as_ref().map(|(name, delay)| format!("{name} ends {} later", span(*delay))),
        (trial.missed_deadlines > 0).then(|| format!("{} missed", counted(trial.missed_deadlines, "deadline"))),
        (trial.failed > 0).then(|| format!("{} failed", counted(trial.failed, "application"))),
    ];
    let [delay, late, failed] = parts;
    let others = listed([late, failed].into_iter().flatten(), 2);
    let delay = delay.unwrap_or("nothing ends later".into());
    if others.is_empty() { delay } else { format!("{delay}, with {others}") }
}
