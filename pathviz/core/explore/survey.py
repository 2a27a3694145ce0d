"""The truth that an exploration is measured against. The robot never sees it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathviz.core.board import Board
from pathviz.core.flood import Flood
from pathviz.core.problem import Cell, Problem
from pathviz.core.work import Slow


class Survey(NamedTuple):
    reachable: int
    unreachable: NDArray[np.bool_]  # floor, as [y, x]
    told_in_vain: int  # unreachable floor that the robot knows from the start
    shortest: int | None  # moves from the start to the nearest goal


def survey(world: Problem, start: Cell) -> Slow[Survey]:
    board = Board(world.terrain)
    flood = Flood(board)
    reachable = 0
    for ring in flood.rings([board.index(start)]):
        reachable += len(ring)
        yield None
    labels = board.rows(flood.array)
    lengths = [int(labels[y, x]) for x, y in world.goals if labels[y, x] >= 0]
    unreachable = (labels < 0) & (world.terrain > 0)
    told = 0 if world.unseen is None else int(np.count_nonzero(unreachable & ~world.unseen))
    return Survey(reachable, unreachable, told, min(lengths, default=None))
