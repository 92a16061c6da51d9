"""A lesson's texts in their cells: upright, all of one size, and clear of the walls."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import rectangles
from mazegen.drawing.ink import BLACK, Label, Path, Shape
from mazegen.drawing.lettering import POINT, text_width
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze
from mazegen.puzzles.signs import with_signs_of

if TYPE_CHECKING:
    from mazegen.drawing.smooth.drawn_warp import DrawnWarp
    from mazegen.drawing.smooth.warp import Warp

_MEASURED_AS = str.maketrans(dict.fromkeys("+−×÷", "0") | {"ĳ": "ij", "Ĳ": "IJ", "’": "'"})
_UNDERLINED = ("6", "9")

# In ems.
_CAPITAL, _TALL_LETTER, _ACCENT, _TAIL, _LINE_PITCH = 0.72, 0.77, 0.95, 0.24, 1.15
_NARROWEST, _NEVER_BROKEN = 0.5, 3
# In pitches.
_AIR, _AIR_IN_LARGE_PRINT, _LARGEST, _AMPLE = 0.1, 0.05, 0.5, 0.15
# In millimetres.
_LEAST_AIR, _SMALL, _LARGEST_IN_MILLIMETRES = 0.45, 11 * POINT, 12


class _Barrier(NamedTuple):
    """A line before a wall: in pitches from the cell's centre, and the ems that a label reaches for it."""

    distance: float
    reach: float


def printed_labels(maze: Maze, lang: str) -> list[str]:
    """With the signs of that language."""
    return [with_signs_of(lang, label) if maze.spec.lesson == "sums" else label for label in maze.labels]


class Labels:
    """The label with the least room decides the size of all."""

    def __init__(self, maze: Maze, lang: str, warp: "Warp | None", large_print: bool) -> None:
        self._air = _AIR_IN_LARGE_PRINT if large_print else _AIR
        self._maze, self._texts = maze, printed_labels(maze, lang)
        texts = set(self._texts) - {""}
        room = max([_NEVER_BROKEN, *(max(map(_ems, _in_two(text))) for text in texts)])
        self._lines = {text: (text,) if _ems(text) <= room else _in_two(text) for text in texts}
        above, below = _reach("".join(texts))
        self._drop = (above - below) / 2
        self._boxes = boxes = {text: self._half_box(text, above + below) for text in texts}
        cells = warp or maze.grid.tiling
        # On a regular tiling, few of these differ.
        sides = {
            (side, boxes[text])
            for place, text in zip(maze.grid.places, self._texts, strict=True)
            if text
            for side in _around(cells.centre(place), cells.corners(place))
        }
        self._sides = [_barriers(side, box) for side, box in sides]

    def _half_box(self, text: str, line_height: float) -> Point:
        lines = self._lines[text]
        height = line_height + (len(lines) - 1) * _LINE_PITCH
        return max(
            _NARROWEST, *map(_ems, lines)
        ) / 2, self._drop + _TAIL if text in _UNDERLINED else height / 2

    def size(self, pitch: float, wall: float) -> float:
        """`wall` is how far the walls reach into a cell. Small labels give up their air before their size."""
        airy, tight = (
            self._fitting(pitch, wall + air) for air in (max(self._air * pitch, _LEAST_AIR), _LEAST_AIR)
        )
        size = min(max(airy, min(tight, _SMALL)), _LARGEST * pitch, _LARGEST_IN_MILLIMETRES)
        # Rounded down as a format would round it, so that 10 pt stays 10 pt.
        return math.floor(100 * size) / 100

    def _fitting(self, pitch: float, margin: float) -> float:
        return min(
            max((each.distance * pitch - margin) / each.reach for each in side) for side in self._sides
        )

    def spare(self, pitch: float, size: float) -> float:
        """The least distance from a label to a side of its cell."""
        return _least_gap(self._sides, pitch, size)

    def spare_within(self, warp: "DrawnWarp", pitch: float, size: float) -> float:
        """As `spare`, to the middles of curved walls. A label with ample room counts as having just that."""
        sides = []
        for place, links, text in zip(self._maze.grid.places, self._maze.links, self._texts, strict=True):
            if text and warp.room(place) - math.hypot(*self._boxes[text]) * size / pitch < _AMPLE:
                centre, lines = warp.centre(place), warp.walls_round(place, links)
                sides += [
                    _barriers(side, self._boxes[text]) for line in lines for side in _along(centre, line)
                ]
        return min(_least_gap(sides, pitch, size), _AMPLE * pitch)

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


def _around(centre: Point, corners: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """A cell's sides, seen from its centre."""
    return _along(centre, [*corners, corners[0]])


def _along(centre: Point, line: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    points = [(round(x - centre[0], 3), round(y - centre[1], 3)) for x, y in line]
    return ((start, end) for start, end in pairwise(points) if start != end)


def _least_gap(sides: Sequence[Sequence[_Barrier]], pitch: float, size: float) -> float:
    gaps = (max(each.distance * pitch - each.reach * size for each in side) for side in sides)
    return min(gaps, default=math.inf)


def _barriers(side: tuple[Point, Point], half_box: Point) -> list[_Barrier]:
    """An upright box misses a side if it stays within any one of these: the separating axis theorem."""
    ((x1, y1), (x2, y2)), (across, down), length = side, half_box, math.dist(*side)
    return [
        _Barrier(max(min(x1, x2), -max(x1, x2)), across),
        _Barrier(max(min(y1, y2), -max(y1, y2)), down),
        _Barrier(abs(x1 * y2 - x2 * y1) / length, (abs(y2 - y1) * across + abs(x2 - x1) * down) / length),
    ]
