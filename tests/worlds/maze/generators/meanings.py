"""What each line of the generators' pseudocode means in Python, for `follower.Follower` to run.

`say` gives words that the step's sentence must hold. A step ends at `step()`, and after each turn of a loop
marked `# step`. The last item of each entry gives the working set, as rows of a cell and its values.
"""

_SPANNING = {
    "a, b ← the cells at the next wall": "a, b = walls.pop(0)",
    "carve from a to b": "carve(a, b); say('so carve between them')",
}
_UNVISITED = {"if n has unvisited neighbours:": "if new(n):", "m ← a random one of them": "m = rng.choice(new(n))"}
_CELLS = {"for each cell n, row by row:": "for n in cells:  # step"}

MEANINGS = {
    "backtracker": (
        {
            **_UNVISITED,
            "stack ← [a random cell], visited": "stack = [start()]; step()",
            "while stack is not empty:": "while stack:  # step",
            "n ← the top of the stack": "n = stack[-1]",
            "carve from n to m": "carve(n, m); say('Carve from {} to {}', n, m)",
            "visit m and push it": "seen.add(m); stack.append(m); say('holds {} cells', len(stack))",
            "else: pop n": "else: say('{} has no unvisited', stack.pop()); "
            "say('back up to {}', stack[-1]) if stack else say('stack is empty')",
        },
        "numbered(stack)",
    ),
    "prim": (
        {
            "frontier ← [a random cell]": "frontier = [start()]",
            "while frontier is not empty:": "while frontier:  # step",
            "n ← take a random frontier cell": "n = take_any(frontier, rng)",
            "add n to the maze": "seen.add(n)",
            "add new neighbours to frontier": "frontier += [m for m in new(n) if m not in frontier]; "
            "say(' {} cell' if old(n) else 'its {} neighbour', len(frontier))",
            "if n has neighbours in the maze:": "if old(n):",
            "carve from n to a random one": "m = rng.choice(old(n)); carve(n, m); "
            "say('Take {} from the frontier at random, and carve to {}', n, m)",
        },
        "[(n,) for n in cells if n in frontier]",
    ),
    "wilson": (
        {
            "maze ← [a random cell]": "n = rng.choice(cells); seen.add(n); walk = []; say('cell, {}', n); step()",
            "for s not in the maze, row by row:": "for s in (n for n in cells if n not in seen):",
            "walk ← [s]": "walk = [s]; say('Begin a walk at {}', s); step()",
            "repeat:": "while True:  # step",
            "m ← random neighbour of its end": "n = walk[-1]; m = rng.choice(beside(n))",
            "if m is in the maze:": "if m in seen:",
            "carve to m, add walk; next s": "carve(n, m); seen.update(walk); "
            "say('From {} the walk hits the maze at {}, which gains {} cell', n, m, len(walk)); walk = []; break",
            "else if m is on the walk:": "elif m in walk:",
            "erase the walk back to m": "i = walk.index(m); maze.remove_edges_from(pairwise(walk[i:])); "
            "say('From {} the walk meets itself at {}, so erase {} cell', n, m, len(walk) - i - 1); "
            "del walk[i + 1:]",
            "else: carve to m, walk on to m": "else: carve(n, m); walk.append(m); "
            "say('from {} to {}. The walk is {} cells', n, m, len(walk))",
        },
        "numbered(walk)",
    ),
    "kruskal": (
        {
            **_SPANNING,
            "put each cell in a set of its own": "say('Each of the {} cells', len(cells))",
            "shuffle the inner walls": "walls = shuffled(closed()); say('the {} inner wall', len(walls)); step()",
            "while there are two sets or more:": "while len(parts()) > 1:  # step",
            "if their sets differ:": "if say('{} and {} are in ' + ('the same' if linked(a, b) else 'different'), "
            "a, b) and not linked(a, b):",
            "merge their sets": "pass",
        },
        "[part for part in parts() if len(part) > 1]",
    ),
    "eller": (
        {
            "for each row, from the top:": "for row in rows():",
            "give each new cell its own set": "fresh = set(row) - seen; seen.update(row); say('row of {}', row[0]); "
            "say(': {} new set', len(fresh)); step()",
            "for each cell n, west to east:": "for n in row:  # step",
            "if the bottom row, or heads:": "if (n[1] == height - 1 and say('{} is in the bottom', n)) "
            "or (heads() and say('at {}', n)) or not say('Tails at {}', n):",
            "if another set is east of n:": "if (east(n) in maze or not say('no neighbour to the east')) and "
            "say('{} is in ' + ('the same' if linked(n, east(n)) else 'another'), east(n)) and not linked(n, east(n)):",
            "carve east, merge the sets": "carve(n, east(n))",
            "for each set that can go south:": "for group in by_part(n for n in row if south(n) in maze):",
            "carve south at a random cell": "k = rng.choice(group); carve(k, south(k)); seen.add(south(k)); "
            "say('set of {} must', k); say('to {}', south(k)); step()",
            "for each other cell that can:": "for n in (n for n in group if n != k):  # step",
            "3 times in 10: carve south": "(carve(n, south(n)), seen.add(south(n)), say('{} wins', n), "
            "say('to {}', south(n))) if rng.random() < 0.3 else say('{} loses', n)",
        },
        "[part for part in parts() if part <= seen]",
    ),
    "aldous-broder": (
        {
            "n ← a random cell, visited": "n = start(); step()",
            "while some cell is unvisited:": "while len(seen) < len(cells):  # step",
            "m ← a random neighbour of n": "m = rng.choice(beside(n)); say('from {} to {}', n, m)",
            "if m is unvisited:": "if m not in seen or not say('carve nothing'):",
            "carve from n to m, visit m": "carve(n, m); seen.add(m); say('first visit')",
            "n ← m": "n = m",
        },
        "None",
    ),
    "hunt-and-kill": (
        {
            **_UNVISITED,
            "n ← a random cell, visited": "n = start(); walk = [n]; step()",
            "repeat:": "while True:  # step",
            "carve to m, visit it; n ← m": "carve(n, m); say('from {} to {}', n, m); seen.add(m); walk += [n := m]",
            "else:": "else: say('stuck at {}', n); walk = []",
            "n ← first new cell by the maze": "n = next((n for n in cells if n not in seen and old(n)), None)",
            "if there is none:": "if n is None:",
            "stop": "say('finds no'); break",
            "visit n, join it at random": "m = rng.choice(old(n)); carve(n, m); seen.add(n); walk = [n]; "
            "say('is {}: join it to {}', n, m)",
        },
        "numbered(walk)",
    ),
    "growing-tree": (
        {
            **_UNVISITED,
            "active ← [a random cell], visited": "active = [start()]; visit = {active[0]: 1}; step()",
            "while active is not empty:": "while active:  # step",
            "if a coin shows heads:": "if heads():",
            "n ← the newest active cell": "n = active[-1]; say('newest active cell, {}', n)",
            "else: n ← a random active cell": "else: n = rng.choice(active); say('random active cell, {}', n)",
            "carve from n to m": "carve(n, m); say('Carve to {}', m)",
            "visit m, add it to active": "seen.add(m); active.append(m); visit[m] = len(seen)",
            "else: remove n from active": "else: active.remove(n); say('active no more')",
        },
        "[(n, visit[n]) for n in reversed(active)]",
    ),
    "sidewinder": (
        {
            **_CELLS,
            "add n to the run": "run.append(n); ways = [m for m in run if north(m) in maze]",
            "if n has a neighbour to the east:": "if east(n) in maze or not say('{} has no neighbour to the east', n):",
            "if no way north yet, or heads:": "if (not ways and say('no way north yet')) or heads() "
            "or not say('ends at {}', n):",
            "carve east; next n": "carve(n, east(n)); say('east from {} to {}', n, east(n)); continue",
            "if the run has ways north:": "if ways or not say('has no way north.'):",
            "carve a random one of them": "m = rng.choice(ways); carve(m, north(m)); say('north, from {}', m)",
            "empty the run": "run = []",
        },
        "numbered(run)",
    ),
    "binary-tree": (
        {
            **_CELLS,
            "ways ← neighbours north and west": "ways = [m for m in (north(n), west(n)) if m in maze]; "
            "say(['{} has no', '{} has only', '{} can carve north or west'][len(ways)], n)",
            "if ways is not empty:": "if ways:",
            "carve from n to a random one": "m = rng.choice(ways); carve(n, m); say('{}', m)",
        },
        "None",
    ),
    "division": (
        {
            "push the field, if 2×2 or more": "stack = [(0, 0, width, height)] * (min(width, height) > 1); "
            "say('first chamber' if stack else 'corridor'); step()",
            "while stack is not empty:": "while stack:  # step",
            "c ← pop the stack": "x, y, w, h = stack.pop(); say('{} and {}.', (x, y), (x + w - 1, y + h - 1))",
            "cut c's longer side at random": "halves, line = cut(x, y, w, h)",
            "for each part, north-west last:": "for half in reversed(halves):",
            "push it, if 2×2 or more": "stack += [half] * (min(half[2:]) > 1)",
            "if cells meet along the cut:": "if line or not say('needs no wall'):",
            "wall it, but for a random gap": "a, b = line.pop(rng.randrange(len(line))); maze.remove_edges_from(line); "
            "say('gap between {} and {}' if line else 'Only {} and {}', a, b)",
        },
        "[((x, y), w, h) for x, y, w, h in reversed(stack)]",
    ),
    "scatter": (
        {
            "count all outside as one obstacle": "pass",
            "shuffle all cells but start and end": "order = shuffled(cells[1:-1]); aim = round(0.3 * len(order)); "
            "say('the {} cell', len(order)); say('is {} obstacle', aim); step()",
            "for each n, until 30% are obstacles:": "for n in "
            "takewhile(lambda _: len(cells) - len(maze) < aim, order):  # step",
            "if n closes no ring of obstacles:": "if not closes_ring(n) or not "
            "say('{} would cut the floor' if len(cells) == width * height else '{} stays floor', n):",
            "make n an obstacle": "maze.remove_node(n); costs[n] = 0; say('{} leaves the floor in one piece', n)",
        },
        "[group for group in obstacle_groups() if group <= set(cells)]",
    ),
    "terrain": (
        {
            **_CELLS,
            "every 5 cells: random height 0 to 1": "heights = {(x, y): rng.random() "
            "for y in range(0, height + 6, 5) for x in range(0, width + 6, 5)}; say('every 5'); step()",
            "h ← blend of 4 heights around n": "h = sum(value * max(0, 5 - abs(x - n[0])) * max(0, 5 - abs(y - n[1])) "
            "for (x, y), value in heights.items()) / 25",
            "c ← 18 × h − 7, rounded": "c = round(18 * h - 7)",
            "cost of n ← c, kept within 1 to 9": "costs[n] = min(9, max(1, c)); say('{}: it costs {} ', n, costs[n])",
        },
        "None",
    ),
    "pieces": (
        {
            **_SPANNING,
            "pieces ← the connected parts": "say('in {} pieces', len(parts()))",
            "shuffle the walls between pieces": "walls = shuffled(wall for wall in closed() if not linked(*wall)); "
            "say('the {} wall', len(walls)); step()",
            "while there are two pieces or more:": "while len(parts()) > 1:  # step",
            "if their pieces differ:": "if say('{} and {} are in ' + ('the same' if linked(a, b) else 'different'), "
            "a, b) and not linked(a, b):",
            "merge their pieces": "say('leaves {} piece', len(parts()))",
        },
        "parts()",
    ),
    "loops": (
        {
            "shuffle the dead ends that can open": "ends = [n for n in shuffled(filter(dead, cells)) if walled(n)]; "
            "say('has {} dead end', len(ends)); step()",
            "for each n that is still a dead end:": "for n in filter(dead, ends):  # step",
            "if dead ends lie behind its walls:": "if any(map(dead, behind := shuffled(walled(n)))):",
            "open a random one of those walls": "m = next(filter(dead, behind)); carve(n, m); "
            "say('{} into {}, which is a dead end', n, m)",
            "else: open a random wall of n": "else: m = behind[0]; carve(n, m); say('{} into {}, a random', n, m)",
            "if that clears 3×3 cells:": "if any(map(is_clear, cells)):",
            "wall one side of their centre": "[wall_centre(c, {n, m}) for c in cells if is_clear(c)]",
            "for each loop short of 2:": "for a, b in "
            "rng.sample(closed(), max(0, min(len(closed()), 2 - len(nx.cycle_basis(maze))))):  # step",
            "open a random inner wall, if any": "carve(a, b); say('from {} to {}', a, b)",
        },
        "[(n,) for n in ends if dead(n)]",
    ),
}
