"""The `.test` files of Berkeley's search project: `key: "value"` lines, and blocks in triple quotes."""

import re
from collections.abc import Mapping, Sequence

from maze_viz.core.settings import Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.formats.graphs.text import beginning, lines_of
from maze_viz.formats.mazes import pacman
from maze_viz.formats.source import Line, Source
from maze_viz.text import listed, quoted
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.maze.model import Maze

_ALGORITHMS = {
    "depthFirstSearch": "dfs",
    "breadthFirstSearch": "bfs",
    "uniformCostSearch": "ucs",
    "aStarSearch": "astar",
}
_HEURISTICS = {"nullHeuristic": "zero", "manhattanHeuristic": "manhattan", "euclideanHeuristic": "euclidean"}
_ENTRY = re.compile(r'\s*(\w+)\s*:\s*(?:(""")|"([^"]*)")\s*')


def declares(source: Source) -> bool:
    return re.search(r'^\s*(?:class\s*:\s*"\w+"|(?:graph|layout)\s*:\s*""")\s*$', beginning(source), re.M) is not None


def read(source: Source) -> World:
    entries = _entries(lines_of(source))
    if "costFn" in entries:
        raise entries["costFn"][0].error("costFn is code, which is never run; remove it, or draw the costs as terrain")
    algorithm = Settings.algorithm
    for line in entries.get("algorithm", [])[:1]:
        if line.text not in (*_ALGORITHMS, *_ALGORITHMS.values()):
            raise line.error(f"the algorithm {quoted(line.text)} is not {listed(list(_ALGORITHMS), 'or')}")
        algorithm = _ALGORITHMS.get(line.text, line.text)
    if "graph" in entries:
        return _graph(entries["graph"], entries.get("heuristic", [])).using(algorithm=algorithm, course="cs188")
    if "layout" in entries:
        return _maze(entries, source).using(algorithm=algorithm, course="cs188")
    raise MazeError("this test has neither a graph nor a layout")


def _entries(lines: Sequence[Line]) -> dict[str, list[Line]]:
    entries: dict[str, list[Line]] = {}
    rest = iter(lines)
    for line in rest:
        found = _ENTRY.fullmatch(line.text)
        if found and found[2]:
            block = entries[found[1]] = []
            for inner in rest:
                if inner.text.strip() == '"""':
                    break
                block.append(inner)
            else:
                raise line.error('this block has no closing """; the file may be cut short')
        elif found:
            entries[found[1]] = [Line(line.number, found[3])]
        elif line.text and not line.text.lstrip().startswith("#"):
            raise line.error(f"""{quoted(line.text)} is not 'key: "value"'""")
    return entries


def _graph(lines: Sequence[Line], heuristic: Sequence[Line]) -> Graph:
    builder = GraphBuilder()
    for line in lines:
        with builder.at(f"line {line.number}"):
            match line.text.split():
                case ["start_state:", name]:
                    builder.start(name)
                case ["goal_states:", *names]:
                    for name in names:
                        builder.goal(name)
                case [here, _action, there, *cost] if len(cost) < 2:
                    builder.edge(here, there, *cost)
                case [_, *_]:
                    raise MazeError(f"{quoted(line.text)} is not 'state action state cost'")
    for line in heuristic:
        with builder.at(f"line {line.number}"):
            match line.text.split():
                case [name, h]:
                    builder.h(name, h)
                case [_, *_]:
                    raise MazeError(f"{quoted(line.text)} is not 'state h'")
    return builder.build(pair_up=True)


def _maze(entries: Mapping[str, Sequence[Line]], source: Source) -> Maze:
    """Several dots are one search there too. Their A* has no heuristic unless the test names one."""
    rows = entries["layout"]
    text = "\n" * (rows[0].number - 1 if rows else 0) + "\n".join(line.text.strip() for line in rows)
    maze, heuristic = pacman.read(Source(text.encode(), warnings=source.warnings)), "zero"
    for line in entries.get("heuristic", [])[:1]:
        if line.text not in _HEURISTICS:
            source.warn(line, f"the heuristic {quoted(line.text)} is the student's own, so ours is used")
        heuristic = _HEURISTICS.get(line.text, "manhattan")
    return maze.using(heuristic=heuristic, plan="states" if maze.has_stops else None)
