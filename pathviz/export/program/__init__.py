"""Save as Python: a map or graph and its search, as one short program that needs no pathviz."""

import re

from pathviz.core.algorithms import EDGE_BUDGET, Search
from pathviz.core.networks.network import Network
from pathviz.core.problem import Problem
from pathviz.core.setup import Mode, Setup
from pathviz.core.task import Task
from pathviz.core.tour.cities import Cities
from pathviz.export.program.common import common_parts
from pathviz.export.program.derived import derived_parts, names_in
from pathviz.export.program.graphs import graph_world
from pathviz.export.program.maps import map_world
from pathviz.export.program.plain import plain
from pathviz.export.program.report import report
from pathviz.export.program.writing import World, comment, part
from pathviz.formats.errors import InputError
from pathviz.formats.graphs.checks import check_suits
from pathviz.formats.maps.checks import check_fits
from pathviz.i18n import tr
from pathviz.narration.families import search_name

MAX_CELLS = 100_000
MAX_NODES = 2000
MAX_EDGES = 10_000

_SAFE_DEPTH = 1000  # calls; before 3.11, Python may crash when it goes much deeper


def program_for(content: Problem | Network | Cities, setup: Setup) -> str:
    """The text of a program, to be saved as UTF-8, that prints the answer which pathviz gives."""
    if isinstance(content, Cities) or setup.mode not in (Mode.PATH, Mode.GRAPH):
        raise InputError(tr("only a search on a map or a graph can be saved as a program"))
    if setup.searching.search.file:
        raise InputError(tr("a student’s own search is a Python program already"))
    if isinstance(content, Network):
        search = setup.graph.search.suited_to(content)
        _check_graph(content, search)
        task = setup.graph.task(search, content)
        world = graph_world(content, task, search)
    else:
        search = setup.path.search
        _check_map(content)
        check_fits(content, search)
        task = setup.path.task(search, content)
        world = map_world(content, task, search)
    return _heading(search, content.title) + "\n" + _body(search, task, world)


def _check_graph(network: Network, search: Search) -> None:
    if network.start is None:
        raise InputError(tr("a program needs a graph with a start"))
    if len(network.nodes) > MAX_NODES or len(network.edges) > MAX_EDGES:
        message = tr(
            "a program may hold a graph of up to {nodes} nodes and {edges} edges",
            nodes=MAX_NODES,
            edges=MAX_EDGES,
        )
        raise InputError(message)
    check_suits(network, search)


def _check_map(problem: Problem) -> None:
    if problem.start is None or not problem.goals:
        raise InputError(tr("a program needs a map with A and B"))
    if problem.width * problem.height > MAX_CELLS:
        raise InputError(tr("a program may hold a map of up to {limit} cells", limit=MAX_CELLS))


def _heading(search: Search, title: str) -> str:
    # The title comes later: in the first two lines, Python would obey a "coding: …" in it.
    heading = comment(tr("The search “{name}”, saved from pathviz.", name=search_name(search)))
    heading += comment(tr("It needs only Python 3. Change it, and run it again."))
    if search.budget <= EDGE_BUDGET:
        heading += comment(
            tr(
                "This search may run very long. pathviz gives up when it takes too much work, "
                "but this program does not. Ctrl+C stops it."
            )
        )
    return heading + "#\n" + comment(title) if comment(title) else heading


def _body(search: Search, task: Task, world: World) -> str:
    is_tree = not task.goals
    lent = {
        **world.parts,
        "weighted_h": part(
            tr("The guess, multiplied by its weight, {weight}.", weight=task.percent / 100),
            f"def weighted_h(node):\n    return h(node) * {task.percent} // 100",
        ),
        **common_parts(world.needs_order, is_map="MOVES" in world.parts),
    }
    own = derived_parts(search.algorithm, lent, world.needs_order, is_tree)
    function = plain(search.algorithm, world.needs_order, is_tree)
    ending = report(search, task, world, function.table, "NegativeCycle" in function.source)
    preparing = [lent.pop("graph")]
    if function.goes_deep:
        preparing.append(_deep_calls(task))
    if not (world.has_ascii_names and re.sub("#.*", "", ending).isascii()):
        preparing.append(_any_console())
    between = "\n\n" if len(preparing) > 1 else "\n"
    return _laid_out(world.data, own | lent, between.join([*preparing, ending]))


def _laid_out(data: str, parts: dict[str, str], ending: str) -> str:
    """Of the parts, those that the ending needs. The first is the search; its helpers follow it."""
    used = [next(iter(parts.values()))]
    _add_needs(used[0], parts, used)
    _add_needs(ending, parts, used)
    imports = sorted((code for code in used if code.startswith(("import ", "from "))), reverse=True)
    definitions = [code for code in used if re.search("^(def|class) ", code, re.MULTILINE)]
    others = set(used).difference(imports, definitions)
    constants = [code for code in dict.fromkeys(parts.values()) if code in others]
    explained = [code for code in constants if code.startswith("#")]
    bare = [code for code in constants if code not in explained]
    top = "\n\n".join(filter(None, ["\n".join(imports), data, *explained, "\n".join(bare)]))
    return "\n\n\n".join([top, *definitions, ending]) + "\n"


def _add_needs(code: str, parts: dict[str, str], used: list[str]) -> None:
    for name in names_in(code):
        if name in parts and parts[name] not in used:
            used.append(parts[name])
            _add_needs(parts[name], parts, used)


def _deep_calls(task: Task) -> str:
    words = tr("Allow a call for each node.")
    if task.graph.size > _SAFE_DEPTH:
        words += " " + tr("So many calls need Python 3.11 or later.")
    return part(words, "sys.setrecursionlimit(len(graph) + 1000)")


def _any_console() -> str:
    return part(
        tr("A letter that the console lacks is printed as its code."),
        """
        if hasattr(sys.stdout, "reconfigure"):
            sys.stdout.reconfigure(errors="backslashreplace")
        """,
    )
