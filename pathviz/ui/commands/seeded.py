"""The form that generates a document from a seed."""

from collections.abc import Callable, Generator
from math import prod

from pathviz.core.setup import MAX_SEED
from pathviz.formats.reading import Content
from pathviz.i18n import tr
from pathviz.ui.dialogs.requests import Field, Form, Reply, RunJob, whole_field
from pathviz.ui.workspace.session import Session

Making = Callable[..., Generator[float | None, None, Content]]


def seeded_form(
    session: Session, title: str, sizes: list[Field], make: Making, quick_size: int
) -> Form:
    """`make` is given the sizes, and then the seed."""

    def done(*values: int) -> Reply:
        session.offer_seed((values[-1] + 1) % MAX_SEED)
        job = RunJob(title, make(*values), session.work.start_over)
        return job.unless_quick(prod(values[:-1]) <= quick_size)

    seed = whole_field(tr("Seed"), session.next_seed, 0, MAX_SEED)
    return Form(title, [*sizes, seed], done, tr("The same seed always gives the same result."))
