"""Sheets as Moodle XML: each is one question with embedded answers, which Moodle marks."""

import base64
import html
import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from maze_viz.exercises.blocks import Blank, Block, Figure, Gap, Heading, Paragraph, Table, Title
from maze_viz.export import vectors
from maze_viz.text import printable

_WIDEST = 560  # Pixels.


def as_moodle(sheets: Sequence[Sequence[Block]], category: str) -> bytes:
    """They share a category, so that a quiz can give each student one at random."""
    quiz = Element("quiz")
    path = f"$course$/top/{printable(category).replace('/', '//')}"
    _text(SubElement(SubElement(quiz, "question", type="category"), "category"), path)
    for blocks in sheets:
        question = SubElement(quiz, "question", type="cloze")
        _text(SubElement(question, "name"), next(printable(each.text) for each in blocks if isinstance(each, Title)))
        text = SubElement(question, "questiontext", format="html")
        _text(text, "\n".join(filter(None, map(_html, _that_can_be_marked(blocks)))))
        for figure in (block for block in blocks if isinstance(block, Figure)):
            file = SubElement(text, "file", name=f"{figure.name}.svg", path="/", encoding="base64")
            file.text = base64.b64encode(vectors.svg(figure.drawing, figure.name)).decode("ascii")
    indent(quiz)
    data: bytes = tostring(quiz, "UTF-8", xml_declaration=True)
    return data


def _that_can_be_marked(blocks: Sequence[Block]) -> list[Block]:
    """A question with no gap, such as a table to fill in, is left out, and the others are numbered afresh."""
    sections: list[list[Block]] = [[]]
    for block in blocks:
        sections += [[]] * isinstance(block, Heading)
        sections[-1].append(block)
    kept = [section for section in sections[1:] if any(isinstance(block, Gap) for block in section)]
    for index, section in enumerate(kept, 1):
        assert isinstance(section[0], Heading)
        section[0] = Heading(f"{index}. {section[0].text.partition('. ')[2]}")
    return [block for section in (sections[0], *kept) for block in section]


def _html(block: Block) -> str:
    match block:
        case Heading(text):
            return f"<h4>{_escaped(text)}</h4>"
        case Paragraph(text):
            return f"<p>{_escaped(text)}</p>"
        case Figure(name, drawing):
            width = min(_WIDEST, round(vectors.bounds_of(drawing).width / drawing.scale))
            return (
                f'<p><img src="@@PLUGINFILE@@/{name}.svg" alt="The problem" width="{width}" style="max-width:100%"></p>'
            )
        case Table(rows):
            lines = ("".join(f"<td>{_escaped(cell)}</td>" for cell in row) for row in rows)
            return f'<table class="table">{"".join(f"<tr>{line}</tr>" for line in lines)}</table>'
        case Gap(label, answers, options):
            return f"<p>{_escaped(label)} {' '.join(_gap(answer, options) for answer in answers)}</p>"
    assert isinstance(block, Title | Blank)
    return ""


def _gap(answer: str, options: Sequence[str]) -> str:
    if not options:
        return f"{{1:NUMERICAL:={answer}:0.011}}"
    return "{1:MULTICHOICE:" + "~".join("=" * (each == answer) + _in_a_gap(each) for each in options) + "}"


def _in_a_gap(option: str) -> str:
    """Moodle decodes an entity there, and takes a backslash as an escape. A tilde gets its wide form."""
    escaped = html.escape(printable(option), quote=False).replace("\\", "&bsol;").replace("~", "\uff5e")
    return re.sub(r"^=", "&equals;", re.sub(r"^%", "&percnt;", re.sub(r"([}#])", r"\\\1", escaped)))


def _escaped(text: str) -> str:
    """A brace could begin a gap."""
    return html.escape(printable(text)).replace("{", "&#123;")


def _text(parent: Element, words: str) -> None:
    SubElement(parent, "text").text = words
