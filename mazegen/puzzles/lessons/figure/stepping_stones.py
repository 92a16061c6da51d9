"""What shows a lesson's cells where walls are few."""

from collections import Counter

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import polygons
from mazegen.drawing.ink import BLACK, Dot, Path, Shape
from mazegen.drawing.layers import PlacedMaze
from mazegen.grids.square import Squares
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze

# So pale that a photocopier drops it, and never takes it for a wall.
_STONE = "#f0f0f0"
# In corridors. Round stones that lie apart leave no white lines between them to be taken for walls.
_MARGIN, _CORNER = 0.05, 0.3
_POST = 0.7


def draw_stones(placed: PlacedMaze) -> list[Shape]:
    maze, frame = placed.maze, placed.frame
    stones = polygons(_stone(frame, cell) for cell in range(len(maze.grid)))
    # A wide line round a small polygon gives it round corners.
    edge = 2 * _CORNER * frame.corridor
    return [Path("stones", stones, _STONE, edge, _STONE, rounded=True), *_posts(maze, frame)]


def _stone(frame: Frame, cell: int) -> list[Point]:
    (x, y), room = frame.centre(cell), frame.room(cell)
    to_a_side = room + frame.wall / 2 if frame.warp else frame.pitch / 2
    share = max(min(room, to_a_side - frame.wall / 2) - (_MARGIN + _CORNER) * frame.corridor, 0) / to_a_side
    corners = frame.corners(frame.grid.place(cell))
    return [(x + (across - x) * share, y + (down - y) * share) for across, down in corners]


def _posts(maze: Maze, frame: Frame) -> list[Shape]:
    """Where four squares meet with no wall, lest a child go across the corner."""
    grid, tiling = maze.grid, maze.grid.tiling
    if not (isinstance(tiling, Squares) and frame.wall):
        return []
    open_sides = Counter(
        corner
        for one, other in maze.passages
        for corner in {*tiling.corner_numbers(grid.place(one))} & {*tiling.corner_numbers(grid.place(other))}
    )
    corners = (
        (frame.warp or tiling).corner(number) for number in sorted(open_sides) if open_sides[number] == 4
    )
    return [Dot("post", frame.point(corner), _POST * frame.wall, BLACK) for corner in corners]
