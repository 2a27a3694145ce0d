"""All that the side panel says about one step."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

Words = tuple[str, str]  # title and text
Figure = tuple[str, str]  # value and caption
Legend = list[tuple[str, str]]  # swatch and caption

NOTHING = "–"


@dataclass(frozen=True)
class Listing:
    lines: Sequence[str] = ()
    lit: Collection[int] = ()  # the lines that this step runs
    note: str = ""
    links: Mapping[str, Callable[[], "Listing"]] = field(default_factory=dict)  # to its helpers
    first_row: int | None = None  # where the user has scrolled to


@dataclass(frozen=True)
class Chips:
    """A queue or a stack, from the end that is taken."""

    caption: str
    items: Sequence[str]


@dataclass
class Story:
    title: str
    text: str
    figures: list[Figure] = field(default_factory=list)
    pseudocode: Listing = field(default_factory=Listing)
    python: Listing = field(default_factory=Listing)
    legend: Legend = field(default_factory=list)
    warning: bool = False
    chips: Chips | None = None  # shown in place of the figures
    variables: list[tuple[str, str]] = field(default_factory=list)  # swatch, and "name = value"
