"""Drawing walls, which stand exactly where there is no passage."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import itemgetter

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import CLOSE, Trace, joined, polygons, rectangles
from mazegen.drawing.ink import Path, Shape
from mazegen.drawing.strokes import stroke_trace, zigzag_trace
from mazegen.grids.doorways import Doorway
from mazegen.grids.tiling import Side, Tiling
from mazegen.model.maze import Maze

_ROCK, _HOLE = "#a9a9a9", "#dcdcdc"
_EVERY_SIDE = 255
_SHUT = bytes(255 - bits for bits in range(256))


def walled_sides(maze: Maze, doorways: Sequence[Doorway]) -> list[bytearray]:
    """Give each place of each floor the bits of its sides that have a wall."""
    grid = maze.grid
    if len(grid) == grid.tiling.count and grid.floors == 1:
        walled = bytearray(maze.links).translate(_SHUT)
    else:
        walled = bytearray(grid.tiling.count * grid.floors)
        for place, bits in zip(grid.places, maze.links, strict=True):
            walled[place] = ~bits & 255
    if grid.rock:
        field = set(grid.footprint)
        for place in grid.rock:
            around = enumerate(grid.tiling.neighbours(place))
            walled[place] = sum(1 << side for side, (other, _) in around if other not in field)
    for doorway in doorways:
        walled[grid.places[doorway.cell]] &= ~(1 << doorway.side)
    count = grid.tiling.count
    return [walled[floor * count : (floor + 1) * count] for floor in range(grid.floors)]


def wall_strokes(maze: Maze, frame: Frame, doorways: Sequence[Doorway], rounding: float = 0) -> Trace:
    """Trace the walls of any tiling. `rounding` is in pitches."""
    grid, floors = maze.grid, walled_sides(maze, doorways)
    count = grid.tiling.count
    # A wall between two cells is left to the first of them.
    for place, bits in zip(grid.places, grid.for_each_cell(_towards_earlier_cells), strict=True):
        floors[place // count][place % count] &= ~bits
    if warp := frame.warp:
        from mazegen.drawing.smooth.walls import smooth_walls

        # Rock has sharp corners, which only the wall's own width can hide.
        rounding = max(rounding, min(warp.rounding, frame.wall / frame.pitch) if grid.rock else warp.rounding)
        gaps = [[each for each in doorways if grid.floor(each.cell) == floor] for floor in range(grid.floors)]
        return joined(
            frame.trace(smooth_walls(grid.tiling, warp, walled, gaps[floor], rounding), floor)
            for floor, walled in enumerate(floors)
        )
    return joined(
        frame.trace(_side_strokes(grid.tiling, enumerate(walled), rounding), floor)
        for floor, walled in enumerate(floors)
    )


def cell_outline(frame: Frame, cell: int) -> Trace:
    grid = frame.grid
    if frame.warp:
        return polygons([frame.corners(grid.place(cell), grid.floor(cell))])
    outline = _side_strokes(grid.tiling, [(grid.place(cell), _EVERY_SIDE)], 0)
    outline.add(CLOSE)
    return frame.trace(outline, grid.floor(cell))


def _side_strokes(tiling: Tiling, sides: Iterable[tuple[int, int]], rounding: float) -> Trace:
    """Trace the given sides. `sides` holds places, each with the bits of the sides to draw."""
    pieces = array("i")
    for place, bits in sides:
        if bits:
            corners = tiling.corner_numbers(place)
            pieces.fromlist([*_ends_of_sides(bits, len(corners))(corners)])
    if tiling.turns_at_every_corner and not rounding:
        return zigzag_trace(pieces, tiling.corner)
    return stroke_trace(pieces, tiling.corner, rounding, tiling.bend if tiling.has_arcs else None)


def _towards_earlier_cells(sides: tuple[Side, ...]) -> int:
    return sum(bit for offset, bit, _ in sides if offset < 0)


@cache
def _ends_of_sides(bits: int, sides: int) -> Callable[[Sequence[int]], Sequence[int]]:
    """Make a function that picks, from a place's corners, both ends of each side in `bits`."""
    ends = [end for side in range(sides) if bits >> side & 1 for end in (side, (side + 1) % sides)]
    return itemgetter(*ends) if ends else lambda corners: ()


def draw_rock(frame: Frame) -> list[Shape]:
    """Fill the rock, in grey to spare the toner."""
    if not frame.grid.rock:
        return []
    if frame.warp:
        return [Path("rock", polygons(map(frame.corners, sorted(frame.grid.rock))), fill=_ROCK)]
    corners = (frame.point(frame.grid.tiling.corners(place)[0]) for place in sorted(frame.grid.rock))
    squares = rectangles((x, y, x + frame.pitch, y + frame.pitch) for x, y in corners)
    return [Path("rock", squares, fill=_ROCK)]


def draw_holes(frame: Frame) -> list[Shape]:
    """Tint the holes, or the eye of a letter would look like a room."""
    grid = frame.grid
    holes = frame.warp.holes() if frame.warp else map(grid.tiling.corners, grid.holes())
    outlines = [
        [frame.point(corner, floor) for corner in hole] for hole in holes for floor in range(grid.floors)
    ]
    return [Path("holes", polygons(outlines), fill=_HOLE)] if outlines else []
