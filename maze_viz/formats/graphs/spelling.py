"""Names that differ only in how they were typed, such as ASHBY and Ashby."""

import unicodedata
from functools import cached_property

from maze_viz.formats.hints import Ambiguous
from maze_viz.formats.source import Source
from maze_viz.text import quoted

_SHORTEST_WORD = 3  # Shorter names, such as g and G, are often meant to differ.


def likeness(name: str) -> str:
    """The same for names that differ only in letter case or, in a word, in width, an underscore or a full stop."""
    word = unicodedata.normalize("NFKC", name).replace("_", " ").strip(".* ")
    return (word if sum(map(str.isalpha, word)) >= _SHORTEST_WORD else name).casefold()


class Spelling:
    """Gives the node that each name in a file means. A name in quotes means exactly itself.

    `case_counts` is for a format whose own programs tell the cases apart, so that only the user can join them.
    """

    def __init__(self, source: Source, *, case_counts: bool = False) -> None:
        self._source, self._case_counts = source, case_counts
        self._first: dict[str, str] = {}
        self._meant: dict[str, str] = {}

    def __call__(self, name: str) -> str:
        if name not in self._meant:
            first = self._first.setdefault(likeness(name), name)
            self._meant[name] = first if first == name or self._are_one(first, name) else name
        return self._meant[name]

    @cached_property
    def _text(self) -> str:
        """Without the doubling or the backslash that a quote mark within quotes needs."""
        return "\n".join(line.text for line in self._source.lines).replace('\\"', '"').replace("\\\\", "\\")

    def _are_one(self, first: str, other: str) -> bool:
        if (stated := self._source.hints.ignore_case) is not None:
            return stated
        if any(f"{left}{name}{right}" in self._text for name in (first, other) for left, right in ('""', "''", "“”")):
            return False
        names = f"{quoted(first)} and {quoted(other)}"
        if self._case_counts or len(first) < _SHORTEST_WORD:
            answers = {"One node": {"ignore_case": True}, "Two nodes": {"ignore_case": False}}
            raise Ambiguous(f"{names} could be one node or two", answers)
        self._source.warn(None, f"{names} are read as one node; quote them if they are two")
        return True
