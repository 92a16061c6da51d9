"""How large a maze can be drawn in the room that there is."""

import math
from typing import NamedTuple

from mazegen.drawing.frame import Bounds
from mazegen.drawing.look import Look
from mazegen.drawing.marks import ARROW_ROOM
from mazegen.drawing.paper import Room

_EDGE = 1.0


def wall_thickness(pitch: float, look: Look) -> float:
    return look.wall or min(max(0.075 * pitch, 0.25), 1.3)


class Figure(NamedTuple):
    """The maze with the room that its arrows need."""

    bounds: Bounds
    look: Look

    def walls_size(self, pitch: float) -> Room:
        wall = wall_thickness(pitch, self.look)
        return self.bounds.width * pitch + wall, self.bounds.height * pitch + wall

    def size(self, pitch: float) -> Room:
        width, height = self.walls_size(pitch)
        return width + 2 * _EDGE, height + 2 * ARROW_ROOM

    def largest_pitch(self, room: Room) -> float:
        """In tenths of a millimetre, so that the number in a message can be typed back."""
        tenths = math.floor(10 * min(room[0] / self.bounds.width, room[1] / self.bounds.height))
        while tenths > 0 and not self._fits(tenths / 10, room):
            tenths -= 1
        return max(tenths, 0) / 10

    def _fits(self, pitch: float, room: Room) -> bool:
        width, height = self.size(pitch)
        return width <= room[0] and height <= room[1]
