"""Which pixels are wall and which are coloured marks, given a guess at paper and wall."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pathviz.formats.picture.shapes import Mask, Real

Pixels = NDArray[np.uint8]  # red, green and blue along the last axis

# With 16 levels a channel, each question is asked of 4096 colours and not of every pixel.
PALETTE: Real = np.indices((16, 16, 16), float).reshape(3, -1).T * 17
DISTINCT = 60  # colours closer than this are one colour, blurred by JPEG


def brightness(colours: Pixels | Real) -> Real:
    return np.asarray(colours @ np.array([0.299, 0.587, 0.114]))


def is_light(colours: Pixels | Real) -> Mask:
    return brightness(colours) >= 127.5


def is_vivid(colours: Pixels | Real) -> Mask:
    return np.asarray(np.ptp(colours, axis=-1) > DISTINCT)


def hues(colours: Real) -> tuple[Mask, Mask, Mask]:
    """Which are green, which of another hue, and which red."""
    red, green, blue = colours.T
    vivid = np.ptp(colours, axis=-1)
    greens = (green - red > vivid / 3) & (green - blue > vivid / 4)
    reds = (red - green > vivid * 0.6) & (red - blue > vivid * 0.6)
    return greens, ~greens & ~reds, reds


def difference(one: Pixels, other: Pixels) -> Pixels:
    """In the channel that differs most."""
    red, green, blue = np.moveaxis(np.maximum(one, other) - np.minimum(one, other), -1, 0)
    return np.asarray(np.maximum(np.maximum(red, green), blue))


class Ink(NamedTuple):
    paper: Real
    wall: Real
    strength: float = 0.4  # how far from paper to wall a pixel must be; hairlines are pale
    tolerance: float = DISTINCT  # how far it may be from a blend of the two

    @property
    def is_dark(self) -> bool:
        return bool(self.wall.sum() < self.paper.sum())

    def blend(self) -> tuple[Real, Real]:
        """For each colour, its share of wall, and its distance from any blend of paper and wall."""
        axis = self.wall - self.paper
        share = (PALETTE - self.paper) @ axis / (axis @ axis)
        return share, np.linalg.norm(PALETTE - self.paper - np.outer(share, axis), axis=1)


class Colours:
    def __init__(self, pixels: Pixels) -> None:
        red, green, blue = np.moveaxis(pixels >> 4, 2, 0)
        self.codes = red.astype(np.uint16) << 8 | green << 4 | blue
        self.counts = np.bincount(self.codes.ravel(), minlength=len(PALETTE))

    def guesses(self) -> Iterator[tuple[Ink, bool]]:
        """Ways to see the picture, and whether each uses its two main colours."""
        main = self._main_colours()
        if len(main) > 1:
            dark, light = sorted(main[:2], key=sum)
            for paper, wall in ((light, dark), (dark, light)):
                yield from ((Ink(paper, wall, strength), True) for strength in (0.4, 0.25, 0.65))
            yield Ink(light, dark, 0.3, np.inf), False  # walls of several colours
        for pair in permutations(range(len(main)), 2):
            if 2 in pair:
                yield Ink(main[pair[0]], main[pair[1]]), False

    def _main_colours(self) -> list[Real]:
        """The commonest colour, and up to two that stand out most from it."""
        main = [PALETTE[self.counts.argmax()]]
        distance = np.linalg.norm(PALETTE - main[0], axis=1)
        weight = self.counts * distance**3 * (distance > DISTINCT)
        while len(main) < 3 and weight.any():
            main.append(PALETTE[weight.argmax()])
            weight[Ink(main[0], main[-1]).blend()[1] < DISTINCT] = 0
        return main

    def walls(self, ink: Ink) -> Mask:
        share, distance = ink.blend()
        return self.where((share > ink.strength) & (distance < ink.tolerance))

    def not_paper(self, ink: Ink) -> Mask:
        return self.where(np.linalg.norm(PALETTE - ink.paper, axis=1) > 40)

    def not_wall(self, ink: Ink) -> Mask:
        return self.where(np.linalg.norm(PALETTE - ink.wall, axis=1) > DISTINCT)

    def marks(self, ink: Ink) -> list[Mask]:
        """The green marks, those of other colours, and the red ones."""
        marked = is_vivid(PALETTE) & (ink.blend()[1] > DISTINCT)
        return [self.where(marked & hue) for hue in hues(PALETTE)]

    def where(self, chosen: Mask) -> Mask:
        return np.asarray(chosen.take(self.codes))
