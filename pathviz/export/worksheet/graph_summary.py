"""A graph sheet's row in the list of answers."""

from pathviz.core.algorithms import Family
from pathviz.export.worksheet.answer_list import Summary
from pathviz.i18n import number, tr
from pathviz.narration.narrator import Narrator
from pathviz.playback import steps
from pathviz.playback.trace import so_far, trace_of


def summary_of(narrator: Narrator) -> Summary:
    run, search, cells = narrator.run, narrator.search, narrator.cells
    outcome, rows = run.outcome, so_far(trace_of(run, run.last), run.last)
    summary = {}
    if run.task.goals:
        if search.labels_are_costs:
            heading, total = tr("Cost"), narrator.amount(outcome.cost)
        else:
            heading, total = tr("Edges", **narrator.wording), number(outcome.length)
        summary[heading] = total if outcome.way_back else tr("no path")
        # Rings have no order within them, so no rule picks one of several equal paths.
        heading = tr("One right path") if search.in_rings else tr("Path")
        summary[heading] = cells.listed(outcome.way_back[::-1]).text
    if search.in_rings:
        first, *grown = (sorted(label.node for label in row.written) for row in rows if row.written)
        origins = sorted(first, key=lambda node: node not in run.task.starts)  # one for each wave
        rings = [*([node] for node in origins), *grown]
        summary[tr("Rings")] = " / ".join(cells.listed(ring).text for ring in rings)
    elif search.family is not Family.ROUNDS:  # whose order is only that of the names
        taken = [row.taken or 0 for row in rows if isinstance(row.step, steps.Taken | steps.Called)]
        summary[tr("Order of the nodes")] = cells.listed(taken).text
    if search.family is Family.ROUNDS or (search.labels_are_costs and not run.task.goals):
        last = {label.node: label.value for row in rows for label in row.written}
        summary[tr("Final values")] = "  ".join(
            f"{cells.names[node]}={narrator.amount(last[node])}" for node in sorted(last)
        )
    return summary
