"""The tiling of a question maze."""

from collections.abc import Sequence
from functools import cache

from mazegen.base.parsers import Size
from mazegen.grids.grid import Grid, connect
from mazegen.grids.tiling import Point, RowTiling, Spot

_CLOCKWISE = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Boxes(RowTiling):
    """Boxes in rows and columns. Those that meet at a corner are neighbours too."""

    def __init__(self, width: int, height: int, row_pitch: float = 1) -> None:
        super().__init__(width, height, width, height)
        self.extent, self.span = (2 * width, 2 * height), (width, height * row_pitch)
        self._row_pitch = row_pitch

    def neighbours(self, place: int) -> Sequence[tuple[int, int]]:
        y, x = divmod(place, self.width)
        return [(self.at(x + dx, y + dy), (side + 4) % 8) for side, (dx, dy) in enumerate(_CLOCKWISE)]

    def spot(self, place: int) -> Spot:
        y, x = divmod(place, self.width)
        return 2 * x + 1, 2 * y + 1

    def centre(self, place: int) -> Point:
        y, x = divmod(place, self.width)
        return x + 0.5, (y + 0.5) * self._row_pitch

    def corner_numbers(self, place: int) -> Sequence[int]:
        return ()

    def corner(self, number: int) -> Point:
        raise LookupError("Boxes share no corners.")


@cache
def grid_of(size: Size) -> Grid:
    return connect(Boxes(*size), range(size[0] * size[1]))


@cache
def neighbours_of(size: Size) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(box + side[0] for side in sides) for box, sides in enumerate(grid_of(size).sides))
