"""A node's mark is one number: some flags, with its label above them. 0 is an untouched node."""

import numpy as np
from numpy.typing import NDArray

Marks = NDArray[np.signedinteger]

SEEN, NUMBERED, WAITING, FAR_WAVE, REWRITTEN = 1, 2, 4, 8, 16
FLAG_BITS = 5
LABELLED = SEEN | NUMBERED


def mark(label: int, flags: int = 0) -> int:
    return label << FLAG_BITS | LABELLED | flags


def label_of(marked: int) -> int | None:
    return marked >> FLAG_BITS if marked & NUMBERED else None
