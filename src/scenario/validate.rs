//! Turns a draft into the model, or lists every mistake in it.

use std::cell::RefCell;
use std::sync::Arc;

use super::Draft;
use super::document::field::{Field, Fields};
use super::document::keys;
use super::sections::clock::{self, Time};
use super::sections::{changes, cluster, outages, release};
use super::tidy::tidy;
use super::workload::candidate::Context;
use super::workload::guesses::Guesses;
use crate::base::{Code, Finding, Findings, Millis, Origin, QueuePath, Severity};
use crate::hadoop::frameworks::Frameworks;
use crate::hadoop::settings::capacity;
use crate::hadoop::{self, Properties, STOCK_QUEUE, SchedulerKind};
use crate::input::node::Node;
use crate::model::{Emulate, Expectation, FairLabels, Queues, Scenario, Start, Timing, Window};
use crate::trace::Trace;

impl Draft {
    /// Cheap enough for each point of a sweep: the workload is built again only if something that bears on it changed.
    pub fn validate(&self) -> Result<Scenario, Findings> {
        let mut findings = self.findings.clone();
        if !self.has_cluster() {
            let message = "it has no cluster; add `cluster`, or give a node list with --cluster";
            findings.error(Code::MissingKey, self.name(), message);
        }
        if !self.has_workload() {
            let message = "it has no applications; add `workload`, or give a trace with --workload";
            findings.error(Code::MissingKey, self.name(), message);
        }
        self.build(true, findings)
    }

    /// For questions about the queues alone. No trace is read, and the workload and even the cluster may be missing.
    pub fn validate_queues(&self) -> Result<Scenario, Findings> {
        self.build(false, self.findings.clone())
    }

    fn build(&self, reads_traces: bool, mut findings: Findings) -> Result<Scenario, Findings> {
        let mut section = self.document.get("workload").cloned().unwrap_or_default();
        let mut rules = self.document.get("rules").cloned().unwrap_or_default();
        let skips_trace = !reads_traces && section.remove("trace").is_some();
        let written_start = self.document.get_text("start").map(clock::written_start).unwrap_or_default();
        let trace = if skips_trace { Arc::default() } else { self.memos.trace(&section, written_start, &mut findings) };
        if skips_trace {
            // Both may name traced applications.
            section.remove("apps");
            rules = Node::default();
        }
        self.inferring_from(&trace, &mut findings).assemble(&trace, skips_trace, [section, rules], findings)
    }

    fn assemble(
        &self,
        trace: &Trace,
        skips_trace: bool,
        [section, rules]: [Node; 2],
        mut findings: Findings,
    ) -> Result<Scenario, Findings> {
        let properties = self.expanded_properties(&mut findings);
        let site = hadoop::site(&properties, self.release(), &mut findings);

        let findings = RefCell::new(findings);
        let top = Field::new("scenario", &self.document, &findings).fields(keys::SCENARIO);
        release::check(top, self.release());
        // Clock times must still be checked without the trace, and any day will do for that.
        let traced_start = trace.start.or(skips_trace.then_some(jiff::Timestamp::UNIX_EPOCH));
        let trace_zone = section.get_text("time-zone").and_then(|name| crate::input::units::zone(name).ok());
        let start = clock::start(top.get("start"), traced_start, trace_zone);
        let cluster = cluster::read(top.get("cluster"), &site, start.as_ref());
        let (seed, emulate, timing) = (seed(top.get("seed")), emulate(top.get("emulate")), timing(top));
        let until = Time::read(top.get("until"), start.as_ref()).map(|time| time.after(Millis::ZERO));
        let window = top.get("window").given().and_then(|field| window(field, start.as_ref(), until));
        let expect = top.get("expect").items().filter_map(expectation).collect();

        let types = site.resource_types.clone();
        let guesses = Guesses::read(Field::new("workload", &section, &findings));
        let context = Context {
            guesses,
            section,
            rules,
            seed,
            start: start.clone(),
            types,
            master_label: site
                .master_label
                .clone()
                .filter(|label| cluster.partitions.iter().any(|own| *own.label == **label)),
            scheduler: self.scheduler(),
            protected_apps: emulate.protected_apps,
            frameworks: Frameworks::new(&properties, &self.set_keys),
        };
        let workload = self.memos.workload(context, trace, &mut findings.borrow_mut());
        let queues = (!self.hadoop.is_unreadable())
            .then(|| hadoop::queues(self.scheduler(), &properties, &site, &cluster, &mut findings.borrow_mut()));
        let Some(queues) = queues.flatten() else { return Err(tidy(findings.into_inner())) };
        self.report_unread(&queues, &properties, &mut findings.borrow_mut());

        let name = top.get("name").text().unwrap_or(self.name()).into();
        let mut scenario = Scenario {
            name,
            cluster,
            site,
            distribution: self.distribution(),
            queues,
            workload,
            timing,
            until,
            start,
            window,
            changes: Vec::new(),
            seed,
            emulate,
            expect,
            findings: Findings::default(),
        };
        if let Some(section) = self.document.get("cluster").filter(|_| scenario.cluster.partitions.len() > 1) {
            let repeated = RefCell::default();
            let listed = Field::new("cluster", &self.listed_cluster, &repeated);
            let listed = cluster::read(listed, &scenario.site, scenario.start.as_ref());
            super::sections::labels::settle(&mut scenario, section, &listed, trace, &mut findings.borrow_mut());
        }
        super::workload::access::note_unknown_groups(&scenario, &mut findings.borrow_mut());
        scenario.changes = changes::read(top.get("changes"), self, &scenario);
        report_idle_labels(&scenario, &mut findings.borrow_mut());
        outages::report_unknown_apps(&scenario, &mut findings.borrow_mut());
        super::workload::recorded::reconcile(&mut scenario, &mut findings.borrow_mut());
        scenario.findings = tidy(findings.into_inner());
        if scenario.findings.has_errors() { Err(scenario.findings) } else { Ok(scenario) }
    }

    /// Hadoop passes over a stray key in its own files. On the command line or among queues in YAML one is an error, or
    /// the what-if would change nothing.
    fn report_unread(&self, queues: &Queues, properties: &Properties, findings: &mut Findings) {
        let mut unread = Findings::default();
        hadoop::unread(queues, properties, &mut unread);
        hadoop::report_idle(&self.set_keys, properties, &mut unread);
        findings.extend(unread.into_iter().map(|finding| {
            let is_slip = hadoop::is_stray(&finding) && finding.place.is_option()
                || finding.code == Code::UnreadKey && self.hadoop.is_written_in_yaml(&finding.place.to_string());
            Finding { severity: if is_slip { Severity::Error } else { finding.severity }, ..finding }
        }));
    }

    pub(super) fn expanded_properties(&self, findings: &mut Findings) -> Properties {
        let mut properties = self.combined(findings);
        let listed = properties.peek(&capacity::QUEUES.of(QueuePath::ROOT.0));
        if !self.has_queues() && listed.is_none_or(|listed| listed.value == STOCK_QUEUE.name()) {
            let outcome = match self.scheduler() {
                SchedulerKind::Capacity => "there is one: root.default",
                SchedulerKind::Fair => "the Fair Scheduler creates them on demand",
            };
            findings.note(Code::NoQueues, self.name(), format!("no queues are given, so {outcome}"));
        }
        hadoop::expand(&mut properties, findings);
        hadoop::as_read_by(self.release(), self.scheduler(), &mut properties, findings);
        properties
    }
}

fn report_idle_labels(scenario: &Scenario, findings: &mut Findings) {
    if !scenario.has_labels() && scenario.cluster.partitions.len() > 1 {
        let message = "the Fair Scheduler ignores node labels; to try them, emulate fair-labels-by-queue";
        findings.warning(Code::IgnoredSetting, "cluster", message);
    } else if scenario.emulate.fair_labels.is_some() && matches!(scenario.queues, Queues::Capacity(_)) {
        findings.warning(
            Code::IgnoredSetting,
            "emulate",
            "the fair-labels switches do nothing under the Capacity Scheduler",
        );
    }
}

fn seed(field: Field<'_>) -> u64 {
    let read = |text: &str| text.parse().map_err(|_| format!("`{text}` is not a whole number from 0 to {}", u64::MAX));
    field.parse(read).unwrap_or_default()
}

fn expectation(item: Field<'_>) -> Option<Expectation> {
    let report = |reason: String| item.error(Code::BadValue, reason);
    let parsed: Expectation = item.text()?.parse().map_err(report).ok()?;
    if parsed.is_relative() {
        let message = format!("only `diff` tests `{parsed}`, as only it has a side A");
        let severity = if matches!(item.origin, Origin::Option(_)) { Severity::Error } else { Severity::Note };
        item.findings.borrow_mut().add(severity, Code::BadExpectation, item.origin, message);
        return None;
    }
    Some(Expectation { origin: item.origin.clone(), ..parsed })
}

fn timing(top: Fields<'_>) -> Timing {
    let (fields, usual) = (top.get("timing").fields(keys::TIMING), Timing::default());
    let framework_start = fields.get("container-start").duration();
    Timing {
        master_start: fields.get("am-start").duration().unwrap_or(usual.master_start),
        master_heartbeat: fields.get("am-heartbeat").positive_duration().unwrap_or(usual.master_heartbeat),
        allocations_per_second: fields.get("allocations-per-second").whole(1..=u32::MAX),
        container_start: framework_start.unwrap_or(usual.container_start),
        framework_start,
        start_shift: usual.start_shift,
    }
}

fn emulate(field: Field<'_>) -> Emulate {
    let names: Vec<_> = field.items().filter_map(|item| item.choice(keys::EMULATIONS)).collect();
    let is_on = |name| names.contains(&name);
    Emulate {
        am_limit_bypass: is_on("am-limit-bypass"),
        incremental_guarantee: is_on("incremental-guarantee"),
        protected_apps: is_on("protected-apps"),
        fair_labels: match (is_on("fair-labels-by-queue"), is_on("fair-labels-by-app")) {
            (true, true) => field.refuse("fair-labels-by-queue and fair-labels-by-app are rival designs; keep one"),
            (true, false) => Some(FairLabels::ByQueue),
            (false, true) => Some(FairLabels::ByApp),
            (false, false) => None,
        },
    }
}

/// Reads `{from: X, to: Y}` or `X..Y`. Either end may be left out.
fn window(field: Field<'_>, start: Option<&Start>, until: Option<Millis>) -> Option<Window> {
    let written = field.node?;
    let map = match written.as_text().map(|text| text.split_once("..")) {
        None => written.clone(),
        Some(None) => return field.refuse(format!("write `{written}` as FROM..TO, such as 2h..8h or 02:00..08:00")),
        Some(Some((from, to))) => {
            let ends = [("from", from.trim()), ("to", to.trim())].into_iter().filter(|(_, end)| !end.is_empty());
            Node::map(ends.map(|(key, end)| (key, Node::text(end, field.origin))), field.origin)
        }
    };
    let fields = Field::new(field.name, &map, field.findings).fields(keys::WINDOW);
    let [from, to] = ["from", "to"].map(|key| Time::read(fields.get(key), start));
    let from = from?.from(Millis::ZERO);
    match to.map_or(Millis::NEVER, |to| to.after(from)) {
        to if to <= from => field.refuse(format!("{written} does not end later than it begins")),
        _ if until.is_some_and(|until| until <= from) => field.refuse(format!("{written} begins at or after `until`")),
        to => Some(Window { from, to }),
    }
}
