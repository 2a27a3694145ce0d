"""The values that a student types in Dijkstra and A*, and the usual slips in them."""

from pathviz.core.graph import Cost, Node
from pathviz.i18n import later
from pathviz.narration.amounts import f_formula, f_worked_out, summed
from pathviz.narration.practice.desk import Desk
from pathviz.narration.practice.turns import Remark, Sequel, Value

Slips = list[tuple[Cost, Remark]]


def ask_g(desk: Desk, via: Node, node: Node, weight: Cost, is_lowered: bool) -> None:
    say, amount, task = desk.say, desk.amount, desk.task
    label, old = desk.labels[via], desk.labels.get(node)
    fields = {
        "via": desk.name(via),
        "node": desk.name(node),
        "label": amount(label),
        "weight": amount(weight),
        "sum": summed(task, label, weight),
    }
    if old is None:
        verdict, keep = later("{node} is reached for the first time: {sum}."), ""
    else:
        fields["old"] = amount(old)
        keep = later("Keep the sum only if it is less than {old}.")
        if is_lowered:
            verdict = later("{sum}, which beats {old}.")
        else:
            verdict = later("{sum}, which does not beat {old}, so {node} keeps {old}.")
    add = desk.either(
        later("Add the edge’s weight, {weight}, to {via}’s {label}."),
        later("This move costs {weight}: add that to {via}’s {label}."),
    )
    sequel = Sequel(say(verdict))
    right = label + weight if is_lowered or old is None else old
    turn = Value(
        prompt=say(_prompt_for_g(desk, is_reached=old is not None)),
        fields=fields,
        in_hand=via,
        asked_about=[node],
        right=desk.typed(right),
        within=desk.leeway(label, weight, diagonal=weight) if is_lowered else desk.leeway(right),
        sequel=sequel,
        slips=_typed(desk, _slips_in_g(desk, via, node, weight, add, keep)),
        otherwise=say(add, keep),
    )
    desk.ask(turn, sequel)


def _prompt_for_g(desk: Desk, is_reached: bool) -> str:
    """In A* a graph's nodes show f, so the prompt gives g."""
    if not desk.on_graph:
        return later("Step from {via} to {node}. What is its g now?")
    if desk.search.uses_h and is_reached:
        return later(
            "Try the edge from {via} (g = {label}) to {node} (g = {old}). What is {node}’s g now?"
        )
    if desk.search.uses_h:
        return later("Try the edge from {via} (g = {label}) to {node}. What is {node}’s g?")
    return later("Try the edge from {via} to {node}. What is {node}’s distance now?")


def _slips_in_g(desk: Desk, via: Node, node: Node, weight: Cost, add: str, keep: str) -> Slips:
    say, label, old = desk.say, desk.labels[via], desk.labels.get(node)
    slips: Slips = []
    if old is not None:
        too_dear = later("{sum}, but only a smaller value replaces {old}.")
        unchanged = later("That is the old value, but the way through {via} is cheaper.")
        slips += [(label + weight, say(too_dear)), (old, say(unchanged, add))]
    weight_alone = desk.either(
        later("That is the edge’s weight: add it to {via}’s {label}."),
        later("That is the cost of this one move: add it to {via}’s {label}."),
    )
    slips.append((weight, say(weight_alone, keep)))
    slips.append((label, say(later("That is {via}’s own value."), add, keep)))
    if old is not None:
        slips.append((old + weight, say(later("That adds to {node}’s old value."), add, keep)))
    if desk.search.uses_h:
        guess = desk.task.guess
        with_h = later("That is f. g has no h in it.")
        from_f = later("That adds to {via}’s f, and not to its g.")
        slips.append((label + weight + guess(node), say(with_h, add, keep)))
        slips.append((label + guess(via) + weight, say(from_f, add, keep)))
    return slips


def ask_f(desk: Desk, via: Node, node: Node, g: Cost) -> None:
    say, task, h = desk.say, desk.task, desk.task.h.of(node)
    rule = later("Here f = {formula}.")
    slips = [
        (g, say(later("That is g alone."), rule)),
        (h, say(later("That is h alone."), rule)),
        (g + h, say(later("That leaves h unweighted."), rule)),
        (g + task.guess(via), say(later("That uses {via}’s h, and not {node}’s."), rule)),
    ]
    if (old := desk.labels.get(node)) is not None:
        slips.append(
            (old + task.guess(node), say(later("That is the old f, but g has fallen."), rule))
        )
    sequel = Sequel(say(later("So {value}.")))
    turn = Value(
        prompt=say(later("For {node}, g is now {g}, and h is {h}. What is its f?")),
        fields={
            "via": desk.name(via),
            "node": desk.name(node),
            "g": desk.amount(g),
            "h": desk.amount(h),
            "formula": f_formula(task),
            "value": f_worked_out(task, node, g),
        },
        in_hand=via,
        asked_about=[node],
        right=desk.typed(g + task.guess(node)),
        within=desk.leeway(g, h, task.guess(node)) * max(task.percent / 100, 1),
        sequel=sequel,
        slips=_typed(desk, slips),
        otherwise=say(rule),
    )
    desk.ask(turn, sequel)


def _typed(desk: Desk, slips: Slips) -> list[tuple[float, Remark]]:
    return [(desk.typed(cost), remark) for cost, remark in slips]
