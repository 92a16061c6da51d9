"""A finished maze."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from mazegen.base.errors import refuse_any
from mazegen.base.options import query_string
from mazegen.grids.doorways import Doorway, doorway_at, find_doorways
from mazegen.grids.grid import Grid
from mazegen.grids.loose import Loose, require_walls
from mazegen.grids.wall_squares import FLOOR, Lattice, wall_squares
from mazegen.model.rules import text_conflicts
from mazegen.model.spec import Spec

CELL_TEXTS, PASSAGE_TEXTS = ("labels", "letters"), ("answers", "mistakes")
_MOST_CELLS_SHOWN = 100_000


@dataclass(frozen=True)
class Maze:
    """An immutable maze. A cell is a whole number, counted from 0.

    docs/scripting.md lists what is public; the rest is internal.
    """

    spec: Spec
    grid: Grid = field(compare=False)
    links: tuple[int, ...]
    entrance: int
    exit: int
    gaps: tuple[tuple[int, int], ...] | None = None
    """Cell and side of each opening in the outer wall, if a file gave them. Else the ends decide."""
    find_walls: "Callable[[], Maze | None] | None" = field(default=None, compare=False)
    """For loose cells from a file: the long work of making its `url`'s maze, if that is the same one."""
    labels: tuple[str, ...] = ()
    """With a lesson, a text for each cell, which may be empty."""
    lesson_route: tuple[int, ...] = ()
    letters: tuple[str, ...] = ()
    """With questions, each cell's small letter."""
    answers: tuple[str, ...] = ()
    """With questions, the text on each of the `passages`."""
    mistakes: tuple[str, ...] = ()
    """The name of the mistake that each of the `answers` stands for, or nothing."""
    label_answers: tuple[str, ...] = field(default=(), compare=False)
    """The right answer to each label, for the key."""
    unmended_labels: tuple[str, ...] = field(default=(), compare=False)
    """A file may have been saved with these, before a rude word among them was known."""

    @cached_property
    def _found(self) -> "Maze | None":
        return self.find_walls() if self.find_walls else None

    @property
    def with_walls(self) -> "Maze":
        return self._found or self

    @property
    def seed(self) -> str:
        return self.with_walls.spec.seed

    @property
    def url(self) -> str:
        """The path and query that show this maze on a Mazegen server; empty if no link can hold it."""
        spec = self.with_walls.spec
        return f"/?{query_string(spec.query())}" if spec.seed or spec.scene else ""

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
    def wall_squares(self) -> list[list[int]]:
        """Rows of 1 for wall and 0 for floor, closed all round. Only a flat square maze has them."""
        return [[int(square != FLOOR) for square in row] for row in flat_squares(self.with_walls)[0]]

    def __repr__(self) -> str:
        return f"<Maze {'' if self.find_walls else self.url[:200]}>"

    def _repr_svg_(self) -> str | None:
        """Shows the maze in a notebook, unless it would swamp it."""
        from mazegen import to_svg

        if isinstance(self.grid.tiling, Loose) or len(self.links) > _MOST_CELLS_SHOWN:
            return None
        if self.labels:  # They need their room, and `sort` cannot be drawn without an instruction.
            return to_svg(self, paper="a5", instruction=self.spec.query().get("right", "")[:200]).partition(
                "\n"
            )[2]
        return to_svg(self, cell=min(max(120 / max(self.spec.dimensions), 1.5), 8)).partition("\n")[2]


def doorways_of(maze: Maze) -> list[Doorway]:
    """A goal in the centre gets none."""
    if maze.gaps is not None:
        return [doorway_at(maze.grid, cell, side) for cell, side in maze.gaps]
    exit_ = None if maze.spec.goal == "centre" else maze.exit
    return find_doorways(maze.grid, maze.entrance, exit_, maze.spec.start_side)


def lattice(maze: Maze) -> Lattice:
    """Thin walls become squares between the cells. Rock is squares already, and only gains an outer wall."""
    if (scene := maze.spec.scene) and scene.is_walled_in and not scene.has_thin_walls:
        return Lattice(1, 0)
    return Lattice(2 if maze.grid.rock is None else 1, 1)


def flat_squares(maze: Maze) -> tuple[list[bytearray], Lattice]:
    """Closed all round, as a file holds it; a scene of squares stays just as it was dug."""
    require_walls(maze.grid.tiling)
    refuse_any(*text_conflicts(maze.spec))
    spacing = Lattice(1, 0) if maze.spec.scene and not maze.spec.scene.has_thin_walls else lattice(maze)
    return wall_squares(maze.grid, maze.links, spacing), spacing
