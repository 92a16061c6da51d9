"""Joining loose pieces of line into long strokes, which look better and plot faster."""

import math
from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise

from mazegen.drawing.geometry import ARC, CURVE, LINE, MOVE, Trace
from mazegen.grids.tiling import Point

Bend = Callable[[int, int], float]
"""The radius of the piece from one corner to another, as in a trace; 0 if it is straight."""

_HANDLE = 0.45
"""Where a rounded corner's control points lie, between the corner and the ends of its curve."""


def stroke_trace(
    pieces: Sequence[int], point: Callable[[int], Point], rounding: float = 0, bend: Bend | None = None
) -> Trace:
    """Join pieces into strokes. Where just two meet at an angle, `rounding` of each becomes a curve.

    `pieces` holds the numbers of each piece's two corners (start, end, start, end …); `point` places them.
    """
    steps = bytearray()
    coordinates, radii = array("d"), array("d")
    for stroke in join_pieces(pieces):
        straight = [point(stroke[0])]  # From the pen on, the points that are not drawn yet.
        steps.append(MOVE)
        drawn = [*straight[0]]
        for start, end in pairwise(stroke):
            if bend and (radius := bend(start, end)):
                if len(straight) > 1:
                    _add_straight(steps, drawn, straight, rounding)
                straight = [point(end)]
                steps.append(ARC)
                drawn += straight[0]
                radii.append(radius)
            else:
                straight.append(point(end))
        if len(straight) > 1:
            _add_straight(steps, drawn, straight, rounding)
        coordinates.fromlist(drawn)
    return Trace(steps, coordinates, radii)


def zigzag_trace(pieces: Sequence[int], point: Callable[[int], Point]) -> Trace:
    """Join pieces as `stroke_trace` does, but faster. They must be straight, sharp and never in line."""
    steps, corners = bytearray(), array("i")
    move, line = bytes([MOVE]), bytes([LINE])
    for stroke in join_pieces(pieces):
        steps += move.ljust(len(stroke), line)
        corners.fromlist(stroke)
    return Trace(steps, array("d", chain.from_iterable(map(point, corners))))


def join_pieces(pieces: Sequence[int]) -> Iterator[list[int]]:
    """Yield each stroke's corners. Strokes end where three pieces meet; what is left over is closed loops."""
    starts, ends, corners = pieces[::2], pieces[1::2], max(pieces, default=0) + 1
    meeting = bytearray(corners)  # How many pieces do; 0 once a stroke has passed through.
    # Where two pieces meet, the sum of their far ends less the one that we came from is the way on.
    far_ends = array("q", [0]) * corners
    for start, end in zip(starts, ends, strict=True):
        meeting[start] += 1
        meeting[end] += 1
        far_ends[start] += end
        far_ends[end] += start

    def follow(before: int, corner: int) -> list[int]:
        stroke = [before, corner]
        while meeting[corner] == 2:
            meeting[corner] = 0
            before, corner = corner, far_ends[corner] - before
            stroke.append(corner)
        return stroke

    for start, end in zip(starts, ends, strict=True):
        if meeting[start] and meeting[end]:
            if meeting[start] != 2:
                yield follow(start, end)
            elif meeting[end] != 2:
                yield follow(end, start)
    for start, end in zip(starts, ends, strict=True):
        if meeting[start] == 2:
            meeting[start] = 0
            yield follow(start, end)


def _add_straight(steps: bytearray, coordinates: list[float], points: list[Point], rounding: float) -> None:
    """Add lines from the first point, where the pen is, along the others. Points in line are left out."""
    (x0, y0), (x1, y1) = points[0], points[1]
    for x2, y2 in points[2:]:
        if abs((x1 - x0) * (y2 - y1) - (y1 - y0) * (x2 - x1)) > 1e-7:
            steps.append(LINE)
            if rounding:
                steps.append(CURVE)
                coordinates += _rounded_corner(x1, y1, (x0 - x1, y0 - y1), (x2 - x1, y2 - y1), rounding)
            else:
                coordinates += x1, y1
        x0, y0, x1, y1 = x1, y1, x2, y2
    steps.append(LINE)
    coordinates += x1, y1


def _rounded_corner(x: float, y: float, back: Point, on: Point, rounding: float) -> list[float]:
    """Return a corner curve's start, control points and end. `back` and `on` lead along its two pieces."""
    before, after = math.hypot(*back), math.hypot(*on)
    reach = min(rounding, before / 2, after / 2)
    x1, y1 = back[0] * reach / before, back[1] * reach / before
    x2, y2 = on[0] * reach / after, on[1] * reach / after
    first, second = (x + _HANDLE * x1, y + _HANDLE * y1), (x + _HANDLE * x2, y + _HANDLE * y2)
    return [x + x1, y + y1, *first, *second, x + x2, y + y2]
