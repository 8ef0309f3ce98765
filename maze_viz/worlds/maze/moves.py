"""The legal moves of a maze under its rules, on flat cell indices (y * width + x)."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, Protocol

import numpy as np

from maze_viz.worlds.maze.grid import DIRECTIONS, Cell
from maze_viz.worlds.maze.model import Maze

Move = tuple[int, float]  # The cell reached, and the cost of getting there.
Offsets = Sequence[tuple[int, float]]  # A cell's moves, each as what it adds to the index and what it costs.


class MoveTable(Protocol):
    def __getitem__(self, cell: int, /) -> Offsets: ...


class MoveGraph:
    """Walks, diagonals and teleports as one directed graph, so no algorithm needs to know the mode."""

    def __init__(self, maze: Maze) -> None:
        rules = maze.settings
        self.width, self.height = maze.width, maze.height
        self.size = self.width * self.height
        self.costs = maze.grid.costs.tobytes()
        self.is_blocks = not maze.grid.thin
        self._has_terrain = maze.grid.has_terrain
        self.exits = (maze.grid.diagonal_exits if rules.diagonal else maze.grid.exits).tobytes()
        self.jump_cost = rules.teleport_cost
        self.forced = rules.teleport_forced
        self.jumps: dict[int, int] = {}
        for first, second in maze.active_teleports:
            self.jumps[self.index(first)] = self.index(second)
            if not rules.teleport_one_way:
                self.jumps[self.index(second)] = self.index(first)
        self._order = rules.neighbour_order
        self.walks_by_mask = _walks_by_mask(self.width, rules.neighbour_order, 1)
        self._headings = [(bit, dy * self.width + dx) for bit, dx, dy in map(DIRECTIONS.__getitem__, "ENWS")]
        # Cells whose moves a teleport changes, and the pad stepped on in each forced move.
        self.irregular: dict[int, list[Move]] = {}
        self._via: dict[tuple[int, int], int] = {}
        self._irregular_into: dict[int, list[Move]] = {}
        self._add_teleports()

    @property
    def is_reversible(self) -> bool:
        """Whether every move can be undone by one move back."""
        return not any(self.forced or twin not in self.jumps for twin in self.jumps.values())

    @cached_property
    def floor_cells(self) -> int:
        return int(np.count_nonzero(np.frombuffer(self.costs, np.uint8)))

    def name(self, index: int) -> str:
        return str(self.cell(index))

    def described(self) -> dict[str, Any]:
        """For the process that runs a student's code."""
        walks = {mask: self.walks_by_mask[mask] for mask in set(self.exits)}
        grid = {"width": self.width, "costs": self.costs, "exits": self.exits}
        return {**grid, "walks": walks, "irregular": self.irregular, "jumps": self.jumps}

    def index(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def indices(self, cells: Iterable[Cell]) -> list[int]:
        return [self.index(cell) for cell in cells]

    def cell(self, index: int) -> Cell:
        y, x = divmod(int(index), self.width)
        return x, y

    def cells(self, indices: Iterable[int]) -> list[Cell]:
        width = self.width
        return [(index % width, index // width) for index in indices]

    def successors(self, cell: int) -> list[Move]:
        """The moves out of a cell, in the neighbour order of the rules."""
        if cell in self.irregular:
            return self.irregular[cell]
        costs = self.costs
        moves = []
        for offset, length in self.walks_by_mask[self.exits[cell]]:  # A plain loop is the fastest form here.
            moves.append((cell + offset, costs[cell + offset] * length))
        return moves

    @cached_property
    def moves(self) -> MoveTable:
        """`successors` as a table, for the exact distances. A move is an offset, so cells can share their rows."""
        irregular = {
            cell: tuple((target - cell, float(cost)) for target, cost in moves)
            for cell, moves in self.irregular.items()
        }
        by_mask = _walks_by_mask(self.width, self._order, 1.0)  # Python adds two floats faster than a float and an int.
        if self._has_terrain:
            return _TerrainMoves(self, by_mask, irregular)
        table = np.fromiter(by_mask, object).take(np.frombuffer(self.exits, np.uint8))
        for cell, moves in irregular.items():
            table[cell] = moves
        return table  # As a list it would be slower to make, and the garbage collector would go through it.

    @property
    def moves_back(self) -> MoveTable:
        """`predecessors` in the same form."""
        return OffsetTable(self.predecessors) if self._has_terrain or self.jumps else self.moves

    def predecessors(self, cell: int) -> list[Move]:
        """The moves into a cell, as (where from, cost). Terrain and teleports make these differ."""
        walks = [
            (cell + offset, self.costs[cell] * length)
            for offset, length in self.walks_by_mask[self.exits[cell]]
            if cell + offset not in self.irregular
        ]
        return walks + self._irregular_into.get(cell, [])

    def ahead(self, cell: int, heading: int) -> Move | None:
        """Where one straight step leads, if anywhere. Headings are 0 east, 1 north, 2 west, 3 south."""
        bit, offset = self._headings[heading]
        if not self.exits[cell] & bit:
            return None
        target = cell + offset
        if self.forced and target in self.jumps:
            return self.jumps[target], self.costs[target] + self.jump_cost
        return target, self.costs[target]

    def with_pads(self, cells: Sequence[int]) -> list[int]:
        """A search's route as the cells stood on: a forced move gains the pad that it steps on."""
        if not self._via:
            return list(cells)
        route = list(cells[:1])
        for move in itertools.pairwise(cells):
            if move in self._via:
                route.append(self._via[move])
            route.append(move[1])
        return route

    def _add_teleports(self) -> None:
        """Until a cell's moves are set, `successors` gives its walks."""
        beside_pads = {cell for pad in self.jumps for cell, _ in self.successors(pad)}
        for cell in sorted(beside_pads if self.forced else self.jumps):
            self._set_moves(cell, self._with_jumps(cell, self.successors(cell)))

    def _with_jumps(self, cell: int, walks: Sequence[Move]) -> list[tuple[int, float, int | None]]:
        if not self.forced:
            return [(target, cost, None) for target, cost in (*walks, (self.jumps[cell], self.jump_cost))]
        return [
            (self.jumps[target], cost + self.jump_cost, target) if target in self.jumps else (target, cost, None)
            for target, cost in walks
        ]

    def _set_moves(self, cell: int, options: Sequence[tuple[int, float, int | None]]) -> None:
        """Where a walk and a jump reach the same cell, the cheaper one is the move."""
        cheapest: dict[int, tuple[float, int | None]] = {}
        for target, cost, pad in options:
            if target not in cheapest or cost < cheapest[target][0]:
                cheapest[target] = cost, pad
        self.irregular[cell] = [(target, cost) for target, (cost, _) in cheapest.items()]
        for target, (cost, pad) in cheapest.items():
            self._irregular_into.setdefault(target, []).append((cell, cost))
            if pad is not None:
                self._via[cell, target] = pad


class _TerrainMoves:
    """On terrain few cells have the same moves, so each cell's are worked out when asked for."""

    def __init__(self, graph: MoveGraph, by_mask: Sequence[Offsets], irregular: Mapping[int, Offsets]) -> None:
        self._costs, self._exits, self._by_mask, self._irregular = graph.costs, graph.exits, by_mask, irregular

    def __getitem__(self, cell: int) -> Offsets:
        if cell in self._irregular:
            return self._irregular[cell]
        costs = self._costs
        moves = []
        for offset, length in self._by_mask[self._exits[cell]]:
            moves.append((offset, costs[cell + offset] * length))
        return moves


class OffsetTable:
    """Any moves as a `MoveTable`."""

    def __init__(self, moves: Callable[[int], list[Move]]) -> None:
        self._moves = moves

    def __getitem__(self, state: int) -> Offsets:
        return [(other - state, cost) for other, cost in self._moves(state)]


@lru_cache(maxsize=64, typed=True)
def _walks_by_mask(width: int, order: str, straight: float) -> list[tuple[tuple[int, float], ...]]:
    """For each mask of exits, its (index offset, length) pairs in neighbour order."""
    walks: dict[int, tuple[tuple[int, float], ...]] = {0: ()}
    for bit, dx, dy in (DIRECTIONS[name] for name in (*order, "NE", "SE", "SW", "NW")):
        walk = dy * width + dx, math.sqrt(2) if dx and dy else straight
        walks |= {mask | bit: (*earlier, walk) for mask, earlier in walks.items()}
    return [walks[mask] for mask in range(256)]
