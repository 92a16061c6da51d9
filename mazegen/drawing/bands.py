"""What stands above and below the maze, as bands across the sheet."""

from collections.abc import Callable
from typing import NamedTuple

from mazegen.drawing.ink import BLACK, GREY, Label, Path, Shape, polyline
from mazegen.drawing.lettering import LINE_HEIGHT, Block, fit_text, text_width
from mazegen.words import phrase

_RULER_LENGTH = 50
_NARROWEST_WITH_DATE = 100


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


def text_band(name: str, block: Block, colour: str = BLACK, space_below: float = 0) -> Band:
    def draw(top: float, width: float) -> list[Shape]:
        return [
            Label(
                name,
                line,
                (width / 2, top + block.size * (0.95 + row * LINE_HEIGHT)),
                block.size,
                fill=colour,
            )
            for row, line in enumerate(block.lines)
        ]

    return Band(block.width, block.height + space_below, draw)


def name_band(room: float, size: float, lang: str, number: str = "", pupil: str = "") -> Band:
    """A line each for name and date; a pupil's name is written on the first."""
    name, date = phrase("Name").text(lang), phrase("Date").text(lang)
    indent = 1 + (text_width(number, 1.25 * size) + size if number else 0)
    least_width = room if pupil else min(room, 130 + indent)
    name_start = indent + text_width(name, size) + 1
    # On a small sheet, a pupil's name needs the date's room.
    has_date = not pupil or room >= _NARROWEST_WITH_DATE
    name_end = 0.68 if has_date else 0.99
    written = fit_text(pupil, name_end * least_width - name_start - 2, 1.2 * size, max(0.6 * size, 2.2))
    rise = max(len(written.lines) - 1, 0) * written.size * LINE_HEIGHT

    def draw(top: float, width: float) -> list[Shape]:
        y = top + rise + 1.7 * size
        shapes: list[Shape] = [Label("number", number, (1, y), 1.25 * size, "start")] if number else []
        lines = [(name, indent, name_end * width), (date, 0.7 * width, width - 1)]
        for word, left, right in lines[: 1 + has_date]:
            rule = polyline([(left + text_width(word, size) + 1, y + 0.9), (right, y + 0.9)])
            shapes += [Label("name-line", word, (left, y), size, "start"), Path("name-line", rule, GREY, 0.2)]
        for row, line in enumerate(written.lines):
            at = (name_start + 1, y - rise + row * written.size * LINE_HEIGHT)
            shapes.append(Label("pupil", line, at, written.size, "start"))
        return shapes

    return Band(least_width, 2.5 * size + rise, draw)


def ruler_band() -> Band:
    def draw(top: float, width: float) -> list[Shape]:
        left, y = (width - _RULER_LENGTH) / 2, top + 3.5
        data = polyline([(left, y), (left + _RULER_LENGTH, y)]) + "".join(
            polyline([(left + mark, y), (left + mark, y - (1.2 if mark % 10 else 2.2))])
            for mark in range(0, _RULER_LENGTH + 1, 5)
        )
        label = Label("ruler-text", f"{_RULER_LENGTH} mm", (width / 2, y + 3.2), 2.6, fill=GREY)
        return [Path("ruler", data, BLACK, 0.15), label]

    return Band(_RULER_LENGTH + 2, 7.5, draw)
