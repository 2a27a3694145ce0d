"""The ``key: value`` lines on top of the files that pathviz saves."""

import re
from collections.abc import Collection, Iterator
from itertools import chain

from pathviz.formats.errors import InputError, excerpt
from pathviz.formats.files import Line, check_version, numbered_lines
from pathviz.i18n import tr

Header = dict[str, Line]


def read_header(text: str, family: str, keys: Collection[str]) -> tuple[Header, Iterator[Line]]:
    """The header's values with their line numbers, and the lines under it."""
    header: Header = {}
    lines = numbered_lines(text)
    for number, line in lines:
        if line.isspace():
            continue
        entry = re.fullmatch(r"\s*([A-Za-z-]+)\s*:(.*)", line)
        if not entry:
            return header, chain([(number, line)], lines)
        key, value = entry[1].lower(), entry[2].strip()
        if key == "format":
            check_version(value, family, number)
        elif key not in keys or key in header:
            raise InputError(tr("unknown or repeated key “{key}”", key=excerpt(key)), number)
        header[key] = number, value
    return header, lines


def write_header(family: str, entries: dict[str, str]) -> str:
    entries = {"format": f"{family} 1", **entries}
    return "".join(f"{key}: {' '.join(value.split())}\n" for key, value in entries.items() if value)


def choice(header: Header, key: str, allowed: Collection[str]) -> str:
    """One of the allowed words; the first of them where the key is absent."""
    number, value = header.get(key, (None, next(iter(allowed))))
    for word in allowed:
        if word.lower() == value.lower():
            return word
    raise InputError(tr("{key} must be one of: {words}", key=key, words=", ".join(allowed)), number)


def guarded(name: str) -> str:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    return "'" + name if name.startswith(("=", "+", "-", "@", "'")) else name


def unguarded(name: str) -> str:
    return name.removeprefix("'")
