"""The Map menu: new, open, save, resize, clear, examples and generators."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pathviz.core import editing
from pathviz.core.algorithms import SEARCHES
from pathviz.core.generators import MAX_GENERATED_SIDE, generate
from pathviz.core.problem import MAX_SIDE, MAX_STOPS
from pathviz.core.setup import MAX_SEED
from pathviz.core.tour.cities import Cities, random_cities
from pathviz.i18n import later, tr
from pathviz.playback.document import Document
from pathviz.ui import filing
from pathviz.ui.commands.command import Command, dropdown
from pathviz.ui.dialogs.file_chooser import FileChooser
from pathviz.ui.dialogs.form import Field, Form
from pathviz.ui.library import EXAMPLES, Example

if TYPE_CHECKING:
    from pathviz.ui.app import App

GENERATOR_NAMES = {
    "depth-first": later("Depth-first maze"),
    "prim": later("Prim’s maze"),
    "division": later("Recursive division"),
    "loops": later("Maze with loops"),
    "scatter": later("Scattered walls"),
    "caves": later("Caves"),
    "terrain": later("Terrain"),
}


def on_a_map(app: "App") -> bool:
    return app.work.setup.mode != "tour"


def _size_fields(width: int, height: int, limit: int) -> list[Field]:
    return [
        Field(tr("Width"), min(width, limit), 1, limit),
        Field(tr("Height"), min(height, limit), 1, limit),
    ]


def _start_over(app: "App", content: Any) -> None:
    """An edit so large that the old view and the old place in the run mean nothing."""
    if content is not app.work.document.content:
        app.work.document.edit(content)
    app.work.view.fit()
    app.work.view.cursor = None
    app.work.restart()


def new(app: "App") -> None:
    def make(width: int, height: int) -> None:
        filing.replace_with(app, Document(editing.blank(width, height)))

    if on_a_map(app):
        app.dialog = Form(app, tr("New map"), _size_fields(24, 14, MAX_SIDE), make)
    else:
        filing.replace_with(app, Document(Cities()))


def resize(app: "App") -> None:
    problem = app.work.map.content
    fields = _size_fields(problem.width, problem.height, MAX_SIDE)
    app.dialog = Form(
        app,
        tr("Resize the map"),
        fields,
        lambda w, h: _start_over(app, editing.resize(problem, w, h)),
    )


def clear(app: "App") -> None:
    content = app.work.document.content
    _start_over(
        app, editing.clear(content) if on_a_map(app) else Cities() if len(content) else content
    )


def open_example(app: "App", example: Example) -> None:
    changes: dict[str, Any] = {"mode": example.mode}
    if example.search:
        changes |= {"search": SEARCHES[example.search], "rival": None}
    if example.mode == "explore":
        changes["strategy"] = "micromouse" if example.document().content.thin_walls else "frontier"
    filing.replace_with(app, example.document(), **changes)


def ask_to_generate(app: "App", name: str) -> None:
    problem = app.work.map.content

    def make(width: int, height: int, seed: int) -> None:
        app.next_seed = (seed + 1) % MAX_SEED
        _start_over(app, replace(generate(name, width, height, seed), moves=problem.moves))

    # A maze fills its map only if both sides are odd.
    fields = _size_fields(
        max(problem.width | 1, 21), max(problem.height | 1, 11), MAX_GENERATED_SIDE
    )
    fields.append(Field(tr("Seed"), app.next_seed, 0, MAX_SEED))
    app.dialog = Form(
        app,
        tr(GENERATOR_NAMES[name]),
        fields,
        make,
        tr("The same seed always gives the same result."),
    )


def generators(app: "App") -> None:
    def make_cities(count: int, seed: int) -> None:
        app.next_seed = (seed + 1) % MAX_SEED
        _start_over(app, random_cities(count, seed))

    if on_a_map(app):
        items = [
            Command(label, partial(ask_to_generate, name=name))
            for name, label in GENERATOR_NAMES.items()
        ]
        app.open_menu(MAP_MENU.name, items)
    else:
        fields = [
            Field(tr("Number of cities"), 30, 1, MAX_STOPS),
            Field(tr("Seed"), app.next_seed, 0, MAX_SEED),
        ]
        app.dialog = Form(
            app,
            tr("Random cities"),
            fields,
            make_cities,
            tr("The same seed always gives the same result."),
        )


def examples(app: "App") -> None:
    app.open_menu(
        MAP_MENU.name, [Command(e.name, partial(open_example, example=e)) for e in EXAMPLES]
    )


def choose_file(app: "App") -> None:
    app.dialog = FileChooser(
        app, tr("Open a map, cities or a lesson"), partial(filing.open_path, app)
    )


def turn_scenario(app: "App", count: int) -> None:
    work = app.work
    filing.show_scenario(app, work.scenarios, (work.scenario + count) % len(work.scenarios))


def pick_scenario(app: "App") -> None:
    work = app.work
    field = Field(tr("Problem"), work.scenario + 1, 1, len(work.scenarios))
    app.dialog = Form(
        app,
        tr("Go to a problem"),
        [field],
        lambda n: filing.show_scenario(app, work.scenarios, n - 1),
    )


def has_scenarios(app: "App") -> bool:
    return bool(app.work.scenarios) and on_a_map(app)


ITEMS = [
    Command(later("Examples…"), examples, ("I",)),
    Command(later("Generate…"), generators, ("G",)),
    Command(later("New…"), new, ("Ctrl+N",)),
    Command(later("Open…"), choose_file, ("Ctrl+O",)),
    Command(later("Save"), lambda app: filing.save(app, app.work.document), ("Ctrl+S",)),
    Command(
        later("Save as…"), lambda app: filing.save_as(app, app.work.document), ("Ctrl+Shift+S",)
    ),
    Command(later("Resize…"), resize, ("Ctrl+R",), enabled=on_a_map),
    Command(later("Clear"), clear, ("Ctrl+Delete",)),
    Command(later("Quit"), filing.quit_app, ("Ctrl+Q",)),
]
RECOVER = Command(
    later("Bring back more unsaved work"),
    lambda app: filing.protect(app, app.documents, app.recover),
)
MAP_MENU = dropdown(
    later("Map"), "M", lambda app: [RECOVER, *ITEMS] if app.keeper.recovery.more_waiting else ITEMS
)
SCENARIO_COMMANDS = (
    Command(
        later("Previous .scen problem"),
        partial(turn_scenario, count=-1),
        ("[",),
        lambda app: "◀",
        enabled=has_scenarios,
        repeats=True,
    ),
    Command(
        later("Next .scen problem"),
        partial(turn_scenario, count=1),
        ("]",),
        lambda app: "▶",
        enabled=has_scenarios,
        repeats=True,
    ),
    Command(
        later("Go to a problem"), pick_scenario, ("Ctrl+G",), lambda app: "…", enabled=has_scenarios
    ),
)
COMMANDS = (MAP_MENU, *ITEMS, *SCENARIO_COMMANDS)
