"""A PDF page with the app's fonts embedded. Text is drawn as it is, and never read as markup."""

from collections.abc import Sequence
from functools import cache
from typing import BinaryIO

import pygame
from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from pathviz.render import text
from pathviz.render.text import BOLD, MONO, REGULAR, printable

LEADING = 1.35
UNSEEN, FINE_PIXELS = "STSong-Light", 96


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
    _write(pdf, words, (x, y), min(size, size * room / max(width_of(words, size, face), 1)), face)


def _write(pdf: Canvas, words: str, at: tuple[float, float], size: float, face: str) -> None:
    x, y = at
    for part, own in text.runs(words, face):
        pdf.setFont(face, size)
        if own == face:
            pdf.drawString(x, y, part)
        else:
            _write_as_picture(pdf, part, (x, y), size, own)
        x += width_of(part, size, face)


def _write_as_picture(
    pdf: Canvas, words: str, at: tuple[float, float], size: float, face: str
) -> None:
    """The Eastern fonts cannot be embedded. The same words lie unseen behind, to be searched."""
    font, scale = text.font(FINE_PIXELS, face), size / FINE_PIXELS
    ink = font.render(words, True, "black")
    picture = ImageReader(Image.frombytes("RGBA", ink.size, pygame.image.tobytes(ink, "RGBA")))
    bottom = at[1] - (ink.height - font.get_ascent()) * scale
    pdf.drawImage(picture, at[0], bottom, ink.width * scale, ink.height * scale, mask="auto")
    pdf.saveState()
    pdf.setFont(UNSEEN, size)
    pdf.drawString(*at, words, mode=3)
    pdf.restoreState()


def paragraph(pdf: Canvas, words: str, x: float, y: float, size: float, room: float) -> float:
    """Wrapped text from the baseline y down. Returns the baseline that would come next."""
    for row in wrapped(words, size, room):
        line(pdf, row, x, y, size, room)
        y -= LEADING * size
    return y


def width_of(words: str, size: float, face: str = REGULAR) -> float:
    _prepare()
    return sum(
        pdfmetrics.stringWidth(part, face, size) if own == face else size * len(part)
        for part, own in text.runs(printable(words), face)
    )


def wrapped(words: str, size: float, room: float, face: str = REGULAR) -> list[str]:
    """Lines that fit. They break at plain spaces, and inside a word only if it is too long."""
    lines = []
    for part in printable(words).split("\n"):
        row = ""
        for word in filter(None, part.split(" ")):
            if row and width_of(f"{row} {word}", size, face) > room:
                lines.append(row)
                row = ""
            row = f"{row} {word}" if row else word
            while len(row) > 1 and width_of(row, size, face) > room:
                cut = next(
                    n for n in range(1, len(row)) if width_of(row[: n + 1], size, face) > room
                )
                lines.append(row[:cut])
                row = row[cut:]
        lines += [row] * bool(row)
    return lines


def centred(
    pdf: Canvas, words: str, at: tuple[float, float], size: float, face: str, grey: float = 0
) -> None:
    """With the middle of its capitals and digits at this point."""
    pdf.setFillGray(grey)
    left = at[0] - width_of(words, size, face) / 2
    _write(pdf, printable(words), (left, at[1] - 0.36 * size), size, face)
    if grey:
        pdf.setFillGray(0)


def stroke(pdf: Canvas, points: Sequence[tuple[float, float]], width: float, grey: float) -> None:
    track = pdf.beginPath()
    track.moveTo(*points[0])
    for point in points[1:]:
        track.lineTo(*point)
    pdf.setStrokeGray(grey)
    pdf.setLineWidth(width)
    pdf.setLineCap(1)
    pdf.setLineJoin(1)
    pdf.drawPath(track)


@cache
def _prepare() -> None:
    rl_config.useA85 = 0  # it only makes files larger and slower
    for face in (REGULAR, BOLD, MONO):
        pdfmetrics.registerFont(TTFont(face, str(text.font_file(face))))
    pdfmetrics.registerFont(UnicodeCIDFont(UNSEEN))
