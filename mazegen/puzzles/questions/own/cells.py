"""Pasted text as lines of cells, whether it comes from a spreadsheet, a flashcard export or a keyboard."""

import csv
import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_INVISIBLE = re.compile("[\ufeff\u200b\u00ad\u200e\u200f\u202a-\u202e\x1a]")
_LINE_END = re.compile("\r\n?|[\n\x0b\x0c\x85\u2028\u2029]")
# Anki heads its export with such lines.
_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)")
_EXCELS_SEPARATOR, _MARKDOWN_FENCE = re.compile("sep=."), re.compile(r"```\w*")
_TAG = re.compile(r"<(br|/?div|/?p)\b[^<>]*>|</?[a-z][^<>]*>|\[sound:[^\]]*\]")
# A spreadsheet quotes a cell that holds a quote or a line break. Other quotes are the teacher's own.
_QUOTED_CELL = re.compile(r'(?<![^\t\n])"((?:[^"\t]|"")*)"(?=\t)|(?<=\t)"((?:[^"\t]|"")*)"(?![^\n])')
MARKDOWN_RULE = re.compile(r"[|: ]*-{3,}[-|: ]*")
# Word puts a tab after the number or bullet of a list.
_TAB_AFTER_A_MARK = re.compile(r"^\s*(\d{1,2}[.)]|[-•·*\uf0b7]) *\t")
# The less a mark is used inside a question, the earlier it stands: 7 - 3 = 4 is split at its =.
_ONCE_A_LINE = (r"(?<=\?) (?:(?:[-–—=:→]|[-=]>) )?", r" (?:->|=>|→) ", r" = ", r" [-–—] ", r": ", "=")
_Cells = Iterable[tuple[int, list[str]]]


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(_INVISIBLE.sub("", text))


def exact_lines(lines: Iterable[str]) -> list[Line]:
    """Split at tabs or bars, and guess nothing."""
    return _tidied(enumerate(map(_at_tabs_or_bars, lines), 1))


def guessed_lines(lines: list[str]) -> list[Line]:
    settings = {found[1]: found[2].strip() for found in map(_SETTING.fullmatch, lines) if found}
    dropped = {value for name, value in settings.items() if name.endswith(" column")}
    kept = ["" if _is_no_row(line.strip()) else re.sub(r"[^\S\t]", " ", line) for line in lines]
    found = []
    for number, cells in _split(kept):
        cells = [cell for column, cell in enumerate(cells, 1) if str(column) not in dropped]
        if settings.get("html") == "true":
            cells = [html.unescape(_TAG.sub(lambda tag: " " if tag[1] else "", cell)) for cell in cells]
        found.append((number, cells))
    return _without_empty_columns(_tidied(found))


def _tidied(lines: _Cells) -> list[Line]:
    """Leave out blank lines, and the empty cells at a line's end."""
    found = []
    for number, cells in lines:
        cells = [" ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split()) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            found.append(Line(number, tuple(cells)))
    return found


def _is_no_row(line: str) -> bool:
    return any(each.fullmatch(line) for each in (_SETTING, _EXCELS_SEPARATOR, _MARKDOWN_FENCE, MARKDOWN_RULE))


def _split(lines: list[str]) -> _Cells:
    """In `1.⇥first` the number is the question, as nothing else parts the line."""
    if (joined := [_TAB_AFTER_A_MARK.sub(r"\1 ", line) for line in lines]) != lines:
        found = [*_at_the_commonest_mark(joined)]
        if all(len(cells) > 1 for number, cells in found if joined[number - 1] != lines[number - 1]):
            return found
    return _at_the_commonest_mark(lines)


def _at_the_commonest_mark(lines: list[str]) -> _Cells:
    filled = [line.strip() for line in lines if line.strip()]
    unmarked = [line for line in filled if not re.search(r"[\t|]", line)]

    def most_have(pattern: str) -> bool:
        return 4 * sum(bool(re.search(pattern, line)) for line in unmarked) >= 3 * len(unmarked)

    if 2 * len(unmarked) <= len(filled):
        return _as_copied_cells(lines)
    if most_have(";"):
        return _as_csv(lines, ";")
    if most_have(r"\D,\S|,[^\d\s]"):
        # Among such commas, one before a space is part of a sentence. No line holds \x85 any more.
        found = _as_csv([re.sub(', (?!")', "\x85", line) for line in lines], ",")
        return [(number, [cell.replace("\x85", ", ") for cell in cells]) for number, cells in found]
    if marks := [*filter(most_have, _ONCE_A_LINE)]:
        mark = max(marks, key=lambda each: sum(len(re.findall(each, line)) == 1 for line in unmarked))
        return enumerate((_at_a_mark(line, mark) for line in lines), 1)
    return _as_csv(lines, ",") if most_have(",") else _as_copied_cells(lines)


def _at_tabs_or_bars(line: str) -> list[str]:
    return line.split("\t") if "\t" in line.strip() else line.strip().split("|")


def _at_a_mark(line: str, mark: str) -> list[str]:
    """A line that has the mark twice stays whole, so that she is asked for a bar."""
    cells, parts = _at_tabs_or_bars(line), re.split(mark, line.strip())
    return parts if len(cells) == 1 and len(parts) == 2 else cells


def _as_copied_cells(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    def unquoted(found: re.Match[str]) -> str:
        # \r stands in for the line break, so that the lines after it keep their numbers.
        cell = found[1] or found[2] or ""
        return cell.replace('""', '"').replace("\n", "\r") if re.search('["\n]', cell) else found[0]

    number = 1
    for line in _QUOTED_CELL.sub(unquoted, "\n".join(lines)).split("\n"):
        yield number, _at_tabs_or_bars(line)
        number += 1 + line.count("\r")


def _as_csv(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """A quote that CSV does not allow is the teacher's own, and takes no later line with it."""
    at = 0
    while at < len(lines):
        rest = (lines[each].strip(" ") + "\n" for each in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            cells, taken = lines[at].split(delimiter), 1
        is_marked = " | " in lines[at] and '"' not in lines[at]
        yield at + 1, _at_tabs_or_bars(lines[at]) if is_marked or len(cells) == taken == 1 else cells
        at += taken


def _without_empty_columns(lines: list[Line]) -> list[Line]:
    rows = [line.cells for line in lines if len(line.cells) > 1]
    used = {column for cells in rows for column, cell in enumerate(cells) if cell}
    return [
        Line(number, tuple(cell for column, cell in enumerate(cells) if cell or column in used))
        for number, cells in lines
    ]
