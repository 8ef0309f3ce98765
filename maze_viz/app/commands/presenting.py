"""Present: the whole screen as a slide, for talking to a room with a clicker. Nothing edits until that is asked for."""

import math

from maze_viz.app.commands import lessons
from maze_viz.app.parts import Parts
from maze_viz.core.world import Place

STEPS_OF_AN_ENDLESS_RUN, _ENDLESS = 20, 5000
BLANKING_KEYS = ("B", ".")  # As in PowerPoint. Clickers send one or the other.


def toggle(parts: Parts) -> None:
    view = parts.view
    view.presenting, view.may_edit_while_presenting, view.is_blank = not view.presenting, False, False
    parts.pointer.give_up()
    if view.presenting:
        parts.preferences.width, parts.preferences.height = parts.window.size
        parts.window.set_fullscreen(desktop=True)
    else:
        parts.window.set_windowed()


def toggle_editing(parts: Parts) -> None:
    view = parts.view
    view.may_edit_while_presenting = view.presenting and not view.may_edit_while_presenting
    parts.notices.post("Nothing edits now" if view.is_locked else "The mouse and the keys edit now")


def step(parts: Parts, steps: int) -> None:
    """Past either end of a lesson, it goes on to the next one or back to the last."""
    player = parts.workspace.player
    is_past = player.position == 0 if steps < 0 else player.at_end and not (player.is_closing or player.is_partway)
    if steps > 0 and _has_shown_enough(parts) and not parts.key_is_held and lessons.open_neighbour(parts, 1):
        return
    if not (parts.view.presenting and is_past) or parts.key_is_held:
        player.step(steps)
    elif steps > 0:
        lessons.open_neighbour(parts, 1)
    else:
        lessons.open_neighbour(parts, -1, lambda: player.seek(math.inf))


def _has_shown_enough(parts: Parts) -> bool:
    """A tree search that goes round in circles has no end that a clicker could reach."""
    search = parts.workspace.search
    if not (parts.view.presenting and search and parts.workspace.player.position >= STEPS_OF_AN_ENDLESS_RUN):
        return False
    run = search.runs[0]
    if run.rules.repeats != "tree" or run.algorithm.is_local:
        return False
    run.timeline.pull(_ENDLESS)
    return run.timeline.length >= _ENDLESS


def go_to(parts: Parts, pane: int, place: Place, node: int | None = None) -> None:
    """A click on a state, or on one of its nodes in the tree. One that is never expanded does nothing."""
    search = parts.workspace.search
    if search and pane < len(search.boards):
        board = search.boards[pane]
        position = board.step_that_expanded(place) if node is None else board.step_that_took(node)
        if position is not None:
            parts.workspace.player.seek(position)
