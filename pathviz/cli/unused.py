"""An option that does not apply is reported, and the command goes on.

The table of options knows the modes and searches that each is for. The rules here add what
depends on the command and on the file.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from pathviz.cli.console import warn_idle
from pathviz.cli.file_options import kind_from
from pathviz.cli.options import Options
from pathviz.core.algorithms import Search
from pathviz.core.heuristics import Measure
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Focus, Mode, Setup, Sheet
from pathviz.formats.reading import Content, Kind
from pathviz.formats.setup_options import OPTIONS
from pathviz.i18n import later, tr
from pathviz.narration.boxes import has_boxes


class Source(Enum):
    FILE = auto()  # or the window's first example
    RANDOM = auto()
    LESSON = auto()
    SCENARIOS = auto()  # a .scen file, in the window
    RECOVERED = auto()


class Use(NamedTuple):
    options: Options
    setup: Setup
    source: Source
    content: Content | None

    def is_in(self, *modes: Mode) -> bool:
        return self.setup.mode in modes

    @property
    def graph_search(self) -> Search:
        """The one that runs, which may stand in for the one chosen."""
        search = self.setup.graph.search
        return search.suited_to(self.content) if isinstance(self.content, Network) else search

    def exports(self, suffix: str) -> bool:
        return bool(
            self.options.command == "export" and self.options.output.suffix.lower() == suffix
        )


class Rule(NamedTuple):
    flags: str
    is_idle: Callable[[Use], bool]
    cause: str


def _is_plain_maze(use: Use) -> bool:
    return use.options.command == "worksheet" and use.options.plain and not use.is_in(Mode.GRAPH)


def _prints_nothing(use: Use) -> bool:
    options = use.options
    if options.command != "worksheet":
        return False
    return options.output.suffix.lower() != ".pdf" and not (options.key or options.answers)


def _is_no_trace_table(use: Use) -> bool:
    traces = Sheet.BY_STEP, Sheet.BY_NODE, Sheet.BOXES
    return use.options.command == "worksheet" and use.setup.graph.sheet not in traces


def _has_no_table(use: Use) -> bool:
    has_table = use.is_in(Mode.GRAPH) and use.setup.graph.sheet is not Sheet.NONE
    return use.options.focus == Focus.TABLE.value and not has_table


def _has_no_boxes(use: Use) -> bool:
    """`solve` and `worksheet` say what they write instead."""
    is_drawn = use.options.command in ("", "export")
    return is_drawn and use.setup.graph.sheet is Sheet.BOXES and not has_boxes(use.graph_search)


def _cannot_estimate(use: Use) -> bool:
    network = use.content if isinstance(use.content, Network) else None
    if use.options.heuristic == Measure.TYPED.value:
        return not (network and network.h)
    is_unplaced = network and not network.is_placed and use.options.command == "solve"
    return bool(is_unplaced) and use.options.heuristic != Measure.ZERO.value


def _reports_no_goal(use: Use) -> bool:
    only_figures = use.options.command == "explore" and use.options.json
    return only_figures and not use.setup.explore.strategy.seeks_goal


_SETUP_FLAGS = {option.flag: option for option in OPTIONS.values()}
_MAP = "--start --goal --moves"
_GRAPH = "--directed --undirected --trace"
_READING = "--lines --sign --columns --weights --sheet"

# The first cause found is given: from these rules, then the table of options, then LAST_RULES.
FIRST_RULES = (
    Rule(
        f"--mode --step {_READING} {_MAP} {_GRAPH} {' '.join(_SETUP_FLAGS)}",
        lambda use: use.source is Source.LESSON,
        later("a lesson’s scenes have their own settings"),
    ),
    Rule(
        "--algorithm --from-goal --heuristic --weight --first-label",
        _is_plain_maze,
        later("a plain maze has no algorithm and no labels"),
    ),
    Rule(
        f"{_MAP} --from-goal --corners",
        lambda use: use.source is Source.RANDOM and not use.is_in(Mode.GRAPH),
        later("random sheets have their own A and B, start from A, and use 4 moves"),
    ),
    Rule(
        "--start --goal",
        lambda use: use.source is Source.RANDOM,
        later("random graphs have their own start and goal"),
    ),
    Rule(
        "--heuristic --weight",
        lambda use: use.source is Source.RANDOM and use.setup.searching.search.uses_h,
        later("random sheets have their own h, with no weight on it"),
    ),
    Rule(
        "--as",
        lambda use: (
            use.options.command == "worksheet"
            and kind_from(use.options) not in (Kind.MAP, Kind.GRAPH)
        ),
        later("a worksheet is for a map or a graph"),
    ),
    Rule(
        _MAP,
        lambda use: use.source is Source.SCENARIOS,
        later("the problems of a .scen file have their own A and B, and use 8 moves"),
    ),
    Rule(
        _MAP,
        lambda use: use.source is Source.RECOVERED,
        later("your unsaved map from last time comes back as it was"),
    ),
    Rule(
        "--task",
        lambda use: use.options.command == "" and not use.setup.searching.search.file,
        later("it is for a student’s file"),
    ),
    Rule("--large --paper --table", _prints_nothing, later("it is for paper, not for a web page")),
    Rule(
        "--seed --level",
        lambda use: use.options.command == "worksheet",
        later("it is for --random"),
    ),
)
LAST_RULES = (
    Rule("--pixels", lambda use: not use.options.file, later("this is not a picture")),
    Rule(_READING, lambda use: not use.options.file, later("no file is read")),
    Rule(_MAP, lambda use: use.is_in(Mode.TOUR), later("these are cities, not a map")),
    Rule(
        "--mode",
        lambda use: use.is_in(Mode.TOUR) and use.options.mode != Mode.TOUR.value,
        later("these are cities, not a map"),
    ),
    Rule("--goal", lambda use: use.is_in(Mode.MAZE_TOUR), later("a tour ends where it began")),
    Rule("--goal", _reports_no_goal, later("this robot maps everything, and seeks no goal")),
    Rule("--moves", lambda use: use.is_in(Mode.EXPLORE), later("the robot always uses 4 moves")),
    Rule(
        "--moves --plain",
        lambda use: use.is_in(Mode.GRAPH),
        later("this is a graph, not a map"),
    ),
    Rule(
        "--mode",
        lambda use: use.is_in(Mode.GRAPH) and use.options.mode != "graph",
        later("this is a graph, not a map"),
    ),
    Rule(
        "--mode",
        lambda use: not use.is_in(Mode.GRAPH) and use.options.mode == "graph",
        later("this is not a graph"),
    ),
    Rule(_GRAPH, lambda use: not use.is_in(Mode.GRAPH), later("this is not a graph")),
    Rule(
        "--table",
        _is_no_trace_table,
        later("a worksheet’s table goes by step, by node or in boxes"),
    ),
    Rule(
        "--heuristic",
        _cannot_estimate,
        later("the file gives no such h: it needs a graph’s positions or typed values"),
    ),
    Rule(
        "--corners",
        lambda use: isinstance(use.content, Problem) and use.content.moves == 4,
        later("it is for --moves 8"),
    ),
    Rule("--theme", lambda use: use.exports(".pdf"), later("slides are always light")),
    Rule(
        "--theme", lambda use: use.exports(".html"), later("a web page follows the device’s theme")
    ),
    Rule(
        "--step --theme --title --compare --axes --table --by-edge --focus",
        lambda use: use.exports(".py"),
        later("a program holds one search, and no picture of it"),
    ),
    Rule(
        "--by-edge",
        lambda use: bool(use.setup.graph.rival),
        later("two searches that are compared keep pace by their work"),
    ),
    Rule(
        "--by-edge",
        lambda use: bool(use.graph_search.file),
        later("a student’s search goes by its own calls or lines"),
    ),
    Rule(
        "--by-edge",
        lambda use: use.graph_search.in_rings,
        later("a wavefront grows by a whole ring at a time"),
    ),
    Rule(
        "--by-edge",
        lambda use: not use.graph_search.can_go_by_edge,
        later("this search already goes one edge at a time"),
    ),
    Rule(
        "--focus",
        lambda use: bool(use.setup.searching.rival),
        later("two searches that are compared share the screen"),
    ),
    Rule("--focus", _has_no_table, later("there is no table to show")),
    Rule(
        "--table",
        _has_no_boxes,
        later("boxes are for Dijkstra and breadth-first search"),
    ),
    Rule("--step", lambda use: use.exports(".gif"), later("a GIF shows the whole run")),
    Rule(
        "--distances",
        lambda use: use.options.command == "export",
        later("a picture shows the labels that fit; “pathviz solve --distances” gives them all"),
    ),
)


def warn_unused(
    options: Options, setup: Setup, source: Source = Source.FILE, content: Content | None = None
) -> None:
    use = Use(options, setup, source, content)
    for flag in sorted("--" + name.replace("_", "-") for name in options.given):
        if cause := _why_idle(flag, use):
            warn_idle(flag, tr(cause))


def _why_idle(flag: str, use: Use) -> str:
    if flag in ("--seed", "--level") and use.source is Source.RANDOM:  # they pick the sheets
        return ""
    cause = _first_cause(FIRST_RULES, flag, use)
    if not cause and flag in _SETUP_FLAGS:
        cause = _SETUP_FLAGS[flag].why_idle(use.setup)
    return cause or _first_cause(LAST_RULES, flag, use)


def _first_cause(rules: tuple[Rule, ...], flag: str, use: Use) -> str:
    for rule in rules:
        if flag in rule.flags.split() and rule.is_idle(use):
            return rule.cause
    return ""
