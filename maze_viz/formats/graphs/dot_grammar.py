"""The grammar of DOT, as at graphviz.org/doc/info/lang.html. Lark parses it."""

from functools import cache
from typing import TYPE_CHECKING

from maze_viz.errors import MazeError
from maze_viz.text import quoted

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

_GRAMMAR = r"""
start: [STRICT] (GRAPH | DIGRAPH) [id] "{" statements "}" ";"?
statements: ((chain | defaults | setting) ";"?)*
chain: _group (ARROW _group)* settings
defaults: (GRAPH | NODE | EDGE) _list+
settings: _list*
_list: "[" (setting ("," | ";")?)* "]"
setting: id "=" id
_group: nodes | subgraph
nodes: node ("," node)*
?node: id | id (":" id)~1..2 -> with_port
subgraph: ["subgraph"i [id]] "{" statements "}"
?id: NAME | NUMBER | HTML | STRING ("+" STRING)*

STRICT: "strict"i
GRAPH: "graph"i
DIGRAPH: "digraph"i
NODE: "node"i
EDGE: "edge"i
ARROW: "->" | "--"
NAME: /(?:[A-Za-z_]|[^\x00-\x7f])(?:\w|[^\x00-\x7f])*/
NUMBER: /-?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?![\w.])/
STRING: /"(?:[^"\\]|\\.)*+"/s
HTML: /<(?:[^<>]|<[^<>]*+>)*+>/
%ignore /\s+|\/\/[^\n]*|#[^\n]*|\/\*.*?\*\//s
"""


def parse(text: str) -> "Tree[Token]":
    from lark import UnexpectedInput, UnexpectedToken

    try:
        return _parser().parse(text)
    except UnexpectedInput as error:
        token = error.token if isinstance(error, UnexpectedToken) else None
        if token is not None and token.type == "$END":
            raise MazeError(f"line {error.line}: the graph is not closed; the file may be cut short") from None
        if token is not None and token.type in ("GRAPH", "DIGRAPH", "STRICT") and "$END" in error.expected:  # type: ignore[attr-defined]
            raise MazeError(f"line {error.line}: a second graph begins here; keep one") from None
        line = text.split("\n")[error.line - 1].strip()
        raise MazeError(f"line {error.line}, column {error.column}: this is not DOT: {quoted(line)}") from None


@cache
def _parser() -> "Lark":
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", lexer="basic")
