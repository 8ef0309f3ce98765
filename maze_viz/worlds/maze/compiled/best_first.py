"""`search.best_first` under the standard rules, compiled.

Numba renews its cache only when this file changes. So the compiled functions use no constant from another file.
"""

import math
from collections.abc import Generator
from typing import Any

import numpy as np
from numba import from_dtype, njit
from numba.types import DictType, UniTuple, b1, f8, i4, i8, u1
from numpy.typing import NDArray

from maze_viz.core.timeline import batch
from maze_viz.core.timeline.batch import FactArrays
from maze_viz.search.rules import TOLERANCE, Rules
from maze_viz.worlds.maze.compiled.move_arrays import MOVES, move_arrays
from maze_viz.worlds.maze.problem import MazeProblem

Array = NDArray[Any]

STEPS_A_BATCH = 8_000
_MOST_CHILDREN = 9  # Eight neighbours and a teleport.
_UNSEEN, _DONE = -1, -2  # In place of the number of a cell's waiting node.
_EXPANDED, _FOUND, _NEW, _REOPENED, _REPLACED, _BETTER, _DROP_WAITING, _DROP_EXPANDED = range(8)
_ENTRY = np.dtype([("priority", "f8"), ("tie", "f8"), ("g", "f8"), ("number", "i4"), ("cell", "i4"), ("depth", "i8")])
_CELL = np.dtype(
    [("to_beat", "f8"), ("waiting", "i4"), ("came_from", "i4")]
)  # Side by side, for the processor's cache.


def standard_search(
    problem: MazeProblem, rules: Rules, takes: str, weight: float, h: Array
) -> Generator[FactArrays, None, list[int] | None]:
    """As `kernels.best_first.standard_search`. `h` is the heuristic of every cell."""
    moves = move_arrays(problem.graph, backward=False)
    depth_weight = {"deepest": -1.0, "shallowest": 1.0}.get(takes, 0.0)
    weights = depth_weight, float(takes in ("g", "f")), weight * (takes in ("h", "f"))
    drop_expanded = batch.DROP_NO_CHEAPER if rules.repeats == "replace-reopen" else batch.DROP_EXPANDED
    meanings = batch.EXPANDED, batch.FOUND, batch.NEW, batch.REOPENED, batch.REPLACED, batch.BETTER_PRIORITY
    kind_of = np.array([*meanings, batch.DROP_WAITING, drop_expanded], np.uint8)

    is_goal, cells = np.zeros(problem.graph.size, bool), _unseen_cells(problem.graph.size)
    is_goal[problem.goals], cells[problem.start] = True, (-math.inf, 0, -1)
    # The frontier has two parts. Nodes that come in order wait in a queue, which is much quicker than the heap.
    heap, queue = np.empty(0, _ENTRY), np.array([(0, 0, 0, 0, problem.start, 0)], _ENTRY)
    size, head, tail, count, bins = 0, 0, 1, 1, _no_bins()
    most_nodes = _MOST_CHILDREN * STEPS_A_BATCH
    kinds, subjects = np.empty(3 * most_nodes, np.uint8), np.empty(3 * most_nodes, np.int32)
    nodes = np.empty((most_nodes, 4))

    while size or head < tail:
        if size + most_nodes >= len(heap):
            heap = _with_room(heap[:size], most_nodes)
        if tail + most_nodes >= len(queue):
            queue, head, tail = _with_room(queue[head:tail], most_nodes), 0, tail - head
        size, head, tail, facts, made, goal = _take_steps(
            moves, h, is_goal, weights, TOLERANCE, cells, heap, queue, size, head, tail, bins, count,
            STEPS_A_BATCH, kind_of, kinds, subjects, nodes,
        )  # fmt: skip
        count += made
        if facts:
            yield FactArrays(kinds[:facts], subjects[:facts], nodes[:made])
        if goal >= 0:
            return _path_to(goal, cells).tolist()
    return None


def _with_room(entries: Array, more: int) -> Array:
    grown = np.empty(len(entries) * 3 // 2 + 2 * more, _ENTRY)
    grown[: len(entries)] = entries
    return grown


def _unseen_cells(count: int) -> Array:
    return np.array([(math.inf, _UNSEEN, -1)], _CELL).repeat(count)


@njit((), cache=True)
def _no_bins() -> dict[int, float]:
    bins = {0: 0.0}
    bins.clear()
    return bins


@njit(inline="always")
def _rounded(value: float, bins: dict[int, float], tolerance: float) -> float:
    """`search.ties.Rounding`."""
    whole = np.floor(value + 0.5)
    if value == math.inf or abs(value - whole) <= tolerance:
        return float(whole)
    return _first_seen_near(value, bins, tolerance)


@njit
def _first_seen_near(value: float, bins: dict[int, float], tolerance: float) -> float:
    own_bin = round(value / tolerance)
    for near_bin in (own_bin, own_bin - 1, own_bin + 1):
        first = bins.get(near_bin, math.inf)
        if abs(first - value) <= tolerance:
            return first
    bins[own_bin] = value
    return value


@njit(inline="always")
def _goes_first(one: Any, other: Any) -> Any:
    if one.priority != other.priority:
        return one.priority < other.priority
    return one.tie < other.tie if one.tie != other.tie else one.number < other.number


@njit(inline="always")
def _sift_up(heap: Array, place: int, entry: Any) -> None:
    """Put an entry into the gap at `place`, or above it."""
    while place and _goes_first(entry, heap[(place - 1) >> 1]):
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = entry


@njit(inline="always")
def _remove_first(heap: Array, last: int) -> None:
    """As heapq does: move the gap down to a leaf, and sift the last entry up from there."""
    place = 0
    while 2 * place + 1 < last:
        child = 2 * place + 1
        if child + 1 < last and _goes_first(heap[child + 1], heap[child]):
            child += 1
        heap[place] = heap[child]
        place = child
    _sift_up(heap, place, heap[last])


@njit((i8, from_dtype(_CELL)[::1]), cache=True, nogil=True)
def _path_to(goal: int, cells: Array) -> Array:
    length, cell = 0, goal
    while cell >= 0:
        length, cell = length + 1, cells[cell].came_from
    path, cell = np.empty(length, np.int32), goal
    for index in range(length - 1, -1, -1):
        path[index], cell = cell, cells[cell].came_from
    return path


@njit(
    (
        MOVES, f8[::1], b1[::1], UniTuple(f8, 3), f8, from_dtype(_CELL)[::1], from_dtype(_ENTRY)[::1],
        from_dtype(_ENTRY)[::1], i8, i8, i8, DictType(i8, f8), i8, i8, u1[::1], u1[::1], i4[::1], f8[:, ::1],
    ),
    cache=True,
    nogil=True,
)  # fmt: skip
def _take_steps(
    moves: tuple[Array, ...], h: Array, is_goal: Array, weights: tuple[float, float, float], tolerance: float,
    cells: Array, heap: Array, queue: Array, size: int, head: int, tail: int, bins: dict[int, float], count: int,
    steps: int, kind_of: Array, kinds: Array, subjects: Array, nodes: Array,
) -> tuple[int, int, int, int, int, int]:  # fmt: skip
    """Returns `size`, `head` and `tail` anew, how many facts and nodes it wrote, and the goal that it took or -1."""
    rows, firsts, offsets, lengths, costs = moves
    depth_weight, g_weight, h_weight = weights
    facts = made = 0
    while steps and (size or head < tail):
        from_queue = head < tail and (size == 0 or _goes_first(queue[head], heap[0]))
        taken = queue[head] if from_queue else heap[0]
        number, cell, g, depth = taken.number, taken.cell, taken.g, taken.depth + 1
        if from_queue:
            head += 1
        else:
            size -= 1
            _remove_first(heap, size)
        if cells[cell].waiting != number:  # It was replaced.
            continue
        steps -= 1
        kinds[facts], subjects[facts] = kind_of[_FOUND if is_goal[cell] else _EXPANDED], number
        facts += 1
        if is_goal[cell]:
            return size, head, tail, facts, made, cell
        cells[cell].waiting = _DONE
        if depth_weight < 0:
            cells[cell].to_beat = -math.inf

        row = rows[cell]
        for move in range(firsts[row], firsts[row + 1]):
            child = cell + offsets[move]
            child_g, known = g + lengths[move] * (costs[child] if row < 256 else 1), cells[child]
            rival = known.waiting
            if child_g >= known.to_beat:
                kinds[facts], subjects[facts] = kind_of[_DROP_EXPANDED if rival == _DONE else _DROP_WAITING], child
                facts += 1
                continue
            if rival >= 0:
                kinds[facts], subjects[facts] = kind_of[_REPLACED], rival
                facts += 1
            kinds[facts] = kind_of[_NEW if rival == _UNSEEN else _REOPENED if rival == _DONE else _BETTER]
            subjects[facts], known.waiting, known.came_from = count + made, count + made, cell
            nodes[made, 0], nodes[made, 1], nodes[made, 2], nodes[made, 3] = child, depth, child_g, h[child]
            if depth_weight >= 0:
                known.to_beat = child_g - tolerance if g_weight else -math.inf
            new = queue[tail]
            new.priority = _rounded(depth_weight * depth + g_weight * child_g + h_weight * h[child], bins, tolerance)
            new.tie, new.g, new.depth = _rounded(h[child], bins, tolerance), child_g, depth
            new.number, new.cell = count + made, child
            if head == tail or _goes_first(queue[tail - 1], new):
                tail += 1
            else:
                _sift_up(heap, size, new)
                size += 1
            facts, made = facts + 1, made + 1
    return size, head, tail, facts, made, -1
