"""What stands above and below the maze, as bands across the sheet."""

from collections.abc import Callable
from typing import NamedTuple

from mazegen.drawing.ink import BLACK, GREY, Label, Path, Shape, polyline
from mazegen.drawing.lettering import LINE_HEIGHT, Block, text_width
from mazegen.words import phrase

_RULER_LENGTH = 50


class Band(NamedTuple):
    """`draw` takes the band's top and the width of the sheet, which is at least `width`."""

    width: float
    height: float
    draw: Callable[[float, float], list[Shape]]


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


def name_band(room: float, size: float, lang: str) -> Band:
    name, date = phrase("Name").text(lang), phrase("Date").text(lang)

    def draw(top: float, width: float) -> list[Shape]:
        y = top + 1.7 * size
        shapes: list[Shape] = []
        for word, left, right in ((name, 1, 0.62 * width), (date, 0.65 * width, width - 1)):
            rule = polyline([(left + text_width(word, size) + 1, y + 0.5), (right, y + 0.5)])
            shapes += [Label("name-line", word, (left, y), size, "start"), Path("name-line", rule, GREY, 0.2)]
        return shapes

    return Band(min(room, 130), 2.6 * size, draw)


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
