"""A generator's stack, frontier, walk or sets at a step, as the inspector's table."""

import numpy as np

from maze_viz.explain.table import MOST_ROWS, Row, Table
from maze_viz.worlds.maze.carving.script_form import WorkingSet, worded_for
from maze_viz.worlds.maze.carving.scripts import script_at
from maze_viz.worlds.maze.carving.timeline import CarvingPlayhead


def working_set(playhead: CarvingPlayhead) -> Table | None:
    builder, form = playhead.timeline.builder, script_at(playhead).working_set
    if form is None:
        return None
    rooms = _highest_labelled(playhead)
    cells = map(builder.cell, rooms)
    rows = [Row(str(cell), values, cell) for cell, values in zip(cells, _values(playhead, form, rooms), strict=True)]
    columns = tuple(worded_for(builder, column) for column in form.columns)
    return Table(worded_for(builder, form.heading), columns, rows, playhead.held, form.first_row_label if rows else "")


def _highest_labelled(playhead: CarvingPlayhead) -> list[int]:
    """The first few rooms of the working set. Equal labels come in reading order."""
    labels = playhead.labels
    # They can only be in the rows with the highest labels, and sorting just those is far quicker on a large maze.
    ys = np.sort(np.argsort(-labels.max(axis=1), kind="stable")[:MOST_ROWS])
    which, xs = np.nonzero(labels[ys] > 0)
    rooms = ys[which] * labels.shape[1] + xs
    return [int(room) for room in rooms[np.argsort(-labels.take(rooms), kind="stable")[:MOST_ROWS]]]


def _values(playhead: CarvingPlayhead, form: WorkingSet, rooms: list[int]) -> list[tuple[str, ...]]:
    labels = playhead.labels
    if not form.rectangles:
        return [(f"{labels.flat[room]:,}",) if len(form.columns) > 1 else () for room in rooms]
    # The bottom right corner has the label of the top left, negated.
    far_corners = {-labels.flat[room]: int(room) for room in np.flatnonzero(labels < 0)}
    spans = (divmod(far_corners[labels.flat[room]] - room, labels.shape[1]) for room in rooms)
    return [(f"{across + 1:,}", f"{down + 1:,}") for down, across in spans]
