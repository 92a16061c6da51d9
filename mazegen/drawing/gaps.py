"""The openings in the outer wall."""

from typing import NamedTuple

from mazegen.grids.tiling import Point
from mazegen.maze import Maze


class Gap(NamedTuple):
    """`middle` is in pitches; `outward` has length 1."""

    cell: int
    side: int
    middle: Point
    outward: Point


class Gaps(NamedTuple):
    entrance: Gap
    exit: Gap


def gaps(maze: Maze) -> Gaps:
    return Gaps(_gap(maze, maze.entrance, 0), _gap(maze, maze.exit, 2))


def _gap(maze: Maze, cell: int, side: int) -> Gap:
    corners = maze.grid.tiling.corners(maze.grid.places[cell])
    (x1, y1), (x2, y2) = corners[side], corners[(side + 1) % len(corners)]
    return Gap(cell, side, ((x1 + x2) / 2, (y1 + y2) / 2), (y2 - y1, x1 - x2))
