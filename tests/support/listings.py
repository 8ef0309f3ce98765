"""Executes the inspector's pseudocode. Each phrase becomes the Python that its words say, and the layout is kept."""

import itertools
import math
import random
import re
from dataclasses import dataclass

import networkx as nx

from tests.support import oracle
from tests.support.graphs import children
from tests.support.textbook import less

FRONTIER = "(?:stack|queue|frontier)"
GOAL = "(?:the end|an end|a target|a goal|the goal)"
PHRASES = {
    # The frontier.
    rf"{FRONTIER} ← \[start\]": "s.begin()",
    rf"while {FRONTIER} is not empty:": "while s.frontier:",
    "n ← pop the top": "n = s.take(s.frontier[-1])",
    "n ← take (?:the|this side's) front": "n = s.take(s.frontier[0])",
    r"n ← take (?:the|this side's) (.*) \(ties: (.*)\)": r"n = s.take(s.best('\1', '\2'))",
    "for each child m of n:": "for m in s.expand(n):",
    "for each child m of n, last first:": "for m in s.expand(n)[::-1]:",
    "for each child m of n, A to Z:": "for m in sorted(s.expand(n), key=lambda m: m.state):",
    "for each child m of n, Z to A:": "for m in sorted(s.expand(n), key=lambda m: m.state, reverse=True):",
    "for each child m of n, lowest h first:": "for m in sorted(s.expand(n), key=by_h):",
    "for each child m of n, highest h first:": "for m in sorted(s.expand(n), key=by_h)[::-1]:",
    "for each jump point m that the scans from n stop at:": "for m in s.jump_points(n):",
    "push m|add m at the back|add m to frontier|add m to pool|add m": "s.add(m)",
    "push m, or move it (?:to the top|up)|add m, replacing any(?: that waits)?|replace it": "s.add(m, replacing=True)",
    # Tests.
    rf"if start is {GOAL}:": "if s.start in s.goals:",
    rf"if ([nm]) is {GOAL}:": r"if (tested := \1).state in s.goals:",
    "if n was expanded:": "if n.state in s.expanded:",
    "if n was expanded at no higher g:": "if not less(n.g, s.expanded.get(n.state, math.inf)):",
    r"if depth\(n\) = (\w+):": r"if n.depth == \1:",
    "if m is on n's path:": "if m.state in n.path:",
    "if m is not on n's path:": "if m.state not in n.path:",
    "if m was never added:|if this side never added m:": "if not s.earlier(m):",
    "if m was not expanded:": "if m.state not in s.expanded:",
    "if m is new, or this g is lowest:": "if all(less(m.g, each.g) for each in s.earlier(m)):",
    "if m is waiting:": "if any(each in s.frontier for each in s.earlier(m)):",
    "if this ([gh]) is lower:": r"if less(m.\1, s.to_beat(m, '\1')):",
    "if this is deeper:": "if m.depth > s.earlier(m)[-1].depth:",
    "if this is shallower:": "if m.depth < s.earlier(m)[-1].depth:",
    # Endings.
    "return it": "return [s.start]",
    "return its path": "return tested.path",
    "skip it|drop m": "continue",
    "cut it off": "s.cut_off[n] = n; continue",
    "if any was cut off:": "if s.cut_off:",
    "return cut off": "return 'cut off'",
    "return no route|no route|return failure|return each state's g": "return None",
    # Deepening.
    r"bound ← ([\d.]+)": r"bound, best = \1, None",
    r"bound ← h\(start\)": "bound = s.h(s.start)",
    "repeat:": "while True:",
    r"if (f|depth)\(m\) > bound:": r"if less(bound, m.\1):",
    "cut m off": "s.cut_off[m] = m",
    "if m has a better way, or was added by an equal one:": "if s.has_better_way(m):",
    "if none was cut off:": "if not s.cut_off:",
    "if none is still cut off:": "if not s.still_cut_off():",
    r"bound ← bound \+ 1": "bound += 1",
    "bound ← lowest f that was cut off": "bound = min(each.f for each in s.cut_off)",
    "bound ← lowest f that is still cut off": "bound = min(each.f for each in s.still_cut_off())",
    # Branch and bound.
    "bound ← ∞": "bound, best = math.inf, None",
    r"if g \+ h of n ≥ bound:": "if not less(n.f, bound):",
    "prune it": "continue",
    "best ← its path, bound ← its g, and go on": "best, bound = n.path, n.g; s.log.append(('best', 0)); continue",
    "return best, if there is one": "return best",
    # Beam. The frontier is the pool.
    r"level ← \[start\], pool ← \[\]": "s.begin(); level, s.frontier = s.frontier, []",
    "while level is not empty:": "while level:",
    "n ← take the first of level": "n = s.enter(level.pop(0))",
    "if level is empty:": "if not level:",
    r"level ← the (\d+) of lowest h in pool \(ties: (.*)\)": r"level = s.best_few(\1, '\2')",
    "prune the rest of pool": "s.frontier = []",
    # Recursive best-first search.
    r"search\(n, limit\):": "def search(n, limit):",
    "end with its path": "raise Found(n.path)",
    r"f\(m\) ← max\(g \+ h of m, f\(n\)\)": "m.stored = max(m.f, n.stored); n.children += (m,); s.add(m)",
    "loop:": "while True:",
    "low ← its children's lowest f": "low = min((m.stored for m in n.children), default=math.inf)",
    "if low > limit, or is ∞:": "if less(limit, low) or low == math.inf:",
    "return low": "n.children = (); return low",
    "b ← the first child with that f": "b = next(m for m in n.children if not less(low, m.stored))",
    r"f\(b\) ← search\(b, min\(limit, the other children's f\)\)": (
        "b.stored = search(s.enter(b), min([limit, *(m.stored for m in n.children if m is not b)]))"
    ),
    r"f\(start\) ← its h; search\(start, ∞\)": (
        "s.begin(); n = s.enter(s.frontier[0]); n.stored = n.h; search(n, math.inf)"
    ),
    # Local search.
    "n ← start": "s.begin(); n, level_moves = s.frontier[0], 0",
    r"n ← start, T ← ([\d.]+)": r"s.begin(); n, T, rng = s.frontier[0], \1, random.Random(s.maze.settings.seed)",
    rf"until n is {GOAL}:": "while (tested := s.enter(n)).state not in s.goals:",
    r"m ← its child of lowest h(, last first|, A to Z|) \(ties: (.*)\)": r"m = s.best_child(n, '\1', '\2')",
    r"if there is none, or h\(m\) > h\(n\):": "if m is None or less(n.h, m.h):",
    r"if h\(m\) = h\(n\)(?:, after (\d+) such moves in a row)?:": (
        r"if (level_moves := 0 if less(m.h, n.h) else level_moves + 1) > int('0\1'):"
    ),
    "stuck (at a local minimum|on a plateau)": r"return 'stuck \1'",
    "n ← m": "n = m",
    r"if T < ([\d.]+), or n has no child:": r"if not (options := s.expand(n)) or T < \1:",
    "m ← a random child of n": "s.add(m := rng.choice(options))",
    "r ← a random number from 0 to 1": "r = rng.random()",
    r"if r < exp\(\(h\(n\) − h\(m\)\) / T\):": "if r < math.exp((n.h - m.h) / T):",
    r"T ← T × ([\d.]+)": r"T *= \1",
    # Two sides.
    r"forward ← \[start\], backward ← ends": "s.begin(); other = s.turned_round(); best, meeting = math.inf, None",
    "while both sides' lowest f are less than the best meeting:": (
        "while less(max(s.lowest('f'), other.lowest('f')), best):"
    ),
    "while the two lowest depths total less than the best meeting:": (
        "while s.lowest('depth') + other.lowest('depth') < best:"
    ),
    "if both reached m:": "if other.earlier(m):",
    "a meeting": "best, meeting = s.meet(m, other, best, meeting)",
    "switch sides": "s, other = other, s",
    "return the best meeting, if any": "return meeting",
    # Walkers.
    "face east": "w = Walker(s)",
    rf"until on {GOAL}:": "while not w.arrived():",
    "if it stood here before, facing the same way:": "if w.poses.count(w.poses[-1]) > 1:",
    "if (right|ahead|left|behind) is open:": r"if w.way('\1'):",
    "go (right|ahead|left|behind)": r"w.go(w.way('\1'))",
    "give up": "return 'gave up'",
    "return the walk": "return w.walk",
    "if a jump is one-way:": "if w.has_one_way_jump():",
    "look right, ahead, left, behind": "ways = w.ways()",
    "look right, ahead, left, behind, then for a teleport": "ways = w.ways() + w.jump()",
    "if a new passage led to an old place:": "if w.walk[-1] in w.walk[:-1] and w.marks(w.walk[-2]) == 1:",
    "choose it again": "chosen = [way for way in ways if way[0] == w.walk[-2]]",
    "if one is unmarked:": "if chosen := [way for way in ways if w.marks(way[0]) == 0]:",
    "if one has 1 mark:": "if chosen := [way for way in ways if w.marks(way[0]) == 1]:",
    "choose it": "pass",
    "walk the passage, and mark it": "w.go(chosen[0])",
    "return the passages with 1 mark": "return w.marked_once()",
    # The genetic solver. Here `s` is its breeder, whose operators have tests of their own.
    "population ← random genomes": "population, young, history = fittest_first(s.founders()), [], []",
    "until one arrives, or the limit:": (
        "while history.append(population[0]) or not (population[0].arrived or len(history) == 9):"
    ),
    "for half as many children:": "for _ in range(len(population) // 2):",
    "select two parents by fitness": "parents = s.select(population), s.select(population)",
    "cross and mutate their genes": "genes = s.mutate(s.cross(*parents))",
    "walk the child and score it": "young.append(s.born(genes))",
    "children replace the worst half": "population, young = fittest_first(young + population[: -len(young)]), []",
    "return the best walk, if it arrives": "return history",
}


class Stopped(Exception):
    pass


class Found(Exception):
    pass


def by_h(node):
    return round(node.h, 7), node.state


@dataclass(eq=False)
class Node:
    path: list
    g: float
    h: float
    stored: float = 0
    children: tuple = ()

    state = property(lambda self: self.path[-1])
    depth = property(lambda self: len(self.path) - 1)
    f = property(lambda self: self.g + self.h)


class Search:
    """What the phrases work on."""

    def __init__(self, maze, by_cost, most):
        self.maze, self.start, self.most = maze, maze.start, most
        if maze.kind == "graph":
            self.goals, self.h, self.moves = maze.goals, lambda name: maze.h.get(name, 0), children(maze).get
        else:
            self.goals, self.h = maze.ends, oracle.to_nearest_end(maze).get
            self.moves = lambda cell: oracle.moves(maze, cell).items()
        self.goals = () if maze.settings.explore else self.goals
        self.length = (lambda node: node.g) if by_cost else (lambda node: node.depth)
        self.best_way, self.log, self.forward = {}, [], True

    def begin(self, roots=None):
        self.frontier = [Node([state], 0, self.h(state)) for state in roots or [self.start]]
        self.added, self.expanded, self.cut_off = list(self.frontier), {}, {}
        self.best_way[self.start] = 0

    def take(self, node):
        self.frontier.remove(node)
        return self.enter(node)

    def enter(self, node):
        self.log.append(("take", node.state))
        return node

    def best_few(self, count, ties):
        kept = []
        while self.frontier and len(kept) < count:
            kept.append(self.best("lowest h", ties))
            self.frontier.remove(kept[-1])
        return kept

    def best_child(self, node, order, ties):
        self.frontier, options = [], self.expand(node)
        for child in {", last first": options[::-1], ", A to Z": sorted(options, key=by_h)}.get(order, options):
            self.add(child)
        return self.best("lowest h", ties) if options else None

    def best(self, priority, ties):
        value = {
            "deepest": lambda n: -n.depth,
            "shallowest": lambda n: n.depth,
            "lowest g": lambda n: n.g,
            "lowest h": lambda n: n.h,
            "lowest g + h": lambda n: n.g + n.h,
            "lowest g + w·h": lambda n: n.g + self.maze.settings.weight * n.h,
        }[priority]
        lowest = min(map(value, self.frontier))
        tied = [node for node in self.frontier if not less(lowest, value(node))]
        return {
            "the oldest": tied[0],
            "the newest": tied[-1],
            "lowest h, then oldest": min(tied, key=lambda n: round(n.h, 7)),
            "by name, then oldest": min(tied, key=lambda n: n.state),
            "by path, then oldest": min(tied, key=lambda n: n.path),
        }[ties]

    def expand(self, node):
        if sum(entry[0] == "expand" for entry in self.log) == self.most:
            raise Stopped
        self.log.append(("expand", node.state))
        self.expanded[node.state] = node.g
        return [Node([*node.path, to], node.g + cost, self.h(to)) for to, cost in self.moves(node.state)]

    def jump_points(self, node):
        """By the definition: go on while only the natural ways on are left after pruning."""

        def ways_on(before, cell):
            moves = oracle.moves(self.maze, cell)
            if before is None:
                return list(moves)
            came, was_diagonal = math.dist(before, cell), math.dist(before, cell) > 1
            around = oracle.graph(self.maze).subgraph([before, *oracle.moves(self.maze, before), *moves]).copy()
            around.remove_nodes_from([cell])
            detour = nx.single_source_dijkstra_path_length(around, before)
            if was_diagonal:
                return [to for to, cost in moves.items() if not less(detour.get(to, math.inf), came + cost)]
            return [to for to, cost in moves.items() if less(came + cost, detour.get(to, math.inf))]

        def scan(before, cell):
            ahead, ways = (2 * cell[0] - before[0], 2 * cell[1] - before[1]), ways_on(before, cell)
            turns = [to for to in ways if to != ahead]
            if cell in self.goals or (any(scan(cell, to) for to in turns) if math.dist(before, cell) > 1 else turns):
                return [cell]
            return [cell, *rest] if ahead in ways and (rest := scan(cell, ahead)) else None

        self.expand(node)
        lines = filter(None, (scan(node.state, to) for to in ways_on([None, *node.path][-2], node.state)))
        return [Node(node.path + line, node.g + math.dist(node.state, line[-1]), self.h(line[-1])) for line in lines]

    def earlier(self, node):
        return [each for each in self.added if each.state == node.state]

    def to_beat(self, node, name):
        """The number of its cell's waiting node, or else the g at which the cell was expanded."""
        rival = self.earlier(node)[-1]
        return getattr(rival, name) if rival in self.frontier else self.expanded[node.state]

    def add(self, node, replacing=False):
        self.frontier = [*(each for each in self.frontier if not (replacing and each.state == node.state)), node]
        self.added.append(node)
        self.log.append(("add", node.state))

    def has_better_way(self, node):
        if less(self.best_way.get(node.state, math.inf), self.length(node)):
            return True
        self.best_way[node.state] = self.length(node)
        return any(not less(self.length(node), self.length(each)) for each in self.earlier(node))

    def still_cut_off(self):
        return [node for node in self.cut_off if not self.earlier(node)]

    def turned_round(self):
        other, graph = Search(self.maze, False, self.most), oracle.graph(self.maze)
        other.length, other.log, other.forward = self.length, self.log, False
        other.h = lambda cell: oracle.heuristic(self.maze, self.start, cell)
        other.moves = lambda cell: [(to, graph[to][cell]["weight"]) for to in oracle.moves(self.maze, cell)]
        other.begin(self.goals)
        return other

    def lowest(self, name):
        return min((getattr(node, name) for node in self.frontier), default=math.inf)

    def meet(self, node, other, best, meeting):
        theirs = other.earlier(node)[-1]
        through, (first, second) = self.length(node) + self.length(theirs), (node, theirs)[:: 1 if self.forward else -1]
        return (through, first.path + second.path[-2::-1]) if less(through, best) else (best, meeting)


class Walker:
    def __init__(self, search):
        self.search, self.maze, self.walk = search, search.maze, [search.start]
        self.poses = [(search.start, (1, 0))]

    def arrived(self):
        self.search.log += [("take", self.walk[-1])] + [("expand", self.walk[-1])] * (
            self.walk[-1] not in self.maze.ends
        )
        return self.walk[-1] in self.maze.ends

    def has_one_way_jump(self):
        jumps = oracle.items(self.maze)[2]
        one_way = any(twin not in jumps for twin in jumps.values())
        self.search.log += [("take", self.walk[0]), ("expand", self.walk[0])] * one_way
        return one_way

    def way(self, turn):
        (x, y), (dx, dy) = self.poses[-1]
        dx, dy = {"right": (-dy, dx), "ahead": (dx, dy), "left": (dy, -dx), "behind": (-dx, -dy)}[turn]
        return oracle.is_open(self.maze, (x, y), (x + dx, y + dy)) and ((x + dx, y + dy), (dx, dy))

    def ways(self):
        return list(filter(None, map(self.way, ("right", "ahead", "left", "behind"))))

    def jump(self):
        (here, heading), jumps = self.poses[-1], oracle.items(self.maze)[2]
        return [(jumps[here], heading)] if here in jumps else []

    def go(self, pose):
        self.poses.append(pose)
        self.walk.append(pose[0])
        self.search.log.append(("add", pose[0]))

    def marks(self, cell, other=None):
        return sum({a, b} == {cell, other or self.walk[-1]} for a, b in itertools.pairwise(self.walk))

    def marked_once(self):
        return [self.walk[0], *(b for a, b in itertools.pairwise(self.walk) if self.marks(a, b) == 1)]


def _python(phrase):
    found = [match.expand(code) for words, code in PHRASES.items() if (match := re.fullmatch(words, phrase))]
    assert len(found) == 1, f"no meaning is known for {phrase!r}"
    return found[0]


def translate(lines):
    """Python in which `ran(k)` is called whenever line k runs. It returns True."""
    code = []
    for index, line in enumerate(lines):
        indent, text = " " * (2 + len(line) - len(line.lstrip())), " ".join(line.split())
        head, action = re.fullmatch(r"((?:if|else)[^:]*:)? ?(.*)", text).groups()
        if head == "else:":
            code.append(f"{indent}elif ran({index}):")
        elif head:
            test = _python(head.removeprefix("else "))[3:-1]
            code.append(f"{indent}{'elif' if head.startswith('else') else 'if'} ran({index}) and ({test}):")
        if head:
            code += [f"{indent}  {_python(action)}"] if action else []
        elif (statement := _python(action)).startswith("while"):
            code.append(f"{indent}while ran({index}) and ({statement[6:-1]}):")
        else:
            code += [f"{indent}ran({index})", indent + statement]
    return "\n".join(["def listing(s):", *code])


def execute(lines, maze, by_cost, most):
    """Gives the result, and a log of ('line', k), ('take', cell), ('expand', cell) and ('add', cell)."""
    search = Search(maze, by_cost, most)
    names = {"ran": lambda index: not search.log.append(("line", index)), "less": less, "math": math, "Walker": Walker}
    names |= {"Found": Found, "by_h": by_h, "random": random}
    exec(translate(lines), names)
    try:
        return names["listing"](search), search.log
    except Found as found:
        return found.args[0], search.log
    except Stopped:
        return "stopped", search.log
