"""A whole state space as a graph."""

from dataclasses import replace

from maze_viz.errors import MazeError
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import MAX_NODES, Graph
from maze_viz.worlds.puzzle.model import OpenWorld


def state_graph(world: OpenWorld, most: int = MAX_NODES) -> Graph:
    """Every state that can be reached, with its h, and every move, with its name."""
    space, builder = world.space(lists_goals=False), GraphBuilder()
    if space.explore(most) is None:
        raise MazeError(f"this {world.kind} has more than {most:,} states, which is too many for a graph")
    names = [builder.node(space.name(state)) for state in range(space.size)]
    if len(set(names)) < len(names):
        raise MazeError("two states have the same name, and a graph's nodes must not")
    builder.start(names[space.start])
    for number, (name, state) in enumerate(zip(names, space.states, strict=True)):
        builder.h(name, space.heuristic(number))
        if space.is_goal(number):
            builder.goal(name)
        for onward, cost, move in {each[0]: each for each in world.problem.successors(state)}.values():
            builder.edge(name, names[space.number(onward)], cost)
            builder.move(name, names[space.number(onward)], move)
    graph = replace(builder.build(pair_up=True), title=world.title or world.size_words, warnings=())
    return graph.adopting(replace(world.settings, heuristic=None))
