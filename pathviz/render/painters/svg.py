"""Shapes as SVG that needs no other file. Words stay text, and are never read as markup."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from io import BytesIO

from pathviz.i18n import language
from pathviz.render import text
from pathviz.render.canvas import Canvas
from pathviz.render.painters.pixels import raster_image
from pathviz.render.shapes import Box, Clip, Line, Polygon, Raster, Segments, Shape, Stamps, Text
from pathviz.render.theme import Colour

FAMILY = "'DejaVu Sans', Verdana, sans-serif"
FACES = {
    text.REGULAR: "",
    text.BOLD: ' font-weight="bold"',
    text.MONO: " font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\"",
}


def to_svg(canvas: Canvas, title: str, width: int = 1280) -> str:
    painter = SvgPainter(width / canvas.size[0])
    height = painter.numbers(canvas.size[1])
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
            f' font-family="{FAMILY}" xml:lang="{language()}" xml:space="preserve">',
            f"<title>{escape(text.printable(title))}</title>",
            *painter.elements(canvas.shapes),
            "</svg>\n",
        ]
    )


class SvgPainter:
    def __init__(self, scale: float) -> None:
        self._scale = scale

    def numbers(self, *pixels: float) -> str:
        return " ".join(f"{round(length * self._scale, 2):g}" for length in pixels)

    def colour(self, colour: Colour) -> str:
        return "#" + bytes(colour).hex()

    def elements(self, shapes: Iterable[Shape]) -> Iterator[str]:
        for shape in shapes:
            match shape:
                case Text():
                    yield self._text(shape)
                case Box():
                    yield self._box(shape)
                case Stamps():
                    yield self._stamps(shape)
                case Line(points, colour, width):
                    yield (
                        f'<polyline {self._points(points)} fill="none" {self._pen(colour, width)}'
                        ' stroke-linecap="round" stroke-linejoin="round"/>'
                    )
                case Polygon(points, colour):
                    yield f'<polygon {self._points(points)} fill="{self.colour(colour)}"/>'
                case Segments(ends, colour, width):
                    path = "".join("M" + self.numbers(*stroke) for stroke in ends.tolist())
                    yield f'<path d="{path}" {self._pen(colour, width)}/>'
                case Raster():
                    yield self._raster(shape)
                case Clip(area, inside):
                    # An inner <svg> clips with no id, so that many pictures can share a page.
                    yield f'<svg {self._place(*area)} viewBox="{self.numbers(*area)}">'
                    yield from self.elements(inside)
                    yield "</svg>"

    def _place(self, *area: float) -> str:
        return 'x="{}" y="{}" width="{}" height="{}"'.format(*map(self.numbers, area))

    def _points(self, points: Iterable[tuple[float, float]]) -> str:
        """A line runs through the middles of the pixels that it names."""
        return 'points="{}"'.format(" ".join(self.numbers(x + 0.5, y + 0.5) for x, y in points))

    def _pen(self, colour: Colour, width: float) -> str:
        return f'stroke="{self.colour(colour)}" stroke-width="{self.numbers(width)}"'

    def _colours(self, box: Box) -> str:
        fill = f'fill="{self.colour(box.fill) if box.fill else "none"}"'
        return f"{fill} {self._pen(box.edge, box.border)}" if box.edge else fill

    def _box(self, box: Box) -> str:
        *area, radius = box.outline
        return f'<rect {self._place(*area)} rx="{self.numbers(radius)}" {self._colours(box)}/>'

    def _stamps(self, stamps: Stamps) -> str:
        """All in one path, so that no seam shows where they touch."""
        left, top, width, height, radius = stamps.box.outline
        across, down, r = map(self.numbers, (width - 2 * radius, height - 2 * radius, radius))
        outline = f"h{across}v{down}h-{across}z"
        if radius:
            arc = f"a{r} {r} 0 0 1"
            outline = (
                f"h{across}{arc} {r} {r}v{down}{arc} -{r} {r}"
                f"h-{across}{arc} -{r} -{r}v-{down}{arc} {r} -{r}z"
            )
        starts = [(x + left + radius, y + top) for x, y in stamps.offsets.tolist()]
        path = "".join(f"M{self.numbers(*start)}{outline}" for start in starts)
        return f'<path d="{path}" {self._colours(stamps.box)}/>'

    def _text(self, shape: Text) -> str:
        """In another font, its length holds it to its room, and its anchor to its place."""
        words, left, width = shape.stripped
        if "left" in shape.anchor:
            x, anchor = float(left), "start"
        elif "right" in shape.anchor:
            x, anchor = left + width, "end"
        else:
            x, anchor = left + width / 2, "middle"
        style = f'font-size="{self.numbers(shape.size)}" fill="{self.colour(shape.colour)}"'
        if shape.halo:
            style += f" {self._pen(shape.halo, 2 * shape.halo_width)}"
            style += ' stroke-linejoin="round" paint-order="stroke"'
        return (
            f'<text x="{self.numbers(x)}" y="{self.numbers(shape.baseline)}" text-anchor="{anchor}"'
            f' textLength="{self.numbers(width)}" lengthAdjust="spacingAndGlyphs"'
            f" {style}{FACES[shape.face]}>{escape(words, quote=False)}</text>"
        )

    def png(self, raster: Raster) -> bytes:
        file = BytesIO()
        raster_image(raster).save(file, "PNG")
        return file.getvalue()

    def _raster(self, raster: Raster) -> str:
        sharp = ' image-rendering="optimizeSpeed" style="image-rendering:pixelated"'
        return (
            f'<image {self._place(*raster.area)} preserveAspectRatio="none"'
            f"{'' if raster.is_smooth else sharp}"
            f' href="data:image/png;base64,{b64encode(self.png(raster)).decode()}"/>'
        )
