"""A cluster, its queue tree and twenty minutes of work, in the forms that Hadoop's replay in tests/hadoop reads too."""

from dataclasses import dataclass
from random import Random

NODE_GB = 32
SPAN_MS = 1_200_000
LABEL = "gpu"
# For each kind of leaf: how many applications it has, how many users, and the tasks and seconds that one may have.
KINDS = {
    "batch": (2, 1, [40, 60], (60, 120)),
    "queries": (10, 3, [2, 4, 6], (15, 40)),
    "feeds": (6, 1, [6, 10], (30, 60)),
    "mixed": (5, 2, [2, 4, 50], (30, 90)),
}


@dataclass
class Workload:
    # By each parent's path, the paths of its children.
    children: dict[str, list[str]]
    # By each queue's path, in GB-seconds.
    work: dict[str, float]
    # Those leaves, and their parents, whose work runs on the nodes with LABEL.
    labelled: set[str]
    yaml: str

    @property
    def leaves(self) -> list[str]:
        return [path for path in self.work if path not in self.children]


def tree(rng: Random) -> dict[str, list[str]]:
    children = {"root": [f"root.{name}" for name in "abcd"[: rng.randint(3, 4)]]}
    for parent in rng.sample(children["root"], rng.randint(2, 3)):
        children[parent] = [f"{parent}.{parent[-1]}{number}" for number in range(1, rng.randint(2, 3) + 1)]
    return children


def draw(rng: Random, has_label: bool) -> Workload:
    children = tree(rng)
    work = {path: 0.0 for paths in children.values() for path in paths}
    leaves = [path for path in work if path not in children]
    labelled = set(rng.sample(leaves, 3) if has_label else [])
    apps: list[str] = []
    for leaf in leaves:
        count, users, sizes, seconds = KINDS[rng.choice(list(KINDS))]
        # A leaf's work comes in a part of the span, so that it pays to lend between queues.
        width = rng.randint(SPAN_MS // 5, SPAN_MS)
        first = rng.randint(0, SPAN_MS - width)
        for _ in range(count):
            tasks, gb = rng.choice(sizes), rng.choice([2, 4])
            durations = [rng.randint(*seconds) for _ in range(3)]
            for path in {leaf, leaf.rsplit(".", 1)[0]} - {"root"}:
                work[path] += tasks * gb * sum(durations) / 3
            head = f"name: app{len(apps)}, at: {first + rng.randint(0, width)}ms, queue: {leaf}"
            head += f", user: u{rng.randint(1, users)}" + (f", label: {LABEL}" if leaf in labelled else "")
            stage = f"tasks: {tasks}, memory: {gb * 1024}, duration: [{', '.join(f'{time}s' for time in durations)}]"
            apps.append(f"    - {{{head}, am: {{memory: 2048}}, stages: [{{{stage}}}]}}\n")

    def nodes(paths: set[str], more: str) -> str:
        count = sum(work[path] for path in paths) / (NODE_GB * SPAN_MS / 1000) / rng.uniform(0.55, 0.8)
        return f"    - {{count: {max(3, round(count))}, memory: {NODE_GB * 1024}, vcores: 32{more}}}\n"

    groups = nodes(set(leaves) - labelled, "") + (nodes(labelled, f", name: {LABEL}, label: {LABEL}") * has_label)
    labelled |= {leaf.rsplit(".", 1)[0] for leaf in labelled}
    return Workload(children, work, labelled, f"cluster:\n  nodes:\n{groups}workload:\n  apps:\n{''.join(apps)}")
