"""The window: its loop, actions, dialogs and tools. A contract in pyproject.toml lists its layers."""

import maze_viz.draw  # noqa: F401 (it checks for pygame-ce)
