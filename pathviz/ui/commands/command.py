"""One thing that the user can do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pathviz.i18n import tr

if TYPE_CHECKING:
    from pathviz.ui.app import App


@dataclass(frozen=True, eq=False)
class Command:
    label: "str | Callable[[App], str]"  # a plain string is translated when it is shown
    run: "Callable[[App], object]"
    keys: tuple[str, ...] = ()
    face: "Callable[[App], str] | None" = None  # what its button says, if not the label
    active: "Callable[[App], bool]" = lambda app: False
    enabled: "Callable[[App], bool]" = lambda app: True
    repeats: bool = False  # while its key is held

    def words(self, app: "App") -> str:
        return tr(self.label) if isinstance(self.label, str) else self.label(app)

    @property
    def name(self) -> str:
        """The same in every language."""
        return self.label if isinstance(self.label, str) else ""


def fixed(words: str) -> "Callable[[App], str]":
    """A label or face that needs no translating: a sign, or the user's own text."""
    return lambda app: words


def dropdown(
    label: str,
    key: str,
    items: "Callable[[App], list[Command]]",
    face: "Callable[[App], str] | None" = None,
) -> Command:
    return Command(
        label,
        lambda app: app.open_menu(label, items(app)),
        (key,) if key else (),
        lambda app: (face(app) if face else tr(label)) + " ▾",
    )


def switch(label: str, key: str, field: str) -> Command:
    """Turns one of the setup's options on and off."""
    return Command(
        label,
        lambda app: app.work.configure(**{field: not getattr(app.work.setup, field)}),
        (key,),
        active=lambda app: bool(getattr(app.work.setup, field)),
    )


def option(
    label: "str | Callable[[App], str]", field: str, value: object, restart: bool = True
) -> Command:
    """Gives one of the setup's options a value."""
    return Command(
        label,
        lambda app: (app.work.restart if restart else app.work.configure)(**{field: value}),
        active=lambda app: getattr(app.work.setup, field) == value,
    )
