//! The work of Spark's executors and Tez's containers, from what their application held and wanted.

use super::phases::{Phase, WIDEST};
use super::spells::Spell;
use super::{Kind, length, pause};
use crate::base::Millis;
use crate::trace::master_start::SLOWEST_PROCESS;
use crate::trace::rebuild::workers::{Workers, of_fixed_executors};
use crate::trace::rebuild::{Work, timing};

pub(super) fn work(workers: Workers, kind: &Kind, spells: &[Spell], replicas: Option<u32>) -> Work {
    // Under dynamic allocation the hosts follow the tasks. Only a request that waited shows whether it named any.
    let fixed = (workers == Workers::Spark && replicas == Some(0)).then(|| of_fixed_number(kind, spells)).flatten();
    fixed.unwrap_or_else(|| in_phases(workers, kind, spells))
}

/// `None` unless it wanted the same number of executors from its start to its end.
fn of_fixed_number(kind: &Kind, spells: &[Spell]) -> Option<Work> {
    let wanted = |spell: &Spell| (spell.all.wanted() / kind.mb).round().min(WIDEST) as u32;
    let is_busy = |spell: &Spell| wanted(spell) > 0;
    let (first, last) = (spells.iter().position(is_busy)?, spells.iter().rposition(is_busy)?);
    let (busy, count) = (&spells[first..=last], wanted(&spells[first]));
    let time = |spells: &[Spell]| length(spells.iter().map(|spell| spell.seconds).sum());
    let (before, after) = (time(&spells[..first]), time(&spells[last + 1..]));
    let is_steady = busy.iter().all(|spell| wanted(spell) == count) && before.max(after) <= SLOWEST_PROCESS;
    if !is_steady {
        return None;
    }
    // It first asked when its AM was up, at the earliest.
    let (mut grants, mut since_request, mut most_held) =
        (Vec::new(), (before - timing().master_start).min(Millis::ZERO), 0.0);
    for spell in busy {
        let held = (spell.all.held / kind.mb).round();
        if held > most_held {
            grants.push((since_request.max(Millis::ZERO), held - most_held));
            most_held = held;
        }
        since_request += length(spell.seconds);
    }
    of_fixed_executors(&kind.size, count, &grants, busy.iter().map(|spell| spell.mb_s / kind.mb).sum())
}

/// A stage for each phase, without the delays that a replay adds by itself.
fn in_phases(workers: Workers, kind: &Kind, spells: &[Spell]) -> Work {
    let mut phases = kind.phases(spells, |spell| spell.all);
    // Workers that outlast the others by no more than an idle time had no further task.
    if let [.., before, last] = &mut phases[..]
        && last.width < before.width
        && length(last.seconds) <= workers.idle()
    {
        before.seconds += last.seconds * f64::from(last.width) / f64::from(before.width);
        phases.pop();
    }
    let held = || spells.iter().map(|spell| spell.all.held / kind.mb);
    let (most_held, held_last) = (held().fold(1.0, f64::max), held().rfind(|&held| held > 0.0).unwrap_or(0.0));
    let last_busy = phases.iter().rposition(|phase| phase.width > 0);
    let stage = |(index, phase): (usize, &Phase)| {
        let Some(before) = index.checked_sub(1).map(|before| phases[before].width).or((phase.width > 0).then_some(0))
        else {
            return pause(Some(phase), timing().master_start);
        };
        // Workers idle before they go back, so a narrower phase began that much earlier than it shows.
        let idle_if = |is_narrower: bool| if is_narrower { workers.idle() } else { Millis::ZERO };
        let earlier = idle_if(phase.width < before && Some(index) <= last_busy);
        if phase.width == 0 {
            return pause(Some(phase), Millis::ZERO - earlier);
        }
        // Only the workers that it really got have spent time on starting.
        let (width, started) = (f64::from(phase.width), f64::from(phase.width.saturating_sub(before)).min(most_held));
        let got = width.min(most_held);
        let unused = if Some(index) == last_busy {
            // Those that left before the application ended had sat out their idle time.
            let (stayed, idle) = (held_last.min(got), workers.idle().max(workers.exit()));
            stayed * workers.exit().as_seconds() + (got - stayed) * idle.as_seconds()
        } else {
            got * idle_if(phases[index + 1].width < phase.width).as_seconds()
        };
        let seconds = phase.seconds + earlier.as_seconds();
        let work = width * seconds - started * workers.start().as_seconds() - unused;
        (work > 0.0).then(|| match workers {
            // It asks for a container for each task, so it had no more tasks than it wanted containers.
            Workers::Tez => workers.share_in(seconds, &kind.size, phase.width, work),
            Workers::Spark => workers.share(&kind.size, phase.width, work),
        })
    };
    workers.work(phases.iter().enumerate().filter_map(stage).collect())
}
