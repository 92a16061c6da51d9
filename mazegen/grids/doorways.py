"""The openings in the outer wall, by the entrance and the exit."""

import math
from typing import NamedTuple

from mazegen.grids.grid import Grid
from mazegen.grids.tiling import Point


class Doorway(NamedTuple):
    """`middle` is in pitches; `outward` has length 1."""

    cell: int
    side: int
    middle: Point
    outward: Point


def find_doorways(grid: Grid, entrance: int, exit_: int | None) -> list[Doorway]:
    """At the entrance facing up and at the exit facing down, as far as their outer sides allow."""
    found = [_doorway(grid, entrance, -1), None if exit_ is None else _doorway(grid, exit_, 1)]
    return [each for each in found if each]


def doorway_at(grid: Grid, cell: int, side: int) -> Doorway:
    tiling, place = grid.tiling, grid.place(cell)
    (x1, y1), (x2, y2) = tiling.side_ends(place, side)
    length = math.hypot(x2 - x1, y2 - y1)
    return Doorway(cell, side, tiling.door(place, side), ((y2 - y1) / length, (x1 - x2) / length))


def _doorway(grid: Grid, cell: int, facing: int) -> Doorway | None:
    choices = [doorway_at(grid, cell, side) for side in grid.outer_sides(cell)]
    # Rounded, so that a tie is a tie on every machine.
    return max(
        choices, key=lambda each: round(facing * (each.outward[1] + each.outward[0] / 10), 3), default=None
    )
