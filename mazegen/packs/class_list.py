"""Pupils' names, as they are pasted from a spreadsheet or a document."""

import re
import unicodedata

from mazegen.errors import MazeError, refusal
from mazegen.typed import keyword, line_of_text
from mazegen.words import phrase

LONGEST_NAME = 60
LONGEST_LIST = 20_000

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u00ad]")
_NUMBERING = re.compile(r"^(?:[#(]?\d+(?:\s*[.):,;–-]+\s*|\s+|$)|[-–•*·\uf0b7]\s*)")
# Words that head a column of names, and are nobody's name.
_HEADINGS = {"name", "names", "first name", "pupil", "student", "naam", "voornaam", "leerling", "vorname"}
_HEADINGS |= {"isim", "ad soyad", "adi soyadi", "öğrenci", "nombre", "alumno"}
_read_name = line_of_text(LONGEST_NAME)


def read_names(text: str, count: int) -> list[str]:
    """A name a line, for at most `count` mazes. A heading, blank rows and numbering go."""
    if len(text) > LONGEST_LIST:
        raise refusal(phrase("The list is too long. Use one line for each pupil."), "names")
    names: list[str] = []
    for number, line in enumerate(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).splitlines(), 1):
        cells = (_unquoted(cell.strip(" ,;")) for cell in line.split("\t"))
        name = _NUMBERING.sub("", " ".join(" ".join(cells).split()))
        if name and (names or _HEADINGS.isdisjoint(map(keyword, line.split("\t")))):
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
