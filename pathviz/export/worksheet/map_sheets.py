"""The three sheets for a map: rings to number, costs to work out, and a plain maze."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from pathviz.core.algorithms import DIJKSTRA, WAVEFRONT, Search
from pathviz.core.outcome import Outcome, better_than, solved
from pathviz.core.problem import FLOOR, Cell, Problem
from pathviz.core.setup import PathOptions
from pathviz.core.task import Task
from pathviz.core.tree import Tree
from pathviz.core.work import finish
from pathviz.export.worksheet import map_instructions
from pathviz.export.worksheet.answer_list import Summary
from pathviz.export.worksheet.map_drawing import MapDrawing
from pathviz.export.worksheet.page import PT, Heading, Page, Paper
from pathviz.formats.errors import InputError
from pathviz.i18n import later, number, tr
from pathviz.narration.amounts import cost_text
from pathviz.narration.verdict import excess, path_length
from pathviz.render.theme import BLACK, Colour


class Limit(NamedTuple):
    """The most cells along a side."""

    usual: int
    in_large_print: int


RINGS_LIMIT = Limit(25, 13)  # 7 mm is about the least that two digits can be written in
G_LIMIT, GHF_LIMIT = Limit(20, 12), Limit(14, 8)  # a cell holds its terrain too
DIAGONAL_G_LIMIT, DIAGONAL_GHF_LIMIT = Limit(20, 9), Limit(14, 6)  # and two decimals
MAZE_LIMIT, THIN_MAZE_LIMIT = Limit(81, 31), Limit(81, 45)  # 2 mm, for a pencil's line
ARROWS = ("↖↑↗", "← →", "↙↓↘")
MAZE_STRETCHES = 14  # that a list of answers has room for
WAITING_GREY = (128, 128, 128)


class MissingEnds(InputError):
    """The map has no A, or no B."""


def _checked_side(problem: Problem, limit: Limit, paper: Paper) -> int:
    """The limit that holds on this paper."""
    side = limit.in_large_print if paper.is_large else limit.usual
    if max(problem.width, problem.height) > side:
        message = (
            later("this map has too many cells for large print, which takes up to {side}×{side}")
            if paper.is_large
            else later(
                "this map is too large to write in; a worksheet takes up to {side}×{side} cells"
            )
        )
        raise InputError(tr(message, side=side))
    if not (problem.start and problem.goals):
        raise MissingEnds(tr("a worksheet needs a map with A and B"))
    return side


def terrain_note(problem: Problem) -> str:
    note = tr("A worksheet counts moves, so this map’s terrain is left out.")
    return note if problem.terrain.max() > FLOOR else ""


def _path(task: Task, outcome: Outcome) -> list[Cell]:
    return task.board.cells(task.in_travel_order(outcome.way_back))


def _moves_in(path: Sequence[Cell]) -> str:
    return number(len(path) - 1) if path else tr("no path")


def _stretches(path: Sequence[Cell]) -> list[str]:
    """Such as →3, for three moves to the right."""
    arrows = (ARROWS[1 + v - y][1 + u - x] for (x, y), (u, v) in pairwise(path))
    return [f"{arrow}{len(list(moves))}" for arrow, moves in groupby(arrows)]


def _has_an_equal(task: Task, search: Search, outcome: Outcome) -> bool:
    """Whether another path is as good as this best one, by the measure of this search."""
    tree = Tree(task.starts)
    finish(solved(search, replace(task, goals=frozenset()), tree.note))
    labels = tree.labels

    def ways_into(node: int) -> int:
        edges = task.graph.reversed().edges(node)
        return sum(
            labels.get(near) == labels[node] - (weight if search.labels_are_costs else 1)
            for near, weight in edges
        )

    best = labels[outcome.way_back[0]]
    goals = [goal for goal in task.goals if labels.get(goal) == best]
    return len(goals) > 1 or any(ways_into(node) > 1 for node in outcome.way_back)


class RingSheet:
    def __init__(
        self, problem: Problem, options: PathOptions, first_label: int, paper: Paper
    ) -> None:
        self.most = _checked_side(problem, RINGS_LIMIT, paper)
        self.title = problem.title or tr("Find the shortest path")
        self.problem, self.first_label, self.note = problem, first_label, terrain_note(problem)
        self.task = options.task(WAVEFRONT, problem)
        self.tree = Tree(self.task.starts)
        self.outcome = finish(solved(WAVEFRONT, self.task, self.tree.note))

    def draw(self, page: Page) -> None:
        task, outcome = self.task, self.outcome
        heading = Heading(self.title, map_instructions.for_rings(task, self.first_label))
        drawing = MapDrawing(page, heading, self.problem, self.most)
        drawing.draw_cells(_path(task, outcome) if page.is_key else ())
        answer = tr("There is no path to B.")
        if outcome.way_back:
            answer = path_length(outcome.length)
            if _has_an_equal(task, WAVEFRONT, outcome):
                answer += " " + tr("Any other path of that length is right too.")
        page.end(drawing.answer_line, [tr("Number of moves in the shortest path:")], [answer])
        drop = 0.14 if page.paper.is_large else 0  # clear of a large A or B
        for node in [*task.starts, *self.tree.order] if page.is_key else task.starts:
            label = str(self.tree.labels[node] + self.first_label)
            drawing.write(task.board.cell(node), [label], 0.4, drop, BLACK)

    def summary(self) -> Summary:
        path = _path(self.task, self.outcome)
        return {tr("Moves"): _moves_in(path), tr("One right path"): " ".join(_stretches(path))}


class CostSheet:
    note = ""

    def __init__(self, problem: Problem, options: PathOptions, paper: Paper) -> None:
        self.problem, self.search = problem, options.search
        limits = (
            (G_LIMIT, GHF_LIMIT) if problem.moves == 4 else (DIAGONAL_G_LIMIT, DIAGONAL_GHF_LIMIT)
        )
        self.most = _checked_side(problem, limits[self.search.uses_h], paper)
        self.task = options.task(self.search, problem)
        self.tree = Tree(self.task.starts)
        self.outcome = finish(solved(self.search, self.task, self.tree.note))
        is_sure = not self.search.uses_h or (self.task.h.is_sure and self.task.percent <= 100)
        self.title = problem.title or (
            tr("Find the cheapest path") if is_sure else tr("Find a path")
        )

    def draw(self, page: Page) -> None:
        heading = Heading(self.title, map_instructions.for_costs(self.search, self.task))
        drawing = MapDrawing(page, heading, self.problem, self.most, largest=64 * PT)
        drawing.draw_cells(
            _path(self.task, self.outcome) if page.is_key else (), shows_terrain=True
        )
        taken = set(self.tree.order)
        for node in self.tree.labels if page.is_key else self.task.starts:
            self._write_values(drawing, node, BLACK if node in taken else WAITING_GREY)
        page.end(drawing.answer_line - 6 * PT, [tr("Cost of the path:")], self._answers())

    def summary(self) -> Summary:
        path = _path(self.task, self.outcome)
        return {
            tr("Cost"): cost_text(self.outcome.cost, self.task) if path else tr("no path"),
            tr("One right path"): " ".join(_stretches(path)),
        }

    def _write_values(self, drawing: MapDrawing, node: int, ink: Colour) -> None:
        task, g = self.task, self.tree.labels[node]
        if self.search.uses_h:
            values = {"g": g, "h": task.h.of(node), "f": g + task.guess(node)}
            lines = [f"{name} {cost_text(value, task)}" for name, value in values.items()]
        else:
            lines = [cost_text(g, task)]
        drawing.write(task.board.cell(node), lines, 0.21 if len(lines) > 1 else 0.38, 0.09, ink)

    def _answers(self) -> list[str]:
        task, outcome = self.task, self.outcome
        if not outcome.way_back:
            return [tr("There is no path to B.")]
        better = finish(better_than(outcome, self.search, task))
        verdict = tr("It costs {cost}.", cost=cost_text(outcome.cost, task))
        if better:
            verdict = excess(outcome.cost, better.cheapest.cost, task)
        elif _has_an_equal(task, DIJKSTRA, outcome):
            verdict += " " + tr("Any other path of that cost is right too.")
        sentences = [path_length(outcome.length), verdict]
        if len(self.tree.labels) > len(set(self.tree.order)):
            sentences.append(tr("Cells with grey labels are reached, but never taken."))
        return [" ".join(sentences)]


class MazeSheet:
    def __init__(self, problem: Problem, cut_corners: bool, paper: Paper) -> None:
        self.most = _checked_side(
            problem, THIN_MAZE_LIMIT if problem.thin_walls else MAZE_LIMIT, paper
        )
        self.title = problem.title or tr("Find the way through the maze")
        self.problem, self.note = problem, terrain_note(problem)
        self.task = WAVEFRONT.task(problem, cut_corners=cut_corners)
        self.path = _path(self.task, finish(solved(WAVEFRONT, self.task)))

    def draw(self, page: Page) -> None:
        heading = Heading(self.title, map_instructions.for_maze(self.task))
        drawing = MapDrawing(page, heading, self.problem, self.most)
        drawing.draw_maze(self.path if page.is_key else ())
        answer = (
            tr("The grey line is a shortest path.") if self.path else tr("There is no path to B.")
        )
        page.end(drawing.answer_line, [], [answer])

    def summary(self) -> Summary:
        """Between thin walls, a student sees a move as going from one room to the next."""
        path, rooms = self.path, self.path[::2]
        if self.problem.thin_walls and len(path) % 2 and all(x % 2 and y % 2 for x, y in rooms):
            path = [(x // 2, y // 2) for x, y in rooms]
        stretches = _stretches(path)
        if len(stretches) > MAZE_STRETCHES:
            stretches[MAZE_STRETCHES:] = ["…"]
        return {tr("Moves"): _moves_in(path), tr("One right path"): " ".join(stretches)}
