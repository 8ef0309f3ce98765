"""Follows the pseudocode on screen line by line, on a networkx graph and with the generator's random draws."""

import random
from dataclasses import dataclass
from itertools import groupby, pairwise, product, takewhile

import networkx as nx

from maze_viz.worlds.maze.generators.lattice import take_any
from tests.worlds.maze.generators.meanings import MEANINGS


@dataclass
class Followed:
    """What one step should show."""

    lit: list[bool]
    words: list[str]
    passages: set[frozenset]
    costs: dict
    working_set: list | None  # Rows of a cell and its values, or sets of cells.


def edges(graph):
    return set(map(frozenset, graph.edges))


def _as_python(listing, meanings):
    """Each line records that it ran. A line inside loops records those too, since a step may begin in mid-loop."""
    source, loops = [], []  # The loops that are open: (indent, index, whether each turn is a step).
    for index, line in enumerate([*listing, ""]):
        indent = len(line) - len(line.lstrip())
        while loops and loops[-1][0] >= indent:
            loop_indent, _, is_step = loops.pop()
            if is_step:
                source.append(f"{'  ' * loop_indent}  finally: step()")
        if not line:
            return "\n".join(source)
        code, margin = meanings[line.strip()], "  " * indent
        ran = f"ran({[index, *(loop[1] for loop in loops)]})"
        keyword, _, rest = code.partition(" ")
        if keyword in ("for", "while"):
            loops.append((indent, index, code.endswith("# step")))
            source += [margin + code, *[f"{margin}  try:"] * loops[-1][2]]
        elif keyword in ("if", "elif"):
            source.append(f"{margin}{keyword} {ran} and ({rest[:-1]}):")
        elif keyword == "else:":
            source += [f"{margin}else:", f"{margin}    {ran}; {rest}"]
        else:
            source.append(f"{margin}{ran}; {code}")


class Follower:
    """Its attributes and methods are the names that `MEANINGS` may use."""

    def __init__(self, inside, seed, starts_open, on_board):
        self.height, self.width = inside.shape
        self.cells = [(x, y) for y in range(self.height) for x in range(self.width) if inside[y, x]]
        self.field = nx.grid_2d_graph(self.width, self.height).subgraph(self.cells).copy()
        self.maze = self.field.copy() if starts_open else nx.empty_graph(self.cells)
        self.costs = dict.fromkeys(self.cells, 1)
        self.rng, self.seen, self.on_board = random.Random(seed), set(), on_board
        self.words = []

    def follow(self, phase, listing):
        meanings, working_set = MEANINGS[phase]
        steps, lit = [], set()

        def step():
            lines = [index in lit for index in range(len(listing))]
            steps.append(Followed(lines, self.words, edges(self.maze), dict(self.costs), eval(working_set, names)))
            self.words = []
            lit.clear()

        names = {name: getattr(self, name) for name in dir(self) if not name.startswith("_")}
        names |= {"nx": nx, "pairwise": pairwise, "takewhile": takewhile, "take_any": take_any, "run": []}
        names |= {"step": step, "ran": lambda lines: lit.update(lines) or True}
        exec(_as_python(listing, meanings), names)
        return steps

    def say(self, words, *facts):
        self.words.append(words.format(*(self.on_board(fact) if isinstance(fact, tuple) else fact for fact in facts)))
        return True

    def start(self):
        cell = self.rng.choice(self.cells)
        self.seen.add(cell)
        self.say("Start at {}", cell)
        return cell

    def heads(self):
        heads = self.rng.random() < 0.5
        self.say("Heads" if heads else "Tails")
        return heads

    def shuffled(self, items):
        items = list(items)
        self.rng.shuffle(items)
        return items

    def north(self, cell):
        return cell[0], cell[1] - 1

    def east(self, cell):
        return cell[0] + 1, cell[1]

    def south(self, cell):
        return cell[0], cell[1] + 1

    def west(self, cell):
        return cell[0] - 1, cell[1]

    def beside(self, cell):
        return [side(cell) for side in (self.north, self.east, self.south, self.west) if side(cell) in self.field]

    def new(self, cell):
        return [other for other in self.beside(cell) if other not in self.seen]

    def old(self, cell):
        return [other for other in self.beside(cell) if other in self.seen]

    def walled(self, cell):
        return [other for other in self.beside(cell) if not self.maze.has_edge(cell, other)]

    def dead(self, cell):
        return self.maze.degree[cell] == 1

    def closed(self):
        return [(cell, other) for cell in self.cells for other in self.walled(cell) if other > cell]

    def rows(self):
        return [list(row) for _, row in groupby(self.cells, lambda cell: cell[1])]

    def carve(self, cell, other):
        assert other in self.walled(cell)
        self.maze.add_edge(cell, other)

    def linked(self, cell, other):
        return nx.has_path(self.maze, cell, other)

    def parts(self):
        return list(nx.connected_components(self.maze))

    def by_part(self, cells):
        groups = {}
        for cell in cells:
            groups.setdefault(min(nx.node_connected_component(self.maze, cell)), []).append(cell)
        return list(groups.values())

    def numbered(self, cells):
        return [(cell, place) for place, cell in enumerate(cells, 1)][::-1]

    def cut(self, x, y, w, h):
        if w > h or (w == h and self.rng.random() < 0.5):
            at = self.rng.randrange(1, w)
            halves = (x, y, at, h), (x + at, y, w - at, h)
            line = [((x + at - 1, row), (x + at, row)) for row in range(y, y + h)]
        else:
            at = self.rng.randrange(1, h)
            halves = (x, y, w, at), (x, y + at, w, h - at)
            line = [((column, y + at - 1), (column, y + at)) for column in range(x, x + w)]
        return halves, [pair for pair in line if self.field.has_edge(*pair)]

    def is_clear(self, centre):
        area = {(centre[0] + dx, centre[1] + dy) for dx, dy in product((-1, 0, 1), repeat=2)}
        return all(
            self.maze.has_edge(cell, side(cell))
            for cell in area
            for side in (self.east, self.south)
            if side(cell) in area
        )

    def wall_centre(self, centre, just_opened):
        side = next(side for side in self.beside(centre) if {centre, side} != just_opened)
        self.maze.remove_edge(centre, side)
        self.say("between {} and {}", centre, side)

    def obstacle_groups(self):
        solid = set(product(range(-1, self.width + 1), range(-1, self.height + 1))) - set(self.maze)
        graph = nx.empty_graph(solid)
        touching = (((x, y), (x + dx, y + dy)) for x, y in solid for dx, dy in ((1, -1), (1, 0), (1, 1), (0, 1)))
        graph.add_edges_from(pair for pair in touching if pair[1] in solid)
        return list(nx.connected_components(graph))

    def closes_ring(self, cell):
        """It would cut the floor, or link two groups that both reach outside the shape."""
        around = {(cell[0] + dx, cell[1] + dy) for dx, dy in product((-1, 0, 1), repeat=2)}
        outer = [group for group in self.obstacle_groups() if group & around and not group <= set(self.cells)]
        return len(outer) > 1 or not nx.is_connected(nx.restricted_view(self.maze, [cell], []))
