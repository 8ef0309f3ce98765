"""The `.graph` format, which holds everything: one fact a line, such as `A -> B: 3`, `start: A` or `h(A) = 4`."""

import itertools
import re
from collections import Counter
from dataclasses import replace

from maze_viz.errors import MazeError
from maze_viz.formats import stored
from maze_viz.formats.graphs.blocks import starts_with_header
from maze_viz.formats.graphs.spelling import Spelling, likeness
from maze_viz.formats.graphs.text import beginning, lines_of
from maze_viz.formats.mazes.chars import looks_like_words
from maze_viz.formats.source import Line, Source
from maze_viz.formats.stored import SETTING_KEYS, WORD_KEYS, SharedLines
from maze_viz.text import choose, quoted
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import Graph, tidy_name
from maze_viz.worlds.graph.values import is_number, written

VERSION = 2  # It added the names of moves.
_LONGEST_LINE = 50_000  # Room for every node as a goal.
_SIGNATURE = r"maze-viz-graph\s+(\S+)"
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|“[^”]*”|(?<![\w'])'[^']+'(?![\w'])""")
_ARROW = re.compile(r"<-+>|↔|-+>|=>|→|⟶|<-+|←|--+")
_DASH = re.compile(r"[–—]>?")  # What a word processor makes of -- and ->. A name may hold one too.
_PLAIN_NAME = re.compile(r"(?!.*(?:--|->|-$))\w[\w .+/-]*'*")
_OF_A_NODE = re.compile(r"\s*(h|at|move)\s*[(\[](.*)[)\]]\s*[=:](.*)", re.I)
_KEY = re.compile(r"\s*([^\W\d][\w -]*?)\s*[:=](.*)")
_ONE_EDGE = re.compile(
    r"""[^-<>|+=]*[\w"')”](?:-\w[^-<>|+=]*)*\s*(?:<?--?>|--|[→↔]|[–—](?:>|\s|(?=.*:)))\s*[\w"'(“](?!.*--)"""
)
# Most lines of a long file are like this, and need none of the care that the others get.
_PLAIN_EDGE = re.compile(r"(\w+(?: \w+)*) (--|->) (\w+(?: \w+)*): ([\d.]+)", re.ASCII)
_COMMENT = r"(?<![^\W\d])#"  # Straight after a letter, as in C#, it is more likely meant as part of a name.
_WIDE = dict(zip("\uff1a\uff0c\uff08\uff09\uff1d", ":,()=", strict=True))  # As East Asian keyboards type them.
_HEADING = re.compile(r"(edges|nodes|heuristics?|positions)\s*:", re.I)
_ALIASES = {"goals": "goal", "end": "goal", "ends": "goal"}
_HINT = "write 'A -> B: 3', 'start: A', 'goal: B', 'h(A) = 4' or 'at(A) = 0, 1'"


def declares(source: Source) -> bool:
    return source.find(_SIGNATURE) is not None


def resembles(source: Source) -> bool:
    """A maze's rows look like comments here, so the edges must outnumber those."""
    if starts_with_header(source):  # A table's names may hold arrows.
        return False
    lines = [text.strip() for text in beginning(source).splitlines() if text.strip()]
    facts = [text for text in lines if not text.startswith("#")]
    edges = sum(bool(_ONE_EDGE.match(text)) and not re.match(r"(title|note)\s*:", text, re.I) for text in facts)
    others = sum(bool(_KEY.match(text) or _OF_A_NODE.match(text)) for text in facts if not _ONE_EDGE.match(text))
    walls = sum(text.startswith("#") and not looks_like_words(text) and bool(text.strip("#-=* ")) for text in lines)
    has_ends = sum(bool(re.match(r"(start|goals?)\s*:\s*[^\W\d]", text, re.I)) for text in facts) > 1
    return (edges > walls and 2 * (edges + others) >= len(facts)) or (has_ends and not walls)


def read(source: Source) -> Graph:
    lines, first = lines_of(source), source.find(_SIGNATURE)
    if first is not None:
        lines = stored.after_signature(source, first, VERSION)
    elif lines and not re.search(r"[#:=<>→↔–—]|--", lines[0].text) and looks_like_words(lines[0].text):
        lines = stored.with_title_as_comments(source, 1)
    reader = _Reader(GraphBuilder(Spelling(source)) if first is None else GraphBuilder())
    for line in lines:
        with reader.builder.at(f"line {line.number}"):
            reader.read(line)
    if first is None:
        _refuse_linked_lists(lines)
    return reader.graph()


def _refuse_linked_lists(lines: list[Line]) -> None:
    """'A -> B -> C' is a path here. Textbooks draw the children of A so, with a line for each node."""
    chains = {line: [name.strip() for name in _split(line.text, "->")] for line in lines if "->" in _masked(line.text)}
    heads = {names[0] for names in chains.values()}
    for line, names in chains.items():
        if len(heads) == len(chains) and (not heads.isdisjoint(names[1:-1]) or names[-1].lower() in ("null", "nil")):
            raise line.error("this could be a path, or a node and its children; write one edge a line, or 'A: B, C'")


def write(graph: Graph) -> bytes:
    return "".join(f"{line}\n" for line in [f"maze-viz-graph {VERSION}", *lines_for(graph)]).encode("utf-8")


def lines_for(graph: Graph) -> list[str]:
    spellings = Counter(map(likeness, graph.nodes))
    spelled = {name: _spelled(name, is_alike=spellings[likeness(name)] > 1) for name in graph.nodes}
    facts: list[stored.Fact] = [(("start",), f"start: {spelled[graph.start]}")] if graph.start is not None else []
    facts += [(("goal",), f"goal: {', '.join(map(spelled.__getitem__, graph.goals))}")] if graph.goals else []
    for source, target, cost, two_way in graph.edges:
        text = f"{spelled[source]} {'--' if two_way else '->'} {spelled[target]}: {written(cost)}"
        facts.append((("edge", source, target), text))
    # A node that nothing else would mention is kept by its h of 0.
    named = {*(name for edge in graph.edges for name in edge[:2]), graph.start, *graph.goals, *graph.positions}
    named -= {comment.about[1] for comment in graph.comments if comment.about[:1] == ("h",)}
    for name in (name for name in graph.nodes if name in graph.h or name not in named):
        facts.append((("h", name), f"h({spelled[name]}) = {written(graph.h.get(name, 0))}"))
    for name in (name for name in graph.nodes if name in graph.positions):
        facts.append((("at", name), f"at({spelled[name]}) = {', '.join(map(written, graph.positions[name]))}"))
    for (source, target), name in graph.move_names.items():
        text = f"move({spelled[source]}, {spelled[target]}) = {_spelled(name, is_alike=False)}"
        facts.append((("move", source, target), text))
    return stored.lines_for(graph, below=facts)


def _spelled(name: str, *, is_alike: bool) -> str:
    """`is_alike` is for a name that only its letter case tells from another."""
    return name if _PLAIN_NAME.fullmatch(name) and not is_alike else '"' + re.sub(r'(["\\])', r"\\\1", name) + '"'


class _Reader:
    def __init__(self, builder: GraphBuilder) -> None:
        self.builder, self._shared = builder, SharedLines()
        self._costless: list[tuple[Line, str]] = []  # The last name on each line that gives no cost.

    def graph(self) -> Graph:
        graph = self.builder.build()
        # 'B 5' is a name only where edges begin at such names too, as in 'Room 1 -> Room 2'.
        has_numbered_names = any(re.search(r" \d", edge.source) for edge in graph.edges)
        for line, name in self._costless:
            for space in re.finditer(r" (?=.*(\d|//))", name):
                is_a_number = is_number(name[space.end() :]) and not has_numbered_names
                if is_a_number or name[: space.start()] in graph.index:
                    rest = quoted(name[space.end() :])
                    raise line.error(f"put a colon before the cost {rest}, or if it is part of the name, quote that")
        return replace(graph, **self._shared.fields)

    def read(self, line: Line) -> None:
        if plain := _PLAIN_EDGE.fullmatch(line.text):
            source, arrow, target, cost = plain.groups()
            self.builder.edge(source, target, cost, two_way=arrow == "--")
            self._shared.fact(("edge", source, target))
            return
        keyed = _KEY.match(line.text[:200])
        if keyed and (key := keyed[1].lower()) in WORD_KEYS:  # These run to the end of the line, # and all.
            self._shared.words(key, line.text[keyed.start(2) :].strip())
            return
        text = _split(line.text, _COMMENT)[0]
        comment = line.text[len(text) :]
        if about := self._read_fact(line, text.strip().removesuffix(";")):
            self._shared.fact(about, comment)
        elif comment:
            self._shared.comment(comment)

    def _read_fact(self, line: Line, text: str) -> tuple[str, ...]:
        """Returns what it is about, which is nothing for a heading or a blank line."""
        if not text.isascii():
            pairs = zip(text, _masked(text), strict=True)
            text = "".join(_WIDE.get(char, char) if bare == char else char for char, bare in pairs)
        if len(text) > _LONGEST_LINE:
            raise MazeError(f"the line is past the limit of {_LONGEST_LINE:,} characters")
        masked = _masked(text)
        if _OF_A_NODE.match(masked):
            first, *_ = [self._read_value(fact) for fact in _split(text, r"(?i)[,;]\s*(?=(?:h|at)\s*[(\[])")]
            return first
        if arrow := next((each for each in (_ARROW, _DASH) if each.search(masked.partition(":")[0])), None):
            return self._read_edges(line, text, arrow)
        if not text or _HEADING.fullmatch(text):
            return ()
        if keyed := _KEY.match(text):
            return (self._read_key(line, keyed[1], keyed[2].strip()),)
        raise MazeError(f"{quoted(text)} is not understood; {_HINT}")

    def _read_value(self, text: str) -> tuple[str, ...]:
        found = _OF_A_NODE.match(_masked(text))
        if found is None:
            raise MazeError(f"{quoted(text)} is not understood; {_HINT}")
        if found[1].lower() == "move":
            ends = list(map(_name, _split(text[slice(*found.span(2))], ",")))
            if len(ends) != 2:
                raise MazeError(f"{quoted(text)} does not name two nodes; write 'move(A, B) = north'")
            self.builder.move(ends[0], ends[1], _name(text[found.start(3) :]))
            return "move", *map(tidy_name, ends)
        name, value = _name(text[slice(*found.span(2))]), text[found.start(3) :].strip()
        if found[1].lower() == "h":
            self.builder.h(name, value)
            return "h", tidy_name(name)
        value = value.strip("()[] ")
        parts = next((each for mark in (";", ", ", ",", None) if len(each := value.split(mark)) == 2), None)
        if parts is None:
            raise MazeError(f"the position {quoted(value)} is not two numbers; write 'at(A) = 0, 1'")
        self.builder.position(name, *parts)
        return "at", tidy_name(name)

    def _read_edges(self, line: Line, text: str, arrow: re.Pattern[str]) -> tuple[str, ...]:
        ends, *costs = _split(text, ":")
        arrows, pieces = arrow.findall(_masked(ends)), _split(ends, arrow.pattern)
        if len(costs) > 1 or (costs and len(arrows) > 1):
            raise MazeError("write one edge a line, as in 'A -> B: 3'")
        names = list(map(_name, pieces))
        if any(map(is_number, names[1:-1])) and not all(map(is_number, names)):
            raise MazeError("a cost goes after the edge, as in 'A -> B: 3'")
        for sign, (left, right) in zip(arrows, itertools.pairwise(names), strict=True):
            forward, backward = sign[-1] in ">→⟶↔", sign[0] in "<←↔"
            source, target = (right, left) if backward and not forward else (left, right)
            self.builder.edge(source, target, costs[0] if costs else 1, two_way=forward == backward)
        if not costs and not _QUOTED.fullmatch(pieces[-1].strip()):
            self._costless.append((line, tidy_name(names[-1])))
        return "edge", tidy_name(source), tidy_name(target)

    def _read_key(self, line: Line, key: str, value: str) -> str:
        if "-" in key and is_number(value) and key.lower() not in SETTING_KEYS:
            raise MazeError(f"{quoted(key)} is no edge; write '->' for a one-way edge, or '--' for a two-way one")
        key = choose("key", key, ["start", "goal", *WORD_KEYS, *SETTING_KEYS], _ALIASES)
        if key == "start":
            self.builder.start(_name(value))
        elif key == "goal":
            for goal in _split(value, ","):
                self.builder.goal(_name(goal))
        else:
            self._shared.setting(line, key, value)
            Graph(settings=self._shared.settings)  # One that needs a grid is reported here, with its line.
        return key


def _masked(text: str) -> str:
    """With whatever is quoted blanked out, so that its punctuation is not taken for the format's."""
    return _QUOTED.sub(lambda found: "_" * len(found[0]), text)


def _split(text: str, pattern: str) -> list[str]:
    cuts = [0, *(end for found in re.finditer(pattern, _masked(text)) for end in found.span()), len(text)]
    return [text[start:stop] for start, stop in zip(cuts[::2], cuts[1::2], strict=True)]


def _name(text: str) -> str:
    text = text.strip()
    if _QUOTED.fullmatch(text):
        return re.sub(r'\\(["\\])', r"\1", text[1:-1]) if text[0] == '"' else text[1:-1]
    if mark := re.search(r"""[:,;=()\[\]{}"“”<>|#]|--|→| -(?=\d+$)""", text):
        raise MazeError(
            f"{quoted(text)} holds {quoted(mark[0])}; if it is one name, put it in double quotes, or else {_HINT}"
        )
    return text
