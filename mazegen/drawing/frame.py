"""Where a maze's cells land on paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazegen.grids.grid import Grid
from mazegen.grids.tiling import Point


class Bounds(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def bounds(grid: Grid) -> Bounds:
    """The box around the cells that exist, in pitches."""
    tiling = grid.tiling
    if len(grid) == tiling.count:
        return Bounds(0, 0, *tiling.span)
    xs, ys = zip(*tiling.outermost_corners(grid.places), strict=True)
    return Bounds(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@dataclass(frozen=True)
class Frame:
    """`origin` is where the tiling's top left lies; it and the rest are in millimetres."""

    grid: Grid
    origin: Point
    pitch: float
    wall: float

    @property
    def corridor(self) -> float:
        return self.pitch - self.wall

    def point(self, in_pitches: Point) -> Point:
        return self.origin[0] + in_pitches[0] * self.pitch, self.origin[1] + in_pitches[1] * self.pitch

    def centre(self, cell: int) -> Point:
        return self.point(self.grid.tiling.centre(self.grid.places[cell]))

    def corners(self, cell: int) -> Sequence[Point]:
        return [self.point(corner) for corner in self.grid.tiling.corners(self.grid.places[cell])]
