"""Reading a 12-megapixel maze, against only decoding it."""

import io
from functools import partial

import numpy as np
from PIL import Image

from benchmarks.measure import in_turn, report
from pathviz.formats.picture import parse_picture

WIDTH, HEIGHT = 60, 45


def page(loops: float) -> Image.Image:
    """Each room opens up or left, which makes a maze; some open both ways, which makes loops."""
    random = np.random.default_rng(1)
    up, both = random.random((HEIGHT, WIDTH)) < 0.5, random.random((HEIGHT, WIDTH)) < loops
    floor = np.zeros((2 * HEIGHT + 1, 2 * WIDTH + 1), bool)
    floor[1::2, 1::2] = floor[1, 1:-1] = floor[1:-1, 1] = floor[0, 1] = floor[-1, -2] = True
    floor[2:-1:2, 3::2], floor[3::2, 2:-1:2] = (up | both)[1:, 1:], (~up | both)[1:, 1:]
    rows, columns = (np.resize([6, 56], cells) for cells in floor.shape)
    sheet = Image.new("RGB", (4000, 3000), "white")
    sheet.paste(Image.fromarray(floor.repeat(rows, 0).repeat(columns, 1)), (130, 100))
    return sheet


def decode(data: bytes) -> None:
    Image.open(io.BytesIO(data)).load()


def main() -> None:
    for name, kind, image in (
        ("a PNG", "PNG", page(0)),
        ("a JPEG", "JPEG", page(0)),
        ("a skewed JPEG with loops", "JPEG", page(0.1).rotate(1, fillcolor="white")),
    ):
        file = io.BytesIO()
        image.save(file, kind)
        read = partial(parse_picture, file.getvalue(), [])
        assert read().terrain.shape == (2 * HEIGHT + 1, 2 * WIDTH + 1)
        ours, theirs = in_turn(read, partial(decode, file.getvalue()))
        note = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f}"
        report(f"{name}, against decoding it", ours / theirs, "×", most=30, note=note)
