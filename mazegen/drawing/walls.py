"""Walls as lines."""

from mazegen.drawing.frame import Frame
from mazegen.drawing.gaps import Gaps
from mazegen.drawing.ink import BLACK, Path, Shape
from mazegen.drawing.square_walls import wall_runs
from mazegen.maze import Maze


def draw_walls(maze: Maze, frame: Frame, gaps: Gaps) -> list[Shape]:
    places = maze.grid.places
    walls = bytearray(maze.grid.tiling.count)
    for place, bits in zip(places, maze.links, strict=True):
        walls[place] = ~bits & 15
    for gap in gaps:
        walls[places[gap.cell]] &= ~(1 << gap.side)
    return [Path("walls", wall_runs(walls, frame), BLACK, frame.wall)]
