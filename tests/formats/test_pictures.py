"""Pictures of mazes, against the grids that they were drawn from."""

import io
import struct
import zlib
from contextlib import suppress
from random import Random

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageOps

from pathviz.formats.errors import InputError
from pathviz.formats.picture import is_picture, parse_picture, thumbnail
from pathviz.formats.picture.shapes import Shapes
from tests.drawn_mazes import IRREGULAR, KINDS, carve, irregular, maze, saved
from tests.support import DATA, best, needs_data, table

BROUGHT = [row for row in table("brought/expected.tsv") if row["file"].endswith(("png", "jpg"))]
FORMATS = ("PNG", "GIF", "JPEG", "BMP", "WEBP", "TIFF")


def read(data):
    notes = []
    return parse_picture(data, notes), " / ".join(notes)


def image_of(drawing):
    return Image.open(io.BytesIO(drawing.data))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS)
def test_a_printed_maze_gives_its_grid_and_its_ends(kind, seed):
    drawing = maze(kind, seed)
    problem, notes = read(drawing.data)
    assert np.array_equal(problem.terrain, drawing.floor)
    assert problem.landmarks == drawing.ends
    assert problem.thin_walls == (kind not in ("blocks", "scattered", "grid-lines"))
    assert "The picture holds" in notes


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", IRREGULAR)
def test_other_pictures_are_read_by_pixels_without_their_margin(kind, seed):
    problem, notes = read(irregular(kind, seed).data)
    assert problem.terrain.shape == (500, 500)
    assert "each pixel" in notes
    if kind != "photograph":
        assert not problem.terrain[:20].any()
        assert problem.terrain[150:350, 150:350].mean() > 0.6


@needs_data
@pytest.mark.parametrize("row", BROUGHT, ids=lambda row: row["file"])
def test_pictures_that_teachers_brought(row):
    problem, _ = read((DATA / "brought" / row["file"]).read_bytes())
    found = f"width={problem.width} height={problem.height} length={best(problem)}"
    assert found == row["expected"]


@needs_data
@pytest.mark.parametrize("row", table("images/computed.tsv"), ids=lambda row: row["file"])
def test_a_maze_of_pixels_needs_no_guess(row):
    data = (DATA / "images" / row["file"]).read_bytes()
    assert read(data) == (parse_picture(data, [], pixels=True), "")


def test_a_maze_of_pixels_loses_its_margin():
    floor = carve(Random(1), 12, 9)[0]
    floor[1, 0] = floor[-2, -1] = True
    problem, notes = read(saved(Image.fromarray(np.pad(floor, 5, constant_values=True))))
    assert np.array_equal(problem.terrain, floor)
    assert problem.landmarks == ((0, 1), (24, 17))
    assert "25×19" in notes


def test_pixels_can_be_asked_for():
    drawing, notes = maze("exif", 0), []
    problem = parse_picture(drawing.data, notes, pixels=True)
    assert ((problem.width, problem.height), notes) == (image_of(drawing).size, [])


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format(kind):
    drawing = maze("plain", 0)
    data = saved(image_of(drawing), kind)
    assert is_picture(data)
    assert np.array_equal(read(data)[0].terrain, drawing.floor)


def test_a_thumbnail_is_upright_and_on_white():
    drawing = maze("exif", 1)
    small, whole = thumbnail(drawing.data, 90), ImageOps.exif_transpose(image_of(drawing))
    assert (small.mode, max(small.size)) == ("RGB", 90)
    assert small.width / small.height == pytest.approx(whole.width / whole.height, rel=0.05)
    assert thumbnail(saved(Image.new("RGBA", (9, 9))), 90).getcolors() == [(81, (255, 255, 255))]


@pytest.mark.parametrize("side", [7072, 100_000])
def test_over_50_megapixels_is_refused_from_the_header(side):
    data = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(InputError, match="50 megapixels"):
        read(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@pytest.mark.parametrize("size", [(1, 1), (1, 300), (2, 17), (60, 60), (9000, 3)])
@pytest.mark.parametrize("dark", [0, 0.02, 0.5, 1])
def test_blank_or_speckled_pictures_of_any_shape(size, dark):
    problem, _ = read(saved(Image.fromarray(np.random.default_rng(0).random(size) >= dark)))
    assert max(problem.terrain.shape) <= 4096


@pytest.mark.parametrize("kind", FORMATS)
def test_a_damaged_file_is_read_or_refused(kind, rounds=25):
    random, whole = Random(kind), saved(image_of(maze("small", 0)).reduce(2), kind)
    for _ in range(rounds):
        data = bytearray(whole[: random.choice((None, None, random.randrange(len(whole))))])
        for _ in range(random.randint(1, 4) if data else 0):
            data[random.randrange(min(len(data), random.choice((200, 9999))))] ^= (
                random.getrandbits(8)
            )
        with suppress(InputError):
            thumbnail(bytes(data), 50)
        with suppress(InputError):
            read(bytes(data))


@pytest.mark.parametrize("diagonal", [False, True])
def test_shapes_are_the_connected_components(diagonal):
    mask = np.random.default_rng(0).random((30, 40)) < 0.45
    graph = nx.grid_2d_graph(*mask.shape)
    if diagonal:
        graph = nx.strong_product(*map(nx.path_graph, mask.shape))
    pieces = nx.connected_components(graph.subgraph(map(tuple, np.argwhere(mask).tolist())))
    assert sorted(Shapes(mask, diagonal).area) == sorted(map(len, pieces))
