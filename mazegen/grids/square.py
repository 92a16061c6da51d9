"""Squares."""

from collections.abc import Sequence

from mazegen.grids.tiling import BEYOND, Point, Side, Spot, Tiling

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
TUNNEL_SHIFT = 4
"""A side that leads under the next cell has its direction's bit, shifted by this."""


def east_and_south(width: int) -> tuple[Side, Side]:
    """Those sides of any cell in a whole rectangle."""
    return (1, EAST, WEST), (width, SOUTH, NORTH)


class Squares(Tiling):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.count = width * height
        self.extent = (2 * width, 2 * height)
        self.span = (width, height)

    def neighbours(self, place: int) -> Sequence[tuple[int, int]]:
        width = self.width
        y, x = divmod(place, width)
        return (
            (place - width if y else BEYOND, 2),
            (place + 1 if x + 1 < width else BEYOND, 3),
            (place + width if y + 1 < self.height else BEYOND, 0),
            (place - 1 if x else BEYOND, 1),
        )

    def spot(self, place: int) -> Spot:
        y, x = divmod(place, self.width)
        return 2 * x + 1, 2 * y + 1

    def centre(self, place: int) -> Point:
        y, x = divmod(place, self.width)
        return x + 0.5, y + 0.5

    def corners(self, place: int) -> Sequence[Point]:
        y, x = divmod(place, self.width)
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)

    def heading(self, place: int, side: int) -> int:
        return side % TUNNEL_SHIFT

    def outermost_corners(self, places: Sequence[int]) -> Sequence[Point]:
        columns = {place % self.width for place in places}
        return (min(columns), min(places) // self.width), (max(columns) + 1, max(places) // self.width + 1)

    def sides_of_whole(self) -> Sequence[tuple[Side, ...]] | None:
        if min(self.width, self.height) < 2:
            return None
        east, south = east_and_south(self.width)
        west, north = (-1, WEST, EAST), (-self.width, NORTH, SOUTH)

        def row(up: tuple[Side, ...], down: tuple[Side, ...]) -> tuple[tuple[Side, ...], ...]:
            inner = ((*up, east, *down, west),) * (self.width - 2)
            return ((*up, east, *down), *inner, (*up, *down, west))

        return row((), (south,)) + row((north,), (south,)) * (self.height - 2) + row((north,), ())
