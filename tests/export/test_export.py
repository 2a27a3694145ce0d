import re
from xml.etree import ElementTree

import pygame
import pytest
from PIL import Image, ImageChops, ImageSequence
from pypdf import PdfReader

from pathviz.core.setup import Setup
from pathviz.core.tour.cities import Cities
from pathviz.export import images, slides
from pathviz.render.canvas import Canvas
from pathviz.render.painters.pixels import to_image
from pathviz.render.painters.svg import to_svg
from pathviz.render.shapes import texts_of
from pathviz.render.theme import DARK, LIGHT
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from pathviz.shows.picture import picture
from tests.networks import example
from tests.render.viewers import seen_pdf, seen_svg
from tests.support import ROOT, WORKED, grid

MAPS = ROOT / "assets/maps"
TITLE = "<b>Zażółć</b> & gęślą {k}"


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.fixture
def titled(tmp_path):
    (tmp_path / "map.txt").write_text(
        f"format: pathviz 1\ntitle: {TITLE}\n" + WORKED.replace("/", "\n"), "utf-8"
    )
    return tmp_path / "map.txt"


def differ(one, other):
    """By how much, in the worst patch that the eye would take in."""
    small = (image.convert("RGB").resize((80, 45), Image.Resampling.BOX) for image in (one, other))
    return max(high for _, high in ImageChops.difference(*small).getextrema())


@pytest.mark.parametrize(
    "words",
    [
        [MAPS / "worked.txt"],
        [MAPS / "contest.txt", "--mode", "explore", "--no-floods", "--lang", "pl"],
        [MAPS / "poland.csv", "--lang", "fr"],
        [MAPS / "marsh.txt", "--compare", "astar"],
        [ROOT / "assets/graphs/one-way.txt", "--table", "by-node"],
    ],
)
def test_png_svg_and_pdf_show_the_same_picture(cli, tmp_path, words):
    png, svg, pdf = (tmp_path / f"a.{ending}" for ending in ("png", "svg", "pdf"))
    for path in (png, svg, pdf):
        assert cli("export", *words, "-o", path, "--step", 4) == (0, "", "")
    root = ElementTree.parse(svg).getroot()
    assert root.get("viewBox") == "0 0 1280 720"
    (slide,) = texts(pdf)
    written = [" ".join(each.text.split()) for each in root.iterfind(".//{*}text")]
    assert len(written) > 20
    assert all(each in slide for each in written)
    with Image.open(png) as image:
        assert image.size == (1920, 1080)
        assert differ(image, seen_svg(svg.read_bytes(), (960, 540))) < 45
        shown = seen_pdf(pdf.read_bytes(), (960, 540))
        for corner in ((0, 527, 200, 540), (800, 440, 940, 470)):  # where a slide gives its step
            shown.paste(image.resize(shown.size).crop(corner), corner)
        assert differ(image, shown) < 45


@pytest.mark.parametrize(("more", "step"), [([], 14), (["--step", 0], 0), (["--step", 3], 3)])
def test_a_picture_has_the_step_title_and_theme_asked_for(cli, tmp_path, more, step):
    show = make_show(grid(WORKED), Setup())
    show.recording.record()
    show.recording.seek(step)
    expected = picture(show, (1920, 1080), "Mine", DARK)
    for name in ("a.png", "a.svg"):
        options = "-o", tmp_path / name, "--theme", "dark", "--title", "Mine"
        cli("export", MAPS / "worked.txt", *options, *more)
    assert (tmp_path / "a.svg").read_text("utf-8") == to_svg(expected, "Mine")
    with Image.open(tmp_path / "a.png") as image:
        assert (image.getpixel((0, 0)), differ(image, to_image(expected))) == (DARK.page, 0)
    assert {"Mine", show.story(View()).title, "A"} <= {t.words for t in texts_of(expected.shapes)}


def test_a_long_run_is_sampled_from_its_first_step_to_its_last(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(images, "MAX_FRAMES", 4)
    monkeypatch.setattr(slides, "SAMPLED_PAGES", 4)
    monkeypatch.setattr(slides, "WHOLE_UP_TO", 13)
    for name in ("a.gif", "a.pdf"):
        cli("export", MAPS / "worked.txt", "-o", tmp_path / name)
    steps = [int(re.search(r"step (\d+) of 14$", page)[1]) for page in texts(tmp_path / "a.pdf")]
    assert 7 in steps  # where the way back begins
    assert (len(steps), steps[0], steps[-1], sorted(set(steps))) == (4, 0, 14, steps)
    show = make_show(grid(WORKED), Setup())
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.info["loop"] == 0
        for step, frame in zip(steps, ImageSequence.Iterator(gif), strict=True):
            list(images.go_to(show, step))
            assert differ(frame, to_image(picture(show, gif.size, ""))) < 10
            assert (frame.info["duration"] > 1000) == (step == 14)  # it rests on the answer
            assert frame.convert("RGB").getpixel((5, 50)) == LIGHT.page  # or it would flicker


def test_a_lessons_slides_ask_before_they_answer(cli, tmp_path):
    scene = '[[scene]]\nmap = "A...B"\n'
    (tmp_path / "l.toml").write_text(
        'format = "pathviz-lesson 1"\ntitle = "Mine"\n'
        f'{scene}steps = [1, 3]\ncaption = "Look."\nquestion = "Why?"\nanswer = "Because."\n'
        f'{scene}steps = [2]\ncaption = "Again."\npanel = "python"\n'
    )
    assert cli("export", tmp_path / "l.toml", "-o", tmp_path / "a.pdf")[0] == 0
    pages = [
        (re.search(r"Ring \d", page)[0], page[page.index(" / ") - 1 :])
        for page in texts(tmp_path / "a.pdf")
    ]
    assert pages == [
        ("Ring 1", "1 / 2 Mine Look. Why?"),
        ("Ring 3", "1 / 2 Mine Look. Why?"),
        ("Ring 3", "1 / 2 Mine Why? Because."),
        ("Ring 2", "2 / 2 Mine Again."),
    ]
    assert ["yield" in page for page in texts(tmp_path / "a.pdf")] == [False] * 3 + [True]


def test_the_window_shows_the_shapes_and_exports_the_step_on_show(user, tmp_path):
    user.use(grid(WORKED))
    user.press("→", "→", "→")
    canvas, stage = Canvas((1280, 720), LIGHT), user.session.display.stage
    canvas.fill(canvas.area, LIGHT.page)
    user.work.show.draw(canvas, stage, View())
    expected = to_image(canvas).crop((*stage.topleft, *stage.bottomright))
    assert pygame.image.tobytes(user.screen.surface.subsurface(stage), "RGB") == expected.tobytes()
    user.session.settings.theme = "dark"
    for item in ("This step as a drawing (SVG)…", "This step as a picture (PNG)…"):
        user.press("X")
        user.choose(item)
        user.type("now")
        user.press("Enter")
        user.settle()
    expected = picture(user.work.show, (1920, 1080), "", DARK)
    assert (tmp_path / "now.svg").read_text("utf-8") == to_svg(expected, "Ring 3")
    with Image.open(tmp_path / "now.png") as image:
        assert differ(image, to_image(expected)) == 0


def test_slides_have_a_step_a_page_with_its_narration_and_the_title_as_typed(cli, titled, tmp_path):
    cli("export", titled, "-o", tmp_path / "a.pdf", "--lang", "pl", "--theme", "dark")
    pages = texts(tmp_path / "a.pdf")
    assert len(pages) == 15
    assert TITLE in pages[3]
    assert "Pierścień 3" in pages[3]
    corner = seen_pdf((tmp_path / "a.pdf").read_bytes(), (96, 54), page=4).getpixel((0, 20))
    assert min(corner) > 200  # light, to be printed


def test_a_step_past_the_end_is_refused_and_leaves_no_file(cli, tmp_path):
    status, _, err = cli("export", MAPS / "worked.txt", "-o", tmp_path / "a.png", "--step", 15)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "the last is 14" in err


@pytest.mark.parametrize(("paper", "size"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_a_worksheet_is_vector_and_only_its_key_has_the_numbers(cli, titled, tmp_path, paper, size):
    cli(
        "worksheet", titled, "-o", tmp_path / "w.pdf", "--key", tmp_path / "k.pdf", "--paper", paper
    )
    (sheet,), (key,) = texts(tmp_path / "w.pdf"), texts(tmp_path / "k.pdf")
    assert TITLE in sheet
    assert "Name:" in sheet
    assert "7" not in sheet
    assert "takes 7 moves" in key
    page = PdfReader(tmp_path / "w.pdf").pages[0]
    assert (list(map(round, page.mediabox[2:])), len(page.images)) == (size, 0)


def test_random_worksheets_are_numbered_and_repeat_by_seed(cli, tmp_path):
    files = []
    for seed in (5, 5, 6):
        cli("worksheet", "--random", 4, "--seed", seed, "-o", tmp_path / "w.pdf")
        files.append((tmp_path / "w.pdf").read_bytes())
    assert files[0] == files[1] != files[2]
    assert [f"Sheet {n} " in page for n, page in enumerate(texts(tmp_path / "w.pdf"), 1)] == [
        True
    ] * 4


@pytest.mark.parametrize(("width", "status"), [(25, 0), (26, 2)])
def test_the_worksheet_limit_from_both_sides(cli, tmp_path, width, status):
    (tmp_path / "m.txt").write_text("AB".ljust(width, "."))
    result = cli("worksheet", tmp_path / "m.txt", "-o", tmp_path / "w.pdf")
    assert (result[0], "25×25" in result[2]) == (status, bool(status))


def test_the_key_cannot_replace_the_sheet(cli, titled, tmp_path):
    assert cli("worksheet", titled, "-o", tmp_path / "w.pdf", "--key", tmp_path / "w.pdf")[0] == 2


def test_the_window_asks_before_overwriting_and_cancelling_keeps_the_old_file(user, tmp_path):
    (tmp_path / "run.gif").write_text("old")
    user.press("X")
    user.choose("Animation (GIF)…")
    user.type("run")
    user.press("Enter")
    assert "already exists" in user.dialog.message
    user.choose("Replace")
    user.send()
    assert user.dialog.share < 1
    user.press("Esc")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir() if path.is_file()] == [
        ("run.gif", "old")
    ]


def test_the_window_writes_a_worksheet_with_its_key_and_a_tour(user, tmp_path):
    user.use(Cities(((0, 0), (3, 0), (3, 4), (0, 4))))
    for mode, item in (
        ("F2", "Worksheet for this map, with key…"),
        ("F4", "The best tour (TSPLIB)…"),
    ):
        user.press(mode, "X")
        user.choose(item)
        if mode == "F2":
            user.press("Enter")  # the form, as it comes
        user.type("ś")
        user.press("Enter")
        user.settle()
    assert sorted(path.name for path in tmp_path.glob("ś*")) == ["ś-key.pdf", "ś.pdf", "ś.tour"]
    assert ["Answer key" in texts(tmp_path / n)[0] for n in ("ś.pdf", "ś-key.pdf")] == [False, True]
    tour = (tmp_path / "ś.tour").read_text("utf-8")
    assert "14" in tour
    assert "".join(tour.split("TOUR_SECTION")[1].split()[:5]) in ("1234-1", "1432-1")


def test_the_windows_random_sheets_are_directed_as_the_graph_on_show_is(user, tmp_path):
    user.use(example("one-way"))
    user.press("X")
    user.choose("Random worksheets, with key…")
    user.fill(1, 1)
    user.type("w")
    user.press("Enter")
    user.settle()
    (sheet,) = texts(tmp_path / "w.pdf")
    assert "Follow the arrows" in sheet
