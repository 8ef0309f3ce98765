"""Each generator's pseudocode, sentences and working set, and those of the two phases that may follow it."""

from maze_viz.text import counted, listed
from maze_viz.worlds.maze.carving.script_form import Script, StepFacts, WorkingSet
from maze_viz.worlds.maze.carving.timeline import CarvingPlayhead
from maze_viz.worlds.maze.generators.loops import LEAST_LOOPS
from maze_viz.worlds.maze.generators.scatter import DENSITY
from maze_viz.worlds.maze.generators.terrain import HILL_SPACING

_WALK = WorkingSet("Walk · newest first", ("cell", "place"), "end")


def _start(step: StepFacts) -> str:
    return f"Start at {step.room}, a random cell."


def _carve_onward(step: StepFacts) -> str:
    return f"Carve from {step.other} to {step.room}, a random unvisited neighbour."


def _chamber(step: StepFacts) -> str:
    return f"Cut the chamber with corners {step.cell(0)} and {step.cell(1)}."


def _rebuilt(step: StepFacts) -> str:
    walls = [f"between {step.cell(index)} and {step.cell(index + 1)}" for index in range(0, len(step.numbers), 2)]
    return f"That clears 3×3 cells, so build a wall {listed(walls)}."


_BACKTRACKER = Script(
    (
        "start|stack ← [a random cell], visited",
        "|while stack is not empty:",
        "push pop pop-last|  n ← the top of the stack",
        "pop pop-last|  if n has unvisited neighbours:",
        "push|    m ← a random one of them",
        "push|    carve from n to m",
        "push|    visit m and push it",
        "pop pop-last|  else: pop n",
    ),
    {
        "start": _start,
        "push": lambda s: f"{_carve_onward(s)} The stack now holds {counted(s.held, 'cell')}.",
        "pop": lambda s: f"{s.other} has no unvisited neighbour, so pop it and back up to {s.room}.",
        "pop-last": lambda s: f"{s.room} has no unvisited neighbour, so pop it. The stack is empty.",
    },
    WorkingSet("Stack · top first", ("cell", "depth"), "top"),
    "It tends to make long, winding corridors and few dead ends.",
)

_PRIM = Script(
    (
        "start|frontier ← [a random cell]",
        "|while frontier is not empty:",
        "start join|  n ← take a random frontier cell",
        "start join|  add n to the maze",
        "start join|  add new neighbours to frontier",
        "start|  if n has neighbours in the maze:",
        "join|    carve from n to a random one",
    ),
    {
        "start": lambda s: f"{_start(s)} The frontier is its {counted(s.held, 'neighbour')}.",
        "join": lambda s: (
            f"Take {s.room} from the frontier at random, and carve to {s.other} in the maze. "
            f"The frontier now holds {counted(s.held, 'cell')}."
        ),
    },
    WorkingSet("Frontier · any may be next", ("cell",)),
    "It tends to make many short dead ends.",
)

_WILSON = Script(
    (
        "start|maze ← [a random cell]",
        "|for s not in the maze, row by row:",
        "begin|  walk ← [s]",
        "|  repeat:",
        "hit erase walk|    m ← random neighbour of its end",
        "erase walk|    if m is in the maze:",
        "hit|      carve to m, add walk; next s",
        "walk|    else if m is on the walk:",
        "erase|      erase the walk back to m",
        "walk|    else: carve to m, walk on to m",
    ),
    {
        "start": lambda s: f"The maze begins as one random cell, {s.room}.",
        "begin": lambda s: f"Begin a walk at {s.room}, the first cell that is not in the maze.",
        "walk": lambda s: f"Walk at random from {s.other} to {s.room}. The walk is {counted(s.held, 'cell')} long.",
        "erase": lambda s: f"From {s.other} the walk meets itself at {s.room}, so erase {s.count(0, 'cell')}.",
        "hit": lambda s: f"From {s.other} the walk hits the maze at {s.room}, which gains {s.count(0, 'cell')}.",
    },
    _WALK,
    uniform=True,
)

_KRUSKAL = Script(
    (
        "start|put each cell in a set of its own",
        "start|shuffle the inner walls",
        "|while there are two sets or more:",
        "merge same|  a, b ← the cells at the next wall",
        "same|  if their sets differ:",
        "merge|    carve from a to b",
        "merge|    merge their sets",
    ),
    {
        "start": lambda s: (
            f"Each of the {s.count(0, 'cell')} is a set of its own. Shuffle the {s.count(1, 'inner wall')}."
        ),
        "merge": lambda s: f"{s.room} and {s.other} are in different sets, so carve between them and merge the sets.",
        "same": lambda s: f"{s.room} and {s.other} are in the same set, so their wall stays: a gap would make a loop.",
    },
    WorkingSet("Sets of 2 or more · largest first", ("set of", "cells")),
    "It tends to make many short dead ends.",
)

_ELLER = Script(
    (
        "|for each row, from the top:",
        "row|  give each new cell its own set",
        "|  for each cell n, west to east:",
        "tails|    if the bottom row, or heads:",
        "edge same|      if another set is east of n:",
        "merge|        carve east, merge the sets",
        "|  for each set that can go south:",
        "certain|    carve south at a random cell",
        "|    for each other cell that can:",
        "lucky unlucky|      3 times in 10: carve south",
    ),
    {
        "row": lambda s: f"Begin the row of {s.cell(0)}. Each new cell gets its own set: {s.count(1, 'new set')}.",
        "tails": lambda s: f"Tails at {s.room}, so do not carve east.",
        "heads": lambda s: f"Heads at {s.room}.",
        "bottom": lambda s: f"{s.room} is in the bottom row, so no coin is tossed.",
        "edge": lambda s: "It has no neighbour to the east.",
        "same": lambda s: f"{s.other} is in the same set, so their wall stays: a gap would make a loop.",
        "merge": lambda s: f"{s.other} is in another set, so carve east and merge the sets.",
        "certain": lambda s: f"The set of {s.other} must go on, so carve south from that random cell to {s.room}.",
        "lucky": lambda s: f"{s.other} wins its 3 in 10 chance, so carve south to {s.room} as well.",
        "unlucky": lambda s: f"{s.room} loses its 3 in 10 chance, so do not carve south.",
    },
    WorkingSet("Sets · largest first", ("set of", "cells")),
    "It tends to make long corridors in the bottom row.",
)

_ALDOUS_BRODER = Script(
    (
        "start|n ← a random cell, visited",
        "|while some cell is unvisited:",
        "carve wander|  m ← a random neighbour of n",
        "wander|  if m is unvisited:",
        "carve|    carve from n to m, visit m",
        "carve wander|  n ← m",
    ),
    {
        "start": _start,
        "carve": lambda s: f"Walk at random from {s.other} to {s.room}. This is its first visit, so carve the way in.",
        "wander": lambda s: f"Walk at random from {s.other} to {s.room}. It was visited before, so carve nothing.",
    },
    uniform=True,
)

_HUNT_AND_KILL = Script(
    (
        "start|n ← a random cell, visited",
        "|repeat:",
        "hunt stop|  if n has unvisited neighbours:",
        "walk|    m ← a random one of them",
        "walk|    carve to m, visit it; n ← m",
        "|  else:",
        "hunt stop|    n ← first new cell by the maze",
        "hunt|    if there is none:",
        "stop|      stop",
        "hunt|    visit n, join it at random",
    ),
    {
        "start": _start,
        "walk": _carve_onward,
        "hunt": lambda s: (
            f"The walk is stuck at {s.cell(0)}. Row by row, the first unvisited cell beside the maze is {s.room}: "
            f"join it to {s.other}."
        ),
        "stop": lambda s: f"The walk is stuck at {s.room}, and the hunt finds no unvisited cell.",
    },
    _WALK,
    "It tends to make long, winding corridors and few dead ends.",
)

_GROWING_TREE = Script(
    (
        "start|active ← [a random cell], visited",
        "|while active is not empty:",
        "random|  if a coin shows heads:",
        "newest|    n ← the newest active cell",
        "random|  else: n ← a random active cell",
        "remove|  if n has unvisited neighbours:",
        "grow|    m ← a random one of them",
        "grow|    carve from n to m",
        "grow|    visit m, add it to active",
        "remove|  else: remove n from active",
    ),
    {
        "start": _start,
        "newest": lambda s: f"Heads: take the newest active cell, {s.other}.",
        "random": lambda s: f"Tails: take a random active cell, {s.other}.",
        "grow": lambda s: f"Carve to {s.room}, a random unvisited neighbour.",
        "remove": lambda s: "It has no unvisited neighbour, so it is active no more.",
    },
    WorkingSet("Active · newest first", ("cell", "visit"), "newest"),
    "It tends to mix winding corridors with short dead ends.",
)

_SIDEWINDER = Script(
    (
        "|for each cell n, row by row:",
        "forced heads tails edge|  add n to the run",
        "edge|  if n has a neighbour to the east:",
        "tails|    if no way north yet, or heads:",
        "forced heads|      carve east; next n",
        "closed|  if the run has ways north:",
        "north|    carve a random one of them",
        "north closed|  empty the run",
    ),
    {
        "forced": lambda s: f"The run has no way north yet, so carve east from {s.room} to {s.other}.",
        "heads": lambda s: f"Heads, so carve east from {s.room} to {s.other}.",
        "tails": lambda s: f"Tails, so the run ends at {s.room}.",
        "edge": lambda s: f"{s.room} has no neighbour to the east, so the run ends.",
        "north": lambda s: f"Take a random one of its ways north, from {s.cell(0)}.",
        "closed": lambda s: "It has no way north.",
    },
    WorkingSet("Run · newest first", ("cell", "place"), "end"),
    "Routes tend to lead north without doubling back.",
)

_BINARY_TREE = Script(
    (
        "|for each cell n, row by row:",
        "either only neither|  ways ← neighbours north and west",
        "neither|  if ways is not empty:",
        "either only|    carve from n to a random one",
    ),
    {
        "either": lambda s: f"{s.room} can carve north or west, and a coin picks {s.other}.",
        "only": lambda s: f"Of north and west, {s.room} has only the neighbour {s.other}, so carve to it.",
        "neither": lambda s: f"{s.room} has no neighbour to the north or west, so it carves nothing.",
    },
    character="Routes tend to run diagonally, towards the north-west.",
)

_DIVISION = Script(
    (
        "start corridor|push the field, if 2×2 or more",
        "|while stack is not empty:",
        "wall gap solid|  c ← pop the stack",
        "wall gap solid|  cut c's longer side at random",
        "|  for each part, north-west last:",
        "wall gap solid|    push it, if 2×2 or more",
        "solid|  if cells meet along the cut:",
        "wall gap|    wall it, but for a random gap",
    ),
    {
        "start": lambda s: "The whole field is the first chamber.",
        "corridor": lambda s: "The field is a single corridor, so there is nothing to cut.",
        "wall": lambda s: f"{_chamber(s)} Wall the cut, but for a gap between {s.room} and {s.other}.",
        "gap": lambda s: f"{_chamber(s)} Only {s.room} and {s.other} meet along the cut, so they are the gap.",
        "solid": lambda s: f"{_chamber(s)} The shape already closes the cut, so it needs no wall.",
    },
    WorkingSet("Chambers · sizes in cells", ("top left", "wide", "high"), "next", rectangles=True),
    "It tends to make long, straight walls.",
)

_SCATTER = Script(
    (
        "start|count all outside as one obstacle",
        "start|shuffle all cells but start and end",
        f"|for each n, until {DENSITY:.0%} are obstacles:",
        "cuts may-cut|  if n closes no ring of obstacles:",
        "drop|    make n an obstacle",
    ),
    {
        "start": lambda s: (
            f"Shuffle the {s.count(0, 'cell')} other than the start and the end. The aim is {s.count(1, 'obstacle')}."
        ),
        "drop": lambda s: f"An obstacle at {s.room} leaves the floor in one piece, so drop one there.",
        "cuts": lambda s: f"An obstacle at {s.room} would cut the floor in two, so it stays floor.",
        "may-cut": lambda s: (
            f"{s.room} stays floor: it would close a ring of obstacles, counting all outside the shape as one."
        ),
    },
    WorkingSet("Obstacle groups clear of the edge", ("group of", "cells")),
    f"It aims for obstacles on {DENSITY:.0%} of the cells, and the floor stays in one piece.",
)

_TERRAIN = Script(
    (
        f"start|every {HILL_SPACING} cells: random height 0 to 1",
        "|for each cell n, row by row:",
        "cost|  h ← blend of 4 heights around n",
        "cost|  c ← 18 × h − 7, rounded",
        "cost|  cost of n ← c, kept within 1 to 9",
    ),
    {
        "start": lambda s: f"Pick a random height every {HILL_SPACING} cells, across and down.",
        "cost": lambda s: f"Blend the four heights around {s.room}: it costs {s.cost} to enter.",
    },
    character="It builds no walls. Every cell of the field can be reached, and costs from 1 to 9 to enter.",
)

_JOINING_PIECES = Script(
    (
        "start|pieces ← the connected parts",
        "start|shuffle the walls between pieces",
        "|while there are two pieces or more:",
        "merge same|  a, b ← the cells at the next wall",
        "same|  if their pieces differ:",
        "merge|    carve from a to b",
        "merge|    merge their pieces",
    ),
    {
        "pieces": lambda s: "Joining pieces.",
        "start": lambda s: (
            f"The shape has left the maze in {counted(s.held, 'piece')}. Shuffle the {s.count(0, 'wall')} between them."
        ),
        "merge": lambda s: (
            f"{s.room} and {s.other} are in different pieces, so carve between them, "
            f"which leaves {counted(s.held, 'piece')}."
        ),
        "same": lambda s: f"{s.room} and {s.other} are in the same piece by now, so their wall stays.",
    },
    WorkingSet("Pieces · largest first", ("piece of", "cells")),
)

_ADDING_LOOPS = Script(
    (
        "start|shuffle the dead ends that can open",
        "|for each n that is still a dead end:",
        "single|  if dead ends lie behind its walls:",
        "pair|    open a random one of those walls",
        "single|  else: open a random wall of n",
        "pair single|  if that clears 3×3 cells:",
        "rebuild|    wall one side of their centre",
        f"|for each loop short of {LEAST_LOOPS}:",
        "extra|  open a random inner wall, if any",
    ),
    {
        "loops": lambda s: "Adding loops.",
        "start": lambda s: f"The maze has {counted(s.held, 'dead end')} with a wall that can be opened.",
        "pair": lambda s: f"Open the dead end {s.room} into {s.other}, which is a dead end too.",
        "single": lambda s: f"Open the dead end {s.room} into {s.other}, a random neighbour behind a wall.",
        "rebuild": _rebuilt,
        "extra": lambda s: f"There are fewer than {LEAST_LOOPS}, so open a random wall, from {s.room} to {s.other}.",
    },
    WorkingSet("Dead ends to open", ("cell",), "next"),
)

SCRIPTS = {
    "backtracker": _BACKTRACKER,
    "prim": _PRIM,
    "wilson": _WILSON,
    "kruskal": _KRUSKAL,
    "eller": _ELLER,
    "aldous-broder": _ALDOUS_BRODER,
    "hunt-and-kill": _HUNT_AND_KILL,
    "growing-tree": _GROWING_TREE,
    "sidewinder": _SIDEWINDER,
    "binary-tree": _BINARY_TREE,
    "division": _DIVISION,
    "scatter": _SCATTER,
    "terrain": _TERRAIN,
}
LATER_PHASES = {"pieces": _JOINING_PIECES, "loops": _ADDING_LOOPS}  # By the first word of their actions.


def script_at(playhead: CarvingPlayhead) -> Script:
    """The script of the phase that the step belongs to. It is empty for a generator that has none."""
    own, facts = SCRIPTS.get(playhead.timeline.builder.generator.name, Script()), playhead.facts
    return LATER_PHASES.get(facts.action.split()[0], own) if facts else own
