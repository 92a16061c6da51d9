"""Choosing where a cell's stretch of smooth outer wall is opened."""

from functools import lru_cache
from itertools import combinations

from mazegen.drawing.smooth.curves import clearance, dot, unit
from mazegen.drawing.smooth.mesh import NARROWEST

_USUAL_WIDTH, _ENOUGH = 0.95, 0.8
_SHARP = 0.2
_NEAR_A_POINT = 1.2


@lru_cache(maxsize=64)  # A gap is asked for to measure a sheet, to draw it, and again for its key.
def best_gap(
    stretch: tuple[complex, ...], before: tuple[complex, ...], after: tuple[complex, ...], facing: complex
) -> tuple[int, int]:
    """Return the indices of the gap's ends. It avoids the shape's points, so that those stay whole.

    `before` and `after` are where walls may lead on from the stretch's ends.
    """
    threes = zip(stretch, stretch[1:], stretch[2:], strict=False)
    bends = [1 - dot(unit(at - back), unit(on - at)) for back, at, on in threes]
    points = [at for at, bend in zip(stretch[1:], bends, strict=False) if bend > _SHARP]

    def flaws(ends: tuple[int, int]) -> tuple[bool, float]:
        first, last = ends
        start, end = stretch[first], stretch[last]
        width = min(
            abs(clearance(start, [end, *stretch[last:], *after])[0]),
            abs(clearance(end, [*before, *stretch[: first + 1], start])[0]),
        )
        price = (
            20 * max(_ENOUGH - width, 0)
            + 20 * sum(bends[first : last - 1])
            + 3 * abs(abs(end - start) - _USUAL_WIDTH)
            + sum(max(_NEAR_A_POINT - abs(point - (start + end) / 2), 0) for point in points)
            - dot(unit(end - start) * -1j, facing)
        )
        return width < NARROWEST, round(price, 6)

    return min(combinations(range(len(stretch)), 2), key=flaws)
