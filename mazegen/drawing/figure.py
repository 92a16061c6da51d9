"""The maze itself, with its arrows and floors: how large it can be, and its shapes at that size."""

import math
from collections.abc import Iterator
from copy import copy

from mazegen.base.errors import refusal, refuse_any
from mazegen.base.i18n import phrase
from mazegen.drawing import marks
from mazegen.drawing.frame import Frame, bounds
from mazegen.drawing.ink import Shape
from mazegen.drawing.layers import FLOOR_NAME_SIZE, LAYERS, PlacedMaze
from mazegen.drawing.look import Look, look_conflicts
from mazegen.drawing.paper import Room
from mazegen.drawing.styles import STYLES, blocks, cubes
from mazegen.drawing.weave import ROAD
from mazegen.grids.loose import require_walls
from mazegen.grids.tiling import Point
from mazegen.model.maze import Maze, doorways_of, lattice

_EDGE = 1.0
_LARGE_PRINT_WALL = 0.17
_BETWEEN_FLOORS = 4.0


class Figure:
    """Floors stand side by side, in as many rows as it takes."""

    def __init__(self, maze: Maze, look: Look) -> None:
        require_walls(maze.grid.tiling)
        refuse_any(*look_conflicts(maze.spec, look))
        self.maze = maze
        self.look = look
        self._style = STYLES[look.style]
        self._overhang = 0 if self._style.wall else blocks.overhang(maze)
        if look.style == "cubes":
            self._overhang += cubes.LIFT / 2 / lattice(maze).scale
        self._box = bounds(maze.grid, self._overhang)
        self._doorways = doorways_of(maze)
        self._has_side_arrow = any(abs(doorway.outward[0]) > 0.3 for doorway in self._doorways)
        self._floors = self._columns = maze.grid.floors
        self.is_wide = self._box.width * self._floors > self._box.height

    def arrangements(self) -> Iterator["Figure"]:
        yield self
        for columns in range(self._floors - 1, 0, -1):
            other = copy(self)
            other._columns = columns
            yield other

    def walls_size(self, pitch: float) -> Room:
        """From outer wall to outer wall, over all floors."""
        (width, height), panel = self._floor_size(pitch), self._panel(pitch)
        return width + (self._columns - 1) * (panel[0] + _BETWEEN_FLOORS), height + (self._rows - 1) * panel[
            1
        ]

    def _floor_size(self, pitch: float) -> Room:
        wall = self._wall(pitch)
        return self._box.width * pitch + wall, self._box.height * pitch + wall

    def size(self, pitch: float) -> Room:
        width, height = self._panel(pitch)
        return self._columns * (width + _BETWEEN_FLOORS) - _BETWEEN_FLOORS, self._rows * height

    def largest_pitch(self, room: Room) -> float:
        """In tenths of a millimetre, so that the number in a message can be typed back."""
        most = min(room[0] / self._columns / self._box.width, room[1] / self._rows / self._box.height)
        tenths = math.floor(10 * most)
        while tenths > 0 and not self._fits(tenths / 10, room):
            tenths -= 1
        return max(tenths, 0) / 10

    def draw(self, pitch: float, corner: Point) -> tuple[Frame, list[Shape]]:
        maze, box, wall = self.maze, self._box, self._wall(pitch)
        if wall > pitch / 2:
            raise refusal(
                phrase("A wall can be at most half the cell: %(most)s mm here.", most=pitch / 2), "wall"
            )
        width, height = self._panel(pitch)
        origins, tops = [], []
        for floor in range(self._floors):
            row, column = divmod(floor, self._columns)
            x, top = corner[0] + column * (width + _BETWEEN_FLOORS) + width / 2, corner[1] + row * height
            y = top + (height + self._name_room) / 2
            origins.append((x - (box.left + box.width / 2) * pitch, y - (box.top + box.height / 2) * pitch))
            tops.append((x, top))
        frame = Frame(maze.grid, tuple(origins), pitch, wall, self._corridor(pitch), self.look.large_print)
        placed = PlacedMaze(maze, self.look, frame, self._doorways, self._overhang * pitch + wall / 2, tops)
        return frame, [shape for layer in LAYERS for shape in layer(placed)]

    @property
    def _rows(self) -> int:
        return -(-self._floors // self._columns)

    @property
    def _name_room(self) -> float:
        return 1.3 * FLOOR_NAME_SIZE if self._floors > 1 else 0

    def _panel(self, pitch: float) -> Room:
        (width, height), arrow = self._floor_size(pitch), marks.arrow_room(pitch, self.look.large_print)
        return width + 2 * (arrow if self._has_side_arrow else _EDGE), height + 2 * arrow + self._name_room

    def _wall(self, pitch: float) -> float:
        if not self._style.wall:
            return 0
        usual = self._style.wall(pitch * (ROAD if self.maze.spec.kind == "weave" else 1))
        least = _LARGE_PRINT_WALL * pitch * self._cell_width if self.look.large_print else 0
        return self.look.wall or max(usual, least)

    def _corridor(self, pitch: float) -> float:
        if self._style.wall:
            return max(pitch * self._cell_width - self._wall(pitch), 0.1 * pitch)
        return pitch / lattice(self.maze).scale * (1 - cubes.LIFT / 2 if self.look.style == "cubes" else 1)

    @property
    def _cell_width(self) -> float:
        return ROAD if self.maze.spec.kind == "weave" else self.maze.grid.tiling.clearance

    def _fits(self, pitch: float, room: Room) -> bool:
        width, height = self.size(pitch)
        return width <= room[0] and height <= room[1]
