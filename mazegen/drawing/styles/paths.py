"""The passages' centre lines instead of the walls, for plotters and cutters."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import BLACK, Path, Shape
from mazegen.drawing.strokes import Piece, stroke_data
from mazegen.grids.doorways import Doorway
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze

# The share of a tunnel that is drawn at each end; the break shows that it passes under.
_TUNNEL_END = 0.36


def draw(maze: Maze, frame: Frame, doorways: Sequence[Doorway]) -> list[Shape]:
    stubs = [
        Piece(frame.centre(doorway.cell), frame.point(doorway.middle, maze.grid.floor(doorway.cell)))
        for doorway in doorways
    ]
    return [Path("walls", stroke_data([*stubs, *_passages(maze, frame)]), BLACK, frame.wall, rounded=True)]


def _passages(maze: Maze, frame: Frame) -> Iterator[Piece]:
    for cell, neighbour in maze.passages:
        start, way = frame.centre(cell), frame.way(cell, neighbour)
        if way is None:
            continue
        if maze.spec.kind == "weave" and maze.grid.side_to(cell, neighbour)[1] > 15:
            yield from (_part(start, way[-1]), _part(way[-1], start))
        else:
            yield from (Piece(*ends) for ends in pairwise((start, *way)))


def _part(start: Point, end: Point) -> Piece:
    return Piece(
        start, (start[0] + (end[0] - start[0]) * _TUNNEL_END, start[1] + (end[1] - start[1]) * _TUNNEL_END)
    )
