"""The passages' centre lines instead of the walls, for plotters and cutters."""

from array import array
from collections.abc import Sequence
from itertools import pairwise

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import BLACK, Path, Shape
from mazegen.drawing.strokes import stroke_trace
from mazegen.grids.doorways import Doorway
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze

# The share of a tunnel that is drawn at each end; the break shows that it passes under.
_TUNNEL_END = 0.36


def draw(maze: Maze, frame: Frame, doorways: Sequence[Doorway]) -> list[Shape]:
    points = [frame.centre(cell) for cell in range(len(maze.grid))]
    pieces = array("i")

    def add_line(cell: int, through: Sequence[Point], *last_cell: int) -> None:
        numbers = range(len(points), len(points) + len(through))
        points.extend(through)
        for piece in pairwise((cell, *numbers, *last_cell)):
            pieces.extend(piece)

    for doorway in doorways:
        add_line(doorway.cell, [frame.point(doorway.middle, maze.grid.floor(doorway.cell))])
    for cell, neighbour in maze.passages:
        if (way := frame.way(cell, neighbour)) is None:
            continue
        if maze.spec.kind == "weave" and maze.grid.side_to(cell, neighbour)[1] > 15:
            add_line(cell, [_tunnel_end(points[cell], points[neighbour])])
            add_line(neighbour, [_tunnel_end(points[neighbour], points[cell])])
        else:
            add_line(cell, way[:-1], neighbour)
    return [Path("walls", stroke_trace(pieces, points.__getitem__), BLACK, frame.wall, rounded=True)]


def _tunnel_end(start: Point, end: Point) -> Point:
    return start[0] + (end[0] - start[0]) * _TUNNEL_END, start[1] + (end[1] - start[1]) * _TUNNEL_END
