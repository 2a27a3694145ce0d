"""Graphs given a node to a line: ``A: B(2), C(6)``, ``1  2,7  3,9`` or just ``A B C D``."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from pathviz.core.networks.network import Network
from pathviz.formats.account import Account
from pathviz.formats.errors import InputError
from pathviz.formats.files import Line, plain_name
from pathviz.formats.graphs import arrows, direction
from pathviz.formats.graphs.checks import check_edge_count
from pathviz.formats.graphs.neighbour_rows import Listed, Neighbour, listed_in, look_like_lists
from pathviz.formats.graphs.records import Link, Record, network_of
from pathviz.formats.reading import Fit, Option
from pathviz.formats.table import LONGEST_LINE, NUMBER, SAMPLE, TextTable, is_count
from pathviz.i18n import tr

_NAME = r"[^\s:,;()\[\]{}>=|#%*+_.-][^:,;()\[\]{}<>=|]{0,99}?"
_LISTED = re.compile(rf"\s*+({_NAME})\s*+(:|->|→)([^:>]*+(?::\s*+[-\d][^:>]*+)*+)")  # A: B, C
_PAIRS = re.compile(r"\s*+(\d++)((?:\s++\d++,\d++)*+)\s*+")  # 1  2,7  3,9
_IN_BRACKETS = re.compile(r"\(([^(),]++), ?([^()]++)\)")  # (B, 2)
_WEIGHED = re.compile(  # B(2) or B:2
    rf"([^():=]+?) ?(?:\(([^()]++)\)|[:=] ?({NUMBER}(?: ?(?:km|min)\b)?))"
)
_SPACED = re.compile(rf"(.+?) ({NUMBER}(?: ?\w+)?)")  # B 2
_QUOTE = re.compile(r"""[\[\]{}"]|(?<!\w)'|'(?!\w)""")


def fit(table: TextTable) -> Fit:
    lines = [line for _, line in table.head if len(line) <= LONGEST_LINE]
    if arrows.has_links(table) and not any(re.search("->|→", line) for line in lines):
        return Fit.NO  # as in “A - B: 2”
    if _are_pairs(lines) or _are_listed(lines):
        return Fit.SURE
    if look_like_lists(table.sample):
        return Fit.LIKELY
    with_colons = sum(bool(found and found[2] == ":") for found in map(_LISTED.fullmatch, lines))
    return Fit.POSSIBLE if _are_most(with_colons, lines) else Fit.NO


def read(table: TextTable, account: Account) -> Network:
    lines = []
    for number, line in table.lines():
        if len(line) > LONGEST_LINE:
            raise InputError(tr("this line is too long for a table"), number)
        lines.append((number, line))
        check_edge_count(len(lines) // 2, number)
    is_marked = any(
        _LISTED.fullmatch(line) or (" " in line.strip().expandtabs() and _PAIRS.fullmatch(line))
        for _, line in lines[:SAMPLE]
    )
    if not is_marked and not account.hints.form:
        account.guess(tr("Each line was read as a node and its neighbours."), Option.AS)
    nodes: dict[str, Record] = {}
    links, above = list[Link](), list[Line]()
    parsed = _marked(lines) if is_marked else listed_in([table.cells(line) for _, line in lines])
    for (number, line), found in zip(lines, parsed, strict=True):
        if found:
            nodes[found.node] = found.record or {}
            links += (
                Link(found.node, near, {"weight": w}, True, number) for near, w in found.neighbours
            )
            account.use([number])
            check_edge_count(len(links) // 2, number)
        elif not nodes:
            above.append((number, line.strip(",; \t")))
        elif table.cells(line):
            raise _no_list(number)
    account.use(number for number, line in above if line == str(len(nodes)))
    title = account.use_as_title([row for row in above if not is_count(row[1].split())])
    return replace(network_of(nodes, links, account, direction.of_neighbours), title=title)


def _no_list(line: int) -> InputError:
    return InputError(tr("expected a node and its neighbours, such as “A: B, C”"), line)


def _are_most(found: int, lines: list[str]) -> bool:
    return found >= max(2, 0.7 * len(lines))


def _are_pairs(lines: list[str]) -> bool:
    """Rows of equal length are rather numbers with decimal commas, unless they name one another."""
    found = [each for line in lines if (each := _PAIRS.fullmatch(line)) and each[2]]
    is_each_once = len({each[1] for each in found}) == len(found)
    is_ragged = len({len(each[2].split()) for each in found}) > 1
    heads = {head for each in found for head in re.findall(r"(\d+),", each[2])}
    is_closed = len(found) > 2 and heads <= {each[1] for each in found}
    return _are_most(len(found), lines) and is_each_once and (is_ragged or is_closed)


def _are_listed(lines: list[str]) -> bool:
    """Rather than “Pau: 3, 4”, which is a city, or “A -> B”, which is one edge."""
    found = [each.groups() for line in lines if (each := _LISTED.fullmatch(line))]
    nodes = {word for node, _, _ in found for word in _words(node)}
    mentioned = {word for _, _, rest in found for word in _words(rest)}
    has_dead_end = any(not _words(rest) for _, _, rest in found)
    has_lists = any(sign == ":" or re.search(r",\s*+\D", rest) for _, sign, rest in found)
    enough = 1 if has_dead_end else 2
    return _are_most(len(found), lines) and has_lists and len(nodes & mentioned) >= enough


def _words(text: str) -> list[str]:
    return re.findall(r"""[^\s,;:=()\[\]{}'"]+""", text)


def _marked(lines: list[Line]) -> Iterator[Listed | None]:
    listed = [_LISTED.fullmatch(line) for _, line in lines]
    nodes = {_unquoted(found[1]) for found in listed if found}
    lists = [_unquoted(found[3]) if found else "" for found in listed]
    has_commas = any(len(_items(text)) > 1 for text in lists)
    for (number, line), found, text in zip(lines, listed, lists, strict=True):
        if found:
            neighbours = [
                each
                for item in _items(text)
                for each in _neighbours(item, nodes, has_commas, number)
            ]
            yield Listed(_unquoted(found[1]), neighbours)
        elif pairs := _PAIRS.fullmatch(line):
            is_size = not pairs[2] and any(listed)
            yield None if is_size else Listed(pairs[1], re.findall(r"(\d+),(\d+)", pairs[2]))
        else:
            yield None


def _unquoted(text: str) -> str:
    """B[2] and [[B, 2]] are as good as B(2) and (B, 2)."""
    if re.search(r"\w\[|\[\s*\[", text):
        text = re.sub(r"\[([^\[\]]+)\]", r"(\1)", text)
    return plain_name(_QUOTE.sub("", text))


def _items(text: str) -> list[str]:
    """Cut at semicolons, or else at the commas that are not in brackets or in a weight."""
    if ";" in text.rstrip(";"):
        items = text.split(";")
    else:
        items = re.findall(r"(?:\([^()]*+\)|[:=] ?-?\d++,\d++(?![:=(])|[^,;])++", text)
    return [item.strip() for item in items if item.strip() not in ("", "-")]


def _neighbours(item: str, nodes: Collection[str], has_commas: bool, line: int) -> list[Neighbour]:
    """Where no commas part them, an item holds several."""
    if item in nodes:
        return [(item, "")]
    if not re.search("[():=]", item):
        words = item.split()
        spaced = _SPACED.fullmatch(item)
        if spaced and (
            has_commas or (len(words) == 2 and words[1] not in nodes and not words[0].isdigit())
        ):
            return [(spaced[1], spaced[2])]
        return [(item, "")] if has_commas else [(word, "") for word in words]
    if not _IN_BRACKETS.sub("", item).strip():
        return [(name.strip(), weight) for name, weight in _IN_BRACKETS.findall(item)]
    neighbours, offset = list[Neighbour](), 0
    while found := _WEIGHED.match(item, offset):
        name, offset = found[1].strip(), found.end()
        *bare, name = [name] if has_commas or name in nodes else name.split() or [""]
        neighbours += [*((each, "") for each in bare), (name, found[2] or found[3])]
    if re.search("[():=]", rest := item[offset:]) or (has_commas and rest.strip()):
        raise _no_list(line)
    return neighbours + [(name, "") for name in rest.split()]
