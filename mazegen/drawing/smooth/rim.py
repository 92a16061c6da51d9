"""The corners of an outer wall, threaded on a curve like beads."""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass

from mazegen.drawing.smooth.curves import Curve, between, dot
from mazegen.drawing.smooth.tracing import Loop

PIECES_OF_A_SIDE = 6
_SEARCH_STEP, _SEARCH_AHEAD = 0.2, 6.0
_EVENINGS = 4
_CLOSEST = 0.25


@dataclass
class Rim:
    """`positions` says where on the curve each corner of the loop lies. Those in `pinned` cannot slide."""

    loop: Loop
    curve: Curve
    positions: list[float]
    pinned: Collection[int]

    def position(self, index: int) -> float:
        """Counted on past either end of the loop."""
        rounds, index = divmod(index, len(self.loop))
        return self.positions[index] + rounds * self.curve.length

    def point(self, index: int) -> complex:
        return self.curve.at(self.positions[index])

    def side(self, index: int) -> list[complex]:
        """From this corner to the next."""
        start, end = self.position(index), self.position(index + 1)
        step = (end - start) / PIECES_OF_A_SIDE
        return [self.curve.at(start + piece * step) for piece in range(PIECES_OF_A_SIDE + 1)]

    def slide(self, index: int, push: complex) -> None:
        if index not in self.pinned:
            wanted = self.positions[index] + dot(push, self.curve.direction(self.positions[index]))
            least, most = self.position(index - 1) + _CLOSEST, self.position(index + 1) - _CLOSEST
            self.positions[index] = min(max(wanted, least), most) if least < most else (least + most) / 2

    def strays(self) -> float:
        """The farthest that any of the wall is from where its step was."""
        return max(
            abs(point - between(corner, self.loop[(index + 1) % len(self.loop)], piece / PIECES_OF_A_SIDE))
            for index, corner in enumerate(self.loop)
            for piece, point in enumerate(self.side(index))
        )


def thread(loop: Loop, curve: Curve) -> Rim:
    """Each corner goes to the nearest point, one to each of the curve's corners, and the rest even out."""
    positions = [_nearest(curve, loop[0], 0, curve.length)]
    for corner in loop[1:]:
        ahead = min(_SEARCH_AHEAD, curve.length / 2, positions[0] + curve.length - positions[-1])
        positions.append(_nearest(curve, corner, positions[-1], ahead))
    rim = Rim(loop, curve, positions, _pin(loop, curve, positions))
    for _ in range(_EVENINGS):
        rim.positions = [
            position
            if index in rim.pinned
            else (rim.position(index - 1) + position + rim.position(index + 1)) / 3
            for index, position in enumerate(rim.positions)
        ]
    return rim


def _nearest(curve: Curve, point: complex, start: float, length: float) -> float:
    tried = (start + step * _SEARCH_STEP for step in range(max(int(length / _SEARCH_STEP), 0) + 1))
    return min(tried, key=lambda position: abs(curve.at(position) - point))


def _pin(loop: Loop, curve: Curve, positions: list[float]) -> set[int]:
    pinned: set[int] = set()
    count, first = len(loop), positions[0]
    found = [*positions, first + curve.length]
    for corner in curve.corners:
        position, point = first + (corner - first) % curve.length, curve.at(corner)
        after = bisect_left(found, position)
        free = [index for index in range(after - 2, after + 2) if index % count not in pinned]
        if free:
            rounds, index = divmod(
                min(free, key=lambda each: round(abs(loop[each % count] - point), 6)), count
            )
            positions[index] = position - rounds * curve.length
            pinned.add(index)
    return pinned
