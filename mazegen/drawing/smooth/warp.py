"""Where the parts of a maze with a smooth outline lie, in the terms of its grid."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from weakref import WeakKeyDictionary

from mazegen.drawing.smooth.curves import area, unit
from mazegen.drawing.smooth.fitting import fitted_mesh
from mazegen.drawing.smooth.gaps import best_gap
from mazegen.drawing.smooth.mesh import Mesh
from mazegen.drawing.smooth.rim import PIECES_OF_A_SIDE
from mazegen.drawing.smooth.tracing import Loop, corners_of
from mazegen.grids.doorways import Doorway
from mazegen.grids.grid import Grid
from mazegen.grids.masks import Bitmap
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze

_Piece = tuple[complex, complex, int]
"""A side's two corners, and which of its pieces."""
_meshes: WeakKeyDictionary[Grid, dict[str | Bitmap, Mesh | None]] = WeakKeyDictionary()
"""Meshes are kept while their mazes live: a rising pack has more sizes than `fitted_mesh` remembers."""


class Warp:
    """The moved geometry of a grid, as it is measured. It is in pitches, and alike on every floor."""

    def __init__(self, grid: Grid, mesh: Mesh) -> None:
        self._grid, self._mesh, self._fitted = grid, mesh, mesh

    def corner(self, number: int) -> Point:
        return as_point(self._mesh.at(complex(*self._grid.tiling.corner(number))))

    def centre(self, place: int) -> Point:
        return as_point(self._mesh.centre(self._cell(place)))

    def corners(self, place: int) -> list[Point]:
        return [*map(as_point, self._mesh.polygon(self._cell(place)))]

    def rim_corners(self) -> set[int]:
        """Return the numbers of the corners in the outer wall and round the holes."""
        row = self._grid.tiling.width + 1
        return {int(start.imag) * row + int(start.real) for start, _ in self._mesh.outer}

    def rim_sides(self) -> Iterator[tuple[int, int]]:
        """Yield the place and side of each wall that `rim_lines` draws."""
        for start, end in self._mesh.outer:
            side = (1, 1j, -1, -1j).index(end - start)
            cell = start - corners_of(0j)[side]
            yield int(cell.imag) * self._grid.tiling.width + int(cell.real), side

    def rim_points(self) -> list[Point]:
        return [as_point(point) for side in self._mesh.outer.values() for point in side]

    def holes(self) -> list[list[Point]]:
        loops = (rim.loop for rim in self._mesh.rims if area(rim.loop) < 0)
        return [[as_point(self._span(piece)[0]) for piece in _pieces(loop)] for loop in loops]

    def rim_lines(self, doorways: Sequence[Doorway]) -> Iterator[list[Point]]:
        """Yield the outer wall from gap to gap, and the wall round each hole."""
        gaps = {piece for doorway in doorways for piece in self._gap(doorway)}
        for rim in self._mesh.rims:
            pieces = _pieces(rim.loop)
            first = next((index for index, piece in enumerate(pieces) if piece in gaps), 0)
            for is_gap, run in groupby(pieces[first:] + pieces[:first], gaps.__contains__):
                if not is_gap:
                    yield [*map(as_point, self._line(list(run)))]

    def moved(self, doorway: Doorway) -> Doorway:
        start, *_, end = self._line(self._gap(doorway))
        return doorway._replace(middle=as_point((start + end) / 2), outward=as_point(unit(end - start) * -1j))

    def _gap(self, doorway: Doorway) -> Sequence[_Piece]:
        """Choose the pieces that a doorway opens, anywhere in its cell's stretch of outer wall."""
        place, mesh = self._grid.place(doorway.cell), self._fitted
        first = last = doorway.side
        while last - first < 2 and self._ends(place, first - 1) in mesh.outer:
            first -= 1
        while last - first < 2 and self._ends(place, last + 1) in mesh.outer:
            last += 1
        sides = [self._ends(place, side) for side in range(first, last + 1)]
        pieces = [(*ends, piece) for ends in sides for piece in range(PIECES_OF_A_SIDE)]
        # A cell with three outer sides has no other wall.
        before = [mesh.at(self._ends(place, first - 1)[0])] if len(sides) < 3 else []
        after = [mesh.at(self._ends(place, last + 1)[1])] if len(sides) < 3 else []
        start, end = self._ends(place, doorway.side)
        stretch = [mesh.outer[sides[0]][0], *(point for ends in sides for point in mesh.outer[ends][1:])]
        return pieces[slice(*best_gap(tuple(stretch), tuple(before), tuple(after), (end - start) * -1j))]

    def _line(self, pieces: Sequence[_Piece]) -> list[complex]:
        return [self._span(pieces[0])[0], *(self._span(piece)[1] for piece in pieces)]

    def _span(self, piece: _Piece) -> list[complex]:
        start, end, index = piece
        return self._mesh.outer[start, end][index : index + 2]

    def _ends(self, place: int, side: int) -> tuple[complex, complex]:
        corners = corners_of(self._cell(place))
        return corners[side % 4], corners[(side + 1) % 4]

    def _cell(self, place: int) -> complex:
        y, x = divmod(place, self._grid.tiling.width)
        return complex(x, y)


def fit_warp(maze: Maze) -> Warp | None:
    grid, shape = maze.grid, maze.spec.mask or maze.spec.shape
    fitted = _meshes.setdefault(grid, {})
    if shape not in fitted:
        fitted[shape] = fitted_mesh(grid.tiling.width, grid.tiling.height, tuple(grid.footprint), shape)
    return Warp(grid, mesh) if (mesh := fitted[shape]) else None


def _pieces(loop: Loop) -> list[_Piece]:
    return [(*ends, piece) for ends in pairwise([*loop, loop[0]]) for piece in range(PIECES_OF_A_SIDE)]


def as_point(point: complex) -> Point:
    return point.real, point.imag
