//! Which period a trace covers, and what it lacks within that period.
//!
//! The ResourceManager numbers applications one by one, so absent ids show absent work. It forgets finished
//! applications in the order in which they finished, so a REST page is whole from its earliest finish on, as a log is
//! from its first line. Of the time before that, a trace holds only the applications that lasted into it.

use jiff::Timestamp;

use crate::base::{Code, Findings, Millis, Order, median};
use crate::trace::records::{Record, id_numbers};

/// A client that fails before it submits also uses up an id, so a shorter run of absent ids proves nothing.
const RUN: u32 = 5;
/// A run of this many is a loss even if it is a tiny share of the trace.
const LONG_RUN: u32 = 50;
const MINUTE: Millis = Millis::seconds(60);
const DAY: Millis = Millis::seconds(86_400);

pub struct Coverage {
    /// In order of id.
    sightings: Vec<Sighting>,
    /// The earliest finish or log line. Without either, the moment of the page.
    whole_from: Millis,
    gaps: Vec<Gap>,
    /// Applications submitted before this time had neighbours that were forgotten before the trace begins.
    thinned_until: Millis,
}

struct Sighting {
    /// When the ResourceManager that numbered it became active.
    era: Millis,
    number: u32,
    submitted: Option<Millis>,
    ended: Option<Millis>,
}

/// Absent ids, with the first of them.
struct Gap {
    era: Millis,
    first: u32,
    length: u32,
}

impl Coverage {
    /// None unless the ResourceManager's own page or logs are among the files.
    pub fn of(records: &[Record], logged: Option<(Millis, Millis)>) -> Option<Self> {
        let summaries = || records.iter().filter_map(|record| record.summary.as_deref());
        let finishes = summaries().filter(|summary| summary.outcome.is_some()).map(|summary| summary.until);
        let whole_from = finishes.chain(logged.map(|(first, _)| first)).min();
        let whole_from = whole_from.or_else(|| summaries().map(|summary| summary.until).max())?;
        let sighting = |record: &Record| {
            let (era, number) = id_numbers(record.id.as_deref()?)?;
            Some(Sighting { era, number, submitted: record.submitted(), ended: record.end().map(|(time, _)| time) })
        };
        let mut sightings: Vec<_> = records.iter().filter_map(sighting).collect();
        sightings.order_by_key(|sighting| (sighting.era, sighting.number));
        let (mut gaps, mut thinned_until) = (Vec::new(), Millis::ZERO);
        for era in sightings.chunk_by(|one, next| one.era == next.era) {
            let mut first_later_end = Millis::NEVER;
            for (index, next) in era.iter().enumerate().rev() {
                first_later_end = first_later_end.min(next.ended.unwrap_or(Millis::NEVER));
                let first = index.checked_sub(1).map_or(1, |before| era[before].number.saturating_add(1));
                let length = next.number.saturating_sub(first);
                let is_within = match &era[..index] {
                    [] => next.era > whole_from,
                    [.., last] if last.submitted >= Some(whole_from) => true,
                    // An unbroken run of ids whose last ended before any later one did is an earlier poll.
                    [.., before, last] => {
                        before.number + 1 == last.number
                            && last.submitted.and(last.ended).is_some_and(|end| end < first_later_end)
                    }
                    [_] => false,
                };
                if is_within && length > 0 {
                    gaps.push(Gap { era: next.era, first, length });
                } else if length >= RUN && (index > 0 || next.submitted <= Some(whole_from)) {
                    thinned_until = thinned_until.max(next.submitted.unwrap_or_default());
                }
            }
        }
        Some(Self { sightings, whole_from, gaps, thinned_until })
    }

    /// Cuts applications that began long before the covered period down to that period. Otherwise one server that has
    /// run for 60 days would stretch a page of 24 minutes over 60 days that seem idle.
    pub fn trim(&self, records: &mut [Record]) {
        let turnarounds = self.sightings.iter().filter_map(|app| Some(app.ended? - app.submitted?));
        let Some(usual) = median(turnarounds) else { return };
        let last = self.sightings.iter().filter_map(|app| app.ended.max(app.submitted)).max().unwrap_or_default();
        let span = last - self.whole_from;
        // An application of ordinary length that straddles the beginning is replayed whole.
        let forgotten_before = self.thinned_until.min(self.whole_from - (usual * 2).max(Millis(span.0 / 20)));
        let ancient_before = self.whole_from - (span * 10).max(usual * 10).max(DAY);
        let before = forgotten_before.max(ancient_before);
        let is_old = |record: &Record| {
            record.described.is_empty()
                && record.audit.as_ref().is_none_or(|audit| !audit.has_start())
                && record.summary.as_ref().is_some_and(|summary| summary.submitted < before)
        };
        let recent = records.iter().filter(|record| !is_old(record)).filter_map(Record::submitted).min();
        let start = recent.filter(|&first| first < self.whole_from).unwrap_or(self.whole_from - MINUTE);
        for record in records.iter_mut().filter(|record| is_old(record)) {
            if let Some(summary) = record.summary.as_mut().filter(|app| app.submitted < start && start < app.until) {
                summary.trim(start);
            }
        }
    }

    /// Warns of each kind of work that the cluster had and the trace has not.
    pub fn report(&self, records: &[Record], findings: &mut Findings) {
        for message in [self.absent_ids(), self.silent_restart(), lost_from_sight(records)].into_iter().flatten() {
            findings.warning(Code::MissingWork, "workload", message);
        }
    }

    fn absent_ids(&self) -> Option<String> {
        let Gap { era, first, length } = self.gaps.iter().max_by_key(|gap| gap.length)?;
        let absent: u64 = self.gaps.iter().map(|gap| u64::from(gap.length)).sum();
        let all = absent + self.sightings.len() as u64;
        let is_loss =
            *length >= LONG_RUN || (*length >= RUN && absent * 100 >= all) || (absent >= 3 && absent * 5 >= all);
        let last = if *length > 1 { format!(" to {:04}", first + length - 1) } else { String::new() };
        is_loss.then(|| {
            format!(
                "{absent} of {all} applications are missing, such as application_{}_{first:04}{last}; add the polls or \
                 logs that hold them",
                era.0
            )
        })
    }

    /// A restart without recovery forgets what came since the last poll, and after a failover the log goes on in
    /// another host's file. The ids cannot show either, but an unusually long silence before a new era does.
    fn silent_restart(&self) -> Option<String> {
        let eras = || self.sightings.chunk_by(|one, next| one.era == next.era);
        let pairs = eras().flat_map(|era| era.windows(2)).filter(|pair| pair[0].submitted >= Some(self.whole_from));
        let longest_lull = pairs.filter_map(|pair| Some(pair[1].submitted? - pair[0].submitted?)).max();
        let tolerated = (longest_lull.unwrap_or_default() * 2).max(MINUTE * 10);
        let mut last_sign = None;
        for (era, next) in eras().zip(eras().skip(1)) {
            let restart = next[0].era;
            let signs = era.iter().flat_map(|app| [app.submitted, app.ended]).flatten();
            last_sign = last_sign.max(signs.filter(|&time| time <= restart).max());
            if let Some(last) = last_sign.filter(|&last| restart > self.whole_from && restart - last > tolerated) {
                let (last, restart) = (clock(last)?, clock(restart)?);
                return Some(format!(
                    "work may be missing from {last} until the ResourceManager restarted or failed over at {restart}; \
                     add the polls or logs of that time"
                ));
            }
        }
        None
    }
}

/// Applications that an early poll shows unfinished, and that no later file mentions.
fn lost_from_sight(records: &[Record]) -> Option<String> {
    let latest = records.iter().max_by_key(|record| record.submitted())?;
    let is_lost = |record: &&Record| {
        let last_seen = record.summary.as_ref().map(|summary| summary.until + MINUTE * 5);
        (record.end().is_none() && record.audit.is_none() && record.described.is_empty())
            && record.origin != latest.origin
            && last_seen.is_some_and(|time| Some(time) < latest.submitted())
    };
    let first = records.iter().find(is_lost)?.id.as_deref()?;
    let count = records.iter().filter(is_lost).count();
    Some(format!("applications that one poll shows unfinished and whose end is missing, such as {first}: {count}"))
}

/// Warns of the applications that a REST page listed without their times. It is an error if there are no others.
pub fn report_hidden(records: &[Record], findings: &mut Findings) {
    let is_hidden =
        |record: &&Record| record.hidden_mb_s.is_some() && record.submitted().is_none() && record.described.is_empty();
    let Some(first) = records.iter().find(is_hidden) else { return };
    let hidden: Vec<_> = records.iter().filter(is_hidden).filter_map(|record| record.hidden_mb_s).collect();
    let hidden_mb_s: f64 = hidden.iter().sum();
    let shown_mb_s: f64 = records.iter().filter_map(|record| Some(record.summary.as_ref()?.used?.mb_s)).sum();
    let message = format!(
        "{} of {} applications, with {:.0}% of the work, are missing because the page was fetched without access to \
         them; fetch it as a user in yarn.admin.acl",
        hidden.len(),
        records.len(),
        100.0 * hidden_mb_s / (hidden_mb_s + shown_mb_s).max(1.0)
    );
    if hidden.len() == records.len() {
        findings.error(Code::MissingWork, &first.origin, message);
    } else {
        findings.warning(Code::MissingWork, &first.origin, message);
    }
}

fn clock(time: Millis) -> Option<String> {
    Some(Timestamp::from_millisecond(time.0).ok()?.strftime("%Y-%m-%d %H:%M UTC").to_string())
}
