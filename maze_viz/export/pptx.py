"""PowerPoint: a slide a step, with the step's sentence in its notes and as its picture's alt text."""

import io
from pathlib import Path

from maze_viz.export import png
from maze_viz.export.source import FrameSource, title_of
from maze_viz.files import write_whole
from maze_viz.text import printable

MOST_SLIDES = 300
_LONGER_SIDE = 12_192_000  # In PowerPoint's units. It is the width of its own wide slides.
_SHORTEST_SIDE = 914_400  # That PowerPoint allows.
_BLANK_LAYOUT = 6


def write(source: FrameSource, path: Path) -> None:
    from pptx import Presentation
    from pptx.util import Emu

    deck = Presentation()
    width, height = (Emu(round(side * _LONGER_SIDE / max(source.size))) for side in source.size)
    deck.slide_width, deck.slide_height = (Emu(max(side, _SHORTEST_SIDE)) for side in (width, height))
    about = deck.core_properties
    about.author = about.last_modified_by = about.comments = ""  # The library's template names its own author.
    for scene, pixels in source.frames(source.pages(MOST_SLIDES, "slides")):
        slide = deck.slides.add_slide(deck.slide_layouts[_BLANK_LAYOUT])
        picture = slide.shapes.add_picture(io.BytesIO(png.encode(pixels)), Emu(0), Emu(0), width, height)
        sentence = "\n".join(map(printable, scene.narration.splitlines()))
        picture.element.xpath(".//p:cNvPr")[0].set("descr", sentence)  # The library has no call for alt text.
        slide.notes_slide.notes_text_frame.text = sentence
        about.title = title_of(scene)[:255]
    deck.save(data := io.BytesIO())
    write_whole(path, data.getvalue())
