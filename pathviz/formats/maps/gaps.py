"""The ends of a maze that marks none: the gaps in its outer wall."""

from dataclasses import replace
from itertools import groupby

from pathviz.core.problem import Cell, Problem, in_reading_order
from pathviz.formats.account import Account
from pathviz.i18n import tr


def with_gaps_as_ends(problem: Problem, account: Account) -> Problem:
    """Two gaps are A and B. With one end marked, one other gap is the other."""
    marked = {*problem.goals, *([problem.start] if problem.start else [])}
    if (problem.start and problem.goals) or problem.stops or problem.unseen is not None:
        return problem
    openings = [gap for gap in _gaps(problem) if marked.isdisjoint(gap)]
    if len(openings) != (1 if marked else 2):
        return problem
    ends = in_reading_order(tuple(gap[len(gap) // 2] for gap in openings))
    if problem.start:
        account.guess(tr("The gap in the outer wall was taken as B."))
    elif problem.goals:
        account.guess(tr("The gap in the outer wall was taken as A."))
    else:
        account.guess(tr("The two gaps in the outer wall were taken as A and B."))
    return replace(problem, start=problem.start or ends[0], goals=problem.goals or ends[-1:])


def _gaps(problem: Problem) -> list[list[Cell]]:
    """None, unless most of the border is wall."""
    right, bottom = problem.width - 1, problem.height - 1
    ring = [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
    ring += [(right - x, bottom - y) for x, y in ring]
    is_open = list(map(problem.is_free, ring))
    if min(right, bottom) < 2 or 3 * sum(is_open) > len(ring):
        return []
    wall = is_open.index(False)  # so that no gap is cut in two
    runs = groupby(ring[wall:] + ring[:wall], problem.is_free)
    return [list(cells) for is_free, cells in runs if is_free]
