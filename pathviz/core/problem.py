"""A grid map with its start and goals."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

Cell = tuple[int, int]  # (x, y) from the top left
Terrain = NDArray[np.uint8]

WALL = 0
FLOOR = 1
MAX_COST = 9
MAX_SIDE = 4096
MAX_STOPS = 5000


@dataclass(frozen=True, eq=False)
class Problem:
    """An immutable map. ``terrain[y, x]`` is the cost of entering a cell, or 0 for a wall."""

    terrain: Terrain
    start: Cell | None = None
    goals: tuple[Cell, ...] = ()
    moves: int = 4
    title: str = ""
    stops: tuple[Cell, ...] = ()
    unseen: NDArray[np.bool_] | None = None  # where given, the robot knows all other cells
    thin_walls: bool = False  # a contest maze: even rows and columns hold only walls

    def __post_init__(self) -> None:
        if self.moves not in (4, 8):
            raise ValueError(f"moves must be 4 or 8, not {self.moves!r}")
        for cell in self.landmarks:
            if not self.is_free(cell):
                raise ValueError(f"{cell} is a wall or lies outside the map")
        self.terrain.flags.writeable = False
        object.__setattr__(self, "title", " ".join(self.title.split()))
        object.__setattr__(self, "goals", in_reading_order(self.goals))
        object.__setattr__(self, "stops", in_reading_order(self.stops))
        if self.unseen is not None and not self.unseen.any():
            object.__setattr__(self, "unseen", None)

    def __eq__(self, other: object) -> bool:
        return same_fields(self, other)

    @property
    def width(self) -> int:
        return int(self.terrain.shape[1])

    @property
    def height(self) -> int:
        return int(self.terrain.shape[0])

    @property
    def landmarks(self) -> tuple[Cell, ...]:
        """The start, goals and stops: cells that can never be walls."""
        return (*([self.start] if self.start else []), *self.goals, *self.stops)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_free(self, cell: Cell) -> bool:
        return self.contains(cell) and bool(self.terrain[cell[1], cell[0]] != WALL)


def same_fields(one: Any, other: object) -> bool:
    """Equality for a dataclass that holds arrays."""
    return isinstance(other, type(one)) and all(
        np.array_equal(getattr(one, field.name), getattr(other, field.name))
        for field in fields(one)
        if field.compare
    )


def in_reading_order(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    return tuple(sorted(set(cells), key=lambda cell: (cell[1], cell[0])))


def cells_where(mask: NDArray[np.bool_]) -> tuple[Cell, ...]:
    return tuple((x, y) for y, x in np.argwhere(mask).tolist())
