"""The course of a path, as numbers. Only a format turns them into text."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from mazegen.grids.tiling import Point

MOVE, LINE, HORIZONTAL, VERTICAL, CURVE, ARC, CLOSE = b"MLHVCAZ"
POINTS_OF = {MOVE: 1, LINE: 1, HORIZONTAL: 1, VERTICAL: 1, CURVE: 3, ARC: 1, CLOSE: 0}

Box = tuple[float, float, float, float]
"""A box's left, top, right and bottom."""


@dataclass(slots=True)
class Trace:
    """The steps of a pen. Each takes as many points from `coordinates` (x, y, x, y …) as `POINTS_OF` says.

    HORIZONTAL and VERTICAL are lines that a format may write shorter. A CURVE is a cubic Bézier curve. An ARC
    is at most a quarter circle; it takes the next of `radii`, which is negative if it runs anticlockwise.
    """

    steps: bytearray = field(default_factory=bytearray)
    coordinates: "array[float]" = field(default_factory=lambda: array("d"))
    radii: "array[float]" = field(default_factory=lambda: array("d"))

    def add(self, step: int, *coordinates: float) -> None:
        self.steps.append(step)
        self.coordinates.extend(coordinates)

    def add_arc(self, end: Point, radius: float) -> None:
        self.add(ARC, *end)
        self.radii.append(radius)

    def parts(self, steps: int) -> Iterator["Trace"]:
        """Cut the trace where the pen is lifted, each time after at least `steps` steps."""
        if len(self.steps) <= steps:
            yield self
            return
        start = coordinate = radius = 0
        while start < len(self.steps):
            cut = self.steps.find(MOVE, start + steps)
            part = self.steps[start : cut if cut > 0 else None]
            coordinates = 2 * sum(points * part.count(step) for step, points in POINTS_OF.items())
            radii = part.count(ARC)
            yield Trace(
                part,
                self.coordinates[coordinate : coordinate + coordinates],
                self.radii[radius : radius + radii],
            )
            start, coordinate, radius = start + len(part), coordinate + coordinates, radius + radii


class GridRuns(NamedTuple):
    """Straight runs along the lines of a grid. A format writes these several times as fast as a trace.

    `level` and `upright` hold, line by line, a 1 for each corner where a run begins or ends.
    """

    xs: Sequence[float]
    ys: Sequence[float]
    level: bytes
    upright: bytes


Geometry = Trace | Sequence[GridRuns]


def polylines(lines: Iterable[Iterable[Point]]) -> Trace:
    return _through(lines, b"")


def polygons(outlines: Iterable[Iterable[Point]]) -> Trace:
    return _through(outlines, bytes([CLOSE]))


def rectangles(boxes: Iterable[Box]) -> Trace:
    corners = ((left, top, right, top, right, bottom, left, bottom) for left, top, right, bottom in boxes)
    return _four_cornered(corners, bytearray([MOVE, HORIZONTAL, VERTICAL, HORIZONTAL, CLOSE]))


def rounded_rectangles(boxes: Iterable[Box], radius: float) -> Trace:
    trace = Trace()
    for left, top, right, bottom in boxes:
        bend = min(radius, (right - left) / 2, (bottom - top) / 2)
        trace.add(MOVE, left + bend, top)
        for step, corner, end in (
            (HORIZONTAL, (right - bend, top), (right, top + bend)),
            (VERTICAL, (right, bottom - bend), (right - bend, bottom)),
            (HORIZONTAL, (left + bend, bottom), (left, bottom - bend)),
            (VERTICAL, (left, top + bend), (left + bend, top)),
        ):
            trace.add(step, *corner)
            trace.add_arc(end, bend)
        trace.add(CLOSE)
    return trace


def quadrilaterals(corners: Iterable[Sequence[float]]) -> Trace:
    """Trace shapes of eight coordinates each. For many small shapes, this is quicker than `polygons`."""
    return _four_cornered(corners, bytearray([MOVE, LINE, LINE, LINE, CLOSE]))


def joined(traces: Iterable[Trace]) -> Trace:
    whole = Trace()
    for trace in traces:
        whole.steps += trace.steps
        whole.coordinates += trace.coordinates
        whole.radii += trace.radii
    return whole


def _through(lines: Iterable[Iterable[Point]], ending: bytes) -> Trace:
    trace = Trace()
    for points in lines:
        if coordinates := list(chain.from_iterable(points)):
            trace.steps += bytes([MOVE]) + bytes([LINE]) * (len(coordinates) // 2 - 1) + ending
            trace.coordinates.fromlist(coordinates)
    return trace


def _four_cornered(corners: Iterable[Sequence[float]], steps: bytearray) -> Trace:
    coordinates = array("d", chain.from_iterable(corners))
    return Trace(steps * (len(coordinates) // 8), coordinates)
