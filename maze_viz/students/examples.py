"""A failing problem as a few lines of Python that a student can paste under their own code."""

from maze_viz.core.timeline.notes import wait_for
from maze_viz.errors import never_cancel
from maze_viz.students.plugin import Plugin
from maze_viz.students.trial import Trial

_MOST_STATES = 300


def example_of(plugin: Plugin, trial: Trial) -> str:
    """Nothing, if it would be too long or the problem cannot be written so."""
    function = plugin.function
    if function is None or function.takes_items or plugin.setup.adapter or trial.size > _MOST_STATES:
        return ""
    reply = wait_for(plugin.call(trial.request | {"task": "example"}, []), never_cancel)
    return str(reply.get("example", ""))
