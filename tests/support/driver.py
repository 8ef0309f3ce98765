"""Drives the real app by posting events to its loop."""

from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pygame
from pygame.event import Event

from maze_viz.app.keys import _NAMES
from maze_viz.app.window import launched
from tests.support.commands import eventually
from tests.support.mazes import sketch

_CODES = {name: code for code, name in reversed(_NAMES.items())}
_MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Alt": pygame.KMOD_LALT}


@contextmanager
def driven(*rows, maze=None, size=(1440, 900), errors=False, **settings):
    with launched(sketch(*rows, **settings) if rows else maze) as app:
        pygame.event.clear()
        driver = Driver(app)
        driver.resize(size)
        yield driver
        assert errors or driver.log == ""


def edited(ui):
    ui.click((1, 0))
    assert ui.workspace.document.unsaved
    return ui


class Driver:
    def __init__(self, app):
        self.app, self.parts = app, app.parts
        self.workspace, self.player = app.parts.workspace, app.parts.workspace.player

    maze = property(lambda self: self.workspace.maze)
    graph = property(lambda self: self.workspace.graph)
    scene = property(lambda self: self.app.screen.scene)
    dialog = property(lambda self: next(reversed(self.parts.dialogs), None))
    notices = property(lambda self: " | ".join(notice.text for notice in self.parts.notices.current))
    log = property(lambda self: self.parts.log_path.read_text("utf-8"))

    def frames(self, count=1):
        for _ in range(count):
            self.app.frame(1 / 60)

    def post(self, kind, **fields):
        pygame.event.post(Event(kind, fields))

    def until(self, condition):
        """Turn the loop until something holds, and then once more so that it is drawn."""
        eventually(lambda: self.frames() or condition())
        self.redraw()

    def settle(self):
        self.until(
            lambda: (
                not (self.parts.jobs.running or self.parts.recorder.busy)
                and self.player.animation.finished
                and not self.player.moving
            )
        )
        self.rest()

    def rest(self):
        """Until the step, and any closing walk, has played."""
        while not self.player.moving and (self.player.moment.progress < 1 or self.player.is_closing):
            self.app.frame(0.5)

    def redraw(self):
        self.post(pygame.WINDOWEXPOSED)
        self.frames()

    def texts(self):
        """Every line of text in a frame, as drawn. The sidebar's are left out while its picture is reused."""
        fonts = self.app.screen._fonts
        fonts.kept.cache_clear()
        with mock.patch.object(fonts, "render", wraps=fonts.render) as render:
            self.redraw()
        return [call.args[0].replace("\u00a0", " ") for call in render.call_args_list]

    def resize(self, size):
        self.parts.window.minimum_size = (1, 1)
        self.parts.window.size = size
        self.redraw()

    def keys(self, *names):
        for name in names:
            *held, key = name.split("+") if name != "+" else [name]
            typed = key if len(key) == 1 and key not in _CODES and "Ctrl" not in held else ""
            fields = {
                "key": _CODES.get(key) or ord(key.lower()),
                "mod": sum(map(_MODIFIERS.get, held)),
                "unicode": typed,
            }
            self.post(pygame.KEYDOWN, **fields)
            self.post(pygame.KEYUP, **fields)
            self.frames()

    def type(self, text):
        """As SDL reports typing: a key event and a text event for each character."""
        for char in text:
            self.post(pygame.KEYDOWN, key=ord(char.lower()), mod=0, unicode=char)
            self.post(pygame.TEXTINPUT, text=char)
        self.frames()

    def command(self, words):
        self.keys("Ctrl+K")
        self.type(words)
        self.keys("Enter")

    def spot(self, name):
        return next(spot for spot in reversed(self.app.screen.hotspots) if spot.name == name).rect

    def press(self, name):
        self.drag_points([self.spot(name).center])

    def menu(self, name, under="menu"):
        self.press(under)
        self.press(name)

    def point(self, cell, pane=0):
        return tuple(map(int, self.parts.view.layout.projections[pane].centre(cell)))

    def click(self, *cells, **options):
        for cell in cells:
            self.drag(cell, **options)

    def drag(self, *cells, pane=0, **options):
        self.drag_points([self.point(cell, pane) for cell in cells], **options)

    def drag_points(self, points, button=1, held=None, release=True):
        pygame.key.set_mods(_MODIFIERS.get(held, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        self.frames()
        for point in points[1:]:
            self.hover(point, buttons=(1, 0, 0))
        if release:
            self.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)
            self.frames()
        pygame.key.set_mods(0)

    def double_click(self, point):
        for clicks in (1, 2):
            self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1, clicks=clicks)
            self.post(pygame.MOUSEBUTTONUP, pos=point, button=1, clicks=clicks)
        self.frames()

    def hover(self, point, buttons=(0, 0, 0)):
        self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=buttons)
        self.frames()

    def wheel(self, point, notches):
        self.hover(point)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.frames()

    def drop(self, path, answer="As a plug-in"):
        """`answer` is for the question that a program gets."""
        self.post(pygame.DROPFILE, file=str(Path(path).resolve()))
        if Path(path).suffix == ".py" and answer:
            self.frames()
            self.press(answer)
        self.until(lambda: not any(job.label.startswith(("Opening", "Loading")) for job in self.parts.jobs.running))

    def colour(self, cell, pane=0):
        """Towards a corner of the cell: inside any outline, and clear of routes and numbers."""
        rect = self.parts.view.layout.projections[pane].cell_rect(cell)
        return tuple(
            self.parts.window.get_surface().get_at((rect.left + rect.width // 4, rect.bottom - rect.height // 4))
        )[:3]
