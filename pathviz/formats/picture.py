"""A maze drawn as a picture: a pixel is a cell, and light or transparent is floor."""

import io
import warnings

import numpy as np

from pathviz.core.problem import MAX_SIDE, Cell, Problem, Terrain
from pathviz.formats.errors import InputError
from pathviz.formats.files import check_size
from pathviz.i18n import tr

SIGNATURES = (b"\x89PNG", b"GIF87a", b"GIF89a", b"\xff\xd8\xff")


def is_picture(data: bytes) -> bool:
    return data.startswith(SIGNATURES) or (data[:2] == b"BM" and b"\0" in data[:14])


def parse_picture(data: bytes) -> Problem:
    from PIL import Image  # only pictures pay for the import

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "GIF", "JPEG", "BMP"))
            check_size(*image.size)  # known from the header, before any pixel is decoded
            if image.mode == "I;16":  # converting would clip sixteen bits, not scale them
                light = np.asarray(image) >= 2**15
            else:
                grey, opacity = image.convert("RGBA").convert("LA").split()
                light = (np.asarray(grey) >= 128) | (np.asarray(opacity) < 128)
    except InputError:
        raise
    except Image.DecompressionBombError:
        check_size(MAX_SIDE + 1, 1)
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise InputError(tr("this picture is damaged or cut short")) from error

    terrain = light.astype(np.uint8)
    start, goal = _gap(terrain, 0), _gap(terrain, len(terrain) - 1)
    return Problem(terrain, start, (goal,)) if start and goal else Problem(terrain)


def _gap(terrain: Terrain, y: int) -> Cell | None:
    """The middle of the row's one opening, if it has just one."""
    floor = np.flatnonzero(terrain[y])
    single = 0 < len(floor) < terrain.shape[1] and floor[-1] - floor[0] == len(floor) - 1
    return (int(floor[len(floor) // 2]), y) if single else None
