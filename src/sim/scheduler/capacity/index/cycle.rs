//! Offers of a partition that only move counters round in a circle.
//!
//! Say that a request waits 40 offers for a host, then proposes a reserved node on its rack, is vetoed, and starts its count
//! again. Nothing is granted, and yet no offer is like the one before. Once the counts come round, they can be foreseen.

use std::collections::HashMap;

use crate::base::AppId;

/// A longer circle is not looked for.
const MOST_OFFERS: usize = 4096;

/// A request's counts of misses and of offers, after its attempt and priority.
pub type Counts = (AppId, i32, [u32; 2]);

/// What one offer left behind.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub counts: Vec<Counts>,
    /// How often it tried each reservation.
    pub retries: i64,
}

#[derive(Clone, Debug, Default)]
pub struct Cycle {
    offers: Vec<Outcome>,
    places: HashMap<Vec<Counts>, usize>,
    /// Once `offers` is known to repeat itself, the place of the next.
    next: Option<usize>,
}

impl Cycle {
    /// Adds the offer that has just run. Returns whether it closed the circle.
    pub fn add(&mut self, outcome: Outcome) -> bool {
        if self.next.is_some() || self.offers.len() == MOST_OFFERS {
            *self = Self::default();
        }
        let earlier = self.places.insert(outcome.counts.clone(), self.offers.len());
        self.offers.push(outcome);
        if let Some(earlier) = earlier {
            self.offers.drain(..=earlier);
            self.next = Some(0);
        }
        self.next.is_some()
    }

    /// If the circle is closed: the retries of so many more offers, at least one, and the counts after the last.
    pub fn skip(&mut self, count: i64) -> Option<(i64, &[Counts])> {
        let (next, length) = (self.next?, self.offers.len());
        let (turns, rest) = (count / length as i64, (count % length as i64) as usize);
        let retries = |count| self.offers.iter().cycle().skip(next).take(count).map(|offer| offer.retries).sum::<i64>();
        self.next = Some((next + rest) % length);
        Some((turns * retries(length) + retries(rest), &self.offers[(next + rest + length - 1) % length].counts))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_offers_before_the_circle_are_no_part_of_it() {
        let mut cycle = Cycle::default();
        let closed = [9, 0, 1, 2, 0]
            .map(|offers| cycle.add(Outcome { counts: vec![(AppId(0), 1, [0, offers])], retries: offers.into() }));
        assert_eq!(closed, [false, false, false, false, true]);
        // 1, 2, 0, 1, 2, 0, 1, and then 2.
        assert_eq!(cycle.skip(7), Some((7, &[(AppId(0), 1, [0, 1])][..])));
        assert_eq!(cycle.skip(1), Some((2, &[(AppId(0), 1, [0, 2])][..])));
    }
}
