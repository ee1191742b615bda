//! Takes one input as far as the commands would: read, validated, written back and replayed.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use queuecast::base::{Findings, Millis};
use queuecast::hadoop::Export;
use queuecast::input;
use queuecast::metrics::Grouping;
use queuecast::model::Scenario;
use queuecast::scenario::{Draft, Setting, Sources};
use queuecast::study::{check, expect, replay};
use queuecast::trace;

#[derive(Clone)]
pub struct Input {
    /// That of its seed, which begins with the way that it is given, as in `queues.weights.xml`.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct Outcome {
    pub is_valid: bool,
    pub findings: Findings,
}

impl Input {
    /// A compressed seed is unpacked, unless its name asks otherwise: a mutation would only damage its container.
    pub fn read(seed: &Path) -> Self {
        let (name, mut bytes) = (seed.file_name().unwrap().to_string_lossy().into_owned(), Vec::new());
        if name.contains(".packed") {
            bytes = fs::read(seed).unwrap();
        } else {
            input::open_bytes(seed).unwrap().read_to_end(&mut bytes).unwrap();
        }
        Self { name, bytes }
    }

    /// Whether it may name a file outside its folder. A mutant such as `workload: /` would read the whole disk.
    pub fn may_stray(&self) -> bool {
        let text = String::from_utf8_lossy(&self.bytes).replace("http://", "").replace("</", "").replace("/>", "");
        let names_files =
            self.name.starts_with("scenario") || self.name.starts_with("options") || text.contains("href");
        let begins_word = |(at, _)| !text[..at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '.');
        names_files && text.match_indices('/').chain(text.match_indices("..")).any(begins_word)
    }

    /// The input stays in `folder` only if the process dies of it.
    pub fn attempt(&self, folder: &Path, replays: bool) -> Outcome {
        let file = folder.join(&self.name);
        fs::write(&file, &self.bytes).unwrap();
        let outcome = self.use_as_named(&file, replays);
        _ = fs::remove_dir_all(file.with_file_name(crate::replies::FOLDER));
        fs::remove_file(&file).unwrap();
        Outcome { is_valid: outcome.is_ok(), findings: outcome.unwrap_or_else(|mistakes| mistakes) }
    }

    fn use_as_named(&self, file: &Path, replays: bool) -> Result<Findings, Findings> {
        let mut sources = Sources { scenario: Some(file.with_file_name("base.yaml")), ..Sources::default() };
        let role = self.name.split('.').next().unwrap();
        match role {
            "scenario" => sources.scenario = Some(file.into()),
            "cluster" => sources.cluster = Some(file.into()),
            "queues" => sources.queues = Some(file.into()),
            "site" => sources.site.push(file.into()),
            "workload" => sources.workload.push(file.into()),
            "samples" => sources.workload = vec![file.into(), file.with_file_name("sampled-apps.json")],
            "options" => {}
            "reply" => sources = crate::replies::collect(self.name.split('.').nth(1).unwrap(), &self.bytes, file)?,
            "scheduler" => {
                return trace::scheduler_page::read(file).map(|_| Findings::default()).map_err(|_| Findings::default());
            }
            _ => panic!("`{}` does not say how it is to be given", self.name),
        }
        let mut draft = Draft::load(&sources)?;
        if role == "options" {
            draft = with_options(&draft, &String::from_utf8_lossy(&self.bytes), file.parent().unwrap());
        }
        let scenario = draft.validate()?;
        if replays {
            if role == "workload" {
                let trace = trace::read(&sources.workload, &trace::Options::default(), &mut Findings::default());
                trace::write_csv(&trace, &mut io::sink()).unwrap();
            }
            let old = draft.xml_files().queues;
            drop(
                Export::new(draft.scheduler(), &draft.properties(), old.as_deref(), true)
                    .map(|export| export.site_file()),
            );
            drop(check::check(&draft, None, &check::Options::default()));
            replay_briefly(scenario.clone());
        }
        Ok(scenario.findings)
    }
}

/// Each line is what would follow `--set`, but for `rebalance=`. `./` stands for the folder.
fn with_options(base: &Draft, lines: &str, folder: &Path) -> Draft {
    let lines = lines.replace("=./", &format!("={}/", folder.display()));
    let settings = lines.lines().filter_map(|line| line.parse().ok());
    let settings: Vec<_> = settings.filter(|setting: &Setting| setting.key != "rebalance").collect();
    let draft = base.with(&settings, lines.lines().find_map(|line| line.strip_prefix("rebalance=")));
    settings.iter().for_each(|setting| drop(draft.value(&setting.key)));
    draft.changes_from(base);
    draft
}

/// A large scenario may take long with no fault.
fn replay_briefly(mut scenario: Scenario) {
    let apps = &scenario.workload.apps;
    let nodes: u32 = scenario.cluster.groups.iter().map(|group| group.most_nodes()).sum();
    if nodes <= 200 && apps.len() <= 200 && apps.iter().map(|app| app.plan.tasks()).sum::<u64>() <= 5000 {
        let end = apps.iter().map(|app| app.at).min().unwrap_or_default() + Millis::seconds(600);
        scenario.until = Some(scenario.until.map_or(end, |until| until.min(end)));
        let report = replay(&scenario, 0, None);
        expect::judge(&report);
        report.all_figures(Grouping::Queue);
    }
}
