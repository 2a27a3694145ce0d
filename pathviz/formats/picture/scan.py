"""Undo what a scanner does to a page: needless size, uneven light and a slight turn."""

import math
from typing import TYPE_CHECKING

import numpy as np

from pathviz.formats.picture.decoding import on_paper
from pathviz.formats.picture.shapes import Real
from pathviz.i18n import number, tr

if TYPE_CHECKING:
    from PIL.Image import Image

WORKING_PIXELS = 5_000_000
WORKING_SIDE = 6000
TILES = 12


def tidied(image: "Image", notes: list[str]) -> "Image":
    from PIL import Image

    page = on_paper(image)
    if image.has_transparency_data and page.convert("L").point(lambda v: v < 200).getbbox() is None:
        page = on_paper(image, "black")  # light walls, drawn for a dark screen
    excess = max(
        math.sqrt(page.width * page.height / WORKING_PIXELS), max(page.size) / WORKING_SIDE
    )
    page = shrunk(page, math.ceil(excess), notes)
    if min(page.size) < 4 * TILES:
        return page
    page = _evenly_lit(page)
    angle = _skew(page)
    if abs(math.radians(angle)) * max(page.size) < 1.5:
        return page
    notes.append(tr("The picture was straightened by {angle}°.", angle=number(abs(angle))))
    paper = tuple(np.median(np.asarray(page)[[0, -1]], axis=(0, 1)).astype(int).tolist())
    return page.rotate(angle, Image.Resampling.BILINEAR, expand=True, fillcolor=paper)


def shrunk(page: "Image", factor: int, notes: list[str]) -> "Image":
    if factor == 1:
        return page
    notes.append(
        tr(
            "The picture was read at 1/{factor} of its size, so fine lines may be lost.",
            factor=factor,
        )
    )
    return page.reduce(factor)


def _evenly_lit(page: "Image") -> "Image":
    """Divide by a smooth surface through the brightest pixel of each tile."""
    from PIL import Image

    grey = np.asarray(page.convert("L"))
    height, width = page.height // TILES, page.width // TILES
    tiles = grey[: height * TILES, : width * TILES].reshape(TILES, height, TILES, width)
    brightest = tiles.max(axis=(1, 3)).ravel()
    paper = brightest > 100
    if np.median(grey[::5, ::5]) < 100 or paper.mean() < 0.8 or np.ptp(brightest[paper]) < 25:
        return page
    y, x = np.indices((TILES, TILES)).reshape(2, -1)
    terms = np.column_stack([x**0, x, y, x * x, x * y, y * y])
    light = (terms @ np.linalg.lstsq(terms[paper], brightest[paper])[0]).clip(100, 255)
    gain = Image.fromarray((255 / light).reshape(TILES, TILES).astype(np.float32))
    lit = np.asarray(page) * np.asarray(gain.resize(page.size))[..., None]
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))


def _skew(page: "Image") -> float:
    """The turn, in degrees, that gathers the edges of the ink into the fewest rows and columns."""
    grey = np.asarray(page.convert("L"), np.int16)
    edges = []
    for sign, pixels in ((1, grey), (-1, grey.T)):
        step = max(1, pixels.shape[1] // 250)
        across, along = np.nonzero(pixels[2:, ::step] - pixels[:-2, ::step] > 40)
        edges.append((across, sign * step * along))

    def sharpness(angle: float) -> float:
        lines = (across - along * math.tan(math.radians(angle)) for across, along in edges)
        return sum(_crowding(line + sum(page.size) + 0.5) for line in lines)

    rough = max(sorted(np.arange(-40, 41) / 10, key=abs), key=sharpness)
    best = max(rough + np.arange(-10, 11) / 100, key=sharpness)
    return float(best) if sharpness(best) > 1.05 * sharpness(0) else 0


def _crowding(positions: Real) -> float:
    return float(np.square(np.bincount(positions.astype(int))).sum())
