"""A clock with hands."""

import math
from functools import lru_cache

from mazegen.drawing.geometry import polylines
from mazegen.drawing.ink import BLACK, WHITE, Dot, Label, Path, Shape
from mazegen.grids.tiling import Point

NUMERALS_ACROSS = 6.8
"""A face is this many times as wide as its numerals are high."""


def draw_clock(time: str, side: float) -> list[Shape]:
    """Its middle is at (0, 0). The short hand is thick, and the long one reaches the minutes' marks."""
    hour, minute = map(int, time.split(":"))
    radius = side / 2
    short, long = _towards((hour + minute / 60) / 12, 0.43 * radius), _towards(minute / 60, 0.88 * radius)
    return [
        *_face(side),
        Path("short-hand", polylines([[(0, 0), short]]), BLACK, 0.1 * radius, rounded=True),
        Path("long-hand", polylines([[(0, 0), long]]), BLACK, 0.04 * radius, rounded=True),
        Dot("clock-axle", (0, 0), 0.075 * radius, BLACK),
    ]


@lru_cache(maxsize=8)
def _face(side: float) -> tuple[Shape, ...]:
    radius, size = side / 2, side / NUMERALS_ACROSS

    def marks(minutes: list[int], width: float) -> Path:
        lines = ([_towards(each / 60, out * radius) for out in (0.91, 0.98)] for each in minutes)
        return Path("clock-marks", polylines(lines), BLACK, width * radius, rounded=True)

    places = {hour: _towards(hour / 12, 0.7 * radius) for hour in range(1, 13)}
    return (
        Dot("clock", (0, 0), 0.985 * radius, WHITE, BLACK, 0.03 * radius),
        marks([each for each in range(60) if each % 5], 0.012),
        marks([*range(0, 60, 5)], 0.035),
        *(Label("numeral", str(hour), (x, y + 0.355 * size), size) for hour, (x, y) in places.items()),
    )


def _towards(turn: float, length: float) -> Point:
    return length * math.sin(math.tau * turn), -length * math.cos(math.tau * turn)
