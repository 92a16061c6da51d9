"""Pasted text as lines of cells, whether it comes from a spreadsheet, a flashcard export or a keyboard."""

import csv
import html
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_INVISIBLE = re.compile("[\ufeff\u200b\u00ad\u200e\u200f\u202a-\u202e\x1a]")
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Anki heads its export with such lines.
_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)")
_EXCELS_SEPARATOR = re.compile("sep=.")
_TAG = re.compile(r"<(br|/?div|/?p)\b[^<>]*>|</?[a-z][^<>]*>|\[sound:[^\]]*\]")
# A spreadsheet quotes a cell that holds a quote or a line break. Other quotes are the teacher's own.
_QUOTED_CELL = re.compile(r'(?<![^\t\n])"((?:[^"\t]|"")*)"(?![^\t\n])')
_MARKDOWN_RULE = re.compile(r"[|: ]*-{3,}[-|: ]*")
_ONCE_A_LINE = (r" [-–—] ", r" (?:->|=>|→) ", r" = ", r": ", r"(?<=\?) ", "=")


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]


def lines_of(text: str) -> list[Line]:
    """Leave out blank lines, and the empty cells at a line's end."""
    lines = _LINE_END.sub("\n", _INVISIBLE.sub("", unicodedata.normalize("NFC", text))).split("\n")
    settings = {found[1]: found[2].strip() for found in map(_SETTING.fullmatch, lines) if found}
    kept = ["" if _is_no_row(line.strip()) else line for line in lines]
    dropped = {value for name, value in settings.items() if name.endswith(" column")}
    found = []
    for number, cells in _split(kept):
        cells = [cell for column, cell in enumerate(cells, 1) if str(column) not in dropped]
        if settings.get("html") == "true":
            cells = [html.unescape(_TAG.sub(lambda tag: " " if tag[1] else "", cell)) for cell in cells]
        cells = [" ".join(cell.split()) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            found.append(Line(number, tuple(cells)))
    return _without_empty_columns(found)


def _is_no_row(line: str) -> bool:
    return any(each.fullmatch(line) for each in (_SETTING, _EXCELS_SEPARATOR, _MARKDOWN_RULE))


def _split(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    filled = [line for line in lines if line.strip()]

    def most_have(pattern: str) -> bool:
        return 4 * sum(bool(re.search(pattern, line.strip())) for line in filled) >= 3 * len(filled)

    if 2 * sum("\t" in line.strip() or "|" in line for line in filled) >= len(filled):
        return _at_tabs_or_bars(lines)
    if most_have(";"):
        return _as_csv(lines, ";")
    # A comma before a space is more often part of a sentence.
    if most_have(r"\D,\S|,[^\d\s]"):
        return _as_csv(lines, ",")
    if mark := next(filter(most_have, _ONCE_A_LINE), None):
        return enumerate((re.split(mark, line.strip(), maxsplit=1) for line in lines), 1)
    return _as_csv(lines, ",") if most_have(",") else _at_tabs_or_bars(lines)


def _at_tabs_or_bars(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    def unquoted(found: re.Match[str]) -> str:
        # \r stands in for the line break, so that the lines after it keep their numbers.
        return found[1].replace('""', '"').replace("\n", "\r") if re.search('["\n]', found[1]) else found[0]

    number = 1
    for line in _QUOTED_CELL.sub(unquoted, "\n".join(lines)).split("\n"):
        yield number, line.split("\t") if "\t" in line.strip() else line.strip().split("|")
        number += 1 + line.count("\r")


def _as_csv(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
    return ((reader.line_num, cells) for cells in reader)


def _without_empty_columns(lines: list[Line]) -> list[Line]:
    rows = [line.cells for line in lines if len(line.cells) > 1]
    used = {column for cells in rows for column, cell in enumerate(cells) if cell}
    return [
        Line(number, tuple(cell for column, cell in enumerate(cells) if cell or column in used))
        for number, cells in lines
    ]
