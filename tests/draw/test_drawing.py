import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz.animations.generator import GeneratorAnimation
from maze_viz.animations.search import SearchAnimation
from maze_viz.core.algorithms import ALGORITHMS, CLASSIC
from maze_viz.core.evolution import Evolution
from maze_viz.core.method import Method
from maze_viz.draw import theme
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.scene import OVERLAYS, Display
from maze_viz.draw.stage import Stage
from maze_viz.draw.theme import SETS, find_theme, themes
from maze_viz.draw.view import View
from maze_viz.worlds.maze.carving.timeline import CarvingTimeline
from maze_viz.worlds.maze.generators import GENERATORS, Recipe
from maze_viz.worlds.maze.runs.run import MazeRun
from tests.support import oracle
from tests.support.examples import examples
from tests.support.mazes import mazes, open_field, sketch

THEME, FONTS = find_theme("dark"), Fonts()
TEXT_ON = {
    "text": "stage panel control hover good_card caution_card bad_card",
    "muted": "stage panel control hover",
    "on_accent": "accent",
    "on_danger": "danger",
    "good": "good_card panel",
    "caution": "caution_card panel",
    "bad": "bad_card panel",
    "ink": "start",
    "tree": "faded_bonus faded_waypoint on_item",
    "on_item": "end bonus waypoint teleport ink terrain_tag",
}


class Picture:
    def __init__(self, animation, position, overlay="none", view=None, size=(900, 700)):
        animation.prepare(Display(overlay))
        self.scene = animation.scene(position, Display(overlay, inspector=True, narration=True))
        self.surface = pygame.Surface(size, depth=32)
        canvas = Canvas(self.surface, THEME, 1, FONTS)
        self.projection = Stage().draw(canvas, self.scene, self.surface.get_rect(), view or View()).projections[0]

    def at(self, x, y):
        """The colour at a place given in cells."""
        projection = self.projection
        return tuple(
            self.surface.get_at((int(projection.left + x * projection.size), int(projection.top + y * projection.size)))
        )[:3]

    def has(self, role):
        return bool(
            (pygame.surfarray.array3d(self.surface.subsurface(self.projection.rect)) == THEME[role]).all(axis=2).any()
        )


def show_of(maze):
    return SearchAnimation([MazeRun.complete(maze, Method(evolution=Evolution(generations=3, population=6)))])


def contrast(first, second):
    """As WCAG 2 defines it."""
    channels = np.array([first, second]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    luminance = linear @ [0.2126, 0.7152, 0.0722]
    return (luminance.max() + 0.05) / (luminance.min() + 0.05)


@pytest.mark.parametrize("colours", themes().values(), ids=themes())
def test_text_contrast(colours):
    assert colours.colours.keys() == THEME.colours.keys()
    pairs = [(colours[ink], colours[ground]) for ink, grounds in TEXT_ON.items() for ground in grounds.split()]
    grounds = colours.fills[theme.FLOOR : theme.UNCARVED] + colours.fills[theme.SHADE : theme.SCALE]
    pairs += [(colours["ink"], ground) for ground in grounds]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("algorithm", CLASSIC)
@examples(25)
@given(mazes(mode="normal", diagonal=False, stops=0), st.integers(1, 30))
def test_every_cell_has_the_colour_of_its_state(algorithm, maze, position):
    order = oracle.on_paper(maze, algorithm, maze.start, maze.ends, oracle.to_nearest_end(maze).get)[0][:position]
    frontier = {to for cell in order if cell not in maze.ends for to in oracle.moves(maze, cell)} - set(order)
    run = show_of(maze.using(algorithm=algorithm))
    picture, pieces = Picture(run, len(order)), {cell for _, cell in maze.pieces()}
    ramp, shades = THEME.cell_colours[theme.SHADE : theme.SCALE], []
    for cell in set(np.ndindex(maze.width, maze.height)) - pieces:
        colour = picture.at(cell[0] + 0.27, cell[1] + 0.73)
        if cell == order[-1]:
            assert colour == THEME["current"]
        elif cell in frontier:
            assert (colour, picture.at(cell[0] + 0.13, cell[1] + 0.7)) == (
                THEME.fills[theme.FRONTIER],
                THEME["frontier"],
            )
        elif cell in order:
            shades.append((order.index(cell), ramp.index(picture.at(cell[0] + 0.11, cell[1] + 0.8))))
        elif maze.cost(cell) < 2:
            assert colour == THEME["floor" if maze.cost(cell) else "wall"]
    last = max(1, run.runs[0].timeline.expansions() - 1)
    assert [shade for _, shade in shades] == [place * (len(ramp) - 1) // last for place, _ in shades]


@given(mazes(mode="normal", stops=0), st.sampled_from([View(), View(2, (0.9, 0.2))]))
def test_thin_walls_are_drawn_where_they_stand(maze, view):
    picture = Picture(show_of(maze), 0, view=view)
    for x, y in oracle.graph(maze):
        for beside, edge in (((x + 1, y), (x + 1, y + 0.5)), ((x, y + 1), (x + 0.5, y + 1))):
            if maze.cost(beside) and all(
                picture.projection.rect.collidepoint(picture.projection.centre(c)) for c in ((x, y), beside)
            ):
                assert (picture.at(*edge) == THEME["wall"]) == (not oracle.is_open(maze, (x, y), beside))


def test_the_route_is_a_line_and_the_cheapest_is_dashed_only_when_it_differs():
    dearer, cheapest = (Picture(show_of(sketch("S9E", "...", algorithm=name)), 99) for name in ("bfs", "astar"))
    assert dearer.at(1, 0.5) == THEME["route"]
    assert dearer.has("cheapest")
    assert cheapest.at(1, 1.5) == THEME["route"]
    assert not (cheapest.has("cheapest"))
    assert not Picture(show_of(sketch("S..#E")), 99).has("route")


def test_where_a_route_doubles_back_the_passes_run_side_by_side():
    picture = Picture(show_of(sketch("ES....*")), 99)
    across = [picture.at(3.5, y / 100) == THEME["route"] for y in range(100)]
    assert np.count_nonzero(np.diff(across)) == 4


def test_bonuses_fade_once_collected_and_waypoints_are_numbered():
    animation = show_of(sketch("*.S+*E"))
    before, after = (animation.scene(position, Display()).panes[0].board for position in (0, 99))
    assert before.collected == frozenset()
    assert (3, 0) in after.collected
    assert before.visiting_order == {}
    assert after.visiting_order == {(0, 0): 1, (4, 0): 2}
    assert Picture(animation, 0).has("bonus")
    assert not (Picture(animation, 99).has("bonus"))


def test_the_title_names_all_that_shapes_the_run():
    rules = {"diagonal": True, "order": "SWNE", "teleport_cost": 0, "teleport_forced": True, "teleport_one_way": True}
    scene = show_of(sketch("Sa*aE", algorithm="weighted-astar", plan="greedy", **rules)).scene(0, Display())
    assert scene.title == (
        "Weighted A* (w = 2) · Octile distance, through teleports · greedy plan · diagonals · order SWNE"
        " · jumps cost 0 · forced jumps · one-way jumps"
    )


@pytest.mark.parametrize(
    ("overlay", "values"), [("g", [0, 1, 4, np.nan]), ("h", [3, 2, 1, 0]), ("f", [3, 3, 5, np.nan])]
)
def test_overlay_values(overlay, values):
    picture = Picture(show_of(sketch("S.3E")), 2, overlay)
    np.testing.assert_array_equal(picture.scene.panes[0].board.values(picture.projection), [values])


def test_small_cells_get_a_colour_scale_and_overestimates_a_mark():
    big = show_of(sketch(*open_field(100, 62), algorithm="ucs"))
    assert Picture(big, 3000, "g").has("scale_low") and not Picture(big, 3000, "g", View(6, (0, 0))).has("scale_low")
    marked = Picture(show_of(sketch("S..", "..E", diagonal=True, heuristic="manhattan")), 0, "overestimates")
    assert [marked.at(1.5, y + 0.1) == THEME["overestimate"] for y in (0, 1)] == [True, False]
    assert [marked.at(2, y) == THEME["bad_move"] for y in (1, 0.3)] == [True, False]  # From (1, 0) to (2, 1).


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@examples(25)
@given(mazes(), st.sampled_from(OVERLAYS), st.integers(0, 40), st.sampled_from([(900, 700), (300, 230)]))
def test_a_picture_does_not_depend_on_how_its_step_was_reached(algorithm, maze, overlay, position, size):
    animation = show_of(maze.using(algorithm=algorithm))
    Picture(animation, 10**6, overlay, size=size)
    back, direct = (Picture(each, position, overlay, size=size).surface for each in (animation, animation.fork()))
    assert back.get_buffer().raw == direct.get_buffer().raw


@pytest.mark.parametrize("blocks", [False, True])
@pytest.mark.parametrize("generator", GENERATORS)
def test_a_generator_shows_how_it_thinks(generator, blocks):
    animation = GeneratorAnimation(CarvingTimeline(Recipe(6, 5, generator, seed=2, blocks=blocks)))
    animation.pull()
    projection, seen = Picture(animation, animation.length // 2).projection, set()
    for position in range(animation.length):
        scene = animation.scene(position, Display())
        seen.update(scene.panes[0].board.paint(projection).flat)
    assert {key.colour for key in scene.legend if isinstance(key.colour, int)} - {SETS} <= seen
    assert (len(seen & set(range(SETS, 255))) > 3) == (generator in ("kruskal", "eller"))
    assert Picture(animation, animation.length).scene.panes[0].board.maze == animation.timeline.maze
