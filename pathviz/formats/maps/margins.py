"""What people write round a text map: a title, comments, its sizes, and numbered axes."""

import re
from collections import Counter
from string import ascii_uppercase

from pathviz.formats.account import Account
from pathviz.formats.files import Line
from pathviz.i18n import tr

TITLE_LINES = 8
_SEPARATORS = ";,\t "
_FOREIGN_LETTER = re.compile(r"[^\W\d_XABSGE]", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(#|//|;|%) ?[^\W\d_]{3}[^#%|]*")
_NUMBERS = re.compile(
    r" *+(\d{1,4}(?:[;,\t] *+| ++)){0,5}\d{1,4} *|[1-9]\d{0,3} ?[x×] ?[1-9]\d{0,3}"
)
_ROW_NUMBER = re.compile(r'\s*"?(\d+)"?(?:[;,\t]|[:|]? ?)')


def without_margins(lines: list[Line], account: Account) -> tuple[str, list[Line]]:
    """The title, and the rows of the map itself. A row of the user's own signs is never words."""
    told = "".join(account.hints.signs)
    own = set(f"{told.lower()}{told.upper()}{_SEPARATORS}.#|0123456789ABSGE") if told else set()

    def is_row(line: str) -> bool:
        return own.issuperset(line) and bool(line.strip(_SEPARATORS))

    top = next((n for n, (_, line) in enumerate(lines[:TITLE_LINES]) if is_row(line)), TITLE_LINES)
    titles, body = split_title(lines, True, top)
    body = [(number, line) for number, line in body if is_row(line) or not _is_comment(line)]
    while len(body) > 2 and _is_footer(body[-1][1], body[0][1]) and not is_row(body[-1][1]):
        body.pop()
    rows = _without_axes(_without_sizes(body, account), account)
    if rows and any(len(text) == len(rows[0][1].strip()) or text.isupper() for _, text in titles):
        return account.use_as_title(titles), rows  # it could be a row
    account.use(number for number, _ in titles)
    return " ".join(text for _, text in titles), rows


def split_title(
    lines: list[Line], is_typed: bool, most: int = TITLE_LINES
) -> tuple[list[Line], list[Line]]:
    """Lines of words on top are the title, along with any empty rows among them."""
    titles, body_from = [], 0
    for index, (number, line) in enumerate(lines[:most]):
        title = line.strip().strip(_SEPARATORS)
        rest = [row for _, row in lines[index + 1 : index + 200] if row.strip()]
        if _is_words(line, rest[0] if rest else "") or (is_typed and _is_short_title(line, rest)):
            if title[:1] == title[-1:] == '"':
                title = title[1:-1].replace('""', '"')
            if title != "sep=":  # a spreadsheet's note to itself
                titles.append((number, title))
            body_from = index + 1
        elif title:
            break
    return titles, lines[body_from:]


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
    has_letter = re.search("[A-WYZ]", words)  # X is a wall
    if not (has_letter and re.fullmatch("[1-9A-Z ]{2,}", words)) or "  " in words:
        return False
    is_one_cell = line.strip().endswith((";", ",")) and " " not in words
    is_whole_below = bool(re.search("[AS]", body) and re.search("[BGE]", body))
    is_other_length = len(line) not in map(len, rest) and not line.startswith(" ")
    is_second_start = "A" in words or "S" in words
    return is_one_cell or (is_whole_below and (is_other_length or is_second_start))


def _is_comment(line: str) -> bool:
    return _COMMENT.fullmatch(line) is not None and _is_words(line, "")


def _is_footer(line: str, first_row: str) -> bool:
    """A blank line, or a legend."""
    has_other_letters = len(set(_FOREIGN_LETTER.findall(line))) > 1
    return not line.strip(" ") or (has_other_letters and _is_words(line, first_row))


def _without_sizes(lines: list[Line], account: Account) -> list[Line]:
    """A line of sizes may be followed, there or at the bottom, by those of the start and goal."""
    if len(lines) < 3:
        return lines
    top = lines[0][1].rstrip(_SEPARATORS)  # a spreadsheet pads it to the width of the map
    sizes = _numbers(top)
    row = max((line for _, line in lines[1:40]), key=lambda line: len(line) - line.count(" "))
    width, is_separated = _width(row)
    if min(sizes[:2], default=0) < 2 or not _is_aside(top, width, is_separated):
        return lines
    body = [
        (number, line)
        for place, (number, line) in enumerate(lines[1:], 1)
        if 4 <= place < len(lines) - 4 or not _is_aside(line, width, is_separated)
    ]
    height = sum(bool(line.strip()) for _, line in body)
    is_padded = top != lines[0][1].rstrip(" ")
    if is_padded:  # it could be a row of terrain, so both sizes must be right
        is_true = sorted(sizes) == sorted((width, height))
    else:  # they may count rooms, with walls between them
        is_true = not {height, width, height // 2, width // 2}.isdisjoint(sizes)
    if not is_true:
        return lines
    if not is_padded and sorted(sizes) in (sorted((width, height)), [width], [height]):
        account.use([lines[0][0]])
    return body


def _numbers(line: str) -> list[int]:
    return list(map(int, re.findall(r"\d+", line))) if _NUMBERS.fullmatch(line) else []


def _width(row: str) -> tuple[int, bool]:
    """In cells, and whether they are separated."""
    if re.search("[,;\t]", row) or re.fullmatch(r"\s*+(-?\S\s++)+-?\S\s*", row):
        return len(re.split(r" *+[,;\t] *| +", row.strip(" "))), True
    return len(row.strip()), False


def _is_aside(line: str, width: int, is_separated: bool) -> bool:
    """Numbers that could not be a row of this map."""
    count = len(_numbers(line))
    if is_separated:
        return 0 < count < width
    return count > 1 or (count == 1 and len(line.strip()) < width)


def _without_axes(lines: list[Line], account: Account) -> list[Line]:
    if len(lines) < 3:
        return lines
    rows = lines
    if _is_ruler(lines[0][1]):
        rows = rows[1:]
    if _is_ruler(lines[-1][1]):
        rows = rows[:-1]
    labels = _row_labels(rows)
    has_ruler = len(rows) < len(lines)
    if labels:
        rows = _without_labels(rows, labels)
    # Numbers along one side alone may be terrain, unless the map has no other.
    has_no_terrain = len(rows) > 2 and not any(re.search("[2-9]", line) for _, line in rows)
    stand_apart = not any(label[-1].isdigit() for label in labels)
    is_one_axis = (has_ruler or labels) and has_no_terrain and stand_apart
    if not (is_one_axis or (has_ruler and labels)):
        return lines
    account.guess(tr("The numbers round the map were read as its axes."))
    account.use(number for number, _ in lines)
    return rows


def _row_labels(rows: list[Line]) -> list[str]:
    """How each row begins, if the rows are numbered upwards or downwards."""
    found = [label for _, line in rows if (label := _ROW_NUMBER.match(line))]
    if len(rows) < 2 or len(found) < len(rows):
        return []
    numbers = [int(label[1][:5]) for label in found]
    is_numbered = _counts_up(numbers) or _counts_up(numbers[::-1])
    return [label[0] for label in found] if is_numbered else []


def _without_labels(rows: list[Line], labels: list[str]) -> list[Line]:
    is_table = any(label[-1] in ";,\t" for label in labels)
    cut = []
    for (number, line), label in zip(rows, labels, strict=True):
        rest = line[len(label) :]
        padding = 0 if is_table else max(0, len(labels[-1]) - len(label))  # “9  ” above “10 ”
        cut.append((number, rest[:padding].lstrip() + rest[padding:]))
    return cut


def _counts_up(numbers: list[int]) -> bool:
    return numbers[0] in (0, 1) and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _is_ruler(line: str) -> bool:
    """“0 1 2 3”, “012345678901” or “A B C D”."""
    words = re.findall(r"[^\W_]+", line[:30_000])
    if len(words) == 1 and len(words[0]) > 2:
        return words[0][0] in "01" and words[0] in "0123456789" * (len(words[0]) // 10 + 2)
    is_name = len(words) > 1 and words[0].upper() not in "ABSGE" and not words[0].isdigit()
    if is_name and (words[1].isdigit() or words[1:4] == ["A", "B", "C"]):  # in the corner
        del words[0]
    if len(words) < 3 or re.search(r"[#.*█]|-1", line):
        return False
    if all(word.isdecimal() and len(word) < 5 for word in words):
        return _counts_up(list(map(int, words)))
    return ascii_uppercase.startswith("".join(words).upper())
