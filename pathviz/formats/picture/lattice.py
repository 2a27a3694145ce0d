"""The even spacing of walls along one axis of the picture."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pathviz.formats.picture.shapes import Mask, Real, Whole


class Spacing(NamedTuple):
    """Ink begins at ``start + k × pitch`` and ends ``wall`` pixels on. Blocks have no such wall."""

    start: float
    pitch: float
    wall: float
    fit: float  # 1 if every edge of the ink keeps to it

    def bands(self, length: int) -> Real:
        """Where each wall line and each corridor begins, from a wall line before the picture."""
        lines = np.arange(-2, length / self.pitch + 1) * self.pitch + self.start
        return np.column_stack([lines, lines + self.wall]).ravel()

    def cuts(self, length: int) -> Whole:
        """The bands in whole pixels. Wall lines get some slack, as print is never exact."""
        corridor = self.pitch - self.wall
        slack = min(max(0.15 * corridor, 1), 0.3 * corridor)
        bands = self.bands(length)
        return np.asarray(np.rint(bands + np.resize([-slack, slack], len(bands))), np.intp)

    def as_blocks(self) -> "Spacing":
        """The wider band is the block. The other is a grid line, or nothing."""
        if self.wall < self.pitch / 2:
            return self
        return self._replace(start=self.start + self.wall - self.pitch, wall=self.pitch - self.wall)


def spacings(ink: Mask) -> list[Spacing]:
    """The likeliest spacings from left to right: the peaks in the spectrum of the ink's edges."""
    edges = np.zeros((2, ink.shape[1]))
    edges[0, 1:] = (ink[:, 1:] > ink[:, :-1]).sum(axis=0)
    edges[1, 1:] = (ink[:, 1:] < ink[:, :-1]).sum(axis=0)
    if not edges.any(axis=1).all():
        return []
    size = 16 * 2 ** ink.shape[1].bit_length()
    spectrum = np.fft.fft(edges, size)[:, : size // 2 + 2]
    fit = np.abs(spectrum).sum(axis=0) / edges.sum()
    peaks = 1 + np.flatnonzero((fit[1:-1] > fit[:-2]) & (fit[1:-1] >= fit[2:]) & (fit[1:-1] > 0.4))
    peaks = peaks[size / peaks < 0.7 * np.ptp(np.flatnonzero(edges.any(axis=0)))]
    # A half or a third of the pitch fits as well as the pitch, so the longer one is favoured.
    best = sorted(peaks, key=lambda peak: -fit[peak] / peak**0.2)[:3]
    return [
        _refined(edges, size / peak, -np.angle(spectrum[:, peak]) / (2 * np.pi), fit[peak])
        for peak in best
    ]


def _refined(edges: Real, pitch: float, phases: Real, fit: float) -> Spacing:
    """Least squares, on the edges that lie near the lattice."""
    side, x = np.nonzero(edges)
    starts = phases * pitch
    for reach in (0.2, 0.1, 0.05):
        line = np.rint((x - starts[side]) / pitch)
        miss = x - starts[side] - line * pitch
        weight = np.sqrt(edges[side, x]) * (abs(miss) < max(1.5, reach * pitch))
        terms = np.column_stack([side == 0, side == 1, line]) * weight[:, None]
        change = np.linalg.lstsq(terms, miss * weight)[0]
        starts, pitch = starts + change[:2], max(2, pitch + change[2])
    return Spacing(starts[0] % pitch, pitch, (starts[1] - starts[0]) % pitch, fit)


def shares(ink: Mask | Real, cuts: Whole) -> Real:
    """The mean of each band of rows, transposed: so a second call does the columns."""
    bands = pairwise(cuts.tolist())
    rows = (ink[max(start, 0) : max(stop, start + 1, 0)] for start, stop in bands)
    return np.array([band.sum(axis=0) / max(len(band), 1) for band in rows]).T
