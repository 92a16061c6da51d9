"""Where the parts of a maze with a smooth outline are drawn: on curves, near where they were measured."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from mazegen.drawing.geometry import Trace
from mazegen.drawing.smooth.bends import Bend, add_stroke, middle_of, points_on, rounded_off
from mazegen.drawing.smooth.curves import clearance, unit
from mazegen.drawing.smooth.fairing import FairMesh
from mazegen.drawing.smooth.mesh import Mesh
from mazegen.drawing.smooth.round_holes import round_holes
from mazegen.drawing.smooth.tracing import corners_of
from mazegen.drawing.smooth.warp import Warp, as_point
from mazegen.grids.masks import Bitmap
from mazegen.grids.tiling import Point

_NEAR_THE_MIDDLE = 0.06
_PIECES_OF_A_TURN = 4
_CLEAR_OF_A_CORNER = 0.37
_PULL = 0.7
"""How far the route's control points reach from an opening towards a centre."""
_LEAST_ROUNDING, _MOST_ROUNDING = 0.15, 0.45


class DrawnWarp(Warp):
    _mesh: FairMesh

    def __init__(self, measured: Warp, shape: str | Bitmap, ease: float) -> None:
        """With less `ease` than 1, cells keep more of the room that was measured in them."""
        super().__init__(measured._grid, measured._fitted)
        self._mesh = _faired(self._fitted, shape, ease)
        self.bend = self._mesh.bend
        self.rounding = _LEAST_ROUNDING + (_MOST_ROUNDING - _LEAST_ROUNDING) * ease
        """How much of two walls that meet at an angle becomes a curve."""

    def walls_round(self, place: int, open_sides: int) -> Iterator[list[Point]]:
        """Yield lines along a cell's walls. A corner that may be rounded off comes both sharp and round."""
        walls = {side: self._ends(place, side) for side in range(4) if not open_sides >> side & 1}
        for side, ends in walls.items():
            yield [*map(as_point, self._mesh.side(*ends))]
            if (following := walls.get((side + 1) % 4)) and not self._mesh.is_on_rim(ends[1]):
                for bend in rounded_off([self.bend(*ends), self.bend(*following)], self.rounding)[1:2]:
                    yield [*map(as_point, points_on(bend, _PIECES_OF_A_TURN))]

    def room(self, place: int) -> float:
        """Return the distance from a cell's centre to its nearest side."""
        polygon = self._mesh.polygon(self._cell(place))
        return abs(clearance(self._mesh.centre(self._cell(place)), [*polygon, polygon[0]])[0])

    def way(self, place: int, side: int) -> list[Point]:
        """Return the middle of the opening as a point to pass, unless a straight line passes near it."""
        ends, cell = self._ends(place, side), self._cell(place)
        door, beyond = middle_of(self.bend(*ends)), cell - 1j * (ends[1] - ends[0])
        off = clearance(door, [self._mesh.centre(cell), self._mesh.centre(beyond)])[0]
        return [as_point(door)] if abs(off) > _NEAR_THE_MIDDLE else []

    def route(self, cells: Sequence[int]) -> Iterator[tuple[int, Trace]]:
        """Yield a flowing line through the cells for each visit to a floor, with that floor."""
        for floor, visit in groupby(cells, self._grid.floor):
            squares = [self._cell(self._grid.place(cell)) for cell in visit]
            if len(squares) > 1:
                trace = Trace()
                add_stroke(trace, self._flowing(squares))
                yield floor, trace

    def _flowing(self, cells: Sequence[complex]) -> list[Bend]:
        """Curve from opening to opening, heading as from one cell's centre to the next."""
        centres = [*map(self._mesh.centre, cells)]
        bends: list[Bend] = []
        begun = centres[0], centres[0]
        for (cell, here), (following, there) in pairwise(zip(cells, centres, strict=True)):
            ends = [corner for corner in corners_of(cell) if corner in corners_of(following)]
            opening, door, heading = self.bend(*ends), (here + there) / 2, _PULL * unit(there - here)
            if min(abs(door - opening[0]), abs(door - opening[-1])) < _CLEAR_OF_A_CORNER:
                door = middle_of(opening)
            bends.append((*begun, door - heading * abs(door - here), door))
            begun = door, door + heading * abs(there - door)
        return [*bends, (*begun, centres[-1], centres[-1])]


@lru_cache(maxsize=16)
def _faired(fitted: Mesh, shape: str | Bitmap, ease: float) -> FairMesh:
    return FairMesh(fitted, round_holes(fitted, shape), ease)
