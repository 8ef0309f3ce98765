"""Tables as text, Markdown, LaTeX and CSV. Users' words stay text in each."""

import csv
import io
import itertools
import re
import textwrap
import unicodedata
from collections.abc import Callable, Sequence

from maze_viz.explain.trace import Trace
from maze_viz.text import printable, spreadsheet_text

Rows = Sequence[Sequence[str]]  # The headings first.

UNBROKEN = "\u2423"  # Stands for a space inside an entry while a list is wrapped.
_WIDEST_COLUMN, _CHARACTERS_ACROSS = 32, 112  # As text; and on a page, in small type.
_LATEX = {char: f"\\{char}" for char in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r'\texttt{"}',
    "`": r"\`{}",
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    "-": "{-}",
    "·": r"$\cdot$",
    "×": r"$\times$",
    "−": "$-$",
    "≈": r"$\approx$",
    "≤": r"$\le$",
    "∞": r"$\infty$",
    "√": r"$\surd$",
    "→": r"$\to$",
    **{char: f"{letter}\\llap{{-}}" for char, letter in zip("ĦħŦŧ", "HhTt", strict=True)},
}
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030c\u0323\u0327", "`'^~=u.\"rvdc", strict=True)
)
# The older encoding of fonts lacks letters such as Þ and ą. Without Latin Modern, the newer one has bitmap fonts.
_LETTERS = (
    "\\usepackage{iftex}\n\\ifpdftex\\usepackage[T1]{fontenc}\\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}\\fi"
)


def latex_text(text: str) -> str:
    return "".join(_LATEX.get(char) or _accented(char) for char in unicodedata.normalize("NFC", printable(text)))


def _accented(char: str) -> str:
    """pdflatex knows the letters of Europe's languages, and can put accents on others."""
    base, *marks = list(unicodedata.normalize("NFD", char))
    if char <= "ž" or not base.isascii() or char in "ȘșȚț":
        return char
    for mark in marks:
        base = f"\\{_ACCENTS[mark]}{{{base}}}" if mark in _ACCENTS else base
    return base


def latex_document(body: str, *options: str) -> str:
    """pdflatex compiles it, and so does lualatex, which other scripts than Latin need."""
    packages = (
        f"\\usepackage[{','.join(('margin=18mm', *options))}]{{geometry}}\n\\usepackage{{array,graphicx,longtable}}"
    )
    packages += f"\n{_LETTERS}" * (not body.isascii())
    layout = "\\setlength{\\parindent}{0pt}\n\\setlength{\\parskip}{6pt}"
    return f"\\documentclass{{article}}\n{packages}\n{layout}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"


def latex_table(rows: Rows, shares: Sequence[float] = ()) -> str:
    """With `shares` of the width, it is to be filled in, and has ruled rows with room to write."""
    columns = "".join(
        f">{{\\raggedright\\arraybackslash}}p{{\\dimexpr{share:.3f}\\linewidth-2\\tabcolsep}}"
        for share in shares or column_shares(rows)
    )
    headings = " & ".join(f"\\textbf{{{latex_text(cell)}}}" for cell in rows[0])
    end = r" \\[9pt] \hline" if shares else r" \\"
    body = (" & ".join(latex_text(cell).replace(UNBROKEN, "~") for cell in row) + end for row in rows[1:])
    lines = f"\\begin{{longtable}}{{{columns}}}", r"\hline", headings + r" \\", r"\hline\endhead", *body, r"\hline"
    return "\n".join(["{\\small", *lines, "\\end{longtable}}"])


def column_shares(rows: Rows) -> list[float]:
    """Of the page's width. Each column has room for its longest entry, and long lists share what is left."""
    columns = list(zip(*rows, strict=True))
    least = [
        max(len(column[0]) + 4, *(len(word) + 2 for cell in column for word in cell.split(" "))) for column in columns
    ]
    wanted = [max(1, max(map(len, column)) - own) ** 0.7 for column, own in zip(columns, least, strict=True)]
    spare = max(0, _CHARACTERS_ACROSS - sum(least))
    widths = [own + spare * more / sum(wanted) for own, more in zip(least, wanted, strict=True)]
    return [0.99 * width / sum(widths) for width in widths]


def _as_text(trace: Trace, title: str) -> str:
    """Long lists go on over several lines."""
    rows = [
        [textwrap.wrap(printable(cell), _WIDEST_COLUMN, break_long_words=False, break_on_hyphens=False) for cell in row]
        for row in trace.table(tie=UNBROKEN)
    ]
    widths = [max(len(line) for cell in column for line in cell) for column in zip(*rows, strict=True)]
    rows.insert(1, [["-" * width] for width in widths])
    lines = (
        "  ".join(part.ljust(width) for part, width in zip(parts, widths, strict=True)).rstrip().replace(UNBROKEN, " ")
        for row in rows
        for parts in itertools.zip_longest(*row, fillvalue="")
    )
    return "\n".join([printable(title), "", *lines, "", trace.key, ""])


def _as_markdown(trace: Trace, title: str) -> str:
    def plain(text: str) -> str:
        """Brackets round numbers alone are safe, unless a link's address could follow."""
        return re.sub(r"([\\`*_|<>~$&#!]|\](?=[(\[:])|\[(?![\d∞]))", r"\\\1", printable(text))

    rows = [list(map(plain, row)) for row in trace.table()]
    rows.insert(1, ["---"] * len(rows[0]))
    return "\n".join([f"**{plain(title)}**", "", *(f"| {' | '.join(row)} |" for row in rows), "", plain(trace.key), ""])


def _as_latex(trace: Trace, title: str) -> str:
    return latex_document(
        f"\\textbf{{{latex_text(title)}}}\n\n{latex_table(trace.table(tie=UNBROKEN))}\n\n{latex_text(trace.key)}",
        "landscape",
    )


def _as_csv(trace: Trace, title: str) -> str:
    rows = ([spreadsheet_text(printable(cell)) for cell in row] for row in trace.table(whole=True))
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue()


TABLE_WRITERS: dict[str, Callable[[Trace, str], str]] = {
    "text": _as_text,
    "markdown": _as_markdown,
    "latex": _as_latex,
    "csv": _as_csv,
}
