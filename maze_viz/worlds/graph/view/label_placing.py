"""Finding a place for each label of a graph, where it covers no node and no other label, and few lines."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Vector2

from maze_viz.draw.paths import length_of, point_along

_CROSSING = 5.5  # What a place is charged for each line through it.
_MISLEADING = 7.0  # For a place so near another node, or another edge, that the label could be taken for that one's.
_TOUCHING, _COVERING = 3.0, 100.0  # For each label so near that the two read as one, and for each under it.
_SWEEPS = 3


class Option(NamedTuple):
    rect: Rect
    charge: float = 0  # For being a less usual place.


@dataclass
class Request:
    options: list[Option]
    own_line: int | None = None  # A cost belongs on its edge.


def place_labels(
    requests: Sequence[Request], fixed: list[Rect], lines: Sequence[Sequence[Vector2]], area: Rect
) -> tuple[list[Rect | None], int]:
    """Each label takes its cheapest place in turn, a few times over.

    Gives the places, with None where no free one was found, and how many are poor ones.
    """
    pieces = [(index, a, b) for index, line in enumerate(lines) for a, b in itertools.pairwise(line)]
    bounds = [Rect(min(a.x, b.x), min(a.y, b.y), abs(a.x - b.x) + 2, abs(a.y - b.y) + 2) for _, a, b in pieces]

    def charge(option: Option, own_line: int | None) -> float:
        rect = option.rect if own_line is None else option.rect.inflate(6, 6)
        near = (pieces[index] for index in rect.collidelistall(bounds))
        crossing = {index for index, a, b in near if index != own_line and rect.clipline(a, b)}
        return option.charge + (_CROSSING if own_line is None else _MISLEADING) * len(crossing)

    free = [
        sorted(
            (
                Option(each.rect, charge(each, request.own_line))
                for each in request.options
                if area.contains(each.rect) and each.rect.collidelist(fixed) < 0
            ),
            key=lambda option: option.charge,
        )
        for request in requests
    ]
    nowhere = Rect(0, 0, 0, 0)
    placed, charges = [nowhere] * len(requests), [0.0] * len(requests)
    hardest_first = sorted(range(len(requests)), key=lambda index: len(free[index]))
    for _ in range(_SWEEPS):
        before = list(placed)
        for index in hardest_first:
            placed[index] = nowhere
            placed[index], charges[index] = _cheapest(free[index], placed) or Option(nowhere)
        if placed == before:
            break
    for index in reversed(hardest_first):
        if len(placed[index].collidelistall(placed)) > 1:
            placed[index] = nowhere
    return [rect or None for rect in placed], sum(each >= _CROSSING for each in charges)


def _cheapest(options: list[Option], placed: list[Rect]) -> Option | None:
    """The options come cheapest first, as far as that is known without the other labels."""
    best = None
    for rect, charge in options:
        if best and best.charge <= charge:
            break
        charge += _TOUCHING * len(rect.inflate(12, 4).collidelistall(placed)) + _COVERING * len(
            rect.collidelistall(placed)
        )
        best = Option(rect, charge) if best is None or charge < best.charge else best
    return best


def _side(turn: int) -> tuple[Vector2, Vector2, float]:
    """A direction, how much further the label's middle is as a share of its size, and the charge for a slant."""
    way = Vector2(0, -1).rotate(turn)
    reach = Vector2(*(max(-0.5, min(0.5, 1.1 * part)) for part in (way.x, way.y)))
    return way, reach, (0 if turn % 90 == 0 else 0.6 if turn % 45 == 0 else 1) + 0.1 * (turn > 0)


_SIDES = [_side(turn) for turn in range(0, 360, 15)]


def around(centre: Vector2, radius: float, size: tuple[int, int], others: Sequence[Rect]) -> Request:
    """A node's label: straight above, below or beside it, or else at a slant. `others` are the other nodes."""
    options = []
    for way, reach, slant in _SIDES:
        rect = Rect((0, 0), size).move_to(center=centre + way * (radius + 3) + reach.elementwise() * Vector2(size))
        options.append(Option(rect, slant + _MISLEADING * (rect.inflate(radius, radius).collidelist(others) >= 0)))
    return Request(options)


def along(line: Sequence[Vector2], index: int, size: tuple[int, int]) -> Request:
    """An edge's cost: on its middle if it can be, or else further along it, or right beside it."""
    options, length = [], length_of(line)
    for share in (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82):
        point, way = point_along(line, share)
        extent = abs(way.x) * size[0] + abs(way.y) * size[1]
        side = way.rotate(-90) * ((abs(way.y) * size[0] + abs(way.x) * size[1]) / 2 + 2)
        off_middle, hides_the_edge = 6 * abs(share - 0.5), length < extent + size[1]
        for shift, charge in ((Vector2(), 5 * hides_the_edge), (side, 2.5), (-side, 2.6)):
            options.append(Option(Rect((0, 0), size).move_to(center=point + shift), off_middle + charge))
    if length < 2 * size[0]:  # Between two nodes that nearly touch, it must stand clear of both.
        middle, way = point_along(line, 0.5)
        for turn, share in itertools.product((-90, 90), (1, 1.3)):
            shift = (way.rotate(turn) * share).elementwise() * Vector2(size)
            options.append(Option(Rect((0, 0), size).move_to(center=middle + shift), 4 * share))
    return Request(options, index)
