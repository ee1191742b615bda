//! The answer with which `diff` opens.

use std::sync::Arc;

use super::promises::Promise;
use super::regressions::Regression;
use super::winners::Fate;
use super::{Diff, Replays};
use crate::metrics::Grouping;
use crate::model::Scope;
use crate::report::words::{counted, listed, quantity};
use crate::report::{Cell, Conclusion, Unit};

/// How many queues or changes a sentence names.
const NAMED: usize = 2;

impl Diff {
    /// `gate` is the tolerance of `--no-worse`, and what exceeds it.
    pub fn conclusion(&self, gate: Option<(f64, &[Regression])>) -> Conclusion {
        let mut sentences = Vec::from_iter(gate.map(|(tolerance, regressions)| match regressions {
            [] => format!("B is no worse than A, within {}", quantity(tolerance, Unit::Share)),
            _ => format!("B is worse than A: {}", first_few(regressions.iter().map(|found| found.message.clone()))),
        }));
        let has_failed = gate.is_some_and(|(_, regressions)| !regressions.is_empty());
        let maximums = self.promises.iter().filter(|promise| promise.is_new_maximum());
        if let Some(replays) = &self.replays {
            sentences.extend(replays.expectations());
            sentences.extend((!has_failed).then(|| replays.gains_and_losses()));
            sentences.extend(replays.cost());
            sentences.push(first_few(maximums.map(Promise::sentence)));
        } else if !has_failed {
            sentences.push(self.promised(maximums.collect()));
        }
        let [a, b] = [&self.a, &self.b].map(|side| side.site.release);
        sentences.extend((a.to_string() != b.to_string()).then(|| format!("Hadoop goes from {a} to {b}")));
        let warnings = self.findings.iter().filter(|row| row.is_new_warning).count();
        sentences
            .extend((warnings > 0 && gate.is_none()).then(|| format!("B has {}", counted(warnings, "new warning"))));

        let sentences: Vec<_> =
            sentences.iter().filter(|words| !words.is_empty()).map(|words| sentence(words)).collect();
        let [in_a, in_b] = [&self.a, &self.b].map(|side| Conclusion::about(side).assumed);
        Conclusion {
            subject: "What the change from A to B does".into(),
            verdict: sentences.join(" "),
            caveats: self.replays.as_ref().map(Replays::caveats).unwrap_or_default(),
            assumed: assumed(&in_a, &in_b),
            ..Conclusion::default()
        }
    }

    /// A maximum comes first, and then one change for each other queue or user.
    fn promised<'a>(&'a self, mut shown: Vec<&'a Promise>) -> String {
        let is_resized = self.promises.iter().all(|promise| !promise.is_own_change);
        let mut others: Vec<_> = self.promises.iter().filter(|promise| promise.is_own_change || is_resized).collect();
        others.dedup_by(|later, first| later.scope == first.scope);
        others.retain(|other| !shown.iter().any(|promise| promise.scope == other.scope));
        shown.extend(others);
        if shown.is_empty() {
            return "No guarantee, maximum or limit changes".into();
        }
        first_few(shown.into_iter().map(Promise::sentence))
    }
}

impl Replays {
    /// The queue whose mean turnaround changes most in proportion, that proportion, and its two means in words.
    pub fn largest_change(&self) -> Option<(Arc<str>, f64, String)> {
        let outcomes = self.outcomes(Grouping::Queue).into_iter().filter(|row| row.shift.mean_turnaround != 0.0);
        let most =
            outcomes.max_by(|one, other| one.relative_change().abs().total_cmp(&other.relative_change().abs()))?;
        Some((most.name.clone(), most.relative_change(), most.means()))
    }

    /// Whether B meets them, in a sentence without its full stop.
    pub fn expectations(&self) -> Option<String> {
        let missed = self.verdicts[0].iter().filter(|verdict| !verdict.is_met);
        match first_few(missed.map(|verdict| format!("{} (found {})", verdict.expectation, verdict.reason))) {
            _ if self.verdicts[0].is_empty() => None,
            missed if missed.is_empty() => Some("B meets every expectation".into()),
            missed => Some(format!("B misses {missed}")),
        }
    }

    fn gains_and_losses(&self) -> String {
        let mut outcomes = self.outcomes(Grouping::Queue);
        outcomes.sort_by(|one, other| other.relative_change().abs().total_cmp(&one.relative_change().abs()));
        let mut parts = vec![first_few(self.lost_work().into_iter().map(|found| found.message))];
        for (fate, sign, word) in [(Fate::Loses, 1.0, "slower"), (Fate::Wins, -1.0, "faster")] {
            let alike = outcomes.iter().filter(|row| row.fate == fate && row.shift.undone == 0.0);
            let alike: Vec<_> = alike.filter(|row| row.shift.mean_turnaround * sign > 0.0).collect();
            parts.extend(match alike[..] {
                [] => None,
                [only] => Some(format!("{} is {word} {}", only.name, only.means())),
                [most, ..] => Some(format!(
                    "{} are {word}, most of all {} {}",
                    counted(alike.len(), "queue"),
                    most.name,
                    most.means()
                )),
            });
        }
        for (sign, word) in [(1.0, "fewer"), (-1.0, "more")] {
            let is_untold = sign < 0.0 || parts[0].is_empty();
            let alike =
                outcomes.iter().filter(|row| is_untold && row.fate.is_change() && row.shift.undone * sign > 0.0);
            let names = listed(alike.map(|row| &row.name), NAMED);
            parts.extend((!names.is_empty()).then(|| format!("{word} applications finish in {names}")));
        }
        parts.retain(|part| !part.is_empty());
        if parts.is_empty() {
            "No queue is noticeably faster or slower".into()
        } else {
            format!("In B, {}", parts.join("; "))
        }
    }

    fn cost(&self) -> Option<String> {
        let [a, b] =
            [&self.a, &self.b].map(|side| Cell::maybe(side.fleet.cost(), |cost| Cell::Number(cost, Unit::Money)));
        let (old, new) = a.number().zip(b.number()).filter(|_| a.to_string() != b.to_string())?;
        let proviso = match self.undone(&Scope::Summary) {
            undone if undone < 0.0 && old < new => ", but A gets less work done",
            undone if undone > 0.0 && new < old => ", but B gets less work done",
            _ => "",
        };
        Some(format!("The cost goes from {a} to {b}{proviso}"))
    }
}

/// What both sides assume is said once.
fn assumed(a: &[String], b: &[String]) -> Vec<String> {
    let only_a = a.iter().filter(|phrase| !b.contains(phrase)).map(|phrase| format!("in A, {phrase}"));
    only_a
        .chain(b.iter().map(|phrase| if a.contains(phrase) { phrase.clone() } else { format!("in B, {phrase}") }))
        .collect()
}

fn first_few(mut parts: impl Iterator<Item = String>) -> String {
    let shown = parts.by_ref().take(NAMED).collect::<Vec<_>>().join("; ");
    match parts.count() {
        0 => shown,
        more => format!("{shown}; and {more} more"),
    }
}

/// A name that begins a sentence gets no capital.
fn sentence(words: &str) -> String {
    let (first, rest) = if words.starts_with("for ") { ("F", &words[1..]) } else { ("", words) };
    format!("{first}{rest}.")
}
