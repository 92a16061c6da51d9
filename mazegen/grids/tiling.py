"""What a tiling must tell: its places, which of them touch, and where they lie."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

Point = tuple[float, float]
Spot = tuple[int, int]
Side = tuple[int, int, int]
"""A way to a neighbour: the offset of its number, this side's bit, and the bit of its side back."""

BEYOND = -1


class Tiling(ABC):
    """Places for cells, numbered in reading order, filling about `width` by `height` corridor pitches.

    Points are for drawing only. Whatever decides a maze uses spots, which are whole numbers.
    """

    count: int
    extent: Spot
    """The size of the box that the spots lie in, in the same unit across and down."""
    span: Point
    """The size of the box that all corners lie in, in pitches."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height

    @abstractmethod
    def neighbours(self, place: int) -> Sequence[tuple[int, int]]:
        """For each side, clockwise: the place behind it or BEYOND, and that place's side back."""

    @abstractmethod
    def spot(self, place: int) -> Spot:
        """The centre, in whole numbers."""

    @abstractmethod
    def centre(self, place: int) -> Point:
        """The centre, in pitches."""

    @abstractmethod
    def corners(self, place: int) -> Sequence[Point]:
        """Side `n` runs from corner `n` to the next."""

    def outermost_corners(self, places: Sequence[int]) -> Sequence[Point]:
        """Corners enough to find the box around `places`."""
        return [corner for place in places for corner in self.corners(place)]

    def sides_of_whole(self) -> Sequence[tuple[Side, ...]] | None:
        """A short cut to every cell's sides when no place is left out, if the tiling has one."""
        return None
