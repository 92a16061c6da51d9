"""The maze itself, with its arrows: how large it can be, and its shapes at that size."""

import math

from mazegen.drawing.frame import Frame, bounds
from mazegen.drawing.gaps import gaps
from mazegen.drawing.ink import Shape
from mazegen.drawing.look import Look
from mazegen.drawing.marks import arrow_room, draw_ends, draw_route
from mazegen.drawing.paper import Room
from mazegen.drawing.walls import draw_walls
from mazegen.errors import refusal
from mazegen.grids.tiling import Point
from mazegen.maze import Maze
from mazegen.words import phrase

_EDGE = 1.0


class Figure:
    def __init__(self, maze: Maze, look: Look) -> None:
        self.maze = maze
        self.look = look
        self._box = bounds(maze.grid)
        self._gaps = gaps(maze)
        self.is_wide = self._box.width > self._box.height

    def walls_size(self, pitch: float) -> Room:
        wall = self._wall(pitch)
        return self._box.width * pitch + wall, self._box.height * pitch + wall

    def size(self, pitch: float) -> Room:
        width, height = self.walls_size(pitch)
        return width + 2 * _EDGE, height + 2 * arrow_room(pitch)

    def largest_pitch(self, room: Room) -> float:
        """In tenths of a millimetre, so that the number in a message can be typed back."""
        tenths = math.floor(10 * min(room[0] / self._box.width, room[1] / self._box.height))
        while tenths > 0 and not self._fits(tenths / 10, room):
            tenths -= 1
        return max(tenths, 0) / 10

    def draw(self, pitch: float, centre: Point) -> tuple[Frame, list[Shape]]:
        maze, box = self.maze, self._box
        if self.look.wall and self.look.wall > pitch / 2:
            raise refusal(
                phrase("A wall can be at most half the cell: %(most)s mm here.", most=pitch / 2), "wall"
            )
        origin = (
            centre[0] - (box.left + box.width / 2) * pitch,
            centre[1] - (box.top + box.height / 2) * pitch,
        )
        frame = Frame(maze.grid, origin, pitch, self._wall(pitch))
        shapes = draw_walls(maze, frame, self._gaps)
        if self.look.solution:
            shapes += draw_route(maze, frame)
        return frame, shapes + draw_ends(maze, frame, self._gaps)

    def _wall(self, pitch: float) -> float:
        return self.look.wall or min(max(0.075 * pitch, 0.25), 1.3)

    def _fits(self, pitch: float, room: Room) -> bool:
        width, height = self.size(pitch)
        return width <= room[0] and height <= room[1]
