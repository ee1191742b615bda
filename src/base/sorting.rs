//! Sorting for code that is not hot.
//!
//! The standard library compiles a whole sort for each closure that it is given, and a hundred of those took a fifth of
//! the release build. These methods sort the items' places with one shared sort, and then move the items.

use std::cmp::Ordering;

/// The stable sorts of a slice, under other names. They run a few times slower, and compile to very little.
pub trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|left, right| key(left).cmp(&key(right)));
    }

    /// Calls `key` once for each item.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let places = places_in_order(self.len(), &mut |left, right| compare(&self[left], &self[right]));
        arrange(places, &mut |left, right| self.swap(left, right));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        let places = places_in_order(keys.len(), &mut |left, right| keys[left].cmp(&keys[right]));
        arrange(places, &mut |left, right| self.swap(left, right));
    }
}

pub fn sorted_by<T: Copy>(items: &[T], compare: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    let mut sorted = items.to_vec();
    sorted.order_by(compare);
    sorted
}

pub fn sorted_by_key<T: Copy>(items: &[T], key: impl Fn(&T) -> u64) -> Vec<T> {
    sorted_by(items, |left, right| key(left).cmp(&key(right)))
}

/// The higher of two in the middle.
pub fn median<T: PartialOrd>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = Vec::from_iter(values);
    values.order_by(|left, right| left.partial_cmp(right).unwrap_or(Ordering::Equal));
    let middle = values.len() / 2;
    values.into_iter().nth(middle)
}

#[inline(never)]
fn places_in_order(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&left, &right| compare(left, right));
    places
}

/// Brings the item at `sources[n]` to place n, for every n, by following each cycle of moves.
#[inline(never)]
fn arrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use super::Order;

    #[test]
    fn it_gives_the_order_of_the_standard_stable_sort() {
        for count in 0..60_u32 {
            let items: Vec<_> = (0..count).map(|place| ((place * 37 + count) % 11, place)).collect();
            let (mut expected, mut by_key, mut by_cached_key) = (items.clone(), items.clone(), items);
            expected.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            by_cached_key.order_by_cached_key(|item| item.0);
            assert_eq!((&by_key, &by_cached_key), (&expected, &expected));
        }
    }
}
