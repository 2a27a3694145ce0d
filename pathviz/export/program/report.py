"""The last lines of a program: they run the search, and print its answer."""

from textwrap import indent

from pathviz.core.algorithms import Family, Search
from pathviz.core.board import Board
from pathviz.core.task import Task
from pathviz.export.program.writing import World, comment, said
from pathviz.i18n import tr


def report(search: Search, task: Task, world: World, table: str, may_cycle: bool) -> str:
    """`table` is what the search returns where it has no goal."""
    lines = _tree(search, task, world, table) if table else _path(search, task, world)
    if not may_cycle:
        return lines
    return f"""\
try:
{indent(lines, "    ")}
except NegativeCycle as error:
    path = error.args[0]
    print({said(tr("Negative cycle:"))}, {world.route})
    print({said(tr("Cost:"))}, {_shown("cost_of(graph, path)", task, world)})"""


def _path(search: Search, task: Task, world: World) -> str:
    goals = "{GOAL}" if world.goals == "[GOAL]" else f"set({world.goals})"
    if task.from_goal:
        running = comment(tr("The search sets out from the goal, against the edges."))
        running += f"path = {_call(search, task, 'turned_round(graph)', world.goals, '{START}')}"
    else:
        running = f"path = {_call(search, task, 'graph', '[START]', goals)}"
    if search.family in (Family.TRIES, Family.WRITES):  # as in `outcome.followed`
        is_there = "START == GOAL" if world.goals == "[GOAL]" else f"START in {world.goals}"
        running = f"if {is_there}:\n    path = [START]\nelse:\n{indent(running, '    ')}"
    found = [
        ""
        if task.from_goal
        else "path.reverse()  " + comment(tr("it was traced back from the goal")),
        f"print({said(tr('Path:'))}, {world.route})",
        f"print({said(tr('Length:'))}, len(path) - 1)",
        f"print({said(tr('Cost:'))}, {_shown('cost_of(graph, path)', task, world)})",
        world.last_line,
    ]
    lines = [running, "if path:", *(f"    {line.rstrip()}" for line in found if line)]
    return "\n".join([*lines, "else:", f"    print({said(tr('There is no path.'))})"])


def _tree(search: Search, task: Task, world: World, table: str) -> str:
    running = f"{table} = {_call(search, task, 'graph', '[START]')}"
    if search.family is Family.CALLS:
        heading, test, line = tr("Nodes reached:"), f"{table}[node]", "node"
    elif search.labels_are_costs:
        heading, test = tr("Cost from the start:"), f"{table}[node] < INFINITY"
        line = f"node, {_shown(f'{table}[node]', task, world)}"
    else:
        heading, test = tr("Edges from the start:"), f"{table}[node] < INFINITY"
        line = f"node, {table}[node]"
    return f"""\
{running}
print({said(heading)})
for node in graph:
    if {test}:
        print({line})"""


def _call(search: Search, task: Task, *arguments: str) -> str:
    h = ["h" if task.percent == 100 else "weighted_h"] if search.uses_h else []
    return f"{search.algorithm.__name__}({', '.join([*arguments, *h])})"


def _shown(cost: str, task: Task, world: World) -> str:
    # A student may give a graph finer weights than it had.
    digits = task.digits if isinstance(task.graph, Board) else max(task.digits, 6)
    return f"round({cost} / {world.unit}, {digits})" if world.unit else cost
