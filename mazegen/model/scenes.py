"""A hand-dug maze: squares of floor and rock, a start, and the key that marks the end."""

import re
from dataclasses import dataclass
from functools import cached_property

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.grids.masks import Bitmap, decode_bitmap

LARGEST_SCENE = 4001
LARGEST_WEB_SCENE = 101

_SCENE = re.compile(r"([^.]+\.[^.]+)\.([0-9]{1,8})\.([0-9]{1,8})(\.cells)?")


@dataclass(frozen=True)
class Scene:
    """`start` and `key` count squares in reading order, from 0. Both are floor.

    `as_cells` says that the squares stand for cells, thin walls and posts, by turns.
    """

    floor: Bitmap
    start: int
    key: int
    as_cells: bool = False

    def __str__(self) -> str:
        return f"{self.floor}.{self.start}.{self.key}{'.cells' if self.as_cells else ''}"

    @property
    def size(self) -> tuple[int, int]:
        return self.floor.width, self.floor.height

    @property
    def dimensions(self) -> tuple[int, int]:
        """In the cells of its maze."""
        return (self.floor.width // 2, self.floor.height // 2) if self.has_thin_walls else self.size

    @cached_property
    def has_thin_walls(self) -> bool:
        """`as_cells` holds only while the squares can be read that way, which digging may undo."""
        if not (self.as_cells and is_lattice(self.floor)):
            return False
        width, height = self.size
        places = [divmod(end, width) for end in (self.start, self.key)]
        is_in_a_wall = any((x + y) % 2 and 0 < x < width - 1 and 0 < y < height - 1 for y, x in places)
        return not is_in_a_wall and self.cell_at(self.start) != self.cell_at(self.key)

    def cell_at(self, square: int) -> tuple[int, int]:
        """Column and row in a lattice. A square of the outer wall belongs to the cell behind it."""
        width, height = self.size
        return min(square % width, width - 2) // 2, min(square // width, height - 2) // 2

    @property
    def is_walled_in(self) -> bool:
        """Whether its edge is all rock, but for the start and the key."""
        width, pixels = self.floor.width, bytearray(self.floor.pixels)
        pixels[self.start] = pixels[self.key] = 0
        return 1 not in pixels[:width] + pixels[-width:] + pixels[::width] + pixels[width - 1 :: width]


def is_lattice(floor: Bitmap) -> bool:
    """Whether every post is rock and every cell is floor."""
    width, height, pixels = floor.width, floor.height, floor.pixels
    if min(width, height) < 3 or not width % 2 or not height % 2:
        return False
    rows = [pixels[start : start + width] for start in range(0, len(pixels), width)]
    return not any(1 in row[::2] for row in rows[::2]) and not any(0 in row[1::2] for row in rows[1::2])


def read_scene(text: str, largest: int = LARGEST_SCENE) -> Scene:
    if (match := _SCENE.fullmatch(text.strip())) and (floor := decode_bitmap(match[1], largest)):
        start, key = int(match[2]), int(match[3])
        if start != key and floor.pixels[start : start + 1] == floor.pixels[key : key + 1] == b"\1":
            return Scene(floor, start, key, as_cells=bool(match[4]))
    message = phrase(
        "This is not a dug maze of up to %(most)s by %(most)s squares. The link may have been cut short.",
        most=largest,
    )
    raise refusal(message)


def solid_rock(width: int, height: int) -> Scene:
    pixels = bytearray(width * height)
    start, key = width + 1, len(pixels) - width - 2
    pixels[start] = pixels[key] = 1
    return Scene(Bitmap(width, height, bytes(pixels)), start, key)
