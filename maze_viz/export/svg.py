"""SVG: the last step of the range, or a numbered file for each step, as vectors with real text."""

from dataclasses import replace
from pathlib import Path

from maze_viz.draw.scene import Scene
from maze_viz.export import png, vectors
from maze_viz.export.source import FrameSource, title_of
from maze_viz.files import write_all


def write(source: FrameSource, path: Path) -> None:
    def encode(scene: Scene) -> bytes:
        drawing = source.drawing(scene)
        return vectors.svg(replace(drawing, ground=None) if scene.is_bare else drawing, title_of(scene))

    positions, paths = png.numbered(source, path)
    write_all((name, encode(scene)) for scene, name in zip(source.scenes(positions), paths, strict=True))
