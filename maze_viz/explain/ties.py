"""Each rule for ties, in all the words that explain it."""

from typing import NamedTuple


class TieWords(NamedTuple):
    winner: str  # Of two nodes that tie. `{by_name}` says how the world's states sort.
    because: str  # Why a node won.
    listing: str  # In the pseudocode.
    then_oldest: bool = False  # Whether it can leave a tie, which the older node wins.

    def rule(self, by_name: str) -> str:
        rest = ", and then the one that was added first" if self.then_oldest else ""
        return f"In a tie, take {self.winner.format(by_name=by_name)}{rest}."


TIE_WORDS = {
    "oldest": TieWords("the node that was added first", "it is the older entry", "the oldest"),
    "newest": TieWords("the node that was added last", "it is the newer entry", "the newest"),
    "lowest-h": TieWords("the node with the lower h", "its h is lower", "lowest h, then oldest", True),
    "name": TieWords("the first {by_name}", "it comes first {by_name}", "by name, then oldest", True),
    "path": TieWords(
        "the node whose path from the start comes first {by_name}", "its path comes first", "by path, then oldest", True
    ),
}
