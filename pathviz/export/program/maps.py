"""A map as rows of text, with what turns them into a graph of (x, y) cells."""

from pathviz.core.algorithms import Search, Worlds
from pathviz.core.board import DIAGONAL, STRAIGHT
from pathviz.core.heuristics import Measure
from pathviz.core.problem import Problem
from pathviz.core.task import Task
from pathviz.export.program.writing import World, comment, listed, part, said
from pathviz.i18n import later, tr

DRAWN_SIDE = 80  # cells; a terminal is no wider

_SIGNS = "#.23456789"
_STRAIGHT_MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
_DIAGONAL_MOVES = [(1, -1), (1, 1), (-1, 1), (-1, -1)]
# {0} multiplies by the cost of a straight move, unless that is 1.
_MEASURES = {
    Measure.MANHATTAN: (later("the Manhattan distance"), "(dx + dy){0}"),
    Measure.CHEBYSHEV: (later("the Chebyshev distance"), "max(dx, dy){0}"),
    Measure.OCTILE: (later("the octile distance"), "min(dx, dy) * DIAGONAL + abs(dx - dy){0}"),
    Measure.EUCLIDEAN: (
        later("the distance in a straight line"),
        "int(sqrt(dx * dx + dy * dy){0})",
    ),
}


def map_world(problem: Problem, task: Task, search: Search) -> World:
    h_has_fractions = task.percent != 100 or task.h.measure in (Measure.OCTILE, Measure.EUCLIDEAN)
    is_scaled = problem.moves == 8 or (search.uses_h and h_has_fractions)
    has_many = len(problem.goals) > 1
    target = "START" if task.from_goal else "GOALS" if has_many else "GOAL"
    moves = _STRAIGHT_MOVES + _DIAGONAL_MOVES if problem.moves == 8 else _STRAIGHT_MOVES
    prices = part(
        tr(
            "Costs are whole numbers, so that equal costs compare equal. "
            "A diagonal move costs √2 times as much as a straight one."
        ),
        f"STRAIGHT = {STRAIGHT}\nDIAGONAL = {DIAGONAL}",
    )
    parts = {
        "sqrt": "from math import sqrt",
        "MOVES": part(
            tr("Each move as (dx, dy), in the order in which they are tried."),
            listed("MOVES = [", map(str, moves), "]"),
        ),
        "CUT_CORNERS": part(
            tr("May a diagonal move pass the corner of a wall?"),
            f"CUT_CORNERS = {task.board.cut_corners}",
        ),
        "STRAIGHT": prices,
        "DIAGONAL": prices,
        "h": _heuristic(task.h.measure, target, is_scaled),
        **_helpers(),
        "graph_of": _graph_of(problem.moves, is_scaled),
        "graph": "graph = graph_of(MAP)\n" + _checks("*GOALS" if has_many else "GOAL", search),
    }
    return World(
        _data(problem),
        parts,
        needs_order=True,
        unit="STRAIGHT" if is_scaled else "",
        goals="GOALS" if has_many else "[GOAL]",
        route="*path",
        last_line="draw(path)" if max(problem.width, problem.height) <= DRAWN_SIDE else "",
    )


def _data(problem: Problem) -> str:
    rows = ("".join(_SIGNS[cost] for cost in row) for row in problem.terrain.tolist())
    start, *goals = (f"({x}, {y})" for x, y in problem.landmarks[: 1 + len(problem.goals)])
    return (
        comment(tr("“#” is a wall, “.” costs 1 to enter, and a digit costs that much."))
        + "\n".join(["MAP = [", *(f'    "{row}",' for row in rows), "]\n"])
        + comment(tr("A cell is (x, y), counted from (0, 0) at the top left."))
        + f"START = {start}\n"
        + (listed("GOALS = [", goals, "]") if len(goals) > 1 else f"GOAL = {goals[0]}")
    )


def _checks(goals: str, search: Search) -> str:
    """For a student who changes the map."""
    checks = {
        'set("".join(MAP)) <= set("#.123456789")': tr(
            "MAP takes only “#”, “.” and the digits 1 to 9."
        ),
        f"{{START, {goals}}} <= set(graph)": tr(
            "The start and the goal must be on the map’s floor."
        ),
    }
    if search.worlds is Worlds.EVEN_MAPS:
        is_even = 'len(set("".join(MAP).replace("1", ".")) - {"#"}) == 1'
        checks[is_even] = tr("This search needs all the floor to cost the same.")
    return "\n".join(f"assert {test}, (\n    {said(why)})" for test, why in checks.items())


def _graph_of(moves: int, is_scaled: bool) -> str:
    entering = f"""
                    if near in floor:
                        graph[x, y][near] = floor[near]{" * STRAIGHT" if is_scaled else ""}"""
    if moves == 8:
        entering = """
                    if near not in floor:
                        continue
                    if dx == 0 or dy == 0:
                        graph[x, y][near] = floor[near] * STRAIGHT
                    elif CUT_CORNERS or ((x + dx, y) in floor and (x, y + dy) in floor):
                        graph[x, y][near] = floor[near] * DIAGONAL"""
    return part(
        tr("The map as a graph: graph[cell][near] is the cost of the move from cell to near."),
        f"""
        def graph_of(rows):
            floor = {{}}
            for y, row in enumerate(rows):
                for x, sign in enumerate(row):
                    if sign != "#":
                        floor[x, y] = int(sign) if sign.isdigit() else 1
            graph = {{}}
            for x, y in floor:
                graph[x, y] = {{}}
                for dx, dy in MOVES:
                    near = (x + dx, y + dy){entering}
            return graph
        """,
    )


def _heuristic(measure: Measure, target: str, is_scaled: bool) -> str:
    if measure not in _MEASURES:
        return part(tr("The guess at the rest of the way is 0."), "def h(cell):\n    return 0")
    name, formula = _MEASURES[measure]
    words = tr("The guess at the rest of the way: {measure}.", measure=tr(name))
    dx, dy = (f"abs(cell[{axis}] - {target}[{axis}])" for axis in (0, 1))
    if target == "GOALS":
        words += " " + tr("It measures to the nearest column and the nearest row with a goal.")
        dx, dy = (f"min(abs(cell[{axis}] - goal[{axis}]) for goal in GOALS)" for axis in (0, 1))
    value = formula.format(" * STRAIGHT" if is_scaled else "")
    return part(
        words,
        f"""
        def h(cell):
            dx = {dx}
            dy = {dy}
            return {"dx + dy" if value == "(dx + dy)" else value}
        """,
    )


def _helpers() -> dict[str, str]:
    return {
        "tie_break": part(
            tr("Of two cells with equal f, the one with the smaller h goes first."),
            """
            def tie_break(rest):
                return rest
            """,
        ),
        "order": part(
            tr("Cells that tie go in reading order: row by row, from the left."),
            """
            def order(cell):
                x, y = cell
                return y, x
            """,
        ),
        "moved": part(
            tr("The cell dx to the right and dy down."),
            """
            def moved(cell, dx, dy):
                x, y = cell
                return x + dx, y + dy
            """,
        ),
        "is_wall": part(
            tr("Is there a wall dx to the right and dy down? The map’s edge is one."),
            """
            def is_wall(graph, cell, dx, dy):
                return moved(cell, dx, dy) not in graph
            """,
        ),
        "direction": part(
            tr("Which way to go, across and down: each is -1, 0 or 1."),
            """
            def direction(here, there):
                dx, dy = there[0] - here[0], there[1] - here[1]
                return max(-1, min(1, dx)), max(-1, min(1, dy))
            """,
        ),
        "turned_round": part(
            tr("The graph with every edge turned round."),
            """
            def turned_round(graph):
                turned = {}
                for cell in graph:
                    turned[cell] = {near: graph[near][cell] for near in graph[cell]}
                return turned
            """,
        ),
        "draw": part(
            tr("Print the map, with the path from A to B as stars."),
            """
            def draw(path):
                signs = dict.fromkeys(path, "*")
                signs[path[0]], signs[path[-1]] = "A", "B"
                for y, row in enumerate(MAP):
                    print("".join(signs.get((x, y), sign) for x, sign in enumerate(row)))
            """,
        ),
    }
