"""A problem made ready to practise: its rules as on paper, its turns and its picture."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pathviz.core.algorithms import WAVEFRONT, Search
from pathviz.core.exercises.level import Level
from pathviz.core.heuristics import Measure
from pathviz.core.networks.layout import laid_out
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, PathOptions, Setup
from pathviz.core.work import finish
from pathviz.export.page.practice.graph_picture import graph_picture
from pathviz.export.page.practice.map_picture import map_picture
from pathviz.export.page.practice.picture import Picture
from pathviz.export.worksheet import map_instructions, map_sheets
from pathviz.export.worksheet.choose import random_problems
from pathviz.export.worksheet.graph_instructions import rules_of
from pathviz.export.worksheet.graph_sheet import check_printable
from pathviz.formats.errors import InputError
from pathviz.formats.graphs.checks import check_suits
from pathviz.i18n import tr
from pathviz.narration.families import narrator_of, search_name, telling_of
from pathviz.narration.narrator import MapSheet, Narrator
from pathviz.narration.practice import check_has_practice, practice_of
from pathviz.narration.practice.depth_first import order_on_map
from pathviz.narration.practice.turns import Practice
from pathviz.playback.search_run import SearchRun


class PracticeExercise(NamedTuple):
    title: str
    rules: list[str]
    practice: Practice
    picture: Picture
    note: str = ""  # for the teacher: where it differs from what was asked


def practice_for(content: Problem | Network, setup: Setup) -> PracticeExercise:
    """Raises `InputError` if it cannot be practised."""
    return _on_graph(content, setup) if isinstance(content, Network) else _on_map(content, setup)


def random_practice(
    seed: int, setup: Setup, directed: bool, level: Level
) -> Iterator[PracticeExercise]:
    """The problems of paper. Depth-first search has no maps there, and borrows the rings'."""
    search = _search_to_practise(setup)
    borrows = setup.mode is Mode.PATH and not telling_of(search).map_sheet
    own, problems = random_problems(seed, Setup() if borrows else setup, False, directed, level)
    own = replace(own, path=PathOptions(search)) if borrows else own
    return (practice_for(problem, own) for problem in problems)


def _search_to_practise(setup: Setup) -> Search:
    """On a map, breadth-first search writes the wavefront's numbers, so it is done in rings."""
    if setup.mode is Mode.GRAPH:
        search = setup.graph.search
    elif setup.mode is not Mode.PATH or telling_of(setup.path.search).map_sheet is MapSheet.RINGS:
        search = WAVEFRONT
    else:
        search = setup.path.search
    check_has_practice(search)
    return search


def _on_graph(network: Network, setup: Setup) -> PracticeExercise:
    search = _search_to_practise(setup)
    check_printable(network)
    check_suits(network, search)
    network = finish(laid_out(network))  # h may be measured on the drawing
    task = setup.graph.task(search, network)
    narrator = narrator_of(SearchRun(search, task))
    practice = practice_of(narrator)
    has_weights = search.labels_are_costs or not task.graph.every_move_costs_one
    picture = graph_picture(network, practice.values, has_weights, search.uses_h)
    rule, ties = rules_of(narrator)
    rules = [rule] if search.in_rings else [rule, ties]  # a ring has no order
    is_measured = search.uses_h and task.h.measure not in (Measure.TYPED, Measure.ZERO)
    note = tr("No typed h is used: it is measured on the drawing.") if is_measured else ""
    rules += [note] if note else []
    return PracticeExercise(_title(network, search), rules, practice, picture, note)


def _on_map(problem: Problem, setup: Setup) -> PracticeExercise:
    search, note = _search_to_practise(setup), ""
    options = setup.path if setup.mode is Mode.PATH else PathOptions()
    _check_map(problem, search)
    narrator = narrator_of(SearchRun(search, options.task(search, problem)), setup.first_label)
    practice = practice_of(narrator)
    picture = map_picture(problem, narrator.task.board, practice.values, search.labels_are_costs)
    if search is not options.search:
        note = tr("On a map, this search is practised ring by ring, as it is on paper.")
    if not search.labels_are_costs:
        note = f"{note} {map_sheets.terrain_note(problem)}".strip()
    rules = _map_rules(narrator)
    if len(narrator.task.goals) > 1:
        rules.append(
            tr("There is more than one {b}, and the search stops at any of them.", b=narrator.b)
        )
    return PracticeExercise(_title(problem, search), rules, practice, picture, note)


def _check_map(problem: Problem, search: Search) -> None:
    """The limits are those of paper."""
    by_costs = map_sheets.GHF_LIMIT if search.uses_h else map_sheets.G_LIMIT
    side = (by_costs if search.labels_are_costs else map_sheets.RINGS_LIMIT).usual
    if max(problem.width, problem.height) > side:
        message = tr("this map is too large to practise on; the limit is {side}×{side}", side=side)
        raise InputError(message)
    if not (problem.start and problem.goals):
        raise map_sheets.MissingEnds(tr("a worksheet needs a map with A and B"))


def _map_rules(narrator: Narrator) -> list[str]:
    search, task = narrator.search, narrator.task
    if search.in_rings:
        return map_instructions.for_rings(task, narrator.zero).splitlines()
    if search.labels_are_costs:
        return map_instructions.for_costs(search, task).splitlines()
    rules, _ = narrator.sheet_rules(by_step=True)
    aim = tr("Find a path from {a} to {b}.", a=narrator.a, b=narrator.b)
    order = tr(order_on_map(task.board))
    return [" ".join([aim, *rules]), f"{order} {map_instructions.moves_rule(task)}"]


def _title(content: Problem | Network, search: Search) -> str:
    return " – ".join(filter(None, (content.title, search_name(search))))
