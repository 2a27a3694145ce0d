"""Steps recorded as packed arrays of changes, so that seeking either way applies one slice."""

import math
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import repeat
from time import perf_counter
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from pathviz.core.work import Indices
from pathviz.playback.marks import Marks

Step = TypeVar("Step", bound=tuple[int, ...])  # a NamedTuple of whole numbers
Values = int | Sequence[int] | None  # one for all the nodes of a step, one each, or no change
# A step, the nodes that it is about, their new marks and their new links.
Entry = tuple[Step, Indices, Values, Values]

STRIDE = 1_100_000  # changes that can be applied within a frame
BATCH = 4000  # changes that are stored together


class Nodes:
    """The nodes of every step, end to end."""

    def __init__(self) -> None:
        self._all = array("i")

    def add(self, nodes: Indices) -> None:
        if isinstance(nodes, np.ndarray):
            self._all.frombytes(nodes.astype(np.int32).tobytes())
        else:
            self._all.fromlist(list(nodes))

    def between(self, start: int, end: int) -> NDArray[np.int32]:
        return np.frombuffer(self._all[start:end], np.int32)


class RingNodes(Nodes):
    """For a run that lists no node twice. Room for all is taken at once, and never moved."""

    def __init__(self, slots: int) -> None:
        self._room, self._end = np.empty(slots, np.int32), 0

    def add(self, nodes: Indices) -> None:
        start, self._end = self._end, self._end + len(nodes)
        self._room[start : self._end] = nodes

    def between(self, start: int, end: int) -> NDArray[np.int32]:
        return self._room[start:end].copy()


class Track:
    """A number for each node, and how each step changed it. Whole numbers never drift."""

    def __init__(self, slots: int, item_bytes: int) -> None:
        self.values: Marks = np.zeros(slots, f"i{item_bytes}")  # at the step on show
        self.deltas = array(self.values.dtype.char)

    @cached_property
    def _newest(self) -> memoryview:
        """The values after the last step recorded."""
        return np.zeros(len(self.values), self.values.dtype).data

    def append(self, nodes: Indices, values: Values) -> None:
        newest, deltas = self._newest, self.deltas
        if values is None:
            deltas.frombytes(bytes(deltas.itemsize * len(nodes)))
        elif isinstance(nodes, np.ndarray):
            table = np.asarray(newest)
            deltas.frombytes((np.asarray(values, table.dtype) - table[nodes]).tobytes())
            table[nodes] = values
        else:
            each = repeat(values) if isinstance(values, int) else values
            for node, value in zip(nodes, each):  # noqa: B905  (a keyword slows this hot loop)
                deltas.append(value - newest[node])
                newest[node] = value

    def between(self, steps: slice, offsets: NDArray[np.intp]) -> Marks:
        """A delta for each node of a run of steps, whose nodes begin at these offsets."""
        return np.asarray(self.deltas)[offsets[0] : offsets[-1]]


class RingTrack(Track):
    """For a run that marks no node twice, and all the nodes of a step alike.

    One delta then serves a whole ring, which halves the time to record a large flood.
    """

    def append(self, nodes: Indices, values: Values) -> None:
        self.deltas.append(values if isinstance(values, int) else 0)

    def between(self, steps: slice, offsets: NDArray[np.intp]) -> Marks:
        return np.asarray(self.deltas)[steps].repeat(np.diff(offsets))


class Timeline(Generic[Step]):
    """Its tracks hold the state after step ``position``. The first step must come at once.

    None in place of an entry means "still working".
    """

    checkpoint_every = 1

    def __init__(
        self,
        entries: Iterator[Entry[Step] | None],
        marks: Track,
        links: Track | None = None,
        nodes: Nodes | None = None,
        fields: int = 4,
        field_bytes: int = 8,
    ) -> None:
        """No step may have more than so many fields, each of so many bytes."""
        self.marks = marks.values
        self.position = -1
        self.finished = False
        self._entries, self._marks, self._links, self._width = entries, marks, links, fields
        self._classes: list[type[Step]] = []
        self._packing: dict[type, tuple[int, tuple[int, ...]]] = {}  # its code, and its padding
        self._codes = bytearray()
        self._fields = array(np.dtype(f"i{field_bytes}").char)
        self._offsets = array("I", [0])  # step i owns nodes offsets[i] up to offsets[i + 1]
        self._nodes = nodes or Nodes()
        while not self._codes:
            self.record(deadline=0)
        self.seek(0)

    @property
    def last(self) -> int:
        return len(self._codes) - 1

    @property
    def now(self) -> Step:
        return self.step(self.position)

    def record(self, deadline: float = math.inf) -> None:
        """Small steps are gathered, since storing many costs little more than storing one."""
        packing, end = self._packing, self._offsets[-1]
        add_code, add_fields = self._codes.append, self._fields.fromlist
        add_end = self._offsets.append
        nodes: list[int] = []
        marks: list[int] = []
        links: list[int] = []

        def store_gathered() -> None:
            self._store(nodes, marks, links)
            del nodes[:], marks[:], links[:]

        for entry in self._entries:
            if entry:
                step, its_nodes, its_marks, its_links = entry
                if type(its_links) is list and type(its_marks) is list and len(nodes) < BATCH:
                    nodes += its_nodes
                    marks += its_marks
                    links += its_links
                else:
                    if nodes:
                        store_gathered()
                    self._store(its_nodes, its_marks, its_links)
                code, padding = packing.get(type(step)) or self._learn(step)
                add_code(code)
                add_fields([*step, *padding])
                end += len(its_nodes)
                add_end(end)
            if perf_counter() > deadline:
                break
        else:
            self.finished = True
        if nodes:
            store_gathered()

    def _store(self, nodes: Indices, marks: Values, links: Values) -> None:
        self._nodes.add(nodes)
        self._marks.append(nodes, marks)
        if self._links:
            self._links.append(nodes, links)

    def towards(self, position: int) -> int:
        here, offsets = self.position, self._offsets
        applied = offsets[here + 1]
        if position >= here:
            return min(position, max(here + 1, bisect_right(offsets, applied + STRIDE) - 2))
        return max(position, min(here - 1, bisect_left(offsets, applied - STRIDE) - 1))

    def seek(self, position: int) -> None:
        while self.position != position:  # in strides, which need little memory
            self._stride(self.towards(position))

    def _stride(self, position: int) -> None:
        earlier, later = sorted((self.position, position))
        steps, offsets = slice(earlier + 1, later + 1), self._offsets_of(earlier + 1, later)
        nodes = self._nodes.between(offsets[0], offsets[-1])
        # Unlike values[nodes] += deltas, these count a node as often as it is listed.
        apply = np.add.at if position > self.position else np.subtract.at
        for track in filter(None, (self._marks, self._links)):
            apply(track.values, nodes, track.between(steps, offsets))
        self.position = position

    def step(self, number: int) -> Step:
        kind, first = self._classes[self._codes[number]], self._width * number
        end = first + self._width - len(self._packing[kind][1])
        return tuple.__new__(kind, self._fields[first:end])

    def nodes(self, first: int, last: int | None = None) -> NDArray[np.int32]:
        """The nodes of one step, or of a run of steps, in order."""
        end = self._offsets[(first if last is None else last) + 1]
        return self._nodes.between(self._offsets[first], end)

    def sizes(self, first: int, last: int) -> NDArray[np.intp]:
        """How many nodes each of a run of steps has."""
        return np.diff(self._offsets_of(first, last))

    def changes(self, number: int, track: Track) -> list[tuple[int, int]]:
        """Each node of a step, with what the step added to its value."""
        deltas = track.between(slice(number, number + 1), self._offsets_of(number, number))
        return list(zip(self.nodes(number).tolist(), deltas.tolist(), strict=True))

    def first(self, *kinds: type[Step], start: int = 0) -> int | None:
        """The earliest recorded step of these kinds."""
        found = (self._codes.find(code, start) for code in self._codes_of(kinds))
        return min((step for step in found if step >= 0), default=None)

    def latest(self, *kinds: type[Step]) -> int | None:
        """The last step of these kinds, up to the one on show."""
        found = (self._codes.rfind(code, 0, self.position + 1) for code in self._codes_of(kinds))
        return max((step for step in found if step >= 0), default=None)

    def all_but(self, *kinds: type[Step]) -> NDArray[np.intp]:
        """The recorded steps of every other kind."""
        codes = np.frombuffer(bytes(self._codes), np.uint8)
        return np.flatnonzero(~np.isin(codes, self._codes_of(kinds)))

    def _codes_of(self, kinds: Sequence[type]) -> list[int]:
        return [self._packing[kind][0] for kind in kinds if kind in self._packing]

    def _offsets_of(self, first: int, last: int) -> NDArray[np.intp]:
        return np.asarray(self._offsets[first : last + 2], np.intp)

    def _learn(self, step: Step) -> tuple[int, tuple[int, ...]]:
        assert len(step) <= self._width
        self._packing[type(step)] = len(self._classes), (0,) * (self._width - len(step))
        self._classes.append(type(step))
        return self._packing[type(step)]
