"""What the two random walks share: an end."""

from collections.abc import Iterator

from mazegen.base.rng import Rng
from mazegen.carvers.prim import grow
from mazegen.grids.grid import Grid, Links


def steps_allowed(grid: Grid, rng: Rng) -> Iterator[int]:
    """A word for each step. Only very thin shapes use them up; a walk there takes quadratic time."""
    return rng.take(200_000 + 600 * len(grid))


def finish_without_walking(grid: Grid, links: Links, start: int, rng: Rng) -> None:
    grow(grid, links, [cell for cell, bits in enumerate(links) if bits or cell == start], rng)
