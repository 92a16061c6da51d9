"""Closed curves, and the plane geometry that goes with them."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise


class Curve:
    """A closed line with the maze on its right. A position on it is a length from its first point."""

    def __init__(self, points: Sequence[complex], sharp: Iterable[int] = ()) -> None:
        """Make a curve through `points`, of which those at the indices `sharp` are true corners."""
        self.points = [*points, points[0]]
        self._positions = [0, *accumulate(abs(end - start) for start, end in pairwise(self.points))]
        self.length = self._positions[-1]
        self.corners = [self._positions[index] for index in sharp]

    def at(self, position: float) -> complex:
        position %= self.length
        index = min(bisect_right(self._positions, position), len(self.points) - 1)
        before, after = self._positions[index - 1 : index + 1]
        return between(self.points[index - 1], self.points[index], (position - before) / (after - before))

    def direction(self, position: float) -> complex:
        return unit(self.at(position + 0.05) - self.at(position - 0.05))


def between(start: complex, end: complex, share: float) -> complex:
    return start + (end - start) * share


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def dot(one: complex, other: complex) -> float:
    return one.real * other.real + one.imag * other.imag


def cross(one: complex, other: complex) -> float:
    """Return the cross product, which is positive if `other` points to the right of `one`."""
    return one.real * other.imag - one.imag * other.real


def is_straight(line: Sequence[complex]) -> bool:
    start, chord = line[0], line[-1] - line[0]
    return all(abs(cross(chord, point - start)) < 1e-4 for point in line[1:-1])


def area(polygon: Sequence[complex]) -> float:
    """Return the polygon's area, which is negative if it runs anticlockwise."""
    return sum(cross(start, end) for start, end in pairwise([*polygon, polygon[0]])) / 2


def clearance(point: complex, line: Sequence[complex]) -> tuple[float, complex]:
    """Return the point's distance from the line (negative on its left), and the way in which that grows."""
    least, found = float("inf"), (0.0, 0j)
    for start, end in pairwise(line):
        piece = end - start
        seen = (point - start) / piece if piece else 0j
        along = seen.real  # This loop is most of a fitting's time, and `min` and `max` would double it.
        away = point - start - piece * (0 if along < 0 else 1 if along > 1 else along)
        if (distance := abs(away)) < least:
            least = distance
            found = (-distance, -away) if seen.imag < 0 < along < 1 else (distance, away)
    return found[0], unit(found[1])
