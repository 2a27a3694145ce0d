"""HTML and SVG elements. Any text that is not already `Html` is escaped, so it stays text."""

from collections.abc import Iterable
from html import escape

from pathviz.narration.sheets import Entry, Style
from pathviz.render.text import printable

VOID = frozenset({"input", "meta"})  # these have no closing tag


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
    return tag("tr", *(tag("th", words, scope="col") if words else tag("td") for words in heading))


def table_row(entries: Iterable[Entry], is_lit: bool = False) -> Html:
    return tag("tr", *map(_table_cell, entries), class_="lit" if is_lit else None)


def _table_cell(entry: Entry) -> Html:
    if entry.style is Style.NAME and entry.text:
        return tag("th", entry.text, scope="row")
    struck = (part for old in entry.struck for part in (tag("s", old), " "))
    style = None if entry.style is Style.PLAIN else entry.style.name.lower()
    return tag("td", *struck, entry.text, class_=style)
