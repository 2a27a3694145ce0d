"""All that the window knows about a mode. Each mode's file fills one in, and `modes` lists them."""

from collections.abc import Callable
from typing import NamedTuple

from pathviz.i18n import later
from pathviz.ui.commands.command import Action, Command
from pathviz.ui.commands.tools import ToolCommand
from pathviz.ui.dialogs.requests import Then
from pathviz.ui.workspace.session import Answering, Rules, Session
from pathviz.ui.workspace.toolbox import Click, Tool
from pathviz.ui.workspace.workspace import Kind

# What to do when the second click is let go; or None, if it is a click like any other.
DoubleClick = Callable[[Session, Click], Then | None]

MOUSE = ((later("Left button"), later("Use the tool")),)


class Editing(NamedTuple):
    """How one kind of document is edited, in whichever mode."""

    kind: Kind
    eraser: Tool
    new: Action
    generate: Action
    clear: Action
    resize: Action | None = None
    answering: Answering | None = None
    mouse: tuple[tuple[str, str], ...] = MOUSE  # for the help: a gesture, and what it does
    double_click: DoubleClick | None = None


class ModeTab(NamedTuple):
    """Modes may share one. It opens the first of them."""

    label: str
    key: str


class ModeRow(NamedTuple):
    tab: ModeTab
    editing: Editing
    methods: tuple[Command, ...]  # in the top bar; the first chooses the algorithm
    tools: tuple[ToolCommand, ...]
    options: tuple[Command, ...]
    keys_only: tuple[Command, ...] = ()
    views: tuple[Command, ...] = ()  # at the head of the View menu
    files: tuple[Command, ...] = ()  # in the File menu

    @property
    def commands(self) -> tuple[Command, ...]:
        """Those that have a key."""
        in_menus = (*self.keys_only, *self.views, *self.files)
        return tuple(c for c in (*self.methods, *self.tools, *self.options, *in_menus) if c.keys)

    @property
    def rules(self) -> Rules:
        editing, tools = self.editing, [command.tool for command in self.tools]
        return Rules(editing.kind, tools, editing.eraser, editing.answering)
