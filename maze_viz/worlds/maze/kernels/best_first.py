"""`search.best_first`, tuned."""

from array import array
from collections import deque
from collections.abc import Generator
from heapq import heappop, heappush
from math import inf

from maze_viz.core.timeline import batch as batches
from maze_viz.core.timeline.batch import (
    BETTER_PRIORITY,
    DONE,
    DROP_EXPANDED,
    DROP_NO_CHEAPER,
    DROP_WAITING,
    EXPANDED,
    FOUND,
    NEW,
    REOPENED,
    REPLACED,
    UNSEEN,
    FactBatch,
    path_to,
)
from maze_viz.search.rules import TOLERANCE, Rules
from maze_viz.search.ties import Rounding
from maze_viz.worlds.maze.problem import MazeProblem


def standard_search(
    problem: MazeProblem, rules: Rules, takes: str, weight: float
) -> Generator[FactBatch, None, list[int] | None]:
    """The steps that follow the adding of the start. `takes` is as in the table of algorithms."""
    moves, heuristic, goals, size = problem.graph.moves, problem.heuristic, set(problem.goals), problem.graph.size
    is_stack, by_priority, by_cost = takes == "deepest", takes in ("g", "h", "f"), takes in ("g", "f")
    g_weight, h_weight = float(by_cost), weight * (takes in ("h", "f"))
    drop_expanded = DROP_NO_CHEAPER if rules.repeats == "replace-reopen" else DROP_EXPANDED
    rounded = Rounding()

    waiting = array("i", [UNSEEN]) * size  # Per cell, the number of its node in the frontier, if it has one.
    came_from = array("i", [-1]) * size
    to_beat = array("d", [inf]) * size  # A child is added only if its g is below this.
    waiting[problem.start], to_beat[problem.start] = 0, -inf
    heap = [(0.0, 0.0, 0, problem.start, 0.0, 0)] if by_priority else []
    queue = deque([] if by_priority else [(0, problem.start, 0.0, 0)])
    count, steps, batch = 1, 0, FactBatch()
    kind, subject, nodes = batch.kinds.append, batch.subjects.append, batch.nodes

    while heap or queue:
        if by_priority:
            _, _, number, cell, g, depth = heappop(heap)
        else:
            number, cell, g, depth = queue.pop() if is_stack else queue.popleft()
        if waiting[cell] != number:  # It was replaced.
            continue
        if steps == batches.STEPS_A_BATCH:
            yield batch
            steps, batch = 0, FactBatch()
            kind, subject, nodes = batch.kinds.append, batch.subjects.append, batch.nodes
        steps += 1
        subject(number)
        if cell in goals:
            kind(FOUND)
            yield batch
            return path_to(cell, came_from)
        kind(EXPANDED)
        waiting[cell] = DONE
        if is_stack:
            to_beat[cell], below = -inf, len(queue)
        depth += 1

        for offset, cost in moves[cell]:
            child, child_g = cell + offset, g + cost
            rival = waiting[child]
            if child_g >= to_beat[child]:
                kind(drop_expanded if rival == DONE else DROP_WAITING)
                subject(child)
                continue
            if rival == UNSEEN:
                kind(NEW)
            elif rival == DONE:
                kind(REOPENED)
            else:
                kind(REPLACED)
                subject(rival)
                kind(BETTER_PRIORITY)
            subject(count)
            h = heuristic(child)
            nodes += child, depth, child_g, h
            waiting[child], came_from[child] = count, cell
            if by_priority:
                to_beat[child] = child_g - TOLERANCE if by_cost else -inf
                heappush(heap, (rounded[g_weight * child_g + h_weight * h], rounded[h], count, child, child_g, depth))
            elif is_stack:  # Each child goes under its elder siblings, so that the first ends up on top.
                queue.insert(below, (count, child, child_g, depth))
            else:
                to_beat[child] = -inf
                queue.append((count, child, child_g, depth))
            count += 1
    yield batch
    return None
