"""Hexagons with a corner on top; every other row is shifted by half a cell."""

from collections.abc import Sequence

from mazegen.grids.tiling import Point, Rows, Spot

_RADIUS = 3**-0.5
_CORNERS = ((0, -1), (0.5, -0.5), (0.5, 0.5), (0, 1), (-0.5, 0.5), (-0.5, -0.5))


class Hexagons(Rows):
    def __init__(self, width: int, height: int) -> None:
        # Rows overlap, so it takes more of them to keep the proportions asked for.
        super().__init__(width, height, width, (1000 * height - 222) // 866 + 1)
        self.extent = (1000 * width + 500, 866 * (self.rows - 1) + 1154)
        self.span = (width + 0.5, _RADIUS * (1.5 * self.rows + 0.5))

    def neighbours(self, place: int) -> Sequence[tuple[int, int]]:
        y, x = divmod(place, self.columns)
        right = x + y % 2
        around = (
            (right, y - 1),
            (x + 1, y),
            (right, y + 1),
            (right - 1, y + 1),
            (x - 1, y),
            (right - 1, y - 1),
        )
        return [(self.at(*position), (side + 3) % 6) for side, position in enumerate(around)]

    def spot(self, place: int) -> Spot:
        y, x = divmod(place, self.columns)
        return 1000 * x + 500 + 500 * (y % 2), 866 * y + 577

    def centre(self, place: int) -> Point:
        y, x = divmod(place, self.columns)
        return x + 0.5 + y % 2 / 2, _RADIUS * (1.5 * y + 1)

    def corners(self, place: int) -> Sequence[Point]:
        x, y = self.centre(place)
        return [(x + dx, y + dy * _RADIUS) for dx, dy in _CORNERS]
