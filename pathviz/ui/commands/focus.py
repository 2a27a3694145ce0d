"""Giving the screen to the graph, the table or the code, and scrolling a long table."""

from dataclasses import replace
from functools import partial

from pathviz.core.setup import Focus, Mode, Sheet
from pathviz.i18n import later, tr
from pathviz.shows.graph_show import OnGraph
from pathviz.ui.commands.command import Command
from pathviz.ui.workspace.session import Session

_WORDS = {  # on its button, and in the menu
    Focus.GRAPH: (later("Graph"), later("Give the screen to the graph")),
    Focus.TABLE: (later("Table"), later("Give the screen to the table")),
    Focus.CODE: (later("Code"), later("Give the screen to the code")),
    Focus.ALL: (later("All"), later("Show everything")),
}
_ON_A_MAP = {**_WORDS, Focus.GRAPH: (later("Map"), later("Give the screen to the map"))}


def give_screen(session: Session, focus: Focus | None) -> None:
    session.work.configure(replace(session.work.setup.searching, focus=focus))
    session.work.view.scrolled = None


def next_focus(session: Session) -> None:
    focuses = session.work.show.focuses
    give_screen(session, focuses[(focuses.index(_now(session)) + 1) % len(focuses)])


def reveal(session: Session, sheet: Sheet) -> None:
    """A table that has just been chosen is shown, even if it needs the whole screen."""
    show, display = session.work.show, session.display
    if not isinstance(show, OnGraph):
        return
    if sheet in (Sheet.NONE, Sheet.BOXES):
        if show.focus is Focus.TABLE:
            give_screen(session, None)
    elif show.sheet_on(display.stage, display.scale) is not sheet:
        give_screen(session, Focus.TABLE)
        show = session.work.show
        if isinstance(show, OnGraph) and show.sheet_on(display.stage, display.scale) is not sheet:
            session.tell(tr("That table is too wide to be read here, so each node has a row."))


def scroll_table(session: Session, row: int) -> None:
    """At the next step, it follows the lit row again."""
    session.work.view.scrolled = session.work.player.position, row


def _turn_table(session: Session, pages: int) -> None:
    if rows := session.display.table_rows:
        scroll_table(session, rows.first + pages * max(rows.shown - 1, 1))


def _now(session: Session) -> Focus:
    return session.work.show.focus or Focus.ALL


def _choice(focus: Focus) -> Command:
    def words(session: Session, which: int) -> str:
        return tr((_WORDS if session.mode is Mode.GRAPH else _ON_A_MAP)[focus][which])

    return Command(
        partial(words, which=1),
        partial(give_screen, focus=focus),
        face=partial(words, which=0),
        active=lambda session: _now(session) is focus,
        shown=lambda session: focus in session.work.show.focuses,
    )


CHOICES = tuple(map(_choice, Focus))
NEXT = Command(
    later("Change what has the screen"),
    next_focus,
    ("Q",),
    enabled=lambda session: bool(session.work.show.focuses),
)
SCROLLING = tuple(
    Command(later("Scroll the table"), partial(_turn_table, pages=pages), (key,), repeats=True)
    for key, pages in (("Ctrl+PgUp", -1), ("Ctrl+PgDn", 1))
)
