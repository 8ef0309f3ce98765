"""Names of one or two letters, which fit inside the nodes of a graph that has no room for its full names."""

from collections import Counter
from collections.abc import Sequence


def initials(names: Sequence[str]) -> list[str] | None:
    """A different one for each name, or None if some cannot be told apart.

    Names that share their first letter all take a second, so that no short form could stand for another name.
    """
    short = [name if len(name) <= 2 else name[0] for name in names]
    for longer in (_first_two, _first_of_two_words, _first_and_last):
        counts = Counter(short)
        short = [longer(name) if counts[own] > 1 else own for name, own in zip(names, short, strict=True)]
    return short if len(set(short)) == len(names) else None


def _first_two(name: str) -> str:
    return name[:2]


def _first_of_two_words(name: str) -> str:
    words = name.split()
    return words[0][0] + words[-1][0] if len(words) > 1 else name[:2]


def _first_and_last(name: str) -> str:
    return name if len(name) <= 2 else name[0] + name[-1]
