"""Round eyes, buttons and portholes for the ready shapes."""

import cmath
import math
from itertools import accumulate, pairwise

from mazegen.drawing.smooth.curves import Curve, area, cross
from mazegen.drawing.smooth.mesh import Mesh
from mazegen.drawing.smooth.rim import PIECES_OF_A_SIDE
from mazegen.drawing.smooth.tracing import Loop, touching_corners
from mazegen.grids.masks import Bitmap
from mazegen.grids.silhouettes import SILHOUETTES

Sides = dict[tuple[complex, complex], list[complex]]
"""The points along each side, by its two corners."""

_WITH_ROUND_HOLES = [
    SILHOUETTES[name] for name in ("fish", "snowman", "cat", "rabbit", "butterfly", "rocket", "ghost")
]
"""A house's windows and a letter's counters are meant to have corners."""
_LEAST_FILL, _LONGEST = 0.6, 3
"""A hole that fills less of its box, or is more times as long as wide, is a slit between two parts."""
_GROWTH, _STRETCH = 1.08, 0.3
"""An oval is a little wider than its hole, and rounder: 0.5 would keep the proportions."""
_LEAST_SIDE, _BESIDE_A_JUT = 0.85, 0.85
_POINTS = 240


def round_holes(mesh: Mesh, shape: str | Bitmap) -> Sides:
    if shape not in _WITH_ROUND_HOLES:
        return {}
    loops = [rim.loop for rim in mesh.rims]
    touching = touching_corners(loops)
    return {ends: side for loop in loops if touching.isdisjoint(loop) for ends, side in _oval(loop).items()}


def _oval(loop: Loop) -> Sides:
    """Space a hole's corners round an ellipse. Any other loop gives no sides."""
    xs, ys = [corner.real for corner in loop], [corner.imag for corner in loop]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    fill = -area(loop) / (width * height)
    if fill < _LEAST_FILL or max(width, height) > _LONGEST * min(width, height):
        return {}
    middle = complex(min(xs) + width / 2, min(ys) + height / 2)
    # A cell that juts into the hole has two sides on it, and needs less of the oval for each.
    threes = zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False)
    juts = [cross(at - back, on - at) > 0 for back, at, on in threes]
    marks = [0, *accumulate(_BESIDE_A_JUT if any(ends) else 1 for ends in pairwise([*juts, juts[0]]))]
    radius = max(_GROWTH * math.sqrt(-area(loop)) / 2, _LEAST_SIDE * marks[-1] / math.tau)
    stretch, step = (width / height) ** _STRETCH, -math.tau / marks[-1]
    circle = (cmath.rect(radius, -math.tau * n / _POINTS) for n in range(_POINTS))
    oval = Curve([middle + complex(point.real * stretch, point.imag / stretch) for point in circle])
    # How far round the first corner must lie for all to be nearest to where they were.
    offsets = (
        (corner - middle) * cmath.rect(1, -mark * step) for corner, mark in zip(loop, marks, strict=False)
    )
    first = cmath.phase(sum(offsets)) / step
    shares = [piece / PIECES_OF_A_SIDE for piece in range(PIECES_OF_A_SIDE + 1)]
    return {
        ends: [oval.at((first + start + (end - start) * share) / marks[-1] * oval.length) for share in shares]
        for ends, (start, end) in zip(pairwise([*loop, loop[0]]), pairwise(marks), strict=True)
    }
