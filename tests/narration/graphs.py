"""A search on a random graph as the window and the command line give it, beside its oracle."""

import re
from dataclasses import replace
from functools import cache

import pytest

from pathviz.core.algorithms import NETWORK_SEARCHES, SEARCHES
from pathviz.core.heuristics import Guidance
from pathviz.core.setup import GraphOptions, Mode, Setup, Sheet
from pathviz.render.view import View
from pathviz.shows.choose import make_show
from tests.graph_oracle import Notebook
from tests.networks import random_graph
from tests.reading import numbers, recorded

every_graph_search = pytest.mark.parametrize("name", NETWORK_SEARCHES)


@cache
def notebooks(name, count=16):
    """The oracle's work on so many graphs. Some have a weight on h, or negative edges."""
    books = []
    for seed in range(count):
        network = random_graph(seed, negative=name == "bellman-ford" and seed % 2 == 1)
        weight = 1.5 if name in ("astar", "ida-star") and network.goal and seed % 3 == 0 else 1
        books.append(Notebook(network, name, weight))
    books = [book for book in books if len(book.pages) < 150]  # IDA* can take thousands
    return [*books, Notebook(replace(random_graph(0), start="N8", goal="N8"), name)]


def show_of(network, name="dijkstra", sheet=Sheet.BY_STEP, weight=1, rival=None, by_edge=False):
    options = GraphOptions(
        SEARCHES[name], rival and SEARCHES[rival], sheet, by_edge, guidance=Guidance(weight=weight)
    )
    return recorded(make_show(network, Setup(Mode.GRAPH, graph=options)))


def story_at(show, step):
    show.recording.seek(min(step, show.recording.last))
    return show.story(View())


def facts(text):
    """The names and the numbers in a text, in the order written."""
    parts = re.split(r"(N\d+)", text)
    return [fact for n, part in enumerate(parts) for fact in ([part] if n % 2 else numbers(part))]


def written_out(network):
    """As a file, by a writer that is not the product's."""
    lines = ["format: pathviz-graph 1", f"directed: {'yes' if network.directed else 'no'}"]
    lines += [f"start: {network.start}", f"goal: {network.goal}" if network.goal else "", ""]
    lines += [f"node,{name},,,{network.h[name]}" for name in network.nodes]
    return "\n".join(lines + [f"edge,{a},{b},{weight}" for a, b, weight in network.edges])


def solved(cli, folder, book, name, *words):
    """The exit status and the output of `pathviz solve`."""
    (folder / "graph.txt").write_text(written_out(book.network))
    weight = ["--weight", book.weight] if book.weight != 1 else []
    return cli("solve", folder / "graph.txt", "--algorithm", name, *weight, *words)[:2]


def table_of(show):
    return show.tables.now(show.tables.sheets[0])
