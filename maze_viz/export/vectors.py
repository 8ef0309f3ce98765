"""A drawing as SVG, or on a page of a PDF. Its text stays text in both."""

import base64
import io
import logging
from datetime import UTC, datetime
from html import escape
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from maze_viz.draw.figure import SCALE
from maze_viz.draw.scripts import font_path, runs_by_face
from maze_viz.draw.theme import Colour
from maze_viz.draw.vector import Bitmap, Box, Disc, Drawing, Line, Shape, Words
from maze_viz.text import printable

if TYPE_CHECKING:
    from fpdf import FPDF

POINTS = 0.75 / SCALE  # For one of a drawing's pixels, at its natural size.
_FONTS = {
    "regular": 'font-family="Noto Sans, Helvetica, Arial, sans-serif"',
    "bold": 'font-family="Noto Sans, Helvetica, Arial, sans-serif" font-weight="bold"',
    "mono": 'font-family="Fira Code, Menlo, Consolas, monospace"',
}


def bounds_of(drawing: Drawing) -> Rect:
    return drawing.bounds or Rect(0, 0, 1, 1)


def _on_its_ground(drawing: Drawing) -> list[Shape]:
    return [Box(bounds_of(drawing), drawing.ground, 0), *drawing.shapes] if drawing.ground else drawing.shapes


def _png(image: Surface) -> io.BytesIO:
    clear = Surface(image.size, pygame.SRCALPHA)
    clear.blit(image)
    pygame.image.save(clear, data := io.BytesIO(), "png")
    return io.BytesIO(data.getvalue())


def svg(drawing: Drawing, title: str) -> bytes:
    x, y, width, height = bounds_of(drawing)
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'width="{width / drawing.scale:g}" height="{height / drawing.scale:g}" '
        f'viewBox="{x} {y} {width} {height}" text-anchor="middle" stroke-linejoin="round">',
        f"<title>{escape(title, quote=False)}</title>",
        *map(_element, _on_its_ground(drawing)),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def pdf(drawing: Drawing, title: str) -> bytes:
    document = new_document(title, (bounds_of(drawing).width * POINTS, bounds_of(drawing).height * POINTS))
    document.add_page()
    draw_on_page(document, drawing, 0, 0, POINTS)
    return bytes(document.output())


def new_document(title: str, page: tuple[float, float]) -> "FPDF":
    """In points, with our fonts. Its date is fixed, so that the same content gives the same file."""
    from fpdf import FPDF

    for name in ("fpdf", "fontTools"):  # They remark on the fonts' unused tables.
        logging.getLogger(name).setLevel(logging.ERROR)
    document = FPDF(unit="pt", format=page)
    document.set_title(title)
    document.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))
    for style, face in (("", "regular"), ("B", "bold")):
        document.add_font("sans", style, font_path(face))
    document.set_font("sans")
    return document


def ready_for_page(document: "FPDF", text: str) -> str:
    """Text for a paragraph or a table's cell. This adds the fonts that it needs."""
    runs = runs_by_face(printable(text), "regular")
    for face, _ in runs:
        _font_of(document, face)
    document.set_fallback_fonts([name for name in document.fonts if not name.startswith("sans")], exact_match=False)
    return "".join(piece for _, piece in runs)


def _font_of(document: "FPDF", face: str) -> tuple[str, str]:
    """Its family and style. A font is added only when it is needed, since that is slow."""
    if face in ("regular", "bold"):
        return "sans", "B" * (face == "bold")
    if face.lower() not in document.fonts:
        document.add_font(face.lower(), "", font_path(face))
    return face.lower(), ""


def draw_on_page(document: "FPDF", drawing: Drawing, left: float, top: float, scale: float) -> None:
    corner = bounds_of(drawing).topleft

    def at(x: float, y: float) -> tuple[float, float]:
        return left + (x - corner[0]) * scale, top + (y - corner[1]) * scale

    with document.local_context(stroke_join_style="round"):
        for shape in _on_its_ground(drawing):
            if isinstance(shape, Bitmap):
                rect = shape.rect
                document.image(_png(shape.image), *at(*rect.topleft), rect.width * scale, rect.height * scale)
                continue
            document.set_fill_color(*shape.colour)
            match shape:
                case Box(rect, _, radius):
                    size = rect.width * scale, rect.height * scale
                    document.rect(*at(*rect.topleft), *size, "F", radius > 0, radius * scale * 0.99)
                case Disc(centre, radius, _):
                    document.circle(*at(*centre), radius * scale, "F")
                case Line(points, colour, width):
                    document.set_draw_color(*colour)
                    document.set_line_width(width * scale)
                    document.polyline([at(*point) for point in points], polygon=not width, style="D" if width else "F")
                case Words(text, face, size, colour, middle):
                    document.set_text_color(*colour)
                    _write_centred(document, runs_by_face(text, face), size * scale, *at(*middle))


def _write_centred(document: "FPDF", runs: list[tuple[str, str]], size: float, x: float, y: float) -> None:
    def width_in_its_font(face: str, piece: str) -> float:
        document.set_font(*_font_of(document, face), size)
        return document.get_string_width(piece)

    x -= sum(width_in_its_font(*run) for run in runs) / 2
    for face, piece in runs:
        width = width_in_its_font(face, piece)
        document.text(x, y, piece)
        x += width


def _element(shape: Shape) -> str:
    if isinstance(shape, Bitmap):
        data = base64.b64encode(_png(shape.image).getvalue()).decode("ascii")
        return '<image x="{}" y="{}" width="{}" height="{}" href="data:image/png;base64,{}"/>'.format(*shape.rect, data)
    colour = _code(shape.colour)
    match shape:
        case Box(rect, _, radius):
            x, y, width, height = rect
            # Smoothed edges would leave seams between cells.
            edges = f'rx="{radius:g}"' if radius else 'shape-rendering="crispEdges"'
            return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" {edges} fill="{colour}"/>'
        case Disc(centre, radius, _):
            return f'<circle cx="{centre.x:.1f}" cy="{centre.y:.1f}" r="{radius:.1f}" fill="{colour}"/>'
        case Line(points, _, width):
            paint = f'fill="none" stroke="{colour}" stroke-width="{width:g}"' if width else f'fill="{colour}"'
            return f'<polyline points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" {paint}/>'
    assert isinstance(shape, Words)
    place = f'x="{shape.middle.x:.1f}" y="{shape.middle.y:.1f}"'
    if len(shape.text) > 3:  # Where our font is not installed, a wider one would overflow its box.
        place += f' textLength="{shape.width:g}" lengthAdjust="spacingAndGlyphs"'
    text = escape(shape.text, quote=False)
    return f'<text {place} {_FONTS[shape.face]} font-size="{shape.size:g}" fill="{colour}">{text}</text>'


def _code(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
