"""Easier mazes have fewer dead ends."""

from mazegen.base.rng import Rng
from mazegen.grids.grid import STAIRS, Grid, Links, open_side

_ONE_PASSAGE = frozenset(1 << side for side in range(STAIRS.bit_length()))
PERCENT_OPENED = {"easy": 70, "medium": 25, "hard": 0}


def dead_ends(links: Links) -> list[int]:
    return [cell for cell, bits in enumerate(links) if bits in _ONE_PASSAGE]


def open_dead_ends(grid: Grid, links: Links, percent: int, rng: Rng) -> None:
    """Turn `percent` of the dead ends into loops.

    The order does not depend on `percent`, so an easier maze is a harder one with more walls gone.
    """
    if not percent:
        return
    ends = rng.shuffled(dead_ends(links))
    to_open = len(ends) * percent // 100
    for cell in ends:
        if to_open <= 0:
            break
        walls = [side for side in grid.sides[cell] if not links[cell] & side[1]]
        if walls and links[cell].bit_count() == 1:
            side = rng.pick(walls)
            to_open -= 2 if links[cell + side[0]].bit_count() == 1 else 1
            open_side(links, cell, side)
