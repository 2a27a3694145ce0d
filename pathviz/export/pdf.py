"""A PDF page with the app's fonts embedded. Text is drawn as it is, and never read as markup."""

from functools import cache
from typing import BinaryIO

from reportlab import rl_config
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from pathviz.render.text import BOLD, MONO, REGULAR, printable
from pathviz.resources import ASSETS


def document(file: BinaryIO, size: tuple[float, float], title: str) -> Canvas:
    _prepare()
    # Invariant means without a date, so that a seed repeats exactly.
    pdf = Canvas(file, size, invariant=1, initialFontName=REGULAR)
    pdf.setTitle(title)
    pdf.setAuthor("")
    pdf.setCreator("pathviz")
    return pdf


def line(
    pdf: Canvas, words: str, x: float, y: float, size: float, room: float, face: str = REGULAR
) -> None:
    """One line, in smaller type if it would not fit."""
    words = printable(words)[:200]
    pdf.setFont(face, min(size, size * room / max(pdfmetrics.stringWidth(words, face, size), 1)))
    pdf.drawString(x, y, words)


def paragraph(pdf: Canvas, words: str, x: float, y: float, size: float, room: float) -> float:
    """Wrapped text from the baseline y down. Returns the baseline that would come next."""
    for row in simpleSplit(printable(words), REGULAR, size, room):
        line(pdf, row, x, y, size, room)
        y -= 1.35 * size
    return y


@cache
def _prepare() -> None:
    rl_config.useA85 = 0  # it only makes files larger and slower
    for face in (REGULAR, BOLD, MONO):
        pdfmetrics.registerFont(TTFont(face, str(ASSETS / "fonts" / f"{face}.ttf")))
