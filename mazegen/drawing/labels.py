"""A lesson's texts in their cells: upright, all of one size, and clear of the walls."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import rectangles
from mazegen.drawing.ink import BLACK, Label, Path, Shape
from mazegen.drawing.lettering import text_width
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze

if TYPE_CHECKING:
    from mazegen.drawing.smooth.warp import Warp

POINT = 25.4 / 72
SMALLEST_POINTS, SMALLEST_POINTS_ON_A_KEY = 10, 6

# As a country's primary schools write them. Spain also has ":", but ÷ is read wherever Spanish is.
_SIGNS = {"de": str.maketrans("×÷", "·:"), "nl": str.maketrans("÷", ":")}
_MEASURED_AS = str.maketrans(dict.fromkeys("+−×÷", "0") | {"ĳ": "ij", "Ĳ": "IJ", "’": "'"})
_UNDERLINED = ("6", "9")

# In ems.
_CAPITAL, _TALL_LETTER, _ACCENT, _TAIL, _LINE_PITCH = 0.72, 0.77, 0.95, 0.24, 1.15
_NEVER_BROKEN = 3
# In pitches.
_AIR, _LARGEST = 0.05, 0.5
_LARGEST_IN_MILLIMETRES = 12


class _Barrier(NamedTuple):
    """A line with a wall behind it, `distance` from a cell's centre. `across` and `down` are its normal."""

    distance: float
    across: float
    down: float


def printed_labels(maze: Maze, lang: str) -> list[str]:
    """With the signs of that language."""
    signs = _SIGNS.get(lang, {}) if maze.spec.lesson == "sums" else {}
    return [label.translate(signs) for label in maze.labels]


class Labels:
    """The widest label is made to fit the tightest cell, so a pack's sheets come out alike."""

    def __init__(self, maze: Maze, lang: str, warp: "Warp | None") -> None:
        self._texts = printed_labels(maze, lang)
        texts = set(self._texts) - {""}
        room = max([_NEVER_BROKEN, *(max(map(_ems, _in_two(text))) for text in texts)])
        self._lines = {text: (text,) if _ems(text) <= room else _in_two(text) for text in texts}
        above, below = _reach("".join(texts))
        self._drop = (above - below) / 2
        lines = self._lines.values()
        self._half_width = max((_ems(line) for each in lines for line in each), default=1) / 2
        self._half_height = (above + below + (max(map(len, lines), default=1) - 1) * _LINE_PITCH) / 2
        if not texts.isdisjoint(_UNDERLINED):
            self._half_height = max(self._half_height, self._drop + _TAIL)
        self._sides = [*map(_barriers, _sides(maze, warp))]

    def size(self, pitch: float, wall: float) -> float:
        """`wall` is how far the walls reach into a cell."""
        margin = wall / pitch + _AIR
        fitting = min(
            max(
                (each.distance - margin) / (each.across * self._half_width + each.down * self._half_height)
                for each in barriers
            )
            for barriers in self._sides
        )
        # Rounded down as a format would round it, so that 10 pt stays 10 pt.
        return math.floor(100 * min(min(fitting, _LARGEST) * pitch, _LARGEST_IN_MILLIMETRES)) / 100

    def draw(self, frame: Frame, size: float) -> list[Shape]:
        shapes: list[Shape] = []
        bars = []
        for cell, text in enumerate(self._texts):
            if not text:
                continue
            (x, y), lines = frame.centre(cell), self._lines[text]
            y += (self._drop - (len(lines) - 1) * _LINE_PITCH / 2) * size
            shapes += [
                Label("label", line, (x, y + row * _LINE_PITCH * size), size, face="clear")
                for row, line in enumerate(lines)
            ]
            if text in _UNDERLINED:  # As on number cards, since children turn the sheet.
                bars.append((x - 0.24 * size, y + 0.11 * size, x + 0.24 * size, y + 0.17 * size))
        return [*shapes, Path("underlines", rectangles(bars), fill=BLACK)] if bars else shapes


def _ems(text: str) -> float:
    """Accents stand over their letters here, and take no room of their own."""
    return text_width(unicodedata.normalize("NFD", text).translate(_MEASURED_AS), 1, "clear")


def _in_two(text: str) -> tuple[str, ...]:
    """Broken at the space that leaves it narrowest, if it has one."""
    ways = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == " "]
    return min(ways, key=lambda lines: max(map(_ems, lines))) if ways else (text,)


def _reach(letters: str) -> tuple[float, float]:
    """How far they may rise above the baseline, and hang below it."""
    if not any(map(str.isalpha, letters)) and set(letters).isdisjoint(",;/()"):
        return _CAPITAL, 0
    has_accents = not unicodedata.normalize("NFC", letters).isascii()
    return _ACCENT if has_accents else _TALL_LETTER, _TAIL


def _sides(maze: Maze, warp: "Warp | None") -> set[tuple[Point, Point]]:
    """Those of every cell but the two ends, seen from its centre. On a regular tiling they are few."""
    cells = warp or maze.grid.tiling
    places = {*maze.grid.footprint} - {maze.grid.place(end) for end in (maze.entrance, maze.exit)}
    return {side for place in places for side in _around(cells.centre(place), cells.corners(place))}


def _around(centre: Point, corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    points = [(round(x - centre[0], 3), round(y - centre[1], 3)) for x, y in [*corners, corners[0]]]
    return ((start, end) for start, end in pairwise(points) if start != end)


def _barriers(side: tuple[Point, Point]) -> list[_Barrier]:
    """An upright box misses a side if it stays within any one of these: the separating axis theorem."""
    (x1, y1), (x2, y2) = side
    length = math.dist(*side)
    return [
        _Barrier(max(min(x1, x2), -max(x1, x2)), 1, 0),
        _Barrier(max(min(y1, y2), -max(y1, y2)), 0, 1),
        _Barrier(abs(x1 * y2 - x2 * y1) / length, abs(y2 - y1) / length, abs(x2 - x1) / length),
    ]
