"""Octagons and small squares, like the two colours of a chessboard. Octagons also touch diagonally."""

from collections.abc import Sequence

from mazegen.grids.tiling import Point, Rows, Spot

_LONG = 2**-0.5
_SHORT = 1 - _LONG
_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_SQUARE = ((-_SHORT, -_SHORT), (_SHORT, -_SHORT), (_SHORT, _SHORT), (-_SHORT, _SHORT))
_HALF_OCTAGON = ((-_SHORT, -_LONG), (_SHORT, -_LONG), (_LONG, -_SHORT), (_LONG, _SHORT))
_OCTAGON = (*_HALF_OCTAGON, *((-x, -y) for x, y in _HALF_OCTAGON))


class Octagons(Rows):
    clearance = 2 * _SHORT

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height, width, height)
        self.extent = (2 * width, 2 * height)
        self.span = (width - 1 + 2 * _LONG, height - 1 + 2 * _LONG)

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

    def corners(self, place: int) -> Sequence[Point]:
        x, y = self.centre(place)
        return [(x + dx, y + dy) for dx, dy in (_OCTAGON if self._is_octagon(place) else _SQUARE)]

    def heading(self, place: int, side: int) -> int:
        return side if self._is_octagon(place) else 2 * side

    def _is_octagon(self, place: int) -> bool:
        return sum(divmod(place, self.columns)) % 2 == 0
