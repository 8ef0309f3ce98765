"""The search algorithms. A new one is one module and one row of `ALGORITHMS`."""

from maze_viz.maze.solvers.genetic import genetic
from maze_viz.maze.solvers.righthand import righthand
from maze_viz.maze.solvers.tremaux import tremaux
from maze_viz.search import pseudocode as code
from maze_viz.search.algorithm import Algorithm, Frontier, Promise
from maze_viz.search.best_first import astar, gbfs, ucs, weighted_astar
from maze_viz.search.bfs import bfs
from maze_viz.search.bidirectional import bidirectional_astar, bidirectional_bfs
from maze_viz.search.deepening import idastar, iddfs
from maze_viz.search.dfs import dfs
from maze_viz.text import choose

__all__ = ["ALGORITHMS", "CLASSIC", "Algorithm", "Frontier", "Promise", "find_algorithm"]

STACK, QUEUE, PRIORITY = Frontier.STACK, Frontier.QUEUE, Frontier.PRIORITY
CHEAPEST, FEWEST, SOME = Promise.CHEAPEST, Promise.FEWEST_MOVES, Promise.SOME_ROUTE

# fmt: off
_ROWS = [
    Algorithm("dfs", "Depth-first", dfs, STACK, SOME, code.DFS),
    Algorithm("bfs", "Breadth-first", bfs, QUEUE, FEWEST, code.BFS),
    Algorithm("ucs", "Uniform-cost", ucs, PRIORITY, CHEAPEST, code.UCS, uses_g=True),
    Algorithm("gbfs", "Greedy best-first", gbfs, PRIORITY, SOME, code.GBFS, uses_h=True),
    Algorithm("astar", "A*", astar, PRIORITY, CHEAPEST, code.ASTAR, uses_g=True, uses_h=True),
    Algorithm("weighted-astar", "Weighted A*", weighted_astar, PRIORITY, Promise.WITHIN_WEIGHT,
              code.WEIGHTED_ASTAR, uses_g=True, uses_h=True, weighted=True),
    Algorithm("bidirectional-bfs", "Bidirectional BFS", bidirectional_bfs, QUEUE, FEWEST,
              code.BIDIRECTIONAL_BFS, two_sided=True),
    Algorithm("bidirectional-astar", "Bidirectional A*", bidirectional_astar, PRIORITY, CHEAPEST,
              code.BIDIRECTIONAL_ASTAR, uses_g=True, uses_h=True, two_sided=True),
    Algorithm("iddfs", "Iterative deepening", iddfs, STACK, FEWEST, code.IDDFS, repeats=True),
    Algorithm("idastar", "IDA*", idastar, STACK, CHEAPEST, code.IDASTAR,
              uses_g=True, uses_h=True, repeats=True),
    Algorithm("righthand", "Right hand", righthand, Frontier.WALKER, Promise.NOTHING, code.RIGHTHAND),
    Algorithm("tremaux", "Trémaux", tremaux, Frontier.WALKER, SOME, code.TREMAUX, marks_passages=True),
    Algorithm("genetic", "Genetic", genetic, Frontier.POPULATION, Promise.NOTHING, code.GENETIC),
]
# fmt: on

ALGORITHMS = {row.name: row for row in _ROWS}
CLASSIC = tuple(ALGORITHMS)[:5]  # These have the keys 1 to 5.
_ALIASES = {"a*": "astar", "dijkstra": "ucs", "greedy": "gbfs", "ida*": "idastar", "trémaux": "tremaux"}


def find_algorithm(name: str) -> Algorithm:
    return ALGORITHMS[choose("algorithm", name, ALGORITHMS, _ALIASES)]
