"""Opening the window and running its loop."""

import gc
import logging
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

import pygame

from maze_viz.app.application import LOG_NAME, App, log
from maze_viz.app.dialogs.recover import offer_recovery
from maze_viz.app.document import Document
from maze_viz.app.filing import first_document, own_path
from maze_viz.app.player import FRAME_RATE
from maze_viz.app.preferences import Preferences, home_folder
from maze_viz.errors import MazeError
from maze_viz.maze import Maze
from maze_viz.render.pieces import shape
from maze_viz.render.theme import find_theme

SMALLEST = 1024, 600
_DESKTOP_MARGIN = 60  # For the title bar and the task bar.
_LEAST_REST = 0.003  # Seconds a frame that are left to the jobs, however slow the frame.
_NO_DISPLAY = "there is no display for the window; use a desktop, or a command such as solve or record (see --help)"


def open_window(maze: Maze | None, configure: Callable[[Maze], Maze], plugin: Path | None) -> None:
    """`configure` applies the command line's options to whichever maze opens."""
    with launched(maze, configure) as app:
        if plugin:
            app.plugins.load(plugin)
        gc.freeze()  # The modules are here to stay, and the collector's pauses need not cover them.
        last = time.monotonic() - 1 / FRAME_RATE
        while app.running:
            began = time.monotonic()
            app.frame(min(0.1, began - last))
            last = began
            time.sleep(max(_LEAST_REST if app.jobs.running else 0, began + 1 / FRAME_RATE - time.monotonic()))


@contextmanager
def launched(maze: Maze | None = None, configure: Callable[[Maze], Maze] = lambda maze: maze) -> Iterator[App]:
    home = home_folder()
    preferences, warning = Preferences.load(home)
    document = Document(maze, own_path(maze)) if maze else first_document(home, preferences.last_file)
    document = Document(configure(document.maze), document.path)
    app = App(_new_window(preferences), document, preferences, home)
    with _logging_to(home / LOG_NAME):
        try:
            if warning:
                app.notices.post(warning, "caution")
            app.notices.warn(document.maze.warnings)
            with app.guarded():
                offer_recovery(app)
            yield app
        finally:
            try:
                app.close()
            except MazeError as error:
                print(f"warning: {error}", file=sys.stderr)
            app.window.destroy()


def _new_window(preferences: Preferences) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        # With no display, SDL falls back on a driver that shows nothing.
        if pygame.display.get_driver() in ("dummy", "offscreen") and "SDL_VIDEODRIVER" not in os.environ:
            raise MazeError(_NO_DISPLAY)
        desktop = pygame.display.get_desktop_sizes()[0]
        least = min(SMALLEST[0], desktop[0]), min(SMALLEST[1], desktop[1])
        width = max(least[0], min(preferences.width, desktop[0]))
        height = max(least[1], min(preferences.height, desktop[1] - _DESKTOP_MARGIN))
        window = pygame.Window("Maze Viz", (width, height), resizable=True, allow_high_dpi=True)
        window.minimum_size = least
        window.set_icon(shape("start", 64, find_theme("dark")))
        window.get_surface()
    except pygame.error as error:
        raise MazeError(f"{_NO_DISPLAY}: {error}") from error
    return window


@contextmanager
def _logging_to(path: Path) -> Iterator[None]:
    handler: logging.Handler = logging.StreamHandler()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=2**20, backupCount=1, encoding="utf-8", errors="replace")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        handler.close()
