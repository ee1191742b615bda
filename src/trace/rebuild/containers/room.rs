//! Whether a delay in an application's containers was a wait for room, or its own choice.

use super::{LONG, any_between};
use crate::base::Millis;
use crate::trace::rebuild::life::Life;
use crate::trace::rebuild::pressure::{Ceilings, Pressure};

/// If usage was near a ceiling for no more than this share of a delay, the application chose to wait.
const CALM: f64 = 0.02;

/// What is known of the room that one application had.
pub(super) struct Room<'a, 'b> {
    pub life: &'b Life<'a>,
    pressure: &'b Pressure<'a>,
    /// Whether it was not seen to wait, and no proven limit was in sight throughout its life.
    pub is_ample: bool,
    /// When samples showed it with requests that had not been granted, in order.
    waits: Vec<Millis>,
}

impl<'a, 'b> Room<'a, 'b> {
    pub fn of(life: &'b Life<'a>, pressure: &'b Pressure<'a>) -> Self {
        let waiting = life.record.samples.iter().filter(|sample| !sample.asked.is_empty());
        let mut waits = Vec::from_iter(waiting.map(|sample| Millis(sample.time)));
        waits.sort_unstable();
        waits.dedup();
        // Any request waits for a moment, so one sample may have come just then.
        if waits.len() == 1 {
            waits.clear();
        }
        let is_ample = waits.is_empty() && pressure.share(life, life.launched, life.until, Ceilings::Proven) <= CALM;
        Self { life, pressure, is_ample, waits }
    }

    /// The share of a period in which usage was near any ceiling.
    pub fn share(&self, from: Millis, until: Millis) -> f64 {
        self.pressure.share(self.life, from, until, Ceilings::All)
    }

    pub fn was_calm(&self, from: Millis, until: Millis) -> bool {
        self.share(from, until) <= CALM && !any_between(&self.waits, from, until)
    }

    /// Whether a delay was the application's own choice.
    pub fn was_free(&self, from: Millis, until: Millis) -> bool {
        self.is_ample || (until - from >= LONG && self.was_calm(from, until))
    }
}
