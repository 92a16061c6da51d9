"""Outlines, and cutting a tiling with one. A cell stays when its centre is inside."""

from collections.abc import Callable

from mazegen.grids.grid import Grid, connect, groups
from mazegen.grids.tiling import Tiling

Outline = Callable[[int, int, int, int], bool]
"""Whether (u, v) is inside, where u runs from -w to w across and v from -h to h down."""


def _circle(u: int, v: int, w: int, h: int) -> bool:
    return (u * h) ** 2 + (v * w) ** 2 <= (w * h) ** 2


def _diamond(u: int, v: int, w: int, h: int) -> bool:
    return abs(u) * h + abs(v) * w <= w * h


def _triangle(u: int, v: int, w: int, h: int) -> bool:
    return 2 * h * abs(u) <= (v + h) * w


SHAPES: dict[str, Outline | None] = {
    "rectangle": None,
    "circle": _circle,
    "diamond": _diamond,
    "triangle": _triangle,
}


def cut(tiling: Tiling, shape: str) -> Grid:
    """The largest connected group of the cells inside the outline."""
    inside = SHAPES[shape]
    if inside is None:
        return connect(tiling, range(tiling.count))
    w, h = tiling.extent
    spots = enumerate(map(tiling.spot, range(tiling.count)))
    grid = connect(tiling, [place for place, (x, y) in spots if inside(2 * x - w, 2 * y - h, w, h)])
    largest = max(groups(grid), key=len, default=[])
    if len(largest) == len(grid):
        return grid
    return connect(tiling, [grid.places[cell] for cell in sorted(largest)])
