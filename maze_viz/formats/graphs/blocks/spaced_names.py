"""Names of two words where spaces part the fields too, as in 'Sibiu Rimnicu Vilcea 80'."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from maze_viz.formats.graphs.blocks.rows import Row

Pair = tuple[str, str]


def with_spaced_names(rows: Sequence[Row]) -> list[Row]:
    """Words are joined where a row has too many for an edge, and the rest of the file shows which belong together."""
    spaced = [row for row in rows if not row.is_delimited and not row.mark and re.fullmatch("w{1,4}n{1,3}", row.shape)]
    long = [row for row in spaced if re.fullmatch("w{3,4}n", row.shape)]
    words = Counter(word for row in spaced for word in row.fields)
    pairs = Counter(pair for row in spaced for pair in itertools.pairwise(row.fields))

    def bond(pair: Pair) -> int:
        """How many of the two words never stand without the other."""
        return sum(words[word] == pairs[pair] for word in pair) * pair[1][0].isupper()

    names: set[Pair] = set()
    for row in long:
        neighbours = list(itertools.pairwise(row.fields[:-1]))
        chosen = [max(neighbours, key=bond)] if len(neighbours) == 2 else neighbours[::2]
        others = [pair for pair in neighbours if pair not in chosen]
        if min(map(bond, chosen)) > max(map(bond, others)):
            names.update(chosen)
    # A word that is a name by itself is no half of one.
    alone = {word for row in spaced if row.shape == "wwn" and row.fields[:2] not in names for word in row.fields}
    names = {pair for pair in names if alone.isdisjoint(pair)}
    joinable = set(spaced) if names else set()
    return [replace(row, fields=_joined(row.fields, names)) if row in joinable else row for row in rows]


def _joined(fields: Sequence[str], names: set[Pair]) -> tuple[str, ...]:
    joined = [fields[0]]
    for field in fields[1:]:
        joined[-1:] = [f"{joined[-1]} {field}"] if (joined[-1], field) in names else [joined[-1], field]
    return tuple(joined)
