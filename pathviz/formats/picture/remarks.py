"""The notes that more than one way of reading a picture has to give."""

import numpy as np

from pathviz.formats.picture.shapes import Mask
from pathviz.i18n import pair, tr


def on_size(wall: Mask, thin: bool, notes: list[str]) -> None:
    height, width = wall.shape
    if thin:
        size = {"width": width // 2, "height": height // 2}
        notes.append(tr("The picture holds a maze of {width}×{height} rooms.", **size))
    else:
        notes.append(tr("The picture holds {width}×{height} blocks.", width=width, height=height))


def on_guesses(has_margin: bool, light_is_wall: bool, notes: list[str]) -> None:
    if has_margin:
        notes.append(tr("The margin, and anything in it, was left out."))
    if light_is_wall:
        notes.append(tr("The lighter colour was taken as wall."))


def on_other_colours(other: Mask, wall: Mask, notes: list[str]) -> None:
    if (cells := other & ~wall).any():
        notes.append(
            tr("Cells with another colour taken as floor: {count}, from {cell}.", **_tally(cells))
        )
    if (cells := other & wall).any():
        notes.append(
            tr("Cells with another colour taken as wall: {count}, from {cell}.", **_tally(cells))
        )


def _tally(cells: Mask) -> dict[str, object]:
    y, x = divmod(int(cells.argmax()), cells.shape[1])
    return {"count": int(np.count_nonzero(cells)), "cell": pair((x, y))}
