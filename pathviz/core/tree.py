"""The order in which a search took its nodes, and their labels, kept from its events alone."""

from pathviz.core.events import Call, Enter, Event, Relax, Ring, Scan, Take
from pathviz.core.graph import Node, Starts


class Tree:
    def __init__(self, starts: Starts) -> None:
        self.order: list[Node] = []
        self.labels = dict.fromkeys(starts, 0)
        self._scanned: set[Node] = set()

    def note(self, event: Event) -> None:
        match event:
            case Relax(node, _, cost):
                self.labels[node] = cost
            case Call(node, parent):
                self.order.append(node)
                self.labels[node] = self.labels.get(parent, -1) + 1
            case Take(node):
                self.order.append(node)
            case Enter(path):
                self.order.append(path.end)
                self.labels[path.end] = path.cost
            case Scan(node) if node not in self._scanned and node in self.labels:
                self.order.append(node)  # each round goes through them all: list each once
                self._scanned.add(node)
            case Ring(k, nodes, wave):
                self.order += sorted(map(int, nodes))
                if wave == 0:
                    self.labels |= dict.fromkeys(map(int, nodes), k)
