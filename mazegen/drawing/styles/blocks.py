"""Walls as wide as the passages."""

import re
from collections.abc import Iterator, Sequence

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import Box, rectangles
from mazegen.drawing.ink import BLACK, Path, Shape
from mazegen.drawing.weave import draw_bridges
from mazegen.grids.doorways import Doorway
from mazegen.grids.wall_squares import WALL, wall_squares
from mazegen.model.maze import Maze, lattice

_RUN = re.compile(bytes([WALL]) + b"+")


def draw(maze: Maze, frame: Frame, doorways: Sequence[Doorway]) -> list[Shape]:
    return [
        Path("walls", rectangles(block_runs(maze, frame, doorways)), fill=BLACK),
        *draw_bridges(maze, frame),
    ]


def overhang(maze: Maze) -> float:
    """How far the outer squares reach past the cells, in pitches."""
    scale, border = lattice(maze)
    return (border + 0.5) / scale - 0.5


def block_runs(maze: Maze, frame: Frame, doorways: Sequence[Doorway]) -> Iterator[Box]:
    """Left, top, right and bottom of each row of wall squares."""
    spacing = lattice(maze)
    side = frame.pitch / spacing.scale
    for floor in range(maze.grid.floors):
        left, top = frame.point((-overhang(maze),) * 2, floor)
        for y, row in enumerate(wall_squares(maze.grid, maze.links, spacing, floor, doorways)):
            for run in _RUN.finditer(row):
                yield left + side * run.start(), top + side * y, left + side * run.end(), top + side * (y + 1)
