"""A search run on a random graph, to see whether it makes a good exercise."""

from dataclasses import dataclass, field

from pathviz.core.algorithms import WAVEFRONT, Search
from pathviz.core.events import Begin, Call, Event, Relax, Return, Round, Take
from pathviz.core.graph import Node
from pathviz.core.networks.network import Network
from pathviz.core.outcome import Outcome, cheapest_path, solved
from pathviz.core.task import Task
from pathviz.core.work import finish


@dataclass
class Trial:
    """What a student would meet in tracing a search."""

    search: Search
    task: Task
    outcome: Outcome = field(default_factory=Outcome)
    labels: dict[Node, int] = field(default_factory=dict)
    keys: dict[Node, int] = field(default_factory=dict)  # in the priority queue
    taken: list[Node] = field(default_factory=list)
    overwritten: list[Node] = field(default_factory=list)
    returns: int = 0
    rounds: int = 0
    has_tie: bool = False

    def note(self, event: Event) -> None:
        match event:
            case Call(node):
                self.taken.append(node)
            case Begin(queue):
                self.keys = {rank[-1]: rank[0] for rank in queue}
            case Take(node):
                self.has_tie = self.has_tie or self._is_tied(node)
                self.taken.append(node)
            case Relax(node, _, cost, _, rank):
                if node in self.labels:
                    self.overwritten.append(node)
                self.labels[node], self.keys[node] = cost, rank[0]
            case Return():
                self.returns += 1
            case Round():
                self.rounds += 1

    @property
    def is_roundabout(self) -> bool:
        """Whether some other path has fewer edges."""
        return self.outcome.length > finish(solved(WAVEFRONT, self.task)).length

    @property
    def is_cheapest(self) -> bool:
        return self.outcome.cost == finish(cheapest_path(self.task)).cost

    def _is_tied(self, node: Node) -> bool:
        """Between any two nodes that wait, or between a way through this node and a known one."""
        if not self.search.priority:
            return False
        labels = self.labels
        keys = [key for each, key in self.keys.items() if each not in self.taken]
        ways = self.task.graph.edges(node)
        return len(set(keys)) < len(keys) or any(
            labels[node] + weight == labels.get(near) for near, weight in ways
        )


def tried(search: Search, network: Network) -> Trial:
    task = search.task(network)
    trial = Trial(search, task, labels=dict.fromkeys(task.starts, 0))
    trial.outcome = finish(solved(search, task, trial.note))
    return trial
