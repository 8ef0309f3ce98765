"""PNG: the last step of the range, or a numbered file for each step."""

import io
import re
from pathlib import Path

from PIL import Image, ImageChops

from maze_viz.draw.scene import Scene
from maze_viz.export.source import FrameSource, Pixels, to_image
from maze_viz.files import write_all

MOST_FILES = 5000
_NUMBER = re.compile(r"%(0[1-9])?d")


def write(source: FrameSource, path: Path) -> None:
    positions, paths = numbered(source, path)
    scenes = zip(source.scenes(positions), paths, strict=True)
    write_all((name, _saved(picture_of(source, scene))) for scene, name in scenes)


def picture_of(source: FrameSource, scene: Scene) -> Image.Image:
    """A bare one is drawn on black and on white. Where the two differ, the ground shows through."""
    if not scene.is_bare:
        return to_image(source.pixels(scene))
    on_black, on_white = (to_image(source.pixels(scene, (shade, shade, shade))) for shade in (0, 255))
    alpha = ImageChops.invert(ImageChops.subtract(on_white, on_black).getchannel("G"))
    return Image.merge("RGBa", [*on_black.split(), alpha]).convert("RGBA")


def numbered(source: FrameSource, path: Path) -> tuple[list[int], list[Path]]:
    """The last step and the path, or each step and its own path if the name has a %d."""
    found = _NUMBER.search(path.name)
    if not found:
        source.keep_only(source.positions[-1])
        return [*source.positions], [path]
    positions = source.pages(MOST_FILES, "files")
    return positions, [path.with_name(_NUMBER.sub(found[0] % position, path.name)) for position in positions]


def encode(pixels: Pixels) -> bytes:
    return _saved(to_image(pixels))


def _saved(image: Image.Image) -> bytes:
    image.save(data := io.BytesIO(), "PNG", compress_level=4)
    return data.getvalue()
