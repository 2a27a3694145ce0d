import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat
from pypdf import PdfReader

from pathviz.core.setup import Setup
from pathviz.export import images, slides
from pathviz.render.painters.pixels import to_image
from pathviz.shows.choose import make_show
from pathviz.shows.picture import picture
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


@pytest.mark.parametrize(
    "words",
    [
        ["worked.txt"],
        ["unknown.txt"],
        ["poland.csv"],
        ["errands.txt"],
        ["marsh.txt", "--compare", "astar"],
    ],
)
def test_every_mode_exports_every_kind_within_the_limits(cli, tmp_path, monkeypatch, words):
    monkeypatch.setattr(images, "MAX_FRAMES", 6)
    monkeypatch.setattr(slides, "SAMPLED_PAGES", 4)
    monkeypatch.setattr(slides, "WHOLE_UP_TO", 4 - 1)
    for name, more in (("a.png", ["--step", 1]), ("b.png", []), ("c.gif", []), ("d.pdf", [])):
        assert cli("export", MAPS / words[0], *words[1:], "-o", tmp_path / name, *more) == (
            0,
            "",
            "",
        )
    assert (tmp_path / "a.png").read_bytes() != (tmp_path / "b.png").read_bytes()
    with Image.open(tmp_path / "c.gif") as gif:
        assert (gif.info["loop"], gif.n_frames) == (0, 6)
    assert len(texts(tmp_path / "d.pdf")) == 4


def test_the_gif_ends_on_the_picture_of_the_last_step(cli, tmp_path):
    cli("export", MAPS / "worked.txt", "-o", tmp_path / "a.gif")
    show = make_show(grid(WORKED), Setup())
    list(images.go_to(show, None))
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames == 15
        gif.seek(14)
        difference = ImageChops.difference(
            gif.convert("RGB"), to_image(picture(show, gif.size, ""))
        )
    assert max(ImageStat.Stat(difference).mean) < 1


def test_the_background_of_a_gif_does_not_flicker(cli, tmp_path):
    cli("export", MAPS / "detour.txt", "-o", tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        shades = {frame.convert("RGB").getpixel((300, 50)) for frame in ImageSequence.Iterator(gif)}
    assert shades == {(244, 246, 249)}


def test_slides_have_a_step_a_page_with_its_narration_and_the_title_as_typed(cli, titled, tmp_path):
    cli("export", titled, "-o", tmp_path / "a.pdf", "--lang", "pl")
    pages = texts(tmp_path / "a.pdf")
    assert len(pages) == 15
    assert TITLE in pages[3]
    assert "Pierścień 3" in pages[3]


def test_a_step_past_the_end_is_refused_and_leaves_no_file(cli, tmp_path):
    status, _, err = cli("export", MAPS / "worked.txt", "-o", tmp_path / "a.png", "--step", 15)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "the last is 14" in err


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_a_worksheet_is_vector_and_only_its_key_has_the_numbers(
    cli, titled, tmp_path, paper, width
):
    cli(
        "worksheet", titled, "-o", tmp_path / "w.pdf", "--key", tmp_path / "k.pdf", "--paper", paper
    )
    (sheet,), (key,) = texts(tmp_path / "w.pdf"), texts(tmp_path / "k.pdf")
    assert TITLE in sheet
    assert "Name:" in sheet
    assert "7" not in sheet
    assert "takes 7 moves" in key
    page = PdfReader(tmp_path / "w.pdf").pages[0]
    assert (round(page.mediabox.width), len(page.images)) == (width, 0)


def test_random_worksheets_are_numbered_and_repeat_by_seed(cli, tmp_path):
    files = []
    for seed in (5, 5, 6):
        cli("worksheet", "--random", 30, "--seed", seed, "-o", tmp_path / "w.pdf")
        files.append((tmp_path / "w.pdf").read_bytes())
    assert files[0] == files[1] != files[2]
    assert [f"Sheet {n} " in page for n, page in enumerate(texts(tmp_path / "w.pdf"), 1)] == [
        True
    ] * 30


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
    for mode, item in (
        ("F2", "Worksheet for this map, with key…"),
        ("F4", "The best tour (TSPLIB)…"),
    ):
        user.press(mode, "X")
        user.choose(item)
        user.type("ś")
        user.press("Enter")
        user.settle()
    assert sorted(path.name for path in tmp_path.glob("ś*")) == ["ś-key.pdf", "ś.pdf", "ś.tour"]
