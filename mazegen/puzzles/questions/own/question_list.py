"""A teacher's questions, and their text in a link."""

import base64
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from mazegen.base.errors import MazeError, refusal
from mazegen.base.i18n import phrase
from mazegen.base.options import EXACT_ROWS
from mazegen.puzzles.questions.own.headings import rows_in

Row = tuple[str, ...]
"""A question, its answer, and up to three wrong answers."""

PACKED = re.compile(r"z1\.([A-Za-z0-9_-]*)")
_WITHOUT_A_HEADER = -zlib.MAX_WBITS
_MOST_BYTES = 64 * 1024


@dataclass(frozen=True)
class QuestionList:
    rows: tuple[Row, ...]

    def __str__(self) -> str:
        return self._packed

    @cached_property
    def text(self) -> str:
        """It is for a field, and reads back as the same rows."""
        between = "\t" if any("|" in cell for row in self.rows for cell in row) else " | "
        text = "\n".join(map(between.join, self.rows))
        with suppress(MazeError):
            if tuple(line.cells for line in rows_in(text).lines) == self.rows:
                return text
        return f"{text}\n{EXACT_ROWS}"

    @cached_property
    def _packed(self) -> str:
        """Write `z1.` and base64url of the deflated rows. Percent-encoded, Hindi is ten times as long."""
        data = zlib.compress("\n".join(map("\t".join, self.rows)).encode(), 9, _WITHOUT_A_HEADER)
        return "z1." + base64.urlsafe_b64encode(data).decode().rstrip("=")


def unpacked(data: str) -> str:
    inflater = zlib.decompressobj(_WITHOUT_A_HEADER)
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(data + "=="), _MOST_BYTES).decode()
    except (ValueError, zlib.error):
        text = ""
    if not (text and inflater.eof):
        raise refusal(phrase("These are not whole questions. The link may have been cut short."))
    return text
