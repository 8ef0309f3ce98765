"""Judging a grid function's order from the order in which it first reads the cells.

That can be done in a maze with no loop, where each cell has one parent. Code reads a cell either when it expands that
parent or when it expands the cell itself, and either reading may be the right one.
"""

import math
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

from maze_viz.students.order import CannotTell, wrong_step
from maze_viz.worlds.maze.problem import MazeProblem

# The heuristics that a function may have of its own, from the distances across and down.
_DISTANCES: tuple[Callable[[int, int], float], ...] = (
    lambda across, down: across + down,
    math.hypot,
    max,
    lambda across, down: max(across, down) + (math.sqrt(2) - 1) * min(across, down),
)


def parents_in(problem: MazeProblem) -> dict[int, int] | None:
    """Of each cell that can be reached, or None if there is a loop."""
    parents, cells = {problem.start: -1}, [problem.start]
    for cell in cells:
        for child, _ in problem.successors(cell):
            if child in parents and child != parents[cell]:
                return None
            if child not in parents:
                parents[child] = cell
                cells.append(child)
    return parents


def wrong_reads(algorithm: str, problem: MazeProblem, parents: dict[int, int], reads: Sequence[int]) -> str | None:
    """The goal may be read early, to validate it, or never. So it is left out, with all that lies beyond it."""
    (goal,) = problem.goals
    near = {problem.start}
    for cell, parent in parents.items():
        near |= {cell} if parent in near and cell != goal else set()
    known = {problem.start, goal}
    for cell in reads:
        if cell not in known and parents.get(cell) not in known:
            raise CannotTell("it reads cells that it has not reached")
        known.add(cell)
    reads = [cell for cell in reads if cell in near and cell != problem.start]
    if not reads and parents.get(goal) not in (None, problem.start):
        raise CannotTell("it searches a copy of the grid")

    def wrong(algorithm: str, distance: Callable[[int, int], float]) -> str | None:
        by_parent = [parents[cell] for cell in reads]
        with_children = {parents[cell] for cell in near}
        first = wrong_step(algorithm, _part(problem, parents, with_children, distance), by_parent)
        second = wrong_step(algorithm, _part(problem, parents, near, distance), [problem.start, *reads])
        return first and second and "going by the cells that it reads, it expanded" + first.partition("it expanded")[2]

    faults = [wrong(algorithm, distance) for distance in _DISTANCES[: None if algorithm in ("astar", "gbfs") else 1]]
    if None in faults:
        return None
    if len(faults) > 1 and all(wrong(other, _DISTANCES[0]) for other in ("bfs", "dfs", "gbfs", "astar")):
        raise CannotTell("its heuristic is none of the usual distances")
    return faults[0]


def _part(problem: MazeProblem, parents: dict[int, int], cells: set[int], distance: Callable[[int, int], float]) -> Any:
    """Some of the maze's cells, as a problem."""
    (goal_x, goal_y), place = problem.graph.cell(problem.goals[0]), problem.graph.cell
    return SimpleNamespace(
        start=problem.start,
        name=problem.name,
        is_goal=problem.is_goal,
        successors=lambda cell: [(to, 1) for to, _ in problem.successors(cell) if to in cells and parents[to] == cell],
        heuristic=lambda cell: distance(abs(place(cell)[0] - goal_x), abs(place(cell)[1] - goal_y)),
    )
