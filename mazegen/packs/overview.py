"""The teacher's page: who has which sheet, what to expect of her, and how to get the pack again."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from mazegen.base.errors import MazeError
from mazegen.base.i18n import phrase
from mazegen.drawing import bands
from mazegen.drawing.caption import SEPARATOR
from mazegen.drawing.geometry import polylines, rectangles, rounded_rectangles
from mazegen.drawing.ink import BLACK, GREY, Drawing, Group, Label, Page, Path, Shape
from mazegen.drawing.lettering import LINE_HEIGHT, fit_text, text_width
from mazegen.drawing.paper import safe_room_on
from mazegen.sheets.slots import Slots

_TALLEST_ROW, _LOWEST_ROW, _LARGEST_TEXT, _SMALLEST_TEXT = 7.5, 4.0, 3.9, 1.6
_STRIPE = "#f0f0f0"
_MOST_OF_THE_WIDTH_FOR_A_CODE = 0.56


class PupilRow(NamedTuple):
    number: int
    name: str
    level: str
    letters: str


class Overview(NamedTuple):
    heading: str
    settings: str
    link: str
    """Without one there is no QR code."""
    paper: str
    lang: str

    def pages(self, rows: Sequence[PupilRow]) -> list[Page]:
        slots = Slots(self.paper, False, safe_room_on(self.paper, False))
        width, height = slots.room
        head, top = self._head(width)
        sheets = -(-len(rows) // (int((height - top) / _LOWEST_ROW) - 1))
        each = -(-len(rows) // sheets)
        pitch = min((height - top) / (each + 1), _TALLEST_ROW)
        tables = (
            self._table(rows[first : first + each], top, width, pitch) for first in range(0, len(rows), each)
        )
        return [slots.page([Drawing(width, height, (*head, *table), self.heading, None)]) for table in tables]

    def _head(self, width: float) -> tuple[list[Shape], float]:
        code = self._code(width)
        about_the_code = (
            phrase("The code opens this pack, with each sheet’s level and without the names.")
            if code.width
            else phrase("This pack’s link is too long for a QR code. Keep it as a bookmark.")
        )
        lines = [(self.heading, 6, 4.5, BLACK), (self.settings, 3.4, 3.4, BLACK)]
        lines += [(about_the_code.text(self.lang), 3, 3, GREY)] if self.link else []
        shapes, top = list[Shape](), 2.0
        for text, size, smallest, colour in lines:
            block = fit_text(text, width - code.width - 2, size, smallest)
            for line in block.lines:
                shapes.append(Label("note", line, (0, top + block.size), block.size, "start", colour))
                top += LINE_HEIGHT * block.size
            top += 2
        shapes.append(Group("pack-link", tuple(code.draw(0, code.width)), (width - code.width, 0)))
        return shapes, max(top, code.height) + 2

    def _code(self, width: float) -> bands.Band:
        from mazegen.sheets.qr import qr_band

        with suppress(MazeError):
            if self.link and (code := qr_band(self.link)).width <= _MOST_OF_THE_WIDTH_FOR_A_CODE * width:
                return code
        return bands.space(0)

    def _table(self, rows: Sequence[PupilRow], top: float, width: float, pitch: float) -> list[Shape]:
        size, has_letters = min(0.62 * pitch, _LARGEST_TEXT), any(row.letters for row in rows)
        names = phrase("Sheet"), phrase("Name"), phrase("Level"), phrase("Letters to expect")
        # The columns' left edges, and the last one's right edge, as shares of the width.
        edges = (0.01, 0.09, 0.42, 0.57, 0.95) if has_letters else (0.01, 0.09, 0.65, 0.95)
        lines = [[name.text(self.lang) for name in names], *([str(row.number), *row[1:]] for row in rows)]
        tops = [top + index * pitch for index in range(len(lines))]
        boxes = [
            (width - 1 - size, y + (pitch - size) / 2, width - 1, y + (pitch + size) / 2) for y in tops[1:]
        ]
        shapes: list[Shape] = [
            Path("stripes", rectangles((0, y, width, y + pitch) for y in tops[2::2]), fill=_STRIPE),
            Path("rule", polylines([[(0, tops[1]), (width, tops[1])]]), BLACK, 0.3),
            Path("tick-boxes", rounded_rectangles(boxes, 0.5), GREY, 0.3),
        ]
        for index, (y, cells) in enumerate(zip(tops, lines, strict=True)):
            columns = zip(("number", "pupil", "level", "letters"), cells, edges, edges[1:], strict=False)
            for name, text, left, right in (column for column in columns if column[1]):
                fitting = ((right - left) * width - 2) / max(text_width(text, 1), 1)
                at, kind = (left * width, y + pitch / 2 + 0.35 * size), name if index else "heading"
                fitted = max(min(size, fitting), _SMALLEST_TEXT)
                shapes.append(Label(kind, text, at, fitted, "start", BLACK if index else GREY))
        return shapes


def overview_heading(title: str, day: str, lang: str) -> str:
    return SEPARATOR.join(filter(None, [phrase("Teacher’s page").text(lang), title, day]))
