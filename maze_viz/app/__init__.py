"""The window: event loop, state machine, actions, tools and sidebar."""

import maze_viz.render  # noqa: F401 (it checks for pygame-ce, and silences the greeting before pygame loads)
