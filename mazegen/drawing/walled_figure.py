"""A maze of walls, with its arrows and floors."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from itertools import product
from operator import gt
from typing import TYPE_CHECKING, NamedTuple

from mazegen.base.errors import Problem
from mazegen.base.i18n import phrase
from mazegen.drawing import marks
from mazegen.drawing.figure import Figure
from mazegen.drawing.frame import Frame, bounds
from mazegen.drawing.geometry import Box
from mazegen.drawing.ink import Shape
from mazegen.drawing.large_print import Growth, grown
from mazegen.drawing.layers import FLOOR_NAME_SIZE, LAYERS, Layer, PlacedMaze
from mazegen.drawing.look import Look
from mazegen.drawing.outlines import eased, warp_of
from mazegen.drawing.paper import Room
from mazegen.drawing.styles import STYLES, Style, blocks, cubes
from mazegen.drawing.weave import ROAD
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze, doorways_of, lattice
from mazegen.model.spec import Spec

if TYPE_CHECKING:
    from mazegen.drawing.smooth.drawn_warp import DrawnWarp
    from mazegen.drawing.themes.scenery import Picture, Scenery

_EDGE = 1.0
_LARGE_PRINT_WALL = 0.17
_BETWEEN_FLOORS = 4.0
_FLOOR_NAME_WIDTH = 7 * FLOOR_NAME_SIZE


class _Layout(NamedTuple):
    """Points are from the figure's top left corner."""

    size: Room
    origins: list[Point]
    floor_tops: list[Point]
    pictures: list["Picture"]


class WalledFigure(Figure):
    """Floors stand side by side, in as many rows as it takes. A puzzle's figure overrides what it adds to."""

    def __init__(self, maze: Maze, look: Look, growth: Growth) -> None:
        super().__init__(maze, look, growth)
        self.warp = warp = warp_of(maze, look)
        self._overhang = self._reach_past_the_cells()
        self._box = bounds(maze.grid, self._overhang, warp)
        self._doorways = [warp.moved(each) if warp else each for each in doorways_of(maze)]
        self._floors = self._columns = maze.grid.floors
        self.is_wide = self._box.width * self._floors > self._box.height
        self._scenery: Scenery | None = None

    @classmethod
    def conflicts(cls, spec: Spec, look: Look) -> Iterator[Problem]:
        if STYLES[look.style].wall is None and spec.grid != "square":
            message = phrase("This style needs the square grid. Choose that grid or another style.")
            yield Problem(("style", "grid"), message)
        if STYLES[look.style].wall is None and look.wall:
            message = phrase(
                "In this style, walls are as wide as the passages. Leave this blank or choose another style."
            )
            yield Problem(("wall", "style"), message)

    @property
    def _style(self) -> Style:
        return STYLES[self.look.style]

    def _reach_past_the_cells(self) -> float:
        """In pitches, without the thickness of a thin wall."""
        lift = cubes.LIFT / 2 / lattice(self.maze).scale if self.look.style == "cubes" else 0
        return (0 if self._style.wall else blocks.overhang(self.maze)) + lift

    def _with_cells_moved(self, frame: Frame) -> Frame:
        return frame

    def layers(self) -> Sequence[Layer]:
        return LAYERS

    def arranged_in(self, room: Room) -> tuple["WalledFigure", float]:
        return _widest(self._arrangements([None]), room, math.inf)

    def with_pictures(
        self, room: Room, most: float, sides: Sequence[float], is_enough: Callable[[float], bool]
    ) -> tuple["WalledFigure", float]:
        if not self._theme:
            return self, most
        from mazegen.drawing.themes.scenery import sceneries_of

        for side in sides if is_enough(most) else sides[-1:]:
            sceneries = sceneries_of(self.maze, self._theme, self._doorways, self.warp, side)
            best = _widest(self._arrangements(sceneries), room, most)
            if is_enough(best[1]):
                break
        return best

    def with_larger_pictures(self, room: Room, pitch: float) -> "WalledFigure":
        if not self._scenery:
            return self
        usual = self._layout(pitch)
        most = [*map(max, room, usual.size)]
        for scenery in self._scenery.larger(pitch):
            other = copy(self)
            other._scenery = scenery
            size, *_, pictures = other._layout(pitch)
            gains = [new.side - old.side for new, old in zip(pictures, usual.pictures, strict=True)]
            is_even = len({round(each.side) for each in pictures if each.square}) == 1
            if is_even and min(gains) >= 0 and not any(map(gt, size, most)):
                return other
        return self

    def _arrangements(self, sceneries: Sequence["Scenery | None"]) -> Iterator["WalledFigure"]:
        """The floors may stand in fewer columns, and pictures may spare the width or the height."""
        for columns, scenery in product(range(self._floors, 0, -1), sceneries):
            other = copy(self)
            other._columns, other._scenery = columns, scenery
            yield other

    def walls_size(self, pitch: float) -> Room:
        (width, height), (xs, ys) = self._floor_size(pitch), zip(*self._layout(pitch).origins, strict=True)
        return width + (max(xs) - min(xs)), height + (max(ys) - min(ys))

    def _floor_size(self, pitch: float) -> Room:
        wall = self._wall(pitch)
        return self._box.width * pitch + wall, self._box.height * pitch + wall

    def size(self, pitch: float) -> Room:
        return self._layout(pitch).size

    def largest_pitch(self, room: Room, at_most: float) -> float:
        """It is in tenths of a millimetre, so that the number in a message can be typed back."""

        def is_too_large(pitch: float) -> bool:
            return pitch > at_most or any(map(gt, self.size(pitch), room))

        def largest_up_to(most: float) -> float:
            tenths = range(1, math.floor(10 * most) + 1)
            return bisect_left(tenths, True, key=lambda each: is_too_large(each / 10)) / 10

        across, down = room[0] / self._columns / self._box.width, room[1] / self._rows / self._box.height
        largest, wanted = largest_up_to(min(across, down)), self.look.cell or self.largest_automatic_pitch
        # Pictures change places with the pitch, so a smaller one is not quite sure to fit.
        return largest_up_to(wanted) if wanted < largest and is_too_large(wanted) else largest

    def draw(self, pitch: float, corner: Point) -> tuple[Frame, list[Shape]]:
        maze, (wall, warp) = self.maze, self.as_drawn(pitch)
        layout = self._layout(pitch)
        origins = [(corner[0] + x, corner[1] + y) for x, y in layout.origins]
        tops = [(corner[0] + x, corner[1] + y) for x, y in layout.floor_tops]
        corridor, arrows = self.corridor(pitch), self.growth.words_and_arrows
        frame = Frame(maze.grid, tuple(origins), pitch, wall, corridor, self.look.large_print, arrows, warp)
        frame = self._with_cells_moved(frame)
        placed = PlacedMaze(
            maze, self.look, frame, self._doorways, self._thickness(pitch), tops, layout.pictures
        )
        return frame, [shape for layer in self.layers() for shape in layer(placed)]

    def as_drawn(self, pitch: float) -> tuple[float, "DrawnWarp | None"]:
        """The walls' thickness and course. Unlike what is measured, they have no say in what fits."""
        return self._wall(pitch), eased(self.warp, self.maze) if self.warp else None

    def _layout(self, pitch: float) -> _Layout:
        """A picture that sticks out of its floor's panel widens that column, or heightens that row."""
        (width, height), box = self._panel(pitch), self._box
        left = (box.left + box.width / 2) * pitch - width / 2
        top = (box.top + box.height / 2) * pitch - (height + self._name_room) / 2
        panel = left, top, left + width, top + height
        pictures = self._pictures(pitch, panel)
        before, after = [0.0] * self._columns, [0.0] * self._columns
        above, below = [0.0] * self._rows, [0.0] * self._rows
        for picture in pictures:
            row, column = divmod(self.maze.grid.floor(picture.cell), self._columns)
            edges = (before, column), (above, row), (after, column), (below, row)
            for (margins, at), more in zip(edges, picture.overhang(panel), strict=True):
                margins[at] = max(margins[at], more)
        origins, tops = [], []
        for floor in range(self._floors):
            row, column = divmod(floor, self._columns)
            x = column * (width + _BETWEEN_FLOORS) + sum(before[: column + 1] + after[:column])
            y = row * height + sum(above[: row + 1] + below[:row])
            origins.append((x - left, y - top))
            tops.append((x + width / 2, y))
        across = self._columns * (width + _BETWEEN_FLOORS) - _BETWEEN_FLOORS + sum(before + after)
        return _Layout((across, self._rows * height + sum(above + below)), origins, tops, pictures)

    def _pictures(self, pitch: float, panel: Box) -> list["Picture"]:
        if not self._scenery:
            return []
        x, top = (panel[0] + panel[2]) / 2, panel[1]
        name = x - _FLOOR_NAME_WIDTH / 2, top, x + _FLOOR_NAME_WIDTH / 2, top + self._name_room
        words = (name,) if self._name_room else ()
        return self._scenery.pictures(pitch, self._thickness(pitch), panel, words, self._arrow_room(pitch))

    def _arrow_room(self, pitch: float) -> float:
        return marks.arrow_room(pitch, self.growth.words_and_arrows)

    def _thickness(self, pitch: float) -> float:
        """How far the outer wall reaches past the cells."""
        return self._overhang * pitch + self._wall(pitch) / 2

    @property
    def _rows(self) -> int:
        return -(-self._floors // self._columns)

    @property
    def _name_room(self) -> float:
        return 1.3 * FLOOR_NAME_SIZE if self._floors > 1 else 0

    def _panel(self, pitch: float) -> Room:
        (width, height), arrow = self._floor_size(pitch), self._arrow_room(pitch)
        beside = max([_EDGE, *(arrow - inset * pitch for inset in self._side_arrow_insets())])
        return width + 2 * beside, height + 2 * arrow + self._name_room

    def _side_arrow_insets(self) -> list[float]:
        """In pitches. On a smooth outline most arrows slant, and have that much room inside the box."""
        left, right = self._box.left, self._box.left + self._box.width
        xs = [each.middle[0] for each in self._doorways if abs(each.outward[0]) > 0.3]
        return [min(x - left, right - x) if self.warp else 0 for x in xs]

    def _wall(self, pitch: float) -> float:
        if not self._style.wall:
            return 0
        usual = self._style.wall(pitch * (ROAD if self.maze.spec.kind == "weave" else 1))
        thick = max(usual, _LARGE_PRINT_WALL * pitch * self._cell_width)
        return self.look.wall or grown(usual, thick, self.growth.walls)

    def corridor(self, pitch: float) -> float:
        if self._style.wall:
            return max(pitch * self._cell_width - self._wall(pitch), 0.1 * pitch)
        return pitch / lattice(self.maze).scale * (1 - cubes.LIFT / 2 if self.look.style == "cubes" else 1)

    @property
    def _cell_width(self) -> float:
        return ROAD if self.maze.spec.kind == "weave" else self.maze.grid.tiling.clearance


def _widest(figures: Iterable[WalledFigure], room: Room, most: float) -> tuple[WalledFigure, float]:
    """Give the first figure with the largest pitch, which is known to be no larger than `most`."""
    tried = []
    for figure in figures:
        tried.append((figure, figure.largest_pitch(room, most)))
        if tried[-1][1] >= most:
            break
    return max(tried, key=lambda each: each[1])
