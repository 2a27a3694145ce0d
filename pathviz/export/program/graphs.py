"""A graph as a dict of dicts, by the names of its nodes and with its weights as they were typed."""

from pathviz.core.algorithms import Search
from pathviz.core.heuristics import Measure
from pathviz.core.networks.network import Network
from pathviz.core.task import Task
from pathviz.export.program.writing import World, amount, comment, listed, part, quoted, said
from pathviz.i18n import tr


def graph_world(network: Network, task: Task, search: Search) -> World:
    weights, unit = _weights(network), task.graph.unit
    guesses = _guesses(network, task) if search.uses_h else {}
    values = [*(edge.weight for edge in network.edges), *guesses.values()]
    is_scaled = task.percent != 100 or any(value != int(value) for value in values)
    guess = "round(H[node] * UNIT)" if is_scaled else "H[node]"
    about_h = _about_h(task.h.measure)
    if any(round(value * unit) != task.h.of(node) for node, value in enumerate(guesses.values())):
        # They have more figures than a float holds, so they are written in whole units.
        guesses = {name: task.h.of(node) for node, name in enumerate(network.nodes)}
        guess, is_scaled = "H[node]", True
        about_h += " " + tr("It is already multiplied by UNIT.")

    rows = (
        listed(f"{quoted(name)}: {{", _entries(weights[name]), "},", "    ") for name in weights
    )
    words = tr("Each node with its neighbours, and the weight of the edge to each.")
    if not network.directed:
        words += " " + tr("An edge goes both ways, so it is listed at both its ends.")
    data = [comment(words) + "GRAPH = {", *rows, "}", f"START = {quoted(network.start or '')}"]
    if network.goal is not None:
        data.append(f"GOAL = {quoted(network.goal)}")
    parts = {
        "H": part(about_h, listed("H = {", _entries(guesses), "}")),
        "UNIT": part(
            tr(
                "Costs are counted in whole numbers, so that 0.1 + 0.2 ties with 0.3. "
                "This many make 1, and anything finer is rounded."
            ),
            f"UNIT = {unit}",
        ),
        "h": f"def h(node):\n    return {guess}",
        **_helpers(),
        "check": _check(network, search),
        "graph": "check(GRAPH)\n" + ("graph = in_units(GRAPH)" if is_scaled else "graph = GRAPH"),
    }
    return World(
        "\n".join(data),
        parts,
        needs_order=list(network.nodes) != sorted(network.nodes),
        unit="UNIT" if is_scaled else "",
        goals="[GOAL]",
        route='" -> ".join(path)',
        has_ascii_names="".join(network.nodes).isascii(),
    )


def _check(network: Network, search: Search) -> str:
    no_row = said(tr("This node needs a row of its own in GRAPH:") + " ")
    code = f"""
        def check(graph):
            named = [{"START" if network.goal is None else "START, GOAL"}]
            for node in graph:
                named += graph[node]"""
    if search.refuses_negative:
        code += f"""
                assert min(graph[node].values(), default=0) >= 0, (
                    {said(tr("This search cannot take a negative weight."))})"""
    if search.uses_h:
        code += f"""
                assert node in H, {said(tr("This node needs a guess in H:") + " ")} + node"""
    code += f"""
            for node in named:
                assert node in graph, {no_row} + node"""
    return part(tr("Stop at a change that the search cannot take."), code)


def _weights(network: Network) -> dict[str, dict[str, float]]:
    """The cheapest edge to each neighbour, in the order of the names."""
    place = {name: n for n, name in enumerate(network.nodes)}
    edges: list[tuple[str, str, float]] = list(network.edges)
    if not network.directed:
        edges += [(head, tail, weight) for tail, head, weight in network.edges]
    weights: dict[str, dict[str, float]] = {name: {} for name in network.nodes}
    for tail, head, weight in sorted(edges, key=lambda edge: (place[edge[1]], edge[2])):
        weights[tail].setdefault(head, weight)
    return weights


def _guesses(network: Network, task: Task) -> dict[str, float]:
    if task.h.measure is Measure.TYPED:
        return {name: network.h.get(name, 0) for name in network.nodes}
    return {name: task.h.of(node) / task.graph.unit for node, name in enumerate(network.nodes)}


def _entries(values: dict[str, float]) -> list[str]:
    return [f"{quoted(name)}: {amount(value)}" for name, value in values.items()]


def _about_h(measure: Measure) -> str:
    words = tr("The guess at the rest of the way, from each node.")
    if measure in (Measure.TYPED, Measure.ZERO):
        return words
    return words + " " + tr("It was measured on the drawing, and holds for this goal only.")


def _helpers() -> dict[str, str]:
    return {
        "tie_break": part(
            tr("Of two nodes with equal f, only the names decide which goes first."),
            """
            def tie_break(rest):
                return 0
            """,
        ),
        "order": part(
            tr("Nodes that tie go in the order in which GRAPH lists them."),
            """
            def order(node):
                return list(GRAPH).index(node)
            """,
        ),
        "turned_round": part(
            tr("The graph with every edge turned round."),
            """
            def turned_round(graph):
                turned = {node: {} for node in graph}
                for node in graph:
                    for near, weight in graph[node].items():
                        turned[near][node] = weight
                return turned
            """,
        ),
        "in_units": part(
            tr("The same graph, with whole numbers for its weights."),
            """
            def in_units(graph):
                whole = {node: {} for node in graph}
                for node in graph:
                    for near, weight in graph[node].items():
                        whole[node][near] = round(weight * UNIT)
                return whole
            """,
        ),
    }
