"""Shapes on the pages of a PDF, with the app's fonts embedded. Words stay text."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import BinaryIO

import pygame
from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen import canvas as reportlab

from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.painters.pixels import lettering, raster_image
from pathviz.render.shapes import Box, Clip, Line, Polygon, Raster, Segments, Shape, Stamps, Text
from pathviz.render.theme import Colour

EASTERN_STAND_IN, EASTERN_PIXELS = "STSong-Light", 96
FILLED, OUTLINED, UNSEEN = 0, 1, 3  # PDF's ways to show text
BEND = 0.448  # of a radius: a curve with its handles this far from the corner is a quarter circle


class Pdf:
    """Paths are written in PDF's own operators, which is many times quicker than reportlab's."""

    def __init__(self, file: BinaryIO, size: tuple[float, float], title: str) -> None:
        _register_fonts()
        # Invariant means without a date, so that a seed repeats exactly.
        self._pdf = reportlab.Canvas(file, size, invariant=1, initialFontName=text.REGULAR)
        self._pdf.setTitle(text.printable(title))
        self._pdf.setAuthor("")
        self._pdf.setCreator("pathviz")
        self._width, self._height = size
        self._scale = 1.0  # points to a pixel

    def add_page(self, canvas: Canvas) -> None:
        self._scale = self._width / canvas.size[0]
        self._paint(canvas.shapes)
        self._pdf.showPage()

    def save(self) -> None:
        self._pdf.save()

    def _paint(self, shapes: Iterable[Shape]) -> None:
        write = self._pdf.addLiteral
        for shape in shapes:
            match shape:
                case Text():
                    self._text(shape)
                case Box():
                    self._boxes(shape, [(0, 0)])
                case Stamps(box, offsets):
                    self._boxes(box, offsets.tolist())
                case Line(points, colour, width):
                    write(f"{self._pen(colour, width)} 1 J 1 j {self._path(points)} S")
                case Polygon(points, colour):
                    write(f"{_rgb(colour)} rg {self._path(points)} f")
                case Segments(ends, colour, width):
                    paths = " ".join(map(self._path, ends.reshape(-1, 2, 2).tolist()))
                    write(f"{self._pen(colour, width)} 0 J {paths} S")
                case Raster(area):
                    self._image(raster_image(shape).convert("RGB"), *area)
                case Clip(area, inside):
                    write(f"q {self._rectangle(*area)} W n")
                    self._paint(inside)
                    write("Q")

    def _point(self, x: float, y: float) -> tuple[float, float]:
        """On a page, y goes up."""
        return x * self._scale, self._height - y * self._scale

    def _at(self, x: float, y: float) -> str:
        return "{:.2f} {:.2f}".format(*self._point(x, y))

    def _pen(self, colour: Colour, width: float) -> str:
        return f"{_rgb(colour)} RG {width * self._scale:.2f} w"

    def _path(self, points: Sequence[Sequence[float]]) -> str:
        """A line runs through the middles of the pixels that it names."""
        first, *rest = (self._at(x + 0.5, y + 0.5) for x, y in points)
        return f"{first} m " + " ".join(f"{point} l" for point in rest)

    def _rectangle(self, left: float, top: float, width: float, height: float) -> str:
        size = f"{width * self._scale:.2f} {height * self._scale:.2f}"
        return f"{self._at(left, top + height)} {size} re"

    def _rounded(self, left: float, top: float, width: float, height: float, r: float) -> str:
        x0, y0, x1, y1, near = left, top, left + width, top + height, BEND * r
        curves = [
            ((x1 - r, y0), (x1 - near, y0), (x1, y0 + near), (x1, y0 + r)),
            ((x1, y1 - r), (x1, y1 - near), (x1 - near, y1), (x1 - r, y1)),
            ((x0 + r, y1), (x0 + near, y1), (x0, y1 - near), (x0, y1 - r)),
            ((x0, y0 + r), (x0, y0 + near), (x0 + near, y0), (x0 + r, y0)),
        ]
        sides = ("{} l {} {} {} c".format(*(self._at(*at) for at in curve)) for curve in curves)
        return f"{self._at(left + r, top)} m {' '.join(sides)} h"

    def _boxes(self, box: Box, offsets: Sequence[Sequence[float]]) -> None:
        write, (left, top, width, height, radius) = self._pdf.addLiteral, box.outline
        finish = "f"
        if box.fill:
            write(f"{_rgb(box.fill)} rg")
        if box.edge:
            write(f"{self._pen(box.edge, box.border)} 0 j")
            finish = "B" if box.fill else "S"
        if radius:
            outline = self._rounded(left, top, width, height, radius)
            for x, y in offsets:
                move = f"1 0 0 1 {x * self._scale:.2f} {-y * self._scale:.2f} cm"
                write(f"q {move} {outline} {finish} Q")
        else:  # all in one path, so that no seam shows where they touch
            write(" ".join(self._rectangle(left + x, top + y, width, height) for x, y in offsets))
            write(finish)

    def _image(
        self, image: Image.Image, left: float, top: float, width: float, height: float
    ) -> None:
        size = width * self._scale, height * self._scale
        self._pdf.drawImage(ImageReader(image), *self._point(left, top + height), *size, "auto")

    def _text(self, shape: Text) -> None:
        words, left, _ = shape.stripped
        for run, face in text.runs(words, shape.face):
            width = text.width(run, shape.size, shape.face)
            self._pdf.addLiteral(f"{_rgb(shape.colour)} rg")
            if face != shape.face:
                # The Eastern fonts cannot be embedded. The words lie unseen, to be searched.
                self._picture_of_words(shape, run, left, width)
                self._words(shape, run, EASTERN_STAND_IN, left, width, UNSEEN)
            else:
                if shape.halo:
                    self._pdf.addLiteral(f"{self._pen(shape.halo, 2 * shape.halo_width)} 1 j")
                    self._words(shape, run, face, left, width, OUTLINED)
                self._words(shape, run, face, left, width, FILLED)
            left += width

    def _words(self, shape: Text, run: str, face: str, left: float, width: int, mode: int) -> None:
        size = shape.size * self._scale
        line = self._pdf.beginText(*self._point(left, shape.baseline))
        line.setFont(face, size)
        if natural := pdfmetrics.stringWidth(run, face, size):
            line.setHorizScale(round(100 * width * self._scale / natural, 1))
        line.setTextRenderMode(mode)
        line.textOut(run)
        self._pdf.addLiteral(f"q {line.getCode()} Q")

    def _picture_of_words(self, shape: Text, run: str, left: float, width: int) -> None:
        ink = lettering(run, EASTERN_PIXELS, shape.colour, shape.face)
        image = Image.frombytes("RGBA", ink.size, pygame.image.tobytes(ink, "RGBA"))
        self._image(image, left, shape.area[1], width, shape.area[3])


@cache
def _rgb(colour: Colour) -> str:
    return " ".join(f"{part / 255:.3f}" for part in colour)


@cache
def _register_fonts() -> None:
    rl_config.useA85 = 0  # it only makes files larger and slower
    for face in (text.REGULAR, text.BOLD, text.MONO):
        pdfmetrics.registerFont(TTFont(face, str(text.font_file(face))))
    pdfmetrics.registerFont(UnicodeCIDFont(EASTERN_STAND_IN))
