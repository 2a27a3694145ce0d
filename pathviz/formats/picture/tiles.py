"""A picture of flat, equal blocks in any colours, brought down to a pixel for each block."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pathviz.formats.picture.colours import (
    DISTINCT,
    Colours,
    Pixels,
    difference,
    is_light,
    is_vivid,
)
from pathviz.formats.picture.shapes import Mask, Real, Whole, bounds, ring

EDGE = 30  # neighbouring pixels that differ by this much have an edge between them
SAMPLES = np.linspace(-0.25, 0.25, 5)  # where a block is looked at, in blocks from its middle


class Tiles(NamedTuple):
    colours: Pixels
    drawn_on: Mask  # blocks with a letter or a sketch in them, which was passed over
    has_margin: bool
    is_ruled: bool  # grid lines are drawn between the blocks


class Seams(NamedTuple):
    """Along one axis, blocks meet at ``start + k × pitch``."""

    start: float
    pitch: float

    @property
    def slack(self) -> float:
        return max(0.6, 0.12 * self.pitch)

    def has(self, position: float) -> bool:
        return abs(math.remainder(position - self.start, self.pitch)) <= self.slack

    def middles(self, span: slice) -> Real:
        first, last = (round((at - self.start) / self.pitch) for at in (span.start, span.stop))
        return self.start + (np.arange(first, last) + 0.5) * self.pitch


def find_tiles(pixels: Pixels) -> Tiles | None:
    down, across = _seams(pixels.swapaxes(0, 1)), _seams(pixels)
    if not (down and across and 0.6 < across.pitch / down.pitch < 1.7):
        return None
    for rows, columns in _extents(pixels, down, across):
        ys, xs = down.middles(rows), across.middles(columns)
        if min(len(ys), len(xs)) < 3:
            continue
        colours, drawn_on = _blocks(pixels, ys, xs)
        if drawn_on.sum() > 2 + drawn_on.size / 10 or not _is_flat(colours):
            continue
        turned = pixels.swapaxes(0, 1), colours.swapaxes(0, 1), drawn_on.T, xs, ys
        lines = [*_lines(pixels, colours, drawn_on, ys, xs), *_lines(*turned)]
        # Grid lines stand between all blocks of one colour, and thin walls only between some.
        if any(np.ptp(strengths) > 1.5 * DISTINCT for strengths in lines):
            continue
        is_ruled = any(strengths.min() > EDGE / 2 and len(strengths) > 4 for strengths in lines)
        _spread_dots(pixels, colours, drawn_on, ys, xs)
        spare = pixels.shape[0] - len(ys) * down.pitch, pixels.shape[1] - len(xs) * across.pitch
        has_margin = max(spare) > across.slack + 1
        return Tiles(colours, drawn_on, has_margin, is_ruled)
    return None


def _seams(pixels: Pixels) -> Seams | None:
    """The widest even spacing, if any, that nearly all changes of colour keep to."""
    rows = pixels[:: 1 + len(pixels) // 200]
    edges = np.append(0, (difference(rows[:, 1:], rows[:, :-1]) > EDGE).sum(axis=0))
    places = np.flatnonzero(edges)
    if len(places) < 2:
        return None
    size = 64 * 2 ** len(edges).bit_length()
    spectrum = np.fft.fft(edges, size)[: size // 2 + 2]
    fit = np.abs(spectrum) / edges.sum()
    peaks = 1 + np.flatnonzero((fit[1:-1] > fit[:-2]) & (fit[1:-1] >= fit[2:]) & (fit[1:-1] > 0.7))
    peaks = peaks[size / peaks < np.ptp(places) + 1]
    if not len(peaks):
        return None
    # A half or a third of the pitch may fit best. Any other pitch fits by chance.
    best = peaks[fit[peaks] > fit[peaks].max() - 0.02][0]
    drift = abs(peaks - best / np.rint(best / peaks).clip(1)) * np.ptp(places) / size  # in blocks
    peak = peaks[drift < 0.12][0]
    pitch = float(size / peak)
    start = float(-np.angle(spectrum[peak]) / (2 * np.pi) * pitch)
    return None if _alternates((places - start) / pitch, edges[places]) else Seams(start, pitch)


def _alternates(positions: Real, weights: Whole) -> bool:
    """Whether narrow and wide bands take turns, as thick walls and their rooms do."""
    lines = np.rint(positions)
    shift = np.where(lines % 2, positions - lines, lines - positions)
    return bool(abs(np.average(shift, weights=weights)) > 0.06)


def _extents(pixels: Pixels, down: Seams, across: Seams) -> Iterator[tuple[slice, slice]]:
    """The rows and columns of pixels that the blocks may fill, the likeliest first."""
    height, width = pixels.shape[:2]
    paper = pixels[0, 0]
    drawn = difference(pixels, np.full_like(pixels[0], paper)) > EDGE
    rows, columns = bounds(drawn) if drawn.any() else np.s_[0:height, 0:width]
    blank = rows.start, height - rows.stop, columns.start, width - columns.stop

    def fits(top: int, bottom: int, left: int, right: int) -> bool:
        return all((down.has(top), down.has(bottom), across.has(left), across.has(right)))

    margin = min(blank)
    is_framed = margin > across.slack and ring(drawn[rows, columns]).all()
    is_floor = not (is_framed or drawn[rows, columns].all())  # the blank may be part of the map
    # The same blank on all four sides is a margin, unless it is just one block wide.
    is_even = margin > across.slack and np.ptp(blank) <= across.slack
    is_margin = is_even and abs(margin - across.pitch) > 0.6
    if fits(0, height, 0, width) and (not is_light(paper) or (is_floor and not is_margin)):
        yield np.s_[0:height, 0:width]
    if not is_light(paper):
        return
    # What is left of the blank, after the same margin all round, is open floor.
    if is_floor and fits(margin, height - margin, margin, width - margin):
        yield np.s_[margin : height - margin, margin : width - margin]
    if fits(rows.start, rows.stop, columns.start, columns.stop):
        yield rows, columns


def _blocks(pixels: Pixels, ys: Real, xs: Real) -> tuple[Pixels, Mask]:
    """Each block's colour, and whether it has more than one."""
    steps = SAMPLES if xs[1] - xs[0] >= 8 else SAMPLES[::2] * 0.8
    rows, columns = _places(ys, steps, len(pixels)), _places(xs, steps, pixels.shape[1])
    samples = np.array([pixels[y][:, x] for y in rows for x in columns])
    colours = np.sort(samples, axis=0)[len(samples) // 2]
    return colours, np.asarray((difference(samples, colours) > DISTINCT).any(axis=0))


def _places(middles: Real, steps: Real, length: int) -> Whole:
    """For each step, in blocks, the pixel that far from each middle."""
    places = np.add.outer(steps * (middles[1] - middles[0]), middles)
    return np.asarray(places.clip(0, length - 1), np.intp)


def _lines(pixels: Pixels, colours: Pixels, drawn_on: Mask, ys: Real, xs: Real) -> Iterator[Pixels]:
    """How strong the line is between two blocks of one colour: for light ones, then dark."""
    pitch = xs[1] - xs[0]
    steps = np.arange(0.25 * pitch, 0.75 * pitch + 0.5) / pitch
    rows, left = pixels[ys.astype(int)], colours[:, :-1]
    seams = (rows[:, x[:-1]] for x in _places(xs, steps, pixels.shape[1]))
    strength = np.max([difference(seam, left) for seam in seams], axis=0)
    alike = (difference(left, colours[:, 1:]) < EDGE) & ~drawn_on[:, 1:] & ~drawn_on[:, :-1]
    for shade in (is_light(left), ~is_light(left)):
        plain = alike & shade & ~is_vivid(left)
        chosen = plain if plain.any() else alike & shade
        if chosen.any():
            yield strength[chosen]


def _is_flat(colours: Pixels) -> bool:
    """A few colours fill most blocks, as they do not in a photograph."""
    counts = np.sort(Colours(colours).counts)
    return bool(counts[-8:].sum() > 0.6 * counts.sum())


def _spread_dots(pixels: Pixels, colours: Pixels, drawn_on: Mask, ys: Real, xs: Real) -> None:
    """Give each block that has a coloured dot or letter in it that colour."""
    rows, columns = _places(ys, SAMPLES, len(pixels)), _places(xs, SAMPLES, pixels.shape[1])
    for y, x in np.argwhere(drawn_on):
        inside = pixels[rows[0, y] : rows[-1, y] + 1, columns[0, x] : columns[-1, x] + 1]
        vivid = inside[is_vivid(inside)]
        if len(vivid):
            colours[y, x] = vivid[np.ptp(vivid, axis=1).argmax()]
