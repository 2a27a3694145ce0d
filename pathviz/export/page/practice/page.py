"""The practice page itself: its controls, its words, and its file."""

from collections.abc import Generator, Iterable
from pathlib import Path

from pathviz.export.job import Job
from pathviz.export.page.document import Pool, document
from pathviz.export.page.markup import Html, tag
from pathviz.export.page.practice.exercise import PracticeExercise
from pathviz.export.page.practice.sheet_data import SheetData
from pathviz.export.page.scorm import write_package
from pathviz.formats.files import replacing
from pathviz.i18n import number, tr


def write_practice(
    exercises: Iterable[PracticeExercise], count: int, instructions: str, path: Path
) -> Job:
    """A path that ends in .zip gets a SCORM package."""
    with replacing(path) as file:
        title, html = yield from _page(exercises, count, instructions)
        if path.suffix.lower() == ".zip":
            write_package(file, title, html)
        else:
            file.write(html.encode())


def _page(
    exercises: Iterable[PracticeExercise], count: int, instructions: str
) -> Generator[float, None, tuple[str, str]]:
    pool, sheets, title = Pool(), [], ""
    for done, exercise in zip(range(1, count + 1), exercises, strict=False):
        sheets.append(SheetData(exercise, pool).whole())
        title = exercise.title
        yield done / count
    data = {"sheets": sheets, "texts": pool.texts, "words": _words()}
    return title, document("practice", title, _body(count, instructions), data)


def _words() -> dict[str, str]:
    """The script fills in their fields."""
    return {
        "right": tr("Right."),
        "again": tr("Try once more."),
        "shown": tr("Here is the answer."),
        "notNumber": tr("Type a number."),
        "isWall": tr("{it} is a wall."),
        "choose": tr("Choose {it}"),
        "mark": tr("Mark {it}"),
        "unmark": tr("Unmark {it}"),
        "marked": tr("Marked: {answer}"),
        "rightOnes": tr("To be marked: {answer}."),
        "none": tr("nothing"),
        "sheet": tr("Sheet {number}"),
        "scored": tr("Sheet {number}: {percent}%"),
        "score": tr("Right at the first try: {right} of {asked}, or {percent}%."),
        "answered": tr("Your answer: {answer}."),
        "startAgain": tr("Erase your answers on this sheet, and start again?"),
        "wall": tr("wall"),
    }


def _body(count: int, instructions: str) -> Html:
    chooser = tag("select", id="sheet", aria_label=tr("Your sheet"), hidden=count == 1)
    teachers = tag("p", instructions, id="instructions") if instructions else ""
    how = tag(
        "p",
        tr(
            "Tap the picture or use the buttons, and the page writes your answers in. "
            "You have two tries at each question."
        ),
    )
    legend = tag("p", id="legend")
    rules = tag("summary", tr("What to do")), tag("div", id="rules"), teachers, how, legend
    table = tag("table", tag("thead"), tag("tbody"))
    in_words = tag("summary", tr("The picture in words")), tag("ul", id="in-words")
    picture = tag(
        "svg", id="picture", role="img", aria_label=tr("The exercise. It is in words below.")
    )
    return tag(
        "main",
        tag("header", tag("h1"), chooser),
        tag("details", *rules, _button(tr("Begin"), id="begin", class_="main"), id="what"),
        tag(
            "div",
            tag("div", picture, id="stage"),
            _asking(),
            _result(),
            tag("div", table, id="table", class_="card"),
            id="work",
        ),
        tag("details", *in_words),
        tag("p", _button(tr("Start this sheet again"), id="restart")),
        hidden=True,
    )


def _asking() -> Html:
    """Every answer can be given by buttons of a finger's size, whatever the picture's."""
    told = tag(
        "div",
        tag("p", id="feedback"),
        tag("p", id="given-away"),
        tag("p", id="prompt"),
        role="status",
    )
    arrows = [
        _button("←", value="ArrowLeft", aria_label=tr("left")),
        _button("↑", value="ArrowUp", aria_label=tr("up")),
        _button("↓", value="ArrowDown", aria_label=tr("down")),
        _button("→", value="ArrowRight", aria_label=tr("right")),
    ]
    return tag(
        "section",
        tag("progress", aria_label=tr("Progress")),
        told,
        tag("div", id="nodes"),
        tag("div", *arrows, _button("", id="choose"), id="pad"),
        tag("p", id="under-cursor", class_="for-reader", role="status"),
        tag("div", tag("p", id="marked"), _button(tr("Check"), class_="main"), id="marking"),
        _keypad(),
        id="asking",
        class_="card",
    )


def _keypad() -> Html:
    """A phone's own keyboard would cover the picture that the sum is read from."""
    field = tag(
        "input",
        type="text",
        inputmode="none",
        autocomplete="off",
        aria_labelledby="prompt",
        maxlength=30,
    )
    keys = [_button(sign, value=sign, tabindex=-1) for sign in (*"12345", number(0.5)[1], *"67890")]
    erase = _button("⌫", id="erase", aria_label=tr("Delete the last digit"), tabindex=-1)
    return tag("div", field, _button(tr("Check"), class_="main"), *keys, erase, id="typing")


def _result() -> Html:
    name = tag("label", tr("Name:"), " ", tag("input", type="text", id="name", maxlength=60))
    return tag(
        "section",
        tag("h2", id="score", tabindex=-1),
        tag("p", id="last-words"),
        tag("p", name),
        tag(
            "p",
            _button(tr("Next sheet"), id="next", class_="main"),
            " ",
            _button(tr("Print the result"), id="print"),
        ),
        tag("h3", tr("Your mistakes"), id="some-mistakes"),
        tag("p", tr("No mistakes."), id="no-mistakes"),
        tag("ol", id="mistakes"),
        id="result",
        class_="card",
    )


def _button(words: str, **attributes: str | int) -> Html:
    return tag("button", words, type="button", **attributes)
