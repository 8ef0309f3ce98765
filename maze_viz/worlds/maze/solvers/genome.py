"""A genome, a string of moves, and the walk that it makes."""

from array import array
from typing import NamedTuple

from maze_viz.worlds.maze.problem import MazeProblem

GENES = "right", "up", "left", "down"


class Individual(NamedTuple):
    genes: bytes
    trail: "array[int]"  # trail[i] is the cell reached after i genes.
    arrived: bool
    cost: float
    fitness: float


class Evaluator:
    """Judges genomes. It knows the walls beside a cell and the Manhattan distance to the end, no more."""

    def __init__(self, problem: MazeProblem) -> None:
        self.graph, self.start, self.goals = problem.graph, problem.start, frozenset(problem.goals)
        self._goal_cells = [self.graph.cell(goal) for goal in problem.goals]
        self._moves: dict[int, list[tuple[int, float]]] = {}

    def moves(self, cell: int) -> list[tuple[int, float]]:
        """Where each gene leads from a cell, and at what cost. A move into a wall stays put."""
        if cell not in self._moves:
            self._moves[cell] = [self.graph.ahead(cell, gene) or (cell, 0) for gene in range(len(GENES))]
        return self._moves[cell]

    def distance_left(self, cell: int) -> int:
        x, y = self.graph.cell(cell)
        return min(abs(x - goal_x) + abs(y - goal_y) for goal_x, goal_y in self._goal_cells)

    def judge(self, genes: bytes) -> Individual:
        """Walk a genome. Genes after its arrival are dropped."""
        cell, cost, known, goals = self.start, 0.0, self._moves, self.goals
        trail = array("i", [cell])
        for gene in genes:
            if cell in goals:
                break
            cell, step_cost = (known.get(cell) or self.moves(cell))[gene]
            cost += step_cost
            trail.append(cell)
        arrived = cell in goals
        # Without arriving the most is 1/2, so an arrival always scores higher.
        fitness = (
            1 + (1 + self.distance_left(self.start)) / len(trail) if arrived else 1 / (1 + self.distance_left(cell))
        )
        return Individual(genes[: len(trail) - 1], trail, arrived, cost, fitness)

    def without_loops(self, genes: bytes) -> bytes:
        """The genes that matter: no bumps into walls and no walks that come back to where they began."""
        cell, known, goals = self.start, self._moves, self.goals
        gene_into = {cell: 0}
        for gene in genes:
            if cell in goals:
                break
            cell = (known.get(cell) or self.moves(cell))[gene][0]
            if cell in gene_into:
                while next(reversed(gene_into)) != cell:
                    gene_into.popitem()
            else:
                gene_into[cell] = gene
        return bytes(gene_into.values())[1:]
