"""The curves that the built-in shapes were cut with."""

import cmath
import math
from collections.abc import Sequence

from mazegen.drawing.smooth.curves import Curve
from mazegen.grids.shapes import HEART_BODY, HEART_LOBE, STAR_HALF

_PIECES_OF_AN_ARC = 180
_Shape = tuple[Sequence[complex], Sequence[int]]
"""Points from -1 to 1 both ways, clockwise, and which of them are sharp."""


def true_curve(shape: str, width: int, height: int, margin: float) -> Curve:
    """Stretched over so many cells, and `margin` more on every side."""
    points, sharp = _SHAPES[shape]()
    across, down, middle = width / 2 + margin, height / 2 + margin, complex(width, height) / 2
    return Curve([middle + complex(point.real * across, point.imag * down) for point in points], sharp)


def _polygon(*corners: complex) -> _Shape:
    return corners, range(len(corners))


def _circle() -> _Shape:
    return [cmath.rect(1, math.pi * n / _PIECES_OF_AN_ARC) for n in range(2 * _PIECES_OF_AN_ARC)], ()


def _heart() -> _Shape:
    x, y, radius = HEART_LOBE
    centre, tip = complex(x, y), complex(0, HEART_BODY[-1][1])
    at_notch = math.acos(x / radius) - math.pi
    at_tangent = cmath.phase(tip - centre) - math.acos(radius / abs(tip - centre))
    step = (at_tangent - at_notch) / _PIECES_OF_AN_ARC
    half = [*(centre + cmath.rect(radius, at_notch + n * step) for n in range(_PIECES_OF_AN_ARC + 1)), tip]
    return _mirrored(half), (0, len(half) - 1)


def _star() -> _Shape:
    return _polygon(*_mirrored([complex(max(x, 0), y) for x, y in STAR_HALF]))


def _mirrored(half: Sequence[complex]) -> list[complex]:
    """From a right half in the units of `grids.shapes`, with both its ends on the axis."""
    right = [point / 1000 - 1j for point in half]
    return [*right, *(-point.conjugate() for point in right[-2:0:-1])]


_SHAPES = {
    "circle": _circle,
    "diamond": lambda: _polygon(-1j, 1, 1j, -1),
    "triangle": lambda: _polygon(-1j, 1 + 1j, -1 + 1j),
    "heart": _heart,
    "star": _star,
    "hexagon": lambda: _polygon(*(cmath.rect(1, math.pi * n / 3) for n in range(6))),
}
