//! Seeded random scenarios for property tests: small, crowded, and with many settings away from their defaults.

use std::fmt::Display;

use queuecast::base::Draw;
use queuecast::hadoop::settings::capacity::USAGE_SORTING;

const MONITOR: &str = "yarn.resourcemanager.monitor.capacity.preemption";
/// Longer than the default, since the plain pace makes every visit.
const PASS_INTERVALS: [u32; 4] = [130, 250, 500, 1700];
const USERS: [&str; 4] = ["ann", "bo", "cy", "di"];

/// What a scenario uses beyond queues, users, odd sizes and nodes that come and go.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features {
    pub fair: bool,
    pub labels: bool,
    pub preemption: bool,
    pub frameworks: bool,
    /// Queue refreshes, and a group that scales itself.
    pub changes: bool,
    /// Lifetimes and launchers.
    pub endings: bool,
    /// Racks, tasks that prefer hosts, and delay scheduling.
    pub locality: bool,
    /// Asynchronous or continuous scheduling.
    pub passes: bool,
    pub multi_node: bool,
    pub lazy: bool,
    /// `allocations-per-second`.
    pub ceiling: bool,
    /// Outages and interruptions.
    pub failures: bool,
    /// A release other than 3.4.2.
    pub release: Option<&'static str>,
}

/// The scenario's YAML.
pub fn generate(features: Features, seed: u64) -> String {
    let mut author = Author { features, draw: Draw::new(seed), leaves: Vec::new() };
    let root = author.queue("root", Vec::new());
    let sections = [
        format!("cluster: {}", author.cluster()),
        format!("site: {}", author.site()),
        format!("queues: {}", author.scheduler(&root)),
        format!("timing: {}", author.timing()),
        format!(
            "workload:\n  apps:\n{}",
            (0..author.pick(&[6, 10, 16])).map(|number| author.app(number)).collect::<String>()
        ),
    ];
    let release = features.release.map(|release| format!("hadoop: {release}\n")).unwrap_or_default();
    let until = if features.passes || features.multi_node { "5m" } else { "20m" };
    format!("{release}until: {until}\n{}{}", sections.join("\n"), author.changes())
}

struct Author {
    features: Features,
    draw: Draw,
    leaves: Vec<String>,
}

type Fields = Vec<String>;

fn map(fields: &Fields) -> String {
    format!("{{{}}}", fields.join(", "))
}

impl Author {
    fn below(&mut self, bound: usize) -> usize {
        self.draw = self.draw.with(1);
        (self.draw.fraction() * bound as f64) as usize
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    /// Sets `key` to one of `options`, one time in `odds`.
    fn maybe<T: Clone + Display>(&mut self, fields: &mut Fields, odds: usize, key: &str, options: &[T]) {
        if self.below(odds) == 0 {
            fields.push(format!("{key}: {}", self.pick(options)));
        }
    }

    fn cluster(&mut self) -> String {
        let joins = self.pick(&[0, 7_250, 40_000]);
        let mut nodes = vec![
            format!(
                "{{count: {}, memory: {}, vcores: {}}}",
                2 + self.below(4),
                self.pick(&[8192, 11_000]),
                self.pick(&[4, 8])
            ),
            format!(
                "{{name: spot, memory: 16GB, vcores: 8, joins: {joins}ms, leaves: {}ms}}",
                joins + 1 + self.below(150_000)
            ),
        ];
        if self.features.locality {
            let (count, racks) = (self.pick(&[1, 3, 12]), self.pick(&[2, 4]));
            nodes.push(format!("{{name: racked, count: {count}, racks: {racks}, memory: 6GB, vcores: 4}}"));
        }
        if self.features.changes {
            nodes.push(format!("{{name: task, memory: 10GB, vcores: 8, autoscale: {}}}", self.autoscale()));
        }
        let outages = self.failures(&mut nodes);
        if !self.features.labels {
            return format!("{{{outages}nodes: [{}]}}", nodes.join(", "));
        }
        nodes.push("{name: red, count: 2, memory: 10GB, vcores: 8, label: red}".into());
        format!(
            "{{{outages}nodes: [{}], labels: {{red: {{exclusive: {}}}}}}}",
            nodes.join(", "),
            self.pick(&[true, false, false])
        )
    }

    /// Gives the last group interruptions, and returns the entry for `outages`.
    fn failures(&mut self, nodes: &mut [String]) -> String {
        let Some(group) = nodes.last_mut().filter(|_| self.features.failures) else { return String::new() };
        let (rate, boot) = (self.pick(&[20, 90]), self.pick(&[0, 9]));
        group.insert_str(1, &format!("interruptions: {rate}%/m, boot: {boot}s, "));
        nodes[0].insert_str(1, "racks: 2, ");
        let outages = [0; 4].map(|_| {
            let mut outage = vec![format!("at: {}ms, for: {}s", self.below(200) * 499, self.pick(&[3, 20, 70]))];
            let lose = ["rack", "/rack-2", "1", "40%", "100%", "node", "rack, rolling: true", "2, rolling: true"];
            self.maybe(&mut outage, 1, "lose", &lose);
            self.maybe(&mut outage, 2, "noticed-after", &["0s", "6500ms"]);
            map(&outage)
        });
        format!("outages: [{}], ", outages.join(", "))
    }

    fn autoscale(&mut self) -> String {
        let mut rule = vec!["maximum: 3".into()];
        self.maybe(&mut rule, 2, "step", &[2]);
        self.maybe(&mut rule, 1, "grow", &["{free-memory: 15%, for: 5s}", "{pending: 4, for: 0s}"]);
        self.maybe(&mut rule, 1, "shrink", &["{free-memory: 30%, for: 3s}", "{pending: 1, for: 8s}"]);
        self.maybe(&mut rule, 1, "boot", &["0s", "7500ms"]);
        self.maybe(&mut rule, 1, "cool-down", &["4s", "20s"]);
        self.maybe(&mut rule, 1, "drain-timeout", &["10s", "2m"]);
        map(&rule)
    }

    fn changes(&mut self) -> String {
        if !self.features.changes {
            return String::new();
        }
        let is_fair = self.features.fair;
        let changes = [0; 3].map(|_| {
            let mut set = Vec::new();
            for leaf in self.leaves.clone() {
                let mut maybe =
                    |odds, key, options: &[&str]| self.maybe(&mut set, odds, &format!("{leaf}.{key}"), options);
                if is_fair {
                    maybe(1, "weight", &["5", "40", "90"]);
                    maybe(2, "schedulingPolicy", &["fifo", "fair"]);
                    maybe(3, "maxResources", &["40%", "100%"]);
                    maybe(3, "maxRunningApps", &["1", "9"]);
                } else {
                    maybe(1, "user-limit-factor", &["1", "3"]);
                    maybe(3, "maximum-capacity", &["70", "100"]);
                    maybe(3, "maximum-am-resource-percent", &["0.1", "0.6"]);
                    maybe(3, "max-parallel-apps", &["1", "9"]);
                    maybe(3, "ordering-policy", &["fair"]);
                }
            }
            format!("{{at: {}ms, every: {}s, set: {}}}", self.below(240) * 500, self.pick(&[50, 170]), map(&set))
        });
        format!("changes: [{}]\n", changes.join(", "))
    }

    fn site(&mut self) -> String {
        let mut site = vec!["yarn.cluster.max-application-priority: 5".into()];
        self.maybe(&mut site, 4, "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", &[700, 3000]);
        self.maybe(&mut site, 8, "yarn.resourcemanager.am.max-attempts", &[1]);
        if self.features.fair {
            self.maybe(&mut site, 2, "yarn.scheduler.fair.assignmultiple", &[true]);
            self.maybe(&mut site, 4, "yarn.scheduler.fair.sizebasedweight", &[true]);
        }
        if self.features.fair && self.features.locality {
            self.maybe(&mut site, 2, "yarn.scheduler.fair.reservable-nodes", &[0.0, 0.4]);
            if self.below(4) > 0 {
                self.maybe(&mut site, 1, "yarn.scheduler.fair.locality.threshold.node", &[0.0, 0.3, 1.0]);
                self.maybe(&mut site, 1, "yarn.scheduler.fair.locality.threshold.rack", &[0.0, 0.5, 1.0]);
            }
        }
        if self.features.fair && self.features.passes {
            site.push("yarn.scheduler.fair.continuous-scheduling-enabled: true".into());
            self.maybe(&mut site, 1, "yarn.scheduler.fair.continuous-scheduling-sleep-ms", &PASS_INTERVALS);
            self.maybe(&mut site, 1, "yarn.scheduler.fair.locality-delay-node-ms", &[-1, 0, 300, 2000]);
            self.maybe(&mut site, 1, "yarn.scheduler.fair.locality-delay-rack-ms", &[0, 4000]);
        }
        match (self.features.preemption, self.features.fair) {
            (false, _) => {}
            (true, true) => {
                site.push("yarn.scheduler.fair.preemption: true".into());
                self.maybe(&mut site, 2, "yarn.scheduler.fair.preemption.cluster-utilization-threshold", &[0.4]);
                self.maybe(&mut site, 2, "yarn.scheduler.fair.waitTimeBeforeKill", &[2000]);
            }
            (true, false) => {
                site.push("yarn.resourcemanager.scheduler.monitor.enable: true".into());
                self.maybe(&mut site, 1, &format!("{MONITOR}.total_preemption_per_round"), &[0.2, 1.0]);
                self.maybe(&mut site, 1, &format!("{MONITOR}.max_wait_before_kill"), &[0, 2000, 7000]);
                self.maybe(&mut site, 2, &format!("{MONITOR}.natural_termination_factor"), &[1]);
                self.maybe(&mut site, 2, &format!("{MONITOR}.intra-queue-preemption.enabled"), &[true]);
                self.maybe(&mut site, 3, &format!("{MONITOR}.select_based_on_reserved_containers"), &[true]);
            }
        }
        map(&site)
    }

    fn timing(&mut self) -> String {
        let mut timing = Vec::new();
        self.maybe(&mut timing, 3, "am-start", &["0s", "1500ms"]);
        self.maybe(&mut timing, 3, "am-heartbeat", &["400ms", "3s"]);
        self.maybe(&mut timing, 3, "container-start", &["750ms"]);
        if self.features.ceiling {
            self.maybe(&mut timing, 1, "allocations-per-second", &[1, 2, 5]);
        }
        map(&timing)
    }

    fn scheduler(&mut self, root: &str) -> String {
        let mut fields = vec![format!("root: {root}")];
        if self.features.release.is_some() && self.features.labels {
            fields.push("root.accessible-node-labels.red.capacity: 100".into());
        }
        if self.features.fair {
            fields.push("scheduler: fair".into());
            self.maybe(&mut fields, 2, "defaultQueueSchedulingPolicy", &["drf"]);
            self.maybe(&mut fields, 4, "userMaxAppsDefault", &[2]);
            if self.features.preemption {
                self.maybe(&mut fields, 1, "defaultFairSharePreemptionTimeout", &[2, 10]);
                self.maybe(&mut fields, 2, "defaultFairSharePreemptionThreshold", &[1]);
                self.maybe(&mut fields, 2, "defaultMinSharePreemptionTimeout", &[5]);
            }
        } else {
            let dominant = "org.apache.hadoop.yarn.util.resource.DominantResourceCalculator";
            self.maybe(&mut fields, 2, "resource-calculator", &[dominant]);
            self.maybe(&mut fields, 1, "maximum-am-resource-percent", &[0.1, 0.3, 0.5]);
            self.maybe(&mut fields, 3, "per-node-heartbeat.maximum-offswitch-assignments", &[3]);
            self.maybe(&mut fields, 5, "reservations-continue-look-all-nodes", &[false]);
            self.placement(&mut fields);
            if self.features.locality {
                self.maybe(&mut fields, 2, "node-locality-delay", &[-1, 2, 5]);
                self.maybe(&mut fields, 2, "rack-locality-additional-delay", &[0, 3, 100]);
                self.maybe(&mut fields, 3, "rack-locality-full-reset", &[false]);
                self.maybe(&mut fields, 2, "per-node-heartbeat.maximum-container-assignments", &[-1, 2, 4]);
            }
        }
        map(&fields)
    }

    fn placement(&mut self, fields: &mut Fields) {
        if self.features.passes {
            fields.push("schedule-asynchronously.enable: true".into());
            self.maybe(fields, 1, "schedule-asynchronously.scheduling-interval-ms", &PASS_INTERVALS);
        }
        if self.features.multi_node {
            fields.push("multi-node-placement-enabled: true, multi-node-sorting.policy.names: usage".into());
            fields.push(format!("multi-node-sorting.policy.usage.class: {USAGE_SORTING}"));
            self.maybe(fields, 1, "multi-node-sorting.policy", &["usage", "usage", "usage", "''"]);
            self.maybe(fields, 2, "multi-node-sorting.policy.usage.sorting-interval.ms", &[0, 5000]);
            self.maybe(fields, 3, "skip-allocate-on-nodes-with-reserved-containers", &[true]);
        }
        if self.features.lazy {
            fields.push("lazy-preemption-enabled: true".into());
        }
    }

    fn queue(&mut self, path: &str, mut fields: Fields) -> String {
        if path == "root" || (path.len() < 8 && self.below(3) == 0) {
            let shares = self.pick(&[&[70, 30][..], &[50, 50], &[15, 25, 60]]);
            // Older releases know a queue by its last name alone.
            let prefix =
                if self.features.release.is_some() { path["root".len()..].replace('.', "") } else { String::new() };
            let children = ["a", "b", "c"].iter().zip(shares).map(|(name, &share)| {
                let name = format!("{prefix}{name}");
                let fields = self.share(share);
                format!("{name}: {}", self.queue(&format!("{path}.{name}"), fields))
            });
            fields.push(format!("queues: {}", map(&children.collect())));
            return map(&fields);
        }
        self.leaves.push(path.into());
        if self.features.fair {
            self.maybe(&mut fields, 4, "schedulingPolicy", &["fifo", "fair"]);
            self.maybe(&mut fields, 2, "maxAMShare", &[0.3, 0.8, -1.0]);
        } else {
            self.maybe(
                &mut fields,
                1,
                "user-limit-factor",
                &[1.0, 1.5, 4.0, if self.features.release.is_some() { 50.0 } else { -1.0 }],
            );
            self.maybe(&mut fields, 2, "minimum-user-limit-percent", &[20, 50]);
            self.maybe(
                &mut fields,
                2,
                "ordering-policy",
                &["fair", "fair, ordering-policy.fair.enable-size-based-weight: true"],
            );
        }
        map(&fields)
    }

    fn share(&mut self, percent: usize) -> Fields {
        let mut fields = Vec::new();
        if self.features.fair {
            fields.push(format!("weight: {percent}"));
            self.maybe(&mut fields, 4, "minResources", &["'6144 mb, 3 vcores'"]);
            self.maybe(&mut fields, 4, "maxResources", &["60%"]);
            self.maybe(&mut fields, 6, "maxRunningApps", &[2]);
        } else {
            fields.push(format!("capacity: {percent}"));
            self.maybe(&mut fields, 3, "maximum-capacity", &[70, 85]);
            self.maybe(&mut fields, 6, "max-parallel-apps", &[2]);
            if self.features.labels {
                fields.push(format!("accessible-node-labels.red.capacity: {percent}"));
            }
        }
        fields
    }

    fn app(&mut self, number: usize) -> String {
        let (at, queue) = (self.below(120) * self.pick(&[500, 997]), self.pick(&self.leaves.clone()));
        let mut app = vec![format!("name: app{number}, at: {at}ms, queue: {queue}, user: {}", self.pick(&USERS))];
        self.maybe(&mut app, 4, "priority", &[1, 4]);
        if self.features.endings {
            self.maybe(&mut app, 3, "lifetime", &["2s", "25s", "90s"]);
            self.maybe(
                &mut app,
                2,
                "waits-for",
                &[format!("[{}]", number.checked_sub(1).map_or(String::new(), |child| format!("app{child}")))],
            );
        }
        if self.features.labels {
            self.maybe(&mut app, 3, "label", &["red"]);
        }
        let framework = if self.features.frameworks { self.pick(&["mapreduce", "tez", "spark"]) } else { "staged" };
        app.push(format!("framework: {framework}"));
        self.maybe(&mut app, 2, "am", &["{memory: 2GB}", "{memory: 2GB}", "{unmanaged: true}"]);
        let stages: Vec<_> = (0..1 + self.below(2)).map(|_| self.stage(framework)).collect();
        format!("    - {{{}, stages: [{}]}}\n", app.join(", "), stages.join(", "))
    }

    fn stage(&mut self, framework: &str) -> String {
        let longest = self.pick(&[4_000, 20_000, 60_000]);
        let durations = [longest / 2, self.below(longest), self.below(longest)].map(|millis| format!("{millis}ms"));
        let mut stage = vec![format!("tasks: {}, duration: [{}]", self.pick(&[1, 3, 8, 15]), durations.join(", "))];
        if framework != "spark" {
            self.maybe(&mut stage, 1, "memory", &[1024, 2048, 2500, 4096, 7000]);
            self.maybe(&mut stage, 3, "vcores", &[2, 3]);
        }
        if framework == "staged" {
            self.maybe(&mut stage, 6, "parallel", &[2]);
        }
        if self.features.locality && self.below(5) > 0 {
            self.maybe(&mut stage, 1, "replicas", &[1, 1, 3]);
        }
        map(&stage)
    }
}
