"""The students' files that the user has named, watched so that saving one runs it again."""

from contextlib import suppress
from pathlib import Path

from pathviz.core.algorithms import Search
from pathviz.formats.errors import InputError
from pathviz.student.search import StudentFile
from pathviz.ui.workspace import Workspace

REMEMBERED = 2  # enough to compare one student's search with another's


class Students:
    def __init__(self) -> None:
        self._versions: dict[Search, tuple[int, int] | None] = {}

    @property
    def searches(self) -> list[Search]:
        return list(self._versions)

    def watch(self, search: Search) -> Search:
        others = [
            (known, version)
            for known, version in self._versions.items()
            if known.name != search.name
        ]
        self._versions = dict([*others, (search, _version(search))][-REMEMBERED:])
        return search

    def reload_saved(self, work: Workspace) -> None:
        """Put the new search in place of each whose file has changed."""
        for search, version in list(self._versions.items()):
            if _version(search) in (version, None):  # an editor may remove the file for a moment
                continue
            with suppress(InputError):
                fresh = self.watch(StudentFile(Path(search.name)).as_search())
                if work.setup.search.name == search.name:
                    work.configure(search=fresh)
                if work.setup.rival and work.setup.rival.name == search.name:
                    work.configure(rival=fresh)


def _version(search: Search) -> tuple[int, int] | None:
    with suppress(OSError):
        status = Path(search.name).stat()
        return status.st_mtime_ns, status.st_size
    return None
