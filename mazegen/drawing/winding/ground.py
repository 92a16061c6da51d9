"""The edge of the ground: the maze's outer wall and its holes, with every corner rounded off."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mazegen.drawing.winding.curves import evenly, poses_round, with_neighbours
from mazegen.drawing.winding.measures import SWING, has_wavy_sides
from mazegen.grids.doorways import Doorway
from mazegen.grids.grid import Grid
from mazegen.model.maze import Maze

if TYPE_CHECKING:
    from mazegen.drawing.smooth.warp import Warp

Loop = list[complex]
"""Evenly spaced points. The ground is on the right, as one walks it."""

_STEP = 0.25
_ROUNDINGS, _LAST_ROUNDINGS = 8, 1
_ROUNDINGS_A_CELL, _MOST_ROUNDINGS = 4, 28
_BESIDE_A_DOORWAY, _WAVE_LENGTH = 0.55, 3.3


def ground_loops(maze: Maze, warp: "Warp | None", doorways: Sequence[Doorway], phase: float) -> list[Loop]:
    if warp:
        lines = ([complex(*point) for point in line] for line in warp.rim_lines(()))
        return [_rounded(_evenly(line), _LAST_ROUNDINGS) for line in lines]
    gaps, loops = [complex(*each.middle) for each in doorways], map(_evenly, _outer_walls(maze.grid))
    if not has_wavy_sides(maze.spec):
        return [_rounded(_rounded(loop, _ROUNDINGS, gaps), _LAST_ROUNDINGS) for loop in loops]
    times = min(_ROUNDINGS_A_CELL * min(maze.spec.dimensions), _MOST_ROUNDINGS)
    return [_rounded(_wavy(_rounded(loop, times, gaps), doorways, phase), _LAST_ROUNDINGS) for loop in loops]


def _wavy(loop: Loop, doorways: Sequence[Doorway], phase: float) -> Loop:
    """The roads along it follow its waves. At a doorway it swings out."""
    waves, moved = max(round(len(loop) * _STEP / _WAVE_LENGTH), 3), []
    for index, (point, heading) in enumerate(poses_round(loop)):
        along = math.tau * index / len(loop)
        swing = math.sin(waves * along + phase + math.sin(3 * along + 2 * phase))
        for doorway in doorways:
            share = math.exp(-(abs(point - complex(*doorway.middle)) ** 2))
            swing += share * (1 - swing)
        moved.append(point - 1j * heading * SWING * swing)
    return moved


def _outer_walls(grid: Grid) -> Iterator[list[complex]]:
    """Each ends where it began. Cells that touch only at a corner get no ground between them."""
    tiling, inside = grid.tiling, set(grid.footprint)
    left = {
        (place, side): None
        for place in grid.footprint
        for side, (other, _) in enumerate(tiling.neighbours(place))
        if other not in inside
    }
    while left:
        (place, side), line = next(iter(left)), []
        while (place, side) in left:
            del left[place, side]
            line += [complex(*tiling.side_ends(place, side)[0]), complex(*tiling.door(place, side))]
            while True:
                around = tiling.neighbours(place)
                side = (side + 1) % len(around)
                if around[side][0] not in inside:
                    break
                place, side = around[side]
        yield [*line, line[0]]


def _evenly(line: Sequence[complex]) -> Loop:
    return evenly(line, _STEP)[:-1]


def _rounded(loop: Loop, times: int, gaps: Sequence[complex] = ()) -> Loop:
    """It stays in place at the `gaps`, so that a road has ground beside it up to its very end."""
    kept = {
        at: point for at, point in enumerate(loop) for gap in gaps if abs(point - gap) < _BESIDE_A_DOORWAY
    }
    for _ in range(times):
        loop = [(before + 2 * point + after) / 4 for before, point, after in with_neighbours(loop)]
        for at, point in kept.items():
            loop[at] = point
    return loop
