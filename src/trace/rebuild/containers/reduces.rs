//! Which of a MapReduce job's containers were its reduces. No line of the log has a container's priority.

use std::ops::RangeInclusive;

use super::habits::TOGETHER;
use super::{LONG, Room, Run};
use crate::base::{Millis, Order};
use crate::trace::rebuild::life::Life;

/// A container is unlike the maps if it was held this many times as long as the longest, or as many times less than the
/// shortest.
const UNLIKE: f64 = 1.25;
/// By default no map waits longer than this before its AM kills reduces for it
/// (`mapreduce.job.reducer.unconditional-preempt.delay.sec`).
const LONGEST_MAP_WAIT: Millis = Millis::seconds(300);

/// The maps and the reduces, if it had both. Like `runs`, each is in order of grant. Until the last map ended the
/// reduces were only waiting, so that part is cut off.
pub(super) fn maps_and_reduces<'a>(runs: &[Run<'a>], room: &Room) -> Option<[Vec<Run<'a>>; 2]> {
    let map_size = runs.first()?.size;
    let (mut maps, mut reduces): (Vec<_>, Vec<_>) = runs.iter().copied().partition(|run| run.size == map_size);
    if reduces.is_empty() {
        reduces = take_last(room.life, &mut maps);
    }
    let first = *reduces.first()?;
    let (start, (first_runs, maps_end)) = (maps.first()?.granted, end_of_maps(&maps, first.granted, room));
    // A replay loses no output, so these run beside the other maps.
    for map in &mut maps[first_runs..] {
        (map.granted, map.released) = (start, start + (map.released - map.granted));
    }
    maps.order_by_key(|map| map.granted);
    let count = reduces.len();
    // One that ended sooner was given up to make room for maps.
    reduces.retain(|reduce| reduce.size == first.size && reduce.released > maps_end);
    reduces.iter_mut().for_each(|reduce| reduce.granted = reduce.granted.max(maps_end));
    (reduces.len() * 2 > count).then_some([maps, reduces])
}

/// How many maps the reduces waited for, and until when. One that came long after those, while reduces ran, is a map
/// that ran again because its output was lost.
fn end_of_maps(maps: &[Run], first_reduce: Millis, room: &Room) -> (usize, Millis) {
    let mut end = maps[0].released;
    for (place, map) in maps.iter().enumerate() {
        let gap = map.granted - end.max(first_reduce);
        if gap > LONGEST_MAP_WAIT || (gap >= LONG && room.was_calm(end, map.granted)) {
            return (place, end);
        }
        end = end.max(map.released);
    }
    (maps.len(), end)
}

/// Takes the reduces from containers of one size. They are the last to end, and a sample may show how many there are.
fn take_last<'a>(life: &Life, runs: &mut Vec<Run<'a>>) -> Vec<Run<'a>> {
    runs.order_by_key(|run| run.released);
    let sampled = life.record.samples.iter().map(|sample| sample.reduces()).max().filter(|&count| count > 0);
    let count = sampled.or_else(|| unlike_maps(runs)).unwrap_or(0);
    let mut reduces = runs.split_off(runs.len().saturating_sub(count));
    runs.order_by_key(|run| run.granted);
    reduces.order_by_key(|run| run.granted);
    reduces
}

/// How many of the last to end were granted after a map had ended, and were held for a time unlike that of any map.
fn unlike_maps(by_end: &[Run]) -> Option<usize> {
    let is_late = |run: &Run| run.granted + TOGETHER >= by_end[0].released;
    let count_unlike = |like: RangeInclusive<f64>| {
        by_end.iter().rev().take_while(|run| is_late(run) && !like.contains(&run.seconds())).count()
    };
    // At first only the early ones are known to be maps.
    let most = count_unlike(times_like(by_end.iter().filter(|run| !is_late(run)))?);
    Some(count_unlike(times_like(by_end[..by_end.len() - most].iter())?))
}

fn times_like<'a>(maps: impl Iterator<Item = &'a Run<'a>> + Clone) -> Option<RangeInclusive<f64>> {
    let times = maps.map(Run::seconds);
    Some(times.clone().reduce(f64::min)? / UNLIKE..=times.reduce(f64::max)? * UNLIKE)
}
