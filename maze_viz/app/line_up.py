"""Which searches run: the sidebar's algorithm or a plug-in, and its rivals in a race."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from maze_viz.core.algorithms import ALGORITHMS, CLASSIC, Family
from maze_viz.core.evolution import Evolution
from maze_viz.core.method import Method
from maze_viz.core.proof import Proof
from maze_viz.core.run import Run
from maze_viz.core.world import World
from maze_viz.worlds.kinds import make_run
from maze_viz.worlds.rival import MOST_RUNS, Rival

if TYPE_CHECKING:
    from maze_viz.students.plugin import Plugin


@dataclass
class LineUp:
    comparing: bool = False
    rivals: tuple[Rival, ...] = ()  # Empty until the user chooses some.
    all_five: bool = False  # Whether the rivals are whichever classic algorithms the first pane leaves.
    plugin: "Plugin | None" = None
    plugin_chosen: bool = False
    plugin_heuristic: bool = True  # False once the user has chosen a built-in heuristic in place of the plug-in's.
    evolution: Evolution = field(default_factory=Evolution)  # For the genetic solver, in any pane.

    @property
    def method(self) -> Method:
        """The first pane's method."""
        return Method(self.plugin if self.plugin_chosen else None, self.evolution, self.plugin_heuristic)

    @property
    def most_rivals(self) -> int:
        """A plug-in takes two panes, because the built-in algorithm always runs beside it."""
        return MOST_RUNS - 1 - bool(self.method.plugin)

    def rivals_on(self, world: World) -> tuple[Rival, ...]:
        """A race needs two runs. With no rival and no plug-in, greedy races A*, and A* races any other algorithm."""
        if self.all_five and world.settings.algorithm in CLASSIC and not self.method.plugin:
            return _other_classics(world.settings.algorithm)
        if self.rivals or self.method.plugin:
            return tuple(rival.on(world) for rival in self.rivals[: self.most_rivals])
        return (Rival("gbfs" if world.settings.algorithm == "astar" else "astar"),)

    def runs(self, world: World, proof: Proof | None) -> list[Run]:
        """One run for each pane."""
        runs = [make_run(world, proof, self.method)]
        if self.comparing:
            runs += [rival.run(world, proof, Method(evolution=self.evolution)) for rival in self._others(world)]
        return runs

    def evolves(self, world: World) -> bool:
        """Whether any pane runs the genetic solver."""
        others = [ALGORITHMS[rival.algorithm] for rival in self._others(world)] if self.comparing else []
        return any(each.family is Family.GENETIC for each in (self.method.algorithm(world.settings), *others))

    def race_classics(self, first: str) -> None:
        """Race the other classic algorithms against the first pane's. A plug-in is set aside to make room."""
        self.comparing, self.plugin_chosen = True, False
        self.rivals, self.all_five = _other_classics(first), True

    def choose_rivals(self, rivals: tuple[Rival, ...]) -> None:
        self.rivals, self.all_five = rivals, False

    def choose_plugin(self) -> None:
        self.plugin_chosen = self.plugin_heuristic = True

    def reset(self) -> None:
        """Run only the maze's own algorithm. A plug-in stays loaded."""
        self.comparing, self.plugin_chosen = False, False
        self.choose_rivals(())

    def _others(self, world: World) -> list[Rival]:
        """What runs in a race's panes after the first."""
        built_in = [Rival(world.settings.algorithm)] if self.method.plugin else []
        return [*built_in, *self.rivals_on(world)]


def _other_classics(first: str) -> tuple[Rival, ...]:
    return tuple(Rival(name) for name in CLASSIC if name != first)
