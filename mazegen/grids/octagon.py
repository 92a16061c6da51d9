"""Octagons and small squares, like the two colours of a chessboard. Octagons also touch diagonally."""

from collections.abc import Sequence

from mazegen.grids.tiling import Point, Rows, Spot

_LONG = 2**-0.5
_SHORT = 1 - _LONG
_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
# Every corner is a small square's. They stand in columns and rows, two of each for a place.
_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
_OCTAGON = ((0, -1), (1, -1), (2, 0), (2, 1), (1, 2), (0, 2), (-1, 1), (-1, 0))


class Octagons(Rows):
    turns_at_every_corner = True
    clearance = 2 * _SHORT

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height, width, height)
        self.extent = (2 * width, 2 * height)
        self.span = (width - 1 + 2 * _LONG, height - 1 + 2 * _LONG)
        self._corners_a_row = row = 2 * width + 2
        self._outlines = [[(dy + 1) * row + dx + 1 for dx, dy in shape] for shape in (_OCTAGON, _SQUARE)]

    def neighbours(self, place: int) -> Sequence[tuple[int, int]]:
        y, x = divmod(place, self.columns)
        found = []
        for heading in range(0, 8, 1 if self._is_octagon(place) else 2):
            dx, dy = _AROUND[heading]
            back = (heading + 4) % 8
            found.append((self.at(x + dx, y + dy), back // 2 if (x + dx + y + dy) % 2 else back))
        return found

    def spot(self, place: int) -> Spot:
        y, x = divmod(place, self.columns)
        return 2 * x + 1, 2 * y + 1

    def centre(self, place: int) -> Point:
        y, x = divmod(place, self.columns)
        return x + _LONG, y + _LONG

    def corner_numbers(self, place: int) -> Sequence[int]:
        y, x = divmod(place, self.columns)
        first = 2 * (y * self._corners_a_row + x)
        return [first + step for step in self._outlines[(x + y) % 2]]

    def corner(self, number: int) -> Point:
        y, x = divmod(number, self._corners_a_row)
        return x // 2 + (_LONG - _SHORT if x % 2 else 0), y // 2 + (_LONG - _SHORT if y % 2 else 0)

    def heading(self, place: int, side: int) -> int:
        return side if self._is_octagon(place) else 2 * side

    def _is_octagon(self, place: int) -> bool:
        return sum(divmod(place, self.columns)) % 2 == 0
