"""A run's trace table as a file."""

from dataclasses import replace
from pathlib import Path

from maze_viz.animations.animation import Animation
from maze_viz.animations.row_column import as_row_column, scene_for
from maze_viz.animations.search import SearchAnimation
from maze_viz.core.run import Run
from maze_viz.errors import MazeError
from maze_viz.explain.markup import TABLE_WRITERS
from maze_viz.explain.trace import trace_of
from maze_viz.export.source import FrameSource, title_of
from maze_viz.files import write_whole


def write(style: str, source: FrameSource, path: Path) -> None:
    run, scene = (
        only_run(source.animation, "a table"),
        scene_for(source.animation, 0, replace(source.display, slide=False)),
    )
    source.progress(0)
    trace = trace_of(run, range(source.positions[0], min(source.positions[-1], run.timeline.length) + 1))
    source.progress(1)
    if source.options.row_column and source.animation.names_cells:
        trace = trace._replace(rows=[tuple(list(map(as_row_column, cell)) for cell in row) for row in trace.rows])
    # Without its mark, Excel takes UTF-8 for an older encoding.
    text = TABLE_WRITERS[style](trace, title_of(scene))
    write_whole(path, text.encode("utf-8-sig" if style == "csv" and not text.isascii() else "utf-8"))
    source.frames_written = len(trace.rows)


def only_run(animation: Animation, what: str) -> Run:
    if not isinstance(animation, SearchAnimation) or len(animation.runs) > 1:
        raise MazeError(f"{what} is of one search, not of a race or a generator")
    return animation.runs[0]
