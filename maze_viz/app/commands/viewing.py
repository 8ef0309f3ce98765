"""Zoom, pan, overlays, themes and motion."""

from maze_viz.app.commands.searching import next_in
from maze_viz.app.parts import Parts
from maze_viz.draw.scene import OVERLAYS
from maze_viz.draw.theme import themes
from maze_viz.draw.view import View
from maze_viz.errors import MazeError


def fit(parts: Parts) -> None:
    parts.pointer.view = View()


def zoom(parts: Parts, factor: float) -> None:
    if projections := parts.view.layout.projections:
        parts.pointer.view = projections[0].zoomed(parts.pointer.view, factor, projections[0].rect.center)


def pan(parts: Parts, dx: int, dy: int) -> None:
    if projections := parts.view.layout.projections:
        step = projections[0].rect.height / 6
        parts.pointer.view = projections[0].panned(parts.pointer.view, (-dx * step, -dy * step))


def set_overlay(parts: Parts, name: str) -> None:
    parts.view.overlay = name


def next_overlay(parts: Parts) -> None:
    set_overlay(parts, next_in(OVERLAYS, parts.view.overlay))


def toggle_inspector(parts: Parts) -> None:
    if parts.workspace.panes > 2:
        raise MazeError("the inspector has no room for a race of more than two")
    parts.view.inspector_chosen = not parts.view.inspector_open


def toggle_row_column(parts: Parts) -> None:
    parts.view.row_column = not parts.view.row_column


def set_theme(parts: Parts, name: str) -> None:
    parts.preferences.theme = name
    parts.preferences.save(parts.home)


def next_theme(parts: Parts) -> None:
    set_theme(parts, next_in(list(themes()), parts.preferences.theme))


def toggle_motion(parts: Parts) -> None:
    parts.preferences.motion = parts.workspace.player.has_motion = not parts.preferences.motion
    parts.preferences.save(parts.home)
    parts.notices.post(f"Motion is {'on' if parts.preferences.motion else 'off'}")


def toggle_tree(parts: Parts) -> None:
    parts.view.tree = not parts.view.tree
