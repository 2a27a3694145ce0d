import numpy as np
import pytest
from pygame import Rect, Surface

import pathviz
from pathviz.core.generators import generate
from pathviz.core.setup import Mode, Setup
from pathviz.render.canvas import Canvas
from pathviz.render.grid_frame import GridFrame
from pathviz.render.painters.pixels import paint
from pathviz.render.theme import LIGHT
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.support import WORKED, grid, open_map

STAGE = Rect(20, 100, 880, 500)


def drawn(show, step):
    show.recording.record()
    show.recording.seek(min(step, show.recording.last))
    canvas = Canvas((1280, 720), LIGHT)
    show.draw(canvas, STAGE, View())
    surface = Surface(canvas.size, depth=32)
    paint(surface, canvas.shapes)
    return surface


@pytest.mark.parametrize(
    ("first", "rows"), [(0, "21234 10-45 21-56 32-67 43-7-"), (1, "32345 21-56 32-67 43-78 54-8-")]
)
def test_the_worked_example_shows_its_exact_table(first, rows):
    show = make_show(grid(WORKED), Setup(first_label=first))
    drawn(show, 99)
    assert (
        " ".join("".join(show.layer.write((x, y)) or "-" for x in range(5)) for y in range(5))
        == rows
    )


@pytest.mark.parametrize("mode", ["path", "explore"])
def test_a_picture_depends_only_on_the_step(mode):
    def pixels(*steps):
        show = make_show(grid(WORKED), Setup(Mode(mode)))
        return [drawn(show, step).get_buffer().raw for step in steps][-1]

    assert pixels(3) == pixels(99, 0, 3) != pixels(4)


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (60, 40), (333, 333), (2000, 1500)])
def test_the_whole_path_is_visible_on_any_map(size):
    problem = pathviz.Problem(np.ones(size[::-1], np.uint8), (0, 0), ((size[0] - 1, size[1] - 1),))
    show = make_show(problem, Setup())
    surface, (frame,) = drawn(show, 10**9), show.frames(STAGE, 1, View())
    path = pathviz.solve(problem).path
    assert all(STAGE.inflate(1, 1).collidepoint(frame.middle(cell)) for cell in path)
    if len(path) > 1:
        x, y = frame.middle(path[len(path) // 4])
        around = [
            surface.get_at((round(x) + dx, round(y) + dy))[:3] for dx in (-1, 0) for dy in (-1, 0)
        ]
        assert LIGHT.path in around


def test_a_wall_thinner_than_a_pixel_still_shows():
    terrain = open_map(1500).terrain.copy()
    terrain[:, 700] = 0
    show = make_show(pathviz.Problem(terrain), Setup())
    surface, x = drawn(show, 0), round(show.frames(STAGE, 1, View())[0].middle((700, 0))[0])
    assert min(surface.get_at((x + dx, 300)).r for dx in (-1, 0, 1)) < 230


@pytest.mark.parametrize("zoom", [0.5, 1, 3.3])
def test_the_cell_under_a_pixel_is_the_one_drawn_there(zoom):
    frame = GridFrame(STAGE, generate("prim", 41, 31, 1), View(zoom, (11.3, 20.6)))
    assert all(
        frame.cell_at(frame.rect((x, y)).center) == (x, y) for x in range(41) for y in range(31)
    )
