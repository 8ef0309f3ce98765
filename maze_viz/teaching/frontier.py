"""The frontier at a step, in the order in which its cells would be expanded."""

from dataclasses import dataclass

import numpy as np

from maze_viz.algorithms import Frontier
from maze_viz.maze import Cell
from maze_viz.maze.moves import TOLERANCE
from maze_viz.runs.run import Run
from maze_viz.teaching.table import Row, Table
from maze_viz.text import number
from maze_viz.timeline.playhead import Ints, Playhead


@dataclass(frozen=True)
class Entry:
    cell: Cell
    g: float
    h: float
    f: float


def row_of(run: Run, entry: int) -> Entry:
    timeline = run.timeline
    g, h = float(timeline.g.data[entry]), float(timeline.h.data[entry])
    g_weight, h_weight = run.weights
    return Entry(run.graph.cell(timeline.cell.data[entry] % run.graph.size), g, h, g_weight * g + h_weight * h)


def one_side(run: Run, entries: Ints, backward: bool) -> Ints:
    """Of a bidirectional search's entries, those of one half."""
    if not run.algorithm.two_sided:
        return entries
    return entries.compress((run.timeline.cell.data.take(entries) >= run.graph.size) == backward)


def ranked(run: Run, entries: Ints, most: int) -> list[int]:
    """The first few of some entries, which come oldest first, in the order of leaving."""
    kind = run.algorithm.frontier
    if kind is not Frontier.PRIORITY:
        return list(map(int, (entries[::-1] if kind is Frontier.STACK else entries)[:most]))
    g_weight, h_weight = run.weights
    h = run.timeline.h.data.take(entries) * run.algorithm.uses_h
    f = g_weight * run.timeline.g.data.take(entries) + h_weight * h
    if len(entries) > most:
        near_top = f <= np.partition(f, most)[most] + TOLERANCE
        entries, f, h = entries[near_top], f[near_top], h[near_top]
    return list(map(int, entries[np.lexsort((entries, _levels(h), _levels(f)))[:most]]))


def frontier_view(playhead: Playhead, most: int) -> Table:
    run, stretch, following = playhead.run, playhead.stretch, playhead.following
    heading, entries, backward = run.algorithm.frontier.value, playhead.frontier, False
    if stretch and following:  # What is left of this frontier will never be expanded.
        entries = np.array(following.roots)
        heading = "next round" if following.leg == stretch.leg else "next leg"
    elif stretch and run.algorithm.two_sided:
        backward = (playhead.position - stretch.first_step) % 2 == 1
        heading = f"{'backward' if backward else 'forward'} {heading.split()[-1]}"
    entries = one_side(run, entries, backward)
    rows = [row_of(run, entry) for entry in ranked(run, entries, most)]
    has_next = playhead.position < run.timeline.length
    if has_next and run.algorithm.frontier is Frontier.UNKNOWN:
        rows = _with_recorded_next(playhead, rows)[:most]
    columns = "ghf" if run.algorithm.uses_g and run.algorithm.uses_h else "gh" if run.algorithm.uses_h else "g"
    shown = [Row(str(row.cell), tuple(number(getattr(row, column)) for column in columns), row.cell) for row in rows]
    return Table(f"Frontier · {heading}", ("cell", *columns), shown, len(entries), "next" * (has_next and bool(rows)))


def _with_recorded_next(playhead: Playhead, rows: list[Entry]) -> list[Entry]:
    """A student's frontier is their own affair, but the recording shows what they take next."""
    cell = int(playhead.timeline.expanded.data[playhead.position])
    entry = -1 if playhead.following else int(playhead.entry[cell])
    first = row_of(playhead.run, entry) if entry >= 0 else Entry(playhead.run.graph.cell(cell), 0, 0, 0)
    return [first, *(row for row in rows if row.cell != first.cell)]


def _levels(values: Ints) -> Ints:
    """Ranks in which values within the tolerance are equal."""
    distinct, index = np.unique(values, return_inverse=True)
    return np.cumsum(np.diff(distinct, prepend=-np.inf) > TOLERANCE)[index]
