"""What an algorithm promises on one maze."""

from dataclasses import dataclass

from maze_viz.algorithms import Frontier, Promise
from maze_viz.runs.run import Run
from maze_viz.teaching.audit import Audit, can_audit
from maze_viz.text import number

CHEAPEST = "Finds the cheapest route"
MAY_MISS = "May miss the cheapest route"


@dataclass(frozen=True)
class Guarantee:
    headline: str
    detail: str
    cheapest: bool | None = False  # None while it is not yet known.


def guarantee(run: Run, audit: Audit | None) -> Guarantee:
    """`audit` is None while it is being worked out, or if the run has no heuristic to audit."""
    algorithm, maze = run.algorithm, run.maze
    if algorithm.frontier is Frontier.UNKNOWN:
        return Guarantee("No promise", "This is a plug-in. The grade command tests it on many mazes.")
    if algorithm.promise is Promise.NOTHING:
        return Guarantee("No promise", "It may give up although there is a route.")
    if maze.has_stops and maze.settings.plan == "greedy":
        return Guarantee(MAY_MISS, "The greedy plan goes for what looks best now, without weighing the whole order.")
    if maze.has_stops and not (run.proof and run.proof.proven):
        return Guarantee("Not yet proven", "The best choice and order of the stops is not known.", None)
    if algorithm.promise is Promise.FEWEST_MOVES:
        return _fewest_moves(run)
    if algorithm.promise is Promise.SOME_ROUTE:
        return _some_route(run, audit)
    if not algorithm.uses_h:
        return Guarantee(CHEAPEST, "It expands cells in order of cost, and no move costs less than nothing.", True)
    if not can_audit(run):
        return Guarantee("Nothing to promise", "This maze has no route.")
    if audit is None:
        return Guarantee("Checking the heuristic…", "It is being compared with the true distances.", None)
    if not audit.admissible:
        return Guarantee(MAY_MISS, heuristic_report(audit))
    if not audit.backward_admissible:
        return Guarantee(MAY_MISS, "The backward search's heuristic overestimates on this maze.")
    if algorithm.promise is Promise.WITHIN_WEIGHT and maze.settings.weight > 1:
        each = "Each leg costs" if maze.has_stops else "Costs"
        return Guarantee(f"{each} at most {number(maze.settings.weight)} × the least", heuristic_report(audit))
    return Guarantee(CHEAPEST, heuristic_report(audit), True)


def heuristic_report(audit: Audit) -> str:
    if worst := audit.worst:
        truth = f"at {worst.cell} it says {number(worst.h)}, but the true cost is {number(worst.true)}"
        return f"The heuristic is neither admissible nor consistent: {truth}."
    if audit.consistent:
        return "The heuristic is admissible and consistent: it never overestimates on this maze."
    return "The heuristic is admissible but not consistent: it never overestimates, but cells may be reopened."


def _fewest_moves(run: Run) -> Guarantee:
    graph = run.graph
    costs = {cost for moves in graph.irregular.values() for _, cost in moves}
    if costs <= {1} and not (run.maze.grid.has_terrain or run.maze.settings.diagonal):
        return Guarantee(CHEAPEST, "It finds the fewest moves, and here every move costs the same.", True)
    each = " a leg" if run.maze.has_stops else ""
    return Guarantee(f"Finds the fewest moves{each}", "Moves differ in cost here, so that may not be the cheapest.")


def _some_route(run: Run, audit: Audit | None) -> Guarantee:
    settings = run.maze.settings
    if (
        run.algorithm.frontier is Frontier.WALKER
        and run.graph.jumps
        and (run.graph.forced or settings.teleport_one_way)
    ):
        return Guarantee("No promise", "It must be able to walk back, which these teleports prevent.")
    detail = "It finds a route if there is one, but pays no heed to cost."
    if audit:
        quality = "consistent" if audit.consistent else "admissible" if audit.admissible else "not admissible"
        detail = f"It ignores the cost so far, whatever its heuristic (which is {quality} here)."
    return Guarantee(MAY_MISS, detail)
