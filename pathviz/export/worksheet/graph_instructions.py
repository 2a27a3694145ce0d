"""What a student is told to do on a graph: enough for the table to match the key."""

from pathviz.core.algorithms import F, Family, H, Search
from pathviz.core.networks.network import Network
from pathviz.core.task import Task
from pathviz.export.worksheet.map_instructions import f_formula
from pathviz.i18n import tr


def instructions(network: Network, search: Search, task: Task, by_step: bool) -> str:
    if network.goal is None:
        aim = tr("Start at {a}, and go on as far as you can.", a=network.start)
    else:
        aim = tr("Find a path from {a} to {b}.", a=network.start, b=network.goal)
    opening = [aim, _rule(search, task)]
    if network.goal is not None and (search.has_queue or search.family is Family.CALLS):
        opening.append(tr("Stop when you take {b}.", b=network.goal))
    if not search.labels_are_costs and not task.graph.every_move_costs_one:
        opening.append(tr("The weights play no part in this algorithm."))
    if network.directed:
        opening.append(tr("Follow the arrows."))
    ties = tr("Try neighbours, and break ties, in the order of the names: A before B, 2 before 10.")
    return "\n".join([" ".join(opening), ties, _rows(search, task) if by_step else _nodes(search)])


def _rule(search: Search, task: Task) -> str:
    if search.priority == F:
        return tr(
            "Use A*: always take the waiting node with the least f = {f}, where g is the cost so "
            "far. A node waits again if a cheaper way to it turns up.",
            f=f_formula(task),
        )
    if search.priority == H:
        return tr(
            "Use greedy search: always take the waiting node with the least h. A node that is "
            "still waiting keeps the cheapest path to it found so far."
        )
    return {
        Family.PRIORITY: tr(
            "Use Dijkstra’s algorithm: always take the waiting node with the least distance. "
            "Replace a value only by a smaller one."
        ),
        Family.QUEUE: tr(
            "Use breadth-first search: take the node at the front of the queue, and add its "
            "unlabelled neighbours at the back, labelling them as they join."
        ),
        Family.CALLS: tr(
            "Use depth-first search: go to the first unvisited neighbour, "
            "and return when there is none."
        ),
        Family.ROUNDS: tr(
            "Use the Bellman–Ford algorithm: in each round go through the nodes and try every "
            "edge from each, using new values at once. Stop after a round that changes nothing."
        ),
        Family.RINGS: tr(
            "Use the wavefront: ring 0 is the start, and each new ring holds the last one’s "
            "neighbours that are in no ring yet. Stop after a ring that holds the goal, or is "
            "empty."
        ),
        Family.TWO_WAVES: tr(
            "Use two wavefronts: grow a whole ring round the start, then one backwards round the "
            "goal, and so on in turn. Stop when they share a node, or a ring is empty."
        ),
    }[search.family]


def _rows(search: Search, task: Task) -> str:
    if search.in_rings:
        rows = tr("Fill in a row for each ring, from ring 0.")
    elif search.family is Family.CALLS:
        rows = tr("Fill in a row for each visit and each return.")
    elif search.family is Family.ROUNDS:
        rows = tr(
            "Fill in a row for each round, from round 0: each node’s distance after it, "
            "with the previous node in brackets."
        )
    else:
        guided = f_formula(task) if search.priority == F else "h"
        rows = tr(
            "Fill in a row for each node taken: the values after that step ({value}), "
            "with the previous node in brackets.",
            value=guided if search.uses_h else tr("Distance").lower(),
        )
    return rows + " " + tr("You may not need every row.")


def _nodes(search: Search) -> str:
    words = [tr("Fill in the row of each node that you reach.")]
    if search.labels_are_costs:
        words.append(tr("When a value changes, cross the old one out."))
    if search.has_queue or search.family is Family.CALLS:
        words.append(tr("In the last column, number the nodes as you take them."))
    return " ".join(words)
