"""What the legend says under a search's board, and which overlays an algorithm has."""

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.draw import theme as cells
from maze_viz.draw.scene import LegendEntry
from maze_viz.text import number

# The rules for repeats under which a cell that was expanded may often have another node waiting.
WAITS_AGAIN = ("tree", "path", "closed", "closed-reopen", "reached")


def has_overlay(run: Run, overlay: str) -> bool:
    algorithm = run.algorithm
    if not algorithm.has_frontier:
        return overlay == "order" and run.algorithm.family is Family.WALKER
    h = algorithm.reads_h(run.rules) and run.algorithm.family is not Family.STUDENT
    needs = {
        "h": h,
        "f": (algorithm.uses_h and not algorithm.is_local) or algorithm.takes == "g",
        "overestimates": run.can_audit,
    }
    needs["contours"] = algorithm.takes in ("g", "f", "shallowest") and not algorithm.forgets
    return needs.get(overlay, True)


def contour_value(run: Run) -> str:
    return "f" if run.algorithm.takes == "f" else "g"


def overlay_label(run: Run, overlay: str) -> str:
    if overlay == "none":
        return ""
    algorithm = run.algorithm
    if not has_overlay(run, overlay):
        if overlay != "overestimates":
            return f"{algorithm.label} has no {overlay}"
        return "this h is not audited" if algorithm.uses_h else "no heuristic to audit"
    g_and_h = f"g + {number(run.rules.weight)}·h" if algorithm.weighted else "g + h"
    labels = {
        "g": "g = cost in this leg" if run.has_legs else f"g = {'moves' if run.task.bonuses else 'cost'} so far",
        "order": "order of first reading" if algorithm.shows_reads() else "order of the latest expansion",
        "h": "h = estimate of the rest",
        "f": f"f = {algorithm.takes if algorithm.takes in ('g', 'h') else g_and_h}"
        + ", or as backed up" * algorithm.keeps_values,
        "parents": "dark lines: to each parent",
        "contours": f"lines of equal {contour_value(run)}",
    }
    return labels.get(overlay, "")


def legend_entries(run: Run, overlay: str, *, at_end: bool) -> list[LegendEntry]:
    """The route needs no key. `at_end` hides those of what is no longer on the board."""
    if not run.has_legs:
        return _search_entries(run, overlay)
    earlier = [] if run.algorithm.family is Family.GENETIC else [LegendEntry("Earlier legs", cells.EARLIER)]
    legs = [key._replace(shown=not at_end) for key in (*earlier, LegendEntry("Target", "target", "ring"))]
    return [*_search_entries(run, overlay), *legs]


def _search_entries(run: Run, overlay: str) -> list[LegendEntry]:
    if run.algorithm.family is Family.GENETIC:
        return [LegendEntry("Population", "tree", "line"), LegendEntry("Best route", "route", "line")]
    if run.algorithm.family is Family.WALKER:
        marks = [LegendEntry("Mark: one a pass", "ink", "line")] if run.algorithm.marks_passages else []
        return [LegendEntry("Walker", "ink", "walker"), *marks, LegendEntry("Visited", cells.SHADE, "ramp")]
    if run.algorithm.is_local:
        keys = [LegendEntry("Here", cells.CURRENT), LegendEntry("Child", cells.FRONTIER)]
        return [*keys, LegendEntry("Visited", cells.SHADE, "ramp")]
    if run.algorithm.shows_reads():
        keys = [LegendEntry("Reading", cells.CURRENT), LegendEntry("Not read yet", cells.FRONTIER)]
        return [*keys, LegendEntry("Read", cells.SHADE, "ramp")]
    keys = [LegendEntry("Expanding", cells.CURRENT), LegendEntry("Frontier", cells.FRONTIER)]
    if run.algorithm.prunes:
        keys.append(LegendEntry("Pruned", cells.CUT_OFF))
    if run.rules.repeats in WAITS_AGAIN:
        keys.append(LegendEntry("Waiting again", cells.FRONTIER_AGAIN))
    if run.algorithm.family is Family.DEEPENING or run.rules.depth_limit is not None:
        keys.append(LegendEntry("Cut off", cells.CUT_OFF))
    if run.algorithm.family is Family.JUMP_POINT:
        keys += [LegendEntry("Scan", "tree", "line"), LegendEntry("Jump", "ink", "arrow")]
    if run.algorithm.family is Family.BIDIRECTIONAL:
        keys.append(LegendEntry("Backward frontier", cells.FRONTIER_BACK))
    if overlay == "overestimates" and has_overlay(run, overlay):
        keys += [LegendEntry("h overestimates", "overestimate"), LegendEntry("Inconsistent move", "bad_move", "arrow")]
    return [*keys, LegendEntry("Expanded", cells.SHADE, "ramp")]
