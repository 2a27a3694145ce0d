"""Every cell of both layouts of the trace table, in the window and on the command line.

A cell is spelt as it is printed: [final] and ~~struck~~. Only the window marks a *fresh value.
"""

import json

import pytest

from pathviz.core.setup import Sheet
from tests.narration.graphs import every_graph_search, facts, notebooks, show_of, solved, table_of

both_layouts = pytest.mark.parametrize("layout", ["by-step", "by-node"])


def amount(value):
    return f"{value:g}".replace("-", "−")


def label(book, page, node):
    g, h, parent = page.value(node), book.weight * book.h[node], page.parent(node)
    text = {"astar": f"{g:g}+{h:g}={g + h:g}", "greedy": amount(h)}.get(book.name, amount(g))
    return f"{text} ({parent})" if parent else text


def fresh(node, written):
    return "*" if any(node == each for each, _, _ in written) else ""


def by_take(book, pages):
    def cell(page, node):
        if page.value(node) is None:
            return "∞"
        if node == page.node:
            return f"[{label(book, page, node)}]"
        return fresh(node, page.written) + label(book, page, node) if node in page.waiting else ""

    rows = [[p.node or "", *(cell(p, node) for node in book.nodes)] for p in pages[1:] or pages]
    return [["Taken", *book.nodes], *rows]


def by_take_with_queue(book, pages):
    queues = ["Queue", *(" ".join(page.waiting) for page in pages[1:] or pages)]
    return [[*row, queue] for row, queue in zip(by_take(book, pages), queues, strict=True)]


def by_call(book, pages):
    verbs = {"call": "visit", "return": "return from"}
    rows = [
        [f"{verbs[p.what]} {p.node}", *map(" ".join, (p.waiting[::-1], p.order))] for p in pages[1:]
    ]
    return [["Step", "Stack, top first", "Visited"], *rows]


def by_round(book, pages):
    rows = []
    for k, last in {page.k: page for page in pages}.items():
        written = [change for page in pages[1:] if page.k == k for change in page.written]
        cells = [
            fresh(node, written) + label(book, last, node) if node in last.history else "∞"
            for node in book.nodes
        ]
        rows.append([str(k), *cells])
    return [["Round", *book.nodes], *rows]


def ring_of(book, page):
    return " ".join(node for node in book.nodes if fresh(node, page.written))


def by_ring(book, pages):
    return [["Ring", "Nodes"], *([str(page.k), ring_of(book, page)] for page in pages)]


def by_two_rings(book, pages):
    rows = [[str(p.k), p.origin or ring_of(book, p), ring_of(book, p)] for p in pages]
    return [["Ring", "Round the node", "Nodes"], *rows]


def by_try(book, pages):
    rows = [["Limit", "Path", "g", "h", "f", ""]]
    for page in (page for page in pages if page.node):
        g, h = page.value(page.node), book.h[page.node]
        numbers, verdict = (
            map(amount, (g, h, g + book.weight * h)),
            "cut off" * (page.what == "cut"),
        )
        rows.append([amount(page.limit), " ".join(page.waiting), *numbers, verdict])
    return rows


def by_node(book, pages, columns):
    page = pages[-1]

    def overwritten(texts):
        return " ".join([*(f"~~{text}~~" for text in texts[:-1] if text), *texts[-1:]])

    def cell(node, column):
        history, h = page.history.get(node, []), book.h[node]
        mark = fresh(node, page.written) if len(pages) > 1 else ""
        if book.name == "dfs" and node not in page.order:
            history = []
        if column == "Taken":
            return overwritten([str(n) for n, each in enumerate(page.order, 1) if each == node])
        if column == "Previous":
            return mark + overwritten([parent or "" for _, parent in history])
        if column == "h":
            return amount(h)
        extra = book.weight * h if column == "f" else 0
        return mark + overwritten([amount(g + extra) for g, _ in history]) if history else "∞"

    return [["Node", *columns], *([n, *(cell(n, c) for c in columns)] for n in book.nodes)]


def by_node_in_two_waves(book, pages):
    def cells(node, origin):
        for page in pages[1:]:
            if page.origin == origin and (mark := fresh(node, page.written)):
                mark *= page is pages[-1]
                return [f"{mark}{page.k}", mark + page.parent(node)]
        return ["0" if node == origin else "∞", ""]

    heading = ["Node", f"From {book.start}", "Previous", f"To {book.goal}", "Next node"]
    return [heading, *([n, *cells(n, book.start), *cells(n, book.goal)] for n in book.nodes)]


TABLES = {  # how it goes by step, and its columns by node
    "wavefront": (by_ring, ["Distance", "Previous"]),
    "bidirectional": (by_two_rings, ["Distance", "Previous"]),
    "bfs": (by_take_with_queue, ["Distance", "Previous", "Taken"]),
    "dfs": (by_call, ["Depth", "Previous", "Taken"]),
    "dijkstra": (by_take, ["Distance", "Previous", "Taken"]),
    "astar": (by_take, ["g", "h", "f", "Previous", "Taken"]),
    "greedy": (by_take, ["g", "h", "Previous", "Taken"]),
    "bellman-ford": (by_round, ["Distance", "Previous"]),
    "ida-star": (by_try, None),
}


def expected_table(book, pages, layout):
    by_step, columns = TABLES[book.name]
    if book.name == "bidirectional" and layout != "by-step":
        return by_node_in_two_waves(book, pages)
    return (
        by_step(book, pages)
        if layout == "by-step" or not columns
        else by_node(book, pages, columns)
    )


def cells_of(table):
    def spelt(entry):
        text = f"[{entry.text}]" if entry.style.name == "FINAL" else entry.text
        mark = "*" if entry.style.name == "FRESH" else ""
        return mark + " ".join([*(f"~~{old}~~" for old in entry.struck), text])

    return [list(table.heading), *(list(map(spelt, row)) for row in table.rows)]


@every_graph_search
@both_layouts
def test_the_window_has_the_table_of_the_steps_so_far(name, layout):
    for book in notebooks(name):
        show = show_of(book.network, name, Sheet(layout), book.weight)
        for step in reversed(range(show.recording.last + 1)):
            show.recording.seek(step)
            table, pages = table_of(show), book.pages[: step + 1]
            assert cells_of(table) == expected_table(book, pages, layout)
            if book.name == "ida-star":
                assert table.lit == (len(table.rows) - 1 if pages[-1].node else None)
            elif layout == "by-step":
                assert table.lit == len(table.rows) - 1
            elif step < len(book.pages):
                assert (None if table.lit is None else book.nodes[table.lit]) == pages[-1].node


@every_graph_search
@both_layouts
def test_solve_prints_the_whole_table(cli, tmp_path, name, layout):
    for book in notebooks(name)[:8]:
        words = ["--trace"] if layout == "by-step" else ["--trace", "--table", layout]
        lines = solved(cli, tmp_path, book, name, *words)[1].split("\n\n")[0].splitlines()
        assert [[cell.strip() for cell in line.split("|")] for line in lines] == [
            [cell.lstrip("*").strip() for cell in row]
            for row in expected_table(book, book.pages, layout)
        ]
    assert json.loads(solved(cli, tmp_path, book, name, *words, "--json")[1])["trace"] == lines


def test_solve_prints_the_matrix_and_the_lists_of_the_graph(cli, tmp_path):
    def printed(book, layout):
        out = solved(cli, tmp_path, book, "bellman-ford", "--table", layout)[1]
        return [list(map(facts, line.split("|"))) for line in out.split("\n\n")[0].splitlines()]

    for book in notebooks("bellman-ford")[:4]:
        heading, matrix, lists = [[], *([node] for node in book.nodes)], [], []
        for node in book.nodes:
            weights = {near: book.length_of(node, near) for near in book.graph[node]}
            matrix.append([[node], *([weights[n]] if n in weights else [] for n in book.nodes)])
            lists.append([[node], [fact for edge in weights.items() for fact in edge]])
        assert printed(book, "matrix") == [heading, *matrix]
        assert printed(book, "list")[1:] == lists
