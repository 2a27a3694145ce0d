"""Signs, in a graph that has been read, that its file meant something else."""

from dataclasses import replace

from pathviz.core.networks.editing import renamed
from pathviz.core.networks.network import Network
from pathviz.formats.account import Account
from pathviz.formats.errors import excerpt, quoted
from pathviz.formats.graphs.checks import look_alike_key
from pathviz.formats.reading import Option
from pathviz.formats.table import is_number
from pathviz.i18n import tr

_PLAIN_MARKS = str.maketrans(dict.fromkeys("’‘ʼ´", "'") | dict.fromkeys("‐‑", "-"))


def examined(network: Network, account: Account) -> Network:
    network = _with_one_spelling(network)
    _note_near_twins(network, account)
    edges = network.edges
    are_numbers = all(e.weight == 1 and is_number(e.head) and not is_number(e.tail) for e in edges)
    if len(edges) > 1 and are_numbers and not account.hints.columns:
        message = tr("Each edge leads to a number, which may rather be its weight.")
        account.guess(message, Option.COLUMNS)
    seen: set[tuple[str, str]] = set()
    for tail, head, _ in edges:
        if (tail, head) in seen:
            message = tr(
                "Some edges are given twice, as from {tail} to {head}. The cheapest counts.",
                tail=excerpt(tail),
                head=excerpt(head),
            )
            account.guess(message)
            break
        seen.add((tail, head))
    return network


def _with_one_spelling(network: Network) -> Network:
    """A word processor curls an apostrophe here and not there."""
    first: dict[str, str] = {}
    spelt = {name: first.setdefault(name.translate(_PLAIN_MARKS), name) for name in network.nodes}
    others = {name: kept for name, kept in spelt.items() if name != kept}
    if not others:
        return network
    return replace(renamed(network, others), aliases={**network.aliases, **others})


def _note_near_twins(network: Network, account: Account) -> None:
    first: dict[str, str] = {}
    for name in network.nodes:
        if (twin := first.setdefault(look_alike_key(name), name)) != name:
            message = tr("These were read as different nodes: {names}.", names=quoted([twin, name]))
            account.guess(message)
            return
