"""What each level aims at. These numbers decide mazes, so they never change."""

from math import isqrt
from typing import NamedTuple

from mazegen.making.designed.lures import Aim

STANDARD_CELLS = 20 * 20
# With fewer, one side of the route would have to be all stubs.
_FEWEST_CHOICES = 2
_CELLS_A_CHOICE = 15
_CLOSEST_SPACING = 20


class Level(NamedTuple):
    """`choices` counts the real ones. The smaller `spacing` is, the more tightly the route winds."""

    choices: int
    aim: Aim
    percent_on_route: int = 35
    spacing: int = 36


_AT_STANDARD_SIZE = {
    "beginner": Level(0, Aim(0, 0), percent_on_route=60, spacing=12),
    "easy": Level(4, Aim(0, 50)),
    "medium": Level(8, Aim(23, 50)),
    "hard": Level(12, Aim(43, 50)),
    "expert": Level(17, Aim(86, 58)),
}


def level_for(name: str, cells: int, size: int) -> Level:
    """For `cells` cut from a field of `size`. Only a shape that leaves much of it empty counts as smaller."""
    level, area = _AT_STANDARD_SIZE[name], min(size, cells * 4 // 3)
    # The three-quarter power of the area, rounded: in a larger maze the decoys are longer too.
    choices = (isqrt(isqrt((2 * level.choices) ** 4 * area**3 // STANDARD_CELLS**3)) + 1) // 2
    room_for = max(cells // _CELLS_A_CHOICE, 1)
    return level._replace(
        choices=min(max(choices, _FEWEST_CHOICES), room_for) if level.choices else 0,
        spacing=min(level.spacing, max(cells // 8, _CLOSEST_SPACING)),
    )
