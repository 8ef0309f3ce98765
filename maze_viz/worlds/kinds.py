"""The kinds of world. A new one is one folder and one row."""

import pkgutil
from functools import cache
from typing import Any

from maze_viz.core.method import BUILT_IN, Method
from maze_viz.core.proof import Proof
from maze_viz.core.run import Run
from maze_viz.core.world import World
from maze_viz.errors import CancelCheck, MazeError, never_cancel
from maze_viz.worlds.kind import Kind
from maze_viz.worlds.practice import Practice

# Each is imported when it is first used, so that a maze does not wait for the others to load.
KINDS = {
    "maze": "maze_viz.worlds.maze.kind:MazeKind",
    "graph": "maze_viz.worlds.graph.kind:GraphKind",
    "puzzle": "maze_viz.worlds.puzzle.kind:PuzzleKind",
    "problem": "maze_viz.worlds.puzzle.kind:PuzzleKind",
}


@cache
def kind_named(name: str) -> Kind[Any]:
    kind: type[Kind[Any]] = pkgutil.resolve_name(KINDS[name])
    return kind()


def kind_of(world: World) -> Kind[Any]:
    return kind_named(world.kind)


def practice_of(kind: str, what: str) -> Practice[Any]:
    if (practice := kind_named(kind).practice()) is None:
        raise MazeError(f"{what} are made for mazes and graphs, and this is a {kind}")
    return practice


def make_run(world: World, proof: Proof | None, method: Method = BUILT_IN) -> Run:
    return kind_of(world).run(world, proof, method)


def prove_world(world: World, check_cancel: CancelCheck = never_cancel) -> Proof:
    return kind_of(world).proof_work(world)(check_cancel)


def complete_run(world: World, method: Method = BUILT_IN) -> Run:
    """Proven, and run to its end."""
    run = make_run(world, prove_world(world), method)
    run.finish()
    return run
