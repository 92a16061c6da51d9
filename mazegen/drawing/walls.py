"""Where the walls are: exactly where there is no passage."""

from collections.abc import Iterator, Sequence

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import Path, Shape, polygon, rectangle
from mazegen.drawing.strokes import Piece
from mazegen.grids.doorways import Doorway
from mazegen.grids.tiling import BEYOND
from mazegen.model.maze import Maze

_ROCK, _HOLE = "#a9a9a9", "#dcdcdc"
_SHUT = bytes(255 - bits for bits in range(256))


def walled_sides(maze: Maze, doorways: Sequence[Doorway]) -> bytearray:
    """For each place of each floor, the bits of its sides that have a wall."""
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
    return walled


def wall_pieces(walled: bytearray, frame: Frame) -> Iterator[Piece]:
    """Each wall once."""
    tiling = frame.grid.tiling
    for index, bits in enumerate(walled):
        if bits:
            floor, place = divmod(index, tiling.count)
            for side, (other, back) in enumerate(tiling.neighbours(place)):
                drawn = BEYOND < other < place and walled[index - place + other] >> back & 1
                if bits >> side & 1 and not drawn:
                    yield side_piece(frame, floor, place, side)


def side_piece(frame: Frame, floor: int, place: int, side: int) -> Piece:
    tiling = frame.grid.tiling
    corners = tiling.corners(place)
    start, end = corners[side], corners[(side + 1) % len(corners)]
    return Piece(frame.point(start, floor), frame.point(end, floor), frame.pitch * tiling.bend(place, side))


def draw_rock(frame: Frame) -> list[Shape]:
    """Grey, to spare the toner."""
    if not frame.grid.rock:
        return []
    corners = (frame.point(frame.grid.tiling.corners(place)[0]) for place in sorted(frame.grid.rock))
    return [
        Path(
            "rock", "".join(rectangle(x, y, x + frame.pitch, y + frame.pitch) for x, y in corners), fill=_ROCK
        )
    ]


def draw_holes(frame: Frame) -> list[Shape]:
    """A tint, or the eye of a letter would look like a room."""
    grid = frame.grid
    outlines = [
        polygon(frame.point(corner, floor) for corner in grid.tiling.corners(place))
        for place in grid.holes()
        for floor in range(grid.floors)
    ]
    return [Path("holes", "".join(outlines), fill=_HOLE)] if outlines else []
