"""Opening the window and running its loop."""

import gc
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame

from maze_viz.api.options import as_world, configured, setup_from
from maze_viz.app.application import App
from maze_viz.app.commands.files import open_read
from maze_viz.app.commands.lessons import open_folder
from maze_viz.app.commands.recovering import offer_recovery
from maze_viz.app.document import Document
from maze_viz.app.parts import Parts
from maze_viz.app.player import FRAME_RATE
from maze_viz.app.storage.error_log import logging_to
from maze_viz.app.storage.last_world import load_last_world
from maze_viz.app.storage.preferences import Preferences
from maze_viz.core.world import World
from maze_viz.draw.shapes import shape
from maze_viz.draw.theme import find_theme
from maze_viz.errors import MazeError
from maze_viz.files import home_folder
from maze_viz.formats.asking import Draft, Opened, Question
from maze_viz.students.setup import Setup
from maze_viz.worlds.maze.compiled.loader import loader

SMALLEST = 1024, 600
_DESKTOP_MARGIN = 60  # For the title bar and the task bar.
_MIN_SLEEP = 0.003  # Seconds that the jobs get after each frame, however slow it was.
_LONGEST_WAIT = 0.25
_NO_DISPLAY = "there is no display for the window; use a desktop, or a command such as solve or record (see --help)"


def open_window(
    world: Opened | None,
    configure: Callable[[World], World],
    plugin: Path | None,
    lessons: Path | None = None,
    setup: Setup | None = None,
) -> None:
    """`configure` applies the command line's options to the world that opens first. `lessons` is a folder."""
    with launched() if isinstance(world, Draft | Question) else launched(world, configure) as app:
        if isinstance(world, Draft | Question):
            open_read(app.parts, world, configure)
        app.parts.plugins.setup = setup or Setup()
        if plugin:
            app.parts.plugins.load(plugin)
        if lessons:
            with app.parts.guarded():
                open_folder(app.parts, lessons)
        gc.freeze()  # What is loaded so far is never freed, and skipping it shortens the collector's pauses.
        gc.enable()
        last = time.monotonic() - 1 / FRAME_RATE
        while app.running:
            began = time.monotonic()
            app.frame(min(0.1, began - last))
            last = began
            time.sleep(max(_MIN_SLEEP if app.parts.jobs.running else 0, began + 1 / FRAME_RATE - time.monotonic()))
            if app.is_idle and app.running:
                _wait_for_an_event()
                last = time.monotonic() - 1 / FRAME_RATE


def show(maze: Any, *, algorithm: str | None = None, **options: Any) -> None:
    """Open the window on a maze, a graph, a puzzle or your own problem. It returns when the window is closed."""
    setup = setup_from(*map(options.get, ("function", "imports", "cells")))
    plugin = Path(options["plugin"]) if options.get("plugin") else None
    open_window(configured(as_world(maze), algorithm, options), lambda world: world, plugin, setup=setup)


def _wait_for_an_event() -> None:
    """Not for long, since files are watched too. pygame's own `wait` looks every millisecond, which costs more."""
    deadline = time.monotonic() + _LONGEST_WAIT
    while time.monotonic() < deadline and not pygame.event.peek():
        time.sleep(1 / FRAME_RATE)


@contextmanager
def launched(world: World | None = None, configure: Callable[[World], World] = lambda world: world) -> Iterator[App]:
    home = home_folder()
    preferences, warning = Preferences.load(home)
    document = Document.opened(world) if world else load_last_world(home, preferences)
    try:
        first = configure(document.world)
    except MazeError:
        if world:
            raise
        document = load_last_world(home, preferences, "maze")  # The options are a maze's.
        first = configure(document.world)
    document = Document(first, document.path)
    parts = Parts(_new_window(preferences), document, preferences, home)
    app = App(parts)
    with logging_to(parts.log_path), loader.sparing_this_thread():
        try:
            if warning:
                parts.notices.post(warning, "caution")
            parts.notices.warn(document.world.warnings)
            with parts.guarded():
                offer_recovery(parts)
            yield app
        finally:
            try:
                app.close()
            except MazeError as error:
                print(f"warning: {error}", file=sys.stderr)
            parts.window.destroy()


def _new_window(preferences: Preferences) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # Windows then counts in points, as macOS does.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        # With no display, SDL falls back on a driver that shows nothing.
        if pygame.display.get_driver() in ("dummy", "offscreen") and "SDL_VIDEODRIVER" not in os.environ:
            raise MazeError(_NO_DISPLAY)
        desktop = _desktop_size()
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


def _desktop_size() -> tuple[int, int]:
    """In the window's units. Windows gives it in pixels, and only a window can tell how many make a unit."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32":
        probe = pygame.Window(size=(200, 200), hidden=True, allow_high_dpi=True)
        density = probe.get_surface().width / probe.size[0]
        probe.destroy()
        return round(width / density), round(height / density)
    return width, height
