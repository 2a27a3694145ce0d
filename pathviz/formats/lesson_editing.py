"""Edits of a lesson. Each changes its text as little as it can, so comments and order last."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomlkit

from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.formats.errors import InputError
from pathviz.formats.lesson import FAMILY, SOURCES, Lesson, Scene, Words, blocks, parse_lesson
from pathviz.formats.lesson_keys import Keys
from pathviz.formats.load import serialise
from pathviz.formats.reading import Content
from pathviz.i18n import language, tr

WORDS = ("title", "caption", "question", "answer")


def with_scene(lesson: Lesson | None, content: Content, keys: Keys) -> Lesson:
    """At the end. A scene with the same content as the one before borrows it."""
    if lesson is None:
        top = _changed(f'format = "{FAMILY} 1"', {"title": tr("My lesson")})
        scene = _changed("[[scene]]", _source_keys(content) | keys)
        return parse_lesson(_joined([top, scene]), Path())
    last = lesson.scenes[-1]
    borrows = last.content == content and not last.is_stand_in
    scene = _changed("[[scene]]", ({} if borrows else _source_keys(content)) | keys)
    return _rewritten(lesson, [lesson.text, scene])


def with_copy(lesson: Lesson, source: Lesson, scene: int) -> Lesson:
    """At the end, a scene of another version of the lesson."""
    part = _standing_alone(_parts(source)[scene + 1], source.scenes[scene])
    return _rewritten(lesson, [lesson.text, part])


def with_keys(lesson: Lesson, scene: int | None, keys: Keys) -> Lesson:
    """In a scene, or with None at the top."""
    parts, place = _parts(lesson), 0 if scene is None else scene + 1
    parts[place] = _changed(parts[place], keys)
    return _rewritten(lesson, parts)


def in_order(lesson: Lesson, order: Sequence[int]) -> Lesson:
    """Only these scenes. One that borrowed its content keeps it, whatever now comes before."""
    top, *parts = _parts(lesson)
    scenes = [lesson.scenes[number] for number in order]
    chosen = [parts[number] for number in order]
    for place, scene in enumerate(scenes):
        borrows = _table(chosen[place]).keys().isdisjoint(SOURCES)
        if borrows and (place == 0 or scenes[place - 1].content != scene.content):
            chosen[place] = _standing_alone(chosen[place], scene)
    return _rewritten(lesson, [top, *chosen])


def moved_to(lesson: Lesson, folder: Path) -> Lesson:
    """As it is to be saved there. A file that it could not use from there goes into the lesson."""
    if lesson.missing_files:  # they may be back
        lesson = parse_lesson(lesson.text, lesson.folder, lesson.files)
    lost = set(lesson.files)
    if folder.resolve() == lesson.folder.resolve():
        lost &= set(parse_lesson(lesson.text, folder, held={}).missing_files)
    if not any(scene.file in lost for scene in lesson.scenes):
        return parse_lesson(lesson.text, folder, held={})
    top, *parts = _parts(lesson)
    for place, scene in enumerate(lesson.scenes):
        if scene.file in lost and "file" in _table(parts[place]):
            parts[place] = _standing_alone(parts[place], scene)
        elif scene.file in lost:
            parts[place] = _with_ends_by_name(parts[place], scene)
    return parse_lesson(_joined([top, *parts]), folder, held={})


def written_keys(lesson: Lesson, scene: int | None) -> Keys:
    """Of a scene, or with None of the top, as the file has them."""
    top = tomllib.loads(lesson.text)
    scenes = top.pop("scene")
    return top if scene is None else dict(scenes[scene])


def place_in(lesson: Lesson, earlier: Lesson, scene: int) -> int | None:
    """Where a scene of an earlier version now is. None if it has changed, or cannot be told."""
    before, after = (tomllib.loads(each.text)["scene"] for each in (earlier, lesson))
    were = [place for place, keys in enumerate(before) if keys == before[scene]]
    are = [place for place, keys in enumerate(after) if keys == before[scene]]
    return are[were.index(scene)] if len(are) == len(were) else None


def _source_keys(content: Content) -> Keys:
    if isinstance(content, Problem):
        return {"map": serialise(content)}
    if isinstance(content, Network):
        return {"graph": serialise(content)}
    return {"cities": serialise(content)}


def _rewritten(lesson: Lesson, parts: list[str]) -> Lesson:
    return parse_lesson(_joined(parts), lesson.folder, lesson.files)


def _standing_alone(part: str, scene: Scene) -> str:
    """Needing neither the scene before nor, where that can be helped, a file."""
    source = {"file": scene.file} if scene.is_stand_in else _source_keys(scene.content)
    others = {key: None for key in SOURCES if key not in source}
    return _with_ends_by_name(_changed(part, others | source), scene)


def _with_ends_by_name(part: str, scene: Scene) -> str:
    """They may have been given by a file's own ids, which a copy of its graph does not keep."""
    if not isinstance(network := scene.content, Network):
        return part
    ends = {"start": network.start or "", "goal": network.goal or ""}
    return _changed(part, {key: node for key, node in ends.items() if key in _table(part)})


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
    """None takes a key away. Words are a text in the language in use, or a table of them all."""
    document: Any = tomlkit.parse(part.rstrip("\n") + "\n")
    table = document["scene"][0] if "scene" in document else document
    for key, value in keys.items():
        if value is None:
            table.pop(key, None)
        elif key in WORDS:
            _set_words(table, key, value)
        elif key in SOURCES and key != "file":
            table[key] = tomlkit.string("\n" + value, multiline=True)
        elif table.get(key) != value:
            table[key] = value
    return tomlkit.dumps(document)


def _set_words(table: Any, key: str, value: str | Words) -> None:
    is_table = isinstance(table.get(key), dict)
    old = dict(table[key]) if is_table else {"en": table.get(key, "")}
    wanted = value if isinstance(value, dict) else old | {language(): value}
    words = {code: text for code, text in wanted.items() if text}
    if not words and key in ("question", "answer"):
        table.pop(key, None)
    elif is_table:
        words = words or {language(): ""}
        for code, text in words.items():
            if old.get(code) != text:
                table[key][code] = text
        for code in old.keys() - words.keys():
            del table[key][code]
    elif words.keys() <= {"en"}:
        table[key] = words.get("en", "")
    else:  # the language is written down, so that an edit in another one leaves these words alone
        by_language = tomlkit.inline_table()
        by_language.update(words)
        table[key] = by_language
