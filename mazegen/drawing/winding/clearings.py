"""Open places on the ground, away from every road."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from mazegen.drawing.winding.ground import Loop
from mazegen.drawing.winding.kerbs import Kerbs
from mazegen.drawing.winding.roads import Roads

# In pitches.
_STEP, _FARTHEST_SEEN = 0.2, 1


def clearings(
    roads: Roads, kerbs: Kerbs, half: float, air: float, least: float, apart: float
) -> list[tuple[complex, float]]:
    """Give centres that lie `apart`, the roomiest first, each with a free radius of at least `least`.

    A kerb lies `half` from its road's middle, but for a fork's, and free ground begins `air` beyond it.
    """
    verge = half + air
    if verge + least > 0.8:  # Roads are hardly ever farther apart, so a fine maze is spared the search.
        return []
    on_roads, on_edge = (
        _Nearby(roads.network.points),
        _Nearby([each for loop in roads.ground for each in loop]),
    )
    on_kerbs, found = _Nearby([pose.point for line in kerbs.lines for pose in line]), []
    for point in _inside(roads.ground):
        if (free := on_roads.distance(point) - verge) >= least:
            free = min(free, on_edge.distance(point) - 0.05, on_kerbs.distance(point) - air)
            if free >= least:
                found.append((point, free))
    chosen: list[tuple[complex, float]] = []
    for point, free in sorted(found, key=lambda each: -each[1]):
        if all(abs(point - other) > apart for other, _ in chosen):
            chosen.append((point, free))
    return chosen


class _Nearby:
    def __init__(self, points: Sequence[complex]) -> None:
        self._boxes: defaultdict[tuple[int, int], list[complex]] = defaultdict(list)
        for point, dx, dy in product(points, (-1, 0, 1), (-1, 0, 1)):
            self._boxes[math.floor(point.real) + dx, math.floor(point.imag) + dy].append(point)

    def distance(self, point: complex) -> float:
        near = self._boxes[math.floor(point.real), math.floor(point.imag)]
        return min([_FARTHEST_SEEN, *map(abs, map(point.__sub__, near))])


def _inside(ground: Sequence[Loop]) -> Iterator[complex]:
    """Give the points of a fine grid that lie on the ground, row by row."""
    crossings: defaultdict[int, list[float]] = defaultdict(list)
    for loop in ground:
        for start, end in pairwise([each / _STEP for each in (*loop, loop[0])]):
            for row in range(*sorted((math.ceil(start.imag), math.ceil(end.imag)))):
                crossings[row].append((start + (end - start) * (row - start.imag) / (end - start).imag).real)
    for row, xs in crossings.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            yield from (_STEP * complex(column, row) for column in range(math.ceil(left), math.ceil(right)))
