"""Dots, arrows, stairs and the route."""

import math
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase

from mazegen.drawing.frame import Frame
from mazegen.drawing.geometry import Trace, joined, polygons, polylines
from mazegen.drawing.ink import BLACK, WHITE, Dot, Label, Path, Shape
from mazegen.drawing.large_print import grown
from mazegen.drawing.palette import PALETTES, Palette
from mazegen.grids.doorways import Doorway
from mazegen.grids.grid import STAIRS
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze


def arrow_room(pitch: float, growth: float) -> float:
    """What an arrow needs outside the wall, with a little air."""
    return _arrow_length(pitch, growth) + 1.2


def route_line(frame: Frame, route: Sequence[int], palette: Palette = PALETTES["colour"]) -> Path:
    """Wider than the walls, so that it stands apart in grey too. Only stairs break it."""
    if frame.warp:
        line = joined(frame.trace(trace, floor) for floor, trace in frame.warp.route(route))
    else:
        line = _through_centres(frame, route)
    return Path("solution", line, palette.route, _mark_size(frame, 0.3, 3), rounded=True)


def _through_centres(frame: Frame, route: Sequence[int]) -> Trace:
    stretches = [[frame.centre(cell)] for cell in route[:1]]
    for cell, following in pairwise(route):
        if way := frame.way(cell, following):
            stretches[-1] += way
        else:
            stretches.append([frame.centre(following)])
    return polylines(points for points in stretches if len(points) > 1)


def draw_ends(
    maze: Maze, frame: Frame, doorways: Sequence[Doorway], clear_by: float, palette: Palette
) -> list[Shape]:
    """Arrows tell coloured dots apart in grey; an exit with no arrow has a white eye like a target."""
    start_room, room = (0.92 * frame.room(cell) for cell in (maze.entrance, maze.exit))
    radius = _mark_size(frame, 0.32, 5)
    goal = frame.centre(maze.exit)
    arrows = polygons(_arrow(frame, doorway, doorway.cell == maze.entrance, clear_by) for doorway in doorways)
    shapes: list[Shape] = [Path("arrows", arrows, fill=BLACK)] if doorways else []
    shapes.append(Dot("entrance", frame.centre(maze.entrance), min(radius, start_room), palette.start))
    if not palette.has_colour:
        return [*shapes, *ringed_star(goal, min(1.35 * radius, room), palette.goal)]
    if any(doorway.cell == maze.exit for doorway in doorways):
        return [*shapes, Dot("exit", goal, min(radius, room), palette.goal)]
    radius = min(radius, 0.35 * frame.corridor, room / 1.3)
    return [
        *shapes,
        Dot("exit", goal, 1.3 * radius, palette.goal),
        Dot("target", goal, 0.7 * radius, None, WHITE, 0.3 * radius),
    ]


def draw_stairs(maze: Maze, frame: Frame, palette: Palette) -> list[Shape]:
    """Both ends have the same letter, on a sign that points up or down."""
    if maze.grid.floors == 1:
        return []
    flights = [
        (cell, cell + side[0]) for cell, side in maze.grid.edges() if maze.links[cell] & side[1] == STAIRS
    ]
    size = _mark_size(frame, 0.42, 5)
    outline = [(0, -1.05), (0.85, -0.25), (0.85, 0.8), (-0.85, 0.8), (-0.85, -0.25)]
    signs, letters = [], []
    for letter, ends in zip(ascii_uppercase, flights, strict=False):
        for cell, up in zip(ends, (1, -1), strict=True):
            x, y = frame.centre(cell)
            signs.append([(x + dx * size, y + up * dy * size) for dx, dy in outline])
            letters.append(
                Label("stairs-letter", letter, (x, y + (0.47 + 0.1 * up) * size), 1.3 * size, fill=WHITE)
            )
    return [Path("stairs", polygons(signs), fill=palette.stairs), *letters]


def ringed_star(centre: Point, radius: float, colour: str) -> list[Shape]:
    ring = 0.1 * radius
    corners = [(radius * (0.33 if corner % 2 else 0.78), corner * math.pi / 5) for corner in range(10)]
    star = [(centre[0] + out * math.sin(turn), centre[1] - out * math.cos(turn)) for out, turn in corners]
    return [
        Dot("exit", centre, radius - ring / 2, WHITE, colour, ring),
        Path("target", polygons([star]), fill=colour),
    ]


def _arrow_length(pitch: float, growth: float) -> float:
    return grown(min(max(0.7 * pitch, 2.5), 5.8), min(max(0.8 * pitch, 7), 14), growth)


def _mark_size(frame: Frame, share: float, most: float) -> float:
    """A share of the corridor."""
    return (
        min(share + 0.12, 0.46) * frame.corridor if frame.large_print else min(share * frame.corridor, most)
    )


def _arrow(frame: Frame, doorway: Doorway, inward: bool, clear_by: float) -> list[Point]:
    length = _arrow_length(frame.pitch, frame.arrow_growth)
    half = min(0.38 * length, frame.pitch / 2 + 0.5)
    (x, y), (dx, dy) = frame.point(doorway.middle, frame.grid.floor(doorway.cell)), doorway.outward
    outline = [(0, -0.36), (0.48, -0.36), (0.48, -1), (1, 0), (0.48, 1), (0.48, 0.36), (0, 0.36)]
    points = []
    for along, across in outline:
        out = clear_by + 0.4 + length * (1 - along if inward else along)
        points.append((x + dx * out - dy * across * half, y + dy * out + dx * across * half))
    return points
