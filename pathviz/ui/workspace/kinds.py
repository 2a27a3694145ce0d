"""A kind of document, such as a map or a list of cities."""

from collections.abc import Callable
from dataclasses import dataclass

from pathviz.formats.reading import Content
from pathviz.ui.workspace.library import Example


@dataclass(frozen=True)
class Kind:
    content: type[Content]
    first: Example  # open when the app starts
    blank: Callable[[], Content]  # stands in where a lesson's scene has none of this kind
