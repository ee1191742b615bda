//! How the workload grows, and the settings that make it so after some months.

use std::fmt;
use std::str::FromStr;

use crate::model::Workload;
use crate::study::Variant;

/// The most that anything may grow in a year, in percent.
const MOST_PERCENT: f64 = 10_000.0;

/// One `--grow`, such as `root.etl.data=40%`.
#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    /// Without one, the whole workload grows.
    pub queue: Option<String>,
    pub dimension: Dimension,
    /// In a year; above -100.
    percent: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Jobs,
    Data,
}

impl Dimension {
    fn name(self) -> &'static str {
        match self {
            Self::Jobs => "jobs",
            Self::Data => "data",
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Jobs => "scale",
            Self::Data => "data-scale",
        }
    }
}

impl Growth {
    /// It compounds, as interest does.
    pub fn factor(&self, month: u32) -> f64 {
        (1.0 + self.percent / 100.0).powf(f64::from(month) / 12.0)
    }

    /// As `--grow` names it, such as `root.etl.data`.
    pub fn name(&self) -> String {
        self.queue.iter().map(|queue| format!("{queue}.")).chain([self.dimension.name().into()]).collect()
    }

    /// Such as `data in root.etl`.
    pub fn subject(&self) -> String {
        format!(
            "{}{}",
            self.dimension.name(),
            self.queue.as_ref().map(|queue| format!(" in {queue}")).unwrap_or_default()
        )
    }
}

/// The settings that turn `today` into the workload of that month. `heavier` multiplies all its work once more.
pub fn variant(growth: &[Growth], today: &Workload, month: u32, heavier: f64) -> Variant {
    let of_all = |dimension| -> f64 {
        let own = growth.iter().filter(|growth| growth.queue.is_none() && growth.dimension == dimension);
        own.map(|growth| growth.factor(month)).product()
    };
    // A key of the whole workload replaces the scenario's value, while a queue's multiplies it.
    let whole = [(Dimension::Jobs, today.scale, 1.0), (Dimension::Data, today.data_scale, heavier)].map(
        |(dimension, now, more)| {
            (format!("workload.{}", dimension.key()), now.unwrap_or(1.0), of_all(dimension) * more)
        },
    );
    let queues = growth.iter().filter_map(|growth| {
        Some((format!("workload.{}.{}", growth.queue.as_ref()?, growth.dimension.key()), 1.0, growth.factor(month)))
    });
    let changed = whole.into_iter().chain(queues).filter(|&(.., factor)| factor != 1.0);
    Variant(
        changed
            .map(|(key, now, factor)| (key, ((now * factor * 1000.0).round().max(1.0) / 1000.0).to_string()))
            .collect(),
    )
}

impl FromStr for Growth {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let malformed = "write it like jobs=30%, data=50% or root.etl.data=80%";
        let (name, rate) = text.split_once('=').ok_or(malformed)?;
        let (queue, name) =
            name.trim().rsplit_once('.').map_or((None, name.trim()), |(queue, name)| (Some(queue), name));
        let dimension =
            [Dimension::Jobs, Dimension::Data].into_iter().find(|own| own.name() == name).ok_or(malformed)?;
        let percent: f64 = rate.trim().strip_suffix('%').and_then(|number| number.parse().ok()).ok_or(malformed)?;
        if !(percent > -100.0 && percent <= MOST_PERCENT) {
            return Err(format!("the growth in a year must be above -100% and at most {MOST_PERCENT}%"));
        }
        let queue = queue.filter(|&queue| queue != "root").map(crate::model::fair::full_path);
        Ok(Self { queue, dimension, percent })
    }
}

/// Such as `30% more jobs a year`.
impl fmt::Display for Growth {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = match self.dimension {
            _ if self.percent >= 0.0 => "more",
            Dimension::Jobs => "fewer",
            Dimension::Data => "less",
        };
        write!(out, "{}% {direction} {} each year", self.percent.abs(), self.subject())
    }
}
