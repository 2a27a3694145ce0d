"""`solve`, where the file is a graph."""

from pathviz.api import graph_solution_of
from pathviz.cli import console
from pathviz.cli.options import Options
from pathviz.core.algorithms import F
from pathviz.core.flaws import flaws_of
from pathviz.core.heuristics import Measure
from pathviz.core.networks.network import Network
from pathviz.core.outcome import Ending, Outcome, better_than, solved
from pathviz.core.setup import GraphOptions, Sheet
from pathviz.core.task import Task
from pathviz.core.tree import Tree
from pathviz.formats.errors import blaming, printable
from pathviz.formats.graphs.checks import cycle_error
from pathviz.i18n import number, tr
from pathviz.narration.boxes import NO_BOXES, boxes_table, has_boxes
from pathviz.narration.families import narrator_of, stand_in, telling_of
from pathviz.narration.graph_words import flaw_text, route_found
from pathviz.narration.sheets import Table, adjacency_lists, as_text, matrix
from pathviz.narration.verdict import excess
from pathviz.playback.search_run import SearchRun
from pathviz.playback.trace import trace_of

MAX_COLUMNS = 60  # nodes; a table with a column for each grows as their square


def solve_graph(network: Network, chosen: GraphOptions, options: Options, notes: list[str]) -> int:
    search = chosen.search.suited_to(network)
    if search is not chosen.search:
        console.warn(stand_in(chosen.search, search))
    task = chosen.task(search, network)
    tree = Tree(task.starts)
    outcome = console.finished(solved(search, task, tree.note))
    with blaming(options.file):
        if outcome.ending is Ending.NEGATIVE_CYCLE:
            raise cycle_error(task, outcome.cycle)
    trouble = console.trouble_of(outcome)
    better = console.finished(better_than(outcome, search, task))
    cheapest = better.cheapest.cost if better else outcome.cost
    solution = graph_solution_of(search, task, outcome, tree)
    if search.priority == F and task.h.measure is Measure.TYPED:
        for flaw in flaws_of(task)[:5]:
            console.warn(flaw_text(flaw, task))
    table = (
        _table(SearchRun(search, task), chosen.sheet) if options.trace or options.table else None
    )

    if options.json:
        console.print_json(
            found=solution.found,
            length=solution.length,
            cost=None if solution.cost is None else console.plain(solution.cost),
            path=solution.path,
            order=solution.order,
            distances={name: console.plain(cost) for name, cost in solution.distances.items()},
            expanded=solution.expanded,
            over_budget=solution.over_budget,
            cheapest_cost=console.plain(cheapest / task.graph.unit) if solution.found else None,
            **({"trace": as_text(table).splitlines()} if table else {}),
            **({"error": trouble} if trouble else {}),
            notes=notes,
        )
    else:
        lines = [*as_text(table).splitlines(), ""] if table else []
        if options.distances or (not task.goals and not table):
            lines += [f"{name}: {number(d, task.digits)}" for name, d in solution.distances.items()]
        lines += _summary(outcome, task, cheapest)
        lines.append(tr("Work: {work}.", work=telling_of(search).work_done(outcome.work, task)))
        print("\n".join(map(printable, lines)))
    return 0 if outcome.ending in (Ending.FOUND, Ending.WHOLE_TREE) else 1


def _table(run: SearchRun, sheet: Sheet) -> Table | None:
    graph = run.task.named
    if graph.size > MAX_COLUMNS and sheet in (Sheet.BY_STEP, Sheet.MATRIX):
        console.warn(
            tr(
                "Past {limit} nodes, the table has a row for each node, not a column.",
                limit=MAX_COLUMNS,
            )
        )
        sheet = Sheet.BY_NODE if sheet is Sheet.BY_STEP else Sheet.LIST
    if sheet in (Sheet.MATRIX, Sheet.LIST):
        return matrix(graph) if sheet is Sheet.MATRIX else adjacency_lists(graph)
    if sheet is Sheet.NONE or run.search.file:
        return None
    run.record()
    narrator, rows = narrator_of(run), trace_of(run, run.last)
    if sheet is Sheet.BOXES:
        if has_boxes(run.search):
            return boxes_table(narrator, rows)
        console.warn(tr(NO_BOXES))
    return narrator.by_step(rows) if sheet is Sheet.BY_STEP else narrator.by_node(rows)


def _summary(outcome: Outcome, task: Task, cheapest: int) -> list[str]:
    if outcome.ending is Ending.FOUND:
        lines = [route_found(outcome, task, longest=1000)]
        if outcome.cost > cheapest:
            lines.append(excess(outcome.cost, cheapest, task))
        return lines
    if outcome.ending is Ending.NO_PATH:
        return [tr("There is no path to {b}.", b=task.named.names[min(task.goals)])]
    if outcome.ending is Ending.OVER_BUDGET:
        return [tr("The budget is spent, and there is still no sure answer.")]
    return []
