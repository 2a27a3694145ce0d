"""The licence of everything that is bundled. It runs inside the Python that is being frozen."""

import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

_LICENCE = re.compile(r"licen[cs]e|copying|notice|/LGPL\.txt", re.IGNORECASE)


def licences(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Each text, with the name that it is to have."""
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], [])}
    for name in sorted(names | {"pyinstaller"}):  # its loader is in both programs
        yield from _of_package(name)
    yield from _of_python()


def _of_package(name: str) -> Iterator[tuple[str, Path]]:
    package = distribution(name)
    files = [
        file
        for file in package.files or []
        if _LICENCE.search(file.as_posix()) and file.suffix not in (".py", ".pyc")
    ]
    if not files:
        sys.exit(f"{name} is bundled, but no licence was found for it")
    for file in files:
        short = "-".join(file.parts[1:][-3:]).removeprefix("licenses-")
        yield f"{package.name}-{package.version}/{short}", Path(file.locate())


def _of_python() -> Iterator[tuple[str, Path]]:
    """python.org's one text covers the libraries inside. conda-forge has one for each."""
    home = Path(sys.base_prefix)
    if not (home / "licences").is_dir():
        yield "python/LICENSE.txt", home / "LICENSE.txt"
    for file in (home / "licences").rglob("*"):
        if file.is_file() and file.suffix not in (".DOCX", ".RTF"):
            yield file.relative_to(home / "licences").as_posix(), file
