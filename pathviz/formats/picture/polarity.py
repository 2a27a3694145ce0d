"""Whether the walls are the lighter of the two main colours."""

from pathviz.formats.picture.ends import gaps
from pathviz.formats.picture.grid import POSTS, ROOMS
from pathviz.formats.picture.paints import Painted
from pathviz.formats.picture.shapes import Mask, bounds, grown
from pathviz.formats.picture.soundness import are_joined, is_sound


def is_light_on_dark(painted: Painted) -> bool:
    """Dark is wall, unless only light walls make a maze."""
    swapped = painted.swapped()
    if not (painted.wall.any() and swapped.wall.any()):
        return False
    light, dark = _without_surround(swapped.wall), _without_surround(painted.wall)
    if not is_sound(light) or swapped.wall[bounds(swapped.wall)].mean() > 0.75:
        return False
    if is_sound(dark) and (len(gaps(dark)) == 2 or len(gaps(light)) != 2):
        return False
    return are_joined(~swapped.wall, painted.marks.cells)


def _without_surround(wall: Mask) -> Mask:
    """With no blank round it, and only the innermost line of a thick outer wall."""
    wall = wall[bounds(wall)]
    return wall if wall.all() else wall[bounds(grown(~wall))]


def has_rooms(wall: Mask) -> bool:
    """Whether posts and rooms take turns, as in any maze that a program carved."""
    if not wall.any():
        return False
    wall = wall[bounds(wall)]
    return min(wall.shape) >= 7 and bool(wall[POSTS].all() and not wall[ROOMS].any())
