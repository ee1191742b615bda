//! Demand from the samples that `collect` takes. No other record shows what an application asked for and did not get.

mod phases;
mod spells;
mod workers;

use std::collections::BTreeMap;

use self::phases::{Phase, Step};
use self::spells::{Level, Spell, Whole};
use super::life::{Evidence, Life};
use super::sizes::MasterSizes;
use super::workers::Workers;
use super::{Work, hosts, timing};
use crate::base::{Millis, Order};
use crate::model::MapReduce;
use crate::trace::master_start::UsualStart;
use crate::trace::records::{Audit, Containers, Sample};
use crate::trace::{TracedDemand, TracedStage};

/// Samples that leave a gap of more than this share of a life may have missed its stages.
const LONGEST_GAP: f64 = 0.4;
/// A stage lists no more durations than this, which its tasks take in turn.
const MOST_DURATIONS: u32 = 200;

/// An application as its samples show it.
pub struct Sampled {
    workers: Option<Workers>,
    master: TracedDemand,
    /// Its workers, or its maps.
    first: Kind,
    reduces: Option<Kind>,
    spells: Vec<Spell>,
    /// Known if a request of its first stage was seen.
    replicas: Option<u32>,
}

impl Sampled {
    /// `None` unless the application's samples are the best record of it.
    pub fn of<'a>(life: &Life<'a>, masters: &MasterSizes<'a>) -> Option<Self> {
        let (summary, workers) = (life.summary()?, Workers::of_kind(life.kind()));
        let samples = covering(life).filter(|_| workers.is_some() || life.is_mapreduce())?;
        let is_best = match life.evidence {
            // A log has each container exactly. It lacks how many more workers the application wanted, and so their tasks.
            Evidence::Containers(audit) => {
                let has_label =
                    audit.containers.iter().any(|each| each.size.as_ref().is_some_and(|size| size.label.is_some()));
                workers.is_some() && !has_label && saw_most_come(&samples, audit)
            }
            Evidence::Totals(_) => true,
            Evidence::Times => false,
        };
        // A sample has no custom resources.
        if !is_best || !summary.used_resources.is_empty() {
            return None;
        }
        let (seen, likely_master) = (samples.iter().find_map(|sample| sample.master.as_ref()), masters.of(life));
        let master = seen.map_or(likely_master.clone(), |seen| TracedDemand {
            label: likely_master.label,
            ..TracedDemand::new(seen.memory, seen.vcores)
        });
        let master_mb = master.memory_mb.unwrap_or(0) as f64;
        let exit = if workers.is_none() && summary.outcome.is_some() { MapReduce::EXIT } else { Millis::ZERO };
        let mb_s = summary.used?.mb_s - master_mb * (life.seconds() + exit.as_seconds());
        let kind =
            |is_reduce: bool| Kind::of(&samples, life, |each| is_reduce == (workers.is_none() && each.are_reduces()));
        let first = kind(false)?;
        let mut spells = spells::of(
            &samples,
            &Whole { launched: life.launched, until: life.until, is_mapreduce: workers.is_none(), master_mb, mb_s },
            first.mb,
        );
        // A replay makes its own preemptions.
        let kept = (1.0 - summary.preempted.mb_s / mb_s.max(1.0)).clamp(0.0, 1.0);
        spells.iter_mut().for_each(|spell| spell.mb_s *= kept);
        Some(Self { workers, master, first, reduces: kind(true), spells, replicas: hosts::asked_for(life.record) })
    }

    /// From its launch until it was seen to want a container. That may hold a short wait which no sample saw.
    pub fn start(&self) -> Millis {
        length(self.spells.iter().take_while(|spell| spell.all.wanted() == 0.0).map(|spell| spell.seconds).sum())
    }

    pub fn work(mut self, usual: UsualStart) -> Option<Work> {
        let start = self.start();
        let kept = usual.needed(start).as_seconds() / start.as_seconds().max(0.001);
        self.spells.iter_mut().take_while(|spell| spell.all.wanted() == 0.0).for_each(|spell| spell.seconds *= kept);
        self.spells.retain(|spell| spell.seconds > 0.0);
        let mut work = match self.workers {
            Some(framework) => workers::work(framework, &self.first, &self.spells, self.replicas),
            None => of_mapreduce(&self.first, self.reduces, &self.spells),
        };
        work.stages.iter_mut().find(|stage| stage.tasks > 0)?.replicas = self.replicas;
        Some(Work { master: self.master, is_sampled: true, ..work })
    }
}

/// Its samples in order of time, if they cover its life.
fn covering<'a>(life: &Life<'a>) -> Option<Vec<&'a Sample>> {
    let is_within = |sample: &&Sample| life.launched.0 < sample.time && sample.time <= life.until.0;
    let mut samples: Vec<_> = life.record.samples.iter().filter(is_within).collect();
    samples.order_by_key(|sample| sample.time);
    samples.dedup_by_key(|sample| sample.time);
    let times = || samples.iter().map(|sample| Millis(sample.time));
    let gaps =
        [life.launched].into_iter().chain(times()).zip(times().chain([life.until])).map(|(from, until)| until - from);
    let is_whole = life.summary().is_some_and(|summary| !summary.is_trimmed);
    (is_whole && gaps.max()?.as_seconds() <= LONGEST_GAP * life.seconds()).then_some(samples)
}

/// Whether the samples show most of its containers. Those of a session may come and go between two of them.
fn saw_most_come(samples: &[&Sample], audit: &Audit) -> bool {
    let counts = || samples.iter().map(|sample| sample.containers.saturating_sub(1) as usize);
    let came: usize =
        counts().zip([0].into_iter().chain(counts())).map(|(now, before)| now.saturating_sub(before)).sum();
    came * 2 > audit.used_tasks().count()
}

/// The containers of one sort of task.
struct Kind {
    size: TracedDemand,
    mb: f64,
}

impl Kind {
    /// Those that are `chosen` are taken to have the size that was seen most.
    fn of(samples: &[&Sample], life: &Life, chosen: impl Fn(&&Containers) -> bool) -> Option<Self> {
        let asked = || samples.iter().flat_map(|sample| &sample.asked).filter(&chosen);
        let mut counts = BTreeMap::<_, u64>::new();
        for each in samples.iter().flat_map(|sample| &sample.held).filter(&chosen).chain(asked()) {
            *counts.entry((each.memory, each.vcores)).or_default() += u64::from(each.count);
        }
        let ((mb, vcores), _) = counts.into_iter().filter(|&((mb, _), _)| mb > 0).max_by_key(|&(_, count)| count)?;
        let label = asked().find_map(|each| each.label.as_deref()).map(Into::into).or(life.record.label().cloned());
        let size = TracedDemand { label, ..TracedDemand::new(mb, vcores) };
        Some(Self { size, mb: mb as f64 })
    }

    /// `part` gives this kind's level in a spell.
    fn phases(&self, spells: &[Spell], part: impl Fn(&Spell) -> Level) -> Vec<Phase> {
        phases::of(spells.iter().map(|spell| {
            let Level { held, asked } = part(spell);
            let work = if held > 0.0 { spell.mb_s * held / spell.all.held / self.mb } else { 0.0 };
            Step { seconds: spell.seconds, work, held: held / self.mb, asked: asked / self.mb }
        }))
    }

    /// A task for each container of the widest phase, which lasts through all the phases that are wide enough for it.
    fn tasks(&self, phases: &[Phase]) -> Option<TracedStage> {
        let count = phases.iter().map(|phase| phase.width).max().filter(|&count| count > 0)?;
        let listed = count.min(MOST_DURATIONS);
        let duration = |index: u32| {
            let place = (f64::from(index) + 0.5) * f64::from(count) / f64::from(listed);
            let held: f64 =
                phases.iter().filter(|phase| f64::from(phase.width) > place).map(|phase| phase.seconds).sum();
            // Half a heartbeat of each container's life passed before its task began, and will again.
            length(held - timing().master_heartbeat.as_seconds() / 2.0).max(Millis(1))
        };
        Some(TracedStage::cycle(count, self.size.clone(), (0..listed).map(duration).collect()))
    }
}

/// Until the last map has ended, a reduce is only waiting.
fn of_mapreduce(maps: &Kind, reduces: Option<Kind>, spells: &[Spell]) -> Work {
    let of_maps = |spell: &Spell| Level {
        held: spell.all.held - spell.reduces.held,
        asked: spell.all.asked - spell.reduces.asked,
    };
    let has_maps = |spell: &Spell| of_maps(spell).wanted() >= maps.mb / 2.0;
    // A map that is wanted after the reduces have had the job to themselves is one that runs again.
    let is_past_maps = |spell: &Spell| spell.reduces.held > 0.0 && !has_maps(spell);
    let first_run = &spells[..spells.iter().position(is_past_maps).unwrap_or(spells.len())];
    let (early, late) = spells.split_at(first_run.iter().rposition(has_maps).map_or(0, |last| last + 1));
    let of_maps = maps.phases(early, of_maps);
    let of_reduces = reduces.as_ref().unwrap_or(maps).phases(late, |spell| spell.all);
    let stages = [
        pause(of_maps.first(), timing().master_start),
        maps.tasks(&of_maps),
        reduces.and_then(|reduces| reduces.tasks(&of_reduces)),
        pause(of_reduces.last(), Millis::ZERO),
    ];
    Work { framework: Some("mapreduce".into()), stages: stages.into_iter().flatten().collect(), ..Work::default() }
}

/// If only the AM runs in the phase: what is left of it after `own`, and after the heartbeat that ends it.
fn pause(phase: Option<&Phase>, own: Millis) -> Option<TracedStage> {
    let left = length(phase.filter(|phase| phase.width == 0)?.seconds) - own - timing().master_heartbeat;
    (left >= timing().master_heartbeat).then(|| TracedStage::pause(left))
}

fn length(seconds: f64) -> Millis {
    Millis((seconds * 1000.0).round() as i64).min(Millis::LONGEST)
}
