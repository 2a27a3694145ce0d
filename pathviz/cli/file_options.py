"""The options that say how to read a file."""

import argparse
import re
from contextlib import suppress

from pathviz.core.problem import Cell
from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import in_one_form, plain_name
from pathviz.formats.maps.saved_map import parse_cell
from pathviz.formats.reading import NO_WEIGHTS, GraphForm, Hints, Kind, Meaning, Role, Span
from pathviz.i18n import tr

_FORMS = {form.value: form for form in GraphForm}
_MEANINGS = {meaning.value: meaning for meaning in Meaning}
_ROLES = {role.value: role for role in Role}


def add_file_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(tr("how to read the file"))
    group.add_argument(
        "--as",
        type=str.lower,
        choices=[*(kind.value for kind in Kind), *_FORMS],
        help=tr("what the file is, if that is not clear"),
    )
    group.add_argument("--pixels", action="store_true", help=tr("read a picture a pixel to a cell"))
    group.add_argument(
        "--lines", metavar="A-B", type=_lines, help=tr("read only these lines, counted from 1")
    )
    group.add_argument(
        "--sign",
        metavar="S=" + "|".join(_MEANINGS),
        type=_sign,
        action="append",
        help=tr("what one sign of a map means; it may be repeated"),
    )
    group.add_argument(
        "--columns",
        metavar="ROLE,…",
        type=_columns,
        help=tr("each column's role, in order: {words}", words=", ".join(_ROLES)),
    )
    group.add_argument(
        "--weights",
        metavar="NAME",
        type=plain_name,
        help=tr("the column or attribute with the weights, or “{name}”", name=NO_WEIGHTS),
    )
    group.add_argument("--sheet", metavar="NAME", help=tr("which sheet of a workbook"))


def add_direction(parser: argparse.ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--directed", action="store_true", help=tr("a graph's edges lead one way"))
    group.add_argument("--undirected", action="store_true", help=tr("they lead both ways"))


def _lines(typed: str) -> tuple[Span, ...]:
    """As in 3-10, or 1,4-8,12- with the last running to the end of the file."""
    spans = []
    for part in typed.split(","):
        found = re.fullmatch(r" *([0-9]{0,9}) *(?:([-–:]) *([0-9]{0,9}))? *", part)
        first = int(found[1] or 1) if found else 0
        last = int(found[3] or 10**9) if found and found[2] else first
        if not (1 <= first <= last and re.search("[0-9]", part)):
            raise argparse.ArgumentTypeError(tr("expected the first and the last line, as in 3-10"))
        spans.append((first, last))
    return tuple(sorted(spans))


def _sign(typed: str) -> tuple[str, Meaning]:
    sign, _, word = in_one_form(typed).rpartition("=")
    if not sign or word.strip().lower() not in _MEANINGS:
        words = ", ".join(f"{excerpt(sign) or 'W'}={meaning}" for meaning in _MEANINGS)
        raise argparse.ArgumentTypeError(tr("expected one of: {words}", words=words))
    return sign.strip() or " ", _MEANINGS[word.strip().lower()]


def _columns(typed: str) -> tuple[Role, ...]:
    words = [word.strip() or Role.SKIP.value for word in re.split("[,;]", typed.lower())]
    if not _ROLES.keys() >= set(words):
        raise argparse.ArgumentTypeError(tr("expected one of: {words}", words=", ".join(_ROLES)))
    return tuple(_ROLES[word] for word in words)


def kind_from(options: argparse.Namespace) -> Kind | None:
    word = vars(options).get("as")
    if word in _FORMS:
        return Kind.GRAPH
    return Kind(word) if word else None


def hints_from(options: argparse.Namespace, *usable: Kind) -> Hints:
    """An end given as X,Y means a map, and a pixel to a cell; one given by name rules a map out."""
    given, kind = vars(options), kind_from(options)
    start, goal = (_cell(given.get(end)) for end in ("start", "goal"))
    directed = False if given.get("undirected") else given.get("directed") or None
    if start or goal:
        usable = (Kind.MAP,)
    elif given.get("start") or given.get("goal") or directed is not None:
        usable = tuple(each for each in usable or (Kind.GRAPH,) if each is not Kind.MAP)
    return Hints(
        kind,
        usable,
        pixels=bool(options.pixels or ((start or goal) and kind is None)),
        directed=directed,
        start=start,
        goal=goal,
        form=_FORMS.get(given["as"]),
        lines=options.lines or (),
        signs=dict(options.sign or ()),
        columns=options.columns or (),
        weights=options.weights,
        sheet=options.sheet,
    )


def _cell(typed: str | None) -> Cell | None:
    with suppress(InputError):
        return parse_cell(typed or "")
    return None
