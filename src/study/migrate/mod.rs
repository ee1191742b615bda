//! From the Fair Scheduler to the Capacity Scheduler: what do the settings become, and does everyone fare as before?
//!
//! Each file converts one group of settings, and accounts for them in the [`Conversion`]. With a workload, `adjust`
//! converts again and again with other [`Adjustments`], and keeps those whose replay is closest to the Fair Scheduler's.

mod adjust;
mod conversion;
mod limits;
mod mappings;
mod maximum;
mod placement;
mod preemption;
mod root;
mod shares;
mod site;
mod tree;
mod verdict;

use self::adjust::Adjustments;
use self::conversion::{Conversion, SITE_FILE};
use super::diff::{Diff, Sides};
use super::{Progress, replay};
use crate::base::{Code, Findings, Millis, QueuePath, Resources};
use crate::hadoop::settings::{Key, capacity, fair};
use crate::hadoop::{self, Properties, SchedulerKind};
use crate::metrics::{Grouping, Report};
use crate::model::fair::FairSettings;
use crate::model::{Queues, Release, Scenario, Version};
use crate::report::Table;
use crate::scenario::{Draft, Setting};

pub struct Options {
    /// The release to write for, in place of the scenario's own.
    pub target: Option<Version>,
    /// The most replays that the adjustment may make.
    pub replays: usize,
    /// How often the result is compared with the original, to measure noise.
    pub runs: u32,
}

pub struct Migration {
    /// The same cluster and workload under the new files.
    pub draft: Draft,
    /// The Fair Scheduler is side A.
    pub diff: Diff,
    pub table: Table,
    conversion: Conversion,
    /// How many replays the adjustment made.
    replays: usize,
    /// Neither the scenario nor the operator has named a release.
    is_release_assumed: bool,
}

/// What is to be converted.
struct Source<'a> {
    /// Without the expectations that compare the two sides.
    draft: &'a Draft,
    scenario: &'a Scenario,
    fair: &'a FairSettings,
    /// Only those that may be shown.
    properties: Properties,
    /// The nodes that are there from the start, if any are given.
    total: Option<Resources>,
    /// Under the Fair Scheduler, if there is a workload.
    replay: Option<Report>,
    target: Release,
}

impl Migration {
    pub fn new(original: &Draft, options: &Options, progress: Progress) -> Result<Self, Findings> {
        // A refresh to another allocation file has no meaning afterwards, so neither side makes it.
        let draft = &original.with(&[Setting::typed("changes", "")], None);
        let mut alone = draft.clone();
        alone.take_relative_expectations();
        let scenario = &if draft.has_workload() { alone.validate() } else { alone.validate_queues() }?;
        let Queues::Fair(settings) = &scenario.queues else {
            return Err(refusal(
                &scenario.name,
                "its queues are the Capacity Scheduler's already; give a fair-scheduler.xml with --queues",
            ));
        };
        let stated = options.target.or(scenario.site.release.stated());
        let first = scenario.cluster.groups.iter().map(|group| group.joins).min().unwrap_or(Millis::ZERO);
        let nodes = scenario.cluster.groups.iter().filter(|group| group.joins == first);
        let source = Source {
            draft: &alone,
            scenario,
            fair: settings,
            properties: hadoop::disclosed(&draft.properties()),
            total: Some(nodes.map(|group| group.size * group.count.into()).sum())
                .filter(|total: &Resources| total.memory() > 0),
            replay: draft.has_workload().then(|| replay(scenario, 0, progress)),
            target: Release::new(stated.unwrap_or(Version::REFERENCE)),
        };
        source.check()?;
        let uncreatable = source.created_leaves().filter(|_| !source.has_weights());
        let start = Adjustments::declaring(uncreatable.map(String::from).collect());
        let (adjustments, replays) = match &source.replay {
            Some(report) => adjust::search(&source, report, start, options.replays, progress),
            None => (start, 0),
        };
        let mut conversion = source.convert(&adjustments);
        let migrated = source.migrated(draft, &conversion);
        let sides = Sides::new([draft.clone(), migrated.clone()]).map_err(|mut findings| {
            let message = format!(
                "Hadoop {} cannot take these queues; change them, or name a later release with --to",
                source.target
            );
            let is_hadoops = findings.errors().any(|error| error.code == Code::HadoopRefuses);
            findings.extend(refusal(&scenario.name, &message).into_iter().filter(|_| is_hadoops));
            findings
        })?;
        if original.has_changes() {
            let message = "The scenario's `changes` are left out of both sides. Migrate each of their files by itself.";
            conversion.account(fair::ALLOCATION_FILE.key(), QueuePath::ROOT.0, []).lost(message);
        }
        let (diff, table) = (sides.compare(options.runs, Grouping::Queue, progress), conversion.table(&source));
        Ok(Self { draft: migrated, diff, table, conversion, replays, is_release_assumed: stated.is_none() })
    }

    /// Each of Hadoop's files by name, with its text.
    pub fn files(&self) -> [(&'static str, String); 2] {
        let Conversion { queues, site, .. } = &self.conversion;
        [(SchedulerKind::Capacity.queue_file_name(), queues), (SITE_FILE, site)]
            .map(|(name, own)| (name, hadoop::to_xml(own.iter())))
    }
}

impl Source<'_> {
    fn check(&self) -> Result<(), Findings> {
        let root = tree::build(self, &Default::default());
        let mistake = |queue: &tree::Queue| match queue {
            _ if queue.name().contains(',') => {
                Some(format!("the Capacity Scheduler cannot list {}, as its name has a comma; rename it", queue.path))
            }
            _ if !self.has_weights() && self.total.is_none() && maximum::has_amount(self, queue) => Some(format!(
                "Hadoop {} needs the maximum of {} as a percentage; give the nodes with --cluster",
                self.target, queue.path
            )),
            _ => None,
        };
        root.declared().find_map(mistake).map_or(Ok(()), |message| Err(refusal(&self.scenario.name, &message)))
    }

    /// Whether the target takes a capacity such as `2w`. Queues that are created on demand, the JSON rules that create
    /// them, and a maximum that is an amount all came with weights, and are of use here only beside them.
    fn has_weights(&self) -> bool {
        hadoop::is_safe(self.target, &capacity::CAPACITY.of(hadoop::STOCK_QUEUE.0), "1w")
    }

    fn convert(&self, adjustments: &Adjustments) -> Conversion {
        let root = tree::build(self, &adjustments.declared);
        let mut out = Conversion::new(self.target, root::needs_nesting(self, &root));
        tree::account_for_left_out(self, &root, &mut out);
        site::convert(self, &mut out);
        limits::convert_defaults(self, &mut out);
        limits::convert(self, &root, 1.0, adjustments, &mut out);
        limits::enforce_acls(self, &root, &mut out);
        let ceiling = root::convert(self, &root, &mut out);
        shares::convert(self, &root, ceiling.fraction(self), &ceiling, adjustments, &mut out);
        if self.has_weights() {
            placement::convert(self, &root, &mut out);
        } else {
            mappings::convert(self, &root, &mut out);
        }
        preemption::convert(self, &root, adjustments, &mut out);
        out
    }

    fn migrated(&self, draft: &Draft, conversion: &Conversion) -> Draft {
        let mut settings = vec![Setting::typed("hadoop", &self.target.to_string())];
        if self.scenario.cluster.partitions.len() > 1 {
            settings.extend(["cluster.nodes.label", "cluster.labels"].map(|key| Setting::typed(key, "")));
        }
        let mut migrated = draft.with_files(&conversion.site, &conversion.queues).with(&settings, None);
        migrated.move_expectations(|scope| conversion.new_scope(scope));
        migrated
    }

    fn states(&self, key: &Key) -> bool {
        self.properties.peek(key).is_some()
    }

    fn value(&self, key: &Key) -> Option<&str> {
        self.properties.peek(key).map(|property| property.value.trim())
    }

    /// Those that the replay created on demand.
    fn created_leaves(&self) -> impl Iterator<Item = &str> {
        let leaves = self.replay.iter().flat_map(|report| report.queues.iter()).filter(|queue| queue.is_leaf);
        leaves.map(|leaf| &*leaf.path).filter(|path| !self.fair.declared.contains_key(*path))
    }
}

fn refusal(place: &str, message: &str) -> Findings {
    let mut findings = Findings::default();
    findings.error(Code::BadValue, place, message);
    findings
}
