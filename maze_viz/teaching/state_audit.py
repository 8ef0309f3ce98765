"""Testing a heuristic over (cell, items left), on every state that can be reached, if there are not too many."""

import math
from heapq import heappop, heappush

import numpy as np

from maze_viz.algorithms import Family
from maze_viz.maze.item_problem import ItemProblem
from maze_viz.maze.states import FINISHED, ItemStates
from maze_viz.optimum.distances import CancelCheck, Dijkstra
from maze_viz.runs.item_heuristics import make_heuristic
from maze_viz.runs.maze_run import MazeRun
from maze_viz.search.facts import GaveUp
from maze_viz.teaching.findings import SLACK, Audit, Inconsistency, Overestimate
from maze_viz.timeline.notes import wait_for

MOST_STATES_AUDITED = 100_000
Moves = list[list[tuple[int, float]]]


def audit_states(run: MazeRun, check_cancel: CancelCheck) -> Audit:
    states = ItemStates(run.task)  # Its own, since the run's may be in use on another thread.
    try:
        estimate = wait_for(make_heuristic(run.maze.settings.item_heuristic, run.task, states), check_cancel)
        problem = ItemProblem(run.task, states, estimate)
        moves = _all_moves(problem, check_cancel)
        h = []
        for state in range(len(moves)):
            check_cancel()
            h.append(problem.heuristic(state))
    except GaveUp:
        return Audit(checked=False)

    result, true = Audit(), _true_costs(problem, moves, check_cancel)
    too_high: dict[int, list[int]] = {}
    for state, (cell, left) in enumerate(states.pairs):
        if h[state] > true[state] + SLACK:
            too_high.setdefault(left, []).append(cell)
            result.note(Overestimate(states.name(state), h[state], true[state]))
        for onward, cost in moves[state]:
            if h[state] > cost + h[onward] + SLACK:
                result.note(Inconsistency(states.name(state), states.name(onward), h[state], cost, h[onward]))
                if states.pairs[onward][1] != FINISHED:
                    result.bad_moves.setdefault(left, []).append((cell, states.pairs[onward][0]))
    for left, cells in too_high.items():
        result.mark_overestimated(left, np.isin(np.arange(run.graph.size), cells))
    if run.algorithm.family is Family.BIDIRECTIONAL:
        from_start = Dijkstra(run.graph, [run.task.start], check_cancel)
        from_start.nearest([])
        cells = [cell for cell, _ in states.pairs]
        result.backward_admissible = all(
            estimate.from_start(cell) <= from_start.distance[cell] + SLACK for cell in cells
        )
    return result


def _all_moves(problem: ItemProblem, check_cancel: CancelCheck) -> Moves:
    """States are numbered as they are met, so going through the numbers reaches them all."""
    moves: Moves = []
    while len(moves) < len(problem.states.pairs):
        if len(problem.states.pairs) > MOST_STATES_AUDITED:
            raise GaveUp
        check_cancel()
        moves.append(problem.successors(len(moves)))
    return moves


def _true_costs(problem: ItemProblem, moves: Moves, check_cancel: CancelCheck) -> list[float]:
    """Dijkstra's algorithm, backward from the goals."""
    moves_into: Moves = [[] for _ in moves]
    for state, own_moves in enumerate(moves):
        check_cancel()
        for onward, cost in own_moves:
            moves_into[onward].append((state, cost))
    true = [math.inf] * len(moves)
    heap = [(0.0, state) for state in range(len(moves)) if problem.is_goal(state)]
    while heap:
        check_cancel()
        cost_to_goal, state = heappop(heap)
        if true[state] == math.inf:
            true[state] = cost_to_goal
            for source, cost in moves_into[state]:
                heappush(heap, (cost_to_goal + cost, source))
    return true
