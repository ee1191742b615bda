"""What every generated case has: a cluster, a tree of queues, a workload and perhaps refreshes."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from . import release

T = TypeVar("T")
Settings = dict[str, Any]

USERS = ["ann", "bo", "cy", "di", "ed"]
# A case with refreshes has one of these sets as well, by its seed.
EXTRAS: list[set[str]] = [
    set(),
    {"preemption"},
    {"placement"},
    {"sizes", "churn"},
    {"modes", "preemption"},
    {"placement", "preemption"},
    {"labels"},
    {"sizes", "preemption", "intra"},
]


@dataclass
class Queue:
    path: str
    children: list["Queue"] = field(default_factory=list)

    def walk(self) -> Iterator["Queue"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Case(ABC):
    def __init__(self, family: str, features: set[str], seed: str) -> None:
        self.features = features
        self.rng = random.Random(f"{family}-{seed}")
        if self.has("refresh"):
            extras = EXTRAS[int(seed) % len(EXTRAS)]
            self.features = self.features | (extras - {"labels"} if self.has("fair") else extras)
        self.fixed: Settings = {}
        self.states: Settings = {}
        self.site: Settings = {}
        self.labels: Settings = {}
        self.timing: Settings = {}
        self.groups: dict[str, list[str]] = {}
        self.root = self.tree("root", 0)
        self.targets = [queue.path for queue in self.root.walk() if not queue.children]
        self.gpus = False
        self.nodes = self.cluster()
        self.queue_file = self.xml()
        self.changes = self.refreshes() if self.has("refresh") else []
        self.until = "15m" if self.changes else "12m" if release.NAMED else "1h"
        self.apps = [self.app(number) for number in range(1, self.rng.randint(15, 40))]

    def has(self, feature: str) -> bool:
        return feature in self.features

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, *options: T) -> T:
        return self.rng.choice(options)

    def maybe(self, settings: Settings, probability: float, key: str, *options: object) -> None:
        if self.chance(probability):
            settings[key] = self.pick(*options)

    def dares(self, feature: str) -> bool:
        """Whether to use a feature. A few cases do so on a release that lacks it, to see what that makes of it."""
        return release.has(feature) or self.fix(feature, self.chance(0.05))

    def fix(self, name: str, choice: T) -> T:
        """The first choice of this name, for what a refresh cannot change."""
        first: T = self.fixed.setdefault(name, choice)
        return first

    @abstractmethod
    def xml(self) -> str:
        """Draws the queue file, and the scheduler's keys in the site."""

    def refreshes(self) -> list[tuple[int, str]]:
        """Each draws all the queues' settings afresh, for a tree that may have changed."""
        site, targets, changes = dict(self.site), list(self.targets), []
        for time in sorted(self.rng.sample(range(10_000, 600_000, 250), self.rng.randint(2, 4))):
            self.reshape()
            self.targets = [queue.path for queue in self.root.walk() if not queue.children]
            changes.append((time, self.xml()))
            targets += self.targets
        self.site, self.targets = site, targets
        return changes

    def reshape(self) -> None:
        # The last child of root may be the one that creates queues.
        queues = [queue for child in self.root.children[:-1] for queue in child.walk()]
        # A refresh that Hadoop refuses stops the replay, so before 3.2 queues are only added and stopped.
        may_undo = self.has("fair") or release.has("reshaping in one refresh")
        if may_undo:
            self.states = {path: "RUNNING" for path in self.states if self.chance(0.8)} | {"root": "RUNNING"}
        if self.chance(0.4):
            self.stop(self.pick(*queues))
        parent = self.pick(self.root, *(queue for queue in queues if queue.children))
        leaf = self.pick(*(queue for queue in queues if not queue.children))
        if self.chance(0.4):
            parent.children.insert(0, Queue(f"{parent.path}.new{self.rng.randint(100, 999)}"))
        elif may_undo and self.chance(0.2) and len(parent.children) > 2:
            self.stop(parent.children.pop(0))
        elif may_undo and self.chance(0.2):
            leaf.children = [Queue(f"{leaf.path}.{leaf.path.rsplit('.', 1)[1]}{name}") for name in "xy"]
            self.stop(leaf)
        # Hadoop will not start a queue under a stopped one.
        for queue in self.root.walk():
            if queue.path in self.states and self.states[queue.path] == "STOPPED":
                self.stop(queue)
            elif queue.path in self.states and queue is not self.root:
                parts = queue.path.split(".")
                self.states.update({".".join(parts[:end]): "RUNNING" for end in range(1, len(parts))})

    def stop(self, queue: Queue) -> None:
        self.states.update({below.path: "STOPPED" for below in queue.walk()})

    def percentages(self, count: int) -> list[int]:
        cuts = sorted(self.rng.sample(range(5, 100, 5), count - 1))
        return [high - low for low, high in zip([0, *cuts], [*cuts, 100], strict=True)]

    def tree(self, path: str, depth: int) -> Queue:
        queue = Queue(path)
        if depth == 0 or (self.has("tree") and depth < 3 and self.chance(0.4 / depth)):
            stem = "" if depth == 0 else path.rsplit(".", 1)[1]
            names = "abcd"[: self.rng.randint(2, 4 if depth == 0 else 3)]
            queue.children = [self.tree(f"{path}.{stem}{name}", depth + 1) for name in names]
        return queue

    def cluster(self) -> list[Settings]:
        nodes: list[Settings] = [
            {
                "count": self.rng.randint(4, 12),
                "memory": self.pick(8, 12, 16, 24) * 1024,
                "vcores": self.pick(8, 12, 16),
            }
        ]
        if self.has("sizes"):
            nodes.append(
                {
                    "name": "big",
                    "count": self.rng.randint(1, 4),
                    "memory": self.pick(20000, 32768, 49152),
                    "vcores": self.pick(8, 24),
                }
            )
            self.maybe(self.site, 0.3, "yarn.scheduler.minimum-allocation-mb", 512, 2048)
        if self.has("labels"):
            for label in ("red", "blue")[: self.pick(1, 1, 2)]:
                self.labels[label] = {"exclusive": self.chance(0.5)}
                nodes.append(
                    {"name": label, "count": self.rng.randint(2, 4), "memory": 16384, "vcores": 12, "label": label}
                )
        if self.has("churn"):
            for _ in range(self.rng.randint(2, 4)):
                joins = self.pick(0, self.rng.randint(1, 300_000))
                nodes.append(
                    {
                        "name": "spot",
                        "count": self.rng.randint(1, 2),
                        "memory": 16384,
                        "vcores": 8,
                        "joins": f"{joins}ms",
                        "leaves": f"{joins + self.rng.randint(30_000, 500_000)}ms",
                    }
                )
        self.maybe(self.site, 0.15, "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", 500, 3000)
        return nodes

    def app(self, number: int) -> Settings:
        app: Settings = {
            "name": f"app{number}",
            "at": f"{self.rng.randint(0, 400_000)}ms",
            "queue": self.pick(*self.targets),
        }
        if self.has("users"):
            app["user"] = self.pick(*USERS)
            self.maybe(app, 0.6 if self.has("intra") else 0.2, "priority", 1, 3, 5)
        if self.labels:
            self.maybe(app, 0.35, "label", *self.labels)
        app["am"] = {"memory": self.pick(1024, 1536, 3000) if self.has("sizes") else 2048}
        app["stages"] = [self.stage() for _ in range(self.pick(1, 1, 2, 3))]
        return app

    def stage(self) -> Settings:
        if self.chance(0.05):
            return {"tasks": 0, "duration": f"{self.rng.randint(2, 90)}s"}
        typical = self.pick(40_000, 120_000) if self.has("preemption") else self.pick(5_000, 20_000, 60_000)
        stage: Settings = {"tasks": self.pick(2, 5, 10, 20, 40), "memory": 2048}
        if self.has("sizes"):
            stage.update(memory=self.pick(700, 1024, 2048, 2500, 4096, 6144, 8192), vcores=self.pick(1, 1, 2, 4))
        if self.gpus and self.chance(0.15):
            stage.update(tasks=self.pick(2, 5), resources={"yarn.io/gpu": self.pick(1, 2)})
        self.maybe(stage, 0.1, "parallel", 2, 6)
        stage["duration"] = [f"{int(typical * self.rng.uniform(0.5, 1.5))}ms" for _ in range(3)]
        return stage

    def write(self, folder: Path) -> None:
        queue_file = "fair-scheduler.xml" if self.has("fair") else "capacity-scheduler.xml"
        lines = [f"hadoop: {release.NAMED}"] if release.NAMED else []
        lines += ["cluster:", "  nodes:", *(f"    - {flow(group)}" for group in self.nodes)]
        lines += [f"  labels: {flow(self.labels)}"] if self.labels else []
        lines += ["site:", *(f"  {key}: {value}" for key, value in self.site.items())] if self.site else []
        lines += [f"timing: {flow(self.timing)}"] if self.timing else []
        changes = [{"at": f"{time}ms", "queues": f"at-{time}.xml"} for time, _ in self.changes]
        lines += [f"queues: {queue_file}", *([f"changes: {flow(changes)}"] if changes else [])]
        lines += [f"until: {self.until}", "workload:"]
        lines += [f"  groups: {flow(self.groups)}"] if self.groups else []
        lines += ["  apps:", *(f"    - {flow(app)}" for app in self.apps)]
        folder.mkdir(parents=True, exist_ok=True)
        files = {"scenario.yaml": "\n".join(lines) + "\n", queue_file: self.queue_file}
        for name, text in (files | {f"at-{time}.xml": text for time, text in self.changes}).items():
            (folder / name).write_text(text)


def flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value)
