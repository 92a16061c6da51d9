"""The wrong ways of a perfect maze: all that hangs off its route."""

from collections.abc import Sequence
from typing import NamedTuple

from mazegen.grids.grid import Grid

REAL_DEPTH = 6
"""A wrong way that leads this many cells deep is a real choice."""
IN_SIGHT = 3
"""A dead end of up to this many cells is seen without entering it."""


class WrongWay(NamedTuple):
    """It leaves the route at `route[fork]` for the cell `mouth`."""

    fork: int
    mouth: int
    depth: int
    walked: int
    """The cells that a solver enters before it knows that the way is wrong."""


def wrong_ways(grid: Grid, links: Sequence[int], route: Sequence[int]) -> list[WrongWay]:
    offsets = grid.offsets
    parents = dict.fromkeys(route, -1)
    order = list(route)
    for cell in order:
        for offset in offsets[cell][links[cell]]:
            if cell + offset not in parents:
                parents[cell + offset] = cell
                order.append(cell + offset)
    forks = {cell: index for index, cell in enumerate(route)}
    depths, walked, found = [1] * len(grid), [0] * len(grid), []
    for cell in reversed(order[len(route) :]):
        parent = parents[cell]
        walked[cell] += depths[cell] > IN_SIGHT
        if parent in forks:
            found.append(WrongWay(forks[parent], cell, depths[cell], walked[cell]))
        else:
            depths[parent] = max(depths[parent], depths[cell] + 1)
            walked[parent] += walked[cell]
    return sorted(found)
