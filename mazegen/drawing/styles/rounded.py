"""Soft, thicker walls with curved corners."""

from collections.abc import Sequence

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import BLACK, Path, Shape
from mazegen.drawing.walls import draw_rock, wall_strokes
from mazegen.drawing.weave import draw_roads
from mazegen.grids.doorways import Doorway
from mazegen.model.maze import Maze


def draw(maze: Maze, frame: Frame, doorways: Sequence[Doorway]) -> list[Shape]:
    # More would show rock outside its wall, or cut into the narrow cells of other tilings.
    rounding = 0.25 if maze.grid.rock else 0.4 * maze.grid.tiling.clearance
    if maze.spec.kind == "weave":
        return draw_roads(maze, frame, doorways, rounding)
    walls = wall_strokes(maze, frame, doorways, rounding)
    return [*draw_rock(frame), Path("walls", walls, BLACK, frame.wall, rounded=True)]
