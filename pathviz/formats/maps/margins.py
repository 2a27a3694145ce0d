"""What people write round a text map: a title, comments, its sizes, and numbered axes."""

import re
from collections import Counter
from string import ascii_uppercase

from pathviz.formats.files import Line
from pathviz.i18n import tr

TITLE_LINES = 8
_SEPARATORS = ";,\t "
_FOREIGN_LETTER = re.compile(r"[^\W\d_XABSGE]", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(#|//|;|%) ?[^\W\d_]{3,}[^#%|]*")
_NUMBERS = re.compile(r" *(\d{1,4}(?:[;,\t] *| +)){0,3}\d{1,4} *|[1-9]\d{0,3} ?[x×] ?[1-9]\d{0,3}")
_ROW_NUMBER = re.compile(r'\s*"?(\d+)"?(?:[;,\t]|[:|]? ?)')


def without_margins(lines: list[Line], notes: list[str]) -> tuple[str, list[Line]]:
    """The title, and the rows of the map itself."""
    title, lines = split_title(lines, True)
    lines = [
        (n, line) for n, line in lines if not (_COMMENT.fullmatch(line) and _is_words(line, ""))
    ]
    while len(lines) > 2 and (
        lines[-1][1].strip(" ") == "" or _is_legend(lines[-1][1], lines[0][1])
    ):
        lines.pop()
    return title, _without_axes(_without_sizes(lines, notes), notes)


def split_title(lines: list[Line], is_typed: bool) -> tuple[str, list[Line]]:
    """Lines of words on top are the title, along with any empty rows among them."""
    titles, body_from = [], 0
    for index, (_, line) in enumerate(lines[:TITLE_LINES]):
        title, rest = (
            line.strip().strip(_SEPARATORS),
            [row for _, row in lines[index + 1 : index + 200] if row.strip()],
        )
        if _is_words(line, rest[0] if rest else "") or (is_typed and _is_short_title(line, rest)):
            if title[:1] == title[-1:] == '"':
                title = title[1:-1].replace('""', '"')
            if title != "sep=":  # a spreadsheet's note to itself
                titles.append(title)
            body_from = index + 1
        elif title:
            break
    return " ".join(titles), lines[body_from:]


def _is_words(line: str, next_line: str) -> bool:
    """Tell a title from a row of the map, even one with a mistyped sign."""
    foreign = _FOREIGN_LETTER.findall(line)
    if not foreign or not re.search(r"[^\W\d_]{2}", line):
        return False
    if sum(len(field.strip()) == 1 for field in re.split("[;,\t]", line)) >= 2:
        return False
    floor_and_wall = len(re.findall(r"[.0#|█xX]", line))
    letters = Counter(re.findall(r"[^\W\d_xX]", line))
    if max(letters.values()) > max(3, letters.total() / 2):  # a wall of W's, say
        return False
    if len(line.strip()) == len(next_line.strip()):
        return len(set(foreign)) > 1 and letters.total() > floor_and_wall
    return letters.total() >= floor_and_wall


def _is_short_title(line: str, rest: list[str]) -> bool:
    """“Base” and “3B” are made of a map's own signs, but the map is whole without them."""
    words, body = line.strip(_SEPARATORS + '"').upper(), "".join(rest).upper()
    if not re.fullmatch(r"[1-9 ]*[A-WYZ][1-9A-Z ]*", words) or len(words) < 2 or "  " in words:
        return False
    has_ends = re.search("[AS]", body) and re.search("[BGE]", body)
    is_other_length = bool(rest) and len(line) not in map(len, rest) and line[0] != " "
    is_one_cell = line.strip().endswith((";", ",")) and " " not in words
    return is_one_cell or (bool(has_ends) and (is_other_length or bool(re.search("[AS]", words))))


def _is_legend(line: str, first_row: str) -> bool:
    return len(set(_FOREIGN_LETTER.findall(line))) > 1 and _is_words(line, first_row)


def _without_sizes(lines: list[Line], notes: list[str]) -> list[Line]:
    """A line of sizes may be followed, there or at the bottom, by those of the start and goal."""

    def numbers(line: str) -> list[int]:
        return list(map(int, re.findall(r"\d+", line))) if _NUMBERS.fullmatch(line) else []

    if len(lines) < 3 or min(sizes := numbers(lines[0][1]), default=0) < 2:
        return lines
    row = lines[len(lines) // 2 + 1][1] if len(lines) > 4 else lines[-1][1]
    is_spaced = re.fullmatch(r"\s*(-?\S[\s,;]+)+-?\S[\s,;]*", row) or re.search("[,;\t]", row)
    width = len(re.split(r"\s*[,;\t]\s*|\s+", row.strip(" ")) if is_spaced else row.strip())

    def is_aside(line: str) -> bool:
        found = numbers(line)
        return bool(found) and (
            len(found) < width if is_spaced else len(found) > 1 or len(line.strip()) < width
        )

    body = [
        (n, line)
        for place, (n, line) in enumerate(lines)
        if 4 <= place < len(lines) - 4 or not is_aside(line)
    ]
    height = sum(bool(line.strip()) for _, line in body)
    if not is_aside(lines[0][1]) or not {height, width, height // 2, width // 2} & set(sizes):
        return lines
    if len(lines) - len(body) > 1 and len(sizes) > 1:
        notes.append(tr("Lines of numbers beside the map were left out."))
    return body


def _without_axes(lines: list[Line], notes: list[str]) -> list[Line]:
    if len(lines) < 3:
        return lines
    rows = lines[_is_ruler(lines[0][1]) : len(lines) - _is_ruler(lines[-1][1])]
    labels = [_ROW_NUMBER.match(line) for _, line in rows]
    counted = [int(label[1][:5]) for label in labels if label]
    is_numbered = len(counted) == len(rows) > 1 and (
        _counts_up(counted) or _counts_up(counted[::-1])
    )
    if is_numbered:
        is_table = any(label and label[0][-1] in ";,\t" for label in labels)
        ends = [label.end() for label in labels if label]
        rows = [
            (
                n,
                line[
                    end
                    if is_table
                    else max(end, min(ends[-1], len(line) - len(line[end:].lstrip()))) :
                ],
            )
            for (n, line), end in zip(rows, ends, strict=True)
        ]
    has_both = is_numbered and len(rows) < len(lines)
    is_plain = len(rows) > 2 and not any(re.search("[2-9]", line) for _, line in rows)
    is_apart = not is_numbered or all(label and not label[0][-1].isdigit() for label in labels)
    if rows == lines or not (has_both or (is_plain and is_apart)):  # or they may be terrain
        return lines
    notes.append(tr("The numbers round the map were read as its axes."))
    return rows


def _counts_up(numbers: list[int]) -> bool:
    return numbers[0] in (0, 1) and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _is_ruler(line: str) -> bool:
    """“0 1 2 3”, “012345678901” or “A B C D”."""
    words = re.findall(r"[^\W_]+", line[:30_000])
    if len(words) == 1 and len(words[0]) > 2:
        return words[0][0] in "01" and words[0] in "0123456789" * (len(words[0]) // 10 + 2)
    if (
        words[1:]
        and words[0].upper() not in "ABSGE"
        and not words[0].isdigit()
        and words[1].isdigit()
    ):
        words = words[1:]  # a name in the corner
    if len(words) < 3 or re.search(r"[#.*█]|-1", line):
        return False
    if all(word.isdecimal() and len(word) < 5 for word in words):
        return _counts_up(list(map(int, words)))
    return ascii_uppercase.startswith("".join(words).upper())
