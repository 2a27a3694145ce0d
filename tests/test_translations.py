import ast
import shutil
import subprocess
import sys
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from pathviz import i18n
from pathviz.cli.dispatch import COMMANDS
from pathviz.render.text import font
from tests.support import ROOT


@cache
def source_messages():
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "pathviz").rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    marked = (
        call.args[0] for call in calls if getattr(call.func, "id", "") in ("tr", "trn", "later")
    )
    return {text.value for text in marked if isinstance(text, ast.Constant)}


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(i18n.CHOICE.sub("", text)) if name}


@pytest.mark.parametrize(("code", "forms"), [("pl", 3), ("fr", 2)])
def test_every_text_is_translated_with_its_fields_and_lines(code, forms):
    with (ROOT / f"assets/locale/{code}.po").open("rb") as file:
        messages = {m.id[0] if m.pluralizable else m.id: m for m in read_po(file) if m.id}
    assert set(messages) == source_messages()
    for english, message in messages.items():
        translations = message.string if message.pluralizable else [message.string]
        assert len(translations) == (forms if message.pluralizable else 1)
        for text in translations:
            assert text
            assert (fields(text), text.count("\n")) == (fields(english), english.count("\n"))
            assert all(font(15).metrics(text.replace("\n", "")))


def test_polish_has_three_plurals_and_a_decimal_comma():
    i18n.set_language("pl")
    steps = [
        i18n.trn("{n} step a second", "{n} steps a second", n).split()[1] for n in (1, 2, 5, 22)
    ]
    assert steps == ["krok", "kroki", "kroków", "kroki"]
    assert i18n.number(-12345.5) == "−12\u00a0345,5"


@pytest.mark.parametrize(
    ("code", "usage", "error"), [("pl", "użycie: ", "błąd"), ("fr", "utilisation", "erreur")]
)
def test_help_and_usage_errors_are_translated(cli, code, usage, error):
    for command in ([], *([name] for name in COMMANDS)):
        out = cli(*command, "--help", "--lang", code)[1]
        assert out.startswith(usage)
        assert not {"the", "default:", "or", "for"} & set(out.split())
    assert error in cli("solve", "--lang", code)[2]


def test_a_fourth_language_needs_only_its_catalogue(tmp_path):
    for part in ("pathviz", "assets"):
        shutil.copytree(ROOT / part, tmp_path / part)
    (tmp_path / "assets/locale/de.po").write_text(
        'msgid ""\nmsgstr ""\n"X-Name: Deutsch\\n"\n'
        '"X-Decimal: ,\\n"\n"X-Thousands: .\\n"\n\n'
        'msgid "Work: {work}."\nmsgstr "Arbeit: {work}."\n'
    )
    (tmp_path / "m.txt").write_text("A.\n.B")
    words = [
        "-m",
        "pathviz",
        "solve",
        "m.txt",
        "--moves",
        "8",
        "--algorithm",
        "astar",
        "--lang",
        "de",
    ]
    out = subprocess.run(
        [sys.executable, *words], cwd=tmp_path, capture_output=True, text=True
    ).stdout
    assert ("Arbeit: " in out, "1,41" in out) == (True, True)
