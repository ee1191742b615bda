//! From an application's samples to what it held and wanted over its whole life.
//!
//! Each sample has the memory-seconds so far, so the work between two samples is exact. Where the two held different
//! amounts, that work also tells when the one gave way to the other.

use crate::base::Millis;
use crate::trace::records::{Containers, Sample};

/// In MB, without the AM.
#[derive(Clone, Copy, Default)]
pub struct Level {
    pub held: f64,
    pub asked: f64,
}

impl Level {
    pub fn wanted(self) -> f64 {
        self.held + self.asked
    }
}

/// A time in which an application is taken to have been as one sample shows it.
#[derive(Clone, Copy, Default)]
pub struct Spell {
    pub seconds: f64,
    pub mb_s: f64,
    pub all: Level,
    /// The part of that at the priority of reduces.
    pub reduces: Level,
}

/// Its life and its work.
pub struct Whole {
    pub launched: Millis,
    pub until: Millis,
    pub is_mapreduce: bool,
    pub master_mb: f64,
    /// Without the AM's.
    pub mb_s: f64,
}

/// `samples` are in order of time, and lie within the life. `worker_mb` is the size of its usual container.
pub fn of(samples: &[&Sample], whole: &Whole, worker_mb: f64) -> Vec<Spell> {
    let mut points = vec![(whole.launched, 0.0, Spell::default())];
    for sample in samples {
        let (time, held) = (Millis(sample.time), (sample.memory as f64 - whole.master_mb).max(0.0));
        let (before, asked) = (points[points.len() - 1].2.reduces, megabytes(reduces(&sample.asked)));
        let of_reduces = match megabytes(&sample.held) {
            // Where its containers were not listed, it is the maps that have gone, as the reduces wait for them.
            0.0 => before.held.max(before.wanted() - asked).min(held),
            listed => held * megabytes(reduces(&sample.held)) / listed,
        };
        let (all, reduces) = (Level { held, asked: megabytes(&sample.asked) }, Level { held: of_reduces, asked });
        let so_far = sample.memory_seconds as f64 - whole.master_mb * (time - whole.launched).as_seconds();
        points.push((time, so_far, Spell { all, reduces, ..Spell::default() }));
    }
    // A job's reduces outlast its maps, however soon after the last sample both end.
    let Level { held, asked } = points[points.len() - 1].2.reduces;
    let last = Level { held: if whole.is_mapreduce { held + asked } else { 0.0 }, asked: 0.0 };
    points.push((whole.until, whole.mb_s, Spell { all: last, reduces: last, ..Spell::default() }));
    drop_repeated_requests(&mut points);

    let (mut spells, mut done) = (Vec::<Spell>::new(), 0.0);
    for (&(from, _, before), &(until, so_far, after)) in points.iter().zip(&points[1..]) {
        let (seconds, mb_s) = ((until - from).as_seconds(), (so_far - done).max(0.0));
        done += mb_s;
        let (old, new) = (before.all.held, after.all.held);
        let first = match old - new {
            0.0 => seconds / 2.0,
            // At the end, less work is more likely from containers that left early than from an AM that stayed alone.
            _ if until == whole.until && new == 0.0 => seconds,
            fall => ((mb_s - new * seconds) / fall).clamp(0.0, seconds),
        };
        let explained = old * first + new * (seconds - first);
        if explained > 0.0 {
            let part =
                |spell: Spell, seconds| Spell { seconds, mb_s: spell.all.held * seconds * mb_s / explained, ..spell };
            spells.extend([part(before, first), part(after, seconds - first)]);
        } else {
            // Containers may have come and gone between the two. Less than two seconds of one is only rounding.
            let held = (mb_s / seconds / worker_mb).ceil().max(1.0) * worker_mb;
            let busy = Some(mb_s / held).filter(|&busy| busy >= 2.0).unwrap_or(0.0);
            let unseen = Spell { seconds: busy, mb_s, all: Level { held, asked: 0.0 }, ..Spell::default() };
            // An AM makes its first request as soon as it is up, so only a sample shows that it took longer.
            let is_first_request = after.all.asked > 0.0
                && before.all.wanted() == 0.0
                && spells.iter().all(|spell| spell.seconds * spell.all.wanted() == 0.0);
            let (idle, share_before) = (seconds - busy, if is_first_request { 0.0 } else { 0.5 });
            let (early, late) = (idle * share_before, idle * (1.0 - share_before));
            spells.extend([Spell { seconds: early, ..before }, unseen, Spell { seconds: late, ..after }]);
        }
    }
    spells.retain(|spell| spell.seconds > 0.0);
    spells
}

/// An AM sends its next request before it reads its new grants, so for a moment those are asked for again.
fn drop_repeated_requests(points: &mut [(Millis, f64, Spell)]) {
    for index in 1..points.len() - 1 {
        let (before, after) = (points[index - 1].2.all, points[index + 1].2.all);
        let Spell { all, reduces, .. } = &mut points[index].2;
        if before.asked > 0.0 && all.held > before.held {
            all.asked = all.asked.min(before.wanted().max(after.wanted()) - all.held).max(0.0);
            reduces.asked = reduces.asked.min(all.asked);
        }
    }
}

fn reduces(containers: &[Containers]) -> impl Iterator<Item = &Containers> {
    containers.iter().filter(|each| each.are_reduces())
}

fn megabytes<'a>(containers: impl IntoIterator<Item = &'a Containers>) -> f64 {
    containers.into_iter().map(|each| f64::from(each.count) * each.memory as f64).sum()
}
