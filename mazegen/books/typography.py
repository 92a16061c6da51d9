"""The words and ornaments that a book's pages share. Lengths are millimetres."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from mazegen.drawing.geometry import polygons, polylines
from mazegen.drawing.ink import BLACK, WHITE, Anchor, Face, Label, Path, Shape
from mazegen.drawing.lettering import LINE_HEIGHT, Block, fit_text
from mazegen.grids.tiling import Point
from mazegen.model.display_names import CHOICE_NAMES
from mazegen.model.spec import LEVELS

SMALLEST_TEXT = 2.6  # Just over 7 pt.
THINNEST_LINE = 0.31
MIDDLE_OF_A_DIGIT = 0.355
"""The height of a digit's middle above the baseline, in ems."""

_STAR_FILLS = {"black": BLACK, "colour": "#ffc933"}
_STAR_STEP = 2.3


class Area(NamedTuple):
    """The room for a page's content, from (0, 0). `unit` is 1 on A5, and scales the type."""

    width: float
    height: float
    unit: float

    def size(self, on_a5: float) -> float:
        return max(on_a5 * self.unit, SMALLEST_TEXT)

    def fitted(self, text: str, on_a5: float, width: float | None = None, face: Face = "plain") -> Block:
        """Fit text to the width, a little smaller if that saves a line."""
        return fit_text(text, width or self.width, self.size(on_a5), self.size(0.75 * on_a5), face)


def lines(name: str, block: Block, top: Point, anchor: Anchor = "middle", fill: str = BLACK) -> list[Shape]:
    x, y = top
    return [
        Label(
            name,
            line,
            (x, y + block.size * (0.95 + index * LINE_HEIGHT)),
            block.size,
            anchor,
            fill,
            block.face,
        )
        for index, line in enumerate(block.lines)
    ]


def rule(start: Point, end: Point, width: float = THINNEST_LINE, colour: str = BLACK) -> Path:
    return Path("rule", polylines([[start, end]]), colour, width, rounded=True)


def stars(centres: Iterable[Point], radius: float, ink: str, is_filled: bool = True) -> Path:
    corners = [(radius * (0.48 if corner % 2 else 1), corner * math.pi / 5) for corner in range(10)]
    outlines = (
        [(x + out * math.sin(turn), y - out * math.cos(turn)) for out, turn in corners] for x, y in centres
    )
    fill = _STAR_FILLS[ink] if is_filled else WHITE
    return Path("stars", polygons(outlines), BLACK, max(0.09 * radius, THINNEST_LINE), fill, rounded=True)


def level_stars(level: str, right: Point, radius: float, ink: str) -> list[Shape]:
    """Draw a row of stars that ends at `right`, with one filled for beginner and all for expert."""
    x, y = right
    centres = [(x - radius * (1.1 + _STAR_STEP * back), y) for back in reversed(range(len(LEVELS)))]
    earned = 1 + LEVELS.index(level)
    return [stars(centres[:earned], radius, ink), stars(centres[earned:], radius, ink, is_filled=False)]


def level_stars_width(radius: float) -> float:
    return radius * _STAR_STEP * len(LEVELS)


def level_name(level: str, lang: str) -> str:
    return CHOICE_NAMES["difficulty"][level].text(lang).capitalize()
