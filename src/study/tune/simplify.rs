//! Makes a change that reaches the aim as small as it can be: no edit that is not needed, few edits, and mild values.

use super::search::{Effort, Search, under};
use crate::advice::{Change, Edit};

/// The replays for each attempt to do with one edit fewer: so many, and so many more for each edit.
const FEWER_EDITS: (usize, usize) = (32, 8);

impl Search<'_> {
    /// Where the allowance ends, it returns the smallest that it has seen to hold under every condition.
    pub fn simplify(&mut self, change: Change) -> Change {
        let mut change = self.confirmed(change, Self::without_needless);
        while let Some(shorter) = self.with_fewer_edits(&change) {
            change = self.confirmed(shorter, Self::without_needless);
        }
        let milder = self.confirmed(change, Self::milder);
        self.confirmed(milder, Self::without_needless)
    }

    /// `reduce` goes by the active conditions alone, so it starts again whenever another one fails its result.
    fn confirmed(&mut self, change: Change, reduce: fn(&mut Self, Change) -> Change) -> Change {
        loop {
            let reduced = reduce(self, change.clone());
            match self.confirm(&reduced) {
                Some(true) => return reduced,
                Some(false) if reduced != change => {}
                _ => return change,
            }
        }
    }

    fn without_needless(&mut self, mut change: Change) -> Change {
        loop {
            let options = self.ways_to_drop(&change);
            let holding = self.holding(options);
            let Some(first) = holding.first() else { return change };
            // Each can go by itself, but two may stand in for each other.
            let is_needless = |edit: &&Edit| holding.iter().any(|option| !option.sets(&edit.target));
            let needless: Vec<_> = change.0.iter().filter(is_needless).map(|edit| edit.target.clone()).collect();
            change = first.clone();
            for target in needless {
                let edit = change.0.iter().find(|edit| edit.target == target);
                let options = edit.map(|edit| self.trials.tunables.without(&change, edit)).unwrap_or_default();
                change = self.holding(options).into_iter().next().unwrap_or(change);
            }
        }
    }

    /// Every edit is needed beside the others, but a larger value for one may do the work of two.
    fn with_fewer_edits(&mut self, change: &Change) -> Option<Change> {
        let most_edits = change.0.len().checked_sub(1).filter(|&most| most > 0)?;
        let replays = (FEWER_EDITS.0 + FEWER_EDITS.1 * most_edits).min(self.trials.allowance.share(0.3));
        let mut starts = self.trials.changes(&self.conditions[0]);
        starts.retain(|start| start.0.len() <= most_edits);
        self.find(&starts, Effort { replays, most_edits, is_quiet: true }).ok()
    }

    /// Brings each number back towards its present value. It stops one round value short of the last that holds, so
    /// that the answer has something to spare.
    fn milder(&mut self, mut change: Change) -> Change {
        for edit in change.0.clone() {
            let Some(number) = self.trials.tunables.number(&edit).cloned() else { continue };
            let value = number.under(&change);
            // A sibling that gives way follows the one that gains.
            let values = if number.is_shared_out && value < number.now { Vec::new() } else { number.short_of(value) };
            let (start, mut least, mut most) = (change.clone(), 1, values.len());
            while least < most {
                let middle = (least + most - 1) / 2;
                let with = |place: usize| self.trials.tunables.with_value(&start, &number, values[place]).pop();
                let pair: Vec<_> = [middle, middle - 1].into_iter().filter_map(with).collect();
                match &self.holding(pair)[..] {
                    [milder, _] => (change, most) = (milder.clone(), middle),
                    _ => least = middle + 1,
                }
            }
        }
        change
    }

    fn ways_to_drop(&self, change: &Change) -> Vec<Change> {
        change.0.iter().flat_map(|edit| self.trials.tunables.without(change, edit)).collect()
    }

    /// Those that reach the aim under the active conditions.
    fn holding(&mut self, mut changes: Vec<Change>) -> Vec<Change> {
        changes.retain(|change| self.trials.tunables.is_sound(change));
        for place in 0..self.active {
            let condition = self.conditions[place].clone();
            self.trials.make(&under(&changes, &condition));
            changes.retain(|change| self.distance(change, &condition) == 0.0);
        }
        changes
    }
}
