"""`search.bidirectional`, tuned."""

from array import array
from collections.abc import Generator, Sequence
from heapq import heappop, heappush
from math import inf

from maze_viz.core.timeline import batch as batches
from maze_viz.core.timeline.batch import (
    BACKWARD,
    BEST_MEETING,
    BEST_SO_FAR,
    BETTER_PRIORITY,
    DONE,
    DROP_ADDED,
    DROP_NO_CHEAPER,
    DROP_WAITING,
    FORWARD,
    NEW,
    NO_BETTER,
    REOPENED,
    REPLACED,
    UNSEEN,
    FactBatch,
    path_to,
)
from maze_viz.search.rules import TOLERANCE
from maze_viz.search.ties import Rounding
from maze_viz.worlds.maze.moves import MoveTable
from maze_viz.worlds.maze.problem import Heuristic, MazeProblem


class _Side:
    def __init__(self, size: int, moves: MoveTable, h: Heuristic, roots: Sequence[int], first_number: int) -> None:
        self.heap: list[tuple[float, float, int, int, float, int, float]] = []
        self.waiting = array("i", [UNSEEN]) * size
        self.came_from = array("i", [-1]) * size
        self.length = array("d", [inf]) * size  # Of each cell's best node: its g, or its depth.
        rounded = Rounding()
        for number, cell in enumerate(roots, first_number):
            self.waiting[cell], self.length[cell] = number, 0
            heappush(self.heap, (rounded[h(cell)], rounded[h(cell)], number, cell, 0.0, 0, h(cell)))
        self.parts = self.heap, self.waiting, self.came_from, self.length, moves, h, rounded


def meet(problem: MazeProblem, by_cost: bool) -> Generator[FactBatch, None, list[int] | None]:
    """The steps that follow the adding of the start, which must be no goal, and of the goals."""
    graph = problem.graph
    forward = _Side(graph.size, graph.moves, problem.heuristic, [problem.start], 0)
    backward = _Side(graph.size, graph.moves_back, problem.heuristic_from_start, problem.goals, 1)
    side, other, best, meeting, meeting_number = forward, backward, inf, -1, -1
    count, steps, batch = 1 + len(problem.goals), 0, FactBatch()
    kind, subject, nodes = batch.kinds.append, batch.subjects.append, batch.nodes

    while side.heap and other.heap:
        ours, theirs = side.heap[0][6], other.heap[0][6]
        if (max(ours, theirs) if by_cost else ours + theirs) >= best - TOLERANCE:
            break
        if steps == batches.STEPS_A_BATCH:
            yield batch
            steps, batch = 0, FactBatch()
            kind, subject, nodes = batch.kinds.append, batch.subjects.append, batch.nodes
        steps += 1
        (heap, waiting, came_from, lengths, moves, heuristic, rounded), other_lengths = side.parts, other.length
        _, _, number, cell, g, depth, _ = heappop(heap)
        kind(FORWARD if side is forward else BACKWARD)
        subject(number)
        waiting[cell] = DONE
        depth += 1
        for offset, cost in moves[cell]:
            child, child_g = cell + offset, g + cost
            length, rival = child_g if by_cost else depth, waiting[child]
            if length >= lengths[child] - TOLERANCE:
                kind(DROP_ADDED if not by_cost else DROP_NO_CHEAPER if rival == DONE else DROP_WAITING)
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
            waiting[child], came_from[child], lengths[child] = count, cell, length
            heappush(heap, (rounded[length + h], rounded[h], count, child, child_g, depth, length + h))
            if (total := length + other_lengths[child]) < inf:
                kind(BEST_SO_FAR if total < best - TOLERANCE else NO_BETTER)
                subject(count)
                if total < best - TOLERANCE:
                    best, meeting, meeting_number = total, child, count
            count += 1
        while heap and waiting[heap[0][3]] != heap[0][2]:  # Replaced nodes must not count as the lowest.
            heappop(heap)
        side, other = other, side

    if meeting >= 0:
        kind(BEST_MEETING)
        subject(meeting_number)
    yield batch
    return path_to(meeting, forward.came_from) + path_to(meeting, backward.came_from)[-2::-1] if meeting >= 0 else None
