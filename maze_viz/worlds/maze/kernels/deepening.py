"""`search.deepening_with_memory`, tuned."""

from array import array
from collections.abc import Callable, Generator
from math import inf

from maze_viz.core.timeline import batch as batches
from maze_viz.core.timeline.batch import (
    BETTER_WAY,
    CUT_OFF,
    DONE,
    DROP_EQUAL,
    DROP_WORSE,
    EXPANDED,
    FOUND,
    NEW,
    REOPENED_BY_BETTER_WAY,
    WORSE_WAY,
    FactBatch,
    path_to,
)
from maze_viz.search.facts import Round
from maze_viz.search.frontier import Frontier
from maze_viz.search.rules import TOLERANCE, Rules
from maze_viz.worlds.maze.problem import MazeProblem


def deepen(
    problem: MazeProblem, rules: Rules, by_cost: bool, patience: int, check: Callable[[], None]
) -> Generator[Round | FactBatch, None, list[int] | None]:
    """`check` is called once, if there are more than `patience` rounds and expansions together."""
    moves, heuristic, goals, start = problem.graph.moves, problem.heuristic, set(problem.goals), problem.start
    best = array("d", [inf]) * problem.graph.size
    came_from = array("i", [-1]) * problem.graph.size
    best[start], bound, counted = 0, heuristic(start) if by_cost else 0, 0

    while bound < inf:
        counted += 1
        if counted == patience + 1:
            check()
        yield Round(Frontier(lambda node: -node.depth, rules), bound)
        stack, waiting, added_by, still_cut_off = [(0, start, 0.0, 0)], {start: 0}, {start: 0.0}, {}
        count, steps, batch = 1, 0, FactBatch([NEW], [0], [start, 0, 0, heuristic(start)])
        kind, subject, nodes = batch.kinds.append, batch.subjects.append, batch.nodes
        while stack:
            number, cell, g, depth = stack.pop()
            if waiting[cell] != number:  # It was replaced.
                continue
            counted += cell not in goals
            must_check = counted == patience + 1 and cell not in goals
            if steps == batches.STEPS_A_BATCH or must_check:
                yield batch
                steps, batch = 0, FactBatch()
                kind, subject, nodes = batch.kinds.append, batch.subjects.append, batch.nodes
            if must_check:
                check()
            steps += 1
            subject(number)
            if cell in goals:
                kind(FOUND)
                yield batch
                return path_to(cell, came_from)
            kind(EXPANDED)
            waiting[cell], below = DONE, len(stack)
            depth += 1
            for offset, cost in moves[cell]:
                child, child_g = cell + offset, g + cost
                length = child_g if by_cost else depth
                if length > best[child] + TOLERANCE:
                    kind(DROP_WORSE)
                    subject(child)
                    continue
                rival = waiting.get(child)
                if rival is not None and length >= added_by[child] - TOLERANCE:
                    kind(DROP_EQUAL)
                    subject(child)
                    continue
                h = heuristic(child)
                best[child], f = length, length + h if by_cost else depth
                if f > bound + TOLERANCE:
                    still_cut_off[child] = f
                    kind(CUT_OFF)
                else:
                    if rival is None:
                        kind(NEW)
                    elif rival == DONE:
                        kind(REOPENED_BY_BETTER_WAY)
                    else:
                        kind(WORSE_WAY)
                        subject(rival)
                        kind(BETTER_WAY)
                    still_cut_off.pop(child, None)
                    waiting[child], added_by[child], came_from[child] = count, length, cell
                    stack.insert(below, (count, child, child_g, depth))  # Under its elder siblings.
                subject(count)
                nodes += child, depth, child_g, h
                count += 1
        yield batch
        bound = min(still_cut_off.values(), default=inf)
    return None
