"""Students' code, run in a child process with time and output limits. This is not a sandbox."""

from maze_viz.students.plugin import Plugin
from maze_viz.students.process import PluginFailure

__all__ = ["Plugin", "PluginFailure"]
