"""The shapes that every picture format can write. Lengths are millimetres, y runs downwards."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from mazegen.grids.tiling import Point

BLACK = "#000000"
WHITE = "#ffffff"
GREY = "#555555"
GREEN = "#15933f"
RED = "#e0261c"


class Path(NamedTuple):
    """`data` is SVG path data, with only the absolute commands M, L, H, V, C, A and Z.

    An arc is part of a circle, and at most a quarter of it.
    """

    name: str
    data: str
    stroke: str | None = None
    width: float = 0
    fill: str | None = None
    rounded: bool = False


class Dot(NamedTuple):
    name: str
    centre: Point
    radius: float
    fill: str | None
    stroke: str | None = None
    width: float = 0


class Label(NamedTuple):
    """One line of text; `at` is on its baseline."""

    name: str
    text: str
    at: Point
    size: float
    anchor: Literal["start", "middle", "end"] = "middle"
    fill: str = BLACK


Shape = Path | Dot | Label


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: str
    background: str | None = WHITE


class Page(NamedTuple):
    """Drawings on a sheet of paper, each with its top left corner."""

    width: float
    height: float
    placed: tuple[tuple[Point, Drawing], ...]


def number(value: float) -> str:
    """To a hundredth of a millimetre."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(pair, points))


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def rectangle(left: float, top: float, right: float, bottom: float) -> str:
    x = number(left)
    return f"M{x} {number(top)}H{number(right)}V{number(bottom)}H{x}Z"
