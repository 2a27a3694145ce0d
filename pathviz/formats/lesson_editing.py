"""Edits of a lesson. Each changes its text as little as it can, so comments and order last."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomlkit

from pathviz.formats.errors import InputError
from pathviz.formats.lesson import FAMILY, SOURCES, Lesson, blocks, parse_lesson
from pathviz.formats.lesson_keys import Keys, source_keys
from pathviz.formats.reading import Content
from pathviz.i18n import language, tr

WORDS = ("title", "caption", "question", "answer")


def with_scene(lesson: Lesson | None, content: Content, keys: Keys) -> Lesson:
    """At the end. A scene with the same content as the one before borrows it."""
    if lesson is None:
        text, folder = tomlkit.dumps({"format": f"{FAMILY} 1", "title": tr("My lesson")}), Path()
    else:
        text, folder = lesson.text, lesson.folder
    borrows = lesson is not None and lesson.scenes[-1].content == content
    scene = _changed("[[scene]]\n", ({} if borrows else source_keys(content)) | keys)
    return parse_lesson(_joined([text, scene]), folder)


def with_keys(lesson: Lesson, scene: int | None, keys: Keys) -> Lesson:
    """In a scene, or with None at the top. Words are those of the language in use."""
    parts, place = _parts(lesson), 0 if scene is None else scene + 1
    parts[place] = _changed(parts[place], keys)
    return parse_lesson(_joined(parts), lesson.folder)


def in_order(lesson: Lesson, order: Sequence[int]) -> Lesson:
    """Only these scenes. One that borrowed its content keeps it, whatever now comes before."""
    top, *parts = _parts(lesson)
    contents = [lesson.scenes[number].content for number in order]
    chosen = [parts[number] for number in order]
    for place, content in enumerate(contents):
        borrows = _table(chosen[place]).keys().isdisjoint(SOURCES)
        if borrows and (place == 0 or contents[place - 1] != content):
            chosen[place] = _changed(chosen[place], source_keys(content))
    return parse_lesson(_joined([top, *chosen]), lesson.folder)


def moved_to(lesson: Lesson, folder: Path) -> Lesson:
    """The files that it names stay behind, so their content goes into the lesson itself."""
    if folder.resolve() == lesson.folder.resolve() or "file" not in lesson.text:
        return replace(lesson, folder=folder)
    top, *parts = _parts(lesson)
    for place, scene in enumerate(lesson.scenes):
        if "file" in _table(parts[place]):
            parts[place] = _changed(parts[place], {"file": None} | source_keys(scene.content))
    return parse_lesson(_joined([top, *parts]), folder)


def _parts(lesson: Lesson) -> list[str]:
    parts = blocks(lesson.text)
    if len(parts) != len(lesson.scenes) + 1:
        raise InputError(tr("to be edited here, each scene must begin with a line [[scene]]"))
    return parts


def _joined(parts: list[str]) -> str:
    return "\n".join(part.rstrip("\n") + "\n" for part in parts)


def _table(part: str) -> Any:
    return tomlkit.parse(part)["scene"][0]


def _changed(part: str, keys: Keys) -> str:
    """None takes a key away, and so do empty words where they may be left out."""
    document: Any = tomlkit.parse(part.rstrip("\n") + "\n")
    table = document["scene"][0] if "scene" in document else document
    for key, value in keys.items():
        if value is None or (value == "" and key in ("question", "answer")):
            table.pop(key, None)
        elif key in WORDS and isinstance(table.get(key), dict):
            table[key][language()] = value
        elif key in SOURCES:
            table[key] = tomlkit.string("\n" + value, multiline=True)
        elif table.get(key) != value:
            table[key] = value
    return tomlkit.dumps(document)
