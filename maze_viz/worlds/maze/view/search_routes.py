"""The routes on a search's board, and what has become of its items."""

from collections.abc import Callable

import numpy as np

from maze_viz.core.algorithms import Family
from maze_viz.core.timeline.playhead import NONE, Playhead
from maze_viz.draw.view import Array
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.runs.states import item_letter
from maze_viz.worlds.maze.solvers.jump_point import line_of_scan
from maze_viz.worlds.maze.view.board import MazeBoard


def add_routes_and_items(
    board: MazeBoard, run: MazeRun, playhead: Playhead, layer: int, traced: Callable[[int], int], *, is_slow: bool
) -> None:
    """`traced` says how much of the last leg to draw, from its end."""
    legs = [np.array(leg.route[1:], np.int32) for leg in playhead.legs_done() if leg.route]
    done = np.concatenate([np.array([run.task.start], np.int32), *legs])
    ahead = _way_being_tried(board, run, playhead, is_slow or not run.algorithm.has_frontier or run.searches_items)
    joins = len(ahead) and ahead[0] == done[-1]
    so_far = np.concatenate([done, ahead[1:]]) if joins else done
    last = len(legs[-1]) + 1 if legs else 0
    if traced(last) < last:
        board.routes = [done[: len(done) - last + 1], done[len(done) - traced(last) :]]
    elif run.algorithm.has_frontier:
        board.routes, board.path = [done], ahead if is_slow else NONE
        if (best := playhead.best_so_far) is not None and not playhead.arrived:
            board.routes = [done, run.route_so_far(playhead, best)]
    else:  # A walk is the route itself.
        board.routes = [so_far] if joins else [done, ahead[::-1]]
    if run.algorithm.family is Family.JUMP_POINT:
        _add_scans_and_jumps(board, run, playhead)
    verdict = run.verdict
    if (
        playhead.at_end
        and traced(last) == last
        and verdict
        and verdict.missed_optimum
        and run.proof
        and run.proof.proven
    ):
        board.cheapest = np.array(run.proof.route)

    if board.token and run.maze.has_stops:
        _mark_reached(board, run, done[: board.token.reached + 1])
    elif run.has_legs:
        _mark_reached(board, run, done)
        if playhead.leg and not (playhead.at_end and playhead.arrived):
            board.targets = run.graph.cells(sorted(playhead.leg.targets))
    elif states := run.item_states:
        _mark_reached(board, run, so_far)
        board.item_letters = {run.graph.cell(cell): item_letter(index) for index, cell in enumerate(states.items)}
        if not playhead.arrived or layer != run.items_left(playhead):  # The items are those of the layer shown.
            board.collected = frozenset(run.graph.cell(cell) for cell, bit in states.bit.items() if not layer & bit)
            board.visiting_order = {
                cell: place for cell, place in board.visiting_order.items() if cell in board.collected
            }


def _way_being_tried(board: MazeBoard, run: MazeRun, playhead: Playhead, is_wanted: bool) -> Array:
    # When a search fails, the way to the last cell that it tried is no route to anywhere, unless it walked that way.
    leads_nowhere = run.algorithm.has_frontier and not run.algorithm.is_local and (playhead.at_end or not board.current)
    ahead = NONE if playhead.arrived or leads_nowhere or not is_wanted else run.route_so_far(playhead)
    if run.algorithm.family is Family.GENETIC and playhead.position:
        trails = (np.array(trail) for trail in run.timeline.generations[playhead.position - 1].trails)
        ahead, *board.trails = (trail[np.diff(trail, prepend=-1) != 0] for trail in trails)
    return NONE if playhead.arrived else ahead


def _add_scans_and_jumps(board: MazeBoard, run: MazeRun, playhead: Playhead) -> None:
    board.parents_are_far = True
    if (here := playhead.state) is not None:
        facts = playhead.facts
        board.scans = [np.array(line_of_scan(run.graph, here, fact.state)) for fact in facts if fact.event == "scanned"]
        board.jumps = [np.array([here, fact.state]) for fact in facts if fact.event in ("added", "reopened")]


def _mark_reached(board: MazeBoard, run: MazeRun, route: Array) -> None:
    """A waypoint gets its number only when the route reaches it."""
    touched = run.graph.cells(route[np.isin(route, [*run.task.waypoints, *run.task.bonuses])].tolist())
    board.collected = frozenset(touched)
    waypoints = set(run.maze.active_waypoints)
    in_order = (cell for cell in dict.fromkeys(touched) if cell in waypoints)
    board.visiting_order = {cell: place for place, cell in enumerate(in_order, 1)}
