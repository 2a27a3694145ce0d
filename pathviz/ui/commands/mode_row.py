"""All that the window knows about a mode. Each mode's file fills one in, and `modes` lists them."""

from typing import NamedTuple

from pathviz.ui.commands.command import Action, Command
from pathviz.ui.commands.tools import ToolCommand
from pathviz.ui.workspace.session import Answering, Rules
from pathviz.ui.workspace.toolbox import Tool
from pathviz.ui.workspace.workspace import Kind


class Editing(NamedTuple):
    """How one kind of document is edited, in whichever mode."""

    kind: Kind
    eraser: Tool
    new: Action
    generate: Action
    clear: Action
    resize: Action | None = None
    answering: Answering | None = None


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

    @property
    def commands(self) -> tuple[Command, ...]:
        return (*self.methods, *self.tools, *self.options, *self.keys_only)

    @property
    def rules(self) -> Rules:
        editing, tools = self.editing, [command.tool for command in self.tools]
        return Rules(editing.kind, tools, editing.eraser, editing.answering)
