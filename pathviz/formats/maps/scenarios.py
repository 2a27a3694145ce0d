"""Moving AI ``.scen`` files: pairs of ends on a map, with the published length between them."""

from pathlib import Path, PureWindowsPath

from pathviz.formats.errors import InputError, blaming, excerpt
from pathviz.formats.files import decode, filled_lines, read_bytes, real_number, whole_number
from pathviz.formats.maps.movingai import Shores, parse_movingai
from pathviz.formats.maps.saved_map import check_cell
from pathviz.formats.reading import Scenario
from pathviz.i18n import tr

MAX_FAULTS = 100  # more bad rows than good ones


def parse_scenarios(text: str, folder: Path) -> tuple[list[Scenario], list[InputError]]:
    """The good rows, and what is wrong with each of the others."""
    lines = filled_lines(text)
    number, version = next(lines, (1, ""))
    if version.lower().split() not in (["version", "1"], ["version", "1.0"]):
        raise InputError(tr("a scenario file starts with “version 1”"), number)
    maps: dict[str, Shores] = {}
    scenarios, faults = [], []
    for number, line in lines:
        try:
            scenarios.append(_scenario(line, number, folder, maps))
        except InputError as error:
            faults.append(error)
            if error.file or len(faults) > len(scenarios) + MAX_FAULTS:  # a bad map, or no .scen
                raise faults[0] from None
    if not scenarios:
        raise faults[0] if faults else InputError(tr("there are no scenarios in this file"))
    return scenarios, faults


def left_out(faults: list[InputError]) -> list[str]:
    if not faults:
        return []
    return [tr("Rows left out: {n}. The first: {cause}", n=len(faults), cause=str(faults[0]))]


def _scenario(line: str, number: int, folder: Path, maps: dict[str, Shores]) -> Scenario:
    fields = line.rsplit(None, 7)  # from the right, as the map's name may hold spaces
    if len(fields) < 8 or len(fields[0].split()) < 2:
        raise InputError(tr("expected {n} fields on this line", n=9), number)
    name = PureWindowsPath(fields[0].split(None, 1)[1]).name  # it knows both kinds of slash
    if name not in maps:
        maps[name] = _map_beside(folder, name, number)
    width, height, *ends = (whole_number(field, number) for field in fields[1:7])
    start, goal = (ends[0], ends[1]), (ends[2], ends[3])
    grid = maps[name].between(start, goal)
    if (width, height) != (grid.width, grid.height):
        message = tr("{name} is not of size {size}", name=excerpt(name), size=f"{width}×{height}")
        raise InputError(message, number)
    check_cell(grid, start, number)
    check_cell(grid, goal, number)
    return Scenario(number, grid, start, goal, real_number(fields[7], number))


def _map_beside(folder: Path, name: str, line: int) -> Shores:
    path = folder / name
    if not path.is_file():
        raise InputError(tr("the map {name} is not beside this file", name=excerpt(name)), line)
    with blaming(path):
        return parse_movingai(decode(read_bytes(path)))
