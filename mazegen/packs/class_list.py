"""Pupils' names, as they are pasted from a spreadsheet or a document."""

import re
import unicodedata

from mazegen.errors import MazeError, refusal
from mazegen.typed import line_of_text
from mazegen.words import phrase

LONGEST_NAME = 60
LONGEST_LIST = 20_000

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u00ad]")
_NUMBERING = re.compile(r"^(?:[#(]?\d+(?:\s*[.):,;–-]+\s*|\s+|$)|[-–•*·\uf0b7]\s*)")
_read_name = line_of_text(LONGEST_NAME)


def read_names(text: str, count: int) -> list[str]:
    """A name a line, for at most `count` mazes. Blank rows and numbering go, and tabs become spaces."""
    if len(text) > LONGEST_LIST:
        raise refusal(phrase("The list is too long. Use one line for each pupil."), "names")
    names = []
    for number, line in enumerate(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).splitlines(), 1):
        cells = (_unquoted(cell.strip(" ,;")) for cell in line.split("\t"))
        if name := _NUMBERING.sub("", " ".join(" ".join(cells).split())):
            try:
                names.append(_read_name(name))
            except MazeError as error:
                message = phrase("Line %(line)s: %(problem)s", line=number, problem=error.problems[0].message)
                raise refusal(message, "names") from None
    if len(names) > count:
        message = phrase(
            "There are more names (%(names)s) than mazes (%(mazes)s). Ask for more mazes.",
            names=len(names),
            mazes=count,
        )
        raise refusal(message, "names", "count")
    return names


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
