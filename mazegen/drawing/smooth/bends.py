"""Cubic Bézier curves, and strokes made of them that have no corners."""

from collections.abc import Sequence
from itertools import pairwise

from mazegen.drawing.geometry import CURVE, LINE, MOVE, Trace
from mazegen.drawing.smooth.curves import between

Bend = tuple[complex, ...]
"""A curve's start, two control points and end, or just the ends of a straight line."""

_HANDLE = 0.39
"""A control point's distance from its end, in chords. This makes a quarter circle."""
_LONGEST_CUT = 0.45
_IN_LINE = 1e-6


def points_on(bend: Bend, pieces: int) -> list[complex]:
    """Return the ends of that many pieces, or only of one if the bend is straight."""
    if len(bend) == 2:
        return [*bend]
    return [bend[0], *(_spot(bend, piece / pieces)[0] for piece in range(1, pieces)), bend[-1]]


def middle_of(bend: Bend) -> complex:
    return (bend[0] + bend[1]) / 2 if len(bend) == 2 else _spot(bend, 0.5)[0]


def turn(start: complex, leaving: complex, arriving: complex, end: complex) -> Bend:
    """Return a curve between two points, with the given headings there."""
    handle = _HANDLE * abs(end - start)
    return start, start + leaving * (handle / abs(leaving)), end - arriving * (handle / abs(arriving)), end


def rounded_off(bends: Sequence[Bend], reach: float) -> list[Bend]:
    """Where one bend meets the next at an angle, replace `reach` of each by a curve. Join lines in line."""
    joints = [(one[-1] - one[-2]).conjugate() * (other[1] - other[0]) for one, other in pairwise(bends)]
    is_cut = [False, *(abs(joint.imag) > _IN_LINE for joint in joints), False]
    rounded: list[Bend] = []
    for bend, cuts_start, cuts_end in zip(bends, is_cut, is_cut[1:], strict=False):
        if cuts_start or cuts_end:
            share = min(reach / abs(bend[-1] - bend[0]), _LONGEST_CUT)
            bend = _part(bend, share if cuts_start else 0, 1 - share if cuts_end else 1)
        if cuts_start:
            last = rounded[-1]
            rounded += turn(last[-1], last[-1] - last[-2], bend[1] - bend[0], bend[0]), bend
        elif rounded and len(rounded[-1]) == len(bend) == 2:
            rounded[-1] = rounded[-1][0], bend[1]
        else:
            rounded.append(bend)
    return rounded


def add_stroke(trace: Trace, bends: Sequence[Bend]) -> None:
    points = [bends[0][0], *(point for bend in bends for point in bend[1:])]
    trace.steps.extend([MOVE, *(LINE if len(bend) == 2 else CURVE for bend in bends)])
    trace.coordinates.fromlist([part for point in points for part in (point.real, point.imag)])


def _part(bend: Bend, first: float, last: float) -> Bend:
    if len(bend) == 2:
        return between(*bend, first), between(*bend, last)
    (start, leaving), (end, arriving) = _spot(bend, first), _spot(bend, last)
    return start, start + leaving * (last - first), end - arriving * (last - first), end


def _spot(bend: Bend, share: float) -> tuple[complex, complex]:
    """Return a point of a curve, and a third of the velocity there."""
    start, one, other, end = bend
    rest = 1 - share
    first, second, third = rest * rest, 2 * rest * share, share * share
    before = start * first + one * second + other * third
    heading = one * first + other * second + end * third - before
    return before + heading * share, heading
