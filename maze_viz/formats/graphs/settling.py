"""Settling whether the edges of a list are one-way, once its start and goal are known."""

from dataclasses import replace

from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.formats.hints import as_flag, which_direction
from maze_viz.text import number
from maze_viz.worlds.graph import edits
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.kinds import complete_run


def with_settled_direction(world: World, directed: bool | None) -> World:
    if not isinstance(world, Graph):
        if directed is not None:
            raise MazeError(f"{as_flag('directed', directed)} is for graphs, and this is a {world.kind}")
        return world
    graph = world if directed is None else edits.with_direction(world, directed=directed)
    if graph.is_direction_assumed and not graph.missing:
        _check_direction(graph)
        return replace(graph, is_direction_assumed=False)
    return graph


def _check_direction(graph: Graph) -> None:
    """A list that does not say whether its edges are one-way is read so only where that changes no cost."""
    runs = [complete_run(each) for each in (graph, edits.undirected(graph))]
    for costs in ([run.proof.cost for run in runs if run.proof], [run.finish().cost for run in runs]):
        one_way, two_way = ("no route" if cost is None else f"a cost of {number(cost)}" for cost in costs)
        if one_way != two_way:
            raise which_direction(
                f"the list does not say whether its edges are one-way, which gives {one_way}, or two-way, which gives"
                f" {two_way}"
            )
