"""Whole turns of the real loop at 1440×900, with the inspector open."""

import gc
import math
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pygame

from benchmarks.measure import report
from maze_viz import generate
from maze_viz.app.application import App
from maze_viz.app.window import launched
from maze_viz.core.world import World
from maze_viz.worlds.maze import edits
from maze_viz.worlds.maze.compiled.loader import loader
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze

FRAMES = 400


def field(side: int, algorithm: str) -> Maze:
    return Maze(Grid.blank(side, side), (0, 0), ((side - 1, side - 1),)).using(algorithm=algorithm)


@contextmanager
def opened(maze: World) -> Iterator[App]:
    with launched(maze) as app:
        app.parts.window.size = 1440, 900
        gc.freeze()
        turn(app)
        yield app
    gc.unfreeze()


def turn(app: App) -> float:
    """One frame, then the rest that the real loop takes. Gives the frame's milliseconds."""
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    began = time.perf_counter()
    app.frame(1 / 60)
    spent = time.perf_counter() - began
    time.sleep(max(0.003, 1 / 60 - spent))
    return 1000 * spent


def settle(app: App) -> None:
    while app.parts.jobs.running or not app.parts.workspace.player.animation.finished:
        turn(app)


def playback(name: str, maze: World, speed: str, overlay: str = "none", *, tree: bool = False) -> None:
    """From the moment that the maze opens, so the proof and the audit are still running in the background."""
    with opened(maze) as app:
        app.parts.view.overlay, app.parts.workspace.player.speed = overlay, speed
        if tree:
            app.do("tree")
            turn(app)
        times = []
        for _ in range(FRAMES):
            if not app.parts.workspace.player.moving:
                app.do("play")
            times.append(turn(app))
        if tree:
            report(f"median frame: {name}, {speed}", float(np.median(times)), "ms", most=16)
        report(f"99th percentile frame: {name}, {speed}", float(np.percentile(times, 99)), "ms", most=16)


def seeking() -> None:
    with opened(field(500, "bfs")) as app:
        player = app.parts.workspace.player
        player.seek(math.inf)
        settle(app)
        rng, times = random.Random(1), []
        for _ in range(60):
            player.seek(rng.randrange(player.animation.length))
            times.append(turn(app))
        report(f"slowest of 60 seeks, drawn, in {player.animation.length:,} steps", max(times), "ms", most=50)
        report("timeline", player.animation.timelines[0].nbytes / player.animation.length, "B/step", most=100)


def dragging(name: str, maze: Maze, target: float) -> None:
    """From the mouse's move until the new route and its verdict are drawn."""
    with opened(maze) as app:
        side = maze.width
        loader.load()  # The window does so in the background, at the first press.
        app.do("last")
        settle(app)
        centre, rng, times = app.parts.view.layout.projections[0].centre, random.Random(1), []
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=centre(maze.ends[0]), button=1))
        for _ in range(60):
            to = centre((rng.randrange(side // 2, side), rng.randrange(side // 2, side)))
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=to, buttons=(1, 0, 0)))
            began = time.perf_counter()
            app.frame(1 / 60)
            while "cheapest" not in app.screen.scene.caption and "No route" not in app.screen.scene.caption:
                time.sleep(0.003)
                app.frame(1 / 60)
            times.append(1000 * (time.perf_counter() - began))
        report(f"re-solve while dragging, {side}×{side} {name}: median", float(np.median(times)), "ms", most=target)
        report(f"re-solve while dragging, {side}×{side} {name}: slowest of 60", max(times), "ms")
        app.do("undo")


def run() -> None:
    playback("23×15, f numbers", generate(11, 7, seed=1, blocks=True), "1 / frame", "f")
    playback("127×69", generate(63, 34, seed=1, blocks=True), "1 / frame")
    playback("255×255 thin walls", generate(255, 255, seed=1), "100 / frame")
    large = edits.resize(generate(511, 511, seed=1, generator="prim", blocks=True), 1024, 1024)
    playback("1024×1024 maze", large, "1 / frame")
    playback("1024×1024 maze", large, "1000 / frame")
    playback("1024×1024 open, BFS", field(1024, "bfs"), "1000 / frame")
    playback("1024×1024 open, BFS, g overlay", field(1024, "bfs"), "1000 / frame", "g")
    seeking()
    for side, target in ((100, 16), (256, 33)):
        dragging("scattered", generate(side, side, seed=1, generator="scatter"), target)
        dragging("thin-walled", generate(side, side, seed=1), target)
