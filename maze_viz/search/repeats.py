"""The rules for repeats: what a search does when it comes to a state a second time.

A rule gets two chances to refuse a node. It may drop a child when that is generated, or skip a node when that is
taken from the frontier. Each class here changes only what differs from plain tree search.

Read `Tree`, and then the one that your course uses. In Russell and Norvig's 4th edition, best-first search is `Reached`
and breadth-first search is `Seen`. In their 3rd, uniform-cost search is `Replace`. Berkeley's graph search is `Closed`.
"""

from collections.abc import Hashable, Iterator

from maze_viz.search.facts import Fact
from maze_viz.search.frontier import Frontier
from maze_viz.search.paths import CurrentPath
from maze_viz.search.problem import Node
from maze_viz.search.rules import is_lower


class Tree:
    """Tree search remembers nothing: it adds every child, and expands every node."""

    def __init__(self, frontier: Frontier) -> None:
        self.frontier = frontier
        self.some_were_cut_off = False

    def reason_to_drop(self, child: Node) -> str | None:
        """Asked about each child that is generated. None lets it through."""
        return None

    def note_added(self, child: Node) -> Iterator[Fact]:
        """Told of each node that has just joined the frontier."""
        yield "added", child, "not checked"

    def reason_to_skip(self, node: Node) -> str | None:
        """Asked about each node that is taken. None lets it through."""
        return None

    def note_cut_off(self, node: Node) -> Fact:
        """Told of each node that is taken but is too deep to be expanded."""
        self.some_were_cut_off = True
        return "cut off", node, "depth limit"

    def note_expanded(self, node: Node) -> Fact:
        """Told of each node that is about to be expanded."""
        return "expanded", node, "taken"


class Path(Tree):
    """Tree search that never goes round a cycle."""

    def __init__(self, frontier: Frontier) -> None:
        super().__init__(frontier)
        self.path = CurrentPath()

    def reason_to_drop(self, child: Node) -> str | None:
        return "on its own path" if child.state in self.path else None

    def note_expanded(self, node: Node) -> Fact:
        self.path.move_to(node)
        return "expanded", node, "taken"


class Seen(Tree):
    """Each state is added once only, so the first path to it wins, however much it costs."""

    def __init__(self, frontier: Frontier) -> None:
        super().__init__(frontier)
        self.seen: set[Hashable] = set()

    def reason_to_drop(self, child: Node) -> str | None:
        return "already added" if child.state in self.seen else None

    def note_added(self, child: Node) -> Iterator[Fact]:
        self.seen.add(child.state)
        yield "added", child, "new"


class Closed(Tree):
    """Every child is added, but each state is expanded once only. The expanded states are the "closed set"."""

    def __init__(self, frontier: Frontier) -> None:
        super().__init__(frontier)
        self.expanded: dict[Hashable, float] = {}  # Each state's g when it was last expanded.

    def reason_to_skip(self, node: Node) -> str | None:
        return "already expanded" if node.state in self.expanded else None

    def note_expanded(self, node: Node) -> Fact:
        reason = "reopened" if node.state in self.expanded else "taken"
        self.expanded[node.state] = node.g
        return "expanded", node, reason


class ClosedReopen(Closed):
    """As `Closed`, but a cheaper path gets a state expanded again."""

    def reason_to_skip(self, node: Node) -> str | None:
        if node.state in self.expanded and not is_lower(node.g, self.expanded[node.state]):
            return "already expanded, at no more cost"
        return None


class Replace(Tree):
    """The frontier holds at most one node for each state, and each state is expanded once only.

    Of two nodes for a state, the one that would be taken sooner stays: the cheaper in UCS and A*, the deeper in DFS.
    """

    reopens = False

    def __init__(self, frontier: Frontier) -> None:
        super().__init__(frontier)
        self.waiting: dict[Hashable, Node] = {}  # Each state's node in the frontier.
        self.expanded: dict[Hashable, float] = {}  # Each state's g when it was last expanded.

    def reason_to_drop(self, child: Node) -> str | None:
        if child.state in self.waiting:
            priority = self.frontier.priority
            return None if is_lower(priority(child), priority(self.waiting[child.state])) else "already waiting"
        if child.state not in self.expanded:
            return None
        if not self.reopens:
            return "already expanded"
        return None if is_lower(child.g, self.expanded[child.state]) else "already expanded, at no more cost"

    def note_added(self, child: Node) -> Iterator[Fact]:
        rival = self.waiting.get(child.state)
        self.waiting[child.state] = child
        if rival:
            self.frontier.remove(rival)
            yield "replaced", rival, "worse priority"
            yield "added", child, "better priority"
        elif child.state in self.expanded:
            yield "reopened", child, "cheaper"
        else:
            yield "added", child, "new"

    def note_cut_off(self, node: Node) -> Fact:
        del self.waiting[node.state]
        return super().note_cut_off(node)

    def note_expanded(self, node: Node) -> Fact:
        del self.waiting[node.state]
        self.expanded[node.state] = node.g
        return "expanded", node, "taken"


class ReplaceReopen(Replace):
    """As `Replace`, but a cheaper path puts an expanded state back into the frontier."""

    reopens = True


class Reached(Tree):
    """A child is added only if it is the cheapest path to its state so far. Older nodes stay in the frontier."""

    def __init__(self, frontier: Frontier) -> None:
        super().__init__(frontier)
        self.lowest_g: dict[Hashable, float] = {}

    def reason_to_drop(self, child: Node) -> str | None:
        if child.state in self.lowest_g and not is_lower(child.g, self.lowest_g[child.state]):
            return "already reached, at no more cost"
        return None

    def note_added(self, child: Node) -> Iterator[Fact]:
        reason = "cheaper" if child.state in self.lowest_g else "new"
        self.lowest_g[child.state] = child.g
        yield "added", child, reason


RULE_FOR_REPEATS: dict[str, type[Tree]] = {
    "tree": Tree,
    "path": Path,
    "seen": Seen,
    "closed": Closed,
    "closed-reopen": ClosedReopen,
    "replace": Replace,
    "replace-reopen": ReplaceReopen,
    "reached": Reached,
}
