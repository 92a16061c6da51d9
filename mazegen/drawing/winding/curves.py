"""Smooth lines through points whose headings are known."""

import cmath
import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from mazegen.drawing.geometry import CLOSE, CURVE, MOVE, Trace


class Pose(NamedTuple):
    point: complex
    heading: complex
    """It has length 1."""


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def turn(before: Pose, after: Pose) -> float:
    """In radians, clockwise."""
    return cmath.phase(after.heading / before.heading)


def poses_along(line: Sequence[complex]) -> list[Pose]:
    """Its ends curve on as they began."""
    poses = poses_round(line)
    for end, inner, chord in ((0, 1, line[1] - line[0]), (-1, -2, line[-1] - line[-2])):
        poses[end] = Pose(
            line[end], unit(chord) ** 2 / poses[inner].heading if len(line) > 2 else unit(chord)
        )
    return poses


def with_neighbours(loop: Sequence[complex]) -> Iterator[tuple[complex, complex, complex]]:
    return zip([loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True)


def poses_round(loop: Sequence[complex]) -> list[Pose]:
    return [Pose(at, unit(after - before)) for before, at, after in with_neighbours(loop)]


def curves(lines: Iterable[Sequence[Pose]], *, closed: bool = False) -> Trace:
    """Between two poses that lie on a circle, the curve follows that circle."""
    trace = Trace()
    for line in lines:
        trace.add(MOVE, line[0].point.real, line[0].point.imag)
        for start, end in pairwise([*line, line[0]] if closed else line):
            reach = abs(end.point - start.point) / (3 * math.cos(turn(start, end) / 4) ** 2)
            one, two, to = start.point + reach * start.heading, end.point - reach * end.heading, end.point
            trace.add(CURVE, one.real, one.imag, two.real, two.imag, to.real, to.imag)
        if closed:
            trace.add(CLOSE)
    return trace


def evenly(line: Sequence[complex], step: float) -> list[complex]:
    """Give at least twelve points along it, at most `step` apart, and its end."""
    reached = [0, *accumulate(abs(end - start) for start, end in pairwise(line))]
    count, points = max(math.ceil(reached[-1] / step - 0.01), 12), []
    for index in range(count):
        along = reached[-1] * index / count
        at = bisect_right(reached, along) - 1
        share = (along - reached[at]) / (reached[at + 1] - reached[at])
        points.append(line[at] + (line[at + 1] - line[at]) * share)
    return [*points, line[-1]]
