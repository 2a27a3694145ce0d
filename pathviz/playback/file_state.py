"""Telling whether a file is still what it was."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from pathviz.formats.errors import InputError
from pathviz.formats.files import read_bytes

NO_FILE = ""

Stamp = tuple[int, int, int]


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint_of(path: Path) -> str:
    """Only the bytes count: a file can be touched, or changed and keep its size and time."""
    if not os.path.isfile(path):
        return NO_FILE
    try:
        return fingerprint(read_bytes(path))
    except (OSError, InputError):
        return f"unreadable {stamp_of(path)}"


def stamp_of(path: Path) -> Stamp | None:
    """A cheap hint that a file is worth reading again."""
    with suppress(OSError):
        facts = path.stat()
        return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size
    return None


def is_same_file(one: Path | None, other: Path | None) -> bool:
    with suppress(OSError):
        return one is not None and other is not None and one.samefile(other)
    return False
