"""All that the side panel says about one step."""

from collections.abc import Container
from dataclasses import dataclass, field

NOTHING = "–"


@dataclass
class Story:
    title: str
    text: str
    figures: list[tuple[str, str]] = field(default_factory=list)  # value, caption
    code: list[str] = field(default_factory=list)
    lit: Container[int] = ()  # the lines of code that this step runs
    legend: list[tuple[str, str]] = field(default_factory=list)  # swatch, caption
    warning: bool = False
