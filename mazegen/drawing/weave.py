"""Crossings that a child can read: corridors stand apart like roads, and a tunnel dives into shadow."""

from collections.abc import Iterator, Sequence

from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import BLACK, WHITE, Path, Shape, polygon, polyline
from mazegen.drawing.strokes import Piece, stroke_data
from mazegen.grids.doorways import Doorway
from mazegen.grids.square import TUNNEL_SHIFT
from mazegen.grids.tiling import Point
from mazegen.grids.wall_squares import STEPS, crossings
from mazegen.model.maze import Maze

ROAD = 0.68
"""The width of a corridor, in pitches."""
_VERGE, _SHADOW = "#dcdcdc", "#9a9a9a"


def draw_roads(maze: Maze, frame: Frame, doorways: Sequence[Doorway], rounding: float = 0) -> list[Shape]:
    half = ROAD / 2
    verges, roads, pieces = [], [], []
    for cell, bits in enumerate(maze.links):
        bits |= sum(1 << doorway.side for doorway in doorways if doorway.cell == cell)
        centre = frame.centre(cell)
        verges.append(polygon(_patch(centre, (1, 0), -0.5, 0.5, 0.5, frame)))
        for direction, step in STEPS.items():
            reach = 0.5 if bits & direction else 1 - half if bits & direction << TUNNEL_SHIFT else half
            roads.append(polygon(_patch(centre, step, -half, reach, half, frame)))
            near_left, far_left, far_right, near_right = _patch(centre, step, half, reach, half, frame)
            if reach == half:
                pieces.append(Piece(near_left, near_right))
            else:
                pieces += [Piece(near_left, far_left), Piece(near_right, far_right)]
    return [
        Path("verges", "".join(verges), fill=WHITE if rounding else _VERGE),
        Path("roads", "".join(roads), fill=WHITE),
        _shadows(maze, frame, half),
        Path("walls", stroke_data(pieces, rounding), BLACK, frame.wall, rounded=True),
    ]


def draw_bridges(maze: Maze, frame: Frame) -> list[Shape]:
    """Rails and shadows for the styles whose corridors are half a pitch wide."""
    if maze.spec.kind != "weave":
        return []
    rails = (polyline(_patch(*mouth, 0.25, 0.25, 0.25, frame)[1:3]) for mouth in _tunnel_mouths(maze, frame))
    return [_shadows(maze, frame, 0.25), Path("bridges", "".join(rails), BLACK, 0.08 * frame.pitch)]


def _shadows(maze: Maze, frame: Frame, half: float) -> Path:
    patches = (_patch(*mouth, half, half + 0.17, half, frame) for mouth in _tunnel_mouths(maze, frame))
    return Path("tunnels", "".join(map(polygon, patches)), fill=_SHADOW)


def _tunnel_mouths(maze: Maze, frame: Frame) -> Iterator[tuple[Point, tuple[int, int]]]:
    tiling = maze.grid.tiling
    for index, runs_across in crossings(maze.grid, maze.links):
        floor, place = divmod(index, tiling.count)
        for sign in (-1, 1):
            yield frame.point(tiling.centre(place), floor), (sign, 0) if runs_across else (0, sign)


def _patch(
    centre: Point, step: tuple[int, int], near: float, far: float, half: float, frame: Frame
) -> list[Point]:
    """A rectangle from `near` to `far` in the direction of `step`, clockwise. Lengths are pitches."""
    (x, y), dx, dy = centre, step[0] * frame.pitch, step[1] * frame.pitch
    corners = ((near, -half), (far, -half), (far, half), (near, half))
    return [(x + dx * along - dy * across, y + dy * along + dx * across) for along, across in corners]
