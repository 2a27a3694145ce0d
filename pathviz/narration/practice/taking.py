"""The turn that all searches with a queue share: which node is taken next?"""

from collections.abc import Iterable, Mapping

from pathviz.core.events import Event, Relax, Take
from pathviz.core.graph import Node
from pathviz.i18n import later
from pathviz.narration.practice.desk import Desk
from pathviz.narration.practice.turns import Pick, Remark, Sequel, State


def takes_in(events: Iterable[Event]) -> list[tuple[Node, list[Relax]]]:
    """Each node taken, with what its edges did."""
    takes: list[tuple[Node, list[Relax]]] = []
    for event in events:
        if isinstance(event, Take):
            takes.append((event.node, []))
        elif isinstance(event, Relax):
            takes[-1][1].append(event)
    return takes


def ask_which(
    desk: Desk,
    node: Node,
    fields: Mapping[str, str],
    why: Remark,
    too_soon: Remark,
    preamble: str = "",
    by_node: Mapping[Node, Remark] | None = None,
    as_good: Mapping[Node, Remark] | None = None,
) -> None:
    """A student who picks one that is `as_good` is right, and the search goes on with its own."""
    say, sequel = desk.say, Sequel(why)
    prompt = desk.either(later("Which node is taken next?"), later("Which cell is taken next?"))
    others = {
        other: Sequel(remark, sequel.written, sequel.links)
        for other, remark in (as_good or {}).items()
    }
    turn = Pick(
        prompt=say(preamble, prompt),
        fields={"node": desk.name(node), **fields},
        right={node: sequel, **others},
        by_state={
            State.NEW: say(later("{it} is not reached yet, and only what waits can be taken.")),
            State.WAITING: too_soon,
            State.DONE: say(later("{it} is already taken, so it is no longer waiting.")),
        },
        by_node=by_node or {},
    )
    desk.ask(turn, sequel)
    desk.number_next(node)
    desk.finish(node)
