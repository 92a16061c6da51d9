"""How the room is shared between the boxes and the paths. Lengths are millimetres."""

import math
from functools import lru_cache
from typing import NamedTuple

from mazegen.base.parsers import Size
from mazegen.drawing.lettering import POINT
from mazegen.drawing.paper import Room
from mazegen.grids.tiling import Point
from mazegen.puzzles.questions.figure.contents import CORNER_A_LETTER, Arithmetic

ROUND_AN_ANSWER = 0.35, 0.15
"""In ems, across and down."""
_POINTS = (28, 26, 24, 22, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6.5, 6)
# In ems: what is seen of a path on either side of its answer, if the text is large, and if it is small.
_ROOMY, _TIGHT = 0.7, 0.55
_IN_LARGE_PRINT = 0.4
_LARGEST_TIGHT_POINTS = 12
# Of the distance from box to box. A box takes more only if its question needs it.
_USUAL_SHARE = 0.63, 0.64
_TALLEST_ROW = 1.05


class Layout(NamedTuple):
    text_size: float
    letter_size: float
    box: Room
    gap: Room
    answer_room: tuple[float, float]
    """In ems: how wide an answer may be between two columns, and between two rows."""
    boxes: Size

    @property
    def size(self) -> Room:
        (columns, rows), (across, down) = self.boxes, self.pitch
        return columns * across - self.gap[0], rows * down - self.gap[1]

    @property
    def pitch(self) -> Room:
        return self.box[0] + self.gap[0], self.box[1] + self.gap[1]

    @property
    def corner(self) -> float:
        return CORNER_A_LETTER * self.letter_size

    def middle(self, box: int) -> Point:
        row, column = divmod(box, self.boxes[0])
        return column * self.pitch[0] + self.box[0] / 2, row * self.pitch[1] + self.box[1] / 2


def in_millimetres(points: float) -> float:
    """Round up as far as a format writes, so that 10 pt stays 10 pt."""
    return math.ceil(100 * points * POINT) / 100


@lru_cache(maxsize=256)
def best_layout(
    contents: Arithmetic, boxes: Size, room: Room, least: int, most: float, large_print: bool
) -> Layout | None:
    """Give the largest text, from `most` down to `least` points. Words break only at the least."""
    sizes = [(each, False) for each in _POINTS if least <= each <= max(most, least)]
    layouts = (_layout(contents, boxes, room, *each, least, large_print) for each in (*sizes, (least, True)))
    return next(filter(None, layouts), None)


def _layout(
    contents: Arithmetic,
    boxes: Size,
    room: Room,
    points: float,
    may_break_words: bool,
    least: int,
    large_print: bool,
) -> Layout | None:
    size, letter = in_millimetres(points), in_millimetres(max(0.62 * points, least))
    corner, stub = CORNER_A_LETTER * letter / size, _TIGHT if points <= _LARGEST_TIGHT_POINTS else _ROOMY
    if large_print and points > _LARGEST_TIGHT_POINTS:
        stub = _IN_LARGE_PRINT
    (columns, rows), (width, height) = boxes, (side / size for side in room)
    height = min(height, _TALLEST_ROW * rows * width / min(columns, 4))
    least_width = contents.least_box_width(corner, may_break_words)
    for narrow in contents.answer_widths(may_break_words):
        widest = (width - (columns - 1) * (narrow + 2 * (ROUND_AN_ANSWER[0] + stub))) / columns
        if widest < least_width:
            break
        for box_width in (min(max(_usual(width, columns, _USUAL_SHARE[0]), least_width), widest), widest):
            gap = (width - columns * box_width) / (columns - 1)
            # Between two rows, the answers of straight and slanting paths stand side by side.
            # One that is wider than its boxes would stick out at the edge of the sheet.
            wide = round(min((box_width + gap) / 2 - 0.3, box_width) - 2 * ROUND_AN_ANSWER[0], 2)
            if wide < contents.answer_widths(may_break_words)[0]:
                continue
            between = contents.answer_height(wide) + 2 * (ROUND_AN_ANSWER[1] + stub)
            beside = contents.answer_height(narrow) + 2 * ROUND_AN_ANSWER[1]
            tallest, needed = (height - (rows - 1) * between) / rows, contents.box_height(box_width, corner)
            if tallest >= max(needed, beside):
                box_height = min(max(_usual(height, rows, _USUAL_SHARE[1]), needed, beside), tallest)
                down = (height - rows * box_height) / (rows - 1)
                box, gaps = (box_width * size, box_height * size), (gap * size, down * size)
                return Layout(size, letter, box, gaps, (narrow, wide), boxes)
    return None


def _usual(length: float, count: int, share: float) -> float:
    return share * length / (count - 1 + share)
