"""Pages as LaTeX sources, which include their figures from PDF files beside them."""

from collections.abc import Sequence

from maze_viz.exercises.blocks import Blank, Block, Figure, Gap, Heading, Paragraph, Table, Title
from maze_viz.explain.markup import latex_document, latex_table, latex_text
from maze_viz.export import vectors

FIGURES = "figures"  # Their folder.


def as_latex(blocks: Sequence[Block], paper: str) -> bytes:
    return latex_document("\n\n".join(filter(None, map(_source, blocks))), f"{paper}paper").encode()


def _source(block: Block) -> str:
    match block:
        case Title(text, beside):
            return f"{{\\Large\\bfseries {latex_text(text)}}} \\hfill {latex_text(beside)}"
        case Heading(text):
            return f"\\subsection*{{{latex_text(text)}}}"
        case Paragraph(text, is_small):
            return f"{{\\footnotesize {latex_text(text)}}}" if is_small else latex_text(text)
        case Figure(name, drawing, most_height):
            height = min(vectors.bounds_of(drawing).height * vectors.POINTS, 1.2 * most_height)
            size = f"width=\\linewidth,height={height:.0f}pt,keepaspectratio"
            return f"\\begin{{center}}\n\\includegraphics[{size}]{{{FIGURES}/{name}.pdf}}\n\\end{{center}}"
        case Table(rows, shares):
            return latex_table(rows, shares)
        case Gap():
            return ""
    assert isinstance(block, Blank)
    return "\n\n".join(
        f"\\medskip {label} \\hrulefill" for label in [latex_text(block.label), *["\\mbox{}"] * (block.lines - 1)]
    )
