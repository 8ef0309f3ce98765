"""A figure for print: the last step of the range, or a numbered file for each step."""

import io
from dataclasses import replace
from pathlib import Path

import pygame

from maze_viz.draw.figure import as_drawing, as_pixels, before_the_search
from maze_viz.draw.scene import Pane, Scene
from maze_viz.errors import MazeError
from maze_viz.export import png, vectors
from maze_viz.export.source import FrameSource, title_of
from maze_viz.files import write_all


def write(source: FrameSource, path: Path) -> None:
    positions, paths = png.numbered(source, path)
    scenes = zip(source.scenes(positions), positions, paths, strict=True)
    write_all(
        (name, _encode(scene, pane_of(scene, position, source.options.tree), path)) for scene, position, name in scenes
    )


def pane_of(scene: Scene, position: int, tree: bool) -> Pane:
    """At step 0, a board shows the problem alone."""
    if len(scene.panes) > 1:
        raise MazeError("a figure shows one search; export each run of the race by itself")
    if tree and not scene.panes[0].tree:
        raise MazeError("this method has no search tree to draw")
    return replace(scene.panes[0], footnote=scene.h_line) if position or tree else before_the_search(scene.panes[0])


def _encode(scene: Scene, pane: Pane, path: Path) -> bytes:
    if path.suffix.lower() == ".png":
        pygame.image.save(as_pixels(pane), data := io.BytesIO(), "png")
        return data.getvalue()
    write_vectors = vectors.svg if path.suffix.lower() == ".svg" else vectors.pdf
    return write_vectors(as_drawing(pane), title_of(scene))
