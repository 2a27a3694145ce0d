"""HTML and SVG elements. Any text that is not already `Html` is escaped, so it stays text."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from pathviz.narration.sheets import Entry, Style
from pathviz.render.text import printable

VOID = frozenset({"input", "meta"})  # these have no closing tag
UNBROKEN, UNBROKEN_HEADING = 6, 9  # characters


class Html(str):
    """Markup that is safe as it stands."""


def joined(parts: Iterable[str]) -> Html:
    return Html("".join(p if isinstance(p, Html) else escape(printable(p), False) for p in parts))


def tag(element: str, /, *children: str, **attributes: str | float | bool | None) -> Html:
    """An attribute that is False or None is left out. Write `class_` and `aria_label`."""
    opening = element
    for key, value in attributes.items():
        name = key.rstrip("_").replace("_", "-")
        if value is True:
            opening += f" {name}"
        elif value is not None and value is not False:
            opening += f' {name}="{escape(str(value))}"'
    return Html(f"<{opening}>" if element in VOID else f"<{opening}>{joined(children)}</{element}>")


def heading_row(heading: Iterable[str]) -> Html:
    cells = (
        tag("th", _breakable(words, UNBROKEN_HEADING), scope="col") if words else tag("td")
        for words in heading
    )
    return tag("tr", *cells)


def table_row(entries: Iterable[Entry], is_lit: bool = False) -> Html:
    return tag("tr", *map(_table_cell, entries), class_="lit" if is_lit else None)


@lru_cache(maxsize=4096)
def _table_cell(entry: Entry) -> Html:
    if entry.style is Style.NAME and entry.text:
        return tag("th", _breakable(entry.text), scope="row")
    struck = (part for old in entry.struck for part in (tag("s", _breakable(old)), " "))
    style = None if entry.style is Style.PLAIN else entry.style.name.lower()
    return tag("td", *struck, _breakable(entry.text), class_=style)


def _breakable(words: str, unbroken: int = UNBROKEN) -> str:
    """In a narrow table a long word gives way, and a short number stays whole."""
    is_long = any(len(word) > unbroken for word in words.split(" "))
    return tag("span", words, class_="long") if is_long else words
