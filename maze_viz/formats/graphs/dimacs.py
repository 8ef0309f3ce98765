"""DIMACS: a line `p sp NODES EDGES`, then one-way arcs `a FROM TO COST` or two-way edges `e A B`."""

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.text import lines_of
from maze_viz.formats.source import Source, whole_number
from maze_viz.text import counted, quoted
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import Graph, check_graph_size


def declares(source: Source) -> bool:
    return _problem_line(source) is not None


def read(source: Source) -> Graph:
    first = _problem_line(source)
    if first is None:
        raise MazeError("there is no line such as 'p sp 7 10', with the numbers of nodes and edges")
    problem, *lines = lines_of(source)[first:]
    source.skip([line for line in source.lines[:first] if line.text.lower().split()[:1] != ["c"]])
    nodes, promised = (whole_number(problem, word) for word in problem.text.split()[2:])
    check_graph_size(nodes, promised // 2)
    builder, edges = GraphBuilder(), 0
    for line in lines:
        with builder.at(f"line {line.number}"):
            match line.text.lower().split():
                case [] | ["c", *_]:
                    pass
                case ["a" | "e" as kind, here, there, *cost] if len(cost) < 2:
                    if not all(0 <= whole_number(line, each) <= nodes for each in (here, there)):
                        raise MazeError(f"line {problem.number} gives only {counted(nodes, 'node')}")
                    builder.edge(here, there, *cost, two_way=kind == "e")
                    edges += 1
                case ["n", name, "s"]:
                    builder.start(name)
                case ["n", name, "t"]:
                    builder.goal(name)
                case ["v", name, x, y]:
                    builder.position(name, x, y)
                case _:
                    raise MazeError(f"{quoted(line.text)} is not an arc; write 'a from to cost'")
    if promised not in (edges, 2 * edges):  # Some files count each two-way edge twice.
        raise problem.error(
            f"this gives {counted(promised, 'edge')}, but there are {edges:,}; the file may be cut short"
        )
    return builder.build(pair_up=True)


def _problem_line(source: Source) -> int | None:
    for index, line in enumerate(source.lines[:200]):
        match line.text[:100].lower().split():
            case ["p", "sp" | "edge" | "edges" | "col" | "max", nodes, edges] if (nodes + edges).isdigit():
                return index
    return None
