"""The form that generates a document from a seed."""

from collections.abc import Callable

from pathviz.core.setup import MAX_SEED
from pathviz.formats.reading import Content
from pathviz.i18n import tr
from pathviz.ui.dialogs.requests import Field, Form, whole_field
from pathviz.ui.workspace.session import Session


def seeded_form(
    session: Session, title: str, fields: list[Field], make: Callable[..., Content]
) -> Form:
    """`make` is given the fields' values, and then the seed."""

    def done(*values: int) -> None:
        session.offer_seed((values[-1] + 1) % MAX_SEED)
        session.work.start_over(make(*values))

    seed = whole_field(tr("Seed"), session.next_seed, 0, MAX_SEED)
    return Form(title, [*fields, seed], done, tr("The same seed always gives the same result."))
