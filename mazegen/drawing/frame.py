"""Where a maze's cells land on paper."""

from array import array
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from mazegen.drawing.geometry import Trace
from mazegen.grids.grid import STAIRS, Grid
from mazegen.grids.square import Squares
from mazegen.grids.tiling import Point

if TYPE_CHECKING:
    from mazegen.drawing.smooth.drawn_warp import DrawnWarp
    from mazegen.drawing.smooth.warp import Warp


class Bounds(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def bounds(grid: Grid, overhang: float = 0, warp: "Warp | None" = None) -> Bounds:
    """The box around one floor's cells, in pitches."""
    tiling = grid.tiling
    if warp:
        xs, ys = zip(*warp.rim_points(), strict=True)
    elif len(grid.footprint) == tiling.count:
        xs, ys = (0, tiling.span[0]), (0, tiling.span[1])
    else:
        xs, ys = zip(*tiling.outermost_corners(grid.footprint), strict=True)
    left, top = min(xs) - overhang, min(ys) - overhang
    return Bounds(left, top, max(xs) + overhang - left, max(ys) + overhang - top)


@dataclass(frozen=True)
class Frame:
    """`origins` says where the tiling's top left lies on each floor. Lengths are millimetres."""

    grid: Grid
    origins: tuple[Point, ...]
    pitch: float
    wall: float
    corridor: float
    large_print: bool
    arrow_growth: float
    warp: "DrawnWarp | None" = None
    """A smooth outline moves the cells. So ask the frame where they are, and never the tiling."""

    def point(self, in_pitches: Point, floor: int = 0) -> Point:
        x, y = self.origins[floor]
        return x + in_pitches[0] * self.pitch, y + in_pitches[1] * self.pitch

    def trace(self, in_pitches: Trace, floor: int) -> Trace:
        placed, pitch = in_pitches.coordinates[:], self.pitch
        for axis, origin in enumerate(self.origins[floor]):
            placed[axis::2] = array("d", [origin + each * pitch for each in placed[axis::2]])
        return Trace(in_pitches.steps, placed, array("d", [radius * pitch for radius in in_pitches.radii]))

    def centre(self, cell: int) -> Point:
        floor, place = divmod(self.grid.places[cell], self.grid.tiling.count)
        return self.point((self.warp or self.grid.tiling).centre(place), floor)

    def corners(self, place: int, floor: int = 0) -> list[Point]:
        """The polygon round a place."""
        return [self.point(corner, floor) for corner in (self.warp or self.grid.tiling).corners(place)]

    def room(self, cell: int) -> float:
        """The radius that is free of walls round a cell's centre. A smooth outline squeezes some cells."""
        if not self.warp:
            return self.corridor / 2
        free = self.warp.room(self.grid.place(cell)) * self.pitch - self.wall / 2
        return max(free, self.corridor / 4)  # Very thick walls must not make a mark vanish.

    def way(self, cell: int, neighbour: int) -> list[Point] | None:
        """The points after `cell`'s centre, up to its neighbour's. None for stairs."""
        grid = self.grid
        bit = grid.side_to(cell, neighbour)[1]
        if bit == STAIRS:
            return None
        if isinstance(grid.tiling, Squares) and not self.warp:
            return [self.centre(neighbour)]
        between = (self.warp or grid.tiling).way(grid.place(cell), bit.bit_length() - 1)
        return [*(self.point(point, grid.floor(cell)) for point in between), self.centre(neighbour)]
