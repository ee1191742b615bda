//! What looks wrong on the idle cluster. Each rule words its own figures, and gives `advice` a diagnosis.

mod access;
mod capacity;
mod capacity_preemption;
mod fair_preemption;
mod leaves;
mod nodes;
mod older_releases;

use super::survey::{Row, Survey};
use crate::advice::{Brake, Diagnosis, Problem};
use crate::base::{Origin, Place, QueuePath};
use crate::hadoop::settings::capacity::{CAPACITY, QUEUES};
use crate::hadoop::settings::{Key, Setting};
use crate::report::Concerns;

pub fn concerns(survey: &Survey) -> Concerns {
    let mut all = Concerns::default();
    let findings = &mut all;
    leaves::findings(survey, findings);
    capacity::findings(survey, findings);
    capacity_preemption::findings(survey, findings);
    fair_preemption::findings(survey, findings);
    nodes::findings(survey, findings);
    access::findings(survey, findings);
    older_releases::findings(survey, findings);
    all.put_worst_first();
    all
}

impl Survey<'_> {
    /// The key of `setting`, or of its counterpart in this scheduler, for a queue in its partition.
    fn key(&self, setting: &'static Setting, row: &Row) -> Key {
        self.config().own(setting).in_partition(&row.path, &row.label)
    }

    /// Where the first of `keys` that is set stands. Failing that, where the queue is declared, or its path.
    fn place(&self, path: &str, keys: &[Key]) -> Place {
        let parent = QueuePath(path).parent().unwrap_or(QueuePath(path));
        let declarations = [self.config().own(CAPACITY).of(path), self.config().own(QUEUES).of(parent.0)];
        let mut origins = keys.iter().chain(&declarations).filter_map(|key| Some(&self.property(key)?.origin));
        origins.find(|origin| **origin != Origin::Default).map_or(Place::queue(path), Place::from)
    }

    /// The same for the scheduler as a whole.
    fn place_of_all(&self, keys: &[Key]) -> Place {
        let root = QueuePath::ROOT.0;
        self.place(root, &[keys, &[self.config().own(QUEUES).of(root)]].concat())
    }
}

impl Row {
    fn has(&self, problem: Problem) -> Diagnosis {
        Diagnosis::new(&self.path, &self.label, problem)
    }
}

/// A problem of the scheduler as a whole.
fn all_have(problem: Problem) -> Diagnosis {
    Diagnosis::new(QueuePath::ROOT.0, "", problem)
}

/// A brake on preemption that holds for every queue.
fn braked(brake: Brake) -> Diagnosis {
    all_have(Problem::Starved { brake, holder: None })
}
