//! `--keep`: the keys that the search must leave alone.

use crate::advice::{Config, Edit, Target, Tunables};
use crate::base::{Millis, matches_pattern};
use crate::hadoop::settings::{self, Key};
use crate::input::did_you_mean;
use crate::metrics::Report;

/// Patterns in which `*` stands for any text. Each names a key, a setting of every queue, or a queue with all below it.
#[derive(Clone, Debug, Default)]
pub struct Keep(pub Vec<String>);

impl Keep {
    /// A template's key is protected too if one of the queues that it decides is.
    pub fn protects(&self, edit: &Edit, tunables: &Tunables) -> bool {
        let Target::Hadoop(key) = &edit.target else { return false };
        self.0.iter().any(|pattern| names(pattern, key) || tunables.decided_by(key).any(|own| names(pattern, &own)))
    }

    /// A slip in a pattern would leave open what the operator meant to protect.
    pub fn validate(&self, report: &Report) -> Result<(), String> {
        let labels = || report.scenario.cluster.partitions.iter().map(|partition| &*partition.label);
        let paths = || report.queues.iter().map(|queue| &*queue.path);
        let templates = || {
            let all = paths().flat_map(|path| settings::capacity::TEMPLATES.map(|name| format!("{path}.{name}")));
            all.chain(paths().map(String::from))
        };
        let scheduler = Config::at(&report.scenario, Millis::ZERO).scheduler();
        let read = || settings::all().filter(|setting| setting.section.scheduler.is_none_or(|own| own == scheduler));
        for pattern in &self.0 {
            let is_known = read().any(|setting| {
                names(pattern, &setting.key())
                    || templates().any(|path| labels().any(|label| names(pattern, &setting.in_partition(&path, label))))
            });
            if !is_known {
                let hint = did_you_mean(pattern, paths().chain(read().map(|setting| setting.name)));
                return Err(format!(
                    "--keep {pattern} matches no queue and no setting of this scheduler{hint}. Write it like root.etl, \
                     user-limit-factor or 'root.*.capacity'"
                ));
            }
        }
        Ok(())
    }
}

fn names(pattern: &str, key: &Key) -> bool {
    [&**key, key.short(), key.setting.name].into_iter().any(|name| matches_pattern(pattern, name))
        || matches_pattern(&format!("{pattern}.*"), key.short())
}
