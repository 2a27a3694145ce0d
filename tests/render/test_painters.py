"""Each painter's picture of each kind of shape, against plain geometry."""

from functools import cache
from io import BytesIO
from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont
from pygame import Rect
from pypdf import PdfReader

from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.painters.pdf import Pdf
from pathviz.render.painters.pixels import to_image
from pathviz.render.painters.svg import to_svg
from pathviz.render.shapes import Box, Clip, Line, Polygon, Raster, Segments, Stamps
from pathviz.render.theme import LIGHT, WHITE
from tests.render.viewers import seen_pdf, seen_svg

SIZE = (240, 180)
BLUR = 1.6  # pixels from an outline, within which painters may differ
PLACES = np.stack(np.meshgrid(*map(np.arange, SIZE)), axis=-1) + 0.5
ODD = '<b>&amp; "ż" ]]> (a\\b) é\x00\x1b\ud800\n→∞'


def as_pdf(canvas):
    file = BytesIO()
    pdf = Pdf(file, (canvas.size[0] / 2, canvas.size[1] / 2), ODD)
    pdf.add_page(canvas)
    pdf.save()
    return file.getvalue()


PAINTERS = {
    "png": to_image,
    "pdf": lambda canvas: seen_pdf(as_pdf(canvas), canvas.size),
    "svg": lambda canvas: seen_svg(to_svg(canvas, ODD).encode(), canvas.size),
}
every_painter = pytest.mark.parametrize("painter", PAINTERS)


def white():
    canvas = Canvas(SIZE, LIGHT, 1)
    canvas.fill(canvas.area, WHITE)
    return canvas


def random_shapes(random):
    def colour():
        return tuple(random.sample([20, 120, 220], 3))

    def area():
        return random.randint(5, 60), random.randint(5, 40), *random.sample(range(70, 130), 2)

    def points():
        corners = [(20, 20), (170, 30), (90, 120), (190, 120)]
        return tuple((x + random.randrange(35), y + random.randrange(35)) for x, y in corners)

    offsets, ends = np.array(points(), float), np.array(points(), float).reshape(-1, 4)
    pixels = np.array([[0, 1, 2], [2, 2, 0]], np.uint8)
    palette = [(20, 120, 220), (220, 20, 120), (120, 220, 20)]
    return {
        "filled": Box(area(), colour()),
        "rounded": Box(area(), colour(), (0, 0, 0), 7, 25),
        "large": Box((9, 20, 200, 140), colour(), (0, 0, 0), 6, 40),
        "hollow": Box(area(), None, colour(), 8),
        "disc": Box((30, 50, 80, 80), colour(), radius=99),
        "line": Line(points(), colour(), 14),
        "polygon": Polygon(points()[:3], colour()),
        "segments": Segments(ends, colour(), 10),
        "kept": Clip((30, 10, 190, 160), (Segments(ends, colour(), 10, is_kept=True),)),
        "tiles": Stamps(Box((2, 6, 24, 16), colour()), offsets),
        "dots": Stamps(Box((-15, -15, 30, 30), colour(), (0, 0, 0), 5, 15), offsets),
        "palette": Raster(area(), pixels, palette),
        "photograph": Raster(area(), np.array(palette, np.uint8)[pixels]),
        "clip": Clip(
            area(),
            (Box((0, 0, *SIZE), colour()), Clip((0, 0, 70, 60), (Box((0, 0, *SIZE), (0, 0, 0)),))),
        ),
    }


def outside_box(area, radius=0):
    """How far each pixel lies outside. Inside, it is negative."""
    half = np.array(area[2:]) / 2
    radius = min(radius, *half)
    over = np.abs(PLACES - area[:2] - half) - half + radius
    return np.linalg.norm(over.clip(0), axis=-1) + over.max(-1).clip(max=0) - radius


def along_and_beside(a, b):
    a, b = np.add(a, 0.5), np.add(b, 0.5)
    length = np.linalg.norm(b - a)
    (dx, dy), offset = (b - a) / length, PLACES - (a + b) / 2
    return np.abs(offset @ (dx, dy)) - length / 2, offset @ (dy, -dx)


def layers(shape):
    """Colours from the bottom up, each with how far each pixel lies outside it."""
    match shape:
        case Box(area, fill, edge, border, radius):
            outside = outside_box(area, radius)
            yield from [(fill, outside)] if fill else []
            yield from [(edge, np.abs(outside + border / 2) - border / 2)] if edge else []
        case Stamps(box, offsets):
            for offset in offsets:
                yield from layers(box._replace(area=(*(offset + box.area[:2]), *box.area[2:])))
        case Line(points, colour, width):
            for along, beside in map(along_and_beside, points, points[1:]):
                yield colour, np.hypot(along.clip(0), beside) - width / 2
        case Segments(ends, colour, width):
            for along, beside in map(along_and_beside, ends[:, :2], ends[:, 2:]):
                yield colour, np.maximum(along, np.abs(beside) - width / 2)
        case Polygon(points, colour):
            sides = map(along_and_beside, points, points[1:] + points[:1])
            yield colour, np.max([beside for _, beside in sides], axis=0)
        case Raster((left, top, width, height), pixels, palette):
            for y, x in np.ndindex(2, 3):
                cell = left + x * width / 3, top + y * height / 2, width / 3, height / 2
                yield palette[pixels[y, x]] if palette else pixels[y, x], outside_box(cell)
        case Clip(area, inside):
            for colour, outside in (layer for each in inside for layer in layers(each)):
                yield colour, np.maximum(outside, outside_box(area))


@cache
def exact(kind):
    """A shape, then one on top of it; the picture, and which of its pixels are beyond doubt."""
    canvas = white()
    canvas.shapes += [random_shapes(Random(kind))[kind], Box((0, 75, 240, 8), (90, 90, 0))]
    picture, is_sure = np.full((*SIZE[::-1], 3), 255), np.ones(SIZE[::-1], bool)
    for colour, outside in layers(Clip((0, 0, *SIZE), canvas.shapes[1:])):
        picture[outside < 0] = colour
        is_sure = (is_sure & (outside > BLUR)) | (outside < -BLUR)
    return canvas, picture, is_sure


@every_painter
@pytest.mark.parametrize("kind", random_shapes(Random(0)))
def test_a_shape_is_painted_in_its_place_and_colour(painter, kind):
    canvas, picture, is_sure = exact(kind)
    is_wrong = np.abs(np.asarray(PAINTERS[painter](canvas)) - picture).max(-1) > 12
    assert np.argwhere(is_wrong & is_sure).tolist() == []


@every_painter
def test_very_many_strokes_are_all_painted(painter):
    canvas, xs = white(), np.linspace(20, 220, 400)
    canvas.lines([(x, 30 + x / 4) for x in xs], LIGHT.path, 5)
    canvas.add(Segments(np.array([(x, 120, x, 160) for x in xs]), LIGHT.line, 3))
    image = PAINTERS[painter](canvas)
    for x in range(24, 220, 12):
        for y, colour in ((30 + x // 4, LIGHT.path), (140, LIGHT.line), (110, WHITE)):
            assert image.getpixel((x, y)) == pytest.approx(colour, abs=30)


@every_painter
@pytest.mark.parametrize(
    ("face", "anchor", "x"),
    [(text.REGULAR, "center", 120), (text.BOLD, "midright", 225), (text.MONO, "midleft", 10)],
)
def test_words_are_painted_in_their_place_face_and_colour(painter, face, anchor, x):
    canvas, words = white(), "  Łill  é→7"
    area = canvas.glyphs(words, (x, 60), 30, (0, 100, 200), face, anchor)
    assert getattr(area, anchor) == (x, 60)
    expected = Image.new("RGB", SIZE, WHITE)
    font = ImageFont.truetype(text.font_file(face), 30)
    ImageDraw.Draw(expected).text(area.topleft, words, (0, 100, 200), font)
    ours, theirs = (255 - np.asarray(image, int) for image in (PAINTERS[painter](canvas), expected))
    assert ours.sum((0, 1)) == pytest.approx(theirs.sum((0, 1)), rel=0.12)
    for corner in (np.min, np.max):
        inked = [corner(np.argwhere(ink[..., 0] > 128), axis=0) for ink in (ours, theirs)]
        assert np.abs(inked[0] - inked[1]).max() <= 3


@every_painter
def test_a_halo_lies_round_its_words(painter):
    canvas = white()
    canvas.glyphs("HH", (120, 90), 40, (0, 0, 255), text.BOLD, halo=(255, 0, 0))
    image = np.asarray(PAINTERS[painter](canvas))
    ink, halo = (np.argwhere((image == c).all(-1)) for c in ((0, 0, 255), (255, 0, 0)))
    assert len(ink) > 600
    assert (halo.min(0) < ink.min(0)).all() and (halo.max(0) > ink.max(0)).all()


@pytest.mark.parametrize("painter", ["png", "pdf"])  # an SVG is left to its viewer's fonts
def test_chinese_is_painted_where_it_was_measured(painter):
    canvas = white()
    area = canvas.glyphs("北京", (120, 90), 40, (0, 0, 0))
    ink = Image.eval(PAINTERS[painter](canvas), lambda value: 255 - value).getbbox()
    assert area.inflate(2, 2).contains(Rect(*ink[:2], ink[2] - ink[0], ink[3] - ink[1]))
    assert ink[2] - ink[0] > 70


def test_odd_words_stay_text_and_are_never_read_as_markup():
    canvas, plain = white(), '<b>&amp; "ż" ]]> (a\\b) é    →∞'
    canvas.label(ODD, (5, 50), 10)
    svg = ElementTree.fromstring(to_svg(canvas, ODD).encode())
    assert [element.tag.split("}")[1] for element in svg.iter()] == ["svg", "title", "rect", "text"]
    assert (svg[0].text.split(), svg[2].text) == (plain.split(), plain)
    pdf = PdfReader(BytesIO(as_pdf(canvas)))
    assert (pdf.metadata.title.split(), pdf.pages[0].extract_text().strip()) == (
        plain.split(),
        plain,
    )
