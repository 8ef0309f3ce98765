"""PDF: a page a step, as vectors with real text."""

from pathlib import Path

from maze_viz.export import vectors
from maze_viz.export.source import FrameSource, title_of
from maze_viz.files import write_whole

MOST_PAGES = 200  # This also bounds the memory, since fpdf2 holds the pages until it writes.


def write(source: FrameSource, path: Path) -> None:
    document = vectors.new_document("", source.size)
    for scene in source.scenes(source.pages(MOST_PAGES, "pages")):
        document.add_page()
        vectors.draw_on_page(document, source.drawing(scene), 0, 0, 1)
        document.set_title(title_of(scene))
    write_whole(path, bytes(document.output()))
