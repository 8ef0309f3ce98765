"""Sliding tiles for exercises."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from maze_viz.core.run import Run
from maze_viz.core.settings import Settings
from maze_viz.errors import MazeError
from maze_viz.worlds.practice import Practice
from maze_viz.worlds.puzzle.model import OpenWorld, Puzzle
from maze_viz.worlds.puzzle.problems.sliding import Sliding
from maze_viz.worlds.puzzle.scramble import Scrambler
from maze_viz.worlds.puzzle.table import PUZZLES

_H = {
    "misplaced": "h is the number of tiles that are out of place, not counting the gap.",
    "manhattan": "h is the sum of the tiles' distances from their places, in rows and columns, not counting the gap.",
    "zero": "h is 0.",
}


class PuzzlePractice(Practice[OpenWorld]):
    by_name = "by its tiles, read row by row, with the gap after every number"
    usual_algorithms = "astar"
    figure_height, fits_a_table = 130, False

    def try_for_a_miss(
        self, rng: Random, tried: int, settings: Settings, misses: Callable[[OpenWorld], bool]
    ) -> OpenWorld | None:
        raise MazeError("counterexamples are made for mazes and graphs, and this is a puzzle")

    def random_problems(self, settings: Settings, h_kind: str | None, rng: Random) -> Iterator[OpenWorld | None]:
        puzzle = (
            Puzzle(PUZZLES["sliding"].example).adopting(settings).using(heuristic=settings.heuristic or "misplaced")
        )
        return self.variants(puzzle, h_kind, rng)[1]

    def variants(self, world: OpenWorld, h_kind: str | None, rng: Random) -> tuple[OpenWorld, Iterator[OpenWorld]]:
        """Each has another start. A board's children come in the order of its moves, whatever the course."""
        if h_kind not in (None, "consistent"):
            raise MazeError("a sliding puzzle's h is consistent; use a graph for another kind of h")
        assert isinstance(world, Puzzle)
        puzzle = replace(world, settings=replace(world.settings, children=world.settings.children or "given"))
        scrambler = Scrambler(puzzle)
        return puzzle, iter(lambda: scrambler.at_depth(rng.randint(3, 6), rng), None)

    def identity(self, world: OpenWorld) -> object:
        return world.problem

    def teaches(self, runs: Sequence[Run], finds_a_cheaper_way: Callable[[Run], bool]) -> bool:
        """One of them should leave the route."""
        return any(run.timeline.length > len(run.finish().route) for run in runs)

    def check_fits_a_sheet(self, world: OpenWorld) -> None:
        if not isinstance(world.problem, Sliding) or world.heuristic not in _H:
            raise MazeError(
                "of the puzzles, a sheet takes sliding tiles, with misplaced or Manhattan; convert it to a .graph"
            )

    def asks_about_h(self, world: OpenWorld) -> bool:
        return False

    def problem_in_words(self, world: OpenWorld) -> str:
        moves = "A move slides one tile into the gap, and costs 1. Write a board row by row, as in"
        return f"Search from the start to the goal. {moves} {world.name(world.problem.start)}. {_H[world.heuristic]}"

    def children_in_words(self, world: OpenWorld, rule: str) -> str:
        if rule in ("name", "h"):
            return f"Generate a board's children in order {'of h, and then ' * (rule == 'h')}{self.by_name}."
        order = ", ".join(("up", "left", "right", "down")[:: -1 if rule == "reversed" else 1])
        return f"Generate a board's children by moving the gap {order}."
