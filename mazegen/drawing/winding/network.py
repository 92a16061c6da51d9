"""The middle lines of the roads, as points with short links between them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from mazegen.drawing.winding.measures import reach
from mazegen.grids.doorways import Doorway
from mazegen.model.maze import Maze

if TYPE_CHECKING:
    from mazegen.drawing.smooth.warp import Warp

_LINK = 0.5


@dataclass
class Network:
    """The first points are the cells' centres, by their numbers."""

    points: list[complex]
    passages: dict[tuple[int, int], list[int]]
    """The points from one cell to a later one, with both."""
    mouths: list[list[int]]
    """The points from a cell out through its doorway."""

    def links(self) -> Iterator[tuple[int, int]]:
        for chain in (*self.passages.values(), *self.mouths):
            yield from pairwise(chain)

    def neighbours(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.points]
        for one, other in self.links():
            found[one].append(other)
            found[other].append(one)
        return found

    def between(self, cell: int, other: int) -> list[int]:
        return self.passages[cell, other] if cell < other else self.passages[other, cell][::-1]

    def add(self, point: complex) -> int:
        self.points.append(point)
        return len(self.points) - 1

    def refined(self) -> "Network":
        """Halve every link and ease every bend, as a cubic B-spline does."""
        old = self.points
        eased = [
            0.75 * point + (old[near[0]] + old[near[1]]) / 8 if len(near) == 2 else point
            for point, near in zip(old, self.neighbours(), strict=True)
        ]
        finer = Network(eased, {}, [])

        def halved(chain: list[int]) -> list[int]:
            pairs = ((finer.add((old[one] + old[other]) / 2), other) for one, other in pairwise(chain))
            return [chain[0], *(each for pair in pairs for each in pair)]

        finer.passages = {cells: halved(chain) for cells, chain in self.passages.items()}
        finer.mouths = [*map(halved, self.mouths)]
        return finer


def straight_network(maze: Maze, warp: "Warp | None", doorways: Sequence[Doorway]) -> Network:
    """Lay the roads from centre to centre."""
    centre = (warp or maze.grid.tiling).centre
    network = Network([complex(*centre(place)) for place in maze.grid.places], {}, [])
    in_short_loops = short_loops(maze.passages)
    for cell, other in maze.passages:
        start, end = network.points[cell], network.points[other]
        count = max(round(abs(end - start) / _LINK), 3 if in_short_loops.get((cell, other)) == 3 else 2)
        between = [network.add(start + (end - start) * step / count) for step in range(1, count)]
        network.passages[cell, other] = [cell, *between, other]
    for doorway in doorways:
        middle, outward = complex(*doorway.middle), complex(*doorway.outward)
        ends = (network.add(middle + (reach(maze.spec) - back) * outward) for back in (0.3, 0))
        network.mouths.append([doorway.cell, *ends])
    return network


def short_loops(passages: Collection[tuple[int, int]]) -> dict[tuple[int, int], int]:
    """For each passage in a loop of three or four cells, give that number."""
    joined: defaultdict[int, set[int]] = defaultdict(set)
    for cell, other in passages:
        joined[cell].add(other)
        joined[other].add(cell)
    return {
        (cell, other): 3 if joined[cell] & joined[other] else 4
        for cell, other in passages
        if any((joined[third] | {third}) & (joined[other] - {cell}) for third in joined[cell] - {other})
    }
