"""Finding the cells of a maze in a picture whose edges may be smoothed, noisy or not on whole pixels."""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.worlds.maze.grid import Cell, Grid, thin_walls

Ink = NDArray[np.bool_]

_SMALLEST_CELL = 3  # Pixels. A smaller one cannot be told from noise.
_SURE = 0.2  # A sample is empty below this share of ink, and full above one minus it. Between is doubt.
_LIKE_BLOCKS = 0.42, 0.58  # Where a wall takes this share of the way to the next, walls and corridors are equal blocks.


def without_surroundings(ink: Ink) -> tuple[slice, slice] | None:
    """The box of a maze's outer wall, without a margin, a caption or arrows. None if it has no such wall."""
    rows = _main_band(ink)
    columns = _main_band(ink[rows].T)
    inner = ink[rows, columns]
    if not inner.size:
        return None
    down, across = (np.flatnonzero(counts >= 0.45 * counts.max()) for counts in (inner.sum(axis=1), inner.sum(axis=0)))
    box = (
        slice(rows.start + down[0], rows.start + down[-1] + 1),
        slice(columns.start + across[0], columns.start + across[-1] + 1),
    )
    inner = ink[box]
    sides = inner[:2].any(axis=0), inner[-2:].any(axis=0), inner[:, :2].any(axis=1), inner[:, -2:].any(axis=1)
    is_most = inner.sum() > 0.6 * ink.sum()  # Or it is a piece of the maze, cut off by a ruled line.
    return box if np.concatenate(sides).mean() > 0.7 and is_most else None


def find_rooms(ink: Ink) -> tuple[Grid, tuple[Cell, ...]] | None:
    """Thin walls between wide corridors, and the rooms beside gaps in the border. `ink` ends at the outer wall."""
    spacings = itertools.product(*([*_wall_lines(each)] or [*_wall_lines(_uprights(each))] for each in (ink, ink.T)))
    # Where few walls show the spacing, several fit. Rooms are usually square.
    for (xs, wide), (ys, high) in sorted(spacings, key=lambda pair: not _is_square(pair[0][0], pair[1][0])):
        share = wide / (xs[1] - xs[0])
        if _LIKE_BLOCKS[0] <= share <= _LIKE_BLOCKS[1] or not 0.5 < (xs[1] - xs[0]) / (ys[1] - ys[0]) < 2:
            continue
        upright, level = _wall_samples(ink, xs, wide, ys, high), _wall_samples(ink.T, ys, high, xs, wide).T
        rooms = _means(ink, _middles(ys[:-1] + high, ys[1:]), _middles(xs[:-1] + wide, xs[1:]))
        if _are_sure(upright) and _are_sure(level) and _are_sure(rooms) and (rooms < 0.5).mean() > 0.5:
            walls, gaps = thin_walls(upright > 0.5, level > 0.5)
            return Grid(rooms < 0.5, walls), gaps
    return None


def find_blocks(ink: Ink) -> Grid | None:
    """Square blocks, the largest that fit."""
    height, width = ink.shape
    across, down = (np.concatenate(_edges(each)) for each in (ink, ink.T))
    for count in range(2, width // _SMALLEST_CELL + 1):
        rows = round(height * count / width)
        if (
            rows > 1
            and abs(height / rows * count / width - 1) < 0.1
            and _fit(across, width / count)
            and _fit(down, height / rows)
        ):
            xs, ys = np.linspace(0, width, count + 1), np.linspace(0, height, rows + 1)
            cells = _means(ink, _middles(ys[:-1], ys[1:]), _middles(xs[:-1], xs[1:]))
            if _are_sure(cells) and 2 * cells.mean() > ink.mean():  # Or the ink is in lines between the cells.
                return Grid(cells < 0.5)
    return None


def without_ruling(ink: Ink) -> Iterator[Ink]:
    """Blocks without the lines that are ruled over them: light lines filled in, and then dark ones rubbed out."""
    for width in (2, 4):
        for cleaned in (~_without_thin(~ink, width), _without_thin(ink, width)):
            if 0 < np.count_nonzero(cleaned != ink) < 0.5 * ink.sum():
                yield cleaned


def _uprights(ink: Ink) -> Ink:
    """The upright walls alone. A level line with a flat end stops at the middle of one, and so hides its edge."""
    return _runs_of(ink.T, 2 * round(wall_thickness(ink)) + 1).T


def _without_thin(ink: Ink, width: int) -> Ink:
    return _runs_of(_runs_of(ink, width + 1).T, width + 1).T


def _runs_of(ink: Ink, length: int) -> Ink:
    """The ink that lies in level runs of at least this length."""
    changes = np.flatnonzero(np.diff(np.pad(ink, ((0, 0), (1, 1))).ravel()))
    begins, ends = changes[::2], changes[1::2]
    steps = np.zeros(len(ink) * (ink.shape[1] + 2), np.int8)
    steps[begins[ends - begins >= length]], steps[ends[ends - begins >= length]] = 1, -1
    return np.cumsum(steps, dtype=np.int8).reshape(len(ink), -1)[:, :-2] > 0


def wall_thickness(ink: Ink) -> float:
    """The usual length of a run of ink along a row. Most runs cross an upright wall."""
    changes = np.flatnonzero(np.diff(np.pad(ink[:: len(ink) // 300 + 1], ((0, 0), (1, 1))).ravel()))
    runs = changes[1::2] - changes[::2]
    return float(runs[runs <= 1.5 * np.percentile(runs, 30) + 1].mean()) if len(runs) else 0


def _is_square(xs: NDArray[Any], ys: NDArray[Any]) -> bool:
    return bool(0.9 < (xs[1] - xs[0]) / (ys[1] - ys[0]) < 1.1)


def _main_band(ink: Ink) -> slice:
    """The rows of the tallest thing. It goes on past a straight corridor, which is blank, and a ruled line."""
    changes = np.flatnonzero(np.diff(np.pad(ink.any(axis=1), 1)))
    bands: list[tuple[int, int, NDArray[Any]]] = []
    for first, stop in zip(changes[::2].tolist(), changes[1::2].tolist(), strict=True):
        extent = np.flatnonzero(ink[first:stop].any(axis=0))[[0, -1]]
        if bands and (np.abs(bands[-1][2] - extent).max() <= 1 or first - bands[-1][1] <= 2):
            first = bands.pop()[0]
        bands.append((first, stop, extent))
    return max(
        (slice(first, stop) for first, stop, _ in bands), key=lambda band: band.stop - band.start, default=slice(0, 0)
    )


def _edges(ink: Ink) -> tuple[NDArray[Any], NDArray[Any]]:
    """The x of each upright edge where ink begins, and where it ends. Specks and short edges are left out."""
    steps = np.diff(ink.astype(np.int8), axis=1)
    counts = (steps > 0).sum(axis=0), (steps < 0).sum(axis=0)
    least = max(2, 0.1 * max(each.max(initial=0) for each in counts))
    begins, ends = (np.flatnonzero(each >= least) + 1 for each in counts)
    return begins, ends


def _fit(positions: NDArray[Any], pitch: float) -> bool:
    """Whether positions lie close to whole multiples of a pitch."""
    return not len(positions) or float(np.cos(2 * np.pi * positions / pitch).mean()) > 0.6


def _wall_lines(ink: Ink) -> Iterator[tuple[NDArray[Any], float]]:
    """The first few even spacings that fit the upright walls: where each wall begins, and their thickness."""
    (begins, ends), width = _edges(ink), ink.shape[1]
    if not len(begins) or not len(ends) or not (thickness := wall_thickness(ink)):
        return
    left, right = np.median(ends[ends <= ends[0] + 1]), np.median(begins[begins >= begins[-1] - 1])
    inner = np.concatenate([begins[begins < right - 1], ends[ends > left + 1] - thickness])
    # An outer wall that is thicker than the others grows outwards, or to both sides, or inwards.
    for share in (0, 0.5, 1) if left > thickness + 1.5 else (0,):
        first, last = (left - thickness) * (1 - share), right + (width - thickness - right) * share
        counts = range(2, int((last - first) / max(_SMALLEST_CELL + 1, thickness + 2, 1.5 * left)) + 1)
        fitting = (count for count in counts if _all_near(inner - first, (last - first) / count))
        yield from ((np.linspace(first, last, count + 1), thickness) for count in itertools.islice(fitting, 4))


def _all_near(positions: NDArray[Any], pitch: float) -> bool:
    """A wall that lay beside its line would be taken for a gap, so not one may."""
    return _fit(positions, pitch) and bool((np.abs((positions + pitch / 2) % pitch - pitch / 2) < 1.5).all())


def _wall_samples(ink: Ink, xs: NDArray[Any], wide: float, ys: NDArray[Any], high: float) -> NDArray[Any]:
    """For each row of rooms and each upright line, the share of the line's middle that has ink."""
    slack = min(2.0, (xs[1] - xs[0] - wide) / 4)
    strips = np.stack(
        [ink[:, max(0, round(x - slack)) : max(1, round(x + wide + slack))].any(axis=1) for x in xs], axis=1
    )
    columns = np.arange(len(xs))
    return _means(strips, _middles(ys[:-1] + high, ys[1:]), (columns, columns + 1))


def _middles(begins: NDArray[Any], ends: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Of some spans, without their blurred ends. At least one pixel of each is left."""
    trim = np.maximum(1, (ends - begins) / 5)
    middle = np.floor((begins + ends) / 2)
    firsts, stops = np.minimum(np.round(begins + trim), middle), np.maximum(np.round(ends - trim), middle + 1)
    return firsts.astype(int), stops.astype(int)


def _means(
    ink: Ink, rows: tuple[NDArray[Any], NDArray[Any]], columns: tuple[NDArray[Any], NDArray[Any]]
) -> NDArray[Any]:
    """The share of ink in each box where a span of rows crosses a span of columns."""
    bands = np.stack([ink[first:stop].mean(axis=0) for first, stop in zip(*rows, strict=True)])
    return np.stack([bands[:, first:stop].mean(axis=1) for first, stop in zip(*columns, strict=True)], axis=1)


def _are_sure(shares: NDArray[Any]) -> bool:
    return bool(((shares < _SURE) | (shares > 1 - _SURE)).all())
