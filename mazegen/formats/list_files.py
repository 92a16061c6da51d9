"""A list's file as text: a workbook's cells, or a text file's letters."""

import csv
import io
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import IO, Any, NamedTuple

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import Phrase, phrase, sentences
from mazegen.formats.decoding import decode
from mazegen.formats.shown_cells import shown_cell

LARGEST_LIST_FILE = 2_000_000
_LARGEST_UNPACKED, _MOST_ROWS, _MOST_CELLS = 10_000_000, 1000, 300_000
_DOCUMENTS = ("%pdf", "{\\rtf", "<html", "<!doctype", "<?xml", "<table")

TOO_LARGE = phrase("This file is too large for a list. Keep only the rows that you need, or paste them.")
GUESSED_ENCODING = phrase("The file was read as Windows-1252. Check the letters with accents.")
_OTHER_KIND = phrase("This file cannot be read. Save the list as .xlsx, .csv or .txt, or paste it.")


class ListFile(NamedTuple):
    text: str
    remark: Phrase | None
    """What had to be guessed."""


def read_list_file(file: IO[bytes], encoding: str = "", option: str = "names") -> ListFile:
    if len(data := file.read(LARGEST_LIST_FILE + 1)) > LARGEST_LIST_FILE:
        raise refusal(TOO_LARGE, option)
    if data.startswith(b"PK\3\4"):
        return _workbook(data, option)
    text, found = decode(data, encoding)
    if _is_binary(text[:2000]) or text.lstrip()[:9].lower().startswith(_DOCUMENTS):
        raise refusal(_OTHER_KIND, option)
    is_guessed = not (encoding or text.isascii() or found.startswith("utf"))
    return ListFile(text, GUESSED_ENCODING if is_guessed else None)


def _is_binary(sample: str) -> bool:
    """A stray control character or two do not make it so."""
    odd = sum(unicodedata.category(each) in ("Cc", "Co", "Cn") and not each.isspace() for each in sample)
    return odd > 2 + len(sample) / 20


def _workbook(data: bytes, option: str) -> ListFile:
    import openpyxl

    try:
        if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _LARGEST_UNPACKED:
            raise refusal(TOO_LARGE, option)
        with warnings.catch_warnings(action="ignore"):  # They are about styles and such.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [each for each in book.worksheets if each.sheet_state == "visible"]
            for sheet in sorted(sheets, key=lambda each: each is not book.active):
                sheet.reset_dimensions()  # Many programs state a wrong size.
                doubts: list[str] = []
                rows = ([_cell_text(cell, option, doubts) for cell in row] for row in sheet.iter_rows())
                if (text := _as_text(_rows(rows, option))).strip():
                    only = phrase("Only the sheet “%(name)s” was read.", name=sheet.title)
                    remarks = [*[only] * (len(sheets) > 1), *map(_shown_otherwise, doubts[:1])]
                    return ListFile(text, sentences(*remarks) if remarks else None)
    except MazeError:
        raise
    except Exception:  # The library raises whatever a damaged file leads it to.
        raise refusal(_OTHER_KIND, option) from None
    return ListFile("", None)


def _rows(rows: Iterable[list[str]], option: str) -> Iterator[list[str]]:
    cells = 0
    for number, row in enumerate(rows, 1):
        texts = [*row]
        while texts and not texts[-1]:
            texts.pop()
        if (cells := cells + len(row)) > _MOST_CELLS or (texts and number > _MOST_ROWS):
            raise refusal(TOO_LARGE, option)
        if number <= _MOST_ROWS:
            yield texts


def _shown_otherwise(text: str) -> Phrase:
    return phrase(
        "A cell was read as “%(text)s”. To keep dates and numbers as your sheet shows them, save it as .csv.",
        text=text,
    )


def _cell_text(cell: Any, option: str, doubts: list[str]) -> str:
    """A question's numbers are printed, so their format counts. Those of a class list are not."""
    value = cell.value
    if option == "questions" and value is not None:
        text, is_in_doubt = shown_cell(value, cell.number_format)
        doubts += [text] * is_in_doubt
        return text
    return (
        "" if value is None else " ".join(str(value.date() if isinstance(value, datetime) else value).split())
    )


def _as_text(rows: Iterable[list[str]]) -> str:
    """It is the text that copying the cells would give."""
    table, text = list(rows), io.StringIO()
    width = max(map(len, table), default=0)
    filled = (row and row + [""] * (width - len(row)) for row in table)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(filled)
    return text.getvalue().rstrip("\n")
