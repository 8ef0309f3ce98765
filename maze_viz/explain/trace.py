"""A search as the table that a student writes by hand: a row for each step."""

from typing import NamedTuple

from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.core.timeline.search import RecordedFact, RecordedRound
from maze_viz.errors import MazeError
from maze_viz.explain.frontier import deciding_numbers, values_of
from maze_viz.explain.gauges import gauge
from maze_viz.explain.local import draw_of
from maze_viz.text import number, sign_of_sum

MOST_STEPS = 1000
HEADINGS = ("Step", "Taken", "Added", "Dropped", "Skipped", "Frontier", "Expanded")


class Trace(NamedTuple):
    rows: list[tuple[list[str], ...]]  # Under each of `HEADINGS`, a list of entries.
    key: str  # What the numbers beside a name are.

    def table(self, *, whole: bool = False, tie: str = " ") -> list[list[str]]:
        """The headings, and then the rows. Unless it is `whole`, columns that are empty throughout are left out.

        `tie` replaces the spaces inside an entry.
        """
        columns = [index for index in range(len(HEADINGS)) if whole or any(row[index] for row in self.rows)]
        return [
            [HEADINGS[index] for index in columns],
            *(
                [
                    ", ".join(each.replace(" ", tie).replace(f"]{tie}(", "] (") for each in row[index])
                    for index in columns
                ]
                for row in self.rows
            ),
        ]


def trace_of(run: Run, positions: range | None = None) -> Trace:
    """Row 0 has the start in the frontier. Each other row shows the frontier after its step."""
    timeline = run.timeline
    if not run.algorithm.has_frontier:
        raise MazeError(f"{run.algorithm.label} has no frontier, so it has no trace table")
    timeline.pull(MOST_STEPS if positions is None else positions[-1])
    positions = range(timeline.length + 1) if positions is None else positions
    if len(positions) > MOST_STEPS + 1:
        raise MazeError(f"a table has at most {MOST_STEPS:,} steps; use a smaller problem, or record it with --steps")
    playhead = run.playhead()
    rows: list[tuple[list[str], ...]] = []
    for position in positions:
        playhead.seek(position)
        if playhead.round is None:
            break
        if not position or (position == playhead.round.first_step + 1 > 1):
            rows.append(_opening_row(run, playhead, playhead.round))
        if position:
            rows.append(_row(run, playhead))
    return Trace(rows, _key(run))


def entry(run: Run, playhead: Playhead, node: int) -> str:
    """Such as 'A [3]', or for A* 'A [7=3+4]'."""
    timeline, columns = run.timeline, deciding_numbers(run)
    values = values_of(run, playhead, node, columns)
    numbers = "; ".join(values)
    if columns == ("g", "h", "f"):
        g, h, f = values
        weight = run.rules.weight if run.algorithm.weighted else 1
        sign = sign_of_sum(timeline.g.data.item(node), timeline.h.data.item(node), weight)
        numbers = f"{f}{sign}{g}+{_weight(run)}{h}"
    return f"{run.states.name(timeline.state.data[node])} [{numbers}]"


def _weight(run: Run) -> str:
    return f"{number(run.rules.weight)}×" * run.algorithm.weighted


def _key(run: Run) -> str:
    columns = deciding_numbers(run)
    numbers = f"f=g+{_weight(run)}h" if columns == ("g", "h", "f") else "; ".join(columns)
    has_order = run.timeline.rounds and run.timeline.rounds[0].frontier
    order = "in the order in which it would be taken" if has_order else "oldest first"
    key = f"A node is written as its name and [{numbers}]. The frontier is shown after each step, {order}."
    return f"{key} {run.h_note}." if run.h_note else key


def _opening_row(run: Run, playhead: Playhead, own_round: RecordedRound) -> tuple[list[str], ...]:
    roots = [entry(run, playhead, fact.node) for fact in run.timeline.facts(own_round.opening) if fact.node >= 0]
    again = "new round" if own_round.bound is not None else f"leg {own_round.leg + 1}" if run.has_legs else "restart"
    step = again if own_round.first_step else "0"
    bound = [] if own_round.bound is None else [f"bound {number(own_round.bound)}"]
    return [step, *bound], [], roots, [], [], roots, []


def _row(run: Run, playhead: Playhead) -> tuple[list[str], ...]:
    taken, added, dropped, skipped = (list[str]() for _ in range(4))
    for fact in playhead.facts:
        text = run.states.name(fact.state) if fact.node < 0 else entry(run, playhead, fact.node)
        match fact:
            case RecordedFact("expanded"):
                taken.append(text)
            case RecordedFact("found", "generated"):
                added.append(f"{text} (goal)")
            case RecordedFact("found", reason):
                taken.append(f"{text} ({reason if reason.startswith('best') else 'goal'})")
            case RecordedFact("added", "drawn") if draw := draw_of(run, playhead):
                added.append("{} (chance {}; random number {})".format(text, *draw.odds))
            case RecordedFact("pruned", reason):
                (dropped if reason == "outside the beam" else skipped).append(f"{text} (pruned)")
            case RecordedFact("forgotten", "over the limit"):
                dropped.append(f"{text} (forgotten)")
            case RecordedFact("revalued", "backed up"):
                added.append(f"{text} (backed up)")
            case RecordedFact("added" | "reopened" as event):
                added.append(text + " (reopened)" * (event == "reopened"))
            case RecordedFact("dropped" | "replaced" as event):
                dropped.append(text + " (replaced)" * (event == "replaced"))
            case RecordedFact("skipped" | "cut off" as event, reason):
                (dropped if reason == "over the bound" else skipped).append(text + " (cut off)" * (event == "cut off"))
    frontier = []
    for side in range(len(playhead.status)):
        nodes = playhead.on_side(playhead.waiting, side)
        in_order = playhead.ranking.first(nodes, len(nodes)) if playhead.ranking else nodes.tolist()
        frontier += [entry(run, playhead, node) + " (backward)" * side for node in in_order]
    assert playhead.round is not None
    states = run.timeline.order(playhead.position, playhead.round.first_step)
    expanded = [run.states.name(state) for state in dict.fromkeys(states.tolist())]
    governing = [" ".join(own)] if (own := gauge(run, playhead)) else []
    return [str(playhead.position), *governing], taken, added, dropped, skipped, frontier, expanded
