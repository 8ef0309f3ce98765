"""A file's cells as a table of symbols, before it is known what they mean."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from maze_viz.errors import MazeError
from maze_viz.formats.source import Line
from maze_viz.text import printable
from maze_viz.worlds.maze.grid import Bytes, Cell, cells_where
from maze_viz.worlds.maze.limits import check_size

MOST_SYMBOLS = 100


@dataclass(frozen=True)
class Header:
    """What the numbers round a grid say."""

    has_size: bool = False
    points: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # 'start' and 'end', as they are written.
    rows_first: bool | None = None  # Whether those are (row, column), if the file shows it.
    diagonal: bool = False  # The file allows such moves.
    are_indices: bool = False  # They are from a program, where counting begins at 0.


@dataclass(frozen=True, eq=False)
class Layout:
    symbols: tuple[str, ...]  # The commonest first. An empty cell is a space.
    codes: Bytes  # For each cell, the index of its symbol.
    rows: Sequence[Line]  # Where each row is in the file.
    style: Literal["plain", "separated", "doubled", "nested", "thin"] = "plain"
    header: Header = Header()
    walls: Bytes | None = None  # Thin ones, as in `Grid`.
    gaps: tuple[Cell, ...] = ()  # The rooms beside gaps in a thin border.
    guesses: tuple[str, ...] = ()  # Each goes on from the word 'read'.
    skipped: tuple[Line, ...] = ()  # The lines that were not used.
    fault: MazeError | None = None  # Such as a row that is too short. The cells are then padded.
    doubt: MazeError | None = None  # Why the cells may not be these. A format with fixed rules may still know.
    is_reshaped: bool = False  # Blank lines or an indent were left out, or a ring of spaces was taken in.

    @property
    def width(self) -> int:
        return int(self.codes.shape[1])

    @property
    def height(self) -> int:
        return int(self.codes.shape[0])

    @cached_property
    def counts(self) -> dict[str, int]:
        return dict(zip(self.symbols, np.bincount(self.codes.ravel()).tolist(), strict=True))

    def mask(self, symbols: Collection[str]) -> NDArray[np.bool_]:
        mask: NDArray[np.bool_] = np.array([each in symbols for each in self.symbols])[self.codes]
        return mask

    def cells(self, symbols: Collection[str]) -> list[Cell]:
        return cells_where(self.mask(symbols))

    def error_at(self, symbol: str, cause: str, *, nth: int = 0) -> MazeError:
        y, x = divmod(int(np.flatnonzero(self.mask([symbol]))[nth]), self.width)
        return self.rows[y].error(cause, x if self.style in ("plain", "separated") else None)

    def border_is(self, walls: Collection[str], marks: Collection[str] = (), most_gaps: int | None = None) -> bool:
        """Whether these symbols close the border, but for marks and a few gaps."""
        others = ~self.mask([*walls, *marks])
        others[1:-1, 1:-1] = False
        most_gaps = max(2, (self.width + self.height) // 10) if most_gaps is None else most_gaps
        return min(self.codes.shape) >= 3 and int(others.sum()) <= most_gaps


def tabulate(rows: Sequence[Sequence[str]]) -> tuple[tuple[str, ...], Bytes] | None:
    """The symbols and codes of some rows, of which the short ones end in spaces. None if it is no grid."""
    width = max(map(len, rows), default=0)
    if not width:
        return None
    found = set[str]().union(*rows) | ({" "} if min(map(len, rows)) < width else set())
    if len(found) > MOST_SYMBOLS:
        return None
    check_size(width, len(rows))
    symbols = sorted({_plainly(each) for each in found})
    code_of = {each: symbols.index(_plainly(each)) for each in found}
    data = b"".join(bytes(map(code_of.__getitem__, row)).ljust(width, bytes([code_of.get(" ", 0)])) for row in rows)
    return commonest_first(symbols, np.frombuffer(data, np.uint8).reshape(len(rows), width))


def commonest_first(symbols: Sequence[str], codes: NDArray[Any]) -> tuple[tuple[str, ...], Bytes]:
    """Without the symbols that no cell has."""
    counts = np.bincount(codes.ravel(), minlength=len(symbols))
    order = np.argsort(-counts, kind="stable")
    return tuple(symbols[index] for index in order if counts[index]), np.argsort(order).astype(np.uint8)[codes]


def shown(symbol: str) -> str:
    """As it is written in a message and in a legend."""
    return {" ": "space", ",": "comma"}.get(symbol, printable(symbol[:12]))


def _plainly(symbol: str) -> str:
    """A spreadsheet may write 1 as 1.0 or 1,0, NumPy as 1.000e+00, and Python as True."""
    symbol = {"": " ", "true": "1", "false": "0"}.get(symbol.lower(), symbol)
    try:
        value = float(symbol.replace(",", ".")) if len(symbol) > 1 else 0.5
    except ValueError:
        return symbol
    return str(int(value)) if value.is_integer() else symbol
