"""Thin black walls."""

from collections.abc import Sequence

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import BLACK, Path, Shape
from mazegen.drawing.square_walls import wall_runs
from mazegen.drawing.strokes import stroke_data
from mazegen.drawing.walls import draw_rock, wall_pieces, walled_sides
from mazegen.drawing.weave import draw_roads
from mazegen.grids.doorways import Doorway
from mazegen.grids.square import Squares
from mazegen.model.maze import Maze


def draw(maze: Maze, frame: Frame, doorways: Sequence[Doorway]) -> list[Shape]:
    if maze.spec.kind == "weave":
        return draw_roads(maze, frame, doorways)
    walled, count = walled_sides(maze, doorways), maze.grid.tiling.count
    if not isinstance(maze.grid.tiling, Squares):
        return [Path("walls", stroke_data(wall_pieces(walled, frame)), BLACK, frame.wall, rounded=True)]
    floors = (
        wall_runs(walled[floor * count : (floor + 1) * count], frame, floor)
        for floor in range(maze.grid.floors)
    )
    return [*draw_rock(frame), Path("walls", "".join(floors), BLACK, frame.wall)]
