"""Dots, arrows and the route."""

from mazegen.drawing.frame import Frame
from mazegen.drawing.gaps import Gap, Gaps
from mazegen.drawing.ink import BLACK, GREEN, RED, Dot, Path, Shape, polygon, polyline
from mazegen.maze import Maze
from mazegen.routes import shortest_route


def arrow_room(pitch: float) -> float:
    """What an arrow needs outside the wall, with a little air."""
    return _arrow_length(pitch) + 1.2


def _arrow_length(pitch: float) -> float:
    return min(max(0.7 * pitch, 2.5), 5.8)


def draw_route(maze: Maze, frame: Frame) -> list[Shape]:
    """Wider and lighter than the walls, so that it stands apart in grey too."""
    points = map(frame.centre, shortest_route(maze))
    return [Path("solution", polyline(points), RED, min(0.3 * frame.corridor, 3), rounded=True)]


def draw_ends(maze: Maze, frame: Frame, gaps: Gaps) -> list[Shape]:
    """An arrow in and an arrow out tell the dots apart without colour."""
    radius = min(0.32 * frame.corridor, 5)
    arrows = _arrow(frame, gaps.entrance, inward=True) + _arrow(frame, gaps.exit, inward=False)
    return [
        Path("arrows", arrows, fill=BLACK),
        Dot("entrance", frame.centre(maze.entrance), radius, GREEN),
        Dot("exit", frame.centre(maze.exit), radius, RED),
    ]


def _arrow(frame: Frame, gap: Gap, inward: bool) -> str:
    length = _arrow_length(frame.pitch)
    half = min(0.38 * length, frame.pitch / 2 + 0.5)
    (x, y), (dx, dy) = frame.point(gap.middle), gap.outward
    outline = [(0, -0.36), (0.48, -0.36), (0.48, -1), (1, 0), (0.48, 1), (0.48, 0.36), (0, 0.36)]
    points = []
    for along, across in outline:
        out = frame.wall / 2 + 0.4 + length * (1 - along if inward else along)
        points.append((x + dx * out - dy * across * half, y + dy * out + dx * across * half))
    return polygon(points)
