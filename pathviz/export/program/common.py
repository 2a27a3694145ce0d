"""What `core.graph` and `core.events` lend to a search, over lists and dicts."""

from pathviz.export.program.plain import with_order
from pathviz.export.program.writing import comment, part
from pathviz.i18n import tr


def common_parts(needs_order: bool, is_map: bool) -> dict[str, str]:
    way_to = """\
def way_to(goals, best, parent):
    goal = min(sorted(goals), key=best.get)
    if best[goal] == INFINITY:
        return None
    return way_back(goal, parent)
"""
    turning = "" if is_map else "graph = turned_round(graph)\n                "
    return {
        "sys": "import sys",
        "INFINITY": 'INFINITY = float("inf")',
        "NOBODY": "NOBODY = None  " + comment(tr("the parent of a start")).rstrip(),
        "NegativeCycle": "class NegativeCycle(Exception):\n    pass",
        "Path": part(
            tr("A path as its last node and the path before that, so longer ones share it."),
            """
            class Path:
                def __init__(self, end, before=None, length=0, cost=0):
                    self.end, self.before = end, before
                    self.length, self.cost = length, cost

                def plus(self, node, weight=1):
                    return Path(node, self, self.length + 1, self.cost + weight)

                def backwards(self):
                    nodes, path = [], self
                    while path:
                        nodes.append(path.end)
                        path = path.before
                    return nodes
            """,
        ),
        "distances": part(
            tr("0 at the starts, and infinity everywhere else."),
            """
            def distances(graph, starts):
                table = dict.fromkeys(graph, INFINITY)
                for start in starts:
                    table[start] = 0
                return table
            """,
        ),
        "way_to": part(
            tr("The way back from the goal with the least value, or None if no goal was reached."),
            with_order(way_to) if needs_order else way_to,
        ),
        "way_back": part(
            tr("Walk from a node to a start, from parent to parent."),
            """
            def way_back(node, parent):
                nodes = []
                while node != NOBODY:
                    nodes.append(node)
                    node = parent[node]
                return nodes
            """,
        ),
        "downhill": part(
            tr("Walk from a node to a start, always to the first neighbour labelled one less."),
            f"""
            def downhill(graph, node, label):
                {turning}nodes = [node]
                while label[node] > 0:
                    for near in graph[node]:
                        if label[near] == label[node] - 1:
                            node = near
                            break
                    nodes.append(node)
                return nodes
            """,
        ),
        "cost_of": part(
            tr("The sum of the weights along a path."),
            """
            def cost_of(graph, path):
                cost = 0
                for i in range(1, len(path)):
                    cost += graph[path[i - 1]][path[i]]
                return cost
            """,
        ),
    }
