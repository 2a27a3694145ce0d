"""Each search's narrator: its name, words, pseudocode, legend, table, question and worksheet."""

from pathviz.core.algorithms import Search
from pathviz.i18n import tr
from pathviz.narration.families.best_first import AStar, Dijkstra, Greedy
from pathviz.narration.families.depth_first import DepthFirst
from pathviz.narration.families.ida_star import IdaStar
from pathviz.narration.families.jump_point import JumpPoint
from pathviz.narration.families.queues import BreadthFirst, RingsByCell
from pathviz.narration.families.rings import Rings, TwoWaves
from pathviz.narration.families.rounds import BellmanFord
from pathviz.narration.families.student import Student
from pathviz.narration.families.tries import AllPaths, Extending, GrowingLength
from pathviz.narration.families.writes import Recursion, Stack, StackEarly
from pathviz.narration.narrator import Narrator
from pathviz.playback.search_run import SearchRun

NARRATORS: dict[str, type[Narrator]] = {
    "wavefront": Rings,
    "wavefront-cells": RingsByCell,
    "all-paths": AllPaths,
    "growing-length": GrowingLength,
    "extending-paths": Extending,
    "stack": Stack,
    "recursion": Recursion,
    "stack-early": StackEarly,
    "bidirectional": TwoWaves,
    "bfs": BreadthFirst,
    "dfs": DepthFirst,
    "dijkstra": Dijkstra,
    "astar": AStar,
    "greedy": Greedy,
    "bellman-ford": BellmanFord,
    "ida-star": IdaStar,
    "jump-point": JumpPoint,
}


def telling_of(search: Search) -> type[Narrator]:
    return Student if search.file else NARRATORS[search.name]


def narrator_of(run: SearchRun, first_label: int = 0) -> Narrator:
    return telling_of(run.search)(run, first_label)


def search_name(search: Search) -> str:
    return telling_of(search).name_of(search)


def stand_in(chosen: Search, instead: Search) -> str:
    return tr(
        "“{chosen}” needs a goal. With none, “{instead}” runs in its place.",
        chosen=search_name(chosen),
        instead=search_name(instead),
    )
