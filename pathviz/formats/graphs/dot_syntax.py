"""The DOT language, as Graphviz parses it: nodes and edges with their attributes."""

import html
import re
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

from pathviz.formats.account import line_at
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import plain_name
from pathviz.formats.graphs.checks import check_attribute_count, check_edge_count, check_node_count
from pathviz.i18n import tr

MAX_NESTING = 100

Attributes = dict[str, str]

_GAP = r"(?:\s++|//[^\n]*+|#[^\n]*+|/\*.*?\*/)*+"
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_WORD = r"-?[\w.\x80-\U0010ffff]++(?:(?<=\d[eE])-\d++)?"
_MARKUP = r"<(?:[^<>]++|<[^<>]*+>)*+>"
_TOKEN = re.compile(rf"{_GAP}(?:({_WORD}|{_STRING}|{_MARKUP})|(--|->|.|\Z))", re.DOTALL)
_OPENING = re.compile(  # a block comment is matched so that it is passed over whole
    rf"/\*.*?(?:\*/|\Z)|(?:^|(?<=\*/))[ \t]*+(?P<graph>(?:strict\b{_GAP})?(?:di)?graph\b"
    rf"{_GAP}(?:{_WORD}|{_STRING})?{_GAP}\{{)|^[ \t]*+(?://|#)[^\n]*+",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_KEYWORDS = ("strict", "graph", "digraph", "subgraph", "node", "edge")
_ID = "an id"  # the kind of any token that is no sign and no keyword


class DotEdge(NamedTuple):
    tail: str
    head: str
    attributes: Attributes
    line: int


@dataclass
class _Scope:
    """A graph or subgraph. Its defaults lie over those of the one around it."""

    outer: "_Scope | None" = None
    defaults: dict[str, Attributes] = field(default_factory=dict)  # for graph, node and edge
    members: dict[str, None] = field(default_factory=dict)
    named: dict[str, "_Scope"] = field(default_factory=dict)

    def usual(self, kind: str) -> Attributes:
        return (self.outer.usual(kind) if self.outer else {}) | self.defaults.get(kind, {})


def find_graph(text: str) -> int | None:
    """Where the first graph begins that is not commented out."""
    return next((found.start("graph") for found in _OPENING.finditer(text) if found["graph"]), None)


class DotGraph:
    """Made by recursive descent, with one token in view."""

    _token: re.Match[str]
    _kind: str  # of that token: the sign or keyword itself, _ID, or nothing at the end

    def __init__(self, text: str, start: int) -> None:
        self.nodes: dict[str, Attributes] = {}
        self.edges: list[DotEdge] = []
        self._text, self._tokens = text, _TOKEN.finditer(text, start)
        self._counted_to, self._line = start, line_at(text, start)
        self._twins: dict[tuple[str, str, str], Attributes] = {}
        self._drawn = 0
        self._advance()
        self.first_line = self._line
        self._is_strict = self._takes("strict")
        self.is_directed = self._kind == "digraph"
        self._advance()
        self.name = self._id() if self._kind == _ID else ""
        top = _Scope()
        self._statements(top, 1)
        self.last_line = self._line_now()
        self.settings = top.usual("graph")

    def _statements(self, scope: _Scope, depth: int) -> None:
        """From the opening brace up to the closing one."""
        if depth > MAX_NESTING:
            message = tr("braces are nested more than {limit} deep", limit=MAX_NESTING)
            raise InputError(message, self._line_now())
        self._expect("{")
        while self._kind != "}":
            if self._kind in ("graph", "node", "edge"):
                kind = self._kind
                self._advance()
                scope.defaults.setdefault(kind, {}).update(self._attributes())
                if kind != "graph":
                    check_attribute_count(len(scope.usual(kind)), self._line_now())
            elif not self._takes(";"):
                self._statement(scope, depth)

    def _statement(self, scope: _Scope, depth: int) -> None:
        line = self._line_now()
        first = self._id() if self._kind == _ID else None
        if first is not None and self._takes("="):
            scope.defaults.setdefault("graph", {})[first.lower()] = self._id()
            return
        ends = [self._end(scope, depth, first)]
        while self._kind in ("--", "->"):
            if (self._kind == "->") != self.is_directed:
                message = tr("in DOT, a “digraph” has “->” and a “graph” has “--”")
                raise InputError(message, self._line_now())
            self._advance()
            ends.append(self._end(scope, depth, self._id() if self._kind == _ID else None))
        given = self._attributes()
        if len(ends) > 2 or max(map(len, ends)) > 1:
            check_attribute_count(len(given), line)
        if len(ends) == 1 and first is not None:
            for name in ends[0]:
                self.nodes[name].update(given)
        for tails, heads in pairwise(ends):
            self._drawn += len(tails) * len(heads)
            check_edge_count(self._drawn, line)  # before {…} -> {…} is multiplied out
            for tail, head in product(tails, heads):
                self._add_edge(DotEdge(tail, head, scope.usual("edge") | given, line), given)

    def _end(self, scope: _Scope, depth: int, first: str | None) -> list[str] | dict[str, None]:
        """The nodes on one side of an arrow: a list of them, or a subgraph's."""
        if first is not None:
            names = [self._node(first, scope)]
            while self._takes(","):
                names.append(self._node(self._id(), scope))
            return names
        inner = _Scope(scope)
        if self._takes("subgraph") and self._kind == _ID:
            inner = scope.named.setdefault(self._id(), inner)
        self._statements(inner, depth + 1)
        self._advance()
        return inner.members

    def _node(self, name: str, scope: _Scope | None) -> str:
        while self._takes(":"):  # a port, as in a:north
            self._id()
        if scope and name not in self.nodes:
            self.nodes[name] = scope.usual("node")
            check_node_count(len(self.nodes), self._line)
        while scope and name not in scope.members:
            scope.members[name], scope = None, scope.outer
        return name

    def _add_edge(self, edge: DotEdge, given: Attributes) -> None:
        """In a strict graph, or under the same key, a second edge only adds to the first."""
        if self._is_strict or "key" in given:
            tail, head = edge[:2] if self.is_directed else sorted(edge[:2])
            key = "" if self._is_strict else given["key"]
            twin = self._twins.setdefault((tail, head, key), edge.attributes)
            if twin is not edge.attributes:
                twin.update(given)
                return
        self.edges.append(edge)

    def _attributes(self) -> Attributes:
        given = {}
        while self._takes("["):
            while not self._takes("]"):
                name = self._id().lower()
                given[name] = self._id() if self._takes("=") else "true"
                if self._kind in (",", ";"):
                    self._advance()
        return given

    def _id(self) -> str:
        written = self._token[1]
        self._expect(_ID)
        if written[0] == "<":
            return plain_name(html.unescape(re.sub(r"<[^<>]*>", _for_tag, written[1:-1])))
        if written[0] != '"':
            return written
        parts = [written[1:-1]]
        while self._takes("+"):
            parts.append((self._token[1] or "")[1:-1])
            self._expect(_ID)
        return plain_name(re.sub(r'\\(["\\nlr\n])', _for_escape, "".join(parts)))

    def _takes(self, kind: str) -> bool:
        if self._kind != kind:
            return False
        self._advance()
        return True

    def _expect(self, kind: str) -> None:
        if self._takes(kind):
            return
        if not self._kind:
            raise InputError(tr("this DOT file is cut short: a brace is not closed"))
        found = excerpt(self._token[1] or self._token[2])
        message = tr("this is not valid DOT: “{text}” cannot stand here", text=found)
        raise InputError(message, self._line_now())

    def _advance(self) -> None:
        self._token = token = next(self._tokens, None) or self._token
        if (word := token[1]) is None:
            self._kind = token[2]
        else:
            self._kind = keyword if (keyword := word.lower()) in _KEYWORDS else _ID

    def _line_now(self) -> int:
        offset = self._token.start(self._token.lastindex or 0)
        self._line += self._text.count("\n", self._counted_to, offset)
        self._counted_to = offset
        return self._line


def _for_escape(escape: re.Match[str]) -> str:
    return {"n": " ", "l": " ", "r": " ", "\n": ""}.get(escape[1], escape[1])


def _for_tag(tag: re.Match[str]) -> str:
    """Bold type and the like may lie inside a word; other tags part two."""
    return "" if re.fullmatch(r"</?([biuso]|font|sub|sup)\b.*", tag[0], re.I | re.S) else " "
