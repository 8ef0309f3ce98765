"""The genetic solver's settings. They belong to the window, and no file holds them."""

from functools import partial

from maze_viz.app.commands import searching
from maze_viz.app.dialogs.evolution import evolution_page
from maze_viz.app.dialogs.form import PagedForm
from maze_viz.app.parts import Parts


def show_rules(parts: Parts) -> None:
    """The Rules panel, with a page for the genetic solver while any pane runs it."""
    searching.show_rules(parts)
    form, line_up = parts.dialogs[-1], parts.workspace.line_up
    if isinstance(form, PagedForm) and line_up.evolves(parts.workspace.maze):
        form.add_page("Genetic", evolution_page(lambda: line_up.evolution, partial(setattr, line_up, "evolution")))
