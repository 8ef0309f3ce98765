"""PDF: a lossless picture a page, one page a step."""

from pathlib import Path

from maze_viz.export.source import FrameSource, to_image
from maze_viz.files import write_whole

MOST_PAGES = 200  # This also bounds the memory, since fpdf2 holds the compressed pages until it writes.


def write(source: FrameSource, path: Path) -> None:
    from fpdf import FPDF

    width, height = source.size
    document = FPDF(unit="pt", format=(width, height))
    document.set_image_filter("FlateDecode")
    for scene, pixels in source.frames(source.pages(MOST_PAGES, "pages")):
        document.add_page()
        document.image(to_image(pixels), 0, 0, width, height)
        document.set_title(scene.title)
    write_whole(path, bytes(document.output()))
