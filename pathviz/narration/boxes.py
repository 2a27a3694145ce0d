"""The exam's boxes: at each node, its turn, its final value, and every working value in order."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pathviz.core.algorithms import BFS, DIJKSTRA, Search
from pathviz.core.graph import NOBODY
from pathviz.i18n import later, tr
from pathviz.narration.narrator import Narrator
from pathviz.narration.sheets import Entry, Table
from pathviz.playback import steps
from pathviz.playback.trace import Row

NO_BOXES = later("Boxes are for Dijkstra and breadth-first search, so each node has a row.")


class Boxed(NamedTuple):
    order: str = ""
    final: str = ""
    working: tuple[str, ...] = ()  # nothing is crossed out


def has_boxes(search: Search) -> bool:
    """They are for searches in which taking a node makes its value final."""
    return search in (DIJKSTRA, BFS)


def boxes_of(narrator: Narrator, rows: Sequence[Row]) -> list[Boxed]:
    """The start's 0 is final at once, so it is no working value."""
    boxes, turn = [Boxed()] * narrator.task.graph.size, 0
    for step, taken, written in rows:
        if isinstance(step, steps.Taken) and taken is not None:
            turn += 1
            boxes[taken] = Boxed(str(turn), narrator.amount(step.label), boxes[taken].working)
        for label in written:
            if label.parent != NOBODY:
                working = *boxes[label.node].working, narrator.amount(label.value)
                boxes[label.node] = boxes[label.node]._replace(working=working)
    return boxes


def boxes_table(narrator: Narrator, rows: Sequence[Row]) -> Table:
    """The same, where there is no picture. A semicolon cannot be taken for part of a number."""
    table = [
        [narrator.cells.named(node), *map(Entry, (order, final, "; ".join(working)))]
        for node, (order, final, working) in enumerate(boxes_of(narrator, rows))
    ]
    heading = [tr("Node"), tr("Order"), tr("Final value"), tr("Working values")]
    return Table(heading, table, rows[-1].taken, {}, {n: n for n in range(len(table))})


def what_to_write(narrator: Narrator) -> str:
    """What a student would now put in the boxes."""
    step, changes = narrator.run.now, narrator.run.relaxed()
    if isinstance(step, steps.Started):
        return how_to_fill_in()
    if narrator.run.edge_tried() and changes and changes[0].old is not None:
        old = narrator.amount(changes[0].old)
        return tr("Write it after the {old}, and cross nothing out.", old=old)
    return ""


def how_to_fill_in() -> str:
    return tr(
        "At the top of each box go the order in which its node is taken, and its final value. "
        "Below go its working values, with none crossed out."
    )


def subtractions(narrator: Narrator) -> str:
    """The way back as an exam wants it shown. The run is left at its end."""
    run, name, amount = narrator.run, narrator.name, narrator.amount
    run.seek(run.last)
    sums = []
    for after, node in pairwise(run.outcome.way_back):
        high, low = run.label(after) or 0, run.label(node) or 0
        sums.append(
            f"{name(after)} − {name(node)} = {amount(high)} − {amount(low)} = {amount(high - low)}"
        )
    unbroken = (each.replace(" ", "\u00a0") if len(each) < 60 else each for each in sums)
    return tr("The way back: {sums}.", sums="; ".join(unbroken)) if sums else ""
