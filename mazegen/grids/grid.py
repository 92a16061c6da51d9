"""The graph that a maze is carved in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from mazegen.grids.tiling import Side, Tiling

Links = list[int]
"""For each cell, the bits of its open sides."""


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells are numbered from 0 in the order of their places. Cells with the same sides share one tuple."""

    tiling: Tiling
    places: Sequence[int]
    sides: Sequence[tuple[Side, ...]]

    def __len__(self) -> int:
        return len(self.places)

    def edges(self) -> Iterator[tuple[int, Side]]:
        """Each pair of neighbours once, from the lower-numbered cell."""
        for cell, sides in enumerate(self.sides):
            for side in sides:
                if side[0] > 0:
                    yield cell, side

    def direction(self, cell: int, neighbour: int) -> int:
        """Equal for two moves that go the same way."""
        for offset, bit, _ in self.sides[cell]:
            if cell + offset == neighbour:
                return bit
        raise ValueError(f"Cells {cell} and {neighbour} are not neighbours.")

    def squared_distance_to(self, target: int) -> Callable[[int], int]:
        """As the crow flies, in the tiling's whole units."""
        spot, places = self.tiling.spot, self.places
        target_x, target_y = spot(places[target])

        def distance(cell: int) -> int:
            x, y = spot(places[cell])
            return (x - target_x) ** 2 + (y - target_y) ** 2

        return distance


def connect(tiling: Tiling, places: Sequence[int]) -> Grid:
    """The grid with a cell on each of `places`, which are in order."""
    if len(places) == tiling.count and (whole := tiling.sides_of_whole()):
        return Grid(tiling, range(tiling.count), whole)
    cell_at = [-1] * (tiling.count + 1)  # The spare last entry answers for BEYOND.
    for cell, place in enumerate(places):
        cell_at[place] = cell
    shared: dict[tuple[Side, ...], tuple[Side, ...]] = {}
    sides = []
    for cell, place in enumerate(places):
        own = tuple(
            (cell_at[other] - cell, 1 << side, 1 << back)
            for side, (other, back) in enumerate(tiling.neighbours(place))
            if cell_at[other] >= 0
        )
        sides.append(shared.setdefault(own, own))
    return Grid(tiling, tuple(places), tuple(sides))


def groups(grid: Grid) -> list[list[int]]:
    """The connected groups of cells, in the order of their first cell."""
    seen = bytearray(len(grid))
    found = []
    first = seen.find(0)
    while first >= 0:
        seen[first] = 1
        group = [first]
        for cell in group:
            for offset, _, _ in grid.sides[cell]:
                if not seen[cell + offset]:
                    seen[cell + offset] = 1
                    group.append(cell + offset)
        found.append(group)
        first = seen.find(0, first)
    return found


def open_side(links: Links, cell: int, side: Side) -> None:
    offset, bit, back = side
    links[cell] |= bit
    links[cell + offset] |= back
