"""What stands above and below the maze, as bands across the sheet."""

from collections.abc import Callable
from typing import NamedTuple

from mazegen.base.i18n import phrase
from mazegen.drawing.caption import SEPARATOR
from mazegen.drawing.geometry import polylines
from mazegen.drawing.ink import BLACK, GREY, Dot, Label, Path, Shape
from mazegen.drawing.lettering import LINE_HEIGHT, Block, fit_text, text_width
from mazegen.grids.tiling import Point

_RULER_LENGTH = 50
_NARROWEST_WITH_DATE = 100
_SMALLEST_TEXT = 2.2


class Band(NamedTuple):
    """`draw` takes the band's top and the width of the sheet, which is at least `width`."""

    width: float
    height: float
    draw: Callable[[float, float], list[Shape]]


def stack(stacked: list[Band], top: float, width: float) -> tuple[list[Shape], float]:
    """The bands' shapes, one band under the other, and where the last one ends."""
    shapes: list[Shape] = []
    for band in stacked:
        shapes += band.draw(top, width)
        top += band.height
    return shapes, top


def space(height: float) -> Band:
    return Band(0, height, lambda top, width: [])


def text_band(name: str, block: Block, colour: str = BLACK, space_below: float = 0) -> Band:
    def draw(top: float, width: float) -> list[Shape]:
        top += (block.height - block.height_of_lines) / 2
        return [
            Label(
                name,
                line,
                (width / 2, top + block.size * (0.95 + row * LINE_HEIGHT)),
                block.size,
                fill=colour,
                face=block.face,
            )
            for row, line in enumerate(block.lines)
        ]

    return Band(block.width, block.height + space_below, draw)


class Number(NamedTuple):
    """A sheet's number, and one to three dots for its tier: a level that labels no child."""

    text: str = ""
    tier: int = 0
    is_tight: bool = False

    def width(self, size: float) -> float:
        return self._dots_start(size) + self.tier * self._dot_pitch(size)

    def draw(self, at: Point, size: float) -> list[Shape]:
        """`at` is the left end of its baseline."""
        pitch, left = self._dot_pitch(size), at[0] + self._dots_start(size)
        centres = ((left + (dot + 0.5) * pitch, at[1] - 0.36 * size) for dot in range(self.tier))
        dots = [Dot("tier", centre, 0.38 * pitch, BLACK) for centre in centres]
        return [Label("number", self.text, at, size, "start"), *dots] if self.text else []

    def _dots_start(self, size: float) -> float:
        return text_width(f"{self.text} " if self.tier else self.text, size)

    def _dot_pitch(self, size: float) -> float:
        return size * (0.39 if self.is_tight else 0.9)


def number_band(room: float, size: float, number: Number, pupil: str) -> Band:
    """For a sheet with no name line."""
    if not number.tier:
        words = SEPARATOR.join(filter(None, [number.text, pupil]))
        return text_band("number", fit_text(words, room, size, _SMALLEST_TEXT))
    indent = number.width(size) + (size / 2 if pupil else 0)
    name = fit_text(pupil, room - indent, size, _SMALLEST_TEXT)

    def draw(top: float, width: float) -> list[Shape]:
        left, y = (width - indent - name.width) / 2, top + 0.95 * size
        return number.draw((left, y), size) + _lines("pupil", name, (left + indent, y))

    return Band(indent + name.width, size * LINE_HEIGHT + _below_the_first_line(name), draw)


def name_band(room: float, size: float, lang: str, number: Number, pupil: str) -> Band:
    """A line each for name and date; a pupil's name is written on the first."""
    name, date = phrase("Name").text(lang), phrase("Date").text(lang)
    indent = 1 + (number.width(1.25 * size) + size if number.text else 0)
    least_width = room if pupil else min(room, 130 + indent)
    name_start = indent + text_width(name, size) + 1
    # On a small sheet, a pupil's name needs the date's room.
    has_date = not pupil or room >= _NARROWEST_WITH_DATE
    name_end = 0.68 if has_date else 0.99
    smallest = max(0.6 * size, _SMALLEST_TEXT)
    written = fit_text(pupil, name_end * least_width - name_start - 2, 1.2 * size, smallest)
    rise = _below_the_first_line(written)

    def draw(top: float, width: float) -> list[Shape]:
        y = top + rise + 1.2 * size
        shapes = number.draw((1, y), 1.25 * size)
        lines = [(name, indent, name_end * width), (date, 0.7 * width, width - 1)]
        for word, left, right in lines[: 1 + has_date]:
            rule = polylines([[(left + text_width(word, size) + 1, y + 0.9), (right, y + 0.9)]])
            shapes += [Label("name-line", word, (left, y), size, "start"), Path("name-line", rule, GREY, 0.2)]
        return shapes + _lines("pupil", written, (name_start + 1, y - rise))

    return Band(least_width, 2.5 * size + rise, draw)


def ruler_band() -> Band:
    def draw(top: float, width: float) -> list[Shape]:
        left, y = (width - _RULER_LENGTH) / 2, top + 3.5
        ticks = (
            [(left + mark, y), (left + mark, y - (1.2 if mark % 10 else 2.2))]
            for mark in range(0, _RULER_LENGTH + 1, 5)
        )
        scale = polylines([[(left, y), (left + _RULER_LENGTH, y)], *ticks])
        label = Label("ruler-text", f"{_RULER_LENGTH} mm", (width / 2, y + 3.2), 2.6, fill=GREY)
        return [Path("ruler", scale, BLACK, 0.15), label]

    return Band(_RULER_LENGTH + 2, 7.5, draw)


def _lines(name: str, block: Block, at: Point) -> list[Shape]:
    return [
        Label(name, line, (at[0], at[1] + row * block.size * LINE_HEIGHT), block.size, "start")
        for row, line in enumerate(block.lines)
    ]


def _below_the_first_line(block: Block) -> float:
    return max(len(block.lines) - 1, 0) * block.size * LINE_HEIGHT
