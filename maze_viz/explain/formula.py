"""A heuristic's formula, as the inspector shows it."""

from typing import NamedTuple

MOST_TERMS = 3


class Term(NamedTuple):
    name: str
    sum: str
    value: float


class Formula(NamedTuple):
    heading: str
    lines: tuple[str, ...]
    subject: str | None = None  # Such as 'h(3, 4) = 7, the least of 5 terms'. None where there are no terms to show.
    terms: tuple[Term, ...] = ()  # The lowest few. The first is the winner.
