//! The answer with which `migrate` opens.

use super::Migration;
use super::conversion::Fidelity;
use crate::base::QueuePath;
use crate::report::words::{counted, listed, quantity};
use crate::report::{Conclusion, Unit};

impl Migration {
    /// Whether the new files lose no work that the old ones got done, and meet every expectation.
    pub fn is_sound(&self) -> bool {
        self.diff.meets_expectations()
            && self.diff.replays.as_ref().is_none_or(|replays| replays.lost_work().is_empty())
    }

    pub fn conclusion(&self) -> Conclusion {
        let lost = self.conversion.entries.iter().filter(|entry| entry.fidelity == Fidelity::Lost);
        let mut kinds: Vec<_> = lost.clone().map(|entry| entry.from.setting.name.trim_end_matches(".*")).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let release = self.conversion.release;
        let mut verdict = match lost.count() {
            0 => format!("Converted for Hadoop {release}, with no setting lost."),
            count => format!(
                "Converted for Hadoop {release}, with {} lost: {}.",
                counted(count, "setting"),
                listed(kinds, 3)
            ),
        };
        if self.conversion.is_nested {
            let top = self.conversion.new_path(QueuePath::ROOT.0);
            verdict += &format!(
                " The Capacity Scheduler cannot cap root, so to keep that maximum every path now begins with {top}. Applications may still give the old names."
            );
        }
        let mut conclusion = self.diff.conclusion(None);
        if let Some(replays) = &self.diff.replays {
            let lost_work = replays.lost_work();
            if !lost_work.is_empty() {
                verdict += &format!(" But {}.", listed(lost_work.iter().map(|found| &found.message), 2));
            }
            if let Some((queue, change, means)) = replays.largest_change() {
                let (size, way) = (quantity(change.abs(), Unit::Share), if change > 0.0 { "slower" } else { "faster" });
                verdict += &format!(" The queue that changes most is {queue}, which is {size} {way} {means}.");
            }
            verdict.extend(replays.expectations().map(|sentence| format!(" {sentence}.")));
            conclusion.assumed.extend((self.replays > 1).then(|| {
                format!("this workload is typical, since {} of it chose the settings", counted(self.replays, "replay"))
            }));
        } else {
            verdict += " Give a workload to see how each queue fares.";
        }
        conclusion.assumed.extend(
            self.is_release_assumed
                .then(|| format!("the new cluster runs Hadoop {release} or later; --to names another")),
        );
        Conclusion {
            subject: "From the Fair Scheduler (A) to the Capacity Scheduler (B)".into(),
            verdict,
            ..conclusion
        }
    }
}
