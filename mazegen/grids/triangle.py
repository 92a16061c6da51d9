"""Triangles that point up and down in turn. The pitch is the height of a row."""

from collections.abc import Sequence

from mazegen.grids.tiling import Point, Rows, Spot

_HALF_SIDE = 3**-0.5


class Triangles(Rows):
    clearance = 2 / 3

    def __init__(self, width: int, height: int) -> None:
        # An odd number in a row keeps left and right alike.
        super().__init__(width, height, 2 * ((866 * width + 500) // 1000) - 1, height)
        self.extent = (577 * (self.columns + 1), 1000 * height)
        self.span = (_HALF_SIDE * (self.columns + 1), height)

    def neighbours(self, place: int) -> Sequence[tuple[int, int]]:
        x, y, points_up = self._position(place)
        if points_up:
            return (self.at(x + 1, y), 2), (self.at(x, y + 1), 0), (self.at(x - 1, y), 1)
        return (self.at(x, y - 1), 1), (self.at(x + 1, y), 2), (self.at(x - 1, y), 0)

    def spot(self, place: int) -> Spot:
        x, y, points_up = self._position(place)
        return 577 * (x + 1), 1000 * y + (667 if points_up else 333)

    def centre(self, place: int) -> Point:
        x, y, points_up = self._position(place)
        return _HALF_SIDE * (x + 1), y + (2 if points_up else 1) / 3

    def corners(self, place: int) -> Sequence[Point]:
        x, y, points_up = self._position(place)
        left, middle, right = (_HALF_SIDE * (x + step) for step in range(3))
        if points_up:
            return (middle, y), (right, y + 1), (left, y + 1)
        return (left, y), (right, y), (middle, y + 1)

    def heading(self, place: int, side: int) -> int:
        """Along a row counts as straight on."""
        return ((1, 2, 3) if self._position(place)[2] else (0, 1, 3))[side]

    def _position(self, place: int) -> tuple[int, int, bool]:
        y, x = divmod(place, self.columns)
        return x, y, (x + y) % 2 == 1
