"""The three sheets for a map: rings to number, costs to work out, and a plain maze."""

from dataclasses import replace

from pathviz.core.algorithms import DIJKSTRA, WAVEFRONT, Search
from pathviz.core.outcome import Outcome, better_than, solved
from pathviz.core.problem import FLOOR, Cell, Problem
from pathviz.core.setup import PathOptions
from pathviz.core.task import Task
from pathviz.core.tree import Tree
from pathviz.core.work import finish
from pathviz.export.worksheet import map_instructions
from pathviz.export.worksheet.map_drawing import MapDrawing
from pathviz.export.worksheet.page import PT, Heading, Page
from pathviz.formats.errors import InputError
from pathviz.i18n import tr
from pathviz.narration.amounts import cost_text
from pathviz.narration.verdict import excess, path_length
from pathviz.render.theme import BLACK, Colour

# The most cells along a side.
MAX_RINGS_SIDE = 25  # each is then 7 mm, about the least that two digits can be written in
MAX_G_SIDE = 20  # a cell holds its terrain too
MAX_GHF_SIDE = 14
MAX_MAZE_SIDE = 81  # 2 mm, for a pencil's line
WAITING_GREY = (128, 128, 128)


class MissingEnds(InputError):
    """The map has no A, or no B."""


def _check(problem: Problem, side: int) -> None:
    if max(problem.width, problem.height) > side:
        message = tr(
            "this map is too large to write in; a worksheet takes up to {side}×{side} cells",
            side=side,
        )
        raise InputError(message)
    if not (problem.start and problem.goals):
        raise MissingEnds(tr("a worksheet needs a map with A and B"))


def _terrain_note(problem: Problem) -> str:
    note = tr("A worksheet counts moves, so this map’s terrain is left out.")
    return note if problem.terrain.max() > FLOOR else ""


def _path(task: Task, outcome: Outcome) -> list[Cell]:
    return task.board.cells(task.in_travel_order(outcome.way_back))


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
    def __init__(self, problem: Problem, options: PathOptions, first_label: int) -> None:
        _check(problem, MAX_RINGS_SIDE)
        self.problem, self.first_label, self.note = problem, first_label, _terrain_note(problem)
        self.task = options.task(WAVEFRONT, problem)
        self.tree = Tree(self.task.starts)
        self.outcome = finish(solved(WAVEFRONT, self.task, self.tree.note))

    def draw(self, page: Page) -> None:
        task, outcome = self.task, self.outcome
        title = self.problem.title or tr("Find the shortest path")
        heading = Heading(title, map_instructions.for_rings(task, self.first_label))
        drawing = MapDrawing(page, heading, self.problem)
        drawing.draw_cells(_path(task, outcome) if page.is_key else ())
        answer = tr("There is no path to B.")
        if outcome.way_back:
            answer = path_length(outcome.length)
            if _has_an_equal(task, WAVEFRONT, outcome):
                answer += " " + tr("Any other path of that length is right too.")
        page.end(drawing.answer_line, [tr("Number of moves in the shortest path:")], [answer])
        for node in [*task.starts, *self.tree.order] if page.is_key else task.starts:
            label = str(self.tree.labels[node] + self.first_label)
            drawing.write(task.board.cell(node), [label], 0.4, 0, BLACK)


class CostSheet:
    note = ""

    def __init__(self, problem: Problem, options: PathOptions) -> None:
        self.problem, self.search = problem, options.search
        _check(problem, MAX_GHF_SIDE if self.search.uses_h else MAX_G_SIDE)
        self.task = options.task(self.search, problem)
        self.tree = Tree(self.task.starts)
        self.outcome = finish(solved(self.search, self.task, self.tree.note))

    def draw(self, page: Page) -> None:
        is_sure = not self.search.uses_h or (self.task.h.is_sure and self.task.percent <= 100)
        title = self.problem.title or (
            tr("Find the cheapest path") if is_sure else tr("Find a path")
        )
        heading = Heading(title, map_instructions.for_costs(self.search, self.task))
        drawing = MapDrawing(page, heading, self.problem, largest=64 * PT)
        drawing.draw_cells(
            _path(self.task, self.outcome) if page.is_key else (), shows_terrain=True
        )
        taken = set(self.tree.order)
        for node in self.tree.labels if page.is_key else self.task.starts:
            self._write_values(drawing, node, BLACK if node in taken else WAITING_GREY)
        page.end(drawing.answer_line - 6 * PT, [tr("Cost of the path:")], self._answers())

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
    def __init__(self, problem: Problem, cut_corners: bool) -> None:
        _check(problem, MAX_MAZE_SIDE)
        self.problem, self.note = problem, _terrain_note(problem)
        self.task = WAVEFRONT.task(problem, cut_corners=cut_corners)
        self.path = _path(self.task, finish(solved(WAVEFRONT, self.task)))

    def draw(self, page: Page) -> None:
        title = self.problem.title or tr("Find the way through the maze")
        heading = Heading(title, map_instructions.for_maze(self.task))
        drawing = MapDrawing(page, heading, self.problem)
        drawing.draw_maze(self.path if page.is_key else ())
        answer = (
            tr("The grey line is a shortest path.") if self.path else tr("There is no path to B.")
        )
        page.end(drawing.answer_line, [], [answer])
