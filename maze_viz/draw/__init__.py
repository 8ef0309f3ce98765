"""Drawing a scene on a surface. The window and every export use this one renderer."""

import pygame

from maze_viz.errors import MazeError

if not getattr(pygame, "IS_CE", False):  # Both install as `pygame`, and the last one wins without a word.
    raise MazeError(
        "classic pygame is installed in place of pygame-ce; "
        "run: pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
    )
