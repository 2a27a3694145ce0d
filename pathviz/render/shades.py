"""The ways in which a cell can look, as numbers that index a theme's palette."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from pathviz.playback.marks import FAR_WAVE, FLAG_BITS, REWRITTEN, SEEN, WAITING, Marks
from pathviz.render.theme import Colour, Theme, mix

Shades = NDArray[np.uint8]

LEVELS = 6  # of a wave's colour, each in two tones so that neighbouring rings differ
# Shades 0 to 9 are untouched cells, by their cost.
CURRENT, QUEUED, OVERWRITTEN, FOG, FRONTIER, TRAIL, NEAR = range(10, 17)
FAR = NEAR + 2 * LEVELS
COUNT = FAR + 2 * LEVELS
# Each shade comes in six tints: with none to four quarters of wall in it, and muddy.
SOLID, MUDDY = 4, 5


@cache
def palette(theme: Theme) -> list[Colour]:
    """The colour of a cell is ``palette[tint * COUNT + shade]``."""
    mud = [mix(theme.floor, theme.mud, (cost + 1) / 10) for cost in range(2, 10)]
    ground = [theme.floor, theme.floor, *mud]
    marked = [theme.current, theme.waiting, theme.rewritten, theme.fog, theme.frontier, theme.trail]
    waves = [
        mix(mix(*wave, level / (LEVELS - 1)), theme.line, 0.1 * tone)
        for wave in (theme.near_wave, theme.far_wave)
        for level in range(LEVELS)
        for tone in (0, 1)
    ]
    plain = ground + marked + waves
    walled = [mix(colour, theme.wall, quarters / 4) for quarters in range(5) for colour in plain]
    return (
        walled + ground + [theme.current] + [mix(c, theme.mud, 0.4) for c in plain[CURRENT + 1 :]]
    )


@cache
def _shade_table() -> Shades:
    """The shade for each set of flags and each band of labels; 0 for an untouched cell."""
    band = np.arange(256)
    level = LEVELS - 1 - np.abs(band % 64 * (2 * LEVELS - 1) // 64 - (LEVELS - 1))
    wave = 2 * level.clip(0) + band % 2
    table = np.zeros((1 << FLAG_BITS, 256), np.uint8)
    for flags in range(SEEN, len(table), 2):
        if flags & WAITING:
            table[flags] = QUEUED
        elif flags & REWRITTEN:
            table[flags] = OVERWRITTEN
        else:
            table[flags] = (FAR if flags & FAR_WAVE else NEAR) + wave
    return table.ravel()


def of_marks(marks: Marks, band_width: int) -> Shades:
    """Shade a search's marks. The colour swings to and fro with the label, so any size works."""
    is_touched = marks != 0
    touched = marks[is_touched]
    key = (touched.astype(np.uint16) & ((1 << FLAG_BITS) - 1)) << 8
    key |= (touched // (band_width << FLAG_BITS)).astype(np.uint8)
    shaded = np.zeros(marks.shape, np.uint8)
    shaded[is_touched] = _shade_table().take(key)
    return shaded
