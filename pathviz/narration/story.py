"""All that the side panel says about one step."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

NOTHING = "–"


@dataclass(frozen=True)
class Listing:
    lines: Sequence[str] = ()
    lit: Collection[int] = ()  # the lines that this step runs
    note: str = ""


@dataclass(frozen=True)
class Chips:
    """A queue or a stack, from the end that is taken."""

    caption: str
    items: Sequence[str]


@dataclass
class Story:
    title: str
    text: str
    figures: list[tuple[str, str]] = field(default_factory=list)  # value, caption
    pseudocode: Listing = field(default_factory=Listing)
    python: Listing = field(default_factory=Listing)
    legend: list[tuple[str, str]] = field(default_factory=list)  # swatch, caption
    warning: bool = False
    chips: Chips | None = None  # shown in place of the figures
    variables: list[tuple[str, str]] = field(default_factory=list)  # swatch, and "name = value"
