"""A hand-dug maze: squares of floor and rock, a start, and the key that marks the end."""

import re
from dataclasses import dataclass
from functools import cached_property

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.grids.masks import Bitmap, decode_bitmap

LARGEST_SCENE = 4001
LARGEST_WEB_SCENE = 101

_SCENE = re.compile(r"([^.]+\.[^.]+)\.([0-9]{1,8})\.([0-9]{1,8})(?:\.(cells|thin))?")


@dataclass(frozen=True)
class Scene:
    """`start` and `key` count squares in reading order, from 0. Both are floor.

    A `suffix` says that the squares stand for cells, thin walls and posts, by turns. With `cells`, which a
    file gets, every cell must be floor. With `thin`, a cell of rock is left out, so it can hold a shape.
    """

    floor: Bitmap
    start: int
    key: int
    suffix: str = ""

    def __str__(self) -> str:
        return f"{self.floor}.{self.start}.{self.key}{self.suffix and '.'}{self.suffix}"

    @property
    def size(self) -> tuple[int, int]:
        return self.floor.width, self.floor.height

    @property
    def dimensions(self) -> tuple[int, int]:
        """In the cells of its maze."""
        return (self.floor.width // 2, self.floor.height // 2) if self.has_thin_walls else self.size

    @property
    def is_from_a_file(self) -> bool:
        return self.suffix == "cells" and self.has_thin_walls

    @cached_property
    def has_thin_walls(self) -> bool:
        """A `suffix` holds only while the squares can be read that way, which digging may undo."""
        if not (self.suffix and (is_lattice if self.suffix == "cells" else _has_every_post)(self.floor)):
            return False
        start, key = map(self.cells_beside, (self.start, self.key))
        return len(start) == len(key) == 1 and start != key

    @cached_property
    def cells(self) -> list[int]:
        """The squares of a lattice that are cells and floor, in reading order."""
        (width, height), pixels = self.size, self.floor.pixels
        squares = (y * width + x for y in range(1, height, 2) for x in range(1, width, 2))
        return [square for square in squares if pixels[square]]

    def cells_beside(self, square: int) -> list[int]:
        """The cell that a square of a lattice is, or those that it leads to. A gap leads to only one."""
        (width, height), pixels = self.size, self.floor.pixels
        columns, rows = (
            [each for each in (at - 1, at, at + 1) if each % 2 and 0 < each < length]
            for at, length in ((square % width, width), (square // width, height))
        )
        return [y * width + x for y in rows for x in columns if pixels[y * width + x]]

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
    return _has_every_post(floor) and not any(0 in row[1::2] for row in _rows(floor)[1::2])


def _has_every_post(floor: Bitmap) -> bool:
    if min(floor.width, floor.height) < 3 or not floor.width % 2 or not floor.height % 2:
        return False
    return not any(1 in row[::2] for row in _rows(floor)[::2])


def _rows(floor: Bitmap) -> list[bytes]:
    return [floor.pixels[start : start + floor.width] for start in range(0, len(floor.pixels), floor.width)]


def read_scene(text: str, largest: int = LARGEST_SCENE) -> Scene:
    if (match := _SCENE.fullmatch(text.strip())) and (floor := decode_bitmap(match[1], largest)):
        start, key = int(match[2]), int(match[3])
        if start != key and floor.pixels[start : start + 1] == floor.pixels[key : key + 1] == b"\1":
            return Scene(floor, start, key, match[4] or "")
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
