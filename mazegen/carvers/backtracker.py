"""Long winding corridors and few dead ends: walk on while you can, and back up when you cannot."""

from mazegen.grids.grid import Grid, Links
from mazegen.rng import Rng


def carve(grid: Grid, links: Links, start: int, rng: Rng) -> None:
    sides = grid.sides
    cell = start
    forks: list[int] = []  # Only cells with a choice left are worth coming back to.
    for word in rng.take(len(grid) - 1):
        while True:
            free = []
            for side in sides[cell]:
                if not links[cell + side[0]]:
                    free.append(side)
            if free:
                break
            cell = forks.pop()
        if len(free) > 1:
            forks.append(cell)
            offset, bit, back = free[word % len(free)]
        else:
            offset, bit, back = free[0]
        links[cell] |= bit
        cell += offset
        links[cell] = back
