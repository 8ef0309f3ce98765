"""Each algorithm in the few lines that the inspector shows. Before the bar: when the line is lit."""


def _search(take: str, test: str, add: str, frontier: str = "frontier") -> tuple[str, ...]:
    return (
        f"start|{frontier} ← [start]",
        f"|while {frontier} is not empty:",
        f"take|  n ← {take}",
        "goal|  if n is the end: return route",
        "look|  for each neighbour m of n:",
        f"look|    if {test}:",
        f"add|      {add}",
        "fail|return no route",
    )


def _best_first(priority: str) -> tuple[str, ...]:
    return _search(f"entry with lowest {priority}", "g(n) + cost < g(m)", "update m, add to frontier")


def _bidirectional(better: str, take: str) -> tuple[str, ...]:
    return (
        "start|one frontier from each end",
        f"|while a {better} route may exist:",
        "take|  switch to the other side",
        f"take|  n ← {take}",
        "look|  for each neighbour m of n:",
        f"add|    add m if this way is {better}",
        "meet|    if both reached m: note it",
        "goal fail|return the best meeting, if any",
    )


def _deepening(first: str, measure: str) -> tuple[str, ...]:
    return (
        f"start|bound ← {first}",
        "round|repeat: stack ← [start]",
        "take|  while n ← pop the stack:",
        "goal|    if n is the end: return route",
        "look|    for m with no better way known:",
        f"add|      if {measure} ≤ bound: push m",
        "fail|  if none was cut off: no route",
        "raise|  bound ← the least cut off",
    )


DFS = _search("pop the top", "m is not expanded", "put m on top", "stack")
BFS = _search("take the front", "m was never added", "add m at the back", "queue")
UCS = _best_first("g")
GBFS = _search("entry with lowest h", "m was never added", "add m to frontier")
ASTAR = _best_first("g + h")
WEIGHTED_ASTAR = _best_first("g + w·h")
BIDIRECTIONAL_BFS = _bidirectional("shorter", "the front of its queue")
BIDIRECTIONAL_ASTAR = _bidirectional("cheaper", "its lowest g + h")
IDDFS = _deepening("0 moves", "depth(m)")
IDASTAR = _deepening("h(start)", "f(m)")
RIGHTHAND = (
    "start|face east",
    "goal|until on the end:",
    "right|  if right is open: go right",
    "ahead|  else if ahead is open: go on",
    "left|  else if left is open: go left",
    "back|  else: turn round and go",
    "fail|  if here before, so: give up",
)
TREMAUX = (
    "start|face east",
    "goal|until on the end:",
    "retreat|  if a new passage led to an",
    "retreat|    old place: walk it back",
    "fresh|  else take an unmarked passage",
    "second|  else take one marked once",
    "fail|  else: no route",
    "add|  mark the passage walked",
)
GENETIC = (
    "start|population ← random genomes",
    "goal fail|until one arrives, or the limit:",
    "take|  select parents by fitness",
    "take|  cross and mutate their genes",
    "take|  walk each child and score it",
    "take|  children replace the worst",
)
