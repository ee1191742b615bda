"""The settings of one scheduler: good ones, spoiled ones and random ones, and the files that hold them."""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from .workload import LABEL, Workload

SCHEDULER = "org.apache.hadoop.yarn.server.resourcemanager.scheduler"
MONITOR = "yarn.resourcemanager.monitor.capacity.preemption"
SITE = "site"
# By queue, or SITE, and name. Siblings' shares are one setting of their parent, as they must total 100.
Key = tuple[str, str]
Settings = dict[Key, str]


@dataclass
class Choices:
    good: list[str]
    bad: list[str] = field(default_factory=list)


def of(good: str, bad: str = "") -> Choices:
    return Choices(good.split(), bad.split())


CAPACITY_QUEUE = {"maximum-capacity": of("70 85 100 100", "15 25 40 55"), "priority": of("0 0 0 1", "0 2")}
CAPACITY_LEAF = {
    "user-limit-factor": of("2 4 10 20", "0.5 1"),
    "minimum-user-limit-percent": of("25 50 100", "100"),
    "maximum-am-resource-percent": of("0.2 0.3 0.5", "0.01 0.03"),
    "ordering-policy": of("fair fair fifo", "fifo"),
}
CAPACITY_SITE = {"yarn.resourcemanager.scheduler.monitor.enable": of("true false", "false")}
FAIR_QUEUE = {"weight": of("1 2 3 5", "0.2 20"), "maxResources": of("70% 85% 100% 100%", "20% 30% 45%")}
FAIR_LEAF = {
    "maxAMShare": of("0.4 0.5 0.7", "0.1 0.2"),
    "maxRunningApps": of("10 50", "1 2"),
    "schedulingPolicy": of("fair fair fifo", "fifo"),
    "fairSharePreemptionTimeout": of("10 30", "3600"),
}
FAIR_SITE = {"yarn.scheduler.fair.preemption": of("true false", "false")}


@dataclass
class Space:
    workload: Workload
    is_fair: bool
    choices: dict[Key, Choices]

    @staticmethod
    def of(rng: Random, workload: Workload, is_fair: bool) -> "Space":
        any_queue, leaf, site = (
            (FAIR_QUEUE, FAIR_LEAF, FAIR_SITE) if is_fair else (CAPACITY_QUEUE, CAPACITY_LEAF, CAPACITY_SITE)
        )
        choices = {(SITE, name): values for name, values in site.items()}
        for path in workload.work:
            names = any_queue if path in workload.children else any_queue | leaf
            choices |= {(path, name): values for name, values in names.items()}
        for parent, paths in workload.children.items() if not is_fair else []:
            choices[parent, "ordering-policy"] = of("utilization priority-utilization", "utilization")
            choices[parent, "capacity"] = shares(rng, [workload.work[path] for path in paths])
            if parent in workload.labelled or parent == "root" and workload.labelled:
                own = [workload.work[path] * (path in workload.labelled) for path in paths]
                choices[parent, f"accessible-node-labels.{LABEL}.capacity"] = shares(rng, own)
        return Space(workload, is_fair, choices)

    def good(self, rng: Random) -> Settings:
        return {key: rng.choice(choices.good) for key, choices in self.choices.items()}

    def spoiled(self, rng: Random, good: Settings) -> Settings:
        keys = rng.sample(list(self.choices), rng.randint(4, 10))
        return good | {key: rng.choice(self.choices[key].bad) for key in keys}

    def near(self, rng: Random, start: Settings) -> Settings:
        """One draw of random search. It changes from one setting to all, and the good values are among its choices."""
        keys = rng.sample(list(self.choices), round(len(self.choices) ** rng.random()))
        return start | {key: rng.choice(self.choices[key].good + self.choices[key].bad) for key in keys}

    @property
    def queue_file(self) -> str:
        return "fair-scheduler.xml" if self.is_fair else "capacity-scheduler.xml"

    def write(self, settings: Settings, folder: Path) -> None:
        site = {name: value for (path, name), value in settings.items() if path == SITE}
        if self.is_fair:
            site["yarn.resourcemanager.scheduler.class"] = f"{SCHEDULER}.fair.FairScheduler"
            queues = f"<allocations>\n{self.allocations(settings, 'root')}</allocations>\n"
        else:
            site |= {f"{MONITOR}.total_preemption_per_round": "0.5", f"{MONITOR}.natural_termination_factor": "1"}
            queues = configuration(
                {f"yarn.scheduler.capacity.{key}": value for key, value in self.keys(settings).items()}
            )
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "yarn-site.xml").write_text(configuration(site))
        (folder / self.queue_file).write_text(queues)

    def allocations(self, settings: Settings, path: str) -> str:
        own = "".join(f"<{name}>{value}</{name}>" for (queue, name), value in settings.items() if queue == path)
        inner = "".join(self.allocations(settings, child) for child in self.workload.children.get(path, []))
        return f'<queue name="{path.rsplit(".", 1)[-1]}">{own}\n{inner}</queue>\n'

    def keys(self, settings: Settings) -> dict[str, str]:
        children = self.workload.children
        keys = {f"{path}.queues": ",".join(own.rsplit(".", 1)[1] for own in paths) for path, paths in children.items()}
        for (path, name), value in settings.items():
            if name.split(".")[-1] == "capacity":
                keys |= {
                    f"{child}.{name}": share for child, share in zip(children[path], value.split(","), strict=True)
                }
            elif path != SITE:
                keys[f"{path}.{name}"] = value
        return keys


def shares(rng: Random, work: list[float]) -> Choices:
    """Good shares follow the work loosely, and bad ones ignore it."""

    def percents(weights: list[float]) -> str:
        spare = 100 - 5 * sum(map(bool, weights))
        parts = [5 + int(spare * weight / sum(weights)) if weight else 0 for weight in weights]
        parts[parts.index(max(parts))] += 100 - sum(parts)
        return ",".join(map(str, parts))

    good = [percents([own**0.5 * rng.uniform(0.6, 1.6) for own in work]) for _ in range(4)]
    return Choices(good, [percents([rng.random() ** 3 * bool(own) for own in work]) for _ in range(4)])


def configuration(pairs: dict[str, str]) -> str:
    rows = [f"  <property><name>{key}</name><value>{value}</value></property>\n" for key, value in pairs.items()]
    return f"<configuration>\n{''.join(rows)}</configuration>\n"
