"""Pages as PDF, with vector figures."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from maze_viz.exercises.blocks import Blank, Block, Figure, Heading, Paragraph, Table, Title
from maze_viz.explain.markup import UNBROKEN, column_shares
from maze_viz.export import vectors

if TYPE_CHECKING:
    from fpdf import FPDF

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # In points.
_MARGIN, _TYPE, _LINE, _ANSWER_LINE = 44, 10, 13.5, 21


def as_pdf(documents: Iterable[Sequence[Block]], title: str, paper: str) -> bytes:
    """Each of `documents` begins on a new page."""
    pdf = vectors.new_document(title, PAPERS[paper])
    pdf.set_margin(_MARGIN)
    pdf.c_margin = 0
    for blocks in documents:
        pdf.add_page()
        for block in blocks:
            pdf.set_font("sans", "", _TYPE)
            _write(pdf, block)
    return bytes(pdf.output())


def _write(pdf: "FPDF", block: Block) -> None:
    match block:
        case Title(text, beside):
            room = pdf.epw - pdf.get_string_width(beside) - 12
            pdf.text(pdf.l_margin + room + 12, pdf.y + 14, beside)
            pdf.set_font("sans", "B", 14)
            _paragraph(pdf, text, 19, room)
            pdf.ln(8)
        case Heading(text, needs):
            _keep_together(pdf, needs)
            pdf.ln(12)
            pdf.set_font("sans", "B", 11.5)
            _paragraph(pdf, text, 17)
        case Paragraph(text, is_small):
            pdf.set_font_size(8 if is_small else _TYPE)
            _paragraph(pdf, text, _LINE)
        case Figure(_, drawing, most_height):
            bounds = vectors.bounds_of(drawing)
            # A crowded figure takes more of the page, so that its type can still be read.
            scale = min(1.1 * vectors.POINTS, max(most_height / bounds.height, 0.62 * vectors.POINTS))
            scale = min(scale, pdf.epw / bounds.width, (pdf.eph - 60) / bounds.height)
            _keep_together(pdf, bounds.height * scale + 8)
            vectors.draw_on_page(pdf, drawing, (pdf.w - bounds.width * scale) / 2, pdf.y + 6, scale)
            pdf.ln(bounds.height * scale + 8)
        case Table(rows, shares):
            pdf.ln(4)
            pdf.set_font_size(8.5)
            pdf.set_line_width(0.3)
            with pdf.table(
                col_widths=list(shares) or column_shares(rows),
                line_height=11,
                padding=(4 if shares else 1.5, 3),
                text_align="LEFT",
                v_align="TOP",
                borders_layout="ALL" if shares else "HORIZONTAL_LINES",
            ) as table:
                for row in rows:
                    table.row([_cell(pdf, cell) for cell in row])
        case Blank(label, lines):
            pdf.set_line_width(0.3)
            for line in range(lines):
                _keep_together(pdf, _ANSWER_LINE)
                pdf.ln(_ANSWER_LINE)
                if not line:
                    pdf.text(pdf.l_margin, pdf.y - 2, label)
                pdf.line(pdf.l_margin + 105, pdf.y, pdf.w - pdf.r_margin, pdf.y)
            pdf.ln(3)


def _cell(pdf: "FPDF", text: str) -> str:
    return vectors.ready_for_page(pdf, text).replace(UNBROKEN, "\u00a0")


def _paragraph(pdf: "FPDF", text: str, line: float, width: float = 0) -> None:
    pdf.multi_cell(width, line, vectors.ready_for_page(pdf, text), align="LEFT", new_x="LMARGIN", new_y="NEXT")


def _keep_together(pdf: "FPDF", height: float) -> None:
    if pdf.will_page_break(height):
        pdf.add_page()
