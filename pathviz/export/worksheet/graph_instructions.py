"""What a student is told to do on a graph: enough for the answer to match the key."""

from collections.abc import Sequence

from pathviz.core.algorithms import Promise
from pathviz.core.flaws import TooHigh
from pathviz.i18n import later, tr
from pathviz.narration.narrator import Narrator


def rules_of(narrator: Narrator) -> list[str]:
    """Two paragraphs: the aim with the algorithm's rule, and the rule for ties."""
    task = narrator.task
    rules, _ = narrator.sheet_rules(by_step=True)
    aim = tr(_aim(narrator), a=narrator.a, b=narrator.b, **narrator.wording)
    if not narrator.search.labels_are_costs and not task.graph.every_move_costs_one:
        rules.append(tr("The weights play no part in this algorithm."))
    if task.named.directed:
        rules.append(tr("Follow the arrows."))
    ties = tr(narrator.order_rule, order=_order_of(task.named.names))
    if not "".join(task.named.names).isascii():  # a Polish class would put Łódź after Lublin
        ties += " " + tr("Accents do not count: read Ł as L, and É as E.")
    return [" ".join([aim, *rules]), ties]


def _aim(narrator: Narrator) -> str:
    """It asks for no more than the search promises."""
    search, task = narrator.search, narrator.task
    if not task.goals:
        return later("Start at {a}, and go on as far as you can.")
    is_too_high = any(isinstance(flaw, TooHigh) for flaw in narrator.flaws)
    if search.promise is Promise.SOME_PATH or is_too_high or task.percent > 100:
        return later("Find a path from {a} to {b}.")
    if search.promise is Promise.FEWEST_MOVES and not task.graph.every_move_costs_one:
        return later("Find a path from {a} to {b} with the fewest edges.")
    return later("Find the shortest path from {a} to {b}.")


def _order_of(names: Sequence[str]) -> str:
    if all(name.isdecimal() for name in names):
        return tr("in numerical order")
    if any(sign.isdecimal() for name in names for sign in name):
        return tr("in the order of the names, with 2 before 10")
    return tr("in alphabetical order")
