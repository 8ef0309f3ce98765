"""What Esc and the Cancel buttons do."""

from maze_viz.app.commands import presenting
from maze_viz.app.jobs import Wait
from maze_viz.app.parts import Parts


def cancel(parts: Parts, wait: Wait) -> None:
    wait.cancel()
    wait.on_cancel()
    parts.notices.post(f"Cancelled: {wait.label[0].lower()}{wait.label[1:]}", "caution")


def back_out(parts: Parts) -> None:
    """Each press of Esc ends one thing that is under way."""
    if parts.pointer.prompt:
        parts.pointer.give_up()
    elif parts.waits:
        cancel(parts, parts.waits[-1])
    elif parts.workspace.generating:
        parts.workspace.leave_generation()
    elif parts.view.presenting:
        presenting.toggle(parts)
    else:
        parts.notices.dismiss()
