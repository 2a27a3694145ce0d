"""What a player shows, as frames. A frame gives each named slot a list of pieces of markup."""

from collections.abc import Iterable, Mapping, Sequence

from pathviz.export.page.document import Pool
from pathviz.formats.errors import InputError
from pathviz.i18n import tr

MAX_MEGABYTES = 20
HEAVY = 2_500_000  # bytes

Slots = dict[str, list[str]]
Frame = dict[str, list[int]]  # the pieces' numbers
Change = list[int | list[int]]


class Pieces:
    """Every piece of a page, stored once. It refuses to outgrow the limit."""

    def __init__(self) -> None:
        self._pool, self.size = Pool(), 0
        self._counted: set[str] = set()

    @property
    def texts(self) -> list[str]:
        return self._pool.texts

    @property
    def is_heavy(self) -> bool:
        """From here on, a page takes only the steps that it must have."""
        return self.size > HEAVY

    def frame(self, slots: Slots) -> Frame:
        frame = {name: list(map(self._pool.number, pieces)) for name, pieces in slots.items()}
        fresh = set().union(*slots.values()) - self._counted
        self._counted |= fresh
        self.size += sum(map(len, fresh))
        check_size(self.size)
        return frame


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        message = tr(
            "a web page holds at most {limit} MB, and this needs more; "
            "use fewer scenes or steps, or export slides",
            limit=MAX_MEGABYTES,
        )
        raise InputError(message)


def as_changes(frames: Iterable[Frame]) -> list[dict[str, Change]]:
    """Each frame keeps only the slots that differ from the frame before."""
    before: Mapping[str, list[int]] = {}
    changes = []
    for frame in frames:
        olds = {name: before.get(name, []) for name in frame}
        changes.append(
            {name: change(olds[name], new) for name, new in frame.items() if new != olds[name]}
        )
        before = frame
    return changes


def change(old: Sequence[int], new: Sequence[int]) -> Change:
    """The new list, in which `[first, end]` stands for that slice of the old one."""
    place_of = {number: place for place, number in enumerate(old)}
    written: Change = []
    done = 0
    while done < len(new):
        first, length = place_of.get(new[done], len(old)), 1
        most = min(len(old) - first, len(new) - done)
        while length < most and old[first + length] == new[done + length]:
            length += 1
        written.append([first, first + length] if length > 1 else new[done])
        done += length
    return written
