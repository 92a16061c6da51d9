"""A finished maze."""

from dataclasses import dataclass, field

from mazegen.grids.grid import Grid
from mazegen.options import query_string
from mazegen.spec import Spec


@dataclass(frozen=True)
class Maze:
    """An immutable maze. A cell is a whole number, counted from 0."""

    spec: Spec
    grid: Grid = field(compare=False)
    links: tuple[int, ...]
    entrance: int
    exit: int

    @property
    def seed(self) -> str:
        return self.spec.seed

    @property
    def url(self) -> str:
        """The path and query that show this maze on any Mazegen server."""
        return "/?" + query_string(self.spec.query())

    @property
    def cells(self) -> list[tuple[float, ...]]:
        """Each cell's centre in corridor pitches, y downwards; with several floors, also its floor from 0."""
        grid = self.grid
        found: list[tuple[float, ...]] = []
        for place in grid.places:
            floor, flat = divmod(place, grid.tiling.count)
            x, y = grid.tiling.centre(flat)
            found.append((round(x, 4), round(y, 4), floor)[: 2 if grid.floors == 1 else 3])
        return found

    @property
    def passages(self) -> list[tuple[int, int]]:
        """The pairs of cells with no wall between them, the lower number first."""
        links = self.links
        return [(cell, cell + offset) for cell, (offset, bit, _) in self.grid.edges() if links[cell] & bit]

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for mazes that are the same to look at, whatever their seeds."""
        return self.links, tuple(self.grid.places), self.entrance, self.exit

    def __repr__(self) -> str:
        return f"<Maze {self.url}>"
