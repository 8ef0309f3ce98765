"""Playing, and jumping to a step."""

from functools import partial

from maze_viz.app.dialogs.cells import go_to_cell_form, go_to_step_form
from maze_viz.app.forms.menus import Entry, Menu
from maze_viz.app.parts import Parts
from maze_viz.app.player import SPEEDS
from maze_viz.core.world import Place
from maze_viz.errors import MazeError


def play(parts: Parts) -> None:
    workspace = parts.workspace
    if workspace.generation and workspace.player.at_end:
        workspace.leave_generation()
    if workspace.player.animation.playable:
        workspace.player.toggle()


def step_by_phase(parts: Parts, phases: int) -> None:
    parts.workspace.player.step_by_phase(phases)


def choose_speed(parts: Parts) -> None:
    player = parts.workspace.player
    entries = [Entry(name, partial(setattr, player, "speed", name)) for name in SPEEDS]
    parts.show_dialog(Menu("Steps played", entries, player.speed))


def go_to_step(parts: Parts) -> None:
    player = parts.workspace.player
    parts.show_dialog(go_to_step_form(player.animation.length, player.seek))


def go_to_cell(parts: Parts) -> None:
    def go(text: str) -> None:
        jump_to_expansion(parts, 0, parts.pointer.place_named(text, row_column=parts.view.row_column))

    parts.show_dialog(go_to_cell_form(go, parts.workspace.world.noun, row_column=parts.view.row_column))


def jump_to_expansion(parts: Parts, pane: int, place: Place) -> None:
    search, player = parts.workspace.search, parts.workspace.player
    if search is None or pane >= len(search.boards):
        raise MazeError("there is no search on the stage")
    playhead = search.boards[pane].playhead
    playhead.seek(player.position)
    position = search.boards[pane].step_that_expanded(place)
    if position is None:
        raise MazeError(f"{place} is never expanded" if search.finished else f"{place} has not been expanded")
    player.seek(position)
