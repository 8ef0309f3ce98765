"""The heuristic's formula where it is more than a plain distance, with its terms for one cell."""

from maze_viz.core.algorithms import Family
from maze_viz.core.timeline.notes import Leg
from maze_viz.explain.formula import MOST_TERMS, Formula, Term
from maze_viz.text import number
from maze_viz.worlds.maze.grid import Cell
from maze_viz.worlds.maze.runs.run import MazeRun


def formula(run: MazeRun, leg: Leg, cell: Cell) -> Formula | None:
    settings = run.maze.settings
    if not run.algorithm.uses_h or run.method.heuristic:
        return None
    subject = "Forward h" if run.algorithm.family is Family.BIDIRECTIONAL else "Heuristic"
    heading = f"{subject} · M is {settings.distance}"
    if run.plan == "states":
        return _of_states(run, subject, heading)
    if run.plan != "greedy" and not run.graph.jumps:
        return None
    terms = sorted(_terms(run, leg, run.graph.index(cell)), key=lambda term: round(term.value, 9))
    more = f", the least of {len(terms)} terms" if len(terms) > 1 else ""
    return Formula(
        heading, _lines(run, leg), f"At {cell}, h = {number(terms[0].value)}{more}", tuple(terms[:MOST_TERMS])
    )


def _lines(run: MazeRun, leg: Leg) -> tuple[str, ...]:
    through_pads = run.maze.settings.teleport_heuristic if run.graph.jumps else "ignore"
    target, notes = "target" if run.plan == "optimal" else "end", []
    if _bonuses_among(run, leg):
        onward = "M" if through_pads == "ignore" else "M'"
        ways = ["M(n, end)", f"M(n, b) + value(b) + {onward}(b, end)"]
        notes = ["b: a bonus left" + ", M': M with jumps" * (onward != "M")]
    elif run.plan == "greedy" and leg.targets <= leg.items_left:
        target, ways, notes = "w", ["M(n, w)"], ["w: a waypoint left"]
    else:
        ways = [f"M(n, {target})"]
    if through_pads == "chain":
        ways.append("M(n, t) + jump + h(t')")
    elif through_pads == "one-jump":
        rest = "the lines above, at t or t'" if _bonuses_among(run, leg) else f"min(M(t, {target}), M(t', {target}))"
        ways.append(f"M(n, t) + {rest}")
    if run.graph.jumps:
        notes.append("It ignores the teleports" if through_pads == "ignore" else "t: a pad, t': its twin")
    return ("h(n) = the least of", *(f"  {way}" for way in ways), *notes)


def _bonuses_among(run: MazeRun, leg: Leg) -> set[int]:
    """The targets whose value h counts. Only the greedy plan has any, once no waypoint is left."""
    items = leg.targets & leg.items_left
    return set(items) if run.plan == "greedy" and items.isdisjoint(run.task.waypoints) else set()


def _terms(run: MazeRun, leg: Leg, cell: int) -> list[Term]:
    estimate, graph, bonuses = leg.estimates[0], run.graph, _bonuses_among(run, leg)
    chained = run.maze.settings.teleport_heuristic == "chain"
    terms = []
    for (target, rest), m in zip(estimate.targets.items(), estimate.distances(cell, estimate.targets), strict=True):
        if target in bonuses:
            value = run.task.bonuses[target]
            terms.append(_term(f"b {graph.name(target)}", m, value, rest - value))
        else:
            kind = "target" if run.plan == "optimal" else "w" if target in leg.items_left else "end"
            terms.append(_term(f"{kind} {graph.name(target)}", m))
    for (pad, rest), m in zip(estimate.pads.items(), estimate.distances(cell, estimate.pads), strict=True):
        parts = (graph.jump_cost, rest - graph.jump_cost) if chained else (rest,)
        terms.append(_term(f"t {graph.name(pad)}", m, *parts))
    return terms


def _term(name: str, *parts: float) -> Term:
    written = " + ".join(map(number, parts)).replace("+ -", "− ")
    total = number(sum(parts)).replace("-", "−")
    return Term(name, f"{written} = {total}" if len(parts) > 1 else total, sum(parts))


def _of_states(run: MazeRun, subject: str, heading: str) -> Formula | None:
    name, task = run.maze.settings.item_heuristic, run.task
    if name == "zero":
        return None
    if name == "simple":
        m = "M'" if run.graph.jumps and run.maze.settings.teleport_heuristic != "ignore" else "M"
        ways = ("h = the largest of", f"  {m}(n, end)", f"  {m}(n, w) + {m}(w, end)", "w: a waypoint left")
        lines: tuple[str, ...] = ways if task.waypoints else (f"h = {m}(n, end)",)
        return Formula(heading, (*lines, *["M': M with jumps"] * (m != "M")))
    walk = (
        "the nearest waypoint",
        "  + a spanning tree of those left",
        *["  + their least way to an end"] * bool(run.maze.ends),
    )
    cut_off = (
        "Sort the bonuses by detour.",
        "h = the least, for any cut-off, of",
        f"  the way through the last taken{',' * bool(task.waypoints)}",
        *["    or the waypoints' if longer"] * bool(task.waypoints),
        "  + the worth of the rest",
    )
    lines = cut_off if task.bonuses else (f"h = {walk[0]}", *walk[1:])
    return Formula(f"{subject} · by true distances", lines)
