"""Why one node comes before another on a graph's path. Each family takes the reason that is its."""

from pathviz.core.graph import Node
from pathviz.i18n import tr
from pathviz.narration.amounts import cost_text, equals
from pathviz.narration.graph_words import name_of, wording
from pathviz.playback.search_run import SearchRun


def by_subtraction(run: SearchRun, letter: str, node: Node, after: Node) -> str:
    """It holds for A* too: a node of the path that falls is taken again before the goal is."""
    task = run.task
    low, high = run.label(node) or 0, run.label(after) or 0
    weight, names = task.graph.cost_of([node, after]), _names(run, node, after)
    taken_off = f"({cost_text(low, task)})" if low < 0 else cost_text(low, task)
    sign = equals(task, low, high)
    return tr(
        "{difference}, the weight of {edge}.",
        difference=f"{letter}[{names['after']}] − {letter}[{names['node']}] {sign} "
        f"{cost_text(high, task)} − {taken_off} {sign} {cost_text(weight, task)}",
        edge=f"{names['node']}{' → ' if task.named.directed else '–'}{names['after']}",
    )


def by_counting(run: SearchRun, node: Node, after: Node, k: int) -> str:
    """The later node has the label k."""
    return tr(
        "{after} has the label {k}, and an edge leads to it from {node}, "
        "labelled {k} − 1 = {less}.",
        k=k,
        less=k - 1,
        **_names(run, node, after),
    )


def _names(run: SearchRun, node: Node, after: Node) -> dict[str, object]:
    task = run.task
    return {"node": name_of(node, task), "after": name_of(after, task), **wording(task)}
