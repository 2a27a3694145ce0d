"""The one exception for bad input."""

from collections.abc import Iterator
from contextlib import contextmanager
from errno import EACCES, EISDIR, ENOENT, ENOSPC, ENOTDIR, EPERM, EROFS
from pathlib import Path

from pathviz.i18n import later, number, tr

_SYSTEM_CAUSES = {
    ENOENT: later("there is no such file or folder"),
    ENOTDIR: later("there is no such file or folder"),
    EISDIR: later("this is a folder, not a file"),
    EACCES: later("permission was denied; choose another file or folder"),
    EPERM: later("permission was denied; choose another file or folder"),
    EROFS: later("this folder is read-only; choose another"),
    ENOSPC: later("the disk is full; free some space or choose another disk"),
}


class InputError(ValueError):
    """A file or value that cannot be used. Its text names the file, the line and the cause."""

    def __init__(self, cause: str, line: int | None = None, file: str | None = None) -> None:
        super().__init__(cause)
        self.cause, self.line, self.file = cause, line, file

    def __str__(self) -> str:
        line = self.line and tr("line {line}", line=str(self.line))
        place = ", ".join(part for part in (self.file, line) if part)
        return tr("{place}: {cause}", place=place, cause=self.cause) if place else self.cause


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Put the file's name on whatever goes wrong inside."""
    try:
        yield
    except InputError as error:
        error.file = error.file or str(path)
        raise
    except OSError as error:
        known = _SYSTEM_CAUSES.get(error.errno or 0)
        cause = tr(known) if known else error.strerror or str(error)
        raise InputError(cause, file=str(path)) from error


def excerpt(text: str) -> str:
    """Users' text, short and printable enough to quote in a message."""
    return printable(text[:30]) + "…" * (len(text) > 30)


def printable(text: str) -> str:
    """Control characters spelt out, so that a terminal does not obey them."""
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)


def out_of_range(low: float, high: float, kind: type) -> InputError:
    ends = {"low": number(low, 3), "high": number(high, 3)}
    if kind is int:
        return InputError(tr("expected a whole number from {low} to {high}", **ends))
    return InputError(tr("expected a number from {low} to {high}", **ends))
