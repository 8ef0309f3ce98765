"""The table at the top of the inspector: a search's frontier, or a generator's working set."""

from dataclasses import dataclass, field

from maze_viz.core.world import Place

MOST_ROWS = 9


@dataclass(frozen=True)
class Row:
    name: str
    values: tuple[str, ...]
    place: Place | None  # What hovering over the row marks on the board.
    detail: str = ""  # A second, smaller line.
    node: int = field(default=-1, compare=False)  # A search's. Rows are equal if they read the same.


@dataclass(frozen=True)
class Table:
    heading: str
    columns: tuple[str, ...]  # The first stands over the names, the rest over the values.
    rows: list[Row]  # The first few.
    total: int
    first_row_label: str = ""  # Such as 'next'. A first row with a label is highlighted.
    has_details: bool = False  # Whether its rows have a second line.
    order_before: tuple[int, ...] = ()  # The nodes of the first rows a step ago, while the rows slide from there.
    hides_order: bool = False  # Whether as many of its first rows as fit are to be shown by name.
    cut: int | None = None  # How many rows are above a line. Those below it are out.
    footnote: str = ""
