"""What only a graph has: new and random ones, tidying up, and editing as text."""

import random
from dataclasses import replace

from maze_viz.app.commands.drawing import start_over
from maze_viz.app.parts import Parts
from maze_viz.draw.view import View
from maze_viz.worlds.graph import edits
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.random_graphs import planar_graph


def new_graph(parts: Parts) -> None:
    start_over(parts, parts.workspace.as_new(edits.BLANK_GRAPH))


def random_graph(parts: Parts) -> None:
    start_over(parts, parts.workspace.as_new(planar_graph(random.Random())))


def tidy_up(parts: Parts) -> None:
    parts.workspace.document.edit(edits.tidied(parts.workspace.graph))
    parts.pointer.view = View()


def edit_as_text(parts: Parts, typed: str | None = None) -> None:
    def apply(graph: Graph) -> None:
        parts.workspace.document.edit(replace(graph, source=parts.workspace.world.source))
        parts.pointer.view = View()

    from maze_viz.app.dialogs.graph_text import GraphText

    parts.show_dialog(GraphText(parts.workspace.graph, apply, typed))
