"""A rival in a race: a built-in algorithm, with any settings in which it differs from the maze's."""

import re
from dataclasses import dataclass, replace
from typing import Any

from maze_viz.core.algorithms import ALGORITHMS, find_algorithm
from maze_viz.core.method import BUILT_IN, Method
from maze_viz.core.proof import Proof
from maze_viz.core.run import Run
from maze_viz.core.settings import NAMES, OPTIONS, TUNING, Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.text import choose, quoted
from maze_viz.worlds.kinds import make_run

MOST_RUNS = 5
# In the order in which a rival's name lists them.
SETTINGS = (*(name for name in NAMES if name != "mode"), "depth_limit", "count_goal", "weight", *TUNING)
# What a word means by itself. 'path' is the rule for repeats, and 'name' could be either of two settings.
_WORDS: dict[str, tuple[str, Any]] = {
    value: (name, value) for name in reversed(SETTINGS) for value in NAMES.get(name, ()) if value != "name"
} | {"count-goal": ("count_goal", True), "no-count-goal": ("count_goal", False)}


@dataclass(frozen=True)
class Rival:
    algorithm: str
    changes: tuple[tuple[str, Any], ...] = ()  # Pairs of a setting and its value.

    @classmethod
    def named(cls, name: str) -> "Rival":
        """'bfs', or with variants: 'astar:euclidean', 'astar:tree', 'dfs:cs188:depth-limit=5'."""
        algorithm, *variants = name.split(":")
        rival = cls(find_algorithm(algorithm).name)
        for variant in variants:
            rival = rival.with_setting(*_parse(variant))
        return rival

    @property
    def name(self) -> str:
        """The text that `named` reads."""
        word_for = {meaning: word for word, meaning in _WORDS.items()}
        variants = (
            word_for.get(
                (key, value), f"{key.replace('_', '-')}={f'{value:.12g}' if isinstance(value, float) else value}"
            )
            for key, value in self.changes
        )
        return ":".join([self.algorithm, *variants])

    def with_setting(self, name: str, value: Any) -> "Rival":
        """A value of None leaves that setting to the maze."""
        values = {**dict(self.changes), name: getattr(Settings().updated(**{name: value}), name)}
        kept = (key for key in SETTINGS if key in values and (key != name or value is not None))
        return replace(self, changes=tuple((key, values[key]) for key in kept))

    def without_unused_options(self) -> "Rival":
        own = ALGORITHMS[self.algorithm].options if self.algorithm in ALGORITHMS else ()
        return replace(
            self, changes=tuple(each for each in self.changes if each[0] in own or each[0] not in ("weight", *TUNING))
        )

    def on(self, world: World) -> "Rival":
        """As much of it as applies to a world."""
        algorithm = self.algorithm if world.has(ALGORITHMS[self.algorithm].needs) else Settings.algorithm
        kept = (
            (key, value)
            for key, value in self.changes
            if world.has(OPTIONS[key].metadata["needs"]) and (key != "heuristic" or value in world.heuristics)
        )
        return Rival(algorithm, tuple(kept))

    def run(self, world: World, proof: Proof | None, method: Method = BUILT_IN) -> Run:
        changes = dict(self.changes)
        if "heuristic" in changes and changes.get("plan", world.settings.plan) == "states":
            # Over states, a distance is used only by the simple heuristic.
            changes.setdefault("state_heuristic", "zero" if changes["heuristic"] == "zero" else "simple")
        run = make_run(world.using(algorithm=self.algorithm, **changes), proof, method)
        run.variants = [name for name, _ in self.changes]
        return run


def _parse(variant: str) -> tuple[str, Any]:
    key, equals, value = variant.partition("=")
    if not equals:
        if variant.strip().lower() == "name":
            raise MazeError("the variant 'name' could mean two things; write ties=name or children=name")
        return _WORDS[choose("heuristic, plan, course or rule", variant, _WORDS)]
    name = choose("setting", key, [each.replace("_", "-") for each in SETTINGS]).replace("-", "_")
    if name == "count_goal":
        return name, choose("answer", value, ("yes", "no")) == "yes"
    if name in NAMES or name == "seed":
        return name, value
    is_whole = OPTIONS[name].type == int | None
    if not re.fullmatch(r"[0-9]{1,11}" if is_whole else r"[0-9]{0,11}\.?[0-9]{1,11}", value.strip()):
        kind = "a whole number" if is_whole else "a number"
        raise MazeError(f"a {name.replace('_', ' ')} of {quoted(value)} is not {kind}, 0 or more")
    return name, int(value) if is_whole else float(value)
