//! Random draws that depend on a key and never on the order in which they are made.

use std::f64::consts::TAU;

/// A source of one random number, named by the path that led to it: seed, application, stage, task.
/// So both sides of a diff get the same work, and a retried task keeps its duration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw(u64);

impl Draw {
    pub fn new(seed: u64) -> Self {
        Self(0).with(seed)
    }

    /// The draw one step further down the path.
    pub fn with(self, step: u64) -> Self {
        Self(mix(self.0.rotate_left(23) ^ step.wrapping_add(1).wrapping_mul(GOLDEN_GAMMA)))
    }

    pub fn with_name(self, name: &str) -> Self {
        name.bytes().fold(self.with(name.len() as u64), |draw, byte| draw.with(byte.into()))
    }

    /// Uniform between 0 and 1, and never either.
    pub fn fraction(self) -> f64 {
        ((self.0 >> 12) as f64 + 0.5) / (1u64 << 52) as f64
    }

    /// Standard normal, by the Box-Muller transform. `libm` gives the same bits on every platform.
    fn normal(self) -> f64 {
        (-2.0 * libm::log(self.fraction())).sqrt() * libm::cos(TAU * self.with(0).fraction())
    }
}

/// A distribution of milliseconds or of counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distribution {
    Uniform {
        low: f64,
        high: f64,
    },
    Exponential {
        mean: f64,
    },
    /// Cut off at zero.
    Normal {
        mean: f64,
        deviation: f64,
    },
    LogNormal {
        median: f64,
        p95: f64,
    },
}

impl Distribution {
    /// The 95th percentile of the standard normal distribution.
    const Z_95: f64 = 1.644_853_626_951_472_2;

    /// Without regard to the cut at zero.
    pub fn mean(self) -> f64 {
        match self {
            Self::Uniform { low, high } => low.midpoint(high),
            Self::Exponential { mean } | Self::Normal { mean, .. } => mean,
            Self::LogNormal { median, p95 } => median * libm::exp((libm::log(p95 / median) / Self::Z_95).powi(2) / 2.0),
        }
    }

    /// The distribution of its samples multiplied by `factor`.
    pub fn times(self, factor: f64) -> Self {
        match self {
            Self::Uniform { low, high } => Self::Uniform { low: low * factor, high: high * factor },
            Self::Exponential { mean } => Self::Exponential { mean: mean * factor },
            Self::Normal { mean, deviation } => Self::Normal { mean: mean * factor, deviation: deviation * factor },
            Self::LogNormal { median, p95 } => Self::LogNormal { median: median * factor, p95: p95 * factor },
        }
    }

    pub fn sample(self, draw: Draw) -> f64 {
        match self {
            Self::Uniform { low, high } => low + (high - low) * draw.fraction(),
            Self::Exponential { mean } => -mean * libm::log(draw.fraction()),
            Self::Normal { mean, deviation } => (mean + deviation * draw.normal()).max(0.0),
            Self::LogNormal { median, p95 } => median * libm::pow(p95 / median, draw.normal() / Self::Z_95),
        }
    }
}

const GOLDEN_GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

/// The output of the generator SplitMix64 that has this `number`, counted from 1.
#[inline]
pub fn split_mix(seed: u64, number: u64) -> u64 {
    mix(seed.wrapping_add(number.wrapping_mul(GOLDEN_GAMMA)))
}

#[inline]
fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted_samples(distribution: Distribution) -> Vec<f64> {
        let draw = Draw::new(1).with_name("query");
        let mut samples: Vec<_> = (0..20_000).map(|task| distribution.sample(draw.with(task))).collect();
        samples.sort_by(f64::total_cmp);
        samples
    }

    #[test]
    fn a_log_normal_has_the_median_and_p95_it_was_given() {
        let samples = sorted_samples(Distribution::LogNormal { median: 20.0, p95: 90.0 });
        assert!((samples[10_000] / 20.0 - 1.0).abs() < 0.03);
        assert!((samples[19_000] / 90.0 - 1.0).abs() < 0.05);
    }

    #[test]
    fn an_exponential_has_its_mean() {
        let mean = sorted_samples(Distribution::Exponential { mean: 30.0 }).iter().sum::<f64>() / 20_000.0;
        assert!((mean / 30.0 - 1.0).abs() < 0.03);
    }
}
