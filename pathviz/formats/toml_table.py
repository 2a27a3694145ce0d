"""Reading the keys of a TOML table, so that each mistake is reported with its place and key."""

from collections.abc import Callable, Collection
from typing import Any

from pathviz.formats.errors import InputError, excerpt, out_of_range
from pathviz.i18n import tr

Reader = Callable[[Any], Any]


class Table:
    def __init__(self, data: dict[str, Any], place: str) -> None:
        self.data, self._place = data, place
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
        return InputError(tr("{place}: {cause}", place=place, cause=cause))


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
