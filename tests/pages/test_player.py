"""Runs and lessons in a real browser, on a phone and on a laptop."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from pathviz.core.setup import Mode, PathOptions, Setup
from pathviz.formats.lesson import parse_lesson, translated
from pathviz.formats.load import parse
from pathviz.i18n import LANGUAGES, set_language
from pathviz.render.theme import DARK, LIGHT
from pathviz.resources import STARTER
from pathviz.student.search import StudentFile
from tests.effort import effort
from tests.lessons import LESSONS
from tests.networks import SEVEN_TOWNS
from tests.pages.browser import LAPTOP, PHONE, misfits, serious_faults
from tests.pages.played import RUNS, frames_of, lesson_page, run_page, stops_of
from tests.support import ROOT, WORKED, grid, random_map

MARKUP = "</script><!--<b id=made>&amp;"


@pytest.fixture
def towns(tmp_path):
    return run_page(tmp_path, SEVEN_TOWNS, Setup(Mode.GRAPH))


@pytest.fixture
def lesson(tmp_path):
    """Its first scene asks at step 2, answers at 4, and hides its panel until then."""
    first, second = LESSONS[1].scenes[2], LESSONS[1].scenes[0]
    first = replace(first, steps=(0, 2, 4, 6), question_at=2, answer_at=4)
    assert first.hide_panel_until_answer
    return replace(LESSONS[1], scenes=(first, second))


def place(page):
    return page.inner_text("#place")


def scrub(page, stop):
    page.fill("#scrubber", str(stop))


def test_a_finger_steps_and_scrubs(visit, towns):
    page, frames = visit(towns), frames_of(towns)
    for button, step in [("next", 1), ("next", 2), ("back", 1), ("last", 12), ("first", 0)]:
        page.tap(f"#{button}")
        assert place(page) == f"step {step} of 12"
        for slot in ("told", "world", "code", "table", "state"):
            assert page.text_content(f"#{slot}") == frames[step][slot].text
    page.tap("#scrubber")  # in its middle
    assert place(page) == "step 6 of 12" == page.get_attribute("#scrubber", "aria-valuetext")
    assert frames[6]["told"].texts("p")[0] in page.text_content("#spoken")
    page.reload()
    assert place(page) == "step 6 of 12"


def test_keys_alone_step_and_play(visit, towns):
    page = visit(towns, LAPTOP)
    keys = [("ArrowRight", 1), ("PageDown", 2), ("End", 12), ("ArrowLeft", 11), ("PageUp", 10)]
    for key, step in [*keys, ("Home", 0), ("ArrowLeft", 0)]:
        page.keyboard.press(key)
        assert place(page) == f"step {step} of 12"
    page.clock.install(time=0)
    page.clock.pause_at(100)
    spoken = page.text_content("#spoken")
    page.keyboard.press("Space")
    page.clock.run_for(1100)
    assert (place(page), page.text_content("#spoken")) == ("step 3 of 12", spoken)
    page.keyboard.press("Space")
    page.clock.run_for(1100)
    assert place(page) == "step 3 of 12"
    assert "Take D" in page.text_content("#spoken")
    page.select_option("#speed", "4")
    page.get_by_role("button", name="Play").press("Space")
    page.clock.run_for(520)
    assert place(page) == "step 8 of 12"
    page.press("#scrubber", "ArrowLeft")
    assert place(page) == "step 7 of 12"


@pytest.mark.parametrize("device", effort([PHONE], [PHONE, LAPTOP]))
def test_only_its_button_shows_an_answer(visit, tmp_path, lesson, device):
    page, answer = visit(lesson_page(tmp_path, lesson), device), translated(lesson.scenes[0].answer)

    def is_given_away():
        return answer in page.text_content("main") or bool(
            page.text_content("#told, #code >> nth=0")
        )

    for stop in range(7):
        scrub(page, stop)
        assert not is_given_away()
    page.keyboard.press("Home")
    page.select_option("#speed", "8")
    page.click("#play")
    page.wait_for_selector("#play:not(.is-on)")
    assert (place(page), is_given_away()) == ("step 4", False)
    page.get_by_role("button", name="Show the answer").press("Enter")
    assert answer in page.text_content("#spoken")
    assert page.inner_text("#lesson .answer") == answer
    assert page.inner_text("#code")
    box = page.locator("#lesson .answer").bounding_box()
    assert box["y"] + box["height"] <= page.locator("#controls").bounding_box()["y"]
    page.get_by_role("button", name="Hide the answer").click()
    assert not is_given_away()
    page.select_option("#scene", index=1)
    assert translated(lesson.scenes[1].caption) in page.inner_text("#lesson")


@pytest.mark.slow
def test_a_click_plays_the_steps_on_its_way(visit, tmp_path, lesson):
    page = visit(lesson_page(tmp_path, lesson))
    page.emulate_media(reduced_motion="no-preference")
    page.clock.install(time=0)
    page.clock.pause_at(100)
    page.tap("#next")
    assert place(page) == "step 1"
    page.clock.run_for(5000)
    assert place(page) == "step 2"
    page.tap("#next")
    page.tap("#next")  # before it has arrived
    page.clock.run_for(5000)
    assert place(page) == "step 4"
    page.tap("#back")
    assert place(page) == "step 2"


@pytest.mark.slow
def test_on_a_phone_all_keeps_its_place_and_the_sentence_is_in_sight(visit, towns):
    page, layouts = visit(towns), set()
    for _ in range(13):
        boxes = [page.locator(f"#{name}").bounding_box() for name in ("told", "code", "controls")]
        layouts.add(tuple(box["y"] for box in boxes))
        assert boxes[0]["y"] + boxes[0]["height"] <= boxes[2]["y"] < 640 - 88
        page.keyboard.press("ArrowRight")
    assert len(layouts) == 1


@pytest.mark.slow
@pytest.mark.parametrize("side", [5, 40, 250])  # as tiles, as strips and as an image
def test_the_picture_follows_the_theme_and_prints_light(visit, tmp_path, side):
    problem = random_map(0, side, side)
    problem.terrain.setflags(write=True)
    problem.terrain[side // 3 : -(side // 3), side // 3 : -(side // 3)] = 0
    page = visit(run_page(tmp_path, problem, Setup()))
    for media, scheme, theme in [
        ("screen", "light", LIGHT),
        ("screen", "dark", DARK),
        ("print", "dark", LIGHT),
    ]:
        page.emulate_media(media=media, color_scheme=scheme)
        image = Image.open(BytesIO(page.locator("#world figure").screenshot())).convert("RGB")
        assert image.getpixel((image.width // 2, image.height // 2)) == theme.wall


def test_titles_names_and_captions_stay_text(visit, tmp_path):
    network = parse(f"from,to,weight\n{MARKUP},B,1\nB,C,2\n").content
    scene = LESSONS[7].scenes[1]
    words = {"en": MARKUP}
    content = replace(network, start=MARKUP, goal="C")
    scene = replace(scene, content=content, steps=(1,), caption=words, question=words, answer=words)
    scene = replace(scene, question_at=None, answer_at=None)
    page = visit(lesson_page(tmp_path, replace(LESSONS[7], title=words, scenes=(scene,))))
    page.tap("#answer")
    assert page.title() == page.inner_text("h1") == page.inner_text(".answer") == MARKUP
    assert MARKUP in page.text_content("#table")
    assert MARKUP in page.text_content("#in-words")
    assert not page.locator("#made").count()
    assert not misfits(page)


def check_at(page, stops):
    page.click("summary")
    for turn, stop in enumerate(stops):
        scrub(page, stop)
        page.emulate_media(color_scheme="dark" if turn % 2 else "light")
        if page.locator("#answer[aria-disabled=false]").count():
            page.click("#answer")
        assert not misfits(page)
        assert not serious_faults(page)


@pytest.mark.slow
@pytest.mark.parametrize("name", RUNS)
def test_a_run_fits_and_has_no_serious_fault(cli, visit, tmp_path, device, name):
    path = tmp_path / "run.html"
    assert cli("export", *RUNS[name], "-o", path)[0] == 0
    count = len(stops_of(path))
    check_at(visit(path, device), [0, count // 2, count - 1])


@pytest.mark.slow
@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_fits_and_has_no_serious_fault(visit, tmp_path, number):
    set_language(list(LANGUAGES)[number % len(LANGUAGES)])
    stops = stops_of(path := lesson_page(tmp_path, LESSONS[number]))
    in_each_scene = {stop["scene"]: n for n, stop in enumerate(stops)}
    in_each_scene |= {stop["scene"]: n for n, stop in enumerate(stops) if stop["hasAnswer"]}
    for device in (PHONE, LAPTOP):
        check_at(visit(path, device), in_each_scene.values())


@pytest.mark.slow
def test_a_students_file_is_lit_line_by_line(visit, tmp_path, device):
    setup = Setup(path=PathOptions(StudentFile(STARTER).as_search()), by_line=True)
    page = visit(run_page(tmp_path, grid(WORKED), setup), device)
    check_at(page, [9])
    line = int(page.inner_text("#told h2").removeprefix("Line "))
    source = STARTER.read_text().splitlines()[line - 1]
    assert page.text_content("#code [aria-current]") == f"{line:>3} {source}"
    assert "came_from = " in page.inner_text(".variables")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(360, 560), (640, 360), (844, 390)], ids=str)
def test_a_question_and_its_answer_are_in_sight_when_they_come(visit, tmp_path, size):
    file = ROOT / "assets/lessons/7-dijkstra.toml"
    path = lesson_page(tmp_path, parse_lesson(file.read_text("utf-8"), file.parent))
    page = visit(path, PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))})

    def is_over_the_controls(selector):
        box, controls = (page.locator(each).bounding_box() for each in (selector, "#controls"))
        return 0 <= box["y"] + 1 < box["y"] + box["height"] <= controls["y"] + 1

    asked = 0
    while page.get_attribute("#next", "aria-disabled") == "false":
        page.tap("#next")
        if page.get_attribute("#answer", "aria-disabled") == "false":
            asked += 1
            assert is_over_the_controls(".question")
            page.tap("#answer")
            assert is_over_the_controls("#lesson .answer")
            assert misfits(page) == []
    assert asked > 2
