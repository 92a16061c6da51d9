"""The openings in the outer wall."""

import math
from typing import NamedTuple

from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze


class Gap(NamedTuple):
    """`middle` is in pitches; `outward` has length 1."""

    cell: int
    side: int
    middle: Point
    outward: Point


def gaps(maze: Maze) -> list[Gap]:
    """At the entrance facing up and at the exit facing down, as far as their outer sides allow.

    A goal in the centre gets none.
    """
    found = [_gap(maze, maze.entrance, -1)]
    if maze.spec.goal != "centre":
        found.append(_gap(maze, maze.exit, 1))
    return [gap for gap in found if gap]


def _gap(maze: Maze, cell: int, facing: int) -> Gap | None:
    tiling, place = maze.grid.tiling, maze.grid.place(cell)
    corners = tiling.corners(place)
    choices = []
    for side in maze.grid.outer_sides(cell):
        (x1, y1), (x2, y2) = corners[side], corners[(side + 1) % len(corners)]
        length = math.hypot(x2 - x1, y2 - y1)
        choices.append(Gap(cell, side, tiling.door(place, side), ((y2 - y1) / length, (x1 - x2) / length)))
    # Rounded, so that a tie is a tie on every machine.
    return max(
        choices, key=lambda gap: round(facing * (gap.outward[1] + gap.outward[0] / 10), 3), default=None
    )
