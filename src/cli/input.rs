//! The options with which every command is told its scenario.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Arg, Args};

use super::tell;
use crate::advice::quoted;
use crate::base::Origin;
use crate::model::Release;
use crate::scenario::{Draft, Setting, Sources};
use crate::study::Base;

#[derive(Args, Clone, Debug, Default)]
pub struct Input {
    /// The scenario file. With --cluster, --queues and --workload none is needed
    pub scenario: Option<PathBuf>,
    /// Replace the cluster: YAML, a saved /nodes page, `yarn node -list` or an SLS node file
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub cluster: Option<PathBuf>,
    /// Replace the queues: capacity-scheduler.xml, fair-scheduler.xml, YAML or a conf folder
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub queues: Option<PathBuf>,
    /// Replace the workload: a trace file or folder, or YAML. May repeat
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub workload: Vec<PathBuf>,
    /// Add the properties of a file such as yarn-site.xml. May repeat
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub site: Vec<PathBuf>,
    /// Add to the workload. May repeat
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    pub add_workload: Vec<PathBuf>,
    /// Change one value, such as root.etl.capacity=60, cluster.nodes=80 or workload.scale=1.5. May repeat
    #[arg(long, value_name = "KEY=VALUE", help_heading = HEADING)]
    pub set: Vec<Setting>,
    /// The sibling that makes up the difference when a percentage is set, or `siblings` for all in proportion
    #[arg(long, value_name = "QUEUE", help_heading = HEADING)]
    pub rebalance: Option<String>,
    /// Choose other random draws
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub seed: Option<u64>,
    /// Replay everything and score only this part, such as 2h..8h or 02:00..08:00
    #[arg(long, value_name = "FROM..TO", help_heading = HEADING)]
    pub window: Option<String>,
    /// A rule that should hold, such as 'root.etl.am_wait_p95 <= 2m'. May repeat
    #[arg(long, value_name = "RULE", help_heading = HEADING)]
    pub expect: Vec<String>,
}

const HEADING: &str = "Scenario";
const SCORING: [&str; 3] = ["seed", "window", "expect"];

pub fn without_scoring(option: Arg) -> Arg {
    if SCORING.contains(&option.get_id().as_str()) { option.hide(true) } else { option }
}

impl Input {
    /// The scenario with every option applied.
    pub fn draft(&self) -> Result<Draft> {
        self.load(&Draft::default(), self.scenario.as_deref())
    }

    /// The release that the scenario has without `--set`, if there is any and the scenario loads.
    pub fn release_before_settings(&self) -> Option<Release> {
        let may_change_it = self.set.iter().any(|setting| matches!(&*setting.key, "hadoop" | "distribution"));
        may_change_it.then(|| Some(self.clone().base().ok()?.draft.release()))?
    }

    /// For a command that adds settings of its own.
    pub fn base(self) -> Result<Base> {
        let draft = Self { set: Vec::new(), rebalance: None, ..self.clone() }.draft()?;
        let mut own = if self.files().count() > 1 { self.baseline()? } else { self.clone() };
        let file = Sources { scenario: self.scenario.clone(), ..Sources::default() };
        if own.queues != self.queues && !Draft::load(&file)?.has_queues() {
            own.queues.clone_from(&self.queues);
        }
        let is_changed = own.files().ne(self.files());
        let unchanged = is_changed.then(|| own.load(&draft, self.scenario.as_deref())).transpose()?;
        Ok(Base { draft, settings: self.set, rebalance: self.rebalance, unchanged, trust: Default::default() })
    }

    /// The two sides of a diff. With a `second` file the options apply to both. Without one they make B, except for
    /// those that A cannot do without: the seed, the window, and the file for a section that A lacks.
    /// In place of two scenarios it takes two queue files or `conf` folders.
    pub fn pair(&self, second: Option<&Path>) -> Result<(Draft, Draft)> {
        let is_hadoops = |path: &Path| path.is_dir() || path.extension().is_some_and(|kind| kind == "xml");
        if let Some((first, second)) = self.scenario.as_deref().zip(second)
            && is_hadoops(first)
            && is_hadoops(second)
            && self.queues.is_none()
        {
            let side = |queues: &Path| Self { scenario: None, queues: Some(queues.into()), ..self.clone() };
            let a = side(first).draft()?;
            return side(second).load(&a, None).map(|b| (a, b));
        }
        let a = if second.is_some() { self.draft()? } else { self.baseline()?.draft()? };
        let b = self.load(&a, second.or(self.scenario.as_deref()))?;
        Ok((a, b))
    }

    /// These options again, for another command. A setting that may be a secret is left out.
    pub fn as_typed(&self, draft: &Draft) -> String {
        let shown = |path: &PathBuf| path.display().to_string();
        let mut options: Vec<(&str, String)> = Vec::new();
        options.extend(self.cluster.iter().map(|path| ("cluster", shown(path))));
        options.extend(self.queues.iter().map(|path| ("queues", shown(path))));
        for (option, paths) in
            [("workload", &self.workload), ("site", &self.site), ("add-workload", &self.add_workload)]
        {
            options.extend(paths.iter().map(|path| (option, shown(path))));
        }
        options.extend(self.set.iter().filter_map(|setting| Some(("set", draft.disclosed_setting(setting)?))));
        options.extend(self.rebalance.clone().map(|queue| ("rebalance", queue)));
        options.extend(self.seed.map(|seed| ("seed", seed.to_string())));
        options.extend(self.window.clone().map(|window| ("window", window)));
        options.extend(self.expect.iter().map(|rule| ("expect", rule.clone())));
        let options = options.iter().map(|(option, value)| format!("--{option} {}", quoted(value)));
        self.scenario.iter().map(|path| quoted(&shown(path)).into_owned()).chain(options).collect::<Vec<_>>().join(" ")
    }

    /// Those that the command line names.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let lists = [&self.workload, &self.site, &self.add_workload].into_iter().flatten();
        [&self.scenario, &self.cluster, &self.queues].into_iter().flatten().chain(lists)
    }

    /// For a command that scores no replay, and hides these options with [`without_scoring`].
    pub fn warn_of_scoring(&self) {
        let given = [self.seed.is_some(), self.window.is_some(), !self.expect.is_empty()];
        for (option, _) in SCORING.into_iter().zip(given).filter(|&(_, is_given)| is_given) {
            tell(&format!("warning: --{option} has no effect, because this command replays no workload"));
        }
    }

    fn baseline(&self) -> Result<Self> {
        let mut baseline = Self { add_workload: Vec::new(), set: Vec::new(), rebalance: None, ..self.clone() };
        if self.scenario.is_some() {
            let file = Draft::load(&Sources { scenario: self.scenario.clone(), ..Sources::default() })?;
            baseline.site.clear();
            baseline.cluster.take_if(|_| file.has_cluster());
            baseline.workload.retain(|_| !file.has_workload());
            // A can do with the one default queue, if nothing else is left to make B.
            let is_all = self.set.is_empty() && baseline.files().eq(self.files());
            baseline.queues.take_if(|_| file.has_queues() || is_all);
        }
        Ok(baseline)
    }

    pub fn sources(&self) -> Sources {
        Sources {
            scenario: self.scenario.clone(),
            cluster: self.cluster.clone(),
            queues: self.queues.clone(),
            workload: self.workload.clone(),
            site: self.site.clone(),
            add_workload: self.add_workload.clone(),
            old_queues: None,
        }
    }

    fn load(&self, beside: &Draft, scenario: Option<&Path>) -> Result<Draft> {
        if scenario.is_none() && self.cluster.is_none() && self.queues.is_none() && self.site.is_empty() {
            bail!(
                "give a scenario file, or --cluster, --queues and --workload; `queuecast init` writes one to start from"
            );
        }
        let sources = Sources { scenario: scenario.map(Into::into), ..self.sources() };
        let shorthands = [("seed", self.seed.map(|seed| seed.to_string())), ("window", self.window.clone())];
        let shorthands = shorthands.into_iter().filter_map(|(key, value)| {
            value.map(|value| Setting::new(key, &value, Origin::Option(format!("--{key} {value}").into())))
        });
        let settings: Vec<_> = self.set.iter().cloned().chain(shorthands).collect();
        Ok(beside.load_beside(&sources)?.with(&settings, self.rebalance.as_deref()).expecting(&self.expect))
    }
}
