"""The levels of a lesson, and the size that suits one. These numbers decide mazes, so they never change."""

from collections.abc import Iterator
from typing import NamedTuple

from mazegen.base.parsers import Size
from mazegen.grids import TILINGS
from mazegen.grids.masks import Bitmap, stretched
from mazegen.grids.shapes import cut
from mazegen.lessons.lesson import Lesson
from mazegen.lessons.widths import cell_for

SMALLEST_SIDE, MOST_CELLS = 3, 2500
# What is left of A4 beside a title, an instruction and pictures, in tenths of a millimetre.
_ROOM = 1700, 1900
_PERCENT_LABELLED, _MOST_LABELS = 45, 100
_FEWEST_CELLS = 25
# The points of a shape are of little use to a route, and a mask takes cells to be recognised.
_FEWEST_IN_A_SHAPE, _FEWEST_IN_A_MASK = 36, 100


class Level(NamedTuple):
    labels: int
    """On the route, if neither the lesson nor a size decides."""
    percent_forks: int
    """Of those labels."""
    closeness: int


LEVELS = {
    "beginner": Level(10, 30, 0),
    "easy": Level(15, 40, 1),
    "medium": Level(20, 50, 2),
    "hard": Level(30, 60, 3),
    "expert": Level(40, 70, 4),
}


def labels_in(cells: int) -> int:
    """How many suit the route of a maze with that many cells."""
    return min(cells * _PERCENT_LABELLED // 100, _MOST_LABELS)


def sizes_on_a_sheet(lesson: Lesson, mask: Bitmap | None) -> Iterator[Size]:
    """Ever larger, as long as the labels can be read. A mask keeps its proportions."""
    cell = max(map(cell_for, lesson.widest()))
    across, down = (max(side // cell, SMALLEST_SIDE) for side in _ROOM)
    if mask:
        long = max(mask.width, mask.height)
        sides = (
            [side * length // long for side in (mask.width, mask.height)] for length in range(1, down + 1)
        )
        sizes = [(max(width, SMALLEST_SIDE), max(height, SMALLEST_SIDE)) for width, height in sides]
    else:
        sizes = [(side, side + more) for side in range(SMALLEST_SIDE, down + 1) for more in (0, 1)]
    return (size for size in dict.fromkeys(sizes) if size[0] <= across and size[1] <= down)


def size_for(lesson: Lesson, level: str, grid: str, shape: str, mask: Bitmap | None) -> Size:
    """The smallest with room for the lesson, or else the largest that can be read."""
    labels = lesson.length() or lesson.most_answers(LEVELS[level].labels)
    fewest = _FEWEST_IN_A_MASK if mask else _FEWEST_CELLS if shape == "rectangle" else _FEWEST_IN_A_SHAPE
    wanted = max(-(-100 * labels // _PERCENT_LABELLED), fewest)
    for size in sizes_on_a_sheet(lesson, mask):
        tiling = TILINGS[grid](*size)
        is_even = mask or shape == "rectangle" or size[0] == size[1]
        if is_even and len(stretched(tiling, mask) if mask else cut(tiling, shape)) >= wanted:
            break
    return size
