"""Translations and numbers in the user's language."""

import ctypes
import gettext
import io
import locale
import os
import re
import sys
from functools import cache, lru_cache

from pathviz.resources import ASSETS


def _headers() -> dict[str, dict[str, str]]:
    """The top of each catalogue names its language, and says how that writes numbers."""
    headers = {"en": {"Name": "English", "Decimal": ".", "Thousands": ","}}
    for path in sorted((ASSETS / "locale").glob("*.po"), reverse=True):
        with path.open(encoding="utf-8") as file:
            headers[path.stem] = dict(re.findall(r'"X-(\w+): (.*?)\\n"', file.read(1000)))
    return headers


_HEADERS = _headers()
LANGUAGES = {code: header["Name"] for code, header in _HEADERS.items()}
_NUMBER_SIGNS = {
    code: str.maketrans(
        {"-": "−", ",": header["Thousands"].replace("space", "\u00a0"), ".": header["Decimal"]}
    )
    for code, header in _HEADERS.items()
}
CHOICE = re.compile(r"\{(\w+)\?([^{|}]*)\|([^{|}]*)\}")
_language = "en"


def set_language(code: str) -> None:
    global _language
    _language = code


def environment_language() -> str:
    """The language that the terminal's locale asks for, if it is one of ours."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    code = (next(filter(None, map(os.environ.get, variables)), "") or _windows_locale())[:2].lower()
    return code if code in LANGUAGES else "en"


def _windows_locale() -> str:
    """Windows sets none of those variables."""
    if sys.platform != "win32":
        return ""
    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")


def language() -> str:
    return _language


def tr(message: str, /, **values: object) -> str:
    """Translate a whole sentence and fill in its ``{fields}``.

    A translation may choose its words by a value that English has no use for, as French does in
    ``{directed?un arc|une arête}``. A value that is not given counts as false.
    """
    return _fill(_catalogue(_language).gettext(message), values)


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Like `tr`, for a sentence whose form depends on the count ``{n}``."""
    return _fill(_catalogue(_language).ngettext(singular, plural, n), {"n": n, **values})


def later(message: str) -> str:
    """Mark a text in a table for translation; `tr` translates it when it is shown."""
    return message


def number(value: float, digits: int = 2) -> str:
    """Write a number without needless zeros. Thousands are grouped from five figures up."""
    return _number(value, digits, _language)


@lru_cache(maxsize=4096)
def _number(value: float, digits: int, code: str) -> str:
    grouping = "," if abs(value) >= 10_000 else ""
    text = f"{value:z{grouping}.{digits}f}"
    if digits:
        text = text.rstrip("0").rstrip(".")
    return text.translate(_NUMBER_SIGNS[code])


def pair(cell: tuple[int, ...]) -> str:
    """Beside decimal commas, the two numbers of a cell are kept apart by a semicolon."""
    between = ";\u00a0" if "," in number(0.5) else ", "
    return f"({between.join(map(str, cell))})"


def _fill(template: str, values: dict[str, object]) -> str:
    def written(value: object) -> object:
        if isinstance(value, int | float):
            return number(value)
        return pair(value) if isinstance(value, tuple) else value

    if "|" in template:
        template = CHOICE.sub(lambda each: each[2] if values.get(each[1]) else each[3], template)
    if not values:
        return template
    return template.format_map({name: written(value) for name, value in values.items()})


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """Compile the catalogue in memory, so that no stale binary copy can exist."""
    if code == "en":
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (ASSETS / "locale" / f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
