//! `--keep`: the keys that the search must leave alone.

use crate::advice::{Edit, Target};
use crate::base::matches_pattern;
use crate::hadoop::settings::{self, Key};
use crate::input::did_you_mean;
use crate::metrics::Report;

/// Patterns in which `*` stands for any text. Each names a key, a setting of every queue, or a queue with all below it.
#[derive(Clone, Debug, Default)]
pub struct Keep(pub Vec<String>);

impl Keep {
    pub fn protects(&self, edit: &Edit) -> bool {
        matches!(&edit.target, Target::Hadoop(key) if self.0.iter().any(|pattern| names(pattern, key)))
    }

    /// A slip in a pattern would leave open what the operator meant to protect.
    pub fn validate(&self, report: &Report) -> Result<(), String> {
        let labels = || report.scenario.cluster.partitions.iter().map(|partition| &*partition.label);
        let paths = || report.queues.iter().map(|queue| &*queue.path);
        let templates = || {
            let all = paths().flat_map(|path| settings::capacity::TEMPLATES.map(|name| format!("{path}.{name}")));
            all.chain(paths().map(String::from))
        };
        for pattern in &self.0 {
            let is_known = settings::all().any(|setting| {
                names(pattern, &setting.key())
                    || templates().any(|path| labels().any(|label| names(pattern, &setting.in_partition(&path, label))))
            });
            if !is_known {
                let hint = did_you_mean(pattern, paths().chain(settings::all().map(|setting| setting.name)));
                return Err(format!(
                    "--keep {pattern} matches no queue and no setting{hint}. Write it like root.etl, \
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
