"""What a student is asked in carrying out a search, and what each answer is met with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from pathviz.core.graph import Node
from pathviz.narration.sheets import Entry


class State(StrEnum):
    """Of a node, or of an edge."""

    NEW = auto()
    WAITING = auto()  # in the queue, on the stack, or in the outermost ring
    DONE = auto()  # for an edge: it is the best way so far
    PATH = auto()


class Remark(NamedTuple):
    """A translated sentence whose ``{fields}`` are still open, so that many turns can share it.

    They are filled from its own, and from its turn's. ``{it}`` is the node that the student chose,
    and ``{its}`` that node's value.
    """

    text: str
    fields: Mapping[str, str] = {}


class Written(NamedTuple):
    """How a node stands from now on."""

    node: Node
    state: State
    value: str
    working: str  # how the value is made up, where it is a sum
    row: Sequence[Entry]  # of the table, on a graph


class Link(NamedTuple):
    tail: Node
    head: Node
    state: State


@dataclass
class Sequel:
    """What follows a right answer, or one that has been given away."""

    remark: Remark
    written: list[Written] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    next_turn: int | None = None  # where it is not simply the next in the list


@dataclass(kw_only=True)
class Turn:
    prompt: Remark
    fields: Mapping[str, str]
    in_hand: Node | None = None
    asked_about: Sequence[Node] = ()


@dataclass(kw_only=True)
class Choice(Turn):
    """A wrong node has its own remark, or else that of its state."""

    by_state: Mapping[State, Remark]
    by_node: Mapping[Node, Remark]


@dataclass(kw_only=True)
class Pick(Choice):
    right: Mapping[Node, Sequel]  # the search's own choice comes first


@dataclass(kw_only=True)
class Mark(Choice):
    """Several nodes at once, or none."""

    right: Sequence[Node]
    sequel: Sequel
    missed: Remark
    out_of_order: Remark | None = None  # without one, any order will do


@dataclass(kw_only=True)
class Value(Turn):
    right: float
    within: float = 0  # for a value that is worked out from rounded ones
    sequel: Sequel
    slips: Sequence[tuple[float, Remark]]  # the first that fits explains it
    otherwise: Remark


class Practice(NamedTuple):
    heading: Sequence[str]  # of the table
    legend: Mapping[State, str]
    opening: Sequel
    values: set[tuple[str, str]]  # each with its working: all that a picture must have room for
    turns: Sequence[Turn]
    ending: str
