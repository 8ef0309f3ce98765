"""Drawing, generating and replacing the maze."""

from dataclasses import replace
from functools import partial

from maze_viz.app.dialogs.cells import cell_in, draw_at_form, new_form
from maze_viz.app.dialogs.files import title_and_note_form
from maze_viz.app.dialogs.generation import generator_options_form
from maze_viz.app.forms.menus import Entry, Menu
from maze_viz.app.generation import GeneratorOptions
from maze_viz.app.parts import Parts
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.worlds.maze.generators import GENERATORS
from maze_viz.worlds.maze.limits import MAX_BONUS


def pick_tool(parts: Parts, name: str) -> None:
    parts.pointer.pick(name)


def undo(parts: Parts) -> None:
    if parts.workspace.generating:
        parts.workspace.leave_generation()
    else:
        parts.workspace.document.undo()


def draw_at(parts: Parts) -> None:
    workspace, pointer, row_column = parts.workspace, parts.maze_pointer, parts.view.row_column

    def draw(first: str, second: str, value: str) -> None:
        workspace.leave_generation()
        typed_cell = partial(cell_in, workspace.maze, row_column=row_column)
        start = typed_cell(first)
        end = typed_cell(second) if second or pointer.tool == "teleport" else start
        most = MAX_BONUS if pointer.tool == "bonus" else 9
        digits = value.lstrip("-")
        if value and not (digits.isdecimal() and len(digits) < 9 and 1 <= int(digits) <= most):
            raise MazeError(f"the value must be a whole number from 1 to {most:,}")
        if value and pointer.tool == "terrain":
            pointer.brush = int(digits)
        pointer.use_tool_at(start, end, -int(digits) if value else None)

    parts.show_dialog(draw_at_form(lambda: pointer.tool, pointer.pick, draw, row_column=row_column))


def start_over(parts: Parts, world: World) -> None:
    parts.reset_pointers()
    parts.workspace.document.start_over(world)
    parts.workspace.reopen()


def new_or_resize(parts: Parts) -> None:
    workspace = parts.workspace
    resizable = workspace.maze if workspace.world.has("grid") else None
    parts.show_dialog(
        new_form(
            resizable,
            lambda world: start_over(parts, workspace.as_new(world)),
            workspace.edit,
            partial(choose_puzzle, parts),
        )
    )


def choose_puzzle(parts: Parts) -> None:
    from maze_viz.worlds.puzzle.model import Puzzle
    from maze_viz.worlds.puzzle.table import PUZZLES, PuzzleType

    def start(row: PuzzleType) -> None:
        start_over(parts, parts.workspace.as_new(Puzzle(row.example)).using(algorithm=row.algorithm))

    entries = [Entry(row.label, partial(start, row)) for row in PUZZLES.values()]
    parts.show_dialog(Menu("New puzzle", entries, parts.workspace.world.size_words))


def edit_title_and_note(parts: Parts) -> None:
    def apply(title: str, note: str) -> None:
        parts.workspace.leave_generation()
        parts.workspace.document.edit(replace(parts.workspace.world, title=title, note=note))

    world = parts.workspace.world
    parts.show_dialog(title_and_note_form(world.title, world.note, apply))


def generate(parts: Parts) -> None:
    parts.workspace.generate(parts.generator_options.recipe(parts.workspace.maze))
    parts.pointer.reset()


def generate_with(parts: Parts, name: str) -> None:
    parts.generator_options.generator = name
    generate(parts)


def choose_generator(parts: Parts) -> None:
    options = parts.generator_options
    entries = [Entry(row.label, partial(setattr, options, "generator", row.name)) for row in GENERATORS.values()]
    parts.show_dialog(Menu("Generators", entries, GENERATORS[options.generator].label))


def show_generator_options(parts: Parts) -> None:
    def generate_by(options: GeneratorOptions) -> None:
        before, parts.generator_options = parts.generator_options, options
        try:
            generate(parts)
        except Exception:
            parts.generator_options = before  # Bad options are not kept, or G would fail from now on.
            raise

    parts.show_dialog(generator_options_form(parts.generator_options, generate_by))
