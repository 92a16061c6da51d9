"""Moving the cells' corners: those in the outer wall onto their curve, and the others after them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, pairwise

from mazegen.drawing.smooth.curves import area, between, clearance, cross, dot, is_straight, unit
from mazegen.drawing.smooth.rim import PIECES_OF_A_SIDE, Rim
from mazegen.drawing.smooth.tracing import corners_of

NARROWEST = 0.7
"""The least distance between two walls' middles. Between thick walls it leaves 62 % of a corridor."""
_TARGET_WIDTH = 0.76
_TARGET_DEPTH = 0.92
"""The distance from the outer wall to an inner corner that lets a triangular cell on a slope hold a dot."""
_ROOM_AT_A_CENTRE, _AMPLE_ROOM = 0.28, 0.42
_STEPS_TO_A_CENTRE = (0.08, 0.06, 0.04, 0.03, 0.02, 0.01)
_LEAST_BULGE = 0.3
_DEPTH = 6
"""Corners further from the outer wall stay where they are."""
_SPREAD_ROUNDS, _PUSH_ROUNDS, _ENLARGE_ROUNDS = 24, 12, 5
_ENLARGE_STEP = 0.1
_TRIES_A_CORNER, _SPARE_TRIES = 3, 1200
_SQUARE_UP_STEP = 0.25
AROUND = (1, 1j, -1, -1j)

_Flaw = tuple[complex, tuple[complex, complex], complex]
"""A corner, two others, and the push away from those that would mend it."""


class Mesh:
    """The moved corners. A corner's key is its place on the square grid, and a cell's its top left corner."""

    def __init__(self, cells: Collection[complex], rims: Sequence[Rim]) -> None:
        self.cells, self.rims = cells, rims
        self.moved: dict[complex, complex] = {}
        self.outer: dict[tuple[complex, complex], list[complex]] = {}
        """The course of each side in the outer wall or round a hole."""
        self._on_rim = {corner: (rim, index) for rim in rims for index, corner in enumerate(rim.loop)}
        for rim in rims:
            for index in range(len(rim.loop)):
                self._copy_rim_side(rim, index)
        self._tries_left = _TRIES_A_CORNER * len(self._on_rim) + _SPARE_TRIES
        self._spread()
        self._widen(self._cells_at(self._on_rim))
        self.cramped = self._cramped(self._cells_at(self.moved))
        """The cells that a pencil could not pass with ease."""
        for _ in range(_ENLARGE_ROUNDS):
            if self._tries_left > 0:
                self._enlarge_cramped()

    def at(self, corner: complex) -> complex:
        return self.moved.get(corner, corner)

    def is_on_rim(self, corner: complex) -> bool:
        return corner in self._on_rim

    def side(self, start: complex, end: complex) -> list[complex]:
        """Return the points along a side, or just its ends if it is straight."""
        side = self.outer.get((start, end))
        if side and not is_straight(side):
            return side
        return [self.at(start), self.at(end)]

    def polygon(self, cell: complex) -> list[complex]:
        ends = pairwise([*corners_of(cell), cell])
        return [point for start, end in ends for point in self.side(start, end)[:-1]]

    def centre(self, cell: complex) -> complex:
        if self._on_rim.keys().isdisjoint(corners := corners_of(cell)):
            return sum(map(self.at, corners)) / 4
        polygon = self.polygon(cell)
        if (size := area(polygon)) <= 0:
            return sum(polygon) / len(polygon)
        # From the centre of gravity, away from whichever side is too near.
        edge = [*polygon, polygon[0]]
        centre = sum((start + end) * cross(start, end) for start, end in pairwise(edge)) / (6 * size)
        for step in _STEPS_TO_A_CENTRE:
            room, direction = clearance(centre, edge)
            if room >= _AMPLE_ROOM:
                break
            centre += step * direction
        return centre

    def square_up_cramped(self) -> None:
        """Move cramped cells back towards their squares until none is left. A square is never cramped."""
        moved, outer = dict(self.moved), {ends: side[:] for ends, side in self.outer.items()}
        shares: dict[complex, float] = defaultdict(lambda: 1)
        while self.cramped:
            corners = {
                corner: None for cell in self.cramped for corner in corners_of(cell) if corner in moved
            }
            for corner in corners:
                shares[corner] = max(shares[corner] - _SQUARE_UP_STEP, 0)
                self.moved[corner] = between(corner, moved[corner], shares[corner])
            touched = self._cells_at(corners)
            for start, end in (ends for cell in touched for ends in pairwise([*corners_of(cell), cell])):
                for piece, point in enumerate(outer.get((start, end), ())):
                    along = piece / PIECES_OF_A_SIDE
                    share = shares[start] + (shares[end] - shares[start]) * along
                    self.outer[start, end][piece] = between(between(start, end, along), point, share)
            self.cramped = self._cramped(touched)

    def _copy_rim_side(self, rim: Rim, index: int) -> None:
        """Copy the rim's side that begins at this corner into the mesh."""
        start, end = rim.loop[index], rim.loop[(index + 1) % len(rim.loop)]
        side = self.outer[start, end] = rim.side(index)
        self.moved[start], self.moved[end] = side[0], side[-1]

    def _spread(self) -> None:
        """Shift each inner corner by the mean of its neighbours' shifts."""
        shifts = {corner: point - corner for corner, point in self.moved.items()}
        inner, layer = [], list(shifts)
        for _ in range(_DEPTH):
            around = (corner for cell in self._cells_at(layer) for corner in corners_of(cell))
            layer = [corner for corner in dict.fromkeys(around) if corner not in shifts]
            shifts |= dict.fromkeys(layer, 0j)
            inner += layer
        neighbours = [
            (corner, [corner + step for step in AROUND if corner + step in shifts]) for corner in inner
        ]
        for _ in range(_SPREAD_ROUNDS):
            for corner, others in neighbours:
                shifts[corner] = sum(map(shifts.__getitem__, others)) / 4
        self.moved |= {corner: corner + shifts[corner] for corner in inner}

    def _cramped(self, cells: Iterable[complex]) -> list[complex]:
        return [
            cell
            for cell in cells
            if any(self._narrow_spots(cell, NARROWEST, NARROWEST)) or not self._has_room(cell)
        ]

    def _enlarge_cramped(self) -> None:
        """Let cramped cells take some room from their neighbours."""
        pushes = [
            (corner, _ENLARGE_STEP * unit(self.at(corner) - self.centre(cell)))
            for cell in self.cramped
            for corner in corners_of(cell)
        ]
        changed = self._push(pushes)
        self.cramped = self._cramped(dict.fromkeys([*self.cramped, *changed, *self._widen(changed)]))

    def _widen(self, cells: list[complex]) -> list[complex]:
        """Push apart whatever stands too close. Returns the cells that this changed."""
        changed = []
        for _ in range(_PUSH_ROUNDS):
            self._tries_left -= len(cells)
            if self._tries_left < 0:
                break
            cells = self._push(
                (each, share * push)
                for cell in cells
                for corner, ends, push in chain(
                    self._narrow_spots(cell, _TARGET_WIDTH, _TARGET_DEPTH), self._flat_corners(cell)
                )
                for each, share in ((corner, 0.5), (ends[0], -0.25), (ends[1], -0.25))
            )
            changed += cells
        return changed

    def _push(self, pushes: Iterable[tuple[complex, complex]]) -> list[complex]:
        """Move corners, and return the changed cells. Corners in the outer wall only slide along it."""
        pushed = {}
        for corner, by in pushes:
            before = self.at(corner)
            if corner in self._on_rim:
                rim, index = self._on_rim[corner]
                rim.slide(index, by)
                self.moved[corner] = rim.curve.at(rim.positions[index])
            else:
                self.moved[corner] = before + by
            if self.moved[corner] != before:
                pushed[corner] = self._on_rim.get(corner)
        for rim, index in filter(None, pushed.values()):
            self._copy_rim_side(rim, index)
            self._copy_rim_side(rim, (index - 1) % len(rim.loop))
        return self._cells_at(pushed)

    def _narrow_spots(self, cell: complex, width: float, depth: float) -> Iterator[_Flaw]:
        """Yield each corner that is too near the opposite side, that side, and the push that mends it."""
        corners = corners_of(cell)
        sides = list(pairwise([*corners, cell]))
        is_outer = [ends in self.outer for ends in sides]
        for n, corner in enumerate(corners):
            for across, link, other in ((n - 3, n, n - 1), (n - 2, n - 1, n)):
                # No way leads between two points of the same stretch of outer wall.
                if not (is_outer[link] and (is_outer[across] or is_outer[other])):
                    room, direction = clearance(self.at(corner), self.side(*sides[across]))
                    least = depth if is_outer[across] and corner not in self._on_rim else width
                    if room < least:
                        yield corner, sides[across], direction * (least + 0.02 - room)

    def _flat_corners(self, cell: complex) -> Iterator[_Flaw]:
        """Yield each corner that does not stand out past its neighbours, unless the outline flattens it."""
        corners = corners_of(cell)
        for n, corner in enumerate(corners):
            back, on = corners[n - 1], corners[n - 3]
            if (back, corner) not in self.outer or (corner, on) not in self.outer:
                outward = unit(self.at(on) - self.at(back)) * -1j
                if (lack := _LEAST_BULGE - dot(self.at(corner) - self.at(back), outward)) > 0:
                    yield corner, (back, on), outward * (lack + 0.02)

    def _has_room(self, cell: complex) -> bool:
        polygon, centre = self.polygon(cell), self.centre(cell)
        edge = [*polygon, polygon[0]]
        is_all_in_sight = all(cross(start - centre, end - centre) > 0 for start, end in pairwise(edge))
        return is_all_in_sight and clearance(centre, edge)[0] >= _ROOM_AT_A_CENTRE

    def _cells_at(self, corners: Iterable[complex]) -> list[complex]:
        around = (cell for corner in corners for cell in corners_of(corner - 1 - 1j))
        return [cell for cell in dict.fromkeys(around) if cell in self.cells]
