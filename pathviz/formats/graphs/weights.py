"""The weights of a file's edges. Each is understood or refused, and every other number is named."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pathviz.core.networks.network import Network
from pathviz.formats.account import Account, listed, spans
from pathviz.formats.errors import InputError, excerpt, quoted
from pathviz.formats.graphs.checks import weight_from
from pathviz.formats.reading import NO_WEIGHTS, STRAIGHT_WEIGHTS, Option
from pathviz.formats.table import NUMBER, could_be_thousands, decimal_sign, is_number, with_point
from pathviz.i18n import tr

Values = dict[int, str]  # by the place of the edge; none is empty
Fields = dict[str, Values]  # the columns or attributes, by name

_AMOUNT = re.compile(  # 5, 5 km, $5, (5) or w=5
    rf"\(?(?:[^\W\d]++ ?[=:] ?)?(?P<money>[$€£])? ?(?P<number>{NUMBER}) ?"
    r"(?P<unit>[^\W\d_]++(?:/[^\W\d_]++)?\.?|[$€£%'′])?\)?"
)
_NUMBER_FIRST = re.compile(r"\(?[$€£]?[-+−]?[.,]?\d")
_DIGIT = re.compile(r"\d")
_ABOUT_DIRECTION = re.compile("direct|(one|two).?way|kierun|sens$", re.IGNORECASE)
_MULTIPLIERS = ("k", "tys", "mln", "mil", "bil", "tho")


def starts_with_number(text: str) -> bool:
    return _NUMBER_FIRST.match(text) is not None


def is_amount(text: str) -> bool:
    return text.isdigit() or _AMOUNT.fullmatch(text) is not None


def weights_of(
    fields: Fields,
    usual: Mapping[str, Values],
    lines: Sequence[int | None],
    account: Account,
    separator: str = "",
    not_weights: Collection[str] = (),
) -> list[float]:
    """A weight for each edge. Unless the user names a field, the first usual one that has it."""
    numeric = [name for name, values in fields.items() if any(map(_DIGIT.search, values.values()))]
    account.choices.weights = list(dict.fromkeys([*usual, *numeric]))[:50]
    asked = account.hints.weights
    sources = usual if asked is None else _asked_for(asked, fields)
    written: Values = {}
    used = []
    for name, values in sources.items():
        if values.keys() - written.keys():
            written = values | written
            used.append(name)
    account.choices.weight = used[0] if used else NO_WEIGHTS
    weights = _parsed(written, lines, separator)
    _note_unsure_amounts(set(written.values()), separator, account)

    if len(used) > 1:
        message = tr("The weights were taken from several fields: {names}.", names=quoted(used))
        account.guess(message, Option.WEIGHTS)
    _note_missing(written, lines, account)
    others = [name for name in fields if not fields[name].items() <= written.items()]
    rivals = [name for name in numeric if name not in not_weights] if asked is None else []
    rivals = list(filter(set(others).__contains__, rivals))
    if rivals:
        message = tr("Not used, but could be the weights: {names}.", names=listed(rivals))
        account.guess(message, Option.WEIGHTS)
    if ways := [name for name in others if _ABOUT_DIRECTION.search(name)]:
        account.guess(tr("Not used, but could give directions: {names}.", names=quoted(ways)))
    named = {*rivals, *ways}
    account.not_used(name for name in others if name not in named)
    return weights


def _asked_for(asked: str, fields: Fields) -> Fields:
    for name in sorted(fields, key=lambda name: name != asked):
        if name.casefold() == asked.casefold():
            return {name: fields[name]}
    if asked.lower() in (NO_WEIGHTS, STRAIGHT_WEIGHTS):
        return {}
    message = tr(
        "the edges have no “{name}”; choose one of: {words}",
        name=excerpt(asked),
        words=quoted([*fields, NO_WEIGHTS]),
    )
    raise InputError(message)


def _parsed(written: Values, lines: Sequence[int | None], separator: str) -> list[float]:
    """Each different text is parsed once."""
    first_line = {text: lines[place] for place, text in sorted(written.items(), reverse=True)}
    in_order = dict.fromkeys(text for _, text in sorted(written.items()))
    amounts = {text: _AMOUNT.fullmatch(text) for text in in_order}
    _check_units(amounts, first_line)
    numbers = {text: found["number"] if found else text for text, found in amounts.items()}
    decimal = decimal_sign(numbers.values(), separator)
    values = {
        text: weight_from(with_point(number, decimal, first_line[text]), first_line[text])
        for text, number in numbers.items()
    }
    return [values[written[place]] if place in written else 1 for place in range(len(lines))]


def _check_units(
    amounts: Mapping[str, re.Match[str] | None], lines: Mapping[str, int | None]
) -> None:
    """A unit is told by its first letters, so “minute” goes with “min”."""
    examples: dict[str, str] = {}
    for text, found in amounts.items():
        unit = found and (found["unit"] or found["money"] or "").lower().rstrip(".")[:3]
        examples.setdefault(unit or "", text)
    if examples.keys().isdisjoint(_MULTIPLIERS):  # or else a bare number is in other units too
        examples.pop("", None)
    if len(examples) > 1:
        first, second, *_ = examples.values()
        message = tr(
            "the weights “{first}” and “{second}” are in different units; write them all in one",
            first=excerpt(first),
            second=excerpt(second),
        )
        raise InputError(message, lines[second])


def _note_unsure_amounts(texts: set[str], separator: str, account: Account) -> None:
    marked = [text for text in texts if "." in text or "," in text]
    are_unsure = marked and all(could_be_thousands(text.split()[0]) for text in marked)
    if are_unsure and (separator == ";" or len(marked) < len(texts)):
        message = tr("“{text}” was read as a decimal, not as thousands.", text=min(marked))
        account.guess(message)
    if 0 < len(bare := list(filter(is_number, texts))) < len(texts):
        message = tr("“{text}” has no unit, so it was given the others’.", text=excerpt(min(bare)))
        account.guess(message)


def _note_missing(written: Values, lines: Sequence[int | None], account: Account) -> None:
    if not 0 < len(written) < len(lines):
        return
    bare = [line for place, line in enumerate(lines) if place not in written]
    if known := sorted(filter(None, bare)):
        message = tr("Edges with no weight were given 1. Their lines: {lines}.", lines=spans(known))
    else:
        message = tr("Edges with no weight were given 1 ({count} in all).", count=len(bare))
    account.guess(message, Option.WEIGHTS)


def measured(network: Network, account: Account) -> Network:
    """Nodes with positions can be asked for the straight lines between them as weights."""
    choices, is_asked = account.choices, (account.hints.weights or "").lower() == STRAIGHT_WEIGHTS
    if choices.weight != NO_WEIGHTS or not network.edges:
        return network
    if not network.is_placed:
        if is_asked:
            raise InputError(tr("straight lines need a position for every node"))
        return network
    choices.weights.append(STRAIGHT_WEIGHTS)
    if not is_asked:
        if account.hints.weights is None and choices.is_table:  # and so not only a drawing
            message = tr("The edges have no weights, so each weighs 1, however long it is.")
            account.guess(message, Option.WEIGHTS)
        return network
    choices.weight, at = STRAIGHT_WEIGHTS, network.positions
    edges = (
        e._replace(weight=weight_from(str(math.dist(at[e.tail], at[e.head])), None))
        for e in network.edges
    )
    return replace(network, edges=tuple(edges))
