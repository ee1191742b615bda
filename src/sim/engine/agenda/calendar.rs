//! A priority queue for timers, most of which lie far ahead.
//!
//! Only the next few are kept in order. The others wait in buckets that are wider the further off they are, and move
//! down a level when their bucket comes up. So a timer costs a few appends, however many there are.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::Millis;

/// A time and a tag in one number, which compares without branching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timer(u128);

impl Timer {
    pub fn new(time: Millis, tag: u64) -> Self {
        Self((time.0 as u128) << 64 | u128::from(tag))
    }

    pub fn time(self) -> Millis {
        Millis((self.0 >> 64) as i64)
    }

    pub fn tag(self) -> u64 {
        self.0 as u64
    }
}

/// A bucket's place in a level is one digit of the time. The lowest digit needs no level.
const DIGIT_BITS: u32 = 6;
const BUCKETS: usize = 1 << DIGIT_BITS;
const LEVELS: usize = (i64::BITS / DIGIT_BITS) as usize;

/// Buckets are opened until this many timers are near, or the next is this much later than the first.
const BATCH: usize = 32;
const LOOKAHEAD: Millis = Millis::seconds(2);
/// A refill comes while so many are still near, so that the records of the next batch reach the cache in time.
const RESERVE: usize = 4;

#[derive(Clone, Debug)]
pub struct Calendar {
    /// Those that are due by `near_until`, which ends a bucket.
    near: BinaryHeap<Reverse<Timer>>,
    near_until: Millis,
    /// How many are still near at the next refill.
    reserve: usize,
    /// Any other is at the level of the highest digit in which its time differs from `near_until`.
    buckets: Vec<Vec<Timer>>,
    /// For each level, a bit for each bucket that is not empty.
    occupied: [u64; LEVELS],
}

impl Default for Calendar {
    fn default() -> Self {
        Self {
            near: BinaryHeap::new(),
            near_until: Millis(BUCKETS as i64 - 1),
            reserve: 0,
            buckets: vec![Vec::new(); LEVELS * BUCKETS],
            occupied: [0; LEVELS],
        }
    }
}

impl Calendar {
    #[inline(always)]
    pub fn push(&mut self, timer: Timer) {
        if timer.time() <= self.near_until {
            return self.near.push(Reverse(timer));
        }
        let digit = (timer.time().0 ^ self.near_until.0).ilog2() / DIGIT_BITS;
        let (level, place) = (digit as usize - 1, (timer.time().0 >> (digit * DIGIT_BITS)) as usize % BUCKETS);
        self.buckets[level * BUCKETS + place].push(timer);
        self.occupied[level] |= 1 << place;
    }

    /// The earliest of the near timers.
    pub fn first(&self) -> Option<Timer> {
        self.near.peek().map(|&Reverse(timer)| timer)
    }

    pub fn pop(&mut self) {
        self.near.pop();
    }

    /// Whether it is time for a refill. Where timers are dense, that is while some are still near.
    #[inline]
    pub fn is_running_out(&self) -> bool {
        self.near.len() <= self.reserve
    }

    /// Brings the next timers near, and tells of each. None is near afterwards only if none is due by `horizon`.
    pub fn refill(&mut self, horizon: Millis, mut tell: impl FnMut(Timer)) {
        while self.near.len() < BATCH
            && let Some(level) = self.occupied.iter().position(|&bits| bits != 0)
        {
            let (place, shift) = (self.occupied[level].trailing_zeros(), (level as u32 + 1) * DIGIT_BITS);
            let start = Millis((self.near_until.0 >> shift & !(BUCKETS as i64 - 1) | i64::from(place)) << shift);
            if start > self.first().map_or(horizon, Timer::time) + LOOKAHEAD {
                break;
            }
            self.near_until = start + Millis(BUCKETS as i64 - 1);
            self.occupied[level] &= !(1 << place);
            let index = level * BUCKETS + place as usize;
            let mut bucket = std::mem::take(&mut self.buckets[index]);
            for timer in bucket.drain(..) {
                self.push(timer);
                if timer.time() <= self.near_until {
                    tell(timer);
                }
            }
            // The narrow ones are soon used again. The wide ones would keep a lot of memory for nothing.
            if level < 2 {
                self.buckets[index] = bucket;
            }
        }
        self.reserve = if self.near.len() >= BATCH { RESERVE } else { 0 };
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::Draw;

    #[test]
    fn timers_come_out_in_order_however_far_ahead_they_were_set() {
        let (mut calendar, mut sorted, mut now) = (Calendar::default(), BTreeSet::new(), Millis::ZERO);
        for round in 0..20_000 {
            let pick = |what| Draw::new(round).with(what).fraction();
            if pick(0) < 0.52 {
                let timer = Timer::new(now + Millis(2f64.powf(pick(1) * 62.0) as i64 - 1), round);
                calendar.push(timer);
                sorted.insert(timer);
                continue;
            }
            let horizon = now + Millis(2f64.powf(pick(2) * 50.0) as i64);
            if calendar.is_running_out() {
                calendar.refill(horizon, |_| ());
            }
            let is_due = |timer: &Timer| timer.time() <= horizon;
            assert_eq!(calendar.first().filter(is_due), sorted.first().copied().filter(is_due));
            if let Some(timer) = calendar.first().filter(is_due) {
                calendar.pop();
                sorted.pop_first();
                now = timer.time();
            }
        }
    }
}
