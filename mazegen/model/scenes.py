"""A hand-dug maze: squares of floor and rock, a start, and the key that marks the end."""

import re
from dataclasses import dataclass

from mazegen.base.errors import refusal
from mazegen.base.i18n import phrase
from mazegen.grids.masks import Bitmap, decode_bitmap

LARGEST_SCENE = 4001
LARGEST_WEB_SCENE = 101

_SCENE = re.compile(r"([^.]+\.[^.]+)\.([0-9]{1,8})\.([0-9]{1,8})")


@dataclass(frozen=True)
class Scene:
    """`start` and `key` count squares in reading order, from 0. Both are floor."""

    floor: Bitmap
    start: int
    key: int

    def __str__(self) -> str:
        return f"{self.floor}.{self.start}.{self.key}"

    @property
    def size(self) -> tuple[int, int]:
        return self.floor.width, self.floor.height

    @property
    def is_walled_in(self) -> bool:
        """Whether its edge is all rock, but for the start and the key."""
        width, pixels = self.floor.width, bytearray(self.floor.pixels)
        pixels[self.start] = pixels[self.key] = 0
        return 1 not in pixels[:width] + pixels[-width:] + pixels[::width] + pixels[width - 1 :: width]


def read_scene(text: str, largest: int = LARGEST_SCENE) -> Scene:
    if (match := _SCENE.fullmatch(text.strip())) and (floor := decode_bitmap(match[1], largest)):
        start, key = int(match[2]), int(match[3])
        if start != key and floor.pixels[start : start + 1] == floor.pixels[key : key + 1] == b"\1":
            return Scene(floor, start, key)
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
