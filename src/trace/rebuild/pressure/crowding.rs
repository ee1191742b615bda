//! Whether applications slowed each other down.
//!
//! With room to spare, an application takes as long among many others as among few. On a full cluster it takes longer.
//! The Fair Scheduler serves a new AM first, so that none waits, and there this is often the only sign of a limit.

use std::collections::BTreeMap;

use super::usage::{self, History, Usage};
use crate::base::{Millis, Order, median};
use crate::trace::rebuild::life::Life;
use crate::trace::rebuild::sizes::MasterSizes;

/// The third of the applications that ran among the most others must be this many times as slow as the third among the
/// fewest.
const SLOWER: f64 = 1.2;
/// Slowness must also rise with the crowd by so many standard deviations. Chance gives that to one calm trace in
/// forty, for each measure of the crowd.
const DEVIATIONS: f64 = 2.0;

struct Run {
    /// The mean number of applications that ran in its life, itself included.
    crowd: f64,
    /// How many ran as it was launched. The mean over a long life is always near the usual crowd, and may tell less.
    crowd_at_launch: f64,
    /// How often one MB-second must be doubled to reach the work of its tasks.
    doublings: i32,
    /// Its seconds over the root of its work, as more work is taken to make it longer and wider in equal measure.
    slowness: f64,
}

pub struct Crowding {
    running: Usage,
    history: History,
    /// So many applications are taken to have had room side by side. Any more shared it with them.
    room_for: f64,
}

impl Crowding {
    /// `None` unless they slowed each other down.
    pub fn of<'a>(
        lives: impl Iterator<Item = &'a Life<'a>> + Clone,
        masters: &MasterSizes<'a>,
        were_launched_at_once: bool,
    ) -> Option<Self> {
        let mut running = Usage::default();
        lives.clone().for_each(|life| running.hold((life.launched, life.until), 1.0));
        let history = running.history();
        // Sessions are slow by nature, and most of them are open in the busy hours.
        let runs = lives.filter(|life| !life.is_session()).filter_map(|life| {
            let mb_s: f64 = usage::holdings(life).map(|((from, until), mb)| (until - from).as_seconds() * mb).sum();
            let [crowd, crowd_at_launch] = [life.until, life.launched].map(|until| history.mean(life.launched, until));
            let of_tasks = mb_s - masters.of(life).memory_mb.unwrap_or(0) as f64 * life.seconds();
            (mb_s > 0.0).then(|| Run {
                crowd,
                crowd_at_launch,
                doublings: of_tasks.max(1.0).log2() as i32,
                slowness: life.run() / mb_s.sqrt(),
            })
        });
        let mut runs = Vec::from_iter(runs);
        compare_with_peers(&mut runs);
        runs.order_by(|a, b| a.crowd.total_cmp(&b.crowd));
        let [few, many] = thirds(&runs, |run| run.crowd)?;
        let mut is_slower_with = |crowd: fn(&Run) -> f64| {
            runs.order_by(|a, b| crowd(a).total_cmp(&crowd(b)));
            let is_slower = thirds(&runs, |run| run.slowness).is_some_and(|[usual, slow]| slow >= SLOWER * usual);
            is_slower && rising_deviations(&runs) >= DEVIATIONS
        };
        // An AM that waits is launched when others leave, so the crowd at its launch says nothing.
        let is_plain = many >= few + 1.0
            && (is_slower_with(|run| run.crowd)
                || (were_launched_at_once && is_slower_with(|run| run.crowd_at_launch)));
        is_plain.then_some(Self { running, history, room_for: few.max(1.0) })
    }

    /// When more applications ran than had room.
    pub fn periods(&self) -> impl Iterator<Item = (Millis, Millis)> {
        let crowded = self.running.levels().filter(|level| level.amount > self.room_for);
        crowded.map(|level| (Millis::seconds(level.from), Millis::seconds(level.until)))
    }

    /// How many times as long the application took for the others' sake.
    pub fn slowdown(&self, life: &Life) -> f64 {
        (self.history.mean(life.launched, life.until) / self.room_for).max(1.0)
    }
}

/// The medians of a figure in the first third of the runs, and in the last.
fn thirds(runs: &[Run], figure: fn(&Run) -> f64) -> Option<[f64; 2]> {
    let third = runs.len() / 3;
    Some([median(runs[..third].iter().map(figure))?, median(runs[runs.len() - third..].iter().map(figure))?])
}

/// Divides each slowness by the median among those of about the same work. Large jobs of a fixed width are slow by
/// that measure and also overlap the most, so a nightly batch would otherwise look like a full cluster.
fn compare_with_peers(runs: &mut [Run]) {
    let mut usual = BTreeMap::new();
    for run in &*runs {
        let peers = runs.iter().filter(|peer| peer.doublings.abs_diff(run.doublings) <= 1);
        usual.entry(run.doublings).or_insert_with(|| median(peers.map(|peer| peer.slowness)).unwrap_or(1.0));
    }
    runs.iter_mut().for_each(|run| run.slowness /= usual[&run.doublings]);
}

/// How far slowness rises along the runs, as Spearman's rank correlation in standard deviations of chance.
fn rising_deviations(runs: &[Run]) -> f64 {
    let mut places = Vec::from_iter(0..runs.len());
    places.order_by(|&a, &b| runs[a].slowness.total_cmp(&runs[b].slowness));
    let squares: f64 = places.iter().enumerate().map(|(rank, &place)| (rank.abs_diff(place) as f64).powi(2)).sum();
    let count = runs.len() as f64;
    (1.0 - 6.0 * squares / (count * (count * count - 1.0))) * (count - 1.0).sqrt()
}
