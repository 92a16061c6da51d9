"""Thin black walls."""

from collections.abc import Sequence

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import BLACK, Path, Shape
from mazegen.drawing.square_walls import grid_lines, wall_runs
from mazegen.drawing.walls import draw_rock, wall_strokes, walled_sides
from mazegen.drawing.weave import draw_roads
from mazegen.grids.doorways import Doorway
from mazegen.grids.square import Squares
from mazegen.model.maze import Maze


def draw(maze: Maze, frame: Frame, doorways: Sequence[Doorway]) -> list[Shape]:
    if maze.spec.kind == "weave":
        return draw_roads(maze, frame, doorways)
    if frame.warp or not isinstance(maze.grid.tiling, Squares):
        walls = wall_strokes(maze, frame, doorways)
        return [*draw_rock(frame), Path("walls", walls, BLACK, frame.wall, rounded=True)]
    width, height = maze.grid.tiling.width, maze.grid.tiling.height
    runs = [
        wall_runs(walled, grid_lines(left, frame.pitch, width), grid_lines(top, frame.pitch, height))
        for (left, top), walled in zip(frame.origins, walled_sides(maze, doorways), strict=True)
    ]
    return [*draw_rock(frame), Path("walls", runs, BLACK, frame.wall)]
