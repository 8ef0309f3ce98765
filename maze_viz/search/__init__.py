"""Search algorithms, for any problem. They use only the standard library, and know nothing of grids or pixels.

Read the files in this order:

1. `rules`: the details on which courses differ.
2. `problem`: what a search is given, and the nodes that it makes.
3. `facts`: how a search reports what it does.
4. `best_first`: one loop, and DFS, BFS, UCS, greedy and A* as its priorities.
5. `frontier` and `repeats`: the two helpers of that loop.
6. `deepening`, `deepening_with_memory` and `bidirectional`: the other searches that keep every option open.
7. `beam`, `branch_and_bound`, `recursive_best_first` and `local`: the searches that throw nodes away.

`courses` holds each course's set of rules. `ties` and `paths` hold details that a first reading can skip.

Here is the textbook's breadth-first search, finding the fewest steps from 1 to 6 by adding one or doubling:

>>> from maze_viz.search.best_first import bfs
>>> from maze_viz.search.rules import Rules
>>> class ReachSix:
...     start = 1
...     def is_goal(self, n): return n == 6
...     def successors(self, n): return [(n + 1, 1), (n * 2, 1)]
...     def heuristic(self, n): return 0
>>> reports = list(bfs(ReachSix(), Rules(repeats="seen", goal_test="generated")))
>>> facts = reports[1:]  # The first report only says that the search has begun.
>>> [node.state for event, node, reason in facts if event == "expanded"]
[1, 2, 3]
>>> event, node, reason = facts[-1]
>>> event, node.path()
('found', [1, 2, 3, 6])
"""
