"""How a graph and its table share the stage. Where both cannot be read, one of them gives way."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from pathviz.core.setup import Focus, Sheet
from pathviz.render.graph_fitting import is_at_ease
from pathviz.render.graph_subject import Subject
from pathviz.render.table import CARD_MARGINS, inside_card
from pathviz.shows.graph_tables import GraphTables
from pathviz.shows.show import cut_bottom

BESIDE_THE_PANEL = Rect(0, 0, 810, 520)  # the least that the window, a lesson or an export gives
SHORT_TABLE = 8  # rows, which fit under the graph
NARROWEST_GRAPH = 380
TYPE, LARGE_TYPE, SIDE_TYPE = 18, 26, 20


class Split(NamedTuple):
    """A part that is not on the stage has no area."""

    graph: Rect
    table: Rect
    sheet: Sheet | None = None
    largest: int = TYPE


def usual_focus(subject: Subject, tables: GraphTables) -> Focus:
    """Everything, if it can all be read."""
    stage = BESIDE_THE_PANEL
    if tables.sheets and not tables.has_boxes:
        is_roomy = bool(split(stage, 1, Focus.ALL, subject, tables).table)
    else:
        is_roomy = is_at_ease(subject, stage.size, 1)
    return Focus.ALL if is_roomy else Focus.GRAPH


def split(stage: Rect, scale: float, focus: Focus, subject: Subject, tables: GraphTables) -> Split:
    if focus is Focus.TABLE and tables.sheets:
        return _for_the_table(stage, scale, subject, tables)
    if focus is Focus.ALL and not tables.has_boxes:
        for each in _for_both(stage, scale, subject, tables):
            if is_at_ease(subject, each.graph.size, scale) and _fits(each, scale, tables):
                return each
    return Split(stage, Rect())


def _for_both(stage: Rect, scale: float, subject: Subject, tables: GraphTables) -> Iterator[Split]:
    for sheet in tables.sheets:
        under = Split(*cut_bottom(stage, 0.4 * stage.height, 8 * scale), sheet)
        beside = _beside(stage, scale, tables, sheet, TYPE)
        is_wide = sheet is Sheet.BY_STEP or subject.graph.size <= SHORT_TABLE
        yield from (
            (under, beside) if is_wide and stage.width < 2.3 * stage.height else (beside, under)
        )


def _for_the_table(stage: Rect, scale: float, subject: Subject, tables: GraphTables) -> Split:
    """A small graph may have what the table leaves."""
    alone = [Split(Rect(), stage, sheet, LARGE_TYPE) for sheet in tables.sheets]
    chosen = next((each for each in alone if _fits(each, scale, tables)), alone[-1])
    assert chosen.sheet
    both = _beside(stage, scale, tables, chosen.sheet, LARGE_TYPE, most=1)
    has_room = both.graph.width >= NARROWEST_GRAPH * scale
    return both if has_room and is_at_ease(subject, both.graph.size, scale) else chosen


def _beside(
    stage: Rect, scale: float, tables: GraphTables, sheet: Sheet, size: int, most: float = 0.55
) -> Split:
    needed = sum(tables.sizes(sheet).natural(round(size * scale))) + CARD_MARGINS[0] * scale + 2
    width = round(min(max(needed, 0.36 * stage.width), most * stage.width))
    pane = Rect(stage.topleft, (max(stage.width - width - round(8 * scale), 0), stage.height))
    return Split(pane, Rect(stage.right - width, stage.top, width, stage.height), sheet, size)


def _fits(each: Split, scale: float, tables: GraphTables) -> bool:
    width, height = inside_card(each.table, scale).size
    return tables.sizes(each.sheet).ruling(width, height, scale, each.largest).fits
