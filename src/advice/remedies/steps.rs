//! A remedy, and how a setting's moves become its steps.

use crate::advice::{Change, Target};
use crate::base::Order;
use crate::hadoop::settings::{Key, Move, Setting};

/// One way to help, in steps from the smallest change to the largest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remedy {
    pub steps: Vec<Change>,
    /// The place among them of [`Remedy::usual`].
    usual: usize,
}

impl Remedy {
    /// The step that goes into a larger change: large enough to show, and no larger.
    pub fn usual(&self) -> Option<&Change> {
        self.steps.get(self.usual).or(self.steps.last())
    }

    pub(super) fn new(mut steps: Vec<Change>, usual: usize) -> Self {
        let usual = steps.get(usual).cloned();
        steps.dedup();
        steps.retain(|step| !step.0.is_empty());
        Self { usual: steps.iter().position(|step| Some(step) == usual.as_ref()).unwrap_or(usize::MAX), steps }
    }

    pub(super) fn keep(&mut self, is_wanted: impl Fn(&Change) -> bool) {
        self.usual = self.steps.iter().take(self.usual).filter(|step| is_wanted(step)).count();
        self.steps.retain(is_wanted);
    }

    /// A step for each value. The last is the usual one.
    pub(super) fn values(target: impl Into<Target>, values: impl IntoIterator<Item = impl ToString>) -> Self {
        let target = target.into();
        Self::new(values.into_iter().map(|value| Change::of(target.clone(), value)).collect(), usize::MAX)
    }

    /// Each step is the one before it and one change more. The first is the usual one.
    pub(super) fn cumulative(changes: Vec<Change>) -> Self {
        Self::new((1..=changes.len()).map(|count| changes[..count].iter().cloned().collect()).collect(), 0)
    }

    /// A number that is now `now`, raised by the setting's moves and by each of `factors`. The last of those gives the
    /// usual step, and an infinite one lifts the limit. `write` puts a value into the setting's syntax.
    pub(super) fn raising(key: Key, now: f64, factors: &[f64], write: fn(f64) -> String) -> Self {
        let (by, most) = key.setting.growth();
        // To two decimal places. The small subtraction keeps 0.1 x 2 from being rounded up to 0.21.
        let raised = |factor: &f64| ((now * factor * 100.0 - 1e-3).ceil() / 100.0).clamp(0.01, most);
        let mut values: Vec<_> = by.iter().chain(factors).map(raised).filter(|&value| value > now + 1e-6).collect();
        values.order_by(f64::total_cmp);
        let usual = factors.last().map(raised).and_then(|usual| values.iter().position(|&value| value >= usual));
        let steps = values.into_iter().map(|value| Change::of(key.clone(), write(value)));
        let unlimited = key.setting.moves.iter().filter_map(|step| match step {
            Move::Unlimit(value) => Some(Change::of(key.clone(), value)),
            _ => None,
        });
        let is_boundless = factors.last().is_some_and(|factor| factor.is_infinite());
        Self::new(steps.chain(unlimited).collect(), if is_boundless { usize::MAX } else { usual.unwrap_or(0) })
    }

    /// The fixed values among the setting's moves that lie below `now`. The first is the usual one.
    pub(super) fn lowering(key: Key, now: f64) -> Self {
        let values =
            key.setting.moves.iter().flat_map(|step| if let Move::LowerTo(values) = step { *values } else { &[] });
        Self::new(values.filter(|&&value| value < now - 1e-6).map(|value| Change::of(key.clone(), value)).collect(), 0)
    }

    /// Those that lie above it.
    pub(super) fn raising_to(key: Key, now: f64) -> Self {
        let values =
            key.setting.moves.iter().flat_map(|step| if let Move::RaiseTo(values) = step { *values } else { &[] });
        Self::new(values.filter(|&&value| value > now + 1e-6).map(|value| Change::of(key.clone(), value)).collect(), 0)
    }

    /// The one value that the setting's moves give, such as `true` or `fair`.
    pub(super) fn switching(key: Key) -> Self {
        let values =
            key.setting.moves.iter().filter_map(|step| if let Move::Set(value) = step { Some(value) } else { None });
        Self::values(key, values)
    }

    /// The usual step, or no change at all.
    pub(super) fn change(&self) -> Change {
        self.usual().cloned().unwrap_or_default()
    }

    pub(super) fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::default() }
    }
}

impl From<Change> for Remedy {
    fn from(change: Change) -> Self {
        Self::new(vec![change], 0)
    }
}

impl Setting {
    /// The factors by which it may be multiplied, and the most that it may become.
    pub(super) fn growth(&self) -> (&'static [f64], f64) {
        let found = self
            .moves
            .iter()
            .find_map(|step| if let Move::Multiply { by, most } = *step { Some((by, most)) } else { None });
        found.unwrap_or((&[], f64::INFINITY))
    }

    /// The parts of a sibling's share that may be taken, or of a queue's room that it may have to give up.
    pub(in crate::advice) fn parts(&self) -> &'static [f64] {
        let found = self.moves.iter().find_map(|step| match *step {
            Move::TakeFromSibling(parts) | Move::Restrain(parts) => Some(parts),
            _ => None,
        });
        found.unwrap_or_default()
    }
}

pub(super) fn decimal(value: f64) -> String {
    value.to_string()
}

pub(super) fn whole(value: f64) -> String {
    value.ceil().to_string()
}
