"""What a picture of a graph is to show at one step."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathviz.core.networks.adjacency import Adjacency
from pathviz.core.networks.network import Network
from pathviz.narration.boxes import Boxed
from pathviz.render.theme import Colour, Theme, mix


class State(IntEnum):
    UNREACHED = 0
    DONE = 1
    FAR = 2  # labelled by the second of two waves
    WAITING = 3
    NOW = 4


class Ink(IntEnum):
    """How an edge is drawn. The later lie on top."""

    PLAIN = 0
    TREE = 1
    NOW = 2
    BETTER = 3
    PATH = 4
    WRONG = 5


class Value(NamedTuple):
    text: str
    old: str = ""  # struck out beside it


@dataclass
class Look:
    states: NDArray[np.uint8]
    inks: NDArray[np.uint8]  # for each edge of the network
    values: dict[int, Value] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)
    prefers_notes: bool = False  # where there is no room for both
    flawed: frozenset[int] = frozenset()  # whose note is a warning
    boxed: dict[int, Boxed] = field(default_factory=dict)
    fresh: Collection[int] = ()  # whose value this step has written
    has_search: bool = False

    @classmethod
    def plain(cls, graph: Adjacency) -> "Look":
        return cls(np.zeros(graph.size, np.uint8), np.zeros(len(graph.drawn), np.uint8))

    def is_quiet(self, node: int, network: Network) -> bool:
        is_end = network.nodes[node] in (network.start, network.goal)
        return self.has_search and self.states[node] == State.UNREACHED and not is_end


def node_colours(theme: Theme, state: State) -> tuple[Colour, Colour | None]:
    """Fill and rim. States differ in their rims too, so they survive greyscale."""
    return {
        State.UNREACHED: (theme.card, mix(theme.rule, theme.muted, 0.5)),
        State.DONE: (mix(*theme.near_wave, 0.5), None),
        State.FAR: (mix(*theme.far_wave, 0.6), None),
        State.WAITING: (theme.card, theme.line),
        State.NOW: (theme.current, theme.current_edge),
    }[state]
