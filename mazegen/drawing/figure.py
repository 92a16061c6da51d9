"""What a sheet asks of the maze on it: its words, how large it can be, and its shapes at that size."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence

from mazegen.base.errors import Problem, refuse_any
from mazegen.base.i18n import Phrase
from mazegen.drawing.bands import Band
from mazegen.drawing.caption import description
from mazegen.drawing.frame import Frame
from mazegen.drawing.ink import Shape
from mazegen.drawing.large_print import NO_GROWTH, Growth
from mazegen.drawing.look import LARGEST_AUTOMATIC_PITCH, Look
from mazegen.drawing.paper import Room
from mazegen.drawing.themes import theme_of
from mazegen.grids.loose import require_walls
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze
from mazegen.model.spec import Spec

SMALLEST_POINTS, _SMALLEST_POINTS_ON_A_KEY = 10, 6


class Figure(ABC):
    """Its pitch is the one length that it grows with: from cell to cell, or the size of its text."""

    is_wide = False
    largest_automatic_pitch = LARGEST_AUTOMATIC_PITCH

    def __init__(self, maze: Maze, look: Look, growth: Growth) -> None:
        require_walls(maze.grid.tiling)
        refuse_any(*self.conflicts(maze.spec, look))
        self.maze = maze
        self.look = look
        self.growth = growth if look.large_print else NO_GROWTH
        self.smallest_points = _SMALLEST_POINTS_ON_A_KEY if look.solution else SMALLEST_POINTS
        self._theme = theme_of(look.theme, look.pictures, maze.seed)

    @classmethod
    @abstractmethod
    def conflicts(cls, spec: Spec, look: Look) -> Iterator[Problem]: ...

    @property
    def own_title(self) -> str:
        """It heads a sheet that the teacher gave no title."""
        return ""

    @property
    def signs_to_write(self) -> list[str]:
        """They are what a pupil who solves it writes on the sheet."""
        return []

    def sentences(self, on_paper: bool) -> list[str]:
        """Give what tells the child what to do. The teacher's instruction replaces the figure's own."""
        if instruction := self.look.instruction.strip():
            return [instruction]
        return [each.text(self.look.language) for each in self.own_sentences(on_paper)]

    def own_sentences(self, on_paper: bool) -> list[Phrase]:
        return [self._theme.sentence] if self._theme else []

    def bands_above(self, slot: Room, scale: float, for_the_pupil: bool) -> list[Band]:
        """Give what stands between the instruction and the figure."""
        return []

    def bands_below(self, slot: Room, scale: float, for_the_pupil: bool) -> list[Band]:
        return []

    def description(self, settings: str) -> str:
        """It is for people who cannot see the drawing."""
        return description(settings, self.look.language, self.look.ink)

    @property
    def least_pitch(self) -> float:
        """The least at which the labels have `smallest_points`."""
        return 0

    def label_size(self, pitch: float) -> float:
        return 0

    def thickest_wall(self, pitch: float) -> float:
        return pitch / 2

    def widest_road(self, pitch: float) -> float:
        return 0

    @abstractmethod
    def arranged_in(self, room: Room) -> tuple["Figure", float]:
        """Give the best arrangement and its pitch, with no room kept for pictures."""

    @abstractmethod
    def with_pictures(
        self, room: Room, most: float, sides: Sequence[float], is_enough: Callable[[float], bool]
    ) -> tuple["Figure", float]:
        """`most` is the pitch without them. They shrink through `sides` until the pitch is enough."""

    def with_larger_pictures(self, room: Room, pitch: float) -> "Figure":
        """They take only what the maze leaves of `room` at this pitch, so that no fit depends on them."""
        return self

    @abstractmethod
    def size(self, pitch: float) -> Room: ...

    @abstractmethod
    def walls_size(self, pitch: float) -> Room:
        """From outer wall to outer wall, over all floors."""

    @abstractmethod
    def corridor(self, pitch: float) -> float: ...

    @abstractmethod
    def draw(self, pitch: float, corner: Point) -> tuple[Frame, list[Shape]]: ...
