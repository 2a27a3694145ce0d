"""What the teacher adds to the rules of a sheet."""

import unicodedata

from pathviz.formats.errors import InputError, printable
from pathviz.i18n import tr

MAX_CHARACTERS, MAX_LINES = 500, 6


def checked_instructions(text: str) -> str:
    """Tidied: no empty lines, no runs of spaces, and nothing that cannot be shown."""
    lines = unicodedata.normalize("NFC", text).splitlines()
    lines = [printable(" ".join(line.split())) for line in lines if line.strip()]
    tidy = "\n".join(lines)
    if len(tidy) > MAX_CHARACTERS or len(lines) > MAX_LINES:
        message = tr(
            "the instructions are too long; a worksheet takes up to {characters} characters "
            "on {lines} lines",
            characters=MAX_CHARACTERS,
            lines=MAX_LINES,
        )
        raise InputError(message)
    return tidy
