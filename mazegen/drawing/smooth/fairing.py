"""Easing a fitted mesh, so that each line of its grid is one gentle curve."""

from collections.abc import Iterable
from itertools import pairwise

from mazegen.drawing.smooth.bends import Bend, middle_of, points_on
from mazegen.drawing.smooth.curves import between, clearance, cross, dot, unit
from mazegen.drawing.smooth.mesh import AROUND, NARROWEST, Mesh
from mazegen.drawing.smooth.round_holes import Sides
from mazegen.drawing.smooth.tracing import corners_of

_ROUNDS = 20
_TENSION = 0.15
"""How much a line wants to be short, beside wanting to be straight."""
_DEPTH, _SHORTEST = 0.9, 0.8
"""The distances that an inner corner keeps from the outer wall: if it can, and at the least."""
_ROUND_A_JUT = 1.15
_PIECES_OF_A_BEND = 4
_BACK_OFF = 0.125
_TIGHTEST = 0.3
"""What is left of a curve's handles at a corner that cannot be eased at all."""
_ROOMY = 0.82

_Fence = tuple[complex, float]
"""A direction, and how far along it a corner must stay."""


class FairMesh(Mesh):
    """The mesh that is drawn. Its outer wall is that of the fitted one, which decides a sheet's measures."""

    def __init__(self, fitted: Mesh, holes: Sides, ease: float) -> None:
        """`holes` are new courses for the sides round holes.

        As `ease` falls from 1 to a half, corners go back to where they were. Below that, sides straighten.
        """
        self.cells, self.rims, self._on_rim = fitted.cells, fitted.rims, fitted._on_rim
        self.outer = fitted.outer | holes
        self.moved = fitted.moved | {start: side[0] for (start, _), side in holes.items()}
        self._bends: dict[tuple[complex, complex], Bend] = {}
        self._sides: Sides = {}
        self._centres: dict[complex, complex] = {}
        self._relax()
        self._eases = dict.fromkeys(self.moved, ease)
        self._back_off(fitted, holes)

    def bend(self, start: complex, end: complex) -> Bend:
        """Return the course of a side between two cells."""
        if start not in self.moved and end not in self.moved:
            return start, end
        if not (bend := self._bends.get((start, end))):
            bend = self._bends[start, end] = self._bent(start, end)
            self._bends[end, start] = bend[::-1]
        return bend

    def side(self, start: complex, end: complex) -> list[complex]:
        if not (side := self._sides.get((start, end))):
            if (start, end) in self.outer:
                side = super().side(start, end)
            else:
                side = points_on(self.bend(start, end), _PIECES_OF_A_BEND)
            self._sides[start, end], self._sides[end, start] = side, side[::-1]
        return side

    def centre(self, cell: complex) -> complex:
        if cell not in self._centres:
            self._centres[cell] = super().centre(cell)
        return self._centres[cell]

    def _bent(self, start: complex, end: complex) -> Bend:
        first, last = self.at(start), self.at(end)
        along, handle = unit(last - first), abs(last - first) / 3
        leaving, arriving = self._heading(start, end - start), self._heading(end, end - start)
        # A line runs on into the outer wall as an arc.
        leaving = leaving or (along * along * arriving.conjugate()) or along
        arriving = arriving or along * along * leaving.conjugate()
        if abs(leaving - along) + abs(arriving - along) < 1e-9:
            return first, last
        out, back = (handle * min(max(2 * self._eases.get(each, 1), _TIGHTEST), 1) for each in (start, end))
        return first, first + leaving * out, last - arriving * back, last

    def _heading(self, corner: complex, step: complex) -> complex:
        """Return the direction in which a line of the grid passes a corner, or 0 if it ends there."""
        if corner in self._on_rim:
            return 0j
        if corner not in self.moved:
            return step
        at = self.moved[corner]
        return unit(unit(at - self.at(corner - step)) + unit(self.at(corner + step) - at))

    def _relax(self) -> None:
        """Move the inner corners as if each line of the grid were a springy lath."""
        free = [corner for corner in self.moved if corner not in self._on_rim]
        near = (corner + far * step for corner in free for step in AROUND for far in (1, 2))
        numbers = {corner: number for number, corner in enumerate(dict.fromkeys([*free, *near]))}
        points = [*map(self.at, numbers)]
        rules = []
        for corner in free:
            weights = {corner + step: 4 + _TENSION for step in AROUND}
            for step in AROUND:
                if corner + step in self._on_rim:  # The lath ends there, and is free to turn.
                    weights[corner + step] -= 2
                else:
                    weights[corner + 2 * step] = -1
            total = sum(weights.values())
            pulls = [(numbers[other], weight / total) for other, weight in weights.items()]
            rules.append((pulls, self._fences(corner)))
        for _ in range(_ROUNDS):
            for number, (pulls, fences) in enumerate(rules):
                point = 0j
                for other, weight in pulls:
                    point += points[other] * weight
                for direction, least in fences:
                    if (lack := least - dot(point, direction)) > 0:
                        point += direction * lack
                points[number] = point
        self.moved |= zip(free, points, strict=False)

    def _fences(self, corner: complex) -> list[_Fence]:
        """Keep a corner a corridor away from the outer wall, or at least as far as it was."""
        at, fences = self.at(corner), []
        if self._on_rim.keys().isdisjoint(corner + step * turn for step in AROUND for turn in (1, 1 + 1j)):
            return []
        for cell in corners_of(corner - 1 - 1j):
            for ends in pairwise([*corners_of(cell), cell]):
                if ends in self.outer:
                    room, direction = clearance(at, self.outer[ends])
                    fences.append((direction, dot(at, direction) - room + min(max(room, _SHORTEST), _DEPTH)))
        for step in AROUND:
            # Where the outer wall juts into a cell, it needs room from both sides across it.
            jut, beside = corner + step * (1 + 1j), (corner + step, corner + step * 1j)
            if jut in self._on_rim and self._on_rim.keys().isdisjoint(beside):
                fences.append(_away_from(self.at(jut), at, _ROUND_A_JUT))
            if corner + step in self._on_rim:
                fences.append(_away_from(self.at(corner + step), at, _SHORTEST))
        return fences

    def _back_off(self, fitted: Mesh, holes: Sides) -> None:
        """Move cramped cells back towards the fitted mesh, which has none."""
        relaxed, corners = dict(self.moved), list(self.moved)
        while corners:
            for corner in corners:
                self.moved[corner] = between(fitted.moved[corner], relaxed[corner], self._share(corner))
            for ends, side in holes.items():
                first, last = map(self._share, ends)
                self.outer[ends] = [
                    between(before, point, first + (last - first) * piece / (len(side) - 1))
                    for piece, (before, point) in enumerate(zip(fitted.outer[ends], side, strict=True))
                ]
            self._bends.clear()
            self._sides.clear()
            self._centres.clear()
            changed = self._cells_at(corner + step for corner in corners for step in AROUND)
            blamed = (
                corner
                for cell in self._doubtful(changed)
                if self._is_tight(cell)
                for corner in corners_of(cell)
            )
            corners = [corner for corner in dict.fromkeys(blamed) if self._eases.get(corner)]
            for corner in corners:
                self._eases[corner] = max(self._eases[corner] - _BACK_OFF, 0)

    def _share(self, corner: complex) -> float:
        return max(2 * self._eases[corner] - 1, 0)

    def _is_tight(self, cell: complex) -> bool:
        """Tell whether a cell is cramped at a corner, or where two inner sides bow towards each other."""
        sides = list(pairwise([*corners_of(cell), cell]))
        return bool(self._cramped([cell])) or any(
            clearance(middle_of(self.bend(*one)), self.side(*other))[0] < NARROWEST
            for one, other in zip(sides, sides[2:], strict=False)
            if one not in self.outer and other not in self.outer
        )

    def _doubtful(self, cells: Iterable[complex]) -> Iterable[complex]:
        """Leave out the cells that are plainly wide enough, which is most of them."""
        for cell in cells:
            corners = corners_of(cell)
            if self._on_rim.keys().isdisjoint(corners):
                a, b, c, d = map(self.at, corners)
                turns = pairwise((b - a, c - b, d - c, a - d, b - a))
                if all(cross(one, other) > _ROOMY * max(abs(one), abs(other)) for one, other in turns):
                    continue
            yield cell


def _away_from(point: complex, corner: complex, distance: float) -> _Fence:
    direction = unit(corner - point)
    return direction, dot(point, direction) + distance
