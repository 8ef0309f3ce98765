"""Spelling cells as (row, column). Everything else writes (x, y), and this one pass rewrites the finished text."""

import copy
import re
from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from maze_viz.animations.animation import Animation
from maze_viz.animations.search import SearchAnimation
from maze_viz.draw.board import Board
from maze_viz.draw.scene import Display, Scene, TreeView
from maze_viz.explain.table import Table
from maze_viz.text import joined

# A pair is no cell if it is quoted from what the user wrote, or is part of a file's or a folder's name.
_QUOTED = r"(?<!\w)'[^']*'(?!\w)"
_CELL = r"\((?P<x>-?\d+), (?P<y>-?\d+)\)(?![\w-]*(?:\.\w|[/\\]))"
_QUOTED_OR_CELL = re.compile(f"{_QUOTED}|{_CELL}")


def scene_for(animation: Animation, position: int, display: Display) -> Scene:
    """The animation's scene, with its cells spelled as the display asks."""
    scene = animation.scene(position, display)
    if not (display.row_column and animation.names_cells):
        return scene
    spelled: Scene = _walk(replace(scene, layers=None), _plugins_words(animation))
    # Titles name no cells, but they and the note hold the user's own words.
    return replace(
        spelled,
        layers=scene.layers,
        title=scene.title,
        subtitle=joined("Cells as (row, column)", scene.subtitle),
        long_captions=scene.long_captions,
        note=scene.note,
        caption=scene.caption if scene.caption == scene.note else spelled.caption,
    )


def as_row_column(text: str, kept: Sequence[str] = ()) -> str:
    """Any of `kept` that is in the text stays as it is."""
    for words in kept:
        if words in text:
            return words.join(as_row_column(piece, kept) for piece in text.split(words))
    swapped = _QUOTED_OR_CELL.sub(lambda found: f"({found['y']}, {found['x']})" if found["x"] else found[0], text)
    return swapped.replace("by x, then y", "by column, then row")


def _plugins_words(animation: Animation) -> list[str]:
    """A plug-in's errors are about its code, which works in (x, y)."""
    runs = animation.runs if isinstance(animation, SearchAnimation) else ()
    outcomes = (run.timeline.outcome for run in runs if run.method.plugin)
    return [outcome.reason for outcome in outcomes if outcome and outcome.reason]


def _walk(value: Any, kept: Sequence[str]) -> Any:
    """A copy with every string rewritten, however deep, so that a new field needs no code here."""
    if type(value) is str:
        return as_row_column(value, kept)
    if type(value) in (list, tuple):
        return type(value)(_walk(each, kept) for each in value)
    if isinstance(value, tuple):  # A named one.
        return type(value)(*(_walk(each, kept) for each in value))
    if isinstance(value, dict):
        return {key: _walk(each, kept) for key, each in value.items()}
    if isinstance(value, TreeView):  # Its nodes are named only when they are drawn.
        return replace(value, spell=as_row_column)
    if not is_dataclass(value) or isinstance(value, Board | type):  # A board has no text, and holds the maze.
        return value
    walked = copy.copy(value)
    for field in fields(value):
        object.__setattr__(walked, field.name, _walk(getattr(value, field.name), kept))
    return _headed(walked) if isinstance(walked, Table) else walked


def _headed(table: Table) -> Table:
    first, *others = table.columns
    return replace(table, columns=("(row, column)" if first == "cell" else f"{first} (row, col)", *others))
