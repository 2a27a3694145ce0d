"""What the teacher adds to the rules of a sheet."""

import re
import unicodedata

from pathviz.formats.errors import InputError
from pathviz.i18n import tr

MAX_CHARACTERS, MAX_LINES = 500, 6
_BLANKS = re.compile(r"[\x00-\x20\x7f-\x9f\ud800-\udfff]+")  # and what no file can hold as text


def checked_instructions(text: str) -> str:
    """Tidied: no empty lines, no runs of spaces, and no control characters."""
    lines = unicodedata.normalize("NFC", text).splitlines()
    lines = [tidy for line in lines if (tidy := _BLANKS.sub(" ", line).strip())]
    text = "\n".join(lines)
    if len(text) > MAX_CHARACTERS or len(lines) > MAX_LINES:
        message = tr(
            "the instructions are too long; a worksheet takes up to {characters} characters "
            "on {lines} lines",
            characters=MAX_CHARACTERS,
            lines=MAX_LINES,
        )
        raise InputError(message)
    return text
