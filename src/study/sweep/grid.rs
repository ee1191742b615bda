//! Every combination of the varied values, numbered with the last key changing fastest.

use std::ops::Range;
use std::path::PathBuf;
use std::str::FromStr;

use super::axis::too_many;
use super::{Axis, MOST_POINTS};
use crate::base::{Code, Finding, Findings};
use crate::model::Scenario;
use crate::report::words::listed;
use crate::report::{Builder, Cell, Conclusion, Unit};
use crate::study::drill::Drills;
use crate::study::{Base, Variant, expect};

/// How many points are tried in search of one without a mistake.
const MOST_PROBES: usize = 1000;

pub struct Grid {
    pub base: Base,
    pub axes: Vec<Axis>,
    /// What a point must also pass.
    pub drills: Option<Drills>,
    /// Most hold for every point, and are not kept again with each.
    first_findings: Findings,
}

/// The Kth of N runs of consecutive points, counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    place: u32,
    count: u32,
}

impl Grid {
    pub fn new(base: Base, axes: Vec<Axis>) -> Result<Self, Findings> {
        let mut mistakes = Findings::default();
        for (place, axis) in axes.iter().enumerate() {
            if axes[..place].iter().any(|earlier| earlier.key == axis.key) {
                mistakes.error(Code::BadSetting, "--vary", format!("{} is varied twice; join the two lists", axis.key));
            }
        }
        let grid = Self { base, axes, drills: None, first_findings: Findings::default() };
        if grid.count() > MOST_POINTS {
            mistakes.error(Code::TooLarge, "--vary", too_many());
        }
        if mistakes.has_errors() {
            return Err(mistakes);
        }
        let first = grid.base.scenario(&grid.variant(0));
        Ok(Self { first_findings: first.map(|scenario| scenario.findings).unwrap_or_default(), ..grid })
    }

    pub fn surviving(self, drills: Option<Drills>) -> Self {
        Self { drills, ..self }
    }

    pub(super) fn is_common(&self, finding: &Finding) -> bool {
        self.first_findings.iter().any(|known| known == finding)
    }

    pub fn count(&self) -> usize {
        self.axes.iter().map(|axis| axis.values.len()).fold(1, usize::saturating_mul)
    }

    /// Which of an axis's values a point has.
    pub fn place(&self, point: usize, axis: usize) -> usize {
        point / self.stride(axis) % self.axes[axis].values.len()
    }

    pub fn value(&self, point: usize, axis: usize) -> &str {
        &self.axes[axis].values[self.place(point, axis)]
    }

    pub fn variant(&self, point: usize) -> Variant {
        let axes = self.axes.iter().enumerate();
        Variant(axes.map(|(place, axis)| (axis.key.clone(), self.value(point, place).into())).collect())
    }

    /// A point's scenario, or why it is refused. The reasons lack their places, which name files that differ from machine
    /// to machine.
    pub fn scenario(&self, point: usize) -> Result<Scenario, String> {
        let reasons = |mistakes: Findings| Vec::from_iter(mistakes.errors().map(|own| &*own.message)).join("; ");
        let scenario = self.base.scenario(&self.variant(point)).map_err(reasons)?;
        self.drills.iter().try_for_each(|drills| drills.check(&scenario)).map(|()| scenario)
    }

    /// Such as `cluster.nodes=8 and workload.scale=2`.
    pub fn name(&self, point: usize) -> String {
        listed(self.variant(point).0.iter().map(|(key, value)| format!("{key}={value}")), usize::MAX)
    }

    /// What all points assume. `sample` is the scenario of one of them, whose own growth and release may be varied.
    pub fn conclusion(&self, sample: &Scenario) -> Conclusion {
        let common = self.base.scenario(&Variant::default());
        let mut conclusion = self.base.conclusion(common.as_ref().unwrap_or(sample));
        conclusion.assumed.extend(self.drills.iter().map(|drills| drills.assumption(sample)));
        conclusion
    }

    /// The points that are one step away along one axis.
    pub fn neighbours(&self, point: usize) -> impl Iterator<Item = usize> {
        (0..self.axes.len()).flat_map(move |axis| {
            let (place, stride) = (self.place(point, axis), self.stride(axis));
            let below = (place > 0).then(|| point - stride);
            below.into_iter().chain((place + 1 < self.axes[axis].values.len()).then_some(point + stride))
        })
    }

    /// The scenario of some point. If there is none, the mistake is one that no value mends, such as a misspelt key.
    /// Every shard comes to the same verdict.
    pub fn probe(&self) -> Result<Scenario, Findings> {
        let scenario = |point| self.base.scenario(&self.variant(point));
        let mut others = (1..self.count()).step_by(self.count().div_ceil(MOST_PROBES));
        let found = scenario(0).or_else(|mistakes| others.find_map(|point| scenario(point).ok()).ok_or(mistakes))?;
        expect::validate(&found).map(|()| found)
    }

    /// The scenarios of the first and the last point, of which one is usually the largest.
    pub fn ends(&self) -> Vec<Scenario> {
        [0, self.count() - 1].into_iter().filter_map(|point| self.base.scenario(&self.variant(point)).ok()).collect()
    }

    /// Those of the scenario, and any that a value names.
    pub fn files(&self) -> Vec<PathBuf> {
        let values = self.axes.iter().flat_map(|axis| &axis.values).map(PathBuf::from);
        self.base.with(&self.variant(0)).files().iter().cloned().chain(values).collect()
    }

    /// Adds a column for each varied key. Programs get numbers as numbers, and people get them as they were typed.
    pub fn add_columns<Row>(&self, table: &mut Builder<Row>, point: impl Fn(&Row) -> usize) {
        for (place, axis) in self.axes.iter().enumerate() {
            let value = |row: &Row| self.value(point(row), place);
            let number = |text: &str| text.parse().ok().filter(|&number: &f64| Unit::Count.round(number) == number);
            let are_numbers = axis.values.iter().all(|text| number(text).is_some_and(|number| number.abs() < 1e15));
            table.column(&*axis.key, |row| match number(value(row)).filter(|_| are_numbers) {
                Some(number) => Cell::Number(number, Unit::Count),
                None => Cell::text(value(row)),
            });
            let heading = axis.key.rsplit_once('.').map(|(owner, name)| format!("{owner}.\n{name}"));
            let heading = heading.filter(|_| axis.key.len() > 16).unwrap_or_else(|| axis.key.clone());
            table.for_people(|row| Cell::text(value(row))).show(heading);
        }
    }

    fn stride(&self, axis: usize) -> usize {
        self.axes[axis + 1..].iter().map(|axis| axis.values.len()).product()
    }
}

impl Shard {
    pub fn of(self, points: usize) -> Range<usize> {
        let edge = |place: u32| (u64::from(place) * points as u64).div_ceil(self.count.into()) as usize;
        edge(self.place - 1)..edge(self.place)
    }

    pub fn is_first(self) -> bool {
        self.place == 1
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(place, count)| place.parse().ok().zip(count.parse().ok()));
        let shard = numbers.map(|(place, count)| Self { place, count });
        shard.filter(|shard| (1..=shard.count).contains(&shard.place)).ok_or("write it as K/N, from 1/N to N/N")
    }
}
