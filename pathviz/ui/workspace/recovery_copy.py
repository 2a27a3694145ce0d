"""What a recovery copy holds: an ordinary saved file, and beside it a record of where it is from.

The first releases recorded only `name` and `path`, with no `format`. Format 2 adds the fingerprint
of that file and, for a lesson, its folder and the content of the files that it names.
"""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pathviz.core.networks.network import Network
from pathviz.formats.errors import InputError
from pathviz.formats.files import write_text
from pathviz.formats.lesson import Lesson, parse_lesson, written
from pathviz.formats.load import LessonFile, load, parse, serialise
from pathviz.formats.reading import Content
from pathviz.playback.document import Document, fingerprint, fingerprint_of

FORMAT = 2
_BAD_RECORD = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


class _Origin(NamedTuple):
    name: str = ""
    path: Path | None = None
    fingerprint: str | None = None
    folder: Path = Path()
    files: dict[str, Content] | None = None


def record_of(copy: Path) -> Path:
    return copy.with_suffix(".json")


def write_copy(copy: Path, document: Document[Any]) -> None:
    record: dict[str, object] = {
        "format": FORMAT,
        "name": document.name,
        "path": str(document.path or ""),
        "fingerprint": document.fingerprint,
    }
    content = document.content
    text = written(content)
    record["copy"] = fingerprint(text.encode(errors="replace"))
    if isinstance(content, Lesson):
        record["folder"] = str(content.folder.absolute())
        record["files"] = {name: _packed(each) for name, each in content.files.items()}
    write_text(record_of(copy), json.dumps(record))  # first, so that no copy is without one
    write_text(copy, text)


def read_copy(copy: Path) -> Document[Any] | None:
    """None if it is damaged."""
    origin = _origin(copy)
    try:
        content = _content(copy, origin)
    except InputError:
        return None
    if content is None:
        return None
    document = Document(content, origin.name)
    document.path, document.fingerprint = origin.path, origin.fingerprint
    document.mark_unsaved()
    return document


def _content(copy: Path, origin: _Origin) -> Content | Lesson | None:
    try:
        opened = load(copy)
    except LessonFile as lesson:
        return parse_lesson(lesson.text, origin.folder, held=origin.files or {})
    return opened.content if opened.own_format else None


def _origin(copy: Path) -> _Origin:
    """As much as the record tells. The work is still good without it."""
    origin = _Origin()
    with suppress(*_BAD_RECORD):
        record = json.loads(record_of(copy).read_bytes())
        path = Path(record["path"]) if record["path"] else None
        origin = _Origin(str(record["name"]), path, folder=path.parent if path else Path())
        if record.get("format") != FORMAT:
            return origin
        if record["copy"] == fingerprint_of(copy):  # or a kill came between the two writes
            origin = origin._replace(fingerprint=record["fingerprint"])
        if "files" in record:
            files = {name: _unpacked(each) for name, each in record["files"].items()}
            origin = origin._replace(folder=Path(record["folder"]), files=files)
    return origin


def _packed(content: Content) -> dict[str, object]:
    """A scene may give a graph's ends by the file's own ids, which a saved graph leaves out."""
    ids = dict(content.aliases) if isinstance(content, Network) else {}
    return {"text": serialise(content), "ids": ids}


def _unpacked(packed: dict[str, Any]) -> Content:
    content = parse(packed["text"]).content
    if isinstance(content, Network):
        return replace(content, aliases=dict(packed["ids"]))
    return content
