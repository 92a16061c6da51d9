"""The shapes that every picture format can write. Lengths are millimetres, y runs downwards."""

from typing import Literal, NamedTuple

from mazegen.drawing.geometry import Geometry, rectangles
from mazegen.grids.tiling import Point

BLACK = "#000000"
WHITE = "#ffffff"
GREY = "#555555"
GREEN = "#15933f"
RED = "#e0261c"

EDGE_OF_A_LETTER = 0.04
"""In ems. The letter itself covers the inner half of that line."""

Anchor = Literal["start", "middle", "end"]
Face = Literal["plain", "clear", "title"]


class Path(NamedTuple):
    name: str
    geometry: Geometry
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
    """One line of text; `at` is on its baseline, and `start` is its left end whichever way it is read.

    In the `clear` face I, l and 1 differ, and the `title` face is round and heavy. An SVG holds the outlines
    of both, to look the same anywhere.
    """

    name: str
    text: str
    at: Point
    size: float
    anchor: Anchor = "middle"
    fill: str = BLACK
    face: Face = "plain"
    edge: str | None = None
    """The colour of a line round the letters."""


class Group(NamedTuple):
    """Shapes in units of their own: their (0, 0) lands on `at`, and a unit is `scale` long.

    Formats write a hundredth of a unit, so a unit should be no more than a few millimetres.
    """

    name: str
    shapes: tuple["Shape", ...]
    at: Point
    scale: float = 1


Shape = Path | Dot | Label | Group


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: str
    background: str | None = WHITE
    is_at_the_top: bool = False
    """Then it stands at the head of its paper, and not in the middle."""

    def placed(self, corner: Point) -> Group:
        """For a page, which is white already."""
        if self.background in (None, WHITE):
            return Group("placed", self.shapes, corner)
        paper = Path("paper", rectangles([(0, 0, self.width, self.height)]), fill=self.background)
        return Group("placed", (paper, *self.shapes), corner)


class Page(NamedTuple):
    """A sheet of paper."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: str
