"""Reading the keys of a TOML table, so that each mistake is reported with its place and key."""

import re
from collections.abc import Callable, Collection
from typing import Any

from pathviz.formats.errors import InputError, excerpt, out_of_range
from pathviz.i18n import tr

Reader = Callable[[Any], Any]


class TomlTable:
    def __init__(self, data: dict[str, Any], place: str, written: str, first_line: int = 1) -> None:
        self.data, self._place, self._written, self._first_line = data, place, written, first_line
        self._unread = set(data)

    def required(self, key: str, read: Reader) -> Any:
        if key not in self.data:
            raise self.error(key, tr("this key is missing"))
        self._unread.discard(key)
        try:
            return read(self.data[key])
        except InputError as error:
            raise self.error(key, str(error)) from error

    def optional(self, key: str, read: Reader, default: Any) -> Any:
        return self.required(key, read) if key in self.data else default

    def refuse_other_keys(self) -> None:
        if self._unread:
            raise self.error(min(self._unread), tr("this key is unknown, or has no use here"))

    def error(self, key: str, cause: str) -> InputError:
        place = ", ".join(filter(None, (self._place, tr("key “{key}”", key=excerpt(key)))))
        own_line = re.search(rf"^[ \t]*{re.escape(key)}[ \t]*[.=]", self._written, re.MULTILINE)
        above = 0
        if own_line:
            above = own_line.start()
        elif self._place:  # a missing key is blamed on the scene's heading
            above = max(self._written.find("[["), 0)
        line = self._first_line + self._written.count("\n", 0, above)
        return InputError(tr("{place}: {cause}", place=place, cause=cause), line)


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise InputError(tr("expected text in quotes"))
    return value


def flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise InputError(tr("expected one of: {words}", words="true, false"))
    return value


def one_of(allowed: Collection[Any]) -> Reader:
    def read(value: Any) -> Any:
        value = value.lower() if isinstance(value, str) else value
        if type(value) not in (str, int) or value not in allowed:
            raise InputError(tr("expected one of: {words}", words=", ".join(map(str, allowed))))
        return value

    return read


def between(low: float, high: float, kind: type) -> Reader:
    def read(value: Any) -> Any:
        if type(value) not in (int, kind) or not low <= value <= high:
            raise out_of_range(low, high, kind)
        return value

    return read
